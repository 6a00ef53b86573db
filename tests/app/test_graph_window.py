"""Graphs in the real window: drawing, typing, pasting, practising and exporting."""

import json
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QLineEdit, QWidget

from app.graph.drawing import GraphDrawing
from app.graph.marks import figures_of
from solver.graph.edge import Edge
from solver.graph.graph import make_graph
from solver.graph.kind import GraphKind
from solver.graph.text import graph_text
from tests.app.driver import LEFT, spin, wait_until

GRAPHS = Path(__file__).parents[1] / "fixtures" / "graphs"
BY_PITESTI = "[Arad, Sibiu, Rimnicu Vilcea, Pitesti, Bucharest]"


@pytest.fixture
def romania(ui):
    ui.trigger("example_graph-romania")
    return ui


def pixel_at(ui, x, y):
    """Where a point of the sheet is in the board."""
    board = ui["board"]
    projection = board.projection()
    return (projection.origin + QPointF(x, y) * projection.unit - board.mapToScene(0, 0)).toPoint()


def fill_in(ui, form, *texts):
    """Type into a form's fields in turn, and press Enter."""
    wait_until(lambda: ui.dialog(form))
    dialog = ui.dialog(form)
    for field, text in zip(dialog.findChildren(QLineEdit), texts, strict=False):
        field.selectAll()
        QTest.keyClicks(field, text)
    QTest.keyClick(dialog, Qt.Key.Key_Return)
    if not ui.dialog(form):
        ui.activate()
    ui.settle()


def drag(ui, node, target):
    end = ui.point(target) if isinstance(target, str) else target
    ui.drag(ui["board"].viewport(), ui.point(node), end)
    ui["board"].hovered = None
    ui.settle()


def fills(ui):
    """The colour inside each node, beside its name."""
    image = ui["board"].viewport().grab().toImage()
    spots = {name: pixel_at(ui, x, y + 0.36) for name, (x, y) in ui.problem.positions.items()}
    ratio = image.devicePixelRatio()
    return {name: image.pixelColor(spot * ratio) for name, spot in spots.items()}


def type_text(ui, text):
    """Replace the graph's text, and leave it."""
    ui.keys("Ctrl+T", "Ctrl+A")
    QApplication.clipboard().setText(text)
    ui.keys("Ctrl+V", "Esc")


def test_the_first_graph_is_romania_and_every_strategy_finds_a_route(ui):
    ui.choose("problem", "graph")
    assert ui.problem == GraphKind().first()
    for strategy in GraphKind.strategies:
        ui.choose("strategy", strategy)
        ui.trigger("finish")
        assert ui.text("vector").startswith("[Arad, ") and "Solved" in ui.text("outcome")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_frontier_stands_out_in_colour_and_in_grey(romania, theme):
    romania.trigger(f"theme_{theme}")
    romania.keys(*["Right"] * 8)
    colours = fills(romania)
    waiting = {
        name for name, fill in colours.items() if fill == QColor(romania.session.theme.waiting)
    }
    assert waiting == {"Zerind", "Timisoara", "Oradea", "Fagaras", "Rimnicu Vilcea"}
    assert colours["Arad"] == colours["Sibiu"]

    def grey(name):
        red, green, blue, _alpha = colours[name].getRgb()
        return 0.3 * red + 0.59 * green + 0.11 * blue

    assert all(abs(grey(a) - grey(b)) > 45 for a, b in combinations(["Zerind", "Arad", "Iasi"], 2))


def test_a_node_shows_h_and_then_g(romania):
    def text():
        return romania["board"].drawing.place_text("Bucharest")

    assert text().startswith("Bucharest, a goal, h=0. It leads to Fagaras (211)")
    romania.player.seek(13)
    romania.settle()
    assert "in the frontier, g=450, h=0" in text()
    romania.trigger("finish")
    assert "g=418" in text() and romania.text("vector") == BY_PITESTI


@pytest.mark.parametrize("seed", range(8))
def test_no_labels_collide_on_a_graph_of_a_course(application, seed):
    romania = GraphKind().first()
    graph = make_graph(8 + 2 * seed, seed) if seed else romania
    for each in (graph, replace(graph, own_sheet=None)):
        drawing = GraphDrawing(figures_of(each), each.sheet)
        boxes = [drawing.geometry.box(name).adjusted(0.1, 0.1, -0.1, -0.1) for name in each.nodes]
        boxes += [drawing.labels.tag(name).box for name in each.nodes]
        boxes += [drawing.labels.cost_box(line) for line in each.lines]
        assert not any(one.intersects(other) for one, other in combinations(boxes, 2))


def test_a_teacher_draws_an_exams_graph(romania):
    ui = romania
    ui.keys("Ctrl+Shift+N")
    for name, h, spot in (("A", "5", (8, 3)), ("Toledo", "1,5", (10, 11))):
        QTest.mouseClick(ui["board"].viewport(), LEFT, pos=pixel_at(ui, *spot))
        fill_in(ui, "nodeForm", name, h)
    for tail, head, cost in (("S", "A", "1"), ("A", "G", "5"), ("S", "Toledo", "2")):
        drag(ui, tail, head)
        fill_in(ui, "edgeForm", cost)
    ui.trigger("finish")
    assert ui.text("vector") == "[S, A, G]"
    drag(ui, "Toledo", "G")
    ui.dialog("edgeForm").findChild(QComboBox).setCurrentIndex(1)
    fill_in(ui, "edgeForm", "2.5")
    assert ui.text("vector") == "[S, Toledo, G]"  # The new result is there at once.
    assert ui.problem.edges[-1] == Edge("Toledo", "G", 2.5, False)
    assert ui.problem.h_table == {"A": 5, "G": 0, "S": 0, "Toledo": 1.5}
    ui.keys(*["Ctrl+Z"] * 7)
    assert ui.problem == GraphKind().first()


def test_a_form_refuses_a_mistake_and_cancelling_changes_nothing(romania):
    romania.keys("J")
    drag(romania, "Arad", "Iasi")
    fill_in(romania, "edgeForm", "-3")
    assert "negative" in romania.dialog("edgeForm").findChild(QLabel, "note").text()
    romania.dismiss("edgeForm")
    romania.click_cell("Arad")
    fill_in(romania, "nodeForm", "Sibiu")
    assert "already" in romania.dialog("nodeForm").findChild(QLabel, "note").text()
    romania.dismiss("nodeForm")
    assert romania.problem == GraphKind().first() and not romania["board"].drawing.sketch


def test_a_double_click_changes_an_edge_or_deletes_it(romania):
    road = romania.problem.line_of["Sibiu", "Fagaras"]
    romania.trigger("finish")
    QTest.mouseDClick(romania["board"].viewport(), LEFT, pos=romania.point(road))
    QTest.mouseRelease(romania["board"].viewport(), LEFT, pos=romania.point(road))
    fill_in(romania, "edgeForm", "9")
    assert romania.text("vector") == "[Arad, Sibiu, Fagaras, Bucharest]"
    romania.keys("J")
    romania.click_cell(road._replace(cost=9))
    QTest.mouseClick(romania.dialog("edgeForm").findChild(QWidget, "delete"), LEFT)
    romania.settle()
    assert romania.text("vector") == BY_PITESTI and len(romania.problem.edges) == 22


def test_the_tools_set_the_ends_and_delete(romania):
    for key, node in (
        ("E", "Sibiu"),
        ("G", "Iasi"),
        ("G", "Bucharest"),
        ("X", "Arad"),
        ("X", "Sibiu"),
    ):
        romania.keys(key)
        romania.click_cell(node)
    graph = romania.problem
    assert (graph.start, graph.goals, len(graph.nodes)) == ("Sibiu", ("Iasi",), 19)


def test_moving_a_node_keeps_the_run_and_undoes_at_once(romania):
    romania.keys(*["Right"] * 5)
    before, run = romania.problem, romania.player.frame.main.strategy
    target = romania.point("Sibiu") + QPoint(60, -70)
    drag(romania, "Sibiu", target)
    assert (romania.point("Sibiu") - target).manhattanLength() <= 2
    assert romania.step == 5 and romania.player.frame.main.strategy is run
    romania.keys("Home")
    assert (romania.point("Sibiu") - target).manhattanLength() <= 2
    romania.keys("Ctrl+Z")
    assert romania.problem == before


def test_the_text_and_the_drawing_follow_each_other(romania):
    before = romania.problem
    romania.trigger("finish")
    type_text(romania, "# Mine\n" + graph_text(before) + "Arad - Bucharest 400")
    assert romania.text("vector") == "[Arad, Bucharest]"
    assert romania.problem.positions == before.positions
    drag(romania, "Iasi", romania.point("Iasi") + QPoint(30, 0))
    assert romania["graphText"].toPlainText().startswith("# Mine")
    romania.keys("Ctrl+Z", "Ctrl+Z")
    wait_until(lambda: romania["graphText"].toPlainText() == graph_text(before))
    assert romania.problem == before


def test_a_node_that_was_typed_in_stays_where_it_is_when_the_text_is_edited_again(romania):
    type_text(romania, graph_text(romania.problem) + "Arad - Cluj 200\nh(Cluj) = 0")
    before = romania.problem
    type_text(romania, graph_text(before) + "Cluj - Iasi 300\nCluj - Vaslui 350")
    assert len(romania.problem.edges) == len(before.edges) + 2
    assert romania.problem.positions == before.positions


def test_typing_is_read_after_a_pause_and_no_letter_is_a_shortcut(ui):
    ui.choose("problem", "graph")
    ui.keys("Ctrl+Shift+N", "M", "Ctrl+T", "Ctrl+End")
    QTest.keyClicks(QApplication.focusWidget(), "S -> Xanadu 2")
    wait_until(lambda: ui.problem.edges)
    assert ui.problem.edges == (Edge("S", "Xanadu", 2),) and ui.step == 0


def test_a_mistake_in_the_text_is_named_and_changes_nothing(romania):
    type_text(romania, "start: S\ngoal: G\nS -> G -1")
    assert romania.text("graphTextNote").startswith("Line 3: ")
    [marked] = romania["graphText"].extraSelections()
    assert marked.cursor.blockNumber() == 2 and romania.problem == GraphKind().first()
    type_text(romania, "start: S\ngoal: G\nS,G,1")
    romania.click("oneWay")
    assert romania.problem.edges == (Edge("S", "G", 1, False),)


def test_a_pasted_table_is_asked_about_and_its_h_can_follow(ui):
    ui.paste((GRAPHS / "romania.csv").read_text())
    wait_until(lambda: ui.dialog("askGraph"))
    ui.dialog("askGraph").findChild(QComboBox, "graphStart").setCurrentText("Arad")
    ui.dialog("askGraph").findChild(QComboBox, "graphGoal").setCurrentText("Bucharest")
    fill_in(ui, "askGraph")
    ui.paste((GRAPHS / "romania-h.txt").read_text())
    assert ui.problem.is_searched_like(GraphKind().first())
    ui.paste("S -> A 1\nS -> A 2")
    assert ui.dismiss("error").startswith("Line 2: ")


def test_practice_by_the_keyboard(romania):
    romania.keys("Ctrl+P", "Down", "Return")
    assert romania.text("outcome").startswith("✓ Right")
    assert "g=" not in romania["board"].drawing.place_text("Sibiu")
    romania["board"].move_cursor("Arad")
    romania.keys("Down", "Return")
    assert "Timisoara has g + h = 118 + 329" in romania.text("outcomeDetail")
    romania.keys("Up", "Right", "Return")
    assert "1 of 2" in romania.text("outcome") and romania.step == 8
    QTest.mouseClick(romania["board"].viewport(), LEFT, pos=pixel_at(romania, 0.2, 0.2))
    assert romania.step == 8


def test_the_arrows_reach_every_node(romania):
    romania.keys("Down")
    reached = set()
    for _node in romania.problem.nodes:
        romania.keys("Shift+Right", settle=False)
        reached.add(romania["board"].cursor_place)
    assert reached == set(romania.problem.nodes)


def test_the_faults_of_h_are_marked_and_told(ui):
    ui.trigger("example_graph-overestimate")
    assert "9 is more than the true cost, 4" in ui["board"].drawing.place_text("A")
    ui.trigger("finish")
    assert "which costs 6" in ui.text("outcomeDetail") and "at A it is 9" in ui.text(
        "outcomeDetail"
    )
    ui.trigger("example_graph-inconsistent")
    figures = ui["board"].drawing.figures
    assert [line[:2] for line in ui.problem.lines if figures.is_steep(line)] == [("A", "C")]
    ui.trigger("finish")
    assert ui.text("vector") == "[S, B, C, G]"
    ui.choose("repeats", "reopen")
    ui.settle()
    assert ui.text("vector") == "[S, A, C, G]"


def test_a_race_and_every_panel(romania):
    romania.keys("Right", "Right", "Right")
    for panel in ("tree", "code", "frontier", "chart", "text", "legend"):
        romania.click(f"tab_{panel}")
        assert not romania.window.grab().isNull()
    romania.choose("rival", "ucs")
    romania.trigger("finish")
    assert romania.text("outcome").endswith("5 against 12")


def test_a_moved_node_is_saved_recovered_and_exported(romania, launch, tmp_path):
    romania.keys("Right", "Right")
    drag(romania, "Iasi", romania.point("Iasi") + QPoint(40, -40))
    moved = romania.problem
    snapshot = romania.player.frame.main
    assert romania.session.display.drawing_of(snapshot, 1).sheet == moved.sheet
    romania.trigger("saveAs")
    romania.pick_file(tmp_path / "map.reinas")
    saved = json.loads((tmp_path / "map.reinas").read_text())
    assert saved["step"] == 2 and list(moved.positions["Iasi"]) in saved["positions"]
    romania.window.close_without_asking()
    spin()
    assert launch().problem == moved


@pytest.mark.parametrize("name", ["map.svg", "map.png", "map.pdf", "map.gif"])
def test_pictures_from_the_command_line(reinas, name):
    arguments = ["solve", "--graph", str(GRAPHS / "mit-3.txt"), "--strategy", "astar", "-o", name]
    assert reinas(arguments)[0] == 0 and Path(name).stat().st_size > 2000
    if name.endswith("svg"):
        assert all(f">{text}<" in Path(name).read_text("utf-8") for text in ("h=8", "g=7", "w"))


def test_no_two_actions_share_a_key(romania):
    shown = [action for action in romania.window.actions() if action.isVisible()]
    keys = [key.toString() for action in shown for key in action.shortcuts()]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize("seed", range(2))
def test_any_mix_of_edits_and_steps_can_be_undone(romania, seed):
    ui, chance = romania, Random(seed)
    viewport = ui["board"].viewport()

    def anywhere():
        if chance.random() < 0.7:
            return ui.point(chance.choice([*ui.problem.nodes, *ui.problem.lines[:5]]))
        return QPoint(chance.randrange(viewport.width()), chance.randrange(viewport.height()))

    keys = "J J M E G X End Right Home Down Return Ctrl+Y Ctrl+P Ctrl+L Ctrl+N Ctrl+Shift+N"
    for _turn in range(120):
        ui["board"].setFocus()
        ui.keys(chance.choice(keys.split()))
        if not ui.dialog() and chance.random() < 0.5:
            ui.drag(viewport, anywhere(), anywhere())
        elif not ui.dialog():
            QTest.mouseClick(viewport, LEFT, pos=anywhere())
        if form := ui.dialog():
            fill_in(ui, form.objectName(), str(chance.randrange(-1, 30)), str(chance.randrange(9)))
        if form := ui.dialog():
            ui.dismiss(form.objectName())
        if chance.random() < 0.2:
            ui.choose("strategy", chance.choice(list(GraphKind.strategies)))
        ui.settle()
        assert ui["board"].drawing.problem.is_searched_like(ui.problem)
        assert ui["board"].drawing.sheet == ui.problem.sheet and not viewport.grab().isNull()
    while ui.session.editor.can_undo:
        ui.session.editor.undo()
    assert ui.session.editor.latest("graph").problem == GraphKind().first()


def test_the_lesson_on_heuristics(romania):
    ui = romania
    ui.keys(*["Right"] * 13)
    assert "Bucharest joins the frontier: g + h = 450 + 0" in ui.text("narration")
    ui.keys("End")
    for rival, nodes, cost in (("ucs", 12, 418), ("greedy", 3, 450)):
        ui.choose("rival", rival)
        ui.keys("End")
        assert ui.text("raceScore1").startswith(f"{nodes} nodes")
        assert ui.text("raceScore1").endswith(f"cost {cost}")
        assert ("The cheapest route costs 418" in ui.text("outcomeDetail")) == (cost > 418)
    ui.choose("rival", None)
    ui.keys("End")
    ui.type_into("weight", "1.2")
    ui.settle()
    assert "cost 450" in ui.text("outcomeDetail") and "W·h is neither" in ui.text("outcomeDetail")
    ui.trigger("example_graph-overestimate")
    ui.keys("End")
    ui["board"].move_cursor("A")
    ui.keys("Return")
    fill_in(ui, "nodeForm", "A", "4")
    assert "cost 6" in ui.text("outcomeDetail") and "h is admissible" in ui.text("outcomeDetail")
