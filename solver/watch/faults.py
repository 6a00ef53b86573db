"""The first mistake of a tree search for queens, where it is certain.

Another order, another way to prune or another puzzle is no mistake. So each finder here looks
first for the sign of a mistake, and then for any innocent explanation of it.
"""

from collections import defaultdict
from collections.abc import Callable
from enum import Enum
from functools import partial
from itertools import islice
from typing import NamedTuple

from solver.queens.puzzle import attackers, attacking_pairs, is_at_peace
from solver.text.cells import Cell
from solver.watch.conduct import Conduct, offset_between
from solver.watch.measuring import Queens
from solver.watch.readings import Form
from solver.watch.record import Record, Value
from solver.watch.recorder.terms import End, SiteKind
from solver.watch.result import Result
from solver.watch.search import Search, common_start, depth_first, safe_cells


class FaultKind(Enum):
    """These are the mistakes that Reinas can name, with their names in JSON."""

    ATTACK = "attack"
    SKIPPED = "skipped"
    LEFT_BEHIND = "left-behind"
    CRASH = "crash"


class Fault(NamedTuple):
    """A fault is a mistake, with the state and the line at which it first shows."""

    kind: FaultKind
    state: int
    line: int | None
    cells: Queens = ()  # by level, as in a path


def first_fault(conduct: Conduct, result: Result) -> Fault | None:
    """Return the search's first mistake. A crash is not the search's, and is not found here."""
    if conduct.fills_whole_columns:
        return _first_whole_column(conduct.search)
    if not conduct.is_tree_search or not conduct.is_about_queens:
        return None
    faults = []
    if not result.outcome().is_right or _stale_queen_hides_a_cell(conduct):
        faults += [_never_popped(conduct), _never_cleared(conduct)]
    faults.append(_attack(conduct, result))  # last, since a queen left behind may cause one
    if not any(faults) and conduct.keeps_the_peace and _has_failed(conduct, result):
        faults.append(_skipped(conduct))
    return min(filter(None, faults), key=lambda fault: fault.state, default=None)


def _fault_at(search: Search, kind: FaultKind, state: int, cells: Queens) -> Fault:
    return Fault(kind, state, search.states[state].event.line, cells)


def _has_ended(conduct: Conduct) -> bool:
    return conduct.record.end in (End.DONE, End.LOG) or not conduct.search.is_last


def _is_orderly(conduct: Conduct, state: int) -> bool:
    """Say whether up to this state it was plainly a tree search, and not a look-alike."""
    search, uses_chance = conduct.search, conduct.record.source.uses_chance
    is_read_directly = search.reading.form not in (Form.PREFIX, Form.COLUMNS)
    if is_read_directly and not uses_chance:
        return True
    if conduct.is_recursive and conduct.has_diagonal_test and search.reading.form != Form.COLUMNS:
        return True
    nodes = [node for node in search.nodes if search.boards[node] < state]
    return len(nodes) >= (3 if uses_chance else 1) and conduct.begins_as_dfs(nodes)


# Attacks


def _attack(conduct: Conduct, result: Result) -> Fault | None:
    """Find the first board with an attack that it goes deeper from, or ends on."""
    search = conduct.search
    board = next((each for each in search.built_on if not is_at_peace(each)), None)
    if board is None:
        board = _wrong_last_board(conduct, result)
    elif _may_test_later(conduct, result):
        return None
    if board is None or not _is_orderly(conduct, search.boards[board]):
        return None
    return _fault_at(search, FaultKind.ATTACK, search.boards[board], next(attacking_pairs(board)))


def _wrong_last_board(conduct: Conduct, result: Result) -> Queens | None:
    """Return the board that it stops on, if only the last queen on it is attacked."""
    search = conduct.search
    last = search.states[-1].path
    if search.solutions or result.solutions or search.queens < 4 or not _has_ended(conduct):
        return None
    is_its_newest = last == next(reversed(search.boards)) and [last[:-1]] == search.nodes[-1:]
    return last if is_its_newest and len(last) == search.queens else None


def _may_test_later(conduct: Conduct, result: Result) -> bool:
    """Say whether it may fill the board first and test it afterwards, which is slow but right."""
    search, test = conduct.search, conduct.safety_test
    whole = [board for board in search.boards if len(board) == search.queens]
    wrong = [board for board in whole if not is_at_peace(board)]
    if conduct.writes_every_cell and conduct.prunes_diagonals:  # so its last queen may be a try
        wrong = [board for board in wrong if not attackers(board[-1], board)]
    has_goal_test = test is not None and test.has_goal_test

    if not wrong:  # it has rejected no whole board, so a right result is only luck
        has_let_it_pass = conduct.has_diagonal_test and not result.outcome().is_right
        return has_goal_test or not (conduct.prunes_diagonals or has_let_it_pass)
    if result.outcome().is_right or result.gives_the_count_of(search):
        return True
    if search.ends_on_a_solution and not result.wrong_boards:
        return True
    stops_on_its_first = wrong == [search.states[-1].path] and _has_ended(conduct)
    counts_them_all = len(whole) in [*result.claims.stated, *result.claims.bare]
    if stops_on_its_first or (counts_them_all and not has_goal_test):
        return False
    if conduct.prunes_diagonals and not conduct.record.is_log:
        prints_only_solutions = bool(result.solutions) and not result.wrong_boards
        return prints_only_solutions or (has_goal_test and not result.wrong_boards)
    # It may print each board that it is about to test.
    has_another_test = conduct.record.source.tests_diagonals and not conduct.has_diagonal_test
    is_accepted = bool(result.wrong_boards) or conduct.prunes_diagonals
    return has_goal_test or has_another_test or not is_accepted


def _first_whole_column(search: Search) -> Fault | None:
    for board, state in search.boards.items():
        if not is_at_peace(board):
            return _fault_at(search, FaultKind.ATTACK, state, next(attacking_pairs(board)))
    return None


# Queens left behind


def _never_cleared(conduct: Conduct) -> Fault | None:
    """Find two queens that stand on one level for longer than it takes to move one."""
    search, states = conduct.search, conduct.search.states
    if not search.reading.form.has_free_cells:
        return None
    for index, state in enumerate(states[:-1]):
        newest_level = [level for level, _place in state.path[-1:]]
        beside = [(level, place) for level, place in state.left_behind if level in newest_level]
        if not beside:
            continue
        later = (states[at] for at in range(index, len(states)) if states[at].path != state.path)
        if beside[0] in next(later, states[-1]).left_behind:
            first = next(at for at, each in enumerate(states) if each.left_behind)
            stale = states[first].left_behind[:1]
            was_placed_safely = is_at_peace(states[first].path)
            if was_placed_safely and _is_orderly(conduct, first):
                return _fault_at(search, FaultKind.LEFT_BEHIND, first, stale)
            return None
    return None


def _never_popped(conduct: Conduct) -> Fault | None:
    """Find a list that grows in a call no deeper than the one that added its last queen."""
    search = conduct.search
    if search.reading.form not in (Form.VECTOR, Form.COLUMNS) or search.solutions:
        return None
    for board, state in search.boards.items():
        ancestors = [board[:length] for length in range(1, len(board) + 1)]
        if len(board) < 3 or not all(each in search.boards for each in ancestors):
            continue
        events = list(map(search.first_event, ancestors))
        if len({event.site for event in events}) > 1:
            continue
        first, second, *_others = depths = [event.depth for event in events]
        stride = second - first
        was_recursing = stride > 0 and depths[-2] == first + stride * (len(board) - 2)
        if was_recursing and depths[-1] <= depths[-2]:
            kind = conduct.record.sites[events[-1].site].kind
            if kind in (SiteKind.MUTATED, SiteKind.ASSIGNED):
                return _fault_at(search, FaultKind.LEFT_BEHIND, state, board[-2:-1])
            return None
    return None


def _stale_queen_hides_a_cell(conduct: Conduct) -> bool:
    """Say whether a queen left behind made it pass over a safe cell, whatever it found later."""
    search = conduct.search
    for refusal in conduct.refusals if conduct.is_recursive else ():
        if refusal.board in search.boards and not refusal.attackers:
            stale = search.states[search.boards[refusal.board]].left_behind
            return bool(attackers(refusal.cell, stale))
    return False


# Safe cells that are never tried


def _has_failed(conduct: Conduct, result: Result) -> bool:
    """Say whether it has ended with no solution, though its board has one."""
    search = conduct.search
    is_over = _has_ended(conduct)
    if conduct.record.end is End.LOG and search.is_last:  # which may be only the start of a run
        is_over = len(search.states[-1].path) < 2
    is_plain = search.is_square and not search.reading.has_obstacles
    is_solved = (
        search.solutions
        or any(board.size == search.queens for board in result.solutions)
        or result.gives_the_count_of(search)
    )
    return is_over and is_plain and search.queens > 3 and not is_solved


def _skipped(conduct: Conduct) -> Fault | None:
    """Find the first safe cell below the first row that it never tries."""
    search, states = conduct.search, conduct.search.states
    fills_levels_in_order = all(level == len(above) for *above, (level, _place) in search.nodes)
    skips = _skips(search) if fills_levels_in_order else []
    if not skips or _is_excused(conduct, skips):
        return None
    *above, cell = skips[0]
    parent = tuple(above)
    before = max(node for node in search.nodes if node < skips[0])  # in the order of `dfs`
    since = search.boards[before]
    if not _is_orderly(conduct, since + 1):
        return None

    # It shows where the search stood on that cell's parent, or else where it last was.
    state = next((at for at in range(since, len(states)) if states[at].path == parent), since)
    stale = next((each.left_behind for each in states[state:] if each.left_behind), ())
    culprits = attackers(cell, stale)
    if culprits and (search.reading.form is not Form.PREFIX or states[state].left_behind):
        return _fault_at(search, FaultKind.LEFT_BEHIND, state, tuple(culprits[:1]))
    if len(before) > len(parent) and _backs_up_without_lifting(search, since):
        return Fault(FaultKind.LEFT_BEHIND, len(states) - 1, states[state].event.line, before[-1:])
    return Fault(FaultKind.SKIPPED, state, states[since].event.line, (cell,))


def _skips(search: Search) -> list[Queens]:
    """Return the nodes that it never makes, though it makes their parents, in order."""
    skips = (
        child
        for node in search.nodes
        for child in search.children(node)
        if child not in search.boards
    )
    return sorted(skips)


def _is_excused(conduct: Conduct, skips: list[Queens]) -> bool:
    """Say whether a correct program could have left these nodes out."""
    search, record = conduct.search, conduct.record
    began = search.states[0].event.time
    stops_at_a_given_number = search.most_placed > 1 and search.most_placed in record.numbers_near(
        began, began
    )
    return (
        record.source.names_another_puzzle
        or stops_at_a_given_number
        or _stores_all_but_the_last(search, skips)
        or _looks_ahead(search, skips)
        or _may_keep_a_beam(conduct)
        or _has_a_given_queen(search, skips)
        or _has_a_stricter_rule(search)
        or _may_be_blocked(record, search, skips[0][-1])
    )


def _stores_all_but_the_last(search: Search, skips: list[Queens]) -> bool:
    """Say whether it omits the last queen, and any other skip was still to come when it stopped."""
    last, built_on = search.nodes[-1], set(search.built_on)
    for skip in skips:
        parent = skip[:-1]
        was_finished_with = parent in built_on and parent != last[: len(parent)]
        if was_finished_with and len(skip) < search.queens and not _is_doomed(search, skip):
            return False
    return search.omits_the_last_queen


def _is_doomed(search: Search, node: Queens) -> bool:
    """Say whether a node leaves some later level without a cell, as forward checking would see."""
    later_levels = range(len(node), search.queens)
    return not all(safe_cells(node, level, search.width) for level in later_levels)


def _looks_ahead(search: Search, skips: list[Queens]) -> bool:
    """Say whether it skips only what could never have led to a solution."""
    return all(_is_doomed(search, skip) for skip in skips)


def _may_keep_a_beam(conduct: Conduct) -> bool:
    """Say whether it goes level by level, and so may drop the worst boards of each on purpose."""
    used = {place for node in conduct.search.nodes for _level, place in node}
    return not conduct.dives and len(used) == conduct.search.width


def _has_a_given_queen(search: Search, skips: list[Queens]) -> bool:
    """Say whether it skips cells in only one level, and there always uses the same cell."""
    levels = {len(skip) - 1 for skip in skips}
    used = {node[-1] for node in search.nodes if len(node) - 1 in levels}
    first_queens = {node[0] for node in search.nodes}
    return len(levels) == 1 and len(used) == 1 and len(first_queens) > 1


def _has_a_stricter_rule(search: Search) -> bool:
    """Say whether its nodes are exactly those of a well-known variant of the puzzle."""

    def as_a_knight(one: Cell, other: Cell) -> bool:
        rows, columns = offset_between(one, other)
        return abs(rows * columns) == 2

    def round_the_edges(side: int, one: Cell, other: Cell) -> bool:
        rows, columns = offset_between(one, other)
        return (rows + columns) % side == 0 or (rows - columns) % side == 0

    rules: list[Callable[[Cell, Cell], bool]]
    rules = [as_a_knight, partial(round_the_edges, search.queens)]
    nodes = sorted(search.nodes)
    for rule in rules:
        expected = list(islice(depth_first(search.shape, rule), len(nodes) + 1))
        if len(expected) == len(nodes) == common_start(nodes, expected):
            return True
    return False


def _may_be_blocked(record: Record, search: Search, skipped: Cell) -> bool:
    """Say whether some container that never changes may mark this cell as blocked."""
    values_by_site: defaultdict[int, set[int]] = defaultdict(set)
    for event in record.events:
        values_by_site[event.site].add(event.value)
    constants = {min(values) for values in values_by_site.values() if len(values) == 1}
    constants -= {state.event.value for state in search.states}
    (cell,) = search.shown([skipped])
    return any(_marks(record.values[number], cell, search.queens) for number in constants)


def _marks(value: Value, cell: Cell, side: int) -> bool:
    """Say whether a value lists this cell, or is a map on which the cell stands out."""
    row, column = cell
    if isinstance(value.content, str):
        return False
    if [row, column] in value.entries or [row + 1, column + 1] in value.entries:
        return True
    rows = [entry for entry in value.entries if isinstance(entry, list | str)]
    is_a_map = len(rows) == side and all(len(each) == side for each in rows)
    return is_a_map and len(set(rows[row])) > 1


def _backs_up_without_lifting(search: Search, state: int) -> bool:
    """Say whether the board never changes again, while shallower calls go on looking at it."""
    later = search.states[state:]
    depths: defaultdict[int, list[int]] = defaultdict(list)
    for each in later:
        depths[each.event.site].append(each.event.depth)
    is_backing_up = any(seen[-1] < seen[0] for seen in depths.values())
    return is_backing_up and all(each.path == later[0].path for each in later)
