"""`reinas watch`."""

import json
from argparse import Namespace
from pathlib import Path

from app.cli.options import note_unused
from app.cli.output import output
from app.process.display import has_display
from app.process.exit_code import Exit
from app.process.messages import ProgressLine
from solver.text.errors import InputError
from solver.text.files import read_file
from solver.text.translation import _
from solver.watch import diagnosis
from solver.watch.record import End
from solver.watch.running import USUAL_SECONDS, Request


def watch(options: Namespace) -> int:
    if len(options.words) != 1:
        raise InputError(_("Give one program or log. Its own arguments go after --."))
    request = Request(
        Path(options.words[0]),
        tuple(
            line
            for text in options.input
            for line in text.replace("\\n", "\n").splitlines() or [""]
        ),
        options.call or "",
        tuple(options.passed_on),
        options.python or "",
        USUAL_SECONDS if options.timeout is None else options.timeout,
        options.variable or "",
        options.size,
    )
    if not request.is_program:
        note_unused(options, (), **dict.fromkeys(("input", "call", "python", "timeout"), False))
        if options.passed_on:
            raise InputError(_("A log takes no arguments."))
    if options.format or options.output or not has_display():
        return _report(request, options)
    from app.application import show_window
    from app.shell.state.start import Start

    text = read_file(request.path)  # a bad file is refused here, with the exit code
    request = request._replace(text=text) if str(request.path) == "-" else request
    return show_window(Start(options.lang, then=lambda s: s.game_of("queens").program.run(request)))


def _report(request: Request, options: Namespace) -> int:
    with output(options.output) as sink:
        with ProgressLine() as progress:
            for result in diagnosis.watch(request):
                found = result
                progress.show(lambda: _("Running {name}…").format(name=request.path.name))
        assert found
        lines = [f"{found.headline()}.", *found.sentences(1), *_advice(found)]
        sink.write_text(
            (json.dumps(found.fields()) if options.format == "json" else "\n".join(lines)) + "\n"
        )
    if found.fault or found.record.end.is_limit:
        return Exit.NO if found.fault else Exit.STOPPED
    return Exit.OK if found.search else Exit.BAD_INPUT


def _advice(found: diagnosis.Diagnosis) -> list[str]:
    if found.search:
        return [_("--size picks another.")] * (len(found.searches) > 1)
    if found.record.end is End.ASKS:
        return [_("Give it with --input.")]
    return [_('Give the call with --call, as in --call "solve(8)".')] * bool(found.record.uncalled)
