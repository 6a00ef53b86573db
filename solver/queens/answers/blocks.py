"""Gather neighbouring parts of one kind into a block, and cut each block into answers."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from typing import Any, TypeVar

from solver.queens.answers import grids
from solver.queens.answers.answer import FEWEST_QUEENS, Answer, Form, has_a_gap, unreadable
from solver.queens.answers.numbers import could_be_numbered, counts_by_one, numbered_or_not, whole
from solver.queens.answers.piece import Break, Number, Part, Piece, Prose, Queen, Row, Size, Stopped
from solver.text.cells import Cell
from solver.text.errors import InputError, excerpt
from solver.text.translation import _

P = TypeVar("P", bound=Part)
Block = Answer | Number | Prose | Size | Stopped


def blocks(pieces: Iterable[Piece], rows: int | None) -> Iterator[Block]:
    """`rows` is the board's, if known."""
    parts: list[Part] = []
    faint: list[Row] = []  # rows of the grid that follows, or else ruled lines
    for piece in pieces:
        if isinstance(piece, Prose):
            yield piece
            continue
        if isinstance(piece, Row) and piece.faint and parts and not isinstance(parts[0], Row):
            faint.append(piece)
            continue
        if parts and _kind(piece) != _kind(parts[0]):
            yield from _answers(parts, rows)
            parts = []
        if isinstance(piece, Row):
            parts += [*faint, piece]
        elif isinstance(piece, Part):
            piece.gap += len(faint)
            parts.append(piece)
        elif not isinstance(piece, Break):
            yield piece
        faint = []
    yield from _answers(parts, rows)


def _kind(piece: object) -> object:
    if isinstance(piece, Number):  # an entry or a size; a whole vector; a row of a grid
        return Number, len(piece.digits) > 3, _is_row(piece), bool(piece.label)
    return piece.form if isinstance(piece, Queen) else type(piece)


def _is_row(number: Number) -> bool:
    return len(number.digits) > 2 and not number.label and not number.digits.strip("01")


def _answers(parts: list[Any], rows: int | None) -> Iterator[Block]:
    match parts[:1]:
        case [Row()]:
            yield from _of_rows(parts, rows)
        case [Queen()]:
            yield from _of_queens(parts, rows)
        case [Number()]:
            yield from _of_numbers(parts, rows)


def _cut(parts: list[P], is_one: Callable[[list[P]], bool]) -> Iterator[list[P]]:
    """Cut at the widest gaps, until each stretch can be one answer or has no wider gap."""
    gaps = {part.gap for part in parts[1:]}
    interruption = next((part.after for part in parts[1:] if part.after), None)
    if not is_one(parts) and (len(gaps) > 1 or interruption):
        widest = max(gaps)
        starts = [at for at, part in enumerate(parts) if at == 0 or part.gap == widest]
        for start, end in pairwise([*starts, len(parts)]):
            yield from _cut(parts[start:end], is_one)
    elif interruption:
        message = _("The line “{line}” is inside an answer, but is not a part of it.")
        raise InputError(message.format(line=excerpt(interruption)))
    else:
        yield parts


def _of_rows(block: list[Row], rows: int | None) -> Iterator[Block]:
    def is_one_grid(part: list[Row]) -> bool:
        fits = len(part) <= max(rows or 0, len(part[0].cells))
        return fits and not grids.is_flat([row.cells for row in part])

    for is_drawn, group in groupby(grids.without_edges(block), grids.is_drawn):
        for part in _cut(list(group), is_one_grid) if is_drawn else [list(group)]:
            yield from (is_drawn and grids.answers(part, rows)) or _vectors(part, rows)


def _vectors(block: list[Row], rows: int | None) -> Iterator[Answer]:
    head = [cell for cell in block[0].cells if cell]
    is_under_it = (len(row.cells) == len(head) + 1 or row.label == "i" for row in block[1:])
    if block[1:] and not block[0].enclosed and counts_by_one(head) and all(is_under_it):
        block = [replace(row, cells=row.cells[-len(head) :]) for row in block[1:]]  # a data frame
    table, source = [row.cells for row in block], block[0].source
    for row in block:
        if "" in row.cells:
            raise has_a_gap(row.source)
    names = "".join(row.label[:1] for row in block).translate(str.maketrans("hb", "rc"))
    if names in ("rc", "cr") and len(table[0]) == len(table[1]):  # a table on its side
        pairs = zip(*(map(whole, table[names.index(name)]) for name in "rc"), strict=True)
        yield Answer(Form.PAIRS, source, cells=tuple(pairs))
        return
    if len(block) > 1 and not any(row.enclosed for row in block):
        width, cells = len(table[0]), [cell for row in table for cell in row]
        if len(set(cells)) == len(cells) and rows != width and block[1].label in ("", "i"):
            raise unreadable(source)  # one vector over several lines, or several of a wide board
        numbered = {*map(len, table)} == {width} and counts_by_one([row[0] for row in table])
        if numbered and width == 3 < len(table):
            cells_only = tuple((whole(row[1]), whole(row[2])) for row in table)
            yield Answer(Form.PAIRS, source, cells=cells_only)
            return
        if numbered and rows != width and len({c for row in table for c in row[1:]}) < width:
            table = [row[1:] for row in table]
    for row, entries in zip(block, table, strict=True):
        values = tuple(map(whole, entries))
        is_odd = len(values) < FEWEST_QUEENS or (row.label and max(values) > 3 * len(values))
        yield Answer(Form.VECTOR, row.source, values, doubtful=bool(is_odd) and not row.enclosed)


def _of_queens(block: list[Queen], rows: int | None) -> Iterator[Block]:
    def is_one(part: list[Queen]) -> bool:
        fewer, more = sorted(_lines_used([queen.cell for queen in part]))
        return more == len(part) and (2 * fewer > more or part[0].form is Form.VECTOR)

    block = [queen for queen in block if queen.is_there]
    for part in _cut(block, is_one) if block else ():
        first = part[0]
        if len(part) == 1 and first.form is Form.VECTOR:
            yield Prose(first.source)
        elif len(part) == 1 and first.form is Form.PAIRS and not first.named and rows in (None, 2):
            yield Answer(Form.VECTOR, first.source, first.cell, doubtful=True)
        else:
            yield from (_listed(first, cells) for cells in _in_turn([each.cell for each in part]))


def _lines_used(cells: list[Cell]) -> tuple[int, int]:
    return len({row for row, _column in cells}), len({column for _row, column in cells})


def _in_turn(cells: list[Cell]) -> list[list[Cell]]:
    """Answers that follow each other with no gap: each begins where the rows come round again."""
    size = max(_lines_used(cells))
    answers = [cells[at : at + size] for at in range(0, len(cells), size)]
    used = [_lines_used(answer) for answer in answers]
    whole_ones = any(all(each[axis] == size for each in used) for axis in (0, 1))
    return answers if size >= FEWEST_QUEENS and whole_ones and used[0][0] == size else [cells]


def _listed(first: Queen, cells: list[Cell]) -> Answer:
    if first.form is Form.VECTOR and first.named:
        indices, values = zip(*sorted(cells), strict=True)
        if counts_by_one(list(map(str, indices))):
            return Answer(Form.VECTOR, first.source, values)
    form = Form.PAIRS if first.form is Form.VECTOR else first.form
    answer = Answer(form, first.source, cells=tuple(cells), base=first.base, firm=first.base == 0)
    # "Trial 1: 5", "Trial 2: 7" may be anything.
    answer.doubtful = first.form is Form.VECTOR and first.source[:3].isalpha() and not first.named
    return answer


def _of_numbers(block: list[Number], rows: int | None) -> Iterator[Block]:
    def is_one(part: list[Number]) -> bool:
        return len({number.digits for number in part}) == len(part)

    if _is_row(block[0]) and (len(block) > 1 or len(block[0].digits) > 15):
        drawn = [Row(each.source, each.gap, each.after, cells=[*each.digits]) for each in block]
        yield from _of_rows(drawn, rows)
    elif len(block) < 3 or len(block[0].digits) > 3:
        yield from block
    else:
        for part in _cut(block, is_one):
            digits = [number.digits for number in part]
            if uneven := [each for each in part[1:] if each.gap != min(n.gap for n in part[1:3])]:
                raise has_a_gap(uneven[0].source)
            if could_be_numbered(digits) and digits[0] == str(len(digits) - 1):
                raise numbered_or_not(" ".join(digits[:20]))
            if len(part) < 3:
                yield from part
            else:
                yield Answer(Form.VECTOR, " ".join(digits[:20]), tuple(map(whole, digits)))
