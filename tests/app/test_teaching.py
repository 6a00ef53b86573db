"""Marking a class, and making exams."""

import csv
import json
import re
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QPushButton

from app.shell.export import spreadsheet
from solver.document import KINDS, Document
from solver.teaching.exercises import exam, key_to, small_enough
from tests.app.driver import LEFT

ANSWERS = {
    "=a.txt": "R[2,4,1,3]",
    "b.txt": "R[1,2,3,4]",
    "c.txt": "I could not do it",
    "d.py": "open('ran', 'w')",
    ".DS_Store": "\0",
}


@pytest.fixture
def folder():
    Path("class").mkdir()
    for name, text in ANSWERS.items():
        Path("class", name).write_text(text)
    return Path("class").absolute()


def pages(path):
    return len(re.findall(rb"/Type /Page\b", Path(path).read_bytes()))


def test_a_line_for_each_file_and_the_worst_exit_code(reinas, folder):
    code, printed, _errors = reinas("verify class --format json")
    verdicts = [(each["verdict"], each["vector"]) for each in json.loads(printed)["files"]]
    unreadable = "unreadable", None
    assert verdicts == [("right", [2, 4, 1, 3]), ("wrong", [1, 2, 3, 4]), unreadable, unreadable]
    assert (code, Path("ran").exists()) == (2, False)
    assert reinas("verify class/=a.txt class/b.txt")[0] == 1
    assert reinas("verify class/=a.txt missing.txt")[0] == 2


def test_right_answers_for_different_boards_are_pointed_out(reinas, folder):
    (folder / "e.txt").write_text("R[1]")
    assert "different boards: 1×1 and 4×4" in reinas("verify class")[2]
    assert "Right: 1;" in reinas("verify class --rows 4")[2]


def test_names_stay_text_in_a_spreadsheet(reinas, folder, monkeypatch):
    monkeypatch.chdir(folder)
    for _run in range(2):  # the first table is not marked as homework
        reinas("verify . -o marks.csv")
    rows = list(csv.reader(Path("marks.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [row[0] for row in rows] == ["file", "'=a.txt", "b.txt", "c.txt", "d.py"]


def test_a_dropped_folder_gives_the_table_and_a_row_its_board(ui, folder):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(folder))])
    drop = QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier(0))
    ui.type_into("rows", 4)
    (folder / "e.txt").write_text("R[1,3,5,2,4]")  # a solution, but of another board
    ui.window.dropEvent(drop)
    ui.dialog("askPuzzle").findChild(QPushButton, "forThisBoard").click()
    ui.settle()
    ui.activate()
    table = ui["class"]
    assert (table.isVisible(), table.topLevelItemCount()) == (True, 5)
    assert table.width() > 0.9 * ui["panels"].width()
    assert ui.text("classSummary") == "Right: 1; wrong: 2; unreadable: 2."
    table.setCurrentItem(table.topLevelItem(1))
    ui.settle()
    assert (ui.text("vector"), ui.text("outcome")) == ("R[1,2,3,4]", "✕ Not a solution")
    table.setCurrentItem(table.topLevelItem(2))
    ui.settle()
    assert ui.text("outcome") == "⚠ c.txt"  # and not the verdict of the student before
    ui.click("exportClass")
    ui.pick_file(Path("marks.csv").absolute())
    assert Path("marks.csv").read_text(encoding="utf-8-sig").count("\n") == 6


@pytest.mark.parametrize(
    "options",
    ["", "7", "5 6", "--strategy bfs", "--strategy mrv", "--strategy astar", "--new-maze rooms"],
)
def test_variants_differ_and_are_short_and_fair(reinas, options):
    code, printed, _errors = reinas(f"exercises {options} --variants 6 --format json")
    results = json.loads(printed)
    nodes = [each.get("nodes", each.get("expanded")) for each in results]
    assert (code, len({json.dumps(each) for each in results})) == (0, 6)
    assert 8 <= min(nodes) <= max(nodes) <= min(30, 1.2 * min(nodes))
    assert reinas(f"exercises {options} --variants 6 --format json")[1] == printed


def test_a_key_is_what_solve_gives(reinas):
    for key in json.loads(reinas("exercises --variants 9 --seed 3 --format json")[1]):
        Path("key.json").write_text(json.dumps(key))
        solved = json.loads(reinas("solve --board key.json --format json")[1])
        assert solved | {"seed": 3} == key


@pytest.mark.parametrize(
    ("options", "words"), [("3", "found no 4 variants"), ("--strategy annealing", "random")]
)
def test_an_exam_that_cannot_be_made_is_refused(reinas, options, words):
    code, _printed, errors = reinas(f"exercises {options} -o exam.pdf")
    assert (code, words in errors, Path("exam.pdf").exists()) == (2, True, False)


def test_the_pdf_has_a_page_for_each_question_and_key(reinas, ui):
    assert reinas("exercises --variants 3 -o exam.pdf")[0] == 0
    ui.trigger("exercises")
    ui.type_into("variants", 2)
    ui.pick_file(Path("window.pdf").absolute())
    assert (pages("exam.pdf"), pages("window.pdf")) == (6, 4)


@pytest.mark.parametrize("kind", KINDS)
def test_a_key_lists_every_node(kind):
    for name, strategy in KINDS[kind].strategies.items():
        document = small_enough(Document(KINDS[kind].first(), name))
        for end in [] if document.uses_chance else list(exam(document, 3, 0))[-1]:
            assert [*key_to(end, 1)] == [*range(1, end.nodes + 1)], strategy


def test_a_saved_step_is_not_passed_off_as_the_students_work(reinas, folder):
    (folder / "e.reinas").write_text('{"format": 1, "rows": 4, "step": 12}')
    assert "none was placed by hand" in reinas("verify class")[1].splitlines()[-1]


def test_a_spreadsheet_with_decimal_commas_keeps_each_cell(monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("es_ES"))
    text = "".join(spreadsheet.suited(['#12 Ana.txt,right,"R[1]",0.5\n# a, b\n']))
    assert text == "\ufeff#12 Ana.txt;right;R[1];0,5\n# a, b\n"
