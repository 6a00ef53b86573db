"""The one error that users are meant to see."""


class InputError(Exception):
    """Bad input, or a file that cannot be read or written. The text is one translated sentence."""
