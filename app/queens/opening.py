"""Decide what a pasted or opened text is: a board to search, or answers to check."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from app.shell.widgets.question import Question
from solver.queens.answers.answer import Answer, Contents, Form
from solver.queens.answers.interpret import AmbiguousBase, Known, as_puzzle, with_marks_blocked
from solver.queens.answers.marking import Marking, only_answer
from solver.queens.answers.reader import read
from solver.queens.puzzle import Puzzle
from solver.text.errors import InputError
from solver.text.translation import _


def understood(
    text: str, on_screen: Puzzle, shown_base: int, replies: Mapping[str, object]
) -> Puzzle | Marking:
    """Return the board or the judged answers that a text holds, or raise a `Question`.

    `replies` has what the user has chosen in the earlier questions about this text.
    """
    base = replies.get("base")
    known = Known(
        base=base if isinstance(base, int) else None, shown_base=shown_base, on_screen=on_screen
    )
    contents = _read_for(on_screen, text)
    is_single = len(contents.answers) == 1
    if is_single:
        contents.answers = [_with_marks_decided(contents.answers[0], replies)]
    try:
        if is_single and _is_a_board_to_search(contents.answers[0]):
            puzzle, _reading = as_puzzle(only_answer(contents), replace(known, on_screen=None))
            return puzzle
        marking = Marking.of(contents, known)
    except AmbiguousBase as error:
        question = _("This answer fits the board counting from 0 and from 1. How does it count?")
        choices = {"base0": (_("From 0"), 0), "base1": (_("From 1"), 1)}
        raise Question("askBase", question, "base", choices) from error
    marking.fill_caches()
    return marking


def _read_for(on_screen: Puzzle, text: str) -> Contents:
    """Read a text by itself. Where that fails, take the size on screen if the text then fits it."""
    try:
        contents = read(text, 1 if on_screen.rows == 1 else None)
    except InputError:
        if fitting := _read_with_size_of(on_screen, text):
            return fitting
        raise
    entries_too_many = len(contents.answers[0].values) - on_screen.rows
    if entries_too_many in (1, 2):  # they may be the line's number and its score
        return _read_with_size_of(on_screen, text) or contents
    return contents


def _read_with_size_of(puzzle: Puzzle, text: str) -> Contents | None:
    """Return the text's contents, if with this size they are all vectors of an entry a row."""
    with suppress(InputError):
        contents = read(text, puzzle.rows, puzzle.columns)
        if all(len(answer.values) == puzzle.rows for answer in contents.answers):
            return contents
    return None


def _with_marks_decided(answer: Answer, replies: Mapping[str, object]) -> Answer:
    """Ask what `*` or `X` stands for, unless there are as many as a solution has queens."""
    if answer.symbol not in ("*", "X"):
        return answer
    if "blocks" not in replies and answer.count != answer.givens.rows:
        question = _("What does “{mark}” stand for here?").format(mark=answer.symbol)
        choices = {"markQueen": (_("A queen"), False), "markBlock": (_("A blocked cell"), True)}
        raise Question("askMark", question, "blocks", choices)
    return with_marks_blocked(answer) if replies.get("blocks") else answer


def _is_a_board_to_search(answer: Answer) -> bool:
    has_only_blocked_cells = bool(answer.givens.blocked) and answer.count == 0
    return answer.form in (Form.BOARD, Form.SIZE) or has_only_blocked_cells
