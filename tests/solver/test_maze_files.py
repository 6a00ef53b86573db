"""A maze's file opens as itself, or Reinas asks. It is never misread."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.document import Document
from solver.kinds import KINDS, likeliest_kind
from solver.maze.maze import make_maze, maze_of
from solver.maze.reading.reader import Choices, UnsureReading, read_maze
from solver.text.errors import InputError
from solver.timeline.run import Run
from solver.timeline.walk import finish

CLEAN = "#####\n#A  #\n# #B#\n#####"
DOTS = CLEAN.replace(" ", ".")
BITS = "11111\n10001\n10101\n11111"


def quoted(lines):
    return ",\n".join(f'    "{line}"' for line in lines.split("\n"))


def as_proposed(text):
    """Return the maze that accepting the one question gives."""
    with pytest.raises(UnsureReading) as question:
        read_maze(text)
    maze = read_maze(text, question.value.asked).maze
    assert maze == question.value.proposal.maze
    return maze


@pytest.mark.parametrize(
    "text",
    [
        "\n\n" + CLEAN.replace("\n", "  \r\n") + "\r\n\r\n",
        CLEAN.replace("\n", "\n\n"),
        CLEAN.replace("#", "█").replace("A", "S").replace("B", "G"),
        DOTS.replace("A", "i").replace("B", "f"),
        CLEAN.replace("#", "x").replace("A", "S").replace("B", "G"),
        DOTS.replace("#", "B").replace("A", "S").replace(".BBB", ".BGB"),
        CLEAN.replace("#", "%").replace("A", "S").replace("B", "E"),
        "Laberinto de prueba:\n" + CLEAN.replace("A", "S").replace("B", "E"),
        "MAZE 2\n------\n" + CLEAN + "\n\n# = wall, A = start, B = goal",
        "M2\n" + DOTS,
        "2027-01-04\n" + CLEAN,
        "4x5\n" + CLEAN,
        "5\n4\n" + CLEAN,
        "N=4 M=5\n" + CLEAN,
        "4 5\n1 1\n2 3\n" + CLEAN,
        CLEAN + "\nstart: 2,2\ngoal: 3,4",
        "%%%%%\n%P  %\n% %.%\n%%%%%\n",
        "type octile\r\nheight 4\r\nwidth 5\r\nmap\r\n@@@@@\r\nT.GS@\r\n@.W.@\r\n@@@@@\r\n",
        CLEAN.replace("A", "\x1b[32mA\x1b[0m"),
        "# # # # #\n# A . . #\n# . # B #\n# # # # #",
        "# # # # #\n# A     #\n#   # B #\n# # # # #",
        "#\t#\t#\t#\t#\n#\tA\t\t\t#\n#\t\t#\tB\t#\n#\t#\t#\t#\t#",
        ",,,,,\n,#,#,#,#,#\n,#,A,,,#\n,#,,#,B,#\n,#,#,#,#,#",
        "|#|#|#|#|#|\n|---|---|---|---|---|\n|#|A| | |#|\n|#| |#|B|#|\n|#|#|#|#|#|",
        "  01234\n0 #####\n1 #A  #\n2 # #B#\n3 #####",
        "def main():\n    maze = '''\n    "
        + CLEAN.replace("\n", "\n    ")
        + "'''\n    solve(maze)",
        f"MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nmaze = [\n{quoted(CLEAN)}\n]\nprint(maze)",
        str([list(line) for line in CLEAN.split("\n")]),
        "```\n" + CLEAN + "\n```",
    ],
)
def test_the_ways_that_people_write_one_maze(text):
    assert read_maze(text).maze == read_maze(CLEAN).maze
    assert likeliest_kind(text, "maze") == "maze"


@pytest.mark.parametrize(
    "text",
    [
        BITS,
        BITS.replace("1", "\uff11", 1),
        "1E+00,1,1,1,1\n\n1,0,0,0,1\n1,0,1,0,1\n1,1,1,1,1",
        "4 5\n1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 1 1 1 1",
        "Mi laberinto,,,,\n,,,,\n1,1,1,1,1\n1,0,0,0,1\n,,,,\n1,0,1,0,1\n \n1,1,1,1,1\n,,,,",
        "1.0,1.0,1.0,1.0,1.0\n1,0.0,0,0,1\n1,0,1,0,1\n1,1,1,1,1",
        ",0,1,2,3,4\n0,1,1,1,1,1\n1,1,0,0,0,1\n2,1,0,1,0,1\n3,1,1,1,1,1",
        "1;1;1;1;1\n1;S;0;0;1\n1;0;1;G;1\n1;1;1;1;1",
        "maze = [\n  [1,1,1,1,1],  # top\n  [1,0,0,0,1],\n  [1,0,1,0,1],\n  [1,1,1,1,1],\n]",
        "[[1. 1. 1. 1. 1.]\n [1. 0. 0. 0. 1.]\n [1. 0. 1. 0. 1.]\n [1. 1. 1. 1. 1.]]",
        "[1, 1, 1, 1, 1]\n[1, 2, 0, 0, 1]\n[1, 0, 1, 3, 1]\n[1, 1, 1, 1, 1]",
        "-1 -1 -1 -1 -1\n-1  0  0  0 -1\n-1  0 -1  0 -1\n-1 -1 -1 -1 -1",
        "\n".join("\t".join(str(bit == "1") for bit in line) for line in BITS.split()),
        "00000\n01110\n01010\n00000",
        "4 5\n2 2\n3 4\n" + BITS,
        "fila_inicial = 1\ncolumna_inicial = 1\nfila_objetivo = 2\ncolumna_objetivo = 3\n" + BITS,
        "xxxxx\nxSoox\nxoxGx\nxxxxx",
        "*****\n*000*\n*0*0*\n*****",
        DOTS.replace(".", "-"),
        CLEAN.replace("A", "S").replace("B", "F"),
        CLEAN.replace("#", "1"),
        "🟫🟫🟫🟫🟫\n🟫🐶⬜⬜🟫\n🟫⬜🟫🦴🟫\n🟫🟫🟫🟫🟫",
        "E = entrada, S = salida\n" + CLEAN.replace("A", "E").replace("B", "S"),
        "5 5\n" + CLEAN,
    ],
)
def test_one_question_opens_the_others(text):
    assert as_proposed(text) == read_maze(CLEAN).maze
    assert likeliest_kind(text, "maze") == "maze"


def test_a_proposal_prefers_walls_that_leave_a_route():
    assert as_proposed("1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1").lines()[1] == "..#."
    assert as_proposed("0 1 1 1\n0 0 1 0\n1 0 1 1\n0 0 0 0").lines()[1] == "..#."


def test_digits_are_costs_unless_one_is_a_wall():
    text = "1111\n1571\n1311\n1111"
    assert read_maze(text, Choices("none")).maze.lines() == ["....", ".57.", ".3..", "...."]
    assert read_maze(text, Choices("1", (1, 1), (2, 1))).maze.lines()[1:3] == ["#..#", "#.##"]
    assert read_maze("2 3\n# 2 S\nE 3 1").maze.lines() == ["#2.", ".3."]


def test_outer_spaces_are_floor_where_there_is_no_border():
    assert read_maze(" A# \n  #B\n    ").maze.lines() == ["..#.", "..#.", "...."]
    assert read_maze("A#\n\n#\nB").maze.lines() == [".#", "..", "#.", ".."]


def test_stars_are_a_route_only_where_they_make_one():
    assert read_maze("A**\n..*\n..B").maze.lines() == ["...", "...", "..."]
    assert as_proposed("A.*.\n*.*.\n...B").lines() == ["..#.", "#.#.", "...."]


@pytest.mark.parametrize("kind", ["corridors", "loops", "rooms"])
@pytest.mark.parametrize("diagonal", [False, True])
def test_it_reads_its_own_output(kind, diagonal):
    maze = make_maze(kind)
    run = Run(Document(replace(maze, diagonal=diagonal), "dfs").search())
    finish(run.advance())
    assert read_maze(KINDS["maze"].write(run.snapshot, "text", 1)).maze == maze


def test_it_says_how_it_read_the_ends():
    assert read_maze("E.\n.S").description(1) == (
        "Read as a maze in text. The start is 2,2 (marked “S”), and the goal 1,1 (marked “E”)."
    )
    reading = read_maze("..#\n#..\n#..\nstart = (0, 0)\ngoal = (2, 2)")
    assert "the goal 3,3 (given on a line of the file)" in reading.description(1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A.A\n..B", "2 cells marked “A”"),
        ("%%%%\n%P..\n", "2 cells marked “.”"),
        ("A.G", "the symbols “.”, A and G"),
        ("A#0\n..B", "the symbols “#”, “.”, 0, A and B"),
        ("3 4\nA.#\n..B", "“3 4” is not the size of the grid, 2×3"),
        ("..#\n...\nGoal square: 5", "“Goal square: 5” names an end"),
        (CLEAN + "\nstart: 2,3", "“start: 2,3” names an end"),
        ("6 6\n5 4\n1 2\n1 4\n1 5\n2 1", "the symbols 1, 2, 4, 5 and 6"),
    ],
)
def test_a_question_names_its_cause(text, cause):
    with pytest.raises(UnsureReading, match=cause):
        read_maze(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no maze"),
        ("###", "all wall"),
        ("wall,0,1\n0,0,1\n1,0,0", "“wall,0,1” looks like a row"),
        ("[[wall,0,1],\n[0,0,1],\n[1,0,0]]", "“wall” is more"),
        ("#####  top row\n#A B#\n#####", "looks like a row"),
        ("010\n01\n", "Row 2 of the grid"),
        ("0,,1\n0,0,1", "Row 1, column 2 of the grid is empty"),
        (f"{CLEAN}\n\n{CLEAN}", "more than one grid"),
        (f"First\n{BITS}\nSecond\n{BITS}", "more than one grid"),
        ("a = [[0,1,0],[0,0,0]]\nb = [[0,1,1],[0,0,0]]", "more than one grid"),
        (" _ _ _\n|  _  |\n|_ _|_|", "draws walls with _"),
        ("A2*\n3#*\n44B".replace("A2", "A*"), "hides the costs"),
        ("S 2 15\n# 15 G", "costs go from 1 to 9"),
        ("A\ufffd.\n..B", "save the file as UTF-8"),
        ("type octile\nheight 2\nwidth 2\nmap\n..\n", "not 2×2"),
        ("type octile\nheight 1\nwidth 2\nmap\n..\n..\n", "not 1×2"),
        ("." * 1025, "columns must be from 1 to 1,024"),
        (".\n" * 3_000_000, "rows must be"),
        ("type octile\nheight 90000\nwidth 2\nmap\n..\n", "rows must be"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read_maze(text)
    assert not isinstance(refusal.value, UnsureReading)


def test_a_text_is_of_the_kind_on_show_unless_it_is_surely_of_another():
    for either in ("0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0", "..#\n#..\n...", "3 1 4\n2 2 1", "hello"):
        assert [likeliest_kind(either, kind) for kind in ("queens", "maze")] == ["queens", "maze"]
    for queens in ("R[2,4,1,3]", "2 4 1 3", "b4 d3 a2 c1", "[(1,2), (2,4)]", ".Q..\n...Q\nQ..."):
        assert likeliest_kind(queens, "maze") == "queens"
    for maze in (CLEAN, "7 9\n" + DOTS, CLEAN.replace("#", "X"), "\n".join(["1011010"] * 6)):
        assert likeliest_kind(maze, "queens") == "maze"


def written(rows, separator, chance):
    """Return rows of symbols as a file, perhaps with its size and a title."""
    height, width = len(rows), len(rows[0])
    lines = [separator.join(row) for row in rows]
    if separator == ", ":
        lines = ["grid = [", *(f"    {row}," for row in rows), "]"]
    size = chance.choice(["", "{0} {1}", "{1} {0}", "{0}x{1}", "{0},{1}", "{0}\n{1}"])
    title = chance.choice(["", "Laberinto 1", "# a small maze"])
    heading = [line for line in (title, size.format(height, width)) if line]
    return chance.choice(["\n", "\r\n"]).join([*heading, *lines]) + chance.choice(["", "\n"])


@settings(max_examples=800)
@given(st.integers(0, 10**9))
def test_a_random_maze_opens_as_itself_or_asks(seed):
    chance = Random(seed)
    height, width = chance.randint(4, 12), chance.randint(4, 12)
    cells = [(row, column) for row in range(height) for column in range(width)]
    edge = {cell for cell in cells if cell[0] in (0, height - 1) or cell[1] in (0, width - 1)}
    walls = {cell for cell in cells if chance.random() < 0.3} | chance.choice([set(), edge])
    start, goal, *plain = chance.sample(cells, 4)
    walls = (walls | set(chance.sample(cells, 2))) - {start, goal, *plain}
    wall, floor = chance.choice("#█%X*xW@+10|"), chance.choice(" .0-_o")
    marks = chance.choice(["AB", "SG", "SE", "IF", "PT", "IM", "23", "@$", "se"])
    separator = chance.choice(["", " ", ",", ";", "\t", ", "])
    if len({wall, floor, *marks}) < 4 or len(walls) < 2:
        return
    symbols = dict.fromkeys(walls, wall) | {start: marks[0], goal: marks[1]}
    rows = [[symbols.get((r, c), floor) for c in range(width)] for r in range(height)]
    text = written(rows, separator, chance)
    maze = maze_of(bytes(cell not in walls for cell in cells), width).with_ends(start, goal, 1)
    try:
        assert read_maze(text).maze == maze, text
    except UnsureReading as question:
        if question.file.grid.size == maze.size:  # Else it shows the size that it could not match.
            assert read_maze(text, Choices(wall, start, goal)).maze == maze, text


PIECES = [
    *"##..  01239ABSEGPxX*%|+-_,;\t[](){}\"'=",
    *"\n" * 8,
    "start",
    "meta = ",
    "1 2 3 4",
    "-1",
]


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_text_is_read_or_refused_and_a_proposal_is_accepted(text):
    assert likeliest_kind(text) in ("queens", "maze")
    try:
        read_maze(text)
    except UnsureReading as question:
        assert read_maze(text, question.asked).maze == question.proposal.maze
    except InputError as refusal:
        assert str(refusal)


def test_a_symbol_is_the_wall_unasked_only_if_its_border_has_no_wide_gap():
    inside = "\nX.A........X\nX........B.X\nXXXXXXXXXXXX"
    assert read_maze("XXXX...XXXXX" + inside).maze.lines()[0] == "####...#####"
    assert as_proposed("XXXX....XXXX" + inside).lines()[0] == "####....####"


def test_ends_on_a_line_are_asked_about_unless_a_zero_shows_how_they_count():
    grid = "...#\n.#..\n....\n"
    assert read_maze(grid + "start: 0,2\ngoal: 2,3").maze.goal == (2, 3)
    assert as_proposed(grid + "start: 1,1\ngoal: 3,4").goal == (2, 3)
