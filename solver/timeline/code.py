"""The source of the functions that really run, for a student to read."""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Final

from solver.text.translation import _

COMMENT: Final = re.compile(r"(?m)^( *# )(.*)$")
INDENT: Final = 4

Function = Callable[..., Any]


@dataclass(frozen=True)
class Code:
    """A listing, and the lines to mark for each event. Lines count from 0."""

    text: str
    lines: Mapping[int, Sequence[int]]
    is_ours: bool = True
    blamed: Mapping[int, Sequence[int]] = field(default_factory=dict)  # These hold a mistake.

    def translated(self) -> str:
        """Return the text with our own comments in the user's language."""
        if not self.is_ours:
            return self.text
        return COMMENT.sub(lambda comment: comment[1] + _(comment[2]), self.text)


def code_of(
    *functions: Function,
    called_for: Mapping[int, Sequence[Function]] | None = None,
    same_lines: Mapping[int, int] | None = None,
) -> Code:
    """Return the listing of some functions.

    An event marks the lines that run up to its `yield`, and the functions that are `called_for` it.
    An event that only the narrator knows marks the `same_lines` as another.
    """
    lines: dict[int, list[int]] = {}
    bodies: dict[Function, range] = {}
    listing: list[str] = []
    for function in functions:
        source, events = _listing_of(function)
        for event, own_lines in events.items():
            lines.setdefault(event, []).extend(len(listing) + line for line in own_lines)
        bodies[function] = range(len(listing), len(listing) + len(source))
        listing += [*source, ""]
    for event, called in (called_for or {}).items():
        called_lines = [line for each in called for line in bodies[each]]
        lines[event] = sorted(lines.get(event, []) + called_lines)
    for event, other in (same_lines or {}).items():
        lines[event] = lines[other]
    return Code("\n".join(listing).rstrip(), lines)


@cache
def _listing_of(function: Function) -> tuple[list[str], dict[int, list[int]]]:
    """Return a function's lines as a textbook would print them, and those of each event."""
    text = textwrap.dedent(inspect.getsource(function)).replace("  # fmt: skip", "")
    source = text.rstrip().split("\n")
    [definition] = ast.parse("\n".join(source)).body
    assert isinstance(definition, ast.FunctionDef), "The Code panel needs a def, not a lambda."
    body = definition.body[1:] if ast.get_docstring(definition) else definition.body
    first = _first_line(body[0], source)
    names = ", ".join(argument.arg for argument in definition.args.args)
    heading = f"def {definition.name}({names}):"  # Types say nothing that a textbook would print.
    events: dict[int, list[int]] = {}
    for event, lines in _paths_to_yields(body, [], source):
        number = function.__globals__[event.id] if isinstance(event, ast.Name) else event.value
        events.setdefault(number, []).extend(line - first + 1 for line in lines)
    return [heading, *source[first:]], events


def _paths_to_yields(
    block: list[ast.stmt], before: list[int], source: list[str]
) -> Iterator[tuple[Any, list[int]]]:
    """Yield each event of a block, with the lines that run from the last `yield` up to its own."""
    lines = list(before)
    for statement in block:
        first = _first_line(statement, source)
        end = statement.end_lineno or statement.lineno
        if event := _event_of(statement):
            yield event, [*lines, *range(first, end)]
            lines = []
        elif isinstance(statement, ast.If) and _only_leaves(statement):
            lines += range(first, _first_line(statement.body[0], source))  # The test has failed.
        elif not _has_a_yield(statement):
            lines += range(first, end)
        elif isinstance(statement, ast.If | ast.For | ast.While):
            if statement.col_offset == INDENT and not isinstance(statement, ast.If):
                lines = []  # What comes before the main loop runs once, and not at each step.
            heading = range(first, _first_line(statement.body[0], source))
            yield from _paths_to_yields(statement.body, [*lines, *heading], source)
            if statement.orelse:
                otherwise = _else_line(statement.orelse[0], source)
                yield from _paths_to_yields(statement.orelse, [*lines, *otherwise], source)
            if not isinstance(statement, ast.If):
                lines = []
        else:
            lines = []


def _first_line(statement: ast.stmt, source: list[str]) -> int:
    """Return where a statement begins, with the comment above it."""
    line = statement.lineno - 1
    while source[line - 1].lstrip().startswith("#"):
        line -= 1
    return line


def _else_line(statement: ast.stmt, source: list[str]) -> list[int]:
    """Return the line of the `else` above a statement. An `elif` has none."""
    line = _first_line(statement, source) - 1
    return [line] if source[line].strip() == "else:" else []


def _only_leaves(test: ast.If) -> bool:
    """Tell whether an `if` is a way out, such as a goal test, after which no later line runs."""
    leaves = isinstance(test.body[-1], ast.Return | ast.Continue | ast.Break)
    return leaves and not test.orelse and not _has_a_yield(test)


def _has_a_yield(statement: ast.stmt) -> bool:
    return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in ast.walk(statement))


def _event_of(statement: ast.stmt) -> ast.Name | ast.Constant | None:
    """Return the event of a statement such as `yield ADD, child`."""
    if not isinstance(statement, ast.Expr) or not isinstance(statement.value, ast.Yield):
        return None
    value = statement.value.value
    event = value.elts[0] if isinstance(value, ast.Tuple) else value
    return event if isinstance(event, ast.Name | ast.Constant) else None
