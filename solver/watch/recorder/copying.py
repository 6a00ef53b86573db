"""Copy a program's containers as plain values, since the program goes on to change them."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from typing import Any, Final

from .terms import LONGEST

SCALARS: Final = {int, float, bool, str, type(None)}
SEQUENCES: Final = {list, tuple, deque}


def plain_copy(value: Any, depth: int = 0) -> object:
    """Return the value as tuples of scalars, at most two deep, or raise a TypeError."""
    if type(value) in SCALARS:
        return value
    if type(value) in SEQUENCES or isinstance(value, (list, tuple)):
        entries = value
    elif type(value).__module__.partition(".")[0] in ("numpy", "array"):
        if getattr(value, "size", 0) > LONGEST**2:
            raise TypeError("too large for a board")
        return plain_copy(value.tolist(), depth)
    elif isinstance(value, dict):
        entries = [_flat_item(key, each) for key, each in value.items()]
    elif isinstance(value, (set, frozenset)):
        entries = sorted(value)
    else:
        fields = vars(value).values()
        entries = [each for each in fields if type(each) in SCALARS and each is not None]
        if depth > 1 and entries:  # an object in a grid's cell stands for its last field
            return entries[-1]
    if depth > 1 or len(entries) > LONGEST:
        raise TypeError("too large for a board")
    if set(map(type, entries)) <= SCALARS:
        return tuple(entries)
    return tuple([plain_copy(each, depth + 1) for each in entries])


def _flat_item(key: object, value: object) -> tuple[object, ...]:
    return (*key, value) if type(key) is tuple else (key, value)


def ancestry(node: object) -> list[object]:
    """Return the nodes from the root down to this one, or [] if it has no link to a parent."""
    nodes: list[object] = []
    while node is not None and len(nodes) <= LONGEST:
        nodes.append(node)
        links = [each for each in vars(node).values() if each is None or type(each) is type(node)]
        if len(links) != 1:
            return []
        node = links[0]
    return nodes[::-1]


def sizes_among(values: Iterable[object]) -> list[int]:
    """Return the values that could be the side of a board."""
    return [each for each in values if type(each) is int and 0 < each <= LONGEST]
