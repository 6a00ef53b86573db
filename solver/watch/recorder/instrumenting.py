"""Add a call after each statement that may change a container.

`queens.append(column)` becomes `queens.append(column); __reinas__.note(7, queens)`. That costs far
less than tracing every line. The file itself is never changed, and its line numbers stay the same.
"""

from __future__ import annotations

import ast
from typing import Final

from .terms import Site, SiteKind
from .variables import Variables

BUILTIN_NAME: Final = "__reinas__"  # under which the program finds the `Variables`
MUTATORS: Final = {
    *("append", "appendleft", "add", "insert", "extend", "push", "update", "fill"),
    *("pop", "popleft", "remove", "discard", "clear"),
}


def instrumented(tree: ast.Module, file: str, variables: Variables) -> ast.Module:
    """Return the tree of a file, with the calls that show its variables to the recorder."""
    functions = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    _Instrumenter(file, variables, functions).visit(tree)
    return ast.fix_missing_locations(tree)


class _Instrumenter(ast.NodeTransformer):
    """Each `visit_` method returns what takes the place of one kind of statement."""

    def __init__(self, file: str, variables: Variables, functions: set[str]) -> None:
        self._file = file
        self._variables = variables
        self._functions = functions
        self._is_at_top_level = True

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        if any("jit" in ast.unparse(decorator) for decorator in node.decorator_list):
            return node  # Numba could not compile the calls
        kind = SiteKind.BITS if _recurses_with_bits(node) else SiteKind.PARAMETER
        was_at_top_level = self._is_at_top_level
        self._is_at_top_level = node.name == "main"
        self.generic_visit(node)
        self._is_at_top_level = was_at_top_level

        parameters: list[ast.expr] = [ast.Name(each.arg, ast.Load()) for each in node.args.args]
        notes = [self._note(each, node, kind) for each in parameters]
        start = 0 if ast.get_docstring(node) is None else 1
        node.body[start:start] = [_call("enter", parameters, node), *notes]
        return node

    def visit_For(self, node: ast.For) -> ast.stmt:
        self.generic_visit(node)
        if _called_name(node.iter) == "range" and self._is_at_top_level:
            if isinstance(node.iter, ast.Call) and len(node.iter.args) == 1:
                self._variables.loop_counters.add(_name_of(node.target))
        elif _called_name(node.iter) not in ("range", "zip"):
            node.body[:0] = self._notes_on(node.target, node, SiteKind.ASSIGNED)
        return node

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        return self._assignment(node, node.targets, node.value)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.stmt]:
        return self._assignment(node, [node.target], node.value) if node.value else [node]

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        notes = self._notes_on(node.target, node, SiteKind.WRITTEN)
        return [node, *notes, *self._notes_on_mutation(node.value, node)]

    def visit_Delete(self, node: ast.Delete) -> list[ast.stmt]:
        containers = [each.value for each in node.targets if isinstance(each, ast.Subscript)]
        notes = [self._note(each, node, SiteKind.MUTATED) for each in containers if _is_plain(each)]
        return [node, *notes]

    def visit_Expr(self, node: ast.Expr) -> list[ast.stmt]:
        notes = self._notes_on_mutation(node.value, node)
        if self._may_give_the_result(node.value):
            return [_call("returned", [node.value], node), *notes]
        return [node, *notes]

    def _assignment(
        self, node: ast.stmt, targets: list[ast.expr], value: ast.expr
    ) -> list[ast.stmt]:
        unsigned = value.operand if isinstance(value, ast.UnaryOp) else value
        kind = SiteKind.RESET if isinstance(unsigned, ast.Constant) else SiteKind.WRITTEN
        notes = [note for target in targets for note in self._notes_on(target, node, kind)]
        if self._may_give_the_result(value) and isinstance(targets[0], ast.Name):
            notes.append(_call("returned", [_for_reading(targets[0])], node))
        return [node, *notes, *self._notes_on_mutation(value, node)]

    def _may_give_the_result(self, value: ast.expr) -> bool:
        return self._is_at_top_level and _called_name(value) in self._functions

    def _notes_on_mutation(self, value: ast.expr, at: ast.stmt) -> list[ast.stmt]:
        if isinstance(value, ast.Call) and isinstance(value.func, ast.Attribute):
            container = value.func.value
            if value.func.attr in MUTATORS and _is_plain(container):
                return [self._note(container, at, SiteKind.MUTATED)]
        return []

    def _notes_on(self, target: ast.expr, at: ast.stmt, kind: SiteKind) -> list[ast.stmt]:
        """Return the notes that follow an assignment to this target."""
        if isinstance(target, (ast.Tuple, ast.List)):
            notes = [self._notes_on(each, at, SiteKind.MUTATED) for each in target.elts]
            return [note for some in notes for note in some]
        container = target
        while isinstance(container, ast.Subscript):
            container = container.value
        if not _is_plain(container):
            return []
        if not isinstance(target, ast.Subscript):
            return [] if kind is SiteKind.RESET else [self._note(target, at, SiteKind.ASSIGNED)]
        if target.value is container and kind is not SiteKind.MUTATED and _is_plain(target.slice):
            return [self._note(container, at, kind, target.slice)]
        return [self._note(container, at, kind)]

    def _note(self, variable: ast.expr, at: ast.stmt, kind: SiteKind, *index: ast.expr) -> ast.stmt:
        site = self._variables.add_site(Site(ast.unparse(variable), self._file, at.lineno, kind))
        call = _call("note", [ast.Constant(site), _for_reading(variable), *index], at)
        if isinstance(variable, ast.Name) and not index:
            return call
        # After `node.next, node = None, None`, reading `node.next` again would raise.
        handler = ast.ExceptHandler(ast.Name("Exception", ast.Load()), None, [ast.Pass()])
        return _on_the_line_of(at, ast.Try([call], [handler], [], []))


def _call(method: str, arguments: list[ast.expr], at: ast.stmt) -> ast.stmt:
    function = ast.Attribute(ast.Name(BUILTIN_NAME, ast.Load()), method, ast.Load())
    return _on_the_line_of(at, ast.Expr(ast.Call(function, arguments, [])))


def _on_the_line_of(at: ast.stmt, new: ast.stmt) -> ast.stmt:
    new.lineno = new.end_lineno = at.lineno
    new.col_offset = new.end_col_offset = 0
    return new


def _name_of(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def _called_name(node: ast.expr) -> str:
    return _name_of(node.func) if isinstance(node, ast.Call) else ""


def _recurses_with_bits(function: ast.FunctionDef) -> bool:
    parts = list(ast.walk(function))
    is_recursive = function.name in map(_name_of, parts)
    return is_recursive and any(isinstance(each, ast.BitOr) for each in parts)


def _is_plain(node: ast.AST) -> bool:
    """Say whether working an expression out a second time changes nothing."""
    plain = ast.Name, ast.Attribute, ast.Constant, ast.BinOp, ast.operator, ast.expr_context
    return all(isinstance(each, plain) for each in ast.walk(node))


def _for_reading(target: ast.expr) -> ast.expr:
    """Return the expression that reads what an assignment's target has stored."""
    if isinstance(target, ast.Attribute):
        return ast.Attribute(target.value, target.attr, ast.Load())
    return ast.Name(target.id, ast.Load()) if isinstance(target, ast.Name) else target
