"""Write a file in the background, and say that it is saved or why it is not."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from app.shell.export import spreadsheet
from app.shell.export.kinds import Progress
from app.shell.state.workbench import Workbench
from app.shell.widgets import dialogs
from solver.text.files import atomic_write
from solver.text.translation import _


def save(bench: Workbench, path: Path, work: Iterator[Progress], progress_title: str = "") -> None:
    """Do the work that writes a file. With a title, a dialog shows it and can cancel it."""

    def done(status: Progress) -> None:
        saved = _("Saved {path}").format(path=path)
        bench.notified.emit(f"{saved} · {status.note}" if status.note else saved)

    if progress_title:
        dialog = dialogs.present(dialogs.JobDialog(bench.window), "progress", progress_title)
        dialog.run(
            bench.jobs, work, lambda status: (status.text, status.fraction), done, closes=True
        )
    else:
        bench.jobs.start(work, done)


def save_bytes(bench: Workbench, path: Path, make: Callable[[], bytes]) -> None:
    """Write what `make` returns. It is called on another thread."""

    def work() -> Iterator[Progress]:
        with atomic_write(path) as sink:
            sink.write(make())
        yield Progress("")

    save(bench, path, work())


def save_texts(bench: Workbench, path: Path, texts: Iterable[str]) -> None:
    """Write some texts one after another. CSV is suited to the system's spreadsheet."""

    def work() -> Iterator[Progress]:
        with atomic_write(path) as sink:
            for text in spreadsheet.suited(texts) if path.suffix.lower() == ".csv" else texts:
                sink.write_text(text)
                if not text:  # It is still looking, and may be cancelled.
                    yield Progress("")
        yield Progress("")

    save(bench, path, work())
