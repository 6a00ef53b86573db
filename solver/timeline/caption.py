"""The line under a picture of a run."""

from solver.text.translation import _, number
from solver.timeline.ending import SOLVED, Status
from solver.timeline.strategy import Snapshot


def caption_of(at: Snapshot, base: int) -> str:
    if not at.step and at.status is Status.STOPPED:
        return at.strategy.problem.question()
    parts = [_("Unfinished") if at.status is Status.STOPPED else at.strategy.headline(at)]
    parts.append(_("Step {step}").format(step=number(at.step)))
    vector = at.strategy.vector(at, base) if at.ending is SOLVED else ""
    return " · ".join([*parts, vector] if 0 < len(vector) <= 40 else parts)
