"""Ask how many variants of an exam to make, and make them."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from app.shell.actions.saving import save
from app.shell.export.exam import exam_pdf
from app.shell.export.kinds import Progress
from app.shell.session import Session
from app.shell.widgets import dialogs
from solver.teaching.exercises import VARIANTS, exam, require_a_key, small_enough
from solver.text.files import atomic_write
from solver.text.translation import N_, _
from solver.timeline.parameter import SEED, Parameter

_SIDE = Parameter("side", N_("Size"), 6, 2, 30)


def ask_for_variants(window: QWidget, session: Session) -> None:
    document, title = small_enough(session.editor.document), _("Make exam variants")
    require_a_key(document)
    draw, base = session.display.drawing_of, session.settings.base

    def accepted() -> None:
        problem = document.kind.of_size(document.problem, int(_SIDE.parsed(side.text())))
        numbers = int(VARIANTS.parsed(count.text())), int(SEED.parsed(seed.text()))
        search = exam(replace(document, problem=problem), *numbers)

        def work(path: Path) -> Iterator[Progress]:
            with atomic_write(path) as sink:
                for found in search:
                    yield Progress(_("Looking for variants…"))
                    if found:
                        sink.write(exam_pdf(draw, found, base))
            yield Progress("")

        def chosen(path: Path) -> None:
            save(session, path, work(path), title)

        kinds = {"PDF (*.pdf)": "pdf"}
        QTimer.singleShot(
            0, window, lambda: dialogs.choose_file(window, title, kinds, chosen, _("exam"))
        )

    session.player.pause()
    dialog = dialogs.FormDialog(window, accepted)
    count = dialog.add_text("variants", _(VARIANTS.title), str(VARIANTS.default))
    side = dialog.add_text(
        "side", _(_SIDE.title), str(document.kind.exercise_size(document.strategy))
    )
    seed = dialog.add_text("examSeed", _(SEED.title), "0")
    note = _("Strategy: {strategy}. Each takes 8 to 30 nodes, all within 20%. The keys come last.")
    note = note.format(strategy=_(document.strategies[document.strategy].title))
    dialog.note.setText(f"{document.kind.describe_family(document.problem)} {note}")
    dialogs.present(dialog, "examDialog", title)
