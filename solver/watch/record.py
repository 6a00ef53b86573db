"""What a program did: the values that its variables took, what it printed, and how it ended."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import Any, NamedTuple


class Site(NamedTuple):
    """A place in the source where a variable is looked at."""

    name: str
    file: str
    line: int
    kind: str  # "call" or "bits" for a parameter; "fixed" where a constant is written


class Event(NamedTuple):
    site: int
    value: int  # its number
    written: int | None  # the index
    depth: int  # of calls
    line: int
    time: int  # its own number


class End(Enum):
    DONE = "done"
    CRASH = "crash"
    ASKS = "asks"  # for input
    BAD_CALL = "bad-call"
    FULL = "full"
    TIME = "time"
    MEMORY = "memory"
    LOG = "log"  # which may or may not be the whole run

    @property
    def is_limit(self) -> bool:
        return self in (End.FULL, End.TIME, End.MEMORY)


@dataclass
class Record:
    name: str
    sites: list[Site] = field(default_factory=list)
    values: list[tuple[str, Any]] = field(default_factory=list)  # each with its type's name
    events: list[Event] = field(default_factory=list)
    aliases: list[tuple[int, int]] = field(default_factory=list)  # sites that held one object
    numbers: list[tuple[int, list[int]]] = field(default_factory=list)  # with their times
    prints: list[tuple[int, str]] = field(default_factory=list)
    sources: dict[str, str] = field(default_factory=dict)
    end: End = End.TIME
    uses_chance: bool = True
    uncalled: list[str] = field(default_factory=list)  # its functions, if it has called none
    last_line: int | None = None  # where it was last seen running
    last_numbers: list[int] = field(default_factory=list)
    one_row: str = ""  # a grid whose rows are all one list
    error: str = ""
    error_place: tuple[str, int | None] | None = None

    @property
    def printed(self) -> str:
        return "".join(text for _time, text in self.prints)

    @cached_property
    def written(self) -> set[int]:
        return {int(n) for text in self.sources.values() for n in re.findall(r"\b\d{1,3}\b", text)}

    def numbers_near(self, first: int, last: int) -> set[int]:
        """Those that the program had at hand when this stretch of its run began."""
        before = [numbers for time, numbers in self.numbers if time <= first + 3]
        during = [numbers for time, numbers in self.numbers if first < time <= last]
        at_the_end = [numbers for time, numbers in self.numbers[-1:] if len(before) < 2]
        return set().union(*before[-3:], *during[:3], *at_the_end) or set(self.last_numbers)

    def read(self, lines: Iterable[str]) -> Iterator[None]:
        """A line that a killed recorder left unfinished is passed over."""
        for line in lines:
            for entry in json.loads(line) if line.endswith("\n") else ():
                if type(entry[0]) is int:
                    self.events.append(Event(*entry, len(self.events)))  # type: ignore[call-arg, misc, unused-ignore]
                else:
                    self._take(*entry)
            yield

    def _take(self, kind: str, *details: Any) -> None:
        if kind == "value":
            self.values.append((details[0], details[1]))
        elif kind == "print":
            self.prints.append((len(self.events), details[0]))
        elif kind == "site":
            self.sites.append(Site(*details))
        elif kind == "same":
            self.aliases.append((details[0], details[1]))
        elif kind == "at":
            self.last_line, self.last_numbers = details
        elif kind == "one-row":
            self.one_row = self.sites[details[0]].name
        elif kind == "numbers":
            self.numbers.append((len(self.events), details[0]))
        else:
            how, self.uses_chance, self.uncalled, *error = details
            self.end, self.error = End(how), error[0] if error else ""
            self.error_place = (error[1], error[2]) if error[1:] else None
