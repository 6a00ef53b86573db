"""Ask for the next node of a search for a route, and say why a wrong one is wrong."""

from functools import partial
from typing import Final

from solver.routes.narration import tie_reason
from solver.routes.priorities import Priorities
from solver.routes.tape import RouteSnapshot
from solver.search.events import ADD, DEEPEN, DROP
from solver.text.translation import N_, _
from solver.timeline.problem import Place
from solver.timeline.quiz import RIGHT, Quiz, Reply, tie, wrong

NOT_THE_OLDEST: Final = N_("{node} is not the oldest in the queue.")


def next_reached(now: RouteSnapshot, base: int) -> Quiz | None:
    """Ask a blind search's next node. On a stack, going back is a move too."""
    tape = now.tape
    later = now.strategy.steps_after(now)
    answer = next((each for each in later if each.event != DROP or tape.is_depth_first), None)
    if answer is None:
        return None
    if tape.is_depth_first:
        prompt = _("Click the node to enter, or the one to go back to. The order is {order}.")
    elif tape.added_at[answer.node] < answer.step:
        prompt = _("Click the node of the queue whose turn is next.")
    else:
        prompt = _("Click the next node to join the queue. The order is {order}.")
    prompt = prompt.format(order=tape.problem.move_order())
    return Quiz(answer.step, prompt, partial(_judge_reached, now, answer, base))


def _judge_reached(now: RouteSnapshot, answer: RouteSnapshot, base: int, place: Place) -> Reply:
    tape = now.tape
    state = tape.problem.state_at(tape.space, place)
    parent = max(tape.parents[answer.node], 0)
    is_going_back = answer.event == DROP
    if state == tape.states[answer.node] or (is_going_back and state == tape.states[parent]):
        return RIGHT
    if answer.event == DEEPEN:
        return wrong(_("This pass is over. The next one begins at the start."))
    if obstacle := tape.problem.obstacle_at(place, base):
        return wrong(obstacle)
    here = answer.node if is_going_back else parent
    neighbours = [neighbour for neighbour, _cost in tape.space.moves(tape.states[here])]
    if tape.added_at[answer.node] < answer.step and not is_going_back:
        why = _(NOT_THE_OLDEST)
    elif state in neighbours and not is_going_back and _is_a_shorter_way(now, here, state):
        why = _("This way to {node} is shorter, but the order is {order}.")
    elif tape.node_of(state, now.step) is not None:
        why = _("{node} has been reached already.")
    elif state not in neighbours and tape.is_depth_first:
        why = _("{node} is no neighbour of the current node, {here}.")
    elif state not in neighbours:
        why = _("{node} is no neighbour of the oldest node in the queue that still has a new one.")
    elif is_going_back:
        why = _("{node} is new, but the search is at its depth limit.")
    else:
        why = _("{node} is new, but the order is {order}.")
    names = {"node": tape.space.name(state, base), "here": tape.name_of(here, base)}
    return wrong(why.format(**names, order=tape.problem.move_order()))


def _is_a_shorter_way(now: RouteSnapshot, here: int, state: int) -> bool:
    """Tell whether iterative deepening may enter a state again, from a node that it neighbours."""
    known = now.tape.node_of(state, now.step)
    return known is not None and now.tape.depths[here] + 1 < now.tape.depths[known]


def next_taken(priorities: Priorities, now: RouteSnapshot, base: int) -> Quiz | None:
    """Ask a best-first search's next node. The neighbours that it adds first are not asked for."""
    answer = next((each for each in now.strategy.steps_after(now) if each.event != ADD), None)
    if answer is None:
        return None
    if answer.step > now.step + 1:
        return Quiz(answer.step - 1)
    prompt = _("Click the node of the frontier that is taken next.")
    return Quiz(answer.step, prompt, partial(_judge_taken, priorities, now, answer.node, base))


def _judge_taken(
    priorities: Priorities, now: RouteSnapshot, right: int, base: int, place: Place
) -> Reply:
    tape = now.tape
    state = tape.problem.state_at(tape.space, place)
    name = tape.space.name(state, base)
    waiting = [node for node in tape.ways_to(state, now.step) if tape.is_waiting(node, now.step)]
    if not waiting:
        return wrong(_("{node} is not in the frontier.").format(node=name))
    node = min(waiting, key=priorities.sort_key)
    if node == right:
        return RIGHT
    if priorities.f(node) > priorities.f(right):
        text = _("{node} has {figures}, and another node has less.")
        return wrong(text.format(node=name, figures=priorities.equation(node)))
    return tie(
        tie_reason(priorities, right, node).format(node=tape.name_of(right, base), rival=name)
    )
