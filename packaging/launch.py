"""Set Reinas up in .venv if need be, then run it. With --test, run its tests instead.

With --system, only install the system libraries that Qt needs.

This runs before anything is installed, and at every start. So it needs no other package, and the
modules that only the set-up uses are imported inside its functions.
"""

import os
import sys
from pathlib import Path

if sys.version_info < (3, 10):  # noqa: UP036 - this is where an old Python has to be told
    sys.stderr.write(
        "Reinas needs Python 3.10 or later. / Reinas necesita Python 3.10 o posterior.\n"
    )
    sys.exit(2)

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / "python"
# Each of these files is written at the end of its step, so an interrupted step is done again.
SYSTEM_READY = VENV / "system-ready"
INSTALLED = VENV / "installed"  # it holds "run" or "test" on one line, then `describe_project()`

ON_EVERY_CORE = ["-n", "auto", "--dist", "worksteal"]  # A later "-n 0" runs the tests one by one.

# Each library that Qt loads, and the Debian package that has it.
LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libSM.so.6": "libsm6",
    "libICE.so.6": "libice6",
}


def main() -> None:
    """Do whatever set-up is still needed, then hand over to Reinas or to pytest."""
    arguments = sys.argv[1:]
    if arguments == ["--system"]:
        choose_language(arguments)
        sys.exit(0 if prepare_system() else 2)

    testing = arguments[:1] == ["--test"]
    set_up(arguments, testing)
    if testing:
        os.chdir(ROOT)
        hand_over([str(PYTHON), "-m", "pytest", *ON_EVERY_CORE, *arguments[1:]])
    else:
        hand_over([str(PYTHON), str(ROOT / "packaging" / "start.py"), *arguments])


def set_up(arguments: list[str], testing: bool) -> None:
    """Install the system's libraries and the Python packages, unless they are there already."""
    record = INSTALLED.read_text(encoding="utf-8") if is_usable() else ""
    installed_for, _newline, installed_project = record.partition("\n")
    project = describe_project()
    needed_for = "test" if testing else "run"
    is_same_project = installed_project == project
    # The tests need all that a run needs, and more.
    is_installed = is_same_project and installed_for in (needed_for, "test")
    if is_installed and SYSTEM_READY.exists():
        return

    choose_language(arguments)
    is_system_ready = prepare_system()
    if not is_installed:
        install(testing, fresh=not is_same_project)
        INSTALLED.write_text(f"{needed_for}\n{project}", encoding="utf-8")
    if is_system_ready:
        SYSTEM_READY.touch()


def describe_project() -> str:
    """Return the project's folder and settings. If either changes, .venv must be made again."""
    settings = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    return f"{ROOT}\n{settings}"


def is_usable() -> bool:
    """Return whether .venv was set up to the end, and the Python that made it is still there."""
    try:
        settings = (VENV / "pyvenv.cfg").read_text(encoding="utf-8")
    except OSError:
        return False
    # On Windows, the environment's python.exe outlives the real one, which is in its "home".
    for line in settings.splitlines():
        key, _equals, value = line.partition("=")
        if key.strip() == "home" and not has_python(Path(value.strip())):
            return False
    return INSTALLED.exists() and has_python(SCRIPTS)


def has_python(folder: Path) -> bool:
    """Return whether a folder holds a Python program. A broken link is not one."""
    return any(path.is_file() for path in folder.glob("python*"))


def choose_language(arguments: list[str]) -> None:
    """Make the set-up speak the language of --lang, or else that of the system."""
    sys.path.insert(0, str(ROOT))
    from solver.text.languages import system_language
    from solver.text.translation import set_language

    command_line = " ".join(arguments).replace("=", " ")
    set_language("es" if "--lang es" in command_line else system_language())


def prepare_system() -> bool:
    """Install the missing system packages, or else name them. Return whether all are there."""
    import shutil

    from solver.text.translation import _

    missing = missing_packages()
    if not missing:
        return True
    if not shutil.which("apt-get"):
        message = _("Please install these with your system's tools: {names}")
        say(message.format(names=" ".join(missing)))
        return False

    packages = list(missing.values())
    say(_("Reinas needs these system packages: {names}").format(names=" ".join(packages)))
    as_root = ["env", "DEBIAN_FRONTEND=noninteractive"]
    if sys.platform != "win32" and os.geteuid() != 0:
        if not may_use_sudo():
            return False
        as_root = ["sudo", *as_root]
    call([*as_root, "dpkg", "--configure", "-a"])  # finishes an interrupted install
    call([*as_root, "apt-get", "update", "-qq"])
    return call([*as_root, "apt-get", "install", "-y", "-qq", *packages]) == 0


def missing_packages() -> dict[str, str]:
    """Return the name of each thing that the system lacks, with the Debian package that has it."""
    import ctypes
    import importlib.util

    missing = {}
    if sys.platform == "linux":
        for library, package in LIBRARIES.items():
            try:
                ctypes.CDLL(library)
            except OSError:
                missing[library] = package
    if not importlib.util.find_spec("ensurepip"):
        missing["venv"] = "python3-venv"
    return missing


def may_use_sudo() -> bool:
    """Ask the user for permission. With no sudo, or nobody to ask, the answer is no."""
    import shutil

    from solver.text.translation import _

    if not shutil.which("sudo") or not sys.stdin.isatty():
        return False
    say(_("Install them now, with sudo? [y/N]"))
    return input().strip().lower().startswith(("y", "s"))  # "yes" or "sí"


def install(testing: bool, fresh: bool) -> None:
    """Install Reinas and its packages in .venv. With `fresh`, make .venv anew first."""
    from solver.text.translation import _

    say(_("Setting Reinas up. This takes a minute, and only the first time."))
    INSTALLED.unlink(missing_ok=True)
    if fresh:
        call_or_exit([sys.executable, "-m", "venv", "--clear", str(VENV)])
    project = f"{ROOT}[test]" if testing else str(ROOT)
    pip = [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check"]
    # An older wheel is better than the newest source, for which pip would have to compile LLVM.
    call_or_exit([*pip, "--prefer-binary", "-e", project])
    # pip compiles the libraries but not an editable project, and Python may be told not to.
    call([sys.executable, "-m", "compileall", "-q", str(ROOT / "app"), str(ROOT / "solver")])


def hand_over(command: list[str]) -> None:
    """Run a command in place of this process."""
    if os.name == "nt":  # on Windows, exec would return to the shell without waiting
        sys.exit(call(command, quiet=False))
    os.execv(command[0], command)


def call_or_exit(command: list[str]) -> None:
    """Run a step of the set-up, and end with a message if it fails."""
    from solver.text.translation import _

    if call(command) != 0:
        say(_("The set-up failed; the cause is above. Run this again to retry."))
        sys.exit(2)


def call(command: list[str], quiet: bool = True) -> int:
    """Run a command and return its exit code.

    With `quiet` it writes to standard error, which leaves standard output to Reinas's results.
    """
    import subprocess

    return subprocess.call(command, stdout=sys.stderr if quiet else None)


def say(text: str) -> None:
    """Print a message on standard error."""
    print(text, file=sys.stderr)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
