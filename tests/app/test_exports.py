"""What is exported is what is on show."""

import json
from itertools import combinations, repeat
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from app.games import drawing_of
from app.shell.export import stills
from app.shell.export.animation import Film
from solver.document import Document
from solver.kinds import KINDS
from solver.maze.maze import make_maze
from solver.queens.puzzle import make_puzzle
from solver.timeline.run import Run
from solver.timeline.transcribing import expected_size
from solver.timeline.walk import finish
from tests.app.driver import wait_until
from tests.solver.runs import run_of, transcript


def export(ui, what, name):
    ui.export_to(name, what)
    return Path(name).read_text(encoding="utf-8") if Path(name).exists() else None


def test_the_steps_go_past_a_solution_to_the_step_shown(ui):
    ui.session.open(Document(make_puzzle(), step=338))
    ui.settle()
    lines = export(ui, "steps", "key.csv").splitlines()
    assert (lines[338].split(",")[0], lines[338].split('"')[1]) == ("338", ui.text("vector"))
    trace = export(ui, "steps", "trace.txt").splitlines()
    assert sum(line.startswith(("assign", "erase")) for line in trace) == 338
    assert "therefore R[1,5,8,6,3,7,2,4]" in trace


def test_long_steps_say_their_size_first(ui, monkeypatch):
    ui.type_into("rows", 20)
    assert export(ui, "steps", "key.csv") is None
    assert "399,250 steps will take about" in ui.dismiss("askSize")
    monkeypatch.setattr("shutil.disk_usage", lambda _path: SimpleNamespace(free=2**20))
    ui.type_into("rows", 40)
    assert export(ui, "steps", "key.csv") is None
    assert "1 MiB free" in ui.dismiss("error")


@pytest.mark.parametrize("name", ["csv", "text"])
@pytest.mark.parametrize("size", [10, 14, 16])
def test_the_size_is_near_the_truth(name, size):
    run = run_of(make_puzzle(size))
    *_so_far, expected = expected_size(run, run.strategy.transcripts(1)[name], 0)
    real = len(transcript(run_of(make_puzzle(size)), name, 1))
    assert expected == pytest.approx(real, rel=0.35)


def test_a_search_that_found_them_all_exports_them_all(ui):
    ui.type_into("rows", 4)
    for key in ("End", "N", "N", "Ctrl+C"):
        ui.keys(key)
    assert QApplication.clipboard().text() == "R[2,4,1,3]\nR[3,1,4,2]"
    results = map(json.loads, export(ui, "result", "a.json").splitlines())
    assert [each["status"] for each in results] == ["solved", "solved"]
    for what in ("result", "tree"):
        picture = export(ui, what, f"{what}.svg")
        assert ("All 2 found" in picture, "Unfinished" in picture) == (True, False)
    assert "stopped" not in export(ui, "steps", "a.csv")


def test_every_solution_of_a_large_board_is_exported_or_refused(ui):
    ui.session.open(Document(make_puzzle(11), step=10**9))
    ui.settle()
    for suffix in ("txt", "json", "chess", "fen"):
        assert len(set(export(ui, "result", f"a.{suffix}").splitlines())) == 2680
    ui.export()
    ui.pick_file(Path("a.csv").absolute())
    assert ("one board" in ui.dismiss("error"), Path("a.csv").exists()) == (True, False)


def test_a_race_is_copied_and_exported_whole(ui):
    ui.trigger("example_tall")
    ui.keys("End")
    ui.keys("Ctrl+C")
    assert QApplication.clipboard().text().splitlines() == [
        "# Depth-first (DFS)",
        "R[1,3,0,2,4,0,0,0]",
        "# Breadth-first (BFS)",
        "R[2,4,1,3,0,0,0,0]",
    ]
    picture = export(ui, "result", "race.svg")
    assert ("(DFS)" in picture, "(BFS)" in picture) == (True, True)
    assert picture.count("font-family=") == picture.count(', sans-serif"') > 0


def test_csv_suits_the_systems_spreadsheet(ui, monkeypatch, reinas):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("es_ES"))
    ui.type_into("rows", 4)
    assert export(ui, "steps", "key.csv").splitlines()[1] == "1;place;1;1;R[1,0,0,0]"
    ui.keys("End")
    assert export(ui, "result", "a.csv") == "\ufeffrow;column\n1;2\n2;4\n3;1\n4;3\n"
    assert reinas("verify a.csv")[0] == 0


def test_closing_during_an_export_leaves_nothing(ui, tmp_path, monkeypatch):
    ui.type_into("rows", 18)
    ui.export("steps")
    with monkeypatch.context() as patch:  # so that the export is still going when the window closes
        patch.setattr("app.shell.actions.exportables.transcribe", lambda *_run, halt: repeat("1\n"))
        ui.pick_file(tmp_path / "key.csv", settle=False)
        wait_until(lambda: list(tmp_path.glob(".reinas-*")))
        ui.window.close()
    assert not [*tmp_path.glob(".reinas-*"), *tmp_path.glob("key.csv")]


def listed(ui):
    ui.trigger("export")
    names = [each.name for each in ui.dialog("exportDialog").exportables]
    ui.dismiss("exportDialog")
    return names


def test_the_dialog_offers_only_what_the_run_has(ui):
    assert listed(ui) == ["result", "tree", "chart", "steps", "table", "animation"]
    ui.choose("strategy", "annealing")
    assert listed(ui) == ["result", "chart", "steps", "animation"]
    ui.keys("M")
    assert listed(ui) == ["result"]


def test_the_preview_is_what_will_be_written_and_the_keyboard_is_enough(ui):
    ui.type_into("rows", 4)
    ui.keys("End")
    ui.keys("Ctrl+E")
    wait_until(lambda: QApplication.focusWidget() is ui["exportWhat"])
    assert ui["exportText"].toPlainText() == "R[2,4,1,3]\n"
    for _picture in ("tree", "chart"):
        ui.keys("Down")
        assert ui["exportPicture"].isVisible() and not ui["exportPicture"].pixmap().isNull()
    ui.keys("Down")
    preview = ui["exportText"].toPlainText()
    ui.keys("Return")
    ui.pick_file(Path("key").absolute())
    assert Path("key.csv").read_text() == preview
    ui.keys("Ctrl+E")
    assert ui["exportWhat"].currentItem().text() == "The steps"


def test_the_preview_says_why_a_format_cannot_hold_the_board(ui):
    ui.type_into("rows", 27)
    ui.trigger("export")
    ui.choose("exportFormat", "chess")
    ui.settle()
    assert "letters end at 26" in ui.text("note")


def test_a_range_that_runs_backwards_keeps_the_dialog_open(ui):
    ui.export("animation", firstStep=9, lastStep=3)
    assert (ui.text("note"), ui.dialog("fileDialog")) == (
        "The first step comes after the last.",
        None,
    )


@pytest.mark.parametrize(
    ("problem", "strategy"),
    [(make_puzzle(8), "dfs"), (make_puzzle(6), "bfs"), (make_maze("terrain", 1, (7, 7)), "astar")],
)
def test_an_exported_tree_has_every_label_and_none_collide(application, problem, strategy):
    run = Run(Document(problem, strategy).search())
    finish(run.advance())
    page = stills.tree_page(run.snapshot, 1)
    image = QImage(page.size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        texts = page.draw(painter)
    nodes = run.strategy.tree(run.snapshot).nodes
    labelled = [node for node in nodes if node.place is not None]
    notes = sum(bool(node.order) + bool(node.figure) for node in labelled)
    assert len(texts) == len(labelled) + notes
    assert not [pair for pair in combinations(texts, 2) if pair[0].intersects(pair[1])]


def test_an_animation_carries_the_strategy_and_the_sentence(application):
    run = Run(Document(make_puzzle(4)).search())
    finish(run.seek(3))
    picture = stills.encode(
        Film(drawing_of, run, 0, 3, 1).page_of(run.snapshot, 560), "svg"
    ).decode()
    assert "Depth-first (DFS) · Step 3" in picture
    assert "Row 3 has no safe cell" in picture


def test_a_chart_has_a_title_and_lines_that_differ_in_grey(ui):
    ui.choose("rival", "bfs")
    ui.keys("End")
    picture = export(ui, "chart", "race.svg")
    assert ("The race: depth and frontier" in picture, "stroke-dasharray" in picture) == (
        True,
        True,
    )


def test_the_dialog_closes_when_a_slow_paste_brings_another_problem(ui):
    ui.trigger("export")
    ui.session.open(Document(KINDS["maze"].first(), "astar"))
    ui.settle()
    assert ui.dialog("exportDialog") is None


@pytest.mark.parametrize("what", ["result", "animation"])
def test_nothing_is_saved_of_a_problem_that_came_while_the_file_was_named(ui, what):
    ui.export(what)
    ui.session.open(Document(KINDS["maze"].first(), "astar"))
    ui.pick_file(Path("late").absolute())
    assert not [*Path().glob("late*")]
    assert "nothing was saved" in ui.dialog().text()
