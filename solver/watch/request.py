"""What the user asks Reinas to watch."""

from fnmatch import fnmatch
from pathlib import Path
from typing import Final, NamedTuple

USUAL_SECONDS: Final = 10.0

_PYTHON_SUFFIXES: Final = (".py", ".pyw")
_LOG_SUFFIXES: Final = ("", ".txt", ".log", ".out", ".dat", ".csv", ".json", ".jsonl", ".md")


class Request(NamedTuple):
    """A request names a program or a log, and says how to run it and which board to show."""

    path: Path
    inputs: tuple[str, ...] = ()  # a line each
    call: str = ""
    arguments: tuple[str, ...] = ()
    python: str = ""
    seconds: float = USUAL_SECONDS
    variable: str = ""
    size: int | None = None
    text: str | None = None  # of a log that is in no file
    folder: Path | None = None  # to start the program in, if not the current one


def is_python(path: Path) -> bool:
    return path.suffix.lower() in _PYTHON_SUFFIXES


def is_unsupported(path: Path) -> bool:
    """Say whether the file is a notebook, or is written in some language other than Python."""
    suffix = path.suffix.lower()
    if suffix in _PYTHON_SUFFIXES or suffix in _LOG_SUFFIXES:
        return False
    from pygments.lexers import get_all_lexers

    patterns = ["*.ipynb"]
    for _language, _aliases, file_patterns, _types in get_all_lexers(plugins=False):
        patterns += file_patterns
    return any(fnmatch(suffix, pattern.lower()) for pattern in patterns)
