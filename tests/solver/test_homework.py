"""One student's text, judged against an assignment of six queens."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.kinds import likeliest_kind
from solver.queens.answers.interpret import Known
from solver.queens.answers.pages import shown_text
from solver.queens.puzzle import make_puzzle
from solver.teaching.homework import Search, judge
from solver.text.errors import InputError
from tests.solver.spellings import SPELLINGS, STYLES
from tests.solver.test_answers import SIX, saved, sheet

FIXTURES = Path(__file__).parents[1] / "fixtures" / "answers"
OTHER_LINES = (FIXTURES / "lines-beside-an-answer.txt").read_text(encoding="utf-8").splitlines()
ON_SIX = Known().assigning(make_puzzle(6))
BOARD = sheet(SIX[0], "Q", ".")
ANY_VECTOR = st.sampled_from(SIX) | st.permutations(range(6))

# One answer as a student writes it, given its columns from 0.
WAYS = {name: style for name, style in STYLES.items() if name != "csv"} | {
    "letters": lambda v, _k: ", ".join(f"{'ABCDEF'[r]}={c + 1}" for r, c in enumerate(v)),
    "letter lines": lambda v, _k: "\n".join(f"{'ABCDEF'[r]} = {c + 1}," for r, c in enumerate(v)),
    "number lines": lambda v, _k: "\n".join(str(c + 1) for c in v),
    "square lines": lambda v, _k: "\n".join(f"{'abcdef'[c]}{6 - r}" for r, c in enumerate(v)),
    "queens": lambda v, _k: "\n".join(f"Reina {r}: {'abcdef'[c]}{6 - r}" for r, c in enumerate(v)),
    "linked pairs": lambda v, _k: "\n".join(f"{r + 1}-{c + 1}" for r, c in enumerate(v)),
}


def grade(text, known=ON_SIX, asked_for=None):
    return judge(text, known, asked_for).grade.value


def true_grade(vector):
    return "right" if list(vector) in SIX else "wrong"


def html_table(rows):
    cells = ("".join(f"<td>\n<p><span>{cell}</span></p>\n</td>" for cell in row) for row in rows)
    return "<table><tbody>" + "\n".join(f"<tr>{row}</tr>" for row in cells) + "</tbody></table>"


@pytest.mark.parametrize("line", OTHER_LINES, ids=ascii)
def test_names_ids_dates_and_prose_never_change_a_verdict(line):
    for name, write in WAYS.items():
        right, wrong = write(SIX[0], 1), write([1, 3, 5, 0, 4, 2], 1)
        texts = f"{line}\n{right}", f"{right}\n{line}", f"{line}\n{wrong}", f"{wrong}\n{line}"
        assert [*map(grade, texts)] == ["right", "right", "wrong", "wrong"], name
    assert grade(line) != "right"


@settings(max_examples=300)
@given(
    vector=ANY_VECTOR,
    way=st.sampled_from(sorted(WAYS)),
    above=st.lists(st.sampled_from(OTHER_LINES), max_size=4, unique=True),
    below=st.lists(st.sampled_from(OTHER_LINES), max_size=2, unique=True),
)
def test_with_many_such_lines_a_verdict_is_true_or_withheld(vector, way, above, below):
    text = "\n".join([*above, WAYS[way](vector, 1), *below])
    assert grade(text) in (true_grade(vector), "check", "unreadable")


def test_no_answer_is_taken_for_a_problem_of_another_kind():
    assert {likeliest_kind(text) for text in SPELLINGS} == {"queens"}
    assert {likeliest_kind(f"{line}\n2 4 6 1 3 5") for line in OTHER_LINES} == {"queens"}
    assert grade("Ana Ruiz - Grupo B\nParcial 1 - Tipo B\n2 4 6 1 3 5") == "right"
    assert "this command is for queens" in judge("S -> A 3\nA -> G 2", ON_SIX).reason


def test_every_spelling_is_right_on_its_assigned_board():
    on_four = Known().assigning(make_puzzle(4))
    assert [text for text in SPELLINGS if grade(text, on_four) != "right"] == []


@settings(max_examples=400)
@given(
    vector=ANY_VECTOR,
    layout=st.sampled_from(["{}", "[{}]", "R[{}]", "({})"]),
    comma=st.sampled_from([" ", ", ", ","]),
    number=st.sampled_from(["", "1: ", "12 = ", "3\t", "120    "]),
    score=st.sampled_from(["", " = 0", ": 15", "\t0", "    3", " = 0.25", "\t-0.5", " -> 0"]),
)
def test_a_line_may_carry_a_number_and_a_score(vector, layout, comma, number, score):
    entries = comma.join(str(column + 1) for column in vector)
    assert grade(number + layout.format(entries) + score) == true_grade(vector)


@given(
    vector=ANY_VECTOR,
    extra=st.integers(0, 7),
    is_first=st.booleans(),
    comma=st.sampled_from([" ", "  ", ", ", ",", "\t", ";", "-"]),
)
def test_one_number_more_that_is_not_set_apart_is_wrong(vector, extra, is_first, comma):
    entries = [column + 1 for column in vector]
    entries.insert(0 if is_first else 6, extra)
    assert grade(comma.join(map(str, entries))) == "wrong"


@pytest.mark.parametrize(
    "text",
    [
        "1: 2-4-6-1-3-5",
        "1\t2-4-6-1-3-5 = 0",
        "1   246135   0",
        "246135 = 0",
        "2 4 6 1 3 5, h = 0",
        "b6 d5 f4 a3 c2 e1 = 0",
        "No.\tColumns\n1\t2 4 6 1 3 5\n2\t3 6 2 5 1 4",
        "A=2 B=4 C=6 D=1 E=3 F=5",
        "{'C': 6, 'D': 1, 'A': 2, 'B': 4, 'E': 3, 'F': 5}",
        '{"I": 2, "J": 4, "K": 6, "L": 1, "M": 3, "N": 5}',
        "N=6, A=2, B=4, C=6, D=1, E=3, F=5",
        "Solución: uno=2, dos=4, tres=6, cuatro=1, cinco=3, seis=5",
        "1\tA=2, B=4, C=6, D=1, E=3, F=5\t0",
        "A = 2,\nB = 4,\nC = 6,\nD = 1,\nE = 3,\nF = 5 ;\nA=3, B=6, C=2,\nD=5, E=1, F=4 ;\nfalse.",
        "[2,4,6,1,3,5]\nRestarts: 1\nMoves: 3\nSwaps: 2\nCalls: 4\nTies: 0\nPlateaus: 0",
        "La solución es 2, 4, 6, 1, 3 y 5.",
        "The columns are 2, 4, 6, 1, 3, and 5.",
        "Las reinas van en b6, d5, f4, a3, c2 y e1.",
        "Mi respuesta es 2 4 6 1 3 5 y ninguna se ataca",
        "La solución es 246135.",
        "Ejercicio 1: 246135",
        "a) 2 4 6 1 3 5",
        "Student 1 (A1): 2 4 6 1 3 5",
        "123456\n[2,4,6,1,3,5]",
        "N = 8\n2 4 6 1 3 5",
        '{"vector": [2, 4, 6, 1, 3, 5], "queens": 2, "rows": 9, "blocked": [[1, 2]]}',
        "letting n = 6\nletting init = [[0,1],[1,3],[2,5],[3,0],[4,2],[5,4]]",
        saved(sheet(SIX[0], "Q", ""), margins=(0, 2, 0, 1)),
        "import queens\n[2, 4, 6, 1, 3, 5]",
    ],
    ids=ascii,
)
def test_right(text):
    assert grade(text) == "right"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Q", "Its board is 1×1, but the puzzle's is 6×6. 5 queens are missing."),
        ("1Q2/3Q/Q3/2Q1", "Its board is 4×4"),
        (saved([[*row, ".", "."] for row in BOARD + [["."] * 6] * 2], " "), "Its board is 8×8"),
        ('{"format": 1, "rows": 4, "by_hand": [[1,2],[2,4],[3,1],[4,3]]}', "Its board is 4×4"),
        ('{"vector": [1, 3, 0, 0, 0, 0], "base": 1, "queens": 2}', "4 queens are missing"),
        ("N = 4\n2 4 1 3", "2 queens are missing"),
        ("246135\n[1,2,3,4,5,6]", "“246135” was passed over"),
        ("A=2, B=4, C=6, D=1, E=3, F=9", "outside the 6×6 board"),
        ("1, 2, 3, 4, 5 and 6", "share a diagonal"),
        ("b6\nd5\nf4\na3\nc2\ne1\nc3", "1 queen too many"),
        ("[2,4,6,1,3,5]\n# stopped: time", "marked as stopped"),
        ("1 1 0 1 0 1\n0 1 1 0 1 0\n" * 3, "queens too many"),
    ],
    ids=ascii,
)
def test_wrong(text, reason):
    mark = judge(text, ON_SIX)
    assert (mark.grade.value, reason in mark.reason) == ("wrong", True)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("DNI: 246135\nNo supe hacerlo", "Cannot read"),
        ("Student 1\n20231234\nSee the photo", "Cannot read"),
        ("A=2, B=4, C=6, D=1, E=3", "Cannot read"),
        ("Reina 1: b6, Reina 2: d5, Reina 3: f4", "Cannot read"),
        ("010000\n000100\n000001\n100000\n001000\n-000010", "Cannot read"),
        ("def solve(n):\n    for column in range(1, 7):\n        pass", "It is a program"),
        ("%%%%%%\n%P  .%\n%%%%%%", "maze"),
        ('<html><body><img src="board.png"></body></html>', "shows no text"),
    ],
    ids=ascii,
)
def test_unreadable(text, reason):
    mark = judge(text, ON_SIX)
    assert (mark.grade.value, reason in mark.reason) == ("unreadable", True)


def test_what_reinas_cannot_tell_is_for_the_teacher_to_check():
    assert grade("[1,1,1,1,1,1]\n[2,4,6,1,3,5]") == "check"
    assert grade("123456\n246135") == "check"
    on_wide_board = Known().assigning(make_puzzle(4, 5, blocked=[(0, 1)]))
    assert grade("2 4 1 3", on_wide_board) == "check"


def test_without_the_size_a_likely_score_is_not_taken_for_an_entry():
    assert "may be a score" in judge("3 6 2 5 1 4    15", Known()).reason
    assert grade("1 3 5 2  4", Known()) == "right"


@pytest.mark.parametrize(
    ("vectors", "expected"),
    [
        (SIX[:1], "right"),
        (SIX, "right"),
        (SIX[1:2], "wrong"),
        (SIX[1:], "wrong"),
        (SIX[::-1], "check"),
        ([[0] * 5 + [1], SIX[1]], "wrong"),
        ([[0] * 5 + [1], SIX[0]], "check"),
    ],
)
def test_the_solution_that_a_search_finds_first(vectors, expected):
    *_progress, asked_for = Search("dfs").run(make_puzzle(6))
    assert grade("\n".join(map(str, vectors)), asked_for=asked_for) == expected


def test_a_file_cannot_choose_where_the_search_starts():
    *_progress, asked_for = Search("dfs").run(make_puzzle(6))
    text = json.dumps({"vector": SIX[2], "base": 0, "rows": 6, "start": [0, SIX[2][0]]})
    assert "dfs finds Reinas=[1,3,5,0,2,4] first" in judge(text, ON_SIX, asked_for).reason


@pytest.mark.parametrize(
    "page",
    [
        "<p>" + "<br>".join(map(" ".join, BOARD)) + "</p>",
        "".join(f'<p dir="ltr" style="margin: 0 0 0 0;">{"".join(row)}</p>' for row in BOARD),
        "<pre>\n" + "\n".join(map(" ".join, BOARD)) + "\n</pre>",
        html_table(BOARD),
        html_table(sheet(SIX[0], "&#9819;", "&nbsp;")),
        html_table([["Fila", "Columna"], *enumerate(SIX[0])]),
        "<ol>" + "".join(f"<li>{column}" for column in SIX[0]) + "</ol>",
        "<p>1&nbsp;&nbsp; 2 4 6 1 3 5</p>",
        "<P CLASS=MsoNormal><![if !supportLists]>1.<![endif]> 2 4 6 1 3 5<o:p></o:p></P>",
        "Name: Student 1 (s123456)\nDate Submitted: Monday, March 4, 2024 10:15:32 AM CET\n\n"
        'Submission Field:\n<p><span style="color: rgb(33, 37, 41);">2 4 6 1 3 5</span></p>\n'
        "Comments:\nThere are no student comments for this assignment.",
    ],
    ids=lambda page: ascii(page[:30]),
)
def test_pages_as_platforms_export_them(page):
    assert grade(page) == "right"


@pytest.mark.parametrize(
    ("page", "shown"),
    [
        ("<p>2\n  <b>4</b>  1&nbsp;&nbsp;3 </p>", "2 4 1\xa0\xa03"),
        ("<div>a<br></div><div>b</div><p>c</p><p>d<br><br>e", "a\nb\n\nc\n\nd\n\ne"),
        ("<html><title>1</title><style>p{}</style><script>x=[1]</script><!-- 2 -->a", "a"),
        ('<div hidden>1<p>2</p></div><p style="display: none">3<p>a &lt; b', "a < b"),
        ("<table><tr><td><td>Q<td> <tr><th>a<td>b</table>", "\tQ\t\na\tb"),
        ("<table><tr><td>a<br>b</td><td>c</td></tr></table>", "a\nb\nc"),
        ('<div style="white-space: pre">a  b\nc</div>', "a  b\nc"),
        ("a  b\nc<br>d\ne", "a  b\nc\nd\ne"),
        ("<2,4,1,3> and i<p, <b>x</b>", "<2,4,1,3> and i<p, <b>x</b>"),
    ],
)
def test_a_page_is_the_text_that_a_browser_shows(page, shown):
    assert shown_text(page).strip("\n") == shown


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ("<p>" * 300_000, "300,000 tags"),
        ("<div>" * 1000, "nested too deeply"),
        ("<p a=1" + " a" * 300_000, "broken"),
    ],
    ids=["long", "deep", "endless tag"],
)
def test_a_page_beyond_the_limits_is_refused(page, cause):
    with pytest.raises(InputError, match=cause):
        shown_text(page)


@settings(max_examples=400)
@given(
    st.lists(
        st.sampled_from(
            [
                *OTHER_LINES[:40],
                *"<>/=:\t\n,()",
                "<p>",
                "</td>",
                "<td>",
                "<![x",
                "A=2",
                "2 4 6 1 3 5",
            ]
        ),
        max_size=10,
    )
)
def test_any_text_gets_a_reason(parts):
    assert judge("".join(parts), ON_SIX).reason
