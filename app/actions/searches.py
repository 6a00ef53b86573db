"""Go to a step, and count the solutions."""

from PySide6.QtWidgets import QWidget

from app.state.session import Session
from app.widgets import dialogs
from solver.queens.counting import Count, count
from solver.text.cells import parse_step
from solver.text.translation import _, number

MOST_CELLS_FOR_DISTINCT = 40 * 40


def ask_for_step(window: QWidget, session: Session) -> None:
    def accepted() -> None:
        session.player.seek(parse_step(field.text()))
        session.hand.watch()

    session.player.pause()
    frame = session.player.frame
    dialog = dialogs.FormDialog(window, accepted)
    field = dialog.add_text(
        "stepField", _("Node") if session.rival else _("Step"), str(frame.index)
    )
    note = _("Reached so far: {furthest}. Further on, the run stops at a solution.")
    dialog.note.setText(note.format(furthest=number(frame.furthest)))
    dialogs.present(dialog, "goToStepDialog", _("Go to step"))


def count_solutions(window: QWidget, session: Session) -> None:
    def describe(tally: Count) -> tuple[str, float | None]:
        return tally.progress_text(), tally.fraction if tally.nodes else None

    def done(tally: Count) -> None:
        dialog.show_result(f"{puzzle.description()}: {tally.result_text()}")

    session.player.pause()
    puzzle = session.editor.puzzle
    dialog = dialogs.present(dialogs.JobDialog(window), "countDialog", _("Count solutions"))
    distinct = puzzle.rows * puzzle.columns <= MOST_CELLS_FOR_DISTINCT
    dialog.run(session.jobs, count(puzzle, distinct), describe, done)
