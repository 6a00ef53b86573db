"""Decide an answer's board and base."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from solver.queens.answers.answer import Answer, Form, Givens
from solver.queens.answers.grids import TWO_MEANINGS
from solver.queens.checking import MOST_ATTACKS, Verdict, check
from solver.queens.puzzle import Puzzle, make_puzzle
from solver.queens.words.writers import vector_of, vector_text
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
        self.symbol = symbol


class Known(NamedTuple):
    """What is known apart from the answer."""

    rows: int | None = None
    columns: int | None = None
    queens: int | None = None
    base: int | None = None
    shown_base: int = 1  # for answers that have no base of their own
    on_screen: Puzzle | None = None
    add_givens: Callable[[Puzzle], Puzzle] | None = None  # pins and blocked cells from options

    def on(self, board: Puzzle) -> "Known":
        """Every answer must be for this board."""

        def with_board(own: Puzzle) -> Puzzle:
            return board.with_blocked(own.blocked_cells()) if any(own.blocked) else board

        return Known(
            board.rows, board.columns, board.queens, self.base, self.shown_base, None, with_board
        )


@dataclass(frozen=True, slots=True)
class Reading:
    answer: Answer
    known: Known
    base: int
    verdict: Verdict
    faults: tuple[str, ...] = ()  # that the caller has found

    @property
    def valid(self) -> bool:
        return self.verdict.valid and not (self.answer.stopped or self._surplus or self.faults)

    @property
    def _surplus(self) -> bool:
        return len(self.answer.values) > self.verdict.puzzle.rows

    def vector(self, base: int) -> list[int] | None:
        """None if a row has two queens."""
        if self.answer.form is Form.VECTOR:
            return [value + base - self.base for value in self.answer.values]
        queens = self.verdict.queens
        if len({row for row, _column in queens}) < len(queens):
            return None
        return vector_of(queens, self.verdict.puzzle.rows, base)

    def description(self, base: int, most: int = MAX_SIDE) -> str:
        """A vector of more than `most` entries is left out."""
        puzzle, vector = self.verdict.puzzle, self.vector(base)
        text = _("Read as {form}, counting from {base}, for {queens} on {size}").format(
            form=_(self.answer.form.value),
            base=self.base if self.answer.form.has_base else base,
            queens=ngettext("{n} queen", "{n} queens", puzzle.queens),
            size=puzzle.size,
        )
        return text + (f": {vector_text(vector, base)}" if vector and len(vector) <= most else ".")

    def problems(self, base: int, most: int = MOST_ATTACKS) -> list[str]:
        if self.valid:
            return []
        found = self.verdict.problems(base, most)
        if self._surplus:
            message = _("The vector has {count} entries, but the board has {rows} rows.")
            count = number(self.answer.count)
            found.insert(0, message.format(count=count, rows=number(self.verdict.puzzle.rows)))
        if self.answer.stopped:
            found.append(_("The answer is marked as stopped, so it is not a finished one."))
        advice = None if self.verdict.valid else _other_base(self) or _other_board(self)
        return [*found, *self.faults, *filter(None, [advice])]


def interpret(answer: Answer, known: Known, usual_base: int = 1) -> Reading:
    """`usual_base` explains a wrong answer that has no sign of its own."""
    if known.base is not None or not answer.form.has_base:
        base = answer.base if known.base is None else known.base
        return _in_base(answer, known, known.shown_base if base is None else base)
    if answer.base is not None:
        marked = _in_base(answer, known, answer.base)
        if answer.firm or _fits(marked):
            return marked
        other = _if_possible(answer, known, 1 - answer.base)
        return other if other and _fits(other) else marked

    lowest = min(answer.values or map(min, answer.cells), default=1)
    if lowest <= 0:  # in a vector that has no -1, a 0 may also be an empty row
        from_zero = _in_base(answer, known, 0)
        if from_zero.verdict.valid or lowest < 0 or answer.form is Form.PAIRS:
            return from_zero
        from_one = _if_possible(answer, known, 1)
        return from_one if from_one and from_one.verdict.valid else from_zero
    from_one = _in_base(answer, known, 1)
    other = _if_possible(answer, known, 0) if _has_room_to_shift(from_one) else None
    if other and other.verdict.valid != from_one.verdict.valid:
        raise AmbiguousBase(
            _("This fits the board from 0 and from 1, and is right only one way: give --base.")
        )
    return from_one if from_one.verdict.valid or usual_base else _in_base(answer, known, 0)


def as_puzzle(answer: Answer, known: Known) -> tuple[Puzzle, Reading]:
    """The board to be completed: its queens become pins. Our own results keep their puzzle."""
    if answer.symbol == "#":
        answer = with_marks_blocked(answer)
    if answer.symbol and answer.symbol in TWO_MEANINGS:
        raise AmbiguousMark(answer.symbol)
    reading = interpret(answer, known)
    undecided = known.base is answer.base is None and min(answer.values, default=1) == 0
    if undecided and not reading.verdict.valid:
        raise AmbiguousBase(_("A 0 here may be the first column or an empty row: give --base."))
    puzzle = reading.verdict.puzzle
    if not answer.is_result:
        puzzle = puzzle.with_pins(
            [*puzzle.pins, *answer.queens(reading.base, puzzle.rows)], reading.base
        )
    return puzzle, reading


def with_marks_blocked(answer: Answer) -> Answer:
    givens = replace(answer.givens, blocked=(*answer.givens.blocked, *answer.cells))
    return replace(answer, cells=(), symbol="", givens=givens)


def _if_possible(answer: Answer, known: Known, base: int) -> Reading | None:
    try:
        return _in_base(answer, known, base)
    except InputError:  # the options do not fit the board that this base would give
        return None


def _fits(reading: Reading) -> bool:
    """No queen is off the board, nor has made it grow beyond the vector's rows."""
    answer, puzzle = reading.answer, reading.verdict.puzzle
    grown = puzzle.rows > len(answer.values) > 0 and not (reading.known.rows or answer.givens.rows)
    return not reading.verdict.outside and not grown


def _has_room_to_shift(from_one: Reading) -> bool:
    """It would also lie on the given board if it counted from 0."""
    answer, known, puzzle = from_one.answer, from_one.known, from_one.verdict.puzzle
    is_given = known.rows or known.columns or answer.givens.rows or puzzle == known.on_screen
    return bool(is_given) and all(map(puzzle.contains, answer.queens(0, puzzle.rows)))


def _extent(answer: Answer, base: int) -> tuple[int, int]:
    """The smallest board that holds the answer."""
    if answer.form is Form.VECTOR:
        rows, columns = answer.count, max(answer.values, default=0) + 1 - base
    else:
        shift = {Form.PAIRS: (1 - base, 1 - base), Form.SQUARES: (0, 1)}.get(answer.form, (1, 1))
        rows, columns = (max((c[at] for c in answer.cells), default=0) + shift[at] for at in (0, 1))
    return min(max(rows, 1), MAX_SIDE), min(max(columns, 1), MAX_SIDE)


def _has_shape(answer: Answer, base: int, puzzle: Puzzle) -> bool:
    givens, (rows, columns) = answer.givens, _extent(answer, base)
    if givens.rows:
        return (givens.rows, givens.columns or givens.rows) == (puzzle.rows, puzzle.columns)
    if answer.form is Form.VECTOR:
        return rows == puzzle.rows and columns <= puzzle.columns
    fills_its_own_square = answer.count == max(rows, columns) != puzzle.queens
    return rows <= puzzle.rows and columns <= puzzle.columns and not fills_its_own_square


def _in_base(answer: Answer, known: Known, base: int) -> Reading:
    screen = known.on_screen
    if screen and (answer.givens.complete or not _has_shape(answer, base, screen)):
        screen = None
    givens = answer.givens
    own = (screen.rows, screen.columns) if screen else (givens.rows, givens.columns)
    rows = own[0] if known.rows is None else known.rows
    columns = own[1] if known.columns is None else known.columns
    if rows is None:
        height, width = _extent(answer, base)
        rows = (
            height if columns and answer.form is Form.VECTOR else max(height, width, columns or 0)
        )
    if columns is None:
        columns = rows if own[0] is None else own[0]
    if givens.base is None:
        givens = replace(givens, base=base if answer.form.has_base or known.base is not None else 1)
    puzzle = _board(givens, screen, (rows, columns), known.queens, known.add_givens)
    queens = sorted(puzzle.pins) if answer.form is Form.BOARD else []
    return Reading(answer, known, base, check(puzzle, answer.queens(base, rows) or queens))


@lru_cache(maxsize=8)  # thousands of answers share one
def _board(
    givens: Givens,
    screen: Puzzle | None,
    size: tuple[int, int],
    queens: int | None,
    add_givens: Callable[[Puzzle], Puzzle] | None,
) -> Puzzle:
    base = givens.base or 0

    def from_zero(cells: tuple[Cell, ...]) -> list[Cell]:
        return [(row - base, column - base) for row, column in cells]

    if screen:
        blocked = filter(screen.contains, from_zero(givens.blocked))
        own = replace(screen, queens=givens.queens or screen.queens).with_blocked(blocked)
        own = own.with_pins([*own.pins, *from_zero(givens.pins)], base)
    else:
        own_size = size if givens.rows is None else (givens.rows, givens.columns)
        start = from_zero((givens.start or (base, base),))[0]
        cells = from_zero(givens.pins), from_zero(givens.blocked)
        own = make_puzzle(*own_size, givens.queens, start, *cells, base)
    if (own.rows, own.columns) != size or queens is not None:
        own = own.resized(*size, make_puzzle(*size, queens).queens)
    return add_givens(own) if add_givens else own


def _other_base(reading: Reading) -> str | None:
    answer, known, base = reading.answer, reading.known, 1 - reading.base
    is_marked = answer.form.has_base and (answer.base is not None or known.base is not None)
    other = _if_possible(answer, known, base) if is_marked else None
    if not other or not other.valid:
        return None
    if known.on_screen:
        return _("It would be right if it counted from {base}.").format(base=base)
    return _("It would be right with {options}.").format(options=f"--base {base}")


def _other_board(reading: Reading) -> str | None:
    """Name the board on which it is a whole solution, if only an assumed size makes it wrong."""
    answer, known, puzzle = reading.answer, reading.known, reading.verdict.puzzle
    if answer.form is not Form.VECTOR or answer.givens.rows or known.columns:
        return None
    rows, columns = _extent(answer, reading.base)
    fitted = known._replace(rows=known.rows or rows, columns=columns, on_screen=None)
    other = _if_possible(answer, fitted, reading.base)
    if not other or not other.valid or other.verdict.puzzle.size == puzzle.size:
        return None
    if known.on_screen:
        message = _("It is a solution for {size}: set that puzzle first.")
        return message.format(size=other.verdict.puzzle.size)
    options = f"--rows {other.verdict.puzzle.rows} --columns {columns}"
    return _("It would be right with {options}.").format(options=options)
