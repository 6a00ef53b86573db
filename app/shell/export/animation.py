"""A range of steps as a GIF, or as numbered frames."""

from collections.abc import Generator, Iterator, Sequence
from io import BytesIO
from pathlib import Path
from typing import Any, Final

from PIL import Image
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from app.board.drawing import DrawingMaker
from app.look import art
from app.shell.export import stills
from app.shell.export.kinds import MOST_FRAMES, Progress, require_room
from solver.text.errors import InputError
from solver.text.files import Sink, atomic_folder, write_errors
from solver.text.translation import _, number
from solver.timeline.run import Run
from solver.timeline.snapshot import Snapshot
from solver.timeline.walk import FOREVER

GIF_SIDE: Final = 560
GIF_COLOURS: Final = 128
GIF_SECONDS: Final = 30  # This is aimed at, within the limits for one frame.
SHORTEST_FRAME_MS: Final = 80
LONGEST_FRAME_MS: Final = 700
LAST_FRAME_MS: Final = 2500
SENTENCE_LINES: Final = 4


class Film:
    """Each frame has the strategy and the step above the board, and the sentence under it."""

    def __init__(
        self,
        draw: DrawingMaker,
        run: Run[Any],
        first: int,
        last: int,
        base: int,
        most: int = MOST_FRAMES,
    ) -> None:
        """With `last` FOREVER, the film goes to the first solution or to the end."""
        require_room("gif", run.strategy.problem)
        self.sampling: str | None = None  # If steps had to be left out, this sentence says so.
        self._short_sampling = ""
        self._draw = draw
        self._run = run
        self._first = first
        self._last = last
        self._base = base
        self._most = most

    def still_of(self, snapshot: Snapshot) -> QImage:
        """Return the frame that a step would have in the GIF."""
        return stills.image_of(self.page_of(snapshot, GIF_SIDE))

    def write_gif(self, stream: Sink) -> Iterator[Progress]:
        snapshots = yield from self._snapshots()
        palette = self._palette_for(snapshots)
        frames = []
        for snapshot in snapshots:
            frames.append(self._image(snapshot).quantize(palette=palette, dither=Image.Dither.NONE))
            yield _drawing(len(frames), len(snapshots))
        first, *others = frames
        frame_ms = min(max(1000 * GIF_SECONDS // len(frames), SHORTEST_FRAME_MS), LONGEST_FRAME_MS)
        film = BytesIO()
        first.save(
            film,
            "GIF",
            save_all=True,
            append_images=others,
            duration=[frame_ms] * len(others) + [LAST_FRAME_MS],
            loop=0,
            optimize=False,
        )
        stream.write(film.getvalue())
        yield _drawing(len(frames), len(frames))  # This is the last chance to cancel.

    def write_frames(self, folder: Path) -> Iterator[Progress]:
        with atomic_folder(folder) as draft:
            snapshots = yield from self._snapshots()
            digits = max(len(str(len(snapshots))), 3)
            for index, snapshot in enumerate(snapshots, 1):
                data = stills.encode(self.page_of(snapshot, stills.SIDE), "png")
                with write_errors(folder):
                    (draft / f"frame-{index:0{digits}}.png").write_bytes(data)
                yield _drawing(index, len(snapshots))

    def _snapshots(self) -> Generator[Progress, None, list[Snapshot]]:
        """Return the steps to draw: all of the range, or an even sample of it."""
        run, first = self._run, self._first
        for _slice in run.advance() if self._last == FOREVER else run.seek(self._last):
            yield Progress(_("Step {step}").format(step=number(run.step)))
        last = run.step
        if first > last:
            message = _("The range starts at step {first}, but the run ends at step {last}.")
            raise InputError(message.format(first=number(first), last=number(last)))
        count = min(last - first + 1, self._most)
        if count <= last - first:
            amounts = {"frames": number(count), "steps": number(last - first + 1)}
            self._short_sampling = _("{frames} of {steps} shown").format(**amounts)
            self.sampling = _(
                "The range has {steps} steps, so {frames} were sampled evenly."
            ).format(**amounts)
        snapshots = []
        for index in range(count):
            status = Progress(_("Finding the steps…"), index / count / 2)
            for _slice in run.seek(first + (last - first) * index // max(count - 1, 1)):
                yield status
            snapshots.append(run.snapshot)
            yield status
        return snapshots

    def page_of(self, snapshot: Snapshot, side: int) -> stills.Page:
        """Return the frame of one step, with a board of about so many pixels a side."""
        narrator = snapshot.strategy.narrator
        step = _("Step {step}").format(step=number(snapshot.step))
        title = " · ".join(filter(None, [_(snapshot.strategy.title), step, self._short_sampling]))
        if snapshot.ending:
            sentence = f"{narrator.headline(snapshot)}. {narrator.explain_ending(snapshot)}"
        elif snapshot.step == 0:
            sentence = snapshot.strategy.problem.question()
        else:
            sentence = narrator.explain(snapshot, self._base).sentence
        board = stills.board_page(self._draw(snapshot, self._base), "", side)
        text_size = side // 35
        line = round(1.3 * text_size)
        width, above = max(board.size.width(), side), 2 * line
        foot = above + board.size.height() - stills.CAPTION + line // 2

        def draw(painter: QPainter) -> None:
            painter.save()
            painter.translate((width - board.size.width()) // 2, above)
            board.draw(painter)
            painter.restore()
            painter.setPen(QColor(stills.THEME.text))
            painter.setFont(art.font(text_size, bold=True))
            painter.drawText(QRectF(0, 0, width, above), Qt.AlignmentFlag.AlignCenter, title)
            painter.setFont(art.font(text_size))
            strip = QRectF(line, foot, width - 2 * line, SENTENCE_LINES * line)
            painter.drawText(
                strip, Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap, sentence
            )

        return stills.Page(QSize(width, foot + SENTENCE_LINES * line), draw, "")

    def _palette_for(self, snapshots: Sequence[Snapshot]) -> Image.Image:
        """Return one palette for all the frames, since with one each the colours would flicker."""
        a_few = [*snapshots[:: len(snapshots) // 5 + 1], snapshots[-1]]
        samples = [self._image(snapshot) for snapshot in a_few]
        width, height = samples[0].size
        sheet = Image.new("RGB", (width, height * len(samples)))
        for index, sample in enumerate(samples):
            sheet.paste(sample, (0, index * height))
        return sheet.quantize(GIF_COLOURS, Image.Quantize.MAXCOVERAGE)

    def _image(self, snapshot: Snapshot) -> Image.Image:
        image = self.still_of(snapshot)
        size = image.width(), image.height()
        return Image.frombytes("RGB", size, bytes(image.constBits()), "raw", "BGRX")


def _drawing(done: int, total: int) -> Progress:
    text = _("Frame {done} of {total}").format(done=number(done), total=number(total))
    return Progress(text, 0.5 + done / total / 2)
