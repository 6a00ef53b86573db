"""Make answers of queens that are given one by one: as pairs, squares or a vector's entries."""

import re
from collections import Counter
from collections.abc import Iterator

from solver.queens.answers.answer import FEWEST_QUEENS, Answer, Form, Strength
from solver.queens.answers.numbers import counts_by_one
from solver.queens.answers.pieces import Item, Prose, Queen, cut_at_gaps
from solver.text.cells import Cell


def read_cells(block: list[Queen], rows: int | None) -> Iterator[Item]:
    """Yield the answers in neighbouring queens of one form. `rows` is the board's, if known."""
    block = [queen for queen in block if queen.is_placed]
    if not block:
        return
    board = _without_asides(block, rows)
    on_board = {id(queen) for queen in board}
    for queen in block:
        if id(queen) not in on_board:
            yield _lone(queen, rows, is_mention=True)
    for part in cut_at_gaps(board, _could_be_one_answer):
        first = part[0]
        if len(part) == 1:
            yield _lone(first, rows, is_mention=first is board[0] or _is_in_prose(first))
            continue
        for cells in _one_answer_after_another([queen.cell for queen in part]):
            answer = _answer_of(cells, first)
            if first.form is Form.SQUARES and len(part) < FEWEST_QUEENS:
                are_mentions = all(map(_is_in_prose, part))
                answer.strength = Strength.MENTION if are_mentions else Strength.FULL
            yield answer


def _is_in_prose(queen: Queen) -> bool:
    return queen.is_alone and bool(queen.label)


def _without_asides(block: list[Queen], rows: int | None) -> list[Queen]:
    """Leave out the cells that a title or a sentence mentions, if the rest are a whole board."""
    if len(block) <= FEWEST_QUEENS or _fill_a_board(block, rows):
        return block
    layouts = [_layout_of(queen) for queen in block]
    counts = Counter(layouts)
    usual = max(counts, key=lambda layout: counts[layout])
    rest = [
        queen
        for queen, layout in zip(block, layouts, strict=True)
        if layout == usual or not _could_be_an_aside(queen)
    ]
    are_asides_few = len(block) - len(rest) < FEWEST_QUEENS <= len(rest)
    return rest if are_asides_few and _fill_a_board(rest, rows) else block


def _layout_of(queen: Queen) -> str:
    """Return the look of a queen's own line: `Queen 1: B4` and `Queen 2: D3` give `a0:A0`."""
    if not queen.is_alone:
        return ""
    layout = re.sub(r"[^\W\d]+", lambda word: "A" if word.group().isupper() else "a", queen.source)
    return re.sub(r"\d+", "0", layout).replace(" ", "").rstrip(",;.")


def _could_be_an_aside(queen: Queen) -> bool:
    """Tell a `C3` that may name a group from a bare `c3` or a `q[5] = 1`, which are queens."""
    is_a_named_entry = queen.form is Form.VECTOR and queen.is_named
    is_a_bare_square = not queen.label and queen.source.islower()
    return queen.is_alone and not is_a_named_entry and not is_a_bare_square


def _fill_a_board(queens: list[Queen], rows: int | None) -> bool:
    """Tell whether there are just as many as the board has rows."""
    if rows is not None:
        return len(queens) == rows
    cells = [queen.cell for queen in queens]
    return _count_rows(cells) == _count_columns(cells) == len(cells) and _span(cells) == len(cells)


def _span(cells: list[Cell]) -> int:
    """Return the side of the smallest square that holds the cells."""
    rows, columns = zip(*cells, strict=True)
    return int(max(max(rows) - min(rows), max(columns) - min(columns))) + 1


def _count_rows(cells: list[Cell]) -> int:
    return len({row for row, _column in cells})


def _count_columns(cells: list[Cell]) -> int:
    return len({column for _row, column in cells})


def _could_be_one_answer(queens: list[Queen]) -> bool:
    """Tell whether each has a row or a column of her own, and most have both."""
    cells = [queen.cell for queen in queens]
    fewer, more = sorted([_count_rows(cells), _count_columns(cells)])
    return more == len(cells) and (2 * fewer > more or queens[0].form is Form.VECTOR)


def _lone(queen: Queen, rows: int | None, is_mention: bool) -> Item:
    """Return what a cell with no neighbours is."""
    if queen.form is Form.VECTOR:  # one entry, such as "Trial 1: 5", makes no vector
        return Prose(queen.source)
    if queen.form is Form.PAIRS and not queen.is_named and rows in (None, 2):
        return Answer(Form.VECTOR, queen.source, values=queen.cell, is_doubtful=True)
    answer = _answer_of([queen.cell], queen)
    if queen.form is Form.SQUARES and is_mention:
        answer.strength = Strength.MENTION
    return answer


def _one_answer_after_another(cells: list[Cell]) -> list[list[Cell]]:
    """Cut answers that have no gap between them: each begins where the rows come round again."""
    side = max(_count_rows(cells), _count_columns(cells))
    answers = [cells[start : start + side] for start in range(0, len(cells), side)]
    if side < FEWEST_QUEENS or _count_rows(answers[0]) != side:
        return [cells]
    fill_the_rows = all(_count_rows(answer) == side for answer in answers)
    fill_the_columns = all(_count_columns(answer) == side for answer in answers)
    return answers if fill_the_rows or fill_the_columns else [cells]


def _answer_of(cells: list[Cell], first: Queen) -> Answer:
    """Return the answer that these cells are. They are written as the `first` is."""
    are_entries = first.form is Form.VECTOR
    if are_entries and first.is_named:
        indices, values = zip(*sorted(cells), strict=True)
        if counts_by_one([str(index) for index in indices]):
            return Answer(Form.VECTOR, first.source, values)
    # "Trial 1: 5", "Trial 2: 7" may be anything.
    has_unknown_words = are_entries and not first.is_named and first.source[:3].isalpha()
    return Answer(
        Form.PAIRS if are_entries else first.form,
        first.source,
        cells=tuple(cells),
        base=first.base,
        is_base_firm=first.base == 0,  # students write "row,column" over either base
        is_doubtful=has_unknown_words,
    )
