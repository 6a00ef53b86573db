"""Read cells from a table whose header names the row and the column, in either order."""

import csv
import re
from typing import Final

from solver.errors import InputError
from solver.formats.answer import Answer, Form, excerpt
from solver.formats.lines import is_axis, is_title, unreadable
from solver.i18n import _

ROW_NAMES: Final = {"row", "rows", "r", "fila", "filas", "f", "renglon", "renglón", "y"}
COLUMN_NAMES: Final = {"column", "columns", "col", "c", "columna", "columnas", "x"}
MOST_TITLES: Final = 20


def read_table(lines: list[str]) -> Answer | None:
    for index, line in enumerate(lines[:MOST_TITLES]):
        delimiter = next((mark for mark in ";\t,|" if mark in line), " ")
        header = [name.lower().replace(" ", "") for name in _fields(line, delimiter)]
        places = [
            [at for at, name in enumerate(header) if name.removesuffix("0") in known]
            for known in (ROW_NAMES, COLUMN_NAMES)
        ]
        if not all(places) or is_axis(line) or "." in header:
            continue
        if max(map(len, places)) > 1:
            message = _("The header “{line}” names a column twice.")
            raise InputError(message.format(line=excerpt(line)))
        (row_at,), (column_at,) = places
        answer = _records(
            [each for each in lines[index + 1 :] if each != line],
            delimiter,
            len(header),
            (row_at, column_at),
        )
        answer.base = {"row0": 0, "row": 1}.get(header[row_at])
        answer.ignored[:0] = lines[:index]
        return answer
    return None


def _records(lines: list[str], delimiter: str, width: int, places: tuple[int, int]) -> Answer:
    answer = Answer(Form.PAIRS, [])
    for line in lines:
        fields = _fields(line, delimiter)
        if delimiter == " " and len(fields) == width + 1:  # pandas prints an index with no name
            del fields[0]
        row, column = (fields[at] if at < len(fields) else "" for at in places)
        if re.fullmatch(r"[-+]?\d{1,9} [-+]?\d{1,9}", f"{row} {column}") and not any(
            fields[width:]
        ):
            answer.entries.append((int(row), int(column)))
        elif is_title(line) and (line is lines[-1] or not re.search(r"\d", line)):
            answer.ignored.append(line)
        else:
            raise unreadable(line)
    return answer


def _fields(line: str, delimiter: str) -> list[str]:
    line = line[:10_000]
    if delimiter == " ":
        return line.split()
    return [field.strip() for field in next(csv.reader([line], delimiter=delimiter))]
