"""What is worth saying of a puzzle or a cell, whatever the strategy."""

from collections.abc import Iterable

from solver.queens.levels import Levels
from solver.queens.puzzle import Puzzle, attackers, shared_line
from solver.text.cells import Cell, cell_name
from solver.text.translation import _, number


def lack_of_room(puzzle: Puzzle) -> str | None:
    """Return why the queens plainly cannot fit, if that is so."""
    whole_row = (1 << puzzle.columns) - 1
    blocked_columns = whole_row
    for mask in puzzle.blocked:
        blocked_columns &= mask
    open_rows = puzzle.rows - puzzle.blocked.count(whole_row)
    open_columns = puzzle.columns - blocked_columns.bit_count()
    for room, message in (
        (puzzle.rows, _("{queens} queens need {queens} rows, and the board has {room}.")),
        (puzzle.columns, _("{queens} queens need {queens} columns, and the board has {room}.")),
        (open_rows, _("Too few rows have an unblocked cell: {room} of the {queens} needed.")),
        (open_columns, _("Too few columns have an unblocked cell: {room} of the {queens} needed.")),
    ):
        if room < puzzle.queens:
            return message.format(queens=number(puzzle.queens), room=number(room))
    return None


def notes_on_the_start(levels: Levels, base: int) -> list[str]:
    """Return why a search does not begin on its start cell, if it does not."""
    puzzle = levels.puzzle
    if lack_of_room(puzzle) or levels.missing == 0:
        return []
    start_row, _column = puzzle.start
    cell = puzzle.start
    if start_row != levels.rows[0]:
        text = _("The start row holds a pin, so the search begins at {cell}.")
        cell = levels.rows[0], 0
    elif puzzle.is_blocked(cell):
        text = _("The start cell {cell} is blocked, so it is passed over.")
    elif attackers(cell, puzzle.pins):
        text = _("A pin attacks the start cell {cell}, so it is passed over.")
    else:
        return []
    return [text.format(cell=cell_name(cell, base))]


def describe_cell(puzzle: Puzzle, queens: Iterable[Cell], cell: Cell, base: int) -> str:
    """Return why a cell is no place for a queen, or that it is one."""
    name = cell_name(cell, base)
    if puzzle.is_blocked(cell):
        return _("Cell {cell} is blocked.").format(cell=name)
    others = sorted(attackers(cell, queens))
    if not others:
        return _("No queen attacks cell {cell}.").format(cell=name)
    texts = {
        "row": _("the queen on {queen}, in its row"),
        "column": _("the queen on {queen}, in its column"),
        "diagonal": _("the queen on {queen}, on a diagonal"),
    }
    ways = [
        texts[shared_line(cell, other)].format(queen=cell_name(other, base)) for other in others[:3]
    ]
    text = _("Cell {cell} is attacked by {queens}.")
    return text.format(cell=name, queens=_(", and by ").join(ways))
