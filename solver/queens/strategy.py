"""What every strategy for queens has in common."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Final, NamedTuple

from solver.queens.levels import EMPTY, Levels
from solver.queens.puzzle import Puzzle
from solver.queens.words.remarks import lack_of_room, notes, tried_cell
from solver.queens.words.writers import (
    WRITERS,
    Report,
    require_letters,
    short_vector,
    vector_of,
    vector_text,
)
from solver.text.cells import Cell, cell_name
from solver.text.translation import N_, _, ngettext, number
from solver.timeline.ending import SOLVED, Ending, Status
from solver.timeline.parameter import SEED, Values
from solver.timeline.quiz import Reply, wrong
from solver.timeline.strategy import Explanation, Snapshot, Strategy
from solver.timeline.transcript import Transcript
from solver.timeline.tree import TreeNode

# Plain tuples, because a named one costs more than the step itself.
Move = tuple[int, int, int]  # kind, row, column

PLACE: Final = 0  # a queen that makes a new board
COMPLETE: Final = 1  # the same, and that board is a solution
REMOVE: Final = 2
PUT_BACK: Final = 3  # a queen that only shows a board made earlier

NO_ROOM: Final = Ending(Status.NO_SOLUTION, N_("No solution is possible."))


@dataclass(frozen=True)
class Position(Snapshot):
    strategy: QueensStrategy
    path: tuple[Cell, ...]  # the queens in the order placed, without the pins
    nodes_by_row: tuple[int, ...]
    last: Move | None
    upcoming: Move | None = None
    tried: int | None = None  # cells, for strategies that examine them one by one
    ahead: range = range(0)  # to be tried before the next step, as `Levels.scanned_cell` counts
    own: object = None  # the strategy's: its frontier, or its figures

    @property
    def levels(self) -> Levels:
        return self.strategy.levels

    @property
    def puzzle(self) -> Puzzle:
        return self.strategy.puzzle

    @property
    def queens(self) -> tuple[Cell, ...]:
        return (*sorted(self.puzzle.pins), *self.path)

    @property
    def is_dead_end(self) -> bool:
        """A queen has just come down, and is the next to be lifted."""
        last, upcoming = self.last, self.upcoming
        return bool(last and upcoming and last[0] in (PLACE, PUT_BACK) and upcoming[0] == REMOVE)


class Numbers(NamedTuple):
    """The attacks that a move to each of some cells would leave."""

    in_cells: dict[Cell, int]
    best: int  # on the whole board


@dataclass(frozen=True)
class Reasons(Explanation):
    """With what the board should mark."""

    row: int | None = None  # being worked on
    rejected: tuple[Cell, ...] = ()
    dead_row: int | None = None  # it has just turned out to have no cell left
    conflicts: tuple[tuple[Cell, Cell], ...] = ()
    examined: Cell | None = None  # a line goes from it to each queen that attacks it
    cause: Cell | None = None  # a queen just lifted, whose attacks still explain why
    spent: tuple[Cell, ...] = ()  # safe, but tried already
    counts_free: bool = False  # each open row's number of free cells matters
    put_back: bool = False  # every queen but the newest only shows a board made earlier
    numbers: Callable[[range, range], Numbers] | None = None  # for the rows and columns in view
    arrow: tuple[Cell, Cell] | None = None  # a move, made or proposed
    arrow_label: str = ""
    blamed: tuple[Cell, ...] = ()  # for a mistake
    ghosts: tuple[Cell, ...] = ()  # queens that should be gone
    is_all_new: bool = False  # so no queen is the newest


def plain_sentence(move: Move, base: int) -> str:
    cell = cell_name(move[1:], base)
    if move[0] == REMOVE:
        return _("The queen on {cell} is lifted.").format(cell=cell)
    sentence = _("Queen on {cell}.").format(cell=cell)
    return sentence + " " + _("That completes a solution.") if move[0] == COMPLETE else sentence


class QueensStrategy(Strategy[Position]):
    rows_vary: ClassVar[bool] = False  # within one level of its tree
    takes_initial: ClassVar[bool] = False  # a first board
    formats = tuple(WRITERS)

    def __init__(self, puzzle: Puzzle, values: Values = ()) -> None:
        super().__init__(puzzle, values)
        self.puzzle, self.levels = puzzle, Levels(puzzle)
        self.seed = SEED.value(puzzle, values)

    @abstractmethod
    def moves(self) -> Iterator[Sequence[Move]]:
        """Those of each step in turn, far sooner than a run gives them."""

    @abstractmethod
    def narrate(self, at: Position, last: Move, base: int) -> Reasons:
        """Explain any step but step 0."""

    def explain(self, snapshot: Position, base: int, tries: int = 0) -> Reasons:
        if tries:
            cells = tuple(map(self.levels.scanned_cell, snapshot.ahead[:tries]))
            sentence = tried_cell(self.puzzle, snapshot.queens, cells[-1], base)
            return Reasons(sentence, 1, cells[-1][0], cells, examined=cells[-1])
        if snapshot.last:
            return self.narrate(snapshot, snapshot.last, base)
        return Reasons(self.before_the_first_step(snapshot).sentence)

    def vector(self, snapshot: Position, base: int) -> str:
        return vector_text(vector_of(snapshot.queens, self.puzzle.rows, base), base)

    def write(self, snapshot: Position, format_name: str, base: int) -> str:
        return WRITERS[format_name](self.report(snapshot, base), base)

    def require_format(self, format_name: str) -> None:
        if format_name == "chess":
            require_letters(self.puzzle)

    def report(self, at: Position, base: int) -> Report:
        run = {"strategy": self.name, "nodes": at.nodes, "tried": at.tried, "steps": at.step}
        run |= {"seed": self.seed, "most_held": at.most_held, "attacks": self.attacks(at)}
        counters = [_("nodes {nodes}").format(nodes=number(at.nodes))]
        counters += [] if at.tried is None else [_("tried {tried}").format(tried=number(at.tried))]
        counters.append(_("steps {steps}").format(steps=number(at.step)))
        remarks = (*self.notes(base, shortage=False), " · ".join(counters))
        return Report(
            self.puzzle, at.queens, at.status, self.headline(at), self.reason(at), run, remarks
        )

    def told(self, snapshot: Position, base: int) -> str:
        return plain_sentence(snapshot.last, base) if snapshot.last else ""

    def judge_safe(self, at: Position, cell: Cell, right: Cell, base: int) -> Reply:
        """A safe cell that is not the search's own choice."""
        level, tried_up_to = self.levels.level_of[right[0]], self.levels.tried_up_to
        text = _("Safe, but {strategy} tries column {column} first.")
        if cell[0] != right[0]:
            text = _("Safe, but {strategy} is at row {row}.")
        elif not self.rows_vary and tried_up_to(level, cell[1]) < tried_up_to(level, right[1]):
            text = _("Safe, but it has been tried already.")
        return wrong(text.format(strategy=self.name, row=right[0] + base, column=right[1] + base))

    def first_queens(self) -> Sequence[Cell]:
        return sorted(self.puzzle.pins)

    def attacks(self, at: Position) -> int:
        return 0

    def notes(self, base: int, shortage: bool = True) -> list[str]:
        return notes(self.levels, base, shortage) if self.uses_start else []

    def transcripts(self, base: int) -> dict[str, Transcript]:
        return {"csv": _AnswerKey(self, base)}

    def conditions(self, base: int) -> str:
        order = _("Other rows also go from left to right.")
        if self.rows_vary:
            order = _("Ties go to the row or column nearest the middle, then to the lower one.")
        return f"{super().conditions(base)} {order}"

    def written(self, node: TreeNode, base: int) -> str:
        return short_vector(node.cells(), base)

    def describe(self, node: TreeNode, base: int) -> str:
        if node.parent is None:
            return _("The starting board.")
        if node.column == EMPTY:
            return _("Row {row} is left empty.").format(row=node.row + base)
        return _("Queen on {cell}.").format(cell=cell_name((node.row, node.column), base))

    def tries_ahead(self, snapshot: Position) -> int:
        return len(snapshot.ahead)

    def figures(self, snapshot: Position, tries: int = 0) -> list[str]:
        removed = _("removed {removed}").format(
            removed=number((snapshot.step - len(snapshot.path)) // 2)
        )
        tried = [] if snapshot.tried is None else [number(snapshot.tried + tries)]
        return [
            *super().figures(snapshot),
            removed,
            *(_("tried {tried}").format(tried=n) for n in tried),
        ]

    def reason(self, snapshot: Position) -> str:
        if snapshot.ending is SOLVED and not self.levels.missing:
            return _("The pinned queens are already a solution.")
        if snapshot.ending is SOLVED:
            queens = self.puzzle.queens
            return ngettext(
                "One queen, and nobody to attack.", "{n} queens, and no two attack.", queens
            )
        shortage = lack_of_room(self.puzzle) if snapshot.status is Status.NO_SOLUTION else None
        return shortage or super().reason(snapshot)

    def against(self, own: Position, rival: Position) -> str:
        """How two solutions differ."""
        same = set(own.queens) == set(rival.queens)
        return _("Both find the same solution.") if same else _("They find different solutions.")

    def ending_at_once(self) -> Ending | None:
        if self.levels.missing == 0:
            return SOLVED
        return NO_ROOM if lack_of_room(self.puzzle) else None


class _AnswerKey(Transcript):
    title = N_("Answer key")

    def __init__(self, strategy: QueensStrategy, base: int) -> None:
        self._strategy, self._base = strategy, base

    def opening(self) -> str:
        return "step,action,row,column,vector\n"

    def steps(self) -> Iterator[str]:
        puzzle, base = self._strategy.puzzle, self._base
        vector = vector_of(self._strategy.first_queens(), puzzle.rows, base)
        actions = {PLACE: "place", COMPLETE: "place", REMOVE: "remove", PUT_BACK: "put-back"}
        for step, moves in enumerate(self._strategy.moves(), 1):
            for kind, row, column in moves:
                vector[row] = base - 1 if kind == REMOVE else column + base
            if len(moves) == 1 or (len(moves) == 2 and moves[0][0] == REMOVE):
                action = (
                    f"{actions[kind] if len(moves) == 1 else 'move'},{row + base},{column + base}"
                )
            else:
                action = "new-board,," if moves else "stay,,"
            yield f'{step},{action},"{vector_text(vector, base)}"\n'

    def bytes_a_step(self, at: Position) -> float:
        return len(f"{at.step},remove,{at.puzzle.size},{self._strategy.vector(at, self._base)}") + 3
