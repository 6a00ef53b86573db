"""Iterative deepening: `dfs` down to one row, then to two, and so on."""

from dataclasses import replace
from typing import cast

from solver.queens.levels import EMPTY
from solver.queens.strategies.dfs import Backtracking
from solver.queens.strategies.frontiers.boards import ROOT, Board, Counters
from solver.queens.strategies.frontiers.stack import SavedStack, Stack
from solver.queens.strategies.frontiers.walk import saved_frontier
from solver.queens.strategy import COMPLETE, REMOVE, Move, Position, Reasons
from solver.queens.words.narration import lifted
from solver.search.deepening import iterative_deepening
from solver.search.tree_search import tree_search
from solver.text.translation import N_, _, number
from solver.timeline.code import Code, code_of
from solver.timeline.strategy import Landmark


class LimitedStack(Stack):
    _limit: int

    def branches(self, board: Board) -> tuple[int, tuple[int, ...]]:
        row, columns = super().branches(board)
        if self.is_cut_off(board):
            self._was_cut_off = True
            return row, ()
        if board.placed + 1 == self.levels.missing and board.depth + 1 < self._limit:
            return row, tuple(each for each in columns if each == EMPTY)  # found in an earlier pass
        return row, columns

    def is_cut_off(self, board: Board) -> bool:
        return board.depth == self._limit

    def pop(self) -> None:
        self.closed -= self.is_cut_off(self.peek())  # it has tried no cell
        super().pop()

    def was_cut_off(self) -> bool:
        return self._was_cut_off

    def restart_deeper(self) -> None:
        self._limit, self._was_cut_off = self._limit + 1, False
        self.push(ROOT)

    def restore(self, saved: SavedStack | None, counters: Counters) -> None:
        self._limit = saved.more[0] if saved else 1
        self._was_cut_off = bool(saved and saved.more[1])
        super().restore(saved, counters)

    def save(self) -> SavedStack:
        return super().save()._replace(more=(self._limit, self._was_cut_off))


class Deepening(Backtracking):
    name = "ids"
    title = N_("Deepening (IDS)")
    summary = N_("Depth-first search with a limit, which grows by one in each pass.")
    rules = (
        N_("Start from the empty board, with a limit one row deeper."),
        N_("In the next row, place a queen on the first safe cell."),
        N_("If there is none, or at the limit, lift the last queen and try her next cell."),
    )
    landmark_title = N_("Run to the next pass")
    exercise_side = 4
    starts_unfolded = True
    frontier = LimitedStack
    search = iterative_deepening

    @classmethod
    def code(cls) -> Code:
        return code_of(iterative_deepening, tree_search)

    def narrate(self, at: Position, last: Move, base: int) -> Reasons:
        (kind, row, column), limit = last, _limit(at)
        is_full = len(at.path) + 1 == self.levels.missing
        if kind == REMOVE and self.levels.level_of[row] + 1 == limit and not is_full:
            sentence = _("A cut-off, not a dead end: the queen on {cell} is lifted at the limit.")
            return lifted(at, sentence, (row, column), None, base)
        reasons = super().narrate(at, last, base)
        is_first = all(len(taken) <= 1 for *_entry, taken in saved_frontier(at).entries)
        if kind in (REMOVE, COMPLETE) or len(at.path) > 1 or not is_first:
            return reasons
        opening = _("A new pass, with a limit of {limit}.").format(limit=number(limit))
        return replace(reasons, sentence=f"{opening} {reasons.sentence}", rule=0)

    def figures(self, snapshot: Position, tries: int = 0) -> list[str]:
        limit = _("limit {depth}").format(depth=number(_limit(snapshot)))
        return [*super().figures(snapshot), limit]

    def landmark(self, start: Position) -> Landmark:
        return Landmark(lambda at: _limit(at) > _limit(start), lasts=True)


def _limit(at: Position) -> int:
    return cast(int, saved_frontier(at).more[0])
