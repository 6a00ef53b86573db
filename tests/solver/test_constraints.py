"""Forward checking and arc consistency in each order, against a naive solver."""

import re
from itertools import islice, product

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from solver.queens.puzzle import columns_in, make_puzzle
from solver.queens.snapshot import PLACE
from solver.text import translation
from solver.timeline.ending import EXHAUSTED
from solver.timeline.playback import Playback
from solver.timeline.walk import finish
from tests.boards import boards
from tests.naive import NaiveLookAhead, attack
from tests.solver.runs import at, end_of, run_of, snapshots, state, transcript

STRATEGIES = ["forward-checking", "arc-consistency"]
ORDERS = [
    ("top", "left"),
    ("fewest", "left"),
    ("top", "least-constraining"),
    ("fewest", "least-constraining"),
]
EIGHT = {"rows": 8, "columns": 8, "queens": 8, "start": (0, 0), "pins": [], "blocked": []}
PINNED = EIGHT | {"pins": [(2, 1), (5, 2)], "blocked": [(0, 4), (7, 7)]}
orders = st.sampled_from(ORDERS)


def run_in_order(board, strategy, order):
    values = zip(("next-row", "next-cell"), order, strict=True)
    return run_of(make_puzzle(**board), strategy, values=values)


def cells_of(masks):
    return {(row, column) for row, mask in masks.items() for column in columns_in(mask)}


@pytest.mark.parametrize(
    ("strategy", "nodes"),
    [("forward-checking", [88, 75, 47, 39]), ("arc-consistency", [20, 20, 14, 14])],
)
def test_the_nodes_to_the_first_solution_of_eight_queens(strategy, nodes):
    runs = [run_in_order(EIGHT, strategy, order) for order in ORDERS]
    for run in runs:
        finish(run.advance())
    assert [run.snapshot.nodes for run in runs] == nodes
    assert runs[0].snapshot.vector(1) == "R[1,5,8,6,3,7,2,4]"


@pytest.mark.parametrize("strategy", STRATEGIES)
@settings(max_examples=200)
@given(boards(most=8), orders)
@example(PINNED, ORDERS[3])
def test_the_answer_key_has_the_steps_of_a_naive_solver(strategy, board, order):
    expected = list(islice(NaiveLookAhead(strategy, *order, **board).moves(), 120))
    search = run_in_order(board, strategy, order).strategy
    lines = [line.split(",") for line in islice(search.transcripts(0)["csv"].steps(), 120)]
    assert [(line[1], (int(line[2]), int(line[3]))) for line in lines] == expected


@pytest.mark.parametrize("strategy", STRATEGIES)
@settings(max_examples=30)
@given(boards(most=8, least=5), orders, st.lists(st.integers(0, 99), min_size=8, max_size=8))
def test_going_back_gives_the_same_steps_in_any_order(strategy, board, order, jumps):
    run = run_in_order(board, strategy, order)
    states = list(map(state, snapshots(run, 100)))
    for step in (jump % len(states) for jump in jumps):
        finish(run.seek(step))
        assert state(run.snapshot) == states[step]


@pytest.mark.parametrize("strategy", STRATEGIES)
@settings(max_examples=60)
@given(boards(most=7), orders)
@example(EIGHT, ORDERS[0])
@example(PINNED, ORDERS[0])
def test_the_domains_on_show_bear_out_each_sentence(strategy, board, order):
    naive = NaiveLookAhead(strategy, *order, **board)
    for snapshot in snapshots(run_in_order(board, strategy, order), 40):
        explanation = snapshot.strategy.narrator.explain(snapshot, 0)
        marks, sentence = explanation.marks, explanation.sentence
        path = [*snapshot.path, marks.cause] if marks.cause else snapshot.path
        expected = naive.domains(list(marks.domains), path)
        if naive.keeps_arcs and not all(expected.values()):  # AC-3 stops at the first empty one.
            assert not all(marks.domains.values())
        else:
            assert cells_of(marks.domains) == {cell for row in expected.values() for cell in row}
        if named := re.search(r"(?i)row (\d+) has no safe cell", sentence):
            cells = [(int(named[1]), column) for column in range(board["columns"])]
            assert set(marks.rejected) == set(cells)
            assert marks.domains[int(named[1])] == 0
        if named := re.search(r"(?i)no cell left in row (\d+) agrees with one in row", sentence):
            assert (marks.dead_row, marks.domains[int(named[1])]) == (int(named[1]), 0)
        if named := re.search(r"Row (\d+) has tried all of its domain", sentence):
            assert sorted(marks.spent) == expected[int(named[1])]
        if named := re.search(
            r"She removes (\d+) cells?(?:, and arc consistency (\d+))?", sentence
        ):
            attacked = [cell for cell in cells_of(marks.pruned) if attack(cell, path[-1])]
            assert len(attacked) == int(named[1])
            assert len(cells_of(marks.pruned)) == int(named[1]) + int(named[2] or 0)


def test_a_lift_shows_the_domains_that_its_sentence_is_about():
    snapshot = at(make_puzzle(8), 5, "forward-checking")
    explanation = snapshot.strategy.narrator.explain(snapshot, 1)
    assert explanation.sentence == "Row 6 has no safe cell, so the queen on 4,2 is lifted."
    assert explanation.marks.domains[5] == 0


@pytest.mark.parametrize("strategy", [*STRATEGIES, "mrv"])
@settings(max_examples=25)
@given(boards(most=6, least=4), orders)
@example(PINNED, ORDERS[0])
def test_cell_by_cell_each_cell_goes_for_the_reason_given(strategy, board, order):
    playback = Playback(run_in_order(board, strategy, order))
    playback.cell_by_cell = True
    narrator, frames, before = playback.run.strategy.narrator, [playback.frame()], None
    while not playback.halted and len(frames) < 150:
        finish(playback.forward(1))
        frames.append(frame := playback.frame())
        explanation = narrator.explain(frame.main, 0, frame.tries)
        marks, sentence = explanation.marks, explanation.sentence
        now = cells_of(marks.domains)
        if " goes, " in sentence:
            row, column = cell = marks.examined
            assert sentence.startswith(f"{row},{column} goes")
            assert before is None or before - now == {cell}
            if named := re.search(r"no cell left in row (\d+) agrees with it", sentence):
                others = {each for each in now if each[0] == int(named[1])}
                assert others == set(marks.because) != set()
                assert all(attack(cell, other) for other in others)
            else:
                assert attack(cell, marks.trying)
        elif not frame.tries and frame.main.last.kind == PLACE:
            assert now == before
        before = now
    for expected in reversed(frames[:-1]):
        finish(playback.back())
        assert (playback.frame().index, playback.frame().tries) == (expected.index, expected.tries)


@pytest.mark.parametrize("strategy", STRATEGIES)
@settings(max_examples=25)
@given(boards(most=6), orders)
def test_practise_accepts_only_the_next_move_and_says_why(strategy, board, order):
    for snapshot in snapshots(run_in_order(board, strategy, order), 12):
        if quiz := snapshot.strategy.quizzer(snapshot, 0):
            for cell in product(range(board["rows"]), range(board["columns"])):
                reply = quiz.judge_place(cell)
                assert reply.is_right == (cell == snapshot.upcoming.cell)
                assert reply.is_right or reply.why
                if "has left its domain" in reply.why:
                    assert not any(attack(cell, queen) for queen in snapshot.queens)


@pytest.mark.parametrize(
    ("strategy", "order", "step", "cell", "why"),
    [
        ("arc-consistency", 0, 3, (3, 1), "it has left its domain: no cell left in row 6 agrees"),
        ("forward-checking", 1, 3, (3, 1), "Row 4 has 3 cells in its domain, and another row has"),
        ("forward-checking", 1, 1, (2, 1), "the topmost goes first"),
        ("forward-checking", 2, 1, (1, 2), "2,3 attacks 11 of the other domains' cells"),
        ("forward-checking", 2, 0, (0, 7), "the leftmost goes first"),
    ],
)
def test_practise_names_the_idea_that_was_missed(strategy, order, step, cell, why):
    run = run_in_order(EIGHT, strategy, ORDERS[order])
    finish(run.seek(step))
    assert why in run.strategy.quizzer(run.snapshot, 1).judge_place(cell).why


def test_arc_consistency_needs_no_queen_to_rule_out_three_by_three():
    end = end_of(make_puzzle(3), "arc-consistency")
    assert (end.step, end.ending) == (0, EXHAUSTED)
    assert end.strategy.narrator.explain(end, 1).sentence.startswith("Even before the first queen")
    assert len(end.strategy.tree(end).nodes) == 1


def test_where_rows_may_stay_empty_arc_consistency_checks_forward_and_says_so():
    checking, arcs = (run_of(make_puzzle(6, queens=5), strategy) for strategy in STRATEGIES)
    assert transcript(arcs, "csv", 1) == transcript(checking, "csv", 1)
    assert "prunes only as forward checking" in arcs.strategy.narrator.notes(1)[0]
    assert "revise" not in arcs.strategy.code().text


def test_a_start_cell_that_arc_consistency_removes_is_noted():
    run = run_of(make_puzzle(4, blocked=[(1, 2), (1, 3)]), "arc-consistency")
    assert "The start cell 1,1 leaves its domain" in run.strategy.narrator.notes(1)[0]


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_code_panel_shows_the_functions_that_were_chosen(language):
    translation.set_language(language)
    text = run_in_order(EIGHT, "arc-consistency", ORDERS[3]).strategy.code().translated()
    names = ["forward_check", "ac3", "revise", "smallest_domain", "least_constraining"]
    assert re.findall(r"def (\w+)", text) == [*names, "backtracking"]
    assert max(map(len, text.splitlines())) <= 64


def test_the_smallest_domain_is_not_claimed_while_another_is_empty():
    puzzle = make_puzzle(4, queens=3, pins=[(0, 2), (2, 1)])
    end = end_of(puzzle, "forward-checking", **{"next-row": "fewest"})
    sentence = end.strategy.narrator.explain(end, 1).sentence
    assert sentence.startswith("Row 4 has the smallest domain that is not empty: 1.")
