"""The variants of an exam are worth setting, and cannot be copied from each other."""

import pytest

from solver.document import Document
from solver.maze.maze import make_maze
from solver.queens.puzzle import make_puzzle
from solver.teaching.exercises import exam, small_enough
from solver.timeline.run import Run
from tests.solver.runs import transcript


def variants_of(document, wanted):
    *_attempts, ends = exam(document, wanted, 0)
    assert len(ends) == wanted
    return ends


@pytest.mark.parametrize("strategy", ["dfs", "bfs"])
def test_no_two_variants_have_the_same_steps(strategy):
    ends = variants_of(small_enough(Document(make_puzzle(), strategy)), 20)
    assert len({transcript(Run(end.strategy), "csv", 1) for end in ends}) == 20


def test_no_variant_goes_straight_to_its_answer():
    assert all(end.nodes > 8 for end in variants_of(Document(make_puzzle(8), "mrv"), 6))
    for end in variants_of(small_enough(Document(make_maze(), "greedy")), 6):
        assert end.nodes > len(end.route)
