"""Queens that are not the run's: the user's own, a pasted answer, or a solution from the list."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QSignalBlocker

from app.shell.state.editor import Origin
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


class Refusal(NamedTuple):
    """A refusal names a file of a class that has no board to show, and says why."""

    file: str
    reason: str


class Hand:
    """The hand holds the queens that are on show in place of a run, and the verdict on them."""

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self.verdict: Verdict  # the game calls `check` before anything is shown
        self.marking: Marking | None = None  # if the queens came from a text
        self.answer_shown = 0  # the index of the marking's answer that they are
        self.refusal: Refusal | None = None
        self.solution_shown = 0  # its number, from 1, while they are a solution from the list
        self.hint: Hint | None = None
        self.hint_job: Job | None = None

    @property
    def reading(self) -> Reading | None:
        """Return the answer on show, if the queens came from a text."""
        return self.marking.readings[self.answer_shown] if self.marking else None

    def check(self, puzzle: Puzzle, queens: Iterable[Cell]) -> None:
        """Judge these queens with the puzzle's pins, and forget all about the ones before."""
        if self.hint_job:
            self.hint_job.cancel()
        self.hint_job = None
        self.hint = None
        self.marking = None
        self.refusal = None
        self.solution_shown = 0
        self.verdict = check(puzzle, puzzle.pins.union(queens))

    def show_answers(self, marking: Marking) -> None:
        """Show a text's first wrong answer, or else its first, and count the puzzle's solutions."""

        def counted(with_total: Marking) -> None:
            if self.marking is marking:
                self.marking = with_total
                self._bench.changed.emit()

        self.show_answer(marking, marking.first_wrong)
        self._bench.jobs.start(marking.counting(), counted)

    def show_answer(self, marking: Marking, index: int) -> None:
        """Put one answer on its board, and have the window count from the answer's base."""
        verdict = marking.readings[index].verdict
        self._open(verdict.puzzle, frozenset(verdict.queens) - verdict.puzzle.pins, marking.base)
        self.marking = marking
        self.answer_shown = index

    def show_refusal(self, file: str, reason: str) -> None:
        """Clear the board, and say why this file has nothing to put on it."""
        self._open(self.verdict.puzzle, frozenset(), base=None)
        self.refusal = Refusal(file, reason)

    def ask_for_hint(self) -> None:
        """Look in the background for a queen with which the board can still be completed."""
        verdict = self.verdict
        if not verdict.sound:
            self._bench.notified.emit(_("First lift a queen that is attacked or out of place."))
        elif not verdict.valid and not self.hint_job:
            work = hint(verdict.puzzle, frozenset(verdict.queens))
            self.hint_job = self._bench.jobs.start(
                work, self._show_hint, failed=lambda _error: self._show_hint(None)
            )
            self.hint = None

    def _open(self, puzzle: Puzzle, queens: frozenset[Cell], base: int | None) -> None:
        """Open a board without redrawing. The caller turns to the hand next, and that redraws.

        Opening calls `check`. A window drawn just then would have no text on show, so it would
        close the list of answers or files, and the keyboard would lose its place there.
        """
        editor = self._bench.editor
        document = replace(editor.latest("queens").without_guest(), problem=puzzle, by_hand=queens)
        with QSignalBlocker(self._bench):
            editor.open(document, Origin(document, base=base))

    def _show_hint(self, found: Hint | None) -> None:
        self.hint = found
        self.hint_job = None
        self._bench.changed.emit()
