"""Narration, the trace and the tree."""

import re
from collections import Counter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from solver.queens.puzzle import make_puzzle
from solver.queens.strategies.registry import STRATEGIES
from solver.queens.words.remarks import describe_cell
from solver.text import translation
from solver.timeline.tree import Shape
from solver.timeline.walk import FOREVER
from tests import published
from tests.boards import boards
from tests.naive import Naive, attack
from tests.solver.runs import at, run_of, snapshots, transcript


def rule_of(snapshot, explanation):
    """The place of the one rule that is marked."""
    rules = snapshot.strategy.rules
    [place] = [place for place, rule in enumerate(rules) if explanation.event in rule.events]
    return place


@pytest.mark.parametrize(
    ("strategy", "step", "rule", "sentence"),
    [
        ("dfs", 1, 0, "Queen on 1,1."),
        (
            "dfs",
            3,
            1,
            "Row 3: cells 1 and 3 are attacked by column; cells 2 and 4 are attacked by diagonal. "
            "Queen on 3,5.",
        ),
        (
            "dfs",
            5,
            1,
            "Row 5: cells 1, 2 and 3 are attacked by column. Queen on 5,4. "
            "Dead end: row 6 has no safe cell.",
        ),
        ("dfs", 6, 2, "Row 6 has no safe cell, so the queen on 5,4 is lifted."),
        ("dfs", 9, 2, "Row 5 has no safe cell left to try, so the queen on 4,2 is lifted."),
        ("bfs", 2, 0, "That board is in the queue now, so the queen on 1,1 is lifted."),
        ("bfs", 17, 0, "The queen on 1,1 is put back, to show the oldest board of the queue."),
        (
            "mrv",
            2,
            1,
            "Row 4 has the fewest free cells: 6. Queen on 4,5. "
            "She removes 15 cells from the domains.",
        ),
    ],
)
def test_sentences(strategy, step, rule, sentence):
    snapshot = at(make_puzzle(8), step, strategy)
    explanation = snapshot.strategy.narrator.explain(snapshot, 1)
    assert (rule_of(snapshot, explanation), explanation.sentence) == (rule, sentence)


@pytest.mark.parametrize("strategy", STRATEGIES)
@settings(max_examples=50)
@given(boards(), st.integers(0, 9))
@example({"rows": 3, "columns": 2, "queens": 2, "start": (2, 0), "pins": [], "blocked": []}, 0)
@example({"rows": 5, "columns": 5, "queens": 4, "start": (0, 0), "pins": [], "blocked": []}, 0)
def test_what_the_narration_claims_is_true(strategy, board, seed):
    for snapshot in snapshots(run_of(make_puzzle(**board), strategy, seed), most=80):
        explanation, queens = snapshot.strategy.narrator.explain(snapshot, 0), snapshot.queens
        assert explanation.sentence
        for cell in explanation.marks.rejected:
            standing = [*queens, *filter(None, [explanation.marks.cause])]
            others = standing if cell[0] == explanation.marks.dead_row else queens[:-1]
            if explanation.marks.arrow:  # A local search may move any queen, not just the newest.
                others = [queen for queen in queens if queen != explanation.marks.arrow[0]]
            assert cell in board["blocked"] or any(attack(cell, queen) for queen in others)
        pairs = {(a, b) for a in queens for b in queens if a < b and attack(a, b)}
        assert set(explanation.marks.conflicts) == pairs

        cell = snapshot.step % board["rows"], snapshot.step * 3 % board["columns"]
        named = re.findall(r"(\d+),(\d+)", describe_cell(snapshot.puzzle, queens, cell, 0))[1:]
        attackers = (
            [] if cell in board["blocked"] else [q for q in queens if q != cell and attack(cell, q)]
        )
        assert [(int(row), int(column)) for row, column in named] == sorted(attackers)[:3]


def tree_at(snapshot):
    return snapshot.strategy.tree(snapshot)


def is_a_queen(node):
    return node.place is not None and not node.is_gap


def traced(puzzle, last=FOREVER, base=0):
    return transcript(run_of(puzzle), "text", base, last).splitlines()


def tutorial_lines(size):
    """The tutorial's program, as its output describes it."""
    lines, placed = [f"iniciando q: en {row} = -1" for row in range(size)], []

    def level(y):
        for x in range(size):
            if x:
                lines.append(f"cambiamos mx de {x - 1} a {x} en nivel {y}")
            for i in range(y, -1, -1):
                lines.append(f"ciclo de prueba en {i} nivel {y}")
                if i and attack((y, x), (y - i, placed[y - i])):
                    lines.append(f"fallo en el ciclo de prueba {i} nivel {y}")
                    break
            else:
                lines.append(f"asignamos x={x} en nivel {y}")
                placed.append(x)
                if y + 1 == size or level(y + 1):
                    return True
                lines.append(f"borramos x={placed.pop()} en nivel {y}")
        return False

    if not level(0):
        return [*lines, "entonces no hay solución"]
    lines += [f"q: en {row} = {x}" for row, x in enumerate(placed)]
    return [*lines, f"entonces Reinas=[{','.join(map(str, placed))}]"]


@pytest.mark.parametrize("size", [1, 2, 3, 4, 8, 10])
def test_the_spanish_trace_is_the_tutorials(size):
    translation.set_language("es")
    assert traced(make_puzzle(size)) == tutorial_lines(size)


def test_reference_lines_of_the_20_by_20_trace():
    """A few lines of the Spanish tutorial's own output."""
    translation.set_language("es")
    assert traced(make_puzzle(20), last=2)[19:25] == [
        "iniciando q: en 19 = -1",
        "ciclo de prueba en 0 nivel 0",
        "asignamos x=0 en nivel 0",
        "ciclo de prueba en 1 nivel 1",
        "fallo en el ciclo de prueba 1 nivel 1",
        "cambiamos mx de 0 a 1 en nivel 1",
    ]
    before_the_end = at(make_puzzle(20), 399_249)
    last_step = next(before_the_end.strategy.trace(0).steps(before_the_end)).splitlines()
    assert last_step[-23:-21] == [
        "fallo en el ciclo de prueba 10 nivel 19",
        "cambiamos mx de 9 a 10 en nivel 19",
    ]
    assert last_step[-1] == "asignamos x=10 en nivel 19"


def test_base_one_shifts_everything_but_the_distance():
    lines = traced(make_puzzle(4), last=2, base=1)
    assert lines[0] == "initializing q: at 1 = 0"
    assert lines[5:8] == [
        "assign x=1 at level 1",
        "test loop at 1 level 2",
        "failed test loop 1 level 2",
    ]
    assert lines[-1].startswith("# stopped: ")


@given(boards())
def test_the_trace_has_one_verdict_for_each_cell_tried(board):
    run = run_of(make_puzzle(**board))
    lines = transcript(run, "text", 0).splitlines()
    verdicts = [line for line in lines if line.startswith(("assign", "failed", "blocked"))]
    assert len(verdicts) == run.snapshot.tried


@settings(max_examples=40)
@given(boards(most=5))
def test_the_trace_resumes_from_any_step(board):
    run = run_of(make_puzzle(**board))
    whole = list(run.strategy.trace(0).steps())
    for snapshot in snapshots(run, most=60):
        if snapshot.upcoming:
            assert next(run.strategy.trace(0).steps(snapshot)) == whole[snapshot.step]


def test_the_answer_key():
    lines = transcript(run_of(make_puzzle(4)), "csv", 1).splitlines()
    assert lines[:2] == ["step,action,row,column,vector", '1,place,1,1,"R[1,0,0,0]"']
    assert (lines[3], lines[-1]) == ('3,remove,2,3,"R[1,0,0,0]"', '12,place,4,3,"R[2,4,1,3]"')


@pytest.mark.parametrize("strategy", ["dfs", "bfs"])
@pytest.mark.parametrize("size", [4, 6, 8])
def test_the_whole_tree_has_the_published_nodes_per_level(strategy, size):
    tree = tree_at(at(make_puzzle(size), FOREVER, strategy))
    depths = Counter(node.depth for node in tree.nodes)
    assert [depths[level + 1] for level in range(size)] == published.NODES_PER_LEVEL[size]


@pytest.mark.parametrize("strategy", ["dfs", "bfs", "mrv"])
@pytest.mark.parametrize("most_nodes", [0, 2500])
@settings(max_examples=30)
@given(board=boards())
def test_the_tree_accounts_for_every_node(strategy, most_nodes, monkeypatch, board):
    monkeypatch.setattr("solver.queens.strategies.frontiers.trees.MOST_ROWS", most_nodes)
    puzzle = make_puzzle(**board)
    for snapshot in snapshots(run_of(puzzle, strategy), most=120):
        tree = tree_at(snapshot)
        current, path = tree.current.path(), snapshot.path
        assert current == (path[: len(current)] if tree.is_folded and strategy == "bfs" else path)
        if tree.is_folded and strategy == "bfs":
            counted = [node for node in tree.nodes if node.shape is Shape.LEVEL]
        else:
            counted = [n for n in tree.nodes if is_a_queen(n) or n.shape is Shape.SUBTREE]
        assert sum(node.size for node in counted) == snapshot.nodes
        if strategy == "bfs" and not tree.is_folded and not snapshot.ending:
            queue = snapshot.frontier
            assert 0 <= queue.tail - queue.head - len(tree.waiting) <= 2
    for node in [*tree.nodes][-5:]:
        if is_a_queen(node) and node.step:
            assert at(puzzle, node.step, strategy).path == node.path()


def test_folded_subtrees_have_their_exact_size():
    tree = tree_at(at(make_puzzle(16), 20_000))
    folded = [node for node in tree.nodes if node.shape is Shape.SUBTREE and node.size < 500]
    for node in folded:
        below = Naive(16, 16, 16, (0, 0), list(node.path()), []).dfs()
        assert node.size == 1 + sum(step[0] == "place" for step in below)
    assert len(folded) >= 5


def test_min_conflicts_has_no_tree():
    assert run_of(make_puzzle(8), "min-conflicts").strategy.tree is None


def test_the_conditions_name_the_cell_where_the_search_really_begins():
    narrator = run_of(make_puzzle(6, start=(0, 2), pins=[(0, 4)])).strategy.narrator
    assert "Begin at 2,1, and go right along that row." in narrator.conditions(1)


def test_the_last_lift_of_a_search_blames_the_row_below_its_queen():
    end = at(make_puzzle(3), FOREVER)
    sentence = end.strategy.narrator.explain(end, 1).sentence
    assert sentence == "Row 2 has no safe cell left to try, so the queen on 1,3 is lifted."
