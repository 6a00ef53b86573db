"""Copy what is on show to the clipboard."""

from collections.abc import Iterator

from PySide6.QtWidgets import QApplication

from app.shell.actions.exportables import page_on_show
from app.shell.export import stills
from app.shell.session import Session
from solver.text.translation import _


def copy_vector(session: Session) -> None:
    """Copy the vector. That is a job, since after the last solution it lists them all."""

    def join(texts: Iterator[str]) -> Iterator[str]:
        parts = []
        for text in texts:
            parts.append(text)
            yield ""
        yield "".join(parts)

    def copy(text: str) -> None:
        QApplication.clipboard().setText(text.rstrip("\n"))
        session.notified.emit(_("The vector is on the clipboard."))

    session.jobs.start(join(session.display.texts("vector")), copy)


def copy_picture(session: Session) -> None:
    QApplication.clipboard().setImage(stills.image_of(page_on_show(session)))
    session.notified.emit(_("The picture is on the clipboard."))
