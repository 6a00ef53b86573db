"""Comparing strategies over sizes and seeds."""

import json
from statistics import fmean

import pytest

from solver.document import Document
from solver.growth.results import as_text, compare, parse_sizes
from solver.maze.maze import make_maze
from solver.queens.puzzle import make_puzzle
from solver.timeline.ending import SOLVED
from solver.timeline.run import Run
from solver.timeline.walk import finish
from tests.solver.runs import end_of


def results_of(case, runs, first_seed):
    *_progress, last = compare([case], runs, 60, first_seed)
    return last.results


def test_the_means_leave_out_the_runs_that_gave_up():
    case = Document(make_puzzle(8), "hill-climbing", (("restarts", 2),))
    [result] = results_of(case, runs=40, first_seed=5)
    ends = [end_of(make_puzzle(8), "hill-climbing", seed, restarts=2) for seed in range(5, 45)]
    solved = [end.step for end in ends if end.ending is SOLVED]
    gave_up = [end.step for end in ends if end.ending is not SOLVED]
    assert (result.solved, result.gave_up, result.cut_short) == (len(solved), len(gave_up), 0)
    assert (result.means.steps, result.reached.steps) == (fmean(solved), fmean(gave_up))
    assert result.value("success") == 100 * len(solved) / 40


def test_each_seed_makes_its_own_maze():
    maze = make_maze()
    [result] = results_of(Document(maze, "bfs"), runs=4, first_seed=1)
    runs = [Run(Document(maze.variant(seed), "bfs").search()) for seed in range(1, 5)]
    for run in runs:
        finish(run.advance())
    assert result.value("nodes") == fmean(run.snapshot.nodes for run in runs)
    assert result.value("memory") == fmean(run.snapshot.most_held for run in runs)


@pytest.mark.parametrize(
    ("text", "sizes"),
    [("8", [8]), ("6 - 4; 5, 9", [4, 5, 6, 9]), ("10..30:10", [10, 20, 30])],
)
def test_sizes_are_read_in_order_and_once_each(text, sizes):
    assert parse_sizes(text) == sizes


def test_a_result_says_whether_compiled_code_ran():
    cases = [Document(make_puzzle(8)), Document(make_puzzle(28)), Document(make_puzzle(28), "mrv")]
    *_progress, last = compare(cases, 1, 60)
    assert [result.cells()[-1] for result in last.results] == ["", "compiled", ""]
    objects = json.loads(as_text(last.results, "json"))
    assert [each["compiled"] for each in objects] == [False, True, False]
