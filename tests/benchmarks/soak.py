"""50,000 random actions; any exception, Qt warning or wrong board ends it."""

import gc
import os
import sys
from pathlib import Path

import psutil
from PySide6.QtCore import QObject, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from app.application import prepare_process
from solver.queens.compiled import loader
from tests.app.driver import Driver
from tests.app.monkey import Monkey
from tests.benchmarks.measure import heading, row

ROUNDS, ACTIONS = 10, 5000


def main():
    faults = []

    def on_message(_kind, _context, text):
        if not text.startswith("This plugin does not support"):
            faults.append(text)

    def on_exception(*details):
        sys.__excepthook__(*details)
        faults.append(details[1])

    qInstallMessageHandler(on_message)
    sys.excepthook = on_exception
    prepare_process(QApplication.instance() or QApplication([]))
    loader.CENSUS.load().result()  # now, or its 100 MB would look like growth whenever it came
    heading("Soak")
    ui = Driver("soak.ini")
    try:
        soak(ui, faults)
        ui.action("quit").trigger()
    finally:  # so that a failure ends in its message, not an abort
        ui.close()


def soak(ui, faults):
    monkey = Monkey(ui, int(os.environ.get("SEED", 2027)), Path.cwd())
    for done in range(1, ROUNDS + 1):
        monkey.act(ACTIONS)
        assert not faults, faults
        gc.collect()
        figures = [
            f"{psutil.Process().memory_info().rss / 1e6:.0f} MB",
            f"{sys.getallocatedblocks():,} Python blocks",
            f"{len(ui.window.findChildren(QObject))} Qt objects",
            f"{monkey.boards_checked:,} boards checked",
        ]
        row(f"{done * ACTIONS:,} actions", ", ".join(figures))
    row("Seen", ", ".join(sorted(map(str, monkey.seen))))
