"""The two palettes. Every colour that is ever text keeps 4.5:1 against what it stands on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Theme:
    """The colours of the window and of the boards. With eight digits, the first two are alpha."""

    window: str
    surface: str
    border: str
    text: str
    muted: str
    disabled: str
    accent: str
    on_accent: str
    accent_tint: str
    good: str
    good_tint: str
    bad: str
    bad_tint: str
    warning: str
    warning_tint: str
    light_square: str
    dark_square: str
    frame: str
    shade: str  # It lies over attacked cells, and lets the chequer show.
    rejected: str  # A cross or a line on the shade has this colour.
    # On the board, whose free cells are light in both themes.
    queen: str = "#23272e"
    ivory: str = "#fffaf0"
    newest: str = "#0b6b72"
    attack: str = "#a11a12"
    free: str = "#73fffdf5"  # It lightens the cells that no queen attacks.
    safe: str = "#1e8a4c"
    blocked: str = "#1f2329"
    floor: str = "#fbf8f1"
    swamp: str = "#8a9a4b"
    wall: str = "#39424e"
    explored_first: str = "#5992c9f0"
    explored_last: str = "#8c5a93e0"
    waiting: str = "#ffc53d"
    route: str = "#d1332e"


LIGHT = Theme(
    window="#f4f1ec",
    surface="#ffffff",
    border="#cfc8bc",
    text="#22262b",
    muted="#5c6168",
    disabled="#9a9891",
    accent="#0b6b72",
    on_accent="#ffffff",
    accent_tint="#dcefee",
    good="#1b6532",
    good_tint="#dcf1df",
    bad="#a5221b",
    bad_tint="#fbe4e0",
    warning="#775000",
    warning_tint="#fbeecb",
    light_square="#f9ecd0",
    dark_square="#e0bd8e",
    frame="#6d5237",
    shade="#59603c32",
    rejected="#8f120b",
)

DARK = Theme(
    window="#1b1f24",
    surface="#262b32",
    border="#464e59",
    text="#e9ecef",
    muted="#a9b1bb",
    disabled="#6f7883",
    accent="#5ccfd1",
    on_accent="#0d2527",
    accent_tint="#1d4044",
    good="#8fe0a5",
    good_tint="#1c3a27",
    bad="#ffaaa1",
    bad_tint="#492522",
    warning="#f3ce78",
    warning_tint="#40351a",
    light_square="#ecdfc3",
    dark_square="#cfac7e",
    frame="#7a6248",
    shade="#59503028",
    rejected="#8f120b",
    floor="#dde4ea",
    wall="#333c48",
)
