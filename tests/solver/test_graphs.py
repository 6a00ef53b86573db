"""Graphs: searching, editing, making and laying out."""

import json
from dataclasses import replace
from itertools import combinations, pairwise
from math import dist
from random import Random

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.document import Document
from solver.graph import edits
from solver.graph.edge import Edge
from solver.graph.graph import graph_of, make_graph
from solver.graph.kind import GraphKind
from solver.graph.names import name_order
from solver.graph.reading.reader import read_graph
from solver.graph.sheet import Point
from solver.graph.text import graph_text
from solver.saved_file import dump_document, saved_document
from solver.text.errors import InputError
from solver.timeline.chance import Chance
from solver.timeline.run import Run
from solver.timeline.walk import finish

KIND = GraphKind()
ROMANIA = KIND.first()


def graph(lines):
    return read_graph("start: S\ngoal: G\n" + lines.replace("; ", "\n"))


def result(problem, strategy, **values):
    run = Run(Document(problem, strategy, tuple(values.items())).search())
    finish(run.advance())
    finish(run.strategy.review(run.snapshot))
    return json.loads(KIND.write(run.snapshot, "json", 1))


@st.composite
def graphs(draw):
    """Any small graph, with loops, free edges, decimals and an h that may be wrong."""
    names = list("ABCDEFGH")[: draw(st.integers(1, 8))]
    name, tenths = st.sampled_from(names), st.integers(0, 30).map(lambda count: count / 10)
    edges = {}
    for edge in draw(st.lists(st.builds(Edge, name, name, tenths, st.booleans()), max_size=16)):
        edges[frozenset(edge[:2]) if edge.is_two_way else edge[:2]] = edge
    kept = [e for e in edges.values() if e.is_two_way or frozenset(e[:2]) not in edges]
    goals = draw(st.lists(name, min_size=1, max_size=2, unique=True))
    return graph_of(names, kept, draw(name), goals, {each: draw(tenths) for each in names})


def as_networkx(problem, cost=lambda edge: round(edge.cost * 10)):
    theirs = networkx.DiGraph()
    theirs.add_nodes_from(problem.nodes)
    for edge in problem.edges:
        theirs.add_edges_from(edge.directions, weight=cost(edge))
    return theirs


def costs_to_goal(theirs, problem):
    return networkx.multi_source_dijkstra_path_length(theirs.reverse(), set(problem.goals))


@given(graphs(), st.sampled_from(list(KIND.strategies)), st.sampled_from(["closed", "reopen"]))
def test_every_search_agrees_with_networkx(problem, strategy, repeats):
    theirs = as_networkx(problem)
    remaining = costs_to_goal(theirs, problem)
    found = result(problem, strategy, repeats=repeats)
    assert (found["status"] == "solved") == (problem.start in remaining)
    if problem.start not in remaining:
        return
    path = found["path"]
    assert path[0] == problem.start and path[-1] in problem.goals
    assert found["cost"] == sum(theirs.edges[move]["weight"] for move in pairwise(path)) / 10
    assert found["cheapest"] == remaining[problem.start] / 10
    assert ("dearer" in found["reason"]) == (found["cost"] > found["cheapest"])
    assert not set(found["expanded_order"]) & set(problem.goals)
    if strategy == "ucs":
        assert found["cost"] == found["cheapest"]
    if strategy in ("bfs", "ids"):
        moves = costs_to_goal(as_networkx(problem, lambda edge: 1), problem)
        assert found["moves"] == moves[problem.start]
    if strategy == "astar":
        h = problem.h_table
        assert found["admissible"] == all(h[name] <= cost / 10 for name, cost in remaining.items())


def test_names_sort_without_case_or_accents_and_with_2_before_10():
    names = ["ábaco", "Abeja", "b2", "B10", "Écija", "ejea", "Zamora"]
    assert sorted(set(names), key=name_order) == names


def test_neighbours_go_by_name_or_as_in_the_text():
    problem = graph("S - b10; S - B2; a - S; S - G")
    assert result(problem, "bfs", **{"goal-test": "take"})["expanded_order"] == [
        "S",
        "a",
        "B2",
        "b10",
    ]
    in_order = replace(problem, order="file")
    assert result(in_order, "dfs")["expanded_order"] == ["S", "b10", "B2", "a"]


@pytest.mark.parametrize(("ties", "second"), [("name", "A"), ("closest", "B"), ("oldest", "C")])
def test_each_rule_for_ties(ties, second):
    h = "h(S)=0; h(A)=2; h(B)=1; h(C)=3; h(G)=0"
    problem = replace(graph(f"S -> C 1; S -> B 3; S -> A 2; S -> G 9; {h}"), order="file")
    assert result(problem, "astar", ties=ties)["expanded_order"][1] == second


def test_sums_of_decimals_tie_exactly():
    problem = graph("S -> X 0.1; X -> A 0.2; S -> B 0.3; B -> G 1; A -> G 1")
    found = result(problem, "ucs")
    assert (found["expanded_order"], found["cost"]) == (["S", "X", "A", "B"], 1.3)


def test_weighted_sums_tie_exactly():
    problem = graph("S -> A 1; S -> B 0; S -> G 9; h(S)=0; h(A)=7; h(B)=57; h(G)=0")
    assert result(problem, "astar", weight=0.02)["expanded_order"] == ["S", "A", "B"]


# Editing.


def test_a_graph_can_be_drawn_from_a_blank_sheet():
    drawn = edits.with_node(edits.blank_graph(), "A", Point(9, 3))
    drawn = edits.with_edge(drawn, Edge("S", "A", 2, True))
    drawn = edits.with_edge(drawn, Edge("A", "G", 1.5))
    drawn = edits.with_h(drawn, "A", 1)
    drawn = edits.with_node_renamed(drawn, "A", "Zafra")
    assert drawn.positions["Zafra"] == (9, 3) and drawn.nodes == ("G", "S", "Zafra")
    assert graph_text(drawn).split("\n\n")[1:] == [
        "S - Zafra 2\nZafra -> G 1.5",
        "h(G) = 0\nh(S) = 0\nh(Zafra) = 1\n",
    ]
    assert edits.without_node(drawn, "Zafra").edges == ()


def test_an_edge_replaces_only_those_that_go_its_way():
    problem = graph("S -> G 1; G -> S 2; S -> A 1")
    assert edits.with_edge(problem, Edge("S", "G", 5)).edges[:2] == (
        ("S", "G", 5, False),
        problem.edges[1],
    )
    assert edits.with_edge(problem, Edge("G", "S", 5, True)).edges == (
        ("G", "S", 5, True),
        problem.edges[2],
    )


def test_opposite_edges_of_one_cost_are_drawn_and_edited_as_one():
    problem = graph("S -> G 1; G -> S 1")
    [line] = problem.lines
    assert line.is_two_way
    assert [edge.cost for edge in edits.with_cost(problem, line, 4).edges] == [4, 4]
    assert edits.without_edge(problem, line).edges == ()


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda it: edits.without_node(it, "Arad"), "is the start"),
        (lambda it: edits.without_node(it, "Bucharest"), "only goal"),
        (lambda it: edits.with_goal(it, "Bucharest", False), "only goal"),
        (lambda it: edits.with_node_renamed(it, "Arad", " Sibiu"), "already a node"),
        (lambda it: edits.with_node(it, " ", Point(1, 1)), "name is missing"),
        (lambda it: edits.with_h(it, "Arad", -1), "negative"),
    ],
)
def test_an_edit_that_would_spoil_the_graph_is_refused(edit, cause):
    with pytest.raises(InputError, match=cause):
        edit(ROMANIA)


def test_a_node_never_leaves_the_sheet():
    moved = edits.with_node_moved(ROMANIA, "Arad", Point(-5, 999))
    x, y = moved.positions["Arad"]
    assert 0.5 <= x < 1 and moved.sheet.height - 1 < y <= moved.sheet.height - 0.5


def test_editing_the_text_keeps_the_positions():
    text = graph_text(ROMANIA)
    grown = edits.with_positions_of(ROMANIA, read_graph(text + "Iasi - Huși 3\nh(Huși) = 0"))
    assert ROMANIA.positions.items() < grown.positions.items()
    assert 2 < dist(grown.positions["Huși"], grown.positions["Iasi"]) < 6
    assert crossings(grown) == 0
    renamed = edits.with_positions_of(ROMANIA, read_graph(text.replace("Sibiu", "Hermannstadt")))
    assert renamed.positions["Hermannstadt"] == ROMANIA.positions["Sibiu"]


def test_the_sheet_grows_for_nodes_that_the_text_adds():
    old = make_graph(12)
    text = "\n".join(f"S - n{number}\nh(n{number}) = 0" for number in range(24))
    grown = edits.with_positions_of(old, read_graph(graph_text(old) + text))
    assert old.positions.items() < grown.positions.items()
    assert least_distance(grown) > 2


# Saving.


@given(graphs())
def test_a_saved_graph_comes_back(problem):
    problem = edits.laid_out_again(replace(problem, order="file"))
    document = Document(problem, "astar", (("repeats", "tree"), ("weight", 1.5)), step=2)
    assert saved_document(dump_document(document)) == document


@pytest.mark.parametrize("key", KIND.keys)
@pytest.mark.parametrize("value", [None, 3, "x", [[]], [1e999], [["Arad", "X", 1, "one-way"]], {}])
def test_a_damaged_file_is_refused(key, value):
    fields = json.loads(dump_document(Document(ROMANIA))) | {key: value}
    with pytest.raises(InputError):
        saved_document(json.dumps(fields))


# New graphs, and layout.


def crossings(problem):
    def side(a, b, c):
        return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)

    ends = [[problem.sheet.positions[state] for state in pair] for pair in problem.joined_pairs()]
    return sum(
        side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0
        for (a, b), (c, d) in combinations(ends, 2)
    )


def least_distance(problem):
    return min(dist(*pair) for pair in combinations(problem.sheet.positions, 2))


@pytest.mark.parametrize("size", [*range(2, 30), 100])
def test_a_new_graph_has_whole_costs_a_consistent_h_and_a_clean_drawing(size):
    problem = make_graph(size, seed=size)
    assert len(problem.nodes) == size and problem.scale == 1
    assert networkx.is_strongly_connected(as_networkx(problem))
    assert result(problem, "astar")["consistent"]
    assert crossings(problem) == 0 and least_distance(problem) > 2
    assert problem.variant(size) == problem


def test_a_seed_always_gives_the_same_graph():
    found = result(make_graph(12, seed=3), "astar")
    assert (found["path"], found["cost"]) == (["S", "C", "D", "I", "G"], 25)


def test_an_exercise_on_a_teachers_graph_keeps_its_h_admissible():
    chance = Chance(1)
    variants = [KIND.exercise(ROMANIA, chance, attempt, True) for attempt in range(90, 110)]
    assert len(set(variants)) > 10
    assert all(result(each, "astar")["admissible"] for each in variants)


def from_networkx(theirs):
    edges = [Edge(str(tail), str(head), 1, True) for tail, head in theirs.edges]
    return graph_of(map(str, theirs), edges, "0", ["0"])


@pytest.mark.parametrize(
    "problem",
    [
        replace(ROMANIA, own_sheet=None),
        *(replace(make_graph(size, size), own_sheet=None) for size in range(2, 26, 3)),
        from_networkx(networkx.complete_graph(4)),
        from_networkx(networkx.cubical_graph()),
        from_networkx(networkx.balanced_tree(3, 2)),
        from_networkx(networkx.empty_graph(5)),
    ],
)
def test_a_course_graph_is_laid_out_with_no_crossing(problem):
    assert crossings(problem) == 0 and least_distance(problem) > 2
    assert problem.positions[problem.start].x <= problem.sheet.width / 2 + 0.5


@pytest.mark.parametrize(
    "theirs",
    [
        networkx.gnm_random_graph(500, 5000, Random(1)),
        networkx.path_graph(500),
        networkx.star_graph(499),
    ],
)
def test_the_largest_graphs_fill_a_sheet_with_no_node_on_another(theirs):
    problem = from_networkx(theirs)
    assert least_distance(problem) > 2
    assert max(problem.sheet.width, problem.sheet.height) < 150
