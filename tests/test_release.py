"""A build is made only for a release, so what its check relies on is tried here every day."""

import re
import runpy
import shlex
from pathlib import Path

import pytest

from app import __version__
from app.cli.main import main

ROOT = Path(__file__).parent.parent
CHECK = runpy.run_path(str(ROOT / "packaging" / "check_build.py"))


def test_the_changelog_begins_with_this_version():
    changelog = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    assert re.search(r"(?m)^## (.*)", changelog)[1] == __version__


@pytest.mark.parametrize("example", CHECK["EXAMPLES"], ids=lambda example: example.command)
def test_the_check_of_a_build_expects_what_reinas_writes(qapp, capsysbinary, example):
    for name, text in CHECK["INPUT_FILES"].items():
        Path(name).write_text(text, encoding="utf-8")
    assert main(shlex.split(example.command)) == 0
    assert example.expected in capsysbinary.readouterr().out
