"""Mark a class's boards of queens against one puzzle."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from solver.queens.answers.interpret import Known
from solver.queens.answers.marking import Marking
from solver.queens.puzzle import Puzzle, make_puzzle
from solver.teaching.class_report import Line
from solver.teaching.homework import FirstSolution, Search, judge
from solver.teaching.marks import Assignment, Grade, Mark, Submission
from solver.text.errors import InputError
from solver.text.translation import _
from solver.timeline.walk import Work


class NoCommonPuzzle(InputError):
    """The files do not show which puzzle was set, so the teacher must give its size."""

    def __init__(self, why: str) -> None:
        super().__init__(why + " " + _("Give the size with --rows."))
        self.why = why


class _Shape(NamedTuple):
    """Files answer the same puzzle if they agree in these."""

    rows: int
    columns: int
    queens: int


class BoardAssignment(Assignment):
    """The puzzle is the one that `known` assigns, or else the one that most of the files answer.

    With a `search`, only the solution that it finds first is right.
    """

    columns = ("vector",)

    def __init__(self, known: Known, search: Search | None = None) -> None:
        self._known = known
        self._search = search
        self._is_puzzle_inferred = known.assigned is None
        self._asked_for: FirstSolution | None = None

    def prepare(self, submissions: Sequence[Submission]) -> Work:
        if self._is_puzzle_inferred:
            yield from self._infer_the_puzzle(submissions)
        assert self._known.assigned
        for found in self._search.run(self._known.assigned) if self._search else ():
            self._asked_for = found
            yield

    def mark(self, text: str) -> Mark:
        return judge(text, self._known, self._asked_for)

    def cells_of(self, mark: Mark) -> list[object]:
        return [mark.summary]

    def notes(self) -> list[str]:
        sentences = []
        if self._is_puzzle_inferred and self._known.assigned:
            message = _("Marked against {puzzle}, which most of the files answer.")
            sentences.append(message.format(puzzle=self._known.assigned.description()))
        if self._search:
            message = _("Only the solution that {strategy} finds first is right.")
            sentences.append(message.format(strategy=self._search.strategy))
        return sentences

    def fields(self) -> dict[str, object]:
        puzzle = self._known.assigned
        assert puzzle
        return {"rows": puzzle.rows, "columns": puzzle.columns, "queens": puzzle.queens}

    def _infer_the_puzzle(self, submissions: Sequence[Submission]) -> Work:
        known = self._known
        plain = replace(known, add_givens=None)
        markings = []
        for submission in submissions:
            if not submission.refusal and (marking := judge(submission.text, plain).marking):
                markings.append(marking)
            yield
        if not markings:
            name, text, refusal = submissions[0]
            first = Line(name, Mark(Grade.UNREADABLE, refusal) if refusal else judge(text, plain))
            message = _("No file could be read. The first is {name}: {reason}")
            raise NoCommonPuzzle(message.format(name=first.name, reason=first.reason))
        puzzle = _common_puzzle(markings)
        self._known = known.assigning(known.add_givens(puzzle) if known.add_givens else puzzle)


def _common_puzzle(markings: list[Marking]) -> Puzzle:
    """Return the plain puzzle that more than half of the readable files answer."""
    votes: Counter[_Shape] = Counter()
    for marking in markings:
        puzzles = {reading.verdict.puzzle for reading in marking.readings}
        votes.update({_Shape(each.rows, each.columns, each.queens) for each in puzzles})
    winners = [shape for shape, count in votes.items() if 2 * count > len(markings)]
    if len(winners) != 1:
        raise NoCommonPuzzle(_("There is no one puzzle that most of the files answer."))
    return make_puzzle(*winners[0])
