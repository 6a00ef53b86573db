"""An exam's variants, the file that holds their keys, and marking against that file."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Final, NamedTuple

from solver.document import Document
from solver.saved_file import document_of_fields, fields_of_document
from solver.teaching.exam_options import VARIANTS
from solver.teaching.exercises import MOST_NODES
from solver.teaching.marks import Assignment, Mark, NeedsALook, Scene, mark_of_a_refusal
from solver.teaching.search_marking import SearchAssignment
from solver.teaching.written.reader import plain_text, variant_named
from solver.teaching.written.searches import written_search
from solver.text.errors import InputError
from solver.text.fields import bad_field, decode_object, whole_number
from solver.text.files import read_file, require_text
from solver.text.translation import _, ngettext
from solver.timeline.kind import Fields

KEYS_FORMAT: Final = 1


class Exam(NamedTuple):
    """The variants of one question, with what the teacher has called it."""

    variants: Sequence[Document]
    base: int = 1
    title: str = ""
    course: str = ""


def most_visits(variants: Sequence[Document]) -> int:
    """Return how many nodes the longest key lists. This runs every variant's search."""
    return max(len(list(written_search(variant).visits())) for variant in variants)


def keys_beside(path: Path) -> tuple[Path, Path]:
    """Return where the keys of an exam go: as a PDF to read, and as JSON to mark with."""
    return path.with_name(f"{path.stem}-keys.pdf"), path.with_name(f"{path.stem}-keys.json")


def dump_keys(exam: Exam) -> str:
    """Return the text of an exam's keys, with each variant on a line of its own."""
    head = {"exam": KEYS_FORMAT, "title": exam.title, "course": exam.course, "base": exam.base}
    lines = [f'  "{key}": {json.dumps(value)},' for key, value in head.items()]
    variants = []
    for number, variant in enumerate(exam.variants, 1):
        visits = _visits_of(variant, exam.base)
        variants.append({"variant": number, "visits": visits, "file": fields_of_document(variant)})
    listed = ",\n".join(f"    {json.dumps(variant)}" for variant in variants)
    return "\n".join(["{", *lines, '  "variants": [', listed, "  ]", "}", ""])


def _visits_of(variant: Document, base: int) -> list[object]:
    search = written_search(variant)
    visits = islice(search.visits(), MOST_NODES + 1)  # The last of them may be the goal.
    return [search.notation.as_json(visit.node, base) for visit in visits]


def read_keys(path: Path) -> Exam:
    """Return the exam whose keys a file holds, or refuse the file."""
    text = read_file(path)
    with _naming(path):
        return _exam_of(_exam_fields(text))


def require_keys(path: Path) -> None:
    """Refuse a file that is not an exam's keys. This is quick, since it runs no search."""
    text = read_file(path)
    with _naming(path):
        _exam_fields(text)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """Put the file's name before any refusal."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from None


def _exam_fields(text: str) -> Fields:
    text = text.lstrip()
    fields: Fields = {}
    if text.startswith("{"):
        require_text(text)
        fields, _end = decode_object(text, 0)
    if "exam" not in fields:
        raise InputError(_("These are not an exam's keys, whose name ends in -keys.json."))
    if (found := whole_number(fields, "exam")) > KEYS_FORMAT:
        message = _("This file has format {found}, from a newer Reinas; this one reads {known}.")
        raise InputError(message.format(found=found, known=KEYS_FORMAT))
    return fields


def _exam_of(fields: Fields) -> Exam:
    base, entries = whole_number(fields, "base"), fields.get("variants")
    if base not in (0, 1):
        raise bad_field("base")
    if not isinstance(entries, list) or not 1 <= len(entries) <= VARIANTS.most:
        raise bad_field("variants")
    variants = [_variant_of(entry, number, base) for number, entry in enumerate(entries, 1)]
    return Exam(variants, base, str(fields.get("title") or ""), str(fields.get("course") or ""))


def _variant_of(entry: object, number: int, base: int) -> Document:
    if not isinstance(entry, dict) or whole_number(entry, "variant") != number:
        raise bad_field("variant")
    if not isinstance(entry.get("file"), dict):
        raise bad_field("file")
    variant = document_of_fields(entry["file"])
    # Marking runs each search again, and must not disagree with the key that the teacher holds.
    if entry.get("visits") != _visits_of(variant, base):
        message = _("The key of variant {number} is not what its search gives: it has been edited.")
        raise InputError(message.format(number=number))
    return variant


class ExamAssignment(Assignment):
    """Each answer is a written search, for the variant that its first line names."""

    columns = ("variant", "first_wrong")

    def __init__(self, exam: Exam) -> None:
        self._exam = exam
        self._searches = {
            number: SearchAssignment(variant, exam.base, is_base_fixed=True)
            for number, variant in enumerate(exam.variants, 1)
        }

    def notes(self) -> list[str]:
        return [
            ngettext(
                "Marked against the key of {n} variant.",
                "Marked against the keys of {n} variants.",
                len(self._searches),
            )
        ]

    def mark(self, text: str) -> Mark:
        text = plain_text(text)
        number = self._variant_in(text)
        try:
            mark = self._searches[number].mark_plain_text(text)
        except InputError as error:
            scene = Scene(self._exam.variants[number - 1], self._exam.base)
            mark = replace(mark_of_a_refusal(error), scene=scene)
        variant = _("Variant {number}").format(number=number)
        summary = f"{variant}: {mark.summary}" if mark.summary else variant
        return replace(mark, summary=summary, fields={"variant": number, **mark.fields})

    def _variant_in(self, text: str) -> int:
        number = variant_named(text)
        if number is None:
            raise NeedsALook(_("Its first line names no variant, as “Variant 3” would."))
        if number not in self._searches:
            message = _("It names variant {number}, and the exam has only 1 to {last}.")
            raise NeedsALook(message.format(number=number, last=len(self._searches)))
        return number
