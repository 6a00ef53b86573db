"""A genetic search: breed a population of boards, and favour the fit ones."""

from collections import Counter
from collections.abc import Iterator
from math import comb
from typing import Any, Final, NamedTuple

from solver.queens.puzzle import Puzzle
from solver.queens.strategies.local.board import Chessboard
from solver.queens.strategies.local.strategy import LocalStrategy
from solver.queens.strategy import Position, Reasons
from solver.text.cells import Cell
from solver.text.translation import N_, _, number
from solver.timeline.chance import Chance
from solver.timeline.ending import Ending, Status
from solver.timeline.parameter import SEED, Parameter
from solver.timeline.strategy import EVERY_RULE

BRED: Final = 0

Queens = tuple[Cell, ...]  # by rows


class Member(NamedTuple):
    fitness: int  # the pairs that do not attack each other
    queens: Queens
    parents: tuple[int, ...] = ()  # their places in the generation before
    cut: int = 0  # how many queens came from the first


def genetic(world: "World", population: int, mutation: float, generations: int) -> Iterator[int]:
    for _generation in range(generations):
        # The fittest lives on.
        children = [world.fittest()]
        while len(children) < population:
            # Selection: each is the best of three.
            mother, father = world.select(), world.select()
            # Crossover: her top rows, his others.
            cut, queens = world.cross(mother, father)
            # Mutation: one random move.
            if world.chance.random() < mutation:
                queens = world.mutate(queens)
            children.append(world.born(queens, (mother, father), cut))
        world.replace(children)
        yield BRED


class World:
    def __init__(self, board: Chessboard, chance: Chance, population: int) -> None:
        self.board, self.chance, self._puzzle = board, chance, board.levels.puzzle
        given = self._puzzle.first_board()
        first = [board.random_queens(chance, () if at else given) for at in range(population)]
        self.generations: list[list[Member]] = []  # each with its fittest first
        self.replace([self.born(queens) for queens in first])
        if given:
            board.become(first[0])

    def fittest(self) -> Member:
        return self.generations[-1][0]._replace(parents=())

    def select(self) -> int:
        chance = self.chance.random
        return int(min(chance(), chance(), chance()) * len(self.generations[-1]))

    def cross(self, mother: int, father: int) -> tuple[int, Queens]:
        hers, his = (self.generations[-1][each].queens for each in (mother, father))
        cut = 1 + int(self.chance.random() * (len(hers) - 1))
        if len(hers) == len(self.board.rows):
            return cut, hers[:cut] + his[cut:]
        taken = dict(hers[:cut])  # with rows to spare, their queens may meet in one
        others = [queen for queen in reversed(his) if queen[0] not in taken]
        return cut, tuple(sorted([*hers[:cut], *others[: len(hers) - cut]]))

    def mutate(self, queens: Queens) -> Queens:
        by_row = {queen[0]: queen for queen in queens}
        queen, cell = self.board.random_move(by_row, self.chance)
        by_row[queen[0]] = cell
        return tuple(sorted(by_row.values()))

    def born(self, queens: Queens, parents: tuple[int, ...] = (), cut: int = 0) -> Member:
        return Member(fitness([*self._puzzle.pins, *queens]), queens, parents, cut)

    def replace(self, members: list[Member]) -> None:
        # A child goes before a parent as fit, so that the search drifts along a plateau.
        self.generations.append(sorted(members, key=lambda m: (-m.fitness, not m.parents)))
        self.board.become(self.generations[-1][0].queens)


def fitness(queens: list[Cell]) -> int:
    lines = [c for _r, c in queens], [r - c for r, c in queens], [r + c for r, c in queens]
    crowded = (Counter(line).values() for line in lines if len(set(line)) < len(line))
    return comb(len(queens), 2) - sum(n * (n - 1) for counts in crowded for n in counts) // 2


def _usual_population(puzzle: Puzzle) -> int:
    """A generation must fit in a frame."""
    return min(60, max(5000 // puzzle.queens, 5))


class Genetic(LocalStrategy):
    name = "genetic"
    title = N_("Genetic")
    summary = N_("Breeds a population of boards. The fittest is on show.")
    rules = (
        N_("Selection: a parent is the fittest of three."),
        N_("Crossover: top rows of one, the rest of the other."),
        N_("Mutation: one queen may move at random."),
    )
    parameters = (
        SEED,
        Parameter(
            "population", N_("Population"), _usual_population, 2, 2000, N_("boards in a generation")
        ),
        Parameter("mutation", N_("Mutation"), 0.9, 0.0, 1, N_("the chance that a child mutates")),
        Parameter(
            "generations", N_("Generations"), 1000, 1, 10**7, N_("how many, before it gives up")
        ),
    )
    search = genetic
    uses_start = False
    gives_up = Ending(
        Status.STOPPED,
        N_("That was the last generation. It does not prove that there is no solution."),
    )

    generations: list[list[Member]] = []  # noqa: RUF012 - each run has its own, once it begins

    def begin(self, board: Chessboard, values: dict[str, Any]) -> Iterator[int]:
        world = World(board, values.pop("chance"), self.boards_held())
        self.generations = world.generations
        return genetic(world, **values)

    def boards_held(self) -> int:
        return int(self.values["population"])

    def nodes_a_step(self) -> int:
        return self.boards_held() - 1

    def tell(self, at: Position, base: int) -> Reasons:
        members = self.generations[at.step]
        sentence = _(
            "Generation {step}: the best fitness is {best} of {most}, and the mean {mean}."
        )
        figures = {
            "step": number(at.step),
            "best": number(members[0].fitness),
            "most": number(comb(self.puzzle.queens, 2)),
            "mean": number(sum(each.fitness for each in members) / len(members), 1),
        }
        return Reasons(sentence.format(**figures), EVERY_RULE, is_all_new=True)
