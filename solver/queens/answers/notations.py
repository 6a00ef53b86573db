"""Count the same board in two notations as one answer."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Final, NamedTuple

from solver.queens.answers.answer import Answer, Form
from solver.text.cells import Cell

MOST_COMPARED: Final = 50  # earlier answers with the same queens, so that repeats stay quick


class _Notation(NamedTuple):
    """Answers are written alike if they agree in all of these."""

    form: Form
    symbol: str
    base: int | None


class _Meaning(NamedTuple):
    """An answer means these queens if it counts from this base. A drawn board has no base."""

    queens: frozenset[Cell]
    base: int | None


class _Kept(NamedTuple):
    """This is an answer that was kept, in one of its meanings."""

    answer: Answer
    base: int | None
    notations: set[_Notation]  # in which its board has been seen so far


def without_repeats(answers: list[Answer]) -> list[Answer]:
    """Drop each answer that repeats an earlier one in another notation, which learns from it."""
    for grid, vector in pairwise(answers):
        _block_marks_over_empty_vector(grid, vector)
    if len({_notation_of(answer) for answer in answers}) < 2:
        return answers
    kept = []
    by_queens: defaultdict[frozenset[Cell], list[_Kept]] = defaultdict(list)
    for answer in answers:
        meanings = list(_meanings_of(answer))
        if not any(_join_twin(answer, each.base, by_queens[each.queens]) for each in meanings):
            kept.append(answer)
            notations = {_notation_of(answer)}
            for meaning in meanings:
                by_queens[meaning.queens].append(_Kept(answer, meaning.base, notations))
    return kept


def _block_marks_over_empty_vector(grid: Answer, vector: Answer) -> None:
    """Take a grid's `x` for blocked cells, as Reinas writes them, if its vector has no queen."""
    if grid.symbol == "x" and vector.base is not None and not vector.queens(vector.base, 0):
        grid.givens = replace(grid.givens, blocked=grid.cells)
        grid.cells = ()


def _notation_of(answer: Answer) -> _Notation:
    return _Notation(answer.form, answer.symbol, answer.base)


def _meanings_of(answer: Answer) -> Iterator[_Meaning]:
    if not answer.form.has_base:
        side = max((max(rank, file + 1) for rank, file in answer.cells), default=0)
        yield _Meaning(frozenset(answer.queens(0, side)), None)
        return
    bases = [answer.base] if answer.base is not None and answer.is_base_firm else [0, 1]
    for base in bases:
        yield _Meaning(frozenset(answer.queens(base, 0)), base)


def _join_twin(answer: Answer, base: int | None, same_queens: list[_Kept]) -> bool:
    """Join an answer to an earlier one that has not yet come in its notation, if there is one."""
    notation = _notation_of(answer)
    for twin in same_queens[-MOST_COMPARED:]:
        if notation not in twin.notations and _have_same_size(twin.answer, answer):
            twin.notations.add(notation)
            _learn(twin.answer, twin.base, answer, base)
            return True
    return False


def _have_same_size(one: Answer, other: Answer) -> bool:
    stated_rows = {each.givens.rows or len(each.values) for each in (one, other)} - {0}
    repeats_a_cell = any(len(set(each.cells)) < len(each.cells) for each in (one, other))
    return len(stated_rows) < 2 and not repeats_a_cell


def _learn(kept: Answer, kept_base: int | None, twin: Answer, twin_base: int | None) -> None:
    """Add to the kept answer what its twin says: how it counts, or the size of its board."""
    is_twin_marked = twin.base is not None and twin.is_base_firm
    if kept_base is None and twin_base is not None:  # a list says more than a drawing does
        kept.form = twin.form
        kept.values = twin.values
        kept.cells = twin.cells
        kept.symbol = ""
        kept.base = twin_base
        kept.is_base_firm = True
    elif kept_base is not None and (twin_base is None or is_twin_marked):
        kept.base = kept_base
        kept.is_base_firm = True
    if twin.form in (Form.GRID, Form.FEN) and not kept.givens.rows:
        kept.givens = twin.givens
        kept.drawn_size = twin.drawn_size
    kept.strength = max(kept.strength, twin.strength)
    kept.is_stopped = kept.is_stopped or twin.is_stopped
    kept.is_doubtful = False
