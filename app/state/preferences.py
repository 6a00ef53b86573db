"""The user's settings, which outlive the window."""

import json
from dataclasses import asdict, dataclass, replace
from typing import Any, Final

from PySide6.QtCore import QObject, QSettings, Signal

from app.state.speed import DEFAULT_SPEED

MOST_RECENT: Final = 8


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
    recent: tuple[str, ...] = ()
    last_document: str = ""


class Preferences(QObject):
    """Stored as one JSON text, because QSettings would unpickle anything richer."""

    changed = Signal(object)  # the settings as they were before

    def __init__(self, store: QSettings, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self.now = _parse(str(store.value("settings", "")))
        self._overridden: dict[str, Any] = {}  # what to save instead

    def override(self, **changes: Any) -> None:
        """For this start only."""
        saved = {key: getattr(self.now, key) for key in changes}
        self.set(**changes)
        self._overridden |= saved

    def set(self, **changes: Any) -> None:
        for key in changes:
            self._overridden.pop(key, None)
        before, self.now = self.now, replace(self.now, **changes)
        if self.now != before:
            self.changed.emit(before)

    def add_recent(self, path: str) -> None:
        others = [other for other in self.now.recent if other != path]
        self.set(recent=(path, *others)[:MOST_RECENT])

    def save(self, last_document: str) -> None:
        values = asdict(replace(self.now, last_document=last_document, **self._overridden))
        self._store.setValue("settings", json.dumps(values))
        self._store.sync()


def _parse(text: str) -> Settings:
    """A damaged value costs only that one setting."""
    try:
        stored = dict(json.loads(text))
        stored["recent"] = tuple(map(str, stored.get("recent", ())))
    except (ValueError, TypeError):
        return Settings()
    kinds = {key: type(value) for key, value in asdict(Settings()).items()}
    valid = {key: value for key, value in stored.items() if type(value) is kinds.get(key)}
    settings = Settings(**valid)
    return replace(settings, base=int(settings.base != 0))
