"""Every example in the grammar's tables is true, and is true because of its own line."""

import pytest

from solver.queens.answers import prose, rules, sizes
from solver.queens.answers.interpret import Known
from solver.queens.answers.marking import Marking
from solver.queens.answers.patterns import Pattern, Span, Statement
from solver.queens.answers.reader import read
from solver.queens.answers.tokens import tokens_of
from solver.queens.puzzle import make_puzzle
from solver.text.errors import InputError


def name_of(rule):
    return rule.name


def drop(monkeypatch, module, table, line):
    monkeypatch.setattr(module, table, [each for each in getattr(module, table) if each != line])


def outcome(text, rows=None):
    """Return the contents of a text, or the message with which it is refused."""
    try:
        return read(text, rows)
    except InputError as error:
        return str(error)


def vectors_on_four(text):
    contents = outcome(text, rows=4)
    if isinstance(contents, str):
        return []
    marking = Marking.of(contents, Known().assigning(make_puzzle(4)))
    return [reading.vector(1) for reading in marking.readings if marking.valid]


@pytest.mark.parametrize("rule", rules.RULES, ids=name_of)
def test_a_rule_reads_its_example(rule, monkeypatch):
    assert vectors_on_four(rule.example) == [[2, 4, 1, 3]]
    drop(monkeypatch, rules, "RULES", rule)
    assert vectors_on_four(rule.example) != [[2, 4, 1, 3]]


@pytest.mark.parametrize("rule", sizes.STATED_SIZES, ids=name_of)
def test_a_stated_size_sets_the_board(rule, monkeypatch):
    text = rule.example + "\n[2, 4, 1, 3]"
    assert read(text).answers[0].givens.rows == 6
    drop(monkeypatch, sizes, "STATED_SIZES", rule)
    assert isinstance(outcome(text), str) or read(text).answers[0].givens.rows is None


@pytest.mark.parametrize("rule", sizes.SIZES_IN_PASSING, ids=name_of)
def test_a_size_in_passing_refuses_another(rule, monkeypatch):
    text = rule.example.replace(", 2, 4}", "}") + "\n[2, 4, 1, 3]"
    assert "names 6 queens" in outcome(text)
    drop(monkeypatch, sizes, "SIZES_IN_PASSING", rule)
    assert read(text).answers[-1].values == (2, 4, 1, 3)


@pytest.mark.parametrize("sign", prose.SIGNS_OF_DATA, ids=name_of)
def test_a_sign_of_data_keeps_its_example_from_being_passed_over(sign, monkeypatch):
    text = "[2, 4, 1, 3]\n" + sign.example
    assert outcome(text).startswith(f"Cannot read “{sign.example}”")
    drop(monkeypatch, prose, "SIGNS_OF_DATA", sign)
    assert read(text).passed_over == [sign.example]


@pytest.mark.parametrize(
    ("pattern", "spans"),
    [
        ("ROW LINK? NUMBER", [(0, 3), (4, 6)]),
        ("^ WORD", [(0, 1)]),
        ("[^COMMA LINK]+ $", [(4, 7)]),
        ("PLAIN_WORD | COMMA ANY", [(3, 5), (6, 7)]),
        ("NUMBER NUMBER", []),
    ],
)
def test_patterns_are_written_in_the_names_of_the_kinds(pattern, spans):
    text = "row: 3, fila 4 please"
    found = Pattern(pattern).spans_in(Statement(tokens_of(text), text))
    assert found == [Span(*span) for span in spans]


def test_a_misspelt_kind_is_named():
    with pytest.raises(KeyError, match="NUMBR"):
        Pattern("ROW NUMBR").is_in(Statement([], ""))
