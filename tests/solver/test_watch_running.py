"""A watched program runs as under `python PROGRAM.py`, and leaves nothing behind."""

import gzip
import math
import os
import sys
from pathlib import Path

import psutil
import pytest

from solver.watch.diagnosis import Need, Verdict
from solver.watch.recorder.terms import End
from tests.solver.test_watch import watched

SOLVER = """\
def go(q, n):
    if len(q) == n:
        return q
    for c in range(n):
        if all(c != x and abs(c - x) != len(q) - r for r, x in enumerate(q)):
            if found := go(q + [c], n):
                return found
"""
ANSWER = "[1, 3, 0, 2]"


def test_its_files_are_flushed_and_closed_and_its_exit_handlers_run():
    found = watched(
        SOLVER
        + """\
import atexit, gzip
class Log:
    def __init__(self):
        self.me, self.file, self.lines = self, open("log.txt", "w"), []
    def add(self, text):
        self.file.write(text)
out, packed = open("answer.txt", "w"), gzip.open("answer.gz", "wt")
answer = str(go([], 4))
out.write(answer); packed.write(answer); Log().add(answer)
atexit.register(print, "bye")
"""
    )
    assert Path("answer.txt").read_text() == Path("log.txt").read_text() == ANSWER
    assert gzip.decompress(Path("answer.gz").read_bytes()).decode() == ANSWER
    assert (found.record.printed, found.verdict) == ("bye\n", Verdict.RIGHT)


@pytest.mark.parametrize(
    "reading",
    [
        "open(0).read()",
        "sys.stdin.read()",
        "[*sys.stdin][-1]",
        "sys.stdin.buffer.readlines()[0]",
        "next(fileinput.input())",
        "sys.stdin.readline()",
    ],
)
def test_standard_input_is_a_real_stream_that_ends(reading):
    source = f"import fileinput, sys\n{SOLVER}print(go([], int({reading})))"
    assert watched(source, inputs=("4",)).verdict is Verdict.RIGHT
    without = watched(source)
    assert (without.verdict, without.need) == (Verdict.CHECK, Need.INPUT)


def test_a_loop_that_asks_until_it_is_answered_is_ended():
    found = watched("while True:\n    try: n = int(input('N? '))\n    except: print('Again')")
    assert (found.need, found.record.prompt) == (Need.INPUT, "N?")


def test_an_exception_in_a_thread_counts():
    starting = "import threading\nthreading.Thread(target=lambda: go([], 4)[9]).start()"
    found = watched(SOLVER + starting)
    assert (found.verdict, found.fault.line) == (Verdict.WRONG, 9)


@pytest.mark.parametrize(
    ("ending", "end"),
    [
        ("import a_plotting_library", End.NO_LIBRARY),
        ("open('missing.txt')", End.SURROUNDINGS),
        ("input('Press Enter')", End.NO_INPUT),
        ("import sys; open(sys.argv[1], 'w')", End.CRASH),
    ],
)
def test_what_it_lacks_here_is_no_mistake(ending, end):
    found = watched(f"{SOLVER}print(go([], 4))\n{ending}")
    assert (found.verdict, found.record.end) == (Verdict.CHECK, end)


@pytest.mark.parametrize("ending", ["sys.exit(1)", "sys.exit('Bye')", "os._exit(0)"])
def test_it_may_exit_when_it_is_done(ending):
    found = watched(f"import os, sys\n{SOLVER}print(go([], 4))\n{ending}")
    assert found.verdict is Verdict.RIGHT


def test_being_watched_raises_nothing():
    found = watched(
        """\
class Node:
    next = None
node = Node()
node.next, node = None, None
huge = [10 ** 5000]
huge.append(float("nan"))
"""
    )
    assert found.record.end is End.DONE


def test_a_library_below_its_folder_is_not_its_own_code(monkeypatch):
    library = Path("anaconda3", "lib")
    library.mkdir(parents=True)
    (library / "tools.py").write_text("items = [0]\nitems.append(1)\ndef fail():\n    [][0]")
    monkeypatch.setenv("PYTHONPATH", str(library.absolute()))
    found = watched(f"import tools\n{SOLVER}print(go([], 4))\ntools.fail()")
    assert [Path(file).name for file in found.record.texts] == ["program.py"]
    assert found.fault.line == 10


def test_a_python_is_found_from_here_though_the_program_starts_elsewhere():
    Path("elsewhere").mkdir()
    try:
        python = os.path.relpath(sys.executable)
    except ValueError:
        pytest.skip("it is on another drive")
    found = watched(f"{SOLVER}print(go([], 4))", python=python, folder=Path("elsewhere"))
    assert found.verdict is Verdict.RIGHT


STARTS_A_CHILD = """\
import subprocess, sys
child = subprocess.Popen([sys.executable, "-c", {code!r}], start_new_session=True)
open("pid", "w").write(str(child.pid))
"""


def has_ended(pid):
    """A killed orphan lingers, as a zombie, until the system collects it."""
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_no_child_of_its_own_outlives_it():
    watched(STARTS_A_CHILD.format(code="import time; time.sleep(100)"))
    assert has_ended(int(Path("pid").read_text()))


def test_the_memory_limit_counts_its_children(monkeypatch):
    def budget():
        """A little more than the program itself takes, once it has said how much that is."""
        own = Path("own").read_text() if Path("own").exists() else ""
        return int(own) + 100 * 2**20 if own else math.inf

    monkeypatch.setattr("solver.watch.running.memory_budget", budget)
    greedy = "import time; data = b'x' * 150 * 2**20; time.sleep(100)"
    source = STARTS_A_CHILD.format(code=greedy) + (
        "import psutil\nopen('own', 'w').write(str(psutil.Process().memory_info().rss))\n"
        "child.wait()"
    )
    assert watched(source, seconds=60).record.end is End.MEMORY
    assert has_ended(int(Path("pid").read_text()))
