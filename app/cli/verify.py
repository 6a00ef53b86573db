"""The command `reinas verify`, which judges one answer or marks a class."""

import json
import os
import re
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from app.cli.kind_options import Size
from app.cli.kinds import USUAL_KIND
from app.cli.options import (
    base_of,
    document_of,
    file_in_options,
    makes_a_new_problem,
    note_options_of_other_kinds,
    note_unused,
    values_of,
)
from app.cli.output import PipeClosed, output
from app.cli.queens_options import puzzle_of, with_givens
from app.cli.stopwatch import step_text
from app.process.exit_code import Exit
from app.process.messages import ProgressLine, say
from solver.document import Document
from solver.kinds import require_strategy
from solver.queens.answers.interpret import Known, Reading
from solver.queens.answers.marking import Marking
from solver.queens.puzzle import Puzzle, make_puzzle
from solver.queens.strategies.registry import STRATEGIES
from solver.teaching.homework import Search, read_homework
from solver.teaching.marks import SEARCH_SECONDS, Assignment
from solver.text.errors import InputError
from solver.text.files import read_file
from solver.text.translation import _

_PART_OF_A_VECTOR = re.compile(r"[-\d,;]+")
_LIKE_A_PATH = re.compile(r"[^\[(\n]*\w\.[A-Za-z]{2,8}|[.~]{0,2}/\w\S*")


class _Undecided(Exception):
    """The search that the answer must agree with found no solution to compare it with."""


def verify(options: Namespace) -> int:
    """Run the command, and return its exit code."""
    document = _document_given(options)
    if options.exam or options.visits or (document and document.problem.kind != Puzzle.kind):
        return _verify_written(options, document)
    search = _search_of(options)
    if _is_a_class(options):
        from solver.teaching.board_marking import BoardAssignment

        return _verify_class(options, BoardAssignment(_known_from(options, document), search))
    try:
        return _verify_text(options, document, search)
    except _Undecided as reason:
        say(reason)
        return Exit.STOPPED


def _verify_written(options: Namespace, document: Document | None) -> int:
    """Mark routes or written searches. A board of queens should not wait for their code."""
    from app.cli.verify_written import assignment_of, verify_one

    assignment = assignment_of(options, document)
    if _is_a_class(options):
        return _verify_class(options, assignment)
    return verify_one(options, assignment, _text_of(options))


def _verify_class(options: Namespace, assignment: Assignment) -> int:
    from app.cli.verify_class import verify_class  # One answer should not wait for zipfile.

    return verify_class(options, assignment)


# From the options to the assignment.


def _document_given(options: Namespace) -> Document | None:
    """Return the problem that a file holds, or that a seed makes, if the options name one."""
    if not file_in_options(options) and not makes_a_new_problem(options):
        note_options_of_other_kinds(options, USUAL_KIND)
        return None
    if options.exam:
        raise InputError(_("An exam's keys hold its problems: give no other with --exam."))
    return document_of(options, base_of(options), Size(options.rows, options.columns))


def _search_of(options: Namespace) -> Search | None:
    """Return the search whose first solution is asked for, and note the options of no effect."""
    name = options.strategy or ("dfs" if options.start else None)
    if name is None:
        note_unused(options, (), timeout=False, initial=False)
        return None
    require_strategy("queens", name)
    strategy = STRATEGIES[name]
    note_unused(options, strategy.parameters, initial=False, start=strategy.uses_start)
    seconds = SEARCH_SECONDS if options.timeout is None else options.timeout
    return Search(name, tuple(values_of(options).items()), seconds)


def _known_from(options: Namespace, document: Document | None) -> Known:
    """Return what the options say of the puzzle. `--board` or `--rows` assigns the whole of it."""
    base = base_of(options)
    known = Known(
        columns=options.columns,
        queens=options.queens,
        base=options.base,
        shown_base=base,
        add_givens=partial(with_givens, options=options, base=base),
    )
    if document:
        return known.assigning(puzzle_of(document))
    if options.rows is not None:
        plain = make_puzzle(options.rows, options.columns, options.queens)
        return known.assigning(with_givens(plain, options, base))
    return known


def _is_a_class(options: Namespace) -> bool:
    """Tell files, folders and zips from one text, whose numbers may happen to name files."""
    paths = [Path(word) for word in options.words if os.path.lexists(word)]
    if paths and options.format == "csv":
        return True
    if len(options.words) == 1 and paths:
        from solver.teaching.submissions import is_zip

        return any(path.is_dir() or is_zip(path) for path in paths)
    return any(not _PART_OF_A_VECTOR.fullmatch(path.name) for path in paths)


# One text.


def _verify_text(options: Namespace, document: Document | None, search: Search | None) -> int:
    text = _text_of(options)
    known = _known_from(options, document)
    homework = read_homework(text, known)
    with output(options.output) as sink:
        marking = homework.marking(known)
        if search and marking.readings[0].valid:
            marking = _compared_with(search, marking)
        *_progress, marking = marking.counting()
        report = _as_json(marking) if options.format == "json" else "\n".join(_lines(marking))
        with suppress(PipeClosed):  # The exit code is still the verdict.
            sink.write_text(report + "\n")
    return Exit.OK if marking.valid else Exit.NO


def _text_of(options: Namespace) -> str:
    """Return the answer that the words are, or the text of the file that they name."""
    if options.format == "csv":
        raise InputError(_("CSV is for a class: give files or a folder."))
    if not options.words:
        raise InputError(_("Give an answer, a file, or - for standard input."))
    text = " ".join(options.words)
    is_a_grid = set(text) <= set(".Qq/ ")
    if text == "-" or os.path.lexists(text) or (_LIKE_A_PATH.fullmatch(text) and not is_a_grid):
        return read_file(Path(text))
    return text


def _compared_with(search: Search, marking: Marking) -> Marking:
    with ProgressLine() as progress:
        for found in search.run(marking.readings[0].verdict.puzzle):
            progress.show(partial(step_text, found.step))
    if found.queens is None:
        raise _Undecided(found.doubt)
    return found.compare(marking)


def _lines(marking: Marking) -> Iterator[str]:
    base = marking.base
    if len(marking.readings) == 1:
        (reading,) = marking.readings
        yield reading.description(base)
        yield from marking.remarks
        yield from _verdict_lines(reading, base)
        return
    for place, reading in enumerate(marking.readings, 1):
        yield f"{place}. {reading.description(base)}"
        yield from _verdict_lines(reading, base)
    yield from marking.remarks
    yield marking.summary()


def _verdict_lines(reading: Reading, base: int) -> list[str]:
    if reading.valid:
        return [_("Correct: no two queens attack each other.")]
    headline = _("Not the answer asked for:") if reading.objection else _("Not a solution:")
    return [headline, *(f"  {problem}" for problem in reading.problems(base))]


def _as_json(marking: Marking) -> str:
    """Return the verdicts. A single answer has its fields at the top as well as in the list."""
    answers = [_fields_of(reading, marking) for reading in marking.readings]
    fields = dict(answers[0]) if len(answers) == 1 else {}
    fields |= {
        "valid": marking.valid,
        "different": marking.different,
        "total": marking.total,
        "answers": answers,
    }
    return json.dumps(fields)


def _fields_of(reading: Reading, marking: Marking) -> dict[str, object]:
    base = marking.base
    puzzle = reading.verdict.puzzle
    attacks = [
        [[row + base, column + base] for row, column in pair] for pair in reading.verdict.attacks
    ]
    return {
        "valid": reading.valid,
        "vector": reading.vector(base),
        "base": base,
        "attacks": attacks,
        "rows": puzzle.rows,
        "columns": puzzle.columns,
        "queens": puzzle.queens,
        "read_as": "\n".join([reading.description(base), *marking.remarks]),
        "problems": reading.problems(base),
    }
