"""The turns and reflections that keep a puzzle, and how they shorten a count."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations, product
from typing import NamedTuple

from solver.queens.levels import Levels
from solver.queens.puzzle import Puzzle, attacking_pairs, columns_in
from solver.text.cells import Cell


class Symmetry(NamedTuple):
    flip_rows: bool
    flip_columns: bool
    transpose: bool

    def of(self, cells: Iterable[Cell], puzzle: Puzzle) -> frozenset[Cell]:
        last_row, last_column = puzzle.rows - 1, puzzle.columns - 1
        flipped = (
            (last_row - row if self.flip_rows else row, last_column - c if self.flip_columns else c)
            for row, c in cells
        )
        return frozenset((cell[::-1] for cell in flipped) if self.transpose else flipped)

    def of_rows(self, rows: list[str]) -> list[str]:
        """The same for a whole board, a character a cell, which is quick at any size."""
        rows = [row[:: 1 - 2 * self.flip_columns] for row in rows[:: 1 - 2 * self.flip_rows]]
        return list(map("".join, zip(*rows, strict=True))) if self.transpose else rows


def symmetries(puzzle: Puzzle) -> list[Symmetry]:
    """Those that map pins to pins and blocked cells to blocked cells; the identity is first."""
    blocked = _blocked_rows(puzzle)
    turns = (False, True) if puzzle.rows == puzzle.columns else (False,)
    candidates = [Symmetry(*flags) for flags in product((False, True), (False, True), turns)]
    return [
        symmetry
        for symmetry in candidates
        if symmetry.of(puzzle.pins, puzzle) == puzzle.pins and symmetry.of_rows(blocked) == blocked
    ]


def transposed(puzzle: Puzzle) -> Puzzle:
    turn = Symmetry(False, False, True)
    blocked = tuple(int(row[::-1], 2) for row in turn.of_rows(_blocked_rows(puzzle)))
    pins = turn.of(puzzle.pins, puzzle)
    return Puzzle(puzzle.columns, puzzle.rows, puzzle.queens, (0, 0), pins, blocked)


def _blocked_rows(puzzle: Puzzle) -> list[str]:
    return [f"{mask:0{puzzle.columns}b}"[::-1] for mask in puzzle.blocked]


def cases(puzzle: Puzzle, group: list[Symmetry], depth: int = 2) -> Iterator[tuple[int, Puzzle]]:
    """Smaller puzzles whose counts, each times its weight, add up to this puzzle's.

    The cells of a middle row fall into orbits. A solution belongs to the first orbit in which it
    has queens, and of the ways to have queens there, one of each symmetry class is enough.
    """
    levels = Levels(puzzle)
    rows = [row for row in levels.rows if levels.open[row]]
    if len(rows) < levels.missing:
        return
    if len(group) == 1 or depth == 0 or levels.missing == 0:
        yield 1, puzzle
        return
    row = min(rows, key=lambda row: abs(2 * row - puzzle.rows + 1))
    for column in columns_in(levels.open[row]):
        if puzzle.is_blocked((row, column)):
            continue
        orbit = sorted(set().union(*(each.of([(row, column)], puzzle) for each in group)))
        seen: set[frozenset[Cell]] = set()
        for size in range(1, min(levels.missing, len(orbit), 4) + 1):
            for queens in map(frozenset, combinations(orbit, size)):
                if queens in seen or any(attacking_pairs(queens)):
                    continue
                images = {each.of(queens, puzzle) for each in group}
                seen |= images
                case = replace(puzzle, pins=puzzle.pins | queens).with_blocked(orbit)
                left = [each for each in group if each.of(queens, puzzle) == queens]
                for weight, smaller in cases(case, left, depth - 1):
                    yield weight * len(images), smaller
        puzzle = puzzle.with_blocked(orbit)
    yield from cases(puzzle, group, depth - 1)  # the row stays empty


def unchanged_by(symmetry: Symmetry, puzzle: Puzzle) -> Iterator[int]:
    """Count the solutions that a symmetry maps to themselves, in parts to be added up.

    Such a solution is made of whole orbits, so it is built an orbit at a time.
    """
    levels = Levels(puzzle)
    orbits: dict[int, dict[int, tuple[int, int, int]]] = {row: {} for row in levels.rows}
    for row in levels.rows:
        for column in columns_in(levels.open[row]):
            orbit = frozenset([(row, column)])
            while not (image := symmetry.of(orbit, puzzle)) <= orbit:
                orbit |= image
            if min(orbit) == (row, column) and not any(attacking_pairs(orbit)):
                rows = sum(1 << cell[0] for cell in orbit)
                orbits[row][column] = len(orbit), rows, levels.lines_of(orbit)
        yield 0

    stack = [(0, levels.missing, sum(1 << row for row in levels.rows))]
    while stack:
        lines, missing, rows_left = stack.pop()
        if missing == 0:
            yield 1
        elif 0 < missing <= rows_left.bit_count():
            row = (rows_left & -rows_left).bit_length() - 1
            stack.append((lines, missing, rows_left ^ 1 << row))
            for column in columns_in(levels.free(row, lines)):
                if column in orbits[row]:
                    size, rows, orbit_lines = orbits[row][column]
                    if rows & rows_left == rows and not orbit_lines & lines:
                        stack.append((lines | orbit_lines, missing - size, rows_left ^ rows))
            yield 0
