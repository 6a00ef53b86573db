"""The tree of a search for a route: whole while it is small, and then the end of its path."""

from dataclasses import replace
from itertools import islice
from typing import Final

from solver.routes.priorities import Priorities
from solver.routes.tape import RouteSnapshot, RouteTape
from solver.search.events import ADD, DROP, GOAL, TAKE
from solver.text.translation import N_
from solver.timeline.tree import Shape, Tree, TreeLabels, TreeNode, whole_tree

MOST_NODES: Final = 1200
LAST_LEVELS: Final = 12
MOST_WAYS: Final = 500  # Of the ways to one state, only so many are looked through.


class StateLabels(TreeLabels):
    """Each node is labelled with the name of its state."""

    def __init__(self, tape: RouteTape) -> None:
        self._tape = tape

    def label(self, node: TreeNode, base: int) -> str:
        space = self._tape.space
        return space.name(self._tape.problem.state_at(space, node.place), base)


class RouteTree:
    """It keeps the nodes that it has made, so that a growing tree holds still."""

    def __init__(self, tape: RouteTape, priorities: Priorities | None, is_limited: bool) -> None:
        self._tape = tape
        self._priorities = priorities
        self._is_limited = is_limited
        self._labels = StateLabels(tape)
        self._begin_pass(0)

    def __call__(self, snapshot: RouteSnapshot) -> Tree:
        made = self._tape.nodes_made(snapshot.step)
        if len(made) > MOST_NODES:
            return self._end_of_the_path(snapshot)
        if made.start != self._root:
            self._begin_pass(made.start)
        while self._step < snapshot.step:
            self._replay_a_step()
        nodes = [self._nodes[number] for number in made]
        tree = whole_tree(nodes, self._nodes[snapshot.head], snapshot.step, self._labels)
        return replace(tree, visits=snapshot.nodes)

    def _begin_pass(self, root: int) -> None:
        self._root = root
        self._step = self._tape.added_at[root]
        self._nodes = {root: self._new_node(root, None)}
        self._parents: set[int] = set()

    def _new_node(self, number: int, parent: TreeNode | None) -> TreeNode:
        tape = self._tape
        depth = parent.depth + 1 if parent else 0
        node = TreeNode(parent, tape.place_of(number), tape.added_at[number], depth=depth)
        if self._priorities:
            node.figure = tape.amount(self._priorities.f(number))
        return node

    def _replay_a_step(self) -> None:
        tape = self._tape
        self._step += 1
        step = self._step
        event, number = tape.events[step], tape.step_nodes[step]
        if number not in self._nodes:
            parent = tape.parents[number]
            self._nodes[number] = self._new_node(number, self._nodes[parent])
            self._parents.add(parent)
        node = self._nodes[number]
        turn = tape.nodes_at(step)
        if turn > tape.nodes_at(step - 1):
            self._nodes[tape.expanded[turn - 1]].order = turn
        earlier = tape.earlier_ways[number]
        if event == ADD and earlier in self._nodes and tape.left_at[earlier] == step:
            self._nodes[earlier].leaves_frontier = step
        if event in (DROP, TAKE, GOAL):
            node.leaves_frontier = step
        if event == GOAL:
            node.shape = Shape.SOLUTION
        if event == DROP and number not in self._parents:
            node.turns_dead = step
            node.is_cut_off = self._is_limited and node.depth == tape.pass_at(step)

    def _end_of_the_path(self, snapshot: RouteSnapshot) -> Tree:
        """Return the last levels of the current path, each with its siblings."""
        tape, step = self._tape, snapshot.step
        path = list(islice(tape.lineage(snapshot.head), LAST_LEVELS + 1))[::-1]
        nodes = {path[0]: self._new_node(path[0], None)}
        for parent in path:
            on_the_path = [number for number in path if tape.parents[number] == parent]
            for child in sorted({*on_the_path, *self._children(parent, step)}):
                nodes[child] = self._new_node(child, nodes[parent])
                if not tape.is_waiting(child, step):
                    nodes[child].leaves_frontier = step
        if snapshot.event == GOAL:
            nodes[snapshot.head].shape = Shape.SOLUTION
        tree = whole_tree(list(nodes.values()), nodes[snapshot.head], step, self._labels)
        note = N_("The tree is large: these are the last levels of the current path.")
        return replace(tree, note=note)

    def _children(self, parent: int, step: int) -> list[int]:
        tape = self._tape
        return [
            node
            for state, _cost in tape.space.moves(tape.states[parent])
            for node in islice(tape.ways_to(state, step), MOST_WAYS)
            if tape.parents[node] == parent
        ]
