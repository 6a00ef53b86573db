from dataclasses import replace
from functools import partial
from itertools import combinations, pairwise, product
from math import inf
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from solver.queens.compiled.census import take_census
from solver.queens.compiled.subtree import subtree_at
from solver.queens.levels import Levels
from solver.queens.puzzle import make_puzzle
from solver.queens.strategies.frontiers.queue import QUEUE_FULL
from solver.queens.strategies.registry import STRATEGIES
from solver.queens.strategies.solutions import Listing
from solver.timeline import checkpoints
from solver.timeline.ending import EXHAUSTED, SOLVED
from solver.timeline.playback import Playback, Race
from solver.timeline.run import Run
from solver.timeline.walk import FOREVER, Acceleration, StopAt, finish
from tests import published
from tests.boards import boards
from tests.naive import Naive, attack
from tests.solver.runs import run_of, snapshots, state

COMPILED = ["dfs", "bfs", "ids", "forward-checking"]


@pytest.mark.parametrize("strategy", STRATEGIES)
@settings(max_examples=30)
@given(boards(), st.integers(0, 9), st.lists(st.integers(0, 400), min_size=10, max_size=20))
def test_any_step_is_the_same_however_it_is_reached(strategy, board, seed, jumps):
    states = list(map(state, snapshots(run_of(make_puzzle(**board), strategy, seed), 400)))
    run = run_of(make_puzzle(**board), strategy, seed)
    for step in [len(states) - 1, *(jump % len(states) for jump in jumps)]:
        finish(run.seek(step))
        assert state(run.snapshot) == states[step]


@pytest.mark.parametrize("strategy", STRATEGIES)
@settings(max_examples=30)
@given(boards())
@example({"rows": 5, "columns": 5})
def test_a_run_resumes_from_every_step(strategy, board):
    """Checkpoints are spaced by the clock, so any step may be one."""
    run = run_of(make_puzzle(**board), strategy)
    steps = list(snapshots(run, 200))
    walk = run.strategy.walk(Acceleration())
    for checkpoint, following in pairwise(steps):
        walk.resume(checkpoint)
        walk.go(StopAt(following.step), inf)
        assert state(walk.snapshot) == state(following)


@pytest.mark.parametrize("strategy", COMPILED)
@pytest.mark.parametrize("threads", [1, 2])
def test_compiled_code_equals_plain_stepping(hurried, strategy, threads):
    @settings(max_examples=60)
    @given(boards(most=8, least=3), st.lists(st.integers(0, 12_000), min_size=4, max_size=4))
    def compare(board, jumps):
        puzzle = make_puzzle(**board)
        runs = run_of(puzzle, strategy, allowed=False), run_of(puzzle, strategy, threads=threads)
        for go in (
            *(partial(Run.seek_node, nodes=step // 9) for step in jumps),
            *[lambda run: run.advance()] * 3,
            *(partial(Run.seek, step=step) for step in jumps),
        ):
            for run in runs:
                finish(go(run))
            assert state(runs[0].snapshot) == state(runs[1].snapshot)

    compare()
    assert sum(hurried) > 3000


@pytest.mark.parametrize(
    "puzzle",
    [
        make_puzzle(32, start=(24, 9), pins=[(3, 7)]),
        make_puzzle(40, pins=[(33, 2)], blocked=[(30, column) for column in range(20, 30)]),
        make_puzzle(62, start=(1, 0)),
        make_puzzle(44, start=(4, 8)),
        make_puzzle(64),
        make_puzzle(90),
        make_puzzle(41, 40),
    ],
    ids=lambda puzzle: puzzle.size,
)
@pytest.mark.parametrize("strategy", ["dfs", "bfs", "forward-checking"])
def test_compiled_code_at_the_edge_of_a_machine_word(hurried, puzzle, strategy):
    plain, fast = run_of(puzzle, strategy, allowed=False), run_of(puzzle, strategy)
    finish(plain.seek(100_000))
    finish(fast.seek(100_000))
    assert state(fast.snapshot) == state(plain.snapshot)
    fits = strategy != "bfs" or puzzle.columns <= 64
    assert (sum(hurried) > 1000) == fits


def test_the_census_equals_the_generator_on_wide_sparse_boards():
    """Few open cells, far apart, so that every diagonal that comes round the word would show."""
    served = 0
    for seed in range(400):
        random = Random(seed)
        rows, columns = random.randint(20, 62), random.randint(20, 50)
        start = random.randrange(rows)
        used = [(start + offset) % rows for offset in sorted(random.sample(range(rows), 6))]
        board = make_puzzle(rows, columns, random.randint(3, 5), (start, 0))
        cells = [(row, random.randrange(columns)) for row in used for _cell in range(4)]
        board = replace(board, blocked=((1 << columns) - 1,) * rows).with_blocked(cells, False)
        if subtree := subtree_at(Levels(board), 0, 0, 0):
            served += rows + columns > 70
            levels = Levels(board)
            expected = [
                queens
                for count in range(1, board.queens + 1)
                for chosen in combinations(used, count)
                if all(levels.level_of[r] - at <= levels.spare for at, r in enumerate(chosen))
                for queens in product(*({cell for cell in cells if cell[0] == r} for r in chosen))
                if not any(attack(a, b) for a, b in combinations(queens, 2))
            ]
            assert take_census(subtree, 10**9, False).nodes == len(expected)
            if served == 40:
                return
    raise AssertionError("too few boards were wide enough")


@pytest.mark.parametrize("strategy", ["dfs", "bfs", "ids"])
def test_a_short_jump_on_a_large_board_is_mostly_skipped(monkeypatch, strategy):
    walked, branches = [], Levels.branches
    monkeypatch.setattr(Levels, "branches", lambda *at: walked.append(1) or branches(*at))
    finish(run_of(make_puzzle(30), strategy).seek(20_000_000))
    assert len(walked) < 100_000


def test_a_jump_back_to_an_earlier_pass_is_mostly_skipped(monkeypatch):
    first = run_of(make_puzzle(13), "ids")
    finish(first.advance())
    walked, branches = [], Levels.branches
    monkeypatch.setattr(Levels, "branches", lambda *at: walked.append(1) or branches(*at))
    for step in Random(1).sample(range(first.step), 12):
        run = run_of(make_puzzle(13), "ids")
        run.learn_from(first)
        finish(run.seek(step))
    assert len(walked) < 12 * 15_000


@pytest.mark.parametrize("strategy", STRATEGIES)
@settings(max_examples=15)
@given(boards(most=5))
def test_a_run_takes_the_end_of_another_without_a_step(strategy, board):
    ended = run_of(make_puzzle(**board), strategy, values=[("generations", 5), ("cooling", 0.9)])
    finish(ended.advance())
    run = Run(ended.strategy)
    run.learn_from(ended)
    assert list(run.advance()) == []
    assert (state(run.snapshot), run.furthest) == (state(ended.snapshot), ended.step)


def test_a_race_takes_the_checkpoints_of_one_that_has_ended():
    ended, race = (Race(run_of(make_puzzle(16)), run_of(make_puzzle(16), "mrv")) for _ in range(2))
    finish(ended.forward())
    race.learn_from(ended)
    assert list(race.forward()) == []
    assert list(map(state, race.frame().snapshots)) == list(map(state, ended.frame().snapshots))
    assert race.frame().index == ended.frame().index


def test_the_census_gives_the_published_nodes_per_level():
    for size, nodes in published.NODES_PER_LEVEL.items():
        subtree = subtree_at(Levels(make_puzzle(size)), 0, 0, 0)
        assert take_census(subtree, sum(nodes), False).nodes_by_level == nodes
        assert take_census(subtree, sum(nodes) - 1, False) is None
        assert take_census(subtree, sum(nodes), True) is None


def test_steps_beyond_two_to_the_31st():
    run = run_of(make_puzzle(34))
    finish(run.seek(2**31 + 5))
    there = run.snapshot
    finish(run.seek(2**31 - 5))
    assert state(list(snapshots(run, 2**31 + 5))[10]) == state(there)
    assert there.step == 2 * there.nodes - len(there.path) == 2**31 + 5


def test_checkpoints_stay_bounded_and_spread(monkeypatch):
    monkeypatch.setattr(checkpoints, "MOST", 50)
    store = checkpoints.Checkpoints(SimpleNamespace(step=0))
    for step in range(1, 10_000):
        store.offer(SimpleNamespace(step=step), 0.005)
    assert len(store) <= 50 + checkpoints.RECENT
    for step in range(10_000):
        assert 0 <= step - store.latest_before(lambda at, step=step: at.step > step).step < 700


def test_a_run_that_ends_on_the_last_step_allowed_keeps_its_outcome():
    for size, steps, ending in ((3, 10, EXHAUSTED), (4, 12, SOLVED)):
        run = run_of(make_puzzle(size))
        finish(run.advance(steps - 1))
        assert run.snapshot.ending is None
        finish(run.advance(steps))
        assert run.snapshot.ending is ending


@pytest.mark.parametrize("strategy", ["dfs", "bfs"])
@settings(max_examples=50)
@given(boards(most=5))
def test_cell_by_cell_visits_what_the_naive_search_tries(strategy, board):
    naive = Naive(**board)
    playback = Playback(run_of(make_puzzle(**board), strategy))
    playback.cell_by_cell = True
    frames = [playback.frame()]
    for action, cell, tried, solved in getattr(naive, strategy)():
        before, visited = frames[-1], 0
        while True:
            finish(playback.forward(1))
            frames.append(playback.frame())
            if frames[-1].index > before.index:
                break
            visited += 1
        rejected = list(map(before.main.levels.scanned_cell, before.main.scans_ahead))
        assert visited == len(rejected) == tried - before.main.tried - (action == "place")
        assert all(
            c in naive.blocked or any(attack(c, q) for q in before.main.queens) for c in rejected
        )
        assert frames[-1].main.last.cell == cell
        if solved or len(frames) > 300:
            break
    for expected in reversed(frames[:-1]):
        finish(playback.back())
        frame = playback.frame()
        assert (frame.index, frame.tries) == (expected.index, expected.tries)


def test_run_to_the_next_dead_end():
    playback, stops = Playback(run_of(make_puzzle(4))), []
    while not playback.halted:
        finish(playback.to_landmark())
        stops.append((playback.run.step, playback.run.snapshot.is_dead_end))
    assert stops == [(2, True), (5, True), (12, False)]


def test_run_to_the_next_level_stops_with_exactly_that_level_queued():
    playback = Playback(run_of(make_puzzle(8), "bfs"))
    for level in range(1, 8):
        finish(playback.to_landmark())
        snapshot = playback.run.snapshot
        assert list(snapshot.nodes_by_row) == published.NODES_PER_LEVEL[8][:level] + [0] * (
            8 - level
        )
        assert playback.frame().furthest == snapshot.step


def test_a_race_makes_one_node_a_tick_and_the_first_to_end_waits():
    race = Race(run_of(make_puzzle(8)), run_of(make_puzzle(8), "bfs"))

    def nodes():
        return [each.nodes for each in race.frame().snapshots]

    for tick in range(1, 120):
        finish(race.forward(1))
        assert nodes() == [min(tick, 113), tick]
    before = race.frame().snapshots
    finish(race.forward(FOREVER))
    assert (nodes(), race.frame().can_advance) == ([113, 1965], False)
    assert [each.most_held for each in race.frame().snapshots] == [8, 574]
    finish(race.seek(120))
    finish(race.back())
    assert list(map(state, race.frame().snapshots)) == list(map(state, before))


@pytest.mark.parametrize("strategy", ["dfs", "bfs", "ids"])
def test_a_compiled_listing_equals_the_generators(hurried, strategy):
    @settings(max_examples=50)
    @given(
        boards(most=7, least=5),
        st.sampled_from(["json", "json", "vector", "chess", "fen"]),
        st.sampled_from([0, 1]),
        st.booleans(),
        st.just(FOREVER) | st.integers(0, 3000),
    )
    def compare(board, format_name, base, distinct, last_step):
        search = STRATEGIES[strategy](make_puzzle(**board))
        plain, fast = (Listing(search, distinct, Acceleration(each)) for each in (False, True))
        lines = [b"".join(each.lines(format_name, base, last_step)) for each in (plain, fast)]
        assert (lines[0], state(plain.run.snapshot)) == (lines[1], state(fast.run.snapshot))

    compare()
    assert sum(hurried) > 1000


def test_compiled_bfs_fills_its_budget_on_the_generators_step(hurried, monkeypatch):
    for budget in range(600, 9000, 777):
        monkeypatch.setattr(
            "solver.queens.strategies.frontiers.queue.memory_budget", lambda b=budget: b
        )
        runs = [run_of(make_puzzle(9, 8), "bfs", allowed=allowed) for allowed in (False, True)]
        for run in runs:
            finish(run.advance())
        assert (state(runs[0].snapshot), runs[1].snapshot.ending) == (
            state(runs[1].snapshot),
            QUEUE_FULL,
        )
    assert sum(hurried) > 1000


@pytest.mark.parametrize("strategy", ["ids", "forward-checking"])
def test_the_census_equals_plain_stepping_on_larger_boards(hurried, monkeypatch, strategy):
    """These have room for whole batches of boards, and for several empty rows in a row."""
    monkeypatch.setattr("solver.queens.strategies.frontiers.skipping.MOST_WORK", 20_000)

    @settings(max_examples=30)
    @given(boards(most=14, least=9), st.lists(st.integers(0, 20_000), min_size=3, max_size=3))
    def compare(board, jumps):
        puzzle = make_puzzle(**board)
        plain, fast = run_of(puzzle, strategy, allowed=False), run_of(puzzle, strategy)
        for step in jumps:
            finish(plain.seek(step))
            finish(fast.seek(step))
            assert state(fast.snapshot) == state(plain.snapshot)

    compare()
    assert sum(hurried) > 20_000
