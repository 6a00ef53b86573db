"""Every step of a local search, from which the board of any step can be made again."""

from __future__ import annotations

from array import array
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Final, NamedTuple

from solver.queens.snapshot import REMOVE, BareMove, Move
from solver.queens.strategies.local.board import NUMBERS_PER_MOVE, Chessboard
from solver.queens.strategies.local.snapshot import LocalSnapshot
from solver.text.cells import Cell
from solver.timeline.ending import SOLVED, Ending
from solver.timeline.tape import Tape

if TYPE_CHECKING:
    from solver.queens.strategies.local.strategy import LocalStrategy

# A key frame is due after this many moves, and some more for each row, since it grows with them.
MOVES_PER_KEY_FRAME: Final = 256
MOVES_PER_ROW: Final = 4


class KeyFrame(NamedTuple):
    """A whole board. The boards of later steps are made by replaying moves on it."""

    step: int
    path: tuple[Cell, ...]
    placements_by_row: tuple[int, ...]


class LocalTape(Tape[LocalSnapshot]):
    """It runs a search's generator, and notes how the board stands after each `yield`."""

    def __init__(
        self, strategy: LocalStrategy, board: Chessboard, search: Iterator[int], failure: Ending
    ) -> None:
        super().__init__()
        self._strategy = strategy
        self._board = board
        self._search = search
        self._failure = failure  # The run ends so if the generator returns without a solution.

        # Each of these has a number for every step, from step 0.
        self._events = array("i", [0])
        self._log_lengths = array("i", [len(board.log)])
        self._placements = array("i", [board.placements])
        self.attacks = array("i", [board.attacks])

        self._key_frames: list[KeyFrame] = []
        self._next_key_frame = 0  # It is due when the board's log is this long.
        self._add_key_frame()

    def __len__(self) -> int:
        return len(self.attacks) - 1

    def record_steps(self, count: int) -> Ending | None:
        board = self._board
        wanted = len(self) + count
        for event in islice(self._search, count):
            log_length = len(board.log)
            self._events.append(event)
            self._log_lengths.append(log_length)
            self._placements.append(board.placements)
            self.attacks.append(board.attacks)  # This is last: other threads now see the step.
            if log_length >= self._next_key_frame:
                self._add_key_frame()
        if len(self) == wanted:
            return None
        self._add_key_frame()  # The last board is the one most often asked for.
        return SOLVED if board.is_solved else self._failure

    def bytes_used(self) -> int:
        steps = len(self) * (16 + self._strategy.bytes_per_step)
        key_frames = len(self._key_frames) * (200 + 80 * len(self._board.rows))
        return steps + key_frames + 2 * len(self._board.log)

    def nodes_at(self, step: int) -> int:
        if self._strategy.nodes_per_step is None:
            return self._placements[step] - self._placements[0]
        return step * self._strategy.nodes_per_step

    def moves_between(self, first: int, last: int) -> list[BareMove]:
        """Return the moves that lead from the board of one step to that of a later one."""
        log = self._board.log[self._log_lengths[first] : self._log_lengths[last]]
        kinds, rows, columns = log[0::3], log[1::3], log[2::3]
        return list(zip(kinds, rows, columns, strict=True))

    def snapshot_at(self, step: int, ending: Ending | None) -> LocalSnapshot:
        strategy = self._strategy
        board = self._board_at(step)
        moves = self.moves_between(step - 1, step) if step else []
        snapshot = LocalSnapshot(
            strategy=strategy,
            step=step,
            nodes=self.nodes_at(step),
            solutions=1 if ending is SOLVED else 0,
            most_held=strategy.boards_held,
            event=self._events[step] if step else None,
            ending=ending,
            goes_on=ending is None,
            levels=strategy.levels,
            path=board.path,
            last=Move(*moves[-1]) if moves else None,
            nodes_by_row=board.placements_by_row,
            attacks=self.attacks[step],
            moved=_queen_moved(moves),
            next_event=self._events[step + 1] if step < len(self) else None,
        )
        return strategy.with_details(snapshot)

    def _add_key_frame(self) -> None:
        board = self._board
        path = tuple(board.queens.values())
        self._key_frames.append(KeyFrame(len(self), path, tuple(board.placements_by_row)))
        moves = MOVES_PER_KEY_FRAME + MOVES_PER_ROW * len(board.rows)
        self._next_key_frame = len(board.log) + NUMBERS_PER_MOVE * moves

    def _board_at(self, step: int) -> KeyFrame:
        """Return a step's board, by replaying the moves since the key frame before it."""
        index = bisect_right(self._key_frames, step, key=lambda frame: frame.step) - 1
        frame = self._key_frames[index]
        if frame.step == step:
            return frame
        columns = dict(frame.path)  # A dictionary keeps the order in which the queens were placed.
        placements = list(frame.placements_by_row)
        for kind, row, column in self.moves_between(frame.step, step):
            if kind == REMOVE:
                del columns[row]
            else:
                columns[row] = column
                placements[row] += 1
        return KeyFrame(step, tuple(columns.items()), tuple(placements))


def _queen_moved(moves: list[BareMove]) -> tuple[Cell, Cell] | None:
    """Return where a queen was and where she is, if the moves lift one and place her again."""
    if len(moves) != 2:
        return None
    (first_kind, row, column), (second_kind, new_row, new_column) = moves
    if first_kind != REMOVE or second_kind == REMOVE:
        return None
    return (row, column), (new_row, new_column)
