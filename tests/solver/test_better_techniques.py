"""Forward checking and local search, against the figures of Russell and Norvig's textbook."""

from dataclasses import replace
from itertools import combinations
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.document import Document
from solver.queens.puzzle import make_puzzle
from solver.queens.strategies.local.board import Chessboard
from solver.queens.strategies.local.population import fitness
from solver.queens.strategies.min_conflicts import REPAIRS
from solver.saved_file import dump_document, saved_document
from solver.timeline.ending import SOLVED, Status
from solver.timeline.walk import FOREVER, finish
from tests.boards import boards
from tests.naive import Naive, attack
from tests.solver.runs import at, end_of, run_of, snapshots

NEW = ["hill-climbing", "annealing", "genetic"]
BRIEF = {"restarts": 5, "sideways": 2, "cooling": 0.95, "generations": 12, "population": 8}


def cells(digits):
    return [(row, int(digit) - 1) for row, digit in enumerate(digits)]


def from_board(digits):
    return make_puzzle(len(digits)).with_initial(cells(digits), 1)


def attacks(queens):
    return sum(attack(*pair) for pair in combinations(queens, 2))


def numbers(position):
    everywhere = range(position.puzzle.rows), range(position.puzzle.columns)
    return position.strategy.narrator.explain(position, 1).marks.attack_counts(*everywhere)


def test_forward_checking_on_8():
    first = end_of(make_puzzle(8), "forward-checking")
    assert (first.nodes, first.path) == (88, end_of(make_puzzle(8)).path)
    whole = at(make_puzzle(8), FOREVER, "forward-checking")
    assert (whole.nodes, whole.solutions) == (1724, 92)


@pytest.mark.parametrize("strategy", ["forward-checking", "ids"])
@settings(max_examples=60)
@given(boards(most=5))
def test_they_find_each_solution_once(strategy, board):
    puzzle = make_puzzle(**board)
    assert at(puzzle, FOREVER, strategy).solutions == at(puzzle, FOREVER).solutions
    assert set(end_of(puzzle, strategy).path) == set(
        end_of(puzzle, "bfs" if strategy == "ids" else "dfs").path
    )


def test_ids_tells_a_cut_off_from_a_dead_end():
    said = [
        each.strategy.narrator.explain(each, 1).sentence
        for each in snapshots(run_of(make_puzzle(4), "ids"))
    ]
    assert said[2].startswith("A cut-off, not a dead end")
    assert said[9] == "A new pass, with a limit of 2. Queen on 1,1."
    assert "Row 3 has no safe cell, so the queen on 2,3 is lifted." in said


def test_the_board_with_17_attacks():
    first = at(from_board("56745676"), 0, "hill-climbing")
    shown, best = numbers(first)
    assert (first.attacks, best, [*shown.values()].count(12)) == (17, 12, 8)


def test_the_local_minimum():
    end = end_of(from_board("83742516"), "hill-climbing", restarts=0)
    assert (end.step, end.status, end.attacks) == (0, Status.STOPPED, 1)
    assert end.strategy.narrator.explain_ending(end).startswith("A local minimum")


@pytest.mark.parametrize(("sideways", "rate"), [(0, 0.14), (100, 0.94)])
def test_the_rates_of_hill_climbing(sideways, rate):
    ends = [
        end_of(make_puzzle(8), "hill-climbing", seed, restarts=0, sideways=sideways)
        for seed in range(1500)
    ]
    steps = [end.step for end in ends if end.ending is SOLVED]
    assert len(steps) / len(ends) == pytest.approx(rate, abs=0.03)
    assert sideways or fmean(steps) == pytest.approx(4, abs=0.3)


def test_the_published_fitnesses():
    boards = "24748552", "32752411", "24415124", "32543213"
    assert [fitness(cells(each)) for each in boards] == [24, 23, 20, 11]


@pytest.mark.parametrize(
    ("strategy", "steps"),
    [("hill-climbing", 50), ("annealing", 1000), ("genetic", 90), ("min-conflicts", 130)],
)
def test_the_defaults_solve_8_soon(strategy, steps):
    ends = [end_of(make_puzzle(8), strategy, seed) for seed in range(40)]
    assert sum(end.ending is SOLVED for end in ends) >= 39
    assert fmean(end.step for end in ends) < steps


@pytest.mark.parametrize("strategy", NEW)
@given(boards(), st.integers(0, 99))
def test_they_keep_the_rules_and_never_claim_that_there_is_no_solution(strategy, board, seed):
    run, naive = run_of(make_puzzle(**board), strategy, seed, BRIEF.items()), Naive(**board)
    for position in snapshots(run, 30):
        queens = position.queens
        assert position.attacks == attacks(queens)
        assert len(dict(queens)) == len(queens) and not {*queens} & {*board["blocked"]}
        assert len(queens) == board["queens"] or not position.goes_on
    finish(run.advance())
    assert run.snapshot.status is not Status.NO_SOLUTION
    assert (run.snapshot.ending is SOLVED) == naive.is_solution([*run.snapshot.queens])


@given(boards(), st.integers(0, 99))
def test_each_number_on_the_board_is_what_the_best_move_there_leaves(board, seed):
    first = run_of(make_puzzle(**board), "hill-climbing", seed).snapshot
    if not attacks(first.queens):
        return
    path, pins, expected = first.path, board["pins"], {}
    for cell in ((r, c) for r in range(board["rows"]) for c in range(board["columns"])):
        if cell not in (*path, *board["blocked"]) and cell[0] not in dict(pins):
            movers = [queen for queen in path if queen[0] == cell[0]] or path
            left = {queen: attacks({*first.queens, cell} - {queen}) for queen in movers}
            expected[cell] = min(left.values())
            chessboard = Chessboard(first.levels, path)
            assert all(
                chessboard.attacks + chessboard.change_in_attacks(q, cell) == left[q] for q in left
            )
    assert numbers(first).in_cells == expected


def test_min_conflicts_writes_along_the_lifted_row_and_takes_a_first_board():
    run = run_of(from_board("56745676"), "min-conflicts")
    assert run.snapshot.path == tuple(cells("56745676"))
    finish(run.advance(1))
    lifted = run.snapshot
    row = [(lifted.last.row, column) for column in range(8)]
    assert numbers(lifted).in_cells == {cell: attacks([*lifted.path, cell]) for cell in row}


def test_format_1_keeps_its_400_repairs():
    old = saved_document('{"format": 1, "rows": 8, "strategy": "min-conflicts", "step": 700}')
    assert old.search().whole_number(REPAIRS) == 400 and saved_document(dump_document(old)) == old
    for new in (
        replace(old, values=()),
        Document(from_board("1234"), "genetic", (("mutation", 0.5),)),
    ):
        assert saved_document(dump_document(new)) == new


@pytest.mark.parametrize(("strategy", "size"), [("dfs", 14), ("bfs", 7), ("annealing", 20)])
@pytest.mark.parametrize("replayed", [10**6, 40])
def test_thinning_keeps_the_extremes(monkeypatch, strategy, size, replayed):
    monkeypatch.setattr("solver.timeline.history.MOST_SPANS", 16)
    monkeypatch.setattr("solver.queens.strategies.frontiers.strategy.REPLAYED", replayed)
    run = run_of(make_puzzle(size), strategy)
    seen = [
        each.attacks if strategy == "annealing" else each.most_held for each in snapshots(run, 3000)
    ]
    spans, is_whole = run.strategy.curves.new_history().until(run.step, float("inf"))
    curve = int(run.strategy.tree is not None)
    assert is_whole and len(spans) <= 32 and spans[-1].last_step == run.step
    assert max(span.highs[curve] for span in spans) == max(seen)
    assert curve or min(span.lows[0] for span in spans) == min(seen)
