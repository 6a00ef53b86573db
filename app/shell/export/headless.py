"""Qt's fonts need an application, even where there is no display."""

import sys

from PySide6.QtWidgets import QApplication


def start() -> None:
    """Make the application, unless there is one."""
    if QApplication.instance() is None:
        # Only X11 and Wayland need a display; elsewhere the native platform has the fonts.
        QApplication(["reinas", *(["-platform", "offscreen"] if sys.platform == "linux" else [])])
