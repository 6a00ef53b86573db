"""Mark every submission of a class, whatever its assignment."""

from collections.abc import Iterable, Iterator

from solver.teaching.class_report import ClassReport, Line
from solver.teaching.marks import Assignment, Grade, Mark, Submission, mark_of_a_refusal
from solver.text.errors import InputError


def mark_class(submissions: Iterable[Submission], assignment: Assignment) -> Iterator[ClassReport]:
    """Yield the report as it grows. The last one has a line for each submission."""
    report = ClassReport(assignment)
    collected = []
    for submission in submissions:
        collected.append(submission)
        yield report
    for _slice in assignment.prepare(collected):
        yield report
    for submission in collected:
        report.lines.append(Line(submission.name, _mark_of(submission, assignment)))
        yield report


def _mark_of(submission: Submission, assignment: Assignment) -> Mark:
    if submission.refusal:
        return Mark(Grade.UNREADABLE, submission.refusal)
    try:
        return assignment.mark(submission.text)
    except InputError as error:
        return mark_of_a_refusal(error)
