"""Lines that say what they are: `start: S`, `goal: G`, `node: Z`, `h(A) = 4` and `S -> A 3`."""

import re
from typing import Final, NamedTuple

from solver.graph.figures import NUMBER, parse_number
from solver.graph.names import folded
from solver.graph.reading.lines import (
    LONGEST_LINE,
    QUOTED,
    Line,
    LineError,
    blamed_on,
    is_quoted,
    name_in,
    not_an_edge,
    outside_quotes,
    split_outside_quotes,
    unquoted,
    without_comment,
)
from solver.graph.reading.listing import Listing, Mention
from solver.graph.reading.words import COSTS, GOALS, LONE_NODES, STARTS
from solver.text.errors import InputError, excerpt
from solver.text.translation import _

_KEYWORD_LINE: Final = re.compile(r"(?P<keyword>[^\W\d_][\w ]{2,15})[:=](?P<names>.*)")
_H_LINE: Final = re.compile(r"[hH] ?\((?P<name>.*)\)\s*[=:](?P<value>[^()]*)")
_BEFORE_ANOTHER_H: Final = r"(?<=\d)[\s,;]+(?=[hH] ?\()"

_FORWARD: Final = ("->", "-->", "→", "–>", "—>", "⟶")
_BACKWARD: Final = ("<-", "<--", "←")
_ARROW: Final = r"<--?>|↔|--?>|[–—]>|[→⟶←]|<--?|--|(?<=\s)[-–—](?=\s)"
_TIGHT_DASH: Final = re.compile(
    rf"(?P<tail>\w+|{QUOTED})[-–—](?P<rest>(\w+|{QUOTED})([\s,;:=]+{NUMBER})?)"
)
_HEAD_AND_COST: Final = re.compile(rf"(?P<head>.+?)(?:\s*[,;:=]\s*|\s+)(?P<cost>{NUMBER})")
_COST_IN_THE_ARROW: Final = re.compile(rf"\s[-–—]\(?{NUMBER}\)?$")  # As in "S -3-> A".
_COST_WITH_A_UNIT: Final = re.compile(rf".+?\s(?P<cost>{NUMBER}\s.+)")  # As in "S -> A 3 km".
_NO_FINITE_NUMBER: Final = ("inf", "infinity", "nan", "∞")


class Arrow(NamedTuple):
    """An edge that is written with an arrow or a dash. Its parts are still as they were typed."""

    line: int
    left: str
    sign: str
    right: str
    cost: str  # It is empty if it was left out.


def read_declarations(lines: list[Line], listing: Listing) -> list[Line]:
    """Add h, the ends and lone nodes to the listing, and return the other lines."""
    others = []
    for line in lines:
        with blamed_on(line.number):
            if len(line.text) > LONGEST_LINE or not _read_declaration(line, listing):
                others.append(line)
    return others


def _read_declaration(line: Line, listing: Listing) -> bool:
    text = _trimmed(line.text)
    if not text:
        return True
    if _H_LINE.fullmatch(text):
        _read_h_values(text, line.number, listing)
        return True
    found = _KEYWORD_LINE.fullmatch(text)
    keyword = folded(found["keyword"]).strip() if found else ""
    if not found or keyword not in STARTS | GOALS | LONE_NODES:
        return False
    for name in map(name_in, split_outside_quotes(found["names"], "[,;]")):
        if keyword in STARTS:
            listing.set_start(name, line.number)
        elif keyword in GOALS:
            listing.goals.append(Mention(name, line.number))
        else:
            listing.add_node(name, line.number)
    return True


def _read_h_values(text: str, line: int, listing: Listing) -> None:
    """Add the values of a line such as "h(A) = 4", or "h(A) = 4, h(B) = 2"."""
    for piece in split_outside_quotes(text, _BEFORE_ANOTHER_H):
        found = _H_LINE.fullmatch(piece)
        if not found:
            raise not_an_edge(piece)
        listing.add_h(name_in(found["name"]), parse_number(found["value"].strip()), line)


def _trimmed(text: str) -> str:
    """Return a line without its comment, and without the empty cells that a spreadsheet adds."""
    return without_comment(text).strip().rstrip(",;\t ")


def read_arrows(lines: list[Line], listing: Listing) -> list[Line]:
    """Add the edges that have an arrow or a dash to the listing, and return the other lines."""
    arrows, others = [], []
    for line in lines:
        with blamed_on(line.number):
            arrow = arrow_in(line)
            if arrow is None:
                others.append(line)
                continue
            arrows.append(arrow)
            tail, head = name_in(arrow.left), name_in(arrow.right)
            if arrow.sign in _BACKWARD:
                tail, head = head, tail
            cost = parse_number(arrow.cost) if arrow.cost else 1
            is_two_way = arrow.sign not in (*_FORWARD, *_BACKWARD)
            listing.add_edge(tail, head, cost, is_two_way, line.number)
    _require_clear_costs(arrows, listing)
    return others


def arrow_in(line: Line) -> Arrow | None:
    """Return the parts of a line such as "S -> A 3", or None if it may be a table's row."""
    if len(line.text) > LONGEST_LINE:
        raise not_an_edge(line.text)
    text = _trimmed(line.text)
    signs = re.findall(_ARROW, outside_quotes(text))
    if tight := _TIGHT_DASH.fullmatch(text):
        signs, sides = ["-"], [tight["tail"], tight["rest"]]
    elif signs:
        sides = split_outside_quotes(text, _ARROW)
    else:
        return None
    left, right, cost = sides[0], sides[-1], ""
    if not is_quoted(right) and (found := _HEAD_AND_COST.fullmatch(right)):
        right, cost = found["head"], found["cost"]
    has_cells = re.search(r"[,;\t]", outside_quotes(left + right))
    if len(signs) == 1 and not has_cells and not _COST_IN_THE_ARROW.search(left):
        return Arrow(line.number, left, signs[0], right, cost)
    is_a_row = re.search(r"[,;\t]", outside_quotes(text)) and set(signs) <= set("-–—")
    if is_a_row:  # The dash is part of a name, as in "Madrid - Atocha,Toledo,74".
        return None
    raise not_an_edge(text)


def _require_clear_costs(arrows: list[Arrow], listing: Listing) -> None:
    """Refuse an edge whose last word may be either its cost or the end of a name."""
    lefts = {unquoted(arrow.left) for arrow in arrows}
    stems = {name.rpartition(" ")[0] for name in listing.nodes if name[-1].isdigit()}
    for arrow in arrows:
        if is_quoted(arrow.right) or arrow.right in lefts:
            continue
        if arrow.cost and arrow.right in stems:
            message = _("“{text}” may be a name, or a name and a cost. Put the name in quotes.")
            raise LineError(arrow.line, message.format(text=f"{arrow.right} {arrow.cost}"))
        stem, _space, word = arrow.right.rpartition(" ")
        if stem and arrow.cost and folded(word) in COSTS:
            with blamed_on(arrow.line):
                raise _not_a_cost(f"{word} {arrow.cost}")
        if not arrow.cost and (found := _COST_WITH_A_UNIT.fullmatch(arrow.right)):
            with blamed_on(arrow.line):
                raise _not_a_cost(found["cost"])
        is_like_a_cost = re.search(r"\d", word) or word.lower() in _NO_FINITE_NUMBER
        if stem and not arrow.cost and (is_like_a_cost or stem in listing.nodes or len(stem) == 1):
            with blamed_on(arrow.line):
                raise _not_a_cost(word)


def _not_a_cost(word: str) -> InputError:
    message = _("“{text}” is not a cost. If it is part of the name, put the name in quotes.")
    return InputError(message.format(text=excerpt(word)))
