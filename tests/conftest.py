import os

import pytest

# Before Qt loads. Set QT_QPA_PLATFORM yourself to watch the tests on a real screen.
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"

from solver import i18n


@pytest.fixture(autouse=True)
def english_and_private_settings(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.chdir(tmp_path)
    i18n.set_language("en")
