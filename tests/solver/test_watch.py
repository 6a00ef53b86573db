"""Students' programs: the right board, the right diagnosis, and no false accusation."""

import json
import re
from itertools import permutations
from pathlib import Path

import pytest

from solver.queens.puzzle import make_puzzle
from solver.queens.snapshot import REMOVE
from solver.queens.strategies.dfs import DepthFirst
from solver.timeline.run import Run
from solver.timeline.walk import finish
from solver.watch import report
from solver.watch.diagnosis import watch
from solver.watch.replay import replay_of
from solver.watch.request import Request
from solver.watch.search import depth_first
from tests.solver.runs import run_of, snapshots, transcript

TEXT = (Path(__file__).parents[1] / "fixtures" / "programs.txt").read_text(encoding="utf-8")
PROGRAMS = {
    name: (json.loads(details), source)
    for name, details, source in re.findall(r"(?ms)^=== (.*?) (\{.*?\})\n(.*?)(?=^===|\Z)", TEXT)
}


def watched(source, name="program.py", **request):
    Path(name).write_text(source, encoding="utf-8")
    *_work, found = watch(Request(Path(name), **request))
    return found


def fields_of(source, name="program.py", **request):
    found = watched(source, name, **request)
    return report.fields(found, " ".join(report.sentences(found, base=1)))


@pytest.mark.parametrize("name", PROGRAMS)
def test_program(name):
    details, source = PROGRAMS[name]
    request = {key: details[key] for key in ("inputs", "arguments", "call") if key in details}
    fields = fields_of(source, **request)
    fault = fields["fault"]
    fields["fault"] = fault and [fault["kind"], fault["line"], fault["cells"]]
    expected = {key: value for key, value in details.items() if key not in (*request, "says")}
    assert {key: fields[key] for key in expected} == expected, fields
    assert details.get("says", "") in fields["message"]
    assert bool(fault) == (fields["verdict"] == "wrong")


@pytest.mark.parametrize("shape", [(6, 6), (4, 6), (6, 4)])
def test_a_program_is_compared_with_the_nodes_that_dfs_really_makes(shape):
    placed = [move[1:] for (move,) in DepthFirst(make_puzzle(*shape)).moves() if move[0] != REMOVE]
    assert [node[-1] for node in depth_first(shape)] == placed


def test_a_program_that_agrees_has_the_steps_of_dfs():
    found = watched(PROGRAMS["stale vector from 1, in a loop"][1])
    own = Run(replay_of(found))
    for theirs, ours in zip(
        snapshots(own, 218), snapshots(run_of(make_puzzle(8)), 218), strict=True
    ):
        assert (theirs.path, theirs.nodes, theirs.ending) == (ours.path, ours.nodes, ours.ending)
        assert theirs.strategy.tree(theirs).current.path() == ours.path


def test_its_own_solver_and_app_are_beside_it():
    Path("solver.py").write_text(PROGRAMS["growing vector that is never called"][1])
    Path("app.py").write_text("SIZE = 5")
    found = watched("from app import SIZE\nimport solver\nprint(solver.resolver(SIZE))")
    assert (found.board.search.puzzle.rows, found.record.printed) == (5, "[1, 3, 5, 2, 4]\n")
    assert sorted(path.name for path in Path().iterdir()) == ["app.py", "program.py", "solver.py"]


BOARDS = [each.path for each in snapshots(run_of(make_puzzle(6)), 56)]


def vector(path, empty=None, base=0):
    return [column + base for _row, column in path] + [empty] * (6 - len(path)) * (
        empty is not None
    )


def grid(path, marks=".Q", gap=" "):
    return "\n".join(gap.join(marks[(r, c) in path] for c in range(6)) for r in range(6))


@pytest.mark.parametrize(
    "write",
    [
        lambda path: str(vector(path)),
        lambda path: "Tablero: " + " ".join(map(str, vector(path, -1))),
        lambda path: f"depth {len(path)}: {vector(path, 0, 1)}",
        lambda path: " ".join(f"({r}, {c})" for r, c in path),
        lambda path: grid(path) + "\n",
        lambda path: grid(path, "01", ""),
        lambda path: grid(path, (".", "\x1b[31mQ\x1b[0m")) + "\n",
        lambda path: "Next board\r\n" + grid(path, "-X", "\t"),
    ],
)
def test_a_log_in_any_spelling(write):
    fields = fields_of("\n".join(map(write, BOARDS)), "log.txt")
    assert [fields[key] for key in ("rows", "nodes", "agrees", "verdict")] == [6, 31, True, "right"]


def test_a_log_gets_the_same_diagnosis():
    fault = fields_of("[0]\n[0, 2]\n[0, 2, 1]\n[0, 2, 1, 3]\n", "log.txt")["fault"]
    assert fault == {"kind": "attack", "line": 3, "step": 3, "cells": [[2, 3], [3, 2]]}


@pytest.mark.parametrize(("strategy", "agrees"), [("dfs", True), ("bfs", False), ("mrv", False)])
@pytest.mark.parametrize("base", [0, 1])
def test_our_own_key(strategy, agrees, base):
    fields = fields_of(transcript(run_of(make_puzzle(6), strategy), "csv", base), "key.csv")
    assert [fields[key] for key in ("rows", "solutions", "agrees", "fault")] == [6, 1, agrees, None]


def test_a_search_in_circles_is_told_so(monkeypatch):
    monkeypatch.setattr("solver.watch.running.MOST_EVENTS", 30_000)
    source = PROGRAMS["a fixed vector that becomes 0, 1, 2"][1].partition("def resolver")[0]
    loop = "while True:\n    queens.append(2)\n    queens.pop()\n"
    fields = fields_of(f"{source}queens = []\nqueens.append(0)\n{loop}")
    assert (fields["rows"], fields["stopped"], fields["fault"]) == (6, True, None)
    assert re.search("in circles.*last seen on line 1[01]", fields["message"])


def test_a_search_that_stops_one_queen_short_is_told_so():
    source = PROGRAMS["a fixed vector that becomes 0, 1, 2"][1]
    source = source.replace("tablero[i] - col", "abs(tablero[i] - col)").replace("== N", "== N - 1")
    assert "one queen short" in fields_of(source)["message"]


def test_rows_that_are_one_list_are_named():
    fields = fields_of("grid = [[0] * 4] * 4\ngrid[0][0] = 1\nprint('none')")
    assert re.search("“grid” is one and the same list.*printed “none”", fields["message"])


def test_a_table_that_is_no_board_is_not_accused():
    assert not watched("n = 8\nways = [0] * n\nways[0] = 1\nprint(ways)").board


def test_a_log_of_something_else_is_not_accused():
    fields = fields_of("\n".join(map(str, map(list, permutations(range(4))))), "log.txt")
    assert (fields["verdict"], fields["nodes"]) == ("check", None)


NO_COLUMN_TEST = """\
N = 8
grid = [[0] * N for _ in range(N)]
def ok(r, c):
    return all(not grid[i][j] for i in range(r) for j in range(N) if abs(j - c) == r - i)
def go(r):
    if r == N:
        return print([row.index(1) for row in grid])
    for c in range(N):
        if ok(r, c):
            grid[r][c] = 1
            go(r + 1)
            grid[r][c] = 0
go(0)
"""


@pytest.mark.parametrize("ending", ["print([row.index(1) for row in grid])", "None"])
def test_a_fault_before_a_limit_is_still_named(monkeypatch, ending):
    monkeypatch.setattr("solver.watch.running.MOST_EVENTS", 2000)
    fields = fields_of(NO_COLUMN_TEST.replace("print([row.index(1) for row in grid])", ending))
    assert (fields["verdict"], fields["stopped"], fields["safety_test"]) == ("wrong", True, [3, 4])
    assert (fields["fault"]["kind"], fields["fault"]["step"]) == ("attack", 2)


def test_filling_the_board_before_testing_it_is_no_fault_at_a_limit(monkeypatch):
    monkeypatch.setattr("solver.watch.running.MOST_EVENTS", 2000)
    fields = fields_of(PROGRAMS["fills the board, then tests it"][1].replace("4", "8"))
    assert (fields["verdict"], fields["stopped"]) == ("check", True)


def test_a_listing_too_long_to_keep_is_not_called_right():
    source = PROGRAMS["breadth first"][1].replace("print(board)", "print(board, ' ' * 30_000)")
    fields = fields_of(source)
    assert (fields["verdict"], "more than Reinas keeps" in fields["message"]) == ("check", True)


def test_the_end_of_a_long_trace_is_still_read():
    fields = fields_of("print('thinking\\n' * 30_000)\n" + PROGRAMS["dictionary"][1])
    assert fields["verdict"] == "right"
    assert "gives is a solution" in fields["message"]


def test_a_replay_marks_the_mistake_at_its_step_and_at_no_other():
    found = watched(NO_COLUMN_TEST.replace("N = 8", "N = 4"))
    replay = replay_of(found)
    explanations = [replay.narrator.explain(at, 1) for at in snapshots(Run(replay), 4)]
    assert [each.marks.blamed for each in explanations] == [(), (), ((0, 0), (1, 0)), (), ()]
    fault = explanations[found.fault_step]
    assert fault.sentence == "Line 10: Queen on 2,1."
    code = replay.code()
    assert ([*code.lines[fault.event]], [*code.blamed[fault.event]]) == ([9], [2, 3])


def test_a_replay_halts_on_each_solution():
    run, halts = Run(replay_of(watched(PROGRAMS["breadth first"][1]))), []
    while run.snapshot.goes_on:
        finish(run.advance())
        halts.append((run.snapshot.status.value, run.snapshot.solutions))
    solutions = len(run.strategy.board.search.solutions)
    assert solutions > 1
    assert halts[:solutions] == [("solved", count) for count in range(1, solutions + 1)]
