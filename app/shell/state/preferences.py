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
DELAY_MS: Final = 500


@dataclass(frozen=True)
class Settings:
    base: int = 1
    speed: int = DEFAULT_SPEED
    language: str = ""  # empty: the system's
    theme: str = ""  # "light", "dark", or empty for the system's
    animate: bool = True
    shade: bool = True
    cell_by_cell: bool = False
    panel: int = 0
    problem: str = ""
    recent: tuple[str, ...] = ()
    last_document: str = ""  # only the first release wrote it


_IS_SOUND: Final[dict[str, Callable[[Any], bool]]] = {
    "base": lambda value: value in (0, 1),
    "speed": lambda value: 0 <= value <= UNLIMITED,
    "language": lambda value: value in ("", *LANGUAGES),
    "theme": lambda value: value in ("", "light", "dark"),
    "panel": lambda value: 0 <= value < 8,
}


class Preferences(QObject):
    """Stored as one JSON text, because QSettings would unpickle anything richer."""

    changed = Signal(object)  # the settings as they were before

    def __init__(self, store: QSettings, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self.now = self._stored()
        self._overridden: dict[str, Any] = {}  # what to go back to
        self._unsaved: dict[str, Any] = {}
        self._timer = one_shot(self, DELAY_MS, self.save)

    def override(self, key: str, value: object) -> None:
        """For now only, and never saved. None goes back to the user's own choice."""
        own = self._overridden.pop(key, getattr(self.now, key))
        if value is not None:
            self._overridden[key] = own
        self._show({key: own if value is None else value})

    def set(self, **changes: Any) -> None:
        for key, value in changes.items():
            if self._overridden.pop(key, getattr(self.now, key)) != value:
                self._unsaved[key] = value
        if self._unsaved and not self._timer.isActive():
            self._timer.start()
        self._show(changes)

    def add_recent(self, path: str) -> None:
        recent = dict.fromkeys([path, *self.now.recent, *self._stored().recent])
        self.set(recent=tuple(recent)[:MOST_RECENT])

    def save(self) -> None:
        """Only what has changed here, so as not to undo another window's changes."""
        self._timer.stop()
        if self._unsaved:
            self._store.setValue("settings", json.dumps(asdict(self._stored()) | self._unsaved))
            self._store.sync()
            self._unsaved = {}

    def _show(self, changes: dict[str, Any]) -> None:
        before, self.now = self.now, replace(self.now, **changes)
        if self.now != before:
            self.changed.emit(before)

    def _stored(self) -> Settings:
        """A damaged value costs only that one setting."""
        self._store.sync()
        try:
            stored = dict(json.loads(str(self._store.value("settings", ""))))
        except (ValueError, TypeError, RecursionError, EOFError, RuntimeError):
            return Settings()
        recent = stored["recent"] if isinstance(stored.get("recent"), list) else []
        paths = [path for path in recent if isinstance(path, str) and path.isprintable()]
        stored["recent"] = tuple(path for path in paths if 0 < len(path) < 5000)[:MOST_RECENT]
        kinds = {key: type(value) for key, value in asdict(Settings()).items()}
        typed = {key: value for key, value in stored.items() if type(value) is kinds.get(key)}
        return Settings(**{k: v for k, v in typed.items() if k not in _IS_SOUND or _IS_SOUND[k](v)})
