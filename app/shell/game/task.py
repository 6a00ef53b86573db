"""Something that a class can be asked for. A game offers its own, beside the shell's."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import ClassVar, NamedTuple

from PySide6.QtWidgets import QWidget

from app.shell.state.editor import Origin
from app.shell.state.workbench import Workbench
from solver.teaching.class_report import ClassReport, Line
from solver.teaching.marks import Scene, Submission


class Choices(NamedTuple):
    """What the teacher has chosen, beside the task."""

    demands_search: bool  # Only the result that the search on show finds first is right.
    keys: Path  # This file has the keys of an exam.
    replies: Mapping[str, object]  # These answer the task's own earlier questions.


class Task(ABC):
    """It is about the problem that was on show when it was made."""

    name: str
    title: str
    can_demand_search: ClassVar[bool] = False

    def __init__(self, bench: Workbench) -> None:
        self.bench = bench
        self.document = bench.editor.document.without_guest()
        self.base = bench.settings.base

    @abstractmethod
    def mark(self, submissions: Iterable[Submission], choices: Choices) -> Iterator[ClassReport]:
        """Yield the report as it grows, off the window's thread. It may raise a `Question`."""

    def show(self, line: Line) -> None:
        """Put one student's work on the board, with its verdict on the card."""
        on_show = self.bench.editor.document.without_guest()
        scene = line.mark.scene or Scene(on_show, self.bench.settings.base)
        self.bench.open(scene.document, Origin(scene.document, base=scene.base, line=line))

    def hides_the_run(self) -> bool:
        """Tell whether a student's work is on show in place of the run, and so of its panels."""
        return False

    def details(self) -> QWidget | None:
        """Make the widget that goes under the class's table, if the task has one."""
        return None


class MarkedClass:
    """A class's report, the task that it was marked for, and the line that has been chosen."""

    def __init__(self, task: Task, report: ClassReport) -> None:
        self.task = task
        self.report = report
        self.shown = 0

    def show(self, index: int) -> None:
        """Show the work of the student on one line."""
        self.shown = index
        if self.task.bench.practice.is_on:
            self.task.bench.practice.switch(False)
        self.task.show(self.report.lines[index])
