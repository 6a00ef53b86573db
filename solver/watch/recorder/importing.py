"""Instrument the student's own files as they are imported, and never a library's."""

from __future__ import annotations

import ast
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType

from .instrumenting import instrumented
from .journal import Journal
from .variables import Variables


class OwnFiles:
    """This finder, for `sys.meta_path`, takes the modules that lie in the program's folder."""

    def __init__(self, folder: Path, journal: Journal, variables: Variables) -> None:
        self.files: set[str] = set()
        self._folder = folder
        self._journal = journal
        self._variables = variables
        # A home folder may hold a whole Python, which has its library on the path from the start.
        on_the_path = [Path(entry).resolve() for entry in sys.path]
        self._libraries = [each for each in on_the_path if folder in each.parents]

    def compiled(self, module: str, file: str) -> CodeType:
        """Return the instrumented code of one of the student's files."""
        self.files.add(file)
        self._variables.own_modules.add(module)
        self._journal.add("file", file)
        tree = instrumented(ast.parse(Path(file).read_bytes(), file), file, self._variables)
        return compile(tree, file, "exec", dont_inherit=True)

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        spec = None if name in sys.builtin_module_names else PathFinder.find_spec(name, path)
        if not spec or not spec.origin or not self._is_own(Path(spec.origin)):
            return None
        spec.loader = _Loader(name, spec.origin, self)
        return spec

    def _is_own(self, file: Path) -> bool:
        folders = file.resolve().parents
        if file.suffix != ".py" or self._folder not in folders:
            return False
        is_installed = {"site-packages", "dist-packages"} & {*file.parts[len(self._folder.parts) :]}
        return not is_installed and not any(library in folders for library in self._libraries)


class _Loader(SourceFileLoader):
    """It loads a module from its instrumented code, and never from a cached file."""

    def __init__(self, name: str, file: str, own_files: OwnFiles) -> None:
        super().__init__(name, file)
        self._own_files = own_files

    def get_code(self, fullname: str) -> CodeType:
        return self._own_files.compiled(fullname, str(self.path))
