"""Graphs on the command line. `tests/fixtures/graphs/README.md` credits the published runs."""

import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
ROMANIA = "--graph romania.csv --two-way --heuristic romania-h.txt --goal Bucharest --start"
MANY_PATHS = "--graph many-paths.json --start A --goal G"
BY_FAGARAS = "Arad,Sibiu,Fagaras,Bucharest"
BY_PITESTI = "Sibiu,Rimnicu Vilcea,Pitesti,Bucharest"
BY_LEVELS = "A,B1,C,B2,D,E1,F,E2"


@pytest.fixture
def run(reinas, tmp_path):
    shutil.copytree(ROOT / "tests/fixtures/graphs", tmp_path, dirs_exist_ok=True)
    return lambda command: reinas(shlex.split(command))


@pytest.mark.parametrize(
    ("options", "path", "cost", "expanded"),
    [
        (f"greedy {ROMANIA} Arad", BY_FAGARAS, 450, 3),
        (f"astar {ROMANIA} Arad", f"Arad,{BY_PITESTI}", 418, 5),
        (f"bfs {ROMANIA} Arad", BY_FAGARAS, 450, None),
        (f"ids {ROMANIA} Arad", BY_FAGARAS, 450, None),
        (f"ucs {ROMANIA} Sibiu", BY_PITESTI, 278, None),
        (f"astar {ROMANIA} Sibiu", BY_PITESTI, 278, None),
        (f"dfs {MANY_PATHS}", "A,B1,C,D,E1,F,G", 2665, "A,B1,C,D,E1,F"),
        (f"bfs {MANY_PATHS} --order file --goal-test take", "A,C,D,F,G", 2210, BY_LEVELS),
        (f"ucs {MANY_PATHS}", "A,C,D,F,G", 2210, BY_LEVELS),
        (f"astar {MANY_PATHS}", "A,C,D,F,G", 2210, BY_LEVELS),
        ("ucs --graph goal-at-dequeue.txt", "A,B,C,G", 3, "A,B,C"),
        ("astar --graph goal-at-dequeue.txt", "A,B,C,G", 3, "A,B,C"),
        ("greedy --graph mit-3.txt", "s,y,w,g", 8, None),
        ("ucs --graph mit-3.txt", "s,x,w,g", 5, None),
        ("astar --graph mit-3.txt --repeats closed", "s,y,w,g", 8, None),
        ("astar --graph mit-3.txt", "s,z,w,g", 7, None),
        (
            f"astar {ROMANIA} Lugoj --repeats tree",
            "Lugoj,Mehadia,Drobeta,Craiova,Pitesti,Bucharest",
            504,
            "Lugoj,Mehadia,Lugoj,Drobeta,Craiova,Timisoara,Mehadia,Mehadia,Lugoj,Pitesti",
        ),
    ],
)
def test_a_published_run_comes_out(run, options, path, cost, expanded):
    code, out, _err = run(f"solve --format json --strategy {options}")
    found = json.loads(out)
    assert (code, found["path"], found["cost"]) == (0, path.split(","), cost)
    assert expanded in (None, found["expanded"], ",".join(found["expanded_order"]))


def test_the_formats(run):
    command = f"solve {ROMANIA} Arad --strategy greedy"
    assert run(command)[1].splitlines()[:3] == [
        "Arad → Sibiu → Fagaras → Bucharest",
        "Expanded: Arad, Sibiu, Fagaras",
        "Solved. 3 moves, cost 450. Greedy search does not promise a cheap route. "
        "This route is dearer than the cheapest, which costs 418.",
    ]
    assert run(f"{command} --format vector")[1] == "[Arad, Sibiu, Fagaras, Bucharest]\n"
    assert run(f"{command} --format csv")[1].split() == ["node", *BY_FAGARAS.split(",")]
    graph = json.loads(run(f"{command} --format json")[1])["graph"]
    assert (graph["directed"], graph["start"], graph["goals"]) == (False, "Arad", ["Bucharest"])
    assert (len(graph["edges"]), graph["h"]["Arad"]) == (23, 366)


def test_the_table_of_an_exam(run):
    assert run("trace --graph goal-at-dequeue.txt --strategy ucs --format frontier")[
        1
    ].splitlines() == [
        "taken,OPEN,CLOSED",
        "A,B [g=1]; G [g=10],A",
        "B,C [g=2]; G [g=10],A; B",
        "C,G [g=3],A; B; C",
        "G,,A; B; C",
    ]


def test_the_proposal_for_a_plain_table_can_be_pasted(run):
    command = "solve --graph romania.csv --start Arad --goal Iasi"
    code, out, err = run(command)
    assert (code, out) == (2, "") and "--one-way" in err
    assert run(command + err.splitlines()[-1])[0] == 0
    assert run(f"{command} --one-way")[0] == 1


def test_a_tree_search_that_goes_round_in_circles_is_stopped(run):
    Path("circle.txt").write_text("S - A\nnode: G\nstart: S\ngoal: G")
    code, out, _err = run("solve --graph circle.txt --strategy ucs --repeats tree --format json")
    assert (code, json.loads(out)["steps"]) == (3, 100_000)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (f"{ROMANIA} Arda", "Did you mean “Arad”?"),
        ("--graph romania.csv --two-way", "--start NAME"),
        (f"{ROMANIA} Arad --one-way", "not both"),
        ("--graph mit-3.txt --heuristic romania-h.txt", "romania-h.txt: Line 1: The graph has no"),
        ("--graph mit-3.txt --strategy astar --heuristic manhattan", "not for a graph"),
        ("--graph mit-3.txt --order up", "name, file"),
        ("--graph mit-3.txt --strategy mrv", "must be one of"),
        ("--graph mit-3.txt --new-graph", "its own nodes"),
        ("501 --new-graph", "from 2 to 500"),
        ("5 5 --new-graph", "only one size"),
    ],
)
def test_bad_options_are_refused_with_their_cause(run, options, cause):
    code, out, err = run(f"solve {options}")
    assert (code, out) == (2, "") and cause in err


def test_new_graphs_can_be_compared_and_set_as_exercises(run):
    options = "--new-graph --strategy astar --format json"
    rows = json.loads(run(f"compare 10..20:10 --runs 3 {options}")[1])
    assert [(row["size"], row["solved"]) for row in rows] == [(10, 3), (20, 3)]
    variants = json.loads(run(f"exercises {options}")[1])
    assert len({json.dumps(each["graph"]) for each in variants}) == 4
    assert all(each["admissible"] for each in variants)


def test_a_result_in_text_loads_neither_numpy_nor_qt():
    program = (
        "import sys; from app.cli.main import main;"
        "main(['solve', '--graph', 'tests/fixtures/graphs/mit-3.txt', '--strategy', 'astar']);"
        "print({'numpy', 'PySide6'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True)
    assert done.stdout.splitlines()[-1] == b"set()"
