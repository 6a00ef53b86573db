"""Watch the student's own program in the window. It runs only when they say so."""

from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtCore import QFileSystemWatcher
from PySide6.QtWidgets import QMessageBox, QWidget

from app.queens.printed_panel import PrintedPanel
from app.queens.program_dialogs import ask_for_input, ask_for_options
from app.shell.game.messages import Message, Offer
from app.shell.state.workbench import Workbench
from app.shell.widgets import dialogs
from solver.document import Document
from solver.text.errors import InputError
from solver.text.translation import N_, _
from solver.watch import report
from solver.watch.diagnosis import Diagnosis, Need, Verdict, diagnose, watch
from solver.watch.replay import Replay, replay_of
from solver.watch.request import Request, is_unsupported

_TONES: Final = {Verdict.RIGHT: "good", Verdict.WRONG: "bad", Verdict.CHECK: "warning"}


class Program:
    """It runs a program on request, shows its verdict, and notices when its file is saved."""

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._window = bench.window
        self._saved: set[Path] = set()  # since they were run
        self._without_a_board: Request | None = None  # so no card can offer to run it again
        self._watcher = QFileSystemWatcher(bench)
        self._watcher.fileChanged.connect(self._file_changed)

    @property
    def diagnosis(self) -> Diagnosis | None:
        """Return that of the program on show, if there is one."""
        guest = self._bench.editor.document.guest
        return guest.diagnosis if isinstance(guest, Replay) else None

    def choose(self) -> None:
        """Ask for a file, and run it."""
        kinds = {_("Python programs") + " (*.py *.pyw)": "", _("Logs of boards") + " (*)": ""}
        title = _("Choose a program to run, or a log")
        dialogs.choose_file(self._window, title, kinds, lambda path: self.run(Request(path)))

    def ask_first(self, path: Path) -> None:
        """Offer to run a file that was only opened or dropped."""
        if is_unsupported(path):
            self.run(Request(path))  # which runs nothing, and says why
            return
        question = _(
            "{name} is a program. Run it, and watch its search? Run only code that you trust."
        )
        self._offer(Request(path), question.format(name=path.name), _("Run it"))

    def run(self, request: Request) -> None:
        """Run a program in its own folder, as an editor would, and show what it did."""
        self._bench.player.pause()
        request = request._replace(folder=request.path.absolute().parent)
        text = _("Running {name}…").format(name=request.path.name)
        dialog = dialogs.present(dialogs.JobDialog(self._window), "running", _("Watch my program"))
        work = _then_prepared(watch(request))
        dialog.run(self._bench.jobs, work, lambda _item: (text, None), self._show, closes=True)

    def panel(self) -> QWidget:
        return PrintedPanel(self._bench, lambda: self.diagnosis)

    def message(self, usual: Message) -> Message:
        """Return the verdict, to take the place of the usual message of a run."""
        diagnosis, bench = self.diagnosis, self._bench
        if not diagnosis:
            return usual
        is_undeserved = usual.tone == "good" and diagnosis.verdict is not Verdict.RIGHT
        if bench.rival and usual.tone and not is_undeserved:
            return usual  # the end of a race
        sentences = report.sentences(diagnosis, bench.settings.base)
        offers = []
        if diagnosis.request.path.absolute() in self._saved:
            sentences.insert(0, _("The file has been saved again."))
            offers.append(Offer("again", N_("Run it again"), partial(self.run, diagnosis.request)))
        if diagnosis.fault and not bench.rival and bench.player.frame.index != diagnosis.fault_step:
            go_to_it = partial(bench.player.restore, diagnosis.fault_step)
            offers.append(Offer("mistake", N_("Go to it"), go_to_it))
        if diagnosis.need is Need.INPUT:
            offers.append(Offer("answer", N_("Answer it…"), partial(self._ask, diagnosis)))
        offers += [each for each in usual.offers if each.name == "next"]
        offers.append(Offer("options", N_("Options…"), partial(self._ask_for_options, diagnosis)))
        tone = _TONES[diagnosis.verdict]
        return Message(tone, report.headline(diagnosis), " ".join(sentences), tuple(offers))

    def _show(self, diagnosis: Diagnosis | None) -> None:
        assert diagnosis  # the work's last item
        request, bench = diagnosis.request, self._bench
        self._saved.discard(request.path.absolute())
        if request.text is None:
            self._watcher.addPath(str(request.path.absolute()))
        replay = replay_of(diagnosis)
        self._without_a_board = None if replay else request
        if replay:
            step = diagnosis.fault_step
            bench.open(Document(replay.puzzle, replay.name, step=step, guest=replay))
            bench.preferences.open_panel("code")
            return
        if self.diagnosis:  # The last verdict could be taken for this program's.
            bench.open(bench.editor.document.without_guest())
        if diagnosis.need:
            self._ask(diagnosis)
        else:
            self._tell(diagnosis)

    def _tell(self, diagnosis: Diagnosis) -> None:
        """Give the verdict on a program that has no board to show it beside."""
        sentences = report.sentences(diagnosis, self._bench.settings.base)
        text = " ".join([f"{report.headline(diagnosis)}.", *sentences])
        if diagnosis.verdict is Verdict.RIGHT:
            box = dialogs.message_box(self._window, text, QMessageBox.Icon.Information)
            dialogs.present(box, "verdict", diagnosis.request.path.name)
        else:
            dialogs.show_error(self._window, InputError(text))

    def _ask(self, diagnosis: Diagnosis) -> None:
        """Ask for what the program needs."""
        if diagnosis.need is Need.INPUT and diagnosis.record.prompt is not None:
            ask_for_input(self._window, diagnosis, self.run)
        else:
            self._ask_for_options(diagnosis)

    def _ask_for_options(self, diagnosis: Diagnosis) -> None:
        def read_again(request: Request) -> None:
            self._bench.jobs.start(_then_prepared(diagnose(diagnosis.record, request)), self._show)

        ask_for_options(self._window, diagnosis, self.run, read_again)

    def _offer(self, request: Request, question: str, button: str) -> None:
        choices = {"runProgram": (button, partial(self.run, request))}
        dialogs.ask(self._window, "askRun", question, choices)

    def _file_changed(self, name: str) -> None:
        path = Path(name)
        self._saved.add(path)
        if path.exists():  # an editor that saves by renaming has ended the watch
            self._watcher.addPath(name)
        request = self._without_a_board
        if request and request.path.absolute() == path:
            self._without_a_board = None
            self._offer(request, _("The file has been saved again."), _("Run it again"))
        self._bench.changed.emit()


def _then_prepared(work: Generator[Diagnosis | None, None, None]) -> Iterator[Diagnosis | None]:
    """Work out a diagnosis's steps and findings in its job, so that the window never waits."""
    with closing(work):
        for diagnosis in work:
            if diagnosis:
                replay_of(diagnosis)
                report.sentences(diagnosis, base=1)
            yield diagnosis
