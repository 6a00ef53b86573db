"""The table that many trials add up to."""

import csv
import json
import re
from collections.abc import Iterator, Sequence
from io import StringIO
from statistics import fmean
from typing import Any, Final, NamedTuple

from solver.document import Document
from solver.growth.trials import USUAL_RUNS, Trial, is_random, run_trials
from solver.text.errors import InputError, excerpt
from solver.text.translation import N_, _, number
from solver.timeline.ending import Status
from solver.timeline.problem import require_size

FIGURES: Final = ("nodes", "steps", "most_held", "seconds")
MEASURES: Final = {
    "nodes": N_("Nodes"),
    "memory": N_("Most nodes held"),
    "time": N_("Seconds"),
    "success": N_("Runs solved (%)"),
}
MOST_RUNS: Final = 1_000_000
MOST_SIZES: Final = 200


class Result(NamedTuple):
    """Of one strategy on one size."""

    case: Document
    runs: int
    solved: int
    gave_up: int
    cut_short: int  # by the limit of time or memory
    means: dict[str, float] | None  # of the runs that reached an answer
    reached: dict[str, float] | None  # the means of the others, where they were stopped

    @property
    def title(self) -> str:
        return _(self.case.kind.strategies[self.case.strategy].title)

    @property
    def is_marked(self) -> bool:
        return bool(self.cut_short or not self.means)

    def value(self, measure: str) -> float:
        key = {"nodes": "nodes", "memory": "most_held", "time": "seconds"}.get(measure)
        return (self.means or self.reached or {})[key] if key else 100 * self.solved / self.runs

    def fields(self) -> dict[str, Any]:
        problem = self.case.problem
        case = {"rows": problem.rows, "columns": problem.columns, "strategy": self.case.strategy}
        counts = {"runs": self.runs, "solved": self.solved}
        stopped = {"gave_up": self.gave_up, "cut_short": self.cut_short}
        return {**case, **counts, **(self.means or dict.fromkeys(FIGURES)), **stopped}

    def cells(self, name: str = "") -> list[str]:
        figures, sign = self.means or self.reached or {}, "" if self.means else "> "
        counts = [
            number(n, int(n < 100 and n % 1 > 0)) for n in map(figures.__getitem__, FIGURES[:3])
        ]
        notes = [
            text.format(count=number(count))
            for text, count in (
                (_("{count} cut short"), self.cut_short),
                (_("{count} gave up"), self.gave_up),
            )
            if count
        ]
        return [
            self.case.problem.size,
            name or self.case.strategy,
            f"{number(self.solved)}/{number(self.runs)}",
            *(sign + each for each in (*counts, number(figures["seconds"], 4))),
            ", ".join(notes or [_("no solution")] * (self.solved < self.runs)),
        ]


class Comparison(NamedTuple):
    results: list[Result]  # empty until all are in
    done: float

    def progress_text(self) -> str:
        return _("Comparing: {percent}% of the runs done").format(percent=number(100 * self.done))


def headings() -> list[str]:
    measures = _("Nodes"), _("Steps"), _("Most held"), _("Seconds")
    return [_("Size"), _("Strategy"), _("Solved"), *measures, ""]


def parse_sizes(text: str) -> list[int]:
    """8, 4..14, 10..100:10, or several of those."""
    sizes: list[int] = []
    for part in re.split(r"[,;\s]+", re.sub(r"\s*(\.\.+|[-–…])\s*", "..", text.strip())):
        if not (found := re.fullmatch(r"(\d{1,9})(?:\.\.(\d{1,9})(?::([1-9]\d{0,3}))?)?", part)):
            message = _("“{text}” is not a size or a range of sizes, such as 8 or 4..14.")
            raise InputError(message.format(text=excerpt(text)))
        first, last = sorted([int(found[1]), int(found[2] or found[1])])
        require_size(first, first)
        require_size(last, last)
        sizes += range(first, last + 1, int(found[3] or 1))
    if len(set(sizes)) > MOST_SIZES:
        raise InputError(
            _("At most {most} sizes: take every tenth with 10..1000:10.").format(most=MOST_SIZES)
        )
    return sorted(set(sizes))


def compare(
    cases: Sequence[Document], runs: int | None, seconds: float, first_seed: int = 0
) -> Iterator[Comparison]:
    """A search with no chance in it is run once, which stands for every seed."""
    runs = runs or (USUAL_RUNS if any(map(is_random, cases)) else 1)
    trials: list[list[Trial]] = [[] for _case in cases]
    total = sum(runs if is_random(case) else 1 for case in cases)
    for batch in run_trials(cases, range(first_seed, first_seed + runs), seconds):
        if batch:
            trials[batch[0]] += batch[1]
        yield Comparison([], sum(map(len, trials)) / total)
    yield Comparison([_result(*each, runs) for each in zip(cases, trials, strict=True)], 1.0)


def as_text(results: Sequence[Result], format_name: str) -> str:
    if format_name == "json":
        return json.dumps([each.fields() | {"reached": each.reached} for each in results]) + "\n"
    if format_name == "csv":
        text = StringIO()
        writer = csv.DictWriter(text, results[0].fields(), lineterminator="\n")
        writer.writeheader()
        writer.writerows(each.fields() for each in results)
        return text.getvalue()
    table = [headings(), *(each.cells() for each in results)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = ("  ".join(map("{:{}{}}".format, row, "><>>>>><", widths)).rstrip() for row in table)
    return "\n".join(lines) + "\n"


def _result(case: Document, trials: list[Trial], runs: int) -> Result:
    def means(some: list[Trial]) -> dict[str, float] | None:
        columns = zip(*(trial.figures for trial in some), strict=True)
        return dict(zip(FIGURES, map(fmean, columns), strict=True)) if some else None

    stopped = [each for each in trials if each.status is Status.STOPPED]
    ended = [each for each in trials if each.status is not Status.STOPPED]
    cut = sum(each.is_cut_short for each in stopped)
    counts = sum(each.status is Status.SOLVED for each in ended), len(stopped) - cut, cut
    solved, gave_up, cut = (count * runs // len(trials) for count in counts)
    return Result(case, runs, solved, gave_up, cut, means(ended), means(stopped))
