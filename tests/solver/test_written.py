"""Routes and written searches: what Reinas writes reads back, and a slip is found where it is."""

import json
from dataclasses import replace
from itertools import islice, pairwise

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from solver.document import Document
from solver.graph.edge import Edge
from solver.graph.graph import graph_of
from solver.kinds import KINDS, result_pieces
from solver.maze.maze import maze_of
from solver.queens.puzzle import make_puzzle
from solver.teaching.marks import Grade, NeedsALook
from solver.teaching.route_marking import RouteAssignment
from solver.teaching.search_marking import SearchAssignment
from solver.teaching.written.searches import written_search
from solver.text import translation
from solver.text.errors import InputError
from solver.timeline.ending import SOLVED
from solver.timeline.run import Run
from solver.timeline.walk import FOREVER, finish
from tests.boards import boards
from tests.solver.routes import least, mazes, price
from tests.solver.runs import transcript
from tests.solver.test_graphs import graphs

ROMANIA = KINDS["graph"].first()
A_STAR = "Arad, Sibiu, Rimnicu Vilcea, Fagaras, Pitesti"  # as Russell and Norvig have it
ORDER = A_STAR.split(", ")
MAZE = maze_of(bytes([1, 1, 1, 1, 0, 5, 1, 1, 1]), 3)
NAMES = [
    list("ABCDEFGH"),
    list("abcdefgh"),
    ["1", "2", "3", "4", "5", "10", "11", "20"],
    ["A", "a", "A'", "A 1", "São Paulo", "São", "=x", 'the "end"'],
]
SEARCHES = [
    *((name, {}) for name in KINDS["maze"].strategies),
    ("bfs", {"goal-test": "take"}),
    ("astar", {"weight": 2.5, "repeats": "reopen", "ties": "oldest"}),
]


@st.composite
def named_graphs(draw):
    graph = draw(graphs())
    name = dict(zip(graph.nodes, draw(st.sampled_from(NAMES)), strict=False))
    edges = [edge._replace(tail=name[edge.tail], head=name[edge.head]) for edge in graph.edges]
    h = {name[node]: value for node, value in graph.h_table.items()}
    return graph_of(name.values(), edges, name[graph.start], map(name.get, graph.goals), h)


@st.composite
def route_searches(draw):
    strategy, values = draw(st.sampled_from(SEARCHES))
    return Document(draw(mazes() | named_graphs()), strategy).with_values(**values)


@st.composite
def board_searches(draw):
    strategy = draw(st.sampled_from(["dfs", "bfs", "ids", "forward-checking", "arc-consistency"]))
    return Document(make_puzzle(**draw(boards(most=5, least=3))), strategy)


def mark_route(document, text, **options):
    assignment = RouteAssignment(document, **options)
    finish(assignment.prepare([]))
    return assignment.mark(text)


def mark_visits(document, text):
    return SearchAssignment(document).mark(text)


def written(end, format_name, base):
    return "".join(result_pieces(end, format_name, base))


# Whatever Reinas writes reads back as right.


@given(route_searches(), st.sampled_from([0, 1]), st.sampled_from(["en", "es"]))
def test_every_format_of_a_route_reads_back(document, base, language):
    translation.set_language(language)
    search = written_search(document)
    end = search.snapshot_at(FOREVER)
    assume(end.ending is SOLVED)
    result = json.loads(written(end, "json", base))
    texts = [written(end, name, base) for name in document.kind.formats]
    for text in [*texts, end.vector(base), "\n".join(search.key_lines(base))]:
        mark = mark_route(document, text, demands_search=True)
        assert mark.grade is Grade.RIGHT, text
        for figure in ("cost", "cheapest"):
            assert mark.fields[figure] == pytest.approx(result[figure])
        assert mark_route(document, text).grade is Grade.RIGHT, text


@given(route_searches() | board_searches(), st.sampled_from([0, 1]), st.sampled_from(["en", "es"]))
def test_every_key_reads_back(document, base, language):
    translation.set_language(language)
    search = written_search(document)
    end = search.snapshot_at(FOREVER)
    assume(end.ending is SOLVED and 0 < end.nodes < 60)
    rows = [[str(number), *row] for number, row in enumerate(search.rows(base), 1)]
    table = [["#", *search.headings()], *rows]
    texts = [
        "\n".join(search.key_lines(base)),
        *("\n".join(gap.join(row) for row in table) for gap in ("\t", " | ", "  ")),
        *(transcript(Run(document.search()), name, base, end.step) for name in ("csv", "frontier")),
    ]
    if document.kind.name == "graph":
        texts += [written(end, name, base) for name in ("text", "json")]
    for text in texts:
        mark = SearchAssignment(document, base).mark(text)
        assert mark.grade is Grade.RIGHT, (text, mark.reason)


# A slip is found where it is.


@given(route_searches() | board_searches(), st.data())
def test_the_first_wrong_node_is_named_with_a_reason(document, data):
    assume((document.kind.name, document.strategy) not in [("maze", "ids"), ("graph", "ids")])
    search = written_search(document)
    nodes = [visit.node for visit in islice(search.visits(), 40)]
    assume(len(nodes) > 1)
    index = data.draw(st.integers(0, len(nodes) - 1))
    other = data.draw(st.sampled_from([node for node in nodes if node != nodes[index]] or [None]))
    assume(other is not None)
    text = search.notation.listed([*nodes[:index], other, *nodes[index + 1 :]], 1)
    mark = SearchAssignment(document, is_base_fixed=True).mark(text)
    assert (mark.grade, mark.fields["first_wrong"]) == (Grade.WRONG, index + 1)
    objection = search.notation.objection([other] * (index + 1), index, 1)
    correction = search.notation.correction(nodes[index], 1)
    assert mark.reason.removeprefix(objection).removesuffix(correction).strip()
    assert mark.reason.startswith(objection) and mark.reason.endswith(correction)


@given(mazes(), st.data())
def test_a_walk_is_right_only_if_each_move_can_be_made(maze, data):
    route = [maze.start]
    for down, across in data.draw(st.lists(st.tuples(*[st.integers(-1, 1)] * 2), max_size=4)):
        route.append((route[-1][0] + down, route[-1][1] + across))
    is_move_by_move = len(route) == 4 and route[1] == route[2]  # "A B, B C" is read as A B C.
    assume(not is_move_by_move)
    maze = replace(maze, goal=route[-1]) if maze.contains(route[-1]) else maze
    assume(maze.at(maze.goal))
    cost = sum(price(maze, a, b) if maze.contains(b) and maze.contains(a) else float("inf")
               for a, b in pairwise(route))  # fmt: skip
    mark = mark_route(Document(maze), " ".join(f"({r + 1},{c + 1})" for r, c in route))
    assert (mark.grade is Grade.RIGHT) == (cost < float("inf"))
    if mark.grade is Grade.RIGHT:
        assert (mark.fields["cost"], mark.fields["cheapest"]) == pytest.approx((cost, least(maze)))


def test_the_reason_is_the_one_that_practise_gives():
    mark = mark_visits(Document(ROMANIA, "astar"), "Arad, Sibiu, Fagaras, Bucharest")
    scene = mark.scene.document
    search = written_search(scene)
    reply = search.strategy.quizzer(search.snapshot_at(scene.step), 1).judge_place("Fagaras")
    assert reply.why == "Fagaras has g + h = 239 + 176 = 415, and another node has less."
    assert mark.reason == f"Node 3 cannot be Fagaras. {reply.why} It should be Rimnicu Vilcea."


@pytest.mark.parametrize(
    ("document", "text", "first_wrong", "words"),
    [
        (Document(ROMANIA, "astar"), "Arad Sibiu", 3, "stops too soon"),
        (Document(ROMANIA, "astar"), f"{A_STAR}, Bucharest, Giurgiu", 7, "has ended"),
        (Document(ROMANIA, "astar"), "Sibiu", 1, "begins at the start"),
        (Document(ROMANIA, "astar"), f"{A_STAR}\nRoute: Arad, Sibiu", None, "result should be"),
        (Document(ROMANIA, "bfs"), "Arad, Sibiu, Fagaras", 3, "not the oldest"),
        (Document(ROMANIA, "astar"), "Arad | Sibiu | Arad\nZerind | Sibiu | Arad", 2, "449"),
        (Document(MAZE, "dfs"), "(1,1) (2,1) (2,2)", 3, "is a wall"),
        (Document(MAZE, "dfs"), "(1,1) (9,9)", 2, "outside"),
        (Document(make_puzzle(4)), "[1] [1,2]", 2, "diagonal"),
        (Document(make_puzzle(4)), "[1] [1,4]", 2, "tries column 3 first"),
        (Document(make_puzzle(4)), "[1] [1,3] [2]", 3, "still a safe cell"),
        (Document(make_puzzle(4)), "[2] [2,4] [2,4,1] [2,4,1,3]", 1, "column 1 first"),
    ],
)
def test_mistakes(document, text, first_wrong, words):
    mark = mark_visits(document, text)
    assert (mark.grade, mark.fields["first_wrong"]) == (Grade.WRONG, first_wrong)
    assert words in mark.reason


@pytest.mark.parametrize(
    ("text", "first_wrong", "words"),
    [
        ("Sibiu Fagaras Bucharest", 1, "begins at the start"),
        ("Arad Fagaras Bucharest", 2, "No move leads from Arad to Fagaras"),
        ("Arad Sibiu", 3, "not a goal"),
        ("Arad Sibiu Fagaras Bucharest", 3, "It should be Rimnicu Vilcea"),
    ],
)
def test_wrong_routes(text, first_wrong, words):
    mark = mark_route(Document(ROMANIA, "astar"), text, demands_search=True)
    assert (mark.grade, mark.fields["first_wrong"]) == (Grade.WRONG, first_wrong)
    assert words in mark.reason


def test_a_dearer_route_is_right_and_is_called_dearer():
    mark = mark_route(Document(ROMANIA), "Arad Sibiu Fagaras Bucharest")
    assert (mark.grade, mark.fields["cost"], mark.fields["cheapest"]) == (Grade.RIGHT, 450, 418)
    assert "dearer" in mark.reason


def test_a_drawn_route_with_a_gap_is_wrong():
    assert mark_route(Document(MAZE), "A..\n*#5\n**B").fields["cost"] == 4
    assert mark_route(Document(MAZE), "A..\n*#5\n.*B").grade is Grade.WRONG


def test_a_route_that_cannot_be_compared_is_to_be_checked():
    graph = graph_of("ABG", [Edge("A", "B", 0, True), Edge("A", "G", 1)], "A", "G")
    document = Document(graph, "ucs").with_values(repeats="tree")
    assert mark_route(document, "A G", demands_search=True).grade is Grade.CHECK


# As students write them.


@pytest.mark.parametrize(
    "text",
    [
        A_STAR,
        f"{A_STAR}, Bucharest.",
        "arad -> SIBIU → rimnicu  vilcea - Fagaras; Pitesti",
        f"Name: Ana Pérez\nVariante 2\nNodos expandidos: {A_STAR}\nNodes expanded: 5",
        f"A*: {A_STAR}",
        f"order = {A_STAR.split(', ')!r}",
        "1. Arad\n2. Sibiu\n3. Rimnicu Vilcea\n4. Fagaras\n5. Pitesti",
        "Paso 1 Arad\nPaso 2 Sibiu\nPaso 3 Rimnicu Vilcea\nPaso 4 Fagaras\nPaso 5 Pitesti",
        "Arad (366), Sibiu (f=393),\nRimnicu Vilcea f = 220+193 = 413, Fagaras,\nPitesti",
        "".join(f"Step 1: {name}\nOPEN: Zerind\nCLOSED: Arad\n" for name in A_STAR.split(", ")),
        "OPEN;Node\n" + "".join(f"Zerind;{name}\n" for name in A_STAR.split(", ")),
        "node,remark\n" + "".join(f"{name},easy\n" for name in A_STAR.split(", ")),
        f"```text\n{A_STAR}\nSolved.\N{NO-BREAK SPACE}4 moves\n```",
        f"<html><body><p>Expanded:</p><p>{A_STAR}</p></body></html>",
        f"Expanded: {A_STAR}\nRoute: Arad Sibiu Rimnicu Vilcea Pitesti Bucharest (cost 418)",
    ],
)
def test_spellings_of_a_search_on_a_graph(text):
    assert mark_visits(Document(ROMANIA, "astar"), text).grade is Grade.RIGHT


@pytest.mark.parametrize(
    "text",
    [
        "[1] [1,3] [1,4] [1,4,2] [2] [2,4] [2,4,1] [2,4,1,3]",
        "#1 [1] #2 [1,3] #3 [1,4] #4 [1,4,2] #5 [2] #6 [2,4] #7 [2,4,1] #8 [2,4,1,3]",
        "[] R[1,0,0,0] R[1,3,0,0] [1 4] [1;4;2] [2,-,-,-] [2,4] [2,4,1] [2,4,1,3]",
        "[0] [0,2] [0,3] [0,3,1] [1] [1,3] [1,3,0] [1,3,0,2]",
    ],
)
def test_spellings_of_a_search_for_queens(text):
    assert mark_visits(Document(make_puzzle(4)), text).grade is Grade.RIGHT


@pytest.mark.parametrize(
    "text",
    [
        "1,1 2,1 3,1 3,2 3,3",
        "[(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]",
        "1 1\n2 1\n3 1\n3 2\n3 3",
        "columna;fila\n1;1\n1;2\n1;3\n2;3\n3;3",
    ],
)
def test_spellings_of_a_route_in_a_maze(text):
    assert mark_route(Document(MAZE), text).fields["cost"] == 4


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Arad, Sibu, Fagaras", "“Sibu”. Did you mean “Sibiu”?"),
        ("Arad, then Sibiu", "“then”"),
        ("Arad, 7, Sibiu", "“7”"),
        ("step,action,node\n1,tkae,Arad", "“tkae”"),
        ("Route:", "no node"),
        ("[Arad, Sibiu]\n# stopped: at the limit", "stopped"),
        ('{"path": ["Arad", 3]}', "“3”"),
        ("Arad " * 300_000, "characters"),
    ],
    ids=range(8),
)
def test_refusals(text, words):
    with pytest.raises(InputError) as error:
        mark_route(Document(ROMANIA), text)
    assert words in str(error.value)


def table_of(header, line, nodes=ORDER):
    """Return a table with a line for each node. Its lists have other nodes, in a wrong order."""
    lines = [line.format(n=n, node=node, more="Zerind, Iasi") for n, node in enumerate(nodes, 1)]
    return "\n".join([header, *lines])


@pytest.mark.parametrize(
    ("header", "line"),
    [
        ("Grupo: Arad\nEstrategia: A*", "{n}º {node}"),
        ("Route: Arad Sibiu Rimnicu Vilcea Pitesti Bucharest\nNodes:", "{node}"),
        ("Paso|Nodos abiertos|Nodo actual", "{n}|{more}|{node}"),
        ("| # | Node | OPEN |\n|---|:---:|---|", "{n} | {node} | {more}"),
        ("#\tNode\tOPEN\n0\t-\tArad", "{n}\t{node}\t{more}"),
        ("#  Node  OPEN\n0  -  Arad", "{n}  {node}  {more}\n      {more}"),
        ("#;Node;OPEN;CLOSED", '{n};{node};"{more}\n{more}";{more}'),
        (
            "<table><tr><th>#</th><th>Node</th><th>OPEN</th></tr>",
            "<tr><td>{n}</td><td><p>{node}</p></td><td>{more}<br>{more}</td></tr>",
        ),
    ],
)
def test_a_table_is_marked_by_its_column_of_nodes(header, line):
    document = Document(ROMANIA, "astar")
    assert mark_visits(document, table_of(header, line)).grade is Grade.RIGHT
    with_a_slip = table_of(header, line, ["Arad", "Sibiu", "Fagaras", "Pitesti"])
    assert mark_visits(document, with_a_slip).fields["first_wrong"] == 3


@pytest.mark.parametrize("gap", ["\t", "  "])
def test_the_sheet_for_queens_is_read_down_each_of_its_parts(gap):
    lines = ["# Board # Board # Board", "1 [1] 4 [1,4,2] 7 [2,4,1]", "2 [1,3] 5 [2] 8 [2,4,1,3]"]
    text = "\n".join([*lines, "3 [1,4] 6 [2,4] 9 "]).replace(" ", gap)
    assert mark_visits(Document(make_puzzle(4)), text).grade is Grade.RIGHT
    assert mark_visits(Document(make_puzzle(4)), text.replace("[2]", "[3]")).grade is Grade.WRONG


def test_a_table_may_have_a_line_for_each_pass():
    graph = graph_of("SABG", [Edge("S", "A", 1), Edge("S", "B", 1), Edge("B", "G", 1)], "S", "G")
    text = "Limit | Nodes\n1 | S\n2 | S, A, B, G"
    assert mark_visits(Document(graph, "ids"), text).grade is Grade.RIGHT


def test_one_node_too_many_is_not_taken_for_an_open_list():
    text = "\n".join(ORDER).replace("Sibiu", "Sibiu Zerind")
    assert mark_visits(Document(ROMANIA, "astar"), text).fields["first_wrong"] == 3


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"Start: Arad\nGoal: Bucharest\n{A_STAR}", "“Goal”"),
        (f"{A_STAR}\nNot visited: Zerind", "“Not visited”"),
        (f"{A_STAR}\nOPEN:\nZerind", "“OPEN”"),
        (f"Order: {A_STAR}\nThen: Zerind", "“Then”"),
        (f"{A_STAR}\nArad Sibiu Rimnicu Vilcea Pitesti Bucharest", "The right nodes are here"),
        (f"Order: {A_STAR}\nNode\nArad\nZerind", "its table has other nodes"),
        (f"CLOSED: {A_STAR}", "only open and closed lists"),
        (table_of("Step|OPEN|CLOSED", "{n}|{more}|{node}"), "only open and closed lists"),
        (table_of("Step,OPEN", "{n},{more}"), "only open and closed lists"),
        (table_of("Step  OPEN  Node", "{n}  {more}  {node}"), "only open and closed lists"),
        (" <- ".join(reversed(ORDER)), "backwards"),
        (f"<p>Arad <s>Zerind</s> {', '.join(ORDER[1:])}</p>", "struck out"),
    ],
    ids=range(12),
)
def test_a_search_that_may_be_meant_otherwise_is_left_to_the_teacher(text, words):
    with pytest.raises(NeedsALook, match=words):
        mark_visits(Document(ROMANIA, "astar"), text)


@pytest.mark.parametrize(
    "text",
    [
        "#\tNode\tOPEN\n1\tArad\tIasi\n2 Sibiu Iasi",
        "#  Node  OPEN\n1  Arad  Iasi\nSibiu  Iasi\n3  Rimnicu Vilcea",
        'Node,OPEN\nArad,"Iasi\nSibiu,Iasi',
    ],
)
def test_no_line_of_a_table_is_lost(text):
    with pytest.raises(InputError, match="table"):
        mark_visits(Document(ROMANIA, "astar"), text)


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        (ROMANIA, "Bucharest <- Fagaras <- Sibiu <- Arad"),
        (ROMANIA, "Goal: Bucharest\nArad Sibiu Fagaras Bucharest"),
        (ROMANIA, "Arad Sibiu Fagaras Bucharest\nArad Sibiu Rimnicu Vilcea Pitesti Bucharest"),
        (MAZE, "A..\n.#5\n..B\n(1,1) (2,1) (3,1) (3,2) (3,3)"),
    ],
    ids=range(4),
)
def test_a_route_that_may_be_meant_otherwise_is_left_to_the_teacher(problem, text):
    with pytest.raises(NeedsALook):
        mark_route(Document(problem), text)


def test_a_route_may_be_written_as_its_moves():
    moves = "Arad -> Sibiu\nSibiu -> Fagaras\nFagaras -> Bucharest"
    assert mark_route(Document(ROMANIA), moves).fields["cost"] == 450
    assert mark_route(Document(ROMANIA), moves.replace("Fagaras", "Iasi")).grade is Grade.WRONG


@pytest.mark.parametrize("text", ["A*\nA\nG", "**A**\n**G**", "A\nS\nA*\nG", "<A S A G>"])
def test_the_node_a_is_told_from_the_strategy(text):
    graph = graph_of("ASG", [Edge("S", "A", 1, True), Edge("A", "G", 1)], "A", "G")
    assert mark_route(Document(graph), text).grade is Grade.RIGHT


def test_case_counts_in_a_name_of_one_letter():
    graph = graph_of("SG", [Edge("S", "G", 1)], "S", "G")
    with pytest.raises(InputError, match="“s”"):
        mark_route(Document(graph), "s G")


@given(st.text("AB()[]{}\"',;:|\t\n 12*#=-.") | st.text(), st.sampled_from(["node,open\n", ""]))
def test_any_text_is_marked_or_refused(text, header):
    graph = graph_of("AB", [Edge("A", "B", 1)], "A", "B")
    for problem in (graph, MAZE, make_puzzle(4)):
        for mark in (mark_visits, mark_route)[: 1 if problem.kind == "queens" else 2]:
            try:
                assert mark(Document(problem, "bfs"), header + text).reason
            except InputError as error:
                assert str(error)
