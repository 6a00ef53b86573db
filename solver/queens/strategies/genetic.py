"""A genetic search: breed a population of boards, and favour the fit ones."""

from collections.abc import Iterator
from dataclasses import replace
from math import comb
from typing import Final

from solver.queens.puzzle import Puzzle
from solver.queens.strategies.local.board import Chessboard
from solver.queens.strategies.local.narration import LocalNarrator
from solver.queens.strategies.local.population import Child, Member, Population
from solver.queens.strategies.local.snapshot import LocalSnapshot
from solver.queens.strategies.local.strategy import LocalStrategy
from solver.queens.words.narration import Marks, QueensExplanation
from solver.text.translation import N_, _, number
from solver.timeline.chance import Chance
from solver.timeline.code import Code, code_of
from solver.timeline.ending import Ending, Status
from solver.timeline.parameter import SEED, Parameter, Values
from solver.timeline.strategy import Rule

BRED: Final = 0

QUEENS_PER_FRAME: Final = 5000  # About so many can be bred while the window shows one picture.


def _usual_population(puzzle: Puzzle) -> int:
    """Return 60, or fewer on a board so large that a generation would be slow."""
    return min(60, max(QUEENS_PER_FRAME // puzzle.queens, 5))


POPULATION: Final = Parameter(
    "population", N_("Population"), _usual_population, 2, 2000, N_("boards in a generation")
)
MUTATION: Final = Parameter(
    "mutation", N_("Mutation"), 0.9, 0.0, 1, N_("the chance that a child mutates")
)
GENERATIONS: Final = Parameter(
    "generations", N_("Generations"), 1000, 1, 10**7, N_("how many, before it gives up")
)


def genetic(
    board: Chessboard, chance: Chance, population: Population, mutation: float, generations: int
) -> Iterator[int]:
    """Breed one generation after another, and show the fittest of each on the board."""
    for _generation in range(generations):
        if board.is_solved:
            return
        # The fittest lives on.
        children = [Child(population.fittest())]
        while len(children) < population.size:
            # Selection: each is the best of three.
            mother = population.select()
            father = population.select()
            # Crossover: her top rows, his others.
            child = population.crossover(mother, father)
            # Mutation: one random move.
            if chance.random() < mutation:
                child = population.mutate(child)
            children.append(child)
        population.replace(children)
        board.become(population.fittest())
        yield BRED


class Genetic(LocalStrategy):
    """A genetic algorithm in which one step is a whole generation."""

    name = "genetic"
    title = N_("Genetic algorithm")
    summary = N_("Breeds a population of boards. The fittest is on show.")
    rules = (
        Rule(N_("Selection: a parent is the fittest of three."), (BRED,)),
        Rule(N_("Crossover: top rows of one, the rest of the other."), (BRED,)),
        Rule(N_("Mutation: one queen may move at random."), (BRED,)),
    )
    parameters = (SEED, POPULATION, MUTATION, GENERATIONS)
    uses_start = False
    gives_up = Ending(
        Status.STOPPED,
        N_("That was the last generation. It does not prove that there is no solution."),
    )

    def __init__(self, puzzle: Puzzle, values: Values = ()) -> None:
        super().__init__(puzzle, values)
        self.narrator = GeneticNarrator(self.levels, self.uses_start)
        self.boards_held = self.whole_number(POPULATION)
        children = self.boards_held - 1
        self.nodes_per_step = children
        self.bytes_per_step = children * (100 + 8 * len(self.levels.rows))
        self._generations: list[list[Member]] = []  # It stays empty if the search cannot begin.

    def begin(self, board: Chessboard, chance: Chance) -> Iterator[int]:
        return self.search(board, chance)  # The first board comes from the first population.

    def search(self, board: Chessboard, chance: Chance) -> Iterator[int]:
        given = self.puzzle.first_board()
        own = board.random_queens(chance, given)
        others = [board.random_queens(chance) for _other in range(self.boards_held - 1)]
        population = Population(board, chance, [own, *others])
        self._generations = population.generations
        board.become(population.fittest())
        if given:
            board.become(own)  # Step 0 shows the user's board, even if another is fitter.
        mutation = MUTATION.value(self.puzzle, self.values)
        return genetic(board, chance, population, mutation, self.whole_number(GENERATIONS))

    def code(self) -> Code:
        return code_of(genetic)

    def with_details(self, snapshot: LocalSnapshot) -> LocalSnapshot:
        if not self._generations:
            return snapshot
        step = snapshot.step
        previous = self._generations[step - 1] if step > 0 else []
        return replace(snapshot, population=self._generations[step], previous_population=previous)


class GeneticNarrator(LocalNarrator):
    """It sums each generation up by its best and its mean fitness."""

    def explain_step(self, snapshot: LocalSnapshot, base: int) -> QueensExplanation:
        fitnesses = [member.fitness for member in snapshot.population]
        text = _("Generation {step}: the best fitness is {best} of {most}, and the mean {mean}.")
        sentence = text.format(
            step=number(snapshot.step),
            best=number(max(fitnesses)),
            most=number(comb(self.puzzle.queens, 2)),
            mean=number(sum(fitnesses) / len(fitnesses), 1),
        )
        return QueensExplanation(sentence, BRED, Marks(are_all_new=True))
