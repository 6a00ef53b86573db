"""The verdict on all the answers in a text."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from time import perf_counter
from typing import Final

from solver.queens.answers.answer import Answer, Contents, Form
from solver.queens.answers.interpret import Known, Reading, interpret
from solver.queens.puzzle import vector_text
from solver.text.errors import InputError, excerpt
from solver.text.fields import unknown_key
from solver.text.translation import _, listed, ngettext, number

QUICK_NODES: Final = 50_000_000  # a count that needs more is not waited for
QUICK_SECONDS: Final = 10.0  # enough for a first compile, or for a count with no compiler
MOST_KEYS_NAMED: Final = 20


@dataclass
class Marking:
    """A marking is the readings of all the answers in a text, to be shown in one base."""

    readings: list[Reading]
    base: int
    remarks: list[str]  # on what was passed over
    total: int | None = None  # of the puzzle's solutions, if they have been counted
    doubt: str = ""  # why Reinas cannot tell whether a solution is the one that was asked for

    @staticmethod
    def of(contents: Contents, known: Known) -> Marking:
        """Judge each answer. Wrong ones count as the right ones do, unless they are marked."""
        if contents.answers[0].form is Form.BOARD:
            _refuse_unknown_keys(contents)
        readings = [interpret(answer, known) for answer in contents.answers]
        base = _base_to_show(readings)
        if base == 0:
            for index, reading in enumerate(readings):
                if reading.base == 1 and not reading.valid:
                    readings[index] = interpret(reading.answer, known, usual_base=0)
        return Marking(readings, base, remarks_on(contents))

    @cached_property
    def right(self) -> int:
        """Return how many of the answers are right."""
        return sum(1 for reading in self.readings if reading.valid)

    @property
    def valid(self) -> bool:
        """Tell whether every answer is right."""
        return self.right == len(self.readings)

    @cached_property
    def different(self) -> int:
        """Return how many different boards the answers are."""
        return len({(each.verdict.puzzle.size, each.verdict.queens) for each in self.readings})

    @cached_property
    def solutions(self) -> int:
        """Return how many different solutions are among the answers."""
        return len({each.verdict.queens for each in self.readings if each.valid})

    @cached_property
    def first_wrong(self) -> int:
        """Return the index of the first wrong answer, or 0 if all are right."""
        wrong = (index for index, reading in enumerate(self.readings) if not reading.valid)
        return next(wrong, 0)

    @cached_property
    def titles(self) -> list[str]:
        """Return a short line for each answer, with its sign and its vector."""
        titles = []
        for place, reading in enumerate(self.readings, 1):
            sign = "✓" if reading.valid else "✕"
            vector = reading.vector(self.base)
            titles.append(f"{sign} {place}. {vector_text(vector, self.base) if vector else ''}")
        return titles

    def fill_caches(self) -> None:
        """Work out now what is slow with many answers, so that a window need not wait for it."""
        _cached = self.right, self.different, self.solutions, self.first_wrong, self.titles

    def counting(self) -> Iterator[Marking]:
        """Count the puzzle's solutions, if several answers share it and that is quick.

        Yield the marking all along. The last one has the total, if the count came to its end.
        """
        yield self
        puzzles = {reading.verdict.puzzle for reading in self.readings}
        if len(self.readings) == 1 or len(puzzles) > 1 or not self.solutions:
            return
        from solver.queens.counting.count import count  # It is slow to import, and seldom needed.

        deadline = perf_counter() + QUICK_SECONDS
        for tally in count(puzzles.pop()):
            if tally.expected_nodes > QUICK_NODES or perf_counter() > deadline:
                return
            yield self
        counted = copy(self)  # unlike `replace`, this keeps the cached properties
        counted.total = tally.solutions
        yield counted

    def summary(self) -> str:
        """Say how many answers are right, and how many of the puzzle's solutions they are."""
        message = _("{count} answers, {different} different: {right} right and {wrong} wrong.")
        text = message.format(
            count=number(len(self.readings)),
            different=number(self.different),
            right=number(self.right),
            wrong=number(len(self.readings) - self.right),
        )
        if self.total is None:
            return text
        if self.total == self.solutions:
            return text + " " + _("Every solution is there.")
        message = _("That is {found} of the {total} solutions.")
        return f"{text} {message.format(found=number(self.solutions), total=number(self.total))}"


def only_answer(contents: Contents) -> Answer:
    """Return the one answer of a text that is to be a board, and refuse any more."""
    _refuse_unknown_keys(contents)
    if len(contents.answers) > 1:
        message = _("A board must be exactly one answer, and this holds {count}.")
        raise InputError(message.format(count=number(len(contents.answers))))
    return contents.answers[0]


def remarks_on(contents: Contents) -> list[str]:
    """Return sentences that name the lines and the keys that were passed over."""
    remarks = []
    if lines := list(dict.fromkeys(contents.passed_over)):
        message = ngettext(
            "The line “{line}” was passed over.",
            "{n} lines were passed over, starting with “{line}”.",
            len(lines),
        )
        remarks.append(message.format(line=excerpt(lines[0])))
    if keys := list(dict.fromkeys(contents.unknown_keys))[:MOST_KEYS_NAMED]:
        message = ngettext(
            "The key {keys} was passed over.", "The keys {keys} were passed over.", len(keys)
        )
        remarks.append(message.format(keys=listed([f'"{excerpt(key)}"' for key in keys])))
    return remarks


def _base_to_show(readings: list[Reading]) -> int:
    """Return the base of the first right answer that has one; failing that, of the first."""
    candidates = [reading for reading in readings if reading.answer.form.has_base] or readings
    return next((reading for reading in candidates if reading.valid), candidates[0]).base


def _refuse_unknown_keys(contents: Contents) -> None:
    """Refuse a board with a key that is not understood, since that might be a constraint."""
    if keys := contents.unknown_keys + contents.guessed_keys:
        raise unknown_key(keys[0])
