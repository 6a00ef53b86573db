"""A student's own program, through the command line and the window."""

import json
from pathlib import Path

import psutil
import pytest
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QPushButton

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
NEEDS_ARGUMENTS = "import sys\n" + PROGRAM.replace("6", "int(sys.argv[1])")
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


def tone(ui):
    return ui["banner"].property("tone")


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
        (PROGRAM + "board[9]", 1, "A mistake on line 15."),
        (PROGRAM + "print('No solution')", 0, "Check it yourself"),
        ("def f(:", 2, "SyntaxError"),
        ("names = ['a']\nnames.append('b')", 2, "Looked at: names"),
        (PROGRAM.partition("board =")[0], 2, "never calls its functions"),
        (PROGRAM.replace("6", "int(input('N? '))"), 2, "Give it with --input"),
        (NEEDS_ARGUMENTS, 2, "after --"),
        ("import a_plotting_library\n" + PROGRAM, 2, "with --python"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) and "\n" not in value else "",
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
    assert ui["strategy"].currentText() == "Your program"
    assert (ui.text("outcome"), tone(ui)) == ("✓ Its result is right", "good")
    ui.keys("Right", "Right", "Right", "Left")
    code = ui.window.findChild(QPlainTextEdit, "code")
    assert ui.drawn() == {(0, 0), (1, 2)}
    assert "queens.append" in code.extraSelections()[0].cursor.block().text()
    ui.keys("End")
    ui.open_panel("printed")
    wait_until(lambda: "found [1, 3" in ui["printed"].toPlainText())
    ui.choose("rival", "dfs")
    ui.keys("End")
    assert ui.text("outcome") == "✓ Solved. Nodes: 31 against 31"


def test_it_goes_to_the_first_mistake_and_offers_to_run_a_mended_file(ui):
    opened(ui, BROKEN)
    assert ui.text("outcome") == "✕ A mistake shows on line 8"
    assert ui["board"].drawing.marks.blamed == ((1, 2), (2, 1))
    written(PROGRAM)
    wait_until(lambda: "saved again" in ui.text("outcomeDetail"))
    assert "A mistake" in ui.text("outcome")  # it has not run by itself
    ui.click("offer_again")
    assert "is right" in ui.text("outcome")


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


def test_save_says_that_a_file_cannot_hold_a_program(ui):
    opened(ui, PROGRAM)
    ui.trigger("saveAs")
    assert "never holds a program" in ui.dismiss("error")
    assert not ui.dialog("fileDialog")


def test_stop_ends_the_child(ui):
    pid = endless_child(ui)
    ui.dismiss("running")
    ui.settle()
    assert not psutil.pid_exists(pid)


def test_quit_ends_the_child(ui):
    pid = endless_child(ui)
    ui.window.close()
    assert not psutil.pid_exists(pid)


def test_a_program_with_no_board_takes_the_last_verdict_away(ui):
    opened(ui, PROGRAM)
    assert tone(ui) == "good"
    opened(ui, "print('hello')")
    assert "No board" in ui.dismiss("error")
    assert tone(ui) != "good"


def test_the_end_of_a_whole_search_is_no_solution(ui):
    opened(
        ui, PROGRAM.replace("n:\n        return True", "n:\n        return False").replace("6", "4")
    )
    for key in ("End", "N", "N", "Ctrl+C"):
        ui.keys(key)
    assert QApplication.clipboard().text().startswith("R[0,0,0,0]\n# stopped")


@pytest.mark.parametrize("name", ["queens.ipynb", "Queens.java", "queens.cpp", "reinas.pl"])
def test_notebooks_and_other_languages_are_not_supported(reinas, name):
    Path(name).write_text("[0]\n[0, 2]\n[0, 2, 1]\n[0, 2, 1, 3]\n")  # as a log, it has a fault
    code, printed, _errors = reinas(f"watch {name} --format json")
    fields = json.loads(printed)
    assert (code, fields["verdict"], "not supported" in fields["message"]) == (2, "check", True)


def test_an_opened_notebook_is_not_supported(ui):
    Path("queens.ipynb").write_text('{"cells": []}')
    ui.trigger("open")
    ui.pick_file(Path("queens.ipynb").absolute())
    assert "not supported" in ui.dismiss("error")


def test_a_result_that_needs_checking_is_not_green(ui):
    opened(ui, PROGRAM.replace('"found", board', "board[1:]"))
    assert (ui.text("outcome"), tone(ui)) == ("⚠ Check it yourself", "warning")
    ui.choose("rival", "dfs")
    ui.keys("End")
    assert tone(ui) == "warning"


def test_the_window_asks_for_arguments_and_keeps_them(ui):
    opened(ui, NEEDS_ARGUMENTS)
    assert ui.dialog("programOptions").focusWidget() is ui["programArguments"]
    ui.type_into("programArguments", '5 "two words"')
    ui.settle()
    assert (ui.problem.size, tone(ui)) == ("5×5", "good")
    ui.click("offer_options")
    assert ui.dialog("programOptions").findChild(QLineEdit, "programArguments").text() == (
        '5 "two words"'
    )


def test_the_window_asks_for_a_python_that_has_the_library(ui):
    opened(ui, "import a_plotting_library\n" + PROGRAM)
    dialog = ui.dialog("programOptions")
    assert dialog.focusWidget() is ui["programPython"]
    assert "a_plotting_library" in dialog.note.text()


def test_the_window_starts_a_program_in_its_own_folder_and_the_terminal_does_not(ui, reinas):
    Path("homework").mkdir()
    path = Path("homework", "mine.py").absolute()
    path.write_text("open('ran', 'w')\n" + PROGRAM)
    ui.trigger("watchProgram")
    ui.pick_file(path)
    assert (Path("homework", "ran").exists(), Path("ran").exists()) == (True, False)
    reinas(["watch", str(path), "--format", "text"])
    assert Path("ran").exists()


def test_the_code_panel_shows_the_whole_safety_test_that_let_an_attack_pass(ui):
    opened(ui, BROKEN)
    assert "“safe”, on lines 1 to 2" in ui.text("outcomeDetail")
    code = ui.window.findChild(QPlainTextEdit, "code")
    tints = {
        mark.cursor.blockNumber() + 1: mark.format.background().color().name()
        for mark in code.extraSelections()
    }
    theme = ui.session.theme
    assert tints == {8: theme.accent_tint, 1: theme.bad_tint, 2: theme.bad_tint}
    end_of_the_test = QTextCursor(code.document().findBlockByNumber(1))
    end_of_the_test.movePosition(QTextCursor.MoveOperation.EndOfBlock)
    assert code.viewport().rect().contains(code.cursorRect(end_of_the_test).center())
    ui.keys("Left")
    assert len(code.extraSelections()) == 1
