"""How the shell meets a problem: a game edits its problem, and says what to show."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, ClassVar, Final, NamedTuple

from PySide6.QtWidgets import QWidget

from app.grid.drawing import Drawing
from app.shell.state.workbench import Workbench
from solver.document import Document
from solver.text.cells import Cell
from solver.text.translation import N_, _, number
from solver.timeline.caption import caption_of
from solver.timeline.ending import SOLVED, Status
from solver.timeline.strategy import Snapshot

Stroke = Callable[[list[Cell]], None]  # is given the cells that a drag passes over

TONES: Final = {Status.SOLVED: "good", Status.NO_SOLUTION: "bad", Status.STOPPED: "warning"}
SIGNS: Final = {"good": "✓ ", "bad": "✕ ", "warning": "⚠ "}


class Tool(NamedTuple):
    """What a click on the board does."""

    name: str
    text: str
    short: str
    key: str


class Command(NamedTuple):
    name: str
    menu: str
    text: str
    keys: str
    do: Callable[[], object]
    when: Callable[[], object] | None = None


class GamePanel(NamedTuple):
    make: Callable[[], QWidget]
    has_content: Callable[[], bool]
    takes_over: Callable[[], bool] = bool  # the run's panels then make way for it
    title: str = ""  # unless it is one of the shell's, which have a key
    is_low: bool = False  # it goes on the low shelf, where there is one


class Legend(NamedTuple):
    marks: Sequence[tuple[Drawing, Cell, str]]
    words: Sequence[tuple[str, str]]


class Offer(NamedTuple):
    name: str
    text: str
    do: Callable[[], object]


class Message(NamedTuple):
    tone: str
    headline: str
    detail: str
    offers: tuple[Offer, ...] = ()


class Game(ABC):
    tools: ClassVar[tuple[Tool, ...]]
    usual_sizes: ClassVar[str]  # to compare strategies on
    keeps_result: ClassVar[bool] = False  # an edit to a finished run shows the new end at once
    drawing_of: ClassVar[Callable[..., Drawing]]  # from a snapshot, the base, tries and shading

    def __init__(self, bench: Workbench) -> None:
        self.bench, self.editor = bench, bench.editor
        self.tool = self.tools[0].name

    @property
    def size(self) -> tuple[int, int]:
        """Return the rows and columns that were last asked for, which may still be on their way."""
        problem = self.editor.document.problem
        return problem.rows, problem.columns

    # Editing. Any of these may raise an InputError, which the user is told.

    @abstractmethod
    def resize(self, rows: int, columns: int) -> None: ...

    @abstractmethod
    def move_start(self, cell: Cell) -> None: ...

    @abstractmethod
    def touch(self, cell: Cell) -> None:
        """A click or a key on a cell."""

    @abstractmethod
    def stroke(self, cell: Cell) -> Stroke | None:
        """What a drag from this cell does. With None, it pans."""

    @abstractmethod
    def understand(self, text: str, answers: dict[str, Any]) -> Callable[[], None]:
        """Read a text, off the window's thread. The result then shows it."""

    def edited(self, before: Document, is_new: bool) -> None:  # noqa: B027 - most need not know
        """The document has changed, or another has been opened."""

    def take_files(self, paths: Sequence[Path]) -> None:
        """Those that its entry claims."""
        raise NotImplementedError

    def use(self, tool: str) -> None:
        self.tool = tool
        self.bench.changed.emit()

    # Its parts of the window.

    @abstractmethod
    def controls(self) -> list[QWidget]: ...

    @abstractmethod
    def commands(self) -> list[Command]: ...

    @abstractmethod
    def legend(self) -> Legend: ...

    @cached_property
    def panels(self) -> dict[str, GamePanel]:
        return {}

    # What is on show.

    @property
    def shows_run(self) -> bool:
        return True

    def watch(self) -> None:  # noqa: B027 - most games never show anything else
        """Bring the run back into view."""

    @abstractmethod
    def thumbnail(self, cells: tuple[Cell, ...]) -> Drawing:
        """Of the node that these cells lead to."""

    def drawing(self, index: int = 0) -> Drawing:
        frame, settings = self.bench.player.frame, self.bench.settings
        at = frame.snapshots[min(index, len(frame.snapshots) - 1)]
        return type(self).drawing_of(at, settings.base, frame.tries, settings.shade)

    def vector(self, index: int = 0) -> str:
        at = self.bench.player.frame.snapshots[index]
        return at.strategy.vector(at, self.bench.settings.base)

    def longest_vector(self) -> int:
        """In characters, so that its type keeps one size during a run."""
        return 999

    def caption(self, index: int = 0) -> str:
        return caption_of(self.bench.player.frame.snapshots[index], self.bench.settings.base)

    def texts(self, format_name: str) -> Iterator[str]:
        """In parts, which may be read on another thread."""
        base, ends = self.bench.settings.base, self.bench.player.frame.snapshots
        is_titled = len(ends) > 1 and format_name != "json"
        return (
            f"# {_(end.strategy.title)}\n" * is_titled + end.strategy.render(end, format_name, base)
            for end in ends
        )

    def advice(self) -> str:
        """On the tool in use."""
        return ""

    @abstractmethod
    def goal(self) -> str: ...

    def ways_out(self) -> tuple[Offer, ...]:
        """When there is no solution."""
        return ()

    def message(self) -> Message:
        ends = self.bench.player.frame.snapshots
        if not all(each.ending for each in ends):
            return self._opening(ends)
        if len(ends) == 1 or any(end.status is not Status.SOLVED for end in ends):
            telling = [Status.SOLVED, Status.STOPPED, Status.NO_SOLUTION]  # a proof says most
            return self._outcome(max(ends, key=lambda end: telling.index(end.status)))
        nodes = {"one": number(ends[0].nodes), "other": number(ends[1].nodes)}
        headline = _("Solved. Nodes: {one} against {other}").format(**nodes)
        return Message("good", headline, ends[0].strategy.against(*ends))

    def _opening(self, starts: tuple[Snapshot, ...]) -> Message:
        editor = self.editor
        title, notes = (
            editor.document.problem.description(),
            starts[0].strategy.notes(self.bench.settings.base),
        )
        if forecast := next(filter(None, (each.strategy.forecast() for each in starts)), None):
            notes.append(forecast.text())
            if forecast.instead:
                return Message("warning", title, " ".join(notes), self._instead(forecast.instead))
        clean, now = editor.origin.clean, editor.document
        is_as_opened = now.problem is clean.problem and now.strategy == clean.strategy
        if is_as_opened and (story := editor.origin.story):
            title, notes = _(story[0]), [_(story[1]), *notes]
        usual = f"{self.goal()}\n{_(starts[0].strategy.summary)}"
        return Message("", title, " ".join(filter(None, [self.advice(), *notes])) or usual)

    def _outcome(self, end: Snapshot) -> Message:
        offers = (
            self.ways_out()
            if end.status is Status.NO_SOLUTION
            else self._instead(end.outcome.instead)
        )
        if end.ending is SOLVED and end.goes_on:
            offers = (Offer("next", N_("Next solution"), self.bench.player.next_solution),)
        return Message(
            TONES[end.status], end.strategy.headline(end), end.strategy.reason(end), offers
        )

    def _instead(self, name: str) -> tuple[Offer, ...]:
        text = _("Use {strategy}").format(strategy=name.upper())
        is_another = name not in ("", self.editor.document.strategy)
        return (Offer(name, text, partial(self.editor.edit, strategy=name)),) * is_another
