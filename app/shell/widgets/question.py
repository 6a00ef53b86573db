"""A question that the user must answer before a text can be read."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from app.shell.widgets import dialogs
from solver.text.errors import InputError


class Question(InputError):
    """A text cannot be read until the user has chosen. A choice has a name, words and a value."""

    def __init__(
        self, name: str, text: str, key: str, choices: Mapping[str, tuple[str, object]]
    ) -> None:
        super().__init__(text)
        self.name, self.key, self.choices = name, key, choices

    def ask(self, window: QWidget, answered: Callable[[dict[str, object]], None]) -> None:
        """Put the question in a dialog. `answered` gets the choice, under the question's key."""
        buttons = {
            name: (title, partial(answered, {self.key: value}))
            for name, (title, value) in self.choices.items()
        }
        dialogs.ask(window, self.name, str(self), buttons)
