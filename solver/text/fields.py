"""Read a JSON object and the values of its fields, with errors that name the key."""

import json
from typing import Any

from solver.text.cells import Cell
from solver.text.errors import InputError, excerpt
from solver.text.translation import _


def decode_object(text: str, start: int, keeps_case: bool = False) -> tuple[dict[str, Any], int]:
    """Return the JSON object that begins at `start`, and where it ends.

    Its keys are put in lower case, unless they may be a user's own names.
    """
    make_object = dict if keeps_case else _fields_from
    decoder = json.JSONDecoder(object_pairs_hook=make_object, parse_int=_parse_int)
    try:
        return decoder.raw_decode(text, start)
    except json.JSONDecodeError as error:
        message = _("The JSON is broken at line {line}, near “{text}”.")
        near = excerpt(text[max(error.pos - 15, 0) : error.pos + 15])
        raise InputError(message.format(line=error.lineno, text=near)) from error
    except (RecursionError, ValueError) as error:
        raise InputError(_("The JSON is nested too deeply, or has an enormous number.")) from error


def _parse_int(digits: str) -> int:
    """Do what `int` does, but in Python, so that the window's thread can run in a long parse."""
    return int(digits)


def _fields_from(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Return an object's fields by lower-case key. A key may repeat only with the same value."""
    fields: dict[str, object] = {}
    for key, value in pairs:
        first_value = fields.setdefault(key.strip().lower(), value)
        if first_value is not value and first_value != value:  # NaN is unequal even to itself
            raise InputError(_('The JSON has two values for "{key}".').format(key=excerpt(key)))
    return fields


def as_whole(value: object) -> int | None:
    """Return a JSON value as a whole number, or None if it is not one. 4.0 counts as 4."""
    if type(value) is int:  # `isinstance` would accept True and False too
        return value
    if type(value) is float and value.is_integer():
        return int(value)
    return None


def whole_number(fields: dict[str, Any], key: str, default: int | None = None) -> int:
    """Return the whole number in a field. The field may be missing only if there is a default."""
    value = fields.get(key)
    if value is None:
        value = default
    whole = as_whole(value)
    if whole is None:
        raise bad_field(key)
    return whole


def bad_field(key: str) -> InputError:
    """Return the error for a field that is missing or has the wrong form."""
    return InputError(_('The file\'s "{key}" is missing or has the wrong form.').format(key=key))


def unknown_key(key: str) -> InputError:
    """Return the error for a key that means nothing to Reinas."""
    return InputError(_('Reinas does not know the key "{key}".').format(key=excerpt(key)))


def cells_of(fields: dict[str, Any], key: str, base: int) -> list[Cell]:
    """Return the cells in a field such as [[1, 2], [3, 4]], which counts from `base`."""
    values = fields.get(key) or []
    if not isinstance(values, list):
        raise bad_field(key)
    return [_as_cell(value, key, base) for value in values]


def cell_of(fields: dict[str, Any], key: str, base: int) -> Cell | None:
    """Return the cell in a field such as [1, 2], or None if the field is missing."""
    if key not in fields:
        return None
    return _as_cell(fields[key], key, base)


def _as_cell(value: object, key: str, base: int) -> Cell:
    if not isinstance(value, list) or len(value) != 2:
        raise bad_field(key)
    row, column = map(as_whole, value)
    if row is None or column is None:
        raise bad_field(key)
    return row - base, column - base
