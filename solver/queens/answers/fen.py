"""Read FEN, the notation of chess programs: `1Q2/3Q/Q3/2Q1`."""

import re

from solver.queens.answers.answer import Answer, Form, Givens, Strength
from solver.queens.answers.drawn import LONGEST_ROW, require_even
from solver.queens.answers.refusals import too_large
from solver.text.cells import Cell
from solver.timeline.problem import MAX_SIDE

_FEN = re.compile(r"(?P<board>[Qq\d/]+)(?: [wb](?: \S+){0,4})?")
_GAP_OR_QUEEN = re.compile(r"(?P<gap>\d{1,5})|.")


def read_fen(line: str, has_one_slash: bool) -> Answer | None:
    """Return the board of a line in FEN, or None.

    `4/4` is an empty board only if the whole text `has_one_slash`, or it may be one of some pairs.
    """
    label, _colon, value = line.rpartition(":")
    found = _FEN.fullmatch(value.strip(" \"'.,;\t"))
    may_be_a_score = label.strip() != "" and "fen" not in label.lower()  # "Grade: 10/10"
    if not found or not _is_a_board(found["board"], has_one_slash and not may_be_a_score):
        return None
    ranks = found["board"].split("/", MAX_SIDE)
    cells: list[Cell] = []
    widths = []
    for row, rank in enumerate(ranks):
        column = 0
        for item in _GAP_OR_QUEEN.finditer(rank):
            if item["gap"]:
                column += int(item["gap"])
            else:
                cells.append((row, column))
                column += 1
            if max(column, len(ranks), len(cells)) > MAX_SIDE:
                raise too_large()
        widths.append(column)
    require_even(widths)
    size = len(ranks), widths[0]
    board = Answer(Form.FEN, line, cells=tuple(cells), givens=Givens(*size), drawn_size=size)
    if len(ranks) == 1:  # "Q1" is more often a question than a board of one row
        board.strength = Strength.MENTION
    return board


def _is_a_board(text: str, has_one_slash: bool) -> bool:
    """Tell FEN from the square `q1`, the vector `12`, the pair `1/2` and the grid `Q`."""
    ranks = text.split("/", MAX_SIDE)
    gaps = re.findall(r"\d+", text[:LONGEST_ROW])
    if not all(ranks) or any(gap.startswith("0") for gap in gaps):
        return False
    if len(ranks) == 1:
        return "Q" in text and bool(gaps)
    if "Q" in text or "q" in text:
        return True
    is_empty_board = len(set(ranks)) == 1
    return is_empty_board and (len(ranks) > 2 or has_one_slash)
