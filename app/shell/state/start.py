"""What the command line asks of a new window."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from solver.document import Document


@dataclass(frozen=True)
class Start:
    """With neither a document nor a file, the last problem comes back."""

    language: str | None = None
    base: int | None = None
    document: Document | None = None
    stop_at: int | None = None
    file: tuple[Path, str] | None = None  # It has the path, and the text that was read from it.
    files: tuple[Path, ...] = ()  # These are the answers of a class, or a game claims them.
    then: Callable[[Any], object] | None = None  # It is given the session, once the window is up.
