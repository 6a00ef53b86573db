"""Reading a graph's text, and writing it."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.graph.edge import Edge
from solver.graph.graph import graph_of
from solver.graph.names import checked_name
from solver.graph.reading.reader import (
    Choices,
    GraphText,
    MissingEnd,
    UnsureDirection,
    read_graph,
    with_h_from,
)
from solver.graph.reading.recognising import is_surely_a_graph
from solver.graph.text import graph_text
from solver.kinds import likeliest_kind
from solver.text import translation
from solver.text.errors import InputError

FIXTURES = Path(__file__).parents[1] / "fixtures"
ONE_WAY = Choices(False, "S", ["G"])


def ways(text, choices=ONE_WAY):
    graph = read_graph(text, choices)
    return {tail: heads for tail, heads in graph.neighbours.items() if heads}


@pytest.mark.parametrize(
    "text",
    [
        "S,A,2.5\nA,G",
        "S A 2.5\r\nA   G\r\n",
        "S;A;2,5\nA;G;1",
        "S\tA\t2,5\nA\tG\t",
        "\ufeffsep=;\nOrigen;Destino;Coste;;\n;;\nS;A;2,5;;\nA;G;;;",
        'from,to,cost\n"S","A","2.5"\n A , G ',
        "cost,to,from\n2.5,A,S\n1,G,A",
        ",source,target,type,weight\n0,S,A,road,2.5\n1,A,G,road,1",
        "De,A,Coste\nS,A,2.5\nA,G,1",
        "{'S': [('A', 2.5)], 'A': ['G'], 'G': None}",
        "Uno,Otro,Minutos\nS,A,2.5\nA,G,1",
        "from to\nS A\nA G\n".replace("to", "to km").replace("S A", "S A 2.5"),
        "# An exam\nS -> A 2.5  # cheap\n\nA -> G",
        "```\nS -> A 2.5\nA -> G\n```",
        "S->A 2,5\nG <- A",
        "S → A: 2.5\nA\t->\tG\t1",
        '{"S": {"A": 2.5}, "A": {"G": 1}}',
        "graph = {  # one-way\n  'S': [('A', 2.5)],\n  'A': ['G'],\n  'G': [],\n}",
        '  {"S": [["A", 2.5]],\n   "A": {"G"}}',
    ],
)
def test_every_form_gives_the_same_graph(text):
    assert ways(text) == {"S": {"A": 2.5}, "A": {"G": 1}}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("S,Rimnicu Vilcea,1\nS,G", "Rimnicu Vilcea"),
        ("S -> Rimnicu Vilcea 1\nS -> G", "Rimnicu Vilcea"),
        ("S Cluj-Napoca 1\nS G", "Cluj-Napoca"),
        ("S - Cluj-Napoca 1\nS -> G", "Cluj-Napoca"),
        ("S,Madrid - Atocha,1\nS,G", "Madrid - Atocha"),
        ("S;Washington, D.C.;1\nS;G", "Washington, D.C."),
        ('S,"a; b",1\nS,G', "a; b"),
        ("S,Frankfurt (Oder),1\nS,G", "Frankfurt (Oder)"),
        ("S,L'Aquila,1\nS,G", "L'Aquila"),
        ("S -> Room 2 1\nS -> G", "Room 2"),
        ("S -> 7\nS -> G", "7"),
        ("S,Ca\u0301diz\u00a0,1\nS,G", "Cádiz"),
        (json.dumps({"S": ["G", "\N{ROCKET}/"]}).replace("/", "\\/"), "\N{ROCKET}/"),
        ("{'S': {'G': 1, 7: 1}}", "7"),
    ],
)
def test_a_name_stays_whole(text, name):
    assert ways(text)["S"] == {name: 1, "G": 1}


@pytest.mark.parametrize("text", ["S - G 2", "S-G 2", "S -- G 2", "S <-> G 2", "S – G 2"])
def test_a_dash_is_two_way(text):
    assert ways(text) == {"S": {"G": 2}, "G": {"S": 2}}


@pytest.mark.parametrize(
    "text",
    [
        "start: S\ngoal: G\ngoal: Z\nnode: Z\nS -> G 1\nh(S) = 0.5\nh(G) = 0\nh(Z)=0",
        "Inicio: S\nMetas: G, Z\nnodo: Z\nS -> G\nh(S) = 0,5\nh(G): 0\nh(Z) = 0",
        "start: S;;\ngoal: G;;\ngoal: Z\nnode: Z\nh(S) = 0.5\nh(G) = 0\nh(Z) = 0\n{'S': ['G']}",
        "g = {'S': ['G'], 'Z': []}\nh = {'S': .5, 'G': 0, 'Z': 0}\nstart = 'S'\ngoals: G; Z",
    ],
)
def test_h_and_the_ends_may_be_in_the_same_text(text):
    graph = read_graph(text)
    assert (graph.start, graph.goals) == ("S", ("G", "Z"))
    assert graph.h_table == {"S": 0.5, "G": 0, "Z": 0}


@pytest.mark.parametrize(
    "text",
    [
        "S 1.5\nNew York 2\nG 0",
        "id,node,h\n1,S,1.5\n2,New York,2\n3,G,0",
        "node,h\nS,1.5\nNew York,2\nG,0",
        "h;Ciudad\n1,5;S\n2;New York\n0;G",
        "City name h\nS: 1.5\nNew York = 2\nG 0",
        "h(S) = 1.5\nh(New York) = 2\nh(G) = 0",
        'h = {"S": 1.5, "New York": 2, "G": 0}',
    ],
)
def test_a_table_of_h_in_a_second_text(text):
    graph = with_h_from(read_graph("S,New York\nNew York,G", ONE_WAY), text)
    assert graph.h_table == {"S": 1.5, "New York": 2, "G": 0}


@pytest.mark.parametrize(
    ("text", "is_two_way"),
    [
        ("S,A\nA,G", None),
        ("S,A\nA,S\nA,G", None),
        ("S,G,1\nG,S,1", True),
        ("S,A,1\nA,S,2\nA,G,1", False),
        ('{"S": ["G"]}', False),
    ],
)
def test_a_table_that_does_not_show_its_direction_is_asked_about(text, is_two_way):
    choices = Choices(None, "S", ["G"])
    if is_two_way is None:
        with pytest.raises(UnsureDirection):
            read_graph(text, choices)
    else:
        assert read_graph(text, choices).is_directed != is_two_way


def test_a_two_way_dictionary_keeps_each_nodes_own_order():
    graph = read_graph('{"S": ["A"], "A": ["G", "S"]}', Choices(True, "S", ["G"]))
    assert list(graph.neighbours["A"]) == ["G", "S"] and graph.neighbours["G"] == {"A": 1}


def test_h_may_share_a_line_as_in_an_exam():
    graph = read_graph(
        "S - A 1\nA - G 2\nh(S)=2,5; h(A) = 2, h(G)=0\nStart node: S\nEstado final: G"
    )
    assert (graph.h_table, graph.start, graph.goals) == ({"S": 2.5, "A": 2, "G": 0}, "S", ("G",))


def test_the_ends_are_never_guessed():
    for text in ("S -> G", "S -> G\nstart: S", "S -> G\ngoal: G"):
        with pytest.raises(MissingEnd):
            read_graph(text)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("S,A,1\n\nA,G,-2", 3, "negative"),
        ("S A 1\nA G -2", 2, "negative"),
        ("S - G -2", 1, "negative"),
        ('{"S": {"A": 1},\n"A": {"G": -2}}', 2, "negative"),
        ("S -> G\nh(S) = -1", 2, "negative"),
        ("S - G 1\nG - S 2", 2, "costs 2 here, but 1 in line 1"),
        ('{"S": {"G": 1, "G": 2}}', 1, "two costs"),
        ('{"S": ["G"],\n"S": ["A"]}', 2, "twice"),
        ("S -> G\nG -> Sibiu\nh(S) = 1\nh(G) = 0", 2, "h is missing for Sibiu"),
        ("S -> Sibiu\nh(Sibu) = 1", 2, "no node “Sibu”. Did you mean “Sibiu”"),
        ("S -> G\nh(S) = 1\nh(S) = 2", 3, "but 1 in line 2"),
        ("S -> G\nstart: s\ngoal: G", 2, "Did you mean “S”"),
        ("start: S\nstart: G\nS -> G", 2, "one start"),
        ("S -> G\nh(S) = inf", 2, "not a number"),
        ("S,A,1\nA,G,nan", 2, "not a number"),
        ("S,A,x\nA,G,1", 1, "not a number"),
        ("S,A,1\nA,B\tC,1\nA,G,1", 2, "a tab"),
        ("S,G,1e99", 1, "more than"),
        ("S;G;1.500", 1, "may be 1500"),
        ('S,G,"1,500"', 1, "may be 1500"),
        ("S A 1,5\nA G 2,5", 1, "comma splits"),
        ("S,G,1,5", 1, "more than two names"),
        ("S,A,1\nA,,1", 2, "name is missing"),
        ("Rimnicu Vilcea Pitesti 97", 1, "commas"),
        ("My graph\nS -> G 1", 1, "not an edge"),
        ("Roads\nS,G,1", 1, "not an edge"),
        ("S G 1\nS 4", 2, "only one name"),
        ("3 2\n1 2 5\n2 3 5", 1, "count the nodes"),
        ("Room 1 -> Room 2", 1, "may be a name"),
        ("S -> G 3km", 1, "not a cost"),
        ("S -> G 3 km", 1, "“3 km” is not a cost"),
        ("S -> G cost 3", 1, "“cost 3” is not a cost"),
        ("S -3-> G", 1, "not an edge"),
        ("• S -> G 3", 1, "Remove “•”"),
        ("* S,G,3", 1, "Remove “[*]”"),
        ("1. S -> G 3", 1, "Remove “1.”"),
        ("S G 3\nstart S", 2, "write it as “start: S”"),
        ("S,G\nmeta,G", 2, "write it as “meta: G”"),
        ("S G 3\nh S 2\nh G 0", 2, "“h” would be a node"),
        ('{"S": {"G": 3},\n"h": {"S": 2, "G": 0}}', 2, "“h” would be a node"),
        ("S\tA\t2,5\nA\tG\t1.200", 2, "may be 1200"),
        ("S\tA\t2.5\nA\tG\t1,200", 2, "may be 1200"),
        ("S -> G abc", 1, "not a cost"),
        ("S -> A -> G", 1, "not an edge"),
        ("S -> A, G", 1, "not an edge"),
        ("S: A, G", 1, "not look like a name"),
        ("digraph {\nS -> G [weight=3];\n}", 2, "not look like a name"),
        (",S,G\nS,0,1\nG,1,0", 1, "name is missing"),
        ('[("S", "G", 3)]', 1, "not look like a name"),
        ("S,C\ufffddiz,1", 1, "UTF-8"),
        ('{"S": ["G"\n', 1, "broken"),
        ('{"S": ("G", 3)}', 1, "plain names"),
        ('{"S": {"G": 1 + 1}}', 1, "plain names"),
        ('{"S": [print("G")]}', 1, "plain names"),
        ('g = {"S": ["G"]}\nimport os', 2, "runs no code"),
    ],
)
def test_a_mistake_names_its_line_and_its_cause(text, line, cause):
    with pytest.raises(InputError, match=f"^Line {line}: .*{cause}"):
        read_graph(text)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("S,G,0.1234567", "rounded"),
        ("S,Arad,1\narad,G,1", "two different nodes"),
        ("S,Arad,1\nArad.,G,1", "two different nodes"),
        ("u v\nS A\nA G", "from “u” to “v”, which touches no other"),
        ("Exam - June 2026\nS - A 1\nA - G 1", "Line 1 was read as an edge"),
        ("My graph\nS G 1", "“My graph” in line 1"),
        ("from,to,cost,road\nS,G,1,A4", "“road” was passed over"),
    ],
)
def test_whatever_is_not_plain_is_noted(text, note):
    assert note in " ".join(GraphText(text).notes)


def test_the_limits():
    def complete(edges):
        pairs = [(tail, head) for tail in range(500) for head in range(tail)]
        return "start: 0\ngoal: 1\n" + "\n".join(f"{a} - {b}" for a, b in pairs[:edges])

    assert len(read_graph(complete(5000)).edges) == 5000
    for text, cause in [
        (complete(5001), "5,000 edges"),
        ("\n".join(f"n{number},n{number + 1}" for number in range(500)), "500 nodes"),
        ("a b\n" * 10**6, "too long"),
        ("a b\n" * 10**5, "too long"),
        ('{"a": ' * 10**5, "broken|too deeply"),
        ("a" * 10**6, "not an edge"),
        ("", "no edges"),
    ]:
        with pytest.raises(InputError, match=cause):
            read_graph(text)


def is_a_name(text):
    try:
        return checked_name(text) == text
    except InputError:
        return False


PIECES = [*"aAh1 -><#,;:='\"(){}é.", "start", "goal: ", "->", "from", "inf", " # ", "sep=", "Room"]
NAMES = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join) | st.text(max_size=4)


@given(st.lists(NAMES.filter(is_a_name), min_size=1, max_size=6, unique=True), st.data())
def test_the_text_reads_back_whatever_the_names_are(names, data):
    name, figure = st.sampled_from(names), st.sampled_from([0, 1, 2.5, 1.125, 1500, 0.000001])
    edges = st.builds(Edge, name, name, figure, st.booleans())
    edges = data.draw(st.lists(edges, max_size=6, unique_by=lambda edge: frozenset(edge[:2])))
    h = {each: data.draw(figure) for each in names} if data.draw(st.booleans()) else None
    graph = graph_of(names, edges, data.draw(name), names[:2], h)
    translation.set_language(data.draw(st.sampled_from(["en", "es"])))
    assert replace(read_graph(graph_text(graph)), own_sheet=None) == graph


@given(
    st.lists(st.sampled_from([*PIECES, "\n", "\t", "[", "]", "S", "G", "h(", "\\"])).map("".join)
)
def test_any_text_is_read_or_refused(text):
    try:
        graph = read_graph(text, ONE_WAY)
    except InputError as error:
        assert str(error)
    else:
        assert read_graph(graph_text(graph)) == graph


def test_only_a_graph_is_surely_a_graph():
    for path in FIXTURES.rglob("*.*"):
        if path.parent.name in ("answers", "mazes", "class") and path.is_file():
            assert not is_surely_a_graph(path.read_text("utf-8", "replace")), path.name
    for name in ("romania.csv", "many-paths.json", "goal-at-dequeue.txt", "mit-3.txt"):
        assert is_surely_a_graph((FIXTURES / "graphs" / name).read_text("utf-8")), name
    for text in (
        "1,2\n2,4\n3,1\n4,3",
        "a2 b4\nc1 d3",
        "1 -> 2\n2 -> 4",
        "S..\n.#.\n..G",
        "A 2\nB 4",
    ):
        assert not is_surely_a_graph(text), text
    for text in ("S -> G 3", "S,A,1\nA,B,2\nB,G,1", "start: S\ngoal: G\nS,G,1"):
        assert likeliest_kind(text, "queens") == likeliest_kind(text, "maze") == "graph"
    assert is_surely_a_graph("S -> A 3\nA -> G -1")  # Its mistake is then named as a graph's.
