"""Queens, as the shell meets them. A panel's code is imported when it is first opened."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from app.grid.controls import GridControls
from app.queens.controls import QueensControls
from app.queens.display import QueensDisplay
from app.queens.editing import QueensEditing
from app.queens.messages import QueensMessages
from app.shell.game.game import Command, Control, Game, GamePanel, Menu
from app.shell.game.task import Task
from app.shell.session import Session
from app.shell.state.workbench import Workbench
from solver.queens.puzzle import Puzzle
from solver.queens.strategies.dfs import DepthFirst
from solver.queens.strategies.genetic import Genetic
from solver.text.translation import N_

if TYPE_CHECKING:
    from solver.watch.request import Request


class QueensGame(Game):
    """Beside the search, it has play by hand, counting, marking and students' programs."""

    editing: QueensEditing

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self.editing = QueensEditing(bench)
        self.display = QueensDisplay(self.editing)
        self.messages = QueensMessages(self.editing)
        self.panels = self._own_panels()

    def controls(self) -> list[Control]:
        self._grid_controls = GridControls(self.editing)
        self._own_controls = QueensControls(self.editing)
        return [*self._grid_controls.controls, *self._own_controls.controls]

    def commands(self) -> list[Command]:
        editing = self.editing
        return [
            Command("hint", Menu.EDIT, N_("Hint"), "H", editing.ask_for_hint),
            Command(
                "freeBoard",
                Menu.EDIT,
                N_("Free pins and blocked cells"),
                "",
                editing.free_the_board,
                when=lambda: editing.problem.has_givens,
            ),
            Command(
                "searchFromHere",
                Menu.RUN,
                N_("Search from the board placed by hand"),
                "L",
                editing.search_from_hand,
                when=lambda: editing.editor.document.by_hand,
            ),
            Command("count", Menu.RUN, N_("Count solutions…"), "Ctrl+K", self._count),
            Command(
                "watchProgram",
                Menu.RUN,
                N_("Watch my program…"),
                "Ctrl+R",
                lambda: editing.program.choose(),
            ),
        ]

    def tasks(self) -> list[Task]:
        from app.queens.classroom import BoardTask

        return [BoardTask(self.editing, self.editing.problem), BoardTask(self.editing, None)]

    def _own_panels(self) -> dict[str, GamePanel]:
        bench, editing = self._bench, self.editing
        hand = editing.hand

        def is_running(strategy: type) -> bool:
            return isinstance(bench.player.frame.main.strategy, strategy)

        def has_answers() -> bool:
            return not editing.shows_run and bool(hand.marking and len(hand.marking.readings) > 1)

        return {
            "trace": GamePanel(N_("Trace"), self._trace, lambda: is_running(DepthFirst), "Ctrl+3"),
            "solutions": GamePanel(N_("Solutions"), self._solutions, lambda: True, "Ctrl+4"),
            "generation": GamePanel(
                N_("Population"), self._population, lambda: is_running(Genetic), comes_forward=True
            ),
            "answers": GamePanel(N_("Answers"), self._answers, has_answers, comes_forward=True),
            "printed": GamePanel(
                N_("Printed"),
                lambda: editing.program.panel(),
                lambda: bench.editor.document.shows_guest,
            ),
        }

    def _count(self) -> None:
        from app.queens.counting import count_solutions

        count_solutions(self._bench, self.editing.problem)

    def _trace(self) -> QWidget:
        from app.queens.trace import TracePanel

        return TracePanel(self._bench)

    def _solutions(self) -> QWidget:
        from app.queens.solutions import SolutionsPanel

        return SolutionsPanel(self.editing)

    def _population(self) -> QWidget:
        from app.queens.population import PopulationPanel

        return PopulationPanel(self._bench)

    def _answers(self) -> QWidget:
        from app.queens.answer_list import AnswerList

        return AnswerList(self._bench, self.editing.hand, self.editing.show_answer)


def watch_at_start(request: Request) -> Callable[[Session], None]:
    """Return what a new window must do to run a program that the command line has named."""

    def watch(session: Session) -> None:
        game = session.game_of(Puzzle.kind)
        assert isinstance(game, QueensGame)
        game.editing.program.run(request)

    return watch
