"""The things that can be exported. Each has its formats, a preview, and a way to be saved."""

import shutil
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import ClassVar, Final, NamedTuple

from PySide6.QtGui import QImage

from app.shell.export import spreadsheet, stills
from app.shell.export.animation import Film
from app.shell.export.kinds import BY_SUFFIX, STILLS, TITLES, Progress
from app.shell.export.saving import save, save_bytes, save_texts
from app.shell.panels.curves import Lines, RunCurves, load_charts
from app.shell.session import Session
from app.shell.state.jobs import Job
from app.shell.widgets import dialogs
from solver.text.amounts import memory
from solver.text.errors import InputError
from solver.text.files import atomic_write, write_errors
from solver.text.translation import N_, _, number
from solver.timeline.run import Run
from solver.timeline.snapshot import Snapshot
from solver.timeline.transcribing import expected_size, transcribe
from solver.timeline.transcript import Transcript
from solver.timeline.walk import FOREVER, PLAIN_STEPS

WORTH_ASKING: Final = 20 * 2**20  # Reinas asks before it writes more bytes of steps than this.
PREVIEW_LENGTH: Final = 4000  # characters

Preview = str | QImage
ShowPreview = Callable[[Preview], None]
ShowFailure = Callable[[Exception], None]


class Format(NamedTuple):
    """One kind of file. A folder has no suffix."""

    title: str
    suffix: str


class Exportable(ABC):
    """One line of the Export dialog. It is about the frame that was on show when it was made."""

    name: ClassVar[str]
    title: ClassVar[str]

    def __init__(self, session: Session) -> None:
        self.session = session
        self.frame = session.player.frame
        self.base = session.settings.base

    def applies(self) -> bool:
        return self.session.display.shows_run

    def formats(self) -> list[Format]:
        """Return its formats, the usual one first."""
        return _picture_formats()

    @abstractmethod
    def preview(self, suffix: str, show: ShowPreview, failed: ShowFailure) -> Job:
        """Start to make the picture, or the beginning of the text."""

    @abstractmethod
    def save(self, path: Path) -> None:
        """Write the file in the background, in the format that its suffix names."""

    def _preview_page(self, page: stills.Page, show: ShowPreview, failed: ShowFailure) -> Job:
        return self.session.jobs.start(map(stills.image_of, [page]), show, failed=failed)

    def _preview_texts(self, texts: Iterator[str], show: ShowPreview, failed: ShowFailure) -> Job:
        return self.session.jobs.start(_beginning_of(texts), show, failed=failed)

    def _save_page(self, page: stills.Page, path: Path) -> None:
        save_bytes(self.session, path, lambda: stills.encode(page, _suffix_of(path)))


class Result(Exportable):
    """What is on the board, as text or as a picture."""

    name = "result"
    title = N_("The vector, or the board")

    def applies(self) -> bool:
        return True

    def formats(self) -> list[Format]:
        own = self.session.editor.document.kind.formats
        texts = [
            Format(_(TITLES.get(name, name.upper())), suffix)
            for suffix, name in BY_SUFFIX.items()
            if name in own
        ]
        return texts + _picture_formats()

    def preview(self, suffix: str, show: ShowPreview, failed: ShowFailure) -> Job:
        if suffix in STILLS:
            return self._preview_page(page_on_show(self.session), show, failed)
        return self._preview_texts(self.session.display.texts(BY_SUFFIX[suffix]), show, failed)

    def save(self, path: Path) -> None:
        suffix = _suffix_of(path)
        if suffix in STILLS:
            self._save_page(page_on_show(self.session), path)
        else:
            save_texts(self.session, path, self.session.display.texts(BY_SUFFIX[suffix]))


class SearchTree(Exportable):
    """The whole tree, with room for every label."""

    name = "tree"
    title = N_("The tree")

    def applies(self) -> bool:
        return super().applies() and self.frame.main.strategy.tree is not None

    def preview(self, suffix: str, show: ShowPreview, failed: ShowFailure) -> Job:
        return self._preview_page(stills.tree_page(self.frame.main, self.base), show, failed)

    def save(self, path: Path) -> None:
        self._save_page(stills.tree_page(self.frame.main, self.base), path)


class Chart(Exportable):
    """The curves of the run or the race, up to the step on show."""

    name = "chart"
    title = N_("The chart")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._curves = RunCurves(self.frame)

    def preview(self, suffix: str, show: ShowPreview, failed: ShowFailure) -> Job:
        def draw(lines: Lines) -> None:
            show(stills.image_of(self._page(lines)))

        return self.session.jobs.start(self._measure(), draw, failed=failed)

    def save(self, path: Path) -> None:
        def draw(lines: Lines) -> None:  # A chart is a widget, so it is drawn on this thread.
            data = stills.encode(self._page(lines), _suffix_of(path))
            save_bytes(self.session, path, lambda: data)

        self.session.jobs.start(self._measure(), draw)

    def _measure(self) -> Iterator[Lines]:
        next(load_charts())
        curves = RunCurves(self.frame)  # A preview that was cancelled may still be at work.
        while True:
            lines = curves.measure(self.frame, 0.01)
            yield lines
            if lines.are_whole:
                return

    def _page(self, measured: Lines) -> stills.Page:
        from app.look.chart import FILE_TEXT, RunChart

        curves = self._curves
        chart = RunChart(stills.THEME, curves.names, curves.across, curves.titles, FILE_TEXT)
        chart.show_lines(measured.lines, None, self.frame.index)
        return stills.chart_page(chart, self.frame.main.strategy.problem.description())


class Steps(Exportable):
    """Every step up to the one on show or, from step 0, to the end."""

    name = "steps"
    title = N_("The steps")
    transcript_names: ClassVar[tuple[str, ...]] = ("csv", "text")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._strategy = self.frame.main.strategy
        offered = self._strategy.transcripts(self.base)
        self._names = {
            offered[name].suffix: name for name in self.transcript_names if name in offered
        }

    def applies(self) -> bool:
        return super().applies() and bool(self._names)

    def formats(self) -> list[Format]:
        offered = self._strategy.transcripts(self.base)
        return [Format(_(offered[name].title), suffix) for suffix, name in self._names.items()]

    def preview(self, suffix: str, show: ShowPreview, failed: ShowFailure) -> Job:
        step = self.frame.main.step
        transcript = self._strategy.transcripts(self.base)[self._names[suffix]]
        texts = transcribe(Run(self._strategy, PLAIN_STEPS), transcript, step or FOREVER, not step)
        return self._preview_texts(texts, show, failed)

    def save(self, path: Path) -> None:
        """Measure the text first, since billions of steps would fill the disk."""
        run = Run(self._strategy)

        def describe(size: int) -> tuple[str, None]:
            return _("Measuring: about {size} so far").format(size=memory(size)), None

        def measured(size: int) -> None:
            write = partial(save, self.session, path, self._write(path, run.step), _(self.title))
            if size < WORTH_ASKING:
                write()
                return
            question = _("These {steps} steps will take about {size}. Write them?")
            question = question.format(steps=number(run.step), size=memory(size))
            dialogs.ask(window, "askSize", question, {"writeSteps": (_("Write"), write)})

        window = self.session.window
        dialog = dialogs.present(dialogs.JobDialog(window), "measuring", _(self.title))
        dialog.run(self.session.jobs, self._measure(run, path), describe, measured, closes=True)

    def _measure(self, run: Run[Snapshot], path: Path) -> Iterator[int]:
        with write_errors(path):
            room = shutil.disk_usage(path.parent).free
        for size in expected_size(run, self._transcript_for(path), self.frame.main.step):
            if size > room:
                message = _(
                    "These steps would take more than {size}, and the disk has {room} free."
                )
                raise InputError(message.format(size=memory(size), room=memory(room)))
            yield size

    def _write(self, path: Path, last_step: int) -> Iterator[Progress]:
        run = Run(self._strategy, PLAIN_STEPS)  # Every step is read anyway.
        texts = transcribe(run, self._transcript_for(path), last_step, halt=False)
        with atomic_write(path) as sink:
            for text in spreadsheet.suited(texts) if _suffix_of(path) == "csv" else texts:
                sink.write_text(text)
                done = _("Step {step} · {size} written")
                done = done.format(step=number(run.step), size=memory(sink.written))
                yield Progress(done, run.step / max(last_step, 1))

    def _transcript_for(self, path: Path) -> Transcript[Snapshot]:
        return self._strategy.transcripts(self.base)[self._names[_suffix_of(path)]]


class FrontierTable(Steps):
    """The frontier after each step, as an exam asks for it."""

    name = "table"
    title = N_("The frontier table")
    transcript_names = ("frontier",)


class Animation(Exportable):
    """A range of steps, as a GIF or as numbered frames. The dialog sets the range."""

    name = "animation"
    title = N_("An animation")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._draw = session.display.drawing_of  # Another problem may come while it is filmed.
        self.first = 0
        self.last = FOREVER

    def formats(self) -> list[Format]:
        return [Format(_("Animated GIF"), "gif"), Format(_("Numbered frames in a folder"), "")]

    def preview(self, suffix: str, show: ShowPreview, failed: ShowFailure) -> Job:
        def draw() -> Iterator[QImage]:
            yield self._film().still_of(self.frame.main)

        return self.session.jobs.start(draw(), show, failed=failed)

    def save(self, path: Path) -> None:
        def work() -> Iterator[Progress]:
            film = self._film()
            if _suffix_of(path) == "gif":
                with atomic_write(path) as sink:
                    yield from film.write_gif(sink)
            else:
                yield from film.write_frames(path)
            yield Progress("", note=film.sampling)

        save(self.session, path, work(), _(self.title))

    def _film(self) -> Film:
        run = Run(self.frame.main.strategy)
        return Film(self._draw, run, self.first, self.last, self.base)


EXPORTABLES: Final = (Result, SearchTree, Chart, Steps, FrontierTable, Animation)


def page_on_show(session: Session) -> stills.Page:
    """Return a picture of the board, or of both boards of a race."""
    display = session.display
    if not session.shows_race:
        return stills.board_page(display.drawing(), display.caption())
    pages = []
    for lane, snapshot in enumerate(session.player.frame.snapshots):
        caption = f"{_(snapshot.strategy.title)} · {display.caption(lane)}"
        pages.append(stills.board_page(display.drawing(lane), caption))
    return stills.side_by_side(pages)


def _beginning_of(texts: Iterator[str]) -> Iterator[str]:
    """Yield the text so far, until there is enough for a preview."""
    beginning = ""
    for text in texts:
        beginning += text[:PREVIEW_LENGTH]
        if len(beginning) >= PREVIEW_LENGTH:
            yield beginning[:PREVIEW_LENGTH] + "\n…"
            return
        yield beginning


def _picture_formats() -> list[Format]:
    title = _("{format} picture")
    return [Format(title.format(format=name.upper()), name) for name in ("png", "svg", "pdf")]


def _suffix_of(path: Path) -> str:
    return path.suffix[1:].lower()
