"""Reinas as a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has no such signal or device")

# Tests started in the background, or by nohup, would pass on their deafness to these.
HEED_SIGNALS = """import signal
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(getattr(signal, "SIGHUP", signal.SIGTERM), signal.SIG_DFL)
"""


def spawn(*arguments, prelude="", **options):
    program = f"{HEED_SIGNALS}{prelude}\nfrom app.cli.main import run; run()"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    environment = os.environ | {"PYTHONPATH": str(ROOT)} | options.pop("env", {})
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.Popen(command, env=environment, **pipes | options)


def completed(*arguments, **options):
    """The exit code, the output and the errors."""
    process = spawn(*arguments, **options)
    printed, errors = process.communicate()
    return process.returncode, printed, errors
