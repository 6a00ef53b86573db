"""Unpack a build as a user would, run each kind of command in it, and open its window.

    python packaging/check_build.py dist/reinas-1.2.0-linux-x86_64.tar.gz v1.2.0

It exits with 1 at the first thing that is wrong. On Linux, the window needs a display.
"""

import argparse
import json
import os
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final, NamedTuple

PATIENCE_SECONDS: Final = 300
PANEL_SECONDS: Final = 10  # The window has this long to fill its panels, or to fail.
REAL_SCREEN: Final = {"win32": "windows", "darwin": "cocoa", "linux": "xcb"}[sys.platform]

STUDENTS_PROGRAM: Final = """
def solve(queens):
    if len(queens) == 4:
        return queens
    row = len(queens)
    for column in range(4):
        if all(c != column and abs(c - column) != row - r for r, c in enumerate(queens)):
            if found := solve([*queens, column]):
                return found

print(solve([]))
"""
INPUT_FILES: Final = {
    "maze.txt": "#####\n#S..#\n###.#\n#G..#\n#####\n",
    "graph.txt": "start: S\ngoal: G\nS -> A 1\nA -> G 2\nS -> G 5\n",
    "mine.py": STUDENTS_PROGRAM,
}


class Example(NamedTuple):
    """A command, and some bytes that its output must hold."""

    command: str
    expected: bytes


EXAMPLES: Final = (
    Example("solve 8 --format vector", b"R[1,5,8,6,3,7,2,4]"),
    Example("solve 4 --lang es", b"Resuelto"),
    Example("solve --maze maze.txt --strategy bfs", b"6 moves"),
    Example("solve --graph graph.txt --strategy ucs", "S → A → G".encode()),
    Example("solve 6 --format png", b"\x89PNG"),
    Example("solve 4 --format gif", b"GIF89a"),
    Example("count 15", b"2,279,184"),
    Example("trace 4", b"assign x=2 at level 1"),
    Example("verify 'b4 d3 a2 c1'", b"Correct"),
    Example("compare 4..6 --strategy dfs --strategy bfs --format svg", b"</svg>"),
    Example("exercises 6 --format pdf", b"%PDF"),
    Example("watch mine.py --format json", b'"verdict": "right"'),
)
WINDOWS_TO_OPEN: Final = {
    "queens": "6 --stop-at 9",
    "maze": "--maze maze.txt --stop-at 3 --lang es",
    "graph": "--graph graph.txt --stop-at 3",
}


class Build:
    """An unpacked build, which runs in a folder of its own and keeps its settings there."""

    def __init__(self, archive: Path, folder: Path) -> None:
        self._folder = folder
        unpacked = folder / "Programas de búsqueda"  # Users' paths have spaces and accents.
        shutil.unpack_archive(archive, unpacked)
        inside = "Reinas.app/Contents/MacOS" if sys.platform == "darwin" else "reinas"
        self._programs = unpacked / inside
        self._settings = folder / "settings" / "reinas"
        self._kernels = folder / "kernels"
        self._environment = os.environ | {
            "LANGUAGE": "en",
            "QT_QPA_PLATFORM": REAL_SCREEN,  # Otherwise Qt may fall back on drawing nowhere.
            "XDG_CONFIG_HOME": str(self._settings.parent),
            "NUMBA_CACHE_DIR": str(self._kernels),
        }
        for name, text in INPUT_FILES.items():
            (folder / name).write_text(text, encoding="utf-8")

    def check_version(self, tag: str) -> None:
        """Fail unless the tag is a "v" followed by the version that the program gives."""
        version = self._output_of("--version").decode().split()[-1]
        if tag != f"v{version}":
            sys.exit(f"The tag is {tag}, but the program's version is {version}.")

    def check_example(self, example: Example) -> None:
        """Fail unless the command succeeds, and writes what is expected."""
        output = self._output_of(example.command)
        if example.expected not in output:
            sys.exit(f"Expected {example.expected!r}, but the output begins {output[:500]!r}.")

    def check_kernels(self) -> None:
        """Fail unless Numba has kept compiled code. Without it, results are right but slow."""
        if not any(self._kernels.rglob("*.nbc")):
            sys.exit("Numba has kept no compiled code.")

    def check_window(self, problem: str, arguments: str) -> None:
        """Fail unless the window opens a problem, with its code and its chart, and stays open."""
        self._open_panels("code", "chart")
        # A window that is running saves its board by itself.
        saved_board = self._settings / f"last-{problem}.reinas"
        log = self._folder / f"{problem}.log"
        command = [str(self._programs / "reinas-window"), *shlex.split(arguments)]
        with log.open("wb") as errors:
            window = subprocess.Popen(
                command, cwd=self._folder, env=self._environment, stderr=errors
            )
        try:
            deadline = time.monotonic() + PATIENCE_SECONDS
            while window.poll() is None and time.monotonic() < deadline:
                if saved_board.exists():
                    time.sleep(PANEL_SECONDS)
                    break
                time.sleep(0.1)
            is_running = saved_board.exists() and window.poll() is None
        finally:
            window.kill()
            window.wait()
        complaints = log.read_text(encoding="utf-8", errors="replace")
        if not is_running or "Traceback" in complaints:
            sys.exit(f"The window has failed.\n{complaints}")

    def _open_panels(self, *names: str) -> None:
        """Store the setting that says which panels are open, as the window itself would."""
        settings = json.dumps({"panels": names})
        self._settings.mkdir(parents=True, exist_ok=True)
        text = f"[General]\nsettings={json.dumps(settings)}\n"
        (self._settings / "reinas.ini").write_text(text, encoding="utf-8")

    def _output_of(self, command: str) -> bytes:
        ended = subprocess.run(
            [str(self._programs / "reinas"), *shlex.split(command)],
            cwd=self._folder,
            env=self._environment,
            stdout=subprocess.PIPE,
            timeout=PATIENCE_SECONDS,
        )
        if ended.returncode != 0:
            sys.exit(f"It exited with {ended.returncode}, after writing {ended.stdout[:500]!r}.")
        return ended.stdout


def main() -> None:
    """Check the archive that the command line names."""
    parser = argparse.ArgumentParser(description="Check a build of Reinas.")
    parser.add_argument("archive", type=Path)
    parser.add_argument("tag", nargs="?", help="the release's tag, such as v1.2.0")
    options = parser.parse_args()

    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        build = Build(options.archive, Path(folder))
        if options.tag:
            build.check_version(options.tag)
        for example in EXAMPLES:
            print(f"reinas {example.command}", flush=True)
            build.check_example(example)
        build.check_kernels()
        for problem, arguments in WINDOWS_TO_OPEN.items():
            print(f"reinas-window {arguments}", flush=True)
            build.check_window(problem, arguments)
    print("The build works.")


if __name__ == "__main__":
    main()
