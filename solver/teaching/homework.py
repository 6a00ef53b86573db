"""Read and mark one student's file, or a whole class's. Nothing is ever run."""

import csv
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from io import StringIO
from pathlib import Path
from time import perf_counter
from typing import Final, NamedTuple

from solver.document import Document, likeliest_kind, saved_document
from solver.queens.answers.answer import Answer, Contents, Form, Givens
from solver.queens.answers.marking import Marking
from solver.queens.answers.reader import read
from solver.queens.puzzle import Puzzle
from solver.queens.words.writers import vector_text
from solver.text.errors import InputError
from solver.text.files import read_file
from solver.text.translation import N_, _, listed, number
from solver.timeline.run import Run

MOST_FILES: Final = 20_000
REPLAY_SECONDS: Final = 10.0
VERDICTS: Final = {"right": N_("right"), "wrong": N_("wrong"), "unreadable": N_("unreadable")}

_CLUTTER: Final = re.compile(r"\..*|~\$.*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini")


class Entry(NamedTuple):
    file: str
    verdict: str
    reason: str
    marking: Marking | None = None

    @property
    def vector(self) -> list[int] | None:
        """Of its first wrong answer, or else its first."""
        readings = self.marking.readings if self.marking else []
        shown = min(readings, key=lambda each: each.valid, default=None)
        return shown.vector(self.marking.base) if shown and self.marking else None

    def cells(self, is_translated: bool = True) -> list[str]:
        vector = vector_text(self.vector, self.marking.base) if self.vector and self.marking else ""
        verdict = _(VERDICTS[self.verdict]) if is_translated else self.verdict
        printable = (
            "".join(c if c.isprintable() else "?" for c in t) for t in (self.file, self.reason)
        )
        return [next(printable), verdict, vector, next(printable)]


def answers_in(text: str, rows: int | None = None) -> Contents:
    document = saved_document(text)
    if (document.problem.kind if document else likeliest_kind(text)) != Puzzle.kind:
        raise InputError(_("That is a maze, and this command is for queens."))
    contents = Contents([_saved_board(document)]) if document else read(text, rows)
    if contents.answers[0].form is Form.SIZE:
        raise InputError(_("There is a size here, but no answer."))
    return contents


def mark_class(paths: Sequence[Path], mark: Callable[[str], Marking]) -> Iterator[Entry]:
    """A bad file does not end the rest."""
    for path in _files_in(paths):
        try:
            if path.exists() and not path.is_file():  # a pipe would never end
                raise InputError(_("It is not a plain file."))
            marking = mark(text := read_file(path))
        except InputError as error:
            yield Entry(str(path), "unreadable", str(error))
            continue
        wrong = next((each for each in marking.readings if not each.valid), None)
        reasons = [marking.summary()] * (len(marking.readings) > 1)
        reasons += (
            wrong.problems(marking.base, 2)
            if wrong
            else [marking.readings[0].verdict.puzzle.description() + "."]
        )
        yield Entry(
            str(path),
            "wrong" if wrong else "right",
            " ".join([*reasons, *marking.remarks, *_whose_work(text)]),
            marking,
        )


def _whose_work(text: str) -> Iterator[str]:
    if (document := saved_document(text)) and not document.by_hand:
        remark = _("{strategy} placed these queens, by step {step}: none was placed by hand.")
        yield remark.format(strategy=document.strategy, step=number(document.step))


def summary(entries: Sequence[Entry]) -> str:
    counts = Counter(each.verdict for each in entries)
    text = _("Right: {right}; wrong: {wrong}; unreadable: {unreadable}.")
    text = text.format(**{name: number(counts[name]) for name in VERDICTS})
    right = (each.marking for each in entries if each.marking and each.verdict == "right")
    sizes = sorted({marking.readings[0].verdict.puzzle.size for marking in right})
    mixed = _("The right ones are for different boards: {sizes}.").format(sizes=listed(sizes[:9]))
    return f"{text} {mixed}" if len(sizes) > 1 else text


def as_text(entries: Sequence[Entry], format_name: str) -> str:
    if format_name == "json":
        files = [
            {"file": e.file, "verdict": e.verdict, "vector": e.vector, "reason": e.reason}
            for e in entries
        ]
        return (
            json.dumps({"valid": all(e.verdict == "right" for e in entries), "files": files}) + "\n"
        )
    if format_name == "csv":
        text = StringIO()
        rows = (map(_kept_as_text, each.cells(is_translated=False)) for each in entries)
        csv.writer(text, lineterminator="\n").writerows(
            [["file", "verdict", "vector", "reason"], *rows]
        )
        return text.getvalue()
    table = [each.cells() for each in entries]
    widths = [min(max(map(len, column)), 40) for column in zip(*table, strict=True)]
    return "".join("  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in table)


def _kept_as_text(text: str) -> str:
    """A spreadsheet would take these for a formula, a number or a date."""
    return "'" + text if re.match(r"\s*[-=+@]|# |[-\d.,/: eE%]+$", text) else text


def _files_in(paths: Iterable[Path]) -> list[Path]:
    files: list[Path] = []
    for path in paths:
        inside = (
            (each for each in path.rglob("*") if not each.is_dir()) if path.is_dir() else [path]
        )
        for each in inside:
            if not any(map(_CLUTTER.fullmatch, each.relative_to(path).parts)):
                files.append(each)
            if len(files) > MOST_FILES:
                raise InputError(
                    _("There are more than {most} files here.").format(most=number(MOST_FILES))
                )
    if not files:
        raise InputError(_("There is no file in that folder."))
    return sorted(dict.fromkeys(files), key=_natural_order)


def _natural_order(path: Path) -> str:
    """Student 2 comes before student 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), str(path).casefold())


def _saved_board(document: Document) -> Answer:
    """The queens placed by hand or, without any, those at the saved step."""
    puzzle, deadline = document.problem, perf_counter() + REPLAY_SECONDS
    assert isinstance(puzzle, Puzzle)
    queens = tuple(puzzle.pins | document.by_hand)
    if not document.by_hand:
        run = Run(document.search(), waits=True)
        if any(perf_counter() > deadline for _slice in run.seek(document.step)):
            raise InputError(
                _("Its step takes too long to reach: export its vector from the window.")
            )
        queens = run.snapshot.queens
    cells = puzzle.start, tuple(puzzle.pins), tuple(puzzle.blocked_cells())
    givens = Givens(puzzle.rows, puzzle.columns, puzzle.queens, *cells, complete=True)
    return Answer(Form.BOARD, "", cells=queens, givens=givens)
