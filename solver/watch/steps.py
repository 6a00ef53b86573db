"""Turn a search's states into the steps that the window plays."""

from typing import NamedTuple

from solver.text.cells import Cell
from solver.watch.measuring import Queens
from solver.watch.search import Search, common_start


class Step(NamedTuple):
    """A step is one move, with the board and the counters after it. Cells are rows and columns."""

    path: Queens = ()
    cell: Cell | None = None  # of the queen that moved
    is_lift: bool = False
    is_new_board: bool = False
    is_solution: bool = False  # for the first time
    nodes: int = 0
    solutions: int = 0
    most_held: int = 1
    state: int = 0  # of the search, that it leads to
    tried: Queens = ()  # cells written and rejected on the way


def steps_of(search: Search, fault_state: int | None) -> list[Step]:
    """Return the steps. A tree search moves one queen in each; any other shows each board."""
    stepper = _Stepper(search)
    if not search.is_tree:
        for index, state in enumerate(search.states):
            stepper.jump_to(state.path, index)
        return stepper.steps

    accepted = {(), *search.nodes, *search.built_on}
    for index, state in enumerate(search.states):
        if state.path in accepted or index == fault_state:
            stepper.walk_to(state.path, index)
        else:  # a queen that is written and then rejected is only a try
            stepper.walk_to(state.path[:-1], index)
            stepper.note_try(state.path[-1])
    return stepper.steps


class _Stepper:
    """The stepper adds the steps that lead from the board on show to the next."""

    def __init__(self, search: Search) -> None:
        self.steps = [Step()]
        self._search = search
        self._nodes = set(search.nodes)
        self._seen: set[Queens] = {()}
        self._path: Queens = ()
        self._tried: list[Cell] = []

    def walk_to(self, path: Queens, state: int) -> None:
        """Lift queens down to the part that both boards share, and then place the rest."""
        if path == self._path:
            return
        shared = common_start(path, self._path)
        while len(self._path) > shared:
            self._add(self._path[:-1], self._path[-1], state, is_lift=True)
        for index in range(shared, len(path)):
            self._add(path[: index + 1], path[index], state, is_lift=False)

    def jump_to(self, path: Queens, state: int) -> None:
        """Show another board in a single step."""
        if path == self._path:
            return
        new = [cell for cell in path if cell not in self._path]
        gone = [cell for cell in self._path if cell not in path]
        moved = new or gone or path
        self._add(path, moved[0], state, is_lift=bool(gone) and not new)

    def note_try(self, cell: Cell) -> None:
        """Remember a cell that was written and then rejected, for the next step to show."""
        if cell not in self._tried:
            self._tried.append(cell)

    def _add(self, path: Queens, cell: Cell, state: int, is_lift: bool) -> None:
        search, last = self._search, self.steps[-1]
        is_new_board = not is_lift and path not in self._seen
        is_node = is_new_board and path in self._nodes
        is_solution = is_node and len(path) == search.queens
        step = Step(
            path=search.shown(path),
            cell=search.shown([cell])[0],
            is_lift=is_lift,
            is_new_board=is_new_board,
            is_solution=is_solution,
            nodes=last.nodes + 1 if is_node else last.nodes,
            solutions=last.solutions + 1 if is_solution else last.solutions,
            most_held=max(last.most_held, len(path)),
            state=state,
            tried=search.shown(self._tried),
        )
        self.steps.append(step)
        self._path = path
        self._seen.add(path)
        self._tried.clear()
