"""What a program prints: its boards in many layouts, and its counts in many wordings."""

import numpy
import pytest

from solver.watch.claims import claims_in
from solver.watch.printed import read_output

SOLUTION = [1, 3, 5, 0, 2, 4]
ATTACKED = [1, 3, 5, 0, 4, 2]


def grid(vector, queen, blank, gap=" ", row="{cells}\n"):
    rows = [gap.join(queen if at == column else blank for at in range(6)) for column in vector]
    return "".join(row.format(number=at, cells=cells) for at, cells in enumerate(rows, 1))


LAYOUTS = {
    "list": str,
    "from 1": lambda vector: f"Solución 3: {tuple(column + 1 for column in vector)}",
    "spare entry": lambda vector: str([0, *(column + 1 for column in vector)]),
    "spaces": lambda vector: " ".join(map(str, vector)),
    "dashes": lambda vector: "-".join(map(str, vector)),
    "digits": lambda vector: "".join(str(column + 1) for column in vector),
    "a line each": lambda vector: "\n".join(map(str, vector)),
    "array": lambda vector: str(numpy.array(vector, dtype=float)),
    "numpy's integers": lambda vector: str([f"np.int64({c})" for c in vector]).replace("'", ""),
    "pairs": lambda vector: str(list(enumerate(vector))),
    "dictionary": lambda vector: str(dict(enumerate(vector))),
    "sentences": lambda vector: "\n".join(f"Row {r}: column {c}" for r, c in enumerate(vector)),
    "chess": lambda vector: " ".join(f"{'abcdef'[c]}{r}" for r, c in enumerate(vector, 1)),
    "dots": lambda vector: grid(vector, "Q", "."),
    "unspaced": lambda vector: grid(vector, "X", "_", ""),
    "spaces for blanks": lambda vector: grid(vector, "Q", " ", ""),
    "double spaced": lambda vector: grid(vector, "*", "-", row="{cells}\n\n"),
    "coloured": lambda vector: grid(vector, "\x1b[31m♛\x1b[0m", "·"),
    "bars": lambda vector: grid(vector, " Q ", "   ", "|", "|{cells}|\n" + "+---" * 6 + "+\n"),
    "boxes": lambda vector: grid(vector, "[R]", "[ ]", ""),
    "labels": lambda vector: "  1 2 3 4 5 6\n" + grid(vector, "1", "0", row="{number} {cells}\n"),
    "truth": lambda vector: grid(vector, "True", "False", ", ", "[{cells}]\n"),
    "strings": lambda vector: str(grid(vector, "Q", ".", "").split()),
    "matrix": lambda vector: str(numpy.eye(6)[vector]),
    "nested": lambda vector: str(numpy.eye(6, dtype=int)[vector].tolist()),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_board_of_a_listing_is_read_as_it_is(layout):
    write = LAYOUTS[layout]
    text = f"First:\n{write(SOLUTION)}\nSecond:\n{write(ATTACKED)}\nIt took 0.25 s.\n"
    boards = read_output(text, [6]).boards
    assert [board.queens for board in boards] == [
        tuple(enumerate(SOLUTION)),
        tuple(enumerate(ATTACKED)),
    ]
    assert [board.is_solution for board in boards] == [True, False]


@pytest.mark.parametrize("layout", ["list", "pairs", "sentences", "dots", "bars", "nested"])
def test_a_board_that_lacks_a_row_is_noticed(layout):
    (board,) = read_output(LAYOUTS[layout](SOLUTION[:5]), [6]).boards
    assert not board.is_whole


def test_a_trace_of_the_cells_tried_is_no_board():
    text = "".join(f"Trying ({row}, {column})\n" for row in range(6) for column in range(6))
    assert read_output(text, [6]).boards == []


def claims(text):
    return claims_in(read_output(text, [8]).prose, [8])


@pytest.mark.parametrize(
    ("text", "stated"),
    [
        ("Found 92 solutions in 15720 steps", [92]),
        ("Total solutions for 8-queens: 92", [92]),
        ("Hay 92 soluciones para un tablero de 8x8", [92]),
        ("Número de soluciones (n = 8): 91", [91]),
        ("The number of ways to place 8 queens is 92.", [92]),
        ("Solutions: 8", [8]),
        ("Total: 92", [92]),
        ("Solutions so far: 1\nSolutions so far: 2\nSolutions so far: 3", [3]),
        ("Solutions for N=8:", []),
        ("Solution 92", []),
        ("Solution found in 113 steps", []),
        ("Total nodes: 2057", []),
        ("All solutions took 0.92 s", []),
    ],
)
def test_a_count_is_told_from_other_numbers(text, stated):
    assert claims(text).stated == stated


@pytest.mark.parametrize(
    ("text", "is_a_denial"),
    [
        ("No solution found", True),
        ("Solution does not exist", True),
        ("No se encontró ninguna solución", True),
        ("La solución no existe", True),
        ("No more solutions", False),
        ("No. of solutions: 92", False),
        ("n = 3: no solution", False),
        ("This solution has no conflicts", False),
    ],
)
def test_a_denial_is_recognised(text, is_a_denial):
    assert bool(claims(text).denial) == is_a_denial
