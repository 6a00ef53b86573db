"""Take down a variable's value each time that the instrumented program shows it."""

from __future__ import annotations

import json
import sys
import threading
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from types import CodeType, FrameType
from typing import Any, Final, NamedTuple

from .copying import SCALARS, SEQUENCES, ancestry, plain_copy, sizes_among
from .journal import Journal
from .terms import MOST_PRINTED, Site, SiteKind

MOST_FAILURES: Final = 20  # to copy what a site holds, before it is given up
OUTER_CALLS: Final = 40  # of one function, that may each begin a search


class Sighting(NamedTuple):
    """This is what a site held when it was last looked at."""

    original: object
    copy: object
    written: int | None
    depth: int
    thread: int
    rows: list[list[object]] | None  # of a grid, since comparing is quicker than copying


class Variables:
    """The instrumented program calls `note`, `enter` and `returned` on this object."""

    def __init__(self, journal: Journal, most_events: int, when_full: Callable[[], None]) -> None:
        self.own_modules = {"__main__"}
        self.loop_counters: set[str] = set()  # names, whose last values say nothing of a size
        self.events = 0
        self._journal = journal
        self._most_events = most_events
        self._when_full = when_full
        self._is_on = True
        self._lock = threading.RLock()
        self._sites: list[Site] = []
        self._attribute_sites: dict[tuple[int, str], int] = {}
        self._last: dict[int, Sighting] = {}  # by site
        self._holders: dict[int, int] = {}  # by an object's id, a site that still holds it
        self._value_numbers: dict[object, int] = {}
        self._aliases: set[tuple[int, int]] = set()
        self._failures: Counter[int] = Counter()
        self._calls: Counter[CodeType] = Counter()

    def add_site(self, site: Site) -> int:
        """Return the new site's number."""
        self._sites.append(site)
        self._journal.add("site", *site)
        return len(self._sites) - 1

    def stop(self) -> None:
        """Note nothing more, and let go of the program's objects so that they can be closed."""
        self._is_on = False
        self._last = {}

    def note(self, site: int, value: object, index: object = None) -> None:
        """Look at a variable. `index` is that of the entry just written, where it is known."""
        if not self._is_on:
            return
        kind = type(value)
        if kind in SCALARS:
            site_kind = self._sites[site].kind
            is_bits = kind is int and site_kind is SiteKind.BITS
            is_digits = kind is str and site_kind is SiteKind.PARAMETER
            if not (is_bits or is_digits):
                return
        if self._failures.get(site, 0) > MOST_FAILURES:
            return
        with self._lock:
            try:
                if kind in SEQUENCES or kind.__module__ not in self.own_modules:
                    self._keep(site, value, index, sys._getframe(1))
                else:
                    self._keep_object(site, value, sys._getframe(1))
            except Exception:  # it may hold anything at all, and that must not stop the program
                self._failures[site] += 1

    def enter(self, *arguments: object) -> None:
        """Note the small numbers that an outermost call has, since one may be the board's size."""
        frame = sys._getframe(1)
        self._calls[frame.f_code] += 1
        if self._is_on and self._is_outermost(frame):
            at_hand = list(arguments)
            for holder in (*arguments, *map(type, arguments)):
                at_hand.extend(getattr(holder, "__dict__", {}).values())
            self._journal.add("enter", sizes_among(at_hand) + self.sizes_in(frame.f_globals))

    def sizes_in(self, names: dict[str, object]) -> list[int]:
        """Return the global variables' values that could be the side of a board."""
        items = list(names.items())
        return sizes_among(value for name, value in items if name not in self.loop_counters)

    def returned(self, value: object) -> None:
        """Note what one of the program's functions has returned to its top level."""
        if self._is_on and value is not None and not isinstance(value, bool):
            with suppress(TypeError, ValueError, RecursionError):
                text = json.dumps(value)
                if len(text) <= MOST_PRINTED:
                    self._journal.add("returned", text)

    def _is_outermost(self, frame: FrameType) -> bool:
        calls = self._calls[frame.f_code]
        if calls == 1:
            return True
        if calls >= OUTER_CALLS or not frame.f_back:
            return False
        caller = frame.f_back.f_code
        is_once_for_each_caller = caller is not frame.f_code and self._calls[caller] == calls
        return is_once_for_each_caller or caller.co_name in ("<module>", "main")

    def _keep_object(self, site: int, value: object, frame: FrameType) -> None:
        """Keep the containers in an object of the program's own, and the path that leads to it."""
        for name, field in list(getattr(value, "__dict__", {}).items()):
            if type(field) in SCALARS or type(field).__module__ in self.own_modules:
                continue
            field_site = self._attribute_site(site, name)
            if self._failures[field_site] <= MOST_FAILURES:
                try:
                    self._keep(field_site, field, None, frame)
                except Exception:  # the other fields may still be of use
                    self._failures[field_site] += 1
        if isinstance(value, (list, tuple, dict)):
            self._keep(site, value, None, frame)
        elif nodes := ancestry(value):
            with suppress(TypeError):
                self._keep(site, nodes, None, frame)

    def _attribute_site(self, site: int, name: str) -> int:
        if (site, name) not in self._attribute_sites:
            owner = self._sites[site]
            attribute = owner._replace(name=f"{owner.name}.{name}")
            self._attribute_sites[site, name] = self.add_site(attribute)
        return self._attribute_sites[site, name]

    def _keep(self, site: int, value: Any, index: Any, frame: FrameType) -> None:
        """Add an event, unless the site holds just what it held before."""
        last = self._last.get(site)
        kind = self._sites[site].kind
        depth = _depth_of(frame)
        written = int(index) if index is not None and hasattr(index, "__index__") else None
        is_same_grid = last is not None and type(value) is list and last.rows == value
        copy = last.copy if last and is_same_grid else plain_copy(value)
        if last and last.copy == copy and last.written == written:
            has_backed_up = depth < last.depth
            if not has_backed_up and kind is not SiteKind.MUTATED:
                if depth > last.depth:
                    self._last[site] = last._replace(depth=depth)
                return

        number = self._number_of(site, value, copy)
        if isinstance(copy, tuple) and (copy or type(value) is not tuple):  # () is shared by all
            self._follow_object(site, value)
        thread = threading.get_ident()
        if last and last.thread != thread:
            self._journal.add("threads", site)
        rows = None
        if _is_grid(value) and isinstance(copy, tuple):
            rows = list(map(list, copy))
        self._last[site] = Sighting(value, copy, written, depth, thread, rows)

        if kind.is_parameter and frame.f_back:
            frame = frame.f_back  # the line that made the call
        self._journal.add("event", site, number, written, depth, frame.f_lineno)
        self.events += 1
        if self.events >= self._most_events:
            self._when_full()

    def _number_of(self, site: int, value: Any, copy: object) -> int:
        """Return the value's number. Each different value is written only once."""
        number = self._value_numbers.get(copy)
        if number is None:
            if len(json.dumps(copy)) > MOST_PRINTED:
                raise TypeError("too large for a board")
            number = self._value_numbers[copy] = len(self._value_numbers)
            self._journal.add("value", type(value).__name__, copy)
            rows_are_one_list = _is_grid(value) and len(value) > 2 and value[0] is value[-1]
            if rows_are_one_list and len(set(value[0])) > 1:
                self._journal.add("one-row", site)
        return number

    def _follow_object(self, site: int, value: object) -> None:
        """Record that two sites are aliases when they hold one and the same object."""
        other = self._holders.get(id(value), site)
        is_alias = other != site and self._last[other].original is value
        if is_alias and (site, other) not in self._aliases:
            self._aliases.add((site, other))
            self._journal.add("alias", site, other)
        if site in self._last:
            self._holders.pop(id(self._last[site].original), None)
        self._holders[id(value)] = site


def _is_grid(value: object) -> bool:
    return type(value) is list and len(value) > 0 and type(value[0]) is list


def _depth_of(frame: FrameType) -> int:
    depth = 0
    caller = frame.f_back
    while caller:
        caller = caller.f_back
        depth += 1
    return depth
