"""Statements as lists of tokens, and the patterns with which the grammar searches them.

A pattern is a regular expression whose letters are the names of the kinds of token:

    ROW LINK? NUMBER    a word for a row, perhaps a link, and a number, as in "row: 3"
    [COMMA LINK]*       any number of commas and links
    [^COMMA]{1,5}       from one to five tokens that are not commas
    ^ NUMBER $          a number that is the whole statement

There are three more names. WORD is any word, PLAIN_WORD is a word that says nothing about a
board, and ANY is any token.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Final, NamedTuple

from solver.queens.answers.kinds import PLAIN_WORDS, WORDS, Kind
from solver.queens.answers.pieces import Label
from solver.queens.answers.tokens import Token

_KINDS_BY_NAME: Final[dict[str, Iterable[Kind]]] = {
    **{kind.name: [kind] for kind in Kind},
    "WORD": WORDS,
    "PLAIN_WORD": PLAIN_WORDS,
    "ANY": Kind,
}
_NAMES = re.compile(r"\[(?P<negation>\^?)(?P<several>[A-Z_ ]+)\]|(?P<one>[A-Z_]+)")


class Span(NamedTuple):
    """A span is the tokens of a statement from `start` up to, but not including, `end`."""

    start: int
    end: int


@dataclass(slots=True)
class Statement:
    """A statement is the tokens of one line, or of what one pair of brackets holds."""

    tokens: list[Token]
    source: str  # the whole line, to quote in a message
    is_enclosed: bool = False  # in brackets
    rows: int | None = None  # of the board, if they are known
    kinds: Label = field(init=False)
    encoded: bytes = field(init=False)  # a byte for each token's kind, which `re` can search

    def __post_init__(self) -> None:
        self.kinds = tuple([token.kind for token in self.tokens])
        self.encoded = bytes(self.kinds)

    def has(self, *kinds: Kind) -> bool:
        """Tell whether there is a token of any of these kinds."""
        return any(kind in self.kinds for kind in kinds)

    def tokens_in(self, span: Span) -> list[Token]:
        return self.tokens[span.start : span.end]

    def all_of(self, kind: Kind) -> list[Token]:
        """Return the tokens of one kind."""
        return [token for token in self.tokens if token.kind is kind]

    def text_of(self, span: Span) -> str:
        """Return these tokens as they were written."""
        first, *later = self.tokens_in(span)
        return first.text + "".join(token.space + token.text for token in later)

    def with_tokens(self, tokens: list[Token]) -> Statement:
        """Return the same statement with other tokens."""
        return replace(self, tokens=tokens)


class Pattern:
    """A pattern finds tokens by their kinds. The top of this file explains how one is written."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def _expression(self) -> re.Pattern[bytes]:
        """Compile it when it is first used, since a plain vector needs no pattern at all."""
        expression = _NAMES.sub(_as_set_of_bytes, self.text).replace(" ", "").replace("$", r"\Z")
        return re.compile(expression.encode())

    def is_in(self, statement: Statement) -> bool:
        """Tell whether it matches anywhere in the statement."""
        return self._expression.search(statement.encoded) is not None

    def is_at(self, statement: Statement, start: int) -> bool:
        """Tell whether it matches from this token on."""
        return self._expression.match(statement.encoded, start) is not None

    def spans_in(self, statement: Statement) -> list[Span]:
        """Return its matches from left to right. No two of them overlap."""
        return [Span(*found.span()) for found in self._expression.finditer(statement.encoded)]


def _as_set_of_bytes(found: re.Match[str]) -> str:
    names = (found["several"] or found["one"]).split()
    codes = "".join(rf"\x{kind:02x}" for name in names for kind in _KINDS_BY_NAME[name])
    return f"[{found['negation'] or ''}{codes}]"
