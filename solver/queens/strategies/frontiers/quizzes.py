"""Ask for a tree search's next move, and say why a wrong one is wrong."""

from solver.queens.puzzle import attackers
from solver.queens.strategy import COMPLETE, PLACE, PUT_BACK, REMOVE, Position
from solver.queens.words.remarks import tried_cell
from solver.queens.words.writers import short_vector
from solver.text.cells import Cell, cell_name
from solver.text.translation import _
from solver.timeline.quiz import RIGHT, Choice, Quiz, Reply, wrong


def next_move(at: Position, base: int) -> Quiz | None:
    if not at.upcoming:
        return None
    kind, right = at.upcoming[0], at.upcoming[1:]

    def judge(cell: Cell) -> Reply:
        if cell == right:
            return RIGHT
        if cell in at.queens and kind == REMOVE:
            return wrong(_("Only the last queen placed can be lifted."))
        if cell in at.queens:
            return wrong(_("Not yet: there is still a safe cell to try."))
        if kind == REMOVE and not _why_unsafe(at, at.queens, cell, base):
            reason = at.strategy.explain(next(at.strategy.after(at)), base)
            spent = cell in reason.spent
            return wrong(
                _("Safe, but it has been tried already.")
                if spent
                else _("Safe, but the search cannot go on from this board.")
            )
        return _misplaced(at, at.queens, cell, right, base)

    return Quiz(
        at.step + 1,
        _("What comes next? Click a cell to place a queen, or a queen to lift her."),
        judge,
    )


def next_node(at: Position, base: int) -> Quiz | None:
    """For a queue. The queens lifted and put back on the way are not asked for."""

    def is_telling(later: Position) -> bool:
        kind = later.last[0] if later.last else REMOVE
        return kind in (PLACE, COMPLETE) or (kind == PUT_BACK and later.is_dead_end)

    goal = next(filter(is_telling, at.strategy.after(at)), None)
    if not goal or not goal.last:
        return None
    is_child = goal.last[0] != PUT_BACK
    parent, right = goal.path[:-1] if is_child else goal.path, goal.last[1:]
    if is_child and at.path == parent:
        queens = (*at.puzzle.pins, *parent)
        return Quiz(
            goal.step,
            _("Click the cell where this board gets its next queen."),
            lambda cell: RIGHT if cell == right else _misplaced(at, queens, cell, right, base),
        )
    if is_child and at.path[:-1] == parent and at.last and at.last[0] != PUT_BACK:
        return Quiz(goal.step - 1)
    queue = [cells for cells, _note in at.strategy.waiting(at, 40, base).first]
    younger = [
        each
        for each in dict.fromkeys(queue[queue.index(parent) :] if parent in queue else ())
        if each != parent
    ]
    boards = {*younger[:1], *younger[-1:], parent}

    def judge(board: tuple[Cell, ...]) -> Reply:
        return RIGHT if board == parent else wrong(_("That board is not the oldest in the queue."))

    in_no_order = sorted(boards, key=lambda board: hash((board, at.step)))
    return Quiz(
        goal.step - is_child,
        _("Which board of the queue has the next turn?"),
        None,
        tuple(Choice(short_vector(board, base), judge(board)) for board in in_no_order),
        judge,
    )


def _why_unsafe(at: Position, queens: tuple[Cell, ...], cell: Cell, base: int) -> str:
    is_unsafe = at.puzzle.is_blocked(cell) or attackers(cell, queens)
    return tried_cell(at.puzzle, queens, cell, base) if is_unsafe else ""


def _misplaced(at: Position, queens: tuple[Cell, ...], cell: Cell, right: Cell, base: int) -> Reply:
    if cell in queens:
        return wrong(_("There is a queen on {cell} already.").format(cell=cell_name(cell, base)))
    if why := _why_unsafe(at, queens, cell, base):
        return wrong(why)
    return at.strategy.judge_safe(at, cell, right, base)
