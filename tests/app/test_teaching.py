"""Making exams, and tables for a spreadsheet."""

import json
import re
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale

from app.shell.export import spreadsheet
from solver.document import Document
from solver.kinds import KINDS
from solver.teaching.exercises import exam, key_to, small_enough


def pages(path):
    return len(re.findall(rb"/Type /Page\b", Path(path).read_bytes()))


@pytest.mark.parametrize(
    "options",
    ["", "7", "5 6", "--strategy bfs", "--strategy mrv", "--strategy astar", "--new-maze rooms"],
)
def test_variants_differ_and_are_short_and_fair(reinas, options):
    code, printed, _errors = reinas(f"exercises {options} --variants 6 --format json")
    results = json.loads(printed)
    nodes = [each.get("nodes", each.get("expanded")) for each in results]
    assert (code, len({json.dumps(each) for each in results})) == (0, 6)
    assert 8 <= min(nodes) <= max(nodes) <= min(30, 1.2 * min(nodes))
    assert reinas(f"exercises {options} --variants 6 --format json")[1] == printed


def test_a_key_is_what_solve_gives(reinas):
    for key in json.loads(reinas("exercises --variants 9 --seed 3 --format json")[1]):
        Path("key.json").write_text(json.dumps(key))
        solved = json.loads(reinas("solve --board key.json --format json")[1])
        assert solved | {"seed": 3} == key


@pytest.mark.parametrize(
    ("options", "words"), [("3", "found no 4 variants"), ("--strategy annealing", "random")]
)
def test_an_exam_that_cannot_be_made_is_refused(reinas, options, words):
    code, _printed, errors = reinas(f"exercises {options} -o exam.pdf")
    assert (code, words in errors, Path("exam.pdf").exists()) == (2, True, False)


def test_the_pdf_has_a_page_for_each_question_and_key(reinas, ui):
    assert reinas("exercises --variants 3 -o exam.pdf")[0] == 0
    ui.trigger("exercises")
    ui.type_into("variants", 2)
    ui.pick_file(Path("window.pdf").absolute())
    assert (pages("exam.pdf"), pages("window.pdf")) == (6, 4)


@pytest.mark.parametrize("kind", KINDS)
def test_a_key_lists_every_node(kind):
    for name, strategy in KINDS[kind].strategies.items():
        document = small_enough(Document(KINDS[kind].first(), name))
        for end in [] if document.uses_chance else list(exam(document, 3, 0))[-1]:
            assert [*key_to(end, 1)] == [*range(1, end.nodes + 1)], strategy


def test_a_spreadsheet_with_decimal_commas_keeps_each_cell(monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("es_ES"))
    text = "".join(spreadsheet.suited(['#12 Ana.txt,right,"R[1]",0.5\n# a, b\n']))
    assert text == "\ufeff#12 Ana.txt;right;R[1];0,5\n# a, b\n"
