"""What the card says while the student makes the moves."""

from functools import partial

from app.shell.game import Message, Offer
from app.shell.state.practice import Practice
from solver.text.translation import N_, _, number
from solver.timeline.strategy import Snapshot


def practice_message(practice: Practice, at: Snapshot) -> Message:
    tally = _("Score: {right} of {asked}")
    score = " · " + tally.format(right=number(practice.right), asked=number(practice.asked))
    score *= bool(practice.asked)
    another = Offer("exercise", N_("New exercise"), practice.new_exercise)
    if at.ending:
        return Message("good", at.strategy.headline(at) + score, at.strategy.reason(at), (another,))
    reply, quiz = practice.reply, practice.quiz
    choices = [
        Offer(f"choice{index}", text, partial(practice.answer, answer))
        for index, (text, answer) in enumerate(quiz.choices if quiz else ())
    ]
    offers = *choices, Offer("show", N_("Show me"), practice.show), another
    if reply and not reply.is_right:
        return Message("bad", _("Try again") + score, reply.why, offers)
    if quiz and not quiz.judge:  # the question belongs beside its buttons
        return Message("", _("Your turn") + score, quiz.prompt, offers)
    if reply:
        return Message("good", _("Right") + score, reply.why, offers)
    usual = _("You are the search. Use the mouse, or press ↓ and use the arrows and Enter.")
    return Message("", _("Your turn") + score, practice.shown or usual, offers)
