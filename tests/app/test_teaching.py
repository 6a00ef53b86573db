"""Making exams, and tables for a spreadsheet."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale, Qt

from app.games import drawing_of
from app.shell.export import spreadsheet
from solver.document import Document
from solver.kinds import KINDS
from solver.timeline.run import Run
from tests.app.driver import wait_until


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
    ("options", "words"),
    [
        ("3", "found no 4 variants"),
        ("--strategy annealing", "random"),
        ("31", "up to 900 cells"),
        ("41 --new-graph", "up to 40 cells or nodes"),
    ],
)
def test_an_exam_that_cannot_be_made_is_refused(reinas, options, words):
    code, _printed, errors = reinas(f"exercises {options} -o exam.pdf")
    assert (code, words in errors, Path("exam.pdf").exists()) == (2, True, False)


@pytest.mark.parametrize("options", ["", "--strategy astar", "--new-graph --strategy astar"])
@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_a_question_has_one_page_and_its_key_another_file(reinas, options, paper, size):
    assert reinas(f"exercises {options} --variants 3 --paper {paper} --lang es -o a.pdf")[0] == 0
    assert pages("a.pdf") == 3 <= pages("a-keys.pdf")
    box = re.search(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", Path("a.pdf").read_bytes())
    assert tuple(map(int, box.groups())) == size


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="it needs Poppler")
def test_the_printed_key_is_right_and_titles_stay_text(reinas):
    def text_of(path):
        return subprocess.check_output(["pdftotext", "-enc", "UTF-8", path, "-"]).decode()

    title = "<b>{0} & %s</b>"
    command = "exercises --new-graph --strategy astar --variants 1 --course IA -o a.pdf --title"
    assert reinas([*command.split(), title])[0] == 0
    question, key = text_of("a.pdf"), text_of("a-keys.pdf")
    assert title in question and "IA" in question and "Order:" not in question
    answer = "\n".join(["Variant 1", *re.findall(r"(?m)^(?:Order|Route): .*", key)])
    assert reinas(["verify", answer, "--exam", "a-keys.json"])[0] == 0


def test_a_teachers_own_graph_can_take_its_ends_from_the_options(reinas):
    roads = Path(__file__).parents[1] / "fixtures" / "graphs" / "romania.csv"
    command = "exercises --two-way --start Arad --goal Iasi --strategy astar --format json --graph"
    code, printed, errors = reinas([*command.split(), str(roads)])
    assert (code, "h is 0" in errors, "no effect" in errors) == (0, False, False)
    assert [result["path"][-1] for result in json.loads(printed)] == ["Iasi"] * 4


def test_a_sheet_does_not_point_to_the_faults_of_h():
    document = Document(KINDS["graph"].first(), "astar").with_values(weight=3)
    drawing = drawing_of(Run(document.search()).snapshot, 1, 0, False)
    assert drawing.figures.overestimates("Arad")
    assert not drawing.for_an_exam().figures.overestimates("Arad")


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="it needs Poppler")
def test_a_key_that_takes_two_lines_keeps_each_name_whole(reinas):
    roads = Path(__file__).parents[2] / "resources" / "examples" / "graph-romania.reinas"
    command = "exercises --strategy ucs --variants 8 -o a.pdf --graph"
    assert reinas([*command.split(), str(roads)])[0] == 0
    keys = subprocess.check_output(["pdftotext", "-layout", "a-keys.pdf", "-"], text=True)
    answers = re.findall(r"(?s)Order: .*?Route: [^\n]*", keys)
    assert len(answers) == 8
    for number, answer in enumerate(answers, 1):
        assert reinas(["verify", f"Variant {number}\n{answer}", "--exam", "a-keys.json"])[0] == 0


def test_no_file_changes_unless_all_can_be_written(reinas):
    Path("a.pdf").write_text("old")
    Path("a-keys.json").mkdir()
    assert reinas("exercises -o a.pdf")[0] == 2
    assert sorted(path.name for path in Path().glob("*a*")) == ["a-keys.json", "a.pdf"]
    assert Path("a.pdf").read_text() == "old"


def preview_of(ui):
    wait_until(ui["saveExam"].isEnabled)
    return ui["examPages"].grab().toImage()


@pytest.mark.parametrize("kind", ["queens", "maze", "graph"])
def test_the_window_shows_a_grey_preview_and_writes_what_the_terminal_does(reinas, ui, kind):
    ui.choose("problem", kind)
    ui.trigger("exercises")
    ui.type_into("variants", 2, enter=False)
    seen = [preview_of(ui)]
    for change in (
        lambda: ui["examTitle"].setText("Final"),
        lambda: ui["previewVariant"].setValue(2),
        lambda: ui.choose("previewSide", "key"),
    ):
        change()
        assert preview_of(ui) not in seen
        seen.append(preview_of(ui))
    for image in seen:  # Small type may have coloured edges on screen.
        page = image.copy(0, 0, image.width(), image.width()).scaled(
            60, 60, mode=Qt.TransformationMode.SmoothTransformation
        )
        colours = [page.pixelColor(x, y) for x in range(60) for y in range(60)]
        assert max(abs(each.red() - each.blue()) for each in colours) < 12
    assert not list(Path().glob("*.pdf"))

    ui.click("saveExam")
    ui.pick_file(Path("window.pdf").absolute())
    wait_until(Path("window.pdf").exists)
    option = {"queens": "", "maze": "--new-maze loops", "graph": "--new-graph"}[kind]
    reinas(f"exercises {option} --variants 2 --title Final -o own.pdf")
    assert Path("window-keys.json").read_text() == Path("own-keys.json").read_text()
    assert pages("window.pdf") == 2


def test_the_window_says_why_there_are_no_variants_and_asks_before_replacing_keys(ui):
    ui.trigger("exercises")
    ui.type_into("examSize", 3, enter=False)
    wait_until(lambda: "found no 4 variants" in ui.text("note"))
    assert not ui["saveExam"].isEnabled()
    ui.type_into("examSize", 5, enter=False)
    preview_of(ui)
    Path("a-keys.json").write_text("old")
    ui.click("saveExam")
    ui.pick_file(Path("a.pdf").absolute())
    assert "a-keys.json" in ui.dismiss("askReplace")
    assert Path("a-keys.json").read_text() == "old"


def test_a_spreadsheet_with_decimal_commas_keeps_each_cell(monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("es_ES"))
    text = "".join(spreadsheet.suited(['#12 Ana.txt,right,"R[1]",0.5\n# a, b\n']))
    assert text == "\ufeff#12 Ana.txt;right;R[1];0,5\n# a, b\n"
