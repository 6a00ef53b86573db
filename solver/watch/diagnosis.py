"""Watch a program: run it, find its board, check its result, and reach a verdict."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Generator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Final

from solver.text.files import read_file
from solver.watch.board import Board, Method, board_among
from solver.watch.conduct import Conduct
from solver.watch.faults import Fault, FaultKind, first_fault
from solver.watch.finding import candidates_in
from solver.watch.logs import read_log
from solver.watch.record import Record
from solver.watch.recorder.terms import End
from solver.watch.request import Request, is_python, is_unsupported
from solver.watch.result import Outcome, Result, result_of
from solver.watch.running import record_program
from solver.watch.safety import SafetyTest
from solver.watch.steps import Step, steps_of

BEYOND_CHANCE: Final = 12  # queens; of their permutations, one in 30,000 is a solution
SETTING_UP: Final = 500  # events; a program that makes more has got down to some work
_READING_ERRORS: Final = ("IndexError", "ValueError")


class Verdict(Enum):
    """These are the three verdicts, with their names in JSON."""

    RIGHT = "right"
    WRONG = "wrong"
    CHECK = "check"  # Reinas cannot tell, so somebody must look


class Need(Enum):
    """A need is something that the user must give before the program can do its work."""

    INPUT = auto()
    ARGUMENTS = auto()
    CALL = auto()
    LIBRARY = auto()


_NEED_BY_END: Final = {
    End.NO_INPUT: Need.INPUT,
    End.NO_LIBRARY: Need.LIBRARY,
    End.BAD_CALL: Need.CALL,
}


@dataclass
class Diagnosis:
    """A diagnosis is all that is known of one run. `report.py` puts it into words."""

    request: Request
    record: Record
    result: Result
    board: Board | None
    search_fault: Fault | None  # any but a crash
    variables: list[str]  # that could be the board

    @cached_property
    def verdict(self) -> Verdict:
        """Return RIGHT or WRONG where that has been checked, and CHECK everywhere else."""
        if self.fault:
            return Verdict.WRONG
        has_ended = self.record.end in (End.DONE, End.LOG)
        lacks_the_variable = bool(self.request.variable) and not self.board
        if not has_ended or lacks_the_variable or self.is_undersized:
            return Verdict.CHECK
        return Verdict.RIGHT if self.is_about_queens and self.outcome.is_right else Verdict.CHECK

    @cached_property
    def outcome(self) -> Outcome:
        """Return what came of checking the program's result."""
        return self.result.outcome()

    @property
    def is_about_queens(self) -> bool:
        """Say whether its search, its text or its result shows that it is about queens."""
        if (self.board and self.board.is_certain) or self.record.source.is_about_queens:
            return True
        # One small permutation may be a solution by chance, but hardly two, or a large one.
        solutions = self.result.different_solutions if self.outcome.is_right else set()
        return len(solutions) > 1 or any(len(each) >= BEYOND_CHANCE for each in solutions)

    @cached_property
    def is_undersized(self) -> bool:
        """Say whether the board is one smaller than the only size that the program holds."""
        for search in self.board.searches if self.board else ():
            at_hand = self.record.numbers_near(
                search.states[0].event.time, search.states[-1].event.time
            )
            side = search.queens
            if side + 1 in at_hand and side not in at_hand | self.record.source.numbers:
                return True
        return False

    @cached_property
    def fault(self) -> Fault | None:
        """Return the program's first mistake, in its search or as a crash, if one is certain."""
        if self.search_fault:
            return self.search_fault
        if self.record.end is not End.CRASH or self.need:
            return None
        has_searched = self.board is not None and self.board.is_certain
        if not has_searched and not self.record.source.is_surely_about_queens:
            return None
        last_state = len(self.board.search.states) - 1 if self.board else 0
        return Fault(FaultKind.CRASH, last_state, self.record.error and self.record.error.line)

    @property
    def safety_test(self) -> SafetyTest | None:
        """Return the test that accepted an attacked cell, if that is the fault."""
        is_attack = self.fault is not None and self.fault.kind is FaultKind.ATTACK
        if not self.board or not is_attack:
            return None
        conduct = Conduct(self.record, self.board.search)
        return None if conduct.fills_whole_columns else conduct.safety_test

    @cached_property
    def need(self) -> Need | None:
        """Return what the user must give before the program can do its work, if anything."""
        if self.record.end in _NEED_BY_END:
            return _NEED_BY_END[self.record.end]
        if self.record.end not in (End.DONE, End.CRASH):
            return None
        return self._need_behind_the_error() or self._need_behind_the_silence()

    def _need_behind_the_error(self) -> Need | None:
        """Return what was missing or unreadable, if it failed on the line that reads it."""
        error = self.record.error
        if error and error.file and error.line and error.text.startswith(_READING_ERRORS):
            failed_line = self.record.source.line(error.file, error.line)
            if "argv" in failed_line:
                return Need.ARGUMENTS
            if "input(" in failed_line:
                return Need.INPUT
        return None

    def _need_behind_the_silence(self) -> Need | None:
        """Return what it was not given, if it ended before it had begun any search."""
        record, source, request = self.record, self.record.source, self.request
        if self.board or self.outcome.is_right or len(record.events) > SETTING_UP:
            return None
        if source.reads_arguments and not request.arguments:
            return Need.ARGUMENTS
        if record.prompt is not None and not request.inputs:
            return Need.INPUT
        is_idle = not (record.has_called_a_function or source.starts_its_functions or record.error)
        if is_idle and source.signatures():
            return Need.CALL
        if source.reads_input and not request.inputs:
            return Need.INPUT
        return None

    @cached_property
    def has_figures(self) -> bool:
        """Say whether the variable holds the whole search, so that its counts are true."""
        if not self.board or not self.board.is_certain:
            return False
        if self.board.method is Method.LOCAL:  # its other boards may be in other variables
            return self.record.is_log
        search = self.board.search
        if search.solutions or self.search_fault:
            return True
        return not (self.outcome.is_right or search.omits_the_last_queen)

    @cached_property
    def steps(self) -> list[Step]:
        """Return the steps that the window plays."""
        if not self.board:
            return []
        return steps_of(self.board.search, self.fault.state if self.fault else None)

    @cached_property
    def fault_step(self) -> int:
        """Return the step at which the fault shows, or 0."""
        if not self.fault or not self.board:
            return 0
        return bisect_right(self.steps, self.fault.state, key=lambda step: step.state) - 1

    def printed_by(self, step: int) -> str:
        """Return what the program had printed by this step, which at the last step is all of it."""
        if not self.board or step + 1 >= len(self.steps):
            return self.record.printed
        next_state = self.board.search.states[self.steps[step + 1].state]
        prints = self.record.prints
        return "".join(each.text for each in prints if each.time <= next_state.event.time)


def watch(request: Request) -> Generator[Diagnosis | None, None, None]:
    """Yield None while the work goes on, and the diagnosis last."""
    if is_python(request.path):
        record = yield from record_program(request)
    else:
        text = request.text or read_file(request.path)
        if is_unsupported(request.path):
            record = Record(request.path.name, End.UNSUPPORTED)
        else:
            record = read_log(request.path.name, text)
    yield from diagnose(record, request)


def diagnose(record: Record, request: Request) -> Generator[Diagnosis | None, None, None]:
    """Do the same for a run that has been recorded already."""
    candidates = yield from candidates_in(record)
    variables = list(dict.fromkeys(each.name for each in candidates))
    board = yield from board_among(candidates, record, request)
    result = yield from result_of(record, board)
    fault = None
    if board and board.is_certain:
        fault = yield from _first_fault(record, board, result, request.size)
    yield Diagnosis(request, record, result, board, fault, variables)


def _first_fault(
    record: Record, board: Board, result: Result, size: int | None
) -> Generator[None, None, Fault | None]:
    """Return the first fault on a board of the size asked for, and put that search on show."""
    for search in board.searches:
        if size in (None, search.puzzle.rows):
            if fault := first_fault(Conduct(record, search), result):
                board.search = search
                return fault
            yield
    return None
