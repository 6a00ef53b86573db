"""Copy and export what is on show."""

import shutil
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, Final

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

from app.shell.actions.saving import save, save_bytes, save_texts
from app.shell.curves import Curves, load_charts
from app.shell.export import spreadsheet, stills
from app.shell.export.kinds import BY_SUFFIX, MOST_FRAMES, STILLS, TITLES, require_room
from app.shell.export.progress import Progress
from app.shell.session import Session
from app.shell.widgets import dialogs
from app.shell.widgets.parts import worded
from solver.text.amounts import memory
from solver.text.cells import parse_step
from solver.text.errors import InputError
from solver.text.files import atomic_write, write_errors
from solver.text.translation import N_, _, number
from solver.timeline.run import Run
from solver.timeline.strategy import FOREVER
from solver.timeline.transcribing import expected_size, transcribe

WORTH_ASKING: Final = 20 * 2**20  # bytes


class ExportCommands:
    def __init__(self, window: QWidget, session: Session) -> None:
        self._window, self._session = window, session

    def copy_vector(self) -> None:
        def copy(text: str) -> None:
            QApplication.clipboard().setText(text.rstrip("\n"))
            self._session.notified.emit(_("The vector is on the clipboard."))

        self._session.jobs.start(_joined(self._session.game.texts("vector")), copy)

    def copy_picture(self) -> None:
        QApplication.clipboard().setImage(stills.image_of(self._board_page()))
        self._session.notified.emit(_("The picture is on the clipboard."))

    def export(self) -> None:
        self._session.player.pause()
        session, page = self._session, self._board_page()
        formats = session.player.frame.main.strategy.formats
        suffixes = {suffix: name for suffix, name in BY_SUFFIX.items() if name in formats}

        def chosen(path: Path) -> None:
            if (suffix := _suffix(path)) in STILLS:
                save_bytes(session, path, lambda: stills.encode(page, suffix))
            else:
                save_texts(session, path, session.game.texts(suffixes[suffix]))

        kinds = [(_(TITLES.get(name, name.upper())), suffix) for suffix, name in suffixes.items()]
        title = _("Export, counting from {base}").format(base=session.settings.base)
        self._choose(title, kinds + _picture_kinds(), chosen)

    def export_tree(self) -> None:
        self._session.player.pause()
        page = stills.tree_page(self._session.player.frame.main, self._session.settings.base)

        def chosen(path: Path) -> None:
            save_bytes(self._session, path, lambda: stills.encode(page, _suffix(path)))

        self._choose(_("Export the tree"), _picture_kinds(), chosen)

    def export_chart(self) -> None:
        session, frame = self._session, self._session.player.frame
        curves, caption = Curves(frame), " · ".join(_(at.strategy.title) for at in frame.snapshots)

        def measure() -> Iterator[list[Any]]:
            next(load_charts())
            while not (found := curves.lines(frame, 0.01))[1]:
                yield found[0]
            yield found[0]

        def draw(path: Path, lines: list[Any]) -> None:
            from app.look.chart import RunChart

            chart = RunChart(
                stills.THEME, curves.names, _("nodes") if session.rival else _("step"), 17
            )
            chart.show_lines(lines, 0, frame.index)
            chart.name_sides([_(at.strategy.title) for at in frame.snapshots] * bool(session.rival))
            data = stills.encode(stills.chart_page(chart, caption), _suffix(path))
            save_bytes(session, path, lambda: data)

        session.player.pause()
        self._choose(
            _("Export the chart"),
            _picture_kinds(),
            lambda path: session.jobs.start(measure(), partial(draw, path)),
        )

    def export_steps(self, *names: str) -> None:
        """As one of these transcripts: up to the step shown or, from step 0, to the end."""
        self._session.player.pause()
        scout, base = self._fresh_run(), self._session.settings.base
        run = Run(scout.strategy, allowed=False)  # every step is read anyway
        shown, title = self._session.player.frame.main.step, _("Export the steps")
        offered = scout.strategy.transcripts(base)
        transcripts = {offered[name].suffix: offered[name] for name in names if name in offered}

        def measure(path: Path) -> Iterator[int]:
            with write_errors(path):
                room = shutil.disk_usage(path.parent).free
            for size in expected_size(scout, transcripts[_suffix(path)], shown):
                if size > room:
                    message = _(
                        "These steps would take more than {size}, and the disk has {room} free."
                    )
                    raise InputError(message.format(size=memory(size), room=memory(room)))
                yield size

        def work(path: Path) -> Iterator[Progress]:
            last = scout.step
            texts = transcribe(run, transcripts[_suffix(path)], last, halt=False)
            texts = spreadsheet.suited(texts) if _suffix(path) == "csv" else texts
            with atomic_write(path) as sink:
                for text in texts:
                    sink.write_text(text)
                    done = _("Step {step} · {size} written")
                    done = done.format(step=number(run.step), size=memory(sink.written))
                    yield Progress(done, run.step / max(last, 1))

        def measured(path: Path, size: int) -> None:
            question = _("These {steps} steps will take about {size}. Write them?")
            question = question.format(steps=number(scout.step), size=memory(size))
            write = _("Write"), lambda: save(self._session, path, work(path), title)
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

        kinds = [(_(each.title), suffix) for suffix, each in transcripts.items()]
        self._choose(title, kinds, chosen)

    def export_animation(self) -> None:
        session = self._session
        session.player.pause()
        require_room("gif", session.editor.document.problem)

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
        draw = type(self._session.game).drawing_of

        def work(path: Path) -> Iterator[Progress]:
            from app.shell.export.animation import Film

            film = Film(run, draw, first, last, base)
            if as_gif:
                with atomic_write(path) as sink:
                    yield from film.write_gif(sink)
            else:
                yield from film.write_frames(path)
            yield Progress("", note=film.sampling)

        kinds = [("GIF", "gif") if as_gif else (_("New folder"), "")]
        self._choose(title, kinds, lambda path: save(self._session, path, work(path), title))

    def _fresh_run(self) -> Run[Any]:
        return Run(self._session.player.frame.main.strategy)

    def _board_page(self) -> stills.Page:
        game, ends = self._session.game, self._session.player.frame.snapshots
        if len(ends) == 1 or not game.shows_run:
            return stills.board_page(game.drawing(), game.caption())
        captions = [f"{_(end.strategy.title)} · {game.caption(at)}" for at, end in enumerate(ends)]
        return stills.side_by_side(
            [stills.board_page(game.drawing(at), text) for at, text in enumerate(captions)]
        )

    def _choose(
        self, title: str, kinds: list[tuple[str, str]], chosen: Callable[[Path], object]
    ) -> None:
        """Ask for a file of one of these kinds, each with its suffix."""
        filters = {f"{name} (*{'.' if suffix else ''}{suffix})": suffix for name, suffix in kinds}
        name = "reinas-" + self._session.editor.document.problem.size.replace("×", "x")
        dialogs.choose_file(self._window, title, filters, chosen, name)


def _joined(texts: Iterator[str]) -> Iterator[str]:
    parts = []
    for text in texts:
        parts.append(text)
        yield ""
    yield "".join(parts)


def _picture_kinds() -> list[tuple[str, str]]:
    return [
        (_("{format} picture").format(format=each.upper()), each) for each in ("png", "svg", "pdf")
    ]


def _suffix(path: Path) -> str:
    return path.suffix[1:].lower()
