"""Cut neighbouring fragments into answers, by the gaps between them."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import TypeVar

from solver.queens.answers.pieces import Fragment
from solver.text.errors import InputError, excerpt
from solver.text.translation import _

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
