"""The error that is shown to users, and a safe way to quote their text in it."""

from typing import Final

_EXCERPT_LENGTH: Final = 40


class InputError(Exception):
    """The input is bad, or a file cannot be read or written.

    The error's text is one translated sentence, ready to be shown.
    """


def excerpt(text: str) -> str:
    """Return the start of a user's text, without the control characters that steer a terminal."""
    text = text.strip()
    shown = "".join(char if char.isprintable() else " " for char in text[:_EXCERPT_LENGTH])
    if len(text) > _EXCERPT_LENGTH:
        return shown + "…"
    return shown
