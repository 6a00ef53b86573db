"""A class's marks, and how they are written as text, CSV or JSON."""

import json
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from solver.queens.puzzle import Puzzle, vector_text
from solver.teaching.homework import Grade, Mark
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

    @property
    def vector(self) -> list[int] | None:
        """Return the vector of the file's first wrong answer, or else of its first."""
        marking = self.mark.marking
        return marking.readings[marking.first_wrong].vector(marking.base) if marking else None

    @property
    def vector_text(self) -> str:
        """Return that vector as Reinas writes it, or an empty string if there is none."""
        vector = self.vector
        return vector_text(vector, self.mark.marking.base) if vector and self.mark.marking else ""


@dataclass
class ClassReport:
    """The report has a line for each file, and says what the class was marked against."""

    puzzle: Puzzle | None  # None only while it is still being looked for
    is_puzzle_inferred: bool = False  # from the files, since nobody gave it
    strategy: str | None = None  # whose first solution is the only right one
    lines: list[Line] = field(default_factory=list)

    def counts(self) -> str:
        """Say how many files have each verdict."""
        counts = Counter(line.mark.grade for line in self.lines)
        message = _("Right: {right}; wrong: {wrong}; unreadable: {unreadable}.")
        if counts[Grade.CHECK]:
            message = _("Right: {right}; wrong: {wrong}; unreadable: {unreadable}; check: {check}.")
        return message.format(**{grade.value: number(counts[grade]) for grade in Grade})

    def summary(self) -> str:
        """Give the counts, and name the puzzle if it was inferred, and the search if any."""
        sentences = [self.counts()]
        if self.puzzle and self.is_puzzle_inferred:
            message = _("Marked against {puzzle}, which most of the files answer.")
            sentences.append(message.format(puzzle=self.puzzle.description()))
        if self.strategy:
            message = _("Only the solution that {strategy} finds first is right.")
            sentences.append(message.format(strategy=self.strategy))
        return " ".join(sentences)

    def as_text(self) -> str:
        """Return a table for the terminal, in the user's language."""
        table = [
            [line.name, _(line.mark.grade.value), line.vector_text, line.reason]
            for line in self.lines
        ]
        widths = [min(max(map(len, column)), WIDEST_COLUMN) for column in zip(*table, strict=True)]
        rows = ("  ".join(map(str.ljust, row, widths)) for row in table)
        return "".join(row.rstrip() + "\n" for row in rows)

    def as_csv(self) -> str:
        """Return a table for a spreadsheet. In a file, put BYTE_ORDER_MARK before it."""
        lines = [csv_line(["file", "verdict", "vector", "reason"])]
        for line in self.lines:
            cells = line.name, line.mark.grade.value, line.vector_text, line.reason
            lines.append(csv_line(map(kept_as_text, cells)))
        return "".join(lines)

    def as_json(self) -> str:
        """Return one JSON object, with the lines under `files`."""
        files = [
            {
                "file": line.file,
                "verdict": line.mark.grade.value,
                "vector": line.vector,
                "reason": line.mark.reason,
            }
            for line in self.lines
        ]
        report: dict[str, object] = {
            "valid": all(line.mark.grade is Grade.RIGHT for line in self.lines)
        }
        if puzzle := self.puzzle:
            report |= {"rows": puzzle.rows, "columns": puzzle.columns, "queens": puzzle.queens}
        return json.dumps(report | {"files": files}) + "\n"


def _printable(text: str) -> str:
    """Put a question mark in the place of anything that could steer a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or _is_a_space(char) else "?" for char in text)


def _is_a_space(char: str) -> bool:
    return unicodedata.category(char) == "Zs"
