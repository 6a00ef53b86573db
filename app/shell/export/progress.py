"""How an export is getting on."""

from typing import NamedTuple


class Progress(NamedTuple):
    text: str
    fraction: float | None = None
    note: str | None = None  # for the user, once it is done
