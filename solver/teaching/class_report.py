"""A class's marks, and how they are written as text, CSV or JSON."""

import json
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from solver.teaching.marks import Assignment, Grade, Mark
from solver.text.spreadsheets import csv_line, kept_as_text
from solver.text.translation import _, number

BYTE_ORDER_MARK: Final = "\ufeff"  # without it, Excel garbles the accents in names
WIDEST_COLUMN: Final = 40  # a longer cell sticks out, so that it does not widen every line


class Line(NamedTuple):
    """A line of the report is one file with its mark."""

    file: str
    mark: Mark

    @property
    def name(self) -> str:
        """Return the file's name, safe to show."""
        return _printable(self.file)

    @property
    def reason(self) -> str:
        """Return the reason for the verdict, safe to show."""
        return _printable(self.mark.reason)


@dataclass
class ClassReport:
    """The report has a line for each file, and says what the class was marked against."""

    assignment: Assignment
    lines: list[Line] = field(default_factory=list)

    def counts(self) -> str:
        """Say how many files have each verdict."""
        counts = Counter(line.mark.grade for line in self.lines)
        message = _("Right: {right}; wrong: {wrong}; unreadable: {unreadable}.")
        if counts[Grade.CHECK]:
            message = _("Right: {right}; wrong: {wrong}; unreadable: {unreadable}; check: {check}.")
        return message.format(**{grade.value: number(counts[grade]) for grade in Grade})

    def summary(self) -> str:
        """Give the counts, and say what the class was marked against."""
        return " ".join([self.counts(), *self.assignment.notes()])

    def as_text(self) -> str:
        """Return a table for the terminal, in the user's language."""
        table = [
            [line.name, _(line.mark.grade.value), line.mark.summary, line.reason]
            for line in self.lines
        ]
        widths = [min(max(map(len, column)), WIDEST_COLUMN) for column in zip(*table, strict=True)]
        rows = ("  ".join(map(str.ljust, row, widths)) for row in table)
        return "".join(row.rstrip() + "\n" for row in rows)

    def as_csv(self) -> str:
        """Return a table for a spreadsheet. In a file, put BYTE_ORDER_MARK before it."""
        lines = [csv_line(["file", "verdict", *self.assignment.columns, "reason"])]
        for line in self.lines:
            own = self.assignment.cells_of(line.mark)
            cells = line.name, line.mark.grade.value, *own, line.reason
            lines.append(csv_line(map(_as_a_cell, cells)))
        return "".join(lines)

    def as_json(self) -> str:
        """Return one JSON object, with the lines under `files`."""
        files = [
            {
                "file": line.file,
                "verdict": line.mark.grade.value,
                **{column: line.mark.fields.get(column) for column in self.assignment.columns},
                "reason": line.mark.reason,
            }
            for line in self.lines
        ]
        is_valid = all(line.mark.grade is Grade.RIGHT for line in self.lines)
        return json.dumps({"valid": is_valid, **self.assignment.fields(), "files": files}) + "\n"


def _as_a_cell(value: object) -> object:
    return kept_as_text(value) if isinstance(value, str) else value


def _printable(text: str) -> str:
    """Put a question mark in the place of anything that could steer a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or _is_a_space(char) else "?" for char in text)


def _is_a_space(char: str) -> bool:
    return unicodedata.category(char) == "Zs"
