"""A program's search as a strategy, so that it plays like any other."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import ClassVar, NamedTuple

from solver.queens.puzzle import attacking_pairs, is_at_peace
from solver.queens.strategies.local.strategy import MOST_CONFLICTS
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
from solver.text.cells import Cell
from solver.text.translation import N_, _, ngettext
from solver.timeline.code import Code
from solver.timeline.ending import SOLVED, Ending, Status
from solver.timeline.history import Columns, History, TapeHistory
from solver.timeline.strategy import Goal, Hurry, Walk
from solver.timeline.tree import MOST_NODES, Shape, Tree, TreeNode, whole_tree
from solver.watch.faults import TREE, Fault
from solver.watch.search import Queens, Search, common_start

PROGRAM_ENDED = Ending(Status.STOPPED, N_("The record of the program ends here."))


class Step(NamedTuple):
    path: Queens
    move: Move | None
    nodes: int
    solutions: int
    most_held: int
    state: int  # of the search, that it leads to
    tried: Queens = ()  # cells written and rejected on the way


def steps_of(search: Search, fault: Fault | None) -> list[Step]:
    """A tree search moves one queen a step, as `dfs` does. Any other shows each board in turn."""
    steps, known = [Step((), None, 0, 0, 1, 0)], set[Queens]([()])
    nodes, parents = set(search.nodes), {path[:-1] for path in search.firsts}
    is_tree, tried = search.tree_share >= TREE, list[Cell]()

    def add(path: Queens, kind: int, cell: Cell, state: int) -> None:
        last, is_new = steps[-1], kind != REMOVE and path not in known
        is_node = is_new and path in nodes
        is_solution = is_node and len(path) == search.queens
        if kind != REMOVE:
            kind = COMPLETE if is_solution else PLACE if is_new else PUT_BACK
        counters = (
            last.nodes + is_node,
            last.solutions + is_solution,
            max(last.most_held, len(path)),
        )
        move = (kind, *search.shown([cell])[0])
        steps.append(Step(search.shown(path), move, *counters, state, search.shown(tried)))
        known.add(path)
        tried.clear()

    shown: Queens = ()
    for index, (path, _event, _left) in enumerate(search.states):
        is_a_try = path not in nodes and path not in parents and index != (fault and fault.state)
        path, rejected = (path[:-1], path[-1:]) if is_tree and is_a_try else (path, ())
        if is_tree and path != shown:
            kept = common_start(path, shown)  # type: ignore[arg-type]
            for length in range(len(shown), kept, -1):
                add(shown[: length - 1], REMOVE, shown[length - 1], index)
            for length in range(kept, len(path)):
                add(path[: length + 1], PLACE, path[length], index)
        elif path != shown:
            new = [cell for cell in path if cell not in shown]
            gone = [cell for cell in shown if cell not in path]
            add(path, REMOVE if gone and not new else PLACE, (new or gone or path)[0], index)
        shown = path
        tried += [cell for cell in rejected if cell not in tried]
    return steps


class Replay(QueensStrategy):
    """Each recorded search makes a class of its own from this, with its `steps`."""

    name = "program"
    title = N_("Your program")
    summary = N_("Your own program, as it ran.")
    group = N_("Yours")
    rules = ()
    curves = (N_("depth"),)
    has_frontier = False

    steps: ClassVar[Sequence[Step]]
    found: ClassVar[Search]
    source: ClassVar[Code]
    lines: ClassVar[Sequence[int | None]]  # of each step
    fault: ClassVar[tuple[int, Fault] | None]  # with its step

    @classmethod
    def code(cls) -> Code:
        return cls.source

    def walk(self, hurry: Hurry) -> Walk[Position]:
        return _Walk(self)

    def at(self, index: int) -> Position:
        step, goes_on = self.steps[index], index + 1 < len(self.steps)
        ending = SOLVED if step.move and step.move[0] == COMPLETE else None
        if not goes_on and not ending:
            ending = PROGRAM_ENDED
        counters = index, step.nodes, step.solutions, step.most_held, self.lines[index]
        return Position(self, *counters, ending, goes_on, step.path, (), step.move)

    def nodes_at(self, step: int) -> int:
        return self.steps[step].nodes

    def moves(self) -> Iterator[Sequence[Move]]:
        for before, step in zip(self.steps, self.steps[1:], strict=False):
            lifted = [(REMOVE, *cell) for cell in before.path if cell not in step.path]
            kind = step.move[0] if step.move and step.move[0] != REMOVE else PLACE
            yield [*lifted, *((kind, *cell) for cell in step.path if cell not in before.path)]

    def new_history(self) -> History:
        def columns(first: int, last: int) -> Columns:
            return [[len(step.path) for step in self.steps[first : last + 1]]]

        return TapeHistory(self, columns, 0)

    def narrate(self, at: Position, last: Move, base: int) -> Reasons:
        tried, sentence = self.steps[at.step].tried, plain_sentence(last, base)
        if tried:
            rejected = ngettext(
                "It tried {n} cell in vain.", "It tried {n} cells in vain.", len(tried)
            )
            sentence = f"{rejected} {sentence}"
        if at.event:
            sentence = _("Line {line}: {sentence}").format(line=at.event, sentence=sentence)
        conflicts = tuple(islice(attacking_pairs(at.path), MOST_CONFLICTS))
        return Reasons(sentence, rejected=tried, conflicts=conflicts)

    def explain(self, snapshot: Position, base: int, tries: int = 0) -> Reasons:
        reasons = super().explain(snapshot, base)
        if not self.fault or self.fault[0] != snapshot.step:
            return reasons
        kind, cells = self.fault[1].kind, self.found.shown(self.fault[1].cells)
        return replace(reasons, blamed=cells, ghosts=cells * (kind == "left-behind"))

    def attacks(self, at: Position) -> int:
        return 0 if is_at_peace(at.path) else sum(1 for _pair in attacking_pairs(at.path))

    def tree(self, snapshot: Position) -> Tree:
        by_path, step = self._tree_nodes, snapshot.step
        nodes = list(islice(by_path.values(), bisect_right(self._births, step)))
        current, note = by_path[snapshot.path], ""
        if len(nodes) > MOST_NODES:
            path = set(current.lineage())
            nodes = [node for node in nodes if node in path or node.parent in path]
            note = N_("The tree is large: this is the current path, with its branches.")
        rows_vary = self.found.by_column or self._rows_vary
        return replace(whole_tree(nodes, current, step), rows_vary=rows_vary, note=note)

    @cached_property
    def _tree_nodes(self) -> dict[Queens, TreeNode]:
        nodes: dict[Queens, TreeNode] = {(): TreeNode()}
        for index, (path, move, order, *_rest) in enumerate(self.steps):
            if path not in nodes and move:
                node = nodes[path] = nodes[path[:-1]].add(*path[-1], index)
                node.dropped, node.order = index, order * is_at_peace(path)
                node.shape = Shape.SOLUTION if move[0] == COMPLETE else Shape.NODE
        return nodes

    @cached_property
    def _births(self) -> list[int]:
        return [node.step for node in self._tree_nodes.values()]

    @cached_property
    def _rows_vary(self) -> bool:
        return any(node.row + 1 != node.depth for node in self._tree_nodes.values())


class _Walk(Walk[Position]):
    def __init__(self, strategy: Replay) -> None:
        self._strategy = strategy
        self.snapshot = strategy.at(0)

    def go(self, goal: Goal, deadline: float) -> None:
        steps, now = self._strategy.steps, self.snapshot
        step = min(goal.step, len(steps) - 1, bisect_left(steps, goal.nodes, key=lambda s: s.nodes))
        if goal.halt:
            step = min(step, bisect_right(steps, now.solutions, key=lambda each: each.solutions))
        self.snapshot = self._strategy.at(step)

    def resume(self, snapshot: Position) -> None:
        self.snapshot = snapshot
