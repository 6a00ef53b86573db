"""Each feature through the command line, small and large."""

import json
import os
import re
import sys
from pathlib import Path
from random import Random

from solver.document import Document
from solver.queens.puzzle import make_puzzle
from solver.saved_file import dump_document
from tests.benchmarks.measure import heading, ms, reinas, row, timed
from tests.solver.test_watch import PROGRAMS

TRACE_LINES = 33_613_518


def blocked_board(side, count):
    cells = Random(side).sample(range(side * side), count)
    path = Path(f"blocked-{side}.reinas")
    path.write_text(
        dump_document(Document(make_puzzle(side, blocked=[divmod(c, side) for c in cells])))
    )
    return path


def homework():
    """A class of 300, and a program that searches the whole of 8×8."""
    answers = ["R[1,5,8,6,3,7,2,4]", "[0, 4, 7, 5, 2, 6, 1, 2]", "no idea", "Q . .\n. . Q\n. . ."]
    Path("class").mkdir(exist_ok=True)
    for index in range(300):
        Path("class", f"{index}.txt").write_text(answers[index % 4])
    source = PROGRAMS["grid of text, every solution, from input"][1]
    Path("whole.py").write_text(re.sub(r"input\(.*?\)", "8", source), encoding="utf-8")


def exams():
    """60 variants of each kind as PDF, and a class of 300 where every other answer has a slip."""
    Path("answers").mkdir(exist_ok=True)
    for options in ("--strategy dfs", "--strategy astar", "--new-graph --strategy astar"):
        seconds, _printed = reinas(f"exercises {options} --variants 60 -o exam.pdf")
        row(f"`exercises {options}`, 60 variants", ms(seconds), "5 s", seconds < 5)
        variants = json.loads(Path("exam-keys.json").read_text())["variants"]
        for index in range(300):
            visits = list(variants[index % 60]["visits"])
            if index % 2:
                del visits[index % 7]
            Path("answers", f"{index}.txt").write_text(f"Variant {index % 60 + 1}\n{visits}")
        seconds, _printed = reinas("verify answers --exam exam-keys.json", codes=[1])
        row("marking 300 answers to it", ms(seconds), "2 s", seconds < 2)


def main():
    heading("Whole commands")
    bare, _printed = timed([sys.executable, "-c", "pass"], repeats=9)
    seconds, _printed = reinas("solve 8", repeats=9)
    row("`solve 8`", f"{ms(seconds)} (a bare Python: {ms(bare)})")
    seconds, _printed = reinas("trace 20", repeats=1, keep=False)
    row(
        "`trace 20`",
        f"{TRACE_LINES / seconds / 1e6:.1f} million lines/s",
        "1 million",
        seconds < 33.6,
    )
    for strategy in ("mrv", "min-conflicts"):
        seconds, _printed = reinas(f"solve 1000 --strategy {strategy}")
        row(f"`solve 1000 --strategy {strategy}`", ms(seconds), "3 s", seconds < 3)
    if folder := os.environ.get("CSPLIB"):
        boards = sorted(Path(folder).glob("blockedqueens.28.*.param"))
        worst = max(reinas(f"solve --strategy mrv --board {board}")[0] for board in boards)
        row(
            f"`mrv` on CSPLib's {len(boards)} boards of 28×28",
            f"{ms(worst)} at worst",
            "2 s",
            worst < 2,
        )

    exams()
    homework()
    for arguments, target, code in (("watch whole.py --format json", 1, 0), ("verify class", 2, 2)):
        seconds, _printed = reinas(arguments, keep=False, codes=[code])
        row(f"`{arguments}`", ms(seconds), f"{target} s", seconds < target)

    Path("grid.txt").write_text("\n".join("0 " * c + "1" + " 0" * (999 - c) for c in range(1000)))
    for arguments in (
        "solve 20",
        "solve 11 --strategy bfs",
        "solve 12 --all",
        "solve 13 --all",
        "count 8",
        "count 14 --distinct",
        "count 14 --queens 11",
        "count 100 --queens 2",
        "count 300 --queens 2",
        "count 50 --queens 3",
        "solve 20 --strategy forward-checking",
        "solve 11 --strategy ids",
        "solve 80 --strategy annealing",
        "solve 1000 --new-maze terrain --strategy astar -o out.png",
        "trace 10 --strategy bfs --format frontier",
        "compare 4..12 --strategy dfs --strategy annealing -o out.png",
        "exercises --variants 40 -o out.pdf",
        "solve 1000 --stop-at 1000000",
        "solve 70 --stop-at 500000000",
        "trace 16 --format csv",
        "verify 2413",
        "verify grid.txt",
        f"solve --board {blocked_board(200, 20_000)} --strategy min-conflicts -o out.png",
        f"solve --board {blocked_board(1000, 200_000)} --strategy min-conflicts -o out.png",
        "solve 8 -o out.pdf",
        "solve 1000 --strategy mrv -o out.svg",
        "solve 30 --tree -o out.png",
        "solve 8 -o out.gif",
        "solve 30 -o out.gif",
    ):
        row(f"`{arguments}`", ms(reinas(arguments, repeats=1, keep=False)[0]))
