"""The command `reinas trace`, which prints every step of a search."""

from argparse import Namespace

from app.cli.options import base_of, document_of, note_unused_by, size_of
from app.cli.output import output
from app.process.exit_code import BY_STATUS
from app.process.messages import say
from solver.text.errors import InputError
from solver.text.translation import _
from solver.timeline.run import Run
from solver.timeline.transcribing import transcribe
from solver.timeline.walk import FOREVER, PLAIN_STEPS


def trace(options: Namespace) -> int:
    """Run the command, and return its exit code."""
    base = base_of(options, default=0)
    format_name = options.format or "text"
    strategy = document_of(options, base, size_of(options)).search()
    transcripts = strategy.transcripts(base)
    if format_name not in transcripts:
        message = _("{strategy} has no trace as {format}: use --format {others}.")
        others = " | ".join(transcripts)
        raise InputError(message.format(strategy=strategy.name, format=format_name, others=others))
    note_unused_by(options, strategy.problem.kind, [strategy])
    for note in [*strategy.narrator.notes(base), strategy.narrator.certain_failure()]:
        if note:
            say(note)
    run = Run(strategy, PLAIN_STEPS)  # Compiled code would skip steps, and each one is written.
    last_step = FOREVER if options.stop_at is None else options.stop_at
    with output(options.output) as sink:
        for text in transcribe(run, transcripts[format_name], last_step):
            sink.write_text(text)
    return BY_STATUS[run.snapshot.status]
