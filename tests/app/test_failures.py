"""Signals, devices, a missing compiler and faults of our own, in real processes."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from solver.document import Document
from solver.queens.puzzle import make_puzzle
from tests.app.processes import completed, posix_only, spawn

NO_NUMBA = """
import sys
class Broken:
    def find_spec(self, name, *rest):
        if name == "numba":
            raise ERROR("libllvmlite is missing")
sys.meta_path.insert(0, Broken())
from solver.queens.counting import count as counting
from solver.queens.strategies.frontiers.skipping import Skipping
counting.WORTH_COMPILING, Skipping.patience = 0, lambda *stack: 0
"""


@pytest.mark.parametrize("error", ["OSError", "ImportError"])
@pytest.mark.parametrize(
    ("command", "result"), [("solve 18", "Solved"), ("count 9", "352 solutions")]
)
def test_without_numba_it_goes_on_and_says_so_once(error, command, result):
    code, printed, errors = completed(*command.split(), prelude=NO_NUMBA.replace("ERROR", error))
    assert (code, result in printed, errors.count("\n"), "libllvmlite" in errors) == (
        0,
        True,
        1,
        True,
    )


@pytest.mark.parametrize("error", [OSError(5, "no"), BrokenPipeError(), ZeroDivisionError()])
@pytest.mark.parametrize("command", ["solve 8", "solve 8 -o a.txt", "verify 2413 --strategy dfs"])
def test_an_internal_error_is_no_verdict_and_no_fault_of_the_output(
    reinas, monkeypatch, error, command
):
    def fail(*_arguments):
        raise error

    monkeypatch.setattr("solver.timeline.run.Run.advance", fail)
    code, _printed, errors = reinas(command)
    assert (code, "inside Reinas" in errors, "Cannot write" in errors) == (70, True, False)
    assert not list(Path().iterdir())


@posix_only
@pytest.mark.parametrize("path", ["/dev/stdout", "/dev/fd/1", "link"])
def test_output_to_an_open_file_adds_to_it(path):
    Path("log").write_text("before\n")
    Path("link").symlink_to("/dev/stdout")
    with Path("log").open("a") as log:
        assert completed("solve", "4", "--format", "vector", "-o", path, stdout=log)[0] == 0
    assert Path("log").read_text() == "before\nR[2,4,1,3]\n"


@posix_only
@pytest.mark.parametrize(
    "command",
    [
        "solve 4 -o a.txt",
        "solve 4 -o a.txt/b.txt",
        "solve 4 --format frames -o a.txt",
        "verify a.txt",
    ],
)
def test_a_loop_of_links(reinas, command):
    Path("a.txt").symlink_to("a.txt")
    code, _printed, errors = reinas(command)
    assert (code, "circle" in errors) == (2, True)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a device that is always full")
def test_a_full_output_is_named():
    with Path("/dev/full").open("w") as full:
        code, _printed, errors = completed("count", "4", stdout=full)
    assert (code, errors) == (2, "reinas: Cannot write the output: the disk is full.\n")


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
@pytest.mark.parametrize("command", ["trace 30 -o out.txt", "solve 14 --format frames -o out"])
def test_a_signal_during_an_export_leaves_nothing(name, command):
    with spawn(*command.split()) as process:
        while not list(Path().glob(".reinas-*")):
            assert process.poll() is None
        process.send_signal(getattr(signal, name))
        assert process.wait() == 128 + getattr(signal, name)
    assert not [path for path in Path().iterdir() if path.name != "config"]


def test_a_closed_pipe_ends_the_trace_quietly():
    with spawn("trace", "30") as process:
        assert process.stdout.readline() == "initializing q: at 0 = -1\n"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 0)


def test_a_closed_pipe_does_not_make_an_answer_right():
    with spawn("verify", "-", stdin=subprocess.PIPE) as process:
        process.stdout.close()
        process.stdin.write("1 2 3 4")
        process.stdin.close()
        assert process.wait() == 1


NO_STREAMS = """
import os, sys
sys.stdin = sys.stdout = sys.stderr = None
from PySide6.QtWidgets import QMessageBox
QMessageBox.exec = lambda box: os.write(1, box.text().encode())
"""


def test_with_no_streams_as_under_pythonw():
    assert completed("solve", "4", "-o", "a.txt", prelude=NO_STREAMS)[0] == 0
    assert Path("a.txt").read_text() == "R[2,4,1,3]\n"
    code, shown, _errors = completed("nothing.reinas", prelude=NO_STREAMS)
    assert (code, shown.startswith("Cannot read nothing.reinas")) == (2, True)


@pytest.mark.skipif(os.name != "nt", reason="only Windows locks open files")
def test_a_file_that_is_open_in_another_program(reinas):
    with Path("a.csv").open("w"):
        code, _printed, errors = reinas("solve 4 -o a.csv")
    assert (code, "open in another program" in errors) == (2, True)


PAINTING = """
from app.shell.window import MainWindow
def shown(window, event):
    window.session.game.editing.use("block")
    window.session.game.editing.paint_from((0, 0))([(0, 0), (3, 4)])
    window.session.preferences.set(theme="dark")
    print(flush=True)
MainWindow.showEvent = shown
"""


@pytest.mark.parametrize("how", ["kill", pytest.param("hang up", marks=posix_only)])
def test_a_painted_board_outlives_its_process(how):
    folder = Path("config/reinas")
    with spawn(prelude=PAINTING) as process:
        process.stdout.readline()
        while how == "kill" and not all(
            (folder / name).exists() for name in ("last-queens.reinas", "reinas.ini")
        ):
            assert process.poll() is None
        process.kill() if how == "kill" else process.send_signal(signal.SIGHUP)
    (unsaved,) = folder.glob("unsaved/*.reinas")
    assert "[[1, 1], [4, 5]]" in unsaved.read_text()
    assert unsaved.read_text() == (folder / "last-queens.reinas").read_text()
    assert "dark" in (folder / "reinas.ini").read_text()


@posix_only
@pytest.mark.parametrize("command", [("solve", "48"), ("count", "22")])
def test_progress_on_a_terminal_and_ctrl_c(command):
    ours, theirs = os.openpty()
    with spawn(*command, stderr=theirs) as process, os.fdopen(ours, "rb", 0) as terminal:
        os.close(theirs)
        seen = b""
        while "·".encode() not in seen:
            seen += terminal.read(200)
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stdout.read()) == (130, "")
    assert (b"%" in seen) == (command[0] == "count")


def test_the_launchers_start_ignores_a_students_own_modules():
    for name in ("app.py", "solver.py"):
        Path(name).write_text("raise SystemExit('mine')")
    start = Path(__file__).parents[2] / "packaging" / "start.py"
    done = subprocess.run([sys.executable, "-S", start, "count", "4"], capture_output=True)
    assert done.stdout == b"2 solutions\n"


def test_copying_a_race_whose_second_side_has_no_solution_says_so(ui):
    ui.session.open(Document(make_puzzle(2, 3, 3), "hill-climbing"))
    ui.choose("rival", "dfs")
    ui.keys("Ctrl+C")
    assert "No solution" in ui.dismiss("error")


def comparing():
    """Start a comparison that would take a long time, and wait until a worker is busy."""
    process = spawn(
        "compare", "4,107", "--strategy", "mrv", "--timeout", "600", start_new_session=True
    )
    parent = psutil.Process(process.pid)
    while not (busy := [each for each in parent.children() if each.cpu_times().user > 0.8]):
        time.sleep(0.05)
    return process, busy[0], parent.children()


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_comparison_ends_with_its_terminal(name):
    process, _busy, children = comparing()
    os.killpg(process.pid, getattr(signal, name))
    process.communicate(timeout=60)
    assert process.returncode == 128 + getattr(signal, name)
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in psutil.wait_procs(children, 1)[1])


@posix_only
def test_a_comparison_notices_a_dead_worker():
    process, busy, _children = comparing()
    busy.kill()
    assert "ended from outside" in process.communicate(timeout=60)[1]
    assert process.returncode == 2
