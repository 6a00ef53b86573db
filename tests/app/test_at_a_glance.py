"""The board, the reason, the code, the frontier and the tree."""

import inspect
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QRect

from solver.search.tree_search import tree_search
from tests.app.driver import spin, wait_until


def resized(ui, *size):
    ui.window.resize(*size)
    spin(30)


def box(ui, name):
    return QRect(ui[name].mapTo(ui.window, QPoint()), ui[name].size())


def test_a_laptop_shows_the_whole_lesson_and_nothing_moves(ui):
    resized(ui, 1366, 738)
    names = ("board", "tree", "rule3", "vector", "timeline", "cellByCellButton", "rows")
    before = [box(ui, name) for name in names]
    for key in ("Right", "D", "Right", "End"):
        ui.keys(key)
        assert all(ui[name].isVisible() for name in (*names, "narration", "rule2"))
        assert [box(ui, name) for name in names] == before
    assert not any(ui[name].isVisible() for name in ("queens", "rival"))
    ui.click("moreButton")
    assert all(ui[name].isVisible() for name in ("queens", "rival", "tool_pinButton"))


@pytest.mark.parametrize("language", ["en", "es"])
def test_half_a_laptop(ui, language):
    ui.trigger(f"language_{language}")
    resized(ui, 683, 738)
    ui.keys("End")
    vector = ui["vector"]
    assert ui["board"].projection().unit * 8 >= 380
    assert vector.verticalScrollBar().maximum() == 0


def test_the_code_is_the_generator_and_follows_the_run(ui):
    def marked():
        return [mark.cursor.block().text().strip() for mark in ui["code"].extraSelections()]

    body = ui.open_panel("code").toPlainText().partition("\n")[2]
    assert inspect.getsource(tree_search).rstrip().endswith(body)
    ui.keys("D")
    assert marked()[-2:] == ["frontier.push(child)", "yield ADD, child"]
    assert ("frontier.pop()" in marked(), ui["rule2"].property("active")) == (False, True)
    ui.keys("Right")
    assert marked()[-2:] == ["frontier.pop()", "yield DROP, node"]
    assert ("frontier.push(child)" in marked(), ui["rule3"].property("active")) == (False, True)
    ui.trigger("language_es")
    assert "# Una solución." in ui["code"].toPlainText()


def test_the_frontier_in_order(ui):
    def boards():
        return [node.path for node in ui["frontier"].shown.nodes]

    ui.type_into("rows", 4)
    ui.keys("Ctrl+6", "Right", "Right")
    assert boards() == [((0, 0), (1, 2)), ((0, 0),), ()]
    assert ui["frontier"].shown.next == 1
    ui.choose("strategy", "bfs")
    ui.keys("D")
    assert boards() == [((0, column),) for column in range(4)]


def test_the_table_that_students_write(ui, reinas):
    table = reinas("trace 4 --strategy bfs --format frontier --base 1")[1]
    assert table.splitlines()[:3] == [
        "taken,frontier",
        '"[]","[1] [2] [3] [4]"',
        '"[1]","[2] [3] [4] [1,3] [1,4]"',
    ]
    ui.type_into("rows", 4)
    ui.choose("strategy", "bfs")
    ui.export_to("table.csv", "table")
    assert Path("table.csv").read_text() == table


def test_the_timeline_is_the_whole_run_where_that_is_quick_to_find(ui):
    ui.keys(*["Right"] * 5)
    assert (ui.text("stepNumber"), ui["timeline"].maximum()) == ("Step 5 of 218", 218)
    ui.type_into("rows", 12)
    wait_until(lambda: ui.text("stepNumber") == "Step 0 of 510")
    ui.type_into("rows", 100)
    ui.keys("Right")
    assert (ui.text("stepNumber"), ui["timeline"].is_open) == ("Step 1", True)


def test_mrv_shows_each_rows_free_cells(ui):
    ui.choose("strategy", "mrv")
    ui.keys("Right")
    assert [mask.bit_count() for mask in ui["board"].drawing.marks.domains.values()] == [6] * 7
    assert "tried" not in ui.text("counters")


def test_a_race_shows_both_trees_and_both_vectors(ui):
    ui.trigger("example_tall")
    assert ui.text("outcomeDetail").startswith("Four queens, eight rows.")
    ui.keys("End")
    assert all(ui[name].isVisible() for name in ("raceTree0", "raceTree1", "rivalVector"))
    assert ui.text("rivalVector") == "R[2,4,1,3,0,0,0,0]"


def test_presentation_names_the_strategy_and_drops_the_export_buttons(ui):
    small = ui["counters"].fontInfo().pixelSize()
    ui.keys("F5")
    ui.activate()
    assert (ui["strategyTitle"].isVisible(), ui.text("strategyTitle")) == (
        True,
        "Depth-first (DFS)",
    )
    assert not ui["exportButton"].isVisible()
    assert ui["counters"].fontInfo().pixelSize() > 1.3 * small


def test_a_picture_of_step_0_is_a_question(reinas):
    picture = reinas("solve 5 --stop-at 0 --format svg")[1]
    assert ("Place 5 queens" in picture, "Unfinished" in picture) == (True, False)


def test_plainly_wrong_homework_gets_no_advice_to_change_the_task(reinas):
    assert "--queens" not in reinas(["verify", "R[1,5,8,6,3,0,0,0]"])[1]


def test_spanish_goes_on_after_a_pause(ui):
    ui.trigger("language_es")
    assert ui.action("play").text() == "Iniciar"
    ui.keys("Right")
    assert ui.action("play").text() == "Continuar"
