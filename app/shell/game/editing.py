"""The part of a game that changes its problem: by the mouse, by the keyboard, or from a text."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QPointF

from app.shell.state.workbench import Workbench
from solver.document import Document
from solver.timeline.problem import Place


class Tool(NamedTuple):
    """One thing that a click on the board can do."""

    name: str
    text: str  # This is for the menu.
    short: str  # This is for its button, after the words "A click".
    key: str
    advice: str = ""  # The card says this while the tool is in use.


class Pointer(NamedTuple):
    """Where the mouse or the keyboard's cursor is."""

    point: QPointF  # It is in the drawing's units.
    place: Place | None
    is_second_click: bool = False


class Gesture(ABC):
    """What a drag does, from its press to its release."""

    @abstractmethod
    def move(self, pointer: Pointer) -> None:
        """Follow the mouse. The first call comes with the press."""

    def release(self, pointer: Pointer) -> None:  # noqa: B027 - Most are done by then.
        """End the drag."""


class Editing(ABC):
    """Any of its edits may raise an InputError, which the user is then told."""

    tools: ClassVar[tuple[Tool, ...]]
    keeps_result: ClassVar[bool] = False  # An edit to a finished run shows the new end at once.

    def __init__(self, bench: Workbench) -> None:
        self.bench = bench
        self.editor = bench.editor
        self.tool = self.tools[0].name

    @property
    def advice(self) -> str:
        """Return how to use the tool in hand, marked for translation."""
        return next(tool.advice for tool in self.tools if tool.name == self.tool)

    def use(self, tool: str) -> None:
        self.tool = tool
        self.bench.changed.emit()

    @abstractmethod
    def press(self, pointer: Pointer) -> Gesture | None:
        """Return what a drag from here does. With None it pans, or turns out to be a click."""

    @abstractmethod
    def click(self, pointer: Pointer) -> None:
        """Take a click that began no gesture, or Enter on the cursor's place."""

    @abstractmethod
    def understand(self, text: str, replies: Mapping[str, object]) -> Callable[[], None]:
        """Read a text, off the window's thread, and return the function that shows it.

        It may raise a `Question`. It is then called again, with the user's choice in `replies`.
        """

    def take_files(self, paths: Sequence[Path]) -> None:  # noqa: B027 - Most claim none.
        """Deal with the files that the game's entry claims."""

    def edited(self, before: Document, is_new: bool) -> None:  # noqa: B027 - Most need not know.
        """Learn that the document has changed, or that another has been opened."""
