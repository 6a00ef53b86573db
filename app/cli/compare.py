"""`reinas compare`."""

import sys
from argparse import Namespace
from dataclasses import replace

from app.cli.options import base_of, document_of, effects_on, note_unused, size_of
from app.cli.output import output
from app.process.exit_code import Exit
from app.process.messages import ProgressLine
from app.shell.export.kinds import STILLS
from solver.document import Document
from solver.kinds import require_strategy
from solver.growth import results
from solver.growth.trials import USUAL_SECONDS
from solver.text.errors import InputError
from solver.text.translation import _


def compare(options: Namespace) -> int:
    format_name, seed = options.format or "text", options.seed or 0
    if format_name in ("png", "pdf") and not options.output and sys.stdout.isatty():
        message = _("A terminal cannot show {format}: name a file with -o.")
        raise InputError(message.format(format=format_name))
    cases = _cases(options)
    strategies = [case.strategies[case.strategy] for case in cases]
    used = [each for strategy in strategies for each in strategy.parameters]
    effects = [*map(effects_on, strategies)]
    for_any = {name: any(each[name] for each in effects) for name in effects[0]}
    note_unused(options, used, **for_any, measure=format_name in STILLS)
    if options.new_maze and (options.start or options.goal) and (options.runs or 1) > 1:
        raise InputError(_("Each run makes its own maze, where --start and --goal could be walls."))
    seconds = USUAL_SECONDS if options.timeout is None else options.timeout
    with output(options.output) as sink:
        with ProgressLine() as progress:
            for comparison in results.compare(cases, options.runs, seconds, seed):
                progress.show(comparison.progress_text)
        if format_name in STILLS:
            from app.shell.export import headless, stills

            headless.start()
            from app.look.chart import growth_chart

            chart = growth_chart(comparison.results, options.measure or "nodes", stills.THEME)
            sink.write(stills.encode(stills.chart_page(chart), format_name))
        else:
            sink.write_text(results.as_text(comparison.results, format_name))
    return Exit.OK


def _cases(options: Namespace) -> list[Document]:
    names, options.strategy = options.strategy or ["dfs", "bfs"], None
    sizes = [size_of(options)] if _is_one_size(options.words) else []
    sizes = sizes or [(side, None) for side in results.parse_sizes(" ".join(options.words))]
    documents = [document_of(options, base_of(options), size) for size in sizes]
    for name in names:
        require_strategy(documents[0].problem.kind, name)
    return [
        replace(each, strategy=name, rival=None)
        for each in documents
        for name in dict.fromkeys(names)
    ]


def _is_one_size(words: list[str]) -> bool:
    return len(words) < 2 and all(word.lower().replace("x", "").isdigit() for word in words)
