"""A student's own program, through the command line and the window."""

import json
from pathlib import Path

import psutil
import pytest
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QPushButton

from tests.app.driver import wait_until

PROGRAM = """\
def safe(queens, column):
    return all(column != c and abs(column - c) != len(queens) - r for r, c in enumerate(queens))
def solve(n, queens):
    if len(queens) == n:
        return True
    for column in range(n):
        if safe(queens, column):
            queens.append(column)
            if solve(n, queens):
                return True
            queens.pop()
board = []
solve(6, board)
print("found", board)
"""
BROKEN = PROGRAM.replace("abs(column - c)", "column - c")
ENDLESS = "import os\nopen('pid', 'w').write(str(os.getpid()))\nwhile True: pass"


def written(source):
    Path("reinas.py").write_text(source, encoding="utf-8")
    return Path("reinas.py").absolute()


def opened(ui, source):
    ui.trigger("watchProgram")
    ui.pick_file(written(source))


def press(ui, dialog, name):
    wait_until(lambda: ui.dialog(dialog))
    ui.dialog(dialog).findChild(QPushButton, name).click()


def endless_child(ui):
    ui.trigger("watchProgram")
    ui.pick_file(written(ENDLESS), settle=False)
    wait_until(lambda: Path("pid").exists() and Path("pid").read_text())
    return int(Path("pid").read_text())


@pytest.mark.parametrize(
    ("source", "code", "words"),
    [
        (PROGRAM, 0, "Its nodes are those of DFS"),
        (BROKEN, 1, "A mistake shows on line 8.\nIt accepts the queens on 2,3 and 3,2"),
        ("def f(:", 1, "SyntaxError"),
        ("import os\nos._exit(7)", 1, "ended with code 7"),
        ("names = ['a']\nnames.append('b')", 2, "Looked at: names"),
        (PROGRAM.partition("board =")[0], 2, "never calls its functions"),
        (PROGRAM.replace("6", "int(input('N? '))"), 2, "Give it with --input"),
    ],
    ids=["right", "attack", "syntax", "exit", "no board", "no call", "input"],
)
def test_exit_codes(reinas, source, code, words):
    ended, printed, _errors = reinas(["watch", str(written(source)), "--format", "text"])
    assert (ended, words in printed) == (code, True), printed


@pytest.mark.parametrize("body", ["pass", "print('x' * 1000)"])
def test_the_time_limit_ends_a_loop_or_a_flood(reinas, body):
    written(f"while True: {body}")
    code, printed, _errors = reinas("watch reinas.py --format json --timeout 0.3")
    assert (code, json.loads(printed)["stopped"]) == (3, True)


def test_input_and_arguments_reach_it(reinas):
    written("import sys\n" + PROGRAM.replace("6", "int(input()) + int(sys.argv[1])"))
    code, printed, _errors = reinas("watch reinas.py --input 3 --format json -- 2")
    assert (code, json.loads(printed)["rows"]) == (0, 5)


def test_it_plays_like_any_other_run(ui):
    opened(ui, PROGRAM)
    assert (ui["strategy"].currentText(), ui.text("outcome")[2:]) == (
        "Your program",
        "No mistake found",
    )
    ui.keys("Right", "Right", "Right", "Left")
    code = ui.window.findChild(QPlainTextEdit, "code")
    assert ui.drawn() == {(0, 0), (1, 2)}
    assert "queens.append" in code.extraSelections()[0].cursor.block().text()
    ui.keys("End")
    wait_until(lambda: "found [1, 3" in ui["printed"].toPlainText())
    ui.choose("rival", "dfs")
    ui.keys("End")
    assert ui.text("outcome") == "✓ Solved. Nodes: 31 against 31"


def test_it_goes_to_the_first_mistake_and_offers_to_run_a_mended_file(ui):
    opened(ui, BROKEN)
    assert ui.text("outcome") == "✕ A mistake shows on line 8"
    assert ui["board"].drawing.reasons.blamed == ((1, 2), (2, 1))
    written(PROGRAM)
    wait_until(lambda: "saved again" in ui.text("outcomeDetail"))
    assert "A mistake" in ui.text("outcome")  # it has not run by itself
    ui.click("offer_again")
    assert "No mistake" in ui.text("outcome")


def test_the_window_asks_for_input_and_for_the_call(ui):
    opened(ui, PROGRAM.replace("6", "int(input('N? '))"))
    assert "N?" in ui.dialog("askInput").note.text()
    ui.type_into("programInput", 5)
    ui.settle()
    assert ui.problem.size == "5×5"
    opened(ui, PROGRAM.partition("board =")[0])
    ui.type_into("programCall", "solve(7, [])")
    ui.settle()
    assert ui.problem.size == "7×7"


def test_an_opened_program_runs_only_after_a_yes(ui):
    path = written("open('ran', 'w')\n" + PROGRAM)
    for agrees in (False, True):
        ui.trigger("open")
        ui.pick_file(path)
        assert "reinas.py" in ui.dialog("askRun").text()
        press(ui, "askRun", "runProgram") if agrees else ui.dismiss("askRun")
        ui.settle()
        assert Path("ran").exists() == agrees


def test_a_saved_board_never_names_the_program(ui):
    opened(ui, PROGRAM)
    ui.trigger("saveAs")
    ui.pick_file(Path("saved.reinas").absolute())
    saved = Path("saved.reinas").read_text()
    assert (json.loads(saved)["strategy"], ".py" in saved) == ("dfs", False)


def test_stop_ends_the_child(ui):
    pid = endless_child(ui)
    ui.dismiss("running")
    ui.settle()
    assert not psutil.pid_exists(pid)


def test_quit_ends_the_child(ui):
    pid = endless_child(ui)
    ui.window.close()
    assert not psutil.pid_exists(pid)


def test_the_end_of_a_whole_search_is_no_solution(ui):
    opened(
        ui, PROGRAM.replace("n:\n        return True", "n:\n        return False").replace("6", "4")
    )
    for key in ("End", "N", "N", "Ctrl+C"):
        ui.keys(key)
    assert QApplication.clipboard().text().startswith("R[0,0,0,0]\n# stopped")
