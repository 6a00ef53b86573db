"""Searches through mazes, against an independent solver; and their files."""

import json
import math
from dataclasses import replace
from itertools import pairwise, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.document import Document
from solver.saved_file import dump_document, saved_document
from solver.maze.making import MAKERS
from solver.maze.kind import MAZE_KIND
from solver.maze.maze import STRAIGHT, make_maze, maze_of, parse_order
from solver.maze.reading.reader import read_maze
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
