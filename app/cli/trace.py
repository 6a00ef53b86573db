"""`reinas trace`."""

from argparse import Namespace

from app.cli.options import (
    base_of,
    document_of,
    effects_on,
    note_unused,
    size_of,
)
from app.cli.output import output
from app.process.exit_code import BY_STATUS
from app.process.messages import say
from solver.text.errors import InputError
from solver.text.translation import _
from solver.timeline.run import Run
from solver.timeline.strategy import FOREVER
from solver.timeline.transcribing import transcribe


def trace(options: Namespace) -> int:
    base = base_of(options, default=0)
    document = document_of(options, base, size_of(options))
    strategy = document.search()
    transcripts = strategy.transcripts(base)
    transcript = transcripts.get(options.format or "text")
    if not transcript:
        message = _("{strategy} has no trace as {format}: use --format {others}.")
        raise InputError(
            message.format(
                strategy=strategy.name,
                format=options.format or "text",
                others=" | ".join(transcripts),
            )
        )
    run = Run(strategy, allowed=False)  # every step is read anyway
    note_unused(options, strategy.parameters, **effects_on(strategy))
    for note in strategy.notes(base):
        say(note)
    with output(options.output) as sink:
        for text in transcribe(
            run, transcript, FOREVER if options.stop_at is None else options.stop_at
        ):
            sink.write_text(text)
    return BY_STATUS[run.snapshot.status]
