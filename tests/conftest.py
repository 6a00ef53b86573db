import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# Before Qt loads. Set QT_QPA_PLATFORM yourself to watch the tests on a real screen.
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":  # where the offscreen platform finds no font by itself
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
os.environ["LANGUAGE"] = "en"

from PySide6.QtCore import QLocale

from solver import i18n

# The same examples on every run, and no clock.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=150,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def english_and_private_settings(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("en_US"))
    i18n.set_language("en")
