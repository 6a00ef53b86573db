from itertools import islice
from threading import Event

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt, QVariantAnimation
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QGraphicsView, QSlider, QSpinBox

from app.shell.state.speed import UNLIMITED, steps_per_second
from app.shell.state.start import Start
from solver.document import Document
from solver.queens.puzzle import make_puzzle
from tests.app.driver import spin, wait_until
from tests.app.processes import completed
from tests.naive import Naive


def test_the_stable_names(ui):
    kinds = dict.fromkeys(["rows", "columns", "queens", "startRow", "startColumn"], QSpinBox)
    kinds |= {"strategy": QComboBox, "speed": QSlider, "board": QGraphicsView}
    assert all(isinstance(ui[name], kind) for name, kind in kinds.items())
    menus = {a for menu in ui.window.menuBar().actions() for a in menu.menu().actions()}
    for name in (
        "play",
        "step",
        "stepBack",
        "reset",
        "finish",
        "nextSolution",
        "copyVector",
        "export",
    ):
        assert ui.action(name) in menus
        assert ui.action(name).shortcuts()


@pytest.mark.parametrize("strategy", ["dfs", "bfs"])
def test_each_step_is_drawn_and_each_can_be_taken_back(ui, strategy):
    ui.type_into("rows", 4)
    ui.choose("strategy", strategy)
    boards = [set()]
    for _action, cell, _tried, solved in getattr(Naive(4, 4, 4, (0, 0), [], []), strategy)():
        boards.append(boards[-1] ^ {cell})
        ui.click("stepButton")
        assert ui.drawn() == ui.vector_cells() == boards[-1]
        if solved:
            break
    assert (ui.text("vector"), ui.text("outcome")) == ("R[2,4,1,3]", "✓ Solved")
    assert not ui.action("step").isEnabled()
    for step in reversed(range(len(boards) - 1)):
        ui.keys("Left")
        assert (ui.step, ui.drawn()) == (step, boards[step])


def test_slow_play_signals_every_step(ui):
    ui.type_into("rows", 4)
    seen = set()
    ui.player.changed.connect(lambda: seen.add(ui.player.frame.index))
    ui["speed"].setValue(20)
    ui.keys("Space")
    assert seen == set(range(13))


def test_hasty_steps_are_all_made_and_halt_on_the_solution(ui):
    ui.keys(*["Right"] * 30, *["Left"] * 7)
    assert ui.step == 23
    ui.keys(*["Right"] * 300)
    assert (ui.step, ui.text("vector")) == (218, "R[1,5,8,6,3,7,2,4]")


def test_pause_holds_on_the_step_shown(ui):
    ui.type_into("rows", 24)
    ui.choose("strategy", "bfs")
    ui["speed"].setValue(UNLIMITED)
    for _round in range(4):
        start = ui.step
        ui.keys("Space", settle=False)
        wait_until(lambda: ui.step > start)  # noqa: B023
        shown = ui.step, ui.text("vector")
        ui.keys("Space")
        assert (ui.step, ui.text("vector"), ui.action("play").text()) == (*shown, "Play")
        ui.keys("Right")
        assert ui.step == shown[0] + 1


def test_the_speed_takes_effect_during_a_run(ui):
    ui["speed"].setValue(0)
    assert ui.text("speedText") == "0.5 steps/s"
    ui.keys("Space", settle=False)
    wait_until(lambda: ui.step == 1)
    ui["speed"].setValue(ui["speed"].maximum())  # at the old speed this would take seven minutes
    ui.settle()
    assert (ui.step, ui.text("speedText")) == (218, "No limit")
    rates = [steps_per_second(position) for position in range(UNLIMITED + 1)]
    assert rates == sorted(set(rates))


def test_space_is_play_after_a_click_and_in_a_number_box(ui):
    ui["speed"].setValue(UNLIMITED)
    ui.click("resetButton")
    ui.click("stepButton")
    ui.keys("Space")
    assert ui.step == 218
    ui.type_into("rows", 5, enter=False)
    ui.keys("Space")
    assert ui.text("vector") == "R[1,3,5,2,4]"
    ui.type_into("rows", 4, enter=False)
    ui.click("playButton")
    assert ui.text("vector") == "R[2,4,1,3]"


def test_a_change_during_a_run_leaves_no_ghost(ui):
    ui["speed"].setValue(UNLIMITED)
    for size in (25, 22, 24):
        ui.type_into("rows", size)
        ui.keys("Space", settle=False)
        wait_until(lambda: ui.step > 0)
        ui.type_into("rows", 6)
        assert ui.step == 0
        spin(30)
        assert (ui.step, ui.drawn(), ui.player.playing) == (0, set(), False)


def test_typing_passes_through_no_other_board_and_sizes_follow(ui):
    sizes = []
    ui.player.started_over.connect(lambda: sizes.append(ui.problem.size))

    def shown():
        return [ui[name].value() for name in ("rows", "columns", "queens")]

    ui.type_into("rows", 12)
    assert (sizes, shown()) == (["12×12"], [12, 12, 12])
    ui.type_into("columns", 5)
    ui.type_into("rows", 5)
    ui.type_into("rows", 4)
    assert shown() == [4, 5, 4]
    ui.type_into("queens", 2)
    ui.type_into("rows", 9)
    assert shown() == [9, 5, 2]


def test_shortcuts_work_in_a_number_box_until_typing_starts(ui):
    ui["rows"].setFocus()
    ui.keys("Down", "Ctrl+K")
    assert ui.text("progressText").startswith("7 queens on 7×7: 40 solutions")
    ui.dismiss("countDialog")
    ui.type_into("rows", 12, enter=False)
    ui.keys("Left", "Esc", "Right")
    assert (ui.text("rows"), ui.step) == ("7", 1)
    ui["rows"].setFocus()
    ui.keys("End", "Home", "Left", "Right")
    assert ui.step == 1
    ui.keys("F")
    assert ui.text("outcome") == "✓ Solved"


@pytest.mark.parametrize("text", ["4.5", "4,5", "-3", "1e3", "4x5", "1.000", "+", "3-"])
def test_what_is_no_size_is_refused_with_the_range(ui, text):
    speed = ui["speed"].value()
    ui["rows"].setFocus()
    ui["rows"].selectAll()
    for character in text:  # through the window, so that shortcuts get their chance
        QTest.keyClick(ui.window.windowHandle(), character)
    ui.keys("Return")
    assert (ui.problem.size, ui["speed"].value()) == ("8×8", speed)
    assert ui.text("counters") == f"Rows must be a whole number from 1 to 1,000, not {text}."


def test_a_strategy_never_races_itself(ui):
    ui.choose("rival", "bfs")
    ui.choose("strategy", "bfs")
    assert [each.strategy.name for each in ui.player.frame.snapshots] == ["bfs", "dfs"]
    ui.keys("Ctrl+Z")
    assert [each.strategy.name for each in ui.player.frame.snapshots] == ["dfs", "bfs"]


@pytest.mark.qt_no_exception_capture
def test_a_failure_of_an_old_run_leaves_the_new_one(ui, monkeypatch):
    reported, go_on = [], Event()

    def fail_late():
        go_on.wait()
        raise RuntimeError("late")

    monkeypatch.setattr("sys.excepthook", lambda *details: reported.append(details))
    ui.player._submit(fail_late)
    spin(20)
    ui.type_into("rows", 5)
    ui.keys("Right", "Right", settle=False)
    go_on.set()
    ui.settle()
    assert (ui.step, len(reported)) == (2, 1)


def test_a_frame_of_the_old_run_is_dropped_though_it_is_already_on_its_way(ui):
    signalled = Event()
    ui.player._worker.advanced.connect(lambda _update: signalled.set(), Qt.DirectConnection)
    ui.keys("Right", settle=False)
    signalled.wait()
    shown = set()
    ui.player.changed.connect(lambda: shown.add(ui.player.frame.main.vector(1)))
    ui.player.load(Document(make_puzzle(5)))
    QApplication.sendPostedEvents()
    assert shown == {"R[0,0,0,0,0]"}


@pytest.mark.parametrize("scale", ["1.25", "1.5"])
def test_no_hairlines_between_cells_at_a_fractional_scale(scale):
    program = """
from app.shell.window import MainWindow
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QWidget
def look(window):
    board, image = window.findChild(QWidget, "board"), window.grab().toImage()
    corner, ratio = board.viewport().mapTo(window, QPoint()), image.devicePixelRatio()
    x = int((board.place_rect((0, 0)).right() + corner.x() - 4) * ratio)
    middles = (board.place_rect((row, 0)).center().y() + corner.y() for row in (3, 7))
    top, bottom = (int(y * ratio) for y in middles)
    print(len({image.pixel(x, y) for y in range(top, bottom)}))
    window.close()
def shown(window, event):
    window.session.player.changed.connect(lambda: QTimer.singleShot(300, lambda: look(window)))
    window.session.player.seek(1)
MainWindow.showEvent = shown
"""
    printed = completed("8", prelude=program, env={"QT_SCALE_FACTOR": scale})[1]
    assert printed.split()[0] == "2"  # a shaded light square and a shaded dark one


def test_a_size_out_of_range_or_blank_changes_nothing(ui):
    ui.type_into("rows", 2000)
    assert (ui.text("rows"), ui.text("counters")) == (
        "8",
        "Rows must be a whole number from 1 to 1,000, not 2000.",
    )
    ui.keys("End")
    ui.type_into("rows", " ", enter=False)
    ui.keys("Backspace", "Return", "Left")
    assert (ui.text("rows"), ui.step) == ("8", 217)


def test_the_start_is_set_by_a_click_at_step_zero_only(ui):
    ui.click_cell((2, 4))
    assert (ui["startRow"].value(), ui["startColumn"].value()) == (3, 5)
    ui.keys("Right", "Right")
    ui.click_cell((6, 6))
    assert (ui.step, ui["startRow"].value()) == (2, 3)
    ui.keys("End")
    assert ui.text("vector") == "R[4,7,5,2,6,1,3,8]"
    ui.type_into("rows", 2)
    assert (ui["startRow"].value(), ui["startColumn"].value()) == (2, 2)


def test_no_solution_offers_a_way_out(ui):
    ui.type_into("rows", 4)
    ui.click("keepFirst")
    ui.keys("End")
    assert (ui.text("outcome"), ui.drawn()) == ("✕ No solution", {(0, 0)})
    ui.click("offer_free")
    ui.type_into("rows", 3)
    ui.keys("End")
    ui.click("offer_fewer")
    ui.keys("End")
    assert ui.text("vector") == "R[1,3,0]"
    ui.type_into("queens", 9)
    assert "9 queens need 9 rows" in ui.text("outcomeDetail")


def test_next_solution_until_all_are_found(ui):
    ui.type_into("rows", 4)
    ui.keys("End")
    ui.click("offer_next")
    assert (ui.text("vector"), ui.text("outcome")) == ("R[3,1,4,2]", "✓ Solution 2")
    ui.keys("N")
    assert (ui.text("outcome"), ui.drawn()) == ("✓ All 2 found", set())
    timeline = ui["timeline"]
    spot = QPoint(8 + (timeline.width() - 16) * 12 // timeline.maximum(), 10)
    ui.drag(timeline, spot + QPoint(300, 0), spot)
    ui.settle()
    assert ui.text("vector") == "R[2,4,1,3]"
    ui.keys("Right")
    assert ui.step == 13


def test_go_to_a_step_beyond_two_to_the_31st_and_scrub(ui):
    ui.type_into("rows", 34)
    ui.keys("Ctrl+G")
    wait_until(lambda: QApplication.focusWidget() is ui["stepField"])
    ui.type_into("stepField", "many")
    assert "not a step" in ui.text("note")
    ui.type_into("stepField", "2,200,000,000")
    ui.settle()
    assert ui.step == 2_200_000_000
    timeline = ui["timeline"]
    timeline.setValue(timeline.maximum() // 4)
    ui.settle()
    assert (ui.step, {*ui["board"].drawing.queens}) == (550_000_000, ui.vector_cells())


def test_a_long_jump_shows_its_goal_and_can_be_paused(ui):
    ui.session.open(Document(make_puzzle(20), "bfs", step=10**9))
    wait_until(lambda: ui.text("stepNumber").endswith(" of 1,000,000,000"))
    shown = ui.step
    ui.keys("Space")
    assert ui.text("stepNumber") == f"Step {shown:,}"


def test_the_window_opens_paused_on_a_step(launch):
    ui = launch(Start(document=Document(make_puzzle(12)), stop_at=100, base=0))
    ui.settle()
    board = set()
    for _action, cell, _tried, _solved in islice(Naive(12, 12, 12, (0, 0), [], []).dfs(), 100):
        board ^= {cell}
    assert (ui.step, ui.drawn(), ui.text("vector")[:7]) == (100, board, "Reinas=")


def test_a_queen_drops_in_unless_animation_is_off(ui):
    motion = ui["board"].findChild(QVariantAnimation)
    ui.keys("Right")
    assert motion.state() == QVariantAnimation.State.Stopped
    ui.trigger("animate")
    ui.player.changed.connect(lambda: motion.state() == motion.State.Running and motion.pause())
    ui.keys("Right")
    assert ui.drawn() == {(0, 0)}  # the second is held in the air
    motion.resume()
    wait_until(lambda: ui.drawn() == {(0, 0), (1, 2)})


@pytest.mark.parametrize("size", [(1, 1), (1, 1000), (1000, 1), (200, 200), (1000, 1000)])
def test_any_board_fits_the_view(ui, size):
    ui.type_into("rows", size[0])
    ui.type_into("columns", size[1])
    ui.keys("Right")
    board = ui["board"]
    whole = board.place_rect((0, 0)).united(board.place_rect((size[0] - 1, size[1] - 1)))
    assert board.viewport().rect().contains(whole.toRect())
    assert max(whole.width(), whole.height()) >= 150


def test_zoom_keeps_the_cell_under_the_mouse_and_a_drag_pans(ui):
    ui.type_into("rows", 100)
    board, spot = ui["board"], QPointF(ui.point((60, 50)))
    for _notch in range(9):
        wheel = QWheelEvent(
            spot,
            spot,
            QPoint(),
            QPoint(0, 120),
            Qt.NoButton,
            Qt.NoModifier,
            Qt.NoScrollPhase,
            False,
        )
        QApplication.sendEvent(board.viewport(), wheel)
    assert board.place_rect((0, 0)).width() > 25
    assert (
        max(
            abs(a - b)
            for a, b in zip(board.drawing.place_at(board.point_under(spot)), (60, 50), strict=True)
        )
        <= 3
    )
    before = ui.point((60, 50))
    ui.drag(board.viewport(), QPoint(200, 200), QPoint(120, 150))
    assert (ui.point((60, 50)) - before, ui.problem.start) == (
        QPoint(-80, -50),
        (0, 0),
    )
    ui.keys("Ctrl+0")
    assert board.place_rect((0, 0)).width() < 6


def test_bfs_says_beforehand_that_it_cannot_end(ui):
    ui.type_into("rows", 20)
    ui.choose("strategy", "bfs")
    assert "cannot end" in ui.text("outcomeDetail")
    ui.keys("Right")
    assert "2 in the queue" in ui.text("counters")


def test_count_and_cancel(ui):
    ui.keys("Ctrl+K")
    assert ui.text("progressText") == "8 queens on 8×8: 92 solutions, 12 distinct under symmetry"
    ui.dismiss("countDialog")
    ui.type_into("rows", 24)
    ui.keys("Ctrl+K", settle=False)
    wait_until(lambda: "%" in ui.text("progressText"))
    ui.dismiss("countDialog")
    ui.settle()
    assert not ui.session.jobs.busy
