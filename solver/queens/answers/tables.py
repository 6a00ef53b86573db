"""Read cells from a table whose header names the row and the column, in either order."""

import csv
import re
from dataclasses import dataclass
from typing import Final

from solver.queens.answers.answer import Form
from solver.queens.answers.kinds import Kind, kind_of_word
from solver.queens.answers.pieces import Queen
from solver.queens.answers.refusals import not_queens, unreadable
from solver.text.errors import InputError, excerpt
from solver.text.translation import _

LONGEST_LINE: Final = 1000

_INITIAL_OF_A_NAME = re.compile("(?i)[cxrf]")  # every header has one, and most lines have none
_NAME = re.compile(r"[^\W\d]\D*(?<! )\d?")  # words, perhaps with a digit joined to the last
_ROW_NAME = re.compile(r"[rfy]|(rows?|filas?|rengl\S*)([ _]?(index|number|num|n\S?o?))?")
_COLUMN_NAME = re.compile(r"[cx]|(cols?|columns?|columnas?)([ _]?(index|number|num|n\S?o?))?")
_WHOLE_NUMBER = re.compile(r"[(\[]?(?P<value>[-+]?\d{1,9})(?:[.,]0*|[.,]?0*[eE]\+0+)?[)\]]?")
_LIST = re.compile(r"\d[ ,;]+\d+[ ,;]+\d")


@dataclass(frozen=True)
class Header:
    """A header says which fields of the lines under it are a queen's row and column."""

    delimiter: str
    width: int  # in fields
    row_field: int
    column_field: int
    base: int | None

    def read_record(self, line: str, rows: int | None) -> Queen | None:
        """Return the queen of a line, or None if it is no record. Half a record is refused."""
        fields = self._fields_of(line)
        if not fields or kind_of_word(fields[0].strip(":")) is Kind.TOTAL:
            return None
        row = _number_at(fields, self.row_field)
        column = _number_at(fields, self.column_field)
        if row is not None and column is not None and not any(fields[self.width :]):
            self._refuse_other_data(fields, line)
            return Queen(line, form=Form.PAIRS, cell=(row, column), base=self.base, is_named=True)
        if (row is None and column is None) or self.delimiter == " ":
            return None
        if any(len(re.findall(r"\d+", field)) == rows for field in fields if _LIST.search(field)):
            return None  # "Columns" stands over whole vectors
        raise unreadable(line)

    def _fields_of(self, line: str) -> list[str]:
        if len(line) > LONGEST_LINE:
            return []
        fields = _split(line, self.delimiter)
        has_index = len(fields) == self.width + 1 and fields[0].isdecimal()
        if self.delimiter == " " and has_index:  # pandas prints one, and gives it no name
            return fields[1:]
        return fields

    def _refuse_other_data(self, fields: list[str], line: str) -> None:
        places = self.row_field, self.column_field
        others = [field for index, field in enumerate(fields) if index not in places]
        for field in others:
            if kind_of_word(field) is Kind.CONSTRAINT:
                raise not_queens(field)
        if any(_LIST.search(field) for field in others):  # a table of a search's steps, perhaps
            raise unreadable(line)


def read_header(line: str) -> Header | None:
    """Return the header that a line is, or None."""
    if len(line) > LONGEST_LINE or not _INITIAL_OF_A_NAME.search(line):
        return None
    delimiter = next((mark for mark in ";\t,|" if mark in line), " ")
    names = [name.lower().strip("()[]#: ") for name in _split(line, delimiter)]
    if not all(_NAME.fullmatch(name) for name in names if name) or _are_drawn(names):
        return None
    rows, columns = _places_of_row_and_column(names, delimiter)
    if not rows or not columns:
        return None
    row_name = names[rows[0]]
    if len(rows) + len(columns) > 2:
        if delimiter == " " or len(row_name) == 1:  # a sentence, or a list of letters
            return None
        message = _("The header “{line}” names a column twice.")
        raise InputError(message.format(line=excerpt(line)))
    base = _marked_base(row_name, names[columns[0]])
    return Header(delimiter, len(names), rows[0], columns[0], base)


def _marked_base(row_name: str, column_name: str) -> int | None:
    """Return the base of the headers that Reinas writes, and None for any other."""
    if row_name == "row0":
        return 0
    return 1 if (row_name, column_name) == ("row", "column") else None


def _are_drawn(names: list[str]) -> bool:
    """Tell whether these letters are a board's edge, or the symbols of one of its rows."""
    return names[:3] == ["a", "b", "c"] or set(names) <= {"r", "x", "q", "o", ""}


def _places_of_row_and_column(names: list[str], delimiter: str) -> tuple[list[int], list[int]]:
    rows = _places_of(_ROW_NAME, names)
    columns = _places_of(_COLUMN_NAME, names)
    filled = [index for index, name in enumerate(names) if name]
    if len(filled) != 2 or len(rows) + len(columns) != 1:
        return rows, columns
    # Of only two names, one may be enough to tell the other, as in "queen,column".
    (known,) = rows + columns
    (other,) = set(filled) - {known}
    is_a_sentence = delimiter == " " and kind_of_word(names[other]) is not Kind.QUEEN
    if len(names[known]) == 1 or is_a_sentence:
        return rows, columns
    return rows or [other], columns or [other]


def _places_of(wanted: re.Pattern[str], names: list[str]) -> list[int]:
    bare_names = (name.removesuffix("0").strip() for name in names)
    return [index for index, name in enumerate(bare_names) if wanted.fullmatch(name)]


def _number_at(fields: list[str], index: int) -> int | None:
    found = _WHOLE_NUMBER.fullmatch(fields[index]) if index < len(fields) else None
    return int(found["value"]) if found else None


def _split(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.replace('"', " ").split()
    records = csv.reader([line.replace("\n", " ")], delimiter=delimiter, skipinitialspace=True)
    return [field.strip(" \t'") for field in next(records, [])]
