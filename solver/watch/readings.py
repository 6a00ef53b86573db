"""The ways in which a variable's values may be a board. Each gives a series of sets of cells."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import isqrt
from typing import Any, Final, NamedTuple

from solver.text.cells import Cell
from solver.watch.record import Event, Record

SAMPLE: Final = 500  # events, from which a variable's form is judged
MOST_SYMBOLS: Final = 4
_SQUARE: Final = re.compile(r"([a-zA-Z])([1-9]\d?)")

Shape = tuple[int, int] | None


class Seen(NamedTuple):
    """Cells as the program numbers them."""

    cells: Sequence[Cell]
    event: Event
    shape: Shape  # of a container of fixed size
    stale: Sequence[Cell] = ()  # entries below the row being written


class Reading(NamedTuple):
    form: str  # "grid", "pairs", "vector", "prefix" (a vector down to one row) or "columns"
    read: Callable[[Sequence[Event]], Iterator[Seen]]
    empty: int | None = None  # a vector's mark for an empty row
    has_obstacles: bool = False  # a grid that was not blank to begin with


def readings_of(record: Record, events: Sequence[Event]) -> Iterator[Reading]:
    sample = [record.values[number] for number in dict.fromkeys(e.value for e in events[:SAMPLE])]
    forms = Counter(filter(None, (_form_of(*each) for each in sample)))
    if len(sample) < 2:
        return
    if forms["grid"]:
        yield from _grid_readings(record, [value for _kind, value in sample])
    if folded := [grid for _kind, value in sample if (grid := _folded(value))]:
        yield from _grid_readings(record, folded, _folded)
    if forms["pairs"]:
        yield Reading("pairs", _each(record, _pairs))
    if forms["vector"]:
        yield from _vector_readings(record, [_entries(*each) for each in sample])
    if forms["set"] or forms["flags"]:
        yield Reading("columns", lambda some: _columns_taken(record, some))


def _form_of(kind: str, value: Any) -> str:
    if type(value) is int:
        return "set"
    if not value:
        return ""
    if isinstance(value, str):
        return "vector" if value.isdigit() else ""
    if all(isinstance(row, list | tuple) for row in value):
        widths = set(map(len, value))
        if "dict" in kind and widths == {2}:
            return "vector"
        if widths == {2} or "dict" in kind:
            return "pairs"
        return "grid" if len(widths) == 1 and value[0] else ""
    if all(isinstance(each, str) and _SQUARE.fullmatch(each) for each in value):
        return "pairs"
    if all(isinstance(row, str) and len(row) > 1 for row in value):
        return "grid"
    if "set" in kind:
        return "set"
    is_flags = len(value) > 2 and all(each in (0, 1) for each in value)
    return "flags" if is_flags and bool in map(type, value) else "vector"


def _each(record: Record, cells_of: Callable[[Any], tuple[Sequence[Cell], Shape] | None]) -> Any:
    @cache
    def known(number: int) -> tuple[Sequence[Cell], Shape] | None:
        try:
            return cells_of(record.values[number][1])
        except (TypeError, ValueError, IndexError):  # the variable held something else here
            return None

    def read(events: Sequence[Event]) -> Iterator[Seen]:
        return (
            Seen(found[0], event, found[1]) for event in events if (found := known(event.value))
        )

    return read


def _pairs(value: Any) -> tuple[Sequence[Cell], Shape]:
    if all(isinstance(each, str) for each in value):  # chess squares, with rank 1 as the first row
        return [(int(each[1:]) - 1, ord(each[0].lower()) - ord("a")) for each in value], None
    pairs = (each[:2] for each in value if len(each) == 2 or each[2] not in (0, ".", " ", "-", "0"))
    whole = ((a, b) for a, b in pairs if a is not None and b is not None)
    return [(int(a), int(b)) for a, b in whole if min(a, b) >= 0], None


def _folded(value: Any) -> list[Any] | None:
    """A grid kept as one long list, row after row."""
    side = isqrt(len(value)) if isinstance(value, list | tuple | str) else 0
    if side < 4 or side * side != len(value) or isinstance(value[0], list | tuple):
        return None
    return [[*value[at : at + side]] for at in range(0, len(value), side)]


def _grid_readings(
    record: Record, sample: list[Any], as_rows: Callable[[Any], Any] = lambda value: value
) -> Iterator[Reading]:
    grids = [grid for grid in sample if _form_of("", grid) == "grid"]
    if not grids:
        return
    counts = Counter(cell for grid in grids[:60] for row in grid for cell in row)
    blank = Counter(cell for row in grids[0] for cell in row).most_common(1)[0][0]

    def reading(is_queen: Callable[[Any], bool]) -> Reading:
        @cache
        def columns(row: tuple[Any, ...]) -> list[int]:
            return [column for column, cell in enumerate(row) if is_queen(cell)]

        def cells_of(value: Any) -> tuple[Sequence[Cell], Shape] | None:
            grid = as_rows(value)
            cells = [(at, column) for at, row in enumerate(grid) for column in columns(tuple(row))]
            return (cells, (len(grid), len(grid[0]))) if len(grid[0]) == len(grid[-1]) else None

        has_obstacles = len(counts) > 2 and len({*map(str, grids[0])}) > 2
        return Reading("grid", _each(record, cells_of), has_obstacles=has_obstacles)

    symbols = [symbol for symbol, _count in reversed(counts.most_common()) if symbol != blank]
    # Counts of threats may outnumber the queen's mark, but that is seldom a positive number.
    symbols.sort(key=lambda symbol: isinstance(symbol, int | float) and symbol > 0)
    for symbol in symbols[:MOST_SYMBOLS]:
        yield reading(lambda cell, symbol=symbol: cell == symbol)  # type: ignore[misc]
    if len(symbols) > 1:
        yield reading(lambda cell: cell != blank)


def _entries(kind: str, value: Any) -> list[int | None]:
    """A vector's, with None for whatever is no whole number."""
    if type(value) is int or "set" in kind:
        return []
    if "dict" in kind:
        pairs = {each[0]: each[-1] for each in value if type(each[0]) is int and 0 <= each[0] < 200}
        value = [pairs.get(index) for index in range(max(pairs, default=-1) + 1)]
    return [
        int(each)
        if (isinstance(each, int | float) and each % 1 == 0)
        or (isinstance(each, str) and each.isdecimal())
        else None
        for each in value
    ]


def _keeps_its_length(sample: list[list[int | None]]) -> bool:
    """Or takes a longer one only when the program goes on to a larger board."""
    lengths = [len(each) for each in sample]
    seldom_changes = sum(a == b for a, b in pairwise(lengths)) > 0.9 * (len(lengths) - 1)
    begins_blank = len(set(sample[0])) == 1 < lengths[0]
    return all(lengths) and (seldom_changes or (begins_blank and lengths == sorted(lengths)))


def _vector_readings(record: Record, sample: list[list[int | None]]) -> Iterator[Reading]:
    @cache
    def entries(number: int) -> list[int | None]:
        return _entries(*record.values[number])

    is_fixed = _keeps_its_length(sample)

    def whole(empty: int | None) -> Reading:
        @cache
        def cells(number: int) -> list[Cell]:
            return [
                (r, c) for r, c in enumerate(entries(number)) if c not in (None, empty) and c >= 0
            ]

        def read(events: Sequence[Event]) -> Iterator[Seen]:
            for event in events:
                length = len(entries(event.value))
                yield Seen(cells(event.value), event, (length, length) if is_fixed else None)

        return Reading("vector", read, empty)

    def down_to_the_row_written(events: Sequence[Event], empty: int | None) -> Iterator[Seen]:
        before: list[int | None] = []
        has_index, row = any(event.written is not None for event in events[:SAMPLE]), -1
        for event in events:
            now, site = entries(event.value), record.sites[event.site]
            if has_index and event.written is None and len(now) == len(before):
                continue
            if event.written is not None:
                is_blank = now[event.written :][:1] in ([0], [-1], [None])
                row = event.written - (site.kind == "fixed" and is_blank)
            elif len(now) != len(before):
                row = 0 if site.kind == "log" else -1
            else:
                changed = (at for at, entry in enumerate(now) if entry != before[at])
                row = next(changed, row + (site.kind == "log"))
            before = now
            cells = [(r, c) for r, c in enumerate(now) if c is not None and c != empty and c >= 0]
            split = sum(r <= row for r, _c in cells)
            yield Seen(
                cells[:split], event, (len(now), len(now)) if is_fixed else None, cells[split:]
            )

    marks = [None, *{0, *(sample[0][-1:] if is_fixed else ())} - {None, -1}]
    if {None, -1} & {*sample[0]}:  # then a 0 is a column
        marks = [None]
    for empty in marks:
        yield whole(empty)
    for empty in marks:
        yield Reading("prefix", lambda some, e=empty: down_to_the_row_written(some, e), empty)  # type: ignore[misc]
    if any(len(set(each)) == 2 and set(each) <= {0, 1} for each in sample[:4]):
        yield Reading("columns", lambda some: _columns_taken(record, some))


def _columns_taken(record: Record, events: Sequence[Event]) -> Iterator[Seen]:
    """A set, flags or bits, for the columns in use: each new one is the next row's."""
    path: list[int] = []
    for event in events:
        kind, value = record.values[event.value]
        if type(value) is int:
            taken = {bit for bit in range(min(value.bit_length(), 130)) if value >> bit & 1}
        elif "set" in kind:
            taken = {each for each in value if type(each) is int and each >= 0}
        else:
            taken = {at for at, flag in enumerate(value) if flag == 1}
        if record.sites[event.site].kind == "bits":  # only calls are seen, not their returns
            path = path[: max(len(taken) - 1, 0)]
        path = [column for column in path if column in taken]
        path += sorted(taken.difference(path))
        yield Seen(list(enumerate(path)), event, None)
