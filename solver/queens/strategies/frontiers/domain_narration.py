"""The sentences of the searches that look ahead, and the domains that go with them."""

from functools import lru_cache, partial
from typing import NamedTuple

from solver.queens.levels import EMPTY, Levels
from solver.queens.masks import has_column
from solver.queens.snapshot import PLACE, REMOVE, Move
from solver.queens.strategies.frontiers.board import ROOT
from solver.queens.strategies.frontiers.narration import ATTACKED, REVISED, StackNarrator
from solver.queens.strategies.frontiers.policy import Policy
from solver.queens.strategies.frontiers.pruning import Pruning
from solver.queens.strategies.frontiers.stack import Branches, StackSnapshot
from solver.queens.words.narration import Marks, QueensExplanation, plain_sentence
from solver.search.events import ADD
from solver.text.cells import cell_name
from solver.text.translation import _, ngettext, number
from solver.timeline.ending import EXHAUSTED


class Try(NamedTuple):
    """One moment of a pruning, cell by cell."""

    pruning: Pruning
    removed: int  # So many cells have gone by now. With none, the queen has just come down.


class LookAheadNarrator(StackNarrator):
    """It marks the domains on the board. Its sentences are true of any policy.

    Cell by cell, the next queen is shown before her step, and the cells leave one at a time.
    """

    def __init__(self, levels: Levels, policy: Policy, uses_start: bool) -> None:
        super().__init__(levels, uses_start)
        self.policy = policy
        # Every panel asks about the same step, so the last few answers are kept.
        self.pruning_of = lru_cache(4)(partial(Pruning, levels=levels, policy=policy))
        self._tries_after = lru_cache(2)(self._list_tries)

    def explain(self, snapshot: StackSnapshot, base: int, tries: int = 0) -> QueensExplanation:
        if tries:
            return _explain_try(self._tries_after(snapshot)[tries - 1], base)
        if snapshot.last is None:
            explanation = self._explain_empty_board(snapshot, base)
        else:
            explanation = self.explain_move(snapshot, snapshot.last, base)
        marks = explanation.marks
        board = snapshot.board
        if marks.cause:  # The sentence is about the board on which she still stood.
            assert snapshot.frontier.last_closed
            board = snapshot.frontier.last_closed.board
        pruning = self.pruning_of(board)
        marks = marks._replace(domains=pruning.after)
        is_a_lift = snapshot.last is not None and snapshot.last.kind == REMOVE
        if pruning.dead_end or not is_a_lift:
            marks = marks._replace(pruned=pruning.lost_by(pruning.after))
        return explanation.with_marks(_true_to_the_domains(marks, pruning))

    def tries_ahead(self, snapshot: StackSnapshot) -> int:
        return len(self._tries_after(snapshot))

    def explain_placement(
        self, snapshot: StackSnapshot, move: Move, base: int
    ) -> QueensExplanation:
        sentences = self.row_left_empty(snapshot.board, base)
        sentences += self.why_chosen(snapshot, move, base)
        sentences.append(plain_sentence(move, base))
        if move.kind == PLACE:
            sentences.append(_what_she_removes(self.pruning_of(snapshot.board)))
        return QueensExplanation(" ".join(sentences), snapshot.event, Marks(move.row))

    def why_chosen(self, snapshot: StackSnapshot, move: Move, base: int) -> list[str]:
        """Return the sentences that say why the policy has taken this row and this cell."""
        return []

    def why_exhausted(self, closed: Branches) -> str:
        if EMPTY in closed.columns:
            return _(
                "Row {row} has nothing left to try, not even staying empty, so the queen on "
                "{cell} is lifted."
            )
        return _("Row {row} has tried all of its domain, so the queen on {cell} is lifted.")

    def is_first_queen(self, snapshot: StackSnapshot, move: Move) -> bool:
        """Tell whether she stands in the start row because the search begins there."""
        is_in_the_start_row = snapshot.board.depth == 1 and move.row == self.levels.rows[0]
        return self.uses_start and is_in_the_start_row

    def order_of_cells(self) -> list[str]:
        return []

    def _explain_empty_board(self, snapshot: StackSnapshot, base: int) -> QueensExplanation:
        """Explain step 0, where inference may have found a dead end already."""
        dead_end = self.pruning_of(ROOT).dead_end if snapshot.ending is EXHAUSTED else None
        if dead_end is None:
            return super().explain(snapshot, base)
        text = _("Even before the first queen, {reason}.").format(reason=dead_end.clause(base))
        return QueensExplanation(text, marks=self.with_dead_row(Marks(), dead_end.row))

    def _list_tries(self, snapshot: StackSnapshot) -> list[Try]:
        """Return the moments between this step and the next, if that one prunes the domains."""
        tries = []
        if snapshot.step == 0 and snapshot.upcoming:
            root = self.pruning_of(ROOT)
            tries += [Try(root, removed) for removed in range(1, len(root.removals) + 1)]
        if snapshot.upcoming and snapshot.upcoming.kind == PLACE:
            following = next(snapshot.strategy.steps_after(snapshot))
            pruning = self.pruning_of(following.board)
            tries += [Try(pruning, removed) for removed in range(len(pruning.removals) + 1)]
        return tries


def _true_to_the_domains(marks: Marks, pruning: Pruning) -> Marks:
    """Correct the marks of a dead row, which are those of a search that knows only attacks."""
    if pruning.dead_end and pruning.dead_end.other_row is not None:
        last = pruning.removals[-1]  # Its last cell has gone for the other row, not for a queen.
        return marks._replace(rejected=(), examined=last.cell, because=last.other_cells)
    tried = [(row, column) for row, column in marks.spent if has_column(pruning.after[row], column)]
    return marks._replace(spent=tuple(tried))


def _explain_try(moment: Try, base: int) -> QueensExplanation:
    pruning, board = moment.pruning, moment.pruning.board
    domains = pruning.domains_after(moment.removed)
    queen = None if board is ROOT else board.cell
    marks = Marks(domains=domains, pruned=pruning.lost_by(domains), trying=queen)
    if moment.removed == 0:
        text = _("A queen is tried on {cell}.").format(cell=cell_name(board.cell, base))
        return QueensExplanation(text, ADD, marks._replace(row=board.row))
    removal = pruning.removals[moment.removed - 1]
    text = _("{cell} goes, since {reason}.").format(
        cell=cell_name(removal.cell, base), reason=removal.reason(board.cell, base)
    )
    row, _column = removal.cell
    marks = marks._replace(row=row, examined=removal.cell, because=removal.other_cells)
    return QueensExplanation(text, ATTACKED if removal.other_row is None else REVISED, marks)


def _what_she_removes(pruning: Pruning) -> str:
    revised = pruning.count_revised()
    attacked = pruning.count_removed() - revised
    if attacked == 0:
        return _("She removes no cell from the domains.")
    if revised == 0:
        return ngettext(
            "She removes {n} cell from the domains.",
            "She removes {n} cells from the domains.",
            attacked,
        )
    text = ngettext(
        "She removes {n} cell, and arc consistency {more} more.",
        "She removes {n} cells, and arc consistency {more} more.",
        attacked,
    )
    return text.format(more=number(revised))
