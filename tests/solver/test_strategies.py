from itertools import islice

import pytest

from solver.errors import InputError
from solver.formats.writers import vector_of
from solver.levels import Levels
from solver.moves import COMPLETE, PLACE, PUT_BACK, REMOVE
from solver.outcome import headline, notes, reason
from solver.puzzle import make_puzzle
from solver.run import FOREVER, Run, finish
from solver.snapshot import Ending
from solver.solutions import hint, solutions
from solver.strategies import STRATEGIES, bfs
from tests import published
from tests.naive import Naive, random_board

ACTIONS = {PLACE: "place", COMPLETE: "place", REMOVE: "remove", PUT_BACK: "put back"}
TWENTY = [0, 2, 4, 1, 3, 12, 14, 11, 17, 19, 16, 8, 15, 18, 7, 9, 6, 13, 5, 10]


def end_of(puzzle, strategy="dfs", seed=0):
    run = Run(puzzle, strategy, seed, unwatched=True)
    finish(run.advance())
    return run.snapshot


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
    counters = end.position.counters
    assert (counters.nodes, counters.tried, counters.steps) == (nodes, tried, steps)
    if vector:
        assert (end.ending, vector_of(end.queens, puzzle.rows, 1)) == (Ending.SOLVED, vector)
    else:
        assert (end.ending, set(end.queens)) == (Ending.EXHAUSTED, puzzle.pins)


def test_cells_tried_up_to_30_are_the_published_ones():
    ends = [end_of(make_puzzle(n)) for n in range(1, 31)]
    assert [end.position.counters.tried for end in ends] == published.TRIED
    assert ends[-1].position.counters.nodes == 56_429_619


@pytest.mark.parametrize("strategy", ["dfs", "bfs"])
def test_every_step_equals_the_naive_search(strategy):
    for seed in range(250):
        board = random_board(seed)
        naive = Naive(**board)
        if not naive.missing:
            continue
        search = STRATEGIES[strategy](Levels(make_puzzle(**board)))
        steps = [
            (ACTIONS[kind], (row, column), search.position().counters.tried, kind == COMPLETE)
            for kind, row, column in search.moves()
        ]
        assert steps == list(getattr(naive, strategy)()), board
        assert search.position().counters.tried == naive.tried, board


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_search_resumes_from_any_position(strategy):
    for seed in range(40):
        levels = Levels(make_puzzle(**random_board(seed)))
        if not levels.missing:
            continue
        search = STRATEGIES[strategy](levels, seed)
        record = [(move, search.position()) for move in islice(search.moves(), 1200)]
        for index in range(0, len(record), 37):
            again = [
                (move, search.position()) for move in islice(search.moves(record[index][1]), 20)
            ]
            assert again[: len(record) - index - 1] == record[index + 1 : index + 21]


def test_mrv_finds_exactly_the_solutions_of_dfs():
    for seed in range(250):
        board = random_board(seed)
        found = [
            frozenset(s.queens) for s in solutions(Run(make_puzzle(**board), "mrv"), FOREVER) if s
        ]
        expected = Naive(**board).solutions()
        assert (len(found), set(found)) == (len(expected), set(expected)), board


def test_mrv_takes_the_start_then_the_fewest_cells_from_the_middle():
    search = STRATEGIES["mrv"](Levels(make_puzzle(8)))
    # Every row has six cells left, so the middle one goes first; its own middle is attacked.
    assert [move[1:] for move in islice(search.moves(), 2)] == [(0, 0), (3, 4)]


def test_min_conflicts_is_right_or_gives_up():
    solved = solvable = 0
    for seed in range(60):
        board = random_board(seed, most=7)
        end, naive = end_of(make_puzzle(**board), "min-conflicts", seed), Naive(**board)
        solvable += bool(naive.solutions())
        if end.ending is Ending.SOLVED:
            solved += 1
            assert naive.is_solution(end.queens)
        else:
            assert end.ending in (Ending.GAVE_UP, Ending.IMPOSSIBLE)
    assert solved == solvable > 20


def test_min_conflicts_starts_on_the_start_cell_and_follows_its_seed():
    def moves(seed):
        return list(STRATEGIES["min-conflicts"](Levels(make_puzzle(8, start=(2, 4))), seed).moves())

    assert moves(1)[0] == (PLACE, 2, 4)
    assert moves(1) == moves(1) != moves(2)
    # Saved files hold a seed and a step, so these steps may never change.
    assert (len(moves(1)), moves(1)[-1]) == (224, (COMPLETE, 0, 5))


@pytest.mark.parametrize("strategy", ["mrv", "min-conflicts"])
def test_the_largest_board(strategy):
    queens = end_of(make_puzzle(1000), strategy).queens
    assert Naive(1000, 1000, 1000, (0, 0), [], []).is_solution(queens)


def test_bfs_stops_cleanly_at_its_memory_budget(monkeypatch):
    monkeypatch.setattr(bfs, "memory_budget", lambda: 600)
    end = end_of(make_puzzle(8), "bfs")
    assert (end.ending, end.outcome.status) == (Ending.MEMORY, "stopped")
    assert end.position.cursor.tail * bfs.BYTES_PER_BOARD <= 600
    assert "dfs" in reason(end)


def test_a_queued_board_takes_the_bytes_claimed():
    search = bfs.BreadthFirst(Levels(make_puzzle(4)))
    assert search.parents.itemsize + search.columns.itemsize == bfs.BYTES_PER_BOARD <= 16


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_outcomes_at_step_zero(strategy):
    too_many = Run(make_puzzle(8, 4, 5), strategy).snapshot
    assert too_many.ending is Ending.IMPOSSIBLE
    assert reason(too_many) == "5 queens need 5 columns, and the board has 4."
    pinned = Run(make_puzzle(3, queens=2, pins=[(0, 0), (1, 2), (0, 0)]), strategy).snapshot
    assert (pinned.ending, pinned.step, pinned.upcoming) == (Ending.SOLVED, 0, None)


def test_a_blocked_row_is_announced_but_dfs_still_searches():
    puzzle = make_puzzle(4, blocked=[(3, column) for column in range(4)])
    assert "3 of the 4 needed" in notes(Levels(puzzle), 1)[0]
    assert end_of(puzzle).position.counters.nodes == 14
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
    assert note in notes(Levels(make_puzzle(**givens)), 1)[0]


@pytest.mark.parametrize("strategy", ["dfs", "bfs", "mrv"])
def test_past_the_last_solution_all_are_found(strategy):
    run = Run(make_puzzle(8), strategy)
    assert sum(map(bool, solutions(run, FOREVER))) == 92
    assert (headline(run.snapshot), run.snapshot.queens) == ("All 92 found", ())
    if strategy != "mrv":
        counters = run.snapshot.position.counters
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
