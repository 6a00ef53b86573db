"""The manual's examples print what it says, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

from app.cli.main import main

ROOT = Path(__file__).parents[2]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
}
EXAMPLES = [
    example.partition("\n")[::2]
    for text in PAGES.values()
    for block in re.findall(r"```console\n(.*?)```", text, re.DOTALL)
    for example in block.split("$ reinas ")[1:]
]


@pytest.mark.parametrize(("command", "output"), EXAMPLES, ids=[command for command, _ in EXAMPLES])
def test_example(application, capsys, command, output):
    arguments = shlex.split(command)
    main(arguments)
    assert "".join(capsys.readouterr()) == output
    if "-o" in arguments:
        assert Path(arguments[-1]).stat().st_size


def test_links():
    assert len(EXAMPLES) > 10
    for path, text in PAGES.items():
        for target in re.findall(r"\]\(([^)#]+)", text):
            assert (path.parent / target).exists(), (path.name, target)
