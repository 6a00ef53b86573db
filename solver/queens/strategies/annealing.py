"""Simulated annealing: random moves, with less and less patience for bad ones."""

import math
from collections.abc import Iterator, Sequence
from typing import Final, cast

from solver.queens.puzzle import Puzzle
from solver.queens.strategies.local.board import Chessboard
from solver.queens.strategies.local.strategy import LocalStrategy
from solver.queens.strategy import Position, Reasons
from solver.text.amounts import percent
from solver.text.cells import cell_name
from solver.text.translation import N_, _, number
from solver.timeline.chance import Chance
from solver.timeline.ending import Ending, Status
from solver.timeline.parameter import SEED, Parameter

COLD: Final = 0.01  # a worse move is then as good as never taken

BETTER, RISKED, REFUSED = range(3)


def annealing(
    board: Chessboard, chance: Chance, temperature: float, cooling: float
) -> Iterator[tuple[float, ...]]:
    while temperature > COLD:
        queen, cell = board.random_move(board.queens, chance)
        worse = board.change(queen, cell) if cell != queen else 0
        if worse <= 0:
            board.move(queen, cell)
            yield BETTER, temperature, worse, *queen, *cell
        # The hotter, the likelier.
        elif chance.random() < math.exp(-worse / temperature):
            board.move(queen, cell)
            yield RISKED, temperature, worse, *queen, *cell
        else:
            yield REFUSED, temperature, worse, *queen, *cell
        temperature *= cooling


def _usual_cooling(puzzle: Puzzle) -> float:
    """A larger board has more moves to try at each temperature."""
    cells = max(puzzle.rows * puzzle.columns, 64)
    return min(round(1 - float(f"{1 / (24 * cells):.0e}"), 6), 0.999999)


class Annealing(LocalStrategy):
    name = "annealing"
    title = N_("Annealing")
    summary = N_("Tries random moves, and takes bad ones less often as it cools.")
    rules = (
        N_("Pick a random move. If it is no worse, take it."),
        N_("If it is worse by d, take it with chance e^(−d/T)."),
        N_("Otherwise refuse it. After every try, T falls a little."),
    )
    parameters = (
        SEED,
        Parameter("temperature", N_("Temperature"), 0.5, 0.02, 10**6, N_("T at the first step")),
        Parameter(
            "cooling",
            N_("Cooling"),
            _usual_cooling,
            0.01,
            1,
            N_("what T is multiplied by at each step"),
        ),
    )
    search = annealing
    curves = (*LocalStrategy.curves, N_("temperature"))
    figure_count = 6
    uses_start = False
    gives_up = Ending(
        Status.STOPPED,
        N_("It has gone cold. That does not prove that there is no solution: cool more slowly."),
    )

    def tell(self, at: Position, base: int) -> Reasons:
        _attacks, temperature, worse, *places = cast(Sequence[float], at.own)
        queen, cell = (int(places[0]), int(places[1])), (int(places[2]), int(places[3]))
        chance = percent(math.exp(-max(worse, 0) / temperature))
        sentence = [
            _("{queen} to {cell} is no worse, so it is taken."),
            _("{queen} to {cell} is worse by {worse}. With a chance of {chance}, it is taken."),
            _("{queen} to {cell} is worse by {worse}. With a chance of {chance}, it is refused."),
        ][at.event or 0]
        names = {"queen": cell_name(queen, base), "cell": cell_name(cell, base)}
        return Reasons(
            sentence.format(**names, worse=number(worse), chance=chance),
            arrow=(queen, cell),
            arrow_label=chance,
            rejected=(cell,) * (at.event == REFUSED),
        )

    def figures(self, snapshot: Position, tries: int = 0) -> list[str]:
        own = cast(Sequence[float], snapshot.own)
        temperature = own[1] if snapshot.step else self.values["temperature"]
        return [*super().figures(snapshot), f"T = {number(temperature, 3)}"]
