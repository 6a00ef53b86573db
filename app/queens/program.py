"""Watch the student's own program. It runs only when they say so."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher
from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QVBoxLayout, QWidget

from app.shell.game import Message, Offer
from app.shell.panels.panel import Panel
from app.shell.panels.side import PANELS
from app.shell.state.workbench import Workbench
from app.shell.widgets import dialogs
from app.shell.widgets.marked_text import MarkedText
from app.shell.widgets.parts import fill, worded
from solver.document import Document
from solver.text.errors import InputError, excerpt
from solver.text.translation import N_, _
from solver.watch.diagnosis import Diagnosis, diagnose, watch
from solver.watch.record import End
from solver.watch.running import Request

MOST_SHOWN = 20_000  # characters, of what it printed


class Program:
    def __init__(self, bench: Workbench) -> None:
        self._bench, self._window = bench, bench.window
        self._saved: set[Path] = set()  # since they were run
        self._watcher = QFileSystemWatcher(bench)
        self._watcher.fileChanged.connect(self._file_changed)
        self._failed: Request | None = None  # it has no board on show to offer another run

    @property
    def diagnosis(self) -> Diagnosis | None:
        guest = self._bench.editor.document.guest
        return guest.diagnosis if guest else None

    def choose(self) -> None:
        kinds = {_("Python programs") + " (*.py *.pyw)": "", _("Logs of boards") + " (*)": ""}
        title = _("Choose a program to run, or a log")
        dialogs.choose_file(self._window, title, kinds, lambda path: self.run(Request(path)))

    def ask_first(self, path: Path) -> None:
        question = _(
            "{name} is a program. Run it, and watch its search? Run only code that you trust."
        )
        self._offer(Request(path), question.format(name=path.name), _("Run it"))

    def run(self, request: Request) -> None:
        self._bench.player.pause()
        text = _("Running {name}…").format(name=request.path.name)
        dialog = dialogs.present(dialogs.JobDialog(self._window), "running", _("Watch my program"))
        dialog.run(
            self._bench.jobs, watch(request), lambda _work: (text, None), self._show, closes=True
        )

    def panel(self) -> QWidget:
        return PrintedPanel(self._bench, self)

    def message(self, usual: Message) -> Message:
        found, player = self.diagnosis, self._bench.player
        if not found or (self._bench.rival and usual.tone):
            return usual
        sentences, offers = found.sentences(self._bench.settings.base), []
        if found.request.path.absolute() in self._saved:
            sentences.insert(0, _("The file has been saved again."))
            offers.append(Offer("again", N_("Run it again"), partial(self.run, found.request)))
        if found.fault and not self._bench.rival and player.frame.index != found.fault_step:
            offers.append(
                Offer("mistake", N_("Go to it"), partial(player.restore, found.fault_step))
            )
        offers += [each for each in usual.offers if each.name == "next"]
        offers.append(Offer("options", N_("Options…"), partial(self._ask_for_options, found)))
        tone = "bad" if found.fault else "warning" if found.record.end.is_limit else "good"
        return Message(tone, found.headline(), " ".join(sentences), tuple(offers))

    def _show(self, found: Diagnosis | None) -> None:
        assert found
        request, bench = found.request, self._bench
        self._saved.discard(request.path.absolute())
        self._failed = None if found.search else request
        if request.text is None:
            self._watcher.addPath(str(request.path.absolute()))
        if found.search and found.strategy:
            guest = found.strategy
            step = found.fault_step if found.fault else 0
            bench.open(Document(found.search.puzzle, guest.name, step=step, guest=guest))
            bench.preferences.set(panel=PANELS.index("code"))
        elif found.record.end is End.ASKS:
            self._ask_for_input(found)
        elif found.record.uncalled or found.record.end is End.BAD_CALL:
            self._ask_for_options(found)
        else:
            said = " ".join([f"{found.headline()}.", *found.sentences(bench.settings.base)])
            dialogs.show_error(self._window, InputError(said))

    def _ask_for_input(self, found: Diagnosis) -> None:
        def accepted() -> None:
            self.run(found.request._replace(inputs=(*found.request.inputs, field.text())))

        dialog = dialogs.FormDialog(self._window, accepted)
        field = dialog.add_text("programInput", _("Your answer"), "")
        dialog.note.setText(
            _("It asks for input: “{prompt}”.").format(prompt=excerpt(found.prompt))
        )
        dialogs.present(dialog, "askInput", found.request.path.name)

    def _ask_for_options(self, found: Diagnosis) -> None:
        def accepted() -> None:
            lines = tuple(map(str.strip, typed.text().split(";"))) if typed.text().strip() else ()
            wanted = request._replace(
                call=call.text().strip(), inputs=lines, python=python.text().strip()
            )
            chosen = {"variable": variable.currentData() or "", "size": size.currentData()}
            if wanted == request and found.search:  # the same record, read in another way
                work = _read_again(found, request._replace(**chosen))
                self._bench.jobs.start(work, self._show)
            else:
                self.run(wanted)

        request, dialog = found.request, dialogs.FormDialog(self._window, accepted)
        uncalled = found.record.uncalled
        call = dialog.add_text(
            "programCall", _("Call"), request.call or (uncalled[-1] if uncalled else "")
        )
        call.setPlaceholderText("solve(8)")
        typed = dialog.add_text(
            "programInput", _("Input, with ; between lines"), "; ".join(request.inputs)
        )
        python = dialog.add_text("programPython", "Python", request.python)
        python.setPlaceholderText(_("the usual one"))
        variable = worded(QComboBox(), "variable", accessibleName=N_("Variable"))
        size = worded(QComboBox(), "programSize", accessibleName=N_("Size"))
        fill(variable, [(name, name) for name in found.variables], found.variable)
        sizes = {each.puzzle.size: each.puzzle.rows for each in found.searches}
        fill(
            size,
            [*sizes.items()] if len(sizes) > 1 else [],
            found.search and found.search.puzzle.rows,
        )
        for box in (variable, size):
            if box.count():
                dialog.form.addRow(box.accessibleName(), box)
        if not found.search:
            dialog.note.setText(
                " ".join([*found.sentences(1), _("Give the call, with its values.")])
            )
        dialogs.present(dialog, "programOptions", request.path.name)

    def _offer(self, request: Request, question: str, button: str) -> None:
        dialogs.ask(
            self._window, "askRun", question, {"runProgram": (button, partial(self.run, request))}
        )

    def _file_changed(self, name: str) -> None:
        path = Path(name)
        self._saved.add(path)
        if path.exists():  # an editor that saves by renaming has ended the watch
            self._watcher.addPath(name)
        if (failed := self._failed) and failed.path.absolute() == path:
            self._failed = None
            self._offer(failed, _("The file has been saved again."), _("Run it again"))
        self._bench.changed.emit()


def _read_again(found: Diagnosis, request: Request) -> Iterator[Diagnosis | None]:
    yield (yield from diagnose(found.record, request))


class PrintedPanel(Panel):
    def __init__(self, bench: Workbench, program: Program) -> None:
        super().__init__(bench)
        self._program, self._text = program, MarkedText("printed", N_("Printed"))
        self._text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        column = QVBoxLayout(self)
        column.setContentsMargins(3, 3, 3, 3)
        column.addWidget(self._text)

    def refresh(self) -> None:
        found = self._program.diagnosis
        text = found.printed_by(self.bench.player.frame.main.step)[-MOST_SHOWN:] if found else ""
        if text != self._text.toPlainText():
            self._text.setPlainText(text)
            self._text.verticalScrollBar().setValue(self._text.verticalScrollBar().maximum())
        self._text.setPlaceholderText(_("Nothing has been printed by this step."))
