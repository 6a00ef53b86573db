"""Set Reinas up in .venv if need be, then run it. With --test, run its tests instead.

With --system, only install the system libraries that Qt needs.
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
# Each is written last, so a step that was interrupted is done again.
SYSTEM_READY, INSTALLED = VENV / "system-ready", VENV / "installed"

# What Qt loads, and the Debian package that has it.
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
    arguments = sys.argv[1:]
    testing = arguments[:1] == ["--test"]
    project = f"{ROOT}\n{(ROOT / 'pyproject.toml').read_text(encoding='utf-8')}"
    stamp = INSTALLED.read_text(encoding="utf-8") if is_usable() else ""
    current = stamp == f"test\n{project}" or (stamp == f"run\n{project}" and not testing)
    if arguments == ["--system"] or not current or not SYSTEM_READY.exists():
        sys.path.insert(0, str(ROOT))
        from solver.text import translation
        from solver.text.languages import system_language

        spanish = "--lang es" in " ".join(arguments).replace("=", " ")
        translation.set_language("es" if spanish else system_language())
        system_ready = prepare_system()
        if arguments == ["--system"]:
            sys.exit(0 if system_ready else 2)
        if not current:
            install(testing, fresh=not stamp.endswith(project))
            INSTALLED.write_text(f"{'test' if testing else 'run'}\n{project}", encoding="utf-8")
        if system_ready:
            SYSTEM_READY.touch()

    if testing:
        os.chdir(ROOT)
    program = ["-m", "pytest"] if testing else [str(ROOT / "packaging" / "start.py")]
    command = [str(SCRIPTS / "python"), *program, *arguments[testing:]]
    if os.name == "nt":  # where exec does not wait
        sys.exit(call(command, quiet=False))
    os.execv(command[0], command)


def is_usable() -> bool:
    """On Windows, an environment's own python.exe outlives the Python that it stands for."""
    try:
        settings = (VENV / "pyvenv.cfg").read_text(encoding="utf-8").splitlines()
    except OSError:
        return False
    homes = [Path(line.partition("=")[2].strip()) for line in settings if line.startswith("home")]
    folders = [SCRIPTS, *homes]
    return INSTALLED.exists() and all(any(map(Path.is_file, f.glob("python*"))) for f in folders)


def prepare_system() -> bool:
    """Install what is missing, where that is possible and wanted; else name it."""
    import ctypes
    import importlib.util
    import shutil

    from solver.text.translation import _

    missing = {}
    for library, package in LIBRARIES.items() if sys.platform == "linux" else ():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing[library] = package
    if not importlib.util.find_spec("ensurepip"):
        missing["venv"] = "python3-venv"
    if not missing:
        return True
    if not shutil.which("apt-get"):
        say(
            _("Please install these with your system's tools: {names}").format(
                names=" ".join(missing)
            )
        )
        return False

    say(_("Reinas needs these system packages: {names}").format(names=" ".join(missing.values())))
    sudo = ["sudo"] if sys.platform != "win32" and os.geteuid() else []
    if sudo:
        if not shutil.which("sudo") or not sys.stdin.isatty():
            return False
        say(_("Install them now, with sudo? [y/N]"))
        if input().strip().lower()[:1] not in ("y", "s"):
            return False
    as_root = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive"]
    call([*as_root, "dpkg", "--configure", "-a"])  # finishes an interrupted install
    call([*as_root, "apt-get", "update", "-qq"])
    return call([*as_root, "apt-get", "install", "-y", "-qq", *missing.values()]) == 0


def install(testing: bool, fresh: bool) -> None:
    from solver.text.translation import _

    say(_("Setting Reinas up. This takes a minute, and only the first time."))
    INSTALLED.unlink(missing_ok=True)
    project = f"{ROOT}[test]" if testing else str(ROOT)
    pip = [str(SCRIPTS / "python"), "-m", "pip", "install", "-q", "--disable-pip-version-check"]
    if (fresh and call([sys.executable, "-m", "venv", "--clear", str(VENV)])) or call(
        [
            *pip,
            "--prefer-binary",
            "-e",
            project,
        ]  # never a compile of LLVM, if an older wheel will do
    ):
        say(_("The set-up failed; the cause is above. Run this again to retry."))
        sys.exit(2)
    # pip compiles the libraries but not an editable project, and Python may be told not to.
    call([sys.executable, "-m", "compileall", "-q", str(ROOT / "app"), str(ROOT / "solver")])


def call(command: list[str], quiet: bool = True) -> int:
    """Set-up talks on standard error, to leave standard output to the results."""
    import subprocess

    return subprocess.call(command, stdout=sys.stderr if quiet else None)


def say(text: str) -> None:
    print(text, file=sys.stderr)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
