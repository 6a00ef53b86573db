"""QActions by name, each knowing when it can be used and when it is checked."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QWidget

from app.shell.session import Session
from app.shell.widgets.dialogs import show_error
from app.shell.widgets.parts import worded
from solver.text.errors import InputError

Standard = QKeySequence.StandardKey

# Each system's own keys work too: on a Mac, F1, F5 and F11 belong to the system.
_STANDARD = {
    "keys": Standard.HelpContents,
    "present": Standard.FullScreen,
    "undo": Standard.Undo,
    "redo": Standard.Redo,
    "copyVector": Standard.Copy,
    "paste": Standard.Paste,
}


class ActionSet(dict[str, QAction]):
    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__()
        self._window, self._session = window, session
        self._conditions: dict[str, Callable[[], object]] = {}
        self._checks: dict[str, Callable[[], bool]] = {}
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        for name, condition in self._conditions.items():
            self[name].setEnabled(bool(condition()))
        for name, checked in self._checks.items():
            self[name].setChecked(checked())

    def _add(
        self,
        name: str,
        text: str,
        keys: str,
        do: Callable[[], object],
        when: Callable[[], object] | None = None,
        checked: Callable[[], bool] | None = None,
    ) -> QAction:
        action = self[name] = worded(QAction(self._window), name, text=text)
        sequences = [QKeySequence(key) for key in keys.split()]
        for key in QKeySequence.keyBindings(_STANDARD[name]) if name in _STANDARD else []:
            sequences += [] if key in sequences else [key]
        action.setShortcuts(sequences)
        action.setIconVisibleInMenu(False)
        action.triggered.connect(lambda: self._perform(do))
        self._window.addAction(action)  # so that its keys work while the menus are hidden
        if when:
            self._conditions[name] = when
        if checked:
            action.setCheckable(True)
            self._checks[name] = checked
        return action

    def _perform(self, do: Callable[[], object]) -> None:
        try:
            with self._session.jobs.right_of_way:
                do()
        except InputError as error:
            show_error(self._window, error)
        self.refresh()

    def _add_switch(self, setting: str, name: str, text: str, keys: str) -> None:
        def is_on() -> bool:
            return bool(getattr(self._session.settings, setting))

        self._add(
            name,
            text,
            keys,
            lambda: self._session.preferences.set(**{setting: not is_on()}),
            checked=is_on,
        )

    def _add_choice(self, setting: str, choices: Sequence[tuple[object, str, str]]) -> None:
        def is_chosen(value: object) -> bool:
            return bool(getattr(self._session.settings, setting) == value)

        group = QActionGroup(self._window)
        for value, text, keys in choices:
            choose = partial(self._session.preferences.set, **{setting: value})
            group.addAction(
                self._add(
                    f"{setting}_{value}", text, keys, choose, checked=partial(is_chosen, value)
                )
            )

    def starting_with(self, prefix: str) -> list[QAction]:
        return [action for name, action in self.items() if name.startswith(prefix)]
