"""Save writes a document only to its own file, and nothing made by hand is ever lost."""

import json
import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QMenu

from app.shell.state.start import Start
from solver.document import Document
from solver.queens.puzzle import make_puzzle
from solver.saved_file import dump_document
from tests.app.driver import wait_until

FIXTURES = Path(__file__).parents[1] / "fixtures"


def saved(name, **puzzle):
    path = Path(name).absolute()
    path.write_text(dump_document(Document(make_puzzle(**puzzle))))
    return path


def open_file(ui, path):
    ui.keys("Ctrl+O")
    ui.pick_file(path)


def paint(ui, *cells):
    ui.keys("X")
    ui.click_cell(*cells)


def recoverable(ui):
    """Bring back each board of the File menu in turn."""
    menu, found = ui.window.findChild(QMenu, "unsaved"), []
    menu.aboutToShow.emit()
    for action in [action for action in menu.actions() if action.isEnabled()]:
        action.trigger()
        ui.settle()
        assert ui.window.isWindowModified()
        found.append(ui.problem.blocked_cells())
    return sorted(found)


def test_undo_then_save_never_blanks_the_file_it_started_with(launch):
    mine = saved("mine.reinas", rows=6, blocked=[(1, 1)])
    before = mine.read_text()
    ui = launch(Start(file=(mine, before)))
    ui.settle()
    ui.keys("Ctrl+Z", "Ctrl+S")
    assert (mine.read_text(), ui.dialog()) == (before, None)


def test_undo_brings_back_a_document_with_its_own_file(ui):
    first, second = saved("first.reinas", rows=5), saved("second.reinas", rows=6)
    before = second.read_text()
    open_file(ui, first)
    paint(ui, (0, 0))
    assert ui.window.isWindowModified()
    open_file(ui, second)
    assert not ui.window.isWindowModified()
    ui.keys("Ctrl+Z")
    assert ui.window.windowTitle().startswith("first.reinas")
    ui.keys("Ctrl+S")
    assert (second.read_text(), json.loads(first.read_text())["blocked"]) == (before, [[1, 1]])
    assert not ui.window.isWindowModified()
    ui.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+S")
    assert ui.dialog("fileDialog")


@pytest.mark.parametrize("other", ["paste", "example", "taken", "changed"])
def test_save_asks_where_if_the_file_is_not_this_documents(ui, other):
    mine = saved("mine.reinas", rows=6)
    open_file(ui, mine)
    if other == "paste":
        ui.paste("2413")
    elif other == "example":
        ui.trigger("example_nauck")
    elif other == "taken":
        open_file(ui, mine)
        ui.keys("Ctrl+Z")
    else:
        saved("mine.reinas", rows=12)
    before = mine.read_text()
    ui.keys("Ctrl+S")
    assert (bool(ui.dialog("fileDialog")), mine.read_text()) == (True, before)


def test_a_name_with_a_point_gets_its_extension_and_replaces_nothing_unasked(ui, tmp_path):
    ui.keys("Ctrl+S")
    ui.pick_file(tmp_path / "tarea 1.2")
    ui.export()
    ui.pick_file(tmp_path / "tarea 1.2")
    assert sorted(path.name for path in tmp_path.glob("tarea*")) == [
        "tarea 1.2.reinas",
        "tarea 1.2.txt",
    ]
    ui.type_into("rows", 5)
    ui.trigger("saveAs")
    ui.pick_file(tmp_path / "tarea 1.2")
    assert "already exists" in ui.dismiss("askReplace")
    assert json.loads(Path("tarea 1.2.reinas").read_text())["rows"] == 8


def test_a_board_outlives_other_starts_other_windows_and_opened_files(launch):
    first, second = launch(), launch()
    first.activate()
    paint(first, (0, 0), (1, 1))
    first.trigger("theme_dark")
    first.window.close()
    second.activate()
    paint(second, (2, 2))
    for size in range(1, 13):
        open_file(second, saved(f"{size}.reinas", rows=size))
    second.window.close()
    launch(Start(document=Document(make_puzzle(10)))).window.close()
    last = launch()
    assert last.action("theme_dark").isChecked()
    assert recoverable(last) == [[(0, 0), (1, 1)], [(2, 2)]]


def test_a_board_that_was_wiped_can_be_brought_back(launch):
    first = launch()
    paint(first, (6, 6), (7, 7))
    first.type_into("rows", 4)
    first.window.close()
    assert recoverable(launch()) == [[(6, 6), (7, 7)]]


def test_a_board_leaves_the_list_when_it_is_saved(launch, tmp_path):
    first = launch()
    paint(first, (0, 0))
    first.window.close()
    second = launch()
    paint(second, (1, 1))
    wait_until(lambda: len(second.session.autosave.unsaved()) == 2)
    second.keys("Ctrl+S")
    second.pick_file(tmp_path / "mine")
    second.window.close()
    assert recoverable(launch()) == []


def test_the_first_releases_settings_open_whole(launch, tmp_path):
    shutil.copy(FIXTURES / "settings-1.ini", tmp_path / "settings.ini")
    launch(Start(document=Document(make_puzzle(10)))).window.close()
    ui = launch()
    settings = ui.session.settings
    assert (settings.theme, settings.speed, settings.cell_by_cell) == ("dark", 20, True)
    assert (settings.recent, ui["tree"].isVisible()) == (("lesson.reinas",), True)
    assert recoverable(ui) == [[(3, 3), (8, 7)]]


def test_the_first_releases_last_board_comes_back(launch, tmp_path):
    shutil.copy(FIXTURES / "settings-1.ini", tmp_path / "settings.ini")
    ui = launch()
    assert (ui.text("vector")[:10], ui["strategy"].currentData()) == ("Reinas=[1,", "bfs")


@pytest.mark.parametrize(
    "stored",
    [
        "{",
        "[1]",
        "[" * 100_000,
        *map(
            json.dumps,
            [
                {"speed": "x", "last_document": "{}"},
                {"speed": 10**400, "panel": 2**70, "base": 7},
                {"speed": -5, "panel": -1, "theme": "pink", "language": "../x"},
                {"recent": ["\0", "\ud800", 3, ""], "last_document": "[" * 100_000},
                {"panels": ["code", "code"], "divider": 7.5},
                {"panels": [3, "nothing"], "divider": "wide"},
                {"recent": 5, "last_document": '{"format": 1, "rows": 1e300}'},
            ],
        ),
    ],
    ids=lambda stored: ascii(stored[:30]),
)
def test_damaged_settings_are_no_obstacle(launch, tmp_path, stored):
    (tmp_path / "settings.ini").write_text(f"[General]\nsettings={json.dumps(stored)}\n")
    ui = launch()
    ui.window.findChild(QMenu, "recent").aboutToShow.emit()
    ui.keys("Right", "+")
    assert ui.text("vector") == "R[1,0,0,0,0,0,0,0]"


def test_fewer_queens_never_drop_a_pin_or_the_first_board(ui):
    puzzle = make_puzzle(8, pins=[(0, 0), (1, 4)]).with_initial([(5, 5)], 1)
    ui.session.open(Document(puzzle))
    for queens in (1, 7, 8):
        ui.type_into("queens", queens)
    assert ui.problem == puzzle


def test_shrinking_a_board_one_row_at_a_time_loses_no_mark(launch):
    first = launch()
    paint(first, (5, 0), (6, 0), (7, 0))
    first["rows"].setFocus()
    first.keys("Down", "Down", "Down")
    assert not first.problem.marks
    first.window.close()
    assert recoverable(launch()) == [[(5, 0), (6, 0), (7, 0)]]


def test_a_board_that_cannot_be_kept_is_warned_of_and_closing_asks(launch, tmp_path):
    (tmp_path / "unsaved").write_text("a file, where the folder should be")
    ui = launch()
    paint(ui, (0, 0))
    ui.trigger("example_nauck")
    wait_until(ui["keepingWarning"].isVisible)
    ui.keys("Right", "Home")
    assert "not being kept" in ui.text("keepingWarning")
    assert not ui.window.close()
    assert "with 1 blocked cell" in ui.dialog("askClose").text()
    ui.click("saveFirst")
    ui.pick_file(tmp_path / "mine")
    assert json.loads(Path("mine.reinas").read_text())["blocked"] == [[1, 1]]
    assert ui.window.close()


def test_the_warning_goes_when_the_board_is_kept_again(launch, tmp_path):
    (tmp_path / "unsaved").touch()
    ui = launch()
    paint(ui, (0, 0))
    wait_until(ui["keepingWarning"].isVisible)
    (tmp_path / "unsaved").unlink()
    paint(ui, (1, 1))
    wait_until(ui["keepingWarning"].isHidden)
    assert ui.window.close()
    assert recoverable(launch()) == [[(0, 0), (1, 1)]]


@pytest.mark.parametrize("keys", [["Right"] * 5, ["End"]])
def test_a_saved_race_keeps_its_rival_and_its_place(ui, tmp_path, keys):
    def on_show():
        wait_until(lambda: " of " in ui.text("stepNumber"))  # Another thread finds the total.
        return [ui.text(name) for name in ("stepNumber", "vector", "rivalVector")]

    ui.trigger("example_tall")
    ui.keys(*keys)
    before = on_show()
    ui.keys("Ctrl+S")
    ui.pick_file(tmp_path / "race")
    ui.trigger("example_nauck")
    open_file(ui, tmp_path / "race.reinas")
    assert (ui["rival"].currentData(), on_show()) == ("bfs", before)


def test_a_watched_program_is_not_saved_as_an_empty_board(ui, tmp_path):
    Path("log.txt").write_text("Q...\n....\n....\n....\n\nQ...\n..Q.\n....\n....\n")
    ui.keys("Ctrl+R")
    ui.pick_file(tmp_path / "log.txt")
    wait_until(lambda: ui.session.editor.document.guest)
    ui.activate()
    ui.keys("Ctrl+S")
    assert "never holds a program" in ui.dismiss("error")


@pytest.mark.parametrize("name", ["format-2-maze", "format-2-queens"])
def test_the_second_format_opens_whole(ui, tmp_path, name):
    old = json.loads((FIXTURES / f"{name}.reinas").read_text())
    open_file(ui, FIXTURES / f"{name}.reinas")
    ui.trigger("saveAs")
    ui.pick_file(tmp_path / "again.reinas")
    new = json.loads(Path("again.reinas").read_text())
    assert new.pop("format") > old.pop("format")
    assert old.pop("parameters", {}).items() <= new.pop("parameters").items()
    assert old.items() <= new.items()


def test_a_new_edit_ends_what_could_be_redone(ui):
    ui.type_into("rows", 5)
    ui.keys("Ctrl+Z")
    assert ui.action("redo").isEnabled()
    ui.type_into("rows", 6)
    ui.keys("Ctrl+Y")
    assert (ui.problem.size, ui.action("redo").isEnabled()) == ("6×6", False)


def test_the_panel_that_an_earlier_release_had_open_stays_open(launch, tmp_path):
    (tmp_path / "settings.ini").write_text('[General]\nsettings="{\\"panel\\": 4}"\n')
    assert launch().window.panels.open_names == ["code"]
