"""Charts, on screen and in files: a run's curves, and the growth of searches."""

import math
from collections.abc import Sequence
from itertools import cycle
from typing import Any, Final, NamedTuple

import pyqtgraph
from PySide6.QtCore import QPointF, Qt

from app.look import art
from app.look.theme import Theme
from solver.growth.results import MEASURES, Result
from solver.text.amounts import plain, rounded
from solver.text.translation import _

SYMBOLS: Final = ("o", "s", "d", "p", "h", "star")  # so that it does not rest on colour alone


class Line(NamedTuple):
    curve: str  # which plot it goes in
    side: int  # of a race
    x: Sequence[float]
    y: Sequence[float]


class _Axis(pyqtgraph.AxisItem):  # type: ignore[misc]
    """With the language's own numbers, and on a log scale only powers of ten."""

    is_whole = False

    def tickSpacing(self, least: float, most: float, size: float) -> list[tuple[float, float]]:
        rough = (most - least) / max(size / (70 if self.orientation == "bottom" else 32), 1.5)
        power = 10 ** math.floor(math.log10(rough or 1))
        spacing = next(each * power for each in (1, 2, 5, 10) if each * power >= rough)
        return [(max(spacing, 1) if self.is_whole or self.logMode else spacing, 0)]

    def tickValues(self, least: float, most: float, size: float) -> Any:
        spacing = self.tickSpacing(least, most, size)[0][0]
        ticks = range(math.ceil(least / spacing), math.floor(most / spacing) + 1)
        return [(spacing, [each * spacing for each in ticks])]

    def tickStrings(self, values: list[float], _scale: float, _spacing: float) -> list[str]:
        shown = [10**value for value in values] if self.logMode else values
        return [plain(value) if value < 1e6 else rounded(value) for value in shown]


class Chart(pyqtgraph.GraphicsLayoutWidget):  # type: ignore[misc]
    def __init__(self, theme: Theme, text_size: int = 11) -> None:
        super().__init__()
        self.theme, self._text_size = theme, text_size
        self.inks = theme.accent, theme.bad, theme.warning, theme.good, "#8a63d2", theme.text
        self.setBackground(theme.surface)
        self.setAntialiasing(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)
        self.ci.setContentsMargins(2, 6, 14, 2)

    def add_plot(self, title: str, across: str = "", beside: bool = False) -> Any:
        axes = {side: _Axis(side) for side in ("left", "bottom")}
        place = (0, len(self.ci.items)) if beside else (len(self.ci.items), 0)
        plot = self.addPlot(*place, axisItems=axes, enableMenu=False)
        for side, text in (("left", title), ("bottom", across)):
            axes[side].setPen(self.theme.border)
            axes[side].setTextPen(self.theme.muted)
            axes[side].setStyle(tickFont=art.font(self._text_size), hideOverlappingLabels=False)
            axes[side].enableAutoSIPrefix(False)
            if text:
                axes[side].setLabel(
                    text, color=self.theme.text, **{"font-size": f"{self._text_size + 1}px"}
                )
        axes["bottom"].is_whole = True
        axes["left"].setWidth(self._text_size * 7.5)
        plot.showGrid(y=True, alpha=0.5)
        plot.setMouseEnabled(False, False)
        plot.hideButtons()
        return plot


class RunChart(Chart):
    """A plot for each curve, one above the other or, where the room is flat, side by side."""

    def __init__(
        self,
        theme: Theme,
        curves: Sequence[str],
        across: str,
        text_size: int = 11,
        is_flat: bool = False,
    ):
        super().__init__(theme, text_size)
        self._is_flat = is_flat
        self._plots = {
            curve: self.add_plot(
                _(curve), across if is_flat or curve == curves[-1] else "", is_flat
            )
            for curve in curves
        }
        self._lines: dict[tuple[str, int], Any] = {}
        self._cursors = [plot.addLine(x=0, pen=theme.muted) for plot in self._plots.values()]

    def show_lines(self, lines: Sequence[Line], at: int, end: int) -> None:
        for curve, side, x, y in lines:
            if (curve, side) not in self._lines:
                self._lines[curve, side] = pyqtgraph.PlotCurveItem()
                self._plots[curve].addItem(self._lines[curve, side])
            # A thick or smooth line of thousands of points takes frames, but a file can wait.
            is_fine = len(x) < 500 or not self.isVisible()
            pen = pyqtgraph.mkPen(self.inks[side], width=2 if is_fine else 1)
            self._lines[curve, side].setData(x=list(x), y=list(y), pen=pen, antialias=is_fine)
        for (curve, plot), cursor in zip(self._plots.items(), self._cursors, strict=True):
            top = max((max(line.y, default=0) for line in lines if line.curve == curve), default=0)
            plot.getAxis("left").is_whole = top % 1 == 0
            plot.setRange(xRange=(0, max(end, 1)), yRange=(0, 1.08 * top or 1), padding=0)
            cursor.setValue(at)

    def name_sides(self, titles: Sequence[str]) -> None:
        names = "&nbsp; ".join(
            f'<span style="color: {ink}">━ {title}</span>'
            for ink, title in zip(self.inks, titles, strict=False)
        )
        for plot in [*self._plots.values()][: None if self._is_flat else 1] if titles else ():
            plot.setTitle(names, size=f"{self._text_size + 1}px")

    def index_at(self, point: QPointF) -> int:
        at, plots = self.mapToScene(point.toPoint()), self._plots.values()
        nearest = min(plots, key=lambda plot: abs(plot.sceneBoundingRect().center().x() - at.x()))
        return max(round(float(nearest.getViewBox().mapSceneToView(at).x())), 0)


def growth_chart(
    results: Sequence[Result], measure: str, theme: Theme, text_size: int = 17
) -> Chart:
    """A run that did not end is a hollow triangle, at the least that it would take."""
    chart, is_log = Chart(theme, text_size), measure != "success"
    plot = chart.add_plot(_(MEASURES[measure]), _("Size"))
    plot.setLogMode(y=is_log)
    legend = pyqtgraph.LegendItem(labelTextColor=theme.text, labelTextSize=f"{text_size}px")
    chart.addItem(legend, row=0, col=1)
    chart.ci.layout.setAlignment(legend, Qt.AlignmentFlag.AlignVCenter)

    def draw(some: list[Result], **style: object) -> Any:
        values = [max(each.value(measure), 1e-5 if measure == "time" else is_log) for each in some]
        return plot.plot([each.case.problem.rows for each in some], values, **style)

    size, hollow = 0.6 * text_size, {"pen": None, "symbol": "t1", "symbolBrush": theme.surface}
    titles = dict.fromkeys(each.title for each in results)
    for title, ink, symbol in zip(titles, cycle(chart.inks), cycle(SYMBOLS), strict=False):
        own, pen = (
            [each for each in results if each.title == title],
            pyqtgraph.mkPen(ink, width=2.5),
        )
        whole = [each for each in own if each.means or not is_log]
        line = draw(whole, pen=pen, symbol=symbol, symbolSize=size, symbolBrush=ink, symbolPen=None)
        legend.addItem(line, title)
        marked = [each for each in own if (each.is_marked if is_log else each.cut_short)]
        draw(marked, **hollow, symbolSize=1.7 * size, symbolPen=pen)
    if any(each.is_marked if is_log else each.cut_short for each in results):
        sample = pyqtgraph.ScatterPlotItem(symbol="t1", size=1.5 * size, pen=theme.text, brush=None)
        legend.addItem(sample, _("cut short"))
    values = [
        math.log10(max(each.value(measure), 1e-5 if measure == "time" else 1)) for each in results
    ]
    bounds = (math.floor(min(values)), math.floor(max(values)) + 1) if is_log else (0, 100)
    sizes = [each.case.problem.rows for each in results]
    plot.setRange(xRange=(min(sizes) - 0.5, max(sizes) + 0.5), yRange=bounds, padding=0.03)
    legend.setMaximumHeight(2 * text_size * len(legend.items))
    return chart
