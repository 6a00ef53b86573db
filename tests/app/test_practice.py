"""The student makes the moves."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtWidgets import QPushButton

from app.shell.state.start import Start
from solver.document import Document
from solver.kinds import KINDS
from solver.maze.maze import make_maze
from solver.maze.reading.reader import read_maze
from solver.queens.puzzle import make_puzzle
from solver.timeline.run import Run
from solver.timeline.walk import PLAIN_STEPS, finish


def practising(launch, document):
    ui = launch(Start(document=document))
    ui.settle()
    ui.keys("Ctrl+P")
    return ui


def click(ui, cell):
    ui.click_cell(cell)
    ui.settle()
    return ui.text("outcomeDetail")


def offers(ui):
    return {b.text(): b for b in ui["banner"].findChildren(QPushButton) if b.isVisible()}


def test_a_wrong_move_is_answered_with_its_reason_and_a_right_one_plays_on(launch):
    ui = practising(launch, Document(make_puzzle(4)))
    click(ui, (0, 0))
    assert "attacked by the queen on 1,1" in click(ui, (1, 1))
    assert click(ui, (1, 3)) == "Safe, but dfs tries column 3 first."
    assert click(ui, (2, 1)) == "Safe, but dfs is at row 2."
    assert click(ui, (0, 0)) == "Not yet: there is still a safe cell to try."
    assert ui.step == 1
    click(ui, (1, 2))
    assert (ui.drawn(), ui.text("outcome")) == ({(0, 0), (1, 2)}, "✓ Right · Score: 1 of 2")
    assert click(ui, (0, 0)) == "Only the last queen placed can be lifted."
    offers(ui)["Show me"].click()
    ui.settle()
    assert (ui.step, ui.text("outcomeDetail")) == (3, "The queen on 2,3 is lifted.")
    assert click(ui, (1, 2)) == "Safe, but it has been tried already."


def test_a_whole_exercise_by_keyboard_and_then_a_new_one(launch):
    ui = practising(launch, Document(make_puzzle(4, start=(0, 1))))
    ui.keys("Down")
    for keys in ("", "Down Right Right", "Down Left Left Left", "Down Right Right"):
        ui.keys(*keys.split(), "Return")
    assert ui.text("outcome") == "✓ Solved · Score: 4 of 4"
    offers(ui)["New exercise"].click()
    ui.settle()
    assert (ui.step, ui.text("outcome"), ui.problem.size) == (0, "Your turn", "6×6")


def test_the_board_takes_the_keys_and_gives_them_back(ui):
    ui.keys("F6", "Tab", "Tab", "Tab", "Tab")
    assert ui["strategy"].hasFocus()
    ui.keys("Ctrl+P", "Down", "Return")
    assert (ui["strategy"].currentData(), ui.step) == ("dfs", 1)
    ui.keys("Ctrl+P", "Right")
    assert ui.step == 2


def test_a_move_that_was_shown_never_scores(launch):
    ui = practising(launch, Document(make_puzzle(4)))
    ui.keys("Right")
    ui.keys("Left")
    click(ui, (0, 0))
    assert ui.text("outcome") == "✓ Right · Score: 0 of 1"


def test_nothing_on_screen_gives_the_answer_away(launch):
    ui = launch(Start(document=Document(make_puzzle(4), step=2)))
    ui.settle()
    assert len(set(ui.colours((0.1, 0.5)).values())) > 2
    ui.keys("Ctrl+P")
    plain = {colour for cell, colour in ui.colours((0.1, 0.5)).items()}
    assert (ui.step, len(plain)) == (2, 2)
    assert ui.text("narration").startswith("What comes next?")
    assert not any(map(ui.window.has_panel, ("code", "frontier", "trace", "solutions", "chart")))
    assert ui["board"].drawing.place_text((2, 1)) == "3,2"


def test_breadth_first_asks_for_nodes_and_not_for_queens_put_back(launch):
    ui = practising(launch, Document(make_puzzle(4), "bfs"))
    for column in range(4):
        click(ui, (0, column))
    assert ui.text("narration") == "Which board of the queue has the next turn?"
    offers(ui)["[4]"].click()
    assert ui.text("outcomeDetail") == "That board is not the oldest in the queue."
    assert ui.session.practice.answer_with_path(((0, 0),))  # as a click in the tree does
    ui.settle()
    click(ui, (1, 2))
    assert ui.player.frame.main.nodes == 5


def test_each_of_the_best_moves_of_hill_climbing_is_right(launch):
    board = [*enumerate((4, 5, 6, 3, 4, 5, 6, 5))]  # 17 attacks
    document = Document(make_puzzle(8).with_initial(board, 1), "hill-climbing")
    at = Run(document.search()).snapshot
    judge = at.strategy.quizzer(at, 1).judge_place
    best = [cell for cell in product(range(8), repeat=2) if judge(cell).is_right]
    assert len(best) == 8
    ui = practising(launch, document)
    assert click(ui, (0, 0)) == "That leaves 18 attacks, which is no improvement."
    other = next(cell for cell in best if judge(cell).goes_on_from)
    click(ui, other)
    assert ui.vector_cells() == {*(dict(board) | dict([other])).items()}
    assert ui.text("narration").startswith("12 attacks")


def test_in_a_maze_a_click_answers_and_builds_no_wall(launch):
    maze = read_maze("A..\n.#.\n..B").maze
    ui = practising(launch, Document(maze))
    assert click(ui, (1, 1)) == "2,2 is a wall."
    assert click(ui, (0, 1)) == "1,2 is new, but the order is ↑ ↓ ← →."
    for cell in ((1, 0), (2, 0), (2, 1), (2, 2)):
        click(ui, cell)
    assert (ui.problem, ui.text("outcome")[-6:]) == (maze, "3 of 4")


ASKED = [
    strategy
    for kind in (KINDS["queens"], KINDS["maze"])
    for strategy in kind.strategies.values()
    if strategy(kind.first()).quizzer
]


@pytest.mark.parametrize("strategy", ASKED, ids=lambda each: each.__module__ + each.name)
@given(st.integers(0, 99))
def test_every_question_has_a_right_answer_and_every_wrong_one_a_reason(strategy, seed):
    problem = make_puzzle(5, 4 + seed % 2, start=(seed % 5, seed % 4), blocked=[(2, seed % 3)])
    if "routes" in strategy.__module__:
        problem = make_maze("terrain" if seed % 2 else "loops", seed, (4, 5))
    run = Run(strategy(problem, (("seed", seed),)), PLAIN_STEPS)
    while not (at := run.snapshot).ending and at.step < 60 and (quiz := at.strategy.quizzer(at, 1)):
        cells = product(range(problem.rows), range(problem.columns)) if quiz.judge_place else ()
        replies = [
            *(quiz.judge_place(cell) for cell in cells),
            *(each.reply for each in quiz.choices),
        ]
        assert any(reply.is_right for reply in replies) == bool(quiz.prompt)
        assert all(reply.is_right or reply.why for reply in replies)
        assert quiz.step > at.step
        finish(run.seek(quiz.step))
    assert run.step or run.snapshot.ending


def test_going_back_gives_no_move_away_when_cell_by_cell_was_on(ui):
    ui.choose("strategy", "forward-checking")
    for key in ("Right", "Right", "Right", "C", "Ctrl+P", "Left"):
        ui.keys(key)  # One at a time, or C would turn the steps that still wait into tries.
    assert (ui.player.frame.index, ui.player.frame.tries) == (2, 0)
    assert set(ui["board"].drawing.queens) == {(0, 0), (1, 2)}
    ui.keys("Ctrl+P", "Right")
    assert (ui.player.frame.index, ui.player.frame.tries) == (2, 1)
