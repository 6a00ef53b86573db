"""Ask for a tree search's next move, and say why a wrong one is wrong."""

from collections.abc import Callable
from functools import partial
from typing import Any

from solver.queens.puzzle import attackers
from solver.queens.snapshot import PUT_BACK, REMOVE
from solver.queens.strategies.frontiers.frontier import TreeSnapshot
from solver.queens.strategies.frontiers.queue import QueueSnapshot
from solver.queens.strategies.frontiers.stack import StackSnapshot
from solver.queens.words.remarks import describe_cell
from solver.queens.words.writers import short_vector
from solver.text.cells import Cell, cell_name
from solver.text.translation import _
from solver.timeline.frontier import FrontierPictures
from solver.timeline.quiz import RIGHT, Choice, Quiz, Reply, wrong

Queens = tuple[Cell, ...]
# It is given the snapshot, a cell that no queen attacks, the search's own cell, and the base.
SafeCellJudge = Callable[[StackSnapshot, Cell, Cell, int], Reply]


def judge_safe_cell(now: StackSnapshot, cell: Cell, right: Cell, base: int) -> Reply:
    """Judge a safe cell, where a search on a stack is about to make another move."""
    if now.upcoming and now.upcoming.kind == REMOVE:
        return _why_not_to_go_on(now, cell, base)
    is_a_new_pass = was_taken(now, right)  # Only iterative deepening takes a cell again.
    return _out_of_turn(now, cell, right, base, was_taken(now, cell) and not is_a_new_pass)


def was_taken(now: StackSnapshot, cell: Cell) -> bool:
    """Tell whether the search has tried this cell already, beside the queens now on the board."""
    row, column = cell
    for branches, taken in zip(now.frontier.branches, now.frontier.taken, strict=True):
        if branches.board.placed == len(now.path) and branches.row == row:
            return column in branches.columns[: len(taken)]
    return False


def _out_of_turn(
    now: TreeSnapshot[Any], cell: Cell, right: Cell, base: int, was_tried: bool
) -> Reply:
    (row, _column), (right_row, right_column) = cell, right
    if row != right_row:
        text = _("Safe, but {strategy} is at row {row}.")
    elif was_tried:
        text = _("Safe, but it has been tried already.")
    else:
        text = _("Safe, but {strategy} tries column {column} first.")
    name = now.strategy.name
    return wrong(text.format(strategy=name, row=right_row + base, column=right_column + base))


def next_move(
    now: StackSnapshot, base: int, judge_safe: SafeCellJudge = judge_safe_cell
) -> Quiz | None:
    """Ask a search on a stack for its next placement or lift."""
    move = now.upcoming
    if move is None:
        return None

    def judge(cell: Cell) -> Reply:
        if cell == move.cell:
            return RIGHT
        if cell in now.queens and move.kind == REMOVE:
            return wrong(_("Only the last queen placed can be lifted."))
        if cell in now.queens:
            return wrong(_("Not yet: there is still a safe cell to try."))
        if why := _why_unsafe(now, now.queens, cell, base):
            return wrong(why)
        return judge_safe(now, cell, move.cell, base)

    prompt = _("What comes next? Click a cell to place a queen, or a queen to lift her.")
    return Quiz(now.step + 1, prompt, judge)


def _why_not_to_go_on(now: StackSnapshot, cell: Cell, base: int) -> Reply:
    """Judge a safe cell, where the search is about to lift a queen."""
    if dead_end := now.frontier.branches[-1].dead_end:
        text = _("Safe, but this board is a dead end: {reason}.")
        return wrong(text.format(reason=dead_end.clause(base)))
    if was_taken(now, cell):
        return wrong(_("Safe, but it has been tried already."))
    return wrong(_("Safe, but the search cannot go on from this board."))


def next_node(now: QueueSnapshot, base: int) -> Quiz | None:
    """Ask a search on a queue for its next board. Queens that are put back are not asked for."""
    answer = next(filter(_is_worth_asking, now.strategy.steps_after(now)), None)
    if answer is None or answer.last is None:
        return None
    is_a_child = answer.last.makes_a_node
    parent = answer.path[:-1] if is_a_child else answer.path
    if is_a_child and now.path == parent:
        prompt = _("Click the cell where this board gets its next queen.")
        return Quiz(answer.step, prompt, partial(_judge_child, now, answer.last.cell, base))
    if is_a_child and now.path[:-1] == parent and now.last and now.last.kind != PUT_BACK:
        return Quiz(answer.step - 1)  # A sibling of the answer has to be lifted first.

    def judge(board: Queens) -> Reply:
        return RIGHT if board == parent else wrong(_("That board is not the oldest in the queue."))

    boards = sorted(_boards_to_offer(now, parent), key=lambda board: hash((board, now.step)))
    return Quiz(
        answer.step - 1 if is_a_child else answer.step,
        _("Which board of the queue has the next turn?"),
        choices=tuple(Choice(short_vector(board, base), judge(board)) for board in boards),
        judge_path=judge,
    )


def _is_worth_asking(snapshot: QueueSnapshot) -> bool:
    move = snapshot.last
    if move is None:
        return False
    return move.makes_a_node or (move.kind == PUT_BACK and snapshot.is_dead_end)


def _judge_child(now: QueueSnapshot, right: Cell, base: int, cell: Cell) -> Reply:
    if cell == right:
        return RIGHT
    if cell in now.queens:
        return wrong(_("There is a queen on {cell} already.").format(cell=cell_name(cell, base)))
    if why := _why_unsafe(now, now.queens, cell, base):
        return wrong(why)
    (_row, column), (right_row, right_column) = cell, right
    tried_up_to = partial(now.levels.tried_up_to, now.levels.level_of[right_row])
    return _out_of_turn(now, cell, right, base, tried_up_to(column) < tried_up_to(right_column))


def _boards_to_offer(now: QueueSnapshot, oldest: Queens) -> set[Queens]:
    """Return the oldest board of the queue, with the one after it and a much younger one."""
    assert now.strategy.frontier
    pictures = now.strategy.frontier(now, 40, 1)
    assert isinstance(pictures, FrontierPictures)
    queue = list(dict.fromkeys(node.path for node in pictures.nodes))
    younger = queue[queue.index(oldest) + 1 :] if oldest in queue else []
    return {oldest, *younger[:1], *younger[-1:]}


def _why_unsafe(snapshot: TreeSnapshot[Any], queens: Queens, cell: Cell, base: int) -> str:
    if snapshot.puzzle.is_blocked(cell) or attackers(cell, queens):
        return describe_cell(snapshot.puzzle, queens, cell, base)
    return ""
