"""A problem that gives only its space gets all six searches for a route, with all their parts."""

import csv

import pytest

from solver.routes.kind import ROUTE_STRATEGIES
from solver.routes.problem import RouteProblem
from solver.search.space import Space
from solver.timeline.ending import SOLVED
from solver.timeline.run import Run
from solver.timeline.walk import finish
from tests.solver.runs import snapshots, transcript


class Towns(RouteProblem):
    """Five towns with one-way roads. Its h is admissible, but falls too steeply from B to C."""

    kind = "towns"
    names = "ABCGS"
    roads = ("SA1", "SB1", "AC3", "AG9", "BC1", "CG4")
    h = (2, 5, 1, 0, 3)

    def description(self):
        return "Five towns"

    def question(self):
        return "Find a route from S to G."

    def moves(self, state):
        own = [road for road in self.roads if road[0] == self.names[state]]
        return [(self.names.index(town), int(cost)) for _here, town, cost in own]

    def space(self, heuristic):
        return Space(
            size=len(self.names),
            start=self.names.index("S"),
            goals={self.names.index("G")},
            moves=self.moves,
            estimate=lambda state: self.h[state] if heuristic == "table" else 0,
            name=lambda state, base: self.names[state],
        )


def run_of(name, **values):
    return Run(ROUTE_STRATEGIES[name](Towns(), tuple(values.items())))


def end_of(name, **values):
    run = run_of(name, **values)
    finish(run.advance())
    return run.snapshot


def table_of(name, **values):
    return list(csv.reader(transcript(run_of(name, **values), "frontier", 1).splitlines()))


@pytest.mark.parametrize(
    ("name", "route", "taken", "last_words"),
    [
        ("dfs", "SACG", "SACG", "3 moves, cost 8. DFS does not promise a short route."),
        ("bfs", "SAG", "SAG", "2 moves, cost 10. No route has fewer moves."),
        ("ids", "SAG", "SABSACG", "2 moves, cost 10. No route has fewer moves."),
        ("ucs", "SBCG", "SABCG", "3 moves, cost 6. No route costs less."),
        ("greedy", "SAG", "SAG", "2 moves, cost 10. Greedy search does not promise a cheap route."),
        ("astar", "SBCG", "SACBCG", "3 moves, cost 6. No route costs less."),
    ],
)
def test_its_route_its_tree_its_table_and_its_last_words(name, route, taken, last_words):
    end = end_of(name)
    assert (end.ending, end.vector(1)) == (SOLVED, f"[{', '.join(route)}]")
    tree = end.strategy.tree(end)
    assert "".join(tree.labels.label(node, 1) for node in tree.current.lineage()) == route
    assert "".join(line[0] for line in table_of(name)[1:]) == taken
    dearer = "" if route == "SBCG" else " This route is dearer than the cheapest, which costs 6."
    assert end.strategy.narrator.explain_ending(end) == last_words + dearer


@pytest.mark.parametrize("name", ROUTE_STRATEGIES)
def test_each_step_has_a_sentence_a_rule_and_lines_of_code(name):
    _first, *steps = snapshots(run_of(name))
    for at in steps:
        explanation = at.strategy.narrator.explain(at, 1)
        town = at.tape.name_of(at.node, 1)
        assert town in explanation.sentence or "start" in explanation.sentence.lower()
        assert sum(explanation.event in rule.events for rule in at.strategy.rules) == 1
        assert at.strategy.code().lines[explanation.event]


@pytest.mark.parametrize(
    ("name", "clicks"),
    [
        ("dfs", "A C G"),
        ("bfs", "A B C G"),
        ("ids", "A AS B BS S S A C AC G"),
        ("ucs", "S AB B C G"),
        ("greedy", "S A G"),
        ("astar", "S A C B C G"),
    ],
)
def test_its_quiz_accepts_the_next_town_and_gives_a_reason_against_any_other(name, clicks):
    run, accepted = run_of(name), []
    while quiz := run.strategy.quizzer(run.snapshot, 1):
        if quiz.prompt:
            replies = {town: quiz.judge_place(town) for town in Towns.names}
            accepted.append("".join(town for town in replies if replies[town].is_right))
            assert all(reply.is_right or reply.why for reply in replies.values())
        finish(run.seek(quiz.step))
    assert " ".join(accepted) == clicks


def test_the_table_of_a_star_shows_a_town_being_opened_again():
    assert table_of("astar") == [
        ["taken", "OPEN", "CLOSED"],
        ["S", "A [g=1 h=2 f=3]; B [g=1 h=5 f=6]", "S"],
        ["A", "C [g=4 h=1 f=5]; B [g=1 h=5 f=6]; G [g=10 h=0 f=10]", "S; A"],
        ["C", "B [g=1 h=5 f=6]; G [g=8 h=0 f=8]", "S; A; C"],
        ["B", "C [g=2 h=1 f=3]; G [g=8 h=0 f=8]", "S; A; B"],
        ["C", "G [g=6 h=0 f=6]", "S; A; B; C"],
        ["G", "", "S; A; B; C"],
    ]


def test_without_reopening_its_inconsistent_h_costs_the_cheapest_route():
    end = end_of("astar", repeats="closed")
    narrator = end.strategy.narrator
    assert narrator.explain_ending(end) == (
        "3 moves, cost 8. This route is dearer than the cheapest, which costs 6."
    )
    assert narrator.notes(1) == [
        "h is admissible, but not consistent: from B to C it falls by 4, and the move costs 1."
    ]


def test_a_tree_search_keeps_every_way_to_a_town():
    assert table_of("ucs", repeats="tree")[3] == ["B", "C [g=2]; C [g=4]; G [g=10]", ""]
