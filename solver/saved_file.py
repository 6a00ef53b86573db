"""The `.reinas` file. The newest format is written, and every earlier one is read."""

import re
from dataclasses import replace
from json import JSONEncoder
from typing import Any, Final

from solver.document import Document
from solver.kinds import KINDS, all_parameters, require_strategy
from solver.text.cells import Cell
from solver.text.errors import InputError
from solver.text.fields import bad_field, cells_of, decode_object, unknown_key, whole_number
from solver.text.files import require_text
from solver.text.translation import _
from solver.timeline.kind import Fields, Kind
from solver.timeline.parameter import Value
from solver.timeline.problem import MAX_SIDE, GridProblem, Problem

FORMAT: Final = 3
MOST_LISTS: Final = 2 * (MAX_SIDE + 30) ** 2  # No board that fits the limits has more.

_COMMON_KEYS: Final = {
    *("format", "problem", "strategy", "seed", "parameters"),
    *("step", "by_hand", "rival", "node"),
}


def dump_document(document: Document) -> str:
    """Return the text of a document's file."""
    lines = [f'  "{key}": {_as_json(value)}' for key, value in fields_of_document(document).items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def fields_of_document(document: Document) -> Fields:
    """Return the JSON object that a document's file holds."""
    document = document.without_guest()
    values = dict(document.values)
    fields = {
        "format": FORMAT,
        "problem": document.problem.kind,
        **document.kind.dump(document.problem),
        "strategy": document.strategy,
        "seed": values.pop("seed", 0),
        "step": document.step,
        "by_hand": [[row + 1, column + 1] for row, column in sorted(document.by_hand)],
    }
    if values:
        fields["parameters"] = values
    if document.rival:
        fields |= {"rival": document.rival, "node": document.node}
    return fields


def _as_json(value: object) -> str:
    """Encode piece by piece, since one call of `dumps` on a million cells stalls the window."""
    return "".join(JSONEncoder(ensure_ascii=False).iterencode(value))


def saved_document(text: str) -> Document | None:
    """Return the document that a text holds, or None if it is not a `.reinas` file."""
    require_text(text)
    start = re.match(r"[^\[{]*\{", text)
    if not start or not re.search(r'(?i)"\s*format\s*"\s*:', text):
        return None
    if text.count("[") + text.count(",") // 2 > MOST_LISTS:
        raise InputError(_("The board is larger than 1000×1000."))
    fields, _end = decode_object(text, start.end() - 1)
    return document_of_fields(fields) if "format" in fields else None


def document_of_fields(fields: Fields) -> Document:
    """Return the document that a file's JSON object stands for, or refuse the object."""
    version = _version_of(fields)
    kind = KINDS.get(str(fields.get("problem", "queens")))
    if kind is None:
        raise bad_field("problem")
    for key in fields.keys() - _COMMON_KEYS - set(kind.keys):
        raise unknown_key(key)
    problem = kind.load(fields)
    strategy = fields.get("strategy", "dfs")
    require_strategy(kind.name, strategy)
    document = Document(
        problem, strategy, step=_count_of(fields, "step"), by_hand=_by_hand(fields, problem)
    )
    if rival := fields.get("rival"):
        require_strategy(kind.name, rival)
        if rival == strategy:
            raise bad_field("rival")
        document = replace(document, rival=rival, node=_count_of(fields, "node"))
    return document.with_values(**_values_of(fields, kind, version, strategy))


def _version_of(fields: Fields) -> int:
    version = whole_number(fields, "format")
    if version < 1:
        raise bad_field("format")
    if version > FORMAT:
        message = _("This file has format {found}, from a newer Reinas; this one reads {known}.")
        raise InputError(message.format(found=version, known=FORMAT))
    return version


def _count_of(fields: Fields, key: str) -> int:
    count = whole_number(fields, key, 0)
    if count < 0:
        raise bad_field(key)
    return count


def _by_hand(fields: Fields, problem: Problem) -> frozenset[Cell]:
    cells = cells_of(fields, "by_hand", 1)
    for cell in cells:
        if not isinstance(problem, GridProblem) or not problem.contains(cell):
            raise bad_field("by_hand")
    return frozenset(cells)


def _values_of(
    fields: Fields, kind: Kind[Any, Any], version: int, strategy: str
) -> dict[str, Value]:
    """Return the parameters, with the defaults of the file's own day where those have changed."""
    given = fields.get("parameters") or {}
    if not isinstance(given, dict):
        raise bad_field("parameters")
    parameters = all_parameters()
    values = dict(kind.old_defaults(version, strategy))
    values["seed"] = whole_number(fields, "seed", 0)
    for name, value in given.items():
        if name not in parameters:
            raise unknown_key(name)
        values[name] = parameters[name].checked(value)
    return values
