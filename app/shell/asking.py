"""What the card says while the student makes the moves."""

from functools import partial

from app.shell.game import Message, Offer
from app.shell.state.practice import Practice
from solver.text.translation import N_, _, number
from solver.timeline.strategy import Snapshot


def practice_message(practice: Practice, at: Snapshot) -> Message:
    score = _("{right} of {asked} right").format(
        right=number(practice.right), asked=number(practice.asked)
    )
    another = Offer("exercise", N_("New exercise"), practice.new_exercise)
    if at.ending:
        return Message(
            "good", f"{at.strategy.headline(at)} · {score}", at.strategy.reason(at), (another,)
        )
    reply, choices = practice.reply, practice.quiz.choices if practice.quiz else ()
    offers = [
        Offer(f"choice{index}", text, partial(practice.answer, answer))
        for index, (text, answer) in enumerate(choices)
    ]
    offers += [Offer("show", N_("Show me"), practice.show), another]
    if reply and not reply.is_right:
        return Message("bad", _("Try again") + f" · {score}", reply.why, tuple(offers))
    if reply:
        return Message("good", _("Right") + f" · {score}", reply.why, tuple(offers))
    usual = _("You are the search. Use the mouse, or Down, the arrows and Enter.")
    return Message(
        "",
        _("Your turn") + f" · {score}" * bool(practice.asked),
        practice.shown or usual,
        tuple(offers),
    )
