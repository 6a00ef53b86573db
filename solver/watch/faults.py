"""The first mistake of a search, where it is certain. Another order or method is none."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Final, NamedTuple

from solver.queens.puzzle import attackers, attacking_pairs, is_at_peace
from solver.text.cells import Cell
from solver.watch.record import End, Event, Record
from solver.watch.search import Queens, Search, common_start, depth_first

TREE: Final = 0.95  # the share of its boards that must grow from earlier ones


class Fault(NamedTuple):
    kind: str
    state: int  # at which it shows
    line: int | None
    cells: tuple[Cell, ...] = ()  # by level, as in a path


def first_fault(record: Record, search: Search) -> Fault | None:
    found = [*_never_popped(record, search), *_whole_column(record, search)]
    if search.tree_share >= TREE:
        found += [*_never_cleared(record, search), *_attack(record, search)]
        if not found and _has_failed(record, search):
            found += _skipped(record, search)
    return min(found, key=lambda fault: fault.state, default=None)


def _whole_column(record: Record, search: Search) -> Iterator[Fault]:
    """Where every row is one list, a queen lands in all of them."""
    for at, state in enumerate(search.states if record.one_row else ()):
        if search.reading.form == "grid" and not is_at_peace(state.path):
            yield Fault("attack", at, state.event.line, next(attacking_pairs(state.path)))
            return


def _never_cleared(record: Record, search: Search) -> Iterator[Fault]:
    """Two queens stand on one level, for longer than it takes to move one."""
    states = search.states
    for at, state in enumerate(states[:-1] if search.reading.form in ("grid", "pairs") else ()):
        beside = [cell for cell in state.left if state.path and cell[0] == state.path[-1][0]]
        later = (states[i] for i in range(at, len(states)) if states[i].path != state.path)
        if beside and beside[0] in next(later, states[-1]).left:
            first = next(index for index, each in enumerate(states) if each.left)
            if _is_orderly(record, search, first):
                yield Fault("left-behind", first, states[first].event.line, states[first].left[:1])
            return


def _never_popped(record: Record, search: Search) -> Iterator[Fault]:
    """A list grows in a call no deeper than the one that added its last queen."""
    made: dict[Queens, Event] = {}
    for path, at in search.firsts.items() if search.reading.form in ("vector", "columns") else ():
        event = made[path] = search.states[at].event
        chain = [made.get(path[:length]) for length in range(1, len(path) + 1)]
        depths = [each.depth for each in chain if each and each.site == event.site]
        if len(depths) < max(len(path), 3) or (stride := depths[1] - depths[0]) <= 0:
            continue
        if depths[-1] <= depths[-2] == depths[0] + stride * (len(path) - 2):
            if record.sites[event.site].kind in ("change", "name") and not search.solutions:
                yield Fault("left-behind", at, event.line, path[-2:-1])
            return


def _attack(record: Record, search: Search) -> Iterator[Fault]:
    firsts, last = search.firsts, search.states[-1].path
    parents = [path[:-1] for path in firsts if path[:-1] in firsts and not is_at_peace(path[:-1])]
    wrong = [path for path in firsts if len(path) == search.queens and not is_at_peace(path)]
    has_ended = record.end in (End.DONE, End.LOG) or not search.is_last
    if not parents:  # a last queen that is written and rejected is only a try
        stops = has_ended and [last] == wrong[-1:] and not search.solutions and search.queens > 3
        parents = [last] if stops and last[:-1] == search.nodes[-1] else []
    elif wrong and _tests_whole_boards(record, search, wrong):
        return
    for path in parents[:1]:
        pair = next(attacking_pairs(path))
        if _is_orderly(record, search, at := firsts[path]):
            yield Fault("attack", at, search.states[at].event.line, pair)


def _tests_whole_boards(record: Record, search: Search, wrong: list[Queens]) -> bool:
    """It fills the board first and looks for attacks afterwards, which is slow but right."""
    last = search.states[-1].path
    if len(last) == search.queens and is_at_peace(last):
        return True  # it has passed over the wrong ones
    counts = set(re.findall(r"\d+", record.printed))
    if len(wrong) == 1 or str(len(wrong) + search.solutions) in counts:
        return False
    printed = [_prints_on(record, search, path) for path in wrong[:20]]
    solutions = islice((node for node in search.nodes if len(node) == search.queens), 20)
    prints_only_solutions = not any(printed) and any(
        _prints_on(record, search, s) for s in solutions
    )
    counts_right = not any(printed) and search.solutions > 1 and str(search.solutions) in counts
    return (
        prints_only_solutions or counts_right or (_prunes_no_diagonal(wrong) and not all(printed))
    )


def _prints_on(record: Record, search: Search, path: Queens) -> bool:
    at = search.firsts[path]
    later = (each.event.time for each in islice(search.states, at, None) if each.path != path)
    first, end = search.states[at].event.time, next(later, len(record.events))
    return any(first < time <= end and text.strip() for time, text in record.prints)


def _prunes_no_diagonal(wrong: list[Queens]) -> bool:
    """Its first whole board is one straight line, and it has diagonals of both slopes, or none."""
    slopes = [{b[1] - a[1] for a, b in pairwise(path)} for path in wrong[:3000]]
    return slopes[0] == {0} or (slopes[0] in ({1}, {-1}) and {1, -1} <= set().union(*slopes))


def _is_orderly(record: Record, search: Search, state: int) -> bool:
    """Up to here it was plainly a tree search, and not some local search that looks like one."""
    if not record.uses_chance and search.reading.form not in ("prefix", "columns"):
        return True
    nodes = [node for node in search.nodes if search.firsts[node] < state]
    mirrored = [tuple((a, search.shape[1] - 1 - b) for a, b in node) for node in nodes]
    in_common = max(common_start(each, depth_first(search.shape)) for each in (nodes, mirrored))
    return in_common == len(nodes) >= (3 if record.uses_chance else 1)


def _has_failed(record: Record, search: Search) -> bool:
    """It has ended with no solution, though there is one."""
    is_square = search.shape[0] == search.shape[1]
    is_over = record.end is End.DONE or not search.is_last
    is_over = is_over or (record.end is End.LOG and len(search.states[-1].path) < 2)
    is_solvable = is_square and search.queens > 3 and not search.reading.has_obstacles
    return is_over and is_solvable and not search.solutions


def _skipped(record: Record, search: Search) -> Iterator[Fault]:
    states, firsts, nodes = search.states, search.firsts, search.nodes
    if not nodes or any(node[0][0] or node[-1][0] + 1 != len(node) for node in nodes):
        return  # it fills its levels in an order of its own
    before: Queens = ()
    for node in depth_first(search.shape):
        if node not in firsts:
            break
        before = node
    else:
        return
    at = firsts.get(before, 0) + 1
    if len(node) == 1 and _first_queen_is_given(search):
        return
    if len(node) == search.queens > max(map(len, nodes)) and _lacks_only_the_last(search):
        return
    if _may_have_other_rules(record, search, node[-1]) or not _is_orderly(record, search, at):
        return
    # Where the search stood on that cell's parent, or else where it last was.
    on_parent = (i for i in range(at - 1, len(states)) if states[i].path == node[:-1])
    at = next(on_parent, min(at - 1, len(states) - 1))
    standing = states[at]
    culprits = attackers(node[-1], next((s.left for s in states[at:] if s.left), ()))
    if culprits and (search.reading.form != "prefix" or standing.left):
        yield Fault("left-behind", at, standing.event.line, tuple(culprits[:1]))
    elif _looks_again_with_her_there(search, firsts.get(before, 0)) and len(node) <= len(before):
        yield Fault("left-behind", len(states) - 1, standing.event.line, before[-1:])
    else:
        placing = states[firsts.get(before, firsts[nodes[0]])].event
        yield Fault("skipped", at, placing.line, node[-1:])


def _may_have_other_rules(record: Record, search: Search, skipped: Cell) -> bool:
    """It stops at a number of queens that it was given, or holds cells that may be blocked."""
    deepest, (row, column) = max(map(len, search.nodes)), search.shown([skipped])[0]
    began = search.states[0].event.time
    if 1 < deepest < search.queens and deepest in record.numbers_near(began, began):
        return True
    values: defaultdict[int, set[int]] = defaultdict(set)
    for event in record.events:
        values[event.site].add(event.value)
    own = {state.event.value for state in search.states}
    for number in (min(each) for each in values.values() if len(each) == 1 and each - own):
        value = record.values[number][1]
        rows = value if isinstance(value, list) else []
        if [row, column] in rows or [row + 1, column + 1] in rows:
            return True
        is_a_map = len(rows) == search.shape[0] and all(
            isinstance(r, list | str) and len(r) == len(rows) for r in rows
        )
        if is_a_map and any(cell != rows[row][column] for cell in rows[row]):
            return True
    return False


def _first_queen_is_given(search: Search) -> bool:
    """She never moves, and was placed by a line of her own."""
    nodes = search.nodes
    sites = [search.states[search.firsts[each]].event.site for each in nodes]
    return all(each[0] == nodes[0][0] for each in nodes) and sites.count(sites[0]) == 1


def _lacks_only_the_last(search: Search) -> bool:
    """The last queen may be counted or printed without ever being put in the variable."""
    others = (node for node in depth_first(search.shape) if len(node) < search.queens)
    return common_start(search.nodes, others) == len(search.nodes) or all(
        node in search.firsts for node in islice(others, len(search.nodes) // 2)
    )


def _looks_again_with_her_there(search: Search, state: int) -> bool:
    """The board never changes again, yet shallower calls go on looking at it."""
    later = search.states[state:]
    depths: dict[int, list[int]] = {}
    for each in later:
        depths.setdefault(each.event.site, []).append(each.event.depth)
    is_backing_up = any(len(seen) > 1 and seen[-1] < seen[0] for seen in depths.values())
    return is_backing_up and all(each.path == later[0].path for each in later)
