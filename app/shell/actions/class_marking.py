"""Have a class marked in the background, and show its first line."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from app.shell.game.task import Choices, MarkedClass, Task
from app.shell.session import Session
from app.shell.widgets import dialogs
from app.shell.widgets.question import Question
from solver.teaching.class_report import ClassReport
from solver.teaching.marks import Submission
from solver.teaching.submissions import collect, is_zip
from solver.text.translation import _


def mark_in_the_background(
    session: Session, paths: Sequence[Path], task: Task, choices: Choices
) -> None:
    """Mark these files, folders and zips. If the task has a question, ask it and begin again."""

    def work() -> Iterator[ClassReport | Question]:
        try:
            yield from task.mark(_with_short_names(paths, leave_out=choices.keys), choices)
        except Question as question:  # It is no failure, so it must not get the box of one.
            yield question

    def describe(progress: ClassReport | Question) -> tuple[str, None]:
        return progress.counts() if isinstance(progress, ClassReport) else "", None

    def answered(replies: dict[str, object]) -> None:
        mark_in_the_background(session, paths, task, choices._replace(replies=replies))

    def done(result: ClassReport | Question) -> None:
        if isinstance(result, Question):
            result.ask(session.window, answered)
            return
        session.marked_class = None  # Its panel comes forward only if it has had nothing to show.
        session.changed.emit()
        session.marked_class = MarkedClass(task, result)
        session.marked_class.show(0)
        session.notified.emit(result.counts())

    dialog = dialogs.present(dialogs.JobDialog(session.window), "progress", _("Mark a class"))
    dialog.run(session.jobs, work(), describe, done, closes=True)


def _with_short_names(paths: Sequence[Path], leave_out: Path) -> Iterator[Submission]:
    """Collect the files, and drop from their names the folder or zip that they all share."""
    paths = [path.absolute() for path in paths]
    first = paths[0]
    holders = [first, *first.parents] if first.is_dir() or is_zip(first) else first.parents
    shared = (each for each in holders if all(path.is_relative_to(each) for path in paths))
    prefix = f"{next(shared, '')}{os.sep}"  # Paths on two drives share nothing.
    for submission in collect(paths, [leave_out] if leave_out.is_file() else []):
        yield submission._replace(name=submission.name.removeprefix(prefix))
