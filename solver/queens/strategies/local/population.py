"""The boards of a genetic search, and the ways to breed new ones from them."""

from collections import Counter
from collections.abc import Sequence
from math import comb
from typing import NamedTuple

from solver.queens.strategies.local.board import Chessboard
from solver.text.cells import Cell
from solver.timeline.chance import Chance

Queens = tuple[Cell, ...]  # They go from the top row down, without the pins.


class Child(NamedTuple):
    """A board for the next generation, whose fitness is not known yet."""

    queens: Queens
    parents: tuple[int, ...] = ()  # These are their ranks. A board that was not bred has none.
    cut: int = 0  # So many queens have come from the first parent.


class Member(NamedTuple):
    """One board of a generation: a `Child`, with its fitness."""

    fitness: int
    queens: Queens
    parents: tuple[int, ...]
    cut: int


def fitness(queens: Sequence[Cell]) -> int:
    """Return how many pairs of queens do not attack each other."""
    columns = [column for _row, column in queens]
    falling = [row - column for row, column in queens]
    rising = [row + column for row, column in queens]
    attacks = 0
    for lines in (columns, falling, rising):
        if len(set(lines)) < len(lines):
            for on_one_line in Counter(lines).values():
                if on_one_line > 1:
                    attacks += comb(on_one_line, 2)
    return comb(len(queens), 2) - attacks


class Population:
    """Every generation so far, each with its fittest member first.

    A member of the newest one is named by its rank, which is 0 for the fittest.
    """

    def __init__(self, board: Chessboard, chance: Chance, first: Sequence[Queens]) -> None:
        self.size = len(first)
        self.generations: list[list[Member]] = []
        self._board = board
        self._chance = chance
        self._pins = tuple(board.levels.puzzle.pins)
        self.replace([Child(queens) for queens in first])

    def fittest(self) -> Queens:
        """Return the board of the newest generation's fittest member."""
        return self.generations[-1][0].queens

    def select(self) -> int:
        """Return the rank of the fittest of three members, which are taken at random."""
        random = self._chance.random  # The lowest of three ranks is that of the fittest.
        return int(min(random(), random(), random()) * self.size)

    def crossover(self, mother: int, father: int) -> Child:
        """Return a child with the mother's queens down to a random cut, and then the father's."""
        members = self.generations[-1]
        hers, his = members[mother].queens, members[father].queens
        cut = 1 + int(self._chance.random() * (len(hers) - 1))
        if len(hers) == len(self._board.rows):
            return Child(hers[:cut] + his[cut:], (mother, father), cut)
        # With rows to spare, the parents use different rows, and two queens could meet in one.
        taken = {row for row, _column in hers[:cut]}
        from_below = [(row, column) for row, column in reversed(his) if row not in taken]
        queens = sorted([*hers[:cut], *from_below[: len(hers) - cut]])
        return Child(tuple(queens), (mother, father), cut)

    def mutate(self, child: Child) -> Child:
        """Return the child after one random move."""
        by_row = {queen[0]: queen for queen in child.queens}
        (row, _column), cell = self._board.random_move(self._chance, by_row)
        by_row[row] = cell
        return Child(tuple(sorted(by_row.values())), child.parents, child.cut)

    def replace(self, children: Sequence[Child]) -> None:
        """Make the children the newest generation."""
        members = [
            Member(fitness(self._pins + queens), queens, parents, cut)
            for queens, parents, cut in children
        ]
        # A child goes before a survivor that is as fit, so the search drifts along a plateau.
        members.sort(key=lambda member: (-member.fitness, not member.parents))
        self.generations.append(members)
