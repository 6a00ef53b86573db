"""Ask how many variants of an exam to make, and make them."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from app.shell.export.exam import exam_pdf
from app.shell.session import Session
from app.shell.widgets import dialogs
from solver.teaching.exercises import exam, require_a_key, small_enough
from solver.text.files import atomic_write
from solver.text.translation import N_, _
from solver.timeline.parameter import SEED, Parameter

_VARIANTS = Parameter("variants", N_("Variants"), 4, 1, 200)
_SIDE = Parameter("side", N_("Size"), 6, 2, 30)


def ask_for_variants(window: QWidget, session: Session) -> None:
    document, title = small_enough(session.editor.document), _("Make exam variants")
    require_a_key(document)
    draw, base = type(session.game).drawing_of, session.settings.base

    def accepted() -> None:
        problem = document.problem.of_size(int(_SIDE.parsed(side.text())))
        numbers = int(_VARIANTS.parsed(count.text())), int(SEED.parsed(seed.text()))
        search = exam(replace(document, problem=problem), *numbers)

        def work(path: Path) -> Iterator[Path]:
            with atomic_write(path) as sink:
                for found in search:
                    yield path
                    if found:
                        sink.write(exam_pdf(found, draw, base))
            yield path

        def chosen(path: Path) -> None:
            dialogs.present(dialogs.JobDialog(window), "progress", title).run(
                session.jobs,
                work(path),
                lambda _path: (_("Looking for variants…"), None),
                lambda path: session.notified.emit(_("Saved {path}").format(path=path)),
                closes=True,
            )

        kinds = {"PDF (*.pdf)": "pdf"}
        QTimer.singleShot(
            0, window, lambda: dialogs.choose_file(window, title, kinds, chosen, _("exam"))
        )

    session.player.pause()
    dialog = dialogs.FormDialog(window, accepted)
    count = dialog.add_text("variants", _(_VARIANTS.title), "4")
    side = dialog.add_text("side", _(_SIDE.title), str(document.problem.rows))
    seed = dialog.add_text("examSeed", _(SEED.title), "0")
    note = _("Strategy: {strategy}. Each takes 8 to 30 nodes, all within 20%. The keys come last.")
    dialog.note.setText(note.format(strategy=_(document.strategies[document.strategy].title)))
    dialogs.present(dialog, "examDialog", title)
