"""A program's search as a strategy, so that it plays like any other."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice, pairwise
from typing import Final

from solver.queens.puzzle import attacking_pairs, is_at_peace
from solver.queens.snapshot import (
    COMPLETE,
    PLACE,
    PUT_BACK,
    REMOVE,
    BareMove,
    Move,
    QueensSnapshot,
)
from solver.queens.strategies.local.narration import MOST_CONFLICTS
from solver.queens.strategies.strategy import QueensStrategy
from solver.queens.words.narration import Marks, QueensExplanation, QueensNarrator, plain_sentence
from solver.queens.words.tree_labels import BoardLabels
from solver.text.translation import N_, _, ngettext
from solver.timeline.code import Code
from solver.timeline.ending import SOLVED, Ending, Status
from solver.timeline.history import Curves, History, Measures
from solver.timeline.tree import MOST_NODES, Shape, Tree, TreeNode, whole_tree
from solver.timeline.walk import Acceleration, StopAt, Walk
from solver.watch.board import Board, Method
from solver.watch.diagnosis import Diagnosis
from solver.watch.faults import FaultKind
from solver.watch.measuring import Queens
from solver.watch.steps import Step

PROGRAM_ENDED: Final = Ending(Status.STOPPED, N_("The record of the program ends here."))
FAULT_EVENT: Final = -1  # The event of any other step is the number of its line.
FIRST_STATES: Final = 1000  # The file that has made most of these is the one on show.


def replay_of(diagnosis: Diagnosis) -> Replay | None:
    """Return the strategy that plays the program's board, or None if it has none."""
    return Replay(diagnosis, diagnosis.board) if diagnosis.board else None


class Replay(QueensStrategy[QueensSnapshot]):
    """A replay shows the boards that a program went through, one after another."""

    name = "program"
    title = N_("Your program")
    summary = N_("Your own program, as it ran.")
    group = N_("Yours")
    finds_all = True

    def __init__(self, diagnosis: Diagnosis, board: Board) -> None:
        super().__init__(board.search.puzzle)
        self.diagnosis = diagnosis
        self.board = board
        self.steps = diagnosis.steps
        self.narrator = ReplayNarrator(self)
        self.curves = Curves((N_("depth"),), partial(History, (0,), self._measure))
        if board.search.is_tree:
            self.tree = ReplayTree(self.steps, board.search.by_column)
        sites = diagnosis.record.sites
        states = board.search.states[:FIRST_STATES]
        files = Counter(sites[state.event.site].file for state in states)
        self._file_on_show = max(files, key=files.__getitem__)
        self._code = self._listing()

    def code(self) -> Code:
        return self._code

    def walk(self, acceleration: Acceleration) -> Walk[QueensSnapshot]:
        return _ReplayWalk(self)

    def moves(self) -> Iterator[Sequence[BareMove]]:
        for before, step in pairwise(self.steps):
            kind = PLACE if step.is_lift else _kind_of_move(step)
            lifted = [(REMOVE, *cell) for cell in before.path if cell not in step.path]
            placed = [(kind, *cell) for cell in step.path if cell not in before.path]
            yield lifted + placed

    def snapshot_at(self, index: int) -> QueensSnapshot:
        step = self.steps[index]
        goes_on = index + 1 < len(self.steps)
        ending = None
        if step.is_solution:
            ending = SOLVED
        elif not goes_on:
            ending = PROGRAM_ENDED
        return QueensSnapshot(
            strategy=self,
            step=index,
            nodes=step.nodes,
            solutions=step.solutions,
            most_held=step.most_held,
            event=FAULT_EVENT if self._is_fault(index) else self.line_of(index),
            ending=ending,
            goes_on=goes_on,
            levels=self.levels,
            path=step.path,
            last=Move(_kind_of_move(step), *step.cell) if step.cell else None,
            attacks=sum(1 for _pair in attacking_pairs(step.path)),
        )

    def line_of(self, step: int) -> int | None:
        """Return the line that made this step, if it is in the file on show."""
        record, fault = self.diagnosis.record, self.diagnosis.fault
        event = self.board.search.states[self.steps[step].state].event
        file = record.sites[event.site].file
        line = event.line if step > 0 else None
        if fault and self._is_fault(step):
            line = fault.line
            if fault.kind is FaultKind.CRASH and record.error and record.error.file:
                file = record.error.file
        return line if file == self._file_on_show else None

    def _is_fault(self, step: int) -> bool:
        return self.diagnosis.fault is not None and step == self.diagnosis.fault_step

    def _measure(self, first: int, last: int) -> Measures:
        depths = [len(step.path) for step in self.steps[first : last + 1]]
        return Measures(self.steps[last].nodes, [depths])

    def _listing(self) -> Code:
        """Return the program's text with its lines numbered, and what to mark at each event."""
        lines = self.diagnosis.record.texts.get(self._file_on_show, "").rstrip("\n").split("\n")
        text = "\n".join(f"{number:<4}{line}" for number, line in enumerate(lines, 1))
        marks = {number: range(number - 1, number) for number in range(1, len(lines) + 1)}
        if (fault_line := self.line_of(self.diagnosis.fault_step)) in marks:
            marks[FAULT_EVENT] = marks[fault_line]
        blamed = {}
        test = self.diagnosis.safety_test
        if test and test.file == self._file_on_show:
            blamed[FAULT_EVENT] = range(test.first_line - 1, test.last_line)
        return Code(text, marks, is_ours=False, blamed=blamed)


class ReplayNarrator(QueensNarrator[QueensSnapshot]):
    """It names each move with the line that made it, and marks the queens of the mistake."""

    def __init__(self, replay: Replay) -> None:
        super().__init__(replay.levels)
        self._replay = replay

    def explain(self, snapshot: QueensSnapshot, base: int, tries: int = 0) -> QueensExplanation:
        explanation = replace(super().explain(snapshot, base), event=snapshot.event)
        fault = self._replay.diagnosis.fault
        if not fault or snapshot.event != FAULT_EVENT:
            return explanation
        cells = self._replay.board.search.shown(fault.cells)
        ghosts = cells if fault.kind is FaultKind.LEFT_BEHIND else ()
        return explanation.with_marks(explanation.marks._replace(blamed=cells, ghosts=ghosts))

    def explain_move(self, snapshot: QueensSnapshot, move: Move, base: int) -> QueensExplanation:
        sentence = plain_sentence(move, base)
        tried = self._replay.steps[snapshot.step].tried
        if tried:
            in_vain = ngettext(
                "It tried {n} cell in vain.", "It tried {n} cells in vain.", len(tried)
            )
            sentence = f"{in_vain} {sentence}"
        if line := self._replay.line_of(snapshot.step):
            sentence = _("Line {line}: {sentence}").format(line=line, sentence=sentence)
        conflicts = tuple(islice(attacking_pairs(snapshot.path), MOST_CONFLICTS))
        marks = Marks(rejected=tried, conflicts=conflicts)
        return QueensExplanation(sentence, snapshot.event, marks)

    def figures(self, snapshot: QueensSnapshot, tries: int = 0) -> list[str]:
        """Return no figure that would rest on a guess."""
        if not self._replay.diagnosis.has_figures or self._replay.board.method is not Method.TREE:
            return []
        lifts = (snapshot.step - len(snapshot.path)) // 2
        lifted = ngettext("{n} queen lifted", "{n} queens lifted", lifts)
        return [*super().figures(snapshot), lifted]


class ReplayTree:
    """It draws the tree of a program that adds one queen at a time."""

    def __init__(self, steps: Sequence[Step], by_column: bool) -> None:
        self._steps = steps
        self._by_column = by_column

    def __call__(self, snapshot: QueensSnapshot) -> Tree:
        made = bisect_right(self._made_at, snapshot.step)
        nodes = list(islice(self._nodes.values(), made))
        current = self._nodes[snapshot.path]
        note = ""
        if len(nodes) > MOST_NODES:
            path = set(current.lineage())
            nodes = [node for node in nodes if node in path or node.parent in path]
            note = N_("The tree is large: this is the current path, with its branches.")
        return replace(whole_tree(nodes, current, snapshot.step, self._labels), note=note)

    @cached_property
    def _nodes(self) -> dict[Queens, TreeNode]:
        """Return the node of each board, in the order made."""
        nodes: dict[Queens, TreeNode] = {(): TreeNode()}
        for index, step in enumerate(self._steps):
            if step.path not in nodes:
                shape = Shape.SOLUTION if step.is_solution else Shape.NODE
                node = nodes[step.path[:-1]].add(step.path[-1], index, shape)
                node.leaves_frontier = index  # The program's own frontier is unknown.
                node.order = step.nodes if is_at_peace(step.path) else 0
                nodes[step.path] = node
        return nodes

    @cached_property
    def _made_at(self) -> list[int]:
        return [node.step for node in self._nodes.values()]

    @cached_property
    def _labels(self) -> BoardLabels:
        goes_row_by_row = all(
            row == level for board in self._nodes for level, (row, _column) in enumerate(board)
        )
        return BoardLabels(rows_vary=self._by_column or not goes_row_by_row)


class _ReplayWalk(Walk[QueensSnapshot]):
    """Every step is known already, so this walk jumps straight to its stop."""

    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self.snapshot = replay.snapshot_at(0)

    def go(self, stop: StopAt, deadline: float) -> None:
        steps = self._replay.steps
        enough_nodes = bisect_left(steps, stop.nodes, key=lambda step: step.nodes)
        stops = [stop.step, enough_nodes, len(steps) - 1]
        if stop.solution:
            found = self.snapshot.solutions
            stops.append(bisect_right(steps, found, key=lambda step: step.solutions))
        self.snapshot = self._replay.snapshot_at(min(stops))

    def resume(self, snapshot: QueensSnapshot) -> None:
        self.snapshot = snapshot


def _kind_of_move(step: Step) -> int:
    if step.is_lift:
        return REMOVE
    if step.is_solution:
        return COMPLETE
    return PLACE if step.is_new_board else PUT_BACK
