"""Compare across sizes: the question, its progress, and the table and chart that answer it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from app.shell.export import stills
from app.shell.export.kinds import STILLS
from app.shell.export.saving import save_bytes, save_texts
from app.shell.panels.curves import load_charts
from app.shell.session import Session
from app.shell.widgets import dialogs
from app.shell.widgets.parts import check_box, fill, worded
from app.shell.widgets.table import text_table
from solver.document import Document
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

_RUNS: Final = Parameter("runs", N_("Runs"), USUAL_RUNS, 1, MOST_RUNS)
_SECONDS: Final = Parameter("timeout", N_("Seconds for each run"), USUAL_SECONDS, 0.01, 10**6)


def ask_what_to_compare(window: QWidget, session: Session) -> None:
    session.player.pause()
    dialogs.present(_CompareDialog(window, session), "compareDialog", _("Compare across sizes"))


class _CompareDialog(dialogs.FormDialog):
    """It asks for the sizes, the limits and the strategies, and then starts the comparison."""

    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window, self._start)
        self._window = window
        self._session = session
        self._document = document = session.editor.document.without_guest()
        self._last_time = f"lastComparison_{session.kind}"  # The window has this property.
        usual = document.kind.usual_sizes, number(USUAL_RUNS), number(USUAL_SECONDS)
        sizes, runs, seconds = window.property(self._last_time) or usual
        self._sizes = self.add_text("sizes", _("Sizes"), sizes)
        self._runs = self.add_text("runs", _(_RUNS.title), runs)
        self._seconds = self.add_text("timeout", _(_SECONDS.title), seconds)
        self._boxes: dict[str, QCheckBox] = {}
        grid = QGridLayout()
        rival = document.rival or ("bfs" if document.strategy == "dfs" else "dfs")
        for index, (name, strategy) in enumerate(document.kind.strategies.items()):
            self._boxes[name] = check_box(f"compare_{name}", strategy.title)
            self._boxes[name].setChecked(name in (document.strategy, rival))
            grid.addWidget(self._boxes[name], index // 2, index % 2)
        self.form.addRow(grid)
        note = _("Each run has its own seed, from 0. Parameters are as in the window.")
        self.note.setText(f"{document.kind.describe_family(document.problem)} {note}")

    def _start(self) -> None:
        window, session, title = self._window, self._session, self.windowTitle()
        sizes = parse_sizes(self._sizes.text())
        runs, seconds = int(_RUNS.parsed(self._runs.text())), _SECONDS.parsed(self._seconds.text())
        names = [name for name, box in self._boxes.items() if box.isChecked()]
        if not names:
            raise InputError(_("Choose at least one strategy."))
        typed = [field.text() for field in (self._sizes, self._runs, self._seconds)]
        window.setProperty(self._last_time, typed)

        def describe(comparison: Comparison) -> tuple[str, float]:
            return comparison.progress_text(), comparison.done

        def show(end: Comparison) -> None:
            dialogs.present(GrowthDialog(window, session, end.results), "growth", title)

        work = _comparison(self._document, sizes, names, runs, seconds)
        progress = dialogs.present(dialogs.JobDialog(window), "progress", title)
        progress.run(session.jobs, work, describe, show, closes=True)


def _comparison(
    like: Document, sizes: Sequence[int], names: Sequence[str], runs: int, seconds: float
) -> Iterator[Comparison]:
    cases = []
    for size in sizes:
        problem = like.kind.of_size(like.problem, size)
        cases += [replace(like, problem=problem, strategy=name) for name in names]
        yield Comparison([], 0.0)  # A large maze is slow to make, and this lets Cancel in.
    next(load_charts())
    yield from compare(cases, runs, seconds)


class GrowthDialog(QDialog):
    """It shows the results as a chart of one measure, and as a table of them all."""

    def __init__(self, window: QWidget, session: Session, results: list[Result]) -> None:
        super().__init__(window)
        self._session = session
        self._results = results
        self._measure = worded(QComboBox(), "measure", accessibleName=N_("Measure"))
        fill(self._measure, [(_(title), name) for name, title in MEASURES.items()], "nodes")
        self._measure.currentIndexChanged.connect(lambda: self._draw())
        rows = [result.cells(result.title) for result in results]
        table = text_table("growthTable", N_("Table"), headings(), rows)
        self._tabs = worded(QTabWidget(), accessibleName=N_("Panels"))
        worded(self._tabs.tabBar(), accessibleName=N_("Panels"))
        self._tabs.addTab(QWidget(), "")
        self._tabs.addTab(table, _("Table"))
        buttons = QDialogButtonBox(dialogs.Button.Close, self)
        export = buttons.addButton(_("Export…"), QDialogButtonBox.ButtonRole.ActionRole)
        export.setObjectName("exportGrowth")
        export.clicked.connect(lambda: self._choose_file())
        buttons.rejected.connect(self.reject)
        below = QHBoxLayout()
        below.addWidget(self._measure, 0, Qt.AlignmentFlag.AlignLeft)
        below.addWidget(buttons)
        column = QVBoxLayout(self)
        column.addWidget(self._tabs)
        column.addLayout(below)
        self.resize(min(860, window.width()), min(560, window.height()))
        self._draw()
        if len({result.size for result in results}) == 1:  # One size makes no curve.
            self._tabs.setCurrentWidget(table)

    def _draw(self) -> None:
        from app.look.chart import growth_chart

        chart = growth_chart(self._results, self._measure.currentData(), self._session.theme, 13)
        old = self._tabs.widget(0)
        self._tabs.removeTab(0)
        self._tabs.insertTab(0, chart, _("Chart"))
        self._tabs.setCurrentIndex(0)
        if old:
            old.deleteLater()

    def _choose_file(self) -> None:
        suffixes = "png", "svg", "pdf", "csv", "json"
        kinds = {f"{suffix.upper()} (*.{suffix})": suffix for suffix in suffixes}
        dialogs.choose_file(self, self.windowTitle(), kinds, self._export, "reinas-" + _("growth"))

    def _export(self, path: Path) -> None:
        from app.look.chart import growth_chart

        suffix = path.suffix[1:].lower()
        if suffix in STILLS:  # A chart is a widget, so it is drawn on this thread.
            chart = growth_chart(self._results, self._measure.currentData(), stills.THEME)
            data = stills.encode(stills.chart_page(chart), suffix)
            save_bytes(self._session, path, lambda: data)
        else:
            save_texts(self._session, path, [as_text(self._results, suffix)])
