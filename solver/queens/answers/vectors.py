"""Make answers of rows of numbers: usually a vector of each, but they may be a table."""

from collections.abc import Iterator
from dataclasses import replace

from solver.queens.answers.answer import FEWEST_QUEENS, Answer, Form
from solver.queens.answers.kinds import Kind
from solver.queens.answers.numbers import counts_by_one, whole
from solver.queens.answers.pieces import Row
from solver.queens.answers.refusals import has_a_gap, unreadable

_INDEX_ONLY = (Kind.INDEX,)  # the label of "[1] 2 4 1 3", as R prints a vector
_AXIS_BY_KIND = {Kind.ROW: "row", Kind.ROWS: "row", Kind.COLUMN: "column", Kind.COLUMNS: "column"}


def read_vectors(block: list[Row], rows: int | None) -> Iterator[Answer]:
    """Yield the answers in neighbouring rows of numbers. `rows` is the board's, if known."""
    block = _without_frame(block)
    for row in block:
        if "" in row.cells:
            raise has_a_gap(row.source)
    while answer := _table_on_its_side(block[:2]):
        yield answer
        block = block[2:]
    if len(block) > 1 and not any(row.is_enclosed for row in block):
        _refuse_if_wrapped(block, rows)
        if answer := _numbered_cells(block):
            yield answer
            return
        block = _without_line_numbers(block, rows)
    for row in block:
        yield _vector_of(row)


def _without_frame(block: list[Row]) -> list[Row]:
    """Drop the header and the index that pandas prints round a data frame."""
    first, *others = block
    header = [cell for cell in first.cells if cell]
    if not others or first.is_enclosed or not counts_by_one(header):
        return block
    if not all(len(row.cells) == len(header) + 1 or row.label == _INDEX_ONLY for row in others):
        return block
    return [replace(row, cells=row.cells[-len(header) :]) for row in others]


def _table_on_its_side(block: list[Row]) -> Answer | None:
    """Pair the numbers of a line that is labelled "row" with those of one labelled "column"."""
    if len(block) != 2 or not all(row.label for row in block):
        return None
    by_axis = {_AXIS_BY_KIND.get(row.label[0]): row.cells for row in block}
    if by_axis.keys() != {"row", "column"} or len(by_axis["row"]) != len(by_axis["column"]):
        return None
    cells = zip(map(whole, by_axis["row"]), map(whole, by_axis["column"]), strict=True)
    return Answer(Form.PAIRS, block[0].source, cells=tuple(cells))


def _refuse_if_wrapped(block: list[Row], rows: int | None) -> None:
    """Refuse lines that repeat no number: they may be one long vector, or several short ones."""
    numbers = [cell for row in block for cell in row.cells]
    is_labelled = block[1].label not in ((), _INDEX_ONLY)
    if len(set(numbers)) == len(numbers) and rows != len(block[0].cells) and not is_labelled:
        raise unreadable(block[0].source)


def _are_numbered(block: list[Row]) -> bool:
    is_even = len({len(row.cells) for row in block}) == 1
    return is_even and counts_by_one([row.cells[0] for row in block])


def _numbered_cells(block: list[Row]) -> Answer | None:
    """Read lines that each give a queen's number, her row and her column."""
    if len(block) < FEWEST_QUEENS or len(block[0].cells) != 3 or not _are_numbered(block):
        return None
    table = [row.cells for row in block]
    cells = tuple((whole(row), whole(column)) for _number, row, column in table)
    return Answer(Form.PAIRS, block[0].source, cells=cells)


def _without_line_numbers(block: list[Row], rows: int | None) -> list[Row]:
    width = len(block[0].cells)
    if rows == width or not _are_numbered(block):
        return block
    columns_used = {cell for row in block for cell in row.cells[1:]}
    if len(columns_used) >= width:  # too many for a board without the first entry
        return block
    return [replace(row, cells=row.cells[1:]) for row in block]


def _vector_of(row: Row) -> Answer:
    vector = Answer(Form.VECTOR, row.source, tuple(map(whole, row.cells)))
    if not row.is_enclosed:
        may_be_counters = bool(row.label) and vector.is_far_off
        vector.is_doubtful = vector.count < FEWEST_QUEENS or may_be_counters
    return vector
