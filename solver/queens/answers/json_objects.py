"""Read JSON objects: our results, a board, or an answer under any name."""

import json
import re
from collections.abc import Callable
from typing import Any, Final

from solver.queens.answers.answer import (
    MOST_ANSWERS,
    Answer,
    Contents,
    Form,
    Givens,
    too_large,
    too_many,
)
from solver.queens.answers.words import Meaning, meaning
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

Reader = Callable[[str, int | None], Contents]

MOST_LISTS: Final = MAX_SIDE**2 + 10 * MAX_SIDE  # every cell blocked

_SIZES: Final = ("rows", "n", "size")
_PUZZLE: Final = {*_SIZES, "columns", "queens", "start", "pins", "blocked", "base"}
_FIGURES: Final = "nodes", "tried", "steps", "most_held", "attacks"
_RESULT: Final = {*_FIGURES, "status", "strategy", "seed", "reason", "vector"}
_OBJECT = re.compile(r'\{\s*"[A-Za-z_$]')


def split(text: str, rows: int | None, read: Reader, into: Contents) -> list[str | Answer]:
    """The answers of each object, and the text around them. Unknown keys are noted `into`."""
    parts: list[str | Answer] = []
    done = 0
    while found := _OBJECT.search(text, done):
        if not done and max(text.count("[") + text.count("{"), text.count(",") // 2) > MOST_LISTS:
            raise too_large()
        fields, end = decode_object(text, found.start())
        if not done and not any(_has_meaning(*item) for item in fields.items()):
            return [text]  # objects such as {"row": 1, "col": 2} are cells like any others
        parts += [_bare(text[done : found.start()]), *_answers(fields, rows, read, into)]
        done = end
        if len(parts) > 2 * MOST_ANSWERS:
            raise too_many()
    return [*parts, _bare(text[done:])] if done else [text]


def _bare(between: str) -> str:
    """Without the brackets and commas of a list of objects."""
    return between.lstrip(" \t\r\n,]").rstrip(" \t\r\n,[")


def _has_meaning(key: str, value: object) -> bool:
    return (
        key in _PUZZLE | _RESULT or isinstance(value, list | dict) or _names_an_answer(key, value)
    )


def _names_an_answer(key: str, value: object) -> bool:
    names = {meaning(word) for word in re.findall(r"[^\W\d_]+", key)}
    is_named = names & {Meaning.ANSWER, Meaning.ANSWERS, Meaning.QUEEN}
    return bool(is_named and value and isinstance(value, list | dict | str))


def _answers(
    fields: dict[str, Any], rows: int | None, read: Reader, into: Contents
) -> list[Answer]:
    known = {key for key in fields if key in _PUZZLE | _RESULT}
    known -= {key for key in ("queens", "rows", "columns") if isinstance(fields.get(key), list)}
    base = whole_number(fields, "base") if fields.get("base") is not None else None
    if base not in (None, 0, 1):
        raise bad_field("base")
    givens = _givens({key: fields[key] for key in known}, base)
    others = [key for key in fields if key not in known]
    holders = [key for key in others if _names_an_answer(key, fields[key])]
    if not holders and "vector" not in fields:
        holders = [key for key in others if fields[key] and isinstance(fields[key], list | dict)]
        into.odd_keys += holders
    into.unknown_keys += [key for key in others if key not in holders]

    vector = fields.get("vector")
    answers = [] if vector is None or isinstance(vector, str) else [_vector(vector)]
    for key in holders + ["vector"] * isinstance(vector, str):
        value = fields[key]
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        inner = read(text, givens.rows or rows)
        if not inner.answers:
            raise bad_field(excerpt(key))
        answers += inner.answers
        into.unknown_keys += inner.unknown_keys
    if not answers and givens == Givens(base=base):
        if into.unknown_keys:
            raise unknown_key(into.unknown_keys[0])
        raise bad_field("vector")
    answers = answers or [Answer(Form.BOARD, "")]
    for answer in answers:
        if base is not None:
            answer.base, answer.firm = base, True
        if givens != Givens(base=base):
            answer.givens = _with_own_size(givens, answer.givens)
        answer.stopped |= fields.get("status") == "stopped"
        answer.is_result = "status" in fields
    return answers


def _givens(fields: dict[str, Any], base: int | None) -> Givens:
    def whole(*keys: str) -> int | None:
        values = {whole_number(fields, key) for key in keys if fields.get(key) is not None}
        if len(values) > 1:
            raise InputError(_('The JSON has two values for "{key}".').format(key=keys[0]))
        return min(values, default=None)

    start = cell_of(fields, "start", 0)
    pins, blocked = (tuple(cells_of(fields, key, 0)) for key in ("pins", "blocked"))
    rows = whole(*_SIZES)
    return Givens(
        rows, whole("columns"), whole("queens"), start, pins, blocked, base, rows is not None
    )


def _with_own_size(givens: Givens, own: Givens) -> Givens:
    """A grid under one of the keys has a size, and perhaps blocked cells, of its own."""
    if not own.rows:
        return givens
    base = 1 if givens.base is None else givens.base
    blocked = (*givens.blocked, *((row + base, column + base) for row, column in own.blocked))
    rows, columns = givens.rows or own.rows, givens.columns or givens.rows or own.columns
    return Givens(rows, columns, givens.queens, givens.start, givens.pins, blocked, base, True)


def _vector(listed: object) -> Answer:
    values = [as_whole(value) for value in listed] if isinstance(listed, list) else [None]
    if None in values or len(values) > MAX_SIDE:
        raise bad_field("vector")
    return Answer(Form.VECTOR, "", tuple(value or 0 for value in values))
