"""Queens that are not the run's: the user's own, a pasted answer, or a solution from the list."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from app.shell.state.jobs import Job
from app.shell.state.workbench import Workbench
from solver.queens.checking import Verdict, check
from solver.queens.puzzle import Puzzle
from solver.queens.strategies.hints import Hint, hint
from solver.text.cells import Cell
from solver.text.translation import _

if TYPE_CHECKING:  # the reader is not needed for the first frame
    from solver.queens.answers.interpret import Reading
    from solver.queens.answers.marking import Marking


class Hand:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self.verdict: Verdict
        self.marking: Marking | None = None  # if they came from a text
        self.refusal: tuple[str, str] | None = None  # a file that holds none, and why
        self.answer_shown = 0  # which of its answers
        self.solution_shown = 0  # its number, while one from the list stands in for them
        self.hint: Hint | None = None
        self.hint_job: Job | None = None

    @property
    def reading(self) -> Reading | None:
        return self.marking.readings[self.answer_shown] if self.marking else None

    def check(self, puzzle: Puzzle, queens: Iterable[Cell]) -> None:
        if self.hint_job:
            self.hint_job.cancel()
        self.marking = self.refusal = self.hint = self.hint_job = None
        self.solution_shown = 0
        self.verdict = check(puzzle, puzzle.pins.union(queens))

    def show_answers(self, marking: Marking) -> None:
        """Start on the first that is wrong."""

        def counted(latest: Marking) -> None:
            if self.marking is marking:
                self.marking = latest
                self._bench.changed.emit()

        wrong = (index for index, each in enumerate(marking.readings) if not each.valid)
        self.show_answer(marking, next(wrong, 0))
        self._bench.jobs.start(marking.counting(), counted)

    def show_answer(self, marking: Marking, index: int) -> None:
        """The window counts as the answers do."""
        editor, verdict = self._bench.editor, marking.readings[index].verdict
        document = replace(editor.latest("queens").without_guest(), problem=verdict.puzzle)
        editor.open(
            replace(document, by_hand=frozenset(verdict.queens) - verdict.puzzle.pins),
            base=marking.base,
        )
        self.marking, self.answer_shown = marking, index

    def show_refusal(self, name: str, reason: str) -> None:
        editor = self._bench.editor
        editor.open(replace(editor.latest("queens").without_guest(), by_hand=frozenset()))
        self.refusal = name, reason

    def ask_for_hint(self) -> None:
        verdict = self.verdict
        if not verdict.sound:
            self._bench.notified.emit(_("First lift a queen that is attacked or out of place."))
        elif not verdict.valid and not self.hint_job:
            work = hint(verdict.puzzle, frozenset(verdict.queens))
            self.hint_job = self._bench.jobs.start(
                work, self._hinted, failed=lambda _e: self._hinted(None)
            )
            self.hint = None

    def _hinted(self, answer: Hint | None) -> None:
        self.hint, self.hint_job = answer, None
        self._bench.changed.emit()
