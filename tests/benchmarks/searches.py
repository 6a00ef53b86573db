"""The searches against C, and against each other."""

import json
import subprocess
from itertools import islice
from pathlib import Path
from random import Random
from time import perf_counter

from solver.queens.census import loader
from solver.queens.levels import Levels
from solver.queens.puzzle import make_puzzle
from solver.queens.strategies import STRATEGIES
from solver.timeline.run import finish
from tests.benchmarks.measure import heading, reinas, row, timed
from tests.solver.runs import run_of


def against_c():
    source = Path(__file__).with_name("baseline.c")
    subprocess.run(["cc", "-O3", source, "-o", "baseline"], check=True)
    reinas("solve 30", repeats=1)  # fills the compile cache
    for command, key, targets in (
        ("solve 34", "nodes", (2.5, 4)),
        ("count 17", "solutions", (4, 7)),
    ):
        c_seconds, expected = timed(["./baseline", *command.split()], repeats=1)
        for threads, target in enumerate(targets, 1):
            seconds, printed = reinas(f"{command} --threads {threads} --format json")
            assert json.loads(printed)[key] == int(expected)
            ratio = c_seconds / seconds
            measured = f"{ratio:.1f}× C ({seconds:.2f} s against {c_seconds:.2f} s)"
            row(
                f"`reinas {command}`, {threads} thread{'s' * (threads - 1)}",
                measured,
                f"{target}× C",
                ratio >= target,
            )


def per_node(puzzle, steps=400_000_000):
    """Through any solutions, so that every board is searched for as long."""
    run = run_of(puzzle, threads=1)
    finish(run.seek(steps // 100))
    before, began = run.snapshot.nodes, perf_counter()
    finish(run.seek(steps))
    return (perf_counter() - began) / (run.snapshot.nodes - before)


def other_boards():
    loader.load().result()
    random = Random(1)
    blocked = [(random.randrange(32), random.randrange(32)) for _cell in range(150)]
    square = per_node(make_puzzle(32))
    row("32×32, one thread", f"{square * 1e9:.2f} ns a node")
    for name, puzzle in {
        "start 7,20": make_puzzle(32, start=(6, 19)),
        "three pins": make_puzzle(32, pins=[(4, 9), (22, 3), (27, 30)]),
        "150 cells blocked at random": make_puzzle(32, blocked=blocked),
        "29×32": make_puzzle(29, 32),
        "32×29": make_puzzle(32, 29),
        "30 queens": make_puzzle(32, queens=30),
        "20 queens": make_puzzle(32, queens=20),
    }.items():
        ratio = per_node(puzzle) / square
        row(f"… {name}", f"{ratio:.2f}× the square board's time", "2×", ratio <= 2)


def generators():
    cost = {}
    for name in ("dfs", "bfs"):
        search = STRATEGIES[name](Levels(make_puzzle(11)))
        moves = search.moves()
        next(moves)
        began = perf_counter()
        finish(islice(moves, 987_178))  # bfs's first solution; all of dfs's tree
        cost[name] = (perf_counter() - began) / search.steps
    ratio = cost["bfs"] / cost["dfs"]
    figures = f"{cost['bfs'] * 1e9:.0f} ns; 11×11 in {cost['bfs'] * 987_179:.2f} s"
    measured = f"{ratio:.2f}× `dfs` a step ({figures})"
    row("`bfs`, yielding every step", measured, "2×", ratio <= 2)


def main():
    heading("Searches")
    against_c()
    other_boards()
    generators()
