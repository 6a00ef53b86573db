"""Variants of a question that are short enough to do by hand, and equally hard."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count, islice
from math import prod
from typing import Final

from solver.document import Document
from solver.text.errors import InputError
from solver.text.translation import N_, _
from solver.timeline.chance import Chance
from solver.timeline.ending import SOLVED
from solver.timeline.parameter import Parameter
from solver.timeline.problem import Problem
from solver.timeline.run import Run
from solver.timeline.snapshot import Snapshot
from solver.timeline.tree import Tree
from solver.timeline.walk import PLAIN_STEPS, finish

VARIANTS: Final = Parameter("variants", N_("Variants"), 4, 1, 200)
LEAST_NODES: Final = 8
MOST_NODES: Final = 30
SPREAD: Final = 1.2  # The longest variant has at most so many times the nodes of the shortest.
MOST_CELLS: Final = 30 * 30  # A larger problem does not fit on a page.
ATTEMPTS: Final = 2500
ATTEMPTS_PER_VARIANT: Final = 100  # So many more are made for each variant that is wanted.


def variants(document: Document, wanted: int, seed: int) -> Iterator[list[Snapshot]]:
    """Look for variants of a problem, no two of which are solved by the same steps.

    It yields an empty list after each problem tried, so that the caller can stop. The last list
    has the end of each variant's run.
    """
    by_nodes: defaultdict[int, list[Snapshot]] = defaultdict(list)
    seen: set[tuple[int, str]] = set()
    for problem in _similar_problems(document, ATTEMPTS + ATTEMPTS_PER_VARIANT * wanted, seed):
        run = Run(replace(document, problem=problem).search(), PLAIN_STEPS)
        finish(run.advance(nodes=MOST_NODES + 1))
        end = run.snapshot
        if _is_worth_setting(end) and (answer := (end.nodes, _steps_to(end))) not in seen:
            seen.add(answer)
            by_nodes[end.nodes].append(end)
            if alike := _equally_hard(by_nodes, wanted):
                yield alike
                return
        yield []
    message = _(
        "Reinas found no {variants} variants of {size} that {strategy} solves in 8 to 30 nodes: "
        "ask for fewer, or for another size."
    )
    size = document.problem.size
    raise InputError(message.format(variants=wanted, size=size, strategy=document.strategy))


def require_a_key(document: Document) -> None:
    """Refuse a strategy whose steps a student could not work out."""
    if document.uses_chance:
        message = _("{strategy} makes random choices, so it has no single key.")
        raise InputError(message.format(strategy=_(document.strategies[document.strategy].title)))


def exam(document: Document, wanted: int, seed: int) -> Iterator[list[Snapshot]]:
    """Return the search for `variants`, once it is sure that they will have a key."""
    require_a_key(document)
    return variants(document, wanted, seed)


def key_to(end: Snapshot, base: int) -> dict[int, str]:
    """Return each node of a run as a student writes it, by its number in the order visited."""
    strategy = end.strategy
    key: dict[int, str] = {}
    # A tree holds only one pass of iterative deepening, so the tree of every step is read.
    for snapshot in islice(strategy.steps_after(Run(strategy).snapshot), end.step):
        tree = _tree_at(snapshot)
        for node in tree.nodes:
            if 0 < node.order <= snapshot.nodes and node.order not in key:
                key[node.order] = tree.labels.as_written(node, base)
    return dict(sorted(key.items()))


def small_enough(document: Document) -> Document:
    """Return a fresh document for the same strategy, on a problem that can be done by hand."""
    document = document.without_guest().rewound()
    size = document.kind.exercise_size(document.strategy)
    problem = document.kind.of_size(document.problem, size)
    return replace(document, problem=problem, rival=None, by_hand=frozenset())


def to_practise(document: Document, seed: int) -> Document:
    """Return one new exercise for a document's strategy."""
    small = small_enough(document)
    if small.uses_chance:
        # Its first board is made from the seed, and must leave a step to ask about.
        seeded = (small.with_values(seed=each) for each in count(seed))
        return next(each for each in seeded if Run(each.search()).snapshot.goes_on)
    *_attempts, [end] = variants(small, 1, seed)
    return replace(small, problem=end.strategy.problem)


def _similar_problems(document: Document, attempts: int, seed: int) -> Iterator[Problem]:
    """Yield problems like the document's, each once. One too large for a page has none."""
    kind = document.kind
    if prod(kind.size_fields(document.problem).values()) > MOST_CELLS:
        return
    chance = Chance(seed)
    made: set[Problem] = set()
    for attempt in range(attempts):
        problem = kind.exercise(document.problem, chance, attempt)
        if problem not in made:
            made.add(problem)
            yield problem


def _is_worth_setting(end: Snapshot) -> bool:
    """Tell whether a run is short, and strays. A straight way to the answer tests nothing."""
    if end.ending is not SOLVED or not LEAST_NODES <= end.nodes <= MOST_NODES:
        return False
    return end.nodes > len(_tree_at(end).current.path())


def _steps_to(end: Snapshot) -> str:
    """Return the text of every step of a run."""
    return "".join(islice(end.strategy.transcripts(1)["csv"].steps(), end.step))


def _equally_hard(by_nodes: Mapping[int, list[Snapshot]], wanted: int) -> list[Snapshot]:
    """Return so many runs whose nodes are within the `SPREAD`, or none if there are too few."""
    for least in range(LEAST_NODES, MOST_NODES + 1):
        most = int(least * SPREAD)
        alike = [end for nodes in range(least, most + 1) for end in by_nodes.get(nodes, [])]
        if len(alike) >= wanted:
            return alike[:wanted]
    return []


def _tree_at(snapshot: Snapshot) -> Tree:
    strategy = snapshot.strategy
    if strategy.tree is None:
        raise InputError(_("{strategy} has no search tree.").format(strategy=strategy.name))
    return strategy.tree(snapshot)
