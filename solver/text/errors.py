"""The one error that users are meant to see."""


class InputError(Exception):
    """Bad input, or a file that cannot be read or written. The text is one translated sentence."""


def excerpt(text: str) -> str:
    """Enough of a user's text to recognise it, with nothing that could steer a terminal."""
    shown = "".join(char if char.isprintable() else " " for char in text.strip()[:41])
    return shown if len(shown) <= 40 else shown[:40] + "…"
