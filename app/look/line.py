"""One line of a chart. It is apart from the chart, whose library is slow to import."""

from typing import NamedTuple


class Line(NamedTuple):
    """The points of one curve of one run."""

    curve: str  # This names the plot that it goes in.
    lane: int  # In a race, it belongs to this run.
    x: list[float]
    y: list[float]
