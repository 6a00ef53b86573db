"""Read the runs of numbers in a statement that also has words."""

import re
from typing import Final

from solver.queens.answers.kinds import WORDS, Kind
from solver.queens.answers.numbers import NumberList, entries_of, read_numbers
from solver.queens.answers.patterns import Pattern, Span, Statement
from solver.queens.answers.pieces import Label, Piece
from solver.queens.answers.refusals import unreadable
from solver.queens.answers.tokens import Token

# A run is numbers side by side. Linked ones must be four, since "1-2" is a cell. They may have
# the number of their line in front.
RUN: Final = Pattern(
    "(^ NUMBER COMMA?)? NUMBER (LINK NUMBER){3,9999} | NUMBER (COMMA{0,99} NUMBER){1,99999}"
)

_LINK_TO_LAST_NUMBER: Final = Pattern("LINK COMMA* NUMBER COMMA* $")
_NAMED_SCORE: Final = Pattern("WORD LINK [NUMBER FIGURE] $")  # "h = 0"
_THOUSANDS = re.compile(r"\d{1,3}(?:[, ]\d{3}){1,12}")


def long_runs(statement: Statement) -> list[Span]:
    """Return the runs of more than two numbers, which cannot be just one cell."""
    return [run for run in RUN.spans_in(statement) if len(_numbers_in(statement, run)) > 2]


def with_thousands_joined(statement: Statement) -> Statement:
    """Make one figure of the `1,965` in `Nodes: 1,965`. Without words it would be a cell."""
    runs = RUN.spans_in(statement)
    if not runs or WORDS.isdisjoint(statement.kinds):
        return statement
    tokens = list(statement.tokens)
    for run in reversed(runs):
        text = statement.text_of(run)
        if _THOUSANDS.fullmatch(text):
            tokens[run.start : run.end] = [Token(Kind.FIGURE, text, tokens[run.start].space)]
    return statement.with_tokens(tokens)


def read_runs(statement: Statement, runs: list[Span]) -> list[Piece]:
    """Read each run, with what stands before it as its label. Refuse one that may be broken."""
    pieces: list[Piece] = []
    done = 0
    for run in runs:
        label = statement.kinds[done : run.start]
        if _may_begin_earlier(statement, run) or _may_end_later(statement, run):
            raise unreadable(statement.source)
        if pieces and label[-1:] != (Kind.LINK,):  # two halves of one list, perhaps
            raise unreadable(statement.source)
        text = _text_of_run(statement, run)
        if label[-2:] == (Kind.COMMA, Kind.COMMA):  # an empty cell, which must not go unnoticed
            text = "," + text
        pieces += read_numbers(
            text, statement.source, statement.is_enclosed, statement.rows, _without_commas(label)
        )
        done = run.end
    return pieces


def separators_in(tokens: list[Token]) -> list[str]:
    """Return what is written between each two numbers of a run."""
    separators = []
    text = ""
    for token in tokens[1:]:
        text += token.space
        if token.kind is Kind.NUMBER:
            separators.append(text)
            text = ""
        else:
            text += token.text
    return separators


def _numbers_in(statement: Statement, run: Span) -> list[str]:
    return [token.text for token in statement.tokens_in(run) if token.kind is Kind.NUMBER]


def _text_of_run(statement: Statement, run: Span) -> str:
    """Return the run as numbers and delimiters, so `2-4-1-3` becomes `2 4 1 3`."""
    if Kind.LINK not in statement.kinds[run.start : run.end]:
        return statement.text_of(run)
    listed = NumberList(_numbers_in(statement, run), separators_in(statement.tokens_in(run)))
    entries = entries_of(listed, statement.rows)
    if len(entries.delimiters()) > 1:  # as in "1: 2-4-1-3", when the size is not known
        raise unreadable(statement.source)
    return " ".join(entries.numbers)


def _without_commas(label: Label) -> Label:
    end = len(label)
    while end and label[end - 1] is Kind.COMMA:
        end -= 1
    return label[:end]


def _may_begin_earlier(statement: Statement, run: Span) -> bool:
    """Tell whether the token before a run, past any commas, may be a misspelt entry."""
    before = len(_without_commas(statement.kinds[: run.start])) - 1
    if before < 0 or statement.kinds[before] in (Kind.LINK, Kind.QUEEN, Kind.INDEX):
        return False
    return _may_be_an_entry(statement, before)


def _may_end_later(statement: Statement, run: Span) -> bool:
    """Tell whether the token behind a run, past any commas, may be a misspelt entry."""
    kinds = statement.kinds
    behind = run.end
    while behind < len(kinds) and kinds[behind] is Kind.COMMA:
        behind += 1
    if behind == len(kinds):
        return False
    if kinds[behind] is Kind.LINK:
        return _LINK_TO_LAST_NUMBER.is_at(statement, behind)
    if _NAMED_SCORE.is_at(statement, behind):
        return False
    goes_on_in_words = not WORDS.isdisjoint(kinds[behind + 1 : behind + 2])
    if statement.tokens[behind].text == "y" and goes_on_in_words:  # Spanish for "and"
        return False
    return _may_be_an_entry(statement, behind)


def _may_be_an_entry(statement: Statement, index: int) -> bool:
    token = statement.tokens[index]
    is_a_whole_word = token.kind in WORDS and len(token.text) > 1
    return statement.is_enclosed or not is_a_whole_word
