"""A strategy is one short piece of code. Everything else serves it unasked."""

import inspect
import json
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtWidgets import QApplication

from solver.queens.strategies.local.strategy import LocalStrategy
from solver.queens.strategies.registry import STRATEGIES
from solver.timeline.parameter import SEED, Parameter
from solver.timeline.strategy import Rule

DROP, CLEAR = 0, 1
ROUNDS = Parameter("rounds", "Rounds", 500, 1, 9999)


class Scatter(LocalStrategy):
    name = "scatter"
    title = "Scatter"
    summary = "Drops queens on safe cells at random, and starts again when it is stuck."
    rules = (
        Rule("Drop a queen on a safe cell.", (DROP,)),
        Rule("If there is none, take one off.", (CLEAR,)),
    )
    parameters = (SEED, ROUNDS)

    def search(self, board, chance):
        for _round in range(self.whole_number(ROUNDS)):
            for row in board.rows:
                safe = [c for c in board.columns(row) if not board.attackers((row, c))]
                if not safe:
                    break
                board.place((row, chance.any_of(safe)))
                yield DROP
            if board.is_solved:
                return
            for queen in [*board.queens.values()]:
                board.lift(queen)
                yield CLEAR


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(STRATEGIES, Scatter.name, Scatter)


def test_it_is_short():
    assert len(inspect.getsourcelines(Scatter)[0]) <= 30


def test_on_the_command_line(reinas):
    assert reinas("solve 6 --strategy scatter --seed 3 -o a.json")[0] == 0
    assert reinas("verify a.json --strategy scatter --seed 3")[0] == 0
    code, printed, _errors = reinas("solve 3 --strategy scatter --rounds 2")
    assert (code, "does not prove" in printed) == (3, True)
    assert "from 1 to 9,999" in reinas("solve --strategy scatter --rounds 0")[2]
    key = reinas("trace 6 --strategy scatter --seed 3 --format csv")[1]
    assert len(key.splitlines()) == 1 + json.loads(Path("a.json").read_text())["steps"]
    for name in ("a.png", "a.svg", "a.pdf", "a.gif", "a.csv", "a.fen", "a.chess", "a.txt"):
        assert reinas(f"solve 5 --strategy scatter -o {name}")[0] == 0
        assert Path(name).stat().st_size


def test_in_the_window(ui, tmp_path):
    ui.choose("strategy", "scatter")
    ui.type_into("rounds", 900)
    for panel in range(8):
        ui.keys(f"Ctrl+{panel + 1}", "Home", "Right", "Right", "Left")
        assert (ui.step, ui.drawn()) == (1, ui.vector_cells())
    ui.keys("Ctrl+1", "End")
    assert (ui.text("outcome"), ui.text("rule1")) == ("✓ Solved", "1. Drop a queen on a safe cell.")
    solved = ui.step, ui.text("vector")
    ui.export_to("b.png")
    ui.export_to("b.csv", "steps")
    ui.export_to("b.gif", "animation", lastStep=4)
    ui.trigger("save")
    ui.pick_file(tmp_path / "b.reinas")
    with Image.open("b.gif") as film:
        assert film.n_frames == 5
    assert Path("b.csv").read_text().endswith(f'"{solved[1]}"\n')

    ui.trigger("example_nauck")
    ui.keys("Ctrl+O")
    ui.pick_file(tmp_path / "b.reinas")
    assert (ui.step, ui.text("vector"), ui["rounds"].value()) == (*solved, 900)
    ui.choose("rival", "dfs")
    ui.keys("End")
    ui.keys("Ctrl+C")
    assert QApplication.clipboard().text().splitlines()[1::2] == [solved[1], "R[1,5,8,6,3,7,2,4]"]
