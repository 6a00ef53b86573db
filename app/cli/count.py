"""The command `reinas count`, which prints how many solutions a puzzle has."""

import json
from argparse import Namespace

from app.cli.options import base_of, document_of, note_unused, size_of
from app.cli.output import output
from app.cli.queens_options import puzzle_of
from app.process.exit_code import Exit
from app.process.messages import ProgressLine, say
from solver.queens.counting import count as counting
from solver.queens.counting.count import Count
from solver.queens.puzzle import Puzzle
from solver.queens.words.remarks import lack_of_room
from solver.text.amounts import duration
from solver.text.translation import _


def count(options: Namespace) -> int:
    """Run the command, and return its exit code."""
    has_cells = bool(options.board or options.pin or options.block)
    note_unused(options, (), start=False, strategy=False, initial=False, base=has_cells)
    puzzle = puzzle_of(document_of(options, base_of(options), size_of(options)))
    shortage = lack_of_room(puzzle)
    if shortage:
        say(shortage)
    with output(options.output) as sink:
        result = _count_with_progress(puzzle, options.distinct, options.threads)
        if options.board and puzzle.has_givens:  # the user may not know what the file holds
            say(puzzle.description())
        text = _as_json(puzzle, result) if options.format == "json" else result.result_text()
        sink.write_text(f"{text}\n")
    return Exit.OK


def _count_with_progress(puzzle: Puzzle, distinct: bool, threads: int | None) -> Count:
    """Return the finished count, having shown its progress on standard error."""
    has_warned = False
    with ProgressLine() as line:
        for progress in counting.count(puzzle, distinct, threads):
            if progress.is_long and not has_warned:
                line.clear()
                _warn_of_long_count(progress)
                has_warned = True
            line.show(progress.progress_text)
    return progress


def _warn_of_long_count(progress: Count) -> None:
    """Say how long the count may take. Unlike the progress line, this needs no terminal."""
    message = _(
        "This is a long count. A rough estimate of the time left is {time}. Ctrl+C stops it."
    )
    say(message.format(time=duration(progress.seconds_left)))


def _as_json(puzzle: Puzzle, result: Count) -> str:
    return json.dumps(
        {
            "solutions": result.solutions if result.distinct is None else result.distinct,
            "rows": puzzle.rows,
            "columns": puzzle.columns,
            "queens": puzzle.queens,
            "distinct": result.distinct is not None,
            "total": result.solutions,
        }
    )
