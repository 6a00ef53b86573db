"""From the queens' options to a puzzle."""

import re
from argparse import Namespace
from dataclasses import replace
from typing import Final

from app.process.messages import say
from solver.document import Document
from solver.queens.puzzle import Puzzle, make_puzzle
from solver.text.cells import parse_cell
from solver.text.errors import InputError, excerpt
from solver.text.translation import _

QUEENS_OPTIONS: Final = ("queens", "pin", "block", "initial")


def queens_document(
    options: Namespace,
    base: int,
    size: tuple[int | None, int | None],
    source: Document | str | None,
) -> Document:
    """`source` is what the file held, if there is one."""
    rows, columns = size
    if isinstance(source, str):
        source = Document(_read_board(source, options, base, size))
    initial = None if options.initial is None else _vector(options.initial, options.base)
    if source is None:
        rows = rows if rows is not None else len(initial) if initial else 8
        source = Document(make_puzzle(rows, columns, options.queens))
    puzzle = with_givens(puzzle_of(source), options, base, size)
    if initial and len(initial) != puzzle.rows:
        message = _("The vector has {count} entries, but the board has {rows} rows.")
        raise InputError(message.format(count=len(initial), rows=puzzle.rows))
    if initial:
        puzzle = puzzle.with_initial([each for each in enumerate(initial) if each[1] != -1], base)
    return replace(source, problem=puzzle)


def _vector(text: str, base: int | None) -> list[int]:
    """Each row's column from 0, or -1. `Reinas=[…]` counts from 0; digits alone are one a row."""
    found = re.fullmatch(r"(?:(R|Reinas) ?=? ?)?[\[(]?([-\d,; ]+)[\])]?", text.strip())
    entries = re.split(r" *[,;] *| +", found[2].strip()) if found else [""]
    entries = list(entries[0]) if len(entries) == 1 and entries[0].isdigit() else entries
    if not found or not all(re.fullmatch(r"-1|\d{1,4}", entry) for entry in entries):
        message = _("“{text}” is not a vector, such as R[2,4,1,3].")
        raise InputError(message.format(text=excerpt(text)))
    if base is None and not found[1] and {"0", "-1"} & {*entries}:
        raise InputError(_("A 0 here may be the first column or an empty row: give --base."))
    return [int(entry) - (int(found[1] != "Reinas") if base is None else base) for entry in entries]


def _read_board(
    text: str, options: Namespace, base: int, size: tuple[int | None, int | None]
) -> Puzzle:
    # The reader is large, and most commands have no file.
    from solver.queens.answers.answer import Form
    from solver.queens.answers.interpret import Known, as_puzzle
    from solver.queens.answers.marking import only_answer, remarks_on
    from solver.queens.answers.reader import read

    content = read(text, size[0])
    answer = only_answer(content)
    board, reading = as_puzzle(answer, Known(*size, options.queens, options.base, base))
    if answer.form is not Form.BOARD and not answer.is_result:  # say which became pins
        say("\n".join([reading.description(reading.base), *remarks_on(content)]))
    return board


def puzzle_of(document: Document) -> Puzzle:
    if not isinstance(document.problem, Puzzle):
        raise InputError(_("That is a maze, and this command is for queens."))
    return document.problem


def with_givens(
    puzzle: Puzzle,
    options: Namespace,
    base: int,
    size: tuple[int | None, int | None] = (None, None),
) -> Puzzle:
    rows, columns = size
    if rows is None:
        rows, columns = puzzle.rows, puzzle.columns if columns is None else columns
    same_board = (rows, rows if columns is None else columns) == (puzzle.rows, puzzle.columns)
    if same_board and options.queens is options.start is None and not options.pin + options.block:
        return puzzle  # checking a large board's blocked cells again would double the reading
    changed = make_puzzle(
        rows,
        columns,
        puzzle.queens if options.queens is None and same_board else options.queens,
        puzzle.start if options.start is None else parse_cell(options.start, base),
        [*puzzle.pins, *(parse_cell(text, base) for text in options.pin)],
        [*puzzle.blocked_cells(), *(parse_cell(text, base) for text in options.block)],
        base,
    )
    return replace(changed, initial=puzzle.initial) if same_board else changed
