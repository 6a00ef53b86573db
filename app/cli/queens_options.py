"""From the queens' options to a puzzle."""

from argparse import Namespace
from dataclasses import replace
from typing import Final

from app.process.messages import say
from solver.document import Document
from solver.queens.puzzle import Puzzle, make_puzzle
from solver.text.cells import parse_cell
from solver.text.errors import InputError
from solver.text.translation import _

QUEENS_OPTIONS: Final = ("queens", "pin", "block")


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
    elif source is None:
        source = Document(make_puzzle(8 if rows is None else rows, columns, options.queens))
    return replace(source, problem=with_givens(puzzle_of(source), options, base, size))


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
    return make_puzzle(
        rows,
        columns,
        puzzle.queens if options.queens is None and same_board else options.queens,
        puzzle.start if options.start is None else parse_cell(options.start, base),
        [*puzzle.pins, *(parse_cell(text, base) for text in options.pin)],
        [*puzzle.blocked_cells(), *(parse_cell(text, base) for text in options.block)],
        base,
    )
