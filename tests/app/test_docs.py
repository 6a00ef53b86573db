"""The manual's examples print what it says, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

from app.cli.main import main

ROOT = Path(__file__).parents[2]
PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
}
SESSIONS = {
    f"{path.name}-{index}": [part.partition("\n")[::2] for part in re.split(r"(?m)^\$ ", block)[1:]]
    for path, text in PAGES.items()
    for index, block in enumerate(re.findall(r"```console\n(.*?)```", text, re.DOTALL))
}


@pytest.mark.parametrize("name", SESSIONS)
def test_session(application, capsys, name):
    """A command must exit with 0, unless the page goes on to show its code."""
    lines = SESSIONS[name]
    for (command, output), following in zip(lines, [*lines[1:], ("", "")], strict=True):
        program, *arguments = shlex.split(command)
        if program == "cat":
            Path(arguments[0]).write_text(output, encoding="utf-8")
        elif program != "echo":
            code = int(following[1]) if following[0] == "echo $?" else 0
            assert (program, main(arguments), "".join(capsys.readouterr())) == (
                "reinas",
                code,
                output,
            )
            assert "-o" not in arguments or Path(arguments[-1]).stat().st_size


def test_links():
    assert len(SESSIONS) > 8
    for path, text in PAGES.items():
        for target, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)", text):
            page = (path.parent / target).resolve()
            assert page.exists(), (path.name, target)
            headings = re.findall(r"(?m)^#+ (.*)", PAGES[page]) if anchor else ()
            assert not anchor or anchor in [each.lower().replace(" ", "-") for each in headings]


@pytest.mark.parametrize(("page", "language"), [("using.md", "en"), ("es/ventana.md", "es")])
def test_the_guide_has_a_key_for_every_action_that_has_one(ui, page, language):
    for kind in ui.session.entries:
        ui.choose("problem", kind)
    names = {"Space": "Espacio", "Home": "Inicio", "End": "Fin", "Shift": "Mayús"}
    text = PAGES[ROOT / "docs" / page].rpartition("\n## ")[2]
    for english, spanish in names.items() if language == "es" else ():
        text = text.replace(spanish, english)
    cells = [cell for line in text.splitlines() for cell in line.split(" | ")[::2]]
    listed = {key for cell in cells for key in cell.strip("| ").split(", ")}
    for action in ui.window.actions():
        keys = {key.toString() for key in action.shortcuts()}
        is_told_apart = action.objectName().startswith(("panel_", "leave"))
        assert not keys or is_told_apart or keys & listed, action.objectName()
