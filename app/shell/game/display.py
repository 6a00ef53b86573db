"""The part of a game that says what is on the board, as a picture and as text."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from app.board.drawing import Drawing
from app.shell.state.workbench import Workbench
from solver.kinds import result_pieces
from solver.text.translation import _
from solver.timeline.narrator import caption_of
from solver.timeline.problem import Place
from solver.timeline.snapshot import Snapshot


class Sample(NamedTuple):
    """One mark of the legend: a place of some drawing, and what it means."""

    drawing: Drawing
    place: Place
    meaning: str


class Legend(NamedTuple):
    """What the marks on the board and the words of the counters mean."""

    samples: Sequence[Sample]
    words: dict[str, str]


class Display(ABC):
    """It shows the run. In a race, a `lane` of 0 or 1 says which of the two."""

    def __init__(self, bench: Workbench) -> None:
        self.bench = bench

    @abstractmethod
    def drawing_of(self, snapshot: Any, base: int, tries: int = 0, shaded: bool = True) -> Drawing:
        """Return the picture of any snapshot of this problem."""

    @abstractmethod
    def thumbnail(self, path: tuple[Place, ...]) -> Drawing:
        """Return the picture of the node that these places lead to."""

    @abstractmethod
    def legend(self) -> Legend: ...

    @property
    def shows_run(self) -> bool:
        """Tell whether the run is on show, and not something else such as the user's own board."""
        return True

    def show_run(self) -> None:  # noqa: B027 - Most games never show anything else.
        """Bring the run back into view."""

    def snapshot(self, lane: int = 0) -> Snapshot:
        snapshots = self.bench.player.frame.snapshots
        return snapshots[min(lane, len(snapshots) - 1)]

    def drawing(self, lane: int = 0) -> Drawing:
        settings, tries = self.bench.settings, self.bench.player.frame.tries
        return self.drawing_of(self.snapshot(lane), settings.base, tries, settings.shade)

    def vector(self, lane: int = 0) -> str:
        return self.snapshot(lane).vector(self.bench.settings.base)

    def longest_vector(self) -> int:
        """Return how many characters the vector may come to, or 0 if that is not known."""
        return 0

    def caption(self, lane: int = 0) -> str:
        """Return the line that goes under a picture of the board."""
        return caption_of(self.snapshot(lane), self.bench.settings.base)

    def texts(self, format_name: str) -> Iterator[str]:
        """Return the result in parts, which may be read on another thread."""
        return _results(self.bench.player.frame.snapshots, format_name, self.bench.settings.base)


def _results(ends: Sequence[Snapshot], format_name: str, base: int) -> Iterator[str]:
    for end in ends:
        if len(ends) > 1 and format_name != "json":
            yield f"# {_(end.strategy.title)}\n"
        yield from result_pieces(end, format_name, base)
