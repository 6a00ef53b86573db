"""A saved file holds only a step, so the steps and counters of 1.0.0 may never change.

The fixture has random puzzles, and digests of what that release showed at some of their steps.
"""

import hashlib
import json
from pathlib import Path

import pytest

from solver.queens.puzzle import make_puzzle
from solver.queens.strategies.registry import STRATEGIES
from solver.timeline.walk import finish
from tests.solver.runs import run_of

RECORDS = json.loads((Path(__file__).parents[1] / "fixtures" / "released-runs.json").read_text())
COMPILED = [name for name in RECORDS[0]["runs"] if STRATEGIES[name].uses_threads]


@pytest.mark.parametrize(
    ("strategy", "compiled"),
    [*((name, False) for name in RECORDS[0]["runs"]), *((name, True) for name in COMPILED)],
)
def test_the_released_steps_and_counters(hurried, strategy, compiled):
    for record in RECORDS:
        board, (count, digest) = record["board"], record["runs"][strategy]
        cells = {key: [*map(tuple, board[key])] for key in ("pins", "blocked")}
        puzzle = make_puzzle(**board | cells | {"start": tuple(board["start"])})
        run, seen = (
            run_of(puzzle, strategy, record["seed"], [("repairs", 400)], allowed=compiled),
            [],
        )
        for step in record["steps"][:count]:
            finish(run.seek(step))
            at = run.snapshot
            counters = at.nodes_by_row, at.tried, at.solutions, at.most_held
            seen.append([at.step, at.path, at.last, *counters, at.ending is not None])
        assert hashlib.sha256(json.dumps(seen).encode()).hexdigest()[:12] == digest, board
    assert (sum(hurried) > 50_000) == compiled
