"""Decide an answer's board and base, and say how it was read."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from solver.checking import MOST_ATTACKS, Verdict, check
from solver.errors import InputError
from solver.formats.answer import Answer, Form, excerpt
from solver.formats.writers import vector_of, vector_text
from solver.i18n import _, ngettext, number
from solver.puzzle import MAX_SIDE, Cell, Puzzle, make_puzzle


class AmbiguousBase(InputError):
    """Only the user knows whether these numbers count from 0 or from 1."""


@dataclass(frozen=True)
class Known:
    """What is known apart from the answer."""

    rows: int | None = None
    columns: int | None = None
    queens: int | None = None
    base: int | None = None
    shown_base: int = 1  # for answers that have no base of their own
    on_screen: Puzzle | None = None
    add_givens: Callable[[Puzzle], Puzzle] = lambda puzzle: puzzle  # pins and blocks from options


@dataclass(frozen=True)
class Reading:
    answer: Answer
    base: int
    verdict: Verdict
    advice: str | None = None

    @property
    def valid(self) -> bool:
        return self.verdict.valid and not self.answer.stopped and not self._surplus

    @property
    def _surplus(self) -> bool:
        return (
            self.answer.form is Form.VECTOR and len(self.answer.entries) > self.verdict.puzzle.rows
        )

    def vector(self) -> list[int] | None:
        """As read; None if a row has two queens."""
        if self.answer.form is Form.VECTOR:
            return [value for _row, value in self.answer.entries]
        queens = self.verdict.queens
        if len({row for row, _column in queens}) < len(queens):
            return None
        return vector_of(queens, self.verdict.puzzle.rows, self.base)

    def description(self, most: int = MAX_SIDE) -> str:
        """A vector of more than `most` entries is left out."""
        puzzle, vector = self.verdict.puzzle, self.vector()
        text = _("Read as {form}, counting from {base}, for {queens} on {size}").format(
            form=_(self.answer.form.value),
            base=self.base,
            queens=ngettext("{n} queen", "{n} queens", puzzle.queens),
            size=puzzle.size,
        )
        text += f": {vector_text(vector, self.base)}" if vector and len(vector) <= most else "."
        if ignored := self.answer.ignored:
            text += "\n" + ngettext(
                "The line “{line}” was passed over.",
                "{n} lines were passed over, starting with “{line}”.",
                len(ignored),
            ).format(line=excerpt(ignored[0]))
        return text

    def problems(self, base: int, most: int = MOST_ATTACKS) -> list[str]:
        found = self.verdict.problems(base, most)
        if self._surplus:
            message = _("The vector has {count} entries, but the board has {rows} rows.")
            count = number(len(self.answer.entries))
            found.insert(0, message.format(count=count, rows=number(self.verdict.puzzle.rows)))
        if self.answer.stopped:
            found.append(_("The answer is marked as stopped, so it is not a finished one."))
        return [*found, self.advice] if self.advice else found


def interpret(answer: Answer, known: Known) -> Reading:
    reading = _in_base(answer, known, _base(answer, known))
    return reading if reading.valid else replace(reading, advice=_advice(reading, known))


def _base(answer: Answer, known: Known) -> int:
    if answer.form not in (Form.VECTOR, Form.PAIRS):
        return known.shown_base if known.base is None else known.base
    if known.base is not None:
        return known.base
    solving = [base for base in (0, 1) if _solves(answer, known, base)]
    if len(solving) == 1:
        return solving[0]
    if answer.base is not None:
        return answer.base
    if answer.form is Form.PAIRS:
        return 0 if any(min(pair) <= 0 for pair in answer.entries) else 1
    values = {value for _row, value in answer.entries}
    if -1 in values or 0 not in values:
        return 0 if -1 in values else 1
    raise AmbiguousBase(
        _("A 0 here may be the first column or an empty row: say which with --base 0 or --base 1.")
    )


def _solves(answer: Answer, known: Known, base: int) -> bool:
    try:
        return _in_base(answer, known, base).valid
    except InputError:  # the options do not fit the board that this base would give
        return False


def _cells(answer: Answer, base: int, rows: int) -> list[Cell]:
    match answer.form:
        case Form.VECTOR:
            return [(row, value - base) for row, value in answer.entries if value != base - 1]
        case Form.PAIRS:
            return [(row - base, column - base) for row, column in answer.entries]
        case Form.SQUARES:
            return [(rows - rank, file) for rank, file in answer.entries]
    return answer.entries


def _extent(answer: Answer, base: int) -> tuple[int, int]:
    """The smallest board that holds the answer."""
    cells = _cells(answer, base, 0)
    if answer.form is Form.VECTOR:
        rows = len(answer.entries)
    elif answer.form is Form.SQUARES:
        rows = max(rank for rank, _file in answer.entries)
    else:
        rows = max((row + 1 for row, _column in cells), default=1)
    columns = max((column + 1 for _row, column in cells), default=1)
    return min(max(rows, 1), MAX_SIDE), min(max(columns, 1), MAX_SIDE)


def _has_shape(answer: Answer, base: int, puzzle: Puzzle) -> bool:
    rows, columns = _extent(answer, base)
    if answer.size or answer.form is Form.VECTOR:
        exact = answer.size == (puzzle.rows, puzzle.columns)
        return exact if answer.size else rows == puzzle.rows and columns <= puzzle.columns
    fills_its_own_square = len(answer.entries) == max(rows, columns) != puzzle.queens
    return rows <= puzzle.rows and columns <= puzzle.columns and not fills_its_own_square


def _in_base(answer: Answer, known: Known, base: int) -> Reading:
    board = answer.puzzle
    if not board and known.on_screen and _has_shape(answer, base, known.on_screen):
        board = known.on_screen
    own = (board.rows, board.columns) if board else answer.size
    side = known.rows or max(*_extent(answer, base), known.columns or 0)
    if not own and known.columns and not known.rows and answer.form is Form.VECTOR:
        side = _extent(answer, base)[0]
    rows = (own[0] if own else side) if known.rows is None else known.rows
    columns = (own[1] if own else rows) if known.columns is None else known.columns
    queens = (
        board.queens if board and known.queens is None and own == (rows, columns) else known.queens
    )
    puzzle = make_puzzle(rows, columns, queens)
    if board:
        puzzle = board.resized(rows, columns, puzzle.queens)
    puzzle = known.add_givens(puzzle.with_blocked(filter(puzzle.contains, answer.blocked)))
    return Reading(answer, base, check(puzzle, _cells(answer, base, rows)))


def _advice(reading: Reading, known: Known) -> str | None:
    """Name the options that would make it right, if only an assumed size or K makes it wrong."""
    answer, puzzle = reading.answer, reading.verdict.puzzle
    if answer.puzzle or not answer.entries:
        return None
    rows, columns = answer.size or _extent(answer, reading.base)
    if known.rows or answer.form is not Form.VECTOR:
        rows = puzzle.rows
    columns = known.columns or max(columns, min(puzzle.columns, rows))
    count = len(_cells(answer, reading.base, rows))
    fitted = replace(
        known, rows=rows, columns=columns, queens=known.queens or count, on_screen=None
    )
    if not _solves(answer, fitted, reading.base):
        return None
    options = []
    if (rows, columns) != (puzzle.rows, puzzle.columns):
        options += [f"--rows {rows}", f"--columns {columns}"]
    if fitted.queens != min(rows, columns):
        options.append(f"--queens {fitted.queens}")
    if known.on_screen:
        message = _("It is a solution for {queens} on {size}: set that puzzle first.")
        return message.format(
            queens=ngettext("{n} queen", "{n} queens", count), size=f"{rows}×{columns}"
        )
    return (
        _("It would be right with {options}.").format(options=" ".join(options))
        if options
        else None
    )


def as_puzzle(reading: Reading) -> Puzzle:
    """The board to be completed: its queens become pins. Our own results keep their puzzle."""
    answer, puzzle = reading.answer, reading.verdict.puzzle
    if answer.puzzle:
        return puzzle
    return puzzle.with_pins(_cells(answer, reading.base, puzzle.rows), reading.base)
