"""The problems that the window offers. Each one's code is imported when it is first chosen."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final

from app.board.drawing import Drawing
from app.graph.entry import GRAPH_ENTRY
from app.maze.entry import MAZE_ENTRY
from app.queens.entry import QUEENS_ENTRY
from solver.timeline.snapshot import Snapshot

GAMES: Final = {"queens": QUEENS_ENTRY, "maze": MAZE_ENTRY, "graph": GRAPH_ENTRY}


def drawing_of(snapshot: Snapshot, base: int, tries: int = 0, shaded: bool = True) -> Drawing:
    """Return the picture of any problem's snapshot, for a file that is made with no window."""
    return GAMES[snapshot.strategy.problem.kind].draw(snapshot, base, tries, shaded)


def claimant(paths: Sequence[Path]) -> str | None:
    """Return the kind of problem whose game takes these files unread, if there is one."""
    for kind, entry in GAMES.items():
        if entry.claims and entry.claims(paths):
            return kind
    return None
