"""Which variable is the board? The one that, in some reading, behaves most like a search."""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Sequence
from itertools import groupby
from typing import Final, NamedTuple

from solver.queens.puzzle import is_at_peace
from solver.watch.conduct import Conduct
from solver.watch.measuring import Queens
from solver.watch.readings import SAMPLE, Form, Reading, readings_of
from solver.watch.record import Event, Record
from solver.watch.recorder.terms import SiteKind
from solver.watch.search import Search, searches_in

# A score runs from 0 to about 1. The weights here were set by trial, on the tests' programs.
LEAST_SCORE: Final = 0.3
MOST_STARTS: Final = 30  # of a search anew, within the events that a variable is judged by
_FORM_BONUS: Final = {
    Form.GRID: 0.05,
    Form.PAIRS: 0.05,
    Form.VECTOR: 0.05,
    Form.PREFIX: 0.03,
    Form.COLUMNS: -0.2,
}
_NAMING_WEIGHT: Final = {SiteKind.PARAMETER: 1, SiteKind.BITS: 1, SiteKind.ASSIGNED: 0.3}


class Variable(NamedTuple):
    """A variable is some sites that may hold one board, with their events in order."""

    sites: frozenset[int]
    events: Sequence[Event]
    bonus: float  # so that of two equals, the one with more of the board's life wins


class Candidate(NamedTuple):
    """A candidate is a variable, read in one way, that may be the board."""

    name: str
    aliases: frozenset[str]  # every name that has held it
    variable: Variable
    reading: Reading
    score: float
    holds_whole_boards: bool
    is_only_a_parameter: bool


def candidates_in(record: Record) -> Generator[None, None, list[Candidate]]:
    """Return the likely candidates, the best first."""
    candidates = []
    for variable in _variables(record):
        sites = [record.sites[site] for site in variable.sites]
        for reading in readings_of(record, variable.events):
            searches = searches_in(record, reading, variable.events[: 2 * SAMPLE], MOST_STARTS)
            yield
            if not searches:
                continue
            largest = max(searches, key=lambda each: (len(each.nodes), len(each.boards)))
            conduct = Conduct(record, largest)
            score = _score(conduct) + variable.bonus + _FORM_BONUS[reading.form]
            if score >= LEAST_SCORE:
                candidate = Candidate(
                    name=_name(record, variable),
                    aliases=frozenset(site.name for site in sites),
                    variable=variable,
                    reading=reading,
                    score=score,
                    holds_whole_boards=_likeness_to_a_local_search(largest) > 0,
                    is_only_a_parameter=all(site.kind.is_parameter for site in sites),
                )
                candidates.append(candidate)
    return sorted(candidates, key=lambda each: each.score, reverse=True)


def _variables(record: Record) -> list[Variable]:
    """Group the sites in three ways: each by itself, by name, and by the objects they held."""
    by_site: defaultdict[int, list[Event]] = defaultdict(list)
    for event in record.events:
        by_site[event.site].append(event)

    by_name: defaultdict[str, frozenset[int]] = defaultdict(frozenset)
    for site in by_site:
        by_name[record.sites[site].name] |= {site}

    by_object = {site: frozenset([site]) for site in by_site}
    for one, other in record.aliases:
        family = by_object.get(one, frozenset()) | by_object.get(other, frozenset())
        by_object.update(dict.fromkeys(family, family))

    bonuses = {frozenset([site]): 0.0 for site in by_site}
    bonuses.update(dict.fromkeys(by_name.values(), 0.01))
    bonuses.update(dict.fromkeys(by_object.values(), 0.015))
    return [
        Variable(sites, sorted(event for site in sites for event in by_site[site]), bonus)
        for sites, bonus in bonuses.items()
    ]


def _name(record: Record, variable: Variable) -> str:
    """Return its name where it is changed, rather than where it is only looked at."""
    weights: defaultdict[str, float] = defaultdict(float)
    for number, count in Counter(event.site for event in variable.events[:SAMPLE]).items():
        site = record.sites[number]
        weights[site.name] += count * _NAMING_WEIGHT.get(site.kind, 4)
    return max(weights, key=weights.__getitem__)


def _score(conduct: Conduct) -> float:
    search = conduct.search
    if len(search.boards) < 2 or search.queens < 2:
        return LEAST_SCORE if _gives_up_at_once(search) else 0.0
    likeness = _likeness_to_a_tree_search(conduct)
    if likeness > LEAST_SCORE and not conduct.is_tree_search:
        likeness = LEAST_SCORE + 0.1 * likeness  # it may be a copy, which anything real outscores
    if search.reading.form is not Form.COLUMNS:
        likeness = max(likeness, _likeness_to_a_local_search(search))
    if conduct.is_tree_search and (conduct.is_recursive or conduct.has_diagonal_test):
        likeness += 0.04  # a copy made at every step is alike in all but this
    if conduct.is_tree_search and search.queens in map(len, search.boards):
        likeness += 0.04  # the safety test's parameter is too, but never has the last queen

    # It counts for less where there is little to judge by, or only a lone pair of coordinates.
    places = {place for board in search.boards for _level, place in board}
    enough_places = min(0.4 + len(places) / search.width, 1)
    enough_boards = min(0.55 + 0.15 * len(search.boards), 1)
    enough_queens = min(0.3 * search.queens, 1)
    return likeness * enough_places * enough_boards * enough_queens


def _gives_up_at_once(search: Search) -> bool:
    """Say whether it only places one queen in the corner of an empty board, and lifts her."""
    paths = [path for path, _states in groupby(state.path for state in search.states)]
    return search.queens > 3 and paths == [(), ((0, 0),), ()]


def _likeness_to_a_tree_search(conduct: Conduct) -> float:
    search = conduct.search
    parents = {board[:-1] for board in search.boards if len(board) > 1}
    worth_comparing = min(max(len(search.nodes), search.queens - 1), 30)
    like_dfs = search.shared_with_dfs
    if conduct.keeps_the_peace and conduct.prunes_diagonals:  # it only begins somewhere else
        like_dfs = max(like_dfs, len(search.nodes) - 1)
    likeness = (
        0.25 * search.tree_share
        + 0.25 * min(like_dfs / worth_comparing, 1)
        + 0.15 * _share(map(is_at_peace, parents))
        + 0.15 * search.most_placed / search.queens
        + 0.1 * _share(map(_fills_adjacent_levels, search.boards))
    )
    if search.solutions and search.queens > 3:
        likeness += 0.1
    return likeness


def _likeness_to_a_local_search(search: Search) -> float:
    """Score a variable that holds only whole boards, as a loop through permutations does too."""
    boards, queens = list(search.boards), search.queens
    if len(boards) < 3 or queens < 4 or any(len(board) != queens for board in boards[queens:]):
        return 0.0
    if not search.solutions:
        return 0.32
    return 0.57 if len(search.states[-1].path) == queens else 0.42


def _fills_adjacent_levels(board: Queens) -> bool:
    levels = {level for level, _place in board}
    return len(board) == len(levels) == max(levels) - min(levels) + 1


def _share(answers: Iterable[bool]) -> float:
    counts = Counter(answers)
    return counts[True] / max(counts.total(), 1)
