"""Find a program's safety test: the code that decides whether a queen may go on a cell."""

import ast
from collections.abc import Iterator
from typing import Final, NamedTuple

from solver.watch.source import Source, called_name, name_of, tests_diagonals

MOST_LINES: Final = 12  # between conditions that are still parts of one test


class SafetyTest(NamedTuple):
    """A safety test is a function of the program's, or some conditions within its search."""

    name: str  # of the function, or ""
    file: str
    first_line: int
    last_line: int
    tests_diagonals: bool
    has_goal_test: bool  # the search also looks for attacks once the board is full
    reads: frozenset[str]  # the names that it uses


class _Condition(NamedTuple):
    """A condition is an expression that steers the search, with the functions that it runs."""

    node: ast.expr
    functions: list[ast.FunctionDef]  # those that it calls itself
    tests_diagonals: bool
    is_goal_test: bool


def safety_test(source: Source, file: str, line: int) -> SafetyTest | None:
    """Return the test that lets the queen of this line be placed, if one stands out."""
    scope = source.scope_at(file, line)
    if not scope:
        return None
    test = _test_within(source, scope)
    if test or not isinstance(scope, ast.FunctionDef):
        return test
    # The line may be in a function such as `place(row, column)`, which the search calls.
    for caller in source.functions:
        if caller is not scope and scope in _functions_called(source, caller):
            test = test or _test_within(source, caller)
    return test


def _test_within(source: Source, scope: ast.stmt) -> SafetyTest | None:
    conditions = []
    for node, is_goal_test in _steering(scope, is_goal_test=False):
        functions = [each for each in _functions_called(source, node) if each is not scope]
        code = [node, *_with_callees(source, functions, without=scope)]
        conditions.append(_Condition(node, functions, tests_diagonals(code), is_goal_test))
    has_goal_test = any(each.is_goal_test and each.tests_diagonals for each in conditions)

    on_cells = [each for each in conditions if not each.is_goal_test and _looks_at_queens(each)]
    on_diagonals = [each for each in on_cells if each.tests_diagonals]
    parts = on_diagonals if any(each.functions for each in on_diagonals) else on_cells
    if not parts:
        return None
    functions = list(dict.fromkeys(each for part in parts for each in part.functions))
    if len(functions) == 1:
        name = functions[0].name
        places: list[ast.stmt | ast.expr] = [functions[0]]
    else:
        name = ""
        places = [part.node for part in parts]
    first = min(place.lineno for place in places)
    last = max(place.end_lineno or place.lineno for place in places)
    if len(places) > 1 and last - first > MOST_LINES:
        return None
    file = next(file for file, tree in source.trees.items() if places[0] in ast.walk(tree))
    code = [*(part.node for part in parts), *_with_callees(source, functions, without=scope)]
    reads = frozenset(name_of(node) for each in code for node in ast.walk(each))
    return SafetyTest(name, file, first, last, bool(on_diagonals), has_goal_test, reads)


def _steering(parent: ast.AST, is_goal_test: bool) -> Iterator[tuple[ast.expr, bool]]:
    """Yield each expression that may steer the search, and whether it runs only on a full board."""
    for node in ast.iter_child_nodes(parent):
        match node:
            case ast.FunctionDef() | ast.ClassDef():
                continue
            case ast.If(test=test) if _is_base_case(test):
                yield test, True
                for statement in node.body:
                    parts = ast.walk(statement)
                    yield from ((part, True) for part in parts if isinstance(part, ast.Call))
                    yield from _steering(ast.Module([statement], []), is_goal_test=True)
                yield from _steering(ast.Module(node.orelse, []), is_goal_test)
                continue
            case ast.If(test=test) | ast.While(test=test) | ast.IfExp(test=test):
                yield test, is_goal_test
            case ast.comprehension(ifs=tests):
                yield from ((test, is_goal_test) for test in tests)
        match node:  # as in `safe = is_safe(…)` and `for column in safe_columns(…)`
            case ast.Assign(value=ast.Call() as call) | ast.For(iter=ast.Call() as call):
                yield call, is_goal_test
        yield from _steering(node, is_goal_test)


def _is_base_case(test: ast.expr) -> bool:
    """Match `row == n`, and `len(queens) == n and …`."""
    if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And):
        test = test.values[0]
    if not isinstance(test, ast.Compare) or not isinstance(test.ops[0], ast.Eq | ast.GtE | ast.Gt):
        return False
    if tests_diagonals([test]):
        return False
    parts = list(ast.walk(test))
    calls = {called_name(part) for part in parts if isinstance(part, ast.Call)}
    return calls <= {"len"} and not any(isinstance(part, ast.Subscript) for part in parts)


def _looks_at_queens(condition: _Condition) -> bool:
    """Say whether a condition could tell a safe cell from an attacked one."""
    match condition.node:
        case ast.Compare(ops=[ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE()], comparators=[limit]):
            if not isinstance(limit, ast.Constant):
                return False  # it compares two scores, as a local search does
        case ast.Call() as call if not condition.functions:
            return called_name(call) in ("all", "any")
    if condition.tests_diagonals:
        is_bare_call = isinstance(condition.node, ast.Call)
        return not (is_bare_call and all(map(_gives_a_score, condition.functions)))
    if condition.functions:
        return all(map(_answers_yes_or_no, condition.functions))
    looks = (ast.In, ast.NotIn, ast.GeneratorExp, ast.Subscript)
    return any(isinstance(part, looks) for part in ast.walk(condition.node))


def _gives_a_score(function: ast.FunctionDef) -> bool:
    """Say whether it returns a number, by the sums or the comparisons that it makes."""
    parts = list(ast.walk(function))
    counts = any(isinstance(part, ast.AugAssign) for part in parts)
    adds_up = any(called_name(part) in ("sum", "min", "max") for part in parts)
    return (counts or adds_up) and not _answers_yes_or_no(function)


def _answers_yes_or_no(function: ast.FunctionDef) -> bool:
    answers = [node.value for node in ast.walk(function) if isinstance(node, ast.Return)]
    for answer in answers:
        is_constant = isinstance(answer, ast.Constant)
        is_logic = isinstance(answer, ast.Compare | ast.BoolOp | ast.UnaryOp)
        if not (is_constant or is_logic or (answer and called_name(answer) in ("all", "any"))):
            return False
    return bool(answers)


def _functions_called(source: Source, code: ast.AST) -> list[ast.FunctionDef]:
    names = {called_name(node) for node in ast.walk(code)}
    return [function for function in source.functions if function.name in names]


def _with_callees(
    source: Source, functions: list[ast.FunctionDef], without: ast.stmt
) -> list[ast.FunctionDef]:
    """Return these functions, and all that they lead to."""
    found = list(functions)
    for function in found:  # which grows as we go
        callees = _functions_called(source, function)
        found += [each for each in callees if each not in found and each is not without]
    return found
