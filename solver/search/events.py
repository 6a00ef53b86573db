"""What has just happened to the node that a search yields."""

from typing import Final

LOOK: Final = 0  # its turn has come
DROP: Final = 1  # it has left the frontier, with nothing more to try
GOAL: Final = 2
ADD: Final = 3  # it has joined the frontier
TAKE: Final = 4  # it has left the frontier, and its children come next
DEEPEN: Final = 5  # it is the start of a new pass
