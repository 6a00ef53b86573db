"""Local search from line counts, against recounting every attack as textbook code does."""

import math
from itertools import combinations
from random import Random
from time import perf_counter

from solver.queens.puzzle import make_puzzle
from solver.timeline.walk import finish
from tests.benchmarks.measure import heading, ms, reinas, row
from tests.solver.runs import run_of

SECONDS = 0.5


def attacks(board):
    return sum(
        a == b or abs(a - b) == j - i for (i, a), (j, b) in combinations(enumerate(board), 2)
    )


def plain(size, strategy):
    """Seconds a step. A climb scores every move, so on a large board only a sample is timed."""
    random, moves, began = Random(0), 0, perf_counter()
    board = [random.randrange(size) for _row in range(size)]
    now = attacks(board)
    while perf_counter() - began < SECONDS:
        moved = board.copy()
        moved[random.randrange(size)] = random.randrange(size)
        after, moves = attacks(moved), moves + 1
        if strategy == "annealing" and random.random() < math.exp(min(now - after, 0) / 0.5):
            board, now = moved, after
    return (perf_counter() - began) / moves * (1 if strategy == "annealing" else size * (size - 1))


def ours(size, strategy):
    steps, seed, began = 0, 0, perf_counter()
    while perf_counter() - began < SECONDS:
        run = run_of(make_puzzle(size), strategy, seed := seed + 1)
        finish(run.advance(50_000 if strategy == "annealing" else 500))
        steps += run.step
    return (perf_counter() - began) / steps


def main():
    heading("Local search, with every step kept")
    for strategy in ("hill-climbing", "annealing"):
        for size in (8, 64, 500):
            own, other = ours(size, strategy), plain(size, strategy)
            measured = f"{own * 1e6:,.1f} µs a step: {other / own:,.1f}× recounting"
            row(
                f"`{strategy}` on {size}",
                measured,
                "10×" * (size == 64),
                other > 10 * own or size != 64,
            )
    seconds, _table = reinas("compare 8 --strategy hill-climbing --restarts 0 --runs 10000")
    row("10,000 hill climbs on 8×8", ms(seconds), "about 1 s", seconds < 1.5)
