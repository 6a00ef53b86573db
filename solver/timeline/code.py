"""The source of the generator that is really running, for a student to read."""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple

from solver.text.translation import _

COMMENT = re.compile(r"(?m)^( *# )(.*)$")


class Code(NamedTuple):
    text: str
    lines: dict[int, range]  # for each event, those that lead up to its `yield`; from 0
    is_ours: bool = True
    blamed: Mapping[int, range] = {}  # for an event that is a mistake, the lines behind it

    def translated(self) -> str:
        if not self.is_ours:
            return self.text
        return COMMENT.sub(lambda comment: comment[1] + _(comment[2]), self.text)


@cache
def code_of(*generators: Callable[..., Any]) -> Code:
    text, lines = "", dict[int, range]()
    for generator in generators:
        source = textwrap.dedent(inspect.getsource(generator))
        function = ast.parse(source).body[0]
        assert isinstance(function, ast.FunctionDef)
        # Types say nothing that a textbook would print.
        heading = f"def {function.name}({', '.join(each.arg for each in function.args.args)}):\n"
        body = source[re.search(r":\n(?= {4}\S)", source).end() :]  # type: ignore[union-attr]
        text += "\n" * bool(text)
        shift = text.count("\n") - source.count("\n") + body.count("\n")
        text += heading + body
        for node in ast.walk(function):
            for block in (getattr(node, name, None) for name in ("body", "orelse")):
                if isinstance(block, list):
                    lines |= _events(block, generator.__globals__, shift)
    return Code(text.rstrip(), lines)


def _events(block: list[ast.stmt], names: dict[str, Any], shift: int) -> dict[int, range]:
    events, first = {}, block[0].lineno if block else 0
    for statement in block:
        end = statement.end_lineno or statement.lineno
        value = statement.value if isinstance(statement, ast.Expr) else None
        if isinstance(value, ast.Yield):
            event = value.value.elts[0] if isinstance(value.value, ast.Tuple) else value.value
            key = (
                names.get(event.id)
                if isinstance(event, ast.Name)
                else getattr(event, "value", None)
            )
            if isinstance(key, int):
                events[key] = range(first + shift, end + shift + 1)
        if any(isinstance(each, ast.Yield | ast.YieldFrom) for each in ast.walk(statement)):
            first = end + 1
    return events
