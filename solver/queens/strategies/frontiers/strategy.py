"""A strategy that is `tree_search` on some frontier."""

from abc import abstractmethod
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import chain, islice
from typing import Any, ClassVar, Final, cast

from solver.queens.levels import EMPTY
from solver.queens.strategies.frontiers.boards import ROOT, Board, Boards, Counters
from solver.queens.strategies.frontiers.history import WalkHistory
from solver.queens.strategies.frontiers.quizzes import next_move
from solver.queens.strategies.frontiers.walk import Search, TreeWalk
from solver.queens.strategy import COMPLETE, NO_ROOM, Move, Position, QueensStrategy
from solver.queens.words.writers import short_vector
from solver.search.events import ADD, DEEPEN, DROP, GOAL, LOOK
from solver.search.tree_search import tree_search
from solver.text.cells import Cell
from solver.text.translation import _
from solver.timeline.ending import SOLVED, Ending
from solver.timeline.history import History, Spans
from solver.timeline.quiz import Quiz
from solver.timeline.strategy import Hurry, Waiting
from solver.timeline.transcript import FrontierTable, Transcript
from solver.timeline.tree import MOST_NODES, Shape, Tree, TreeNode, whole_tree

MOST_STEPS: Final = 20_000  # in a whole tree
MOST_ROWS: Final = 32


class TreeStrategy(QueensStrategy):
    frontier: ClassVar[type[Boards]]
    starts_unfolded: ClassVar[bool] = False  # its tree, even if that is going to be large
    search = tree_search
    finds_all = has_tree = can_be_asked = True

    _whole: "_WholeTree | None" = None  # kept, so that a growing tree holds still

    def walk(self, hurry: Hurry) -> TreeWalk:
        walk = TreeWalk(self, self.frontier(self.levels), type(self).search, hurry)
        walk.noted = self._noted
        return walk

    def new_history(self) -> History:
        frontier = self.frontier(self.levels)
        walk = TreeWalk(self, frontier, type(self).search, Hurry(allowed=False))
        return WalkHistory(walk, frontier, self._noted)

    @cached_property
    def _noted(self) -> Spans:
        return Spans()

    def moves(self) -> Iterator[Sequence[Move]]:
        return zip(self.walk(Hurry(allowed=False)).later_moves())

    def tree(self, snapshot: Position) -> Tree:
        if self.puzzle.rows <= MOST_ROWS and snapshot.nodes <= MOST_NODES:
            whole = self._whole
            if not whole or (whole.ends and snapshot.step > whole.last_step):
                whole = self._whole = _WholeTree(self, snapshot.step)
            if snapshot.step <= whole.last_step and (whole.ends or self.starts_unfolded):
                return replace(whole.at(snapshot), rows_vary=self.rows_vary)
        tree = self.folded_tree(snapshot)
        if snapshot.ending is SOLVED:
            tree.current.shape = Shape.SOLUTION
        return replace(tree, rows_vary=self.rows_vary)

    def waiting(self, snapshot: Position, most: int, base: int) -> Waiting:
        frontier, (saved, shown) = (
            self.frontier(self.levels),
            cast(tuple[object, Board], snapshot.own),
        )
        frontier.restore(saved, Counters(self.levels, snapshot, shown))
        return frontier.waiting(most, base)

    def quiz(self, snapshot: Position, base: int) -> Quiz | None:
        return next_move(snapshot, base)

    def transcripts(self, base: int) -> dict[str, Transcript]:
        return super().transcripts(base) | {"frontier": _Table(self, base)}

    def against(self, own: Position, rival: Position) -> str:
        if set(own.queens) == set(rival.queens) or None in (own.tried, rival.tried):
            return super().against(own, rival)
        rows = [self.levels.level_of[end.path[-1][0]] + 1 for end in (own, rival)]
        return _("{one} needs {one_rows} rows; {other} needs {other_rows}.").format(
            one=_(self.title), one_rows=rows[0], other=_(rival.strategy.title), other_rows=rows[1]
        )

    def ending_at_once(self) -> Ending | None:
        """A search that tries cells finds out for itself that a row is blocked."""
        ending, puzzle = super().ending_at_once(), self.puzzle
        fits = puzzle.queens <= min(puzzle.rows, puzzle.columns)
        return None if ending is NO_ROOM and fits and self.shows_tries else ending

    @abstractmethod
    def folded_tree(self, at: Position) -> Tree: ...


class _WholeTree:
    """Every node up to the next solution, recorded by watching the search again."""

    def __init__(self, strategy: TreeStrategy, at_least: int) -> None:
        self.nodes: list[TreeNode] = []
        self._passes: list[tuple[int, dict[tuple[Cell, ...], TreeNode]]] = []  # root, and by queens
        self._begin_pass(0)
        self._search, self.last_step = type(strategy).search, 0
        walk = TreeWalk(strategy, strategy.frontier(strategy.levels), self._watched, Hurry(False))
        for self.last_step, move in enumerate(islice(walk.later_moves(), MOST_STEPS), 1):
            if (move[0] == COMPLETE and self.last_step >= at_least) or len(self.nodes) > MOST_NODES:
                break
        self.ends = len(self.nodes) <= MOST_NODES and self.last_step < MOST_STEPS

    def at(self, snapshot: Position) -> Tree:
        step = snapshot.step + (not snapshot.goes_on and snapshot.ending is not SOLVED)
        end = bisect_right(self.nodes, step, key=lambda node: node.step)
        root, by_queens = next(each for each in reversed(self._passes) if each[0] < end)
        return whole_tree(self.nodes[root:end], by_queens[snapshot.path], step)

    def _begin_pass(self, step: int) -> None:
        root = TreeNode(step=step)
        self._by_branches = {(ROOT.cell,): root}
        self._passes.append((len(self.nodes), {(): root}))
        self.nodes.append(root)

    def _watched(self, frontier: Any) -> Iterator[tuple[int, Board]]:
        for event, board in self._search(frontier):
            step = frontier.counters.steps + 1  # each of these shows with the next move
            if event != LOOK or not frontier.has_children():
                branches = tuple(each.cell for each in board.lineage())
            if event == LOOK:
                if not frontier.has_children():
                    node = self._by_branches[branches]
                    node.dead = min(node.dead, frontier.counters.steps + frontier.moves_to(board))
                    node.is_cut_off = frontier.is_cut_off(board)
            elif event == DEEPEN:
                self._begin_pass(step)
            elif event == DROP:
                self._by_branches[branches].dropped = step
            elif event in (ADD, GOAL):
                node = self._by_branches[branches] = self._by_branches[branches[:-1]].add(
                    board.cell[0], board.cell[1], step
                )
                self._passes[-1][1].setdefault(node.cells(), node)
                self.nodes.append(node)
                node.order = 0 if node.column == EMPTY else frontier.counters.nodes + 1
                if event == GOAL:
                    node.shape, node.dropped = Shape.SOLUTION, step
            yield event, board


class _Table(FrontierTable):
    def __init__(self, strategy: TreeStrategy, base: int) -> None:
        self._strategy, self._base = strategy, base

    def steps(self) -> Iterator[str]:
        strategy, lines = self._strategy, list[str]()

        search: Search = type(strategy).search

        @lru_cache(256)
        def name(board: Board) -> str:
            rows = max(each.cell[0] for each in board.lineage()) + 1
            return short_vector(board.queens(), self._base, rows)

        def watched(frontier: Any) -> Iterator[tuple[int, Board]]:
            for event, board in search(frontier):
                if (waiting := frontier.after(event)) is not None:
                    lines.append(self.line(name(board), map(name, waiting)))
                yield event, board

        walk = TreeWalk(strategy, strategy.frontier(strategy.levels), watched, Hurry(allowed=False))
        for _move in chain(walk.later_moves(), [None]):
            yield "".join(lines)
            lines.clear()
