"""Gather neighbouring fragments of one sort into a block, and make answers of each block."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from solver.queens.answers import grids
from solver.queens.answers.answer import FEWEST_QUEENS, Answer, Form, KnownSize
from solver.queens.answers.cells import read_cells
from solver.queens.answers.numbers import could_be_numbered, whole
from solver.queens.answers.pieces import (
    Boundary,
    Fragment,
    Item,
    Number,
    Piece,
    Prose,
    Queen,
    Row,
    cut_at_gaps,
)
from solver.queens.answers.refusals import has_a_gap, label_or_entry
from solver.queens.answers.vectors import read_vectors


def put_together(pieces: Iterable[Piece], size: KnownSize) -> Iterator[Item]:
    """Yield the pieces with answers in the place of their fragments."""
    block: list[Fragment] = []
    rulings: list[Row] = []  # ruled lines, or else the first rows of the grid that follows
    for piece in pieces:
        if isinstance(piece, Prose):
            yield piece
            continue
        if isinstance(piece, Row) and piece.may_be_ruling and block and _sort_of(block[0]) != "row":
            rulings.append(piece)
            continue
        if block and _sort_of(piece) != _sort_of(block[0]):
            yield from _read_block(block, size)
            block = []
        if isinstance(piece, Row):
            block += [*rulings, piece]
        elif isinstance(piece, Queen | Number):
            piece.gap += len(rulings)
            block.append(piece)
        elif not isinstance(piece, Boundary):
            yield piece
        rulings = []
    yield from _read_block(block, size)


def _sort_of(piece: Piece | Fragment) -> str:
    """Name a piece's sort. Only fragments of one sort can be parts of the same answer."""
    if isinstance(piece, Row):
        return "row"
    if isinstance(piece, Queen):
        return piece.form.name
    if not isinstance(piece, Number):
        return "no fragment"
    if piece.label:
        return "labelled digits"
    if _is_row_of_bits(piece):
        return "bits"
    return "digits" if len(piece.digits) >= FEWEST_QUEENS else "entry"


def _is_row_of_bits(number: Number) -> bool:
    return len(number.digits) > 2 and not number.label and not number.digits.strip("01")


def _read_block(block: list[Fragment], size: KnownSize) -> Iterator[Item]:
    if rows := [each for each in block if isinstance(each, Row)]:
        yield from _read_rows(rows, size)
    elif queens := [each for each in block if isinstance(each, Queen)]:
        yield from read_cells(queens, size.rows)
    elif numbers := [each for each in block if isinstance(each, Number)]:
        yield from _read_numbers(numbers, size)


def _read_rows(block: list[Row], size: KnownSize) -> Iterator[Answer]:
    def could_be_one_grid(part: list[Row]) -> bool:
        fits = len(part) <= max(size.rows or 0, len(part[0].cells))
        return fits and not grids.has_a_board_a_line([row.cells for row in part])

    for are_drawn, neighbours in groupby(grids.without_edges(block), grids.is_drawn):
        if not are_drawn:
            yield from read_vectors(list(neighbours), size.rows)
            continue
        for part in cut_at_gaps(list(neighbours), could_be_one_grid):
            yield from grids.read_grids(part, size) or read_vectors(part, size.rows)


def _read_numbers(block: list[Number], size: KnownSize) -> Iterator[Item]:
    """Read lines of one number each as a grid of bits or a vector, or leave them as they are."""
    first = block[0]
    is_a_whole_board = len(first.digits) >= FEWEST_QUEENS**2
    if _is_row_of_bits(first) and (len(block) > 1 or is_a_whole_board):
        rows = [Row(n.source, n.gap, n.prose_before, cells=list(n.digits)) for n in block]
        yield from _read_rows(rows, size)
    elif len(block) < 3 or len(first.digits) >= FEWEST_QUEENS:
        yield from block
    elif _is_an_enumerator(first) and not _is_an_enumerator(block[1]):
        yield first
        yield from _read_numbers(block[1:], size)
    elif len(block) - 1 == size.rows and _is_an_enumerator(block[-1]):  # the next exercise's
        yield from _read_numbers(block[:-1], size)
        yield block[-1]
    else:
        for part in cut_at_gaps(block, _are_all_different):
            yield from part if len(part) < 3 else [_vector_down_the_page(part)]


def _is_an_enumerator(number: Number) -> bool:
    """Tell whether its line is like the `1.` or `1)` of an exercise."""
    return number.source.strip() in (f"{number.digits}{sign}" for sign in ".):")


def _are_all_different(numbers: list[Number]) -> bool:
    return len({number.digits for number in numbers}) == len(numbers)


def _vector_down_the_page(entries: list[Number]) -> Answer:
    _first, second, third, *_others = entries
    usual_gap = min(second.gap, third.gap)
    for entry in entries[1:]:
        if entry.gap != usual_gap:
            raise has_a_gap(entry.source)
    numbers = [entry.digits for entry in entries]
    source = " ".join(numbers[:20])
    may_begin_with_its_size = numbers[0] == str(len(numbers) - 1)
    if may_begin_with_its_size and could_be_numbered(numbers):
        raise label_or_entry(source)
    return Answer(Form.VECTOR, source, tuple(map(whole, numbers)))
