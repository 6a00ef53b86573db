"""Timing, and the table that the benchmarks print."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

ROOT = Path(__file__).parents[2]
REINAS = [sys.executable, "-m", "app"]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT), "LANGUAGE": "en"}


def heading(title):
    print(f"\n### {title}\n\n| Work | Measured | Target |\n|---|---|---|", flush=True)


def row(work, measured, target="", met=True):
    print(f"| {work} | {measured} | {target}{'' if met else ' **missed**'} |", flush=True)


def ms(seconds):
    return f"{seconds * 1000:,.0f} ms"


def timed(command, repeats=3, keep=True, codes=(0, 1, 3)):
    """The median time of a whole command, and what it printed."""
    times = []
    for _repeat in range(repeats):
        began = perf_counter()
        output = subprocess.PIPE if keep else subprocess.DEVNULL
        done = subprocess.run(
            command, stdout=output, stderr=subprocess.PIPE, text=True, env=ENVIRONMENT
        )
        times.append(perf_counter() - began)
        assert done.returncode in codes, done.stderr
    return median(times), done.stdout


def reinas(arguments, **options):
    return timed([*REINAS, *arguments.split()], **options)
