"""Tell a graph's text from that of a maze or of a board of queens, even if it has mistakes."""

import re
from typing import Final

from solver.graph.figures import NUMBER

_SAMPLE: Final = 4000  # This many characters show what kind of text it is.

_NAME: Final = r"""["']?([^\W\d_][\w'.-]{0,40}(?: [\w'.-]{1,40}){0,4}?)["']?"""
_COST: Final = rf'(?:[\s,;:]+"?{NUMBER}"?)'
_H_LINE: Final = re.compile(r"^[ \t]*h ?\(.{1,80}\) *= *\d", re.MULTILINE)
_START_BY_NAME: Final = re.compile(r"^[ \t]*(?:start|inicio) ?: ?\w+\s*$", re.MULTILINE | re.I)
_ARROW: Final = r"(?:\s*(?:<?-?->|→|↔)\s*|\s+[-–]-?\s+)"
_ANY_ARROW_LINE: Final = re.compile(rf"\w+{_ARROW}\w+{_COST}?")
_ROW_WITH_COST: Final = re.compile(rf"{_NAME}[\s,;]+{_NAME}{_COST}")
_ARROW_LINE: Final = re.compile(rf"{_NAME}{_ARROW}{_NAME}{_COST}?")
_ROW: Final = re.compile(rf"{_NAME}(?:\s*[,;\t]\s*| +){_NAME}(?P<cost>{_COST})?[,;]*")
# Its first value is neighbours, as in {"S": {"A": 3}}, {"S": [("A", 3)]} and {"S": ["A"]}.
_DICTIONARY: Final = re.compile(
    rf"(?:\w+\s*=\s*)?\{{\s*{_NAME}\s*:\s*(?:\{{|\[\s*[(\[]?)\s*(?=[\"']){_NAME}(?<=[\"'])"
)
# These are the names that an answer for queens or a saved board has.
_OF_A_BOARD: Final = re.compile(
    r"(?:q|r|x|row|fila|queen|reina) ?\d+|rows?|columns?|queens?|board|maze|grid|pins|solutions?"
    r"|.*\b(?:row|fila|col|columna?) \d+",
    re.IGNORECASE,
)
_CHESS_SQUARE: Final = re.compile(r"[a-z]\d{1,2}")


def is_surely_a_graph(text: str) -> bool:
    """Tell whether a text is a graph, and could not be a maze or a board of queens."""
    sample = text[:_SAMPLE].removeprefix("\ufeff")
    lines = [line.strip() for line in sample.splitlines()]
    lines = [line for line in lines if line and not line.startswith("#")]
    if _H_LINE.search(sample):
        return True
    if found := _DICTIONARY.match(" ".join(lines)):
        return _are_nodes(found[1], found[2])
    lines = [line[:200] for line in lines]
    has_edge = any(
        _ANY_ARROW_LINE.fullmatch(line) or _ROW_WITH_COST.fullmatch(line) for line in lines
    )
    if has_edge and _START_BY_NAME.search(sample):
        return True
    arrows = [found for found in map(_ARROW_LINE.fullmatch, lines) if found]
    if sum(_are_nodes(found[1], found[2]) for found in arrows) > len(lines) / 3 and (
        len(arrows) > 1 or len(lines) == 1  # One line among others may be a title with a dash.
    ):
        return True
    rows = [found for found in map(_ROW.fullmatch, lines) if found]
    rows = [found for found in rows if _are_nodes(found[1], found[2])]
    # Prose has such lines too, but only a graph's names come back in other lines.
    names = [name for found in rows for name in (found[1], found[2])]
    has_costs = any(found["cost"] for found in rows)
    is_plain = has_costs or all(" " not in name for name in names)
    return is_plain and len(rows) > len(lines) * 2 / 3 and 2 < len(set(names)) < len(names)


def _are_nodes(one: str, other: str) -> bool:
    if _CHESS_SQUARE.fullmatch(one) and _CHESS_SQUARE.fullmatch(other):
        return False
    return not _OF_A_BOARD.fullmatch(one) and not _OF_A_BOARD.fullmatch(other)
