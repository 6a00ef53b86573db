"""Copy and export what is on show."""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Final

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

from app.export import spreadsheet, stills
from app.export.kinds import BY_SUFFIX, MOST_FRAMES, STILLS, require_room
from app.export.progress import Progress
from app.state.session import Session
from app.widgets import dialogs
from app.widgets.parts import worded
from solver.queens.answer_key import answer_key, expected_size, trace_text
from solver.queens.solutions import Listing
from solver.queens.strategy import Position
from solver.queens.writers import Report, render
from solver.text.amounts import memory
from solver.text.cells import parse_step
from solver.text.errors import InputError
from solver.text.files import atomic_write, write_errors
from solver.text.translation import N_, _, number
from solver.timeline.ending import ALL_FOUND
from solver.timeline.run import Run
from solver.timeline.strategy import FOREVER

WORTH_ASKING: Final = 20 * 2**20  # bytes

Work = Callable[[Path], Iterator[Progress]]


class ExportCommands:
    def __init__(self, window: QWidget, session: Session) -> None:
        self._window, self._session = window, session

    def copy_vector(self) -> None:
        def copy(text: str) -> None:
            QApplication.clipboard().setText(text.rstrip("\n"))
            self._session.notified.emit(_("The vector is on the clipboard."))

        reports, base = self._session.reports(), self._session.settings.base
        if _found_all(reports[0]):
            self._session.jobs.start(_as_text(reports, "vector", base), copy)
        else:
            *_working, text = _as_text(reports, "vector", base)
            copy(text)

    def copy_picture(self) -> None:
        QApplication.clipboard().setImage(stills.image_of(self._board_page()))
        self._session.notified.emit(_("The picture is on the clipboard."))

    def export(self) -> None:
        self._session.player.pause()
        reports, base = self._session.reports(), self._session.settings.base
        page = self._board_page()

        def work(path: Path) -> Iterator[Progress]:
            format_name = BY_SUFFIX[_suffix(path)]
            with atomic_write(path) as sink:
                if format_name in STILLS:
                    sink.write(stills.encode(page, format_name))
                else:
                    for text in _as_text(reports, format_name, base):
                        if not text:
                            yield Progress("")
                    for part in spreadsheet.suited([text]) if format_name == "csv" else [text]:
                        sink.write_text(part)
            yield Progress("")

        kinds = {"txt": _("Vector"), "json": "JSON", "csv": "CSV"}
        kinds |= {"chess": _("Chess squares"), "fen": "FEN"} | _picture_kinds()
        title = _("Export, counting from {base}").format(base=base)
        self._choose(title, kinds, lambda path: self._write(path, work))

    def export_tree(self) -> None:
        self._session.player.pause()
        snapshot, base = self._session.player.frame.main, self._session.settings.base

        def work(path: Path) -> Iterator[Progress]:
            with atomic_write(path) as sink:
                sink.write(stills.encode(stills.tree_page(snapshot, base), _suffix(path)))
            yield Progress("")

        self._choose(_("Export the tree"), _picture_kinds(), lambda path: self._write(path, work))

    def export_steps(self) -> None:
        """Up to the step shown or, from step 0, to the first solution or the end."""
        self._session.player.pause()
        scout, base = self._fresh_run(), self._session.settings.base
        run = Run(scout.strategy, allowed=False)  # every step is read anyway
        shown, title = self._session.player.frame.main.step, _("Export the steps")

        def measure(path: Path) -> Iterator[int]:
            with write_errors(path):
                room = shutil.disk_usage(path.parent).free
            for size in expected_size(scout, shown, base, as_key=_suffix(path) == "csv"):
                if size > room:
                    message = _(
                        "These steps would take more than {size}, and the disk has {room} free."
                    )
                    raise InputError(message.format(size=memory(size), room=memory(room)))
                yield size

        def work(path: Path) -> Iterator[Progress]:
            last = scout.step
            if _suffix(path) == "csv":
                texts = spreadsheet.suited(answer_key(run, last, base, halt=False))
            else:
                texts = trace_text(run, last, base, halt=False)
            with atomic_write(path) as sink:
                for text in texts:
                    sink.write_text(text)
                    done = _("Step {step} · {size} written")
                    done = done.format(step=number(run.step), size=memory(sink.written))
                    yield Progress(done, run.step / max(last, 1))

        def measured(path: Path, size: int) -> None:
            question = _("These {steps} steps will take about {size}. Write them?")
            question = question.format(steps=number(scout.step), size=memory(size))
            write = _("Write"), lambda: self._write(path, work, title)
            if size < WORTH_ASKING:
                write[1]()
            else:
                dialogs.ask(self._window, "askSize", question, {"writeSteps": write})

        def chosen(path: Path) -> None:
            dialogs.present(dialogs.JobDialog(self._window), "measuring", title).run(
                self._session.jobs,
                measure(path),
                lambda size: (_("Measuring: about {size} so far").format(size=memory(size)), None),
                lambda size: measured(path, size),
                closes=True,
            )

        kinds = {"csv": _("Answer key")}
        if run.snapshot.strategy.has_trace:
            kinds["txt"] = _("Classroom trace")
        self._choose(title, kinds, chosen)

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
        run, base, title = self._fresh_run(), self._session.settings.base, _("Export an animation")

        def work(path: Path) -> Iterator[Progress]:
            from app.export.animation import Film  # Pillow takes a while to load

            film = Film(run, first, last, base)
            if as_gif:
                with atomic_write(path) as sink:
                    yield from film.write_gif(sink)
            else:
                yield from film.write_frames(path)
            yield Progress("", note=film.sampling)

        kinds = {"gif": "GIF"} if as_gif else {"": _("New folder")}
        self._choose(title, kinds, lambda path: self._write(path, work, title))

    def _fresh_run(self) -> Run[Position]:
        return Run(self._session.player.frame.main.strategy)

    def _board_page(self) -> stills.Page:
        session, pages = self._session, []
        reports = session.reports()
        for index, report in enumerate(reports):
            caption = stills.caption_of(report, session.settings.base)
            if report.run and len(reports) > 1:
                caption = f"{_(report.run.strategy.title)} · {caption}"
            pages.append(stills.board_page(session.picture(index), caption))
        return stills.side_by_side(pages)

    def _choose(self, title: str, kinds: dict[str, str], chosen: Callable[[Path], None]) -> None:
        """Ask for a file with one of these suffixes."""
        filters = {
            f"{name} (*{'.' if suffix else ''}{suffix})": suffix for suffix, name in kinds.items()
        }
        name = "reinas-" + self._session.editor.puzzle.size.replace("×", "x")
        dialogs.choose_file(self._window, title, filters, chosen, name)

    def _write(self, path: Path, work: Work, progress_title: str = "") -> None:
        """In the background; with a title, behind a dialog that can cancel it."""
        session = self._session

        def done(status: Progress) -> None:
            saved = _("Saved {path}").format(path=path)
            session.notified.emit(f"{saved} {status.note or ''}".strip())

        if progress_title:
            dialog = dialogs.present(dialogs.JobDialog(self._window), "progress", progress_title)
            dialog.run(session.jobs, work(path), lambda status: status[:2], done, closes=True)
        else:
            session.jobs.start(
                work(path), done, failed=lambda error: dialogs.show_error(self._window, error)
            )


def _found_all(report: Report) -> bool:
    return report.run is not None and report.run.ending is ALL_FOUND


def _as_text(reports: list[Report], format_name: str, base: int) -> Iterator[str]:
    """Empty while it works. A search that has found all its solutions gives them all."""
    parts = []
    for report in reports:
        if (end := report.run) and len(reports) > 1 and format_name != "json":
            parts.append(f"# {_(end.strategy.title)}\n")
        if end and _found_all(report):
            for lines in Listing(end.strategy).lines(format_name, base):
                parts.append(lines.decode())
                yield ""
        else:
            parts.append(render(report, format_name, base))
    yield "".join(parts)


def _picture_kinds() -> dict[str, str]:
    return {
        suffix: _("{format} picture").format(format=suffix.upper())
        for suffix in ("png", "svg", "pdf")
    }


def _suffix(path: Path) -> str:
    return path.suffix[1:].lower()
