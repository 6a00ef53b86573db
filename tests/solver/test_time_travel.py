from dataclasses import replace
from itertools import combinations, islice, product
from random import Random

import pytest

from solver import checkpoints
from solver import run as run_module
from solver.census import loader, skipper
from solver.census.subtree import subtree_at
from solver.levels import Levels
from solver.narration import is_dead_end
from solver.playback import Playback, Race
from solver.puzzle import make_puzzle
from solver.run import FOREVER, Run, finish
from solver.snapshot import Ending
from solver.strategies import STRATEGIES
from solver.strategies.dfs import DepthFirst
from tests import published
from tests.naive import Naive, attack, random_board


def state(run):
    snapshot = run.snapshot
    return snapshot.position, snapshot.upcoming, snapshot.ending


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_any_step_is_the_same_however_it_is_reached(strategy):
    for seed in range(30):
        puzzle, random = make_puzzle(**random_board(seed)), Random(seed)
        stepped = Run(puzzle, strategy, seed)
        states = [state(stepped)]
        while stepped.snapshot.upcoming and stepped.step < 400:
            finish(stepped.advance(stepped.step + 1))
            states.append(state(stepped))
        run = Run(puzzle, strategy, seed)
        for step in [len(states) - 1, *random.choices(range(len(states)), k=25), len(states) - 1]:
            finish(run.seek(step))
            assert state(run) == states[step]


@pytest.fixture
def forced_skipping(monkeypatch):
    """Shrink every threshold, so that small boards use threads, budgets and retuning too."""
    monkeypatch.setattr(run_module, "census_patience", lambda levels: 0)
    monkeypatch.setattr(run_module, "SLICE", 0.0002)
    for name, value in {"CALL_COST": 0, "MOST_NODES": 120, "SMALL": 8, "LARGE": 50}.items():
        monkeypatch.setattr(skipper, name, value)
    skipped = []
    call = skipper.Skipper.__call__

    def counted(self, level, lines):
        census = call(self, level, lines)
        skipped.append(census.nodes if census else 0)
        return census

    monkeypatch.setattr(skipper.Skipper, "__call__", counted)
    loader.load().result()
    return skipped


@pytest.mark.parametrize("threads", [1, 2])
def test_skipping_equals_plain_stepping(forced_skipping, threads):
    for seed in range(90):
        puzzle, random = make_puzzle(**random_board(seed, most=9)), Random(seed)
        plain, fast = Run(puzzle), Run(puzzle, threads=threads)
        plain.never_skip()
        for _solution in range(3):
            finish(plain.advance())
            finish(fast.advance())
            assert state(fast) == state(plain)
        for step in [*sorted(random.choices(range(12_000), k=4)), random.randrange(500)]:
            finish(plain.seek(step))
            finish(fast.seek(step))
            assert state(fast) == state(plain)
    assert sum(forced_skipping) > 20_000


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
def test_skipping_at_the_edge_of_a_machine_word(puzzle):
    loader.load().result()
    plain, fast = Run(puzzle), Run(puzzle)
    plain.never_skip()
    finish(plain.seek(150_000))
    finish(fast.seek(150_000))
    assert state(fast) == state(plain)


def test_the_census_equals_the_generator_on_wide_sparse_boards():
    """Few open cells, far apart, so that every diagonal that comes round the word would show."""
    census, served = loader.load().result().census, 0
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
            assert census(subtree, 10**9, False).nodes == len(expected)
            if served == 40:
                return
    raise AssertionError("too few boards were wide enough")


def test_a_short_jump_on_a_large_board_is_mostly_skipped(monkeypatch):
    walked, descend = [], DepthFirst.next_level
    monkeypatch.setattr(DepthFirst, "next_level", lambda *at: walked.append(1) or descend(*at))
    finish(Run(make_puzzle(30), unwatched=True).seek(20_000_000))
    assert len(walked) < 100_000


def test_the_census_gives_the_published_nodes_per_level():
    for size, nodes in published.NODES_PER_LEVEL.items():
        subtree = subtree_at(Levels(make_puzzle(size)), 0, 0, 0)
        census = loader.load().result().census
        assert census(subtree, sum(nodes), False).nodes_by_level == nodes
        assert census(subtree, sum(nodes) - 1, False) is None
        assert census(subtree, sum(nodes), True) is None


def test_steps_beyond_two_to_the_31st():
    run = Run(make_puzzle(34), unwatched=True)
    finish(run.seek(2**31 + 5))
    there = run.snapshot.position
    finish(run.seek(2**31 - 5))
    search = DepthFirst(run.levels)
    moves = list(islice(search.moves(run.snapshot.position), 10))
    assert search.position(moves[-1]) == there
    assert there.step == 2 * there.counters.nodes - len(there.path) == 2**31 + 5


def test_checkpoints_stay_bounded_and_spread(monkeypatch):
    monkeypatch.setattr(checkpoints, "MOST", 50)
    search = DepthFirst(Levels(make_puzzle(20)))
    store = checkpoints.Checkpoints(search.position())
    for _move in islice(search.moves(), 10_000):
        store.note(search.position(), 0.005)
    assert len(store) <= 50 + checkpoints.RECENT
    assert all(step - store.before(step, lambda at: at.step).step < 700 for step in range(10_000))


def test_a_run_that_ends_on_the_last_step_allowed_keeps_its_outcome():
    for size, steps, ending in ((3, 10, Ending.EXHAUSTED), (4, 12, Ending.SOLVED)):
        run = Run(make_puzzle(size))
        finish(run.advance(steps - 1))
        assert run.snapshot.ending is None
        finish(run.advance(steps))
        assert run.snapshot.ending is ending


@pytest.mark.parametrize("strategy", ["dfs", "bfs"])
def test_cell_by_cell_visits_what_the_naive_search_tries(strategy):
    for seed in range(60):
        board = random_board(seed, most=5)
        naive = Naive(**board)
        playback = Playback(Run(make_puzzle(**board), strategy))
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
            rejected = before.main.cells_ahead()
            assert (
                visited
                == len(rejected)
                == tried - before.main.position.counters.tried - (action == "place")
            )
            assert all(
                c in naive.blocked or any(attack(c, q) for q in before.main.queens)
                for c in rejected
            )
            assert frames[-1].main.position.last[1:] == cell
            if solved or len(frames) > 300:
                break
        for expected in reversed(frames[:-1]):
            finish(playback.back())
            frame = playback.frame()
            assert (frame.index, frame.cells_visited) == (expected.index, expected.cells_visited)


def test_run_to_the_next_dead_end():
    playback, stops = Playback(Run(make_puzzle(4))), []
    while not playback.halted:
        finish(playback.to_landmark())
        stops.append((playback.run.step, is_dead_end(playback.run.snapshot)))
    assert stops == [(2, True), (5, True), (12, False)]


def test_run_to_the_next_level_stops_with_exactly_that_level_queued():
    playback = Playback(Run(make_puzzle(8), "bfs"))
    for level in range(1, 8):
        finish(playback.to_landmark())
        position = playback.run.snapshot.position
        assert list(position.counters.nodes_by_row) == published.NODES_PER_LEVEL[8][:level] + [
            0
        ] * (8 - level)
        assert playback.frame().furthest == position.step


def test_a_race_makes_one_node_a_tick_and_the_first_to_end_waits():
    race = Race(Run(make_puzzle(8)), Run(make_puzzle(8), "bfs"))

    def nodes():
        return [each.position.counters.nodes for each in race.frame().snapshots]

    for tick in range(1, 120):
        finish(race.forward(1))
        assert nodes() == [min(tick, 113), tick]
    before = race.frame().snapshots
    finish(race.forward(FOREVER))
    assert (nodes(), race.frame().can_advance) == ([113, 1965], False)
    assert [each.position.counters.most_held for each in race.frame().snapshots] == [8, 574]
    finish(race.seek(120))
    finish(race.back())
    assert race.frame().snapshots == before
