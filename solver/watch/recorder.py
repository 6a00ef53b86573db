"""Run a program unchanged, and write down what its containers hold each time that they change.

This file runs alone, in the student's own Python from 3.9 on, so it uses only the standard library.
A call is added after each statement that may change a container, which costs far less than tracing
every line. The record has a JSON list on each line, holding entries that `record.py` reads.
"""

from __future__ import annotations

import ast
import builtins
import io
import json
import os
import sys
import threading
import time
import traceback
import types
from collections import deque
from importlib.machinery import PathFinder, SourceFileLoader
from typing import Any, NoReturn

LONGEST = 130  # entries, in a container that may be a board
MOST_PRINTED = 200_000  # characters
NOTE = "__reinas__"
MUTATORS = {"append", "appendleft", "pop", "popleft", "add", "remove", "discard", "insert"}
MUTATORS |= {"extend", "clear", "update", "fill", "push"}
SCALARS = {int, float, bool, str, type(None)}
SEQUENCES = {list, tuple, deque}


def frozen(value: Any, depth: int = 0) -> Any:
    """As tuples of plain values, at most two deep. Anything else raises a TypeError."""
    kind = type(value)
    if kind in SCALARS:
        return value
    if kind not in SEQUENCES:
        if kind.__module__.partition(".")[0] in ("numpy", "array"):
            if getattr(value, "size", 0) > LONGEST**2:
                raise TypeError
            return frozen(value.tolist(), depth)
        if isinstance(value, dict):
            value = [(*k, v) if type(k) is tuple else (k, v) for k, v in value.items()]
        elif isinstance(value, (set, frozenset)):
            value = sorted(value)
        elif not isinstance(value, (list, tuple)):
            value = [each for each in vars(value).values() if type(each) in SCALARS - {type(None)}]
            value = value[-1] if depth > 1 and value else value
            if type(value) in SCALARS:
                return value
    if depth > 1 or len(value) > LONGEST:
        raise TypeError
    if set(map(type, value)) <= SCALARS:
        return tuple(value)
    return tuple([frozen(each, depth + 1) for each in value])


def ancestry(node: Any) -> list[Any]:
    """From the root down, if it is a node that links to its parent."""
    nodes: list[Any] = []
    while node is not None and len(nodes) <= LONGEST:
        nodes.append(node)
        links = [each for each in vars(node).values() if each is None or type(each) is type(node)]
        if len(links) != 1:
            return []
        node = links[0]
    return nodes[::-1]


def sizes_among(values: list[Any]) -> list[int]:
    return [each for each in values if type(each) is int and 0 < each <= LONGEST]


class Recorder:
    def __init__(self, job: dict[str, Any]) -> None:
        self.job = job
        self.entries: deque[Any] = deque()
        self.file = open(job["record"], "w", encoding="utf-8")  # noqa: SIM115, PTH123
        self.lock = threading.Lock()
        self.sites: list[tuple[str, str, int, str]] = []  # the name, the file, the line, the kind
        self.inner: dict[tuple[int, str], int] = {}  # the sites of an object's attributes
        self.last: dict[int, tuple[Any, Any, int, Any, Any]] = {}
        self.holders: dict[int, int] = {}  # by an object's id, a site that still holds it
        self.values: dict[Any, int] = {}
        self.joined: set[tuple[int, int]] = set()
        self.hopeless: dict[int, int] = {}
        self.calls: dict[Any, int] = {}
        self.events = self.printed = 0
        self.files: set[str] = set()
        self.functions: list[str] = []

    def site(self, name: str, file: str, line: int, kind: str) -> int:
        self.sites.append((name, file, line, kind))
        self.entries.append(("site", name, file, line, kind))
        return len(self.sites) - 1

    def note(self, site: int, value: Any, index: Any = None) -> None:
        kind = type(value)
        if kind in SCALARS and (self.sites[site][3] != "bits" or kind is not int):
            if kind is not str or self.sites[site][3] != "call":
                return
        elif (
            kind not in SEQUENCES and kind.__module__ in OWN_MODULES and hasattr(value, "__dict__")
        ):
            for name, each in list(vars(value).items()):
                if type(each) not in SCALARS and type(each).__module__ not in OWN_MODULES:
                    if (site, name) not in self.inner:
                        own, *place = self.sites[site]
                        self.inner[site, name] = self.site(f"{own}.{name}", *place)  # type: ignore[arg-type]
                    self.keep(self.inner[site, name], each, None)
            if not isinstance(value, (list, dict)):
                value = ancestry(value)
                if not value:
                    return
        self.keep(site, value, index)

    def keep(self, site: int, value: Any, index: Any) -> None:
        if self.hopeless.get(site, 0) > 20:
            return
        last, frame, depth = self.last.get(site), sys._getframe(2), 0
        walker: Any = frame
        while walker:
            walker, depth = walker.f_back, depth + 1
        try:
            is_same = last is not None and type(value) is list and last[4] == value
            copy = last[0] if last and is_same else frozen(value)
            index = index.__index__() if hasattr(index, "__index__") else None
            number = self.values.get(copy)
        except Exception:
            self.hopeless[site] = self.hopeless.get(site, 0) + 1
            return
        is_a_change = self.sites[site][3] == "change"  # even to what it held here the last time
        if last and last[:2] == (copy, index) and depth >= last[2] and not is_a_change:
            if depth > last[2]:
                self.last[site] = (*last[:2], depth, *last[3:])
            return
        if type(copy) is tuple and (copy or type(value) is not tuple):
            other = self.holders.get(id(value), site)
            if other != site and self.last[other][3] is value and (site, other) not in self.joined:
                self.joined.add((site, other))
                self.entries.append(("same", site, other))
            if last:
                self.holders.pop(id(last[3]), None)
            self.holders[id(value)] = site
        is_flat = type(value) is not list or not copy or type(value[0]) is not list
        self.last[site] = copy, index, depth, value, None if is_flat else list(map(list, copy))
        if number is None:
            number = self.values[copy] = len(self.values)
            self.entries.append(("value", type(value).__name__, copy))
            if not is_flat and len(value) > 2 and value[0] is value[-1] and len(set(copy[0])) > 1:
                self.entries.append(("one-row", site))
        if self.sites[site][3] in ("call", "bits") and frame.f_back:
            frame = frame.f_back  # the line that made the call
        self.entries.append((site, number, index, depth, frame.f_lineno))
        self.events += 1
        if self.events >= self.job["events"]:
            self.end("full")

    def enter(self, *arguments: Any) -> None:
        """The small numbers that an outermost call is given may be the board's size."""
        frame = sys._getframe(1)
        count = self.calls[frame.f_code] = self.calls.get(frame.f_code, 0) + 1
        caller = frame.f_back.f_code if frame.f_back else None
        if (
            count == 1
            or (count < 40 and caller and caller.co_name in ("<module>", "main"))
            or (caller is not frame.f_code and caller and self.calls.get(caller, 0) == count < 40)
        ):
            holders = [*arguments, *map(type, arguments)]
            inner = [each for one in holders for each in getattr(one, "__dict__", {}).values()]
            self.numbers([*arguments, *inner, *frame.f_globals.values()])

    def numbers(self, values: list[Any]) -> None:
        self.entries.append(("numbers", sizes_among(values)))

    def write(self, text: str) -> None:
        if self.printed < MOST_PRINTED:
            self.entries.append(("print", text[: MOST_PRINTED - self.printed]))
        self.printed += len(text)

    def flush(self) -> None:
        with self.lock:
            batch = [self.entries.popleft() for _ in range(len(self.entries))]
            self.file.write(json.dumps(batch) + "\n")
            self.file.flush()

    def end(self, how: str, *details: Any) -> NoReturn:
        """At once, whatever the program would catch or wait for."""
        sys.setrecursionlimit(sys.getrecursionlimit() + 100)
        self.note_place()
        self.numbers(list(vars(sys.modules["__main__"]).values()))
        uses_chance = any("random" in name for name in IMPORTED)
        uncalled = self.functions if not self.calls else []
        self.entries.append(("end", how, uses_chance, uncalled, *details))
        self.flush()
        os._exit(0)

    def note_place(self) -> None:
        frame: Any = sys._current_frames().get(threading.main_thread().ident or 0)
        while frame and frame.f_code.co_filename not in self.files:
            frame = frame.f_back
        if frame:
            self.entries.append(("at", frame.f_lineno, sizes_among(list(frame.f_globals.values()))))

    def keep_flushing(self) -> None:
        """So that a killed run leaves its record, and an orphan ends itself."""
        deadline = time.monotonic() + self.job["seconds"] + 2
        while time.monotonic() < deadline:
            SLEEP(0.1)
            self.note_place()
            self.flush()
        os._exit(0)

    def compiled(self, source: bytes, file: str) -> types.CodeType:
        tree = ast.parse(source, file)
        self.files.add(file)
        for node in ast.walk(tree):
            if isinstance(node, (ast.Import, ast.ImportFrom, ast.Attribute)):
                IMPORTED.add(getattr(node, "module", None) or getattr(node, "attr", ""))
                IMPORTED.update(each.name for each in getattr(node, "names", ()))
            elif isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
                self.functions.append(
                    f"{node.name}({', '.join(each.arg for each in node.args.args)})"
                )
        return compile(
            ast.fix_missing_locations(Notes(self, file).visit(tree)),
            file,
            "exec",
            dont_inherit=True,
        )


OWN_MODULES = {"__main__"}
IMPORTED: set[str] = set()
SLEEP = time.sleep


class Notes(ast.NodeTransformer):
    def __init__(self, recorder: Recorder, file: str) -> None:
        self.recorder, self.file = recorder, file

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        parts = list(ast.walk(node))
        is_recursive = any(
            node.name in (getattr(n, "id", ""), getattr(n, "attr", "")) for n in parts
        )
        has_bits = is_recursive and any(isinstance(each, ast.BitOr) for each in parts)
        self.generic_visit(node)
        names: list[ast.expr] = [ast.Name(each.arg, ast.Load()) for each in node.args.args]
        notes = [self.note(name, node, "bits" if has_bits else "call") for name in names]
        start = int(ast.get_docstring(node) is not None)
        node.body[start:start] = [self.call("enter", names, node), *notes]
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        self.generic_visit(node)
        if getattr(getattr(node.iter, "func", None), "id", "") not in ("range", "zip"):
            node.body[:0] = self.after(node.target, node, "name")
        return node

    def visit_Assign(self, node: Any) -> list[ast.AST]:
        if node.value is None:
            return [node]
        value = getattr(node.value, "operand", node.value)
        is_fixed = isinstance(value, ast.Constant) and not isinstance(node, ast.AugAssign)
        targets, kind = (
            getattr(node, "targets", None) or [node.target],
            "fixed" if is_fixed else "write",
        )
        notes = [note for target in targets for note in self.after(target, node, kind)]
        return [node, *notes, *self.mutated(node)]

    visit_AugAssign = visit_AnnAssign = visit_Assign

    def visit_Delete(self, node: ast.Delete) -> list[ast.AST]:
        parts = [each for each in node.targets if isinstance(each, ast.Subscript)]
        return [
            node,
            *(self.note(each.value, node, "change") for each in parts if is_plain(each.value)),
        ]

    def visit_Expr(self, node: ast.Expr) -> list[ast.AST]:
        return [node, *self.mutated(node)]

    def mutated(self, node: Any) -> list[ast.stmt]:
        method = getattr(node.value, "func", None)
        if isinstance(method, ast.Attribute) and method.attr in MUTATORS and is_plain(method.value):
            return [self.note(whole_of(method.value), node, "change")]
        return []

    def after(self, target: ast.expr, at: ast.stmt, kind: str) -> list[ast.stmt]:
        if isinstance(target, (ast.Tuple, ast.List)):
            return [note for each in target.elts for note in self.after(each, at, "change")]
        whole = whole_of(target)
        if not is_plain(whole) or (whole is target and kind == "fixed"):
            return []
        if whole is target or not isinstance(target, ast.Subscript):
            return [self.note(whole, at, "name")]
        index = target.slice
        has_index = target.value is whole and kind != "change" and is_plain(index)
        return [self.note(whole, at, kind, *[index] * has_index)]

    def note(self, value: ast.expr, at: ast.stmt, kind: str, *index: ast.expr) -> ast.stmt:
        site = self.recorder.site(name_of(value), self.file, at.lineno, kind)
        return self.call("note", [ast.Constant(site), loading(value), *index], at)

    def call(self, method: str, arguments: list[ast.expr], at: ast.stmt) -> ast.stmt:
        function = ast.Attribute(ast.Name(NOTE, ast.Load()), method, ast.Load())
        call = ast.Expr(ast.Call(function, arguments, []))
        call.lineno = call.end_lineno = at.lineno
        call.col_offset = call.end_col_offset = 0
        return call


def whole_of(node: ast.expr) -> ast.expr:
    return whole_of(node.value) if isinstance(node, ast.Subscript) else node


def is_plain(node: ast.AST) -> bool:
    """Working it out a second time changes nothing."""
    plain = ast.Name, ast.Attribute, ast.Constant, ast.BinOp, ast.operator, ast.expr_context
    return all(isinstance(each, plain) for each in ast.walk(node))


def name_of(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute):
        return f"{name_of(node.value)}.{node.attr}"
    return getattr(node, "id", "?")


def loading(node: ast.expr) -> ast.expr:
    if isinstance(node, ast.Attribute):
        return ast.Attribute(node.value, node.attr, ast.Load())
    return ast.Name(node.id, ast.Load()) if isinstance(node, ast.Name) else node


class Screen(io.RawIOBase):
    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        self.recorder.write(bytes(data).decode("utf-8", "replace"))
        return len(data)


class Keyboard(io.StringIO):
    recorder: Recorder

    def readline(self, size: int | None = -1) -> str:  # type: ignore[override]
        line = super().readline(-1 if size is None else size) or self.recorder.end("asks")
        self.recorder.write(line)
        return line

    def read(self, size: int | None = -1) -> str:
        return super().read(size) if self.getvalue() else self.recorder.end("asks")

    @property
    def buffer(self) -> Any:
        return types.SimpleNamespace(
            readline=lambda: self.readline().encode(), read=lambda: self.read().encode()
        )


def watch_imports(recorder: Recorder, folder: str) -> None:
    """The student's other files get the same notes."""

    class Loader(SourceFileLoader):
        def get_code(self, name: str) -> types.CodeType:
            OWN_MODULES.add(name)
            return recorder.compiled(self.get_data(self.path), str(self.path))

    class Finder:
        def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
            spec = PathFinder.find_spec(name, path)
            file = (spec and spec.origin) or ""
            is_own = file.startswith(folder + os.sep) and "site-packages" not in file
            if not (spec and is_own and file.endswith(".py")) or name in sys.builtin_module_names:
                return None
            spec.loader = Loader(name, file)
            return spec

    sys.meta_path.insert(0, Finder())


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as stream:  # noqa: PTH123
        job = json.load(stream)
    recorder, program = Recorder(job), job["program"]
    setattr(builtins, NOTE, recorder)
    threading.Thread(target=recorder.keep_flushing, daemon=True).start()
    sys.stdout = sys.stderr = io.TextIOWrapper(
        Screen(recorder), "utf-8", "replace", "\n", write_through=True
    )  # type: ignore[type-var, unused-ignore]
    sys.stdin = keyboard = Keyboard(job["input"])
    keyboard.recorder = recorder
    sys.argv, sys.path[0] = [program, *job["arguments"]], job["folder"]
    watch_imports(recorder, job["folder"])
    module, own = types.ModuleType("__main__"), sys.modules["__main__"]
    module.__file__, sys.modules["__main__"], sys.modules[NOTE] = program, module, own
    try:
        with open(program, "rb") as source:  # noqa: PTH123
            exec(recorder.compiled(source.read(), program), vars(module))
        if job["call"]:
            result = eval(compile(job["call"], "<call>", "eval"), vars(module))
            print(list(result) if isinstance(result, types.GeneratorType) else result)
    except SystemExit as ending:
        if not isinstance(ending.code, (int, type(None))):
            print(ending.code)
    except BaseException as error:
        places = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
        places = [place for place in places if place[0] in recorder.files]
        if isinstance(error, SyntaxError) and error.filename and error.filename != "<call>":
            places.append((error.filename, error.lineno))
        text = traceback.format_exception_only(type(error), error)[-1].strip()[:300]
        recorder.end("crash" if places else "bad-call", text, *(places[-1] if places else ()))
    while others := [t for t in threading.enumerate()[1:] if not t.daemon]:
        others[0].join()
    recorder.end("done")


if __name__ == "__main__":
    main()
