"""The record's file. Each line is a JSON list of entries, which `record.py` reads."""

from __future__ import annotations

import json
import os
import threading
from collections import deque
from pathlib import Path

from .terms import MOST_PRINTED

LAST_PRINTED = 20_000  # characters, kept from the end of an output that is too long


class Journal:
    """A journal takes entries from any thread, and writes them in batches."""

    def __init__(self, file: str) -> None:
        self._stream = Path(file).open("w", encoding="utf-8")  # noqa: SIM115
        self._entries: deque[tuple[object, ...]] = deque()
        self._lock = threading.Lock()
        self._process = os.getpid()
        self._room = MOST_PRINTED
        self._overflow: deque[str] = deque(maxlen=LAST_PRINTED)

    @property
    def is_in_a_fork(self) -> bool:
        """Say whether this is a copy in a forked process, which must leave the file alone."""
        return os.getpid() != self._process

    def add(self, *entry: object) -> None:
        self._entries.append(entry)

    def add_printed(self, text: str) -> None:
        """Keep the start of the output, and its last characters for `add_overflow`."""
        kept, rest = text[: self._room], text[self._room :]
        self._room -= len(kept)
        if kept:
            self.add("print", kept)
        self._overflow.extend(rest[-LAST_PRINTED:])

    def add_overflow(self) -> None:
        """Add the end of an output that was too long to keep whole."""
        if self._overflow:
            self.add("overflow", "".join(self._overflow), len(self._overflow) == LAST_PRINTED)

    def flush(self) -> None:
        with self._lock:
            batch = [self._entries.popleft() for _entry in range(len(self._entries))]
            self._stream.write(json.dumps(batch) + "\n")
            self._stream.flush()
