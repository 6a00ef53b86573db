"""`reinas count`."""

import json
from argparse import Namespace

from app.cli.options import (
    base_of,
    document_of,
    note_unused,
    size_of,
)
from app.cli.output import output
from app.cli.queens_options import puzzle_of
from app.process.exit_code import Exit
from app.process.messages import ProgressLine, say
from solver.queens.counting import count as counting
from solver.queens.words.remarks import lack_of_room


def count(options: Namespace) -> int:
    has_cells = options.board or options.pin + options.block
    note_unused(options, (), start=False, strategy=False, initial=False, base=has_cells)
    puzzle = puzzle_of(document_of(options, base_of(options), size_of(options)))
    if shortage := lack_of_room(puzzle):
        say(shortage)
    with output(options.output) as sink:
        with ProgressLine() as progress:
            for tally in counting.count(puzzle, options.distinct, options.threads):
                progress.show(tally.progress_text)
        if options.board and puzzle.has_givens:  # else they were typed, and are no surprise
            say(puzzle.description())
        solutions = tally.solutions if tally.distinct is None else tally.distinct
        size = {"rows": puzzle.rows, "columns": puzzle.columns, "queens": puzzle.queens}
        total = {"distinct": options.distinct, "total": tally.solutions}
        as_json = json.dumps({"solutions": solutions, **size, **total})
        sink.write_text(f"{as_json if options.format == 'json' else tally.result_text()}\n")
    return Exit.OK
