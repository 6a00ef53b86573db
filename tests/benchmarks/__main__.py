"""python -m tests.benchmarks [SECTION]…

The sections are window, jumps, searches, mazes, graphs, local, commands and soak.
"""

import compileall
import importlib
import os
import sys
import tempfile

from tests.benchmarks import measure

os.environ["LANGUAGE"] = "en"
sys.path.insert(0, str(measure.ROOT))
for package in ("app", "solver"):  # as any install has it
    compileall.compile_dir(measure.ROOT / package, quiet=1)
with tempfile.TemporaryDirectory() as folder:
    os.environ["XDG_CONFIG_HOME"] = measure.ENVIRONMENT["XDG_CONFIG_HOME"] = folder
    os.chdir(folder)
    # The window is first, so that it is the one to load the census.
    for name in sys.argv[1:] or [
        "window",
        "jumps",
        "searches",
        "mazes",
        "graphs",
        "local",
        "commands",
    ]:
        importlib.import_module(f"tests.benchmarks.{name}").main()
    os.chdir(measure.ROOT)
