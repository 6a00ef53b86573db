"""The names of nodes: which are allowed, how they sort, and which one a slip may have meant."""

import re
import unicodedata
from collections.abc import Collection
from itertools import count
from string import ascii_uppercase
from typing import Final

from solver.text.errors import InputError, excerpt
from solver.text.translation import _

LONGEST_NAME: Final = 80
_JOINER: Final = "\N{ZERO WIDTH JOINER}"  # It is no character to see, but emoji need it.
_INVISIBLE: Final = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")  # Pasted text has these.


def checked_name(text: str) -> str:
    """Return a typed name with single spaces and composed accents, or refuse it."""
    name = unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))
    if not name:
        raise InputError(_("A node's name is missing."))
    if len(name) > LONGEST_NAME:
        message = _("The name “{name}” has more than {most} characters.")
        raise InputError(message.format(name=excerpt(name), most=LONGEST_NAME))
    if "\N{REPLACEMENT CHARACTER}" in name or not name.replace(_JOINER, "").isprintable():
        message = _("The name “{name}” has a character that cannot be read. Use UTF-8 text.")
        raise InputError(message.format(name=excerpt(name)))
    return name


def folded(name: str) -> str:
    """Return a name without its case and its accents."""
    letters = unicodedata.normalize("NFKD", name)
    return "".join(char for char in letters if not unicodedata.combining(char)).casefold()


def name_order(name: str) -> tuple[list[str | int], str]:
    """Return a key that sorts names without regard to case or accents, and with 2 before 10."""
    pieces = re.split(r"(\d+)", folded(name))
    return [int(piece) if piece.isdecimal() else piece for piece in pieces], name


def unknown_node(name: str, names: Collection[str]) -> InputError:
    """Return the error for a name that the graph lacks, with the nearest one that it has."""
    from difflib import get_close_matches  # Only a mistake pays for this import.

    message = _("The graph has no node “{name}”.").format(name=excerpt(name))
    by_folded = {folded(each): each for each in names}
    nearest = get_close_matches(folded(name), by_folded, n=1, cutoff=0.5)
    if nearest:
        message += " " + _("Did you mean “{name}”?").format(name=by_folded[nearest[0]])
    return InputError(message)


def unused_name(names: Collection[str]) -> str:
    """Return the first free name of A to Z, and then of N1, N2 and so on."""
    for letter in ascii_uppercase:
        if letter not in names:
            return letter
    return next(f"N{number}" for number in count(1) if f"N{number}" not in names)
