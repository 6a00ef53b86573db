"""The largest graphs: opening, playing and dragging in the real window, and refusing."""

from pathlib import Path
from random import Random
from time import perf_counter, process_time

import networkx
from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.application import prepare_process
from solver.graph.graph import make_graph
from solver.graph.text import graph_text
from tests.app.driver import LEFT, Driver, spin, wait_until
from tests.benchmarks.measure import heading, ms, reinas, row


def random_text(nodes, edges):
    chance = Random(1)
    pairs = networkx.gnm_random_graph(nodes, edges, chance).edges
    lines = [f"n{tail} -> n{head} {chance.randint(1, 99)}" for tail, head in pairs]
    return "\n".join(["start: n0", "goal: end", "node: end", *lines])


class Frames(QObject):
    """It counts how often the board is painted."""

    def __init__(self, ui):
        super().__init__(ui.window)
        self.count = 0
        ui["board"].viewport().installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False

    def report(self, work, action):
        self.count, began, processor = 0, perf_counter(), process_time()
        action()
        rate = self.count / (perf_counter() - began)
        each = ms((process_time() - processor) / max(self.count, 1))
        row(work, f"{rate:.0f} frames/s, {each} of processor each", "50 frames/s", rate >= 50)


def play(ui):
    ui.keys("Space", settle=False)
    spin(2000)
    ui.player.pause()


def drag(ui, node):
    viewport, start = ui["board"].viewport(), ui.point(node)
    QTest.mousePress(viewport, LEFT, pos=start)
    for move in range(100):
        QTest.mouseMove(viewport, start + QPoint(20 + move, move % 30))
        QApplication.processEvents()
    QTest.mouseRelease(viewport, LEFT, pos=start + QPoint(20, 0))


def in_the_window(ui, frames, name, text):
    before, began, processor = ui.problem, perf_counter(), process_time()
    ui.paste(text)
    wait_until(lambda: ui.problem is not before)
    ui["board"].viewport().repaint()
    seconds = perf_counter() - began
    measured = f"{ms(seconds)}, {ms(process_time() - processor)} of processor"
    row(f"{name}: open and lay out", measured, "1,000 ms", seconds <= 1)
    ui.choose("strategy", "ucs")
    ui["speed"].setValue(26)  # This is 200 steps a second.
    for view in ("whole", "zoomed in"):
        ui.player.seek(400)
        ui.settle()
        frames.report(f"{name}, {view}: play", lambda: play(ui))
        ui.settle()
        middle = ui["board"].viewport().rect().center()
        node = min(ui.problem.nodes, key=lambda each: (ui.point(each) - middle).manhattanLength())
        frames.report(f"{name}, {view}: drag", lambda node=node: drag(ui, node))
        ui["board"].zoom(4)
    ui["board"].zoom(0)


def main():
    prepare_process(QApplication.instance() or QApplication([]))
    heading("Graphs")
    ui = Driver("settings.ini")
    frames = Frames(ui)
    ui.choose("problem", "graph")
    frames.report("Romania: drag", lambda: drag(ui, "Sibiu"))
    in_the_window(ui, frames, "500 nodes on a plane", graph_text(make_graph(500)))
    in_the_window(ui, frames, "500 nodes, 5,000 random edges", random_text(499, 5000))
    ui.close()
    for name, text in (
        ("solve, 500 nodes and 5,000 edges", random_text(499, 5000)),
        ("refuse 49,000 edges", random_text(499, 49_000)),
    ):
        Path("graph.txt").write_text(text)
        row(name, ms(reinas("solve --graph graph.txt --strategy ucs", codes=(1, 2))[0]))
