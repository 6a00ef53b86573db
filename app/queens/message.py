"""What the card says of queens that are not the run's."""

from app.queens.hand import Hand
from app.shell.game import Message, Offer
from solver.text.cells import cell_name
from solver.text.translation import _, number


def hand_message(hand: Hand, base: int, hint: Offer, offers: tuple[Offer, ...]) -> Message:
    if hand.refusal:
        return Message("warning", *hand.refusal, offers)
    if hand.solution_shown:
        title = _("Solution {n}").format(n=number(hand.solution_shown))
        return Message("good", title, _("No two queens attack each other."), offers)
    one, marking = _verdict(hand, base, hint, offers), hand.marking
    if not marking or len(marking.readings) == 1:
        return one
    headline = _("All correct") if marking.valid else _("Not all correct")
    detail = f"{marking.summary()}\n{number(hand.answer_shown + 1)}. {one.detail}"
    return Message("good" if marking.valid else "bad", headline, detail, offers)


def _verdict(hand: Hand, base: int, ask_for_hint: Offer, offers: tuple[Offer, ...]) -> Message:
    verdict, reading, hint = hand.verdict, hand.reading, hand.hint
    problems = (reading or verdict).problems(base, 30)
    sentences = [" ".join(problems) or _("No two queens attack each other.")]
    if reading and hand.marking:
        sentences += [reading.description(base, most=12), *hand.marking.remarks]
    if (reading or verdict).valid:
        return Message("good", _("Correct"), "\n".join(sentences), offers)
    if not verdict.sound or (reading and not reading.verdict.sound) or verdict.valid:
        return Message("bad", _("Not a solution"), "\n".join(sentences), offers)

    tone = "warning" if reading else ""
    if hand.hint_job:
        sentences = [_("Thinking…")]
    elif hint and hint.queen:
        sentences = [
            _("It can still be completed. Try {cell}.").format(cell=cell_name(hint.queen, base))
        ]
    elif hint and hint.possible is False:
        tone, sentences = "bad", [_("This board can no longer be completed.")]
    elif hint:
        sentences = [_("Don't know yet: the time limit came before an answer.")]
    elif not reading and len(verdict.queens) == len(verdict.puzzle.pins):
        sentences = [_("Click a cell to place a queen, and again to lift her.")]
    headline = _("Your turn: {placed} of {queens}").format(
        placed=number(len(verdict.queens)), queens=number(verdict.puzzle.queens)
    )
    return Message(
        tone,
        _("Incomplete") if reading else headline,
        "\n".join(sentences),
        (ask_for_hint, *offers),
    )
