"""Students' work in the window: a class to mark, or a program to watch."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from app.queens.hand import Hand
from app.shell.state.workbench import Workbench

if TYPE_CHECKING:
    from app.queens.classroom import Classroom
    from app.queens.program import Program


class Homework:
    """It makes the classroom and the program when they are first wanted, since both are large."""

    def __init__(self, bench: Workbench, hand: Hand, turn_to_hand: Callable[[], None]) -> None:
        self._bench = bench
        self._hand = hand
        self._turn_to_hand = turn_to_hand
        self._classroom: Classroom | None = None
        self._program: Program | None = None

    @property
    def has_a_class(self) -> bool:
        return self._classroom is not None and self._classroom.report is not None

    @property
    def classroom(self) -> Classroom:
        if self._classroom is None:
            from app.queens.classroom import Classroom

            self._classroom = Classroom(self._bench, self._hand, self._turn_to_hand)
        return self._classroom

    @property
    def program(self) -> Program:
        if self._program is None:
            from app.queens.program import Program

            self._program = Program(self._bench)
        return self._program

    def take_files(self, paths: Sequence[Path]) -> None:
        """Mark several files, a folder or a zip; or offer to run one program."""
        first = paths[0]
        if len(paths) > 1 or first.is_dir() or first.suffix.lower() == ".zip":
            self.classroom.mark(paths)
        else:
            self.program.ask_first(first)
