import pytest

from app.application import prepare_process
from app.cli.main import main
from tests.app.driver import Driver


@pytest.fixture(scope="session")
def application(qapp):
    prepare_process(qapp)
    return qapp


@pytest.fixture
def launch(application, qtbot, tmp_path):
    """Open a window. Those of one test share their settings, as two starts would."""
    opened = []

    def open_window(start=None):
        opened.append(Driver(tmp_path / "settings.ini", start))
        opened[-1].session.preferences.set(animate=False)
        return opened[-1]

    yield open_window
    for driver in opened:
        driver.close()


@pytest.fixture
def ui(launch):
    return launch()


@pytest.fixture
def reinas(capsys, application):
    """Run a command here. It gives the exit code, the output and the errors."""

    def run(command):
        code = main(command.split() if isinstance(command, str) else command)
        return code, *capsys.readouterr()

    return run
