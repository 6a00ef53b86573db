"""Read a JSON object: a saved file, one of our results, or an answer under any name."""

import json
from collections.abc import Callable
from typing import Any

from solver.errors import InputError
from solver.formats.answer import Answer, Form, excerpt, several_answers
from solver.formats.document import (
    Document,
    as_whole,
    bad_field,
    load_document,
    load_puzzle,
    whole_number,
)
from solver.i18n import _
from solver.puzzle import MAX_SIDE

ListReader = Callable[[str, int | None], Answer | Document]

_GIVENS = ("start", "pins", "blocked")


def read_json(text: str, read_list: ListReader) -> Answer | Document:
    start = text.index("{")
    try:
        # Calling back into Python lets the window have its turns while a large file is parsed.
        fields, end = json.JSONDecoder(parse_int=lambda digits: int(digits)).raw_decode(text, start)
    except json.JSONDecodeError as error:
        message = _("The JSON is broken at line {line}, near “{text}”.")
        near = excerpt(text[max(error.pos - 15, 0) : error.pos + 15])
        raise InputError(message.format(line=error.lineno, text=near)) from error
    except (RecursionError, ValueError) as error:
        raise InputError(_("The JSON is nested too deeply, or has an enormous number.")) from error
    if "{" in text[end:]:
        raise several_answers()
    fields = {key.strip().lower(): value for key, value in fields.items()}
    if "format" in fields:
        return load_document(fields)
    return _read_result(fields, read_list)


def _read_result(fields: dict[str, Any], read_list: ListReader) -> Answer:
    """What `solve --format json` prints; a puzzle alone; or an answer under any other name."""
    base = whole_number(fields, "base") if "base" in fields else None
    if base not in (None, 0, 1):
        raise bad_field("base")
    others = {key: v for key, v in fields.items() if isinstance(v, list) and key not in _GIVENS}
    size = next((fields[key] for key in ("rows", "n", "size") if key in fields), None)
    puzzle = None
    if size is not None:
        given = {key: value for key, value in fields.items() if key not in others}
        puzzle = load_puzzle(given | {"rows": size}, 1 if base is None else base)

    listed = fields.get("vector") or []
    if "vector" in fields and isinstance(listed, list) and len(listed) <= MAX_SIDE:
        values = [as_whole(value) for value in listed]
        answer = Answer(Form.VECTOR, [(row, v) for row, v in enumerate(values) if v is not None])
        if len(answer.entries) < len(values):
            raise bad_field("vector")
    elif puzzle and not others:
        answer = Answer(Form.BOARD, sorted(puzzle.pins))
    elif len(others) == 1 and "vector" not in fields:
        inner = read_list(
            json.dumps(*others.values(), ensure_ascii=False), puzzle.rows if puzzle else None
        )
        assert isinstance(inner, Answer)  # a list is never a document
        answer = inner
    else:
        raise bad_field("vector")
    answer.base, answer.puzzle, answer.stopped = base, puzzle, fields.get("status") == "stopped"
    return answer
