"""The command `reinas watch`, which reports on a student's program or plays it."""

import json
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Final

from app.cli.options import note_unused
from app.cli.output import has_display, output
from app.process.exit_code import Exit
from app.process.messages import ProgressLine
from solver.text.errors import InputError
from solver.text.files import read_file
from solver.text.translation import N_, _
from solver.watch import report
from solver.watch.diagnosis import Diagnosis, Need, Verdict
from solver.watch.diagnosis import watch as watch_program
from solver.watch.request import USUAL_SECONDS, Request, is_python, is_unsupported

_ADVICE: Final = {
    Need.INPUT: N_("Give it with --input."),
    Need.ARGUMENTS: N_("Give them at the end, after --, as in -- 8."),
    Need.CALL: N_('Give the call with --call, as in --call "solve(8)".'),
    Need.LIBRARY: N_("Install it, or name a Python that has it with --python."),
}


def watch(options: Namespace) -> int:
    """Report on a program or a log, or play it in the window. Return the exit code."""
    request = _request(options)
    if options.format or options.output or not has_display() or is_unsupported(request.path):
        return _report(request, options)
    from app.application import show_window
    from app.queens.game import watch_at_start
    from app.shell.state.start import Start

    text = read_file(request.path)  # A bad file is refused here, with the exit code.
    if str(request.path) == "-":
        request = request._replace(text=text)
    return show_window(Start(options.lang, then=watch_at_start(request)))


def _request(options: Namespace) -> Request:
    if len(options.words) != 1:
        raise InputError(_("Give one program or log. Its own arguments go after --."))
    path = Path(options.words[0])
    if not is_python(path) and not is_unsupported(path):
        note_unused(options, (), input=False, call=False, python=False, timeout=False)
        if options.passed_on:
            raise InputError(_("A log takes no arguments."))
    inputs: list[str] = []
    for text in options.input:
        inputs += text.replace("\\n", "\n").splitlines() or [""]
    return Request(
        path,
        inputs=tuple(inputs),
        call=options.call or "",
        arguments=tuple(options.passed_on),
        python=options.python or "",
        seconds=USUAL_SECONDS if options.timeout is None else options.timeout,
        variable=options.variable or "",
        size=options.size,
    )


def _report(request: Request, options: Namespace) -> int:
    with output(options.output) as sink:
        diagnosis = _diagnosis(request)
        said = [*report.sentences(diagnosis, base=1), *_advice(diagnosis)]
        if options.format == "json":
            text = json.dumps(report.fields(diagnosis, message=" ".join(said)))
        else:
            text = "\n".join([f"{report.headline(diagnosis)}.", *said])
        sink.write_text(text + "\n")
    return _exit_code(diagnosis)


def _diagnosis(request: Request) -> Diagnosis:
    diagnosis = None
    # Closing the work ends the child, even when a signal cuts this loop short.
    with ProgressLine() as progress, closing(watch_program(request)) as work:
        for diagnosis in work:  # noqa: B007 - the last one is the result
            progress.show(lambda: _("Running {name}…").format(name=request.path.name))
    assert diagnosis
    return diagnosis


def _advice(diagnosis: Diagnosis) -> Iterator[str]:
    if diagnosis.need:
        yield _(_ADVICE[diagnosis.need])
    if diagnosis.board and diagnosis.board.is_certain and len(diagnosis.board.searches) > 1:
        yield _("--size picks another.")


def _exit_code(diagnosis: Diagnosis) -> Exit:
    if diagnosis.verdict is Verdict.WRONG:
        return Exit.NO
    if diagnosis.record.end.is_limit:
        return Exit.STOPPED
    if diagnosis.verdict is Verdict.CHECK and not diagnosis.board:
        return Exit.BAD_INPUT
    return Exit.OK
