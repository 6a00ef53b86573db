"""Heuristics and the courses' conventions, against a search that is written out by hand."""

import math
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from solver.maze.maze import make_maze, maze_of
from solver.maze.reading.reader import read_maze
from solver.timeline.walk import finish
from tests.solver.routes import (
    OPEN_GROUND,
    costs_to_goal,
    end_of,
    floor_of,
    least,
    mazes,
    neighbours,
    price,
    result_of,
    run_of,
    table_of,
)
from tests.solver.runs import snapshots, transcript

DISTANCES = {
    "manhattan": lambda down, across: down + across,
    "octile": lambda down, across: max(down, across) + (math.sqrt(2) - 1) * min(down, across),
    "euclidean": math.hypot,
    "zero": lambda down, across: 0,
}
HEURISTICS = st.sampled_from([*DISTANCES])
WEIGHTS = st.sampled_from([0, 0.5, 1, 1, 1.5, 2, 10])
REPEATS = st.sampled_from(["closed", "reopen"])


def h_of(maze, heuristic, cell):
    return DISTANCES[heuristic](abs(cell[0] - maze.goal[0]), abs(cell[1] - maze.goal[1]))


def table_by_hand(maze, strategy, heuristic, weight, ties, repeats):
    """Search with a list that is sorted again and again. A stable sort keeps the oldest first."""

    def turn(cell):
        h = 0 if strategy == "ucs" else h_of(maze, heuristic, cell)
        f = h if strategy == "greedy" else g[cell] + weight * h
        return round(f, 5), round(h, 5) if ties == "closest" else 0

    g, waiting, closed, table = {maze.start: 0}, [maze.start], [], []
    while waiting:
        cell = min(waiting, key=turn)
        waiting.remove(cell)
        if cell == maze.goal:
            return [*table, (cell, sorted(waiting, key=turn), closed)]
        closed = [*closed, cell]
        for other in neighbours(maze, cell):
            new_g = g[cell] + price(maze, cell, other)
            if new_g < g.get(other, math.inf) - 1e-6 and (
                other not in closed or repeats == "reopen"
            ):
                g[other] = new_g
                waiting = [*(each for each in waiting if each != other), other]
                closed = [each for each in closed if each != other]
        table.append((cell, sorted(waiting, key=turn), closed))
    return table


@settings(max_examples=400)
@given(
    mazes(),
    st.sampled_from(["ucs", "greedy", "astar"]),
    HEURISTICS,
    WEIGHTS,
    st.sampled_from(["closest", "oldest"]),
    REPEATS,
)
# A diagonal move and a straight line of the same length must tie.
@example(
    replace(
        maze_of(bytes([0, 1, 1, 1, 1, 1, 1, 1, 1]), 3), start=(1, 0), goal=(0, 1), diagonal=True
    ),
    "astar",
    "euclidean",
    1,
    "closest",
    "closed",
)
def test_every_convention_gives_the_table_written_by_hand(
    maze, strategy, heuristic, weight, ties, repeats
):
    values = {"heuristic": heuristic, "weight": weight, "ties": ties, "repeats": repeats}
    assert table_of(maze, strategy, **values) == table_by_hand(maze, strategy, **values)


@pytest.mark.parametrize("repeats", ["closed", "reopen"])
@pytest.mark.parametrize("diagonal", [False, True])
@pytest.mark.parametrize("strategy", ["greedy", "astar"])
@pytest.mark.parametrize("heuristic", ["manhattan", "octile", "euclidean"])
def test_on_hills_too(heuristic, strategy, diagonal, repeats):
    for seed in range(8):
        maze = replace(make_maze("terrain", seed, (7, 8)), diagonal=diagonal)
        values = {"heuristic": heuristic, "weight": 3, "ties": "oldest", "repeats": repeats}
        assert table_of(maze, strategy, **values) == table_by_hand(maze, strategy, **values)


@given(mazes(), HEURISTICS, WEIGHTS, REPEATS)
def test_the_truth_about_a_route_is_always_told(maze, heuristic, weight, repeats):
    result = result_of(maze, "astar", heuristic=heuristic, weight=weight, repeats=repeats)
    cheapest = least(maze)
    if cheapest == math.inf:
        assert (result["cost"], result["cheapest"]) == (None, None)
        return
    is_dearer = result["cost"] > cheapest + 1e-6
    assert result["cheapest"] == pytest.approx(cheapest)
    assert ("dearer than the cheapest" in result["reason"]) == is_dearer
    assert ("No route costs less" in result["reason"]) != is_dearer


@given(mazes(), HEURISTICS, WEIGHTS)
def test_what_is_said_of_a_heuristic_is_true(maze, heuristic, weight):
    h = {cell: weight * h_of(maze, heuristic, cell) for cell in floor_of(maze)}
    is_admissible = all(h[cell] <= cost + 1e-6 for cell, cost in costs_to_goal(maze).items())
    moves = [(one, other) for one in h for other in neighbours(maze, one)]
    is_consistent = all(h[a] <= price(maze, a, b) + h[b] + 1e-6 for a, b in moves)
    result = result_of(maze, "astar", heuristic=heuristic, weight=weight)
    assert result["admissible"] in (is_admissible, None)
    assert result["consistent"] in (is_consistent, None)
    if weight <= 1 and not (maze.diagonal and heuristic == "manhattan"):
        assert (result["admissible"], result["consistent"]) == (True, True)


@pytest.mark.parametrize(
    ("diagonal", "heuristic", "h"),
    [
        (False, None, "7"),
        (True, None, "5.828"),  # Two diagonal moves and three straight ones.
        (True, "manhattan", "7"),
        (True, "euclidean", "5.385"),
        (True, "zero", "0"),
    ],
)
def test_the_distance_of_a_cell_two_down_and_five_across(diagonal, heuristic, h):
    maze = replace(maze_of(bytes([1]) * 18, 6), diagonal=diagonal)
    key = transcript(run_of(maze, "astar", heuristic=heuristic), "csv", 0, 1)
    assert key.splitlines()[1] == f"1,take,0,0,0,{h}"


def test_with_diagonals_manhattan_misses_the_cheapest_route_and_octile_does_not():
    hills = [replace(make_maze("terrain", seed, (8, 8)), diagonal=True) for seed in range(12)]
    assert all(result_of(each, "astar")["cost"] == pytest.approx(least(each)) for each in hills)
    overestimated = [result_of(each, "astar", heuristic="manhattan") for each in hills]
    assert any(each["cost"] > each["cheapest"] + 0.01 for each in overestimated)


def test_on_open_ground_a_star_walks_straight_to_the_goal():
    assert end_of(OPEN_GROUND, "astar").nodes == 38
    assert end_of(OPEN_GROUND, "astar", ties="oldest").nodes == 399
    assert end_of(OPEN_GROUND, "astar", heuristic="zero").nodes == 399
    assert end_of(OPEN_GROUND, "ucs", ties="closest", heuristic="manhattan").nodes == 399


@pytest.mark.parametrize(
    ("text", "values", "sentence"),
    [
        ("A.B", {}, "h is admissible and consistent."),
        ("A.B", {"weight": 0.5}, "W·h is admissible and consistent."),
        (
            "A.B",
            {"weight": 2},
            "W·h is neither admissible nor consistent: at 1,2 it is 2, "
            "and the goal can be reached for 1.",
        ),
        (
            "A.B",
            {"weight": 1.001},
            "W·h is neither admissible nor consistent: at 1,2 it is 1.001, "
            "and the goal can be reached for 1.",
        ),
        ("A.9", {"weight": 2}, "W·h is not guaranteed to be admissible or consistent."),
    ],
)
def test_the_sentence_on_a_heuristic(text, values, sentence):
    maze = maze_of(bytes(int(each) if each.isdigit() else 1 for each in text), 3)
    assert run_of(maze, "astar", **values).strategy.narrator.notes(1) == [sentence]


def test_a_large_maze_says_nothing_of_the_cheapest_until_it_has_been_reviewed():
    maze = make_maze("terrain", 1, (60, 60))
    end = end_of(maze, "greedy")
    assert "cheapest" not in end.strategy.narrator.explain_ending(end)
    finish(end.strategy.review(end))
    cheapest = result_of(maze, "ucs")["cost"]
    assert f"the cheapest, which costs {cheapest}." in end.strategy.narrator.explain_ending(end)


def test_a_cell_that_is_opened_again_is_said_to_be():
    def sentences(repeats):
        runs = [
            run_of(make_maze("terrain", seed, (9, 9)), "astar", weight=3, repeats=repeats)
            for seed in range(8)
        ]
        steps = [at for run in runs for at in snapshots(run, 999)]
        return " ".join(at.strategy.narrator.explain(at, 1).sentence for at in steps)

    assert "so it is opened again: g + W·h" in sentences("reopen")
    assert "opened again" not in sentences("closed")
    assert "replaces the old one" in sentences("closed")


@pytest.mark.parametrize(
    ("ties", "reason"),
    [
        ("closest", "3,1 ties with 1,2, and has the lower h."),
        ("oldest", "1,2 ties with 3,1, and is older."),
    ],
)
def test_a_tie_is_told_with_the_rule_that_has_broken_it(ties, reason):
    maze = read_maze("A..\n.#.\n..B").maze
    assert reason in transcript(run_of(maze, "astar", ties=ties), "text", 1)
