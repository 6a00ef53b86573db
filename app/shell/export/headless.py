"""Qt's fonts need an application, even where there is no display."""

import sys

from PySide6.QtGui import QGuiApplication


def start() -> None:
    if QGuiApplication.instance() is None:
        # Only X11 and Wayland need a display; elsewhere the native platform has the fonts.
        QGuiApplication(
            ["reinas", *(["-platform", "offscreen"] if sys.platform == "linux" else [])]
        )
