"""Every kind of problem, and what their strategies are called."""

from collections.abc import Iterator, Mapping
from functools import cache, partial
from typing import Any, Final

from solver.text.errors import InputError
from solver.text.translation import _, listed
from solver.timeline.ending import result_text
from solver.timeline.kind import Kind
from solver.timeline.parameter import AnyParameter
from solver.timeline.problem import Problem
from solver.timeline.snapshot import Snapshot
from solver.timeline.strategy import Strategy

_NAMES: Final = ("queens", "maze", "graph")  # A new user sees the first of them.


@cache
def _load(name: str) -> Kind[Any, Any]:
    match name:
        case "queens":
            from solver.queens.kind import QueensKind

            return QueensKind()
        case "maze":
            from solver.maze.kind import MazeKind

            return MazeKind()
        case "graph":
            from solver.graph.kind import GraphKind

            return GraphKind()
    raise KeyError(name)


class _Kinds(Mapping[str, Kind[Any, Any]]):
    """It imports each kind when that is first asked for, so a command waits only for its own."""

    def __getitem__(self, name: str) -> Kind[Any, Any]:
        return _load(name)

    def __iter__(self) -> Iterator[str]:
        return iter(_NAMES)

    def __len__(self) -> int:
        return len(_NAMES)


KINDS: Final[Mapping[str, Kind[Any, Any]]] = _Kinds()


def kind_of(problem: Problem) -> Kind[Any, Any]:
    return KINDS[problem.kind]


def likeliest_kind(text: str, on_show: str = "queens") -> str:
    """Return the kind of problem on show, unless the text is surely of another kind."""
    if KINDS[on_show].is_surely(text):
        return on_show
    for name, kind in KINDS.items():
        if name != on_show and kind.is_surely(text):
            return name
    return on_show


def all_strategies() -> list[type[Strategy[Any]]]:
    """Return each strategy once, though two kinds may share it."""
    strategies = (strategy for kind in KINDS.values() for strategy in kind.strategies.values())
    return list(dict.fromkeys(strategies))


def all_parameters() -> dict[str, AnyParameter]:
    """Return the parameters of all strategies, by name."""
    return {each.name: each for strategy in all_strategies() for each in strategy.parameters}


def require_strategy(kind: str, name: object) -> None:
    """Refuse a strategy that this kind of problem lacks, and say what it is for."""
    names = list(KINDS[kind].strategies)
    if name in names:
        return
    message = _("The strategy must be one of {names}.").format(names=listed(names))
    for other in KINDS.values():
        if isinstance(name, str) and name in other.strategies:
            purpose = _(other.purpose).format(strategy=_(other.strategies[name].title))
            raise InputError(f"{purpose} {message}")
    raise InputError(message)


def result_pieces(end: Snapshot, format_name: str, base: int) -> Iterator[str]:
    """Yield a run's result in one of its kind's formats, after empty pieces while it is checked."""
    strategy, narrator = end.strategy, end.strategy.narrator
    if format_name in ("text", "json"):  # Only these judge the result, which may take a search.
        for _slice in strategy.review(end):
            yield ""
    write = partial(kind_of(strategy.problem).write, end, format_name, base)
    headline, reason = narrator.headline(end), narrator.explain_ending(end)
    yield result_text(write, format_name, end.status, headline, reason)
