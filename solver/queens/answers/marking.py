"""The verdict on everything in a text, in one numbering."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from time import perf_counter
from typing import Final

from solver.queens.answers.answer import Answer, Contents, Form
from solver.queens.answers.interpret import Known, Reading, interpret
from solver.queens.words.writers import vector_text
from solver.text.errors import InputError, excerpt
from solver.text.fields import unknown_key
from solver.text.translation import _, listed, ngettext, number

QUICK_NODES: Final = 50_000_000  # a count of more is not waited for
QUICK_SECONDS: Final = 10.0  # with a first compile, or with no compiler at all


@dataclass
class Marking:
    readings: list[Reading]
    base: int
    remarks: list[str]  # on what was passed over
    total: int | None = None  # of the puzzle's solutions, if they have been counted

    @staticmethod
    def of(contents: Contents, known: Known) -> Marking:
        if contents.answers[0].form is Form.BOARD:
            refuse_unknown_keys(contents)
        readings = [interpret(answer, known) for answer in contents.answers]
        decided = [each for each in readings if each.answer.form.has_base] or readings
        base = next((each.base for each in decided if each.valid), decided[0].base)
        if base == 0:
            readings = [
                each if each.valid or each.base == 0 else interpret(each.answer, known, 0)
                for each in readings
            ]
        return Marking(readings, base, remarks_on(contents))

    @cached_property
    def right(self) -> int:
        return sum(reading.valid for reading in self.readings)

    @property
    def valid(self) -> bool:
        return self.right == len(self.readings)

    @cached_property
    def different(self) -> int:
        return len({(each.verdict.puzzle.size, each.verdict.queens) for each in self.readings})

    @cached_property
    def solutions(self) -> int:
        """How many different ones are among the answers."""
        return len({each.verdict.queens for each in self.readings if each.valid})

    @cached_property
    def titles(self) -> list[str]:
        """A short line for each answer."""
        titles = []
        for index, reading in enumerate(self.readings, 1):
            vector = reading.vector(self.base)
            text = vector_text(vector, self.base) if vector else ""
            titles.append(f"{'✓' if reading.valid else '✕'} {index}. {text}")
        return titles

    def counting(self) -> Iterator[Marking]:
        """The last one has the total, if several answers share a puzzle that is quick to count."""
        from solver.queens.counting.count import count

        puzzles = {reading.verdict.puzzle for reading in self.readings}
        yield self
        if len(self.readings) > 1 and len(puzzles) == 1 and self.solutions:
            deadline = perf_counter() + QUICK_SECONDS
            for tally in count(puzzles.pop()):
                if tally.expected_nodes > QUICK_NODES or perf_counter() > deadline:
                    return
                yield self
            counted = copy(self)  # with what has been worked out so far
            counted.total = tally.solutions
            yield counted

    def summary(self) -> str:
        count, right = len(self.readings), self.right
        sentences = [
            _("{count} answers, {different} different: {right} right and {wrong} wrong.").format(
                count=number(count),
                different=number(self.different),
                right=number(right),
                wrong=number(count - right),
            )
        ]
        if self.total == self.solutions:
            sentences.append(_("Every solution is there."))
        elif self.total is not None:
            message = _("That is {found} of the {total} solutions.")
            sentences.append(message.format(found=number(self.solutions), total=number(self.total)))
        return " ".join(sentences)


def only_answer(contents: Contents) -> Answer:
    """For a text that is to be a board."""
    refuse_unknown_keys(contents)
    if len(contents.answers) > 1:
        message = _("A board must be exactly one answer, and this holds {count}.")
        raise InputError(message.format(count=number(len(contents.answers))))
    return contents.answers[0]


def refuse_unknown_keys(contents: Contents) -> None:
    for key in (*contents.unknown_keys, *contents.odd_keys):
        raise unknown_key(key)


def remarks_on(contents: Contents) -> list[str]:
    remarks, lines = [], list(dict.fromkeys(contents.passed_over))
    if lines:
        remarks.append(
            ngettext(
                "The line “{line}” was passed over.",
                "{n} lines were passed over, starting with “{line}”.",
                len(lines),
            ).format(line=excerpt(lines[0]))
        )
    if keys := [f'"{excerpt(key)}"' for key in dict.fromkeys(contents.unknown_keys)][:20]:
        remarks.append(
            ngettext(
                "The key {keys} was passed over.", "The keys {keys} were passed over.", len(keys)
            ).format(keys=listed(keys))
        )
    return remarks
