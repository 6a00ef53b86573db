"""Count the solutions in the window, behind a dialog that can cancel the count."""

from typing import Final

from app.shell.state.workbench import Workbench
from app.shell.widgets import dialogs
from solver.queens.counting.count import Count, count
from solver.queens.puzzle import Puzzle
from solver.text.translation import _

MOST_CELLS_FOR_DISTINCT: Final = 40 * 40  # on a larger board, they can add a long wait


def count_solutions(bench: Workbench, puzzle: Puzzle) -> None:
    """Open a dialog that shows the progress of a count, and then its result."""

    def show_result(result: Count) -> None:
        dialog.show_result(f"{puzzle.description()}: {result.result_text()}")

    bench.player.pause()
    dialog = dialogs.present(dialogs.JobDialog(bench.window), "countDialog", _("Count solutions"))
    room_for_warning = 2 * dialog.fontMetrics().lineSpacing()
    dialog.setMinimumHeight(dialog.sizeHint().height() + room_for_warning)
    distinct = puzzle.rows * puzzle.columns <= MOST_CELLS_FOR_DISTINCT
    dialog.run(bench.jobs, count(puzzle, distinct), _describe, show_result)


def _describe(progress: Count) -> tuple[str, float | None]:
    """Return the dialog's text, and how full its bar is: None while that is unknown."""
    text = progress.progress_text()
    if progress.is_long:
        warning = _("This is a long count. The time left is a rough estimate.")
        text = f"{warning}\n{text}"
    if progress.nodes == 0 or progress.is_counting_distinct:
        return text, None
    return text, progress.fraction
