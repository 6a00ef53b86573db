"""Split the lines of a grid into cells: by a separator, by spaces, or a character each."""

import csv
import re
from collections.abc import Callable, Sequence
from functools import partial
from textwrap import dedent
from typing import Final

from solver.maze.maze import Maze
from solver.maze.reading.grid import BLANK, Row, SymbolGrid

Splitter = Callable[[str], Row]

_CELL: Final = re.compile(r".|-?[1-9]\d{0,2}|true|false", re.IGNORECASE)
_WHOLE_DECIMAL: Final = re.compile(r"(-?\d+)(?:\.0*)?(?:[eE]\+00)?")  # As NumPy writes 1.
_FLOOR_OR_DIGIT: Final = re.compile(r"[.\d]|true|false", re.IGNORECASE)
LONGEST_LINE: Final = 40 * Maze.most_side  # What is longer has too many cells already.
_SAMPLE: Final = 200  # This many characters of a line show how it is written.


def is_cell(symbol: str) -> bool:
    """Tell whether a text can stand for one cell: a character, a small number or a truth value."""
    return bool(_CELL.fullmatch(symbol))


def packed(line: str) -> Row:
    """Return a cell for each character."""
    return line.rstrip("\t")


def spaced(line: str) -> Row:
    """Return a cell for each word."""
    return _symbols(line.split(maxsplit=Maze.most_side + 1))


def every_other(line: str) -> Row:
    """Return the cells of a spaced line in which a space is a cell too."""
    return line[::2]


def separated(separator: str, line: str) -> Row:
    """Return a cell for each field. An empty field is a blank cell."""
    if separator == "|":
        line = line.strip().removeprefix("|").removesuffix("|")
    fields = csv.reader([line[:LONGEST_LINE]], delimiter=separator, skipinitialspace=True)
    return _symbols(next(fields, []))


def list_items(text: str) -> Row:
    """Return the cells of what stands between a row's brackets in a program."""
    if "," in text:
        return separated(",", " ".join(text.split()).removesuffix(","))
    if re.fullmatch(r"""\s*(["'])[^"']*\1\s*""", text):  # As in list("#A #").
        return text.strip()[1:-1]
    return spaced(re.sub(r"""(["']) \1""", "''", text))


def splitter_for(lines: Sequence[str]) -> Splitter:
    """Return the way to split these rows, which must have no common indent."""
    rows = [line.rstrip() for line in lines if line.strip()]
    if _has_tabs_between_cells(lines):
        return partial(separated, "\t")
    for separator in ";,":
        if 2 * sum(separator in row for row in rows) > len(rows):
            return partial(separated, separator)
    if is_a_table_with_bars(rows):
        return partial(separated, "|")
    if _is_spaced(rows):
        return spaced
    if not any(row[1::2].strip() for row in rows):
        halved = SymbolGrid([every_other(row) for row in rows[: Maze.most_side]])
        if min(halved.height, halved.width) >= 3 or any(map(_FLOOR_OR_DIGIT.search, rows)):
            return every_other
    return packed


def split_rows(lines: Sequence[str]) -> tuple[list[Row], Splitter]:
    """Return the cells of each line, and the way in which they were split."""
    flush = without_indent(lines)
    split = splitter_for(flush)
    indent = max(
        line[: len(line) - len(rest)] for line, rest in zip(lines, flush, strict=True) if rest
    )
    is_off_the_beat = split is every_other and len(indent) % 2 == 1
    if is_off_the_beat or ("\t" in indent and split in (packed, every_other)):
        return [split(line) for line in flush], split  # This indent cannot be floor.
    return [split(line) for line in lines], split


def without_end_blanks(row: Row) -> Row:
    end = len(row)
    while end and row[end - 1] == BLANK:
        end -= 1
    return row[:end]


def without_indent(lines: Sequence[str]) -> list[str]:
    return dedent("\n".join(lines)).split("\n")


def _symbols(fields: list[str]) -> list[str]:
    """Return the fields without their quotes, and with 1 for 1.0."""
    cleaned = {}
    for field in set(fields):
        symbol = field.strip()
        if len(symbol) > 1:
            symbol = symbol.strip("\"'").strip()
        if whole := _WHOLE_DECIMAL.fullmatch(symbol):
            symbol = whole[1]
        cleaned[field] = symbol or BLANK
    return [cleaned[field] for field in fields]


def _has_tabs_between_cells(lines: Sequence[str]) -> bool:
    rows = [line for line in lines if line.strip()]
    has_two_cells = any("\t" in row.strip() for row in rows)
    return has_two_cells and 2 * sum("\t" in row for row in rows) > len(rows)


def is_a_table_with_bars(rows: list[str]) -> bool:
    """Tell whether bars separate the cells, rather than being walls themselves."""
    bars = {row.count("|") for row in rows}
    if len(bars) != 1 or min(bars) < 2:
        return False
    return all(is_cell(cell) for row in rows for cell in set(separated("|", row)))


def _is_spaced(rows: list[str]) -> bool:
    """Tell whether spaces only separate the cells, rather than being floor themselves."""
    words = [spaced(row) for row in rows]
    made_of_cells = [row for row in words if len(row) > 1 and all(map(is_cell, set(row)))]
    if len(made_of_cells) < max(len(rows) - 1, 1):  # One bad row is left to be refused.
        return False
    is_even = len({len(row) for row in words}) == 1
    has_wide_spaces = any("  " in row[:_SAMPLE] or row.startswith(BLANK) for row in rows)
    if any(map(_FLOOR_OR_DIGIT.search, rows)):
        return is_even or not has_wide_spaces
    return is_even and len(rows) > 1 and not has_wide_spaces
