"""Whether a window can be opened."""

import os
import sys


def has_display() -> bool:
    ways = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ways))
