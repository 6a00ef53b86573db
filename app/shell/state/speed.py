"""The speed slider's scale: ten positions for each factor of ten, then no limit."""

import math
from typing import Final

UNLIMITED: Final = 64
DEFAULT_SPEED: Final = 6

_DECADE: Final = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8)


def steps_per_second(position: int) -> float:
    """From one step in two seconds, at 0, to a million a second."""
    if position >= UNLIMITED:
        return math.inf
    decade, index = divmod(max(position, 0) - 3, 10)
    return round(_DECADE[index] * 10.0**decade, 1)
