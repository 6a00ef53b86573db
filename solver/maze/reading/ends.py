"""Find a maze's start and goal: from marks in the grid, from other lines, or from its shape."""

from collections.abc import Collection
from typing import Final, NamedTuple

from solver.maze.reading.grid import SymbolGrid
from solver.maze.reading.other_lines import OtherLines
from solver.maze.reading.roles import COSTS, END_LETTERS, FLOOR, Walls, digit_marks, is_pacman
from solver.text.cells import Cell
from solver.text.errors import InputError, excerpt
from solver.text.translation import N_, _, language, number

UNKNOWN_MARKS: Final = "unknown marks"  # A doubt that the list of the symbols explains.

_LETTERS: Final = "".join(END_LETTERS)
# Marks from the likeliest for a start to the likeliest for a goal. A new one stands at the "?".
_FROM_START_TO_GOAL: Final = "AISPR@O?EXYMTDB$*FG"


class End(NamedTuple):
    """An end is a start or a goal, with what has shown it."""

    cell: Cell
    source: str  # It is marked for translation, and may hold {mark}.
    mark: str = ""


class Ends(NamedTuple):
    """These are the start and the goal, as far as they are known."""

    start: End | None = None
    goal: End | None = None
    doubt: str = ""  # This sentence says why they are only a proposal.

    def over(self, weaker: "Ends") -> "Ends":
        """Return these ends, with any that is missing taken from weaker evidence."""
        if self.start and self.goal:
            return self
        return Ends(
            self.start or weaker.start, self.goal or weaker.goal, self.doubt or weaker.doubt
        )

    @property
    def cells(self) -> tuple[Cell | None, Cell | None]:
        """Return the cell of the start and that of the goal, or None for one that is unknown."""
        return self.start.cell if self.start else None, self.goal.cell if self.goal else None


def lettered_ends(grid: SymbolGrid, walls: Collection[str], others: OtherLines) -> Ends:
    """Return the ends that the grid marks with one of the usual pairs of letters."""
    if is_pacman(grid):
        return _marked(grid, "P", ".")
    letters = {
        each.upper(): each for each in grid.symbols - set(walls) if each.upper() in [*_LETTERS]
    }
    single = {letter for letter, symbol in letters.items() if grid.counts[symbol] == 1}
    for found in (single, set(letters)):
        pair = next((pair for pair in END_LETTERS if found == set(pair)), None)
        if pair:
            break
    else:
        pair = next((pair for pair in END_LETTERS if single and single <= set(pair)), None)
    if pair is None:
        return Ends()
    start, goal = (letters.get(letter, "") for letter in pair)
    if pair == "SE" and (language() == "es" or others.speaks_of_a_way_in):
        doubt = _("E may be the way in (entrada) and S the way out (salida), or the reverse.")
        return _marked(grid, goal, start)._replace(doubt=doubt)
    return _marked(grid, start, goal)


def likely_marks(grid: SymbolGrid, walls: Walls, known: Ends) -> Ends:
    """Return a proposal for the missing ends, from symbols that stand in one cell only."""
    taken = {grid.at(cell) for cell in known.cells if cell}
    not_marks = {*FLOOR, *walls.symbols, *taken, "0"}
    if walls.has_costs:
        not_marks |= COSTS - digit_marks(grid, walls.symbols)
    if grid.symbols - set(_LETTERS) <= {"0", "1"}:
        not_marks.add("1")
    marks = sorted(
        (symbol for symbol in grid.single_symbols if symbol not in not_marks), key=_rank_of_mark
    )
    if not marks or is_pacman(grid):
        return Ends()
    start, goal = marks[0], marks[-1]
    if len(marks) == 1 and not known.start and not known.goal:
        is_start = _rank_of_mark(start) <= _rank_of_mark("?")
        start, goal = (start, "") if is_start else ("", goal)
    return _marked(grid, start, goal)._replace(doubt=UNKNOWN_MARKS)


def ends_on_lines(
    grid: SymbolGrid, walls: Collection[str], others: OtherLines, marked: Ends
) -> Ends:
    """Return the ends with what the lines around the grid add to the marks, or say against them."""
    readings = _readings_of(others, grid, walls)
    is_marked = bool(marked.start and marked.goal)
    has_cells = len(others.start) == 2 or len(others.goal) == 2
    if any(_agree(reading, marked) for reading in readings) and is_marked:
        return marked
    if others.unexplained:
        doubt = _("“{line}” is not the size of the grid, {size}.")
        doubt = doubt.format(line=excerpt(others.unexplained[0]), size=grid.size)
    elif not others.about_ends or (is_marked and not has_cells):
        return marked
    elif not readings or is_marked:
        doubt = _("“{line}” names an end, but Reinas cannot match it to the grid.")
        doubt = doubt.format(line=excerpt(others.about_ends[0]))
    elif len(readings) == 1 and 0 in others.start + others.goal:
        doubt = ""
    else:
        doubt = _("“{line}” may count from 0 or from 1, and give the row or the column first.")
        doubt = doubt.format(line=excerpt(others.about_ends[0]))
    ends = marked.over(readings[0]) if readings else marked
    return ends._replace(doubt=marked.doubt or doubt)


def ends_by_shape(grid: SymbolGrid, walls: Collection[str], known: Ends) -> Ends:
    """Return the two gaps of the border, or else the first and the last floor cells."""
    floor = grid.symbols - set(walls)
    if not floor:
        raise InputError(_("The maze is all wall."))
    if grid.has_border(walls):
        free = [gap[0] for gap in grid.gaps(walls) if not set(gap) & set(known.cells)]
        if free and len(free) == known.cells.count(None):
            source = N_("a gap in the border")
            return Ends(End(free[0], source), End(free[-1], source))
    is_floor = grid.translated({symbol: symbol in floor for symbol in grid.counts})
    return Ends(
        End(divmod(is_floor.index(True), grid.width), N_("the first floor cell")),
        End(divmod(is_floor.rindex(True), grid.width), N_("the last floor cell")),
    )


def _marked(grid: SymbolGrid, *marks: str) -> Ends:
    """Return the cells of the start's mark and the goal's. A repeated mark raises a doubt."""
    ends: list[End | None] = []
    doubt = ""
    for mark in marks:
        count = grid.counts[mark]
        ends.append(End(grid.place_of(mark), N_("marked “{mark}”"), mark) if count else None)
        if count > 1:
            doubt = _("The maze has {count} cells marked “{letter}”, and needs one.")
            doubt = doubt.format(count=number(count), letter=mark)
    start, goal = ends
    return Ends(start, goal, doubt)


def _rank_of_mark(mark: str) -> tuple[int, str]:
    """Return a key that sorts likely starts first. Of two other digits, the lower is first."""
    rank = _FROM_START_TO_GOAL.find(mark.upper())
    if rank < 0 or mark.isdigit():
        return _FROM_START_TO_GOAL.index("?"), mark if mark.isdigit() else ""
    return rank, ""


def _readings_of(others: OtherLines, grid: SymbolGrid, walls: Collection[str]) -> list[Ends]:
    """Return each way to take the lines' numbers for floor cells, the most usual first."""
    readings = []
    for row_at, column_at in ((0, 1), (1, 0)):
        for base in (0, 1):
            ends: list[End | None] = []
            for numbers in (others.start, others.goal):
                cell = None
                if len(numbers) == 2:
                    cell = numbers[row_at] - base, numbers[column_at] - base
                ends.append(End(cell, N_("given on a line of the file")) if cell else None)
            cells = [end.cell for end in ends if end]
            if cells and all(grid.contains(each) and grid.at(each) not in walls for each in cells):
                start, goal = ends
                readings.append(Ends(start, goal))
    return list(dict.fromkeys(readings))


def _agree(reading: Ends, marked: Ends) -> bool:
    pairs = zip(reading.cells, marked.cells, strict=True)
    return all(cell in (None, marked_cell) for cell, marked_cell in pairs)
