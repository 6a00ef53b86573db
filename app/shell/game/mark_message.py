"""What the card says while a student's route or written search is on show."""

from typing import Final

from app.shell.game.messages import Message
from solver.teaching.class_report import Line
from solver.teaching.marks import HEADLINES, Grade
from solver.text.translation import _

_TONES: Final = {Grade.RIGHT: "good", Grade.WRONG: "bad"}


def mark_message(line: Line) -> Message:
    """Return the verdict on a line of a class, with its reason."""
    grade = line.mark.grade
    headline = f"{_(HEADLINES[grade])} · {line.name}"
    return Message(_TONES.get(grade, "warning"), headline, line.reason)
