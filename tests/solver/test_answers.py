import io
import tracemalloc
from contextlib import suppress
from itertools import combinations, product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.document import Document
from solver.queens.answers.interpret import AmbiguousBase, AmbiguousMark, Known, as_puzzle
from solver.queens.answers.marking import Marking, only_answer
from solver.queens.answers.reader import read
from solver.queens.checking import check
from solver.queens.puzzle import make_puzzle
from solver.queens.strategies.registry import STRATEGIES
from solver.queens.words.writers import WRITERS, render, report_of
from solver.text import files, translation
from solver.text.errors import InputError
from solver.timeline.ending import Status
from solver.timeline.walk import finish
from tests.boards import boards
from tests.naive import Naive, attack
from tests.solver.runs import run_of
from tests.solver.spellings import SPELLINGS, STYLES

FOUR = ((0, 1), (1, 3), (2, 0), (3, 2))
FIXTURES = Path(__file__).parent.parent / "fixtures"
SIX = [
    [column for _row, column in sorted(each)] for each in Naive(6, 6, 6, (0, 0), [], []).solutions()
]


def marking(text, **known):
    return Marking.of(read(text, known.get("rows")), Known(**known))


def reading(text, **known):
    (only,) = marking(text, **known).readings
    return only


def board(text, **known):
    return as_puzzle(only_answer(read(text, known.get("rows"))), Known(**known))[0]


def case(name):
    return files.read_file(FIXTURES / "answers" / name)


@pytest.mark.parametrize("text", SPELLINGS)
def test_every_spelling_of_one_answer(text):
    result = reading(text)
    assert (result.verdict.queens, result.verdict.puzzle.size, result.valid) == (FOUR, "4×4", True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_files_as_people_save_them(encoding):
    for text in [each for each in SPELLINGS if each.isascii() or "Soluci" in each]:
        saved = io.BytesIO((text + "\n\n").replace("\n", "\r\n").encode(encoding))
        assert reading(files.read_stream(saved)).verdict.queens == FOUR, text


RIGHT, ALSO_RIGHT = ([3, 5, 2, 4, 1], True), ([4, 2, 5, 3, 1], True)
CASES = {
    "ansi-header.csv": [([2, 4, 1, 3], True)],
    "base-given.json": [([2, 4, 1, 3, 0], False)],
    "blocked-no-size.json": [([2, 4, 1, 3], False)],
    "size-then-short.txt": [([2, 4, 1, 3], False)],
    "grid-contradicts-vector.txt": [([1, 2, 3, 4], False), ([2, 4, 1, 3], True)],
    **dict.fromkeys(
        [
            "pairs-two-answers.txt",
            "flat-grid-two.txt",
            "grids-two-answers.txt",
            "vectors-two-answers.txt",
        ],
        (RIGHT, ALSO_RIGHT),
    ),
    **dict.fromkeys(
        [
            "numbered-line.txt",
            "flat-grid.txt",
            "clingo.txt",
            "size-then-pairs.txt",
            "c-array.txt",
            "prolog-two-bindings.txt",
            "pairs-then-grid.txt",
            "empty-board-then-answer.txt",
            "label-in-first-cell.csv",
        ],
        (RIGHT,),
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_what_programs_print_and_spreadsheets_save(name):
    assert [(each.vector(1), each.valid) for each in marking(case(name)).readings] == [*CASES[name]]


def test_boards():
    assert board(case("our-own-four-queens.txt")).pins == set(FOUR)
    assert board(case("queens-in-json.json")) == make_puzzle(8, pins=[(0, 1), (1, 4)])
    assert board(case("size-only.txt")) == make_puzzle(6)
    assert board("rows = 4\ncolumns = 6") == board("N = 4, M = 6") == make_puzzle(4, 6)
    assert board('{"n": 4, "vector": [2, 0, 0, 0], "base": 1}').pins == {(0, 1)}
    assert board("x Q . .\n. . . .\n. . # .").blocked_cells() == [(0, 0), (2, 2)]
    assert board(".x..\n....\n..#.").blocked_cells() == [(0, 1), (2, 2)]
    assert board("#..\n.#.\n..#").blocked_cells() == [(0, 0), (1, 1), (2, 2)]
    assert board("----\n-Q--\n----\n----").pins == board(",,,\n,Q,,\n,,,\n,,,").pins == {(1, 1)}
    assert board('{"rows": 8, "blocked": [[1, 1]]}') == make_puzzle(blocked=[(0, 0)])
    assert board("N = 8\nReina fija: (1,4)").pins == {(0, 3)}
    assert board("8") == make_puzzle(8)
    assert board("□■□□\n□□□□\n□□□□\n□□□□") == make_puzzle(4, blocked=[(0, 1)])
    assert board(",A,B,C,D\n1,,Q,,\n2,,,,\n3,,,,\n4,,,,") == make_puzzle(4, pins=[(0, 1)])
    param = "$ a comment\nletting n = 4\nletting blocks = [[1,1],\n[2,3],\n]"
    assert board(param) == make_puzzle(4, blocked=[(0, 0), (1, 2)])


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        (case("unknown-key.json"), InputError, '"cols"'),
        ('{"rows": 8, "blocks": [[1, 1], [2, 3]]}', InputError, '"blocks"'),
        ('{"vector": [2, 4, 1, 3], "cols": 6}', InputError, '"cols"'),
        (case("stars-blocked.txt"), AmbiguousMark, r"“\*”"),
        ("x..\n.x.\n..x", AmbiguousMark, "“x”"),
        ("X..\n...\n...", AmbiguousMark, "“X”"),
        ("2 0 0 0", AmbiguousBase, "--base"),
        (case("vectors-two-answers.txt"), InputError, "exactly one"),
    ],
)
def test_a_board_is_never_guessed(text, error, cause):
    with pytest.raises(error, match=cause):
        board(text)


@pytest.mark.parametrize("style", STYLES)
@settings(max_examples=25)
@given(
    vectors=st.lists(st.sampled_from(SIX) | st.permutations(range(6)), min_size=2, max_size=5),
    between=st.sampled_from(["\n", "\n\n", "\n=========\n", "\n\nNext one\n"]),
    title=st.sampled_from(["", "N = 6\n", "6 queens, by Ana\n\n"]),
    end=st.sampled_from(["", "\nTotal: {} solutions in 0.25 s", "\n\n{}"]),
)
def test_several_answers_are_each_judged(style, vectors, between, title, end):
    if style == "csv":
        between = "\n"  # the first column counts only in one table
    answers = [STYLES[style](vector, index) for index, vector in enumerate(vectors, 1)]
    found = marking(title + between.join(answers) + end.format(len(vectors))).readings
    assert [each.vector(0) for each in found] == [*map(list, vectors)]
    assert [each.valid for each in found] == [list(vector) in SIX for vector in vectors]


@pytest.mark.parametrize("other", ["grid", "matrix", "squares", "pairs"])
def test_each_answer_in_two_notations_is_one(other):
    text = "\n\n".join(STYLES["list"](v, 0) + "\n" + STYLES[other](v, 0) for v in SIX)
    assert [each.vector(0) for each in marking(text).readings] == SIX


def test_the_summary_says_how_many_differ_and_whether_they_are_all():
    def summary(vectors):
        *_counting, result = marking("\n".join(map(str, vectors))).counting()
        return result.summary()

    assert summary(SIX) == "4 answers, 4 different: 4 right and 0 wrong. Every solution is there."
    assert summary([SIX[0], SIX[0], [0] * 5 + [1], SIX[1]]) == (
        "4 answers, 3 different: 3 right and 1 wrong. That is 2 of the 4 solutions."
    )
    assert summary([[2, 4, 1, 3], SIX[0]]) == "2 answers, 2 different: 2 right and 0 wrong."


@st.composite
def reports(draw):
    """A run at any step, or any queens placed by hand; with the true verdict."""
    arguments = draw(boards(most=draw(st.sampled_from([2, 4, 8, 26, 45]))))
    puzzle = make_puzzle(**arguments)
    if draw(st.booleans()):
        run = run_of(puzzle, draw(st.sampled_from([*STRATEGIES])))
        finish(run.advance(draw(st.sampled_from([0, 1, 3, 30, 300]))))
        report = report_of(run.snapshot, 1)
    else:
        cells = st.tuples(st.integers(0, puzzle.rows - 1), st.integers(0, puzzle.columns - 1))
        report = check(puzzle, puzzle.pins | draw(st.sets(cells, max_size=9))).report(1)
    return report, Naive(**arguments).is_solution([*report.queens])


@pytest.mark.parametrize("format_name", WRITERS)
@given(reports(), st.sampled_from([0, 1]), st.sampled_from(["en", "es"]))
def test_any_board_we_write_reads_back_with_the_true_verdict(format_name, drawn, base, language):
    translation.set_language(language)
    report, is_solution = drawn
    puzzle = report.puzzle
    try:
        text = render(report, format_name, base)
    except InputError:  # the format cannot hold it, and says so
        return
    if report.status is Status.NO_SOLUTION:
        return
    known = {"rows": puzzle.rows, "columns": puzzle.columns, "queens": puzzle.queens}
    result = reading(text, **known)
    assert (set(result.verdict.queens), result.valid) == (set(report.queens), is_solution), text
    if report.queens and format_name != "json":  # the verdict does not rest on the mark
        unmarked = reading(text.partition("# stopped")[0], **known)
        at_peace = not any(attack(a, b) for a, b in combinations(report.queens, 2))
        assert set(unmarked.verdict.queens) == set(report.queens), text
        if not puzzle.has_givens:
            assert unmarked.valid == (at_peace and len(report.queens) == puzzle.queens), text


@pytest.mark.parametrize(
    ("text", "known", "problem"),
    [
        ("R[4,2,0,6,1,7,5,3]", {}, "1 queen is missing. Row 3 is empty."),
        ("R[4,2,0,6,1,7,5,3]", {}, "It would be right with --base 0."),
        ("row0,column0\n1,2\n2,4\n3,1\n4,3", {}, "It would be right with --base 1."),
        ("[0, 2, 4, 6, 1, 3, 5, 7]", {}, "The queens on 0,0 and 7,7 share a diagonal."),
        ("A4\nB3\nC2\nD1", {}, "The queens on 1,1 and 4,4 share a diagonal."),
        ("Q\n[1,2,3,4]", {}, "The queens on 1,1 and 4,4 share a diagonal."),
        ("q[1]=2\nq[2]=4\nq[4]=1\nq[3]=3", {}, "The queens on 2,4 and 3,3 share a diagonal."),
        ("Solution: 1234\nSolutions found: 1", {}, "The queens on 1,1 and 4,4 share a diagonal."),
        (
            '{"n": 8, "solution": [2, 4, 1, 3]}',
            {},
            "4 queens are missing. Rows 5, 6, 7 and 8 are empty.",
        ),
        ("Número de reinas: 5\n2 4 1 3", {}, "1 queen is missing. Row 5 is empty."),
        ("¿Cuántas reinas? 5\n2 4 1 3", {}, "1 queen is missing. Row 5 is empty."),
        ("Q1,Q2,Q3,Q4,Q5\n2,4,1,3,", {}, "1 queen is missing. Row 5 is empty."),
        (
            "x[1,2] = 1\nx[2,4] = 1\nx[3,1] = 1\nx[4,3] = 0",
            {},
            "1 queen is missing. Row 4 is empty.",
        ),
        ("N = 5\n.Q..\n...Q\nQ...\n..Q.", {}, "1 queen is missing. Row 5 is empty."),
        (".x..\n....\n....\n....\n\n[2,4,1,3]", {}, "The queen on 1,2 is on a blocked cell."),
        (
            '{"vector": [1, 3, 0, 2], "blocked": [[1, 3]]}',
            {},
            "The queen on 1,3 is on a blocked cell.",
        ),
        ('{"vector": [2, 4, 1, 3], "pins": [[1, 1]]}', {}, "The pin on 1,1 is missing."),
        ('{"vector": [2, 4, 1, 3], "queens": 3}', {}, "There is 1 queen too many."),
        (
            '{"queens": [[1,2],[2,4],[3,1],[4,3]], "blocked": [[1, 2]]}',
            {"queens": 4},
            "The queen on 1,2 is on a blocked cell.",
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
        ("R[1,3,5,2]", {}, "It would be right with --rows 4 --columns 5."),
        ("2 4 1 3", {"base": 0}, "1 queen is missing. Row 4 is empty."),
    ],
)
def test_what_is_wrong_is_named(text, known, problem):
    result = reading(text, **known)
    assert not result.valid
    assert problem in result.problems(result.base)


def test_a_grid_of_a_series_that_has_lost_a_row_is_wrong():
    found = marking(".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q").readings
    assert [each.valid for each in found] == [True, False]


def sheet(vector, queen, blank):
    return [[queen if at == column else blank for at in range(len(vector))] for column in vector]


def saved(table, delimiter=",", margins=(0, 0, 0, 0)):
    top, right, bottom, left = margins
    empty = [[""] * len(table[0])]
    rows = [[""] * left + row + [""] * right for row in empty * top + table + empty * bottom]
    return "\n".join(map(delimiter.join, rows))


@settings(max_examples=300)
@given(
    vectors=st.lists(st.sampled_from(SIX) | st.permutations(range(6)), min_size=1, max_size=2),
    symbols=st.sampled_from([("Q", "."), ("1", "0"), ("Q", ""), ("1", ""), ("X", "")]),
    delimiter=st.sampled_from(",;\t"),
    margins=st.tuples(*[st.integers(0, 3)] * 4),
    rows=st.sampled_from([None, 6]),
)
def test_a_margin_never_changes_a_verdict(vectors, symbols, delimiter, margins, rows):
    text = "\n".join(saved(sheet(each, *symbols), delimiter, margins) for each in vectors)
    try:
        found = marking(text, rows=rows).readings
    except InputError as error:
        assert "may be a margin" in str(error)
        assert not rows
        assert not symbols[1]
        return
    assert [each.valid for each in found] == [list(vector) in SIX for vector in vectors]
    if symbols[1]:
        assert [each.vector(0) for each in found] == [*map(list, vectors)]


def test_a_blank_row_may_be_part_of_the_board():
    unfinished = [*sheet(SIX[0], "1", "0")[:5], [""] * 6]
    assert reading(saved(unfinished), rows=6).problems(1) == ["1 queen is missing. Row 6 is empty."]
    with pytest.raises(InputError, match="may be a margin"):
        marking(saved(unfinished))
    assert reading(saved(unfinished), rows=5).valid
    assert reading(saved(unfinished[:4], margins=(1, 0, 0, 1))).vector(0) == SIX[0][:4]
    in_a_corner = saved(sheet(SIX[0], "Q", ""), margins=(1, 0, 0, 1))
    assert reading(in_a_corner, rows=7).problems(1) == ["1 queen is missing. Row 1 is empty."]
    broken = sheet(SIX[0], "Q", "")
    broken.insert(3, [""] * 6)
    assert not reading(saved(broken, margins=(0, 0, 0, 1))).valid


@pytest.mark.parametrize("symbols", [("Q", "."), ("1", "0"), ("1", ""), ("X", "")])
@pytest.mark.parametrize(("beside", "under"), [(1, 0), (0, 1), (1, 1)])
def test_sums_are_not_taken_for_queens(symbols, beside, under):
    table = [row + ["1"] * beside for row in sheet(SIX[0], *symbols)]
    table += [["1"] * 6 + [""] * beside] * under
    with pytest.raises(InputError, match="sums"):
        marking(saved(table))
    assert not reading(saved(sheet([5] * 6, *symbols))).valid


@pytest.mark.parametrize("symbols", [("Q", "."), ("1", "0"), ("Q", ""), ("1", ""), ("X", "")])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_row_with_a_remark_is_not_passed_over(symbols, delimiter):
    for column, at in product(range(6), (0, 5)):
        vector = [*SIX[0]]
        vector[at] = column
        table = [[*row, ""] for row in sheet(vector, *symbols)]
        table[at][-1] = "checked"
        with pytest.raises(InputError):
            marking(saved(table, delimiter))


def test_plainly_wrong_homework_gets_no_advice():
    assert reading("R[1,3,5,2,4,0,0,0]", columns=8).problems(1) == [
        "3 queens are missing. Rows 6, 7 and 8 are empty."
    ]


def test_the_base():
    assert reading("Reinas=[0,1,2,3]").base == reading("(0,0) (1,1)").base == 0
    assert reading("R[0,1,2,3]").base == reading("1 2 3 4").base == 1
    assert reading("Reinas=[2,4,1,3]", columns=5).base == 0  # it does not fall off this board
    assert reading("1 3 0 2 4").base == 0
    assert reading("2 4 1 3 0", queens=4).base == 1
    assert reading("b4 d3 a2 c1", shown_base=0).base == 0
    assert [each.base for each in marking("[1,1,2,3]\n[1,3,0,2]").readings] == [0, 0]
    with pytest.raises(AmbiguousBase):
        reading("2 4 1 3", on_screen=make_puzzle(4, 5, blocked=[(0, 1)]))
    assert not reading("2 4 1 3", on_screen=make_puzzle(4, blocked=[(0, 1)])).valid


def test_the_puzzle_on_screen_is_used_if_the_answer_has_its_shape():
    tall = make_puzzle(8, 4, blocked=[(7, 3)])
    assert reading("1 3 0 2 4 0 0 0", on_screen=tall).verdict.puzzle == tall
    assert reading("b4 d3 a2 c1", on_screen=make_puzzle(8)).valid
    assert reading("b4 d5", on_screen=make_puzzle(8)).verdict.queens == ((3, 3), (4, 1))


def test_our_text_gives_its_own_size():
    for puzzle in (make_puzzle(4, 8), make_puzzle(8, 4, blocked=[(7, 0)])):
        run = run_of(puzzle)
        finish(run.advance())
        result = reading(render(report_of(run.snapshot, 1), "text", 1))
        assert (result.valid, result.verdict.puzzle) == (True, puzzle)


def test_nothing_is_passed_over_in_silence():
    assert marking("Mi tarea\n2 4 1 3").remarks == ["The line “Mi tarea” was passed over."]
    assert marking('{"vector": [2, 4, 1, 3], "cols": 6}').remarks == [
        'The key "cols" was passed over.'
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("hello", "Cannot read “hello”"),
        *(
            (text, "gap")
            for text in ("2,4,,1,3", ",2,4,1,3", "R[2,4,,1,3]", "[2,4,1,3,,]", "Ana;;2;4;1;3")
        ),
        *((text, "gap") for text in ("2\t4\t\t1\t3", "2\n4\n\n1\n3", "2, 4, , 1, 3", "2,4,1,3,,")),
        *(
            (f"[2,4,1,3]\n{line}", "Cannot read")
            for line in (
                *(
                    "2, 4, l, 3",
                    "2.5 4 1 3",
                    "[2.5, 4, 1, 3]",
                    "2 4 1 3 x",
                    "2,4,1,3,None",
                    "? 2 4 1 3",
                ),
                *(
                    "[2, 4, None, 1]",
                    "[2, 4, uno, 3]",
                    "([2,4,1,3], 8)",
                    "b4 d3 a2 c",
                    "1 5 8 6 x 7 2 4",
                ),
                *(
                    "Extra: (1, 1)",
                    "Removing queen at (1, 2)",
                    "17",
                    ". Q . y",
                    "Second: . Q . . (row 1)",
                ),
                *(
                    "Trial 1: 5\nTrial 2: 7\nTrial 3: 1",
                    "[2, 4, 1, 3|...]",
                    "Reina 5: None",
                    "Fila 5: sin reina",
                    "x[1,2] = 7",
                ),
            )
        ),
        ("1 5 8 6\n3 7 2 4", "Cannot read"),
        ("1,2\n2,x\n3,1", "Cannot read “2,x”"),
        ("1 2\n3\n4 1", "Cannot read"),
        ("row,column\n1,2\n#DIV/0!,2", "Cannot read"),
        ("row,column\n1,2\n2,\n3,1", "Cannot read “2,”"),
        ("row,column\n1,2\n2,4\n3,1\n4,3\n5,five", "Cannot read “5,five”"),
        ("row,column,row\n1,2,3", "twice"),
        ('step,action,row,column,vector\n1,place,1,1,"R[1,0,0,0]"', "Cannot read"),
        *(
            (text, "label or an entry")
            for text in ("4  3 5 2 4 1", "Solution 4 3 5 2 4 1", "4\n2\n4\n1\n3")
        ),
        ("8 queens\n[2, 4, 1, 3]", "names 8 queens"),
        ("  Q\n      Q\nQ\n    Q", "no symbol for its empty cells"),
        (".Q..\n...Q\nQ..\n..Q.", "Row 3 of the grid has 3 cells"),
        (".Q..\n...Q\nhello\nQ...\n..Q.", "“hello” is inside an answer"),
        ("n = 8\nnumdiags = 2\ndiags = [[1, 0], [3, 1]]", "“diags” is not a list of queens"),
        ("letting n = 8\nletting numdiags = 2\nletting diags = [[1, 0], [3, 1]]", "diags” is not"),
        ("n = 4;\nblocks = [| 1,1 | 2,3 |];", "“blocks” is not"),
        ("letting n = 6\nletting blocks = [(1,2),(2,2)]", "letting blocks"),
        ("letting n = 4\nletting blocks = [[1,1],[2", "letting blocks"),
        ("N = 8\nCasillas prohibidas:\n2 1\n3 8", "“prohibidas” is not"),
        ("fila,columna,tipo\n2,1,bloqueada", "“bloqueada” is not"),
        ("Number of solutions:\n1", "Cannot read"),
        ("int q[8] = {1,3,0,2};", "names 8 queens"),
        ("letting n = 5000", "rows must be from 1"),
        ("[2, 4, 1", "never closed"),
        ("[" * 100_000, "never closed"),
        ("[" * 50 + "]" * 50, "nested too deeply"),
        ('{"a":' * 100_000, "nested too deeply|JSON is broken"),
        ('{"vector": [2, 4,', "JSON is broken"),
        ('{"vector": ["a"]}', '"vector"'),
        ('{"vector": [1, 1, 1, 1], "vector": [2, 4, 1, 3]}', "two values"),
        ("2 " * 2000, "2,000 entries"),
        ("Q . " * 2_000_000, "4,000,000 symbols"),
        ("Q . " * 100_000, "larger than 1000"),
        ("9999/9999", "larger than 1000"),
        ("1\n" * 300_000, "300,000 lines"),
        ("[2, " + "9" * 5000 + "]", "too large"),
        ("PK\x03\x04\0\0", "not a text file"),
    ],
    ids=lambda value: ascii(value[-30:]),
)
def test_refusals_name_their_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        marking(text)


@pytest.mark.parametrize(
    "unit", ["[]", "1 ", "1,2 ", "a ", "\n", '"', "(1,2)", "Q", "1/", '{"n":[', "1-"]
)
def test_the_largest_input_takes_little_memory(unit):
    text = unit * (files.MOST_BYTES // len(unit))
    tracemalloc.start()
    with pytest.raises(InputError):
        marking(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8 * files.MOST_BYTES


@settings(max_examples=1500)
@given(
    st.sampled_from([*SPELLINGS, (FIXTURES / "format-1.reinas").read_text()]),
    st.lists(
        st.tuples(
            st.integers(0, 300), st.integers(0, 2), st.text('01Q9 -,.\n[]"{}/|:=²a#٣', max_size=2)
        ),
        max_size=4,
    ),
)
def test_damaged_text_never_crashes_the_reader(text, edits):
    for at, length, new in edits:
        at %= len(text) + 1
        text = text[:at] + new + text[at + length :]
    with suppress(InputError):
        content = read(text)
        for result in (
            [] if isinstance(content, Document) else Marking.of(content, Known()).readings
        ):
            assert result.description(1)
            assert result.valid != bool(result.problems(result.base))


def test_the_largest_grid_is_read():
    rows = ["0 " * column + "1" + " 0" * (999 - column) for column in range(1000)]
    assert read("\n".join(rows)).answers[0].cells == tuple((index, index) for index in range(1000))
