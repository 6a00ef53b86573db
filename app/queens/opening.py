"""What a pasted or opened text is: a board to search, or answers to check."""

from typing import Any

from app.shell.game import Question
from solver.queens.answers.answer import Form
from solver.queens.answers.interpret import AmbiguousBase, Known, as_puzzle, with_marks_blocked
from solver.queens.answers.marking import Marking, only_answer
from solver.queens.answers.reader import read
from solver.queens.puzzle import Puzzle
from solver.text.translation import _


def understood(
    text: str, on_screen: Puzzle, shown_base: int, answers: dict[str, Any]
) -> Puzzle | Marking:
    """`answers` are the user's, to earlier questions."""
    known = Known(base=answers.get("base"), shown_base=shown_base, on_screen=on_screen)
    contents = read(text, 1 if on_screen.rows == 1 else None)
    first, is_alone = contents.answers[0], len(contents.answers) == 1
    if first.symbol in ("*", "X") and is_alone:
        if "blocks" not in answers and first.count != first.givens.rows:
            question = _("What does “{mark}” stand for here?").format(mark=first.symbol)
            choices = {"markQueen": (_("A queen"), False), "markBlock": (_("A blocked cell"), True)}
            raise Question("askMark", question, "blocks", choices)
        first = contents.answers[0] = with_marks_blocked(first) if answers.get("blocks") else first
    try:
        if is_alone and (
            first.form in (Form.BOARD, Form.SIZE) or (first.givens.blocked and not first.count)
        ):
            return as_puzzle(only_answer(contents), known._replace(on_screen=None))[0]
        marking = Marking.of(contents, known)
    except AmbiguousBase as error:
        question = _("This answer fits the board counting from 0 and from 1. How does it count?")
        choices_of_base = {"base0": (_("From 0"), 0), "base1": (_("From 1"), 1)}
        raise Question("askBase", question, "base", choices_of_base) from error
    _made_here = marking.titles, marking.summary(), marking.solutions  # not on the window's thread
    return marking
