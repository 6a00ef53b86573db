"""Copy and export what is on show."""

from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

from app.export import stills
from app.export.kinds import BY_SUFFIX, MOST_FRAMES, STILLS, require_room
from app.export.status import Status
from app.state.session import Session
from app.widgets import dialogs
from app.widgets.parts import worded
from solver.errors import InputError
from solver.formats.cells import parse_step
from solver.formats.files import atomic_write
from solver.formats.writers import render
from solver.i18n import N_, _, memory, number
from solver.run import FOREVER, Run
from solver.trace import answer_key, trace_text


class ExportCommands:
    def __init__(self, window: QWidget, session: Session) -> None:
        self._window, self._session = window, session

    def copy_vector(self) -> None:
        text = render(self._session.report(), "vector", self._session.settings.base)
        QApplication.clipboard().setText(text.rstrip("\n"))
        self._session.notified.emit(_("The vector is on the clipboard."))

    def copy_picture(self) -> None:
        QApplication.clipboard().setImage(stills.image_of(self._board_page()))
        self._session.notified.emit(_("The picture is on the clipboard."))

    def export(self) -> None:
        self._session.player.pause()
        report, base, page = self._session.report(), self._session.settings.base, self._board_page()

        def data(format_name: str) -> bytes:
            return (
                stills.encode(page, format_name)
                if format_name in STILLS
                else render(report, format_name, base).encode()
            )

        kinds = {
            "txt": _("Vector"),
            "json": "JSON",
            "csv": "CSV",
            "chess": _("Chess squares"),
            "fen": "FEN",
        }
        title = _("Export, counting from {base}").format(base=base)
        self._ask(
            title,
            kinds | _picture_kinds(),
            lambda path: _write(path, lambda: data(BY_SUFFIX[_suffix(path)])),
        )

    def export_tree(self) -> None:
        self._session.player.pause()
        snapshot, base = self._session.player.frame.main, self._session.settings.base

        def work(path: Path) -> Iterator[Status]:
            return _write(
                path, lambda: stills.encode(stills.tree_page(snapshot, base), _suffix(path))
            )

        self._ask(_("Export the tree"), _picture_kinds(), work)

    def export_steps(self) -> None:
        """Up to the step shown or, from step 0, to the end."""
        self._session.player.pause()
        run, base = self._fresh_run(), self._session.settings.base
        last = self._session.player.frame.main.step or FOREVER

        def work(path: Path) -> Iterator[Status]:
            with atomic_write(path) as stream:
                for text in (answer_key if _suffix(path) == "csv" else trace_text)(run, last, base):
                    stream.write(text.encode())
                    written = _("Step {step} · {size} written")
                    yield Status(
                        written.format(step=number(run.step), size=memory(stream.tell())),
                        None if last == FOREVER else run.step / last,
                    )

        kinds = {"csv": _("Answer key")} | (
            {"txt": _("Classroom trace")} if run.snapshot.strategy.name == "dfs" else {}
        )
        self._ask(_("Export the steps"), kinds, work, long=True)

    def export_animation(self) -> None:
        session = self._session
        session.player.pause()
        require_room("gif", session.editor.puzzle)

        def accepted() -> None:
            steps = (
                parse_step(first.text()),
                parse_step(last.text()) if last.text().strip() else FOREVER,
            )
            if steps[0] > steps[1]:
                raise InputError(_("The first step comes after the last."))
            as_gif = kind.currentIndex() == 0
            QTimer.singleShot(0, self._window, lambda: self._film(*steps, as_gif))

        dialog = dialogs.FormDialog(self._window, accepted)
        first = dialog.add_text("firstStep", _("From step"), "0")
        last = dialog.add_text("lastStep", _("To step"), str(session.player.frame.main.step or ""))
        last.setPlaceholderText(_("the end"))
        kind = worded(QComboBox(), "filmKind", accessibleName=N_("Format"))
        kind.addItems([_("Animated GIF"), _("Numbered frames in a folder")])
        dialog.form.addRow(_("Format"), kind)
        dialog.note.setText(
            _("A range of more than {most} steps is sampled evenly.").format(most=MOST_FRAMES)
        )
        dialogs.present(dialog, "animation", _("Export an animation"))

    def _film(self, first: int, last: int, as_gif: bool) -> None:
        run, base = self._fresh_run(), self._session.settings.base

        def work(path: Path) -> Iterator[Status]:
            from app.export.animation import Film  # Pillow takes a while to load

            film = Film(run, first, last, base)
            if as_gif:
                with atomic_write(path) as stream:
                    yield from film.write_gif(stream)
            else:
                yield from film.write_frames(path)
            yield Status("", note=film.sampling)

        self._ask(
            _("Export an animation"),
            {"gif": "GIF"} if as_gif else {"": _("New folder")},
            work,
            long=True,
        )

    def _fresh_run(self) -> Run:
        document = self._session.editor.document
        return Run(document.puzzle, document.strategy, document.seed)

    def _board_page(self) -> stills.Page:
        session = self._session
        return stills.board_page(
            session.picture(), stills.caption_of(session.report(), session.settings.base)
        )

    def _ask(
        self,
        title: str,
        kinds: dict[str, str],
        work: Callable[[Path], Iterator[Status]],
        long: bool = False,
    ) -> None:
        """Ask for a file of one of these suffixes, and write it in the background."""
        session = self._session

        def chosen(path: Path) -> None:
            def done(status: Status) -> None:
                session.notified.emit(
                    " ".join([_("Saved {path}").format(path=path), *filter(None, [status.note])])
                )

            if "" not in kinds and _suffix(path) not in kinds:
                message = _("The file's name must end in one of .{extensions}.")
                dialogs.show_error(
                    self._window, InputError(message.format(extensions=", .".join(kinds)))
                )
            elif long:
                dialog = dialogs.present(dialogs.JobDialog(self._window), "progress", title)
                dialog.run(session.jobs, work(path), lambda status: status[:2], done, closes=True)
            else:
                session.jobs.start(
                    work(path), done, failed=lambda error: dialogs.show_error(self._window, error)
                )

        filters = {
            f"{name} (*{'.' if suffix else ''}{suffix})": suffix for suffix, name in kinds.items()
        }
        name = "reinas-" + session.editor.puzzle.size.replace("×", "x")
        dialogs.choose_file(self._window, title, filters, chosen, name)


def _picture_kinds() -> dict[str, str]:
    return {
        suffix: _("{format} picture").format(format=suffix.upper())
        for suffix in ("png", "svg", "pdf")
    }


def _suffix(path: Path) -> str:
    return path.suffix[1:].lower()


def _write(path: Path, data: Callable[[], bytes]) -> Iterator[Status]:
    with atomic_write(path) as stream:
        stream.write(data())
    yield Status("")
