"""A problem with its strategy and step, and the `.reinas` file that holds them."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from json import JSONEncoder
from typing import Any, Final, cast

from solver.maze.kind import MAZE_KIND
from solver.queens.kind import QUEENS_KIND
from solver.text.cells import Cell
from solver.text.errors import InputError
from solver.text.fields import bad_field, cells_of, decode_object, unknown_key, whole_number
from solver.text.files import require_text
from solver.text.translation import _, listed
from solver.timeline.parameter import SEED, Parameter, Values
from solver.timeline.problem import MAX_SIDE, Kind, Problem
from solver.timeline.strategy import Strategy

FORMAT: Final = 3
KINDS: Final = {"queens": QUEENS_KIND, "maze": MAZE_KIND}

# Format 1 had no parameters. These were its values, where today's defaults differ.
_FORMAT_1: Final = {"min-conflicts": {"repairs": 400}}
_KEYS: Final = {"format", "problem", "strategy", "seed", "step", "by_hand", "parameters"}
_RACE_KEYS: Final = {"rival", "node"}


@dataclass(frozen=True)
class Document:
    problem: Problem
    strategy: str = "dfs"
    values: Values = ()
    step: int = 0
    by_hand: frozenset[Cell] = frozenset()  # the user's own attempt
    guest: Any = None  # a strategy for this one problem, such as a recorded program; never saved
    rival: str | None = None  # The strategy that this one races against.
    node: int = 0  # A race is at a node, as a single run is at a step.

    @property
    def kind(self) -> Kind:
        return KINDS[self.problem.kind]

    @property
    def marks(self) -> int:
        return self.problem.marks + len(self.by_hand)

    @property
    def work(self) -> tuple[Problem, frozenset[Cell]]:
        """Return the part that the user has made, and would mind losing."""
        return self.problem, self.by_hand

    @property
    def strategies(self) -> dict[str, Any]:
        return {**self.kind.strategies, **({self.guest.name: self.guest} if self.guest else {})}

    @property
    def uses_chance(self) -> bool:
        return SEED in self.strategies[self.strategy].parameters

    @property
    def shows_guest(self) -> bool:
        return bool(self.guest) and self.guest.name in (self.strategy, self.rival)

    def without_guest(self) -> Document:
        if not self.shows_guest:
            return replace(self, guest=None)
        strategy = self.strategy if self.strategy in self.kind.strategies else "dfs"
        return replace(self.rewound(), guest=None, strategy=strategy, rival=None)

    def rewound(self) -> Document:
        """Return the same document, at the beginning of its run."""
        return replace(self, step=0, node=0)

    def search(self, name: str | None = None) -> Strategy[Any]:
        """Its own strategy or another, set up for its problem."""
        return cast(
            Strategy[Any], self.strategies[name or self.strategy](self.problem, self.values)
        )

    def with_values(self, **values: float) -> Document:
        merged = dict(self.values) | values
        if not merged.get("seed"):  # every file has one
            merged.pop("seed", None)
        return replace(self, values=tuple(sorted(merged.items())))


def all_parameters() -> dict[str, Parameter]:
    return {each.name: each for strategy in all_strategies() for each in strategy.parameters}


def require_strategy(kind: str, name: object) -> None:
    if name not in (names := [*KINDS[kind].strategies]):
        raise InputError(_("The strategy must be one of {names}.").format(names=listed(names)))


def all_strategies() -> list[type[Strategy[Any]]]:
    return [each for kind in KINDS.values() for each in kind.strategies.values()]


def likeliest_kind(text: str, on_show: str = "queens") -> str:
    """Return the kind of problem on show, unless the text is surely of another kind."""
    for name, kind in KINDS.items():
        if name != on_show and kind.is_surely(text) and not KINDS[on_show].is_surely(text):
            return name
    return on_show


def dump_document(document: Document) -> str:
    document = document.without_guest()
    problem, values = document.problem, dict(document.values)
    seed = values.pop("seed", 0)
    fields = {
        "format": FORMAT,
        "problem": problem.kind,
        **document.kind.dump(problem),
        "strategy": document.strategy,
        "seed": seed,
        "step": document.step,
        "by_hand": [[row + 1, column + 1] for row, column in sorted(document.by_hand)],
    }
    if values:
        fields["parameters"] = values
    if document.rival:
        fields |= {"rival": document.rival, "node": document.node}
    # In Python, piece by piece: one call of `dumps` on a million cells would stall the window.
    lines = [
        f'  "{key}": {"".join(JSONEncoder().iterencode(value))}' for key, value in fields.items()
    ]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def saved_document(text: str) -> Document | None:
    """None if the text is not a `.reinas` file."""
    require_text(text)
    start = re.match(r"[^\[{]*\{", text)
    if not start or not re.search(r'(?i)"\s*format\s*"\s*:', text):
        return None
    if text.count("[") + text.count(",") // 2 > 2 * (MAX_SIDE + 30) ** 2:
        raise InputError(_("The board is larger than 1000×1000."))
    fields, _end = decode_object(text, start.end() - 1)
    return _load(fields) if "format" in fields else None


def _load(fields: dict[str, Any]) -> Document:
    version = whole_number(fields, "format")
    if version > FORMAT:
        message = _("This file has format {found}, from a newer Reinas; this one reads {known}.")
        raise InputError(message.format(found=version, known=FORMAT))
    kind = KINDS.get(str(fields.get("problem", "queens")))
    if version < 1 or not kind:
        raise bad_field("problem" if version >= 1 else "format")
    values, known = fields.get("parameters") or {}, all_parameters()
    if not isinstance(values, dict):
        raise bad_field("parameters")
    for key in (fields.keys() - _KEYS - _RACE_KEYS - {*kind.keys}) | (values.keys() - known):
        raise unknown_key(key)
    problem, strategy = kind.load(fields), fields.get("strategy", "dfs")
    require_strategy(problem.kind, strategy)
    step, by_hand = whole_number(fields, "step", 0), cells_of(fields, "by_hand", 1)
    if step < 0 or not all(map(problem.contains, by_hand)):
        raise bad_field("step" if step < 0 else "by_hand")
    values = {name: known[name].checked(value) for name, value in values.items()}
    values = _FORMAT_1.get(strategy, {}) | values if version == 1 else values
    document = Document(problem, strategy, (), step, frozenset(by_hand))
    if rival := fields.get("rival"):
        require_strategy(problem.kind, rival)
        node = whole_number(fields, "node", 0)
        if rival == strategy or node < 0:
            raise bad_field("node" if node < 0 else "rival")
        document = replace(document, rival=rival, node=node)
    return document.with_values(**{"seed": whole_number(fields, "seed", 0)} | values)
