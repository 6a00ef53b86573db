from itertools import islice, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.queens import counting
from solver.queens.estimate import estimate_tree
from solver.queens.levels import Levels
from solver.queens.puzzle import make_puzzle
from solver.queens.solutions import Listing
from solver.queens.strategies.dfs import DepthFirst
from tests import published
from tests.boards import boards
from tests.naive import Naive
from tests.solver.runs import run_of


def counted(puzzle, **options):
    *_progress, tally = counting.count(puzzle, distinct=True, **options)
    return tally.solutions, tally.distinct


def test_published_counts():
    counts = [counted(make_puzzle(n)) for n in range(1, 16)]
    assert counts == list(zip(published.SOLUTIONS, published.DISTINCT, strict=True))


@pytest.mark.parametrize(
    ("puzzle", "expected"),
    [
        (make_puzzle(8, 4), 344),
        (make_puzzle(4, 8), 344),
        (make_puzzle(8, queens=5), 46736),
        (make_puzzle(8, 12), 195270),
        (make_puzzle(8, pins=[(4, 1), (3, 3)]), 2),  # Nauck, 1850
        (make_puzzle(4, queens=5), 0),
        (make_puzzle(2, 100), 99 * 98),  # too wide for the census
    ],
)
def test_other_boards(puzzle, expected):
    assert counted(puzzle, threads=1)[0] == expected


def images(cells, rows, columns):
    for flip_rows, flip_columns, turn in product((0, 1), (0, 1), range(1 + (rows == columns))):
        moved = [
            (rows - 1 - r if flip_rows else r, columns - 1 - c if flip_columns else c)
            for r, c in cells
        ]
        yield frozenset(cell[::-1] if turn else cell for cell in moved)


@pytest.mark.parametrize("compiled", [False, True])
@given(board=boards(), seed=st.integers(0, 99))
def test_counts_and_classes_equal_the_naive_ones(monkeypatch, compiled, board, seed):
    monkeypatch.setattr(counting, "WORTH_COMPILING", -1 if compiled else 10**9)
    monkeypatch.setattr(counting, "NODES_PER_CALL", 30)
    monkeypatch.setattr(counting, "MOST_NODES", 12)  # so that subtrees are cut again
    size = board["rows"], board["columns"]
    if seed % 2:  # random cells are seldom symmetric, so make them so
        mirrored = Random(seed).choice(list(images(board["blocked"], *size)))
        board["blocked"] = list({*board["blocked"], *mirrored} - set(board["pins"]))
    keeps = [
        (pins, blocked) == (set(board["pins"]), set(board["blocked"]))
        for pins, blocked in zip(
            images(board["pins"], *size), images(board["blocked"], *size), strict=True
        )
    ]
    found = Naive(**board).solutions()
    classes = {
        frozenset(image for image, kept in zip(images(each, *size), keeps, strict=True) if kept)
        for each in found
    }
    puzzle = make_puzzle(**board)
    assert counted(puzzle) == (len(found), len(classes)), board
    if not compiled:
        assert sum(map(bool, Listing(DepthFirst(puzzle), True).boards())) == len(classes)


def test_the_estimate_is_near_the_truth():
    nodes = estimate_tree(Levels(make_puzzle(12))).nodes
    assert nodes == pytest.approx(sum(published.NODES_PER_LEVEL[12]), rel=0.25)


@pytest.mark.parametrize(("size", "hopeless"), [(8, False), (12, False), (20, True), (1000, True)])
def test_bfs_knows_beforehand_whether_it_can_end(size, hopeless):
    start = run_of(make_puzzle(size), "bfs").snapshot
    outlook = start.strategy.forecast()
    assert bool(outlook.instead) == ("cannot end" in outlook.text()) == hopeless
    assert "%" in outlook.progress_text(start, 1000)


def test_dfs_invents_no_percentage():
    assert run_of(make_puzzle(40)).strategy.forecast() is None


@pytest.mark.parametrize("size", [24, 200, 1000])
def test_a_count_gives_way_often_so_that_it_can_be_cancelled(monkeypatch, size):
    calls, branches = [], Levels.branches
    monkeypatch.setattr(Levels, "branches", lambda *at: calls.append(1) or branches(*at))
    for _tally in islice(counting.count(make_puzzle(size)), 30):
        assert len(calls) * size < 5_000_000
        calls.clear()
