"""Boards to start a lesson from. Each is a file in `resources/examples`."""

from typing import Final

from app.shell.example import Example
from solver.text.translation import N_

QUEENS_EXAMPLES: Final = (
    Example(
        "tutorial-4",
        N_("The tutorial's 4×4"),
        N_(
            "The smallest board that needs backtracking: the first queen must leave her corner. "
            "Step through its 12 steps."
        ),
    ),
    Example(
        "tutorial-5",
        N_("The tutorial's 5×5"),
        N_(
            "A lucky board: the first safe cell of each row leads straight to a solution, and no "
            "queen is ever lifted."
        ),
    ),
    Example(
        "tutorial-20",
        N_("The tutorial's 20×20"),
        N_(
            "The tutorial's long run, counted from 0 as it is there. Step to follow its trace, or"
            " press Finish."
        ),
        base=0,
        panel="trace",
    ),
    Example(
        "no-solution",
        N_("3×3: no solution"),
        N_(
            "How does a search prove that there is no solution? It tries every path, and each one"
            " is a dead end."
        ),
    ),
    Example(
        "tall",
        N_("8×4: DFS against BFS"),
        N_(
            "Four queens, eight rows. DFS takes the first solution it meets; BFS works harder, "
            "and finds one in fewer rows."
        ),
        rival="bfs",
    ),
    Example(
        "nauck",
        N_("Nauck's puzzle of 1850"),
        N_(
            "Franz Nauck gave two queens, and asked for the other six. There are two ways to "
            "place them."
        ),
    ),
    Example(
        "seventeen",
        N_("Hill climbing: 17 attacks"),
        N_("From Russell and Norvig's textbook. The best move leaves 12, and eight moves do."),
    ),
    Example(
        "local-minimum",
        N_("Hill climbing: a local minimum"),
        N_("From the same textbook: only one attack, yet every move makes it worse."),
    ),
    Example(
        "courtyard",
        N_("The courtyard: blocked cells"),
        N_(
            "No queen may stand on a blocked cell, but attacks pass over it. The search simply "
            "has fewer branches."
        ),
    ),
)
