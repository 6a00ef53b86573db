"""What a program did: the values that its variables took, what it printed, and how it ended."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from solver.watch.recorder.terms import LONGEST, End, Site, SiteKind
from solver.watch.source import Source

Scalar = int | float | str | None
Entry = Scalar | Sequence[Scalar]


class Value(NamedTuple):
    """A value is a plain copy of what a variable held. A dictionary is a list of its items."""

    type_name: str
    content: int | Sequence[Entry]

    @property
    def entries(self) -> Sequence[Entry]:
        """Return what a container held. A number has no entries."""
        return () if isinstance(self.content, int) else self.content

    @property
    def is_dictionary(self) -> bool:
        return "dict" in self.type_name

    @property
    def is_set(self) -> bool:
        return "set" in self.type_name


class Event(NamedTuple):
    """An event is one look at a variable. `site` and `value` index the record's lists."""

    time: int  # the number of events before this one
    site: int
    value: int
    written: int | None  # the index of the entry that has just been written
    depth: int  # of calls
    line: int


class Print(NamedTuple):
    """A print is a piece of the program's output, or of the input that was echoed."""

    time: int
    text: str
    is_echo: bool = False


class Numbers(NamedTuple):
    """These are the small numbers that the program had at hand at some time."""

    time: int
    values: list[int]


class Error(NamedTuple):
    """An error is the exception that ended the program, with its place in the student's code."""

    text: str
    file: str | None = None
    line: int | None = None


@dataclass
class Record:
    """A record holds all that is known of one run of a program, or of one log."""

    name: str
    end: End = End.DIED
    error: Error | None = None
    texts: dict[str, str] = field(default_factory=dict)  # of its own files, by their paths
    sites: list[Site] = field(default_factory=list)
    values: list[Value] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    aliases: list[tuple[int, int]] = field(default_factory=list)  # sites that held one object
    threaded_sites: set[int] = field(default_factory=set)  # that several threads went through
    numbers: list[Numbers] = field(default_factory=list)
    prints: list[Print] = field(default_factory=list)
    has_lost_prints: bool = False  # from the middle of a long output
    returned: str = ""  # the last value to reach the top level, as JSON
    prompt: str | None = None  # the last line printed when the input ran out
    has_called_a_function: bool = False
    last_line: int | None = None  # where it was last seen running
    last_numbers: list[int] = field(default_factory=list)
    one_row_grid: str = ""  # the name of a grid whose rows are all one list

    @property
    def is_log(self) -> bool:
        return any(site.kind is SiteKind.LOG for site in self.sites[:1])

    @cached_property
    def source(self) -> Source:
        """Return the program's parsed text. A log has none."""
        return Source({} if self.is_log else self.texts)

    @property
    def printed(self) -> str:
        """Return what a terminal would show."""
        return "".join(each.text for each in self.prints)

    @property
    def output(self) -> str:
        """Return what the program itself printed, with a line break for each line of input."""
        return "".join("\n" if each.is_echo else each.text for each in self.prints)

    @property
    def last_printed_line(self) -> str:
        return self.output.rstrip().rpartition("\n")[2]

    @cached_property
    def possible_sizes(self) -> set[int]:
        """Return the sizes that the program may have meant, judged by its numbers alone."""
        at_hand = {value for each in self.numbers for value in each.values}
        # One that solves a board of n - 1 by mistake would look right, so keep the n alone.
        meant = {size for size in at_hand if size + 1 not in at_hand}
        return meant | {size for size in self.source.numbers if size <= LONGEST}

    def numbers_near(self, first: int, last: int) -> set[int]:
        """Return the small numbers that the program had at hand between these two times."""
        # A function's parameters are noted just before its numbers, hence the margin.
        before = [each for each in self.numbers if each.time <= first + 3]
        during = [each for each in self.numbers if first < each.time <= last]
        near = [*before[-3:], *during[:3]]
        if len(before) < 2:
            near += self.numbers[-1:]
        return {value for each in near for value in each.values} or set(self.last_numbers)

    def read(self, lines: Iterable[str]) -> Iterator[None]:
        """Read the recorder's journal, without any line that a killed run left unfinished."""
        for line in lines:
            if line.endswith("\n"):
                for entry in json.loads(line):
                    self._take(entry)
            yield

    def _take(self, entry: list[Any]) -> None:
        now = len(self.events)
        match entry:
            case ["event", site, value, written, depth, line]:
                self.events.append(Event(now, site, value, written, depth, line))
            case ["value", type_name, content]:
                self.values.append(Value(type_name, content))
            case ["print", text]:
                self.prints.append(Print(now, text))
            case ["echo", text]:
                self.prints.append(Print(now, text, is_echo=True))
            case ["overflow", text, follows_a_gap]:
                self.has_lost_prints = follows_a_gap
                self.prints.append(Print(now, f"\n…\n{text}" if follows_a_gap else text))
            case ["file", file]:
                self.texts[file] = ""
            case ["site", name, file, line, kind]:
                self.sites.append(Site(name, file, line, SiteKind(kind)))
            case ["alias", site, other]:
                self.aliases.append((site, other))
            case ["threads", site]:
                self.threaded_sites.add(site)
            case ["one-row", site]:
                self.one_row_grid = self.sites[site].name
            case ["enter", numbers]:
                self.has_called_a_function = True
                self.numbers.append(Numbers(now, numbers))
            case ["returned", text]:
                self.returned = text
            case ["at", line, numbers]:
                self.last_line = line
                self.last_numbers = numbers
            case ["end-of-input"]:
                self.prompt = self.last_printed_line
            case ["error", end, text, file, line]:
                self.end = End(end)
                self.error = Error(text, file, line)
            case ["end", end, numbers]:
                self.end = End(end)
                self.numbers.append(Numbers(now, numbers))
