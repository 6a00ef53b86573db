"""A range of steps as a GIF, or as numbered frames."""

from collections.abc import Callable, Generator, Iterator
from io import BytesIO
from pathlib import Path
from typing import Any, Final

from PIL import Image

from app.grid.drawing import Drawing
from app.shell.export import stills
from app.shell.export.kinds import MOST_FRAMES, require_room
from app.shell.export.progress import Progress
from solver.text.errors import InputError
from solver.text.files import Sink, atomic_folder, write_errors
from solver.text.translation import _, number
from solver.timeline.run import Run
from solver.timeline.strategy import FOREVER, Snapshot

GIF_SIDE: Final = 560
GIF_SECONDS: Final = 30  # aimed at, within the limits below for one frame
FRAME_MS: Final = 80, 700
LAST_FRAME_MS: Final = 2500


class Film:
    def __init__(
        self,
        run: Run[Any],
        draw: Callable[..., Drawing],
        first: int,
        last: int,
        base: int,
        most: int = MOST_FRAMES,
    ) -> None:
        """With `last` FOREVER, the film goes to the first solution or to the end."""
        require_room("gif", run.strategy.problem)
        self._run, self._first, self._last, self._base, self._most = run, first, last, base, most
        self._draw, self._sampled = draw, ""
        self.sampling: str | None = None  # says so, if steps had to be left out

    def write_gif(self, stream: Sink) -> Iterator[Progress]:
        snapshots = yield from self._snapshots()
        # One palette for all, or the colours would flicker.
        samples = [
            self._image(each) for each in (*snapshots[:: len(snapshots) // 5 + 1], snapshots[-1])
        ]
        sheet = Image.new("RGB", (samples[0].width, samples[0].height * len(samples)))
        for index, sample in enumerate(samples):
            sheet.paste(sample, (0, index * sample.height))
        palette = sheet.quantize(128, Image.Quantize.MAXCOVERAGE)
        frames = []
        for snapshot in snapshots:
            frames.append(self._image(snapshot).quantize(palette=palette, dither=Image.Dither.NONE))
            yield _drawing(len(frames), len(snapshots))
        each = min(max(1000 * GIF_SECONDS // len(frames), FRAME_MS[0]), FRAME_MS[1])
        durations = [each] * (len(frames) - 1) + [LAST_FRAME_MS]
        film = BytesIO()
        frames[0].save(
            film,
            "GIF",
            save_all=True,
            append_images=frames[1:],
            duration=durations,
            loop=0,
            optimize=False,
        )
        stream.write(film.getvalue())
        yield _drawing(len(frames), len(frames))  # the last chance to cancel

    def write_frames(self, folder: Path) -> Iterator[Progress]:
        with atomic_folder(folder) as draft:
            snapshots = yield from self._snapshots()
            digits = max(len(str(len(snapshots))), 3)
            for index, snapshot in enumerate(snapshots, 1):
                data = stills.encode(self._page(snapshot, stills.SIDE), "png")
                with write_errors(folder):
                    (draft / f"frame-{index:0{digits}}.png").write_bytes(data)
                yield _drawing(index, len(snapshots))

    def _snapshots(self) -> Generator[Progress, None, list[Snapshot]]:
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
            self._sampled = _("{frames} of {steps} shown").format(**amounts)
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

    def _page(self, snapshot: Snapshot, side: int) -> stills.Page:
        caption = _("Step {step}").format(step=number(snapshot.step))
        if snapshot.ending:
            caption += f" · {snapshot.strategy.headline(snapshot)}"
        if self._sampled:
            caption += f" · {self._sampled}"
        return stills.board_page(self._draw(snapshot, self._base), caption, side)

    def _image(self, snapshot: Snapshot) -> Image.Image:
        image = stills.image_of(self._page(snapshot, GIF_SIDE))
        size = image.width(), image.height()
        return Image.frombytes("RGB", size, bytes(image.constBits()), "raw", "BGRX")


def _drawing(done: int, total: int) -> Progress:
    text = _("Frame {done} of {total}").format(done=number(done), total=number(total))
    return Progress(text, 0.5 + done / total / 2)
