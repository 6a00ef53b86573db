"""The lesson on constraints, given in the real window."""

from pathlib import Path

from PySide6.QtWidgets import QGraphicsTextItem

from app.look.theme import LIGHT
from app.shell.state.start import Start
from solver.document import Document
from solver.growth.results import Result
from solver.growth.trials import Figures
from solver.queens.puzzle import make_puzzle
from solver.saved_file import dump_document


def nodes_at_the_end(ui):
    ui["board"].setFocus()
    ui.keys("End")
    return ui.player.frame.main.nodes


def test_the_lesson_takes_113_88_20_and_14_nodes(ui):
    ui.trigger("example_domains")
    ui.keys(*["Right"] * 4)
    assert ui.text("narration").endswith("Dead end: row 6 has no safe cell.")
    nodes = []
    for strategy in ("dfs", "forward-checking", "arc-consistency"):
        ui.choose("strategy", strategy)
        nodes.append(nodes_at_the_end(ui))
    ui.choose("next-cell", "least-constraining")
    assert [*nodes, nodes_at_the_end(ui)] == [113, 88, 20, 14]
    assert not ui["startRow"].isVisible()


def test_cell_by_cell_shows_the_next_queen_and_what_goes(launch):
    ui = launch(Start(document=Document(make_puzzle(8), "arc-consistency", step=2)))
    ui.settle()
    ui.keys("C", *["Right"] * 9)
    assert ui.text("narration") == "4,2 goes, since no cell left in row 6 agrees with it."
    assert ui["rule3"].accessibleDescription() == "The rule at work"
    drawing = ui["board"].drawing
    assert (ui.step, drawing.newest, drawing.marks.because) == (2, (2, 4), ((5, 3),))
    assert "arc consistency has removed it" in drawing.place_text((3, 1))
    ui.keys("Left")
    assert ui.text("narration") == "8,5 goes, since the queen on 3,5 attacks it."


def test_a_saved_race_keeps_its_order_on_a_board_with_givens(ui):
    puzzle = make_puzzle(8, pins=[(4, 1)], blocked=[(0, 0), (2, 2)])
    race = Document(puzzle, "arc-consistency", (("next-row", "fewest"),), rival="forward-checking")
    Path("race.reinas").write_text(dump_document(race), encoding="utf-8")
    ui.trigger("open")
    ui.pick_file(Path("race.reinas").absolute())
    assert ui["next-row"].currentData() == "fewest"
    nodes_at_the_end(ui)
    own, rival = ui.player.frame.snapshots
    assert (len(own.queens), len(rival.queens)) == (8, 8)
    assert own.nodes < rival.nodes


def test_only_a_chart_of_times_says_what_ran_compiled(application):
    from app.look.chart import growth_chart

    def result(strategy, is_compiled):
        case = Document(make_puzzle(30), strategy)
        return Result(case, 1, 1, 0, 0, Figures(9, 9, 9, 1), None, is_compiled)

    def texts(measure):
        chart = growth_chart([result("dfs", True), result("mrv", False)], measure, LIGHT)
        items = chart.scene().items()
        return [item.toPlainText() for item in items if isinstance(item, QGraphicsTextItem)]

    assert {"Depth-first (DFS), compiled", "Minimum remaining values (MRV)"} <= set(texts("time"))
    assert not any("compiled" in text for text in texts("nodes"))
