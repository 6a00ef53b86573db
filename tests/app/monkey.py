"""A seeded, hasty user, who now and then stops to see that the board is right."""

from itertools import islice
from random import Random

from PySide6.QtCore import QPoint, Qt, QVariantAnimation
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from solver.queens.strategies import STRATEGIES
from tests.app.driver import LEFT, spin, wait_until
from tests.naive import Naive

KEYS = [
    *["Space", "Right", "Left", "PgDown", "PgUp"] * 5,
    *["End", "Home", "N", "D", "C", "+", "+", "-", "I", "I", "P", "X", "M", "H", "Up", "Down"],
    *["Return", "Tab", "Esc", "Ctrl+Z", "Ctrl+Y", "Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4"],
    *["Ctrl+C", "Ctrl+=", "Ctrl+0"],
]
PASTES = [
    "R[2,4,1,3]",
    "b4 d5",
    "0 1 2",
    "<i>no</i>",
    "",
    "x Q .\n. . .",
    "(1,1) (1,2)",
    "1 3 5 2 4",
]
SIZES = [*range(1, 13), *range(4, 9), 16, 22, 30, 70, 300]
NOT_FROM_MENUS = ("quit", "present")
MOST_REPLAYED = 20_000


def naive_for(puzzle):
    size = puzzle.rows, puzzle.columns, puzzle.queens
    return Naive(*size, puzzle.start, puzzle.pins, puzzle.blocked_cells())


class Monkey:
    def __init__(self, ui, seed, folder):
        self.ui, self.random, self.folder = ui, Random(seed), folder
        self.boards_checked = 0
        self._moves = [
            *[self._key] * 24,
            *[self._cell] * 6,
            *[self._number] * 3,
            *[self._strategy, self._slider, self._panel] * 2,
            *[self._button, self._drag, self._paste, self._menu],
        ]

    def act(self, count):
        for _action in range(count):
            self.random.choice(self._moves)()
            if self.random.random() < 0.4:
                spin(self.random.choice([0, 0, 1, 4]))
            self._answer_dialogs()
            if self.random.random() < 0.04:
                self.check()

    def check(self):
        ui = self.ui
        ui.keys("Ctrl+1", "Ctrl+0", settle=False)
        wait_until(self._comes_to_rest)
        document, frame = ui.session.editor.document, ui.player.frame
        puzzle, snapshot = document.problem, frame.main
        assert (snapshot.puzzle, snapshot.strategy.name) == (puzzle, document.strategy)
        assert [ui[name].value() for name in ("rows", "columns", "queens")] == [
            puzzle.rows,
            puzzle.columns,
            puzzle.queens,
        ]
        expected = set(puzzle.pins)
        if ui.session.game.hand.solution_shown:
            expected = ui.vector_cells()
            assert naive_for(puzzle).is_solution([*expected])
        elif ui.session.game.shows_run is False:
            expected |= document.by_hand
        elif snapshot.step <= MOST_REPLAYED and puzzle.rows <= 30:
            for cell in islice(self._cells_moved(document), snapshot.step):
                expected ^= {cell}
            assert ui.vector_cells() == expected
        else:
            expected = ui.vector_cells()
        board = ui["board"]
        board.hovered = board.cursor_cell = None
        if board.cell_rect((0, 0)).width() >= 24 and not board.drawing.reasons.conflicts:
            assert ui.drawn() == expected, (ui.drawn() ^ expected, board.drawing)
            self.boards_checked += 1

    def _comes_to_rest(self):
        self._answer_dialogs()
        self.ui.player.pause()
        motion = self.ui["board"].findChild(QVariantAnimation)
        return not self.ui.player.busy and motion.state() == QVariantAnimation.State.Stopped

    def _cells_moved(self, document):
        puzzle = document.problem
        if document.strategy in ("dfs", "bfs"):
            naive = naive_for(puzzle)
            return (step[1] for step in getattr(naive, document.strategy)())
        return (move[1:] for step in document.search().moves() for move in step)

    def _somewhere(self, widget):
        return QPoint(*(self.random.randint(1, max(side, 1)) for side in widget.size().toTuple()))

    def _key(self):
        self.ui.keys(self.random.choice(KEYS), settle=False)

    def _cell(self):
        view = self.ui["board"].viewport()
        QTest.mouseClick(view, LEFT, pos=self._somewhere(view))

    def _drag(self):
        view = self.ui["board"].viewport()
        self.ui.drag(view, self._somewhere(view), self._somewhere(view))

    def _number(self):
        name = self.random.choice(["rows", "rows", "columns", "queens", "startRow", "startColumn"])
        value = self.random.choice(SIZES)
        if name == "queens":
            value = max(
                min(self.ui["rows"].value(), self.ui["columns"].value())
                - self.random.choice([0, 0, 0, 1, -1]),
                1,
            )
        self.ui.type_into(name, value)

    def _strategy(self):
        if self.random.random() < 0.7:
            self.ui.choose("strategy", self.random.choice([*STRATEGIES]))
        else:
            self.ui.choose("rival", self.random.choice([*STRATEGIES, *[None] * 8]))

    def _slider(self):
        slider = self.ui[self.random.choice(["speed", "timeline"])]
        slider.setValue(round(self.random.random() * slider.maximum()))

    def _panel(self):
        for view in (self.ui.window.findChild(QWidget, name) for name in ("tree", "solutions")):
            if view and view.isVisible():
                view = view.viewport() if view.objectName() == "solutions" else view
                QTest.mouseMove(view, self._somewhere(view))
                QTest.mouseClick(view, LEFT, pos=self._somewhere(view))

    def _button(self):
        offers = [
            button for button in self.ui["banner"].findChildren(QPushButton) if button.isVisible()
        ]
        QTest.mouseClick(
            self.random.choice([*offers, self.ui["keepFirst"]]), LEFT, pos=QPoint(8, 8)
        )

    def _paste(self):
        QApplication.clipboard().setText(self.random.choice(PASTES))
        self.ui.action("paste").trigger()

    def _menu(self):
        actions = [
            each for each in self.ui.window.actions() if each.objectName() not in NOT_FROM_MENUS
        ]
        self.random.choice(actions).trigger()

    def _answer_dialogs(self):
        ui, random = self.ui, self.random
        while popup := QApplication.activePopupWidget():
            popup.close()
        while dialog := ui.dialog():
            name, agree = dialog.objectName(), random.random() < 0.7
            if name == "fileDialog" and agree:
                saved = sorted(self.folder.glob("*.reinas"))
                if dialog.defaultSuffix():
                    ui.pick_file(self.folder / f"file{random.getrandbits(48)}", settle=False)
                elif saved:
                    ui.pick_file(random.choice(saved), settle=False)
            elif name in ("goToStepDialog", "animation") and agree:
                ui.type_into(
                    "stepField" if name == "goToStepDialog" else "lastStep",
                    random.choice([0, 3, 9, 5000]),
                )
            elif name == "askBase" and agree:
                QTest.keyClick(dialog.findChild(QPushButton, "base0"), Qt.Key.Key_Space)
            elif name in ("countDialog", "progress", "measuring"):
                spin(random.choice([0, 30]))
            if ui.dialog() is dialog:
                dialog.reject()
            spin()
        if not ui.window.isActiveWindow():
            ui.activate()
