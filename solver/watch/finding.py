"""Which variable is the board? The one that, in some reading, behaves most like a search."""

from collections import defaultdict
from collections.abc import Generator, Sequence
from typing import Final, NamedTuple

from solver.queens.puzzle import is_at_peace
from solver.watch.readings import SAMPLE, Reading, readings_of
from solver.watch.record import Event, Record
from solver.watch.search import Search, searches_in

LEAST_SCORE: Final = 0.3
_DIRECTNESS: Final = {"grid": 0.05, "pairs": 0.05, "vector": 0.05, "prefix": 0.03, "columns": -0.2}


class Candidate(NamedTuple):
    score: float
    name: str
    names: frozenset[str]  # of every variable that has held it
    reading: Reading
    events: Sequence[Event]


def candidates_in(record: Record) -> Generator[None, None, list[Candidate]]:
    """The best first."""
    found = []
    for sites, events, bonus in _series(record):
        names = frozenset(record.sites[site].name for site in sites)
        for reading in readings_of(record, events):
            searches = searches_in(record, reading, events[: 2 * SAMPLE])
            if searches:
                score = _score(max(searches, key=lambda each: (len(each.nodes), len(each.firsts))))
                name = _name(record, events)
                found.append(
                    Candidate(
                        score + bonus + _DIRECTNESS[reading.form], name, names, reading, events
                    )
                )
            yield
    return sorted(
        (each for each in found if each.score >= LEAST_SCORE), key=lambda each: -each.score
    )


def _series(record: Record) -> list[tuple[frozenset[int], list[Event], float]]:
    """The events of each object under all its names, of each name, and of each single place."""
    by_site: defaultdict[int, list[Event]] = defaultdict(list)
    for event in record.events:
        by_site[event.site].append(event)
    families = {site: frozenset([site]) for site in by_site}
    for one, other in record.aliases:
        family = families.get(one, frozenset()) | families.get(other, frozenset())
        families |= dict.fromkeys(family, family)
    by_name: defaultdict[str, frozenset[int]] = defaultdict(frozenset)
    for site in by_site:
        by_name[record.sites[site].name] |= {site}
    groups = {frozenset([site]): 0.0 for site in by_site}
    groups |= dict.fromkeys(by_name.values(), 0.01) | dict.fromkeys(families.values(), 0.015)
    return [
        (sites, sorted((e for site in sites for e in by_site[site]), key=lambda e: e.time), bonus)
        for sites, bonus in groups.items()
    ]


def _name(record: Record, events: Sequence[Event]) -> str:
    """As it is called where it is changed, rather than where it is only looked at."""
    sites = [record.sites[event.site] for event in events[:SAMPLE]]
    weights: defaultdict[str, float] = defaultdict(float)
    for site in sites:
        weights[site.name] += {"call": 1, "bits": 1, "name": 0.3}.get(site.kind, 4)
    return max(weights, key=weights.__getitem__)


def _score(search: Search) -> float:
    nodes, boards, queens = search.nodes, search.firsts, search.queens
    if len(boards) < 2 or queens < 2:
        return 0.0
    deepest = max(map(len, nodes), default=0) / queens
    # Rows filled from one edge, with no gap, as nearly every search fills them.
    packed = sum(len(path) == max(path)[0] - min(path)[0] + 1 == len(dict(path)) for path in boards)
    parents = {path[:-1] for path in boards if path[1:]}
    sound = sum(map(is_at_peace, parents)) / max(len(parents), 1)
    likeness = 0.25 * search.tree_share + 0.1 * packed / len(boards) + 0.15 * sound + 0.15 * deepest
    likeness += 0.25 * min(search.in_common / min(max(len(nodes), queens - 1), 30), 1)
    likeness += 0.1 * bool(search.solutions and queens > 3)
    # A local search, or one through permutations, has only whole boards.
    is_whole = all(len(path) == queens > 3 for path in list(boards)[queens:]) and len(boards) > 2
    spread = len({b for path in boards for _a, b in path}) / search.shape[1]
    moving = (
        0.32 + 0.15 * (len(search.states[-1].path) == queens and bool(search.solutions))
    ) * is_whole
    if search.reading.form != "columns":
        likeness = max(likeness, moving + 0.1 * bool(search.solutions) * is_whole)
    # Too little to judge by, or a lone pair of coordinates.
    weight = min(spread + 0.4, 1) * min(0.55 + 0.15 * len(boards), 1) * min(0.3 * queens, 1)
    return likeness * weight
