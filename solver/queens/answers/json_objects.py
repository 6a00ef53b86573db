"""Read JSON objects: our results, a board, or an answer under any name."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Final

from solver.queens.answers.answer import MOST_ANSWERS, Answer, Contents, Form, Givens, KnownSize
from solver.queens.answers.kinds import Kind, kind_of_word
from solver.queens.answers.refusals import too_large, too_many
from solver.text.errors import InputError, excerpt
from solver.text.fields import (
    as_whole,
    bad_field,
    cell_of,
    cells_of,
    decode_object,
    unknown_key,
    whole_number,
)
from solver.text.translation import _
from solver.timeline.problem import MAX_SIDE

Fields = dict[str, object]
Reader = Callable[[str, KnownSize], Contents]

MOST_LISTS: Final = MAX_SIDE**2 + 10 * MAX_SIDE  # enough to block every cell

_SIZE_KEYS: Final = ("rows", "n", "size")
_PUZZLE_KEYS: Final = {*_SIZE_KEYS, "columns", "queens", "start", "pins", "blocked", "base"}
_FIGURE_KEYS: Final = {"nodes", "tried", "steps", "most_held", "attacks"}
_OUR_KEYS: Final = _PUZZLE_KEYS | _FIGURE_KEYS | {"status", "strategy", "seed", "reason", "vector"}
_START_OF_OBJECT = re.compile(r'\{\s*"[A-Za-z_$]')


def split_at_objects(
    text: str, size: KnownSize, read: Reader, contents: Contents
) -> list[str | Answer]:
    """Return the answers of each object in a text, and the texts round the objects.

    `read` is for the values that hold an answer. The keys that are not ours go into `contents`.
    """
    parts: list[str | Answer] = []
    done = 0
    while found := _START_OF_OBJECT.search(text, done):
        is_first = done == 0
        if is_first and max(text.count("[") + text.count("{"), text.count(",") // 2) > MOST_LISTS:
            raise too_large()
        fields, end = decode_object(text, found.start())
        if is_first and not _is_about_a_board(fields, size):
            return [text]  # objects such as {"row": 1, "col": 2} are left to the grammar
        parts.append(_without_list_syntax(text[done : found.start()]))
        parts += _answers_of(fields, size, read, contents)
        done = end
        if len(parts) > 2 * MOST_ANSWERS:
            raise too_many()
    return [*parts, _without_list_syntax(text[done:])] if parts else [text]


def _without_list_syntax(between: str) -> str:
    """Drop the brackets and commas that make a list of the objects."""
    return between.lstrip(" \t\r\n,]").rstrip(" \t\r\n,[")


def _is_about_a_board(fields: Fields, size: KnownSize) -> bool:
    if len(fields) == size.rows and all(len(key) == 1 for key in fields):
        return False  # it has a letter for each queen, and "n" may be one of them
    return any(
        key in _OUR_KEYS or isinstance(value, list | dict) or _is_called_an_answer(key, value)
        for key, value in fields.items()
    )


def _is_called_an_answer(key: str, value: object) -> bool:
    if not value or not isinstance(value, list | dict | str):
        return False
    kinds = {kind_of_word(word) for word in re.findall(r"[^\W\d_]+", key)}
    return not kinds.isdisjoint({Kind.ANSWER, Kind.ANSWERS, Kind.QUEEN})


def _is_ours(key: str, value: object) -> bool:
    """Tell whether Reinas knows this field. Its "queens" is a number, and a list is an answer."""
    is_a_list_for_a_number = key in ("queens", "rows", "columns") and isinstance(value, list)
    return key in _OUR_KEYS and not is_a_list_for_a_number


def _answers_of(fields: Fields, size: KnownSize, read: Reader, contents: Contents) -> list[Answer]:
    givens = _givens_of({key: value for key, value in fields.items() if _is_ours(key, value)})
    has_givens = givens != Givens(base=givens.base)
    if size.rows is None and givens.rows:
        size = KnownSize(givens.rows)
    answers = []
    vector = fields.get("vector")
    if vector is not None and not isinstance(vector, str):
        answers.append(_vector_of(vector))
    for key in _keys_to_read(fields, contents):
        inner = read(_as_text(fields[key]), size)
        if not inner.answers:
            raise bad_field(excerpt(key))
        answers += inner.answers
        contents.unknown_keys += inner.unknown_keys
    if not answers and not has_givens:
        keys = contents.unknown_keys
        raise unknown_key(keys[0]) if keys else bad_field("vector")

    answers = answers or [Answer(Form.BOARD, "")]
    for answer in answers:
        if givens.base is not None:
            answer.base = givens.base
            answer.is_base_firm = True
        if has_givens:
            answer.givens = _with_givens_of_grid(givens, answer.givens)
        answer.is_stopped = answer.is_stopped or fields.get("status") == "stopped"
        answer.is_result = "status" in fields
    return answers


def _keys_to_read(fields: Fields, contents: Contents) -> list[str]:
    """Return the keys whose values the grammar must read, and note the others in `contents`."""
    others = [key for key, value in fields.items() if not _is_ours(key, value)]
    keys = [key for key in others if _is_called_an_answer(key, fields[key])]
    if not keys and "vector" not in fields:
        keys = [key for key in others if fields[key] and isinstance(fields[key], list | dict)]
        contents.guessed_keys += keys
    chosen = set(keys)
    contents.unknown_keys += [key for key in others if key not in chosen]
    if isinstance(fields.get("vector"), str):
        keys.append("vector")
    return keys


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _givens_of(fields: Fields) -> Givens:
    base = _number_under(fields, "base")
    if base not in (None, 0, 1):
        raise bad_field("base")
    rows = _number_under(fields, *_SIZE_KEYS)
    return Givens(
        rows=rows,
        columns=_number_under(fields, "columns"),
        queens=_number_under(fields, "queens"),
        start=cell_of(fields, "start", 0),
        pins=tuple(cells_of(fields, "pins", 0)),
        blocked=tuple(cells_of(fields, "blocked", 0)),
        base=base,
        is_complete=rows is not None,
    )


def _number_under(fields: Fields, *synonyms: str) -> int | None:
    values = {whole_number(fields, key) for key in synonyms if fields.get(key) is not None}
    if len(values) > 1:
        raise InputError(_('The JSON has two values for "{key}".').format(key=synonyms[0]))
    return values.pop() if values else None


def _with_givens_of_grid(givens: Givens, grid: Givens) -> Givens:
    """Return the givens with the size and the blocked cells of a grid under one of the keys."""
    if not grid.rows:
        return givens
    base = 1 if givens.base is None else givens.base
    return replace(
        givens,
        rows=givens.rows or grid.rows,
        columns=givens.columns or givens.rows or grid.columns,
        blocked=(*givens.blocked, *((row + base, column + base) for row, column in grid.blocked)),
        base=base,
        is_complete=True,
    )


def _vector_of(listed: object) -> Answer:
    if not isinstance(listed, list) or len(listed) > MAX_SIDE:
        raise bad_field("vector")
    values = []
    for entry in listed:
        value = as_whole(entry)
        if value is None:
            raise bad_field("vector")
        values.append(value)
    return Answer(Form.VECTOR, "", tuple(values))
