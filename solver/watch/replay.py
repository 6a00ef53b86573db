"""A program's search as a strategy, so that it plays like any other."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice, pairwise
from typing import Final

from solver.queens.strategies.local.strategy import MOST_CONFLICTS
from solver.queens.puzzle import Puzzle, attacking_pairs, is_at_peace
from solver.queens.strategy import (
    COMPLETE,
    PLACE,
    PUT_BACK,
    REMOVE,
    Move,
    Position,
    QueensStrategy,
    Reasons,
    plain_sentence,
)
from solver.text.translation import N_, _, ngettext
from solver.timeline.code import Code
from solver.timeline.ending import SOLVED, Ending, Status
from solver.timeline.history import Columns, History, TapeHistory
from solver.timeline.parameter import Values
from solver.timeline.strategy import Goal, Hurry, Walk
from solver.timeline.tree import MOST_NODES, Shape, Tree, TreeNode, whole_tree
from solver.watch.board import Board, Method
from solver.watch.diagnosis import Diagnosis
from solver.watch.faults import FaultKind
from solver.watch.measuring import Queens
from solver.watch.steps import Step

PROGRAM_ENDED: Final = Ending(Status.STOPPED, N_("The record of the program ends here."))
FAULT_EVENT: Final = -1  # any other step's event is the number of its line


def replay_of(diagnosis: Diagnosis) -> Replay | None:
    """Return the strategy that plays the program's board, or None if it has none."""
    board = diagnosis.board
    if not board:
        return None
    return TreeReplay(diagnosis, board) if board.search.is_tree else Replay(diagnosis, board)


class Replay(QueensStrategy):
    """A replay shows the boards that a program went through, one after another."""

    name = "program"
    title = N_("Your program")
    summary = N_("Your own program, as it ran.")
    group = N_("Yours")
    rules = ()
    curves = (N_("depth"),)
    has_frontier = False

    def __init__(self, diagnosis: Diagnosis, board: Board) -> None:
        super().__init__(board.search.puzzle)
        self.diagnosis = diagnosis
        self.steps = diagnosis.steps
        self._search = board.search
        self._has_nodes = diagnosis.has_figures and board.method is Method.TREE
        sites = diagnosis.record.sites
        files = Counter(sites[state.event.site].file for state in board.search.states[:1000])
        self._file = max(files, key=files.__getitem__)  # the one on show
        self._code = self._listing()

    def __call__(self, puzzle: Puzzle, values: Values = ()) -> Replay:
        """Return itself. A document calls a strategy's class to set it up; this one is ready."""
        return self

    def code(self) -> Code:  # type: ignore[override]  # each replay has code of its own
        return self._code

    def walk(self, hurry: Hurry) -> Walk[Position]:
        return _Walk(self)

    def position(self, index: int) -> Position:
        step = self.steps[index]
        goes_on = index + 1 < len(self.steps)
        ending = None
        if step.is_solution:
            ending = SOLVED
        elif not goes_on:
            ending = PROGRAM_ENDED
        return Position(
            strategy=self,
            step=index,
            nodes=step.nodes,
            solutions=step.solutions,
            most_held=step.most_held,
            event=FAULT_EVENT if self._is_fault(index) else self._line_of(index),
            ending=ending,
            goes_on=goes_on,
            path=step.path,
            nodes_by_row=(),
            last=_move_of(step),
        )

    def nodes_at(self, step: int) -> int:
        return self.steps[step].nodes

    def moves(self) -> Iterator[Sequence[Move]]:
        for before, step in pairwise(self.steps):
            kind = PLACE if step.is_lift else _kind_of(step)
            lifted = [(REMOVE, *cell) for cell in before.path if cell not in step.path]
            placed = [(kind, *cell) for cell in step.path if cell not in before.path]
            yield lifted + placed

    def new_history(self) -> History:
        def depths(first: int, last: int) -> Columns:
            return [[len(step.path) for step in self.steps[first : last + 1]]]

        return TapeHistory(self, depths, 0)

    def figures(self, snapshot: Position, tries: int = 0) -> list[str]:
        return super().figures(snapshot, tries) if self._has_nodes else []

    def narrate(self, at: Position, last: Move, base: int) -> Reasons:
        sentence = plain_sentence(last, base)
        tried = self.steps[at.step].tried
        if tried:
            in_vain = ngettext(
                "It tried {n} cell in vain.", "It tried {n} cells in vain.", len(tried)
            )
            sentence = f"{in_vain} {sentence}"
        if line := self._line_of(at.step):
            sentence = _("Line {line}: {sentence}").format(line=line, sentence=sentence)
        conflicts = tuple(islice(attacking_pairs(at.path), MOST_CONFLICTS))
        return Reasons(sentence, rejected=tried, conflicts=conflicts)

    def explain(self, snapshot: Position, base: int, tries: int = 0) -> Reasons:
        reasons = super().explain(snapshot, base)
        fault = self.diagnosis.fault
        if not fault or not self._is_fault(snapshot.step):
            return reasons
        cells = self._search.shown(fault.cells)
        ghosts = cells if fault.kind is FaultKind.LEFT_BEHIND else ()
        return replace(reasons, blamed=cells, ghosts=ghosts)

    def attacks(self, at: Position) -> int:
        return sum(1 for _pair in attacking_pairs(at.path))

    def _is_fault(self, step: int) -> bool:
        return self.diagnosis.fault is not None and step == self.diagnosis.fault_step

    def _line_of(self, step: int) -> int | None:
        """Return the line that made this step, if it is in the file on show."""
        record, fault = self.diagnosis.record, self.diagnosis.fault
        event = self._search.states[self.steps[step].state].event
        file = record.sites[event.site].file
        line = event.line if step > 0 else None
        if fault and self._is_fault(step):
            line = fault.line
            if fault.kind is FaultKind.CRASH and record.error and record.error.file:
                file = record.error.file
        return line if file == self._file else None

    def _listing(self) -> Code:
        """Return the program's text with its lines numbered, and what to mark at each event."""
        lines = self.diagnosis.record.texts.get(self._file, "").rstrip("\n").split("\n")
        text = "\n".join(f"{number:<4}{line}" for number, line in enumerate(lines, 1))
        marks = {number: range(number - 1, number) for number in range(1, len(lines) + 1)}
        if (fault_line := self._line_of(self.diagnosis.fault_step)) in marks:
            marks[FAULT_EVENT] = marks[fault_line]
        blamed = {}
        test = self.diagnosis.safety_test
        if test and test.file == self._file:
            blamed[FAULT_EVENT] = range(test.first_line - 1, test.last_line)
        return Code(text, marks, is_ours=False, blamed=blamed)


class TreeReplay(Replay):
    """This is the replay of a search that adds one queen at a time, and so has a tree."""

    has_tree = True

    def tree(self, snapshot: Position) -> Tree:
        made = bisect_right(self._births, snapshot.step)
        nodes = list(islice(self._tree_nodes.values(), made))
        current = self._tree_nodes[snapshot.path]
        note = ""
        if len(nodes) > MOST_NODES:
            path = set(current.lineage())
            nodes = [node for node in nodes if node in path or node.parent in path]
            note = N_("The tree is large: this is the current path, with its branches.")
        tree = whole_tree(nodes, current, snapshot.step)
        return replace(tree, rows_vary=self._rows_vary, note=note)

    @cached_property
    def _tree_nodes(self) -> dict[Queens, TreeNode]:
        nodes: dict[Queens, TreeNode] = {(): TreeNode()}
        for index, step in enumerate(self.steps):
            if step.path not in nodes:
                shape = Shape.SOLUTION if step.is_solution else Shape.NODE
                node = nodes[step.path[:-1]].add(*step.path[-1], index, shape)
                node.dropped = index
                node.order = step.nodes if is_at_peace(step.path) else 0
                nodes[step.path] = node
        return nodes

    @cached_property
    def _births(self) -> list[int]:
        return [node.step for node in self._tree_nodes.values()]

    @cached_property
    def _rows_vary(self) -> bool:
        nodes = self._tree_nodes.values()
        return self._search.by_column or any(node.row + 1 != node.depth for node in nodes)


def _kind_of(step: Step) -> int:
    if step.is_lift:
        return REMOVE
    if step.is_solution:
        return COMPLETE
    return PLACE if step.is_new_board else PUT_BACK


def _move_of(step: Step) -> Move | None:
    return (_kind_of(step), *step.cell) if step.cell else None


class _Walk(Walk[Position]):
    """Every step is known already, so this walk jumps straight to its goal."""

    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self.snapshot = replay.position(0)

    def go(self, goal: Goal, deadline: float) -> None:
        steps = self._replay.steps
        enough_nodes = bisect_left(steps, goal.nodes, key=lambda step: step.nodes)
        stops = [goal.step, enough_nodes, len(steps) - 1]
        if goal.halt:
            found = self.snapshot.solutions
            stops.append(bisect_right(steps, found, key=lambda step: step.solutions))
        self.snapshot = self._replay.position(min(stops))

    def resume(self, snapshot: Position) -> None:
        self.snapshot = snapshot
