"""The tasks that more than one kind of problem has."""

from collections.abc import Iterable, Iterator

from app.shell.game.task import Choices, Task
from app.shell.state.workbench import Workbench
from solver.teaching.class_marking import mark_class
from solver.teaching.class_report import ClassReport
from solver.teaching.exam import ExamAssignment, read_keys
from solver.teaching.marks import Submission
from solver.teaching.route_marking import RouteAssignment
from solver.teaching.search_marking import SearchAssignment
from solver.text.translation import _


class RouteTask(Task):
    """Each answer is a route, on the maze or the graph on show."""

    name = "forARoute"
    can_demand_search = True

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.title = self.document.problem.question()

    def mark(self, submissions: Iterable[Submission], choices: Choices) -> Iterator[ClassReport]:
        demands_search = choices.demands_search
        assignment = RouteAssignment(self.document, self.base, demands_search=demands_search)
        return mark_class(submissions, assignment)


class VisitsTask(Task):
    """Each answer lists the nodes of the search on show."""

    name = "forTheVisits"

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        title = _("List the nodes that {strategy} visits here, in order.")
        self.title = title.format(strategy=self.document.strategy)

    def mark(self, submissions: Iterable[Submission], choices: Choices) -> Iterator[ClassReport]:
        return mark_class(submissions, SearchAssignment(self.document, self.base))


class ExamTask(Task):
    """Each answer is for one variant of an exam, whatever is on show."""

    name = "forAnExam"

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.title = _("Answer one variant of an exam that Reinas has made.")

    def mark(self, submissions: Iterable[Submission], choices: Choices) -> Iterator[ClassReport]:
        return mark_class(submissions, ExamAssignment(read_keys(choices.keys)))
