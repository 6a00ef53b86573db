"""The command `reinas solve`, which searches and then prints or draws the result."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import Any, Final

from app.cli.options import base_of, document_of, note_unused_by, size_of
from app.cli.output import output, require_no_terminal, result_of
from app.cli.stopwatch import Stopwatch
from app.process.exit_code import BY_STATUS, Exit
from app.process.messages import ProgressLine, say
from app.shell.export.kinds import ANIMATIONS, STILLS, format_of, require_room
from solver.kinds import kind_of
from solver.queens.strategies.solutions import Listing
from solver.queens.strategies.strategy import QueensStrategy
from solver.text.errors import InputError
from solver.text.files import Sink
from solver.text.translation import _
from solver.timeline.ending import ALL_FOUND, CAN_SAY_NO_SOLUTION, SOLVED, Status, stopped_line
from solver.timeline.run import Run
from solver.timeline.snapshot import Snapshot
from solver.timeline.strategy import Strategy
from solver.timeline.walk import FOREVER, Acceleration, finish

_PICTURES: Final = (*STILLS, *ANIMATIONS)


class _NothingToWrite(Exception):
    """There is no solution, and the format cannot say so. An old file stays as it is."""

    def __init__(self, end: Snapshot) -> None:
        narrator = end.strategy.narrator
        super().__init__(f"{narrator.headline(end)}. {narrator.explain_ending(end)}")


def solve(options: Namespace) -> int:
    """Run the command, and return its exit code."""
    document = document_of(options, base_of(options), size_of(options))
    format_name = _format_name(options)
    strategy = document.search()
    _check(options, format_name, strategy)
    _say_notes(options, format_name, strategy)
    path = None if format_name == "frames" else options.output  # Frames go to a folder.
    try:
        with output(path) as sink, ProgressLine() as progress:
            _warn_if_it_cannot_end(options, strategy)
            if options.all:
                end = _list_solutions(options, format_name, strategy, sink, progress)
            else:
                end = _find_one(options, format_name, strategy, sink, progress)
    except _NothingToWrite as failure:
        say(failure)
        return Exit.NO
    return BY_STATUS[end.status]


# Before the search.


def _format_name(options: Namespace) -> str:
    """Return the format that was asked for, or else that of the file's extension."""
    path: Path | None = options.output
    if options.format:
        return str(options.format)
    if path is None:
        return "text"
    is_a_device = path.parts[1:2] in (("dev",), ("proc",))
    return "text" if is_a_device and not path.suffix else format_of(path)


def _check(options: Namespace, format_name: str, strategy: Strategy[Any]) -> None:
    """Refuse options that do not go together, before a search that could not be written."""
    if refusal := _refusal(options, format_name, strategy):
        raise InputError(refusal.format(format=format_name, strategy=strategy.name))
    if format_name in _PICTURES and format_name != "svg":
        require_no_terminal(options.output, format_name)
    require_room(format_name, strategy.problem)
    kind_of(strategy.problem).require_format(strategy.problem, format_name)


def _refusal(options: Namespace, format_name: str, strategy: Strategy[Any]) -> str:
    """Return what is wrong, as a text that may hold {format} and {strategy}; or else nothing."""
    if options.all and format_name in (*_PICTURES, "csv"):
        return _("--all prints one solution a line, which {format} cannot do.")
    if options.all and not strategy.finds_all:
        return _("--all needs a strategy that finds every solution, and {strategy} does not.")
    if format_name not in (*_PICTURES, *kind_of(strategy.problem).formats):
        return _("A route cannot be written as {format}.")
    if options.distinct and not options.all:
        return _("--distinct goes with --all.")
    if options.tree and format_name not in STILLS:
        return _("--tree needs svg, png or pdf.")
    if options.tree and strategy.tree is None:
        return _("{strategy} has no search tree.")
    if options.first and format_name not in ANIMATIONS:
        return _("--from needs gif or frames.")
    if format_name == "frames" and not options.output:
        return _("Frames need a folder: name it with -o.")
    return ""


def _say_notes(options: Namespace, format_name: str, strategy: Strategy[Any]) -> None:
    has_cells = options.board or options.start or options.pin or options.block
    note_unused_by(
        options,
        strategy.problem.kind,
        [strategy],
        frames=format_name in ANIMATIONS,
        threads=strategy.uses_threads,
        base=has_cells or format_name not in ("chess", "fen"),
    )
    if format_name != "text" or options.all:  # A result in text has these notes in it.
        for note in strategy.narrator.notes(base_of(options)):
            say(note)


def _warn_if_it_cannot_end(options: Namespace, strategy: Strategy[Any]) -> None:
    forecast = strategy.forecast
    if forecast and options.stop_at is None and forecast.better_strategy():
        say(forecast.text())


def _acceleration(options: Namespace) -> Acceleration:
    return Acceleration(threads=options.threads, waits=True)


def _last_step(options: Namespace) -> int:
    return FOREVER if options.stop_at is None else int(options.stop_at)


# The search. Each of these writes its result, and returns the snapshot that it has ended on.


def _find_one(
    options: Namespace,
    format_name: str,
    strategy: Strategy[Any],
    sink: Sink,
    progress: ProgressLine,
) -> Snapshot:
    run = Run(strategy, _acceleration(options))
    stopwatch = Stopwatch(run, progress, options.timeout)
    finish(stopwatch.timed(run.advance(_last_step(options))))
    end: Snapshot = run.snapshot.cut_short(stopwatch.limit)
    can_say_no_solution = format_name in CAN_SAY_NO_SOLUTION or options.tree
    if end.status is Status.NO_SOLUTION and not can_say_no_solution:
        raise _NothingToWrite(end)
    if format_name in _PICTURES:
        from app.cli.pictures import write_animation, write_still

        if format_name in STILLS:
            write_still(options, format_name, end, sink)
        else:
            write_animation(options, format_name, run, sink, progress)
    else:
        text = result_of(end, format_name, base_of(options))
        progress.clear()
        sink.write_text(text)
    return end


def _list_solutions(
    options: Namespace,
    format_name: str,
    strategy: Strategy[Any],
    sink: Sink,
    progress: ProgressLine,
) -> Snapshot:
    assert isinstance(strategy, QueensStrategy)  # No other finds every solution.
    base = base_of(options)
    listing = Listing(strategy, options.distinct, _acceleration(options))
    stopwatch = Stopwatch(listing.run, progress, options.timeout)
    for lines in stopwatch.timed(listing.lines(format_name, base, _last_step(options))):
        if lines:
            progress.clear()
            sink.write(lines)
    progress.clear()
    end = listing.run.snapshot
    if end.ending is ALL_FOUND or (end.ending is SOLVED and not end.goes_on):
        return end
    if end.ending in (None, SOLVED):  # The list has been cut short, even if on a solution.
        end = replace(end, ending=stopwatch.limit)
    sink.write_text(_last_line_of_list(end, format_name, base))
    return end


def _last_line_of_list(end: Snapshot, format_name: str, base: int) -> str:
    """Return what ends a list of solutions that is empty or unfinished."""
    if format_name == "json":
        return result_of(end, format_name, base)
    if end.status is not Status.NO_SOLUTION:
        return stopped_line(end.strategy.narrator.explain_ending(end))
    if format_name == "text":
        return result_of(end, format_name, base)
    raise _NothingToWrite(end)
