"""What is exported is what is on show."""

import json
from itertools import repeat
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

from solver.document import Document
from solver.queens.puzzle import make_puzzle
from solver.timeline.transcribing import expected_size
from tests.app.driver import wait_until
from tests.solver.runs import run_of, transcript


def export(ui, action, name):
    ui.trigger(action)
    ui.pick_file(Path(name).absolute())
    return Path(name).read_text(encoding="utf-8") if Path(name).exists() else None


def test_the_steps_go_past_a_solution_to_the_step_shown(ui):
    ui.session.open(Document(make_puzzle(), step=338))
    ui.settle()
    lines = export(ui, "exportSteps", "key.csv").splitlines()
    assert (lines[338].split(",")[0], lines[338].split('"')[1]) == ("338", ui.text("vector"))
    trace = export(ui, "exportSteps", "trace.txt").splitlines()
    assert sum(line.startswith(("assign", "erase")) for line in trace) == 338
    assert "therefore R[1,5,8,6,3,7,2,4]" in trace


def test_long_steps_say_their_size_first(ui, monkeypatch):
    ui.type_into("rows", 20)
    assert export(ui, "exportSteps", "key.csv") is None
    assert "399,250 steps will take about" in ui.dismiss("askSize")
    monkeypatch.setattr("shutil.disk_usage", lambda _path: SimpleNamespace(free=2**20))
    ui.type_into("rows", 40)
    assert export(ui, "exportSteps", "key.csv") is None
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
    results = map(json.loads, export(ui, "export", "a.json").splitlines())
    assert [each["status"] for each in results] == ["solved", "solved"]
    for action in ("export", "exportTree"):
        picture = export(ui, action, f"{action}.svg")
        assert ("All 2 found" in picture, "Unfinished" in picture) == (True, False)
    assert "stopped" not in export(ui, "exportSteps", "a.csv")


def test_every_solution_of_a_large_board_is_exported_or_refused(ui):
    ui.session.open(Document(make_puzzle(11), step=10**9))
    ui.settle()
    for suffix in ("txt", "json", "chess", "fen"):
        assert len(set(export(ui, "export", f"a.{suffix}").splitlines())) == 2680
    ui.trigger("export")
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
    picture = export(ui, "export", "race.svg")
    assert ("(DFS)" in picture, "(BFS)" in picture) == (True, True)
    assert picture.count("font-family=") == picture.count(', sans-serif"') > 0


def test_csv_suits_the_systems_spreadsheet(ui, monkeypatch, reinas):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("es_ES"))
    ui.type_into("rows", 4)
    assert export(ui, "exportSteps", "key.csv").splitlines()[1] == "1;place;1;1;R[1,0,0,0]"
    ui.keys("End")
    assert export(ui, "export", "a.csv") == "\ufeffrow;column\n1;2\n2;4\n3;1\n4;3\n"
    assert reinas("verify a.csv")[0] == 0


def test_closing_during_an_export_leaves_nothing(ui, tmp_path, monkeypatch):
    ui.type_into("rows", 18)
    ui.trigger("exportSteps")
    with monkeypatch.context() as patch:  # so that the export is still going when the window closes
        patch.setattr("app.shell.actions.exports.transcribe", lambda *_run, halt: repeat("1\n"))
        ui.pick_file(tmp_path / "key.csv", settle=False)
        wait_until(lambda: list(tmp_path.glob(".reinas-*")))
        ui.window.close()
    assert not [*tmp_path.glob(".reinas-*"), *tmp_path.glob("key.csv")]
