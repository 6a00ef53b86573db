"""Decide which symbols of a grid are walls: for certain, or as a proposal."""

from collections.abc import Collection
from typing import Final, NamedTuple

from solver.maze.reading.grid import BLANK, SymbolGrid
from solver.text.cells import Cell
from solver.text.errors import InputError
from solver.text.translation import N_, _

NO_WALLS: Final = "none"
COSTS: Final = set("123456789")
FLOOR: Final = {BLANK, "."}
ROUTE: Final = "*"
KNOWN_WALLS: Final = {"#", "█"}
IN_TEXT: Final = N_("a maze in text")
END_LETTERS: Final = ("AB", "SG", "SE", "IF")  # The start's letter, and the goal's.

_PACMAN: Final = set("% P.OoG1234")  # Capsules and ghosts are floor.
_BENCHMARK_FLOOR: Final = set(".GS")
_LIKELY_WALLS: Final = ("#", "█", "%", "X", "x", "W", "w", "*", "@", "-1", "1", "True", "true")
_LIKELY_FLOOR: Final = {*FLOOR, "-", "_", "0", "O", "o", "·"}
_MOST_CELLS_TO_TRY: Final = 40_000  # In a larger grid, a proposal is not tested for a route.


class Walls(NamedTuple):
    """These are the symbols that are walls, and the form of file that makes them so."""

    symbols: frozenset[str]
    form: str = IN_TEXT
    has_costs: bool = True


def walls_named(text: str, grid: SymbolGrid) -> frozenset[str]:
    """Return the grid's symbols that the user means by a text such as "X", "+-|" or "-1,9"."""
    if text.lower() == NO_WALLS:
        return frozenset()
    parts = text.split(",")
    if len(parts) > 1 or text in grid.counts:
        return frozenset(grid.symbols & {*parts, text})
    return frozenset(grid.symbols & set(text))


def name_of_walls(symbols: Collection[str]) -> str:
    """Return the text that `walls_named` reads as these symbols."""
    separator = "," if any(len(symbol) > 1 for symbol in symbols) else ""
    return separator.join(sorted(symbols)) or NO_WALLS


def chosen_walls(symbols: Collection[str]) -> Walls:
    """Return the user's walls. Digits are costs, unless one of them is a wall."""
    return Walls(frozenset(symbols), has_costs=not any(map(str.isdigit, symbols)))


def benchmark_walls(grid: SymbolGrid) -> Walls:
    """Return the walls of a Moving AI map, in which all but three symbols are obstacles."""
    return Walls(frozenset(grid.symbols - _BENCHMARK_FLOOR), N_("a Moving AI map"), has_costs=False)


def is_pacman(grid: SymbolGrid) -> bool:
    """Tell whether a grid is a layout of Berkeley's Pacman, whose walls are `%`."""
    if "%" not in grid.symbols or not grid.symbols <= _PACMAN:
        return False
    return "P" in grid.symbols or (grid.counts["."] <= 1 and grid.symbols <= set("% ."))


def certain_walls(grid: SymbolGrid, marks: Collection[str], start: Cell | None) -> Walls | None:
    """Return the walls if every symbol but the ends' marks has a certain role, or else None."""
    if is_pacman(grid):
        return Walls(frozenset("%"), N_("a Pacman layout"), has_costs=False)
    symbols = grid.symbols - set(marks)
    walls = symbols & KNOWN_WALLS
    digits = symbols & COSTS
    unknown = symbols - walls - digits - FLOOR
    if not unknown:
        return None if not walls and _may_be_codes(grid, digits) else Walls(frozenset(walls))
    is_one_kind = len(unknown) == 1 or all(map(_is_a_line, unknown))
    is_plain = bool(symbols & FLOOR) and not digits and not any(map(str.isdigit, unknown))
    if is_one_kind and is_plain and not walls and grid.has_border(unknown):
        return Walls(frozenset(unknown))
    if unknown == {ROUTE} and start and _stars_are_a_route(grid, start, marks):
        if digits - {"1"}:
            raise InputError(
                _("The route (*) hides the costs of its cells. Give the maze without it.")
            )
        return Walls(frozenset(walls))
    return None


def require_cells(grid: SymbolGrid) -> None:
    """Refuse a drawing whose symbols are not cells, which no choice of walls could mend."""
    if grid.symbols - set(grid.single_symbols) == {"_", "|", BLANK}:
        raise InputError(
            _(
                "This maze draws walls with _ inside its cells. Reinas needs a symbol for each "
                "wall and for each cell, as in +--+--+."
            )
        )


def digit_marks(grid: SymbolGrid, walls: Collection[str]) -> set[str]:
    """Return the digits that look more like the marks of the ends than like costs."""
    digits = (grid.symbols & COSTS) - set(walls)
    singles = digits.intersection(grid.single_symbols)
    are_the_only_two = len(singles) == 2 and singles == digits
    return singles if are_the_only_two or "0" in grid.symbols else set()


def wall_candidates(grid: SymbolGrid) -> list[frozenset[str]]:
    """Return the sets of symbols that could be the walls, the likeliest first."""
    common = [symbol for symbol, count in grid.counts.most_common() if count > 1]
    lines = frozenset(filter(_is_a_line, common))
    known = frozenset(grid.symbols & KNOWN_WALLS)
    border = grid.border_symbol
    candidates = []
    if len(lines) > 1:
        candidates.append(lines | known)
    if border and border not in _LIKELY_FLOOR:
        candidates.append(known | {border})
    if known:
        return [*candidates, known]
    if border == "0" and "1" in common:
        candidates.append(frozenset("0"))
    if len(COSTS.intersection(common)) > 3:
        return [*candidates, frozenset(grid.symbols & {"0", "-1"})]  # These look like costs.
    likely = [symbol for symbol in _LIKELY_WALLS if symbol in common]
    others = [symbol for symbol in reversed(common) if symbol not in _LIKELY_FLOOR]
    last = [symbol for symbol in reversed(common) if symbol not in FLOOR]
    candidates += [frozenset([symbol]) for symbol in (*likely, *others, *last)]
    first, last_cell = grid.at((0, 0)), grid.at((grid.height - 1, grid.width - 1))
    if first == last_cell and not border:  # A route usually joins these two corners.
        candidates.sort(key=lambda symbols: first in symbols)
    possible = [each for each in dict.fromkeys(candidates) if each != grid.symbols]
    return possible or [frozenset()]


def has_route(grid: SymbolGrid, walls: Collection[str], start: Cell, goal: Cell) -> bool:
    """Tell whether a proposal can be solved. A grid that is too large to try gets the benefit."""
    if grid.height * grid.width > _MOST_CELLS_TO_TRY:
        return True
    return goal in grid.reach(start, grid.symbols - set(walls))


def are_those_of_a_maze(grid: SymbolGrid) -> bool:
    """Tell whether a grid's symbols rule out a board of queens, which has few of all but one."""
    symbols = {symbol.upper() for symbol in grid.symbols}
    singles = {symbol.upper() for symbol in grid.single_symbols}
    if symbols & set("Q♛♕") or len(singles) > 4:
        return False
    if sum(symbol.isalpha() for symbol in symbols) > 3:  # These name the nodes of a graph.
        return False
    # Beside C and D, the letters A and B are the labels of a table, and not two ends.
    letters = {symbol for symbol in singles if symbol.isalpha()}
    if "█" in symbols or grid.counts["%"] > 1 or any(set(pair) == letters for pair in END_LETTERS):
        return True
    if "#" in symbols and "." not in symbols and BLANK in symbols:
        return True
    longest = max(grid.height, grid.width)
    plentiful = {symbol for symbol, count in grid.counts.items() if count > 1.5 * longest}
    if symbols <= {"#", "."} or len(plentiful) < 2:  # These may be blocked cells.
        return False
    is_binary = symbols - singles == {"0", "1"}
    return is_binary or (grid.border_symbol or BLANK) not in _LIKELY_FLOOR


def _may_be_codes(grid: SymbolGrid, digits: set[str]) -> bool:
    """Tell whether the digits of a grid without walls may stand for something other than costs."""
    if grid.border_symbol in digits:
        return True
    if digits - set(grid.single_symbols) == {"1"} and grid.symbols & FLOOR:
        return True  # Beside plain floor, a cost of 1 would say nothing.
    is_a_list = grid.width <= 4 and grid.height > 2 * grid.width  # Of cells, or of edges.
    return is_a_list and grid.symbols <= COSTS


def _is_a_line(symbol: str) -> bool:
    """Tell whether a symbol is one of those that thin walls are drawn with."""
    return symbol in ("+", "-", "|") or "\u2500" <= symbol <= "\u257f"


def _stars_are_a_route(grid: SymbolGrid, start: Cell, marks: Collection[str]) -> bool:
    """Tell whether the stars lead on from the start, as those of a printed solution do."""
    has_walls = bool(grid.symbols & KNOWN_WALLS)
    route = grid.reach(start, {ROUTE, *marks}, diagonal=True)
    stars = [cell for cell in route if grid.at(cell) == ROUTE]
    if len(stars) < grid.counts[ROUTE]:
        return False
    if has_walls:
        return not grid.has_border({ROUTE})
    # With no other walls they could be the walls, so they must be one line between the ends.
    return len(route) - len(stars) == 2 and all(
        len(route.intersection(grid.neighbours(star))) == 2 for star in stars
    )
