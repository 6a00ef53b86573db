"""Marking a class, in the terminal and in the window."""

import csv
import io
import json
import os
import sys
import zipfile
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest

from solver.teaching import submissions
from solver.text.files import MOST_BYTES
from tests.app.driver import LEFT, spin

CASES = Path(__file__).parents[1] / "fixtures" / "answers" / "class"
VERDICTS = {
    "before-and-after.txt": "check",
    "cell-numbers.txt": "check",
    "four-by-four.txt": "wrong",
    "group-name.txt": "right",
    "id-number.txt": "right",
    "letter-bindings.txt": "right",
    "numbered-table.txt": "right",
    "one-queen.txt": "wrong",
    "plain.html": "right",
    "score-after.txt": "right",
    "styled.html": "right",
    "two-queens.json": "wrong",
}
ANSWERS = {
    "=a.txt": "R[2,4,1,3]",
    "b.txt": "R[1,2,3,4]",
    "c.txt": "I could not do it",
    "d.py": "open('ran', 'w')",
    ".DS_Store": "\0",
}
EXPORT = {  # a name that ends in a slash is a folder
    "Student 10/onlinetext.html": "<html><body><p>[3, 1, 4, 2]</p></body></html>",
    "Student 2/": "",
    "Student 2/solución.txt": "2 4 1 3",
    "Student 3/": "",
    "Student 4/.DS_Store": "\0",
    "Student 5/photo.png": "\x89PNG\0",
    "__MACOSX/Student 2/._solución.txt": "\0",
}
EXPORT_VERDICTS = [
    ("Student 2/solución.txt", "right"),
    ("Student 3", "unreadable"),
    ("Student 4", "unreadable"),
    ("Student 5/photo.png", "unreadable"),
    ("Student 10/onlinetext.html", "right"),
]


def make_folder(files, name="class"):
    for file, text in files.items():
        path = Path(name, file)
        path.parent.mkdir(parents=True, exist_ok=True)
        if file.endswith("/"):
            path.mkdir(exist_ok=True)
        else:
            path.write_text(text, encoding="utf-8")
    return Path(name).absolute()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for file, text in files.items():
            archive.writestr(file, text)
    return data.getvalue()


def make_zip(files):
    Path("class.zip").write_bytes(zipped(files))
    return Path("class.zip").absolute()


@pytest.fixture
def marks(reinas):
    """Mark a class. It gives the exit code, and each file's line by its name within the class."""

    def run(path, *options):
        code, printed, _errors = reinas(["verify", str(path), *options, "--format", "json"])
        files = json.loads(printed)["files"]
        return code, {Path(each["file"]).relative_to(path).as_posix(): each for each in files}

    return run


def verdicts(lines):
    return {name: line["verdict"] for name, line in lines.items()}


def drop(ui, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    ui.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, Qt.NoModifier))


def answer_dialog(ui, button):
    ui.click(button)
    ui.dialog("classDialog").buttons.accepted.emit()
    spin()
    ui.settle()
    if not ui.dialog():
        ui.activate()


def table_of(ui):
    """Return each file's verdict, without its sign."""
    items = map(ui["class"].topLevelItem, range(ui["class"].topLevelItemCount()))
    return {Path(item.text(1)).as_posix(): item.text(0).split()[-1] for item in items}


def choose_line(ui, index):
    ui["class"].setCurrentItem(ui["class"].topLevelItem(index))
    ui.settle()


# In the terminal.


@pytest.mark.parametrize("options", [("--rows", "6"), ()])
def test_what_students_hand_in(marks, options):
    code, lines = marks(CASES, *options)
    assert (code, verdicts(lines)) == (3, VERDICTS)


def test_a_single_file_is_never_to_be_checked(reinas):
    codes = {name: reinas(["verify", str(CASES / name), "--rows", "6"])[0] for name in VERDICTS}
    assert codes == {name: 0 if VERDICTS[name] == "right" else 1 for name in VERDICTS}


def test_a_line_for_each_file_and_the_highest_exit_code(reinas, marks):
    code, lines = marks(make_folder(ANSWERS))
    assert [(line["verdict"], line["vector"]) for line in lines.values()] == [
        ("right", [2, 4, 1, 3]),
        ("wrong", [1, 2, 3, 4]),
        ("unreadable", None),
        ("unreadable", None),
    ]
    assert (code, Path("ran").exists()) == (2, False)
    assert reinas("verify class/=a.txt class/b.txt")[0] == 1
    assert reinas("verify class/=a.txt missing.txt")[0] == 2


def test_with_no_size_the_report_names_the_puzzle_that_most_files_answer(reinas):
    make_folder(ANSWERS | {"e.txt": "R[1]"})
    _code, printed, errors = reinas("verify class --format json")
    report = json.loads(printed)
    assert (report["rows"], report["columns"], report["queens"]) == (4, 4, 4)
    assert report["files"][-1]["verdict"] == "wrong"
    assert "Marked against 4 queens on 4×4, which most of the files answer." in errors
    assert "Right: 0;" in reinas("verify class --pin 1,1")[2]


@pytest.mark.parametrize(
    "texts", [("2413", "13524"), ("2413", "3142", "13524", "246135"), ("no", "idea")]
)
def test_with_no_such_puzzle_it_asks_for_the_size(reinas, texts):
    make_folder({f"{index}.txt": text for index, text in enumerate(texts)})
    code, printed, errors = reinas("verify class -o marks.csv")
    assert (code, printed, "--rows" in errors, Path("marks.csv").exists()) == (2, "", True, False)


@pytest.mark.parametrize("make", [make_folder, make_zip])
def test_a_platforms_export(marks, make):
    code, lines = marks(make(EXPORT))
    assert (code, list(verdicts(lines).items())) == (2, EXPORT_VERDICTS)
    assert lines["Student 3"]["reason"] == lines["Student 4"]["reason"] == "The folder is empty."


def test_a_zip_is_read_in_place_and_a_bad_member_ends_nothing(marks):
    members = {
        "../up.txt": "2413",
        "damaged.zip": b"PK no",
        "huge.txt": " " * (MOST_BYTES + 1),
        "own.zip": zipped({"a.txt": "3142", "deeper.zip": zipped({"b.txt": "2413"})}),
        "scratched.zip": zipped({"a.txt": "2413"}, zipfile.ZIP_STORED).replace(b"2413", b"3142"),
        "unusual.zip": zipped({"a.txt": "2413"}, zipfile.ZIP_BZIP2),
    }
    Path("inside").mkdir()
    Path("inside/class.zip").write_bytes(zipped(members))
    _code, lines = marks(Path("inside/class.zip"), "--rows", "4")
    for name, words in {
        "../up.txt": "4 queens on 4×4",
        "damaged.zip": "damaged",
        "huge.txt": "16 MiB",
        "own.zip/a.txt": "4 queens on 4×4",
        "own.zip/deeper.zip": "not a text file",
        "scratched.zip/a.txt": "damaged",
        "unusual.zip/a.txt": "unpack the zip",
    }.items():
        assert words in lines.pop(name)["reason"], name
    assert (lines, [path.name for path in Path().rglob("*.*")]) == ({}, ["class.zip"])


@pytest.mark.parametrize(
    ("make", "limit", "words"),
    [
        (make_zip, "MOST_FILES", "more than 5 files"),
        (make_folder, "MOST_FILES", "more than 5 files"),
        (make_zip, "MOST_UNPACKED", "in parts"),
        (make_folder, "MOST_TEXT", "in parts"),
    ],
)
def test_a_class_beyond_the_limits_is_refused(reinas, monkeypatch, make, limit, words):
    monkeypatch.setattr(submissions, limit, 5)
    path = make({f"{index}.txt": "2413" for index in range(6)})
    code, printed, errors = reinas(["verify", str(path)])
    assert (code, printed, words in errors) == (2, "", True)


def test_a_class_with_no_file_is_refused(reinas):
    make_folder({".DS_Store": ""})
    assert reinas("verify class") == (2, "", "reinas: There is no file in that folder.\n")


@pytest.mark.skipif(os.name == "nt", reason="it needs links and pipes")
def test_links_and_pipes_are_named_and_not_followed(marks):
    folder = make_folder({"a.txt": "2413"})
    (folder / "circle").symlink_to(folder)
    os.mkfifo(folder / "pipe")
    reasons = [line["reason"] for line in marks(folder)[1].values()]
    assert reasons[1:] == ["It is a link to another folder.", "It is not a plain file."]


def test_a_comparison_that_runs_out_of_time_is_to_be_checked(marks):
    solution = [*range(2, 41, 2), *range(1, 41, 2)]
    folder = make_folder({"a.txt": str(solution), "b.txt": str(sorted(solution))})
    code, lines = marks(folder, "--strategy", "dfs", "--timeout", "0")
    assert (code, verdicts(lines)) == (3, {"a.txt": "check", "b.txt": "wrong"})
    assert "time limit" in lines["a.txt"]["reason"]


def test_a_saved_step_is_not_passed_off_as_the_students_work(marks):
    _code, lines = marks(make_folder({"e.reinas": '{"format": 1, "rows": 4, "step": 12}'}))
    assert "none was placed by hand" in lines["e.reinas"]["reason"]


def test_names_stay_text_in_a_spreadsheet(reinas, monkeypatch):
    monkeypatch.chdir(make_folder(ANSWERS | {"ñ.txt": "3142"}))
    for _run in range(2):  # the first table is not marked as homework
        reinas("verify . -o marks.csv")
    rows = csv.reader(Path("marks.csv").read_text(encoding="utf-8").splitlines())
    assert [row[0] for row in rows] == ["\ufefffile", "'=a.txt", "b.txt", "c.txt", "d.py", "ñ.txt"]


def test_csv_has_a_byte_order_mark_only_in_a_file(reinas, monkeypatch):
    make_folder(ANSWERS)
    assert reinas("verify class --format csv")[1].startswith("file,")
    with Path("marks.csv").open("w") as redirected, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", redirected)
        reinas("verify class --format csv")
    assert Path("marks.csv").read_text(encoding="utf-8").startswith("\ufefffile,")


# In the window.


def test_the_window_gives_the_same_verdicts(ui):
    ui.type_into("rows", 6)
    ui.trigger("markClass")
    ui.click("chooseFolder")
    ui.pick_file(CASES)
    answer_dialog(ui, "forThisBoard")
    assert table_of(ui) == VERDICTS
    assert ui.text("classSummary") == "Right: 7; wrong: 3; unreadable: 0; check: 2."


def test_the_boards_of_a_file_to_check_are_listed_under_the_table(ui):
    drop(ui, make_folder({"a.txt": "[1,2,3,4]\n[2,4,1,3]", "b.txt": "3142"}))
    answer_dialog(ui, "forAnyBoard")
    assert (ui["class"].isVisible(), ui.text("vector")) == (True, "R[1,2,3,4]")
    ui["classAnswers"].setFocus()
    ui.keys("Down")
    assert (ui.text("vector"), ui["classAnswers"].hasFocus()) == ("R[2,4,1,3]", True)
    ui["class"].setFocus()
    ui.keys("Down")
    assert (ui.text("vector"), ui["classAnswers"].isVisible()) == ("R[3,1,4,2]", False)
    ui.keys("Up")
    assert (ui.text("vector"), ui["classAnswers"].isVisible()) == ("R[1,2,3,4]", True)


@pytest.mark.parametrize("name", [name for name in VERDICTS if VERDICTS[name] == "right"])
def test_a_right_file_is_right_when_opened_or_pasted(ui, name):
    ui.type_into("rows", 6)
    ui.paste((CASES / name).read_text(encoding="utf-8"))
    assert ui.text("outcome") in ("✓ Correct", "✓ All correct")
    ui.click("offer_clear")
    drop(ui, CASES / name)
    ui.settle()
    assert ui.text("outcome") in ("✓ Correct", "✓ All correct")


def test_a_dropped_folder_gives_the_table_and_a_line_its_board(ui):
    ui.type_into("rows", 4)
    drop(ui, make_folder(ANSWERS | {"e.txt": "R[1,3,5,2,4]"}))  # a solution of another board
    answer_dialog(ui, "forThisBoard")
    assert ui["class"].isVisible()
    assert ui["class"].width() > 0.9 * ui["panels"].width()
    assert ui.text("classSummary") == "Right: 1; wrong: 2; unreadable: 2."
    choose_line(ui, 1)
    assert (ui.text("vector"), ui.text("outcome")) == ("R[1,2,3,4]", "✕ Not a solution")
    choose_line(ui, 2)
    assert ui.text("outcome") == "⚠ c.txt"  # and not the verdict of the student before


def test_a_dropped_zip_is_marked_against_the_puzzle_that_most_files_answer(ui):
    drop(ui, make_zip(EXPORT))
    answer_dialog(ui, "forAnyBoard")
    assert list(table_of(ui).items()) == EXPORT_VERDICTS
    assert "Marked against 4 queens on 4×4" in ui.text("classSummary")


def test_with_no_such_puzzle_the_window_asks_for_the_size(ui):
    drop(ui, make_folder({"a.txt": "2413", "b.txt": "13524"}))
    answer_dialog(ui, "forAnyBoard")
    assert "no one puzzle" in ui.text("note")
    ui.type_into("classSize", 5)
    ui.settle()
    assert table_of(ui) == {"a.txt": "wrong", "b.txt": "right"}


def test_the_window_can_demand_the_solution_that_its_search_finds_first(ui):
    ui.type_into("rows", 6)
    ui.click_cell((0, 3))
    drop(ui, make_folder({"a.txt": "246135", "b.txt": "415263"}))
    QTest.keyClick(ui["demandFirst"], Qt.Key.Key_Space)
    answer_dialog(ui, "forThisBoard")
    assert table_of(ui) == {"a.txt": "wrong", "b.txt": "right"}
    assert ui.text("outcome") == "✕ Not the answer asked for"
    assert "dfs finds R[4,1,5,2,6,3] first" in ui.text("outcomeDetail")


def test_a_solution_that_could_not_be_compared_is_not_shown_as_correct(ui):
    ui.type_into("rows", 30)
    ui.choose("strategy", "hill-climbing")
    ui.session.editor.edit(values=(("restarts", 0), ("sideways", 0)))
    drop(ui, make_folder({"a.txt": str([*range(2, 31, 2), *range(1, 31, 2)])}))
    ui.click("demandFirst")
    answer_dialog(ui, "forThisBoard")
    assert (table_of(ui), ui.text("outcome")) == ({"a.txt": "check"}, "⚠ Check this one")


@pytest.mark.parametrize(("locale", "header"), [("en_US", "file,"), ("es_ES", "file;")])
def test_the_windows_csv_has_one_byte_order_mark(ui, monkeypatch, locale, header):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(locale))
    drop(ui, make_folder(ANSWERS))
    answer_dialog(ui, "forAnyBoard")
    ui.click("exportClass")
    ui.pick_file(Path("marks.csv").absolute())
    text = Path("marks.csv").read_text(encoding="utf-8")
    assert (text.startswith("\ufeff" + header), text.count("\n")) == (True, 5)


# Routes, written searches and exams.

ROMANIA = Path(__file__).parents[2] / "resources" / "examples" / "graph-romania.reinas"
ROUTES = {
    "a.txt": "Arad, Sibiu, Rimnicu Vilcea, Pitesti, Bucharest",
    "b.txt": "Arad, Sibiu, Fagaras, Bucharest",
    "c.txt": "Arad, Sibiu, Pitesti, Bucharest",
    "d.txt": "Arad, Narnia",
}


def exam_class(reinas, options):
    """Make an exam, and a class in which one student is right and another swaps two nodes."""
    assert reinas(f"exercises {options} --variants 2 -o exam.pdf")[0] == 0
    first, second = json.loads(Path("exam-keys.json").read_text())["variants"]
    visits = second["visits"]
    visits[3], visits[4] = visits[4], visits[3]
    return {
        "a.txt": f"Variant 1\n{json.dumps(first['visits'])}",
        "b.txt": f"Variante 2 - Luis\n{json.dumps(visits)}",
        "c.txt": json.dumps(first["visits"]),
        "d.txt": "Variant 3",
        "e.txt": "Variant 1\nno idea",
    }


def test_a_class_of_routes(reinas, marks):
    code, lines = marks(make_folder(ROUTES), "--graph", str(ROMANIA))
    assert code == 2
    assert [(each["verdict"], each["cost"], each["first_wrong"]) for each in lines.values()] == [
        ("right", 418, None),
        ("right", 450, None),
        ("wrong", None, 3),
        ("unreadable", None, None),
    ]
    options = ["--graph", str(ROMANIA), "--strategy", "greedy", "--format", "csv"]
    rows = list(csv.reader(reinas(["verify", "class", *options])[1].splitlines()))
    assert [row[1:5] for row in rows[:3]] == [
        ["verdict", "cost", "cheapest", "first_wrong"],
        ["wrong", "418", "418", "3"],
        ["right", "450", "418", ""],
    ]


def test_a_class_of_written_searches(marks):
    files = {"a.txt": "[2] [2,4] [2,4,1] [2,4,1,3]", "b.txt": "[2] [2,3]"}
    options = ["--visits", "--strategy", "dfs", "--rows", "4", "--start", "1,2"]
    code, lines = marks(make_zip(files), *options)
    assert (code, [line["first_wrong"] for line in lines.values()]) == (1, [None, 2])


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--visits --rows 4", "--strategy"),
        ("--visits --strategy dfs", "--rows"),
        ("--visits --rows 4 --strategy annealing", "random"),
        ("--exam missing.json", "no such file"),
        ("--exam keys.json --new-graph", "--exam"),
    ],
)
def test_an_assignment_that_cannot_be_marked_is_refused(reinas, options, words):
    code, printed, errors = reinas(f"verify [1] {options}")
    assert (code, printed, words in errors) == (2, "", True)


@pytest.mark.parametrize("options", ["", "--strategy astar", "--new-graph --strategy ucs"])
def test_an_exam_in_the_terminal_and_in_the_window(reinas, marks, ui, options):
    path = make_zip(exam_class(reinas, options))
    code, lines = marks(path, "--exam", "exam-keys.json")
    assert code == 3
    assert [(each["verdict"], each["variant"], each["first_wrong"]) for each in lines.values()] == [
        ("right", 1, None),
        ("wrong", 2, 4),
        ("check", None, None),
        ("check", None, None),
        ("unreadable", 1, None),
    ]

    ui.trigger("markClass")
    ui.click("chooseZip")
    ui.pick_file(path)
    ui.click("chooseKeys")
    ui.pick_file(Path("exam-keys.json").absolute())
    assert ui["forAnExam"].isChecked()
    answer_dialog(ui, "forAnExam")
    assert table_of(ui) == verdicts(lines)
    assert ui.player.frame.is_over

    choose_line(ui, 1)
    assert ui.text("outcome") == "✕ Not correct · b.txt"
    assert ui.text("outcomeDetail") == lines["b.txt"]["reason"]
    assert ui.player.frame.main.nodes == 3  # The next node is the one that was missed.
    step = ui.step
    ui.trigger("step")
    table = ui["class"]
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualItemRect(table.currentItem()).center())
    ui.settle()
    assert ui.step == step
    choose_line(ui, 2)
    assert ui.text("outcome") == "⚠ Check this one · c.txt"


def test_an_answer_in_doubt_is_refused_alone_and_is_to_be_checked_in_a_class(reinas, marks):
    text = exam_class(reinas, "--new-graph")["a.txt"] + "\nGoal: G"
    code, printed, errors = reinas(["verify", text, "--exam", "exam-keys.json"])
    assert (code, printed, "“Goal”" in errors) == (2, "", True)
    code, lines = marks(make_folder({"a.txt": text}), "--exam", "exam-keys.json")
    assert (code, lines["a.txt"]["verdict"], lines["a.txt"]["variant"]) == (3, "check", 1)


def test_an_exam_is_gone_through_by_keyboard_and_is_offered_again(reinas, ui):
    drop(ui, make_folder(exam_class(reinas, "--new-graph")))
    ui["examKeys"].setText(str(Path("exam-keys.json").absolute()))
    answer_dialog(ui, "forAnExam")
    ui.activate()
    ui.keys("Down")
    assert ui.text("outcome") == "✕ Not correct · b.txt"
    step = ui.step
    ui.keys("Right")
    assert ui.step == step + 1
    ui.trigger("markClass")
    assert ui["forAnExam"].isChecked()


def test_the_window_draws_each_students_route(ui):
    ui.choose("problem", "graph")
    drop(ui, make_folder(ROUTES))
    answer_dialog(ui, "forARoute")
    assert list(table_of(ui).values()) == ["right", "right", "wrong", "unreadable"]
    choose_line(ui, 1)
    assert ui["board"].drawing.marks.path == ("Arad", "Sibiu", "Fagaras", "Bucharest")
    choose_line(ui, 2)
    assert ui["board"].drawing.marks.path == ("Arad", "Sibiu")
    assert "No move leads from Sibiu to Pitesti" in ui.text("outcomeDetail")
    ui.choose("strategy", "ucs")
    assert "c.txt" not in ui.text("outcome")


def test_the_window_marks_the_search_on_show(ui):
    ui.type_into("rows", 4)
    drop(ui, make_folder({"a.txt": "[1] [1,3] [2]"}))
    answer_dialog(ui, "forTheVisits")
    assert (table_of(ui), ui.text("vector")) == ({"a.txt": "wrong"}, "R[1,0,0,0]")


def test_the_dialog_stays_open_until_it_has_its_files(ui):
    ui.trigger("markClass")
    answer_dialog(ui, "forAnExam")
    assert "folder or the zip" in ui.text("note")
    ui["classPath"].setText(str(make_folder(ROUTES)))
    ui["examKeys"].setText(str(ROMANIA))
    answer_dialog(ui, "forAnExam")
    assert "not an exam's keys" in ui.text("note")
