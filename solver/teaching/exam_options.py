"""What a teacher chooses for an exam. This is quick to import, since every command's help is."""

from typing import Final

from solver.text.errors import InputError
from solver.text.translation import N_, _
from solver.timeline.parameter import Parameter

VARIANTS: Final = Parameter("variants", N_("Variants"), 4, 1, 200)

# The width and the height of each kind of paper are in points.
PAPERS: Final = {"a4": (595, 842), "letter": (612, 792)}
LONGEST_TITLE: Final = 200


def checked_title(text: str) -> str:
    """Return a title or a course on one line, or refuse one that would crowd the sheet."""
    title = " ".join(text.split())
    if len(title) > LONGEST_TITLE:
        message = _("A title or a course can have at most {most} characters.")
        raise InputError(message.format(most=LONGEST_TITLE))
    return "".join(char if char.isprintable() else "?" for char in title)
