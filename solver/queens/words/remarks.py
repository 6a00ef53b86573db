"""What is worth saying of a puzzle or a cell, whatever the strategy."""

from collections.abc import Iterable

from solver.queens.levels import Levels
from solver.queens.puzzle import Puzzle, attackers
from solver.text.cells import Cell, cell_name
from solver.text.translation import _, number


def lack_of_room(puzzle: Puzzle) -> str | None:
    """Why the queens plainly cannot fit, if so."""
    whole_row = everywhere = (1 << puzzle.columns) - 1
    for mask in puzzle.blocked:
        everywhere &= mask
    open_rows = puzzle.rows - puzzle.blocked.count(whole_row)
    open_columns = puzzle.columns - everywhere.bit_count()
    for room, message in (
        (puzzle.rows, _("{queens} queens need {queens} rows, and the board has {room}.")),
        (puzzle.columns, _("{queens} queens need {queens} columns, and the board has {room}.")),
        (open_rows, _("Too few rows have an unblocked cell: {room} of the {queens} needed.")),
        (open_columns, _("Too few columns have an unblocked cell: {room} of the {queens} needed.")),
    ):
        if room < puzzle.queens:
            return message.format(queens=number(puzzle.queens), room=number(room))
    return None


def notes(levels: Levels, base: int, shortage: bool = True) -> list[str]:
    """What may surprise the user about this puzzle. An outcome names a `shortage` itself."""
    puzzle, found = levels.puzzle, []
    start = cell_name(puzzle.start, base)
    if why := lack_of_room(puzzle):
        return [_("No solution is possible.") + " " + why] if shortage else []
    if not levels.missing:
        return []
    if puzzle.start[0] != levels.rows[0]:
        message = _("The start row holds a pin, so the search begins at {cell}.")
        found.append(message.format(cell=cell_name((levels.rows[0], 0), base)))
    elif puzzle.is_blocked(puzzle.start):
        found.append(
            _("The start cell {cell} is blocked, so it is passed over.").format(cell=start)
        )
    elif attackers(puzzle.start, puzzle.pins):
        message = _("A pin attacks the start cell {cell}, so it is passed over.")
        found.append(message.format(cell=start))
    return found


def tried_cell(puzzle: Puzzle, queens: Iterable[Cell], cell: Cell, base: int) -> str:
    """Why a cell is no place for a queen, or that it is."""
    name = cell_name(cell, base)
    if puzzle.is_blocked(cell):
        return _("Cell {cell} is blocked.").format(cell=name)
    others = sorted(attackers(cell, queens))
    if not others:
        return _("No queen attacks cell {cell}.").format(cell=name)
    ways = [
        {
            "row": _("the queen on {queen}, in its row"),
            "column": _("the queen on {queen}, in its column"),
            "diagonal": _("the queen on {queen}, on a diagonal"),
        }[line_between(cell, other)].format(queen=cell_name(other, base))
        for other in others[:3]
    ]
    return _("Cell {cell} is attacked by {queens}.").format(
        cell=name, queens=_(", and by ").join(ways)
    )


def line_between(one: Cell, other: Cell) -> str:
    return "row" if one[0] == other[0] else "column" if one[1] == other[1] else "diagonal"
