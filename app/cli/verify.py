"""`reinas verify`."""

import json
import os
import re
import sys
from argparse import Namespace
from pathlib import Path

from app.cli.exit_code import Exit
from app.cli.options import base_of, document_of, with_givens
from solver.errors import InputError
from solver.formats.answer import Answer, Form
from solver.formats.document import Document
from solver.formats.files import read_file, read_stream
from solver.formats.interpret import Known, interpret
from solver.formats.reader import read
from solver.i18n import _
from solver.run import Run, finish


def verify(options: Namespace) -> int:
    base = base_of(options)
    content = read(_text_of(options.words), options.rows)
    answer = _saved_board(content) if isinstance(content, Document) else content
    known = Known(
        options.rows,
        options.columns,
        options.queens,
        options.base,
        base,
        add_givens=lambda puzzle: with_givens(puzzle, options, base),
    )
    if options.board:
        board = document_of(options, base, (options.rows, options.columns)).puzzle
        known = Known(
            board.rows,
            board.columns,
            board.queens,
            options.base,
            base,
            add_givens=lambda _own: board,
        )
    reading = interpret(answer, known)
    verdict = reading.verdict

    if options.format == "json":
        shift = reading.base
        result = {
            "valid": reading.valid,
            "vector": reading.vector(),
            "base": shift,
            "attacks": [[[r + shift, c + shift] for r, c in pair] for pair in verdict.attacks],
            "rows": verdict.puzzle.rows,
            "columns": verdict.puzzle.columns,
            "queens": verdict.puzzle.queens,
            "read_as": reading.description(),
            "problems": reading.problems(reading.base),
        }
        print(json.dumps(result))
    else:
        right = _("Correct: no two queens attack each other.")
        print(reading.description(), right if reading.valid else _("Not a solution:"), sep="\n")
        for problem in reading.problems(reading.base):
            print(f"  {problem}")
    return Exit.OK if reading.valid else Exit.NO


def _text_of(words: list[str]) -> str:
    text = " ".join(words)
    if not words:
        raise InputError(_("Give an answer, a file, or - for standard input."))
    if text == "-":
        return read_stream(sys.stdin.buffer)
    looks_like_file = re.fullmatch(r"[^\[(\n]*\w\.[A-Za-z]{2,8}|[.~]{0,2}/\w\S*", text)
    if os.path.lexists(text) or (looks_like_file and not set(text) <= set(".Qq/ ")):
        return read_file(Path(text))
    return text


def _saved_board(document: Document) -> Answer:
    """The queens placed by hand or, without any, those at the saved step."""
    queens = [*document.puzzle.pins, *document.by_hand]
    if not document.by_hand:
        run = Run(document.puzzle, document.strategy, document.seed, unwatched=True)
        finish(run.seek(document.step))
        queens = list(run.snapshot.queens)
    return Answer(Form.BOARD, queens, puzzle=document.puzzle)
