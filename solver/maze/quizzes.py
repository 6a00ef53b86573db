"""Ask for the next cell of a search through a maze, and say why a wrong one is wrong."""

from collections.abc import Callable

from solver.maze.ground import WALL
from solver.maze.trail import Place
from solver.search.events import ADD, DEEPEN, DROP
from solver.text.cells import Cell, cell_name
from solver.text.translation import _
from solver.timeline.quiz import RIGHT, Quiz, Reply, wrong


def next_entered(at: Place, base: int) -> Quiz | None:
    """A queue's cells leave it unasked. On a stack, going back is a move too."""
    trail, graph = at.trail, at.trail.graph
    goal = next((e for e in at.strategy.after(at) if e.event != DROP or trail.backs_up), None)
    if not goal:
        return None
    right, parent = (
        graph.cell(trail.cells[max(n, 0)]) for n in (goal.node, trail.parents[goal.node])
    )
    here = right if goal.event == DROP else parent

    def judge(cell: Cell) -> Reply:
        names = {"cell": cell_name(cell, base), "here": cell_name(here, base)}
        neighbours = [graph.cell(to) for to, _price in graph.moves(graph.number(here))]
        if cell == right or (goal.event == DROP and cell == parent):
            return RIGHT
        if goal.event == DEEPEN:
            return wrong(_("This pass is over. The next one begins at the start."))
        if graph.maze.at(cell) == WALL:
            why = _("{cell} is a wall.")
        elif trail.survey.at(at.step)[cell]:
            why = _("{cell} has been reached already.")
        elif cell not in neighbours and trail.backs_up:
            why = _("{cell} is no neighbour of the current cell, {here}.")
        elif cell not in neighbours:
            why = _(
                "{cell} is no neighbour of the oldest cell in the queue that still has a new one."
            )
        elif goal.event == DROP:
            why = _("{cell} is new, but the search is at its depth limit.")
        else:
            why = _("{cell} is new, but the order is {order}.")
        return wrong(why.format(**names, order=graph.maze.arrows))

    prompt = _("Click the next cell to join the queue. The order is {order}.")
    if trail.backs_up:
        prompt = _("Click the cell to enter, or the one to go back to. The order is {order}.")
    return Quiz(goal.step, prompt.format(order=graph.maze.arrows), judge)


def next_taken(
    at: Place, base: int, priority: Callable[[int], float], figures: Callable[[int], str]
) -> Quiz | None:
    goal = next((each for each in at.strategy.after(at) if each.event != ADD), None)
    if not goal or goal.step > at.step + 1:
        return goal and Quiz(goal.step - 1)

    def judge(cell: Cell) -> Reply:
        state, name = int(at.trail.survey.at(at.step)[cell]), cell_name(cell, base)
        if state >= 0:
            return wrong(_("{cell} is not in the frontier.").format(cell=name))
        if priority(~state) > priority(goal.node):
            text = _("{cell} has {figures}, and another cell has less.")
            return wrong(text.format(cell=name, figures=figures(~state)))
        tie = _("It ties with an older cell, which the search takes first.")
        return Reply(True, tie if ~state != goal.node else "")

    return Quiz(goal.step, _("Click the cell of the frontier that is taken next."), judge)
