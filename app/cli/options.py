"""From the puzzle options to a puzzle."""

import re
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from app.cli.parser import SUMMARIES, whole_number
from app.process.messages import say
from solver.document import Document, all_parameters, saved_document
from solver.queens.answers.answer import Contents, Form
from solver.queens.answers.interpret import Known, as_puzzle
from solver.queens.answers.marking import only_answer, remarks_on
from solver.queens.answers.reader import read
from solver.queens.puzzle import Puzzle, make_puzzle
from solver.text.cells import parse_cell
from solver.text.errors import InputError, excerpt
from solver.text.files import read_file
from solver.text.translation import _
from solver.timeline.parameter import Parameter


def base_of(options: Namespace, default: int = 1) -> int:
    return default if options.base is None else int(options.base)


def note_unused(options: Namespace, used: Iterable[Parameter], **has_effect: object) -> None:
    """Say which of these options, and of the parameters not `used`, were given in vain."""
    parameters = dict.fromkeys(all_parameters(), False) | {each.name: True for each in used}
    for name, counts in (parameters | has_effect).items():
        if not counts and getattr(options, name) is not None:
            say(_("--{option} has no effect here.").format(option=name))


def file_named(options: Namespace) -> Path | None:
    """The FILE of `reinas FILE`."""
    words = options.words
    if len(words) != 1 or re.fullmatch(r"\s*[-+]?\d*[.,]?\d+([x×]\d+)?", words[0], re.IGNORECASE):
        return None
    if words[0].isalpha() and not Path(words[0]).exists():
        message = _("“{text}” is not a size, a file or a command ({commands}).")
        raise InputError(message.format(text=excerpt(words[0]), commands=", ".join(SUMMARIES)))
    return Path(words[0])


def size_of(options: Namespace) -> tuple[int | None, int | None]:
    words = [part for word in options.words for part in re.split(r"(?<=\d)[xX×](?=\d)", word)]
    for word in words:
        if Path(word).suffix[1:].isalpha():
            raise InputError(_("To use the file {path}, put --board before it.").format(path=word))
        if "," in word and options.pin + options.block:
            raise InputError(_("--pin and --block take one cell each: repeat the option."))
    if len(words) > 2:
        message = _("A board has only two sizes, rows and columns, but “{text}” was given.")
        raise InputError(message.format(text=excerpt(" ".join(words))))
    rows, columns, *_rest = *map(whole_number, words), None, None
    return rows, columns


def document_of(options: Namespace, base: int, size: tuple[int | None, int | None]) -> Document:
    """The board file, if there is one, with the options laid over it."""
    rows, columns = size
    text = read_file(options.board) if options.board else None
    content = None if text is None else saved_document(text) or read(text, rows)
    if isinstance(content, Contents):
        answer = only_answer(content)
        board, reading = as_puzzle(answer, Known(rows, columns, options.queens, options.base, base))
        if answer.form is not Form.BOARD and not answer.is_result:  # say which became pins
            say("\n".join([reading.description(reading.base), *remarks_on(content)]))
        content = Document(board)
    elif content is None:
        content = Document(make_puzzle(8 if rows is None else rows, columns, options.queens))
    puzzle = with_givens(puzzle_of(content), options, base, size)
    document = Document(puzzle, options.strategy or content.strategy, content.values)
    document = document.with_values(**values_of(options))
    # A saved step belongs to the saved run only.
    return content if document == replace(content, step=0, by_hand=frozenset()) else document


def puzzle_of(document: Document) -> Puzzle:
    assert isinstance(document.problem, Puzzle)
    return document.problem


def values_of(options: Namespace) -> dict[str, float]:
    given = {name: getattr(options, name) for name in all_parameters()}
    return {name: value for name, value in given.items() if value is not None}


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
