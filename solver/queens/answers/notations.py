"""The same board in two notations is one answer."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from solver.queens.answers.answer import Answer, Form
from solver.text.cells import Cell

Queens = frozenset[Cell]


def merged(answers: list[Answer]) -> list[Answer]:
    """The first of each such group stands for it, with all that the others know."""
    for grid, listed in pairwise(answers):  # our own text, with blocked cells and no queen yet
        if grid.symbol == "x" and listed.base is not None and not listed.queens(listed.base, 0):
            grid.givens, grid.cells = replace(grid.givens, blocked=grid.cells), ()
    if len({_notation(answer) for answer in answers}) < 2:
        return answers
    kept: list[Answer] = []
    waiting: dict[Queens, list[tuple[Answer, int | None, set[object]]]] = {}
    for answer in answers:
        notation, boards = _notation(answer), list(_boards(answer))
        twins = (
            (twin, base, twin_base, notations)
            for board, base in boards
            for twin, twin_base, notations in waiting.get(board, [])[-50:]
            if notation not in notations and _same_size(twin, answer)
        )
        if found := next(twins, None):
            twin, base, twin_base, notations = found
            notations.add(notation)
            _join(twin, twin_base, answer, base)
        else:
            kept.append(answer)
            notations = {notation}
            for board, base in boards:
                waiting.setdefault(board, []).append((answer, base, notations))
    return kept


def _notation(answer: Answer) -> object:
    return answer.form, answer.symbol, answer.base


def _boards(answer: Answer) -> Iterator[tuple[Queens, int | None]]:
    """What it may mean, and in which base."""
    if not answer.form.has_base:
        side = max((max(rank, file + 1) for rank, file in answer.cells), default=0)
        yield frozenset(answer.queens(0, side)), None
        return
    marked = answer.base is not None and answer.firm
    for base in (answer.base or 0,) if marked else (0, 1):
        yield frozenset(answer.queens(base, 0)), base


def _same_size(one: Answer, other: Answer) -> bool:
    rows = {each.givens.rows or len(each.values) for each in (one, other)} - {0}
    return len(rows) < 2 and all(len(each.cells) == len({*each.cells}) for each in (one, other))


def _join(kept: Answer, kept_base: int | None, other: Answer, other_base: int | None) -> None:
    if kept_base is None and other_base is not None:  # a list says more: how it counts
        kept.form, kept.values, kept.cells, kept.symbol = other.form, other.values, other.cells, ""
        kept.base, kept.firm = other_base, True
    elif kept_base is not None and (other_base is None or (other.base is not None and other.firm)):
        kept.base, kept.firm = kept_base, True
    if other.form in (Form.GRID, Form.FEN) and not kept.givens.rows:
        kept.givens = other.givens
    kept.stopped |= other.stopped
    kept.doubtful = False
