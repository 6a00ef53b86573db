"""A strategy that searches the tree of boards, with some frontier."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, islice
from typing import Any, Final, Generic

from solver.queens.levels import EMPTY
from solver.queens.puzzle import Puzzle
from solver.queens.snapshot import NO_ROOM, BareMove
from solver.queens.strategies.frontiers.board import Board
from solver.queens.strategies.frontiers.frontier import (
    BoardFrontier,
    Counters,
    Saved,
    TreeSnapshot,
)
from solver.queens.strategies.frontiers.walk import Accelerator, Observer, TreeWalk
from solver.queens.strategies.strategy import QueensStrategy
from solver.queens.words.writers import short_vector
from solver.search.tree_search import tree_search
from solver.text.translation import N_
from solver.timeline.code import Code, code_of
from solver.timeline.ending import Ending
from solver.timeline.frontier import FrontierPictures
from solver.timeline.history import Curves, History, Measures, Spans
from solver.timeline.parameter import Values
from solver.timeline.transcript import MOST_LISTED, Transcript
from solver.timeline.walk import PLAIN_STEPS, Acceleration

REPLAYED: Final = 60_000  # A chart replays so many steps; fewer on a large board.


class TreeStrategy(QueensStrategy[TreeSnapshot[Saved]], Generic[Saved]):
    """It runs `tree_search` on its own kind of frontier, unless it overrides `search`."""

    finds_all = True
    searches_in_vain = False  # It searches even where blocked cells plainly leave too little room.

    def __init__(self, puzzle: Puzzle, values: Values = ()) -> None:
        super().__init__(puzzle, values)
        self._spans = Spans()
        self.curves = Curves((N_("depth"), N_("frontier")), self._new_history)
        self.frontier = self._frontier_pictures

    @abstractmethod
    def new_frontier(self) -> BoardFrontier[Saved]: ...

    def search(self, frontier: Any) -> Iterator[tuple[int, Board]]:
        """Return the generator, on a frontier that `new_frontier` has made."""
        return tree_search(frontier)

    def code(self) -> Code:
        return code_of(tree_search)

    def new_accelerator(self, frontier: Any, acceleration: Acceleration) -> Accelerator | None:
        """Return the compiled code that can spare this frontier its steps, if there is any."""
        return None

    def walk(self, acceleration: Acceleration) -> TreeWalk[Saved]:
        frontier = self.new_frontier()
        accelerator = self.new_accelerator(frontier, acceleration) if acceleration.allowed else None
        return TreeWalk(self, frontier, self.search, accelerator, self._spans)

    def observed_walk(self, observe: Observer) -> TreeWalk[Saved]:
        """Return a walk that shows each of the generator's events to an observer."""

        def search(frontier: BoardFrontier[Saved]) -> Iterator[tuple[int, Board]]:
            for event, board in self.search(frontier):
                observe(event, board, frontier)
                yield event, board

        return TreeWalk(self, self.new_frontier(), search)

    def moves(self) -> Iterator[Sequence[BareMove]]:
        return zip(self.walk(PLAIN_STEPS).later_moves())

    def transcripts(self, base: int) -> dict[str, Transcript[TreeSnapshot[Saved]]]:
        return {**super().transcripts(base), "frontier": FrontierTable(self.observed_walk, base)}

    def ending_at_once(self) -> Ending | None:
        ending = super().ending_at_once()
        fits = self.puzzle.queens <= min(self.puzzle.rows, self.puzzle.columns)
        return None if ending is NO_ROOM and fits and self.searches_in_vain else ending

    def _frontier_pictures(
        self, snapshot: TreeSnapshot[Saved], most: int, base: int
    ) -> FrontierPictures:
        frontier = self.new_frontier()
        frontier.restore(snapshot.frontier, Counters(self.levels, snapshot))
        return frontier.pictures(most, base)

    def _new_history(self) -> History:
        walk = TreeWalk(self, self.new_frontier(), self.search)
        measure = partial(_measure, walk.frontier, walk.later_moves())
        reach = REPLAYED // max(len(self.levels.rows) // 8, 1)
        return History((0, 1), measure, reach, self._spans)


def _measure(
    frontier: BoardFrontier[Any], moves: Iterator[BareMove], first: int, last: int
) -> Measures:
    extents = [frontier.extent() for _move in islice(moves, last - first + 1)]
    return Measures(frontier.counters.nodes, list(zip(*extents, strict=True)))


class FrontierTable(Transcript[TreeSnapshot[Any]]):
    """What students write: each board that is taken, and the frontier after it."""

    title = N_("Frontier table")

    def __init__(self, observed_walk: Callable[[Observer], TreeWalk[Any]], base: int) -> None:
        self._observed_walk = observed_walk
        self._base = base
        # A waiting board is made anew for each line, so it is remembered by its parent.
        self._name_of_child = lru_cache(256)(self._write_child)

    def opening(self) -> str:
        return "taken,frontier\n"

    def steps(self) -> Iterator[str]:
        lines: list[str] = []

        def observe(event: int, board: Board, frontier: BoardFrontier[Any]) -> None:
            waiting = frontier.waiting_after(event)
            if waiting is not None:
                names = [self._name(each) for each in islice(waiting, MOST_LISTED + 1)]
                if len(names) > MOST_LISTED:
                    names[-1] = "…"
                lines.append(f'"{self._name(board)}","{" ".join(names)}"\n')

        for _move in chain(self._observed_walk(observe).later_moves(), [None]):
            yield "".join(lines)
            lines.clear()

    def _name(self, board: Board) -> str:
        if board.parent is None:
            return short_vector((), self._base)
        return self._name_of_child(board.parent, board.row, board.column)

    def _write_child(self, parent: Board, row: int, column: int) -> str:
        last_row = max(row, *(each.row for each in parent.lineage()))
        queens = parent.queens() if column == EMPTY else (*parent.queens(), (row, column))
        return short_vector(queens, self._base, last_row + 1)
