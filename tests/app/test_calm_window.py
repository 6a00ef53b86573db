"""The board comes first, few things are on show, and each of them is whole."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QWidget,
)

from solver.document import Document
from solver.kinds import KINDS
from solver.queens.puzzle import make_puzzle
from tests.app.driver import spin, wait_until

EVERY_SEARCH = [
    Document(kind.first(), strategy) for kind in KINDS.values() for strategy in kind.strategies
]


def laid_out(ui):
    spin()
    for _depth in range(8):  # each layout tells the one around it
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def resize(ui, width, height):
    ui.window.setWindowState(Qt.WindowState.WindowNoState)  # presentation too has a size here
    ui.window.resize(width, height)
    laid_out(ui)
    assert ui.window.size().toTuple() == (width, height)


def box(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def visible(ui, kind):
    return [widget for widget in ui.window.findChildren(kind) if widget.isVisible()]


def cut_texts(ui):
    """The texts that their own widgets are too small for."""
    laid_out(ui)
    cut = []
    for widget in [*visible(ui, QLabel), *visible(ui, QAbstractButton)]:
        if isinstance(widget, QLabel) and widget.wordWrap():
            fits = widget.heightForWidth(widget.width()) <= widget.height()
        else:
            fits = widget.sizeHint().width() <= widget.width()
        if widget.text() and not (fits and box(widget).right() < ui.window.width()):
            cut.append(widget.text())
    for choice in visible(ui, QComboBox):
        option = QStyleOptionComboBox()
        choice.initStyleOption(option)
        parts = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField
        room = choice.style().subControlRect(*parts, choice).width()
        if choice.fontMetrics().horizontalAdvance(choice.currentText()) > room:
            cut.append(choice.currentText())
    for area in visible(ui, QScrollArea):
        if area.widget().width() > area.viewport().width():
            cut.append(area.accessibleName())
    return cut


def scrolling(ui):
    """The areas that do not show all that they hold. A panel may be longer than its room."""
    areas = [each for each in visible(ui, QScrollArea) if not ui["panels"].isAncestorOf(each)]
    return [area.accessibleName() for area in areas if area.verticalScrollBar().maximum()]


def rules_on_show(ui):
    return [each for each in visible(ui, QLabel) if each.objectName().startswith("rule")]


def test_a_first_start_shows_the_board_the_words_and_the_tree(ui):
    assert min(ui["board"].size().toTuple()) >= 550
    assert all(ui[name].isVisible() for name in ("narration", "rule1", "rule3", "vector", "tree"))
    assert ui.window.panels.open_names == ["tree"]
    ui.keys("F5")
    resize(ui, 1280, 720)
    assert min(ui["board"].size().toTuple()) >= 600


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    ("size", "is_presenting"), [((1280, 690), False), ((1280, 690), True), ((1920, 1080), False)]
)
def test_nothing_is_cut_for_any_strategy(ui, language, size, is_presenting):
    ui.trigger(f"language_{language}")
    ui.keys("Ctrl+5")
    ui.window.present(is_presenting)
    resize(ui, *size)
    for document in EVERY_SEARCH:
        ui.session.open(document)
        for step in (0, 5, 10**6 if document.strategy != "genetic" else 50):
            ui.player.seek(step)
            ui.settle()
            where = document.problem.kind, document.strategy, step
            assert (cut_texts(ui), scrolling(ui)) == ([], []), where
            assert len(rules_on_show(ui)) == len(ui.player.frame.main.strategy.rules), where
        code = ui["code"].document()
        blocks = map(code.findBlockByNumber, range(code.blockCount()))
        assert ui["code"].horizontalScrollBar().maximum() == 0
        if not is_presenting:  # and then no line even has to wrap
            widths = [ui["code"].fontMetrics().horizontalAdvance(each.text()) for each in blocks]
            assert max(widths) < ui["code"].viewport().width() - 8, where
            assert ui["toolbar"].height() < 2 * ui["strategy"].height()


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("is_presenting", [False, True])
def test_nothing_is_cut_in_a_race(ui, language, is_presenting):
    ui.trigger(f"language_{language}")
    ui.window.present(is_presenting)
    resize(ui, 1280, 690)
    for document in EVERY_SEARCH:
        ui.session.open(replace(document, rival="bfs" if document.strategy == "dfs" else "dfs"))
        for node in (0, 10**6 if document.strategy != "genetic" else 50):
            ui.player.seek(node)
            ui.settle()
            assert (cut_texts(ui), scrolling(ui)) == ([], []), (document.strategy, node)


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("size", [(960, 510), (683, 738), (640, 480)])  # 200%; half; the least
def test_in_a_small_window_things_scroll_and_nothing_hides_behind_anything(ui, language, size):
    ui.trigger(f"language_{language}")
    resize(ui, *size)
    scenes = [
        lambda: ui.keys("Right"),
        lambda: ui.keys("Ctrl+9", "End"),
        lambda: (ui.type_into("rows", 4), ui.click("keepFirst"), ui.keys("Ctrl+4", "End")),
        lambda: ui.keys("Ctrl+3", "M"),
        lambda: (ui.type_into("rows", 20), ui.choose("strategy", "bfs"), ui.keys("Ctrl+6")),
        lambda: (ui.keys("End", settle=False), wait_until(lambda: ui.player.frame.index > 200_000)),
        lambda: (ui.trigger("example_tall"), ui.keys("End", "Ctrl+8")),
    ]
    parts = "banner", "board", "rivalBoard", "vector", "rivalVector", "rules", "panels"
    parts += "raceTree0", "raceTree1", "raceScore0", "raceScore1", "raceChart"
    for scene in scenes:
        scene()
        assert cut_texts(ui) == []
        assert ui.window.size().toTuple() == size
        shown = [ui.window.findChild(QWidget, name) for name in parts]
        for one, other in combinations([each for each in shown if each and each.isVisible()], 2):
            assert not box(one).intersects(box(other)), (one.objectName(), other.objectName())


@pytest.mark.parametrize("size", [(1280, 690), (683, 738)])
@pytest.mark.parametrize("base", [0, 1])
def test_the_vector_is_whole_up_to_40_by_40(ui, size, base):
    ui.trigger(f"base_{base}")
    resize(ui, *size)
    for side in (8, 20, 40):
        ui.session.open(Document(make_puzzle(side), "mrv"))
        for key in ("Home", "End"):
            ui.keys(key)
            laid_out(ui)
            assert ui["vector"].verticalScrollBar().maximum() == 0
    ui["vector"].selectAll()
    ui["vector"].copy()
    assert QApplication.clipboard().text() == ui.text("vector")


@pytest.mark.parametrize(("side", "strategy"), [(4, "bfs"), (8, "dfs"), (12, "mrv"), (20, "dfs")])
def test_a_small_tree_fits_its_panel_with_its_root_in_view(ui, side, strategy):
    resize(ui, 1280, 690)
    ui.session.open(Document(make_puzzle(side), strategy))
    ui.keys("End")
    view = ui["tree"]
    layout = view.tree_layout(view.tree)
    assert all(view.rect().contains(layout.point(node).toPoint()) for node in view.tree.nodes)


def test_the_panels_and_the_divider_are_remembered(launch):
    first = launch()
    first.click("secondPanelButton")
    first.open_panel("frontier")
    before = first["board"].width()
    first["divider"].setFocus()
    first.keys("Left", "Left")
    width = first["board"].width()
    assert (first.step, width < before) == (0, True)
    first.window.close()
    second = launch()
    assert (second["tree"].isVisible(), second["frontier"].isVisible()) == (True, True)
    assert second["board"].width() == width
    second["divider"].setFocus()
    second.keys("Home", "Ctrl+W", "Ctrl+W")
    assert second["board"].width() == before
    second.window.close()
    third = launch()
    assert (third.window.panels.open_names, third["tab_tree"].isVisible()) == ([], True)


def test_a_panel_stands_in_for_one_that_has_nothing_to_show(ui):
    ui.choose("strategy", "annealing")
    assert ui.window.panels.open_names == ["chart"]
    ui.choose("strategy", "genetic")
    assert ui.window.panels.open_names == ["generation"]
    ui.choose("strategy", "bfs")
    assert ui.window.panels.open_names == ["tree"]


def test_only_the_controls_that_apply_are_shown(ui):
    names = "startRow", "practiseButton", "cellByCellButton", "tab_tree"
    assert all(ui[name].isVisible() for name in names)
    ui.choose("strategy", "annealing")
    assert not any(ui[name].isVisible() for name in names)
    assert not any(ui.action(name).isVisible() for name in ("landmark", "nextSolution"))
    assert not [bar for bar in visible(ui, QTabBar) if bar.count() == 1]


def test_what_does_not_fit_in_the_toolbar_is_under_more(ui):
    ui.trigger("language_es")
    ui.choose("strategy", "genetic")
    resize(ui, 683, 738)
    one_row = ui["toolbar"].height()
    assert (ui["generations"].isVisible(), one_row < 2 * ui["strategy"].height()) == (False, True)
    ui.click("moreButton")
    assert (ui["generations"].isVisible(), cut_texts(ui)) == (True, [])


@pytest.mark.parametrize("kind", KINDS)
def test_the_menus_have_fifty_items_at_most(ui, kind):
    ui.choose("problem", kind)
    menus = [action.menu() for action in ui.window.menuBar().actions()]
    items = [action for menu in menus for action in menu.actions()]
    assert 35 < sum(item.isVisible() and not item.isSeparator() for item in items) <= 50


def test_the_lines_that_only_report_a_step_are_fainter(ui):
    code = ui.open_panel("code")

    def opacity(word):
        return code.document().find(word).charFormat().foreground().color().alphaF()

    assert opacity("yield ADD") < 0.7 < opacity("frontier.push")


def test_a_note_that_has_become_narrower_out_of_sight_is_whole_again(ui):
    ui.trigger("language_es")
    resize(ui, 1920, 1080)
    ui.keys("Right", "Ctrl+5")
    resize(ui, 1100, 900)
    ui.keys("Ctrl+2")
    assert cut_texts(ui) == []
    note = ui["treeNote"]
    assert note.height() > 1.5 * note.fontMetrics().lineSpacing()
