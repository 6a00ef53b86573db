"""Iterative deepening: `dfs` down to one row, then to two, and so on."""

from collections.abc import Iterator

from solver.queens.compiled.subtree import Subtree
from solver.queens.levels import EMPTY
from solver.queens.puzzle import Puzzle
from solver.queens.snapshot import PLACE, REMOVE, Move
from solver.queens.strategies.frontiers.board import ROOT, Board
from solver.queens.strategies.frontiers.narration import StackNarrator
from solver.queens.strategies.frontiers.stack import Branches, Stack, StackSnapshot
from solver.queens.strategies.frontiers.stack_strategy import StackStrategy
from solver.queens.words.narration import Marks, QueensExplanation
from solver.search.events import ADD, DEEPEN, DROP, GOAL, LOOK
from solver.search.tree_search import iterative_deepening, tree_search
from solver.text.cells import cell_name
from solver.text.translation import N_, _, number
from solver.timeline.code import Code, code_of
from solver.timeline.parameter import Values
from solver.timeline.parts import Landmark
from solver.timeline.strategy import Rule


class LimitedStack(Stack):
    """A stack on which a board at the depth limit has no children."""

    limit: int = 1
    can_be_listed = False

    def branches_of(self, board: Board) -> Branches:
        if self.is_cut_off(board):
            self.has_cut_off = True
            return Branches(board, self.levels.rows[board.depth], ())
        branches = super().branches_of(board)
        if board.placed + 1 == self.levels.missing and board.depth + 1 < self.limit:
            # An earlier pass has found these solutions.
            return Branches(board, branches.row, (EMPTY,) if EMPTY in branches.columns else ())
        return branches

    def subtree_under(self, board: Board) -> Subtree | None:
        subtree = super().subtree_under(board)
        return subtree._replace(limit=self.limit - board.depth) if subtree else None

    def is_cut_off(self, board: Board) -> bool:
        return board.depth == self.limit

    def pop(self) -> None:
        if self.is_cut_off(self.peek()):
            self.closed -= 1  # It has tried no cell.
        super().pop()

    def was_cut_off(self) -> bool:
        return self.has_cut_off

    def restart_deeper(self) -> None:
        self.limit += 1
        self.has_cut_off = False
        self.push(ROOT)


class Deepening(StackStrategy):
    """It finds the solution of `bfs`, in the memory of `dfs`."""

    name = "ids"
    title = N_("Iterative deepening")
    summary = N_("Depth-first search with a limit, which grows by one in each pass.")
    rules = (
        Rule(N_("Start from the empty board, with a limit one row deeper."), (DEEPEN,)),
        Rule(N_("In the next row, place a queen on the first safe cell."), (ADD, GOAL)),
        Rule(
            N_("If there is none, or at the limit, lift the last queen and try her next cell."),
            (DROP, LOOK),
        ),
    )
    starts_whole = True
    uses_threads = True

    def __init__(self, puzzle: Puzzle, values: Values = ()) -> None:
        super().__init__(puzzle, values)
        self.narrator = DeepeningNarrator(self.levels)
        self.landmark = Landmark(N_("Run to the next pass"), _is_a_later_pass, lasts=True)

    def new_frontier(self) -> LimitedStack:
        return LimitedStack(self.levels)

    def search(self, frontier: LimitedStack) -> Iterator[tuple[int, Board]]:
        return iterative_deepening(frontier)

    def code(self) -> Code:
        return code_of(iterative_deepening, tree_search)


class DeepeningNarrator(StackNarrator):
    """It also tells of each new pass, and tells a cut-off from a dead end."""

    def explain_move(self, snapshot: StackSnapshot, move: Move, base: int) -> QueensExplanation:
        limit = _limit(snapshot)
        was_a_solution = len(snapshot.path) + 1 == self.levels.missing
        if (
            move.kind == REMOVE
            and self.levels.level_of[move.row] + 1 == limit
            and not was_a_solution
        ):
            text = _("A cut-off, not a dead end: the queen on {cell} is lifted at the limit.")
            sentence = text.format(cell=cell_name(move.cell, base))
            return QueensExplanation(sentence, snapshot.event, Marks(move.row))
        explanation = super().explain_move(snapshot, move, base)
        is_on_its_first_branch = all(len(taken) <= 1 for taken in snapshot.frontier.taken)
        if move.kind != PLACE or len(snapshot.path) > 1 or not is_on_its_first_branch:
            return explanation
        opening = _("A new pass, with a limit of {limit}.").format(limit=number(limit))
        return QueensExplanation(f"{opening} {explanation.sentence}", DEEPEN, explanation.marks)

    def with_dead_end(
        self, snapshot: StackSnapshot, explanation: QueensExplanation, base: int
    ) -> QueensExplanation:
        """Tell a dead end from a row whose safe cells are passed over, as known solutions."""
        if snapshot.is_dead_end and snapshot.scans_ahead:
            top = snapshot.frontier.branches[-1]
            if self.levels.free(top.row, top.board.lines):
                text = _("An earlier pass has found the solutions that end in row {row}.")
                return explanation.followed_by(text.format(row=top.row + base))
        return super().with_dead_end(snapshot, explanation, base)

    def figures(self, snapshot: StackSnapshot, tries: int = 0) -> list[str]:
        limit = _("limit {depth}").format(depth=number(_limit(snapshot)))
        return [*super().figures(snapshot), limit]

    def conditions(self, base: int) -> list[str]:
        return [*super().conditions(base), _("The first pass has a limit of 1.")]

    def empty_rows(self) -> list[str]:
        return [*super().empty_rows(), _("An empty row counts towards the limit.")]


def _limit(snapshot: StackSnapshot) -> int:
    assert snapshot.frontier.limit is not None
    return snapshot.frontier.limit


def _is_a_later_pass(start: StackSnapshot, now: StackSnapshot) -> bool:
    return _limit(now) > _limit(start)
