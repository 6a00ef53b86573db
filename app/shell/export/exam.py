"""An exam as a PDF: a page for each question, and then the keys."""

from collections.abc import Callable, Sequence
from typing import Final

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter

from app.board.drawing import Drawing
from app.look import art
from app.shell.export import stills
from solver.teaching.exercises import key_to
from solver.text.translation import _, number
from solver.timeline.run import Run
from solver.timeline.snapshot import Snapshot

PAPER: Final = QSize(595, 792)  # points: it fits both A4 and Letter
MARGIN: Final = 50
WIDTH: Final = PAPER.width() - 2 * MARGIN
BOARD: Final = 270


def exam_pdf(draw: Callable[..., Drawing], ends: Sequence[Snapshot], base: int) -> bytes:
    questions = [_question(at, end, draw, base) for at, end in enumerate(ends, 1)]
    first, *rest = *questions, *(_key(at, end, draw, base) for at, end in enumerate(ends, 1))
    return stills.encode(first, "pdf", *rest)


def _question(variant: int, end: Snapshot, draw: Callable[..., Drawing], base: int) -> stills.Page:
    strategy = end.strategy
    rules = [f"{at}. {_(rule.text)}" for at, rule in enumerate(strategy.rules, 1)]
    task = _("Strategy: {strategy}. Write down each node in order, and the result.")
    above = [
        _("Name:") + " " + "_" * 60,
        "",
        f"{strategy.problem.question()} {' '.join(strategy.narrator.conditions(base))}",
        task.format(strategy=_(strategy.title)),
        *rules,
    ]
    drawing = draw(Run(strategy).snapshot, base, 0, False)
    return _page(_("Variant {number}").format(number=variant), above, drawing, [])


def _key(variant: int, end: Snapshot, draw: Callable[..., Drawing], base: int) -> stills.Page:
    strategy = end.strategy
    steps = _("steps {steps}").format(steps=number(end.step))
    above = [
        end.vector(base).replace("),", "), "),
        f"{strategy.narrator.figures(end)[0]} · {steps}",
    ]
    below = [f"#{order}  {node}" for order, node in key_to(end, base).items()]
    return _page(_("Key to variant {number}").format(number=variant), above, draw(end, base), below)


def _page(title: str, above: list[str], drawing: Drawing, below: list[str]) -> stills.Page:
    def draw(painter: QPainter) -> None:
        painter.setPen(QColor(stills.THEME.text))
        painter.setFont(art.font(20, bold=True))
        painter.drawText(MARGIN, MARGIN + 14, title)
        painter.setFont(art.font(11))
        area, text = QRectF(MARGIN, MARGIN + 34, WIDTH, 300), "\n".join(above)
        top = painter.boundingRect(area, Qt.TextFlag.TextWordWrap, text).bottom() + 8
        painter.drawText(area, Qt.TextFlag.TextWordWrap, text)
        board = stills.board_page(drawing, "", 640)
        scale = min(BOARD / (board.size.height() - stills.CAPTION), WIDTH / board.size.width())
        for index, line in enumerate(below):
            column, row = divmod(index, 10)
            painter.drawText(MARGIN + column * WIDTH // 3, int(top + BOARD + 36 + 18 * row), line)
        painter.save()
        painter.translate((PAPER.width() - scale * board.size.width()) / 2, top)
        painter.scale(scale, scale)
        board.draw(painter)
        painter.restore()

    return stills.Page(PAPER, draw, "")
