"""Make a vector of entries that each have a name, such as `A=3, B=6, C=2, …`.

Counters are written in the same way, so such entries are an answer only when the size is known
and there is exactly one for each row.
"""

from collections.abc import Iterable, Iterator, Sequence
from string import ascii_lowercase

from solver.queens.answers.answer import Answer, Form, Strength
from solver.queens.answers.pieces import NamedEntry, Piece, Prose


def vector_of_entries(entries: Sequence[NamedEntry], source: str, rows: int) -> Answer | None:
    """Return the vector that these entries are, or None if they are not one for each row."""
    names = {entry.name.lower() for entry in entries}
    if len(entries) != rows or len(names) != rows:
        return None
    if names == set(ascii_lowercase[:rows]):  # then they are in the order of the alphabet
        entries = sorted(entries, key=lambda entry: entry.name.lower())
    values = tuple(entry.value for entry in entries)
    if all(_is_a_letter(name) for name in names):
        return Answer(Form.VECTOR, source, values)
    if max(values) > rows:  # whole words with large numbers are the figures of a search
        return None
    return Answer(Form.VECTOR, source, values, strength=Strength.MENTION)


def with_entries_joined(pieces: Iterable[Piece], rows: int) -> Iterator[Piece]:
    """Put a vector in the place of lines of prose whose named entries add up to one."""
    lines: list[Prose] = []
    names: set[str] = set()
    for piece in pieces:
        entries = piece.entries if isinstance(piece, Prose) else ()
        if not entries or entries[0].name in names:
            yield from _joined(lines, rows)
            lines = []
            names = set()
        if isinstance(piece, Prose) and entries:
            lines.append(piece)
            names.update(entry.name for entry in entries)
        else:
            yield piece
    yield from _joined(lines, rows)


def _joined(lines: list[Prose], rows: int) -> Iterator[Piece]:
    """Lines of single letters come first, so that a counter beside them is not one entry more."""
    lettered = [line for line in lines if _is_a_letter(line.entries[0].name)]
    chosen = lettered if len(lettered) > 1 else lines
    entries = [entry for line in chosen for entry in line.entries]
    vector = vector_of_entries(entries, chosen[0].source, rows) if chosen else None
    if vector is None:
        yield from lines
        return
    taken = {id(line) for line in chosen}
    yield vector
    yield from (line for line in lines if id(line) not in taken)


def _is_a_letter(name: str) -> bool:
    """Tell whether a name is like `A` or `Queen A`."""
    return len(name.split()[-1]) == 1
