"""What has just happened to the node that a search yields."""

from typing import Final

LOOK: Final = 0  # Its turn has come.
DROP: Final = 1  # It has left the frontier, with nothing more to try.
GOAL: Final = 2  # It is a solution.
ADD: Final = 3  # It has joined the frontier.
TAKE: Final = 4  # It has left the frontier, and its children come next.
DEEPEN: Final = 5  # It is the start of a new pass.
PRUNE: Final = 6  # It has been made, but looking ahead shows that it leads nowhere.
