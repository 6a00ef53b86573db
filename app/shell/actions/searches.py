"""Ask which step to go to."""

from PySide6.QtWidgets import QWidget

from app.shell.session import Session
from app.shell.widgets import dialogs
from solver.text.cells import parse_step
from solver.text.translation import _, number


def ask_for_step(window: QWidget, session: Session) -> None:
    def accepted() -> None:
        session.player.seek(parse_step(field.text()))
        session.game.watch()

    session.player.pause()
    frame = session.player.frame
    dialog = dialogs.FormDialog(window, accepted)
    field = dialog.add_text(
        "stepField", _("Node") if session.rival else _("Step"), str(frame.index)
    )
    note = _("Reached so far: {furthest}. Further on, the run stops at a solution.")
    dialog.note.setText(note.format(furthest=number(frame.furthest)))
    dialogs.present(dialog, "goToStepDialog", _("Go to step"))
