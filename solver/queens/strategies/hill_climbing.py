"""Hill climbing: always make the move that leaves the fewest attacks."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from solver.queens.strategies.local.board import Chessboard
from solver.queens.strategies.local.strategy import LocalStrategy
from solver.queens.strategy import Numbers, Position, Reasons
from solver.text.cells import Cell, cell_name
from solver.text.translation import N_, _, ngettext, number
from solver.timeline.chance import Chance
from solver.timeline.ending import GAVE_UP
from solver.timeline.parameter import SEED, Parameter
from solver.timeline.quiz import RIGHT, Choice, Quiz, Reply, wrong
from solver.timeline.strategy import Landmark

CLIMB, SIDESTEP, RESTART = range(3)


def hill_climbing(board: Chessboard, chance: Chance, sideways: int, restarts: int) -> Iterator[int]:
    level = 0
    while True:
        change, best = board.scores.best()
        if change < 0:
            # The best move; of equals, any.
            board.move_to_any(best, chance)
            level = 0
            yield CLIMB
        elif change == 0 and level < sideways:
            # No better, but it may lead on.
            board.move_to_any(best, chance)
            level += 1
            yield SIDESTEP
        elif restarts:
            # Stuck: try another board.
            board.become(board.random_queens(chance))
            level, restarts = 0, restarts - 1
            yield RESTART
        else:
            return


class HillClimbing(LocalStrategy):
    name = "hill-climbing"
    title = N_("Hill climbing")
    summary = N_("Each cell shows the attacks left if a queen moved there. It takes the lowest.")
    rules = (
        N_("Make the move that leaves the fewest attacks, if it is an improvement."),
        N_("On a plateau, move sideways, as many times in a row as allowed."),
        N_("When stuck, restart from a random board."),
    )
    parameters = (
        SEED,
        Parameter("sideways", N_("Sideways"), 0, 0, 10**6, N_("level moves allowed in a row")),
        Parameter("restarts", N_("Restarts"), 100, 0, 10**6, N_("how many, before it gives up")),
    )
    search = hill_climbing
    landmark_title = N_("Run until it is stuck")
    uses_start = False
    can_be_asked = True
    exercise_side = 5

    def tell(self, at: Position, base: int) -> Reasons:
        if at.event == RESTART:
            return Reasons(_("A restart, from a random board."), is_all_new=True)
        queen, cell = (move[1:] for move in self.tape.moves_between(at.step - 1, at.step))
        sentence = _("The best move: {queen} to {cell}.")
        if at.event == SIDESTEP:
            sentence = _("Sideways, along a plateau: {queen} to {cell}.")
        names = {"queen": cell_name(queen, base), "cell": cell_name(cell, base)}
        return Reasons(sentence.format(**names), arrow=(queen, cell))

    def look_ahead(self, at: Position, reasons: Reasons) -> Reasons:
        sentence = f"{reasons.sentence} {self._why_stuck(at)}".strip()
        return replace(reasons, sentence=sentence, numbers=partial(self._numbers, at))

    def reason(self, snapshot: Position) -> str:
        why = self._why_stuck(snapshot) + " " if snapshot.ending is GAVE_UP else ""
        return why + super().reason(snapshot)

    def landmark(self, start: Position) -> Landmark:
        return Landmark(self.is_stuck, lasts=False)

    def told(self, snapshot: Position, base: int) -> str:
        return self.tell(snapshot, base).sentence if snapshot.step else ""

    def quiz(self, snapshot: Position, base: int) -> Quiz:
        at, attacks, is_stuck = snapshot, self.attacks(snapshot), self.is_stuck(snapshot)

        def judge(cell: Cell) -> Reply:
            left, best = self._numbers(at, range(cell[0], cell[0] + 1), range(cell[1], cell[1] + 1))
            if cell not in left:
                return wrong(_("Click the cell that a queen moves to."))
            if left[cell] > best or is_stuck:
                text = _("That leaves {left} attacks, and another move leaves fewer.")
                text = (
                    _("That leaves {left} attacks, which is no improvement.")
                    if left[cell] >= attacks
                    else text
                )
                return wrong(text.format(left=number(left[cell])))
            if cell == self.tape.moves_between(at.step, at.step + 1)[-1][1:]:
                return RIGHT
            board = Chessboard(self.levels, at.path)
            board.move_to_any([cell[0] * self.puzzle.columns + cell[1]], Chance(0))
            tie = _("It ties with the search's own move, so a new run begins from here.")
            return Reply(True, tie, self.puzzle.with_initial(board.queens.values(), base))

        stuck = Choice(
            _("No move helps"), RIGHT if is_stuck else wrong(_("There is still a move to make."))
        )
        prompt = _("{attacks}. Click the cell of a move that leaves the fewest.")
        counted = ngettext("{n} attack", "{n} attacks", attacks)
        return Quiz(at.step + 1, prompt.format(attacks=counted), judge, (stuck,))

    def is_stuck(self, at: Position) -> bool:
        return at.ending is GAVE_UP or (at.goes_on and self.tape.row(at.step + 1)[0] == RESTART)

    def _why_stuck(self, at: Position) -> str:
        if not self.is_stuck(at):
            return ""
        if Chessboard(self.levels, at.path).scores.best()[0]:
            return _("A local minimum: every move makes it worse.")
        return _("A plateau: no move makes it better.")

    def _numbers(self, at: Position, rows: range, columns: range) -> Numbers:
        from solver.queens.strategies.local.scores import NO_MOVE

        grid, attacks = Chessboard(self.levels, at.path).scores.changes(), self.attacks(at)
        cells = ((row, column) for row in rows for column in columns)
        shown = {cell: attacks + int(grid[cell]) for cell in cells if grid[cell] < NO_MOVE // 2}
        return Numbers(shown, attacks + int(grid.min()))
