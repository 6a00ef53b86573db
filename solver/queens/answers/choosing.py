"""Choose which of the boards in a text are meant as its answers."""

from solver.queens.answers.answer import Answer, Form, Strength
from solver.queens.answers.refusals import unreadable


def meant_as_answers(boards: list[Answer]) -> list[Answer]:
    """Leave out empty boards and weak forms, where the text has something better.

    Beside another answer, a scrap of data is refused: it may be a part that was broken off.
    """
    filled = [board for board in boards if board.is_stopped or not _is_blank(board)]
    if not filled:
        return boards[-1:]
    longest = max(board.count for board in filled)
    sound = [board for board in filled if not _is_scrap(board, longest) and not board.is_far_off]
    strongest = max((board.strength for board in sound), default=Strength.MENTION)
    answers = [board for board in filled if board.strength >= strongest or board.is_stopped]
    if len(answers) > 1:
        longest = max(answer.count for answer in answers)
        for answer in answers:
            if _is_scrap(answer, longest):
                raise unreadable(answer.source)
    return answers


def _is_blank(board: Answer) -> bool:
    """Tell whether it has no queen, or is only the `Q` or `R` over a column of numbers."""
    is_a_letter = board.form is Form.GRID and board.givens.rows == board.givens.columns == 1
    return board.is_empty or is_a_letter


def _is_scrap(board: Answer, longest: int) -> bool:
    """Tell whether it is doubtful, or too short beside an answer with `longest` queens."""
    if board.is_doubtful:
        return True
    if board.base is not None or board.givens.rows:  # it is marked as an answer, or has its board
        return False
    return board.count < (3 if longest >= 3 else 2)
