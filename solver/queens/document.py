"""The `.reinas` file, and the puzzle inside any of our JSON."""

from dataclasses import dataclass, replace
from json import JSONEncoder
from typing import Any, Final

from solver.queens.puzzle import Puzzle, make_puzzle
from solver.queens.strategies import STRATEGIES
from solver.queens.strategy import QueensStrategy
from solver.queens.writers import givens
from solver.text.cells import Cell
from solver.text.errors import InputError, excerpt
from solver.text.translation import _, listed
from solver.timeline.parameter import Parameter, Values

FORMAT: Final = 2

_IN_FORMAT_1: Final = ("dfs", "bfs", "mrv", "min-conflicts")
_KEYS: Final = {"format", "rows", "columns", "queens", "start", "pins", "blocked"}
_KEYS.update({"strategy", "seed", "step", "by_hand", "parameters"})


@dataclass(frozen=True)
class Document:
    puzzle: Puzzle
    strategy: str = "dfs"
    values: Values = ()
    step: int = 0
    by_hand: frozenset[Cell] = frozenset()  # the user's own queens, apart from the pins

    def search(self, name: str | None = None) -> QueensStrategy:
        """Its own strategy or another, set up for its puzzle."""
        return STRATEGIES[name or self.strategy](self.puzzle, self.values)

    def with_values(self, **values: float) -> "Document":
        merged = dict(self.values) | values
        if not merged.get("seed"):  # every file has one
            merged.pop("seed", None)
        return replace(self, values=tuple(sorted(merged.items())))

    @property
    def marks(self) -> int:
        """How many cells have been set by hand."""
        blocked = sum(mask.bit_count() for mask in self.puzzle.blocked)
        return blocked + len(self.puzzle.pins) + len(self.by_hand)


def dump_document(document: Document) -> str:
    puzzle, values = document.puzzle, dict(document.values)
    seed = values.pop("seed", 0)
    fields = {
        "format": 1 if document.strategy in _IN_FORMAT_1 and not values else 2,
        "rows": puzzle.rows,
        "columns": puzzle.columns,
        "queens": puzzle.queens,
        **givens(puzzle, 1),
        "strategy": document.strategy,
        "seed": seed,
        "step": document.step,
        "by_hand": [[row + 1, column + 1] for row, column in sorted(document.by_hand)],
    } | ({"parameters": values} if values else {})
    # In Python, piece by piece: one call of `dumps` on a million cells would stall the window.
    lines = [
        f'  "{key}": {"".join(JSONEncoder().iterencode(value))}' for key, value in fields.items()
    ]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def load_document(fields: dict[str, Any]) -> Document:
    version = whole_number(fields, "format")
    if version > FORMAT:
        message = _("This file has format {found}, from a newer Reinas; this one reads {known}.")
        raise InputError(message.format(found=version, known=FORMAT))
    if version < 1:
        raise bad_field("format")
    for key in fields.keys() - _KEYS:
        raise unknown_key(key)
    puzzle = _load_puzzle(fields)
    strategy = fields.get("strategy", "dfs")
    if not isinstance(strategy, str) or strategy not in STRATEGIES:
        raise InputError(
            _("The strategy must be one of {names}.").format(names=listed([*STRATEGIES]))
        )
    step, by_hand = whole_number(fields, "step", 0), cells_of(fields, "by_hand", 1)
    if step < 0:
        raise bad_field("step")
    if not all(map(puzzle.contains, by_hand)):
        raise bad_field("by_hand")
    values, known = fields.get("parameters") or {}, all_parameters()
    if not isinstance(values, dict):
        raise bad_field("parameters")
    for name in values.keys() - known:
        raise unknown_key(name)
    values = {name: known[name].checked(value) for name, value in values.items()}
    document = Document(puzzle, strategy, (), step, frozenset(by_hand) - puzzle.pins)
    return document.with_values(**{"seed": whole_number(fields, "seed", 0)} | values)


def all_parameters() -> dict[str, Parameter]:
    return {each.name: each for strategy in STRATEGIES.values() for each in strategy.parameters}


def _load_puzzle(fields: dict[str, Any]) -> Puzzle:
    rows = whole_number(fields, "rows")
    columns = whole_number(fields, "columns", rows)
    queens = whole_number(fields, "queens", min(rows, columns))
    start = cells_of({"start": [fields.get("start", [1, 1])]}, "start", 1)[0]
    pins, blocked = cells_of(fields, "pins", 1), cells_of(fields, "blocked", 1)
    return make_puzzle(rows, columns, queens, start, pins, blocked)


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
