import os
from pathlib import Path

import numpy  # noqa: F401 - else pytest.approx may meet it half imported by another thread
import pytest
from hypothesis import HealthCheck, settings
from PySide6.QtCore import QLocale

from solver.text import translation


def windows_font_folder():
    """Windows keeps its fonts in its own folder; Wine lists those of its host."""
    import winreg

    folder = Path(os.environ["WINDIR"], "Fonts")
    listing = r"Software\Microsoft\Windows NT\CurrentVersion\Fonts"
    with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, listing) as key:
        files = [folder / winreg.EnumValue(key, at)[1] for at in range(winreg.QueryInfoKey(key)[1])]
    return next(file.parent for file in files if file.suffix.lower() == ".ttf" and file.exists())


# Before Qt loads. Set QT_QPA_PLATFORM yourself to watch the tests on a real screen.
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":  # where the offscreen platform finds no font by itself
    os.environ.setdefault("QT_QPA_FONTDIR", str(windows_font_folder()))
os.environ["LANGUAGE"] = "en"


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
    translation.set_language("en")
