"""The ways in which a variable's values may be a board. Each turns its events into cells."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise
from math import isqrt
from typing import ClassVar, Final, NamedTuple

from solver.text.cells import Cell
from solver.watch.record import Entry, Event, Record, Scalar, Value
from solver.watch.recorder.terms import LONGEST, SiteKind

SAMPLE: Final = 500  # events, from which a variable's form is judged
MOST_SYMBOLS: Final = 4  # of a grid, that are each tried as the queen
_CHESS_SQUARE: Final = re.compile(r"([a-zA-Z])([1-9]\d?)")
_NO_QUEEN: Final = (0, ".", " ", "-", "0")

Shape = tuple[int, int]
Grid = Sequence[Sequence[Scalar]]
Vector = list[int | None]


class Form(Enum):
    """These are the forms in which a program may keep its board."""

    GRID = auto()
    PAIRS = auto()
    VECTOR = auto()
    PREFIX = auto()  # a vector that counts only down to the row being written
    COLUMNS = auto()  # a set, flags or bits, for the columns in use

    @property
    def has_free_cells(self) -> bool:
        """Say whether it can hold queens anywhere, and not just one for each row."""
        return self in (Form.GRID, Form.PAIRS)


class Glimpse(NamedTuple):
    """A glimpse is a variable's queens at one event, as the program numbers their cells."""

    event: Event
    cells: Sequence[Cell]
    shape: Shape | None = None  # of a container of fixed size
    stale: Sequence[Cell] = ()  # entries below the row being written


class Reading(ABC):
    """A reading is one guess at how a variable's values stand for queens."""

    form: ClassVar[Form]
    empty: int | None = None  # a vector's mark for an empty row
    has_obstacles = False  # a grid that was not blank to begin with

    def __init__(self, record: Record) -> None:
        self._record = record

    @abstractmethod
    def read(self, events: Sequence[Event]) -> Iterator[Glimpse]:
        """Yield a glimpse for each event at which the variable has this form."""


def readings_of(record: Record, events: Sequence[Event]) -> Iterator[Reading]:
    """Yield each reading that suits the first values of a variable."""
    numbers = dict.fromkeys(event.value for event in events[:SAMPLE])
    sample = [record.values[number] for number in numbers]
    if len(sample) < 2:
        return
    forms = set(map(_form_of, sample))
    if Form.GRID in forms:
        yield from _grid_readings(record, sample, is_flat=False)
    yield from _grid_readings(record, sample, is_flat=True)
    if Form.PAIRS in forms:
        yield _PairsReading(record)
    vectors = list(map(_vector_of, sample)) if Form.VECTOR in forms else []
    if vectors:
        has_indexes = any(event.written is not None for event in events[:SAMPLE])
        yield from _vector_readings(record, vectors, has_indexes)
    has_flags = any(set(vector) == {0, 1} for vector in vectors[:4])
    if Form.COLUMNS in forms or has_flags:
        yield _ColumnsReading(record)


def _form_of(value: Value) -> Form | None:
    if isinstance(value.content, int):
        return Form.COLUMNS
    entries = value.content
    if not entries:
        return None
    if isinstance(entries, str):
        return Form.VECTOR if entries.isdigit() else None
    lists = [entry for entry in entries if isinstance(entry, list | tuple)]
    if len(lists) == len(entries):
        widths = set(map(len, lists))
        if value.is_dictionary:
            return Form.VECTOR if widths == {2} else Form.PAIRS
        if widths == {2}:
            return Form.PAIRS
        return Form.GRID if len(widths) == 1 and widths != {0} else None
    texts = [entry for entry in entries if isinstance(entry, str)]
    if len(texts) == len(entries) and all(map(_CHESS_SQUARE.fullmatch, texts)):
        return Form.PAIRS
    if len(texts) == len(entries) and min(map(len, texts)) > 1:
        return Form.GRID
    are_flags = all(entry in (0, 1) for entry in entries) and bool in map(type, entries)
    if value.is_set or (are_flags and len(entries) > 2):
        return Form.COLUMNS
    return Form.VECTOR


def _whole_number(entry: Entry) -> int | None:
    if isinstance(entry, str):
        return int(entry) if entry.isdecimal() and len(entry) < 5 else None
    if isinstance(entry, int | float) and entry % 1 == 0:
        return int(entry)
    return None


# Grids


def _grid_readings(record: Record, sample: list[Value], is_flat: bool) -> Iterator[Reading]:
    grids = [grid for value in sample if (grid := _grid_of(value, is_flat))]
    if not grids:
        return
    counts = Counter(cell for grid in grids[:60] for row in grid for cell in row)
    at_first = Counter(cell for row in grids[0] for cell in row)
    blank = max(at_first, key=at_first.__getitem__)
    has_obstacles = len(counts) > 2 and len(set(map(tuple, grids[0]))) > 2

    symbols = [symbol for symbol, _count in reversed(counts.most_common()) if symbol != blank]
    # Counts of threats may outnumber the queen's mark, but that is seldom a positive number.
    symbols.sort(key=lambda symbol: isinstance(symbol, int | float) and symbol > 0)
    for symbol in symbols[:MOST_SYMBOLS]:
        yield _GridReading(record, is_flat, has_obstacles, blank, queen=symbol)
    if len(symbols) > 1:
        yield _GridReading(record, is_flat, has_obstacles, blank, queen=blank)


def _grid_of(value: Value, is_flat: bool) -> Grid | None:
    """Return a value's rows. A flat grid is one long list, row after row."""
    entries = value.entries
    if is_flat:
        side = isqrt(len(entries))
        if side < 4 or side * side != len(entries):
            return None
        cells = [entry for entry in entries if isinstance(entry, Scalar)]
        if len(cells) < len(entries):
            return None
        return [cells[start : start + side] for start in range(0, len(cells), side)]
    rows = [entry for entry in entries if isinstance(entry, list | tuple | str)]
    is_grid = len(rows) == len(entries) and len(set(map(len, rows))) == 1 and len(rows[0]) > 1
    return rows if is_grid else None


class _GridReading(Reading):
    """It reads rows of symbols. Where `queen` is the blank, every other symbol is a queen."""

    form = Form.GRID

    def __init__(
        self, record: Record, is_flat: bool, has_obstacles: bool, blank: Scalar, queen: Scalar
    ) -> None:
        super().__init__(record)
        self.has_obstacles = has_obstacles
        self._is_flat = is_flat
        self._blank = blank
        self._queen = queen
        self._by_value: dict[int, tuple[list[Cell], Shape] | None] = {}
        self._by_row: dict[tuple[Scalar, ...], list[int]] = {}

    def read(self, events: Sequence[Event]) -> Iterator[Glimpse]:
        for event in events:
            if event.value not in self._by_value:
                self._by_value[event.value] = self._board(self._record.values[event.value])
            if board := self._by_value[event.value]:
                yield Glimpse(event, *board)

    def _board(self, value: Value) -> tuple[list[Cell], Shape] | None:
        grid = _grid_of(value, self._is_flat)
        if not grid:
            return None
        cells = [(at, column) for at, row in enumerate(grid) for column in self._queens_in(row)]
        return cells, (len(grid), len(grid[0]))

    def _queens_in(self, row: Sequence[Scalar]) -> list[int]:
        key = tuple(row)
        if key not in self._by_row:
            self._by_row[key] = [at for at, cell in enumerate(row) if self._is_queen(cell)]
        return self._by_row[key]

    def _is_queen(self, cell: Scalar) -> bool:
        if self._queen == self._blank:
            return cell != self._blank
        return cell == self._queen


# Pairs


class _PairsReading(Reading):
    """It reads a row and a column for each queen, or her chess square."""

    form = Form.PAIRS

    def read(self, events: Sequence[Event]) -> Iterator[Glimpse]:
        boards: dict[int, list[Cell] | None] = {}
        for event in events:
            if event.value not in boards:
                boards[event.value] = _pairs_in(self._record.values[event.value])
            if (cells := boards[event.value]) is not None:
                yield Glimpse(event, cells)


def _pairs_in(value: Value) -> list[Cell] | None:
    """Return None if the variable holds something else here."""
    cells = []
    for entry in value.entries:
        match entry:
            case str() if square := _CHESS_SQUARE.fullmatch(entry):
                file, rank = square.groups()
                cells.append((int(rank) - 1, ord(file.lower()) - ord("a")))
            case [_, _, mark, *_] if mark in _NO_QUEEN:  # an item of {(row, column): mark}
                pass
            case [None, _, *_] | [_, None, *_]:
                pass
            case [first, second, *_]:
                row, column = _whole_number(first), _whole_number(second)
                if row is None or column is None:
                    return None
                if row >= 0 and column >= 0:
                    cells.append((row, column))
            case _:
                return None
    return None if isinstance(value.content, int) else cells


# Vectors


def _vector_readings(record: Record, sample: list[Vector], has_indexes: bool) -> Iterator[Reading]:
    is_fixed = _keeps_its_length(sample)
    first = sample[0]
    marks: list[int | None] = [None]  # for an empty row; a negative entry is always one
    has_room_for_marks = is_fixed or any(vector[-3:] == [0, 0, 0] for vector in sample)
    if has_room_for_marks and None not in first and -1 not in first:
        marks.append(0)
        if is_fixed and first[-1] != 0:
            marks.append(first[-1])
    for empty in marks:
        yield _VectorReading(record, empty, is_fixed)
    # A search that never clears its vector still begins with a blank one, or with one queen on it.
    begins_blank = max(Counter(first).values(), default=0) >= len(first) - 1
    if begins_blank and (is_fixed or has_indexes):
        for empty in marks:
            yield _PrefixReading(record, empty, is_fixed)


def _vector_of(value: Value) -> Vector:
    """Return the entries, with None for whatever is no whole number."""
    if value.is_set:
        return []
    if not value.is_dictionary:
        return list(map(_whole_number, value.entries))
    by_row = {}
    for item in value.entries:
        match item:
            case [int(row), *_, column] if 0 <= row <= LONGEST:
                by_row[row] = _whole_number(column)
    return [by_row.get(row) for row in range(max(by_row, default=-1) + 1)]


def _keeps_its_length(sample: list[Vector]) -> bool:
    """Say whether a vector grows only when the program goes on to a larger board."""
    lengths = list(map(len, sample))
    if not all(lengths):
        return False
    changes = sum(one != other for one, other in pairwise(lengths))
    seldom_changes = changes < 0.1 * (len(lengths) - 1)
    begins_blank = lengths[0] > 1 and len(set(sample[0])) == 1
    return seldom_changes or (begins_blank and lengths == sorted(lengths))


class _VectorReading(Reading):
    """It reads a column for each row."""

    form = Form.VECTOR

    def __init__(self, record: Record, empty: int | None, is_fixed: bool) -> None:
        super().__init__(record)
        self.empty = empty
        self._is_fixed = is_fixed
        self._by_value: dict[int, tuple[Vector, list[Cell]]] = {}

    def read(self, events: Sequence[Event]) -> Iterator[Glimpse]:
        for event in events:
            vector, cells = self._board(event)
            yield Glimpse(event, cells, self._shape(vector))

    def _board(self, event: Event) -> tuple[Vector, list[Cell]]:
        if event.value not in self._by_value:
            vector = _vector_of(self._record.values[event.value])
            cells = [
                (row, column)
                for row, column in enumerate(vector)
                if column is not None and column >= 0 and column != self.empty
            ]
            self._by_value[event.value] = vector, cells
        return self._by_value[event.value]

    def _shape(self, vector: Vector) -> Shape | None:
        return (len(vector), len(vector)) if self._is_fixed else None


class _PrefixReading(_VectorReading):
    """It reads a vector that is never cleared, so that entries below the last write are stale."""

    form = Form.PREFIX

    def read(self, events: Sequence[Event]) -> Iterator[Glimpse]:
        has_indexes = any(event.written is not None for event in events[:SAMPLE])
        before: Vector = []
        row = -1
        for event in events:
            vector, cells = self._board(event)
            if has_indexes and event.written is None and len(vector) == len(before):
                continue
            row = self._last_row(event, vector, before, row)
            before = vector
            live = [(own_row, column) for own_row, column in cells if own_row <= row]
            yield Glimpse(event, live, self._shape(vector), stale=cells[len(live) :])

    def _last_row(self, event: Event, vector: Vector, before: Vector, row_before: int) -> int:
        """Return the last row that counts after this event, or -1 for none."""
        kind = self._record.sites[event.site].kind
        if event.written is not None:
            is_blank = vector[event.written :][:1] in ([0], [-1], [None])
            return event.written - 1 if kind is SiteKind.RESET and is_blank else event.written
        if len(vector) != len(before):
            return 0 if kind is SiteKind.LOG else -1
        for row, (now, then) in enumerate(zip(vector, before, strict=True)):
            if now != then:
                return row
        # A log repeats a vector when a queen goes on the column that her row held already.
        return row_before + 1 if kind is SiteKind.LOG else row_before


# Columns


class _ColumnsReading(Reading):
    """It reads the columns in use, and takes each new one to be the next row's."""

    form = Form.COLUMNS

    def read(self, events: Sequence[Event]) -> Iterator[Glimpse]:
        path: list[int] = []
        for event in events:
            taken = _columns_in(self._record.values[event.value])
            if self._record.sites[event.site].kind is SiteKind.BITS:
                path = path[: max(len(taken) - 1, 0)]  # only calls are seen, not their returns
            path = [column for column in path if column in taken]
            path += sorted(taken.difference(path))
            yield Glimpse(event, list(enumerate(path)))


def _columns_in(value: Value) -> set[int]:
    if isinstance(bits := value.content, int):
        return {bit for bit in range(min(bits.bit_length(), LONGEST)) if (bits >> bit) & 1}
    if value.is_set:
        return {entry for entry in value.entries if type(entry) is int and entry >= 0}
    return {column for column, flag in enumerate(value.entries) if flag == 1}
