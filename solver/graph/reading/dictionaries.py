"""A Python or JSON dictionary. It is parsed and never run, and its syntax tree has the lines."""

import ast
import re
import warnings
from collections.abc import Iterator
from typing import Final

from solver.graph.figures import parse_number
from solver.graph.graph import MOST_EDGES
from solver.graph.names import checked_name
from solver.graph.reading.lines import Line, LineError, blamed_on, too_long
from solver.graph.reading.listing import Listing
from solver.text.errors import InputError, excerpt
from solver.text.translation import _

_BEGINNING: Final = re.compile(r"\s*(?:\w{1,80}\s*(?::[^={]{1,80})?=\s*)?\{")
_NAME_OF_H: Final = re.compile(r"h|h_\w+|heur\w*", re.IGNORECASE)
_MOST_COMMAS: Final = 5 * MOST_EDGES  # A two-way edge may take four, as ("A", 3) twice.


def is_dictionary(lines: list[Line]) -> bool:
    return bool(_BEGINNING.match(" ".join(line.text[:200] for line in lines[:2])))


def read_graph_dictionary(lines: list[Line], listing: Listing) -> None:
    """Add the nodes and edges of a dictionary. One that is named h may go with it."""
    has_graph = False
    for variable, dictionary in _dictionaries(lines):
        if _NAME_OF_H.fullmatch(variable) and _holds_figures(dictionary):
            _read_h(dictionary, listing)
        elif has_graph:
            raise LineError(dictionary.lineno, _("The text has a second dictionary."))
        else:
            has_graph = True
            _read_neighbours(dictionary, listing)


def read_h_dictionary(lines: list[Line], listing: Listing) -> None:
    for _variable, dictionary in _dictionaries(lines):
        _read_h(dictionary, listing)


def _dictionaries(lines: list[Line]) -> Iterator[tuple[str, ast.Dict]]:
    """Yield each dictionary, with the name of the variable that it is given to, if any."""
    for statement in _parsed(lines).body:
        match statement:
            case ast.Expr(ast.Dict() as dictionary):
                yield "", dictionary
            case ast.Assign([ast.Name(variable)], ast.Dict() as dictionary):
                yield variable, dictionary
            case ast.AnnAssign(ast.Name(variable), value=ast.Dict() as dictionary):
                yield variable, dictionary
            case _:
                message = _("Reinas reads only the dictionary, and runs no code. Remove the rest.")
                raise LineError(statement.lineno, message)


def _parsed(lines: list[Line]) -> ast.Module:
    texts = [""] * lines[-1].number
    indent = lines[0].text[: -len(lines[0].text.lstrip())]
    for line in lines:
        texts[line.number - 1] = line.text.removeprefix(indent)
    source = "\n".join(texts).replace("\\/", "/").replace("\N{NO-BREAK SPACE}", " ")
    if source.count(",") > _MOST_COMMAS:
        raise too_long()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Python would warn of a stray backslash.
            return ast.parse(source)
    except SyntaxError as error:
        line_number = min(error.lineno or 1, len(texts))
        near = excerpt(texts[line_number - 1][max((error.offset or 0) - 20, 0) :])
        message = _("The dictionary is broken, near “{text}”.").format(text=near)
        raise LineError(line_number, message) from None
    except (RecursionError, MemoryError, ValueError):
        raise InputError(_("The dictionary is nested too deeply.")) from None


def _entries(dictionary: ast.Dict) -> Iterator[tuple[str, int, ast.expr]]:
    """Yield each key as a name, with its line and its value."""
    for key, value in zip(dictionary.keys, dictionary.values, strict=True):
        if key is None:  # As in {**other}.
            raise _unexpected(value)
        yield _name(key), key.lineno, value


def _read_neighbours(dictionary: ast.Dict, listing: Listing) -> None:
    keys = set()
    for tail, line, neighbours in _entries(dictionary):
        with blamed_on(line):
            if tail in keys:  # Python would keep only the last, which the author may not know.
                raise InputError(_("The dictionary has the key “{name}” twice.").format(name=tail))
            keys.add(tail)
            listing.add_node(tail, line)
        for head, head_line, cost in _ways(neighbours):
            with blamed_on(head_line):
                listing.add_edge(tail, head, cost, None, head_line)


def _ways(neighbours: ast.expr) -> Iterator[tuple[str, int, float]]:
    """Yield each neighbour of {"A": 3}, [("A", 3)] or ["A"], with its line and its cost."""
    match neighbours:
        case ast.Dict():
            for head, line, cost in _entries(neighbours):
                yield head, line, _figure(cost)
        case ast.List(items) | ast.Tuple(items) | ast.Set(items) if not _is_one_pair(items):
            for item in items:
                match item:
                    case ast.Tuple([name, cost]) | ast.List([name, cost]):
                        yield _name(name), item.lineno, _figure(cost)
                    case _:
                        yield _name(item), item.lineno, 1
        case ast.Constant(None):  # Programs often give a goal this in place of an empty list.
            return
        case _:
            raise _unexpected(neighbours)


def _is_one_pair(items: list[ast.expr]) -> bool:
    """Tell whether a list is like ["A", 3], which may be one neighbour or two."""
    match items:
        case [ast.Constant(str()), ast.Constant(int() | float()), *_rest]:
            return True
    return False


def _holds_figures(dictionary: ast.Dict) -> bool:
    return not any(isinstance(each, ast.Dict | ast.List) for each in dictionary.values)


def _read_h(dictionary: ast.Dict, listing: Listing) -> None:
    for name, line, value in _entries(dictionary):
        with blamed_on(line):
            listing.add_h(name, _figure(value), line)


def _name(expression: ast.expr) -> str:
    with blamed_on(expression.lineno):
        match expression:
            case ast.Constant(str(text)):
                # JSON writes a rare character as two halves, which Python leaves apart.
                return checked_name(
                    text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
                )
            case ast.Constant(int(value)) if not isinstance(value, bool) and value < 10**40:
                return str(value)
    raise _unexpected(expression)


def _figure(expression: ast.expr) -> float:
    with blamed_on(expression.lineno):
        match expression:
            case ast.Constant(int(value) | float(value)) if not isinstance(value, bool):
                return value
            case ast.UnaryOp(ast.USub(), ast.Constant(int(value) | float(value))):
                return -value
            case ast.Constant(str(text)):
                return parse_number(text)
    raise _unexpected(expression)


def _unexpected(expression: ast.expr) -> LineError:
    message = _(
        "The dictionary must give each node's neighbours with plain names and numbers, "
        "as in {examples}."
    )
    examples = '{"S": {"A": 3}}, {"S": [("A", 3)]}, {"S": ["A"]}'
    return LineError(expression.lineno, message.format(examples=examples))
