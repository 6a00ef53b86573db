"""JSON objects and their values, with errors that name the key."""

import json
from typing import Any

from solver.text.cells import Cell
from solver.text.errors import InputError, excerpt
from solver.text.translation import _


def decode_object(text: str, start: int) -> tuple[dict[str, Any], int]:
    """The object that begins here, with its keys in lower case, and where it ends."""
    # Calling back into Python lets the window have its turns while a large file is parsed.
    decoder = json.JSONDecoder(object_pairs_hook=_fields, parse_int=lambda digits: int(digits))
    try:
        return decoder.raw_decode(text, start)
    except json.JSONDecodeError as error:
        message = _("The JSON is broken at line {line}, near “{text}”.")
        near = excerpt(text[max(error.pos - 15, 0) : error.pos + 15])
        raise InputError(message.format(line=error.lineno, text=near)) from error
    except (RecursionError, ValueError) as error:
        raise InputError(_("The JSON is nested too deeply, or has an enormous number.")) from error


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if fields.setdefault(key.strip().lower(), value) not in [value]:
            raise InputError(_('The JSON has two values for "{key}".').format(key=excerpt(key)))
    return fields


def as_whole(value: object) -> int | None:
    """JSON has one kind of number, so 4.0 is 4."""
    if type(value) is int or (type(value) is float and value.is_integer()):
        return int(value)
    return None


def whole_number(fields: dict[str, Any], key: str, default: int | None = None) -> int:
    value = default if fields.get(key) is None else as_whole(fields[key])
    if value is None:
        raise bad_field(key)
    return value


def bad_field(key: str) -> InputError:
    return InputError(_('The file\'s "{key}" is missing or has the wrong form.').format(key=key))


def unknown_key(key: str) -> InputError:
    return InputError(_('Reinas does not know the key "{key}".').format(key=excerpt(key)))


def cells_of(fields: dict[str, Any], key: str, base: int) -> list[Cell]:
    cells = []
    given = fields.get(key) or []
    for cell in given if isinstance(given, list) else [None]:
        row, column = map(as_whole, cell) if type(cell) is list and len(cell) == 2 else (None, None)
        if row is None or column is None:
            raise bad_field(key)
        cells.append((row - base, column - base))
    return cells


def cell_of(fields: dict[str, Any], key: str, base: int) -> Cell | None:
    return cells_of({key: [fields[key]]}, key, base)[0] if key in fields else None
