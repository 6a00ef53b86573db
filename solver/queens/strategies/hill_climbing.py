"""Hill climbing: always make the move that leaves the fewest attacks."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from solver.queens.puzzle import Puzzle
from solver.queens.strategies.local.board import Chessboard
from solver.queens.strategies.local.narration import LocalNarrator
from solver.queens.strategies.local.snapshot import LocalSnapshot
from solver.queens.strategies.local.strategy import LocalStrategy
from solver.queens.words.narration import AttackCounts, Marks, QueensExplanation
from solver.text.cells import Cell, cell_name
from solver.text.translation import N_, _, ngettext, number
from solver.timeline.chance import Chance
from solver.timeline.code import Code, code_of
from solver.timeline.ending import GAVE_UP
from solver.timeline.parameter import SEED, Parameter, Values
from solver.timeline.parts import Landmark
from solver.timeline.quiz import RIGHT, Choice, Quiz, Reply, tie, wrong
from solver.timeline.strategy import Rule

CLIMB, SIDESTEP, RESTART = range(3)

SIDEWAYS: Final = Parameter(
    "sideways", N_("Sideways"), 0, 0, 10**6, N_("level moves allowed in a row")
)
RESTARTS: Final = Parameter(
    "restarts", N_("Restarts"), 100, 0, 10**6, N_("how many, before it gives up")
)


def hill_climbing(
    board: Chessboard, chance: Chance, max_sideways: int, max_restarts: int
) -> Iterator[int]:
    """Take the steepest way down in attacks, with sideways moves and random restarts."""
    sideways = restarts = 0
    while not board.is_solved:
        attacks, best = board.best_neighbours()
        if attacks < board.attacks:
            # The best move; of equals, any.
            board.move_to_any(best, chance)
            sideways = 0
            yield CLIMB
        elif (
            attacks == board.attacks
            and sideways < max_sideways
        ):  # fmt: skip
            # No better, but it may lead on.
            board.move_to_any(best, chance)
            sideways += 1
            yield SIDESTEP
        elif restarts < max_restarts:
            # Stuck: try another board.
            board.become(board.random_queens(chance))
            sideways = 0
            restarts += 1
            yield RESTART
        else:
            return


class HillClimbing(LocalStrategy):
    """Steepest-ascent hill climbing, where uphill means fewer attacks."""

    name = "hill-climbing"
    title = N_("Hill climbing")
    summary = N_("Each cell shows the attacks left if a queen moved there. It takes the lowest.")
    rules = (
        Rule(
            N_("Make the move that leaves the fewest attacks, if it is an improvement."), (CLIMB,)
        ),
        Rule(N_("On a plateau, move sideways, as many times in a row as allowed."), (SIDESTEP,)),
        Rule(N_("When stuck, restart from a random board."), (RESTART,)),
    )
    parameters = (SEED, SIDEWAYS, RESTARTS)
    uses_start = False

    def __init__(self, puzzle: Puzzle, values: Values = ()) -> None:
        super().__init__(puzzle, values)
        self.narrator = HillClimbingNarrator(self.levels, self.uses_start)
        self.quizzer = ask_for_the_best_move
        self.landmark = Landmark(
            N_("Run until it is stuck"), lambda _start, now: is_stuck(now), lasts=False
        )

    def search(self, board: Chessboard, chance: Chance) -> Iterator[int]:
        sideways, restarts = self.whole_number(SIDEWAYS), self.whole_number(RESTARTS)
        return hill_climbing(board, chance, sideways, restarts)

    def code(self) -> Code:
        return code_of(hill_climbing)


def is_stuck(snapshot: LocalSnapshot) -> bool:
    """Tell whether the climb can go no further from this board."""
    return snapshot.ending is GAVE_UP or snapshot.next_event == RESTART


def attacks_after_each_move(snapshot: LocalSnapshot, rows: range, columns: range) -> AttackCounts:
    """Return the attacks that the best move to each of these cells would leave."""
    from solver.queens.strategies.local.scores import WORST_MOVE  # NumPy loads when it is needed.

    changes = Chessboard(snapshot.levels, snapshot.path).scores.changes()
    in_cells = {
        (row, column): snapshot.attacks + int(changes[row, column])
        for row in rows
        for column in columns
        if changes[row, column] < WORST_MOVE
    }
    return AttackCounts(in_cells, snapshot.attacks + int(changes.min()))


class HillClimbingNarrator(LocalNarrator):
    """It scores each cell for the next move, and tells a local minimum from a plateau."""

    def explain(self, snapshot: LocalSnapshot, base: int, tries: int = 0) -> QueensExplanation:
        explanation = super().explain(snapshot, base)
        if snapshot.attacks == 0:
            return explanation
        if is_stuck(snapshot):
            explanation = explanation.followed_by(_why_stuck(snapshot))
        counts = partial(attacks_after_each_move, snapshot)
        return explanation.with_marks(explanation.marks._replace(attack_counts=counts))

    def explain_step(self, snapshot: LocalSnapshot, base: int) -> QueensExplanation:
        if snapshot.event == RESTART:
            sentence = _("A restart, from a random board.")
            return QueensExplanation(sentence, RESTART, Marks(are_all_new=True))
        assert snapshot.moved is not None
        queen, cell = snapshot.moved
        if snapshot.event == CLIMB:
            sentence = _("The best move: {queen} to {cell}.")
        else:
            sentence = _("Sideways, along a plateau: {queen} to {cell}.")
        sentence = sentence.format(queen=cell_name(queen, base), cell=cell_name(cell, base))
        return QueensExplanation(sentence, snapshot.event, Marks(arrow=snapshot.moved))

    def describe_move(self, snapshot: LocalSnapshot, base: int) -> str:
        return self.explain_step(snapshot, base).sentence if snapshot.step else ""

    def explain_ending(self, end: LocalSnapshot) -> str:
        text = super().explain_ending(end)
        return f"{_why_stuck(end)} {text}" if end.ending is GAVE_UP else text


def _why_stuck(snapshot: LocalSnapshot) -> str:
    fewest, _cells = Chessboard(snapshot.levels, snapshot.path).best_neighbours()
    if fewest == snapshot.attacks:
        return _("A plateau: no move makes it better.")
    return _("A local minimum: every move makes it worse.")


def ask_for_the_best_move(now: LocalSnapshot, base: int) -> Quiz | None:
    """Ask for a move that leaves the fewest attacks, or to see that none helps."""
    if now.ending and not is_stuck(now):
        return None
    attacks = ngettext("{n} attack", "{n} attacks", now.attacks)
    prompt = _("{attacks}. Click the cell of a move that leaves the fewest.").format(
        attacks=attacks
    )
    reply = RIGHT if is_stuck(now) else wrong(_("There is still a move to make."))
    no_move = Choice(_("No move helps"), reply)
    return Quiz(now.step + 1, prompt, partial(_judge_move, now, base), (no_move,))


def _judge_move(now: LocalSnapshot, base: int, cell: Cell) -> Reply:
    row, column = cell
    counts = attacks_after_each_move(now, range(row, row + 1), range(column, column + 1))
    if cell not in counts.in_cells:
        return wrong(_("Click the cell that a queen moves to."))
    left = counts.in_cells[cell]
    if left > counts.best or is_stuck(now):
        if left < now.attacks:
            why = _("That leaves {left} attacks, and another move leaves fewer.")
        else:
            why = _("That leaves {left} attacks, which is no improvement.")
        return wrong(why.format(left=number(left)))
    answer = next(now.strategy.steps_after(now))
    if cell == answer.last.cell:
        return RIGHT
    board = Chessboard(now.levels, now.path)
    board.move_to_any([row * now.puzzle.columns + column], Chance(0))
    reply = tie(_("It ties with the search's own move, so a new run begins from here."))
    return reply._replace(goes_on_from=now.puzzle.with_initial(board.queens.values(), base))
