"""Students' maze files give the same maze in the terminal and in the window."""

import json
import os
import shlex
from pathlib import Path

import pytest

from tests.app.driver import wait_until

FILES = Path(__file__).parents[1] / "fixtures" / "mazes"
# Each file's language, whether Reinas has to ask, and the size and moves that follow.
CASES = {
    "size-line-leak.txt": ("en", False, "3×5", 8),
    "size-line.txt": ("en", False, "7×9", 20),
    "star-walls.txt": ("en", False, "7×9", 20),
    "codes-no-zero.csv": ("en", True, "7×9", 20),
    "border-gaps.txt": ("en", False, "7×9", 12),
    "ends-on-lines.txt": ("en", True, "7×9", 20),
    "entrada-salida.txt": ("es", True, "7×9", 20),
    "wall-symbol.txt": ("en", False, "7×9", 20),
    "end-marks.txt": ("en", True, "7×9", 20),
    "codes-0123.csv": ("en", True, "7×9", 20),
    "bits-and-letters.txt": ("en", True, "7×9", 20),
    "java-literal.txt": ("en", True, "7×9", 14),
    "map-with-note.map": ("en", False, "7×9", 14),
    "thin-walls.txt": ("en", False, "7×13", 23),
}


def solved(reinas, path, *options):
    """Return the result, after pasting Reinas's proposal if it makes one; and whether it did."""
    command = ["solve", "--maze", str(path), "--strategy", "bfs", "--format", "json", *options]
    code, printed, errors = reinas(command)
    if code == 2:
        proposal = shlex.split(errors.splitlines()[-1])
        printed = reinas([*command, *proposal])[1]
    return json.loads(printed), code == 2


@pytest.mark.parametrize("name", CASES)
def test_in_the_terminal(reinas, name):
    language, asks, size, moves = CASES[name]
    result, asked = solved(reinas, FILES / name, "--lang", language)
    assert (asked, f"{result['rows']}×{result['columns']}", result["moves"]) == (asks, size, moves)
    assert language == "en" or result["start"] == [2, 2]


def test_in_the_window(ui):
    ui.choose("problem", "maze")
    ui.choose("strategy", "bfs")
    for name, (language, asks, size, moves) in CASES.items():
        ui.session.preferences.set(language=language)
        ui.paste((FILES / name).read_text())
        assert bool(ui.dialog("askSymbols")) == asks, name
        if asks:
            ui.dialog().accept()
            ui.settle()
            ui.activate()
        ui.keys("End")
        assert (ui.problem.size, ui.text("vector").count("(") - 1) == (size, moves), name


def test_what_is_no_grid_is_refused_with_what_is_accepted(reinas, ui):
    code, _printed, errors = reinas(["solve", "--maze", str(FILES / "pyamaze.csv")])
    ui.choose("problem", "maze")
    ui.paste((FILES / "pyamaze.csv").read_text())
    for text in (errors, ui.dismiss("error")):
        assert "not a grid" in text and "Reinas reads a grid" in text
    assert code == 2


def test_the_proposal_stands_on_a_line_of_its_own(reinas):
    assert reinas(["solve", "--maze", str(FILES / "codes-0123.csv")]) == (
        2,
        "",
        "reinas: The grid has the symbols 0, 1, 2 and 3. "
        "If 1 is a wall, 2 the start and 3 the goal, add:\n  --walls 1 --start 2,2 --goal 4,8\n",
    )


@pytest.mark.parametrize("wall", ["*", "-1", "|", "$"])
def test_the_proposal_can_be_pasted(reinas, wall):
    Path("m.csv").write_text(f"0,{wall},0\n0,{wall},0\n0,0,0")
    assert solved(reinas, "m.csv", "--base", "0")[0]["maze"] == [".#.", ".#.", "..."]
    if os.name != "nt" and wall != "-1":
        assert f"--walls '{wall}'" in reinas("solve --maze m.csv")[2]


def test_the_dialog_shows_the_maze_that_each_role_makes(ui):
    ui.choose("problem", "maze")
    ui.paste((FILES / "codes-0123.csv").read_text())
    wait_until(lambda: ui.dialog("askSymbols"))
    ui.choose("role_3", "start")
    assert (ui["mazePreview"].maze.start, ui["role_2"].currentData()) == ((3, 7), "goal")
    ui.choose("role_0", "wall")
    ui.choose("role_1", "floor")
    assert ui["mazePreview"].maze.lines()[1] == "..##.###."
    ui["goalColumnInFile"].setValue(3)
    assert ui.text("symbolsProblem") == "The goal 2,3 is in a wall."
    ui["goalColumnInFile"].setValue(1)
    shown = ui["mazePreview"].maze
    ui.dialog().accept()
    ui.settle()
    assert ui.problem == shown
