"""What the card says of queens that are not the run's."""

from app.queens.hand import Hand
from app.shell.game.messages import Message, Offer
from solver.queens.strategies.hints import Hint
from solver.text.cells import cell_name
from solver.text.translation import _, number

MOST_PROBLEMS = 30  # of each sort
LONGEST_VECTOR = 12  # entries; a longer one would crowd the card


def hand_message(hand: Hand, base: int, ask_for_hint: Offer, offers: tuple[Offer, ...]) -> Message:
    """Return the card for the hand. A board that is only unfinished also offers a hint."""
    if hand.refusal:
        return Message("warning", hand.refusal.file, hand.refusal.reason, offers)
    if hand.solution_shown:
        headline = _("Solution {n}").format(n=number(hand.solution_shown))
        return Message("good", headline, _("No two queens attack each other."), offers)
    if _is_only_unfinished(hand):
        message = _unfinished_board(hand, base)._replace(offers=(ask_for_hint, *offers))
    else:
        message = _finished_board(hand, base)._replace(offers=offers)
    marking = hand.marking
    if not marking or len(marking.readings) == 1:
        return message
    detail = f"{marking.summary()}\n{number(hand.answer_shown + 1)}. {message.detail}"
    if not marking.valid:
        return Message("bad", _("Not all correct"), detail, offers)
    if marking.doubt:
        return Message("warning", _("Check this one"), detail, offers)
    return Message("good", _("All correct"), detail, offers)


def _is_only_unfinished(hand: Hand) -> bool:
    """Tell whether queens are missing, and nothing else is wrong on the board."""
    is_text_sound = hand.reading is None or hand.reading.verdict.sound
    return is_text_sound and hand.verdict.sound and not hand.verdict.valid


def _finished_board(hand: Hand, base: int) -> Message:
    reading = hand.reading
    detail = _detail(hand, base)
    if reading and reading.objection:
        return Message("bad", _("Not the answer asked for"), detail)
    if not (reading or hand.verdict).valid:
        return Message("bad", _("Not a solution"), detail)
    if hand.marking and hand.marking.doubt:
        return Message("warning", _("Check this one"), f"{hand.marking.doubt}\n{detail}")
    return Message("good", _("Correct"), detail)


def _unfinished_board(hand: Hand, base: int) -> Message:
    verdict = hand.verdict
    if hand.reading:
        tone = "warning"
        headline = _("Incomplete")
    else:
        tone = ""
        headline = _("Your turn: {placed} of {queens}").format(
            placed=number(len(verdict.queens)), queens=number(verdict.puzzle.queens)
        )
    if hand.hint_job:
        return Message(tone, headline, _("Thinking…"))
    if hand.hint:
        is_dead_end = hand.hint.possible is False
        return Message("bad" if is_dead_end else tone, headline, _hint_text(hand.hint, base))
    if not hand.reading and len(verdict.queens) == len(verdict.puzzle.pins):
        return Message(tone, headline, _("Click a cell to place a queen, and again to lift her."))
    return Message(tone, headline, _detail(hand, base))


def _hint_text(hint: Hint, base: int) -> str:
    if hint.queen:
        return _("It can still be completed. Try {cell}.").format(cell=cell_name(hint.queen, base))
    if hint.possible is False:
        return _("This board can no longer be completed.")
    return _("Don't know yet: the time limit came before an answer.")


def _detail(hand: Hand, base: int) -> str:
    """Say what is wrong with the queens and, if they came from a text, how it was read."""
    problems = (hand.reading or hand.verdict).problems(base, MOST_PROBLEMS)
    lines = [" ".join(problems) or _("No two queens attack each other.")]
    if hand.reading and hand.marking:
        lines += [hand.reading.description(base, LONGEST_VECTOR), *hand.marking.remarks]
    return "\n".join(lines)
