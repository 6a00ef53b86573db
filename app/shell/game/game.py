"""A game is three parts, and what its problem adds to the toolbar, the menus and the panels."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from app.shell.game.display import Display
from app.shell.game.editing import Editing
from app.shell.game.messages import Messages
from app.shell.game.task import Task


class Menu(Enum):
    """The menus that have room for a game's own commands."""

    EDIT = auto()
    RUN = auto()


class Command(NamedTuple):
    """One of a game's own menu items."""

    name: str
    menu: Menu
    text: str
    keys: str
    do: Callable[[], object]
    when: Callable[[], object] | None = None  # It is enabled only while this is true.


class Prominence(Enum):
    """Where a control stands in the toolbar."""

    ALWAYS = auto()  # It is in the first row.
    IF_IT_FITS = auto()  # It is in the first row, or else under More.
    UNDER_MORE = auto()


class Control(NamedTuple):
    """One of a game's own controls. Those of the first row stand before the strategy."""

    widget: QWidget
    prominence: Prominence = Prominence.UNDER_MORE
    applies: Callable[[], bool] | None = None  # It is shown only while this is true.


class GamePanel(NamedTuple):
    """A panel's title and key, and how to make it. It is made when it is first opened."""

    title: str
    make: Callable[[], QWidget]
    has_content: Callable[[], bool]
    key: str = ""
    comes_forward: bool = False  # It opens by itself when it gets its content.
    takes_over: Callable[[], bool] | None = None  # While this is true, it is the only panel.


class Game(ABC):
    """Everything that the window needs of one kind of problem."""

    editing: Editing
    display: Display
    messages: Messages
    panels: dict[str, GamePanel]

    @abstractmethod
    def controls(self) -> Sequence[Control]:
        """Make the game's controls. This is called once."""

    @abstractmethod
    def commands(self) -> Sequence[Command]: ...

    @abstractmethod
    def tasks(self) -> Sequence[Task]:
        """Return what a class could be asked for on the problem on show, as its result."""
