"""Backtracking with domains, and the Code panel of every tree search."""

import re

import pytest
from hypothesis import example, given, settings

from solver.queens.puzzle import columns_in, make_puzzle
from solver.queens.snapshot import REMOVE
from solver.queens.strategies.frontiers.look_ahead import LookAhead
from solver.queens.strategies.frontiers.narration import ATTACKED
from solver.queens.strategies.frontiers.policy import Policy
from solver.queens.strategies.registry import STRATEGIES
from solver.search.events import ADD, DROP, GOAL, LOOK, PRUNE
from solver.text import translation
from solver.timeline.ending import SOLVED
from solver.timeline.run import Run
from solver.timeline.strategy import Rule
from solver.timeline.walk import FOREVER, finish
from tests.boards import boards
from tests.naive import Naive, attack
from tests.solver.runs import at, run_of, snapshots, state

TREE_SEARCHES = ["dfs", "bfs", "ids", "forward-checking", "arc-consistency", "mrv"]
PANEL_COLUMNS = 64


def right_to_left(domains, row):
    return domains.columns(row)[::-1]


class Backwards(LookAhead):
    """All that a new variant has to write."""

    name = title = summary = "backwards"
    policy = Policy(order_cells=right_to_left)
    rules = (
        Rule("In the next row, place a queen on the last free cell.", (ADD, GOAL)),
        Rule("Remove the cells that she attacks.", (ATTACKED,)),
        Rule("At a dead end, lift the last queen.", (PRUNE, DROP, LOOK)),
    )


VARIANTS = {**STRATEGIES, "backwards": Backwards}


def test_a_new_policy_chooses_the_first_queen_too():
    first, second = list(snapshots(Run(Backwards(make_puzzle(6))), 3))[1:3]
    assert (first.last.cell, second.last.cell) == ((0, 5), (1, 3))


def code_text(strategy):
    return VARIANTS[strategy](make_puzzle()).code().text


def test_each_code_panel_shows_its_own_idea():
    plain, checking, fewest = map(code_text, ["dfs", "forward-checking", "mrv"])
    assert "frontier.pop()" in plain
    assert "domains" not in plain
    for text in (checking, fewest):
        assert "domains[row] &= safe[row]" in text
        assert "dead_end = infer(domains, child)" in text
    assert "def next_row(" in checking
    assert "min(" not in checking
    assert "fewest = min(sizes.values())" in fewest
    assert "def next_row(" not in fewest


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("strategy", TREE_SEARCHES)
def test_the_code_fits_its_panel(strategy, language):
    translation.set_language(language)
    lines = STRATEGIES[strategy](make_puzzle()).code().translated().splitlines()
    assert [line for line in lines if len(line) > PANEL_COLUMNS] == []


@pytest.mark.parametrize("strategy", [*TREE_SEARCHES, "backwards"])
@settings(max_examples=30)
@given(boards())
@example({"rows": 6, "columns": 6})
def test_the_marked_lines_and_the_marked_rule_agree(strategy, board):
    search = VARIANTS[strategy](make_puzzle(**board))
    code = search.code()
    listing = code.text.splitlines()
    for snapshot in list(snapshots(Run(search), 150))[1:]:
        explanation = search.narrator.explain(snapshot, 1)
        [rule] = [rule.text for rule in search.rules if explanation.event in rule.events]
        marked = "\n".join(listing[line] for line in code.lines[explanation.event])
        [event] = re.findall(r"yield ([A-Z]+)", marked)
        if event in ("ADD", "GOAL"):
            assert re.search("(?i)place|pick", rule)
            assert snapshot.last.makes_a_node
            assert (event == "GOAL") == (snapshot.ending is SOLVED)
        elif event == "PRUNE":
            assert "lift" in rule
            assert "Dead end" in explanation.sentence
        elif event == "DEEPEN":
            assert "limit" in rule
            assert "A new pass" in explanation.sentence
        else:
            assert re.search("lift|Look at the oldest|off the queue", rule)
            assert not snapshot.last.makes_a_node


def free_cells(board, queens, row):
    cells = [(row, column) for column in range(board["columns"])]
    safe = [cell for cell in cells if not any(attack(cell, queen) for queen in queens)]
    return [column for _row, column in safe if (row, column) not in board["blocked"]]


@pytest.mark.parametrize("strategy", ["forward-checking", "mrv", "backwards"])
@settings(max_examples=60)
@given(boards(most=7))
def test_the_domains_and_each_reason_for_a_dead_end_are_true(strategy, board):
    search = VARIANTS[strategy](make_puzzle(**board))
    for snapshot in snapshots(Run(search), 100):
        explanation, queens = search.narrator.explain(snapshot, 0), snapshot.queens
        marks, sentence = explanation.marks, explanation.sentence
        standing = [*queens, marks.cause] if marks.cause else queens
        for row, domain in marks.domains.items():
            assert list(columns_in(domain)) == free_cells(board, standing, row)
        if snapshot.last is None:
            continue
        for row, pruned in (marks.pruned or {}).items():
            before = free_cells(board, standing[:-1], row)
            assert columns_in(pruned) == tuple(c for c in before if attack((row, c), standing[-1]))
        if snapshot.last.kind == REMOVE:
            continue
        missing = board["queens"] - len(queens)
        free = [free_cells(board, queens, row) for row in marks.domains]
        assert ("Dead end" in sentence) == snapshot.is_dead_end
        if row := re.search(r"Dead end: row (\d+)", sentence):
            assert (free_cells(board, queens, int(row[1])), len(free)) == ([], missing)
        if "too few rows" in sentence:
            assert sum(map(bool, free)) < missing
        if "too few columns" in sentence:
            assert len(set().union(*free)) < missing


def test_the_rule_of_forward_checking_suits_the_board():
    assert (
        "If a row has no free cell"
        in run_of(make_puzzle(8), "forward-checking").strategy.rules[2].text
    )
    few = run_of(make_puzzle(8, queens=6), "forward-checking")
    assert "If too few rows" in few.strategy.rules[2].text


def test_a_search_deeper_than_the_domains_kept_is_the_same(monkeypatch):
    expected = state(at(make_puzzle(12), 3000, "mrv"))
    monkeypatch.setattr("solver.queens.strategies.frontiers.domain_stack.MOST_KEPT", 2)
    assert state(at(make_puzzle(12), 3000, "mrv")) == expected


@settings(max_examples=60)
@given(boards())
def test_a_new_variant_finds_every_solution(board):
    steps = snapshots(Run(Backwards(make_puzzle(**board))), FOREVER)
    found = [frozenset(each.queens) for each in steps if each.ending is SOLVED]
    expected = Naive(**board).solutions()
    assert (len(found), set(found)) == (len(expected), set(expected))


def test_a_new_variant_shows_its_own_code_and_claims_no_other_order():
    run = Run(Backwards(make_puzzle(8)))
    finish(run.seek(2))
    narrator = run.strategy.narrator
    assert (
        narrator.explain(run.snapshot, 1).sentence
        == "Queen on 2,6. She removes 11 cells from the domains."
    )
    assert "left to right" not in " ".join(narrator.conditions(1))
    assert "domains.columns(row)[::-1]" in code_text("backwards")
    quiz = run.strategy.quizzer(run.snapshot, 1)
    assert quiz.judge_place((2, 1)).why == "Safe, but backwards tries column 4 first."


def test_mrv_counts_no_row_that_it_has_left_empty_as_a_tie():
    ties = 0
    for snapshot in snapshots(run_of(make_puzzle(5, queens=4), "mrv"), 300):
        quiz = snapshot.strategy.quizzer(snapshot, 1)
        open_rows = snapshot.strategy.narrator.explain(snapshot, 1).marks.domains
        for cell in ((row, column) for row in range(5) for column in range(5)):
            if quiz and "ties" in quiz.judge_place(cell).why:
                ties += 1
                assert cell[0] in open_rows
    assert ties > 0
