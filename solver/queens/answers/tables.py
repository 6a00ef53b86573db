"""Read cells from a table whose header names the row and the column, in either order."""

from __future__ import annotations

import csv
import re
from dataclasses import dataclass
from typing import Final

from solver.queens.answers.answer import Form, not_queens, unreadable
from solver.queens.answers.piece import Queen
from solver.queens.answers.words import Meaning, meaning
from solver.text.errors import InputError, excerpt
from solver.text.translation import _

LONGEST_LINE: Final = 1000

_ROW = re.compile(r"[rfy]|(rows?|filas?|rengl\S*)([ _]?(index|number|num|n\S?o?))?")
_COLUMN = re.compile(r"[cx]|(cols?|columns?|columnas?)([ _]?(index|number|num|n\S?o?))?")
_ENTRY = re.compile(r"[(\[]?([-+]?\d{1,9})(?:[.,]0*|[.,]?0*[eE]\+0+)?[)\]]?")


@dataclass(frozen=True)
class Header:
    delimiter: str
    width: int
    places: tuple[int, int]  # of the row and of the column
    base: int | None

    @staticmethod
    def of(line: str) -> Header | None:
        if len(line) > LONGEST_LINE or not re.search("(?i)[cxrf]", line):
            return None
        delimiter = next((mark for mark in ";\t,|" if mark in line), " ")
        names = [name.lower().strip("()[]#: ") for name in _fields(line, delimiter)]
        rows, columns = (
            [at for at, name in enumerate(names) if known.fullmatch(name.removesuffix("0").strip())]
            for known in (_ROW, _COLUMN)
        )
        filled = [at for at, name in enumerate(names) if name]
        if not all(re.fullmatch(r"[^\W\d]\D*(?<! )\d?", names[at]) for at in filled) or names[
            :3
        ] == [*"abc"]:
            return None
        if len(filled) == 2 and len(rows + columns) == 1:  # one name is enough to tell the other
            (other,) = set(filled) - {*rows, *columns}
            known = names[(rows + columns)[0]]
            if len(known) > 1 and (delimiter != " " or meaning(names[other]) is Meaning.QUEEN):
                rows, columns = rows or [other], columns or [other]
        if not rows or not columns or {names[at] for at in filled} <= {*"rxqo"}:
            return None
        if len(rows + columns) > 2 and (delimiter == " " or len(names[rows[0]]) == 1):
            return None
        if len(rows + columns) > 2:
            message = _("The header “{line}” names a column twice.")
            raise InputError(message.format(line=excerpt(line)))
        mark = names[rows[0]], names[columns[0]]
        base = 0 if mark[0] == "row0" else 1 if mark == ("row", "column") else None
        return Header(delimiter, len(names), (rows[0], columns[0]), base)

    def queen(self, line: str) -> Queen | None:
        """None if the line is no record. One that is half a record is refused."""
        fields = _fields(line, self.delimiter) if len(line) <= LONGEST_LINE else []
        if self.delimiter == " " and len(fields) == self.width + 1 and fields[0].isdecimal():
            del fields[0]  # pandas prints an index with no name
        row, column = (
            _ENTRY.fullmatch(fields[at]) if at < len(fields) else None for at in self.places
        )
        is_total = bool(fields) and meaning(fields[0].strip(":")) is Meaning.TOTAL
        others = [field for at, field in enumerate(fields) if at not in self.places]
        if row and column and not any(fields[self.width :]) and not is_total:
            for field in others:
                if meaning(field) is Meaning.CONSTRAINT:
                    raise not_queens(field)
            if any(re.search(r"\d[ ,;]+\d+[ ,;]+\d", field) for field in others):
                raise unreadable(line)
            cell = int(row[1]), int(column[1])
            return Queen(line, form=Form.PAIRS, cell=cell, base=self.base, named=True)
        if (row or column) and not is_total and self.delimiter != " ":
            raise unreadable(line)
        return None


def _fields(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.replace('"', " ").split()
    record = next(
        csv.reader([line.replace("\n", " ")], delimiter=delimiter, skipinitialspace=True), []
    )
    return [field.strip(" \t'") for field in record]
