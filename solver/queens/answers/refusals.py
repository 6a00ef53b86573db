"""The errors that several parts of the reader raise."""

from solver.queens.answers.answer import MOST_ANSWERS
from solver.text.errors import InputError, excerpt
from solver.text.translation import _, number


def unreadable(line: str) -> InputError:
    """Return the error for a line that might be data, and is not understood."""
    message = _(
        "Cannot read “{line}”: expected a vector, cell pairs, chess squares, a grid or FEN."
    )
    return InputError(message.format(line=excerpt(line)))


def has_a_gap(line: str) -> InputError:
    """Return the error for a list from which an entry is missing."""
    message = _("There is a gap at “{line}”: give every row a number, with 0 or -1 if it is empty.")
    return InputError(message.format(line=excerpt(line)))


def label_or_entry(line: str) -> InputError:
    """Return the error for a list whose first number may only be the number of the line."""
    message = _(
        "The first number of “{line}” may be a label or an entry: use brackets, or drop it."
    )
    return InputError(message.format(line=excerpt(line)))


def not_queens(name: str) -> InputError:
    """Return the error for cells that are called something else, such as obstacles."""
    message = _("“{name}” is not a list of queens, and Reinas cannot apply it.")
    return InputError(message.format(name=excerpt(name)))


def too_large() -> InputError:
    """Return the error for a board beyond the largest size."""
    return InputError(_("The board is larger than 1000×1000."))


def too_many() -> InputError:
    """Return the error for a text with more answers than the limit."""
    message = _("There are more than {most} answers or items: check them in parts.")
    return InputError(message.format(most=number(MOST_ANSWERS)))
