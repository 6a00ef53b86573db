"""The searches against C, and against each other."""

import json
import subprocess
from itertools import islice
from pathlib import Path
from random import Random
from time import perf_counter

from solver.queens.compiled import loader
from solver.queens.puzzle import make_puzzle
from solver.queens.strategies.registry import STRATEGIES
from solver.timeline.walk import finish
from tests.benchmarks.measure import heading, reinas, row, timed
from tests.solver.runs import run_of


def against_c():
    source = Path(__file__).with_name("baseline.c")
    subprocess.run(["cc", "-O3", source, "-o", "baseline"], check=True)
    reinas("solve 30", repeats=1)  # fills the compile cache
    for command, c_arguments, key, targets in (
        ("solve 34", "solve 34", "nodes", (2.5, 4)),
        ("solve 34 --strategy forward-checking", "forward 34", "nodes", (2, 2)),
        ("solve 15 --strategy ids", "ids 15", "nodes", (1.5, 1.5)),
        ("count 17", "count 17", "solutions", (4, 7)),
    ):
        c_seconds, expected = timed(["./baseline", *c_arguments.split()], repeats=1)
        for threads, target in enumerate(targets, 1):
            seconds, printed = reinas(f"{command} --threads {threads} --format json")
            assert json.loads(printed)[key] == int(expected)
            work = f"`{command}`, {threads} thread{'s' * (threads - 1)}"
            ratio_row(work, seconds, c_seconds, target)
    command = "solve 30 --strategy arc-consistency --next-row fewest"
    seconds = reinas(command)[0]
    row(f"`{command}`", f"{seconds:.2f} s", "2 s", seconds < 2)


def ratio_row(work, seconds, c_seconds, target):
    measured = f"{c_seconds / seconds:.1f}× C ({seconds:.2f} s against {c_seconds:.2f} s)"
    row(work, measured, f"{target}× C", c_seconds / seconds >= target)


def counts():
    reinas("count 16", repeats=1)  # these fill the compile cache
    reinas("count 20 --queens 5", repeats=1)
    column = " ".join(f"--block {row},7" for row in range(1, 20))
    for name, arguments, target in (
        ("`count 18`", "18", 8),
        ("`count 19` with a column blocked", f"19 {column}", 1),
        *(
            (f"`count {arguments}`", arguments, 3)
            for arguments in (
                "1000 --queens 3 --distinct",
                "30 200 --queens 3",
                "100 --queens 4",
                "40 --queens 5",
                "20 --queens 6",
            )
        ),
    ):
        seconds = reinas(f"count {arguments} --threads 1")[0]
        row(f"{name}, 1 thread", f"{seconds:.2f} s", f"{target} s", seconds < target)


def per_node(puzzle, steps=400_000_000):
    """Through any solutions, so that every board is searched for as long."""
    run = run_of(puzzle, threads=1)
    finish(run.seek(steps // 100))
    before, began = run.snapshot.nodes, perf_counter()
    finish(run.seek(steps))
    return (perf_counter() - began) / (run.snapshot.nodes - before)


def other_boards():
    loader.CENSUS.load().result()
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


def breadth_and_listing():
    reinas("solve 12 --strategy bfs", repeats=1)  # these fill the compile cache
    reinas("solve 12 --all", repeats=1)
    c_seconds, expected = timed(["./baseline", "bfs", "15"])
    seconds, printed = reinas("solve 15 --strategy bfs --format json")
    assert json.loads(printed)["nodes"] == int(expected)
    ratio_row("`solve 15 --strategy bfs`", seconds, c_seconds, 1)
    seconds, printed = reinas("solve 16 --strategy bfs")
    assert "memory budget" in printed
    row("`bfs` on 16×16 fills its memory budget", f"{seconds:.2f} s", "10 s", seconds < 10)
    assert reinas("solve 15 --all", repeats=1)[1] == timed(["./baseline", "list", "15"], 1)[1]
    c_seconds = timed(["./baseline", "list", "15"], keep=False)[0]
    ratio_row("`solve 15 --all`", reinas("solve 15 --all", keep=False)[0], c_seconds, 2)


def generators():
    for name in ("dfs", "bfs", "ids", "forward-checking", "arc-consistency", "mrv"):
        moves, began = STRATEGIES[name](make_puzzle(12)).moves(), perf_counter()
        steps = sum(1 for _moves in islice(moves, 10**6))
        nanoseconds = (perf_counter() - began) * 10**9 / steps
        row(f"`{name}`, yielding every step", f"{nanoseconds:.0f} ns a step")


def main():
    heading("Searches")
    against_c()
    counts()
    breadth_and_listing()
    other_boards()
    generators()
