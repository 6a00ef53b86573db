import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from app.shell.panels.panel import Panel
from solver.queens.strategies.registry import STRATEGIES
from solver.text.cells import cell_name
from tests.app.driver import LEFT, spin, wait_until
from tests.app.test_for_everyone import contrast
from tests.naive import attack


def crossed(ui):
    ink = ui.session.theme.rejected
    return {cell for cell, colour in ui.colours((0.36, 0.64)).items() if colour == ink}


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_free_cells_stand_out(ui, theme):
    ui.trigger(f"theme_{theme}")
    ui.keys("Right", "Right", "Right")
    queens, tones = ui.drawn(), {True: set(), False: set()}
    for cell, colour in ui.colours((0.15, 0.15)).items():
        if cell[0] > 2:
            tones[any(attack(cell, queen) for queen in queens)].add(colour)
    attacked, free = (
        sorted(tones[key], key=lambda c: contrast(c, "black")) for key in (True, False)
    )
    assert len(attacked) == len(free) == 2  # the chequer shows through both
    assert min(contrast(*attacked), contrast(*free)) > 1.2
    assert min(contrast(dark, light) for dark, light in zip(attacked, free, strict=True)) > 1.6


def test_the_cause_stays_while_she_lifts(ui):
    ui.type_into("rows", 4)
    ui.keys("Right", "Right", "Right")
    assert ui.text("narration").startswith("Row 3 has no safe cell")
    assert crossed(ui) == {(2, column) for column in range(4)}


def test_a_dead_end_is_shown_before_the_queen_lifts(ui):
    ui.keys("D")
    assert crossed(ui) == {(4, 0), (4, 1), (4, 2)} | {(5, column) for column in range(8)}
    assert (ui.step, (4, 3) in ui.drawn()) == (5, True)
    ui.keys("Right")
    assert ui.text("narration") == "Row 6 has no safe cell, so the queen on 5,4 is lifted."
    assert [ui[f"rule{number}"].property("active") for number in (1, 2, 3)] == [False, False, True]


def test_hovering_draws_a_line_to_each_attacker(ui):
    ui.keys("Right", "Right")
    QTest.mouseMove(ui["board"].viewport(), ui.point((5, 5)))
    QTest.mouseMove(ui["board"].viewport(), ui.point((4, 4)))
    red = {
        cell for cell, c in ui.colours((0.5, 0.5)).items() if int(c[1:3], 16) > 2 * int(c[3:5], 16)
    }
    assert red - {(1, 0), (1, 1)} == {(2, 2), (3, 3), (4, 4)}


def test_cell_by_cell_keeps_the_step_numbers(ui):
    ui.keys("C", "Right", "Right", "Right")
    assert (ui.step, ui.text("narration")) == (
        1,
        "Cell 2,2 is attacked by the queen on 1,1, on a diagonal.",
    )
    assert crossed(ui) == {(1, 0), (1, 1)}
    ui.keys("Right")
    assert ui.step == 2
    ui.keys("Left", "Left")
    assert (ui.step, crossed(ui)) == (1, {(1, 0)})


def test_queens_put_back_look_different(ui):
    ui.choose("strategy", "bfs")
    ui.keys("D")
    ui.keys("Right")
    theme = ui.session.theme
    assert (ui.drawn(theme.ivory), ui.drawn(theme.newest)) == ({(0, 0)}, {(1, 2)})


def test_min_conflicts_shows_the_attacks_that_remain(ui):
    ui.choose("strategy", "min-conflicts")
    ui.keys(*["Right"] * 8)
    queens = ui.vector_cells()
    attacked = {a for a in queens for b in queens if a != b and attack(a, b)}
    assert ui.drawn(ui.session.theme.attack) == attacked - {ui.player.frame.main.last.cell} != set()


def test_the_trace_marks_the_last_step_also_after_a_jump(ui):
    ui.keys("Ctrl+3", "End")
    ui["timeline"].setValue(2)
    ui.settle()
    trace = ui["trace"]
    marked = [mark.cursor.block().text() for mark in trace.extraSelections()]
    assert (marked[0], marked[-1]) == ("test loop at 1 level 2", "assign x=3 at level 2")
    assert "assign x=1 at level 1" in trace.toPlainText()
    assert trace.toPlainText().endswith("assign x=5 at level 3")


@pytest.mark.parametrize(
    ("size", "strategy"), [(6, "dfs"), (5, "bfs"), (14, "dfs"), (14, "mrv"), (40, "bfs")]
)
def test_a_click_on_a_node_goes_to_its_step(ui, size, strategy):
    ui.type_into("rows", size)
    ui.choose("strategy", strategy)
    ui.keys("Ctrl+2")
    ui.player.seek(3000)
    ui.settle()
    view = ui["tree"]
    node = [each for each in view.tree.nodes if each.parent][-2]
    spot = view.tree_layout(view.tree).point(node).toPoint()
    QTest.mouseMove(view, spot + QPoint(0, 1))
    QTest.mouseMove(view, spot)
    assert ui.text("treeNote").startswith(f"Queen on {cell_name(node.place, 1)}.")
    QTest.mouseClick(view, LEFT, pos=spot)
    ui.settle()
    assert ui.vector_cells() == set(node.path())


@pytest.mark.parametrize("size", [8, 30])
def test_the_tree_survives_any_height(ui, size):
    ui.type_into("rows", size)
    ui.keys("Ctrl+2", "Right")
    for height in range(1, 40):
        ui["tree"].resize(height, height)
        assert not ui["tree"].grab().isNull()
        ui["tree"].zoom(1.5)


def test_the_tree_by_keyboard(ui):
    ui.keys("Ctrl+2", "End")
    ui["tree"].setFocus()
    ui.keys("Up", *["Up"] * 7, "+", "Return")
    assert (ui.step, ui.text("vector")) == (1, "R[1,0,0,0,0,0,0,0]")


def test_hidden_panels_do_no_work(ui, monkeypatch):
    refreshed = set()
    ui.keys("Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+1")
    for panel in ui.window.findChildren(Panel):
        monkeypatch.setattr(
            panel, "refresh", lambda panel=panel: refreshed.add(type(panel).__name__)
        )
    ui.keys("Right", "End")
    assert refreshed == {"Rules", "SolutionsPanel"}


def test_solutions_load_as_the_list_is_scrolled(ui):
    ui.type_into("rows", 10)
    ui.keys("Ctrl+4")
    view = ui["solutions"]
    assert 0 < view.model().rowCount() < 724
    wait_until(lambda: view.scrollToBottom() or ui.text("solutionCount") == "724 solutions")
    ui.click("distinct")
    assert ui.text("solutionCount") == "92 solutions"
    view.scrollToTop()
    QTest.mouseClick(view.viewport(), LEFT, pos=QPoint(30, 30))
    assert ui.text("vector") == "R[1,3,6,8,10,5,9,2,4,7]"
    assert (ui.drawn(), ui.text("outcome")) == (ui.vector_cells(), "✓ Solution 1")
    ui.type_into("rows", 4)
    assert ui.drawn() == set()


def test_compare(ui):
    ui.choose("rival", "bfs")
    ui.keys(*["Right"] * 9)
    assert ui.drawn(board="rivalBoard") == {(0, 0), (1, 2)}
    ui.keys("End")
    assert ui.text("outcome") == "✓ Solved. Nodes: 113 against 1,965"
    assert [ui.text(f"raceScore{lane}") for lane in (0, 1)] == [
        "113 nodes · 8 held at once",
        "1,965 nodes · 574 held at once",
    ]
    ui.trigger("example_tall")
    ui.keys("End")
    assert (
        ui.text("outcomeDetail") == "Depth-first (DFS) needs 5 rows; Breadth-first (BFS) needs 4."
    )


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_every_panel_draws_at_full_speed(ui, strategy):
    ui.type_into("rows", 30)
    ui.choose("strategy", strategy)
    for panel in range(1, 5):
        ui.keys("Home", f"Ctrl+{panel + 1}", "End", settle=False)
        wait_until(lambda: ui.step > 0)
        spin(100)
        ui.player.pause()
        ui.settle()
        assert {*ui["board"].drawing.queens} == ui.vector_cells()
