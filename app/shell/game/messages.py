"""The part of a game that fills the card: the goal before a run, and the outcome after it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from app.shell.game.editing import Editing
from app.shell.state.workbench import Workbench
from solver.text.translation import N_, _, number
from solver.timeline.ending import SOLVED, Status
from solver.timeline.snapshot import Snapshot

TONES: Final = {Status.SOLVED: "good", Status.NO_SOLUTION: "bad", Status.STOPPED: "warning"}
SIGNS: Final = {"good": "✓ ", "bad": "✕ ", "warning": "⚠ "}  # A tone never rests on colour alone.


class Offer(NamedTuple):
    """A button on the card."""

    name: str
    text: str
    do: Callable[[], object]


class Message(NamedTuple):
    """What the card says beside the sentence. Its tone is one of the `SIGNS`, or empty."""

    tone: str
    headline: str
    detail: str
    offers: tuple[Offer, ...] = ()
    gives_way: bool = False  # Once the run has begun, the sentence takes its place.


class Messages(ABC):
    """Its messages suit any problem. A game adds its goal, and the offers that are its own."""

    def __init__(self, bench: Workbench, editing: Editing) -> None:
        self.bench = bench
        self._editing = editing

    @abstractmethod
    def goal(self) -> str:
        """Return what the search is to find."""

    def ways_out(self) -> tuple[Offer, ...]:
        """Return what the user could change, when there is no solution."""
        return ()

    def message(self) -> Message:
        frame = self.bench.player.frame
        if not frame.is_over:
            return self._opening(frame.snapshots)
        for status in (Status.NO_SOLUTION, Status.STOPPED):  # In a race, a proof says most.
            for end in frame.snapshots:
                if end.status is status:
                    return self._outcome(end)
        if len(frame.snapshots) == 1:
            return self._outcome(frame.main)
        own, rival = frame.snapshots
        headline = _("Solved. Nodes: {one} against {other}")
        headline = headline.format(one=number(own.nodes), other=number(rival.nodes))
        return Message("good", headline, own.strategy.narrator.compare_solutions(own, rival))

    def _opening(self, snapshots: Sequence[Snapshot]) -> Message:
        editor = self.bench.editor
        title = editor.document.problem.description()
        strategy = snapshots[0].strategy
        narrator = strategy.narrator
        notes = [narrator.certain_failure(), *narrator.notes(self.bench.settings.base)]
        for snapshot in snapshots:
            forecast = snapshot.strategy.forecast
            if forecast and (text := forecast.text()):
                notes.append(text)
                if better := forecast.better_strategy():
                    return Message("warning", title, _joined(notes), self._offer_of(better))
                break
        if self._editing.advice:
            return Message("", title, _joined([_(self._editing.advice), *notes]))
        clean, now = editor.origin.clean, editor.document
        story = editor.origin.story
        if story and now.problem is clean.problem and now.strategy == clean.strategy:
            return Message("", _(story.title), _joined([_(story.text), *notes]), gives_way=True)
        detail = f"{self.goal()}\n{_joined(notes) or _(strategy.summary)}"
        return Message("", title, detail, gives_way=True)

    def _outcome(self, end: Snapshot) -> Message:
        if end.status is Status.NO_SOLUTION:
            offers = self.ways_out()
        elif end.ending is SOLVED and end.goes_on:
            offers = (Offer("next", N_("Next solution"), self.bench.player.next_solution),)
        else:
            offers = self._offer_of(end.outcome.better_strategy)
        narrator = end.strategy.narrator
        tone = TONES[end.status]
        detail = [narrator.explain_ending(end), *narrator.closing_notes(self.bench.settings.base)]
        return Message(tone, narrator.headline(end), _joined(detail), offers)

    def _offer_of(self, strategy: str) -> tuple[Offer, ...]:
        """Return the offer to use a strategy, unless there is none or it is in use."""
        editor = self.bench.editor
        if strategy in ("", editor.document.strategy):
            return ()
        text = _("Use {strategy}").format(strategy=strategy.upper())
        return (Offer(strategy, text, partial(editor.edit, strategy=strategy)),)


def _joined(sentences: list[str]) -> str:
    return " ".join(filter(None, sentences))
