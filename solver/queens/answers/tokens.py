"""Cut a text without brackets into tokens."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import Final, NamedTuple

from solver.queens.answers.answer import MOST_ANSWERS
from solver.queens.answers.kinds import Kind, kind_of_word
from solver.queens.answers.pieces import Piece
from solver.queens.answers.refusals import too_many

MOST_TOKENS: Final = MOST_ANSWERS

_KINDS: Final[dict[str | None, Kind]] = {kind.name: kind for kind in Kind}

# Each group is named after its kind, and the first that matches wins. Other characters are skipped.
_TOKEN = re.compile(
    r"""
      (?P<MISSING>
          \#[A-Z/0]{3,6}[!?]?                                  # a spreadsheet's #N/A
        | (?<!\S)[?_](?![^\s,]) | (?<=[,;])[?_]                # ? or _ in place of an entry
        | (?<=[,;|])[ ]?(?:\.\.\.|…)                           # a list that was cut short
      )
    | (?P<FIGURE>
          \d{1,3}(?:\.\d{3}){2}-?[\dA-Za-z]\b                  # an ID with its check letter
        | \d{5,12}-?[A-Za-z]\b
        | \d\d?\.?[ºª]                                         # an ordinal, as in 2º B
        | (?:(?<![\w)])-)? \d+(?:\.\.?\d+)+                    # 0.25 or 1..8
        | (?: \d{4}[-/]\d\d?[-/]\d\d?                          # a date,
            | \d\d?[-/]\d\d?[-/]\d{4}
            | (?<![-/])\d\d?[-/]\d\d?[-/]\d\d(?![-/\d])
          ) (?:,?[ ]\d\d?:\d\d(?![:\d]))?                      # perhaps with its hour
        | \d\d?:\d\d:\d\d(?!:)(?:\.\d+)?                       # a time
        | [<>]=                                                # a comparison, which links nothing
      )
    | (?P<DIMENSIONS> (?P<side>\d{1,4})[ ]?[xX×][ ]?(?P=side)\b )
    | (?P<SQUARE> (?:[QD♛♕](?=[a-z]))? [A-Za-z]\d{1,4} (?![\w.]\d|\w) )
    | (?P<NUMBER> (?:(?<![\w)])-)? \d+ )
    | (?P<word> (?:[^\W\d_]|\ufffd){1,99} )
    | (?P<LINK> [-=]+> | <- | :?= | [:/-] )
    | (?P<COMMA> [,;|\t] )
    """,
    re.VERBOSE,
)


class Token(NamedTuple):
    """A token is one word, number or sign of a statement, or one pair of brackets."""

    kind: Kind
    text: str
    space: str = ""  # all that stands between it and the token before
    content: Sequence[Piece] = ()  # what the brackets of a GROUP hold


def tokens_of(text: str) -> list[Token]:
    """Return the tokens of a text that has no brackets."""
    tokens = []
    done = 0
    for found in islice(_TOKEN.finditer(text), MOST_TOKENS + 1):
        kind = _KINDS.get(found.lastgroup) or kind_of_word(found.group())
        tokens.append(Token(kind, found.group(), space=text[done : found.start()]))
        done = found.end()
    if len(tokens) > MOST_TOKENS:
        raise too_many()
    return tokens
