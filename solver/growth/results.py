"""The table that many trials add up to."""

import csv
import json
import re
from collections.abc import Iterator, Sequence
from io import StringIO
from statistics import fmean
from typing import Final, NamedTuple

from solver.document import Document
from solver.growth.trials import USUAL_RUNS, Figures, Trial, is_random, run_trials
from solver.text.errors import InputError, excerpt
from solver.text.translation import N_, _, number
from solver.timeline.ending import Status
from solver.timeline.kind import Fields
from solver.timeline.problem import require_size

# A chart can show any one of these.
MEASURES: Final = {
    "nodes": N_("Nodes"),
    "memory": N_("Most nodes held"),
    "time": N_("Seconds"),
    "success": N_("Runs solved (%)"),
}
MOST_RUNS: Final = 1_000_000
MOST_SIZES: Final = 200

_ALIGNMENTS: Final = "><>>>>><"  # Of the `headings`, only the strategy and the remark go left.
_RANGE_SIGN: Final = re.compile(r"\s*(\.\.+|[-–…])\s*")
_SIZE_RANGE: Final = re.compile(
    r"(?P<first>\d{1,9}) ( \.\. (?P<last>\d{1,9}) ( : (?P<stride>[1-9]\d{0,3}) )? )?", re.VERBOSE
)


class Result(NamedTuple):
    """How one strategy has done on one size, over all its runs."""

    case: Document
    runs: int
    solved: int
    gave_up: int
    cut_short: int  # The limit of time or memory has ended so many.
    means: Figures | None  # These are of the runs that have reached an answer.
    reached: Figures | None  # These are the means of the others, where they stopped.
    is_compiled: bool  # Some run has used compiled code, so its time is no fair match for others.

    @property
    def title(self) -> str:
        """Return the strategy's title, in the user's language."""
        return _(self.case.kind.strategies[self.case.strategy].title)

    @property
    def size(self) -> int:
        """Return the number that a chart of growth runs along, such as the rows."""
        first, *_others = self.case.kind.size_fields(self.case.problem).values()
        return first

    @property
    def is_marked(self) -> bool:
        """Tell whether its figures may be too low, since runs were stopped before an answer."""
        return self.cut_short > 0 or self.means is None

    @property
    def figures(self) -> Figures:
        """Return the means or, if no run has reached an answer, how far the runs got."""
        figures = self.means or self.reached
        assert figures is not None  # There is at least one run.
        return figures

    def value(self, measure: str) -> float:
        """Return its figure for one of the `MEASURES`."""
        values = {
            "nodes": self.figures.nodes,
            "memory": self.figures.most_held,
            "time": self.figures.seconds,
            "success": 100 * self.solved / self.runs,
        }
        return values[measure]

    def fields(self) -> Fields:
        """Return its row of CSV, by heading. The means are empty if no run has an answer."""
        return {
            **self.case.kind.size_fields(self.case.problem),
            "strategy": self.case.strategy,
            "runs": self.runs,
            "solved": self.solved,
            **(self.means._asdict() if self.means else dict.fromkeys(Figures._fields)),
            "gave_up": self.gave_up,
            "cut_short": self.cut_short,
        }

    def cells(self, name: str = "") -> list[str]:
        """Return its row of the table that people read, perhaps with another name in it."""
        nodes, steps, most_held, seconds = self.figures
        figures = [*map(_mean_text, (nodes, steps, most_held)), number(seconds, 4)]
        if self.means is None:
            figures = [f"> {figure}" for figure in figures]
        solved = f"{number(self.solved)}/{number(self.runs)}"
        return [
            self.case.problem.size,
            name or self.case.strategy,
            solved,
            *figures,
            self._remark(),
        ]

    def _remark(self) -> str:
        """Return why some runs have not solved it, and whether they ran compiled."""
        remarks = []
        if self.cut_short:
            remarks.append(_("{count} cut short").format(count=number(self.cut_short)))
        if self.gave_up:
            remarks.append(_("{count} gave up").format(count=number(self.gave_up)))
        if not remarks and self.solved < self.runs:
            remarks.append(_("no solution"))
        if self.is_compiled:
            remarks.append(_("compiled"))
        return ", ".join(remarks)


class Comparison(NamedTuple):
    """A comparison that is under way, or over."""

    results: list[Result]  # It is empty until every trial is in.
    done: float  # This share of the trials is in.

    def progress_text(self) -> str:
        return _("Comparing: {percent}% of the runs done").format(percent=number(100 * self.done))


def headings() -> list[str]:
    """Return the headings of the table whose rows are `Result.cells`."""
    figures = _("Nodes"), _("Steps"), _("Most held"), _("Seconds")
    return [_("Size"), _("Strategy"), _("Solved"), *figures, ""]


def parse_sizes(text: str) -> list[int]:
    """Return the sizes in a text such as 8, 4..14 or 10..100:10, or in a list of those."""
    sizes: set[int] = set()
    for part in re.split(r"[,;\s]+", _RANGE_SIGN.sub("..", text.strip())):
        found = _SIZE_RANGE.fullmatch(part)
        if not found:
            message = _("“{text}” is not a size or a range of sizes, such as 8 or 4..14.")
            raise InputError(message.format(text=excerpt(text)))
        first, last = sorted([int(found["first"]), int(found["last"] or found["first"])])
        require_size(first, first)
        require_size(last, last)
        sizes.update(range(first, last + 1, int(found["stride"] or 1)))
    if len(sizes) > MOST_SIZES:
        message = _("At most {most} sizes: take every tenth with 10..1000:10.")
        raise InputError(message.format(most=MOST_SIZES))
    return sorted(sizes)


def compare(
    cases: Sequence[Document], runs: int | None, seconds: float, first_seed: int = 0
) -> Iterator[Comparison]:
    """Run each case with so many seeds, and yield the progress. The last has the results.

    A case with no chance in it is run once, which stands for every seed.
    """
    if not runs:
        runs = USUAL_RUNS if any(map(is_random, cases)) else 1
    total = sum(runs if is_random(case) else 1 for case in cases)
    trials: list[list[Trial]] = [[] for _case in cases]
    for finished in run_trials(cases, range(first_seed, first_seed + runs), seconds):
        if finished:
            trials[finished.case] += finished.trials
        yield Comparison([], sum(map(len, trials)) / total)
    results = [_sum_up(case, own, runs) for case, own in zip(cases, trials, strict=True)]
    yield Comparison(results, 1.0)


def as_text(results: Sequence[Result], format_name: str) -> str:
    """Return the results as "json", as "csv", or else as a table for people to read."""
    if format_name == "json":
        return _as_json(results)
    return _as_csv(results) if format_name == "csv" else _as_table(results)


def _as_json(results: Sequence[Result]) -> str:
    objects = [
        {
            **result.fields(),
            "reached": result.reached._asdict() if result.reached else None,
            "compiled": result.is_compiled,
        }
        for result in results
    ]
    return json.dumps(objects) + "\n"


def _as_csv(results: Sequence[Result]) -> str:
    text = StringIO()
    writer = csv.DictWriter(text, results[0].fields(), lineterminator="\n")
    writer.writeheader()
    writer.writerows(result.fields() for result in results)
    return text.getvalue()


def _as_table(results: Sequence[Result]) -> str:
    table = [headings(), *(result.cells() for result in results)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = []
    for row in table:
        cells = zip(row, _ALIGNMENTS, widths, strict=True)
        padded = [f"{cell:{alignment}{width}}" for cell, alignment, width in cells]
        lines.append("  ".join(padded).rstrip() + "\n")
    return "".join(lines)


def _mean_text(mean: float) -> str:
    """Return a mean with one decimal if it is small and not whole, and with none otherwise."""
    return number(mean, 1 if mean < 100 and mean != int(mean) else 0)


def _sum_up(case: Document, trials: list[Trial], runs: int) -> Result:
    """Return the result of a case's trials. A single trial may stand for all its runs."""
    runs_per_trial = runs // len(trials)
    answered = [trial for trial in trials if trial.status is not Status.STOPPED]
    stopped = [trial for trial in trials if trial.status is Status.STOPPED]
    solved = sum(trial.status is Status.SOLVED for trial in answered)
    cut_short = sum(trial.is_cut_short for trial in stopped)
    return Result(
        case,
        runs,
        solved=solved * runs_per_trial,
        gave_up=(len(stopped) - cut_short) * runs_per_trial,
        cut_short=cut_short * runs_per_trial,
        means=_means(answered),
        reached=_means(stopped),
        is_compiled=any(trial.is_compiled for trial in trials),
    )


def _means(trials: list[Trial]) -> Figures | None:
    if not trials:
        return None
    columns = zip(*(trial.figures for trial in trials), strict=True)
    return Figures(*map(fmean, columns))
