"""The user's settings, which outlive the window."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from typing import Any, Final

from PySide6.QtCore import QObject, QSettings, Signal

from app.shell.state.speed import DEFAULT_SPEED, UNLIMITED
from app.shell.state.timers import one_shot
from solver.text.languages import LANGUAGES

MOST_RECENT: Final = 8
LONGEST_NAME: Final = 5000
DELAY_MS: Final = 500


@dataclass(frozen=True)
class Settings:
    """Each setting with its default. An empty language or theme means the system's."""

    base: int = 1
    speed: int = DEFAULT_SPEED
    language: str = ""
    theme: str = ""
    animate: bool = True
    shade: bool = True
    cell_by_cell: bool = False
    panels: tuple[str, ...] = ("tree",)  # None, one or two are open.
    divider: float = 0.0  # The board has this share of the width. With 0, it takes what it needs.
    problem: str = ""
    recent: tuple[str, ...] = ()
    last_document: str = ""  # Only the first release wrote this.


_IS_SOUND: Final[dict[str, Callable[[Any], bool]]] = {
    "base": lambda value: value in (0, 1),
    "speed": lambda value: 0 <= value <= UNLIMITED,
    "language": lambda value: value in ("", *LANGUAGES),
    "theme": lambda value: value in ("", "light", "dark"),
    "panels": lambda value: len(value) == len(set(value)) <= 2,
    "divider": lambda value: 0 <= value <= 1,
}
# Earlier releases stored the one open panel as a number. The first was the rules.
_NUMBERED_PANELS: Final = "tree tree trace solutions code frontier legend chart"


class Preferences(QObject):
    """The settings are stored as one JSON text, since QSettings would unpickle anything richer."""

    changed = Signal(object)  # It gives the settings as they were before.

    def __init__(self, store: QSettings, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self.now = self._stored()
        self._own_choices: dict[str, object] = {}  # Something else overrides these for now.
        self._unsaved: dict[str, object] = {}
        self._timer = one_shot(self, DELAY_MS, self.save)

    def override(self, key: str, value: object) -> None:
        """Change a setting without saving it. None goes back to the user's own choice."""
        own_choice = self._own_choices.pop(key, vars(self.now)[key])
        if value is None:
            self._show({key: own_choice})
        else:
            self._own_choices[key] = own_choice
            self._show({key: value})

    def set(self, **changes: object) -> None:
        """Change some settings, and save them shortly."""
        for key, value in changes.items():
            if self._own_choices.pop(key, vars(self.now)[key]) != value:
                self._unsaved[key] = value
        if self._unsaved and not self._timer.isActive():
            self._timer.start()
        self._show(changes)

    def open_panel(self, name: str) -> None:
        """Open a panel in place of the last one. Of two, the first stays."""
        panels = self.now.panels
        if name not in panels:
            self.set(panels=(*panels[:-1], name))

    def add_recent(self, path: str) -> None:
        recent = dict.fromkeys([path, *self.now.recent, *self._stored().recent])
        self.set(recent=tuple(recent)[:MOST_RECENT])

    def save(self) -> None:
        """Write only what has changed here, so as not to undo another window's changes."""
        self._timer.stop()
        if self._unsaved:
            self._store.setValue("settings", json.dumps(asdict(self._stored()) | self._unsaved))
            self._store.sync()
            self._unsaved = {}

    def _show(self, changes: dict[str, Any]) -> None:
        before = self.now
        self.now = replace(before, **changes)
        if self.now != before:
            self.changed.emit(before)

    def _stored(self) -> Settings:
        self._store.sync()
        try:
            stored = dict(json.loads(str(self._store.value("settings", ""))))
        except (ValueError, TypeError, RecursionError, EOFError, RuntimeError):
            return Settings()
        return _settings_of(stored)


def _settings_of(stored: dict[str, Any]) -> Settings:
    """Return the sound settings among those stored. A damaged value costs only itself."""
    for number, name in enumerate(_NUMBERED_PANELS.split()):
        if stored.get("panel") == number:
            stored.setdefault("panels", [name])
    sound: dict[str, Any] = {}
    for key, default in asdict(Settings()).items():
        value = stored.get(key)
        if isinstance(value, list):
            value = tuple(filter(_is_a_name, value))[:MOST_RECENT]
        if type(value) is type(default) and (key not in _IS_SOUND or _IS_SOUND[key](value)):
            sound[key] = value
    return Settings(**sound)


def _is_a_name(value: object) -> bool:
    return isinstance(value, str) and value.isprintable() and 0 < len(value) < LONGEST_NAME
