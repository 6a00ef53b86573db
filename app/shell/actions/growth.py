"""Compare across sizes: the question, its progress, and the table and chart that answer it."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from app.shell.actions.saving import save_bytes, save_texts
from app.shell.curves import load_charts
from app.shell.export import stills
from app.shell.export.kinds import STILLS
from app.shell.session import Session
from app.shell.widgets import dialogs
from app.shell.widgets.parts import check_box, fill, worded
from app.shell.widgets.table import text_table
from solver.growth.results import (
    MEASURES,
    MOST_RUNS,
    Comparison,
    Result,
    as_text,
    compare,
    headings,
    parse_sizes,
)
from solver.growth.trials import USUAL_RUNS, USUAL_SECONDS
from solver.text.errors import InputError
from solver.text.translation import N_, _, number
from solver.timeline.parameter import Parameter

_RUNS = Parameter("runs", N_("Runs"), USUAL_RUNS, 1, MOST_RUNS)
_SECONDS = Parameter("timeout", N_("Seconds for each run"), USUAL_SECONDS, 0.01, 10**6)


def ask_what_to_compare(window: QWidget, session: Session) -> None:
    document, title = session.editor.document.without_guest(), _("Compare across sizes")

    remembered = f"lastComparison_{session.kind}"

    def accepted() -> None:
        sides, names = parse_sizes(sizes.text()), [n for n, box in boxes.items() if box.isChecked()]
        limits = int(_RUNS.parsed(runs.text())), _SECONDS.parsed(seconds.text())
        if not names:
            raise InputError(_("Choose at least one strategy."))

        window.setProperty(remembered, [sizes.text(), runs.text(), seconds.text()])

        def work() -> Iterator[Comparison]:
            problems = []
            for side in sides:
                problems.append(document.problem.of_size(side))
                yield Comparison([], 0.0)
            next(load_charts())
            cases = [
                replace(document, problem=each, strategy=n) for each in problems for n in names
            ]
            yield from compare(cases, *limits)

        dialogs.present(dialogs.JobDialog(window), "progress", title).run(
            session.jobs,
            work(),
            lambda comparison: (comparison.progress_text(), comparison.done),
            lambda end: dialogs.present(
                GrowthDialog(window, session, end.results), "growth", title
            ),
            closes=True,
        )

    session.player.pause()
    dialog = dialogs.FormDialog(window, accepted)
    usual = session.game.usual_sizes, number(USUAL_RUNS), number(USUAL_SECONDS)
    texts = window.property(remembered) or usual
    sizes = dialog.add_text("sizes", _("Sizes"), texts[0])
    runs = dialog.add_text("runs", _(_RUNS.title), texts[1])
    seconds = dialog.add_text("timeout", _(_SECONDS.title), texts[2])
    grid, boxes = QGridLayout(), {}
    rival = session.rival or ("bfs" if document.strategy == "dfs" else "dfs")
    for index, (name, strategy) in enumerate(document.kind.strategies.items()):
        boxes[name] = check_box(f"compare_{name}", strategy.title)
        boxes[name].setChecked(name in (document.strategy, rival))
        grid.addWidget(boxes[name], *divmod(index, 2))
    dialog.form.addRow(grid)
    note = _("Each run has its own seed, from 0. Parameters are as in the window.")
    dialog.note.setText(f"{document.problem.family()} {note}")
    dialogs.present(dialog, "compareDialog", title)


class GrowthDialog(QDialog):
    def __init__(self, window: QWidget, session: Session, results: list[Result]) -> None:
        super().__init__(window)
        self._session, self._results = session, results
        self._measure = worded(QComboBox(), "measure", accessibleName=N_("Measure"))
        fill(self._measure, [(_(title), name) for name, title in MEASURES.items()], "nodes")
        self._measure.currentIndexChanged.connect(lambda: self._draw())
        self._tabs = worded(QTabWidget(), accessibleName=N_("Panels"))
        worded(self._tabs.tabBar(), accessibleName=N_("Panels"))
        table = text_table(
            "growthTable", N_("Table"), headings(), [each.cells(each.title) for each in results]
        )
        self._tabs.addTab(QWidget(), "")
        self._tabs.addTab(table, _("Table"))
        buttons = QDialogButtonBox(dialogs.Button.Close, self)
        export = buttons.addButton(_("Export…"), QDialogButtonBox.ButtonRole.ActionRole)
        export.setObjectName("exportGrowth")
        export.clicked.connect(lambda: self._choose_file())
        buttons.rejected.connect(self.reject)
        column, below = QVBoxLayout(self), QHBoxLayout()
        below.addWidget(self._measure, 0, Qt.AlignmentFlag.AlignLeft)
        below.addWidget(buttons)
        column.addWidget(self._tabs)
        column.addLayout(below)
        self.resize(min(860, window.width()), min(560, window.height()))
        self._draw()
        if len({each.case.problem.size for each in results}) == 1:  # one size makes no curve
            self._tabs.setCurrentWidget(table)

    def _chart(self, *look: Any) -> Any:
        from app.look.chart import growth_chart

        return growth_chart(self._results, self._measure.currentData(), *look)

    def _draw(self) -> None:
        old = self._tabs.widget(0)
        self._tabs.removeTab(0)
        self._tabs.insertTab(0, self._chart(self._session.theme, 13), _("Chart"))
        self._tabs.setCurrentIndex(0)
        if old:
            old.deleteLater()

    def _choose_file(self) -> None:
        kinds = {
            f"{each.upper()} (*.{each})": each for each in ("png", "svg", "pdf", "csv", "json")
        }
        dialogs.choose_file(
            self, _("Compare across sizes"), kinds, self._export, "reinas-" + _("growth")
        )

    def _export(self, path: Path) -> None:
        suffix = path.suffix[1:].lower()
        if suffix in STILLS:  # a widget is drawn only on this thread
            data = stills.encode(stills.chart_page(self._chart(stills.THEME)), suffix)
            save_bytes(self._session, path, lambda: data)
        else:
            save_texts(self._session, path, [as_text(self._results, suffix)])
