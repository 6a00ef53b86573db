"""Students' programs: the right board, the right diagnosis, and no false accusation."""

import json
import re
from pathlib import Path

import pytest

from solver.queens.puzzle import make_puzzle
from solver.timeline.run import Run
from solver.watch.diagnosis import watch
from solver.watch.running import Request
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


@pytest.mark.parametrize("name", PROGRAMS)
def test_program(name):
    details, source = PROGRAMS[name]
    request = {key: details[key] for key in ("inputs", "arguments", "call") if key in details}
    fields = watched(source, **request).fields()
    fault = fields["fault"]
    fields["fault"] = fault and [fault["kind"], fault["line"], fault["cells"]]
    usual = {} if "fault" in details else {"fault": None, "agrees": True, "by": "row"}
    expected = usual | {key: value for key, value in details.items() if key not in request}
    assert {key: fields[key] for key in expected} == expected, fields


def test_a_program_that_agrees_has_the_steps_of_dfs():
    found = watched(PROGRAMS["stale vector from 1, in a loop"][1])
    own = Run(found.strategy(found.search.puzzle))
    for theirs, ours in zip(
        snapshots(own, 218), snapshots(run_of(make_puzzle(8)), 218), strict=True
    ):
        assert (theirs.path, theirs.nodes, theirs.ending) == (ours.path, ours.nodes, ours.ending)
        assert theirs.strategy.tree(theirs).current.cells() == ours.path


def test_its_own_solver_and_app_are_beside_it():
    Path("solver.py").write_text(PROGRAMS["growing vector that is never called"][1])
    Path("app.py").write_text("SIZE = 5")
    found = watched("from app import SIZE\nimport solver\nprint(solver.resolver(SIZE))")
    assert (found.fields()["rows"], found.record.printed) == (5, "[1, 3, 5, 2, 4]\n")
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
    fields = watched("\n".join(map(write, BOARDS)), "log.txt").fields()
    assert [fields[key] for key in ("rows", "nodes", "agrees", "fault")] == [6, 31, True, None]


def test_a_log_gets_the_same_diagnosis():
    fault = watched("[0]\n[0, 2]\n[0, 2, 1]\n[0, 2, 1, 3]\n", "log.txt").fields()["fault"]
    assert fault == {"kind": "attack", "line": 3, "step": 3, "cells": [[2, 3], [3, 2]]}


@pytest.mark.parametrize(("strategy", "agrees"), [("dfs", True), ("bfs", False), ("mrv", False)])
@pytest.mark.parametrize("base", [0, 1])
def test_our_own_key(strategy, agrees, base):
    fields = watched(transcript(run_of(make_puzzle(6), strategy), "csv", base), "key.csv").fields()
    assert [fields[key] for key in ("rows", "solutions", "agrees", "fault")] == [6, 1, agrees, None]


def test_a_search_in_circles_is_told_so(monkeypatch):
    monkeypatch.setattr("solver.watch.running.MOST_EVENTS", 30_000)
    source = PROGRAMS["a fixed vector that becomes 0, 1, 2"][1].partition("def resolver")[0]
    loop = "while True:\n    q.append(2)\n    q.pop()\n"
    fields = watched(f"{source}q = []\nq.append(0)\n{loop}").fields()
    assert (fields["rows"], fields["stopped"], fields["fault"]) == (6, True, None)
    assert re.search("in circles.*last seen on line 1[01]", fields["message"])


def test_a_search_that_stops_one_queen_short_is_told_so():
    source = PROGRAMS["a fixed vector that becomes 0, 1, 2"][1]
    source = source.replace("tablero[i] - col", "abs(tablero[i] - col)").replace("== N", "== N - 1")
    assert "one queen short" in watched(source).fields()["message"]


def test_rows_that_are_one_list_are_named():
    found = watched("grid = [[0] * 4] * 4\ngrid[0][0] = 1\nprint('none')")
    assert re.search("“grid” is one and the same list.*printed “none”", found.fields()["message"])


def test_a_table_that_is_no_board_is_not_accused():
    assert not watched("n = 8\nways = [0] * n\nways[0] = 1\nprint(ways)").search
