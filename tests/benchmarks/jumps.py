"""Finish and jumps in the real window, once the timeline knows how long the run is."""

import gc
from random import Random
from time import perf_counter

from PySide6.QtWidgets import QApplication

from app.application import prepare_process
from solver.document import Document
from solver.queens.puzzle import make_puzzle
from tests.app.driver import Driver, spin, wait_until
from tests.benchmarks.measure import heading, ms, row

TARGET = 0.15
# The first is the tutorial's, and is measured before anything has loaded the compiled code.
RUNS = [
    (20, "dfs", None),
    (22, "dfs", None),
    (30, "dfs", None),
    (13, "bfs", None),
    (13, "ids", None),
    (24, "forward-checking", None),
    (18, "arc-consistency", None),
    (300, "mrv", None),
    (40, "annealing", None),
    (20, "dfs", "forward-checking"),
]


def seconds_of(ui, command):
    """From a command until the window has been given its last frame."""
    began = perf_counter()
    command()
    while ui.player.busy:
        QApplication.processEvents()
        spin(1)
    return perf_counter() - began


def open_with_its_length(ui, document):
    ui.session.open(Document(make_puzzle(4)))
    ui.session.open(document)
    wait_until(lambda: ui.player.length is not None, rounds=8000)
    spin(100)


def main():
    heading("Finish and jumps, once the length is known")
    prepare_process(QApplication([]))
    ui = Driver("settings.ini")
    gc.freeze()
    for size, strategy, rival in RUNS:
        document = Document(make_puzzle(size), strategy, rival=rival)
        open_with_its_length(ui, document)
        finish = seconds_of(ui, ui.action("finish").trigger)
        open_with_its_length(ui, document)
        places = Random(size).sample(range(ui.player.length), 20)
        jump = max(seconds_of(ui, lambda place=place: ui.player.seek(place)) for place in places)
        name = f"`{strategy}`{f' against `{rival}`' if rival else ''} on {size}×{size}"
        measured = f"Finish {ms(finish)}, the slowest of 20 jumps {ms(jump)}"
        row(name, measured, ms(TARGET), max(finish, jump) < TARGET)
    ui.close()
