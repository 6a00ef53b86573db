"""The command `reinas compare`, which runs strategies over sizes and seeds."""

from argparse import Namespace
from dataclasses import replace
from typing import Final

from app.cli.kind_options import Size
from app.cli.options import (
    base_of,
    document_of,
    makes_a_new_problem,
    named_kind,
    note_unused_by,
    size_of,
)
from app.cli.output import output, require_no_terminal
from app.process.exit_code import Exit
from app.process.messages import ProgressLine
from app.shell.export.kinds import STILLS
from solver.document import Document
from solver.growth import results
from solver.growth.results import Result
from solver.growth.trials import USUAL_SECONDS
from solver.kinds import require_strategy

_USUAL_STRATEGIES: Final = ("dfs", "bfs")


def compare(options: Namespace) -> int:
    """Run the command, and return its exit code."""
    format_name = options.format or "text"
    if format_name in ("png", "pdf"):
        require_no_terminal(options.output, format_name)
    cases = _cases(options)
    smallest = cases[0].problem
    strategies = [case.search() for case in cases if case.problem is smallest]
    note_unused_by(options, cases[0].kind.name, strategies, measure=format_name in STILLS)
    kind = named_kind(options)
    if kind and makes_a_new_problem(options) and (options.runs or 1) > 1:
        kind.check_many_runs(options)
    seconds = USUAL_SECONDS if options.timeout is None else options.timeout
    with output(options.output) as sink:
        with ProgressLine() as progress:
            for comparison in results.compare(cases, options.runs, seconds, options.seed or 0):
                progress.show(comparison.progress_text)
        if format_name in STILLS:
            sink.write(_chart(comparison.results, options.measure or "nodes", format_name))
        else:
            sink.write_text(results.as_text(comparison.results, format_name))
    return Exit.OK


def _cases(options: Namespace) -> list[Document]:
    """Return a document for each size with each strategy."""
    names = dict.fromkeys(options.strategy or _USUAL_STRATEGIES)
    no_strategy = Namespace(**vars(options) | {"strategy": None})
    documents = [document_of(no_strategy, base_of(options), size) for size in _sizes(options)]
    for name in names:
        require_strategy(documents[0].kind.name, name)
    return [
        replace(document, strategy=name, rival=None) for document in documents for name in names
    ]


def _sizes(options: Namespace) -> list[Size]:
    words: list[str] = options.words
    is_one_size = len(words) == 1 and words[0].lower().replace("x", "").isdigit()
    if is_one_size or not words:
        return [size_of(options)]
    return [Size(side) for side in results.parse_sizes(" ".join(words))]


def _chart(table: list[Result], measure: str, format_name: str) -> bytes:
    from app.shell.export import headless, stills

    headless.start()
    from app.look.chart import growth_chart

    return stills.encode(stills.chart_page(growth_chart(table, measure, stills.THEME)), format_name)
