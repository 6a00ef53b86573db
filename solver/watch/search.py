"""One reading of one variable, on one size of board, as a search: its boards, and its nodes."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise
from typing import Final, NamedTuple

from solver.queens.puzzle import Puzzle, is_at_peace, make_puzzle
from solver.text.cells import Cell
from solver.watch.measuring import Clues, Queens, measure
from solver.watch.readings import Form, Glimpse, Reading, Shape
from solver.watch.record import Event, Record
from solver.watch.recorder.terms import LONGEST

TREE_SHARE: Final = 0.95  # of its boards, that must grow from earlier ones


class State(NamedTuple):
    """A state is the board at one event. Each cell is a level, and a place along that level."""

    path: Queens  # in the order placed
    event: Event
    left_behind: Queens  # queens that the search has backed up past, but that are still there


@dataclass(eq=False)
class Search:
    """A search is the series of states that one variable went through, on one size of board."""

    reading: Reading
    shape: Shape  # the number of levels, and of cells in each
    by_column: bool  # so that a level is a column, and not a row
    states: list[State]
    is_last: bool = True  # of the sizes that the program went through

    @property
    def queens(self) -> int:
        """Return how many queens a solution has."""
        return min(self.shape)

    @property
    def width(self) -> int:
        """Return how many cells a level has."""
        _levels, width = self.shape
        return width

    @property
    def is_square(self) -> bool:
        return self.shape == (self.queens, self.queens)

    @cached_property
    def puzzle(self) -> Puzzle:
        levels, width = self.shape
        return make_puzzle(width, levels) if self.by_column else make_puzzle(levels, width)

    def shown(self, cells: Iterable[Cell]) -> Queens:
        """Return some cells as rows and columns."""
        return transposed(cells) if self.by_column else tuple(cells)

    @cached_property
    def boards(self) -> dict[Queens, int]:
        """Map each different board, in order, to the index of the state where it first appears."""
        boards: dict[Queens, int] = {}
        for index, state in enumerate(self.states):
            boards.setdefault(state.path, index)
        boards.pop((), None)
        return boards

    def children(self, node: Queens) -> list[Queens]:
        """Return the nodes that `dfs` makes from this one, whether or not the search made them."""
        return [(*node, cell) for cell in safe_cells(node, len(node), self.width)]

    def first_event(self, board: Queens) -> Event:
        """Return the event at which a board first appears."""
        return self.states[self.boards[board]].event

    @cached_property
    def built_on(self) -> list[Queens]:
        """Return the boards to which it went on to add a queen."""
        parents = dict.fromkeys(board[:-1] for board in self.boards)
        return [board for board in parents if board in self.boards]

    @cached_property
    def nodes(self) -> list[Queens]:
        """Return the boards on which no two queens attack each other."""
        return [board for board in self.boards if is_at_peace(board)]

    @cached_property
    def solutions(self) -> list[Queens]:
        return [node for node in self.nodes if len(node) == self.queens]

    @cached_property
    def most_placed(self) -> int:
        """Return the most queens that it has had at once with no attack."""
        return max(map(len, self.nodes), default=0)

    @property
    def ends_on_a_solution(self) -> bool:
        last = self.states[-1]
        return len(last.path) == self.queens and is_at_peace(last.path) and not last.left_behind

    @cached_property
    def shared_with_dfs(self) -> int:
        """Return how many of its first nodes are those of `dfs`."""
        return common_start(self.nodes, depth_first(self.shape))

    @cached_property
    def next_of_dfs(self) -> Queens | None:
        """Return the node that `dfs` has where this search first differs from it."""
        if self.agrees_with_dfs:
            return None
        return next(islice(depth_first(self.shape), self.shared_with_dfs, None), None)

    @property
    def agrees_with_dfs(self) -> bool:
        """Say whether its nodes are the first nodes of `dfs`, in the same order."""
        return bool(self.nodes) and self.shared_with_dfs == len(self.nodes)

    @cached_property
    def omits_the_last_queen(self) -> bool:
        """Say whether it has room for a last queen, whom it may count or print without storing."""
        has_backtracked = len(self.nodes) > self.most_placed
        if self.most_placed != self.queens - 1 or not has_backtracked:
            return False
        return any(self.children(node) for node in self.nodes if len(node) == self.most_placed)

    @cached_property
    def tree_share(self) -> float:
        """Return the share of its boards that are an earlier one with one more queen."""
        grown = sum(
            len(board) == 1 or self.boards.get(board[:-1], index) < index
            for board, index in self.boards.items()
        )
        return grown / max(len(self.boards), 1)

    @property
    def is_tree(self) -> bool:
        """Say whether nearly every board grows from an earlier one."""
        return self.tree_share >= TREE_SHARE

    @cached_property
    def enumerates(self) -> bool:
        """Say whether it goes through whole boards in dictionary order, as `permutations` does."""
        whole = [board for board in self.boards if len(board) == self.queens]
        return len(whole) > 2 * self.queens and all(one < other for one, other in pairwise(whole))


def transposed(cells: Iterable[Cell]) -> Queens:
    """Return the cells with their rows and columns swapped."""
    return tuple((column, row) for row, column in cells)


def common_start(ones: Iterable[object], others: Iterable[object]) -> int:
    """Return for how many items two series are the same."""
    count = 0
    for one, other in zip(ones, others, strict=False):
        if one != other:
            break
        count += 1
    return count


def safe_cells(board: Queens, level: int, width: int) -> list[Cell]:
    """Return the cells of an empty level that no queen attacks."""
    attacked: set[int] = set()
    for queen_level, place in board:
        distance = level - queen_level
        attacked.update((place - distance, place, place + distance))
    return [(level, place) for place in range(width) if place not in attacked]


def depth_first(
    shape: Shape, also_attacks: Callable[[Cell, Cell], bool] | None = None, path: Queens = ()
) -> Iterator[Queens]:
    """Yield the nodes of `dfs` below a path, through every solution.

    `also_attacks` adds to the queens' rule, for a variant of the puzzle.
    """
    levels, width = shape
    missing = min(shape) - len(path)
    if not missing:
        return
    next_level = max((level + 1 for level, _place in path), default=0)
    for level in range(next_level, levels - missing + 1):  # a tall board has levels to spare
        for cell in safe_cells(path, level, width):
            if not (also_attacks and any(also_attacks(queen, cell) for queen in path)):
                node = (*path, cell)
                yield node
                yield from depth_first(shape, also_attacks, node)


def searches_in(
    record: Record, reading: Reading, events: Sequence[Event], most_starts: int | None = None
) -> list[Search]:
    """Return a search for each size. A size that comes twice in a row is one search."""
    searches: list[Search] = []
    for stretch in islice(_stretches(reading.read(events)), most_starts):
        search = _search_of(record, reading, stretch)
        if not search:
            continue
        before = searches[-1] if searches else None
        if before and before.shape == search.shape and before.by_column == search.by_column:
            before.states += search.states
        else:
            searches.append(search)
    for search in searches[:-1]:
        search.is_last = False
    return searches


def _stretches(glimpses: Iterable[Glimpse]) -> Iterator[list[Glimpse]]:
    """Cut a series where its shape changes, or its first queen is back on an empty board."""
    stretch: list[Glimpse] = []
    first: Sequence[Cell] = ()
    has_moved = False
    for glimpse in glimpses:
        is_resized = bool(stretch) and glimpse.shape != stretch[-1].shape
        starts_again = has_moved and glimpse.cells == first and not stretch[-1].cells
        if is_resized or starts_again:
            empty_board = [] if is_resized else [stretch.pop()]
            yield stretch
            stretch = empty_board
            first = ()
            has_moved = False
        stretch.append(glimpse)
        if not first:
            first = glimpse.cells
        elif glimpse.cells != first:
            has_moved = True
    yield stretch


def _search_of(record: Record, reading: Reading, stretch: list[Glimpse]) -> Search | None:
    boards = [tuple(glimpse.cells) for glimpse in stretch]
    if not any(boards):
        return None
    container = stretch[0].shape
    by_column = reading.form.has_free_cells and _goes_by_column(boards)
    if by_column:
        boards = list(map(transposed, boards))
        container = container and container[::-1]
    first, last = stretch[0].event, stretch[-1].event
    placing = next(glimpse.event for glimpse in stretch if glimpse.cells)
    clues = Clues(
        container=container,
        at_hand=record.numbers_near(first.time, last.time),
        in_source=record.source.numbers,
        loop_length=record.source.loop_length(record.sites[placing.site].file, placing.line),
    )
    top, left, shape = measure(reading, boards, clues)
    levels, width = shape
    if not (1 <= levels <= LONGEST and 1 <= width <= LONGEST):
        return None

    def framed(cells: Iterable[Cell]) -> Queens:
        moved = [(level - top, place - left) for level, place in cells]
        return tuple((level, at) for level, at in moved if 0 <= level < levels and 0 <= at < width)

    states = []
    order = _PlacingOrder()
    in_frame = {board: framed(board) for board in set(boards)}
    needs_order = reading.form.has_free_cells or _picks_its_rows(reading, in_frame.values(), width)
    for glimpse, board in zip(stretch, boards, strict=True):
        if needs_order:
            states.append(order.follow(in_frame[board], glimpse.event))
        else:
            stale = framed(glimpse.stale) if glimpse.stale else ()
            states.append(State(in_frame[board], glimpse.event, stale))
    return Search(reading, shape, by_column, states)


class _PlacingOrder:
    """It works out the order in which the queens came, and which the search has given up."""

    def __init__(self) -> None:
        self._path: Queens = ()
        self._before: set[Cell] = set()

    def follow(self, cells: Queens, event: Event) -> State:
        """Return the state at the next event, at which these queens are on the board."""
        now = set(cells)
        new = sorted(now - self._before)
        kept = self._path
        if len(new) == 1:  # she takes the place of any queen on her level, and of all after that
            new_level, _place = new[0]
            levels = [level for level, _place in kept]
            above = kept[: levels.index(new_level)] if new_level in levels else kept
            has_one_on_each_level = len(dict(cells)) == len(cells)
            if now.issuperset(above) or not has_one_on_each_level:
                kept = above
        self._path = (*(queen for queen in kept if queen in now), *new)
        self._before = now
        return State(self._path, event, tuple(sorted(now.difference(self._path), reverse=True)))


def _picks_its_rows(reading: Reading, boards: Collection[Queens], width: int) -> bool:
    """Say whether it is a vector that leaves rows empty for a while, as MRV does."""
    if reading.form is not Form.VECTOR:
        return False
    # Where 0 is really a column, taking it for an empty row leaves the last column unused.
    uses_the_last_column = any(place == width - 1 for board in boards for _level, place in board)
    has_gaps = not all(_fills_rows_in_order(board) for board in boards if board)
    return has_gaps and (reading.empty is None or uses_the_last_column)


def _goes_by_column(boards: list[Queens]) -> bool:
    sample = [board for board in boards[:600] if board][:300]
    by_row = sum(map(_fills_rows_in_order, sample))
    by_column = sum(map(_fills_rows_in_order, map(transposed, sample)))
    return by_column > by_row


def _fills_rows_in_order(board: Queens) -> bool:
    rows = {row for row, _column in board}
    return min(rows) < 2 and max(rows) - min(rows) + 1 == len(rows)
