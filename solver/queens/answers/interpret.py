"""Decide an answer's board and base, and check it there."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from solver.queens.answers.answer import Answer, Form, Givens
from solver.queens.answers.grids import QUEEN_OR_BLOCKED
from solver.queens.checking import MOST_ATTACKS, Verdict, check
from solver.queens.puzzle import Puzzle, make_puzzle, vector_of, vector_text
from solver.text.cells import Cell
from solver.text.errors import InputError
from solver.text.translation import _, ngettext, number
from solver.timeline.problem import MAX_SIDE


class AmbiguousBase(InputError):
    """Only the user knows whether these numbers count from 0 or from 1."""


class AmbiguousMark(InputError):
    """Only the user knows whether this symbol is a queen or a blocked cell."""

    def __init__(self, symbol: str) -> None:
        message = _("A “{mark}” here may be a queen or a blocked cell: write Q or # in its place.")
        super().__init__(message.format(mark=symbol))


@dataclass(frozen=True)
class Known:
    """This is what the options or the window say about an answer. It outranks the answer's text."""

    rows: int | None = None
    columns: int | None = None
    queens: int | None = None
    base: int | None = None
    shown_base: int = 1  # in which to show an answer that has no base of its own
    on_screen: Puzzle | None = None  # it is used for an answer that has its shape
    add_givens: Callable[[Puzzle], Puzzle] | None = None  # the options' start, pins and blocks
    assigned: Puzzle | None = None  # the whole puzzle, of which a text can then change nothing

    def assigning(self, puzzle: Puzzle) -> Known:
        """Return the same knowledge, with every answer to be judged on this puzzle."""
        size = puzzle.rows, puzzle.columns
        return Known(*size, puzzle.queens, self.base, self.shown_base, assigned=puzzle)


@dataclass(frozen=True, slots=True)
class Reading:
    """A reading is an answer on its board and in its base, with the verdict on it."""

    answer: Answer
    known: Known
    base: int
    verdict: Verdict
    objection: str = ""  # why it is not the answer that was asked for, though it is a solution

    @property
    def valid(self) -> bool:
        """Tell whether the answer is right in every respect."""
        if not self.verdict.valid or self.answer.is_stopped or self.objection:
            return False
        return not self._size_problem()

    def vector(self, base: int) -> list[int] | None:
        """Return the answer as a vector in this base, or None if a row has two queens."""
        if self.answer.form is Form.VECTOR:
            return [value + base - self.base for value in self.answer.values]
        queens = self.verdict.queens
        if len({row for row, _column in queens}) < len(queens):
            return None
        return vector_of(queens, self.verdict.puzzle.rows, base)

    def description(self, base: int, most: int = MAX_SIDE) -> str:
        """Say how the answer was read, with its vector if that has at most `most` entries."""
        puzzle = self.verdict.puzzle
        text = _("Read as {form}, counting from {base}, for {queens} on {size}").format(
            form=_(self.answer.form.value),
            base=self.base if self.answer.form.has_base else base,
            queens=ngettext("{n} queen", "{n} queens", puzzle.queens),
            size=puzzle.size,
        )
        vector = self.vector(base)
        if vector and len(vector) <= most:
            return f"{text}: {vector_text(vector, base)}"
        return f"{text}."

    def problems(self, base: int, most: int = MOST_ATTACKS) -> list[str]:
        """Return a sentence for each thing that is wrong, with at most `most` of each sort."""
        if self.valid:
            return []
        sentences = [self._size_problem(), *self.verdict.problems(base, most)]
        if self.answer.is_stopped:
            sentences.append(_("The answer is marked as stopped, so it is not a finished one."))
        sentences.append(self.objection)
        if not self.verdict.valid:
            sentences.append(_advice_on_base(self) or _advice_on_size(self))
        return [sentence for sentence in sentences if sentence]

    def _size_problem(self) -> str:
        """Say so if the answer is written for a board of another size."""
        answer = self.answer
        puzzle = self.verdict.puzzle
        if len(answer.values) > puzzle.rows:
            message = _("The vector has {count} entries, but the board has {rows} rows.")
            return message.format(count=number(answer.count), rows=number(puzzle.rows))
        if self.known.assigned and answer.drawn_size not in (None, (puzzle.rows, puzzle.columns)):
            message = _("Its board is {drawn}, but the puzzle's is {size}.")
            drawn = "×".join(map(str, answer.drawn_size or ()))
            return message.format(drawn=drawn, size=puzzle.size)
        return ""


def interpret(answer: Answer, known: Known, usual_base: int = 1) -> Reading:
    """Read an answer in its base. A wrong one that gives no sign of it gets `usual_base`."""
    if known.base is not None:
        return _in_base(answer, known, known.base)
    if not answer.form.has_base:
        return _in_base(answer, known, known.shown_base if answer.base is None else answer.base)
    if answer.base is not None:
        return _by_its_mark(answer, known, answer.base)
    lowest = min(answer.values or map(min, answer.cells), default=1)
    if lowest <= 0:
        return _with_a_zero(answer, known, lowest)
    return _without_a_zero(answer, known, usual_base)


def as_puzzle(answer: Answer, known: Known) -> tuple[Puzzle, Reading]:
    """Return the board as a puzzle to complete, whose pins are its queens, and how it was read."""
    if answer.symbol == "#":
        answer = with_marks_blocked(answer)
    if answer.symbol and answer.symbol in QUEEN_OR_BLOCKED:
        raise AmbiguousMark(answer.symbol)
    reading = interpret(answer, known)
    is_base_open = known.base is None and answer.base is None
    if is_base_open and min(answer.values, default=1) == 0 and not reading.verdict.valid:
        raise AmbiguousBase(_("A 0 here may be the first column or an empty row: give --base."))
    puzzle = reading.verdict.puzzle
    if answer.is_result:
        return puzzle, reading
    pins = [*puzzle.pins, *answer.queens(reading.base, puzzle.rows)]
    return puzzle.with_pins(pins, reading.base), reading


def with_marks_blocked(answer: Answer) -> Answer:
    """Return a grid in which the cells that were taken for queens are blocked instead."""
    givens = replace(answer.givens, blocked=(*answer.givens.blocked, *answer.cells))
    return replace(answer, cells=(), symbol="", givens=givens)


# The base.


def _by_its_mark(answer: Answer, known: Known, base: int) -> Reading:
    """Follow the mark, unless it is one that students misuse and only the other base fits."""
    marked = _in_base(answer, known, base)
    if answer.is_base_firm or _fits_its_board(marked):
        return marked
    other = _in_base_if_possible(answer, known, 1 - base)
    return other if other and _fits_its_board(other) else marked


def _with_a_zero(answer: Answer, known: Known, lowest: int) -> Reading:
    """Count from 0. But in a vector with no -1, a 0 may also be an empty row."""
    from_zero = _in_base(answer, known, 0)
    if from_zero.verdict.valid or lowest < 0 or answer.form is Form.PAIRS:
        return from_zero
    from_one = _in_base_if_possible(answer, known, 1)
    return from_one if from_one and from_one.verdict.valid else from_zero


def _without_a_zero(answer: Answer, known: Known, usual_base: int) -> Reading:
    """Count from 1. But on a wide board, it may count from 0 and leave the first column empty."""
    from_one = _in_base(answer, known, 1)
    if _has_room_to_shift(from_one):
        from_zero = _in_base_if_possible(answer, known, 0)
        if from_zero and from_zero.verdict.valid != from_one.verdict.valid:
            raise AmbiguousBase(
                _("This fits the board from 0 and from 1, and is right only one way: give --base.")
            )
    if from_one.verdict.valid or usual_base == 1:
        return from_one
    return _in_base(answer, known, 0)


def _fits_its_board(reading: Reading) -> bool:
    """Tell whether no queen is off the board, or has made it grow beyond the vector's rows."""
    answer = reading.answer
    is_size_given = reading.known.rows or answer.givens.rows
    has_grown = not is_size_given and 0 < len(answer.values) < reading.verdict.puzzle.rows
    return not reading.verdict.outside and not has_grown


def _has_room_to_shift(from_one: Reading) -> bool:
    """Tell whether the answer would also lie on the given board if it counted from 0."""
    answer = from_one.answer
    known = from_one.known
    puzzle = from_one.verdict.puzzle
    is_given = known.rows or known.columns or answer.givens.rows or puzzle == known.on_screen
    return bool(is_given) and all(map(puzzle.contains, answer.queens(0, puzzle.rows)))


def _in_base_if_possible(answer: Answer, known: Known, base: int) -> Reading | None:
    try:
        return _in_base(answer, known, base)
    except InputError:  # the options do not fit the board that this base would give
        return None


def _in_base(answer: Answer, known: Known, base: int) -> Reading:
    givens = answer.givens
    if givens.base is None:
        counts_as_answer = answer.form.has_base or known.base is not None
        givens = replace(givens, base=base if counts_as_answer else 1)
    puzzle = known.assigned or _puzzle_for(answer, givens, known, base)
    queens = answer.queens(base, puzzle.rows)
    if not queens and answer.form is Form.BOARD:  # then its pins are all that it offers
        queens = _from_zero(set(givens.pins), givens) if known.assigned else sorted(puzzle.pins)
    return Reading(answer, known, base, check(puzzle, queens))


# The board, where none is assigned.


def _puzzle_for(answer: Answer, givens: Givens, known: Known, base: int) -> Puzzle:
    """Take the size from the options; else from the window or the text; else from the queens."""
    screen = known.on_screen
    if screen and (givens.is_complete or not _has_shape_of(screen, answer, base)):
        screen = None
    own = screen or givens
    rows = own.rows if known.rows is None else known.rows
    columns = own.columns if known.columns is None else known.columns
    if rows is None:
        height, width = _extent(answer, base)
        is_height_clear = columns and answer.form is Form.VECTOR
        rows = height if is_height_clear else max(height, width, columns or 0)
    if columns is None:
        columns = rows if own.rows is None else own.rows
    return _puzzle_of_size((rows, columns), known.queens, givens, screen, known.add_givens)


def _extent(answer: Answer, base: int) -> tuple[int, int]:
    """Return the rows and columns of the smallest board that holds the answer."""
    if answer.form is Form.VECTOR:
        rows = answer.count
        columns = max(answer.values, default=0) + 1 - base
    else:
        first_row = first_column = base if answer.form is Form.PAIRS else 0
        if answer.form is Form.SQUARES:
            first_row = 1
        rows = max((row for row, _column in answer.cells), default=0) + 1 - first_row
        columns = max((column for _row, column in answer.cells), default=0) + 1 - first_column
    return min(max(rows, 1), MAX_SIDE), min(max(columns, 1), MAX_SIDE)


def _has_shape_of(puzzle: Puzzle, answer: Answer, base: int) -> bool:
    givens = answer.givens
    if givens.rows:
        return (givens.rows, givens.columns or givens.rows) == (puzzle.rows, puzzle.columns)
    rows, columns = _extent(answer, base)
    if answer.form is Form.VECTOR:
        return rows == puzzle.rows and columns <= puzzle.columns
    fills_its_own_square = answer.count == max(rows, columns) and answer.count != puzzle.queens
    return rows <= puzzle.rows and columns <= puzzle.columns and not fills_its_own_square


@lru_cache(maxsize=8)  # thousands of answers share one
def _puzzle_of_size(
    size: tuple[int, int],
    queens: int | None,
    givens: Givens,
    screen: Puzzle | None,
    add_givens: Callable[[Puzzle], Puzzle] | None,
) -> Puzzle:
    base = givens.base or 0
    pins = _from_zero(givens.pins, givens)
    blocked = _from_zero(givens.blocked, givens)
    if screen:
        puzzle = replace(screen, queens=givens.queens or screen.queens)
        puzzle = puzzle.with_blocked(cell for cell in blocked if screen.contains(cell))
        puzzle = puzzle.with_pins([*puzzle.pins, *pins], base)
    else:
        rows, columns = size if givens.rows is None else (givens.rows, givens.columns)
        (start,) = _from_zero([givens.start or (base, base)], givens)
        puzzle = make_puzzle(rows, columns, givens.queens, start, pins, blocked, base)
    if (puzzle.rows, puzzle.columns) != size or queens is not None:
        puzzle = puzzle.resized(*size, make_puzzle(*size, queens).queens)
    return add_givens(puzzle) if add_givens else puzzle


def _from_zero(cells: Iterable[Cell], givens: Givens) -> list[Cell]:
    base = givens.base or 0
    return [(row - base, column - base) for row, column in cells]


# Advice on a wrong answer.


def _advice_on_base(reading: Reading) -> str:
    """Name the other base, if only a mark or an option makes the answer wrong."""
    answer = reading.answer
    known = reading.known
    if not answer.form.has_base or (answer.base is None and known.base is None):
        return ""
    base = 1 - reading.base
    other = _in_base_if_possible(answer, known, base)
    if not other or not other.valid:
        return ""
    if known.on_screen:
        return _("It would be right if it counted from {base}.").format(base=base)
    return _("It would be right with {options}.").format(options=f"--base {base}")


def _advice_on_size(reading: Reading) -> str:
    """Name the board on which a vector is a solution, if only an assumed size makes it wrong."""
    answer = reading.answer
    known = reading.known
    if answer.form is not Form.VECTOR or answer.givens.rows or known.columns:
        return ""
    rows, columns = _extent(answer, reading.base)
    fitted = replace(known, rows=known.rows or rows, columns=columns, on_screen=None)
    other = _in_base_if_possible(answer, fitted, reading.base)
    if not other or not other.valid or other.verdict.puzzle.size == reading.verdict.puzzle.size:
        return ""
    puzzle = other.verdict.puzzle
    if known.on_screen:
        return _("It is a solution for {size}: set that puzzle first.").format(size=puzzle.size)
    options = f"--rows {puzzle.rows} --columns {puzzle.columns}"
    return _("It would be right with {options}.").format(options=options)
