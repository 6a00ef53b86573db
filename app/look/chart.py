"""Charts, on screen and in files: a run's curves, and the growth of searches.

PyQtGraph declares no types, so its plots and lines are `Any` here.
"""

import math
from collections.abc import Sequence
from html import escape
from itertools import cycle
from typing import Any, Final

import pyqtgraph
from PySide6.QtCore import QPointF, Qt

from app.look import art
from app.look.line import Line
from app.look.theme import Theme
from solver.growth.results import MEASURES, Result
from solver.text.amounts import plain, rounded
from solver.text.translation import _, listed

SCREEN_TEXT: Final = 11  # This size of type and the next are in pixels.
FILE_TEXT: Final = 17
FINE_UP_TO: Final = 500  # On screen, a thick and smooth line of more points would take frames.

# Lines differ in their dashes and their symbols too, so that they can be told apart in grey.
DASHES: Final = (
    Qt.PenStyle.SolidLine,
    Qt.PenStyle.DashLine,
    Qt.PenStyle.DotLine,
    Qt.PenStyle.DashDotLine,
    Qt.PenStyle.DashDotDotLine,
)
SYMBOLS: Final = ("o", "s", "d", "p", "h", "star", "+")


class _Axis(pyqtgraph.AxisItem):  # type: ignore[misc]
    """An axis with the language's own numbers. On a log scale it has only powers of ten."""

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
    """A title in the top row, and plots under it, all in the colours of a theme."""

    def __init__(self, theme: Theme, title: str, text_size: int, columns: int = 1) -> None:
        super().__init__()
        self.theme = theme
        self.title = title
        self.text_size = text_size
        self.inks = theme.accent, theme.bad, theme.warning, theme.good, "#8a63d2", theme.text
        self.setBackground(theme.surface)
        self.setAntialiasing(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)
        self.ci.setContentsMargins(2, 0, 14, 2)
        self.ci.setSpacing(2)
        self.add_text(title, row=0, columns=columns, is_bold=True)

    def add_text(self, text: str, row: int, columns: int, is_bold: bool = False) -> None:
        size = self.text_size + 2 if is_bold else self.text_size
        style = {"color": self.theme.text, "size": f"{size}px", "bold": is_bold}
        self.addLabel(escape(text), row=row, col=0, colspan=columns, **style)

    def add_plot(self, up: str, across: str, row: int, column: int) -> Any:
        """Add a plot, with the names of its two axes."""
        axes = {side: _Axis(side) for side in ("left", "bottom")}
        plot = self.addPlot(row, column, axisItems=axes, enableMenu=False)
        for side, name in (("left", up), ("bottom", across)):
            axes[side].setPen(self.theme.border)
            axes[side].setTextPen(self.theme.muted)
            axes[side].setStyle(tickFont=art.font(self.text_size), hideOverlappingLabels=False)
            axes[side].enableAutoSIPrefix(False)
            if name:
                size = {"font-size": f"{self.text_size + 1}px"}
                axes[side].setLabel(name, color=self.theme.text, **size)
        axes["bottom"].is_whole = True
        axes["left"].setWidth(self.text_size * 7.5)
        plot.showGrid(y=True, alpha=0.5)
        plot.setMouseEnabled(False, False)
        plot.hideButtons()
        return plot

    def new_legend(self, columns: int = 1) -> Any:
        style = {"labelTextColor": self.theme.text, "labelTextSize": f"{self.text_size}px"}
        return pyqtgraph.LegendItem(colCount=columns, **style)

    def pen_of(self, index: int, width: float) -> Any:
        """Return the pen of the line that comes in this turn."""
        ink, dashes = self.inks[index % len(self.inks)], DASHES[index % len(DASHES)]
        return pyqtgraph.mkPen(ink, width=width, style=dashes)


class RunChart(Chart):
    """A plot for each curve: one above the other or, in a race, side by side."""

    def __init__(
        self,
        theme: Theme,
        curves: Sequence[str],
        across: str,
        strategies: Sequence[str],
        text_size: int = SCREEN_TEXT,
    ) -> None:
        is_race = len(strategies) > 1
        names = listed([_(curve) for curve in curves])
        title = _("The race: {curves}") if is_race else "{strategy}: {curves}"
        title = title.format(strategy=strategies[0], curves=names)
        super().__init__(theme, title, text_size, columns=len(curves) if is_race else 1)
        self._plots = {}
        for index, curve in enumerate(curves):
            if is_race:
                self._plots[curve] = self.add_plot(_(curve), across, row=1, column=index)
            else:
                is_lowest = curve == curves[-1]
                axis = across if is_lowest else ""
                self._plots[curve] = self.add_plot(_(curve), axis, row=1 + index, column=0)
        if is_race:
            self._name_the_lanes(strategies, len(curves))
        self._lines: dict[tuple[str, int], Any] = {}
        self._cursors = [plot.addLine(x=0, pen=theme.muted) for plot in self._plots.values()]

    def show_lines(self, lines: Sequence[Line], cursor: int | None, end: int) -> None:
        """Draw the lines on an axis that goes up to `end`, with a cursor at the step on show."""
        for curve, lane, x, y in lines:
            if (curve, lane) not in self._lines:
                self._lines[curve, lane] = pyqtgraph.PlotCurveItem()
                self._plots[curve].addItem(self._lines[curve, lane])
            is_fine = len(x) < FINE_UP_TO or not self.isVisible()
            pen = self.pen_of(lane, width=2 if is_fine else 1)
            self._lines[curve, lane].setData(x=x, y=y, pen=pen, antialias=is_fine)
        for curve, plot in self._plots.items():
            top = max((max(line.y, default=0) for line in lines if line.curve == curve), default=0)
            plot.getAxis("left").is_whole = top % 1 == 0
            plot.setRange(xRange=(0, max(end, 1)), yRange=(0, 1.08 * top or 1), padding=0)
        for upright in self._cursors:
            upright.setVisible(cursor is not None)
            upright.setValue(cursor or 0)

    def index_at(self, point: QPointF) -> int:
        """Return the point of the timeline that is under a position of the mouse."""
        position = self.mapToScene(point.toPoint())
        nearest = min(
            self._plots.values(),
            key=lambda plot: abs(plot.sceneBoundingRect().center().x() - position.x()),
        )
        return max(round(float(nearest.getViewBox().mapSceneToView(position).x())), 0)

    def _name_the_lanes(self, strategies: Sequence[str], columns: int) -> None:
        legend = self.new_legend(columns=len(strategies))
        for lane, strategy in enumerate(strategies):
            legend.addItem(pyqtgraph.PlotDataItem(pen=self.pen_of(lane, 2)), escape(strategy))
        self.addItem(legend, row=2, col=0, colspan=columns)
        self.ci.layout.setAlignment(legend, Qt.AlignmentFlag.AlignHCenter)
        legend.setMaximumHeight(2.4 * self.text_size)


def growth_chart(
    results: Sequence[Result], measure: str, theme: Theme, text_size: int = FILE_TEXT
) -> Chart:
    """Return a chart of one measure against the size, with a line for each strategy."""
    return _GrowthChart(results, measure, theme, text_size)


class _GrowthChart(Chart):
    """A run that did not end is a hollow triangle, at the least that it would take."""

    def __init__(self, results: Sequence[Result], measure: str, theme: Theme, text_size: int):
        title = _("{measure}, as the problem grows").format(measure=_(MEASURES[measure]))
        super().__init__(theme, title, text_size, columns=2)
        self._measure = measure
        self._is_log = measure != "success"
        self._plot = self.add_plot(_(MEASURES[measure]), _("Size"), row=1, column=0)
        self._plot.setLogMode(y=self._is_log)
        self._legend = self.new_legend()
        self.addItem(self._legend, row=1, col=1)
        self.ci.layout.setAlignment(self._legend, Qt.AlignmentFlag.AlignVCenter)
        titles = dict.fromkeys(result.title for result in results)
        for index, (name, symbol) in enumerate(zip(titles, cycle(SYMBOLS), strict=False)):
            self._add_strategy([each for each in results if each.title == name], index, symbol)
        if any(map(self._is_cut_short, results)):
            sample = pyqtgraph.ScatterPlotItem(
                symbol="t1", size=text_size, pen=theme.text, brush=None
            )
            self._legend.addItem(sample, _("cut short"))
        self._legend.setMaximumHeight(2 * text_size * len(self._legend.items))
        self._set_range(results)
        if measure == "time" and any(result.is_compiled for result in results):
            note = _("Ringed runs used compiled code. The rest ran in Python, which is far slower.")
            self.add_text(note, row=2, columns=2)
            self.add_text(_("To judge the searches themselves, compare nodes."), row=3, columns=2)

    def _add_strategy(self, results: Sequence[Result], index: int, symbol: str) -> None:
        ink, size = self.inks[index % len(self.inks)], 0.6 * self.text_size
        line = self._draw(
            [result for result in results if result.means or not self._is_log],
            pen=self.pen_of(index, 2.5),
            symbol=symbol,
            symbolSize=size,
            symbolBrush=ink,
            symbolPen=None,
        )
        title = results[0].title
        compiled = [result for result in results if result.is_compiled]
        if compiled and self._measure == "time":
            title = _("{strategy}, compiled").format(strategy=title)
            ring = pyqtgraph.mkPen(ink, width=1.5)
            self._draw(
                compiled,
                pen=None,
                symbol="o",
                symbolSize=2.6 * size,
                symbolBrush=None,
                symbolPen=ring,
            )
        self._legend.addItem(line, escape(title))
        self._draw(
            [result for result in results if self._is_cut_short(result)],
            pen=None,
            symbol="t1",
            symbolSize=1.7 * size,
            symbolBrush=self.theme.surface,
            symbolPen=pyqtgraph.mkPen(ink, width=2.5),
        )

    def _draw(self, results: Sequence[Result], **style: object) -> Any:
        sizes = [result.size for result in results]
        return self._plot.plot(sizes, [self._height(result) for result in results], **style)

    def _is_cut_short(self, result: Result) -> bool:
        return result.is_marked if self._is_log else result.cut_short > 0

    def _height(self, result: Result) -> float:
        """Return a result's value, or a little above 0 where a log scale has no room for that."""
        if not self._is_log:
            return result.value(self._measure)
        return max(result.value(self._measure), 1e-5 if self._measure == "time" else 1)

    def _set_range(self, results: Sequence[Result]) -> None:
        sizes = [result.size for result in results]
        heights = (0, 100)
        if self._is_log:
            powers = [math.floor(math.log10(self._height(result))) for result in results]
            heights = min(powers), max(powers) + 1
        across = min(sizes) - 0.5, max(sizes) + 0.5
        self._plot.setRange(xRange=across, yRange=heights, padding=0.03)
