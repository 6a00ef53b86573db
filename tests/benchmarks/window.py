"""The real window: rates, frames, latencies and stalls."""

import gc
import multiprocessing
import os
import sys
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter, process_time

import psutil
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from app.application import prepare_process
from app.shell.state.speed import UNLIMITED
from solver.document import Document
from solver.maze.maze import make_maze
from solver.queens.compiled import loader
from solver.queens.puzzle import make_puzzle
from solver.queens.strategies.registry import STRATEGIES
from tests.app.driver import Driver, spin, wait_until
from tests.benchmarks.commands import blocked_board, homework
from tests.benchmarks.measure import heading, ms, row, timed

LEAVE_ON_PAINT = "paintEvent = lambda *_: __import__('os')._exit(0)"
BARE = f"""
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication([])
class Window(QMainWindow): {LEAVE_ON_PAINT}
window = Window(); window.resize(1280, 720); window.show(); application.exec()
"""
OURS = """
import gc, os, sys
gc.set_threshold(50_000)  # as `run` does before it imports anything
from app.board.view import DrawingView
draw = DrawingView.drawForeground
DrawingView.drawForeground = lambda *a: (draw(*a), os._exit(4 * ("numba" in sys.modules)))
from app.cli.main import run; sys.argv[1:] = ["8"]; run()
"""


class Watch(QObject):
    """Notes when the board is painted, and when the event loop gets a turn."""

    def __init__(self, ui):
        super().__init__(ui.window)
        self.frames, self.turns = [], []
        ui["board"].viewport().installEventFilter(self)
        self.pulse = QTimer(self, interval=2, timerType=Qt.TimerType.PreciseTimer)
        self.pulse.timeout.connect(lambda: self.turns.append(perf_counter()))

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.frames.append(perf_counter())
        return False

    def during(self, action):
        """Its time, and the longest that the window was deaf."""
        self.frames, self.turns = [], [perf_counter()]
        self.pulse.start()
        action()
        seconds = perf_counter() - self.turns[0]
        spin(30)
        self.pulse.stop()
        return seconds, longest_gap([*self.turns, perf_counter()])


def longest_gap(times):
    return max((later - earlier for earlier, later in pairwise(times)), default=0)


class Bench:
    def __init__(self):
        self.ui = Driver("settings.ini")
        self.watch = Watch(self.ui)
        self.ui["speed"].setValue(UNLIMITED)

    def load(self, size, strategy="dfs"):
        self.ui.session.open(Document(make_puzzle(size) if type(size) is int else size, strategy))
        self.ui.activate()  # With no window manager, a closed dialog leaves the shortcuts dead.
        self.ui["board"].setFocus()
        spin(100)

    def live(self, size, strategy="dfs", seconds=3):
        """Steps and frames a second, the longest gap between frames, and the slowest Pause."""
        ui = self.ui
        self.load(size, strategy)
        ui.keys("Space", settle=False)
        spin(int(400 * min(seconds, 1)))
        self.watch.frames, first, began = [], ui.player.frame.index, perf_counter()
        spin(int(1000 * seconds))
        took, frames = perf_counter() - began, self.watch.frames
        rates = (ui.player.frame.index - first) / took, len(frames) / took, longest_gap(frames)
        pauses = []
        for _pause in range(10):
            began = perf_counter()
            ui.keys("Space", settle=False)
            wait_until(lambda: not ui.player.busy)
            pauses.append(perf_counter() - began)
            ui.player.seek(first)  # or a short run would end
            wait_until(lambda: not ui.player.busy)
            ui.keys("Space", settle=False)
            spin(63)
        ui.keys("Home")
        return *rates, max(pauses)

    def report_live(self, name, size, strategy, target, seconds=3):
        rate, fps, gap, pause = self.live(size, strategy, seconds)
        measured = f"{rate / 1e6:,.1f} million steps/s, {fps:.0f} frames/s"
        measured += f", longest gap {ms(gap)}, Pause {ms(pause)}"
        met = rate >= target * 1e6 and fps >= 50 and max(gap, pause) <= 0.05
        row(
            name,
            measured,
            f"{target} million, 50, 50 ms, 50 ms" if target else "",
            met or not target,
        )
        return rate

    def playback(self):
        ui = self.ui
        self.load(20)
        seconds, _stall = self.watch.during(lambda: ui.keys("Space"))
        row("20×20, from Play to solved", ms(seconds), "1 s", seconds < 1)
        for name in STRATEGIES:
            self.report_live(
                f"`{name}` on 1000×1000, no limit",
                1000,
                name,
                0,
                seconds=0.1 if name in ("mrv", "min-conflicts") else 1,
            )
        self.load(40)
        ui.keys("Space", settle=False)
        seconds, stall = self.watch.during(
            lambda: wait_until(lambda: loader.was_started() and loader.CENSUS.load().done())
        )
        row(
            "Compiling the census during a run",
            f"{ms(seconds)}; longest stall {ms(stall)}",
            "100 ms",
            stall < 0.1,
        )
        self.report_live("`dfs` on 40×40, no limit", 40, "dfs", 200)
        self.breadth_first()
        for size, strategy in ((40, "dfs"), (15, "bfs")):
            rates = []
            for panel in ("tree", "code", "frontier", "chart", None):
                ui.trigger(f"panel_{panel}" if panel else "closePanel")
                rates.append(self.live(size, strategy, seconds=0.5 if strategy == "bfs" else 2)[0])
            ui.trigger("panel_tree")
            shares = [rate / rates[-1] for rate in rates[:-1]]
            measured = ", ".join(f"{share:.2f}" for share in shares) + " of the rate without"
            row(
                f"`{strategy}` with the Tree, Code, Frontier or Chart",
                measured,
                "0.5",
                min(shares) >= 0.5,
            )

        ui.keys("Right")
        spin(500)
        before = process_time()
        spin(2000)
        row(
            "CPU in two seconds, paused",
            ms(process_time() - before),
            "none",
            process_time() - before < 0.005,
        )

    def breadth_first(self):
        ui = self.ui
        loader.SWEEP.load().result()
        self.report_live("`bfs` on 15×15, no limit", 15, "bfs", 150, seconds=0.6)
        self.load(13)
        ui.choose("rival", "bfs")
        seconds, _stall = self.watch.during(lambda: ui.keys("End"))
        row("`dfs` against `bfs` on 13×13, in a race", ms(seconds), "2 s", seconds < 2)
        self.jumps(15, "bfs")

    def jumps(self, size, strategy, quick=0.016):
        self.load(size, strategy)
        ui, random, name = self.ui, Random(0), f"`{strategy}` on {self.ui.problem.size}"
        ui.keys("End")
        jumps, backs = [], []

        def until_shown(command):
            began = perf_counter()
            command()
            wait_until(lambda: not ui.player.busy)
            return perf_counter() - began

        for _jump in range(60):
            backs += [until_shown(ui.player.back) for _back in range(3)]
            jumps.append(
                until_shown(lambda: ui.player.seek(random.randrange(ui.player.frame.furthest)))
            )
        row(f"{name}: the slowest of 60 jumps", ms(max(jumps)), "100 ms", max(jumps) < 0.1)
        row(f"{name}: the slowest of 180 steps back", ms(max(backs)), ms(quick), max(backs) < quick)

    def memory(self, name):
        gc.collect()
        megabytes = psutil.Process().memory_info().rss / 1e6
        row(
            f"{name}: memory, after all of the above",
            f"{megabytes:.0f} MB",
            "400 MB",
            megabytes < 400,
        )

    def long_run(self):
        self.jumps(34, "dfs")
        self.memory("34×34")

    def mazes(self):
        ui = self.ui
        _seconds, stall = self.watch.during(lambda: ui.choose("problem", "maze"))
        row("The first switch to mazes", f"longest stall {ms(stall)}", "100 ms", stall < 0.1)
        for kind, strategy in (("rooms", "astar"), ("corridors", "dfs"), ("terrain", "bfs")):
            problem = make_maze(kind, 2027, (1000, 1000))
            self.report_live(
                f"`{strategy}`, 1000×1000 of {kind}", problem, strategy, 0, seconds=0.5
            )
            self.jumps(problem, strategy, 0.1)
        self.memory("1000×1000 mazes")
        for strategy in ("bfs", "astar"):
            self.load(make_maze("terrain", 1, (60, 60)), strategy)
            ui.keys("End")
            stroke, times = ui.session.game.editing.paint_from((30, 0)), []
            for column in range(50):
                began = perf_counter()
                stroke([(30, column)])
                ui["board"].viewport().repaint()
                times.append(perf_counter() - began)
                assert ui.player.frame.main.ending
                spin(5)
            row(
                f"`{strategy}` on 60×60: a new result while dragging",
                ms(median(times)),
                "17 ms",
                median(times) < 1 / 60,
            )

    def actions(self):
        heading("Actions in the window")
        ui = self.ui

        def file(action, path):
            ui.action(action).trigger()
            ui.pick_file(Path(path).absolute())

        def scroll_to_the_end():
            ui.keys("Ctrl+4")
            wait_until(
                lambda: ui["solutions"].scrollToBottom() or "14,200" in ui.text("solutionCount")
            )

        def count():
            ui.keys("Ctrl+K")
            ui.dismiss("countDialog")

        def form(action, field, value, path=None):
            ui.trigger(action)
            ui.type_into(field, value)
            ui.pick_file(Path(path).absolute()) if path else ui.settle()

        def mark_class():
            ui.trigger("markClass")
            ui.type_into("classPath", Path("class").absolute())
            wait_until(lambda: ui.session.marked_class)

        def exam():
            ui.trigger("exercises")
            ui.type_into("variants", 40, enter=False)
            wait_until(ui["saveExam"].isEnabled)
            ui.click("saveExam")
            ui.pick_file(Path("e.pdf").absolute())
            wait_until(Path("e.pdf").exists)

        def growth():
            form("compareSizes", "sizes", "4..10")
            ui.dismiss(ui.dialog().objectName())

        homework()
        maze = make_maze("rooms", 5, (1000, 1000))
        maze_text = "\n".join(maze.lines()).replace(".", " ")
        small, large = blocked_board(200, 20_000), blocked_board(1000, 200_000)
        grid = "\n".join(". " * c + "Q" + " ." * (999 - c) for c in range(1000))
        for name, setting, action in (
            (
                "Open and save 200×200 with 20,000 blocked",
                (8,),
                lambda: (file("open", small), file("saveAs", "a.reinas")),
            ),
            (
                "Open and save 1000×1000 with 200,000 blocked",
                (8,),
                lambda: (file("open", large), file("saveAs", "b.reinas")),
            ),
            ("Paste a 1000×1000 grid", (8,), lambda: ui.paste(grid)),
            ("Type 1000 rows, with `bfs`", (8, "bfs"), lambda: ui.type_into("rows", 1000)),
            (
                "Finish 1000×1000 with `mrv`, tree open",
                (1000, "mrv"),
                lambda: ui.keys("Ctrl+2", "End"),
            ),
            (
                "Finish 1000×1000 with `min-conflicts`",
                (1000, "min-conflicts"),
                lambda: ui.keys("End"),
            ),
            ("Next dead end on 1000×1000, trace open", (1000,), lambda: ui.keys("Ctrl+3", "D")),
            ("Finish 8×8 with `bfs`, tree open", (8, "bfs"), lambda: ui.keys("Ctrl+2", "End")),
            (
                "Compare `dfs` with `bfs` on 11×11",
                (11,),
                lambda: (ui.choose("rival", "bfs"), ui.keys("End")),
            ),
            ("A hint on 500×500", (500,), lambda: ui.keys("H")),
            ("Scroll through 12×12's 14,200 solutions", (12,), scroll_to_the_end),
            ("Count 16×16", (16,), count),
            ("Export 1000×1000 as PNG", (1000,), lambda: ui.export_to("c.png", suffix="png")),
            ("Copy 1000×1000 as a picture", (1000,), lambda: ui.keys("Ctrl+Shift+C")),
            ("Export 8×8's run as a GIF", (8,), lambda: ui.export_to("run.gif", "animation")),
            (
                "Zoom 1000×1000 all the way in",
                (1000,),
                lambda: [ui.keys("Ctrl+=") for _press in range(14)],
            ),
            ("Watch a whole 8×8 search", (8,), lambda: file("watchProgram", "whole.py")),
            ("Mark a class of 300", (8,), mark_class),
            ("Make 40 exam variants", (8,), exam),
            (
                "Practise on 1000×1000",
                (1000, "hill-climbing"),
                lambda: ui.keys("Ctrl+P", "Right", "Ctrl+P"),
            ),
            (
                "A new exercise",
                (8, "mrv"),
                lambda: (ui.keys("Ctrl+P"), ui.click("offer_exercise"), ui.keys("Ctrl+P")),
            ),
            ("Compare across sizes", (8,), growth),
            *(
                (
                    f"Choose `{name}` on 1000×1000",
                    (1000,),
                    lambda name=name: (ui.choose("strategy", name), ui.keys("Right")),
                )
                for name in STRATEGIES
            ),
            ("Paste a 1000×1000 maze", (8,), lambda: ui.paste(maze_text)),
            ("A new maze of 1000×1000", (maze,), lambda: ui.keys("Ctrl+N")),
            ("Finish that maze, chart open", (maze, "astar"), lambda: ui.keys("Ctrl+8", "End")),
            ("Save that maze", (maze,), lambda: file("saveAs", "m.reinas")),
            ("Change the theme", (8,), lambda: ui.trigger("theme_dark")),
            ("Change the language", (8,), lambda: ui.trigger("language_es")),
        ):
            self.load(*setting)
            seconds, stall = self.watch.during(action)
            row(name, f"{ms(seconds)}; longest stall {ms(stall)}", "100 ms", stall < 0.1)


def main():
    heading("The window")
    bare, ours = (timed([sys.executable, "-c", program], repeats=9)[0] for program in (BARE, OURS))
    measured = f"{ours / bare:.1f}× a bare PySide6 window ({ms(ours)} against {ms(bare)})"
    row("First frame, without Numba", measured, "3×", ours <= 3 * bare)
    os.environ["NUMBA_CACHE_DIR"] = str(Path("cache").absolute())  # empty: a first compile
    for part in ("playback", "long_run", "mazes", "actions"):
        # Each in a process of its own, so that its memory is its own.
        process = multiprocessing.get_context("spawn").Process(target=measure_part, args=[part])
        process.start()
        process.join()
        assert process.exitcode == 0


def measure_part(name):
    prepare_process(QApplication([]))
    bench = Bench()
    gc.freeze()
    getattr(bench, name)()
    bench.ui.close()
