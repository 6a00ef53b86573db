"""Mazes in the window and on the command line."""

import json
import re
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtWidgets import QApplication

from app.maze.entry import MAZE_ENTRY
from solver.maze.kind import MazeKind

ROOM = "A....\n.###.\n....B"


@pytest.fixture
def maze(ui):
    ui.paste(ROOM)
    return ui


def painted(ui, ink):
    return {cell for cell, colour in ui.colours((0.05, 0.05)).items() if colour == ink}


def test_each_problem_keeps_its_board_also_after_a_restart(launch):
    ui = launch()
    ui.type_into("rows", 6)
    ui.choose("problem", "maze")
    ui.type_into("rows", 9)
    ui.click_cell((1, 1))
    drawn = ui.problem
    ui.choose("problem", "queens")
    assert (ui.problem.rows, ui["strategy"].findData("astar")) == (6, -1)
    ui.choose("problem", "maze")
    assert ui.problem == drawn
    ui.window.close()
    again = launch()
    assert again.problem == drawn
    again.choose("problem", "queens")
    assert again.problem.rows == 6


def test_it_says_how_it_read_a_maze_and_offers_to_swap(maze):
    assert "The start is 1,1 (marked “A”)" in maze.text("outcomeDetail")
    maze.click("offer_swap")
    assert (maze.problem.start, maze["startColumn"].value()) == ((2, 4), 5)


def test_the_frontier_and_the_walls_are_painted(maze):
    maze.choose("strategy", "bfs")
    maze.keys("Right", "Right", "Right")
    theme = maze.session.theme
    assert painted(maze, theme.wall) == {(1, 1), (1, 2), (1, 3)}
    assert painted(maze, theme.waiting) == {(0, 1), (1, 0)}
    assert maze.text("narration") == "1,1 has no new neighbour left, and leaves the queue."


def test_an_edit_to_a_finished_run_shows_its_result_at_once(maze):
    maze.keys("End")
    assert maze.text("vector") == "[(1,1),(2,1),(3,1),(3,2),(3,3),(3,4),(3,5)]"
    maze.click_cell((2, 2))
    assert maze.text("vector") == "[(1,1),(1,2),(1,3),(1,4),(1,5),(2,5),(3,5)]"
    maze.drag(maze["board"].viewport(), maze.point((0, 1)), maze.point((0, 3)))
    assert (maze.text("outcome"), maze.problem.lines()[0]) == ("✕ No route", ".###.")
    maze.drag(maze["board"].viewport(), maze.point((2, 4)), maze.point((2, 1)))
    assert (maze.text("outcome"), maze.problem.goal) == ("✓ Solved", (2, 1))
    maze.keys("Ctrl+Z", "Ctrl+Z")
    assert maze.problem.lines()[0] == "....."


def test_a_maze_by_keyboard(maze):
    maze.keys("T", "Down", "Right", "Return", "G", "Right", "Return", "W", "Down", "Return")
    assert (maze.problem.lines(), maze.problem.goal) == ([".5...", ".#.#.", "....."], (0, 2))


def test_a_new_maze_of_each_kind_and_size(ui):
    ui.choose("problem", "maze")
    first = ui.problem
    ui.keys("Ctrl+N")
    assert ui.problem.recipe == ("loops", 1) and ui.problem != first
    ui.choose("mazeKind", "rooms")
    ui.type_into("columns", 900)
    ui.settle()
    assert (ui.problem.recipe, ui.problem.size) == (("rooms", 1), "15×900")


@pytest.mark.parametrize("strategy", MazeKind.strategies)
def test_everything_in_the_shell_serves_a_maze(maze, strategy, tmp_path):
    maze.choose("strategy", strategy)
    for panel in range(8):
        maze.keys(f"Ctrl+{panel + 1}", "Right", "Right", "Left", "Home")
    maze.keys("End")
    maze.keys("Ctrl+C")
    end = maze.step, maze.text("vector")
    assert QApplication.clipboard().text() == end[1]
    for what, name in (
        *(("result", f"a.{suffix}") for suffix in ("png", "svg", "pdf", "json", "csv")),
        ("tree", "tree.svg"),
        ("steps", "steps.txt"),
        ("table", "table.csv"),
    ):
        maze.export_to(name, what)
        assert Path(name).stat().st_size
    maze.trigger("save")
    maze.pick_file(tmp_path / "a.reinas")
    maze.trigger("example_nauck")
    maze.keys("Ctrl+O")
    maze.pick_file(tmp_path / "a.reinas")
    assert (maze.step, maze.text("vector")) == end


def test_each_example_makes_its_point(ui):
    def results(name):
        ui.trigger(f"example_{name}")
        ui.keys("End")
        scores = [ui.text(f"raceScore{side}") for side in (0, 1)]
        expanded, moves, cost = zip(*(map(int, re.findall(r"\d+", s)) for s in scores), strict=True)
        return expanded, moves, cost

    wander, swamp, trap, compass = (
        results(example.name) for example in MAZE_ENTRY.topics[0].examples
    )
    assert wander[1][0] > 3 * wander[1][1]
    assert swamp[1][0] < swamp[1][1] and swamp[2][0] > 2 * swamp[2][1]
    assert trap[2][0] > 1.5 * trap[2][1]
    assert compass[0] == (168, 13) and compass[2] == (12, 12)  # The lesson quotes these.


def test_a_finished_search_says_at_once_what_a_weight_does_to_h(ui):
    ui.trigger("example_trap")
    ui.choose("rival", None)
    ui.choose("strategy", "astar")
    ui.keys("End")
    assert "h is admissible and consistent" in ui.text("outcomeDetail")
    ui.type_into("weight", "5")
    ui.settle()
    assert "W·h is neither admissible nor consistent" in ui.text("outcomeDetail")


def test_the_command_line(reinas):
    Path("m.txt").write_text(ROOM)
    code, printed, errors = reinas("solve --maze m.txt --strategy bfs --order right,down,left,up")
    assert (code, printed.splitlines()[:3]) == (0, ["A****", ".###*", "....B"])
    assert "marked “A”" in errors
    result = json.loads(reinas("solve --maze m.txt --goal 2,5 --diagonal --format json")[1])
    assert (result["problem"], result["path"][-1]) == ("maze", [2, 5])
    assert reinas("solve --maze m.txt --stop-at 2")[0] == 3
    assert reinas("trace --maze m.txt")[1].startswith("1. From 0,0, the first new neighbour is 1,0")
    assert reinas("solve 9 --new-maze rooms --seed 4 --strategy ucs -o a.gif")[::2] == (0, "")
    with Image.open("a.gif") as film:
        assert film.n_frames > 10
    Path("shut.txt").write_text("A#B")
    assert reinas("solve --maze shut.txt --format vector")[:2] == (1, "")
    assert "--pin has no effect" in reinas("solve --maze m.txt --pin 1,1")[2]
    assert "--goal has no effect" in reinas("solve 4 --goal 1,1")[2]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solve --maze m.txt --start 2,2", "in a wall"),
        ("solve --maze m.txt --goal 9,9", "outside"),
        ("solve --maze m.txt --order up,up", "not an order"),
        ("solve --maze m.txt --strategy mrv", "one of dfs"),
        ("solve --maze m.txt --format fen", "cannot be written"),
        ("solve 5 --maze m.txt", "its own size"),
        ("solve --strategy astar", "one of dfs"),
        ("solve 1025 --new-maze loops", "from 1 to 1,024"),
        ("count --board m.txt", "is a maze"),
        ("verify m.txt", "is a maze"),
    ],
)
def test_refusals(reinas, command, cause):
    Path("m.txt").write_text(ROOM)
    code, _printed, errors = reinas(command)
    assert (code, cause in errors) == (2, True), errors


@pytest.mark.parametrize(
    ("kind", "box", "example"), [("queens", "queens", "swamp"), ("maze", "mazeSeed", "nauck")]
)
def test_a_number_half_typed_does_not_reach_the_other_problem(ui, kind, box, example):
    ui.choose("problem", kind)
    ui.type_into(box, 5, enter=False)
    ui.trigger(f"example_{example}")
    assert (ui.session.kind != kind, ui.session.editor.is_modified) == (True, False)


def test_a_size_typed_while_a_large_maze_is_made_adds_to_the_last(ui):
    ui.choose("problem", "maze")
    ui.type_into("rows", 200)
    ui.type_into("columns", 300)
    ui.choose("mazeKind", "rooms")
    ui.settle()
    assert (ui.problem.size, ui.problem.recipe) == ("200×300", ("rooms", 0))
    ui.type_into("rows", 400)
    ui.trigger("example_nauck")
    assert ui.problem.size == "8×8"


def numbers_of(ui):
    drawing = ui["board"].drawing
    return drawing.numbers(drawing.layout(ui["board"].projection()))


def test_a_cell_has_one_number_and_terrain_keeps_its_costs(ui):
    ui.paste("A.3\n.9.\n..B")
    ui.choose("strategy", "astar")
    ui.keys(*["Right"] * 6)
    costs, priorities = numbers_of(ui)
    assert (costs, priorities) == ({(0, 2): "3"}, {(0, 1): "4", (2, 0): "4", (1, 1): "12"})
    assert ui["board"].drawing.place_text((1, 1)).endswith("g + h = 10 + 2 = 12")
    ui.paste("A..\n...\n..B")
    ui.keys("End")
    costs, priorities = numbers_of(ui)
    assert (costs, set(priorities.values())) == ({}, {"4"})
    assert not {(0, 0), (2, 2)} & priorities.keys()


def test_the_frontier_is_the_sorted_open_list_beside_the_closed(maze):
    maze.choose("strategy", "astar")
    maze.keys("Ctrl+6", *["Right"] * 5)
    table = maze["openList"]
    rows = [table.headerItem(), *map(table.topLevelItem, range(table.topLevelItemCount()))]
    assert [[row.text(column) for column in range(4)] for row in rows] == [
        ["node", "g", "h", "f"],
        ["3,1", "2", "4", "6"],
        ["1,2", "1", "5", "6"],
    ]
    assert maze["closedList"].toPlainText() == "1,1;  2,1"


def test_the_weight_has_a_slider_and_a_finished_run_follows_it(ui):
    ui.paste("A9B\n...")
    ui.choose("strategy", "astar")
    ui.keys("End")
    assert "cost 4" in ui.text("outcomeDetail")
    ui.reveal("weightSlider").setFocus()
    ui.keys("End")
    assert (ui["weight"].value(), "dearer than the cheapest" in ui.text("outcomeDetail")) == (
        5,
        True,
    )
    ui.keys("Ctrl+Z")
    assert (ui["weight"].value(), "No route costs less" in ui.text("outcomeDetail")) == (1, True)
