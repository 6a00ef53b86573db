"""What the card says while the student makes the moves."""

from functools import partial

from app.shell.game.messages import Message, Offer
from app.shell.state.practice import Practice
from solver.text.translation import N_, _, number
from solver.timeline.snapshot import Snapshot


def practice_message(practice: Practice, snapshot: Snapshot) -> Message:
    """Return the reply to the last answer, with the score and the buttons for the next."""
    another = Offer("exercise", N_("New exercise"), practice.new_exercise)
    if snapshot.ending:
        narrator = snapshot.strategy.narrator
        headline = _with_score(narrator.headline(snapshot), practice)
        return Message("good", headline, narrator.explain_ending(snapshot), (another,))
    reply, quiz = practice.reply, practice.quiz
    choices = [
        Offer(f"choice{index}", choice.text, partial(practice.answer, choice.reply))
        for index, choice in enumerate(quiz.choices if quiz else ())
    ]
    offers = *choices, Offer("show", N_("Show me"), practice.show_the_move), another
    if reply and not reply.is_right:
        return Message("bad", _with_score(_("Try again"), practice), reply.why, offers)
    if reply:
        return Message("good", _with_score(_("Right"), practice), reply.why, offers)
    detail = practice.move_shown
    if not detail and (not quiz or quiz.judge_place):
        detail = _("You are the search. Use the mouse, or press ↓ and use the arrows and Enter.")
    return Message("", _with_score(_("Your turn"), practice), detail, offers)


def _with_score(headline: str, practice: Practice) -> str:
    if not practice.asked:
        return headline
    score = _("Score: {right} of {asked}")
    return f"{headline} · " + score.format(
        right=number(practice.right), asked=number(practice.asked)
    )
