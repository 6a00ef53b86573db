"""Variants of a question that test its strategy, are short enough to do by hand, and are fair."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count
from math import prod
from typing import Any, Final

from solver.document import Document
from solver.teaching.written.notation import Node
from solver.teaching.written.search import WrittenSearch
from solver.teaching.written.searches import require_a_key, written_search
from solver.text.errors import InputError
from solver.text.translation import _, listed
from solver.timeline.chance import Chance
from solver.timeline.ending import SOLVED
from solver.timeline.problem import Problem
from solver.timeline.run import Run
from solver.timeline.walk import PLAIN_STEPS, finish

LEAST_NODES: Final = 8
MOST_NODES: Final = 30
SPREAD: Final = 1.2  # The longest variant has at most so many times the nodes of the shortest.
ATTEMPTS: Final = 2500
ATTEMPTS_PER_VARIANT: Final = 100  # So many more are made for each variant that is wanted.
SHORT: Final = 12  # The table of so many nodes shares a page with its question.
SHORT_ATTEMPTS: Final = 400  # Only after these does an exam settle for longer variants.
SHORT_ATTEMPTS_PER_VARIANT: Final = 8

# A student who follows one of these simpler strategies by mistake must not get the same nodes.
SIMPLER: Final = {
    "bfs": ("dfs",),
    "ucs": ("bfs",),
    "greedy": ("bfs",),
    "astar": ("ucs", "greedy"),
    "forward-checking": ("dfs",),
    "mrv": ("dfs", "forward-checking"),
    "arc-consistency": ("dfs", "forward-checking"),
}
NEED_COSTS: Final = ("ucs", "astar")


def variants(
    document: Document, wanted: int, seed: int, is_for_an_exam: bool = True
) -> Iterator[list[Document]]:
    """Look for variants of a problem, no two of which have the same nodes in the same order.

    It yields an empty list after each problem tried, so that the caller can stop. The last list
    has the variants. Those for an exam also differ from what each `SIMPLER` strategy gives.
    """
    require_a_key(document)
    _require_room(document)
    model = Document(document.problem, document.strategy, document.values)
    simpler = _simpler_than(model) if is_for_an_exam else []
    by_nodes: defaultdict[int, list[Document]] = defaultdict(list)
    seen: set[tuple[Node, ...]] = set()
    problems = _similar_problems(model, ATTEMPTS + ATTEMPTS_PER_VARIANT * wanted, seed)
    short_attempts = SHORT_ATTEMPTS + SHORT_ATTEMPTS_PER_VARIANT * wanted if is_for_an_exam else 0
    for tried, problem in enumerate(problems):
        variant = replace(model, problem=problem)
        nodes = _nodes_if_worth_setting(variant)
        if nodes and nodes not in seen and _differs_from(simpler, variant, nodes):
            seen.add(nodes)
            by_nodes[len(nodes)].append(variant)
        longest = SHORT if tried < short_attempts else MOST_NODES
        if alike := _equally_hard(by_nodes, wanted, longest):
            yield alike
            return
        yield []
    if not (alike := _equally_hard(by_nodes, wanted, MOST_NODES)):
        raise _too_few(model, wanted, simpler)
    yield alike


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
    *_attempts, [variant] = variants(small, 1, seed, is_for_an_exam=False)
    return variant


def _require_room(document: Document) -> None:
    """Refuse a problem that could not be read on a page."""
    kind = document.kind
    if prod(kind.size_fields(document.problem).values()) > kind.most_on_a_page:
        message = _("This is too large for an exam, whose page holds up to {most} cells or nodes.")
        raise InputError(message.format(most=kind.most_on_a_page))


def _similar_problems(document: Document, attempts: int, seed: int) -> Iterator[Problem]:
    """Yield problems like the document's, each once."""
    kind = document.kind
    chance = Chance(seed)
    needs_costs = document.strategy in NEED_COSTS
    made: set[Problem] = set()
    for attempt in range(attempts):
        problem = kind.exercise(document.problem, chance, attempt, needs_costs)
        if problem not in made:
            made.add(problem)
            yield problem


def _nodes_if_worth_setting(variant: Document) -> tuple[Node, ...]:
    """Return the nodes of a search that is short and strays, and otherwise none.

    A straight way to the answer tests nothing.
    """
    search = written_search(variant)
    run = Run(search.strategy, PLAIN_STEPS)
    finish(run.advance(nodes=MOST_NODES + 1))
    end = run.snapshot
    if end.ending is not SOLVED or not LEAST_NODES <= end.nodes <= MOST_NODES:
        return ()
    return tuple(_nodes_of(search)) if end.nodes > search.length_of_result(end) else ()


def _simpler_than(model: Document) -> list[Document]:
    """Return each simpler search, both with the model's conventions and with the usual ones."""
    names = SIMPLER.get(model.strategy, ())
    conventions = dict.fromkeys([model.values, ()])
    simpler = [Document(model.problem, name, values) for name in names for values in conventions]
    usual = Document(model.problem, model.strategy)
    if usual.search().uses_start and not model.search().uses_start:
        simpler.append(usual)  # The model has a heuristic for its next row or cell, and this none.
    return simpler


def _differs_from(simpler: list[Document], variant: Document, nodes: tuple[Node, ...]) -> bool:
    """Tell whether every simpler search parts from these nodes before they end."""
    for search in simpler:
        own = _nodes_of(written_search(replace(search, problem=variant.problem)))
        # Where the two differ only in when they stop, the order is still the simpler one's.
        if all(one == other for one, other in zip(nodes, own, strict=False)):
            return False
    return True


def _nodes_of(search: WrittenSearch[Any]) -> Iterator[Node]:
    return (visit.node for visit in search.visits() if not visit.is_optional)


def _equally_hard(
    by_nodes: Mapping[int, list[Document]], wanted: int, longest: int
) -> list[Document]:
    """Return so many variants whose nodes are within the `SPREAD`, or none if there are too few."""
    for least in range(LEAST_NODES, longest + 1):
        most = min(int(least * SPREAD), longest)
        alike = [each for nodes in range(least, most + 1) for each in by_nodes.get(nodes, [])]
        if len(alike) >= wanted:
            return alike[:wanted]
    return []


def _too_few(model: Document, wanted: int, simpler: list[Document]) -> InputError:
    message = _(
        "Reinas found no {variants} variants of {size} that {strategy} solves in 8 to 30 nodes: "
        "ask for fewer, or for another size."
    )
    message = message.format(variants=wanted, size=model.problem.size, strategy=model.strategy)
    if simpler:
        text = _("In each variant, the order of the nodes must also differ from that of {names}.")
        message += " " + text.format(
            names=listed(list(dict.fromkeys(each.strategy for each in simpler)))
        )
    return InputError(message)
