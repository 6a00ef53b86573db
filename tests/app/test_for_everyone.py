"""Spanish, the keyboard, contrast, room on the screen, and surviving the unexpected."""

import ast
import gettext
import re
import runpy
import sys
import threading
from pathlib import Path

import pytest
from babel.messages import pofile
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialogButtonBox,
    QMenu,
    QSpinBox,
    QWidget,
)

from app.application import CrashReporter
from app.look.theme import DARK, LIGHT
from solver.queens.strategies.frontiers.stack import Stack
from solver.text import translation
from solver.text.amounts import rounded
from solver.text.languages import system_language
from tests.app.driver import wait_until

ROOT = Path(__file__).parents[2]
CATALOGUE = ROOT / "resources/translations/es/LC_MESSAGES/reinas.po"


def marked_texts():
    for path in (
        path for name in ("app", "solver", "packaging") for path in (ROOT / name).rglob("*.py")
    ):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            function = getattr(call, "func", None)
            name = getattr(function, "id", None) or getattr(function, "attr", None)
            if name in ("_", "N_", "ngettext", "pgettext") and isinstance(
                call.args[0], ast.Constant
            ):
                yield call.args[name == "pgettext"].value


def test_every_text_is_translated_with_its_placeholders_and_compiled():
    with CATALOGUE.open("rb") as source, CATALOGUE.with_suffix(".mo").open("rb") as compiled:
        messages, built = (
            [m for m in pofile.read_po(source) if m.id],
            gettext.GNUTranslations(compiled),
        )
    comments = runpy.run_path(str(ROOT / "packaging/translations.py"))["code_comments"]()
    assert {m.id[0] if m.pluralizable else m.id for m in messages} == {*marked_texts(), *comments}
    for message in messages:
        if message.pluralizable:
            pairs = zip(message.id, message.string, strict=True)
            assert tuple(built.ngettext(*message.id, count) for count in (1, 2)) == message.string
        else:
            pairs = [(message.id, message.string)]
            found = (
                built.pgettext(message.context, message.id)
                if message.context
                else built.gettext(message.id)
            )
            assert found == message.string
        for english, spanish in pairs:
            assert spanish
            assert set(re.findall(r"\{\w+\}", english)) == set(re.findall(r"\{\w+\}", spanish))


def texts_on(ui):
    found = set()
    for each in [*ui.window.findChildren(QWidget), *ui.window.findChildren(QAction)]:
        if isinstance(each, QAction | QMenu) or each.isVisible():
            found |= {
                each.property(key) for key in ("text", "title", "accessibleName", "currentText")
            }
    return {text for text in found if text and re.search(r"[A-Za-z]{3}", text)}


def test_switching_to_spanish_keeps_the_run_and_leaves_no_english(ui):
    ui.keys("Right", "Right", "Right")
    for panel in "1234567":
        ui.keys(f"Ctrl+{panel}")
        english = texts_on(ui)
        ui.trigger("language_es")
        assert english & texts_on(ui) <= {
            "English",
            "Español",
            "Vector",
            "Zoom",
            ui.text("vector"),
        }
        ui.trigger("language_en")
    ui.trigger("language_es")
    ui.keys("Ctrl+1", "Ctrl+G")
    assert ui.text("narration").endswith("están atacadas en diagonal. Reina en (3, 5).")
    buttons = ui.dialog().findChild(QDialogButtonBox).buttons()
    assert {button.text().replace("&", "") for button in buttons} == {"Aceptar", "Cancelar"}


def test_spanish_numbers_and_plurals():
    translation.set_language("es")
    assert (translation.number(1234567), rounded(0.5)) == ("1\xa0234\xa0567", "0,5")
    assert [translation.ngettext("{n} queen", "{n} queens", n) for n in (1, 2)] == [
        "1 reina",
        "2 reinas",
    ]


@pytest.mark.parametrize(
    ("value", "language"),
    [("es_MX.UTF-8", "es"), ("ca:es:en", "es"), ("de_DE", "en"), ("C", "en"), ("es-419", "es")],
)
def test_the_systems_language(monkeypatch, value, language):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"):
        monkeypatch.setenv(name, value)
    assert system_language(["de"]) == language
    assert system_language(["es-419"]) == ("es" if value == "C" else language)


def test_tab_reaches_every_control_and_each_has_a_name(ui):
    ui.keys("Right", "Ctrl+M")
    assert QApplication.styleHints().tabFocusBehavior() == Qt.TabFocusBehavior.TabFocusAllControls
    reached = set()
    for panel in "1234567":
        ui.keys(f"Ctrl+{panel}")
        for _press in range(50):
            ui.keys("Tab", settle=False)
            focused = QApplication.focusWidget()
            assert focused.accessibleName()
            reached.add(focused)
    controls = [*ui.window.findChildren(QAbstractButton), *ui.window.findChildren(QSpinBox)]
    controls = [each for each in controls if each.isVisible() and each.isEnabled()]
    controls += [
        ui[name]
        for name in (
            "board",
            "divider",
            "tree",
            "trace",
            "solutions",
            "speed",
            "timeline",
            "strategy",
        )
    ]
    assert reached >= set(controls)


def test_space_presses_a_control_reached_by_tab(ui):
    ui.reveal("keepFirst").setFocus(Qt.FocusReason.TabFocusReason)
    ui.keys("Space")
    assert (ui.step, ui.drawn()) == (0, {(0, 0)})


def test_the_position_and_the_outcome_are_text(ui):
    ui.type_into("rows", 4)
    ui.keys("End")
    assert ui["board"].accessibleDescription() == "4×4 board. Queens: 1,2; 2,4; 3,1; 4,3."
    assert ui["banner"].accessibleName() == "Solved"


def test_a_screen_reader_is_told_each_step_and_the_cell_under_the_cursor(ui, monkeypatch):
    told = []
    for module in ("widgets.card", "widgets.status_line"):
        monkeypatch.setattr(f"app.shell.{module}.announce", lambda _on, text: told.append(text))
    ui.keys("Right")
    ui.keys("Down", "Down")
    assert (told[0], "attacked" in told[-1]) == (ui.text("narration"), True)


def test_help_lists_every_key_and_about_credits_the_libraries(ui):
    ui.keys("F1")
    cells = ui.dialog("keysDialog").findChild(QWidget, "page").toPlainText().strip().split("\n")
    rows = dict(zip(cells[::2], cells[1::2], strict=True))
    actions = [
        action for action in ui.window.actions() if action.shortcuts() and action.isVisible()
    ]
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert len(keys) == len(set(keys)) > 50
    for action in actions:
        own = [key.toString(key.SequenceFormat.NativeText) for key in action.shortcuts()]
        assert rows[action.text().replace("…", "")] == ", ".join(own)
    ui.dismiss("keysDialog")
    ui.trigger("about")
    assert "LGPL" in ui.dialog("aboutDialog").findChild(QWidget, "page").toPlainText()


def contrast(one, other):
    def luminance(name):
        parts = QColor(name).getRgbF()[:3]
        linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_text_contrast(theme):
    pairs = [
        (ink, back)
        for ink in ("text", "muted", "accent")
        for back in ("window", "surface", "accent_tint")
    ]
    pairs += [
        (ink, f"{tone}_tint") for tone in ("good", "bad", "warning") for ink in (tone, "text")
    ]
    pairs += [("on_accent", "accent"), ("surface", "good")]
    assert [
        pair for pair in pairs if contrast(*(getattr(theme, name) for name in pair)) < 4.5
    ] == []


def test_the_dark_theme_reaches_the_board_and_the_window(ui):
    ui.trigger("theme_dark")
    assert ui.colours((0.1, 0.1))[7, 7] == DARK.light_square
    assert ui["board"].viewport().grab().toImage().pixelColor(1, 1).name() == DARK.window


def test_presentation_enlarges_and_steps_with_a_clicker(ui):
    def narration_size():
        return ui["narration"].fontInfo().pixelSize()

    small = narration_size()
    ui.keys("F5")
    ui.activate()
    ui.keys("PgDown", "PgDown", "PgDown", "PgUp")
    assert (ui.window.isFullScreen(), ui["rows"].isVisible(), ui.step) == (True, False, 2)
    assert narration_size() > 1.4 * small
    ui.keys("Esc")
    assert (ui.window.isFullScreen(), narration_size()) == (False, small)


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize("thread", ["worker", "job", "window"])
def test_an_unexpected_exception_becomes_a_message(ui, monkeypatch, thread):
    def fail(*_arguments):
        raise RuntimeError("out of luck")

    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    CrashReporter(ui.window)
    ui.trigger("example_nauck")
    with monkeypatch.context() as broken:
        if thread == "worker":
            push = Stack.push
            broken.setattr(Stack, "push", lambda *a: push(*a) if a[1].depth < 2 else fail())
        else:
            broken.setattr(
                "solver.queens.counting.count.symmetries"
                if thread == "job"
                else "solver.kinds.result_text",
                fail,
            )
        ui.keys({"worker": "Right", "job": "Ctrl+K", "window": "Ctrl+C"}[thread])
        wait_until(lambda: ui.dialog("crash"))
    ui.click("copyDetails")
    assert "RuntimeError: out of luck" in QApplication.clipboard().text()
    ui.activate()
    ui.keys("End")
    assert ui.drawn() >= {(4, 1), (3, 3)}
    assert ui.text("outcome") == "✓ Solved"
