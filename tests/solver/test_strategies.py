import inspect
import math
import re
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.queens.puzzle import make_puzzle, vector_of
from solver.queens.snapshot import COMPLETE, NO_ROOM, PLACE, PUT_BACK, REMOVE
from solver.queens.strategies.frontiers.queue import BYTES_PER_BOARD, QUEUE_FULL
from solver.queens.strategies.hints import hint
from solver.queens.strategies.local.narration import CANNOT_BEGIN
from solver.queens.strategies.registry import STRATEGIES
from solver.queens.strategies.solutions import Listing
from solver.search.tree_search import tree_search
from solver.text.errors import InputError
from solver.timeline import tape
from solver.timeline.ending import EXHAUSTED, SOLVED, TAPE_FULL, Status
from solver.timeline.walk import FOREVER, Acceleration, StopAt, finish
from tests import published
from tests.boards import boards
from tests.naive import Naive
from tests.solver.runs import end_of, run_of, snapshots, state

ACTIONS = {PLACE: "place", COMPLETE: "place", REMOVE: "remove", PUT_BACK: "put back"}
TWENTY = [0, 2, 4, 1, 3, 12, 14, 11, 17, 19, 16, 8, 15, 18, 7, 9, 6, 13, 5, 10]


@pytest.mark.parametrize(
    ("puzzle", "strategy", "vector", "nodes", "tried", "steps"),
    [
        (make_puzzle(1), "dfs", [1], 1, 1, 1),
        (make_puzzle(3), "dfs", None, 5, 18, 10),
        (make_puzzle(3, queens=2), "dfs", [1, 3, 0], 2, 4, 2),
        (make_puzzle(4), "dfs", [2, 4, 1, 3], 8, 26, 12),
        (make_puzzle(4, pins=[(0, 0)]), "dfs", None, 3, 16, 6),
        (make_puzzle(4), "bfs", [2, 4, 1, 3], 15, 51, 66),
        (make_puzzle(5), "dfs", [1, 3, 5, 2, 4], 5, 15, 5),
        (make_puzzle(8), "dfs", [1, 5, 8, 6, 3, 7, 2, 4], 113, 876, 218),
        (make_puzzle(8), "bfs", [1, 5, 8, 6, 3, 7, 2, 4], 1965, 13316, 10626),
        (make_puzzle(8, start=(2, 4)), "dfs", [4, 7, 5, 2, 6, 1, 3, 8], 58, 432, 108),
        (make_puzzle(4, 8), "dfs", [1, 3, 5, 2], 4, 11, 4),
        (make_puzzle(8, 4), "dfs", [1, 3, 0, 2, 4, 0, 0, 0], 4, 14, 4),
        (make_puzzle(8, 4), "bfs", [2, 4, 1, 3, 0, 0, 0, 0], 42, 111, 134),
        (make_puzzle(20), "dfs", [column + 1 for column in TWENTY], 199635, 3992510, 399250),
    ],
)
def test_known_runs(puzzle, strategy, vector, nodes, tried, steps):
    end = end_of(puzzle, strategy)
    assert (end.nodes, end.tried, end.step) == (nodes, tried, steps)
    if vector:
        assert (end.ending, vector_of(end.queens, puzzle.rows, 1)) == (SOLVED, vector)
    else:
        assert (end.ending, set(end.queens)) == (EXHAUSTED, puzzle.pins)


def test_cells_tried_up_to_30_are_the_published_ones():
    ends = [end_of(make_puzzle(n)) for n in range(1, 31)]
    assert [end.tried for end in ends] == published.TRIED
    assert ends[-1].nodes == 56_429_619


@pytest.mark.parametrize("strategy", ["dfs", "bfs"])
@given(boards())
def test_every_step_equals_the_naive_search(strategy, board):
    naive, run = Naive(**board), run_of(make_puzzle(**board), strategy)
    seen = list(snapshots(run, FOREVER))[1:]
    steps = [(ACTIONS[at.last.kind], at.last.cell, at.tried, at.ending is SOLVED) for at in seen]
    expected = list(getattr(naive, strategy)())
    if expected and not expected[-1][3]:  # at the end, the last cells have been tried too
        expected[-1] = (*expected[-1][:2], naive.tried, False)
    assert steps == expected


def test_the_search_is_short_and_knows_no_queens():
    source = inspect.getsource(tree_search)
    assert len(source.splitlines()) <= 20
    assert not re.search("(?i)queen|board|row|column", source)
    for name in ("dfs", "bfs"):
        strategy = STRATEGIES[name](make_puzzle())
        assert strategy.search(strategy.new_frontier()).gi_code is tree_search.__code__


@pytest.mark.parametrize("strategy", STRATEGIES)
@settings(max_examples=40)
@given(boards(), st.integers(0, 9), st.integers(0, 300))
def test_a_snapshot_resumes_on_a_fresh_object(strategy, board, seed, step):
    run = run_of(make_puzzle(**board), strategy, seed)
    finish(run.seek(step))
    fresh = run_of(make_puzzle(**board), strategy, seed).strategy.walk(Acceleration())
    fresh.resume(run.snapshot)
    for expected in snapshots(run, step + 20):
        while fresh.snapshot.step < expected.step:
            fresh.go(StopAt(expected.step), math.inf)
        assert state(fresh.snapshot) == state(expected)


@pytest.mark.parametrize("strategy", ["ids", "forward-checking", "mrv"])
@given(boards())
def test_it_finds_exactly_the_solutions_of_dfs(strategy, board):
    listing = Listing(STRATEGIES[strategy](make_puzzle(**board)))
    found = [frozenset(queens) for queens in listing.boards() if queens]
    expected = Naive(**board).solutions()
    assert (len(found), set(found)) == (len(expected), set(expected))


def moves_of(run):
    return [step[0] for step in islice(run.strategy.moves(), 1000)]


def test_mrv_takes_the_start_then_the_fewest_cells_from_the_middle():
    # Every row has six cells left, so the middle one goes first; its own middle is attacked.
    assert [move[1:] for move in moves_of(run_of(make_puzzle(8), "mrv"))[:2]] == [(0, 0), (3, 4)]


@settings(max_examples=40)
@given(boards(most=7), st.integers(0, 99))
def test_min_conflicts_is_right_or_gives_up(board, seed):
    end, naive = end_of(make_puzzle(**board), "min-conflicts", seed), Naive(**board)
    assert (end.ending is SOLVED) == naive.is_solution(end.queens) == bool(naive.solutions())


def test_min_conflicts_starts_on_the_start_cell_and_follows_its_seed():
    def moves(seed):
        return moves_of(run_of(make_puzzle(8, start=(2, 4)), "min-conflicts", seed))

    assert moves(1)[0] == (PLACE, 2, 4)
    assert moves(1) == moves(1) != moves(2)


def test_a_tape_ends_honestly_at_its_memory_budget(monkeypatch):
    monkeypatch.setattr(tape, "ROOMY", 0)
    monkeypatch.setattr(tape, "tape_budget", lambda: 5000)
    run = run_of(make_puzzle(3), "min-conflicts")
    finish(run.advance())
    end = run.snapshot
    assert (end.ending, end.status, 50 < end.step < 1000) == (TAPE_FULL, Status.STOPPED, True)
    finish(run.seek(3))
    assert (len(run.snapshot.path), run.snapshot.ending) == (3, None)


@pytest.mark.parametrize("strategy", ["mrv", "min-conflicts"])
def test_the_largest_board(strategy):
    queens = end_of(make_puzzle(1000), strategy).queens
    assert Naive(1000, 1000, 1000, (0, 0), [], []).is_solution(queens)


def test_bfs_stops_cleanly_at_its_memory_budget(monkeypatch):
    monkeypatch.setattr("solver.queens.strategies.frontiers.queue.memory_budget", lambda: 600)
    end = end_of(make_puzzle(8), "bfs")
    assert (end.ending, end.status, end.nodes) == (QUEUE_FULL, Status.STOPPED, 99)
    assert "dfs" in end.strategy.narrator.explain_ending(end)
    store = end.frontier.store
    assert store.parents.itemsize + store.columns.itemsize == BYTES_PER_BOARD


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_outcomes_at_step_zero(strategy):
    too_many = run_of(make_puzzle(8, 4, 5), strategy).snapshot
    assert too_many.ending is (NO_ROOM if too_many.strategy.uses_start else CANNOT_BEGIN)
    assert too_many.strategy.narrator.explain_ending(too_many).endswith(
        "5 queens need 5 columns, and the board has 4."
    )
    pinned = run_of(make_puzzle(3, queens=2, pins=[(0, 0), (1, 2), (0, 0)]), strategy).snapshot
    assert (pinned.ending, pinned.step, pinned.goes_on) == (SOLVED, 0, False)


def test_a_blocked_row_is_announced_but_dfs_still_searches():
    puzzle = make_puzzle(4, blocked=[(3, column) for column in range(4)])
    assert "3 of the 4 needed" in run_of(puzzle).strategy.narrator.certain_failure()
    assert end_of(puzzle).nodes == 14
    assert end_of(puzzle, "mrv").step == 0


@pytest.mark.parametrize(
    ("givens", "note"),
    [
        ({"blocked": [(0, 0)]}, "start cell 1,1 is blocked"),
        ({"pins": [(3, 3)]}, "A pin attacks the start cell 1,1"),
        ({"pins": [(0, 3)]}, "begins at 2,1"),
    ],
)
def test_notes_on_the_start(givens, note):
    assert note in run_of(make_puzzle(**givens)).strategy.narrator.notes(1)[0]


@pytest.mark.parametrize("strategy", ["dfs", "bfs", "mrv"])
def test_past_the_last_solution_all_are_found(strategy):
    listing = Listing(STRATEGIES[strategy](make_puzzle(8)))
    run = listing.run
    assert sum(map(bool, listing.boards())) == 92
    assert (run.strategy.narrator.headline(run.snapshot), run.snapshot.queens) == (
        "All 92 found",
        (),
    )
    if strategy != "mrv":
        counters = run.snapshot
        assert (counters.nodes, counters.tried) == (2056, 15720)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"rows": 0}, "rows must be from 1 to 1,000, not 0"),
        ({"columns": 1001}, "columns must be from 1 to 1,000"),
        ({"queens": 0}, "queens must be from 1"),
        ({"start": (8, 0)}, "start 9,1 is outside the 8×8 board"),
        ({"blocked": [(0, -1)]}, "blocked cell 1,0 is outside"),
        ({"pins": [(0, 0), (2, 2)], "base": 0}, "pins 0,0 and 2,2 attack"),
        ({"pins": [(0, 0), (1, 2)], "queens": 1}, "more pins"),
        ({"pins": [(0, 0)], "blocked": [(0, 0)]}, "pin 1,1 is on a blocked cell"),
    ],
)
def test_bad_puzzles_name_their_cause(arguments, cause):
    with pytest.raises(InputError, match=cause):
        make_puzzle(**arguments)


def test_hints():
    *_working, answer = hint(make_puzzle(4), frozenset({(0, 1)}))
    assert (answer.possible, answer.queen) == (True, (1, 3))
    assert list(hint(make_puzzle(4), frozenset({(0, 0)})))[-1].possible is False
    assert list(hint(make_puzzle(107), frozenset()))[-1].possible is True  # where mrv stalls
    assert list(hint(make_puzzle(900), frozenset(), seconds=0))[-1].possible is None
