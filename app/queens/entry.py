"""The line of queens in the window's list of problems, with their examples."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final

from app.board.drawing import Drawing
from app.shell.game.entry import Entry, Example, Topic
from app.shell.game.game import Game
from app.shell.state.workbench import Workbench
from solver.queens.snapshot import QueensSnapshot
from solver.text.translation import N_
from solver.timeline.snapshot import Snapshot


def _new_game(bench: Workbench) -> Game:
    from app.queens.game import QueensGame

    return QueensGame(bench)


def _draw(snapshot: Snapshot, base: int, tries: int, shaded: bool) -> Drawing:
    from app.queens.drawing import drawing_of

    assert isinstance(snapshot, QueensSnapshot)
    return drawing_of(snapshot, base, tries, shaded)


def _is_a_program(paths: Sequence[Path]) -> bool:
    return paths[0].suffix.lower() in (".py", ".pyw", ".ipynb")


_BACKTRACKING: Final = (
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
)
_CONSTRAINTS: Final = (
    Example(
        "domains",
        N_("Eight queens, with domains"),
        N_(
            "The dots of a row are its domain: the cells that are still possible. Step, and see "
            "what each queen removes."
        ),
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
        "courtyard",
        N_("The courtyard: blocked cells"),
        N_(
            "No queen may stand on a blocked cell, but attacks pass over it. The search simply "
            "has fewer branches."
        ),
    ),
)
_LOCAL_SEARCH: Final = (
    Example(
        "seventeen",
        N_("Hill climbing: 17 attacks"),
        N_(
            "From Russell and Norvig's textbook, transposed: their columns are our rows. "
            "The best move leaves 12, and eight moves do."
        ),
    ),
    Example(
        "local-minimum",
        N_("Hill climbing: a local minimum"),
        N_(
            "From Russell and Norvig's textbook, transposed: their columns are our rows. "
            "There is only one attack, yet every move makes it worse."
        ),
    ),
)

QUEENS_ENTRY: Final = Entry(
    _new_game,
    _draw,
    topics=(
        Topic(N_("Backtracking"), _BACKTRACKING),
        Topic(N_("Constraints"), _CONSTRAINTS),
        Topic(N_("Local search"), _LOCAL_SEARCH),
    ),
    suffixes=("txt", "json", "csv", "param", "fen", "chess", "html", "htm", "py"),
    credit=N_("Nauck's puzzle is by Franz Nauck (1850), as recorded in CSPLib, problem 79."),
    claims=_is_a_program,
)
