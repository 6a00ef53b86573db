"""Searches through mazes, against an independent solver; and their files."""

import json
import math
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.document import Document
from solver.kinds import KINDS
from solver.maze.making import MAKERS
from solver.maze.maze import make_maze, parse_order
from solver.maze.reading.reader import read_maze
from solver.maze.writers import route_cells
from solver.saved_file import dump_document, saved_document
from solver.timeline.ending import SOLVED, Status
from solver.timeline.walk import finish
from tests.solver.routes import (
    OPEN_GROUND,
    end_of,
    least,
    mazes,
    neighbours,
    price,
    result_of,
    run_of,
    table_of,
)
from tests.solver.runs import snapshots, transcript

NAMES = [*KINDS["maze"].strategies]
RING = read_maze("A..\n.#.\n..B").maze


@given(mazes())
def test_every_route_is_a_walk_and_keeps_its_promise(maze):
    fewest, cheapest = least(maze, lambda _price: 1), least(maze, lambda price: price)
    for name in NAMES:
        result = result_of(maze, name)
        if fewest == math.inf:
            assert (result["status"], result["path"]) == ("no-solution", None)
            assert result["cheapest"] is None
            continue
        path = [tuple(cell) for cell in result["path"]]
        assert (path[0], path[-1], len(set(path))) == (maze.start, maze.goal, len(path))
        assert sum(price(maze, *move) for move in pairwise(path)) == pytest.approx(result["cost"])
        assert name not in ("bfs", "ids") or result["moves"] == fewest
        assert name not in ("ucs", "astar") or result["cost"] == pytest.approx(cheapest)
        assert result["cheapest"] == pytest.approx(cheapest)
        assert ("dearer" in result["reason"]) == (result["cost"] > cheapest + 1e-6)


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
        cell_of = maze.numbering.cell_of
        on_tape = [cell_of(at.tape.states[node]) for node in at.tape.waiting_nodes(at.step)]
        assert sorted(on_tape) == sorted(waiting)
        if name not in ("dfs", "ids"):  # Their open list is not their stack.
            listed = [row[0] for row in at.strategy.frontier(at, 99, 0).open_rows]
            assert sorted(listed) == sorted(f"{row},{column}" for row, column in waiting)
        most = max(most, len(waiting))
        assert (at.waiting, at.most_held) == (len(waiting), most)
        assert list(at.strategy.tree(at).current.path()) == route_cells(at)
        assert at.strategy.narrator.explain(at, 0).sentence
    finish(run.seek(0))
    assert run.snapshot.tape.waiting_nodes(0) == [0]


def test_the_counts_of_a_small_maze_by_hand():
    ends = {name: end_of(RING, name, ties="oldest") for name in NAMES}
    assert {name: (end.nodes, end.step) for name, end in ends.items()} == {
        "dfs": (4, 4),
        "bfs": (6, 12),
        "ids": (13, 34),
        "ucs": (7, 15),
        "greedy": (4, 10),
        "astar": (7, 15),
    }
    assert end_of(RING, "astar").nodes == 4
    turned = replace(RING, order=parse_order("derecha abajo l u"))
    assert route_cells(end_of(turned, "dfs"))[1] == (0, 1)


@given(mazes(), st.sampled_from(["reach", "take"]))
def test_the_table_of_bfs_is_the_one_written_by_hand(maze, goal_test):
    queue, closed, table = [maze.start], [], []
    while queue:
        cell = queue.pop(0)
        if cell == maze.goal:
            table.append((cell, list(queue), list(closed)))
            break
        new = [each for each in neighbours(maze, cell) if each not in queue + closed]
        closed.append(cell)
        if goal_test == "reach" and maze.goal in new:
            table.append((cell, queue + new[: new.index(maze.goal)], list(closed)))
            table.append((maze.goal, *table[-1][1:]))
            break
        queue += new
        table.append((cell, list(queue), list(closed)))
    assert table_of(maze, "bfs", **{"goal-test": goal_test}) == table
    assert end_of(maze, "bfs", **{"goal-test": goal_test}).nodes == len(closed)


@given(mazes())
def test_the_open_list_of_dfs_is_the_untried_neighbours_along_its_path(maze):
    reached, table = [], []

    def enter(path):
        if path[-1] != maze.goal:
            reached.append(path[-1])
        along = [
            each for cell in path[::-1] if cell != maze.goal for each in neighbours(maze, cell)
        ]
        untried = [each for each in dict.fromkeys(along) if each not in reached + path]
        table.append((path[-1], untried, list(reached)))
        ways = (each for each in neighbours(maze, path[-1]) if each not in reached)
        return path[-1] == maze.goal or any(enter([*path, each]) for each in ways)

    enter([maze.start])
    assert table_of(maze, "dfs") == table


def test_the_table_of_ids_begins_again_with_each_pass():
    corridor = read_maze("A..B").maze
    taken = [column for (_row, column), _open, _closed in table_of(corridor, "ids")]
    assert taken == [0, 1, 0, 1, 2, 0, 1, 2, 3]
    assert table_of(corridor, "ids")[2:5] == [
        ((0, 0), [(0, 1)], [(0, 0)]),
        ((0, 1), [(0, 2)], [(0, 0), (0, 1)]),
        ((0, 2), [], [(0, 0), (0, 1)]),
    ]


def test_a_long_list_is_cut_and_says_so():
    table = transcript(run_of(make_maze("terrain", 0, (12, 12)), "bfs"), "frontier", 0)
    assert table.splitlines()[-1].count('"…; ') == 1


def test_a_file_of_format_2_keeps_its_ties():
    text = dump_document(Document(OPEN_GROUND, "astar"))
    for version, expanded in ((3, 38), (2, 399)):
        document = saved_document(json.dumps(json.loads(text) | {"format": version}))
        document = saved_document(dump_document(document))
        assert end_of(document.problem, "astar", **dict(document.values)).nodes == expanded


def test_a_large_tree_shows_the_end_of_its_path():
    end = end_of(make_maze("rooms", 1, (70, 70)), "bfs")
    tree = end.strategy.tree(end)
    assert (list(tree.current.path()), bool(tree.note)) == (route_cells(end)[-13:], True)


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


def test_with_diagonals_the_fewest_moves_are_not_taken_for_the_cheapest():
    maze = replace(read_maze("....\nA..B\n....").maze, diagonal=True)
    maze = replace(maze, order=parse_order("up-right,down-right,up-left,down-left,u,d,l,r"))
    for name in ("bfs", "ids"):
        result = result_of(maze, name)
        assert (result["moves"], result["cheapest"]) == (3, 3)
        assert result["cost"] == pytest.approx(1 + 2 * math.sqrt(2))


def test_the_tree_of_ids_tells_a_cut_off_from_a_dead_end():
    run = run_of(read_maze(".A...B").maze, "ids")
    *_earlier, at = (each for each in snapshots(run) if each.tape.pass_at(each.step) == 2)
    leaves = [node for node in at.strategy.tree(at).nodes if node.turns_dead <= at.step]
    assert {node.place: node.is_cut_off for node in leaves} == {(0, 0): False, (0, 3): True}
