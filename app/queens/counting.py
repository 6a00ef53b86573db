"""Count the solutions, behind a dialog that can cancel it."""

from typing import Any

from app.shell.state.workbench import Workbench
from app.shell.widgets import dialogs
from solver.queens.puzzle import Puzzle
from solver.text.translation import _

MOST_CELLS_FOR_DISTINCT = 40 * 40


def count_solutions(bench: Workbench, puzzle: Puzzle) -> None:
    from solver.queens.counting.count import count

    def describe(tally: Any) -> tuple[str, float | None]:
        return tally.progress_text(), tally.fraction if tally.nodes else None

    def done(tally: Any) -> None:
        dialog.show_result(f"{puzzle.description()}: {tally.result_text()}")

    bench.player.pause()
    dialog = dialogs.present(dialogs.JobDialog(bench.window), "countDialog", _("Count solutions"))
    distinct = puzzle.rows * puzzle.columns <= MOST_CELLS_FOR_DISTINCT
    dialog.run(bench.jobs, count(puzzle, distinct), describe, done)
