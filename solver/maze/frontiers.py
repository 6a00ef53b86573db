"""The stack and the queue that `tree_search` takes through a maze."""

import math
from collections import deque
from collections.abc import Iterator
from typing import ClassVar

from solver.maze.graph import Graph

Node = tuple[int, float, int]  # a cell, its cost so far, and its depth


class Stack:
    turn: ClassVar[int] = -1  # which end
    limit = math.inf  # in depth

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.nodes: deque[tuple[Node, Iterator[tuple[int, float]]]] = deque()
        self.begin()

    def begin(self) -> None:
        self.depths = [math.inf] * self.graph.size
        self.push((self.graph.start, 0, 0))

    def __bool__(self) -> bool:
        return bool(self.nodes)

    def peek(self) -> Node:
        return self.nodes[self.turn][0]

    def next_child(self, node: Node) -> Node | None:
        for cell, price in self.nodes[self.turn][1]:
            if self.is_new(cell, node[2] + 1):
                return cell, node[1] + price, node[2] + 1
        return None

    def is_new(self, cell: int, depth: int) -> bool:
        return self.depths[cell] == math.inf

    def is_goal(self, node: Node) -> bool:
        return node[0] == self.graph.goal

    def push(self, node: Node) -> None:
        self.depths[node[0]] = node[2]
        self.nodes.append((node, iter(() if node[2] == self.limit else self.graph.moves(node[0]))))

    def pop(self) -> None:
        del self.nodes[self.turn]


class Queue(Stack):
    turn = 0


class LimitedStack(Stack):
    limit = 1.0

    def is_new(self, cell: int, depth: int) -> bool:
        """Or reached by a shorter way, which may get further within the limit."""
        return depth < self.depths[cell]

    def was_cut_off(self) -> bool:
        return self.limit in self.depths

    def restart_deeper(self) -> None:
        self.limit += 1
        self.begin()
