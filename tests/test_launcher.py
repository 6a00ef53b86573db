"""The launcher's decisions, with a stand-in for the slow installs."""

import importlib.util
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    """Return a copy of the launcher, whose `start` returns the commands that it would run."""
    (tmp_path / "packaging").mkdir()
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    script = shutil.copy(ROOT / "packaging" / "launch.py", tmp_path / "packaging")
    spec = importlib.util.spec_from_file_location("launch", script)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.calls = []
    module.interrupt = False
    module.LIBRARIES = {}

    def call(command, quiet=True):
        module.calls.append(" ".join(command))
        if "venv" in command:
            module.SCRIPTS.mkdir(parents=True, exist_ok=True)
            (module.SCRIPTS / "python").touch()
            (tmp_path / "base").mkdir(exist_ok=True)
            (tmp_path / "base" / "python.exe").touch()
            (module.VENV / "pyvenv.cfg").write_text(f"home = {tmp_path / 'base'}\n", "utf-8")
        if "pip" in command and module.interrupt:
            raise KeyboardInterrupt
        return 0

    def start(*arguments):
        module.calls.clear()
        monkeypatch.setattr(sys, "argv", ["launch.py", *arguments])
        with suppress(SystemExit):  # Windows has no exec
            module.main()
        return "\n".join(module.calls)

    module.call = call
    module.start = start
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr("os.execv", lambda _program, command: call(command))
    return module


def test_it_installs_once_and_passes_arguments_on(launcher):
    assert "venv --clear" in launcher.start()
    start = launcher.ROOT / "packaging" / "start.py"
    assert launcher.start("solve", "8") == f"{launcher.SCRIPTS / 'python'} {start} solve 8"
    adding_tests = launcher.start("--test")
    assert "[test]" in adding_tests
    assert "--clear" not in adding_tests
    assert "pip" not in launcher.start() + launcher.start("--test")


def test_it_needs_nothing_to_be_installed():
    program = (
        "import runpy, sys; main = runpy.run_path(sys.argv[1])['main']; "
        "main.__globals__['prepare_system'] = lambda: True; sys.argv[1] = '--system'; main()"
    )
    bare = [sys.executable, "-I", "-S", "-c", program, ROOT / "packaging" / "launch.py"]
    ended = subprocess.run(bare, capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (0, "")


def test_an_interrupted_install_is_done_again_from_scratch(launcher):
    launcher.interrupt = True
    with pytest.raises(KeyboardInterrupt):
        launcher.start()
    launcher.interrupt = False
    assert "venv --clear" in launcher.start()


def test_a_change_in_the_project_makes_the_environment_again(launcher, tmp_path):
    launcher.start()
    (tmp_path / "pyproject.toml").write_text("# other dependencies", "utf-8")
    assert "venv --clear" in launcher.start()


def test_an_environment_whose_python_has_gone_is_made_again(launcher, tmp_path):
    launcher.start()
    shutil.rmtree(tmp_path / "base")
    assert "venv --clear" in launcher.start()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system packages")
@pytest.mark.parametrize(
    ("user", "answer", "installs"), [(0, "", True), (1000, "y", True), (1000, "", False)]
)
def test_sudo_is_used_only_after_asking(launcher, monkeypatch, capsys, user, answer, installs):
    launcher.LIBRARIES = {"libnothing.so.9": "libnothing9"}
    monkeypatch.setattr("os.geteuid", lambda: user)
    monkeypatch.setattr("shutil.which", lambda name: name)
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda: answer)
    calls = launcher.start()
    assert ("install -y -qq libnothing9" in calls) == installs
    assert ("sudo env" in calls) == (installs and user != 0)
    assert "libnothing9" in capsys.readouterr().err
