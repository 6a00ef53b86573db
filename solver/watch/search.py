"""One reading of one variable, on one size of board, as a search: its boards, and its nodes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from solver.queens.puzzle import Puzzle, is_at_peace, make_puzzle
from solver.text.cells import Cell
from solver.watch.measuring import measure
from solver.watch.readings import Reading, Seen
from solver.watch.record import Event, Record

Queens = tuple[Cell, ...]  # by level: each cell is a row and a column, or the reverse


class State(NamedTuple):
    path: Queens
    event: Event
    left: Queens  # queens that the search has backed up past, but that are still there


@dataclass
class Search:
    reading: Reading
    shape: tuple[int, int]  # levels, and cells in each
    by_column: bool
    states: list[State] = field(default_factory=list)
    is_last: bool = True  # of the sizes that the program went through

    @property
    def queens(self) -> int:
        return min(self.shape)

    @cached_property
    def puzzle(self) -> Puzzle:
        """As the program has it."""
        return make_puzzle(*self.shown([self.shape])[0])

    def shown(self, cells: Iterable[Cell]) -> Queens:
        return tuple((b, a) for a, b in cells) if self.by_column else tuple(cells)

    @cached_property
    def firsts(self) -> dict[Queens, int]:
        """Each different board, in order, with the state where it first appears."""
        firsts: dict[Queens, int] = {}
        for index, state in enumerate(self.states):
            firsts.setdefault(state.path, index)
        firsts.pop((), None)
        return firsts

    @cached_property
    def nodes(self) -> list[Queens]:
        return [path for path in self.firsts if is_at_peace(path)]

    @cached_property
    def solutions(self) -> int:
        return sum(len(node) == self.queens for node in self.nodes)

    @cached_property
    def in_common(self) -> int:
        """How many of its first nodes are those of `dfs`."""
        return common_start(self.nodes, depth_first(self.shape))

    @property
    def agrees(self) -> bool:
        return self.in_common == len(self.nodes) > 0

    @cached_property
    def tree_share(self) -> float:
        """Of its boards, those that are an earlier one with one more queen."""
        firsts = self.firsts
        grown = sum(
            firsts.get(path[:-1], at if path[1:] else -1) < at for path, at in firsts.items()
        )
        return grown / max(len(firsts), 1)


def common_start(nodes: Iterable[Queens], others: Iterable[Queens]) -> int:
    return sum(1 for _pair in takewhile(lambda p: p[0] == p[1], zip(nodes, others, strict=False)))


def depth_first(shape: tuple[int, int]) -> Iterator[Queens]:
    """The nodes of `dfs`, through every solution."""
    from solver.queens.strategies.dfs import DepthFirst
    from solver.queens.strategy import REMOVE

    path: Queens = ()
    for ((kind, row, column),) in DepthFirst(make_puzzle(*shape)).moves():
        path = path[:-1] if kind == REMOVE else (*path, (row, column))
        if kind != REMOVE:
            yield path


def searches_in(record: Record, reading: Reading, events: Sequence[Event]) -> list[Search]:
    """One for each size. A size that comes twice in a row is one search."""
    searches: list[Search] = []
    stretches = list(_stretches(reading.read(events)))
    for seen in stretches:
        search = _search_of(record, reading, seen)
        if (
            search
            and searches
            and (searches[-1].shape, searches[-1].by_column) == (search.shape, search.by_column)
        ):
            searches[-1].states += search.states
        elif search:
            searches.append(search)
    for search in searches[:-1]:
        search.is_last = False
    return searches


def _stretches(series: Iterable[Seen]) -> Iterator[list[Seen]]:
    """A new one begins with another shape, or with the first queen on an empty board again."""
    stretch: list[Seen] = []
    first: Sequence[Cell] = ()
    has_moved = False
    for seen in series:
        is_again = has_moved and seen.cells == first and not stretch[-1].cells
        if stretch and (is_again or seen.shape != stretch[-1].shape):
            cut = len(stretch) - (is_again and seen.shape == stretch[-1].shape)
            yield stretch[:cut]
            stretch, first, has_moved = stretch[cut:], (), False
        stretch.append(seen)
        has_moved = has_moved or (bool(first) and seen.cells != first)
        first = first or seen.cells
    yield stretch


def _search_of(record: Record, reading: Reading, series: list[Seen]) -> Search | None:
    boards = [tuple(seen.cells) for seen in series]
    if not any(boards):
        return None
    by_column = reading.form in ("grid", "pairs") and _goes_by_column([*filter(None, boards)])
    if by_column:
        boards = [tuple((b, a) for a, b in board) for board in boards]
    fixed = series[0].shape and (series[0].shape[::-1] if by_column else series[0].shape)
    hints = record.numbers_near(series[0].event.time, series[-1].event.time)
    (top, left), shape = measure(reading, boards, fixed, hints, record.written)
    if not 1 <= min(shape) <= max(shape) <= 130:
        return None

    def placed(cells: Sequence[Cell]) -> list[Cell]:
        moved = [(b - top, a - left) if by_column else (a - top, b - left) for a, b in cells]
        return [cell for cell in moved if 0 <= cell[0] < shape[0] and 0 <= cell[1] < shape[1]]

    search, order = Search(reading, shape, by_column), _Order()
    for seen in series:
        if reading.form in ("grid", "pairs"):
            path, stale = order.follow(placed(seen.cells))
        else:
            path, stale = tuple(placed(seen.cells)), tuple(placed(seen.stale))
        search.states.append(State(path, seen.event, stale))
    return search


class _Order:
    """A grid does not say in which order its queens came, nor which the search has given up."""

    def __init__(self) -> None:
        self._path: Queens = ()
        self._before: set[Cell] = set()

    def follow(self, cells: list[Cell]) -> tuple[Queens, Queens]:
        now, path = set(cells), self._path
        new = [cell for cell in cells if cell not in self._before]
        if len(new) == 1:  # it takes the place of any queen on its level, and of all after her
            path = tuple(takewhile(lambda queen: queen[0] != new[0][0], path))
        if len(new) != 1 or not now.issuperset(path):
            is_another_board = len(new) != 1 or len(dict(cells)) == len(cells)
            path = tuple(c for c in (self._path if is_another_board else path) if c in now)
        self._path, self._before = (*path, *sorted(new)), now
        return self._path, tuple(sorted(now.difference(self._path), reverse=True))


def _goes_by_column(boards: list[tuple[Cell, ...]]) -> bool:
    def fills_in_order(side: int) -> int:
        lines = ({cell[side] for cell in board} for board in boards[:300])
        return sum(max(each) - min(each) + 1 == len(each) and min(each) < 2 for each in lines)

    return fills_in_order(1) > fills_in_order(0)
