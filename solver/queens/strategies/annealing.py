"""Simulated annealing: random moves, with less and less patience for bad ones."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import exp
from typing import Final

from solver.queens.puzzle import Puzzle
from solver.queens.strategies.local.board import Chessboard
from solver.queens.strategies.local.narration import LocalNarrator
from solver.queens.strategies.local.snapshot import LocalSnapshot, Proposal
from solver.queens.strategies.local.strategy import LocalStrategy
from solver.queens.words.narration import Marks, QueensExplanation
from solver.text.amounts import percent
from solver.text.cells import Cell, cell_name
from solver.text.translation import N_, _, number
from solver.timeline.chance import Chance
from solver.timeline.code import Code, code_of
from solver.timeline.ending import Ending, Status
from solver.timeline.parameter import SEED, Parameter, Values
from solver.timeline.strategy import Rule

NO_WORSE, RISKED, REFUSED = range(3)

COLD: Final = 0.01  # Below this, a worse move is as good as never taken.
STEPS_PER_CELL: Final = 24  # By default, T falls to about a third in this many steps a cell.


def _usual_cooling(puzzle: Puzzle) -> float:
    """Return a cooling that is slower on a larger board, which has more moves to try."""
    cells = max(puzzle.rows * puzzle.columns, 64)
    fall = float(f"{1 / (STEPS_PER_CELL * cells):.0e}")  # One digit of it is easy to read.
    return min(round(1 - fall, 6), 0.999999)


TEMPERATURE: Final = Parameter(
    "temperature", N_("Temperature"), 0.5, 0.02, 10**6, N_("T at the first step")
)
COOLING: Final = Parameter(
    "cooling", N_("Cooling"), _usual_cooling, 0.01, 1, N_("what T is multiplied by at each step")
)


def simulated_annealing(
    board: Chessboard, chance: Chance, T: float, cooling: float
) -> Iterator[tuple[int, Cell, Cell, int, float]]:
    """Try random moves, and take a worse one with a chance that falls with the temperature T."""
    while T > COLD and not board.is_solved:
        queen, cell = board.random_move(chance)
        delta = board.change_in_attacks(queen, cell)
        if delta <= 0:
            board.move(queen, cell)
            yield NO_WORSE, queen, cell, delta, T
        elif chance.random() < exp(-delta / T):
            # The hotter, the likelier.
            board.move(queen, cell)
            yield RISKED, queen, cell, delta, T
        else:
            yield REFUSED, queen, cell, delta, T
        T *= cooling


class Annealing(LocalStrategy):
    """Simulated annealing, whose temperature falls by the same factor at every step."""

    name = "annealing"
    title = N_("Simulated annealing")
    summary = N_("Tries random moves, and takes bad ones less often as it cools.")
    rules = (
        Rule(N_("Pick a random move. If it is no worse, take it."), (NO_WORSE,)),
        Rule(N_("If it is worse by d, take it with chance e^(−d/T)."), (RISKED,)),
        Rule(N_("Otherwise refuse it. After every try, T falls a little."), (REFUSED,)),
    )
    parameters = (SEED, TEMPERATURE, COOLING)
    uses_start = False
    gives_up = Ending(
        Status.STOPPED,
        N_("It has gone cold. That does not prove that there is no solution: cool more slowly."),
    )

    def __init__(self, puzzle: Puzzle, values: Values = ()) -> None:
        super().__init__(puzzle, values)
        self.narrator = AnnealingNarrator(self.levels, self.uses_start)
        self.curves = self.curves._replace(names=(N_("attacks"), N_("temperature")))
        # A refused move leaves no trace on the board, so each step's try is kept here.
        self._temperatures = array("d", [TEMPERATURE.value(puzzle, values)])
        self._proposals = array("h")  # Each has five numbers: its two cells, and its delta.
        self.bytes_per_step = 8 + 5 * 2

    def search(self, board: Chessboard, chance: Chance) -> Iterator[int]:
        cooling = COOLING.value(self.puzzle, self.values)
        steps = simulated_annealing(board, chance, self._temperatures[0], cooling)
        for event, (row, column), (new_row, new_column), delta, temperature in steps:
            self._proposals.fromlist([row, column, new_row, new_column, delta])
            self._temperatures.append(temperature)
            yield event

    def code(self) -> Code:
        return code_of(simulated_annealing)

    def with_details(self, snapshot: LocalSnapshot) -> LocalSnapshot:
        step = snapshot.step
        proposal = None
        if step > 0:
            row, column, new_row, new_column, delta = self._proposals[5 * (step - 1) : 5 * step]
            proposal = Proposal((row, column), (new_row, new_column), delta)
        return replace(snapshot, temperature=self._temperatures[step], proposal=proposal)

    def curves_between(self, first: int, last: int) -> list[Sequence[float]]:
        return [*super().curves_between(first, last), self._temperatures[first : last + 1]]


class AnnealingNarrator(LocalNarrator):
    """It says which move was tried, what chance that had, and what became of it."""

    def explain_step(self, snapshot: LocalSnapshot, base: int) -> QueensExplanation:
        assert snapshot.proposal is not None and snapshot.temperature is not None
        queen, cell, delta = snapshot.proposal
        chance = percent(exp(-max(delta, 0) / snapshot.temperature))
        if snapshot.event == NO_WORSE:
            text = _("{queen} to {cell} is no worse, so it is taken.")
        elif snapshot.event == RISKED:
            text = _(
                "{queen} to {cell} is worse by {worse}. With a chance of {chance}, it is taken."
            )
        else:
            text = _(
                "{queen} to {cell} is worse by {worse}. Its chance was {chance}, and it is refused."
            )
        sentence = text.format(
            queen=cell_name(queen, base),
            cell=cell_name(cell, base),
            worse=number(delta),
            chance=chance,
        )
        rejected = (cell,) if snapshot.event == REFUSED else ()
        marks = Marks(arrow=(queen, cell), arrow_label=chance, rejected=rejected)
        return QueensExplanation(sentence, snapshot.event, marks)

    def figures(self, snapshot: LocalSnapshot, tries: int = 0) -> list[str]:
        assert snapshot.temperature is not None
        return [*super().figures(snapshot), f"T = {number(snapshot.temperature, 3)}"]
