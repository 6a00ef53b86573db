"""Run the window inside a process: signals, garbage and unexpected exceptions."""

import gc
import os
import signal
import socket
import sys
import threading
import traceback
from types import TracebackType

from PySide6.QtCore import (
    QAbstractEventDispatcher,
    QObject,
    QSettings,
    QSocketNotifier,
    Qt,
    QtMsgType,
    Signal,
    Slot,
    qInstallMessageHandler,
)
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from app import __version__
from app.games import GAMES
from app.look import appearance
from app.process.exit_code import ENDING_SIGNALS, Exit
from app.process.messages import say
from app.shell.state.start import Start
from app.shell.widgets import dialogs
from app.shell.window import MainWindow
from solver.queens.compiled import loader
from solver.text.translation import _


def show_window(start: Start) -> int:
    """Open the window, and return the exit code once it is closed."""
    application = _application()
    prepare_process(application)
    if folder := os.environ.get("XDG_CONFIG_HOME"):  # Qt heeds it everywhere but on Windows.
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
    store = QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "reinas", "reinas")
    window = MainWindow(store, start, GAMES)
    CrashReporter(window)
    loader.when_missing(window.session.notified.emit)
    signals = _Signals(window)
    window.show()
    gc.freeze()
    application.exec()
    window.close_without_asking()
    return Exit.INTERRUPTED if signals.interrupted else Exit.OK


def show_failure(message: str) -> None:
    """Show an error in a box, for a start that has no terminal to complain in."""
    _application()
    box = dialogs.message_box(None, message, QMessageBox.Icon.Warning)
    box.setWindowTitle("Reinas")
    box.exec()


def _application() -> QApplication:
    """Return the application. Qt aborts with no display, so its last words become a message."""
    if isinstance(existing := QApplication.instance(), QApplication):
        return existing

    def on_message(kind: QtMsgType, _context: object, text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            say(_("Cannot open a window on this display. “reinas solve” works without one."))
            os._exit(Exit.BAD_INPUT)
        print(text, file=sys.stderr)

    previous = qInstallMessageHandler(on_message)
    application = QApplication(["reinas"])
    qInstallMessageHandler(previous)  # type: ignore[arg-type, unused-ignore]
    return application


def prepare_process(application: QApplication) -> None:
    """Set the look, and tune Python's threads and garbage collection for a window."""
    appearance.prepare(application)
    # Each time the window wants Python's lock from a busy thread, it waits this long.
    sys.setswitchinterval(0.0005)
    # A collection on another thread would destroy Qt objects there, so only this one collects.
    gc.disable()
    QAbstractEventDispatcher.instance().aboutToBlock.connect(_collect_garbage)


def _collect_garbage() -> None:
    """Collect the oldest generation that is due, much as Python itself would."""
    new_objects, young_collections, middle_collections = gc.get_count()
    if new_objects < 5000:
        return
    if young_collections < 10:
        gc.collect(0)
    else:
        gc.collect(1 if middle_collections < 10 else 2)


class _Signals(QObject):
    """Python handles a signal only when it next runs, so a socket wakes the event loop for it."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.interrupted = False
        self._window = window
        self._reader, self._writer = socket.socketpair()
        self._writer.setblocking(False)
        signal.set_wakeup_fd(self._writer.fileno())
        for number in (signal.SIGINT, *ENDING_SIGNALS):
            if number == signal.SIGINT or signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, lambda *_details: None)
        QSocketNotifier(self._reader.fileno(), QSocketNotifier.Type.Read, self).activated.connect(
            self._leave
        )

    def _leave(self) -> None:
        self.interrupted = signal.SIGINT in self._reader.recv(64)
        self._window.close_without_asking()
        QApplication.exit()


class CrashReporter(QObject):
    """An unexpected exception, on any thread, becomes one message with details to copy."""

    _raised = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._showing = False
        self._raised.connect(
            self._show, Qt.ConnectionType.QueuedConnection
        )  # Never while painting.
        sys.excepthook = self._report
        threading.excepthook = lambda info: self._report(
            info.exc_type, info.exc_value, info.exc_traceback
        )

    def _report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        print(details, end="", file=sys.stderr)
        self._raised.emit(
            f"Reinas {__version__}, Python {sys.version.split()[0]}, {sys.platform}\n{details}"
        )

    @Slot(str)
    def _show(self, details: str) -> None:
        if self._showing:
            return
        self._showing = True
        text = _("Something went wrong inside Reinas. Your puzzle is safe, and you can go on.")
        box = dialogs.message_box(self._window, text, QMessageBox.Icon.Critical)
        box.setDetailedText(details)
        copy = box.addButton(_("Copy the details"), QMessageBox.ButtonRole.ActionRole)
        copy.setObjectName("copyDetails")
        copy.clicked.connect(lambda: QApplication.clipboard().setText(details))
        box.setEscapeButton(box.addButton(QMessageBox.StandardButton.Close))
        box.finished.connect(self._closed)
        dialogs.present(box, "crash", "Reinas")

    def _closed(self) -> None:
        self._showing = False
