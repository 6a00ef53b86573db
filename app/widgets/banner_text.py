"""What the banner says: the puzzle or its outcome, and the ways on from there."""

from typing import NamedTuple

from app.state.session import Session, Tool
from solver import outcome
from solver.i18n import _, ngettext, number
from solver.puzzle import cell_name
from solver.snapshot import Ending, Snapshot


class Message(NamedTuple):
    tone: str
    headline: str
    detail: str
    offers: tuple[str, ...] = ()


_TONES = {"solved": "good", "no-solution": "bad", "stopped": "warning"}


def message_of(session: Session) -> Message:
    snapshots = session.player.frame.snapshots
    if session.solution_shown:
        title = _("Solution {n}").format(n=number(session.solution_shown))
        return Message("good", title, _("No two queens attack each other."), ("watch",))
    if session.by_hand and (marking := session.marking) and len(marking.readings) > 1:
        one = _verdict(session)
        headline = _("All correct") if marking.valid else _("Not all correct")
        detail = f"{marking.summary()}\n{number(session.answer_shown + 1)}. {one.detail}"
        return Message("good" if marking.valid else "bad", headline, detail, one.offers)
    if session.by_hand:
        return _verdict(session)
    if all(each.ending for each in snapshots):
        return _race_result(snapshots) if len(snapshots) > 1 else _outcome(snapshots[0])
    puzzle = session.editor.puzzle
    queens = ngettext("{n} queen", "{n} queens", puzzle.queens)
    title = _("{queens} on {size}").format(queens=queens, size=puzzle.size)
    notes = outcome.notes(snapshots[0].levels, session.settings.base)
    if session.forecast and session.forecast.hopeless:
        return Message("warning", title, " ".join([*notes, session.forecast.text()]), ("dfs",))
    if session.forecast:
        notes.append(session.forecast.text())
    advice = {
        Tool.PIN: _("Click a cell to pin a queen there, or to free her."),
        Tool.BLOCK: _("Click or drag to block cells, or to free them."),
    }.get(session.tool)
    goal = _("No two queens may share a row, a column or a diagonal.")
    return Message("", title, " ".join([advice, *notes] if advice else notes) or goal)


def _verdict(session: Session) -> Message:
    verdict, reading, hint, base = (
        session.verdict,
        session.reading,
        session.hint,
        session.settings.base,
    )
    valid = reading.valid if reading else verdict.valid
    if reading:
        problems = reading.problems(base, 30)
        sentences = [
            reading.description(base, most=12),
            " ".join(problems) or _("No two queens attack each other."),
        ]
        sentences += session.marking.remarks if session.marking else []
    else:
        sentences = [" ".join(verdict.problems(base, 30)) or _("No two queens attack each other.")]
    if valid:
        return Message("good", _("Correct"), "\n".join(sentences), ("clear", "watch"))
    if not verdict.sound or (reading and not reading.verdict.sound) or verdict.valid:
        return Message("bad", _("Not a solution"), "\n".join(sentences), ("clear", "watch"))

    tone = "warning" if reading else ""
    if session.hint_job:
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


def _outcome(end: Snapshot) -> Message:
    puzzle, status = end.puzzle, end.outcome.status
    offers: tuple[str, ...] = ()
    if status == "no-solution":
        excess = puzzle.queens - min(puzzle.rows, puzzle.columns)
        givens = excess <= 0 and puzzle.has_givens
        offers = ("free" if givens else "most" if excess > 1 else "fewer",)
    elif end.ending is Ending.SOLVED and end.upcoming:
        offers = ("next",)
    elif end.ending in (Ending.MEMORY, Ending.GAVE_UP):
        offers = ("dfs" if end.ending is Ending.MEMORY else "mrv",)
    return Message(_TONES[status], outcome.headline(end), outcome.reason(end), offers)


def _race_result(ends: tuple[Snapshot, ...]) -> Message:
    if len({end.outcome.status for end in ends}) > 1 or ends[0].outcome.status != "solved":
        worst = max(ends, key=lambda end: end.outcome.status != "solved")
        return _outcome(worst)
    nodes = [number(end.position.counters.nodes) for end in ends]
    headline = _("Solved. Nodes: {one} against {other}").format(one=nodes[0], other=nodes[1])
    if set(ends[0].queens) == set(ends[1].queens):
        return Message("good", headline, _("Both find the same solution."))
    detail = _("They find different solutions.")
    if all(end.strategy.scans_cells for end in ends):
        rows = [end.levels.level_of[end.position.path[-1][0]] + 1 for end in ends]
        names = [_(end.strategy.title) for end in ends]
        detail = _("{one} needs {one_rows} rows; {other} needs {other_rows}.").format(
            one=names[0], one_rows=rows[0], other=names[1], other_rows=rows[1]
        )
    return Message("good", headline, detail)
