"""`reinas solve`."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar, cast

from app.cli.options import base_of, document_of, effects_on, note_unused, size_of
from app.cli.output import output
from app.games import GAMES
from app.process.exit_code import BY_STATUS, Exit
from app.process.messages import ProgressLine, say
from app.shell.export.kinds import ANIMATIONS, MOST_FRAMES, STILLS, format_of, require_room
from solver.queens.strategies.solutions import Listing
from solver.queens.strategy import QueensStrategy
from solver.queens.words.writers import WRITERS
from solver.text.errors import InputError
from solver.text.files import Sink
from solver.text.translation import _, number
from solver.timeline.caption import caption_of
from solver.timeline.ending import (
    ALL_FOUND,
    CAN_SAY_NO_SOLUTION,
    SOLVED,
    STEP_LIMIT,
    TIME_LIMIT,
    Status,
    stopped_line,
)
from solver.timeline.run import Run, finish
from solver.timeline.strategy import FOREVER, Snapshot, Strategy

T = TypeVar("T")


def solve(options: Namespace) -> int:
    base = base_of(options)
    document = document_of(options, base, size_of(options))
    is_stream = not options.output or options.output.parts[1:2] in (("dev",), ("proc",))
    named = options.output and (options.output.suffix or not is_stream)
    format_name = options.format or (format_of(options.output) if named else "text")
    hurry = {"threads": options.threads, "waits": True}
    strategy = document.search()
    _check(options, format_name, strategy)
    listing = None
    if options.all:
        listing = Listing(cast(QueensStrategy, strategy), options.distinct, **hurry)
    run = listing.run if listing else Run(strategy, **hurry)
    has_cells = options.board or options.start or options.pin + options.block
    note_unused(
        options,
        strategy.parameters,
        **effects_on(strategy),
        frames=format_name in ANIMATIONS,
        threads=strategy.is_compiled,
        base=has_cells or format_name not in ("chess", "fen"),
    )
    if format_name != "text" or options.all:
        for note in strategy.notes(base, shortage=False):
            say(note)
    try:
        path = None if format_name == "frames" else options.output
        with output(path) as stream, ProgressLine() as progress:
            solver = _Solver(run, options, progress, format_name, stream)
            return solver.print_all(listing) if listing else solver.print_one()
    except _NothingToWrite as failure:
        say(failure)
        return Exit.NO


class _NothingToWrite(Exception):
    """There is no solution, and the format cannot say so. An old file stays as it is."""

    def __init__(self, end: Snapshot) -> None:
        super().__init__(f"{end.strategy.headline(end)}. {end.strategy.reason(end)}")


def _check(options: Namespace, format_name: str, strategy: Strategy[Any]) -> None:
    picture = format_name not in WRITERS
    for wrong, message in (
        (
            options.all and (picture or format_name == "csv"),
            _("--all prints one solution a line, which {format} cannot do."),
        ),
        (
            options.all and not strategy.finds_all,
            _("--all needs a strategy that finds every solution, and {strategy} does not."),
        ),
        (
            not picture and format_name not in strategy.formats,
            _("A route cannot be written as {format}."),
        ),
        (options.distinct and not options.all, _("--distinct goes with --all.")),
        (options.tree and format_name not in STILLS, _("--tree needs svg, png or pdf.")),
        (options.tree and not strategy.has_tree, _("{strategy} has no search tree.")),
        (options.first and format_name not in ANIMATIONS, _("--from needs gif or frames.")),
        (
            format_name == "frames" and not options.output,
            _("Frames need a folder: name it with -o."),
        ),
        (
            picture and format_name != "svg" and not options.output and sys.stdout.isatty(),
            _("A terminal cannot show {format}: name a file with -o."),
        ),
    ):
        if wrong:
            raise InputError(message.format(format=format_name, strategy=strategy.name))
    require_room(format_name, strategy.problem)
    strategy.require_format(format_name)


class _Solver:
    def __init__(
        self,
        run: Run[Any],
        options: Namespace,
        progress: ProgressLine,
        format_name: str,
        stream: Sink,
    ) -> None:
        self._run, self._options, self._progress = run, options, progress
        self._format, self._stream, self._base = format_name, stream, base_of(options)
        self._last_step = FOREVER if options.stop_at is None else options.stop_at
        self._limit = STEP_LIMIT
        forecast = run.strategy.forecast()
        if forecast and forecast.instead and options.stop_at is None:
            say(forecast.text())

    def print_one(self) -> int:
        finish(self._timed(self._run.advance(self._last_step)))
        end = self._run.snapshot.cut_short(self._limit)
        if (
            end.status is Status.NO_SOLUTION
            and self._format not in CAN_SAY_NO_SOLUTION
            and not self._options.tree
        ):
            raise _NothingToWrite(end)
        if self._format in WRITERS:
            self._write(end.strategy.render(end, self._format, self._base))
        else:
            self._draw(end)
        return BY_STATUS[end.status]

    def print_all(self, listing: Listing) -> int:
        run = self._run
        line_format = "vector" if self._format == "text" else self._format
        for lines in self._timed(listing.lines(line_format, self._base, self._last_step)):
            if lines:
                self._progress.clear()
                self._stream.write(lines)
        end = run.snapshot
        if end.ending is ALL_FOUND or (end.ending is SOLVED and not end.goes_on):
            return Exit.OK
        if end.ending in (None, SOLVED):  # cut short, even if on a solution
            end = replace(end, ending=self._limit)
        if self._format == "json" or (self._format == "text" and end.status is Status.NO_SOLUTION):
            self._write(end.strategy.render(end, self._format, self._base))
        elif end.status is Status.NO_SOLUTION:
            raise _NothingToWrite(end)
        else:
            self._write(stopped_line(end.strategy.reason(end)))
        return BY_STATUS[end.status]

    def _timed(self, work: Iterator[T]) -> Iterator[T]:
        timeout, progress = self._options.timeout, self._progress
        for item in work:
            yield item
            if not item and timeout is not None and progress.elapsed >= timeout:
                self._limit = TIME_LIMIT
                return
            progress.show(self._progress_text)

    def _progress_text(self) -> str:
        snapshot, seconds = self._run.snapshot, self._progress.elapsed
        step = _("Step {step}").format(step=number(snapshot.step))
        return " · ".join(
            [step, *snapshot.strategy.pace(snapshot, snapshot.step / seconds, seconds)]
        )

    def _write(self, text: str) -> None:
        self._progress.clear()
        self._stream.write_text(text)

    def _draw(self, end: Snapshot) -> None:
        from app.shell.export import animation, headless, stills

        headless.start()
        options, draw = self._options, GAMES[end.strategy.problem.kind].game().drawing_of
        if self._format in STILLS:
            if options.tree:
                page = stills.tree_page(end, self._base)
            else:
                page = stills.board_page(draw(end, self._base), caption_of(end, self._base))
            self._stream.write(stills.encode(page, self._format))
            return
        first, most = options.first or 0, options.frames or MOST_FRAMES
        film = animation.Film(self._run, draw, first, end.step, self._base, most)
        work = (
            film.write_gif(self._stream)
            if self._format == "gif"
            else film.write_frames(options.output)
        )
        for status in work:
            self._progress.show(partial(str, status.text))
        self._progress.clear()
        if film.sampling:
            say(film.sampling)
