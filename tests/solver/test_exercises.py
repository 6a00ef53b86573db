"""The variants of an exam test their strategy, are fair, and cannot be copied from each other."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from solver.document import Document
from solver.graph.graph import graph_of
from solver.kinds import KINDS
from solver.queens.puzzle import make_puzzle
from solver.teaching.exam import Exam, ExamAssignment, dump_keys, read_keys
from solver.teaching.exercises import small_enough, to_practise, variants
from solver.teaching.marks import Grade, NeedsALook
from solver.teaching.written.searches import written_search
from solver.text.errors import InputError
from solver.timeline.walk import FOREVER

SEARCHES = [
    (kind, name)
    for kind in KINDS
    for name in KINDS[kind].strategies
    if not Document(KINDS[kind].first(), name).uses_chance
]
MISTAKEN_FOR = {
    "astar": ["ucs", "greedy"],
    "ucs": ["bfs"],
    "greedy": ["bfs"],
    "bfs": ["dfs"],
    "forward-checking": ["dfs"],
    "mrv": ["forward-checking"],
    "arc-consistency": ["forward-checking"],
}
ROMANIA = KINDS["graph"].first()


def variants_of(document, wanted):
    *_attempts, found = variants(document, wanted, 0)
    assert len(found) == wanted
    return found


def answer_to(document):
    return written_search(document).key_lines(1)[0]


@pytest.mark.parametrize(("kind", "strategy"), SEARCHES)
def test_only_its_own_key_gets_a_variant_right(kind, strategy):
    found = variants_of(small_enough(Document(KINDS[kind].first(), strategy)), 5)
    Path("keys.json").write_text(dump_keys(Exam(found)))
    exam = ExamAssignment(read_keys(Path("keys.json")))
    entries = json.loads(Path("keys.json").read_text())["variants"]
    for number, variant in enumerate(found, 1):
        simpler = [replace(variant, strategy=name) for name in MISTAKEN_FOR.get(strategy, [])]
        for other in [*found, *simpler]:
            try:
                grade = exam.mark(f"Variant {number}\n{answer_to(other)}").grade
            except InputError:
                grade = Grade.UNREADABLE
            assert (grade is Grade.RIGHT) == (other is variant)
        assert exam.mark(json.dumps(entries[number - 1])).grade is Grade.RIGHT

        search = written_search(variant)
        end = search.snapshot_at(FOREVER)
        assert search.length_of_result(end) < end.nodes  # It does not go straight to its answer.
        assert len(search.rows(1)) == len(list(search.visits()))
        assert strategy not in ("ucs", "astar") or not variant.problem.has_equal_costs


def test_what_stands_beside_the_variant_is_not_marked_as_a_node():
    found = variants_of(small_enough(Document(ROMANIA, "astar")), 2)
    exam, answer = ExamAssignment(Exam(found)), answer_to(found[0]).removeprefix("Order: ")
    for head in ("Variant 1 (A*)", "Variante número 1 Grupo: A", "Variant 1\nGroup: B"):
        assert exam.mark(f"{head}\n{answer}").grade is Grade.RIGHT
    assert exam.mark(f"Variant 1 - A\n{answer}").grade is Grade.CHECK
    with pytest.raises(NeedsALook, match="more than one variant"):
        exam.mark(f"Variant 2\nVariant 1\n{answer}")


@pytest.mark.parametrize("strategy", ["dfs", "bfs", "ids", "forward-checking", "mrv"])
def test_the_rules_cover_empty_rows_and_a_start_below_the_top(strategy):
    def rules_of(puzzle):
        rules = written_search(Document(puzzle, strategy)).rules(1)
        return " ".join(sentence for _marker, sentence in rules)

    plain = rules_of(make_puzzle(5))
    assert "leave it empty" not in plain and "top row" not in plain
    assert "leave it empty" in rules_of(make_puzzle(5, 4))
    assert ("top row" in rules_of(replace(make_puzzle(5), start=(2, 0)))) == (strategy != "mrv")


def test_an_order_of_rows_must_matter_too():
    document = small_enough(Document(KINDS["queens"].first(), "forward-checking"))
    for variant in variants_of(document.with_values(**{"next-row": "fewest"}), 8):
        assert answer_to(variant) != answer_to(replace(variant, values=()))


@pytest.mark.parametrize(
    "graph",
    [
        KINDS["graph"].of_size(ROMANIA, 12),
        replace(ROMANIA, h=tuple(1.3 * value + 0.5 for value in ROMANIA.h)),
        graph_of(ROMANIA.nodes, [e._replace(cost=0.5) for e in ROMANIA.edges], "Arad", ["Iasi"]),
    ],
    ids=["new", "h too high", "no costs and no h"],
)
def test_graph_variants_have_whole_costs_and_an_admissible_h(graph):
    for variant in variants_of(Document(graph, "astar"), 4):
        assert variant.problem.scale == 1
        assert variant.search().audit.is_admissible


def test_the_letters_of_a_maze_hide_no_cost():
    for variant in variants_of(small_enough(Document(KINDS["maze"].first(), "ucs")), 10):
        maze = variant.problem
        assert (maze.at(maze.start), maze.at(maze.goal)) == (1, 1)


def test_a_search_that_no_exam_could_test_can_still_be_practised():
    document = small_enough(Document(KINDS["maze"].first(), "astar").with_values(weight=0))
    assert to_practise(document, 0).strategy == "astar"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"exam": 1', '"exam": 2', "newer Reinas"),
        ('"exam"', '"other"', "not an exam's keys"),
        ('"base": 1', '"base": 7', '"base"'),
        ('"variant": 2', '"variant": 5', '"variant"'),
        ('"dfs"', '"bfs"', "edited"),
    ],
)
def test_keys_that_have_been_changed_are_refused(old, new, words):
    found = variants_of(small_enough(Document(KINDS["queens"].first())), 2)
    Path("keys.json").write_text(dump_keys(Exam(found)).replace(old, new))
    with pytest.raises(InputError, match=words):
        read_keys(Path("keys.json"))
