import io
import os
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from solver.errors import InputError
from solver.formats import files
from solver.formats.cells import parse_cell, parse_step
from solver.formats.document import Document, dump_document
from solver.formats.interpret import AmbiguousBase, Known, interpret
from solver.formats.reader import read
from solver.formats.writers import WRITERS, Report, render
from solver.puzzle import make_puzzle
from solver.run import Run, finish
from solver.strategies import STRATEGIES
from tests.naive import random_board

FOUR = ((0, 1), (1, 3), (2, 0), (3, 2))
FIXTURE = Path(__file__).parent.parent / "fixtures" / "format-1.reinas"

SPELLINGS = [
    *("q[1]=2\nq[3]=1\nq[2]=4\nq[4]=3", "R[0]=2\nR[1]=4\nR[2]=1\nR[3]=3", "q =\n\n 2 4 1 3"),
    *(
        "q: en 0 = 1\nq: en 1 = 3\nq: en 2 = 0\nq: en 3 = 2",
        "Solution: 2413\nNodes: 8",
        "4\n2 4 1 3",
    ),
    *(
        "Out[3]: [2, 4, 1, 3]",
        "(4) [2, 4, 1, 3]",
        "Array(4) [ 2, 4, 1, 3 ]",
        "1: [2,4,1,3]",
        "1) 2 4 1 3",
    ),
    *("int reinas[4] = {1,3,0,2};", "int[] q = {1,3,0,2};", "[2,4,1,3] # ok", "R\n2\n4\n1\n3"),
    *("[1/2, 2/4, 3/1, 4/3]", "{0=1, 1=3, 2=0, 3=2}", "1. (1,2)\n2. (2,4)\n3. (3,1)\n4. (4,3)"),
    "Row 1 -> Column 2\nRow 2 -> Column 4\nRow 3 -> Column 1\nRow 4 -> Column 3",
    '[{"row":1,"col":2},{"row":2,"col":4},{"col":1,"row":3},{"row":4,"col":3}]',
    "\n".join(f"{value:.18e}" for value in (1, 3, 0, 2)),
    *("row,column\n1,2\n2,4\n3,1\n4,3\n,\n,\n", '{"n": 4, "solution": [2, 4, 1, 3]}'),
    "   row  col\n0    1    2\n1    2    4\n2    3    1\n3    4    3",
    *(",0,1,2,3\n0,0,1,0,0\n1,0,0,0,1\n2,1,0,0,0\n3,0,0,1,0", ",1,,\n,,,1\n1,,,\n,,1,"),
    *(",A,B,C,D\n1,,Q,,\n2,,,,Q\n3,Q,,,\n4,,,Q,", "\tX\t\t\n\t\t\tX\nX\t\t\t\n\t\tX\t"),
    "|   | 1 | 2 | 3 | 4 |\n|---|---|---|---|---|\n| 1 |   | Q |   |   |\n"
    "| 2 |   |   |   | Q |\n| 3 | Q |   |   |   |\n| 4 |   |   | Q |   |",
    "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]",
    *(". O . .\n. . . O\nO . . .\n. . O .", "- * - -\n- - - *\n* - - -\n- - * -"),
    "Row 1: . Q . .\nRow 2: . . . Q\nRow 3: Q . . .\nRow 4: . . Q .",
    "[2, 4, 1, 3]\n. Q . .\n. . . Q\nQ . . .\n. . Q .",
    str([[column == queen for column in range(4)] for queen in (1, 3, 0, 2)]),
    *("R[2,4,1,3]", "Reinas=[1,3,0,2]", "Reinas=[2,4,1,3]", "reinas = [1, 3, 0, 2]", "[2 4 1 3]"),
    *("q = (2, 4, 1, 3);", "2413", "1302", "2;4;1;3", "2\n4\n1\n3\n", "{2, 4, 1, 3}", "2 4 1 3."),
    *("2\t4\t1\t3", "2,4,1,3,", "2-4-1-3", "2 | 4 | 1 | 3", '["2", "4", "1", "3"]', "[1] 2 4 1 3"),
    *(
        "array([1, 3, 0, 2])",
        "array([1, 3, 0, 2], dtype=int32)",
        "[2. 4. 1. 3.]",
        "[2.0, 4.0, 1.0, 3.0]",
    ),
    "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]",
    "q = array1d(1..4, [2, 4, 1, 3]);\n----------\n==========",
    *("Qs = [2, 4, 1, 3] .", "[2 4 1\n 3]", "[\n  2,\n  4,\n  1,\n  3\n]", "[[2, 4, 1, 3]]"),
    *(
        "Solución para 4 reinas\n\n[2,4,1,3]",
        "N = 4\n2 4 1 3",
        "Solution 1: 2 4 1 3",
        "Solution 1:\n2 4 1 3",
    ),
    *(
        "La solución es [2,4,1,3]",
        "[2,4,1,3]\nTime: 0.25 s",
        "# mi tarea 2\n2 4 1 3",
        "[2,4,1,3]\nnodes: 8",
    ),
    *("q[0] = 1\nq[1] = 3\nq[2] = 0\nq[3] = 2", "Row 1: 2\nRow 2: 4\nRow 3: 1\nRow 4: 3"),
    *("[(1,2), (2,4), (3,1), (4,3)]", "[[0, 1], [1, 3], [2, 0], [3, 2]]", "1 2\n2 4\n3 1\n4 3"),
    *(
        "(4, 3) (1, 2) (2, 4) (3, 1)",
        "1,2 2,4 3,1 4,3",
        "1-2, 2-4, 3-1, 4-3",
        "{0: 1, 1: 3, 2: 0, 3: 2}",
    ),
    *(
        '{"0": 1, "1": 3, "2": 0, "3": 2}',
        "Reina 1: (1, 2)\nReina 2: (2, 4)\nReina 3: (3, 1)\nReina 4: (4, 3)",
    ),
    *(
        "[[0 1]\n [1 3]\n [2 0]\n [3 2]]",
        "Fila 1, columna 2\nFila 2, columna 4\nFila 3, columna 1\nFila 4, columna 3",
    ),
    *(
        "row,column\n1,2\n2,4\n3,1\n4,3\n",
        "row0,column0\n0,1\n1,3\n2,0\n3,2",
        "Columna;Fila\n2;1\n4;2\n;\n1;3\n3;4",
    ),
    'Mi tarea,,\n\n"id","ROW","Column"\n"0","1","2"\n1,2,4\n2,3,1\n3,4.0,3.0\n,,',
    "sep=;\nfila;columna\n1;2\n2;4\n3;1\n4;3",
    "| row | column |\n|---|---|\n| 1 | 2 |\n| 2 | 4 |\n| 3 | 1 |\n| 4 | 3 |",
    *(
        "b4 d3 a2 c1",
        "B4, D3, A2, C1",
        "Qb4 Qd3 Qa2 Qc1.",
        "['b4', 'd3', 'a2', 'c1']",
        "Reinas\nb4\nd3\na2\nc1",
    ),
    *("1Q2/3Q/Q3/2Q1", "1Q2/3Q/Q3/2Q1 w - - 0 1", "FEN: 1q2/3q/q3/2q1"),
    *(".Q..\n...Q\nQ...\n..Q.", ". Q . .\n. . . Q\nQ . . .\n. . Q .", "0100\n0001\n1000\n0010"),
    *(
        "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
        "0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0",
        "-Q--\n---Q\nQ---\n--Q-",
    ),
    *(
        "· ♛ · ·\n· · · ♛\n♛ · · ·\n· · ♛ ·",
        "_ Q _ _\n_ _ _ Q\nQ _ _ _\n_ _ Q _",
        "XQXX\nXXXQ\nQXXX\nXXQX",
    ),
    *('[".Q..", "...Q", "Q...", "..Q."]', '[[".Q..","...Q","Q...","..Q."]]', ".Q.. ...Q Q... ..Q."),
    *(
        '[\n  ".Q..",\n  "...Q",\n  "Q...",\n  "..Q."\n]',
        ",Q,,\n,,,Q\nQ,,,\n,,Q,",
        ".X..\n...X\nX...\n..X.",
    ),
    *(
        "[[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]]",
        "[0 1 0 0; 0 0 0 1; 1 0 0 0; 0 0 1 0]",
    ),
    "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]",
    f"board = {[list(row) for row in ('.Q..', '...Q', 'Q...', '..Q.')]}",
    "[0, 1, 0, 0]\n[0, 0, 0, 1]\n[1, 0, 0, 0]\n[0, 0, 1, 0]",
    "Solución 1\n\n  1 2 3 4\n1 . Q . .\n2 . . . Q\n3 Q . . .\n4 . . Q .",
    "4 . Q . .\n3 . . . Q\n2 Q . . .\n1 . . Q .\n  a b c d",
    "+---+---+---+---+\n|   | Q |   |   |\n+---+---+---+---+\n|   |   |   | Q |\n"
    "+---+---+---+---+\n| Q |   |   |   |\n+---+---+---+---+\n|   |   | Q |   |\n+---+---+---+---+",
    "┌─┬─┬─┬─┐\n│ │♛│ │ │\n│ │ │ │♛│\n│♛│ │ │ │\n│ │ │♛│ │\n└─┴─┴─┴─┘",
    "-------\n. Q . .\n. . . Q\nQ . . .\n. . Q .\n-------",
    "|_|Q|_|_|\n|_|_|_|Q|\n|Q|_|_|_|\n|_|_|Q|_|",
    "0 Q 0 0\n0 0 0 Q\nQ 0 0 0\n0 0 Q 0",
    *(
        '{"vector": [2, 4, 1, 3]}',
        '{"queens": [1, 3, 0, 2]}',
        "letting n = 4\nletting init = [[0,1],[1,3],[2,0],[3,2]]",
    ),
]


def reading(text, **known):
    return interpret(read(text, known.get("rows")), Known(**known))


@pytest.mark.parametrize("text", SPELLINGS)
def test_every_spelling_of_one_answer(text):
    result = reading(text)
    assert (result.verdict.queens, result.verdict.puzzle.size, result.valid) == (FOUR, "4×4", True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_files_as_people_save_them(encoding):
    for text in [each for each in SPELLINGS if each.isascii() or "Soluci" in each]:
        saved = io.BytesIO((text + "\n\n").replace("\n", "\r\n").encode(encoding))
        assert reading(files.read_stream(saved)).verdict.queens == FOUR, text


@pytest.mark.parametrize("format_name", WRITERS)
def test_every_text_export_reads_back_as_the_same_queens(format_name):
    for seed in range(300):
        random = Random(seed)
        puzzle = make_puzzle(**random_board(seed, most=random.choice([3, 6, 12, 26])))
        run = Run(puzzle, random.choice([*STRATEGIES]))
        finish(run.advance(random.choice([0, 1, 3, 30, 200])))
        report = Report.of(run.snapshot)
        if report.status == "no-solution" or (format_name, puzzle.rows, report.queens) == (
            "fen",
            1,
            (),
        ):
            continue
        text = render(report, format_name, random.randint(0, 1))
        result = reading(text, rows=puzzle.rows, columns=puzzle.columns, queens=puzzle.queens)
        assert set(result.verdict.queens) == set(report.queens), text
        assert result.valid == (report.status == "solved"), text


@pytest.mark.parametrize(
    ("text", "known", "problem"),
    [
        ("A4\nB3\nC2\nD1", {}, "The queens on 1,1 and 4,4 share a diagonal."),
        ("Q\n[1,2,3,4]", {}, "The queens on 1,1 and 4,4 share a diagonal."),
        ("q[1]=2\nq[2]=4\nq[4]=1\nq[3]=3", {}, "The queens on 2,4 and 3,3 share a diagonal."),
        ("Solution: 1234\nSolutions found: 1", {}, "The queens on 1,1 and 4,4 share a diagonal."),
        (
            '{"n": 8, "solution": [2, 4, 1, 3]}',
            {},
            "4 queens are missing. Rows 5, 6, 7 and 8 are empty.",
        ),
        ("1 2 4 3", {}, "The queens on 1,1 and 2,2 share a diagonal."),
        ("2 2 4 1", {}, "The queens on 1,2 and 2,2 share a column."),
        ("(1,1) (1,3)", {}, "The queens on 1,1 and 1,3 share a row."),
        ("R[2,4,0,3]", {}, "1 queen is missing. Row 3 is empty."),
        ("[1,3,-1,2]", {}, "1 queen is missing. Row 2 is empty."),
        ("2 4 1 9", {"rows": 4}, "The queen on 4,9 is outside the 4×4 board."),
        ("R[2,4,1,3,0]", {"rows": 4}, "The vector has 5 entries, but the board has 4 rows."),
        ("b4 d3 a2 c1 c1", {}, "The cell 4,3 is given more than once."),
        (
            "R[2,4,1,3]\n# stopped: time",
            {},
            "The answer is marked as stopped, so it is not a finished one.",
        ),
        ("R[1,3,0]", {}, "It would be right with --queens 2."),
        ("R[1,3,5,2]", {}, "It would be right with --rows 4 --columns 5."),
        ("R[1,3,0,2,4,0,0,0]", {}, "It would be right with --queens 4."),
        ("2 4 1 3", {"base": 0}, "1 queen is missing. Row 4 is empty."),
    ],
)
def test_what_is_wrong_is_named(text, known, problem):
    result = reading(text, **known)
    assert not result.valid
    assert problem in result.problems(result.base)


def test_the_base_is_never_guessed():
    with pytest.raises(AmbiguousBase, match="--base"):
        reading("0 1 2 3")
    assert reading("Reinas=[0,1,2,3]").base == reading("(0,0) (1,1)").base == 0
    assert reading("R[0,1,2,3]").base == reading("1 2 3 4").base == 1
    assert reading("b4 d3 a2 c1", shown_base=0).vector() == [1, 3, 0, 2]


def test_the_puzzle_on_screen_is_used_if_the_answer_has_its_shape():
    tall = make_puzzle(8, 4, blocked=[(7, 3)])
    assert reading("1 3 0 2 4 0 0 0", on_screen=tall).verdict.puzzle == tall
    assert reading("b4 d3 a2 c1", on_screen=make_puzzle(8)).valid
    assert reading("b4 d5", on_screen=make_puzzle(8)).verdict.queens == ((3, 3), (4, 1))


def test_our_text_gives_its_own_size():
    for puzzle in (make_puzzle(4, 8), make_puzzle(8, 4, blocked=[(7, 0)])):
        run = Run(puzzle)
        finish(run.advance())
        result = reading(render(Report.of(run.snapshot), "text", 1))
        assert (result.valid, result.verdict.puzzle) == (True, puzzle)


def test_a_title_is_reported_not_dropped_in_silence():
    assert "“Mi tarea” was passed over" in reading("Mi tarea\n2 4 1 3").description()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("R" + " " * 99_000 + "x", "Cannot read"),
        ("Q . " * 2_000_000, "larger than 1000"),
        ("([2,4,1,3], 8)", "Cannot read"),
        ("Solution: [1,1,1,1] (found in 3 ms)\n1", "Cannot read"),
        ("row,column\n1,2\n#DIV/0!,2", "Cannot read"),
        ("Initial: R[0,0,0,0]\nFinal: [2,4,1,3]", "several answers"),
        ("[1, 2, 3, 4]\n.Q..\n...Q\nQ...\n..Q.", "several answers"),
        ("  Q\n      Q\nQ\n    Q", "no symbol for its empty cells"),
        ("letting n = 6\nletting blocks = [(1,2),(2,2)]", "letting blocks"),
        ("letting n = 6\nletting block = [[1,2]]", "letting block"),
        ("hello", "Cannot read “hello”"),
        ("2, 4, l, 3", "Cannot read “2, 4, l, 3”"),
        ("2.5 4 1 3", "Cannot read"),
        ("1,2\n2,x\n3,1", "Cannot read “2,x”"),
        ("row,column\n1,2\n2,\n3,1", "Cannot read “2,”"),
        ("b4 d3 a2 c", "Cannot read"),
        ("R[2,4,1,3]\nR[3,1,4,2]", "several answers"),
        ("2 4 1 3\n3 1 4 2", "several answers"),
        ("[[2,4,1,3],[3,1,4,2]]", "several answers"),
        (".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..", "several answers"),
        ('[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]', "several answers"),
        (".Q..\n...Q\nQ..\n..Q.", "Row 3 of the grid has 3 cells"),
        ("1 2\n3\n4 1", "some do not"),
        ("[" * 100_000, "nested too deeply"),
        ('{"a":' * 100_000, "nested too deeply|JSON is broken"),
        ('{"vector": [2, 4,', "JSON is broken"),
        ('{"vector": ["a"]}', '"vector"'),
        ('{"format": 2, "rows": 8}', "newer Reinas"),
        ('{"format": 1, "rows": 8, "pins": [[1]]}', '"pins"'),
        ('{"format": 1, "rows": 8, "strategy": []}', "strategy must be"),
        ("letting n = 5000", "rows must be from 1"),
        ("letting n = 4\nletting blocks = [[1,1],[2", "letting blocks"),
        ("1 " * 2000, "2,000 entries|larger than"),
        ("1\n" * 10_000, "10,000 lines"),
        ("[2, " + "9" * 5000 + "]", "too large"),
        ("9999/9999", "larger than 1000"),
        ("PK\x03\x04\0\0", "not a text file"),
    ],
    ids=lambda value: value[:30],
)
def test_refusals_name_their_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        reading(text)


def test_damaged_text_never_crashes_the_reader():
    random, read_anyway = Random(0), 0
    for _case in range(3000):
        text = list(random.choice([*SPELLINGS, FIXTURE.read_text()]))
        for _edit in range(random.randint(1, 4)):
            where = random.randrange(len(text))
            text[where : where + random.randint(0, 2)] = random.choice('01Q9 -,.\n[]"{}/|:=²a#')
        with suppress(InputError):
            content = read("".join(text))
            if not isinstance(content, Document):
                result = interpret(content, Known())
                read_anyway += bool(result.description())
                assert result.valid != bool(result.problems(result.base))
    assert read_anyway > 300


def test_the_largest_grid_is_read():
    rows = ["0 " * column + "1" + " 0" * (999 - column) for column in range(1000)]
    assert read("\n".join(rows)).entries == [(index, index) for index in range(1000)]


def test_blocked_cells_of_a_grid_and_of_csplib():
    assert reading("x Q . .\n. . . .\n. . # .").verdict.puzzle.blocked_cells() == [(0, 0), (2, 2)]
    assert reading(".#..\n....\n..#.").verdict.puzzle.blocked_cells() == [(0, 1), (2, 2)]
    assert read('{"rows": 8, "blocked": [[1, 1]]}').puzzle == make_puzzle(blocked=[(0, 0)])
    param = "$ a comment\nletting n = 4\nletting blocks = [[1,1],\n[2,3],\n]"
    assert read(param).puzzle == make_puzzle(4, blocked=[(0, 0), (1, 2)])


def test_a_format_1_file_opens_whole():
    puzzle = make_puzzle(9, 8, 7, (2, 4), [(0, 1)], [(3, 3), (8, 7)])
    document = read(files.read_file(FIXTURE))
    assert document == Document(puzzle, "bfs", 7, 345, frozenset({(1, 3)}))
    assert read(dump_document(document)) == document


def test_a_huge_file_is_refused():
    with Path("huge").open("wb") as file:
        file.truncate(files.MOST_BYTES + 1)
    with pytest.raises(InputError, match="16 MiB"):
        files.read_file(Path("huge"))


def test_a_failed_write_leaves_the_old_file_whole(monkeypatch, tmp_path):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "board.txt"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="the disk is full"):
        files.write_text(path, "new")
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("board.txt", "old")]


def test_typed_cells_and_steps():
    assert {parse_cell(text, 1) for text in ("3,5", "3-5", "(3, 5)", " 3 5 ")} == {(2, 4)}
    assert {parse_step(text) for text in ("1000000", "1,000,000", "1.000.000", "1 000 000")} == {
        10**6
    }
    for text in ("1.5", "-1", "", "1e6"):
        with pytest.raises(InputError):
            parse_step(text)
