"""Make a maze of a text, and say how it was read. What is uncertain becomes a question."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Final, NamedTuple

from solver.maze.making import PLAIN, WALL
from solver.maze.maze import Maze, maze_of
from solver.maze.reading import roles
from solver.maze.reading.ends import (
    UNKNOWN_MARKS,
    End,
    Ends,
    ends_by_shape,
    ends_on_lines,
    lettered_ends,
    likely_marks,
)
from solver.maze.reading.finding import MAP_HEADER, find_grid
from solver.maze.reading.grid import BLANK, SymbolGrid
from solver.maze.reading.other_lines import account_for
from solver.maze.reading.roles import Walls
from solver.text.cells import Cell, cell_name
from solver.text.errors import InputError, excerpt
from solver.text.translation import N_, _, listed, ngettext

_MOST_SYMBOLS: Final = 24  # More than this is a text or a table, and no drawing.
_SAMPLE: Final = 30_000  # This many characters show what kind of text it is.
_CHOSEN: Final = N_("as you chose")


class Choices(NamedTuple):
    """This is what the user has said about a file. None leaves that part to the reader."""

    walls: str | None = None  # The symbols, as `--walls` takes them.
    start: Cell | None = None
    goal: Cell | None = None


@dataclass(frozen=True)
class MazeReading:
    """A reading is a maze, with the way in which its file was understood."""

    maze: Maze
    walls: Walls
    start: End
    goal: End
    passed_over: tuple[str, ...]
    used_walls_choice: bool

    def description(self, base: int) -> str:
        """Return sentences that let the user check the reading."""

        def told(end: End) -> str:
            return f"{cell_name(end.cell, base)} ({_(end.source).format(mark=end.mark)})"

        text = _("Read as {form}. The start is {start}, and the goal {goal}.")
        sentences = [text.format(form=self._form(), start=told(self.start), goal=told(self.goal))]
        if self.passed_over:
            text = ngettext(
                "The line “{line}” was passed over.",
                "{n} lines were passed over, starting with “{line}”.",
                len(self.passed_over),
            )
            sentences.append(text.format(line=excerpt(self.passed_over[0])))
        return " ".join(sentences)

    def _form(self) -> str:
        symbols = self.walls.symbols
        if self.walls.form != roles.IN_TEXT or symbols <= roles.KNOWN_WALLS:
            return _(self.walls.form)
        return _("a grid with {symbols} for a wall").format(symbols=symbol_names(symbols))


class UnsureReading(InputError):
    """The file can be read in several ways. The text says why, and what Reinas proposes."""

    def __init__(self, text: str, file: "MazeFile", proposal: MazeReading, asked: Choices) -> None:
        super().__init__(text)
        self.file = file
        self.proposal = proposal
        self.asked = asked  # The choices that would confirm the proposal.

    def guess(self, base: int) -> str:
        """Return the proposal as a clause, such as "1 is a wall, 2 the start and 3 the goal"."""
        proposal, parts = self.proposal, []
        if self.asked.walls == roles.NO_WALLS:
            parts.append(_("nothing is a wall"))
        elif self.asked.walls is not None:
            symbols = proposal.walls.symbols
            text = ngettext("{symbols} is a wall", "{symbols} are walls", len(symbols))
            parts.append(text.format(symbols=symbol_names(symbols)))
        for is_asked, end, first_text, later_text in (
            (self.asked.start, proposal.start, _("{end} is the start"), _("{end} the start")),
            (self.asked.goal, proposal.goal, _("{end} is the goal"), _("{end} the goal")),
        ):
            if is_asked:
                is_marked = self.file.grid.counts[end.mark] == 1
                name = symbol_names([end.mark]) if is_marked else cell_name(end.cell, base)
                parts.append((later_text if parts else first_text).format(end=name))
        return listed(parts)


class MazeFile:
    """This is a text whose grid has been found. It can be read again with other choices."""

    def __init__(self, text: str) -> None:
        found = find_grid(text)
        self.grid = found.grid
        self._is_benchmark = found.is_benchmark
        self._others = account_for(found.other_lines, found.grid)
        if len(self.grid.counts) > _MOST_SYMBOLS:
            message = _("This grid has {count} different symbols, and a maze needs only a few.")
            raise InputError(message.format(count=len(self.grid.counts)))
        roles.require_cells(self.grid)

    def read(self, choices: Choices, base: int) -> MazeReading:
        """Return the maze, or raise `UnsureReading` with a proposal."""
        chosen = self._chosen_ends(choices, base)
        named = self._named_walls(choices.walls)
        walls = named or self._certain_walls(chosen)
        if walls is None:
            raise self._question(*self._proposal(chosen), chosen, base, asks_walls=True)
        ends = self._ends(walls, chosen)
        if ends.doubt:
            raise self._question(walls, ends, chosen, base, asks_walls=False)
        return self._reading(walls, ends, base, used_walls_choice=bool(named))

    def _chosen_ends(self, choices: Choices, base: int) -> Ends:
        outline = maze_of(bytes([PLAIN]) * (self.grid.height * self.grid.width), self.grid.width)
        outline.with_ends(choices.start, choices.goal, base)  # It refuses a cell outside the grid.
        start, goal = (
            End(cell, _CHOSEN) if cell else None for cell in (choices.start, choices.goal)
        )
        return Ends(start, goal)

    def _named_walls(self, text: str | None) -> Walls | None:
        """Return the user's walls, unless the symbols that they name are not in this grid."""
        if text is None:
            return None
        symbols = roles.walls_named(text, self.grid)
        is_all_floor = len(self.grid.symbols - set(self.grid.single_symbols)) <= 1
        is_a_digit_grid = "0" in self.grid.symbols or self.grid.border_symbol in roles.COSTS
        if symbols or text.lower() == roles.NO_WALLS:
            return roles.chosen_walls(symbols)
        return roles.chosen_walls(symbols) if is_all_floor and is_a_digit_grid else None

    def _certain_walls(self, chosen: Ends) -> Walls | None:
        grid = self.grid
        if self._is_benchmark:
            return roles.benchmark_walls(grid)
        lettered = lettered_ends(grid, {grid.border_symbol or ""}, self._others)
        marks = {end.mark for end in (lettered.start, lettered.goal) if end}
        # A letter or a sign in one cell only is taken for a mark, which `_ends` asks about.
        singles = {each for each in grid.single_symbols if not each.isdigit()}
        singles -= roles.KNOWN_WALLS | roles.FLOOR | {roles.ROUTE}
        if len(marks | singles) <= 2:
            marks |= singles
        start = lettered.start or chosen.start
        return roles.certain_walls(grid, marks, start.cell if start else None)

    def _ends(self, walls: Walls, chosen: Ends) -> Ends:
        """Return the ends by the best evidence: the user, the marks, other lines, the shape."""
        grid = self.grid
        if chosen.start and chosen.goal:
            return chosen
        marked = Ends()
        if not self._is_benchmark:
            marked = lettered_ends(grid, walls.symbols, self._others)
            if roles.is_pacman(grid) and chosen.goal:  # The other dots no longer matter.
                marked = Ends(marked.start)
        ends = chosen.over(ends_on_lines(grid, walls.symbols, self._others, marked))
        if not self._is_benchmark:
            ends = ends.over(likely_marks(grid, walls, ends.over(marked)))
        return ends.over(ends_by_shape(grid, walls.symbols, ends))

    def _proposal(self, chosen: Ends) -> tuple[Walls, Ends]:
        """Return the likeliest walls that leave a route, or else the likeliest of all."""
        proposals = []
        for symbols in roles.wall_candidates(self.grid):
            walls = roles.chosen_walls(symbols)
            ends = self._ends(walls, chosen)
            start, goal = ends.cells
            assert start and goal
            if self.grid.at(start) in symbols or self.grid.at(goal) in symbols:
                continue
            if roles.has_route(self.grid, symbols, start, goal):
                return walls, ends
            proposals.append((walls, ends))
        no_walls = roles.chosen_walls(())
        return proposals[0] if proposals else (no_walls, self._ends(no_walls, chosen))

    def _reading(
        self, walls: Walls, ends: Ends, base: int, used_walls_choice: bool = False
    ) -> MazeReading:
        assert ends.start and ends.goal
        ground = self.grid.translated(self._values(walls, ends))
        maze = maze_of(ground, self.grid.width).with_ends(ends.start.cell, ends.goal.cell, base)
        passed_over = tuple(self._others.passed_over)
        return MazeReading(maze, walls, ends.start, ends.goal, passed_over, used_walls_choice)

    def _values(self, walls: Walls, ends: Ends) -> dict[str, int]:
        """Return what each symbol makes of its cell: a wall, or floor with a cost."""
        grid = self.grid
        on_ends = {grid.at(end.cell) for end in (ends.start, ends.goal) if end}
        marks = roles.digit_marks(grid, walls.symbols)
        if "0" not in grid.symbols and marks != on_ends:
            marks = set()  # The ends are elsewhere, so they are costs after all.
        marks &= on_ends
        values = {}
        for symbol in grid.counts:
            if symbol in walls.symbols:
                values[symbol] = WALL
            elif not walls.has_costs or symbol in marks or not symbol.isdecimal():
                values[symbol] = PLAIN
            elif len(symbol) == 1:
                values[symbol] = max(int(symbol), PLAIN)
            else:
                message = _("The grid has the number {cost}, but costs go from 1 to 9.")
                raise InputError(message.format(cost=symbol))
        return values

    def _question(
        self, walls: Walls, ends: Ends, chosen: Ends, base: int, asks_walls: bool
    ) -> UnsureReading:
        proposal = self._reading(walls, ends, base)
        asked, doubts = Choices(), []
        if asks_walls:
            asked = Choices(roles.name_of_walls(walls.symbols))
        if asks_walls or ends.doubt == UNKNOWN_MARKS:
            text = _("The grid has the symbols {symbols}.")
            doubts.append(text.format(symbols=symbol_names(self.grid.symbols)))
        if ends.doubt and ends.doubt != UNKNOWN_MARKS:
            doubts.append(ends.doubt)
        if ends.doubt and not chosen.start:
            asked = asked._replace(start=proposal.start.cell)
        if ends.doubt and not chosen.goal:
            asked = asked._replace(goal=proposal.goal.cell)
        return UnsureReading(" ".join(doubts), self, proposal, asked)


def symbol_names(symbols: Collection[str]) -> str:
    """Return the symbols as a sentence lists them."""
    names = []
    for symbol in sorted(symbols):
        if symbol == BLANK:
            names.append(_("a space"))
        else:
            names.append(symbol if symbol[-1].isalnum() else f"“{symbol}”")
    return listed(names)


def read_maze(text: str, choices: Choices | None = None, base: int = 1) -> MazeReading:
    """Return the maze of a text. `base` is how an error counts rows and columns."""
    return MazeFile(text).read(choices or Choices(), base)


def is_surely_a_maze(text: str) -> bool:
    """Tell whether a text is a maze, and could not be a grid of anything else."""
    if MAP_HEADER.match(text[:200]):
        return True
    is_cut = len(text) > _SAMPLE
    try:
        grid = find_grid(text[:_SAMPLE].rsplit("\n", 1)[0] if is_cut else text).grid
    except InputError:
        return False
    if is_cut:  # The top row stands in for the bottom one.
        grid = SymbolGrid([*grid.rows[:-1], grid.rows[0]])
    return grid.height > 1 and roles.are_those_of_a_maze(grid)
