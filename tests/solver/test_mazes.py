"""Searches through mazes, against an independent solver; and their files."""

import json
import math
from dataclasses import replace
from itertools import pairwise, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.document import Document, dump_document, likeliest_kind, saved_document
from solver.maze.ground import MAKERS
from solver.maze.kind import MAZE_KIND
from solver.maze.maze import STRAIGHT, make_maze, maze_of, parse_order
from solver.maze.reading import WhichIsWall, read_maze
from solver.text.errors import InputError
from solver.timeline.ending import SOLVED, Status
from solver.timeline.run import Run, finish
from tests.solver.runs import snapshots, transcript

NAMES = [*MAZE_KIND.strategies]


@st.composite
def mazes(draw):
    rows, columns = draw(st.integers(1, 8)), draw(st.integers(1, 8))
    cells = st.sampled_from([0, 0, 1, 1, 1, 1, 2, 9])
    ground = draw(st.lists(cells, min_size=rows * columns, max_size=rows * columns))
    ends = [draw(st.integers(0, len(ground) - 1)) for _end in "AB"]
    for end in ends:
        ground[end] = ground[end] or 1
    start, goal = (divmod(end, columns) for end in ends)
    order, diagonal = draw(st.sampled_from([*permutations(STRAIGHT)])), draw(st.booleans())
    maze = maze_of(bytes(ground), columns)
    return replace(maze, start=start, goal=goal, order=order, diagonal=diagonal)


def price(maze, one, other):
    """Of one move; endless if it is none."""
    down, across = abs(one[0] - other[0]), abs(one[1] - other[1])
    passed = [other, (one[0], other[1]), (other[0], one[1])]
    if max(down, across) != 1 or (down and across and not maze.diagonal):
        return math.inf
    return maze.at(other) * math.hypot(down, across) if all(map(maze.at, passed)) else math.inf


def least(maze, weigh):
    """Relax every move until nothing changes."""
    cells = [(r, c) for r in range(maze.rows) for c in range(maze.columns) if maze.at((r, c))]
    moves = [(a, b, weigh(p)) for a in cells for b in cells if (p := price(maze, a, b)) < math.inf]
    best = dict.fromkeys(cells, math.inf) | {maze.start: 0}
    while better := [(b, best[a] + w) for a, b, w in moves if best[a] + w < best[b] - 1e-9]:
        best |= better
    return best[maze.goal]


def run_of(maze, strategy):
    return Run(Document(maze, strategy).search())


def end_of(maze, strategy):
    run = run_of(maze, strategy)
    finish(run.advance())
    return run.snapshot


@given(mazes())
def test_every_route_is_a_walk_and_keeps_its_promise(maze):
    fewest, cheapest = least(maze, lambda _price: 1), least(maze, lambda price: price)
    for name in NAMES:
        end = end_of(maze, name)
        result = json.loads(end.strategy.render(end, "json", 0))
        if fewest == math.inf:
            assert (result["status"], result["path"]) == ("no-solution", None)
            continue
        path = [tuple(cell) for cell in result["path"]]
        assert (path[0], path[-1], len(set(path))) == (maze.start, maze.goal, len(path))
        assert sum(price(maze, *move) for move in pairwise(path)) == pytest.approx(result["cost"])
        assert name not in ("bfs", "ids") or result["moves"] == fewest
        assert name not in ("ucs", "astar") or result["cost"] == pytest.approx(cheapest)


@settings(max_examples=40)
@given(mazes(), st.sampled_from(NAMES))
def test_the_picture_the_frontier_and_the_tree_follow_the_answer_key(maze, name):
    key = transcript(run_of(maze, name), "csv", 0, 120).splitlines()[1:]
    waiting, run, most = {maze.start}, run_of(maze, name), 1
    for at in snapshots(run, 120):
        if at.step:
            _step, action, row, column, *_figures = key[at.step - 1].split(",")
            change = waiting.add if action in ("add", "restart") else waiting.discard
            change((int(row), int(column)))
        states, listed = at.trail.survey.at(at.step), at.strategy.waiting(at, 99, 0)
        assert {*zip(*(states < 0).nonzero(), strict=True)} == waiting
        assert sorted(way[-1] for way, _note in listed.first) == sorted(waiting)
        most = max(most, len(waiting))
        assert (at.held, at.most_held) == (len(waiting), most)
        assert list(at.strategy.tree(at).current.cells()) == at.route
        assert at.strategy.explain(at, 0).sentence
    finish(run.seek(0))
    assert run.snapshot.trail.survey.waiting(0) == [0]


def test_the_counts_of_a_small_maze_by_hand():
    maze = read_maze("A..\n.#.\n..B").maze
    counts = {name: (end.nodes, end.step) for name in NAMES for end in [end_of(maze, name)]}
    assert counts == {
        "dfs": (4, 4),
        "bfs": (6, 12),
        "ids": (13, 34),
        "ucs": (7, 15),
        "greedy": (4, 10),
        "astar": (7, 15),
    }
    assert end_of(replace(maze, order=parse_order("derecha abajo l u")), "dfs").route[1] == (0, 1)


def test_a_large_tree_shows_the_end_of_its_path():
    end = end_of(make_maze("rooms", 1, (70, 70)), "bfs")
    tree = end.strategy.tree(end)
    assert (list(tree.current.cells()), bool(tree.note)) == (end.route[-13:], True)


@pytest.mark.parametrize("kind", MAKERS)
@settings(max_examples=40)
@given(st.integers(0, 99), st.integers(1, 30), st.integers(1, 30))
def test_a_new_maze_has_a_route_and_saves_whole(kind, seed, rows, columns):
    maze = make_maze(kind, seed, (rows, columns))
    assert (maze.rows, maze.columns, end_of(maze, "bfs").ending) == (rows, columns, SOLVED)
    document = Document(replace(maze, diagonal=True), "astar", step=3)
    assert saved_document(dump_document(document)) == document


def test_a_full_tape_stops_honestly(monkeypatch):
    monkeypatch.setattr("solver.timeline.tape.ROOMY", 0)
    monkeypatch.setattr("solver.timeline.tape.tape_budget", lambda: 50_000)
    assert end_of(make_maze("terrain", 0, (40, 40)), "ids").status is Status.STOPPED


CLEAN = "#####\n#A  #\n# #B#\n#####"


@pytest.mark.parametrize(
    "text",
    [
        "\n\n" + CLEAN.replace("\n", "  \r\n") + "\r\n\r\n",
        CLEAN.replace("#", "█").replace("A", "S").replace("B", "G"),
        CLEAN.replace(" ", ".").replace("A", "i").replace("B", "f"),
        "Laberinto de prueba:\n" + CLEAN.replace("A", "S").replace("B", "E"),
        "%%%%%\n%P  %\n% %.%\n%%%%%\n",
        "type octile\r\nheight 4\r\nwidth 5\r\nmap\r\n@@@@@\r\nT.GS@\r\n@.W.@\r\n@@@@@\r\n",
        "11111\n10001\n10101\n11111",
        "1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 1 1 1 1",
        "Mi laberinto,,,,\n,,,,\n1,1,1,1,1\n1,0,0,0,1\n,,,,\n1,0,1,0,1\n \n1,1,1,1,1\n,,,,",
        "1.0,1.0,1.0,1.0,1.0\n1,0.0,0,0,1\n1,0,1,0,1\n1,1,1,1,1",
        CLEAN.replace("A", "\x1b[32mA\x1b[0m"),
        "1;1;1;1;1\n1;S;0;0;1\n1;0;1;G;1\n1;1;1;1;1",
        "maze = [\n  [1,1,1,1,1],\n  [1,0,0,0,1],\n  [1,0,1,0,1],\n  [1,1,1,1,1],\n]",
        "# # # # #\n# A . . #\n# . # B #\n# # # # #",
        "#\t#\t#\t#\t#\n#\tA\t\t\t#\n#\t\t#\tB\t#\n#\t#\t#\t#\t#",
    ],
)
def test_the_ways_that_people_write_one_maze(text):
    assert read_maze(text, walls=1).maze == read_maze(CLEAN).maze
    assert likeliest_kind(text, "maze") == "maze"


def test_it_says_how_it_read_the_ends_and_reads_its_own_output():
    assert read_maze("E.\n.S").description(1) == (
        "Read as a maze in text. The start is 2,2 (marked “S”), and the goal 1,1 (marked “E”)."
    )
    assert read_maze("A#\n\n#\n2").maze.lines() == [".#", "..", "#.", "2."]
    end = end_of(make_maze(), "bfs")
    assert read_maze(end.strategy.render(end, "text", 1)).maze == make_maze()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no maze"),
        ("###", "all wall"),
        ("A.A\n..B", "2 cells marked “A”"),
        ("A.G", "not A, G"),
        ("A.?B", "“\\?” in row 1, column 3"),
        ("A#0\n..B", "“0”"),
        ("%%%%\n%P..\n", "2 cells marked “.”"),
        ("wall,0,1\n0,0,1\n1,0,0", "“WALL” is more"),
        ("0,,1\n0,0,1", "“ ” in row 1, column 2"),
        ("010\n01\n", "Row 2 of the grid"),
        ("type octile\nheight 2\nwidth 2\nmap\n..\n", "not 2×2"),
        ("." * 1001, "columns must be"),
        (".\n" * 3_000_000, "rows must be"),
        ("type octile\nheight 90000\nwidth 2\nmap\n..\n", "rows must be"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        read_maze(text, walls=1)


def test_a_grid_of_0_and_1_is_never_guessed():
    with pytest.raises(WhichIsWall):
        read_maze("01\n11")
    assert likeliest_kind("0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0") == "queens"
    assert likeliest_kind("R[2,4,1,3]", "maze") == "queens"
