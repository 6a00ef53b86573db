"""The two ways to show a frontier: as a picture of each node, or as the lists of an exam."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from solver.timeline.problem import Place
from solver.timeline.snapshot import S


class PicturedNode(NamedTuple):
    """A waiting node: the places that lead to it, and a few words to write under it."""

    path: tuple[Place, ...]
    note: str


class FrontierPictures(NamedTuple):
    """The first nodes of a frontier, in their order."""

    title: str
    length: int
    nodes: list[PicturedNode]
    next: int  # This one's turn is next. Those before it have nothing left to try.


class FrontierLists(NamedTuple):
    """The beginning of the open list, and the end of the closed list."""

    title: str
    headings: list[str]  # They are those of the figures, such as g, h and f.
    open_rows: list[list[str]]  # Each is a node's name and its figures.
    has_more_open: bool
    closed_names: list[str]
    has_more_closed: bool


# It is given a snapshot, the most nodes to list, and the base.
FrontierLister: TypeAlias = Callable[[S, int, int], FrontierPictures | FrontierLists]
