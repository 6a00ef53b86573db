"""Each local search does what its rules say, and its Code panel shows just that."""

from itertools import pairwise
from math import exp, sqrt
from statistics import fmean

import pytest

from solver.queens.puzzle import make_puzzle
from solver.queens.strategies import annealing, hill_climbing, min_conflicts
from solver.text.translation import set_language
from solver.timeline.ending import SOLVED
from tests.solver.runs import end_of, run_of, snapshots
from tests.solver.test_better_techniques import attacks, from_board

LOCAL = ["hill-climbing", "annealing", "genetic", "min-conflicts"]
EVERY_EVENT = {"sideways": 2, "repairs": 3, "temperature": 2}  # These bring each rule into play.


def steps_of(puzzle, strategy, seed=0, most=200, **values):
    """Return each step as the snapshot before it and the one after it."""
    seen = list(snapshots(run_of(puzzle, strategy, seed, values.items()), most))
    return list(pairwise(seen))


@pytest.mark.parametrize("temperature", [0.8, 2.0])
def test_annealing_takes_a_worse_move_with_the_chance_that_it_states(temperature):
    steps = steps_of(make_puzzle(12), "annealing", most=3000, temperature=temperature, cooling=1)
    taken = {}
    for before, after in steps:
        queen, cell, delta = after.proposal
        moved = {*before.path, cell} - {queen}
        assert delta == attacks(moved) - attacks(before.path)
        assert set(after.path) in (moved, set(before.path))
        taken.setdefault(max(delta, 0), []).append(set(after.path) == moved)
    assert all(taken[0])
    for delta in (1, 2, 3):
        chance, tries = exp(-delta / temperature), len(taken[delta])
        error = sqrt(chance * (1 - chance) / tries)
        assert fmean(taken[delta]) == pytest.approx(chance, abs=3.5 * error)


def test_annealing_cools_at_every_try_until_it_is_cold():
    steps = steps_of(make_puzzle(3), "annealing", temperature=1, cooling=0.5)
    assert annealing.REFUSED in [after.event for _before, after in steps]
    assert [after.temperature for _before, after in steps] == [0.5**n for n in range(7)]


def test_hill_climbing_counts_only_the_sideways_moves_in_a_row():
    letters = {hill_climbing.CLIMB: "c", hill_climbing.SIDESTEP: "s", hill_climbing.RESTART: "r"}
    text = ""
    for seed in range(10):
        steps = steps_of(make_puzzle(10), "hill-climbing", seed, sideways=2)
        text += "".join(letters[after.event] for _before, after in steps) + "."
    assert "sss" not in text
    assert "sscss" in text


def test_hill_climbing_restarts_as_often_as_allowed():
    steps = steps_of(make_puzzle(3), "hill-climbing", restarts=4)
    assert [after.event for _before, after in steps].count(hill_climbing.RESTART) == 4


def test_a_genetic_search_keeps_its_fittest_and_favours_fit_parents():
    ranks = []
    for before, after in steps_of(make_puzzle(20), "genetic", most=20, population=40):
        assert after.previous_population == before.population
        assert before.population[0].queens in [member.queens for member in after.population]
        ranks += [rank for member in after.population for rank in member.parents]
    assert fmean(ranks) == pytest.approx(40 / 4 - 0.5, abs=1)  # the lowest of three, rounded down


@pytest.mark.parametrize(("mutation", "moved"), [(0, 0), (1, 1)])
def test_a_child_is_its_parents_crossed_and_perhaps_mutated(mutation, moved):
    for before, after in steps_of(make_puzzle(12), "genetic", most=5, mutation=mutation):
        children = [member for member in after.population if member.parents]
        assert len(children) == len(after.population) - 1
        for child in children:
            mother, father = (before.population[rank].queens for rank in child.parents)
            crossed = mother[: child.cut] + father[child.cut :]
            assert 0 < child.cut < 12
            assert len(set(child.queens) - set(crossed)) == moved


def test_min_conflicts_explains_a_first_step_that_leaves_one_queen():
    puzzle = make_puzzle(4, queens=2).with_initial([(0, 0), (1, 0)], 1)
    _before, lifted = steps_of(puzzle, "min-conflicts")[0]
    explanation = lifted.strategy.narrator.explain(lifted, 1)
    assert explanation.event == min_conflicts.LIFT
    assert "is attacked, so she is lifted" in explanation.sentence


def test_min_conflicts_stops_at_a_solution_found_by_its_last_repair():
    for seed in range(20):
        steps = steps_of(make_puzzle(5), "min-conflicts", seed, most=2000, repairs=1)
        solved = [after for _before, after in steps if len(after.path) == 5 and not after.attacks]
        assert [snapshot.ending for snapshot in solved] == [SOLVED]


@pytest.mark.parametrize("strategy", LOCAL)
def test_a_first_board_that_is_a_solution_needs_no_step(strategy):
    end = end_of(from_board("15863724"), strategy)
    assert (end.step, end.ending) == (0, SOLVED)


@pytest.mark.parametrize("strategy", LOCAL)
def test_the_marked_lines_and_the_marked_rule_agree(strategy):
    steps = steps_of(make_puzzle(10), strategy, **EVERY_EVENT)
    search = steps[0][0].strategy
    code = search.code()
    listing = code.text.split("\n")
    rules_seen = set()
    for _before, after in steps:
        event = search.narrator.explain(after, 1).event
        rules = {rule for rule in search.rules if event in rule.events}
        marked = [listing[line].strip() for line in code.lines[event]]
        assert event == after.event and rules
        assert [line for line in marked if line.startswith(("yield", "return"))] == marked[-1:]
        rules_seen |= rules
    assert rules_seen == set(search.rules)


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("strategy", LOCAL)
def test_the_code_has_a_goal_test_and_fits_its_panel(strategy, language):
    set_language(language)
    text = run_of(make_puzzle(4), strategy).strategy.code().translated()
    assert "board.is_solved" in text
    assert max(map(len, text.split("\n"))) <= 64
