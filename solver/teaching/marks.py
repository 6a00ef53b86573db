"""An assignment, and the mark that it gives to one student's answer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import ClassVar, Final, NamedTuple

from solver.document import Document
from solver.text.errors import InputError
from solver.text.translation import N_, _
from solver.timeline.problem import Place
from solver.timeline.walk import Work

SEARCH_SECONDS: Final = 10.0  # A search has this long to find what answers are compared with.


class Grade(Enum):
    """A file of a class gets one of these verdicts. The value is its word in the report."""

    RIGHT = N_("right")
    WRONG = N_("wrong")
    UNREADABLE = N_("unreadable")
    CHECK = N_("check")  # Reinas cannot tell, so the teacher must look.


HEADLINES: Final = {
    Grade.RIGHT: N_("Correct"),
    Grade.WRONG: N_("Not correct"),
    Grade.UNREADABLE: N_("Unreadable"),
    Grade.CHECK: N_("Check this one"),
}


class Submission(NamedTuple):
    """A submission is one file that a student handed in: its text, or why it has none."""

    name: str
    text: str = ""
    refusal: str = ""


class NeedsALook(InputError):
    """A text cannot be marked as it is, but that need not be the student's fault."""


class Scene(NamedTuple):
    """What a teacher should see of an answer: the search at some step, or the student's route."""

    document: Document
    base: int
    route: tuple[Place, ...] = ()  # It is as much of the student's route as can be walked.


@dataclass(frozen=True)
class Mark:
    """The verdict on one text, with its reason."""

    grade: Grade
    reason: str
    summary: str = ""  # It has the answer in a few words, for a table.
    fields: Mapping[str, object] = field(default_factory=dict)  # These go into JSON.
    scene: Scene | None = None
    is_a_refusal: bool = False  # Outside a class, its reason is an error.


class Assignment(ABC):
    """What a class has been asked for."""

    columns: ClassVar[tuple[str, ...]]  # Of a mark's fields, these go into the class's report.

    def prepare(self, submissions: Sequence[Submission]) -> Work:
        """Do whatever slow work all the marks need."""
        return iter(())

    @abstractmethod
    def mark(self, text: str) -> Mark:
        """Return the mark of one text, or refuse it."""

    def cells_of(self, mark: Mark) -> list[object]:
        """Return what a spreadsheet has under the `columns`."""
        return [mark.fields.get(column) for column in self.columns]

    def notes(self) -> list[str]:
        """Return the sentences that say what the class was marked against."""
        return []

    def fields(self) -> dict[str, object]:
        """Return what the class's JSON says of the assignment."""
        return {}


def mark_of_a_refusal(error: InputError) -> Mark:
    """Return the mark that a text gets in a class, where by itself it would be refused."""
    grade = Grade.CHECK if isinstance(error, NeedsALook) else Grade.UNREADABLE
    return Mark(grade, str(error), is_a_refusal=True)


def in_doubt(doubt: str, mark: Mark) -> NeedsALook:
    """Return the error for an answer that is wrong in one reading, and may mean another."""
    return NeedsALook(f"{doubt} " + _("As it stands: {reason}").format(reason=mark.reason))
