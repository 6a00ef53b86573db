"""The options of a puzzle of queens."""

import re
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import Final

from app.cli.kind_options import KindOptions, Option, Size
from app.cli.values import whole_number
from app.process.messages import say
from solver.document import Document
from solver.queens.levels import EMPTY
from solver.queens.puzzle import Puzzle, make_puzzle
from solver.text.cells import parse_cell
from solver.text.errors import InputError, excerpt
from solver.text.translation import N_, _

_USUAL_ROWS: Final = 8
_SAME_SIZE: Final = Size()


class QueensOptions(KindOptions):
    """A puzzle is read from a file, or is an empty board. Pins and blocked cells are added."""

    kind = Puzzle.kind
    heading = N_("queens")
    file_option = Option("board", N_("read the puzzle from a file"), N_("FILE"), Path)
    own_options = (
        Option("queens", N_("how many to place; by default min(N, M)"), "K", whole_number),
        Option("pin", N_("a queen that never moves; may be repeated"), N_("R,C"), is_repeated=True),
        Option(
            "block",
            N_("a cell where no queen may stand; may be repeated"),
            N_("R,C"),
            is_repeated=True,
        ),
        Option("initial", N_("the first board of a local search"), "VECTOR"),
    )
    commands = (*KindOptions.commands, "count")
    exam_keeps_start = True

    def document(
        self, options: Namespace, base: int, size: Size, source: Document | str | None
    ) -> Document:
        if isinstance(source, str):
            source = Document(_read_board(source, options, base, size))
        vector = [] if options.initial is None else _read_vector(options.initial, options.base)
        if source is None:
            rows = (len(vector) or _USUAL_ROWS) if size.rows is None else size.rows
            source = Document(make_puzzle(rows, size.columns, options.queens))
        puzzle = with_givens(puzzle_of(source), options, base, size)
        if vector:
            puzzle = _with_first_board(puzzle, vector, base)
        return replace(source, problem=puzzle)

    def refuse_if_bad(self, text: str) -> None:
        from solver.queens.answers.reader import read

        read(text)


def puzzle_of(document: Document) -> Puzzle:
    """Return a document's puzzle, or refuse a problem of another kind."""
    if not isinstance(document.problem, Puzzle):
        message = _("That is {problem}, and this command is for queens.")
        raise InputError(message.format(problem=_(document.kind.noun)))
    return document.problem


def with_givens(puzzle: Puzzle, options: Namespace, base: int, size: Size = _SAME_SIZE) -> Puzzle:
    """Return the puzzle with the size, queens, start, pins and blocked cells of the options."""
    rows = puzzle.rows if size.rows is None else size.rows
    columns = size.columns
    if columns is None:
        columns = puzzle.columns if size.rows is None else rows
    is_same_board = (rows, columns) == (puzzle.rows, puzzle.columns)
    has_cells = options.start is not None or options.pin or options.block
    if is_same_board and options.queens is None and not has_cells:
        return puzzle  # Checking a large board's blocked cells again would double the reading.
    changed = make_puzzle(
        rows,
        columns,
        puzzle.queens if options.queens is None and is_same_board else options.queens,
        puzzle.start if options.start is None else parse_cell(options.start, base),
        [*puzzle.pins, *(parse_cell(text, base) for text in options.pin)],
        [*puzzle.blocked_cells(), *(parse_cell(text, base) for text in options.block)],
        base,
    )
    return replace(changed, initial=puzzle.initial) if is_same_board else changed


def _with_first_board(puzzle: Puzzle, vector: list[int], base: int) -> Puzzle:
    if len(vector) != puzzle.rows:
        message = _("The vector has {count} entries, but the board has {rows} rows.")
        raise InputError(message.format(count=len(vector), rows=puzzle.rows))
    queens = [(row, column) for row, column in enumerate(vector) if column != EMPTY]
    return puzzle.with_initial(queens, base)


def _read_vector(text: str, base: int | None) -> list[int]:
    """Return each row's column from 0, or EMPTY. Without a base, `Reinas=[…]` counts from 0."""
    found = re.fullmatch(
        r"(?:(?P<name>R|Reinas) ?=? ?)?[\[(]?(?P<entries>[-\d,; ]+)[\])]?", text.strip()
    )
    entries = re.split(r" *[,;] *| +", found["entries"].strip()) if found else []
    if len(entries) == 1 and entries[0].isdigit():
        entries = list(entries[0])  # Digits with nothing between them are one for each row.
    if not found or not all(re.fullmatch(r"-1|\d{1,4}", entry) for entry in entries):
        message = _("“{text}” is not a vector, such as R[2,4,1,3].")
        raise InputError(message.format(text=excerpt(text)))
    if base is None:
        if not found["name"] and ("0" in entries or "-1" in entries):
            raise InputError(_("A 0 here may be the first column or an empty row: give --base."))
        base = 0 if found["name"] == "Reinas" else 1
    return [int(entry) - base for entry in entries]


def _read_board(text: str, options: Namespace, base: int, size: Size) -> Puzzle:
    # The reader is large, and most commands have no file.
    from solver.queens.answers.answer import Form
    from solver.queens.answers.interpret import Known, as_puzzle
    from solver.queens.answers.marking import only_answer, remarks_on
    from solver.queens.answers.reader import read

    contents = read(text, size.rows)
    answer = only_answer(contents)
    known = Known(size.rows, size.columns, options.queens, options.base, base)
    puzzle, reading = as_puzzle(answer, known)
    if answer.form is not Form.BOARD and not answer.is_result:  # Its queens have become pins.
        say("\n".join([reading.description(reading.base), *remarks_on(contents)]))
    return puzzle
