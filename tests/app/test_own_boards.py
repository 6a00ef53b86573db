"""Editing, playing by hand, checking answers, saving and exporting."""

import json
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QMenu

from app.queens.entry import QUEENS_ENTRY
from app.shell.state.start import Start
from solver.document import Document
from solver.queens.puzzle import make_puzzle
from solver.text.errors import InputError
from tests.app.driver import LEFT, wait_until

FIXTURE = Path(__file__).parent.parent / "fixtures" / "format-1.reinas"


def blocked(ui):
    return {cell for cell, c in ui.colours((0.1, 0.1)).items() if c == ui.session.theme.blocked}


def test_pin_block_resize_and_undo_it_all(ui):
    ui.click("tool_pinButton")
    ui.click_cell((7, 3), (6, 2))
    assert "attack each other" in ui.text("counters")
    ui.keys("X")
    ui.drag(ui["board"].viewport(), ui.point((0, 0)), ui.point((0, 5)))
    painted = {(0, column) for column in range(6)}
    assert (ui.drawn(), blocked(ui)) == ({(7, 3)}, painted)
    ui.type_into("rows", 5)
    assert (ui.drawn(), len(blocked(ui))) == (set(), 5)
    ui.keys("Ctrl+Z")
    assert (ui.drawn(), blocked(ui), ui["rows"].value()) == ({(7, 3)}, painted, 8)
    ui.keys("Ctrl+Z")
    assert (ui.drawn(), blocked(ui)) == ({(7, 3)}, set())
    ui.keys("Ctrl+Z", "Ctrl+Y", "Ctrl+Y", "End")
    assert ui.text("outcome") == "✓ Solved"
    assert (7, 3) in ui.drawn()
    assert not ui.drawn() & painted


def test_editing_by_keyboard(ui):
    ui.keys("P", "Down", "Down", "Right", "Return", "X", "Right", "Right", "Return", "Esc", "Right")
    assert (ui.problem.pins, blocked(ui), ui.step) == ({(1, 1)}, {(1, 3)}, 1)


def test_try_it_yourself_with_hints(ui):
    ui.type_into("rows", 4)
    ui.keys("Right", "Right", "M")
    ui.click_cell((0, 0), (1, 1))
    assert ui.drawn(ui.session.theme.attack) == {(0, 0), (1, 1)}
    assert "1,1 and 2,2 share a diagonal" in ui.text("outcomeDetail")
    ui.click_cell((1, 1))
    ui.click("offer_hint")
    assert ui.text("outcomeDetail") == "This board can no longer be completed."
    ui.click_cell((0, 0), (0, 1))
    ui.keys("H")
    assert ui.text("outcomeDetail") == "It can still be completed. Try 2,4."
    ui.click_cell((1, 3), (2, 0), (3, 2))
    assert ui.text("outcome") == "✓ Correct"
    ui.keys("Right")
    assert (ui.step, ui.drawn()) == (3, {(0, 0)})


def test_a_pasted_answer_is_shown_in_its_own_numbering(ui):
    ui.paste("array([1, 3, 0, 2])")
    assert (ui.text("outcome"), ui.text("vector")) == ("✓ Correct", "Reinas=[1,3,0,2]")
    assert "counting from 0" in ui.text("outcomeDetail")
    ui.paste("0 1 2 3")
    assert (ui.text("outcome"), ui["board"].drawing.base) == ("✕ Not a solution", 0)
    assert "0,0 and 1,1" in ui.text("outcomeDetail")
    ui.trigger("example_tutorial-4")
    assert ui.text("vector") == "R[0,0,0,0]"


def test_the_window_asks_what_it_cannot_know(ui):
    ui.session.open(Document(make_puzzle(4, 5, blocked=[(0, 1)])))
    ui.paste("2 4 1 3")
    ui.click("base0")
    assert (ui.text("outcome"), ui.text("vector")) == ("✓ Correct", "Reinas=[2,4,1,3]")
    ui.activate()
    ui.paste(".*...\n.....\n...*.\n.....\n.....")
    ui.click("markBlock")
    assert (blocked(ui), ui.drawn()) == ({(0, 1), (2, 3)}, set())


def test_several_answers_are_listed(ui):
    ui.paste("[2, 4, 1, 3]\n[1, 2, 3, 4]\n[3, 1, 4, 2]")
    assert (ui.text("outcome"), ui.text("vector")) == ("✕ Not all correct", "R[1,2,3,4]")
    assert "2 right and 1 wrong. Every solution is there." in ui.text("outcomeDetail")
    assert ui["answers"].model().stringList()[:2] == ["✓ 1. R[2,4,1,3]", "✕ 2. R[1,2,3,4]"]
    ui["answers"].setFocus()
    ui.keys("Down")
    assert (ui.text("vector"), ui.drawn()) == ("R[3,1,4,2]", ui.vector_cells())


def test_the_tutorials_20_by_20_counts_from_0(ui):
    ui.trigger("example_tutorial-20")
    ui.keys("Ctrl+3", "Right")
    assert "assign x=0 at level 0" in ui["trace"].toPlainText()


def test_a_count_names_its_pins(ui):
    ui.trigger("example_nauck")
    ui.keys("Ctrl+K")
    assert ui.text("progressText").startswith("8 queens on 8×8, with 2 pins: 2 solutions")


def test_a_hint_or_a_list_that_fails_stops_waiting(ui, monkeypatch):
    def fail(*_arguments, **_options):
        raise InputError("out of luck")

    monkeypatch.setattr("solver.queens.strategies.hints.Run", fail)
    monkeypatch.setattr("app.queens.solutions.Listing", fail)
    ui.keys("H", "Ctrl+4")
    assert ("Thinking" in ui.text("outcomeDetail"), "failed" in ui.text("solutionCount")) == (
        False,
        True,
    )


def test_a_bad_paste_leaves_the_board_and_is_quoted_as_plain_text(ui):
    ui.keys("Right", "Right")
    ui.paste("<b>hola</b>")
    assert ui.dialog("error").textFormat() == Qt.TextFormat.PlainText
    assert "<b>hola</b>" in ui.dismiss("error")
    assert (ui.step, ui.drawn()) == (2, {(0, 0), (1, 2)})


def test_drop_a_file(ui, tmp_path):
    path = tmp_path / "tarea & co.csv"
    path.write_text("Columna;Fila\r\n2;1\r\n4;2\r\n1;3\r\n3;4\r\n", encoding="utf-16")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    ui.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, Qt.NoModifier))
    ui.settle()
    assert ui.text("vector") == "R[2,4,1,3]"
    recent = ui.window.findChild(QMenu, "recent")
    recent.aboutToShow.emit()
    assert recent.actions()[0].text().startswith("tarea && co.csv")


def test_a_saved_file_opens_on_the_same_step_even_past_a_solution(ui, tmp_path):
    ui.click_cell((2, 4))
    ui.keys("End")
    ui.keys("N")
    ui.keys("Left", "Ctrl+S")
    saved = ui.step, ui.text("vector"), ui.text("outcome")
    ui.pick_file(tmp_path / "lesson")
    ui.trigger("example_nauck")
    ui.keys("Ctrl+O")
    ui.pick_file(tmp_path / "lesson.reinas")
    assert (ui.step, ui.text("vector"), ui.text("outcome")) == saved
    ui.keys("Ctrl+O")
    ui.pick_file(FIXTURE)
    assert (ui.step, ui["strategy"].currentData(), blocked(ui)) == (345, "bfs", {(3, 3), (8, 7)})


def test_the_last_puzzle_comes_back_only_without_arguments(launch):
    first = launch()
    first.trigger("example_nauck")
    first.trigger("base_0")
    first.trigger("theme_dark")
    first.keys("+", "Right")
    speed = first["speed"].value()
    first.window.close()
    second = launch()
    assert (second.step, second.text("vector")) == (0, "Reinas=[-1,-1,-1,3,1,-1,-1,-1]")
    assert (second["speed"].value(), second.action("theme_dark").isChecked()) == (speed, True)
    assert not second.action("undo").isEnabled()
    assert launch(Start(document=Document(make_puzzle(3)))).text("vector") == "R[0,0,0]"


def test_every_example_ends_as_its_title_says(ui):
    for name in (example.name for topic in QUEENS_ENTRY.topics for example in topic.examples):
        ui.trigger(f"example_{name}")
        ui.keys("End")
        assert ui.text("outcome").startswith("✕" if name == "no-solution" else "✓ Solved")


def test_copy_and_export_the_vector(ui, tmp_path):
    ui.type_into("rows", 4)
    ui.keys("Right")
    ui.keys("Ctrl+C")
    assert QApplication.clipboard().text().startswith("R[1,0,0,0]\n# stopped: ")
    ui.keys("End")
    ui.trigger("base_0")
    ui.keys("Ctrl+C")
    assert QApplication.clipboard().text() == "Reinas=[1,3,0,2]"
    for name in ("a", "a.csv", "a.json", "a.fen"):
        ui.export_to(name)
    assert Path("a.txt").read_text() == "Reinas=[1,3,0,2]\n"
    assert Path("a.csv").read_text() == "row0,column0\n0,1\n1,3\n2,0\n3,2\n"
    assert json.loads(Path("a.json").read_text())["vector"] == [1, 3, 0, 2]
    assert Path("a.fen").read_text() == "1Q2/3Q/Q3/2Q1\n"


def test_an_export_that_cannot_be_made_says_why_and_writes_nothing(ui, tmp_path):
    ui.type_into("rows", 27)
    for name, cause in (("a.chess", "letters end at 26"), ("a.doc", "must end in")):
        ui.export_to(name)
        assert cause in ui.dismiss("error")
    assert not list(tmp_path.glob("*a.*")) + list(tmp_path.glob(".reinas*"))


def test_pictures(ui, tmp_path):
    ui.keys("End")
    ui.keys("Ctrl+Shift+C")
    for what, name in (("result", "b.png"), ("result", "b.svg"), ("tree", "t.pdf")):
        ui.export_to(name, what)
    with Image.open("b.png") as image:
        copied = QApplication.clipboard().image()
        assert image.size == (copied.width(), copied.height())
        cell, margin = 120, (image.width - 960) // 2
        feet = {
            (r, c): image.getpixel((margin + c * cell + 44, margin + r * cell + 98))
            for r in range(8)
            for c in range(8)
        }
    assert {place for place, colour in feet.items() if max(colour[:3]) < 80} == ui.vector_cells()
    assert "<image" not in Path("b.svg").read_text()
    header = Path("t.pdf").read_bytes().partition(b"endobj")[0]
    assert (header[:4], header.count(b"<<")) == (b"%PDF", header.count(b">>"))


def test_export_steps_and_an_animation(ui, tmp_path):
    ui.type_into("rows", 4)
    ui.export_to("key.csv", "steps")
    assert Path("key.csv").read_text().endswith('12,place,4,3,"R[2,4,1,3]"\n')
    ui.export_to("run.gif", "animation", firstStep=2)
    with Image.open("run.gif") as film:
        assert film.n_frames == 11


@pytest.mark.parametrize("suffix", ["gif", ""])
def test_a_cancelled_export_leaves_nothing(ui, tmp_path, suffix):
    ui.type_into("rows", 14)
    ui.export("animation", suffix)
    (tmp_path / "out").mkdir()
    ui.pick_file(tmp_path / "out" / "run", settle=False)
    wait_until(lambda: ui.text("progressText").startswith("Frame"))
    ui.dismiss("progress")
    ui.settle()
    assert not list((tmp_path / "out").iterdir())


def test_exporting_two_queens_in_a_row_as_a_vector_is_refused(ui, tmp_path):
    ui.keys("M")
    ui.click_cell((0, 0), (0, 3))
    ui.export_to("a.txt")
    assert "two queens in one row" in ui.dismiss("error")
