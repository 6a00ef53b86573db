"""Each feature through the command line, small and large."""

import os
import sys
from pathlib import Path
from random import Random

from solver.document import Document, dump_document
from solver.queens.puzzle import make_puzzle
from tests.benchmarks.measure import heading, ms, reinas, row, timed

TRACE_LINES = 33_613_518


def blocked_board(side, count):
    cells = Random(side).sample(range(side * side), count)
    path = Path(f"blocked-{side}.reinas")
    path.write_text(
        dump_document(Document(make_puzzle(side, blocked=[divmod(c, side) for c in cells])))
    )
    return path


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
