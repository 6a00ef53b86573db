"""Local search on the board, the chart, and growth."""

import csv
import json
import multiprocessing
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialogButtonBox

from solver.document import Document
from solver.queens.puzzle import make_puzzle
from solver.queens.strategies.registry import STRATEGIES
from tests.app.driver import LEFT, spin, wait_until


def confirm(ui):
    ui.dialog().findChild(QDialogButtonBox).accepted.emit()


def test_the_best_moves_are_marked(ui):
    ui.trigger("example_seventeen")
    ink = ui.session.theme.newest
    marked = {cell for cell, colour in ui.colours((0.5, 0.16)).items() if colour == ink}
    assert len(marked) == 8 and "17 attacks" in ui.text("narration")
    ui.keys("Right")
    assert ui.text("narration").endswith("12 attacks remain.") and marked & ui.vector_cells()
    ui.trigger("example_local-minimum")
    assert "A local minimum" in ui.text("narration")
    ui.keys("Right")
    assert ui.text("narration").startswith("A restart")


def test_only_the_chosen_strategys_parameters_are_shown(ui):
    ui.choose("strategy", "annealing")
    ui.type_into("cooling", "0,9")
    ui.keys("End")
    assert "gone cold" in ui.text("outcomeDetail")
    ui.choose("strategy", "genetic")
    spin()
    ui.trigger("more")
    assert [ui[name].isVisible() for name in ("seed", "cooling", "mutation")] == [True, False, True]


def test_a_child_comes_from_its_parents(ui):
    ui.choose("strategy", "genetic")
    ui.keys("Right", "Right")
    mother, father, child = (tile.drawing for tile in ui["generation"].family)
    top = child.bands[0][0]
    inherited = {q for q in mother.queens if q[0] in top} | {
        q for q in father.queens if q[0] not in top
    }
    assert len(set(child.queens) - inherited) <= 1
    assert set(ui["generation"].members[0].queens) == ui.drawn()


def test_a_search_from_a_pasted_board(ui):
    ui.paste("R[1,2,3,4,5,6]")
    ui.click("offer_search")
    assert (ui["strategy"].currentData(), ui.text("vector")) == ("hill-climbing", "R[1,2,3,4,5,6]")
    ui.click_cell((0, 5))
    assert ui.text("vector") == "R[6,2,3,4,5,6]"
    ui.click("offer_random")
    assert not ui.problem.initial


def test_the_chart_follows_the_run_and_a_click_goes_to_a_step(ui):
    ui.keys("Ctrl+8", "End")
    chart = ui["chart"]
    wait_until(lambda: chart.lines and chart.lines[0].x[-1] == 218)
    assert (chart.lines[0].y[:8], max(chart.lines[0].y)) == ([0, 1, 2, 3, 4, 5, 4, 5], 8)
    QTest.mouseClick(chart, LEFT, pos=QPoint(chart.width() // 2, chart.height() // 2))
    ui.settle()
    assert 60 < ui.step < 130
    before = ui.step
    chart.setFocus()
    ui.keys("Right")
    assert ui.step == before + 4
    ui.choose("rival", "bfs")
    ui.keys("Ctrl+8", "End")
    wait_until(lambda: max((max(line.y) for line in ui["raceChart"].lines), default=0) == 574)
    ui.export_to("chart.svg", "chart")
    assert "Breadth-first" in Path("chart.svg").read_text(encoding="utf-8")


def test_compare_marks_what_was_cut_short(reinas):
    code, printed, _errors = reinas(
        "compare 3..4,8 --strategy dfs --strategy hill-climbing --runs 3 --format json"
    )
    rows = {(each["rows"], each["strategy"]): each for each in json.loads(printed)}
    assert (code, rows[8, "dfs"]["nodes"], rows[8, "dfs"]["solved"]) == (0, 113, 3)
    assert (rows[3, "dfs"]["solved"], rows[3, "hill-climbing"]["gave_up"]) == (0, 3)
    singly = [
        json.loads(reinas(f"solve --strategy hill-climbing --seed {s} --format json")[1])
        for s in range(3)
    ]
    assert rows[8, "hill-climbing"]["steps"] == pytest.approx(
        sum(each["steps"] for each in singly) / 3
    )
    (cut,) = csv.DictReader(
        reinas("compare 60 --strategy ids --timeout 0.05 --format csv")[1].splitlines()
    )
    assert (cut["solved"], cut["cut_short"], cut["nodes"]) == ("0", "1", "")
    assert "cut short" in reinas("compare 4,60 --strategy ids --timeout 0.05 --format svg")[1]
    assert "3/3" in reinas("compare 9 --new-maze rooms --strategy astar --runs 3")[1]
    assert reinas("compare 4..2000")[0] == reinas("compare --strategy astar")[0] == 2


def test_compare_in_the_window_and_cancel(ui):
    ui.trigger("compareSizes")
    ui.type_into("sizes", "4..6", enter=False)
    confirm(ui)
    wait_until(lambda: ui.dialog("growth"))
    assert ui["growthTable"].topLevelItem(5).text(3) == "149"
    ui.choose("measure", "success")
    ui.click("exportGrowth")
    ui.pick_file(Path("growth.png").absolute())
    with Image.open("growth.png") as picture:
        assert picture.size == (1280, 720) and len(picture.getcolors(10**5)) > 20
    ui.dismiss("growth")
    ui.trigger("compareSizes")
    ui.type_into("sizes", "90..99", enter=False)
    confirm(ui)
    wait_until(multiprocessing.active_children)
    ui.dismiss("progress")
    wait_until(lambda: not ui.session.jobs.busy)
    assert not multiprocessing.active_children()


@pytest.mark.parametrize(
    ("initial", "said"),
    [
        ("R[2,4,1,3]", "Solved"),
        ("2413", "Solved"),
        ("Reinas=[1,3,0,2]", "Solved"),
        ("1,3,0,2", "give --base"),
        ("R[2,4,9,3]", "outside"),
        ("R[2,,3]", "not a vector"),
    ],
)
def test_initial(reinas, initial, said):
    assert said in "".join(
        reinas(f"solve --strategy annealing --stop-at 0 --initial {initial}")[1:]
    )
    assert "--initial has no effect" in reinas("solve --initial 2413")[2]


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_every_result_in_json_reads_back_as_a_board_and_as_an_answer(reinas, strategy):
    reinas(f"solve 6 --strategy {strategy} --block 1,1 -o result.json")
    assert reinas("count --board result.json")[:2] == (0, "4 solutions\n")
    code, printed, errors = reinas("verify result.json")
    assert (code, "most_held" in printed + errors) == (0, False)


@pytest.mark.parametrize("sides", [("dfs", "hill-climbing"), ("hill-climbing", "dfs")])
def test_a_proof_wins_a_race_from_either_side(ui, sides):
    ui.session.open(Document(make_puzzle(3), sides[0]))
    ui.choose("rival", sides[1])
    ui.keys("End")
    assert ui.text("outcome") == "✕ No solution"
