"""The pictures and animations of `reinas solve`. Importing this loads Qt."""

from argparse import Namespace
from functools import partial
from typing import Any

from app.cli.options import base_of
from app.games import drawing_of
from app.process.messages import ProgressLine, say
from app.shell.export import headless, stills
from app.shell.export.animation import Film
from app.shell.export.kinds import MOST_FRAMES
from solver.text.files import Sink
from solver.timeline.run import Run
from solver.timeline.snapshot import Snapshot
from solver.timeline.walk import finish


def write_still(options: Namespace, format_name: str, end: Snapshot, sink: Sink) -> None:
    """Draw the board at the end of a run or, with `--tree`, its search tree."""
    headless.start()
    base = base_of(options)
    if options.tree:
        page = stills.tree_page(end, base)
    else:
        page = stills.snapshot_page(drawing_of(end, base), end, base)
    sink.write(stills.encode(page, format_name))


def write_animation(
    options: Namespace, format_name: str, run: Run[Any], sink: Sink, progress: ProgressLine
) -> None:
    """Draw a run's steps up to the one that it stands on, as a GIF or a folder of frames."""
    headless.start()
    finish(run.strategy.review(run.snapshot))
    first = options.first or 0
    most_frames = options.frames or MOST_FRAMES
    film = Film(drawing_of, run, first, run.step, base_of(options), most_frames)
    work = film.write_gif(sink) if format_name == "gif" else film.write_frames(options.output)
    for status in work:
        progress.show(partial(str, status.text))
    progress.clear()
    if film.sampling:
        say(film.sampling)
