"""The pieces that statements turn out to be, before they are put together as answers."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, TypeVar

from solver.queens.answers.answer import Answer, Form
from solver.queens.answers.kinds import Kind
from solver.text.cells import Cell
from solver.text.errors import InputError, excerpt
from solver.text.translation import _

Label = tuple[Kind, ...]  # the kinds of the tokens that go with some data, such as "Solution 1:"


@dataclass(slots=True)
class Fragment:
    """A fragment is data of which only its neighbours can tell which answer it belongs to."""

    source: str
    gap: int = 0  # how far it is from the fragment before: 0 on the same line, 1 on the next, …
    prose_before: str = ""  # a line of prose between the two
    label: Label = ()


@dataclass(slots=True, kw_only=True)
class Row(Fragment):
    """A row is numbers or symbols side by side: a vector, or one row of a grid."""

    cells: list[str]
    is_enclosed: bool = False  # in brackets
    may_be_ruling: bool = False  # it is only dashes or the like, as a ruled line is


@dataclass(slots=True, kw_only=True)
class Queen(Fragment):
    """A queen is one cell. In the form of a vector, that is an index and its entry."""

    form: Form
    cell: Cell
    base: int | None = None
    is_named: bool = False  # words say which number is the row
    is_alone: bool = False  # its statement has no other cell
    is_placed: bool = True  # not so in "x[2,4] = 0"


@dataclass(slots=True, kw_only=True)
class Number(Fragment):
    """A number on its own may be an entry, a whole vector, a size, a counter or an ID."""

    digits: str


class NamedEntry(NamedTuple):
    """A named entry is a name with a number, such as `A=3`."""

    name: str
    value: int


@dataclass(slots=True)
class Prose:
    """Prose is a statement that holds no answer."""

    source: str
    entries: tuple[NamedEntry, ...] = ()  # which may yet make one, with those of the next lines


@dataclass(slots=True)
class Size:
    """A size is what a statement says about the number of rows or of columns."""

    source: str
    rows: int | None = None
    columns: int | None = None
    is_in_passing: bool = False  # as in "8 queens", which may be only the puzzle's name


class Boundary:
    """No answer goes across a boundary."""


class Stopped:
    """This piece says that the answer before it was left unfinished."""


Piece = Row | Queen | Number | Prose | Size | Boundary | Stopped | Answer

# What is left when the fragments have been put together. A lone number is settled later.
Item = Answer | Number | Prose | Size | Stopped

F = TypeVar("F", bound=Fragment)


def cut_at_gaps(block: list[F], could_be_one: Callable[[list[F]], bool]) -> Iterator[list[F]]:
    """Cut at the widest gaps, until each part could be one answer or has no wider gap.

    Refuse an answer with a line of prose in its middle.
    """
    gaps = {fragment.gap for fragment in block[1:]}
    interruptions = [fragment.prose_before for fragment in block[1:] if fragment.prose_before]
    if (len(gaps) > 1 or interruptions) and not could_be_one(block):
        widest = max(gaps)
        starts = [index for index, each in enumerate(block) if index == 0 or each.gap == widest]
        for start, end in pairwise([*starts, len(block)]):
            yield from cut_at_gaps(block[start:end], could_be_one)
    elif interruptions:
        message = _("The line “{line}” is inside an answer, but is not a part of it.")
        raise InputError(message.format(line=excerpt(interruptions[0])))
    else:
        yield block
