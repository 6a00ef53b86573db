"""Use the real window as a person would, and read the board from its pixels."""

from pathlib import Path

from PySide6.QtCore import QEventLoop, QPoint, QPointF, QSettings, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QLineEdit,
    QListWidget,
    QWidget,
)

from app.games import GAMES
from app.shell.state.start import Start
from app.shell.state.timers import one_shot
from app.shell.window import MainWindow

LEFT = Qt.MouseButton.LeftButton


def spin(milliseconds=1):
    """Unlike QTest.qWait, this lets the other threads have Python's lock."""
    loop = QEventLoop()
    timer = one_shot(loop, milliseconds, loop.quit)
    timer.setTimerType(Qt.TimerType.PreciseTimer)
    timer.start()
    loop.exec()


def wait_until(condition, rounds=60_000):
    for _round in range(rounds):
        if condition():
            return
        spin()
    raise AssertionError("it never happened")


class Driver:
    def __init__(self, settings_path, start=None):
        self.window = MainWindow(
            QSettings(str(settings_path), QSettings.Format.IniFormat), start or Start(), GAMES
        )
        self.session, self.player = self.window.session, self.window.session.player
        self.window.resize(1280, 720)
        self.window.show()
        self.activate()
        wait_until(lambda: self.window.panels.is_ready)

    def activate(self):
        self.window.activateWindow()
        wait_until(lambda: self.window.isActiveWindow() or self.dialog())  # a job may raise one

    def close(self):
        self.window.close_without_asking()
        self.window.deleteLater()
        spin()

    def __getitem__(self, name):
        found = self.window.findChild(QWidget, name)
        assert found, name
        return found

    def reveal(self, name):
        """Some controls are one click away."""
        if self["toolbar"].isAncestorOf(self[name]) and not self[name].isVisible():
            self.action("more").setChecked(True)
            spin()
        return self[name]

    def open_panel(self, name):
        self.click(f"tab_{name}")
        return self[name]

    def export(self, what="result", suffix=None, **fields):
        """Go through the Export dialog, as far as the file's name."""
        self.trigger("export")
        dialog = self.dialog("exportDialog")
        names = [each.name for each in dialog.exportables]
        dialog.findChild(QListWidget, "exportWhat").setCurrentRow(names.index(what))
        if suffix is not None:
            box = dialog.findChild(QComboBox, "exportFormat")
            box.setCurrentIndex(box.findData(suffix))
        for name, text in fields.items():
            dialog.findChild(QLineEdit, name).setText(str(text))
        QTest.mouseClick(dialog.findChild(QWidget, "exportSave"), LEFT)

    def export_to(self, path, what="result", **fields):
        self.export(what, **fields)
        self.pick_file(Path(path).absolute())

    @property
    def problem(self):
        return self.session.editor.document.problem

    def action(self, name):
        return self.window.findChild(QAction, name)

    def text(self, name):
        return self[name].text()

    @property
    def step(self):
        return int(self.text("stepNumber").split(" ")[1].replace(",", "").replace("\xa0", ""))

    def settle(self):
        wait_until(lambda: not self.player.busy and not self.session.jobs.busy)
        spin()

    def keys(self, *keys, settle=True):
        for key in keys:
            chord = QKeySequence(key)[0]
            QTest.keyClick(
                QApplication.focusWidget() or self.window, chord.key(), chord.keyboardModifiers()
            )
        if settle:
            self.settle()

    def click(self, name, settle=True):
        widget = self.reveal(name)
        assert widget.isVisible(), name
        QTest.mouseClick(widget, LEFT, pos=QPoint(10, widget.height() // 2))
        if settle:
            self.settle()

    def trigger(self, name):
        assert self.action(name).isEnabled(), name
        self.action(name).trigger()
        self.settle()

    def type_into(self, name, value, enter=True):
        box = self.reveal(name)
        box.setFocus()
        box.selectAll()
        QTest.keyClicks(box, str(value))
        if enter:
            QTest.keyClick(box, Qt.Key.Key_Return)

    def choose(self, name, data):
        box = self.window.findChild(QComboBox, name)
        box.setCurrentIndex(max(box.findData(data), 0))

    def point(self, cell, board="board"):
        return self[board].place_rect(cell).center().toPoint()

    def click_cell(self, *cells):
        for cell in cells:
            QTest.mouseClick(self["board"].viewport(), LEFT, pos=self.point(cell))
        self["board"].hovered = None

    def drag(self, widget, start, end):
        QTest.mousePress(widget, LEFT, pos=start)
        for share in (0.5, 1):
            QTest.mouseMove(widget, start + (end - start) * share)
        QTest.mouseRelease(widget, LEFT, pos=end)

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.keys("Ctrl+V")

    def dialog(self, name=None):
        shown = [each for each in self.window.findChildren(QDialog) if each.isVisible()]
        return next((each for each in reversed(shown) if name in (None, each.objectName())), None)

    def dismiss(self, name):
        """Close a dialog, and give its text."""
        wait_until(lambda: self.dialog(name))
        dialog = self.dialog(name)
        text = dialog.text() if hasattr(dialog, "text") else ""
        dialog.reject()
        self.activate()
        return text

    def pick_file(self, path, settle=True):
        wait_until(lambda: self.dialog("fileDialog"))
        dialog = self.dialog("fileDialog")
        dialog.findChild(QAbstractItemView, "listView").clearSelection()
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        if settle:
            self.settle()
            if not self.dialog():
                self.activate()

    def colours(self, where, board="board"):
        """The colour at one spot of each cell."""
        view, puzzle = self[board], self.problem
        image = view.viewport().grab().toImage()
        found = {}
        for row in range(puzzle.rows):
            for column in range(puzzle.columns):
                box = view.place_rect((row, column))
                spot = (box.topLeft() + QPointF(*where) * box.width()) * image.devicePixelRatio()
                found[row, column] = image.pixelColor(int(spot.x()), int(spot.y())).name()
        return found

    def drawn(self, *inks, board="board"):
        """The cells where the foot of a queen is painted."""
        theme = self.session.theme
        inks = inks or (theme.queen, theme.newest, theme.attack, theme.ivory, theme.frame)
        return {
            cell for cell, colour in self.colours((0.37, 0.82), board).items() if colour in inks
        }

    def vector_cells(self):
        base = self.session.settings.base
        entries = map(int, self.text("vector").split("[")[1].rstrip("]").split(","))
        return {(row, entry - base) for row, entry in enumerate(entries) if entry >= base}
