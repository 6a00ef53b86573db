"""A timer that fires once, and leaves the event loop asleep until it is started."""

from collections.abc import Callable
from typing import Final

from PySide6.QtCore import QObject, QTimer

REST_MS: Final = 80  # During a very fast run, panels and vectors are refreshed this seldom.


def one_shot(parent: QObject, milliseconds: int, call: Callable[[], object]) -> QTimer:
    """Return a timer that makes a call so long after it is started."""
    timer = QTimer(parent)
    timer.setSingleShot(True)
    timer.setInterval(milliseconds)
    timer.timeout.connect(call)
    return timer
