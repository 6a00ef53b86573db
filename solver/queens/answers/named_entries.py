"""Make a vector of entries that each have a name, such as `A=3, B=6, C=2, …`.

Counters are written in the same way, so such entries are an answer only when the size is known
and there is exactly one for each row.
"""

from collections.abc import Iterable, Iterator, Sequence
from string import ascii_lowercase
from typing import Final

from solver.queens.answers.answer import Answer, Form, Strength
from solver.queens.answers.patterns import Pattern, Statement
from solver.queens.answers.pieces import NamedEntry, Piece, Prose
from solver.queens.answers.prose import require_prose

# The letters Q, N and M are words of the vocabulary, but here they are names like any other.
NAMED_ENTRY: Final = Pattern("([QUEEN ROW COLUMN]? [OTHER QUEEN SIZE COLUMNS] LINK NUMBER)")
FEWEST_ENTRIES: Final = 3  # two may be a cell, as in "x=1, y=2"


def read_named_entries(statement: Statement) -> list[Piece] | None:
    """Read entries with names as a vector. Too few are prose, but the next lines may add more."""
    if statement.rows is None or statement.rows < FEWEST_ENTRIES:
        return None
    entries = []
    for span in NAMED_ENTRY.spans_in(statement):
        *_words, name, _link, value = statement.tokens_in(span)
        if len(value.text) > 3:  # a vector's digits, perhaps, but no column
            return None
        entries.append(NamedEntry(name.text.lower(), int(value.text)))
    if vector := _vector_of(entries, statement.source, statement.rows):
        return [vector]
    if statement.is_enclosed:
        return None
    require_prose(statement)
    return [Prose(statement.source, tuple(entries))]


def names_every_row(statement: Statement) -> bool:
    """Tell whether a statement has one named entry for each row of the board."""
    if statement.rows is None or statement.rows < FEWEST_ENTRIES:
        return False
    return len(NAMED_ENTRY.spans_in(statement)) == statement.rows


def with_entries_joined(pieces: Iterable[Piece], rows: int) -> Iterator[Piece]:
    """Put a vector in the place of lines of prose whose named entries add up to one."""
    lines: list[Prose] = []
    names: set[str] = set()
    for piece in pieces:
        entries = piece.entries if isinstance(piece, Prose) else ()
        if lines and (not entries or entries[0].name in names):
            yield from _joined(lines, rows)
            lines = []
            names = set()
        if isinstance(piece, Prose) and entries:
            lines.append(piece)
            names.update(entry.name for entry in entries)
        else:
            yield piece
    if lines:
        yield from _joined(lines, rows)


def _joined(lines: list[Prose], rows: int) -> list[Piece]:
    entries = [entry for line in lines for entry in line.entries]
    chosen = set(_without_counters(entries, rows))
    used = [line for line in lines if not chosen.isdisjoint(line.entries)]
    vector = _vector_of(entries, used[0].source, rows)
    if vector is None:
        return list(lines)
    return [vector, *(line for line in lines if chosen.isdisjoint(line.entries))]


def _without_counters(entries: Sequence[NamedEntry], rows: int) -> Sequence[NamedEntry]:
    """Keep those named A, B, C and so on, in that order, if there is one for each row."""
    letters = list(ascii_lowercase[:rows])
    next_letter = ascii_lowercase[rows : rows + 1]
    lettered = sorted(entry for entry in entries if entry.name in (*letters, next_letter))
    return lettered if [entry.name for entry in lettered] == letters else entries


def _vector_of(entries: Sequence[NamedEntry], source: str, rows: int) -> Answer | None:
    """Return the vector that these entries are, or None if they are not one for each row."""
    entries = _without_counters(entries, rows)
    names = {entry.name for entry in entries}
    if len(entries) != rows or len(names) != rows:
        return None
    values = tuple(entry.value for entry in entries)
    if all(len(name) == 1 for name in names):
        return Answer(Form.VECTOR, source, values)
    if max(values) > rows:  # whole words with large numbers are the figures of a search
        return None
    return Answer(Form.VECTOR, source, values, strength=Strength.MENTION)
