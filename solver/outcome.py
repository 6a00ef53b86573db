"""How a run ended, and what is worth knowing before it starts, in words."""

from solver.i18n import _, memory, ngettext, number
from solver.levels import Levels
from solver.puzzle import Puzzle, attackers, cell_name
from solver.snapshot import Ending, Snapshot
from solver.strategies.bfs import BreadthFirst, memory_budget


def lack_of_room(puzzle: Puzzle) -> str | None:
    """Why the queens plainly cannot fit, if so."""
    whole_row = everywhere = (1 << puzzle.columns) - 1
    for mask in puzzle.blocked:
        everywhere &= mask
    open_rows = puzzle.rows - puzzle.blocked.count(whole_row)
    open_columns = puzzle.columns - everywhere.bit_count()
    for room, message in (
        (puzzle.rows, _("{queens} queens need {queens} rows, and the board has {room}.")),
        (puzzle.columns, _("{queens} queens need {queens} columns, and the board has {room}.")),
        (open_rows, _("Too few rows have an unblocked cell: {room} of the {queens} needed.")),
        (open_columns, _("Too few columns have an unblocked cell: {room} of the {queens} needed.")),
    ):
        if room < puzzle.queens:
            return message.format(queens=number(puzzle.queens), room=number(room))
    return None


def headline(snapshot: Snapshot) -> str:
    solutions = snapshot.position.counters.solutions
    if snapshot.outcome is Ending.ALL_FOUND:
        return ngettext("The only solution was found", "All {n} found", solutions)
    if snapshot.outcome is Ending.SOLVED:
        return _("Solved") if solutions == 1 else _("Solution {n}").format(n=number(solutions))
    return _("No solution") if snapshot.outcome.status == "no-solution" else _("Stopped")


def reason(snapshot: Snapshot) -> str:
    puzzle, step = snapshot.puzzle, number(snapshot.step)
    match snapshot.outcome:
        case Ending.SOLVED:
            return _why_solved(snapshot)
        case Ending.ALL_FOUND:
            return _("The whole tree has been searched, and there are no more solutions.")
        case Ending.EXHAUSTED | Ending.IMPOSSIBLE:
            searched = _("The whole tree was searched, and every path is a dead end.")
            return lack_of_room(puzzle) or searched
        case Ending.STEP_LIMIT:
            return _("The step limit was reached at step {step}.").format(step=step)
        case Ending.TIME_LIMIT:
            text = _("The time limit was reached at step {step}.").format(step=step)
            return f"{text} {stalling_advice()}." if snapshot.strategy.name == "mrv" else text
        case Ending.MEMORY:
            return _(
                "The queue has filled its memory budget of {size}. "
                "Try dfs, which holds one path at a time."
            ).format(size=memory(memory_budget()))
        case Ending.GAVE_UP:
            return _(
                "Min-conflicts gave up. That does not prove that there is no solution: "
                "try another seed, or mrv."
            )
        case Ending.USER:
            return _("The run was left unfinished at step {step}.").format(step=step)


def stalling_advice() -> str:
    return _("mrv stalls on a few sizes: try min-conflicts")


def _why_solved(snapshot: Snapshot) -> str:
    levels = snapshot.levels
    if levels.missing == 0:
        return _("The pinned queens are already a solution.")
    if snapshot.strategy is BreadthFirst and snapshot.position.counters.solutions == 1:
        if levels.spare:
            return _("No other solution needs fewer levels.")
        return _("Every row gets a queen, so this is the answer of DFS, for more work.")
    queens = snapshot.puzzle.queens
    return ngettext("One queen, and nobody to attack.", "{n} queens, and no two attack.", queens)


def notes(levels: Levels, base: int, shortage: bool = True) -> list[str]:
    """What may surprise the user about this puzzle. An outcome names a `shortage` itself."""
    puzzle, found = levels.puzzle, []
    start = cell_name(puzzle.start, base)
    if why := lack_of_room(puzzle):
        return [_("No solution is possible.") + " " + why] if shortage else []
    if not levels.missing:
        return []
    if puzzle.start[0] != levels.rows[0]:
        message = _("The start row holds a pin, so the search begins at {cell}.")
        found.append(message.format(cell=cell_name((levels.rows[0], 0), base)))
    elif puzzle.is_blocked(puzzle.start):
        found.append(
            _("The start cell {cell} is blocked, so it is passed over.").format(cell=start)
        )
    elif attackers(puzzle.start, puzzle.pins):
        message = _("A pin attacks the start cell {cell}, so it is passed over.")
        found.append(message.format(cell=start))
    return found
