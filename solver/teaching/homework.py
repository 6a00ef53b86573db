"""Judge the boards of queens in one student's text. Nothing in it is ever run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from time import perf_counter
from typing import Final, NamedTuple

from solver.document import Document
from solver.kinds import KINDS, likeliest_kind
from solver.queens.answers.answer import Answer, Contents, Form, Givens
from solver.queens.answers.interpret import AmbiguousBase, Known, Reading
from solver.queens.answers.marking import Marking
from solver.queens.answers.pages import shown_text
from solver.queens.answers.reader import read
from solver.queens.puzzle import Puzzle, vector_of, vector_text
from solver.queens.snapshot import QueensSnapshot
from solver.saved_file import saved_document
from solver.teaching.marks import SEARCH_SECONDS, Grade, Mark
from solver.text.cells import Cell
from solver.text.errors import InputError
from solver.text.files import require_text
from solver.text.translation import _, number
from solver.timeline.ending import SOLVED, TIME_LIMIT
from solver.timeline.parameter import Values
from solver.timeline.run import UNWATCHED, Run

REPLAY_SECONDS: Final = 10.0  # to reach the step of a saved file

_LINE_OF_A_PROGRAM = re.compile(
    r"(?m)^[ \t]{0,40}"
    r"(?:(?:def|function) \w+\(|(?:from [\w.]+ )?import \w|#include|public (?:class|static) )"
)


@dataclass(frozen=True)
class BoardMark(Mark):
    """The mark of a text about queens also has the boards that were found in it."""

    marking: Marking | None = None


class Homework(NamedTuple):
    """Homework is the answers in a student's text, with a remark if they are not the student's."""

    contents: Contents
    remark: str = ""

    def marking(self, known: Known) -> Marking:
        """Judge each of the answers."""
        return Marking.of(self.contents, known)


@dataclass(frozen=True)
class FirstSolution:
    """This is what a search has found so far. Once it has queens, they are the answer asked for."""

    strategy: str
    step: int
    queens: frozenset[Cell] | None = None
    why_none: str = ""  # if the search has ended without a solution

    def compare(self, marking: Marking) -> Marking:
        """Return the marking with its first answer held to this solution."""
        first, *others = marking.readings
        return replace(marking, readings=[self.held_to(first, marking.base), *others])

    @property
    def doubt(self) -> str:
        """Say why a solution cannot be compared with the search's."""
        message = _("It is a solution, but {strategy} found none to compare it with. {reason}")
        return message.format(strategy=self.strategy, reason=self.why_none)

    def held_to(self, reading: Reading, base: int) -> Reading:
        """Return the reading, with an objection if it is a solution other than this one."""
        if self.queens is None or not reading.valid or set(reading.verdict.queens) == self.queens:
            return reading
        vector = vector_text(vector_of(self.queens, reading.verdict.puzzle.rows, base), base)
        message = _("It is a solution, but {strategy} finds {vector} first.")
        return replace(reading, objection=message.format(strategy=self.strategy, vector=vector))


@dataclass(frozen=True)
class Search:
    """An assignment may ask for the very solution that this search finds first."""

    strategy: str
    values: Values = ()  # of its parameters
    seconds: float = SEARCH_SECONDS

    def run(self, puzzle: Puzzle) -> Iterator[FirstSolution]:
        """Yield now and then while searching, and at last the result."""
        document = Document(puzzle, self.strategy).with_values(**dict(self.values))
        run: Run[QueensSnapshot] = Run(document.search(), UNWATCHED)
        deadline = perf_counter() + self.seconds
        for _slice in run.advance():
            yield FirstSolution(self.strategy, run.step)
            if perf_counter() >= deadline:
                break
        end = run.snapshot.cut_short(TIME_LIMIT)
        if end.ending is SOLVED:
            yield FirstSolution(self.strategy, run.step, queens=frozenset(end.queens))
        else:
            why_none = run.strategy.narrator.explain_ending(end)
            yield FirstSolution(self.strategy, run.step, why_none=why_none)


def read_homework(text: str, known: Known) -> Homework:
    """Return the answers in a text, a page or a `.reinas` file, or refuse it."""
    require_text(text)
    text = shown_text(text)
    if document := saved_document(text):
        return _saved_homework(document)
    contents = _read_queens(text, known)
    if contents.answers[0].form is Form.SIZE:
        raise InputError(_("There is a size here, but no answer."))
    return Homework(contents)


def judge(text: str, known: Known, asked_for: FirstSolution | None = None) -> BoardMark:
    """Return the mark of one text in a class. A text that is refused gets one too."""
    try:
        homework = read_homework(text, known)
        marking = homework.marking(known)
    except AmbiguousBase as error:
        return BoardMark(Grade.CHECK, str(error))
    except InputError as error:
        return BoardMark(Grade.UNREADABLE, str(error))
    if marking.right == 0 and _LINE_OF_A_PROGRAM.search(text):  # its numbers are no answer
        return BoardMark(Grade.UNREADABLE, _("It is a program, and marking runs nothing."))
    if asked_for:
        marking = _compared(marking, asked_for)
    sentences = [*_reasons(marking), *marking.remarks, homework.remark]
    reason = " ".join(filter(None, sentences))
    vector = marking.readings[marking.first_wrong].vector(marking.base)
    summary = vector_text(vector, marking.base) if vector else ""
    return BoardMark(_grade_of(marking), reason, summary, {"vector": vector}, marking=marking)


def _compared(marking: Marking, asked_for: FirstSolution) -> Marking:
    """Hold the first answer to the search. If none at all is the search's, none is right."""
    if asked_for.queens is None:
        return replace(marking, doubt=asked_for.doubt) if marking.right else marking
    every_one_held = [asked_for.held_to(reading, marking.base) for reading in marking.readings]
    if any(reading.valid for reading in every_one_held):
        return asked_for.compare(marking)
    return replace(marking, readings=every_one_held)


def _grade_of(marking: Marking) -> Grade:
    if marking.right == 0:
        return Grade.WRONG
    return Grade.RIGHT if marking.valid and not marking.doubt else Grade.CHECK


def _reasons(marking: Marking) -> list[str]:
    reasons = [marking.summary()] if len(marking.readings) > 1 else []
    shown = marking.readings[marking.first_wrong]
    if not shown.valid:
        return reasons + shown.problems(marking.base, most=2)
    return [*reasons, marking.doubt or shown.verdict.puzzle.description() + "."]


def _read_queens(text: str, known: Known) -> Contents:
    """Read the text, or refuse it. If it is a problem of another kind, say which."""
    try:
        contents = read(text, known.rows, known.columns)
    except InputError:
        _require_queens(likeliest_kind(text))
        raise
    # A maze is a grid, so it may read as a board. Any other text that holds answers is marked.
    is_crowded_board = all(_is_board_of_bits(answer, known) for answer in contents.answers)
    if not is_crowded_board and likeliest_kind(text) == "maze":
        _require_queens("maze")
    return contents


def _is_board_of_bits(answer: Answer, known: Known) -> bool:
    """Tell whether a grid of ones and zeros has a board's shape, however many ones it has."""
    rows, columns = answer.givens.rows, answer.givens.columns
    return answer.symbol == "1" and (
        rows == columns or (rows, columns) == (known.rows, known.columns)
    )


def _require_queens(kind: str) -> None:
    if kind != Puzzle.kind:
        message = _("That is {problem}, and this command is for queens.")
        raise InputError(message.format(problem=_(KINDS[kind].noun)))


def _saved_homework(document: Document) -> Homework:
    """Take the queens placed by hand or, without any, those at the saved step."""
    puzzle = document.problem
    _require_queens(puzzle.kind)
    assert isinstance(puzzle, Puzzle)
    givens = Givens(
        rows=puzzle.rows,
        columns=puzzle.columns,
        queens=puzzle.queens,
        start=puzzle.start,
        pins=tuple(puzzle.pins),
        blocked=tuple(puzzle.blocked_cells()),
        is_complete=True,
    )
    answer = Answer(Form.BOARD, "", givens=givens, drawn_size=(puzzle.rows, puzzle.columns))
    if document.by_hand:
        answer.cells = tuple(puzzle.pins | document.by_hand)
        return Homework(Contents([answer]))
    answer.cells = _queens_at_saved_step(document)
    remark = _("{strategy} placed these queens, by step {step}: none was placed by hand.")
    remark = remark.format(strategy=document.strategy, step=number(document.step))
    return Homework(Contents([answer]), remark)


def _queens_at_saved_step(document: Document) -> tuple[Cell, ...]:
    run: Run[QueensSnapshot] = Run(document.search(), UNWATCHED)
    deadline = perf_counter() + REPLAY_SECONDS
    for _slice in run.seek(document.step):
        if perf_counter() > deadline:
            message = _("Its step takes too long to reach: export its vector from the window.")
            raise InputError(message)
    return run.snapshot.queens
