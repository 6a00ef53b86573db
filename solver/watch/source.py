"""What a program's text shows: whether it is about queens, and what it needs in order to run."""

import ast
import re
import warnings
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import permutations
from typing import Final

_QUEENS: Final = re.compile(r"queen|reina|rainha|[♕♛]", re.IGNORECASE)
_OTHER_PUZZLES: Final = re.compile(
    r"\b(?:(?:rook|bishop|knight|king|amazon|maze|sudoku|torre|caballo|laberinto|amazona)s?"
    r"|alfil(?:es)?|rey(?:es)?|super ?(?:queen|reina)s?|toroidal|torus)\b",
    re.IGNORECASE,
)
_ARGUMENT_READERS: Final = {"argv", "argparse", "optparse", "getopt", "click", "typer", "docopt"}
_DEFINITIONS: Final = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_INPUT_READERS: Final = {"input", "stdin", "fileinput"}


class Source:
    """The source is the student's own files. One that cannot be parsed gives no clues."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self._texts = texts
        self.trees: dict[str, ast.Module] = {}
        for file, text in texts.items():
            with suppress(SyntaxError, ValueError, RecursionError), warnings.catch_warnings():
                warnings.simplefilter("ignore")  # they are about the student's code
                self.trees[file] = ast.parse(text)
        self._nodes = [node for tree in self.trees.values() for node in ast.walk(tree)]
        self._names = set(map(name_of, self._nodes))
        self._loop_lengths: dict[tuple[str, int], int | None] = {}

    @cached_property
    def names_queens(self) -> bool:
        """Say whether its names or messages speak of queens. A comment may speak of anything."""
        docstrings = {node.value for node in self._nodes if isinstance(node, ast.Expr)}
        messages = [
            node.value
            for node in self._nodes
            if isinstance(node, ast.Constant)
            and isinstance(node.value, str)
            and node not in docstrings
        ]
        return any(_QUEENS.search(text) for text in [*self._names, *messages])

    @cached_property
    def names_another_puzzle(self) -> bool:
        """Say whether any word in it, even inside a name, is another piece or puzzle."""
        text = "\n".join(self._texts.values())
        words = re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", text)
        return bool(_OTHER_PUZZLES.search(words))

    @cached_property
    def tests_diagonals(self) -> bool:
        return tests_diagonals(self.trees.values())

    @cached_property
    def has_the_textbook_test(self) -> bool:
        """Say whether it has `abs(queens[r] - c) == row - r`, which little but queens needs."""
        return any(map(_compares_columns_with_rows, self._nodes))

    @property
    def is_about_queens(self) -> bool:
        """Say whether it names queens, or tests diagonals and names no other puzzle."""
        return self.names_queens or (self.tests_diagonals and not self.names_another_puzzle)

    @property
    def is_surely_about_queens(self) -> bool:
        """Say whether the text alone is enough to call a crash a mistake in a search for queens."""
        return self.is_about_queens and (self.names_queens or self.has_the_textbook_test)

    @cached_property
    def has_a_search_loop(self) -> bool:
        """Say whether some `while` loop can go back a row, or take a node from a frontier."""
        loops = [node for node in self._nodes if isinstance(node, ast.While)]
        return any(_goes_back(node) for loop in loops for node in ast.walk(loop))

    @cached_property
    def uses_chance(self) -> bool:
        return any("random" in name for name in self._names)

    @property
    def reads_arguments(self) -> bool:
        return bool(self._names & _ARGUMENT_READERS)

    @cached_property
    def reads_input(self) -> bool:
        opens_it = any(
            called_name(node) in ("open", "read") and ast.unparse(node.args[0]) == "0"
            for node in self._nodes
            if isinstance(node, ast.Call) and node.args
        )
        return opens_it or bool(self._names & _INPUT_READERS)

    @cached_property
    def numbers(self) -> set[int]:
        """Return the whole numbers that are written in its code."""
        constants = [node.value for node in self._nodes if isinstance(node, ast.Constant)]
        return {each for each in constants if type(each) is int}

    @cached_property
    def functions(self) -> list[ast.FunctionDef]:
        return [node for node in self._nodes if isinstance(node, ast.FunctionDef)]

    @cached_property
    def starts_its_functions(self) -> bool:
        """Say whether any code outside the functions and classes so much as names one of them."""
        statements = [statement for tree in self.trees.values() for statement in tree.body]
        outside = [each for each in statements if not isinstance(each, _DEFINITIONS)]
        named = {name_of(node) for statement in outside for node in ast.walk(statement)}
        return any(function.name in named for function in self.functions)

    def signatures(self) -> list[str]:
        """Return a call such as `solve(n)` for each public function."""
        return [
            f"{function.name}({', '.join(each.arg for each in function.args.args)})"
            for function in self.functions
            if not function.name.startswith("_")
        ]

    def scope_at(self, file: str, line: int) -> ast.stmt | None:
        """Return the innermost function that holds a line, or else the outermost statement."""
        if file not in self.trees:
            return None
        tree = self.trees[file]
        functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
        around = [each for each in [*tree.body, *functions] if _holds(each, line)]
        return around[-1] if around else None

    def loop_length(self, file: str, line: int) -> int | None:
        """Return the 8 of `range(8)`, if that is the only such loop in the scope of a line."""
        if (file, line) not in self._loop_lengths:
            scope = self.scope_at(file, line)
            lengths = {
                self._constant(node.args[0])
                for node in (ast.walk(scope) if scope else ())
                if isinstance(node, ast.Call)
                and called_name(node) == "range"
                and len(node.args) == 1
            }
            self._loop_lengths[file, line] = lengths.pop() if len(lengths) == 1 else None
        return self._loop_lengths[file, line]

    def _constant(self, node: ast.expr) -> int | None:
        """Return the value of a whole number, or of a name that is only ever given one."""
        if isinstance(node, ast.Constant):
            return node.value if type(node.value) is int else None
        name = name_of(node)
        bindings = [each for each in self._nodes if _binds(each) and name_of(each) == name]
        for each in self._nodes:
            if isinstance(each, ast.Assign) and each.targets == bindings:
                return self._constant(each.value) if isinstance(each.value, ast.Constant) else None
        return None

    def line(self, file: str, number: int) -> str:
        """Return the text of a line, counted from 1."""
        return "".join(self._texts.get(file, "").split("\n")[number - 1 : number])


def name_of(node: ast.AST) -> str:
    """Return the name that a node uses, defines or imports, or ""."""
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name) | ast.arg(arg=name):
            return name
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.alias(name=name):
            return name
        case ast.ImportFrom(module=str(module)):
            return module
    return ""


def _goes_back(node: ast.AST) -> bool:
    """Match `row -= 1`, `row = row - 1` and `frontier.pop()`."""
    match node:
        case ast.AugAssign(op=ast.Sub(), value=ast.Constant(value=1)):
            return True
        case ast.Assign(targets=[target], value=ast.BinOp(left, ast.Sub(), ast.Constant(value=1))):
            return name_of(target) == name_of(left)
    return called_name(node) in ("pop", "popleft", "heappop", "get")


def _holds(statement: ast.stmt, line: int) -> bool:
    return statement.lineno <= line <= (statement.end_lineno or statement.lineno)


def _binds(node: ast.AST) -> bool:
    """Say whether a node gives a name its value, as a parameter or an assignment's target does."""
    if isinstance(node, ast.Name | ast.Attribute):
        return isinstance(node.ctx, ast.Store)
    return isinstance(node, ast.arg)


def called_name(node: ast.AST) -> str:
    """Return the name of the function that a node calls, or "" if it is no call."""
    return name_of(node.func) if isinstance(node, ast.Call) else ""


def tests_diagonals(code: Iterable[ast.AST]) -> bool:
    """Say whether the code has one of the usual ways to tell that two cells share a diagonal."""
    nodes = [node for each in code for node in ast.walk(each)]
    if _numbers_both_diagonals(nodes) or _compares_named_distances(nodes):
        return True
    return any(
        _compares_distances(node) or _looks_up_a_diagonal(node) or _walks_a_diagonal(node)
        for node in nodes
    )


def _compares_distances(node: ast.AST) -> bool:
    """Match `abs(c - d) == r - s`, `r + c == s + d` and `c in (d + k, d - k)`."""
    if not isinstance(node, ast.Compare):
        return False
    if not isinstance(node.ops[0], ast.Eq | ast.NotEq | ast.In | ast.NotIn):
        return False
    left, right = node.left, node.comparators[0]
    rights = right.elts if isinstance(right, ast.Tuple | ast.List | ast.Set) else [right]
    variables = [side for side in (left, *rights) if not isinstance(side, ast.Constant)]
    distances = [side for side in variables if _is_distance(side)]
    if len(distances) > 1:
        return True
    is_absolute = any(called_name(side) in ("abs", "fabs") for side in distances)
    is_nested = any(sum(map(_is_distance, ast.walk(side))) > 1 for side in distances)
    is_lookup = isinstance(node.ops[0], ast.In | ast.NotIn) and rights == [right]
    return len(variables) > 1 and not is_lookup and (is_absolute or is_nested)


def _compares_columns_with_rows(node: ast.AST) -> bool:
    """Match an absolute distance that must equal something made of plain variables."""
    if not isinstance(node, ast.Compare) or not isinstance(node.ops[0], ast.Eq | ast.NotEq):
        return False
    for columns, rows in permutations([node.left, node.comparators[0]]):
        kinds = set(map(type, ast.walk(rows)))
        is_plain = ast.Name in kinds and ast.Subscript not in kinds
        if is_plain and called_name(columns) == "abs" and _is_distance(columns):
            return True
    return False


def _looks_up_a_diagonal(node: ast.AST) -> bool:
    """Match `r + c in taken`, `grid[r - k][c - k]` and `grid.diagonal(c - r)`."""
    match node:
        case ast.Compare(left=ast.BinOp(ast.Name(), _, ast.Name()) as key, ops=[operator]):
            return isinstance(operator, ast.In | ast.NotIn) and _is_distance(key)
        case ast.Subscript(value=container, slice=key) if "diag" in name_of(container).lower():
            return any(map(_is_distance, ast.walk(key)))
        case ast.Call(func=function, args=[*_, offset]) if "diag" in name_of(function):
            return _is_distance(offset)
        case ast.Subscript(
            value=ast.Subscript(slice=ast.BinOp(right=ast.Name(id=one))),
            slice=ast.BinOp(right=ast.Name(id=other)),
        ):
            return one == other
    return False


def _walks_a_diagonal(node: ast.AST) -> bool:
    """Match `zip(range(…), range(…))`, and `while i >= 0 and j >= 0` with a step for each."""
    match node:
        case ast.Call(func=ast.Name(id="zip"), args=[rows, columns]):
            return called_name(rows) == called_name(columns) == "range"
        case ast.While(test=ast.BoolOp(), body=body):
            steps = [each for each in body if isinstance(each, ast.AugAssign)]
            return len(steps) == 2 and all(ast.unparse(each.value) == "1" for each in steps)
    return False


def _compares_named_distances(nodes: list[ast.AST]) -> bool:
    """Match `dx == dy`, after `dx = abs(x1 - x0)` and `dy = abs(y1 - y0)`."""
    assignments = [node for node in nodes if isinstance(node, ast.Assign)]
    distances = {name_of(each.targets[0]) for each in assignments if _is_distance(each.value)}
    for node in nodes:
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Eq | ast.NotEq):
            names = {name_of(part) for part in ast.walk(node)} - {""}
            if len(names & distances) > 1:
                return True
    return False


def _numbers_both_diagonals(nodes: list[ast.AST]) -> bool:
    """Match code that has both `r + c` and `r - c`."""
    sums, differences = set(), set()
    for node in nodes:
        if isinstance(node, ast.BinOp) and _is_distance(node):
            operands = frozenset([ast.unparse(node.left), ast.unparse(node.right)])
            if isinstance(node.op, ast.Add):
                sums.add(operands)
            else:
                differences.add(operands)
    return bool(sums & differences)


def _is_distance(node: ast.AST) -> bool:
    """Match the sum or the difference of two variables, with or without `abs`."""
    if isinstance(node, ast.Call) and called_name(node) in ("abs", "fabs") and node.args:
        node = node.args[0]
    if not isinstance(node, ast.BinOp) or not isinstance(node.op, ast.Add | ast.Sub):
        return False
    terms = (ast.Name, ast.Subscript, ast.Attribute, ast.Call, ast.BinOp)
    return isinstance(node.left, terms) and isinstance(node.right, terms)
