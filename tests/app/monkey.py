"""A seeded, hasty user, who now and then stops to see that the board is right."""

from itertools import islice, pairwise
from random import Random

from PySide6.QtCore import QPoint, Qt, QVariantAnimation
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialogButtonBox,
    QMessageBox,
    QPushButton,
    QRadioButton,
    QWidget,
)

from app.games import GAMES
from solver.timeline.ending import Status
from tests.app.driver import LEFT, spin, wait_until
from tests.naive import Naive

KEYS = [
    *["Space", "Right", "Left", "PgDown", "PgUp"] * 5,
    *["End", "Home", "N", "D", "C", "+", "+", "-", "I", "I", "P", "X", "M", "H", "Up", "Down"],
    *["Return", "Tab", "Esc", "Ctrl+Z", "Ctrl+Y", "Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4"],
    *["Ctrl+5", "Ctrl+6", "Ctrl+7", "Ctrl+8", "Ctrl+9", "Ctrl+W", "Ctrl+E"],
    *["Ctrl+C", "Ctrl+=", "Ctrl+0", "Ctrl+P", "Ctrl+M", "Ctrl+N", "L", "W", "T", "E", "G", "F11"],
    *["J", "Ctrl+T", "Ctrl+L", "Ctrl+Shift+N"],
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
    "#####\n#A#B#\n# 3 #\n#####",
    "0 0 1 0 0\n1 0 1 0 1\n0 0 0 0 0",
    "start: S\ngoal: G\nS -> A 1\nA - G 2\nS -> G 5",
    "Lugo,Vigo,3\nVigo,León,4\nLugo,León,9",
]
SIZES = [*range(1, 13), *range(4, 9), 16, 22, 30, 70, 300]
PROGRAM = """
def solve(queens):
    safe = [c for c in range(5) if all(abs(c - q) not in (0, len(queens) - r) for r, q in enumerate(queens))]
    return len(queens) == 5 or any(solve([*queens, c]) for c in safe)
solve([])
"""  # noqa: E501
PANELS = ("tree", "solutions", "chart", "frontier", "class", "code")
MOST_REPLAYED = 20_000


def naive_for(puzzle):
    size = puzzle.rows, puzzle.columns, puzzle.queens
    return Naive(*size, puzzle.start, puzzle.pins, puzzle.blocked_cells())


class Monkey:
    def __init__(self, ui, seed, folder):
        self.ui, self.random, self.folder = ui, Random(seed), folder
        self.boards_checked = 0
        self.seen = set()  # strategies and dialogs
        (folder / "class").mkdir(exist_ok=True)
        for index, text in enumerate(PASTES):
            (folder / "class" / f"{index}.txt").write_text(text)
        (folder / "program.py").write_text(PROGRAM)
        self._moves = [
            *[self._key] * 24,
            *[self._cell] * 6,
            *[self._number] * 3,
            *[self._strategy, self._slider, self._panel] * 2,
            *[self._button, self._drag, self._paste, self._menu, self._menu, self._problem],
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
        wait_until(self._comes_to_rest)
        ui.action("fit").trigger()
        document, frame = ui.session.editor.document, ui.player.frame
        problem, snapshot = document.problem, frame.main
        assert snapshot.strategy.problem.is_searched_like(problem)
        assert snapshot.strategy.name == document.strategy
        self.seen.add((problem.kind, document.strategy))
        ui["board"].hovered = ui["board"].cursor_place = None
        if problem.kind == "graph":
            self._check_graph(document, snapshot)
            return
        assert (ui["rows"].value(), ui["columns"].value()) == (problem.rows, problem.columns)
        (self._check_maze if problem.kind == "maze" else self._check_queens)(document, snapshot)

    def _check_graph(self, document, snapshot):
        space = snapshot.tape.space
        if snapshot.status is Status.SOLVED:
            route = snapshot.route
            assert (route[0], route[-1] in space.goals) == (space.start, True)
            assert all(there in dict(space.moves(here)) for here, there in pairwise(route))
        assert self.ui["board"].drawing.problem.is_searched_like(document.problem)

    def _check_maze(self, document, snapshot):
        ui, maze = self.ui, document.problem
        if snapshot.status is Status.SOLVED:
            route = [maze.numbering.cell_of(state) for state in snapshot.route]
            assert (route[0], route[-1]) == (maze.start, maze.goal)
            assert all(maze.at(cell) for cell in route)
            assert all(max(abs(a - c), abs(b - d)) == 1 for (a, b), (c, d) in pairwise(route))
        if ui["board"].place_rect((0, 0)).width() >= 24:
            colours = ui.colours((0.12, 0.12))
            walls = {cell for cell in colours if not maze.at(cell)}
            assert {cell for cell in colours if colours[cell] == ui.session.theme.wall} == walls
            self.boards_checked += 1

    def _check_queens(self, document, snapshot):
        ui, puzzle = self.ui, document.problem
        assert ui["queens"].value() == puzzle.queens
        expected = set(puzzle.pins)
        if ui.session.game.editing.hand.solution_shown:
            expected = ui.vector_cells()
            assert naive_for(puzzle).is_solution([*expected])
        elif ui.session.display.shows_run is False:
            expected |= document.by_hand
        elif snapshot.step <= MOST_REPLAYED and puzzle.rows <= 30:
            expected = set(snapshot.strategy.first_queens())
            for cells in islice(self._cells_moved(document), snapshot.step):
                for cell in cells:
                    expected ^= {cell}
            assert ui.vector_cells() == expected
        else:
            expected = ui.vector_cells()
        board = ui["board"]
        marks = board.drawing.marks
        if marks.trying:  # The next step's queen is drawn while her pruning is shown.
            expected |= {marks.trying}
        if board.place_rect((0, 0)).width() >= 24 and not (marks.conflicts or marks.arrow):
            drawn = ui.drawn()
            if marks.attack_counts:  # the best ones are on plates of a queen's colour
                drawn -= marks.attack_counts(
                    range(puzzle.rows), range(puzzle.columns)
                ).in_cells.keys()
            assert drawn == expected, (drawn ^ expected, board.drawing)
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
            return ([step[1]] for step in getattr(naive, document.strategy)())
        return ([move[1:] for move in step] for step in document.search().moves())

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
        if self.ui.session.kind == "graph":
            return
        name = self.random.choice(["rows", "rows", "columns", "queens", "startRow", "startColumn"])
        value = self.random.choice(SIZES)
        if name == "queens":
            value = max(
                min(self.ui["rows"].value(), self.ui["columns"].value())
                - self.random.choice([0, 0, 0, 1, -1]),
                1,
            )
        box = self.ui.window.findChild(QWidget, name)
        if box and not box.isVisible():
            self.ui.action("more").setChecked(True)
            spin()  # Meanwhile a paste may bring another problem, which takes the box's name.
        if box and box.isVisible():
            self.ui.type_into(name, value)

    def _problem(self):
        if self.random.random() < 0.4:
            self.ui.choose("problem", self.random.choice(["queens", "queens", *GAMES]))

    def _strategy(self):
        names = [*self.ui.session.editor.document.strategies]
        if self.random.random() < 0.7:
            self.ui.choose("strategy", self.random.choice(names))
        else:
            self.ui.choose("rival", self.random.choice([*names, *[None] * 16]))

    def _slider(self):
        slider = self.ui[self.random.choice(["speed", "timeline"])]
        slider.setValue(round(self.random.random() * slider.maximum()))

    def _panel(self):
        for view in (self.ui.window.findChild(QWidget, name) for name in PANELS):
            if view and view.isVisible():
                view = view.viewport() if hasattr(view, "viewport") else view
                QTest.mouseMove(view, self._somewhere(view))
                QTest.mouseClick(view, LEFT, pos=self._somewhere(view))

    def _button(self):
        parts = self.ui["banner"], self.ui["toolbar"], self.ui["panels"]
        buttons = [each for part in parts for each in part.findChildren(QAbstractButton)]
        button = self.random.choice([each for each in buttons if each.isVisible()] or buttons[:1])
        if button.isVisible():
            QTest.mouseClick(button, LEFT, pos=QPoint(8, 8))

    def _paste(self):
        QApplication.clipboard().setText(self.random.choice(PASTES))
        self.ui.action("paste").trigger()

    def _menu(self):
        actions = [each for each in self.ui.window.actions() if each.objectName() != "quit"]
        self.random.choice([each for each in actions if each.isVisible()]).trigger()

    def _choose_an_export(self, dialog):
        what, formats = (dialog.findChild(QWidget, name) for name in ("exportWhat", "exportFormat"))
        what.setCurrentRow(self.random.randrange(what.count()))
        formats.setCurrentIndex(self.random.randrange(formats.count()))
        dialog.findChild(QWidget, "lastStep").setText(str(self.random.choice([0, 3, 9, 5000])))
        spin(self.random.choice([0, 30]))
        if self.ui.dialog() is dialog:  # It closes if a paste arrives meanwhile.
            dialog.findChild(QPushButton, "exportSave").click()

    def _answer_dialogs(self):
        ui, random = self.ui, self.random
        while popup := QApplication.activePopupWidget():
            popup.close()
        while dialog := ui.dialog():
            name, agree = dialog.objectName(), random.random() < 0.7
            self.seen.add(name)
            if name == "fileDialog" and agree:
                saved = [*sorted(self.folder.glob("*.reinas"))[:3], self.folder / "program.py"]
                if dialog.acceptMode() == dialog.AcceptMode.AcceptSave:
                    ui.pick_file(self.folder / f"file{random.getrandbits(48)}", settle=False)
                elif dialog.fileMode() == dialog.FileMode.Directory:
                    ui.pick_file(self.folder / "class", settle=False)
                else:
                    ui.pick_file(random.choice(saved), settle=False)
            elif name == "goToStepDialog" and agree:
                ui.type_into("stepField", random.choice([0, 3, 9, 5000]))
            elif name == "exportDialog" and agree:
                self._choose_an_export(dialog)
            elif isinstance(dialog, QMessageBox) and agree:
                QTest.keyClick(random.choice(dialog.buttons()), Qt.Key.Key_Space)
            elif name == "compareDialog" and agree:
                ui.type_into("timeout", "0.2", enter=False)
                ui.type_into("runs", 2, enter=False)
                ui.type_into("sizes", "4..6")
                wait_until(lambda: not ui.dialog("progress"))
            elif name == "classDialog" and agree:
                dialog.findChild(QWidget, "classPath").setText(str(self.folder / "class"))
                random.choice(dialog.findChildren(QRadioButton)).click()
                dialog.buttons.accepted.emit()
            elif name == "examDialog" and agree:
                spin(random.choice([0, 300]))
                dialog.findChild(QPushButton, "saveExam").click()
            elif name == "growth" and agree:
                ui.choose("measure", random.choice(["memory", "time", "success"]))
                dialog.findChild(QPushButton, "exportGrowth").click()
                continue
            elif hasattr(dialog, "form") and agree:
                dialog.findChild(QDialogButtonBox).accepted.emit()
            elif hasattr(dialog, "run"):
                spin(random.choice([0, 30, 300]))
            if ui.dialog() is dialog:
                dialog.reject()
            spin()
        if not ui.window.isActiveWindow():
            ui.activate()
