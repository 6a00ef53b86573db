"""The part of `reinas verify` that marks a class."""

import os
import stat
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from app.cli.options import file_in_options
from app.cli.output import PipeClosed, output
from app.cli.verdicts import EXIT_BY_GRADE
from app.process.messages import ProgressLine, say
from solver.teaching.class_marking import mark_class
from solver.teaching.class_report import BYTE_ORDER_MARK, ClassReport
from solver.teaching.marks import Assignment
from solver.teaching.submissions import collect


def verify_class(options: Namespace, assignment: Assignment) -> int:
    """Write the report on the files, and return the highest of their exit codes."""
    submissions = collect([Path(word) for word in options.words], leave_out=_own_files(options))
    with ProgressLine() as progress:
        for report in mark_class(submissions, assignment):
            progress.show(report.counts)
    with output(options.output) as sink, suppress(PipeClosed):
        sink.write_text(_text_of_report(report, options))
    say(report.summary())
    return max(EXIT_BY_GRADE[line.mark.grade] for line in report.lines)


def _own_files(options: Namespace) -> list[Path]:
    """Return the teacher's files, which may lie among the students'."""
    return [path for path in (options.output, options.exam, file_in_options(options)) if path]


def _text_of_report(report: ClassReport, options: Namespace) -> str:
    if options.format == "json":
        return report.as_json()
    if options.format != "csv":
        return report.as_text()
    if options.output or _prints_to_a_new_file():
        return BYTE_ORDER_MARK + report.as_csv()
    return report.as_csv()


def _prints_to_a_new_file() -> bool:
    """Tell whether the shell has sent standard output to the start of a file."""
    try:
        status = os.fstat(sys.stdout.fileno())
    except OSError:  # It is a stream with no file behind it.
        return False
    return stat.S_ISREG(status.st_mode) and status.st_size == 0
