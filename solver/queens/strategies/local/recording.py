"""The tape of a local search."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Any, Final

from solver.queens.strategies.local.board import Chessboard
from solver.queens.strategy import REMOVE, Move, Position, QueensStrategy
from solver.text.cells import Cell
from solver.timeline.ending import SOLVED, Ending
from solver.timeline.tape import Tape

CHANGES_PER_KEY_FRAME: Final = 256  # and four more for each row, so that key frames stay small
ATTACKS: Final = 3  # its place in a row


class Recording(Tape[Position]):
    """A row is: the event, the moves and the nodes so far, the attacks, and the step's figures."""

    def __init__(
        self,
        strategy: QueensStrategy,
        board: Chessboard,
        steps: Iterator[Any],
        otherwise: Ending,
        figures: int,
        nodes_a_step: int,
        held: int,
    ) -> None:
        super().__init__(self._rows(steps, figures), 4 + figures, "d" if figures else "i")
        self._strategy, self._board, self._otherwise = strategy, board, otherwise
        self._nodes_a_step, self._held = nodes_a_step, held
        self._first = None, len(board.moves) // 3, 0, board.attacks
        self._frames = [(0, tuple(board.queens.values()), tuple(board.nodes_by_row))]

    def row(self, step: int) -> Sequence[Any]:
        return super().row(step) if step > 0 else self._first

    def nodes_at(self, step: int) -> int:
        return int(self.row(step)[2])

    def other_bytes(self) -> int:
        rows = len(self._board.rows)
        boards = len(self) * (self._held - 1) * (100 + 8 * rows)
        return 2 * len(self._board.moves) + len(self._frames) * (200 + 80 * rows) + boards

    def own_ending(self) -> Ending:
        return SOLVED if self._board.is_solved else self._otherwise

    def moves_between(self, first: int, last: int) -> list[Move]:
        numbers = iter(self._board.moves[3 * int(self.row(first)[1]) : 3 * int(self.row(last)[1])])
        return list(zip(numbers, numbers, numbers, strict=True))

    def snapshot_at(self, step: int, ending: Ending | None) -> Position:
        event, _moves, nodes, *figures = self.row(step)
        moves = self.moves_between(step - 1, step) if step else []
        counters = step, int(nodes), int(ending is SOLVED), self._held, event and int(event)
        board = *self._board_at(step), moves[-1] if moves else None
        return Position(self._strategy, *counters, ending, not ending, *board, own=figures)

    def _board_at(self, step: int) -> tuple[tuple[Cell, ...], tuple[int, ...]]:
        first, path, counts = self._frames[bisect_right(self._frames, step, key=lambda f: f[0]) - 1]
        if first == step:
            return path, counts
        queens, nodes_by_row = dict.fromkeys(path), list(counts)
        for kind, row, column in self.moves_between(first, step):
            if kind == REMOVE:
                del queens[row, column]
            else:
                queens[row, column] = None
                nodes_by_row[row] += 1
        return tuple(queens), tuple(nodes_by_row)

    def _rows(self, steps: Iterator[Any], figures: int) -> Iterator[Sequence[float]]:
        board, first = self._board, self._first[1]
        spacing, due = CHANGES_PER_KEY_FRAME + 4 * len(board.rows), 0
        for step, said in enumerate(() if board.is_solved else steps, 1):
            moves, is_solved = len(board.moves) // 3, board.is_solved
            if moves >= due + spacing or is_solved:
                due = moves
                self._frames.append((step, tuple(board.queens.values()), tuple(board.nodes_by_row)))
            nodes = step * self._nodes_a_step or (moves + len(board.queens)) // 2 - first
            if figures:
                yield said[0], moves, nodes, board.attacks, *said[1:]
            else:
                yield said, moves, nodes, board.attacks
            if is_solved:
                return
