"""QActions by name, each knowing when it applies, when it can be used and when it is checked."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Final, TypeVar

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QWidget

from app.shell.session import Session
from app.shell.widgets.dialogs import show_error
from app.shell.widgets.parts import worded
from solver.text.errors import InputError

V = TypeVar("V")
Condition = Callable[[], object]
Standard = QKeySequence.StandardKey

# Each system's own keys work too. On a Mac, F1, F5 and F11 belong to the system.
_STANDARD_KEYS: Final = {
    "keys": Standard.HelpContents,
    "present": Standard.FullScreen,
    "undo": Standard.Undo,
    "redo": Standard.Redo,
    "copyVector": Standard.Copy,
    "paste": Standard.Paste,
}


class ActionSet(dict[str, QAction]):
    """It keeps its actions up to date with the session."""

    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__()
        self._window = window
        self._session = session
        self._applies: dict[str, Condition] = {}
        self._is_enabled: dict[str, Condition] = {}
        self._is_checked: dict[str, Condition] = {}
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        for name, applies in self._applies.items():
            self[name].setVisible(bool(applies()))
        for name, is_enabled in self._is_enabled.items():
            self[name].setEnabled(bool(is_enabled()))
        for name, is_checked in self._is_checked.items():
            self[name].setChecked(bool(is_checked()))

    def starting_with(self, prefix: str) -> list[QAction]:
        return [action for name, action in self.items() if name.startswith(prefix)]

    def add(
        self,
        name: str,
        text: str,
        keys: str,
        do: Callable[[], object],
        *,
        when: Condition | None = None,
        applies: Condition | None = None,
        checked: Condition | None = None,
    ) -> QAction:
        """Add an action that is enabled only `when` it can be used, and shown if it `applies`."""
        action = self[name] = worded(QAction(self._window), name, text=text)
        sequences = [QKeySequence(key) for key in keys.split()]
        if name in _STANDARD_KEYS:
            standard = QKeySequence.keyBindings(_STANDARD_KEYS[name])
            sequences += [key for key in standard if key not in sequences]
        action.setShortcuts(sequences)
        action.setIconVisibleInMenu(False)
        action.triggered.connect(lambda: self._perform(do))
        self._window.addAction(action)  # So its keys work while the menus are hidden.
        if when:
            self._is_enabled[name] = when
        if applies:
            self._applies[name] = applies
        if checked:
            action.setCheckable(True)
            self._is_checked[name] = checked
        return action

    def add_choice(self, setting: str, choices: Mapping[V, str]) -> None:
        """Add an action for each value of a setting, with its words. One of them is checked."""

        def is_chosen(value: object) -> bool:
            return bool(vars(self._session.settings)[setting] == value)

        group = QActionGroup(self._window)
        for value, text in choices.items():
            choose = partial(self._session.preferences.set, **{setting: value})
            name = f"{setting}_{value}"
            group.addAction(self.add(name, text, "", choose, checked=partial(is_chosen, value)))

    def _perform(self, do: Callable[[], object]) -> None:
        try:
            with self._session.jobs.right_of_way:
                do()
        except InputError as error:
            show_error(self._window, error)
        self.refresh()
