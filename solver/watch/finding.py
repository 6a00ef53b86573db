"""Which variable is the board? The one that, in some reading, behaves most like a search."""

from collections import defaultdict
from collections.abc import Generator, Sequence
from itertools import groupby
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
                largest = max(searches, key=lambda each: (len(each.nodes), len(each.firsts)))
                score = _score(largest) + bonus + _DIRECTNESS[reading.form]
                found.append(Candidate(score, _name(record, events), names, reading, events))
            yield
    likely = (each for each in found if each.score >= LEAST_SCORE)
    return sorted(likely, key=lambda each: -each.score)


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
    """From 0 to 1. The weights were set by trial, on the programs in the tests."""
    boards, queens = search.firsts, search.queens
    if len(boards) < 2 or queens < 2:
        return LEAST_SCORE * _gives_up_at_once(search)
    likeness = _like_a_tree_search(search)
    if search.reading.form != "columns":
        likeness = max(likeness, _like_a_local_search(search))
    # Less where there is too little to judge by, or only a lone pair of coordinates.
    spread = len({b for path in boards for _a, b in path}) / search.shape[1]
    return (
        likeness * min(spread + 0.4, 1) * min(0.55 + 0.15 * len(boards), 1) * min(0.3 * queens, 1)
    )


def _gives_up_at_once(search: Search) -> bool:
    """It places one queen in the corner of an empty board, and lifts her."""
    paths = [path for path, _states in groupby(state.path for state in search.states)]
    return search.queens > 3 and paths == [(), ((0, 0),), ()]


def _like_a_tree_search(search: Search) -> float:
    nodes, boards, queens = search.nodes, search.firsts, search.queens
    parents = {path[:-1] for path in boards if path[1:]}
    gapless = sum(len(p) == max(p)[0] - min(p)[0] + 1 == len(dict(p)) for p in boards) / len(boards)
    builds_on_safe_boards = sum(map(is_at_peace, parents)) / max(len(parents), 1)
    depth = max(map(len, nodes), default=0) / queens
    like_dfs = min(search.in_common / min(max(len(nodes), queens - 1), 30), 1)
    solves = bool(search.solutions and queens > 3)
    return (
        0.25 * (search.tree_share + like_dfs)
        + 0.15 * (builds_on_safe_boards + depth)
        + 0.1 * (gapless + solves)
    )


def _like_a_local_search(search: Search) -> float:
    """It has only whole boards, as a search through permutations has too."""
    boards, queens = [*search.firsts], search.queens
    if len(boards) < 3 or not all(len(path) == queens > 3 for path in boards[queens:]):
        return 0.0
    ends_whole = len(search.states[-1].path) == queens
    return 0.32 + (0.1 + 0.15 * ends_whole) * bool(search.solutions)
