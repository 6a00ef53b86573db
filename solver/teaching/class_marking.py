"""Mark every submission of a class against one puzzle."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from solver.queens.answers.interpret import Known
from solver.queens.puzzle import Puzzle, make_puzzle
from solver.teaching.class_report import ClassReport, Line
from solver.teaching.homework import FirstSolution, Grade, Mark, Search, judge
from solver.teaching.submissions import Submission
from solver.text.errors import InputError
from solver.text.translation import _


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


def mark_class(
    submissions: Iterable[Submission], known: Known, search: Search | None = None
) -> Iterator[ClassReport]:
    """Yield the report as it grows. The last one has a line for each submission.

    The puzzle is the one that `known` assigns, or else the one that most of the files answer.
    With a `search`, only the solution that it finds first is right.
    """
    report = ClassReport(known.assigned, strategy=search.strategy if search else None)
    collected = []
    for submission in submissions:
        collected.append(submission)
        yield report

    puzzle = known.assigned
    if puzzle is None:
        trial = []
        for submission in collected:
            trial.append(_line_for(submission, replace(known, add_givens=None)))
            yield report
        puzzle = _common_puzzle(trial)
        puzzle = known.add_givens(puzzle) if known.add_givens else puzzle
        report = replace(report, puzzle=puzzle, is_puzzle_inferred=True)

    asked_for = None
    for progress in search.run(puzzle) if search else ():
        asked_for = progress
        yield report

    known = known.assigning(puzzle)
    for submission in collected:
        report.lines.append(_line_for(submission, known, asked_for))
        yield report


def _line_for(submission: Submission, known: Known, asked_for: FirstSolution | None = None) -> Line:
    if submission.refusal:
        return Line(submission.name, Mark(Grade.UNREADABLE, submission.refusal))
    return Line(submission.name, judge(submission.text, known, asked_for))


def _common_puzzle(lines: list[Line]) -> Puzzle:
    """Return the plain puzzle that more than half of the readable files answer."""
    markings = [line.mark.marking for line in lines if line.mark.marking]
    if not markings:
        message = _("No file could be read. The first is {name}: {reason}")
        raise NoCommonPuzzle(message.format(name=lines[0].name, reason=lines[0].reason))
    votes: Counter[_Shape] = Counter()
    for marking in markings:
        puzzles = {reading.verdict.puzzle for reading in marking.readings}
        votes.update({_Shape(each.rows, each.columns, each.queens) for each in puzzles})
    winners = [shape for shape, count in votes.items() if 2 * count > len(markings)]
    if len(winners) != 1:
        raise NoCommonPuzzle(_("There is no one puzzle that most of the files answer."))
    return make_puzzle(*winners[0])
