"""What the window shows of a maze: the board, its thumbnails and its legend."""

from app.maze.drawing import MazeDrawing, drawing_of
from app.maze.editing import MazeEditing
from app.shell.game.display import Display, Legend, Sample
from solver.maze.maze import maze_of
from solver.routes.blind import BreadthFirst
from solver.routes.tape import RouteSnapshot
from solver.text.cells import Cell
from solver.text.translation import _
from solver.timeline.run import Run
from solver.timeline.walk import finish


class MazeDisplay(Display):
    """It only ever shows the run."""

    def __init__(self, editing: MazeEditing) -> None:
        super().__init__(editing.bench)
        self._editing = editing

    def drawing_of(
        self, snapshot: RouteSnapshot, base: int, tries: int = 0, shaded: bool = True
    ) -> MazeDrawing:
        return drawing_of(snapshot, base, tries, shaded)

    def thumbnail(self, path: tuple[Cell, ...]) -> MazeDrawing:
        return MazeDrawing(self._editing.problem, path=path, base=self.bench.settings.base)

    def legend(self) -> Legend:
        maze = maze_of(bytes([1] * 11 + [0, 1, 1, 1, 1, 1, 1, 5, 1]), 4)
        run = Run(BreadthFirst(maze))
        finish(run.seek(13))
        bare, searched = MazeDrawing(maze), drawing_of(run.snapshot, 1)
        with_route = MazeDrawing(maze, path=((1, 0), (1, 3)))
        samples = [
            Sample(bare, maze.start, _("the start")),
            Sample(bare, maze.goal, _("the goal")),
            Sample(bare, (2, 3), _("a wall")),
            Sample(bare, (4, 2), _("costly ground, and what it costs to enter")),
            Sample(searched, (0, 1), _("explored: the later, the deeper the colour")),
            Sample(searched, (2, 1), _("in the frontier")),
            Sample(with_route, (1, 1), _("the current path, and at last the route")),
        ]
        words = {
            _("step"): _("a cell added to the frontier, or taken off it"),
            _("expanded"): _("cells whose neighbours were looked at"),
            "g": _("the cost from the start"),
            "h": _("the distance to the goal, as if there were no walls"),
            "f": _(
                "the number in a cell: g, h or g + h. On terrain, only the frontier shows it. "
                "Point at a cell for its working."
            ),
        }
        return Legend(samples, words)
