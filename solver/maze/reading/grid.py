"""A grid of symbols, before anything is known of what they mean."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from typing import Final

from solver.text.cells import Cell

BLANK: Final = " "
WIDEST_GAP: Final = 3  # Between thin walls, one doorway is up to three symbols wide.

# A row holds a symbol for each cell. Nearly always that is one character, but "-1" is one too.
Row = Sequence[str]


class SymbolGrid:
    """It holds the symbols of a file's grid. A short row ends in blanks."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.height = len(rows)
        self.width = max(map(len, rows), default=0)
        self.rows = [[*row, *BLANK * (self.width - len(row))] for row in rows]
        self.counts: Counter[str] = Counter()
        for row in self.rows:
            self.counts.update(row)

    @property
    def size(self) -> str:
        return f"{self.height}×{self.width}"

    @property
    def symbols(self) -> set[str]:
        return set(self.counts)

    @property
    def single_symbols(self) -> list[str]:
        """Return the symbols that stand in one cell only, in reading order."""
        return [symbol for symbol, count in self.counts.items() if count == 1]

    def at(self, cell: Cell) -> str:
        row, column = cell
        return self.rows[row][column]

    def contains(self, cell: Cell) -> bool:
        row, column = cell
        return 0 <= row < self.height and 0 <= column < self.width

    def place_of(self, symbol: str) -> Cell:
        """Return the first cell that holds a symbol of the grid."""
        row = next(index for index, symbols in enumerate(self.rows) if symbol in symbols)
        return row, self.rows[row].index(symbol)

    def translated(self, values: Mapping[str, int]) -> bytes:
        """Return the value of each cell's symbol, row after row."""
        return b"".join(bytes(map(values.__getitem__, row)) for row in self.rows)

    @cached_property
    def edge(self) -> list[Cell]:
        """Return the outermost cells, clockwise. A grid with no inside has none."""
        if min(self.height, self.width) < 3:
            return []
        bottom, right = self.height - 1, self.width - 1
        return [
            *((0, column) for column in range(right)),
            *((row, right) for row in range(bottom)),
            *((bottom, column) for column in range(right, 0, -1)),
            *((row, 0) for row in range(bottom, 0, -1)),
        ]

    def gaps(self, walls: Collection[str]) -> list[list[Cell]]:
        """Return each stretch of the edge that is not wall, in reading order."""
        is_wall = [self.at(cell) in walls for cell in self.edge]
        first_wall = is_wall.index(True) if True in is_wall else 0
        edge = self.edge[first_wall:] + self.edge[:first_wall]  # So no gap is cut in two.
        stretches = groupby(edge, key=lambda cell: self.at(cell) in walls)
        return sorted(sorted(cells) for is_closed, cells in stretches if not is_closed)

    def has_border(self, walls: Collection[str]) -> bool:
        """Tell whether these symbols go round the grid, but for a few narrow gaps."""
        gaps = self.gaps(walls)
        open_cells = sum(map(len, gaps))
        is_narrow = all(len(gap) <= WIDEST_GAP for gap in gaps)
        return bool(self.edge) and is_narrow and len(gaps) <= 4 and 4 * open_cells <= len(self.edge)

    @cached_property
    def border_symbol(self) -> str | None:
        """Return the one symbol that forms a border, if there is one."""
        on_edge = Counter(map(self.at, self.edge))
        for symbol, _count in on_edge.most_common(1):
            if symbol != BLANK and self.has_border({symbol}):
                return symbol
        return None

    def neighbours(self, cell: Cell, diagonal: bool = False) -> list[Cell]:
        """Return the cells of the grid that touch this one."""
        row, column = cell
        cells = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        if diagonal:
            cells += [(row + down, column + across) for down in (-1, 1) for across in (-1, 1)]
        return [each for each in cells if self.contains(each)]

    def reach(self, start: Cell, through: Collection[str], diagonal: bool = False) -> set[Cell]:
        """Return the cells that can be reached from the start by way of these symbols."""
        reached, waiting = {start}, [start]
        while waiting:
            for cell in self.neighbours(waiting.pop(), diagonal):
                if cell not in reached and self.at(cell) in through:
                    reached.add(cell)
                    waiting.append(cell)
        return reached
