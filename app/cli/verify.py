"""`reinas verify`."""

import json
import os
import re
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Final

from app.cli.options import base_of, document_of, note_unused, values_of
from app.cli.output import PipeClosed, output
from app.cli.queens_options import puzzle_of, with_givens
from app.process.exit_code import Exit
from app.process.messages import ProgressLine, say
from solver.document import Document, require_strategy
from solver.queens.answers.answer import Contents
from solver.queens.answers.interpret import Known, Reading
from solver.queens.answers.marking import Marking
from solver.queens.strategies.registry import STRATEGIES
from solver.queens.words.writers import vector_of, vector_text
from solver.teaching import homework
from solver.text.errors import InputError
from solver.text.files import read_file
from solver.text.translation import _, number
from solver.timeline.ending import SOLVED, TIME_LIMIT
from solver.timeline.run import Run

SEARCH_SECONDS: Final = 10.0


class _Undecided(Exception):
    """The search that the answer must agree with did not end."""


def verify(options: Namespace) -> int:
    strategy = options.strategy or (options.start and "dfs")
    require_strategy("queens", strategy or "dfs")
    note_unused(
        options,
        STRATEGIES[strategy].parameters if strategy else (),
        timeout=strategy,
        initial=False,
        start=not strategy or STRATEGIES[strategy].uses_start,
    )
    if _is_a_class(options):
        return _verify_class(options, strategy)
    if options.format == "csv":
        raise InputError(_("CSV is for a class: give files or a folder."))
    contents = homework.answers_in(_text_of(options.words), options.rows)
    try:
        with output(options.output) as sink:
            marking = _mark(contents, _known(options), strategy, options)
            *_counting, marking = marking.counting()
            report = _json(marking) if options.format == "json" else "\n".join(_lines(marking))
            with suppress(PipeClosed):  # the exit code is still the verdict
                sink.write_text(report + "\n")
    except _Undecided as reason:
        say(reason)
        return Exit.STOPPED
    return Exit.OK if marking.valid else Exit.NO


def _is_a_class(options: Namespace) -> bool:
    found = [Path(word) for word in options.words if os.path.lexists(word)]
    has_names = any(not re.fullmatch(r"[-\d,;]+", path.name) for path in found)
    is_folder = len(options.words) == 1 and any(path.is_dir() for path in found)
    is_several = len(options.words) > 1 and has_names
    return is_several or is_folder or (bool(found) and options.format == "csv")


def _verify_class(options: Namespace, strategy: str | None) -> int:
    def mark(text: str) -> Marking:
        try:
            return _mark(homework.answers_in(text, options.rows), known, strategy, options)
        except _Undecided as reason:
            raise InputError(str(reason)) from reason

    known, paths = _known(options), [Path(word) for word in options.words]
    own = options.output and options.output.absolute()  # from an earlier run, in the same folder
    entries: list[homework.Entry] = []
    with ProgressLine() as progress:
        for entry in homework.mark_class(paths, mark):
            if Path(entry.file).absolute() != own:
                entries.append(entry)
            progress.show(lambda: homework.summary(entries))
    with output(options.output) as sink, suppress(PipeClosed):
        sink.write_text(homework.as_text(entries, options.format or "text"))
    say(homework.summary(entries))
    return max(([*homework.VERDICTS].index(each.verdict) for each in entries), default=Exit.OK)


def _mark(contents: Contents, known: Known, strategy: str | None, options: Namespace) -> Marking:
    marking = Marking.of(contents, known)
    if not strategy or not marking.readings[0].valid:
        return marking
    first = _against_search(marking.readings[0], strategy, marking.base, options)
    return replace(marking, readings=[first, *marking.readings[1:]])


def _known(options: Namespace) -> Known:
    base, size = base_of(options), (options.rows, options.columns)
    if options.board:
        board = puzzle_of(document_of(options, base, size))
        return Known(base=options.base, shown_base=base).on(board)
    return Known(
        *size, options.queens, options.base, base, None, lambda own: with_givens(own, options, base)
    )


def _against_search(reading: Reading, strategy: str, base: int, options: Namespace) -> Reading:
    puzzle = reading.verdict.puzzle
    run = Run(Document(puzzle, strategy).with_values(**values_of(options)).search(), waits=True)
    with ProgressLine() as progress:
        for _slice in run.advance():
            progress.show(lambda: _("Step {step}").format(step=number(run.step)))
            if progress.elapsed >= (SEARCH_SECONDS if options.timeout is None else options.timeout):
                break
    end = run.snapshot.cut_short(TIME_LIMIT)
    if end.ending is not SOLVED:
        message = _("It is a solution, but {strategy} found none to compare it with. {reason}")
        raise _Undecided(message.format(strategy=strategy, reason=end.strategy.reason(end)))
    if set(end.queens) == set(reading.verdict.queens):
        return reading
    found = vector_text(vector_of(end.queens, puzzle.rows, base), base)
    message = _("It is a solution, but {strategy} finds {vector} first.")
    return replace(reading, faults=(message.format(strategy=strategy, vector=found),))


def _lines(marking: Marking) -> Iterator[str]:
    several = len(marking.readings) > 1
    for index, reading in enumerate(marking.readings, 1):
        description = reading.description(marking.base)
        yield f"{index}. {description}" if several else description
        yield from () if several else marking.remarks
        if reading.valid:
            yield _("Correct: no two queens attack each other.")
        else:
            yield _("Not the answer asked for:") if reading.faults else _("Not a solution:")
        yield from (f"  {problem}" for problem in reading.problems(marking.base))
    if several:
        yield from (*marking.remarks, marking.summary())


def _json(marking: Marking) -> str:
    base = marking.base
    answers = [
        {
            "valid": reading.valid,
            "vector": reading.vector(base),
            "base": base,
            "attacks": [
                [[r + base, c + base] for r, c in pair] for pair in reading.verdict.attacks
            ],
            "rows": reading.verdict.puzzle.rows,
            "columns": reading.verdict.puzzle.columns,
            "queens": reading.verdict.puzzle.queens,
            "read_as": "\n".join([reading.description(base), *marking.remarks]),
            "problems": reading.problems(base),
        }
        for reading in marking.readings
    ]
    whole = {
        "valid": marking.valid,
        "different": marking.different,
        "total": marking.total,
        "answers": answers,
    }
    return json.dumps((answers[0] if len(answers) == 1 else {}) | whole)


def _text_of(words: list[str]) -> str:
    text = " ".join(words)
    if not words:
        raise InputError(_("Give an answer, a file, or - for standard input."))
    looks_like_file = re.fullmatch(r"[^\[(\n]*\w\.[A-Za-z]{2,8}|[.~]{0,2}/\w\S*", text)
    if text == "-" or os.path.lexists(text) or (looks_like_file and not set(text) <= set(".Qq/ ")):
        return read_file(Path(text))
    return text
