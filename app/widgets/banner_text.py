"""What the banner says: the puzzle or its outcome, and the ways on from there."""

from typing import NamedTuple

from app.state.hand import Tool
from app.state.session import Session
from solver.queens.remarks import notes
from solver.queens.strategy import Position
from solver.text.cells import cell_name
from solver.text.translation import _, ngettext, number
from solver.timeline.ending import SOLVED, Status


class Message(NamedTuple):
    tone: str
    headline: str
    detail: str
    offers: tuple[str, ...] = ()


_TONES = {Status.SOLVED: "good", Status.NO_SOLUTION: "bad", Status.STOPPED: "warning"}


def message_of(session: Session) -> Message:
    snapshots = session.player.frame.snapshots
    if session.hand.solution_shown:
        title = _("Solution {n}").format(n=number(session.hand.solution_shown))
        return Message("good", title, _("No two queens attack each other."), ("watch",))
    if session.hand.is_shown and (marking := session.hand.marking) and len(marking.readings) > 1:
        one = _verdict(session)
        headline = _("All correct") if marking.valid else _("Not all correct")
        detail = f"{marking.summary()}\n{number(session.hand.answer_shown + 1)}. {one.detail}"
        return Message("good" if marking.valid else "bad", headline, detail, one.offers)
    if session.hand.is_shown:
        return _verdict(session)
    if all(each.ending for each in snapshots):
        return _race_result(snapshots) if len(snapshots) > 1 else _outcome(snapshots[0])
    puzzle = session.editor.puzzle
    queens = ngettext("{n} queen", "{n} queens", puzzle.queens)
    title = _("{queens} on {size}").format(queens=queens, size=puzzle.size)
    remarks = notes(snapshots[0].levels, session.settings.base)
    if forecast := next(filter(None, (each.strategy.forecast() for each in snapshots)), None):
        remarks.append(forecast.text())
        if forecast.instead:
            return Message("warning", title, " ".join(remarks), (forecast.instead,))
    advice = {
        Tool.PIN: _("Click a cell to pin a queen there, or to free her."),
        Tool.BLOCK: _("Click or drag to block cells, or to free them."),
    }.get(session.hand.tool)
    goal = _("No two queens may share a row, a column or a diagonal.")
    return Message("", title, " ".join([advice, *remarks] if advice else remarks) or goal)


def _verdict(session: Session) -> Message:
    verdict, reading, hint, base = (
        session.hand.verdict,
        session.hand.reading,
        session.hand.hint,
        session.settings.base,
    )
    valid = reading.valid if reading else verdict.valid
    if reading:
        problems = reading.problems(base, 30)
        sentences = [
            reading.description(base, most=12),
            " ".join(problems) or _("No two queens attack each other."),
        ]
        sentences += session.hand.marking.remarks if session.hand.marking else []
    else:
        sentences = [" ".join(verdict.problems(base, 30)) or _("No two queens attack each other.")]
    if valid:
        return Message("good", _("Correct"), "\n".join(sentences), ("clear", "watch"))
    if not verdict.sound or (reading and not reading.verdict.sound) or verdict.valid:
        return Message("bad", _("Not a solution"), "\n".join(sentences), ("clear", "watch"))

    tone = "warning" if reading else ""
    if session.hand.hint_job:
        sentences = [_("Thinking…")]
    elif hint and hint.queen:
        sentences = [
            _("It can still be completed. Try {cell}.").format(cell=cell_name(hint.queen, base))
        ]
    elif hint and hint.possible is False:
        tone, sentences = "bad", [_("This board can no longer be completed.")]
    elif hint:
        sentences = [_("Don't know yet: the time limit came before an answer.")]
    elif not reading and not session.editor.document.by_hand:
        sentences = [_("Click a cell to place a queen, and again to lift her.")]
    headline = _("Your turn: {placed} of {queens}").format(
        placed=number(len(verdict.queens)), queens=number(verdict.puzzle.queens)
    )
    return Message(
        tone,
        _("Incomplete") if reading else headline,
        "\n".join(sentences),
        ("hint", "clear", "watch"),
    )


def _outcome(end: Position) -> Message:
    puzzle, status = end.puzzle, end.status
    offers: tuple[str, ...] = ()
    if status is Status.NO_SOLUTION:
        excess = puzzle.queens - min(puzzle.rows, puzzle.columns)
        givens = excess <= 0 and puzzle.has_givens
        offers = ("free" if givens else "most" if excess > 1 else "fewer",)
    elif end.ending is SOLVED and end.goes_on:
        offers = ("next",)
    elif end.outcome.instead:
        offers = (end.outcome.instead,)
    return Message(_TONES[status], end.strategy.headline(end), end.strategy.reason(end), offers)


def _race_result(ends: tuple[Position, ...]) -> Message:
    if len({end.status for end in ends}) > 1 or ends[0].status is not Status.SOLVED:
        worst = max(ends, key=lambda end: end.status is not Status.SOLVED)
        return _outcome(worst)
    nodes = [number(end.nodes) for end in ends]
    headline = _("Solved. Nodes: {one} against {other}").format(one=nodes[0], other=nodes[1])
    return Message("good", headline, ends[0].strategy.against(*ends))
