"""The dialogs that ask for what a watched program needs, and for which of its boards to show."""

from collections.abc import Callable
from typing import Final

from PySide6.QtCore import QProcess
from PySide6.QtWidgets import QComboBox, QWidget

from app.shell.widgets import dialogs
from app.shell.widgets.parts import fill, worded
from solver.text.errors import excerpt
from solver.text.translation import N_, _
from solver.watch import report
from solver.watch.diagnosis import Diagnosis, Need
from solver.watch.request import Request

_ADVICE: Final = {
    Need.INPUT: N_("Give its input."),
    Need.ARGUMENTS: N_("Give its arguments, as you would type them after the file's name."),
    Need.CALL: N_("Give the call, with its values."),
    Need.LIBRARY: N_("Install it, or give the path of a Python that has it."),
}


def ask_for_input(parent: QWidget, diagnosis: Diagnosis, run: Callable[[Request], None]) -> None:
    """Ask for one more line of input, and run the program again with it."""
    request = diagnosis.request

    def accepted() -> None:
        run(request._replace(inputs=(*request.inputs, answer.text())))

    dialog = dialogs.FormDialog(parent, accepted)
    answer = dialog.add_text("programInput", _("Your answer"), "")
    note = _("It reads standard input.")
    if prompt := diagnosis.record.prompt:
        note = _("It asks for input: “{prompt}”.").format(prompt=excerpt(prompt))
    dialog.note.setText(note)
    dialogs.present(dialog, "askInput", request.path.name)


def ask_for_options(
    parent: QWidget,
    diagnosis: Diagnosis,
    run: Callable[[Request], None],
    read_again: Callable[[Request], None],
) -> None:
    """Ask how to run the program. If only the board to show changes, it need not run again."""
    dialog = _OptionsDialog(parent, diagnosis, run, read_again)
    dialogs.present(dialog, "programOptions", diagnosis.request.path.name)


class _OptionsDialog(dialogs.FormDialog):
    """It has a field for each option of `reinas watch`, and opens on the one that is needed."""

    def __init__(
        self,
        parent: QWidget,
        diagnosis: Diagnosis,
        run: Callable[[Request], None],
        read_again: Callable[[Request], None],
    ) -> None:
        super().__init__(parent, self._apply)
        self._diagnosis = diagnosis
        self._run = run
        self._read_again = read_again
        request, need = diagnosis.request, diagnosis.need

        call = request.call
        if need is Need.CALL and not call:
            call = diagnosis.record.source.signatures()[-1]
        arguments = " ".join(map(_quoted, request.arguments))
        inputs = "; ".join(request.inputs)
        self._call = self.add_text("programCall", _("Call"), call)
        self._arguments = self.add_text("programArguments", _("Arguments"), arguments)
        self._inputs = self.add_text("programInput", _("Input, with ; between lines"), inputs)
        self._python = self.add_text("programPython", "Python", request.python)
        self._call.setPlaceholderText("solve(8)")
        self._python.setPlaceholderText(_("the usual one"))

        self._variable = worded(QComboBox(), "variable", accessibleName=N_("Variable"))
        self._size = worded(QComboBox(), "programSize", accessibleName=N_("Size"))
        if board := diagnosis.board:
            fill(self._variable, [(name, name) for name in diagnosis.variables], board.name)
            self.form.addRow(_("Variable"), self._variable)
            sizes = {each.puzzle.size: each.puzzle.rows for each in board.searches}
            if len(sizes) > 1:
                fill(self._size, list(sizes.items()), board.search.puzzle.rows)
                self.form.addRow(_("Size"), self._size)
        if need:
            self._point_to(need)

    def _point_to(self, need: Need) -> None:
        said = [] if self._diagnosis.board else report.sentences(self._diagnosis, base=1)
        self.note.setText(" ".join([*said, _(_ADVICE[need])]))
        fields = {
            Need.CALL: self._call,
            Need.ARGUMENTS: self._arguments,
            Need.INPUT: self._inputs,
            Need.LIBRARY: self._python,
        }
        fields[need].setFocus()

    def _apply(self) -> None:
        before, board = self._diagnosis.request, self._diagnosis.board
        typed = self._inputs.text()
        request = before._replace(
            call=self._call.text().strip(),
            arguments=tuple(QProcess.splitCommand(self._arguments.text())),
            inputs=tuple(line.strip() for line in typed.split(";")) if typed.strip() else (),
            python=self._python.text().strip(),
        )
        if request != before or not board:
            self._run(request._replace(size=None))  # it may search other sizes this time
        elif self._variable.currentData() != board.name:
            self._read_again(request._replace(variable=self._variable.currentData(), size=None))
        else:
            self._read_again(request._replace(size=self._size.currentData()))


def _quoted(argument: str) -> str:
    """Write an argument so that `QProcess.splitCommand` gives it back."""
    text = argument.replace('"', '"""')
    return f'"{text}"' if " " in argument else text
