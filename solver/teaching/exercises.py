"""Variants of a question that are short enough to do by hand, and equally hard."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from typing import Final

from solver.document import Document
from solver.text.errors import InputError
from solver.text.translation import N_, _
from solver.timeline.chance import Chance
from solver.timeline.ending import SOLVED
from solver.timeline.parameter import Parameter
from solver.timeline.run import Run, finish
from solver.timeline.strategy import Snapshot

VARIANTS: Final = Parameter("variants", N_("Variants"), 4, 1, 200)
LEAST_NODES: Final = 8
MOST_NODES: Final = 30
SPREAD: Final = 1.2
MOST_CELLS: Final = 30 * 30
TRIES: Final = 2500  # and a hundred more for each variant


def variants(document: Document, wanted: int, seed: int) -> Iterator[list[Snapshot]]:
    """The last list has the end of each one's run. No two have the same steps."""
    problem, chance = document.problem, Chance(seed)
    by_nodes: defaultdict[int, dict[str, Snapshot]] = defaultdict(dict)
    for attempt in range((TRIES + 100 * wanted) * (problem.rows * problem.columns <= MOST_CELLS)):
        run = Run(
            replace(document, problem=problem.exercise(chance, attempt)).search(), allowed=False
        )
        finish(run.advance(nodes=MOST_NODES + 1))
        if _is_worth_setting(end := run.snapshot):
            key = zip(range(end.step), end.strategy.transcripts(1)["csv"].steps(), strict=False)
            by_nodes[end.nodes].setdefault("".join(line for _step, line in key), end)
            for least in range(LEAST_NODES, MOST_NODES + 1):
                alike = [
                    e for n in range(least, int(least * SPREAD) + 1) for e in by_nodes[n].values()
                ]
                if len(alike) >= wanted:
                    yield alike[:wanted]
                    return
        yield []
    message = _(
        "Reinas found no {variants} variants of {size} that {strategy} solves in 8 to 30 nodes: "
        "ask for fewer, or for another size."
    )
    raise InputError(message.format(variants=wanted, size=problem.size, strategy=document.strategy))


def _is_worth_setting(end: Snapshot) -> bool:
    """A run that goes straight to its answer would test nothing."""
    is_short = end.ending is SOLVED and LEAST_NODES <= end.nodes <= MOST_NODES
    return is_short and end.nodes > len(end.strategy.tree(end).current.cells())


def key_to(end: Snapshot, base: int) -> dict[int, str]:
    """Each node by its number. A tree holds one pass, so the last one alone would not do."""
    strategy, key = end.strategy, dict[int, str]()
    for at in islice(strategy.after(Run(strategy).snapshot), end.step):
        visited = (node for node in strategy.tree(at).nodes if 0 < node.order <= at.nodes)
        key |= {n.order: strategy.written(n, base) for n in visited if n.order not in key}
    return dict(sorted(key.items()))


def require_a_key(document: Document) -> None:
    if document.uses_chance:
        message = _("{strategy} makes random choices, so it has no single key.")
        raise InputError(message.format(strategy=_(document.strategies[document.strategy].title)))


def exam(document: Document, wanted: int, seed: int) -> Iterator[list[Snapshot]]:
    require_a_key(document)
    return variants(document, wanted, seed)


def small_enough(document: Document) -> Document:
    """With a problem of the size that suits a hand."""
    document = replace(document.without_guest().rewound(), rival=None)
    side = document.kind.strategies[document.strategy].exercise_side
    return replace(document, problem=document.problem.of_size(side), by_hand=frozenset())


def to_practise(document: Document, seed: int) -> Document:
    small = small_enough(document)
    if small.uses_chance:
        seeded = (small.with_values(seed=each) for each in count(seed))
        return next(each for each in seeded if Run(each.search()).snapshot.goes_on)
    *_search, ends = variants(small, 1, seed)
    return replace(small, problem=ends[0].strategy.problem)
