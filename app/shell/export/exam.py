"""An exam on paper: a sheet for each variant, and a key for each in a file of its own."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Final

from PySide6.QtCore import QLocale, QMarginsF, QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter

from app.board.drawing import Drawing, Projection
from app.look.tree import draw_tree
from app.look.tree_layout import TreeLayout
from app.shell.export import paper, stills
from app.shell.export.kinds import Progress
from app.shell.export.paper import GREY, WIDTH, Block, Sheet, beside, gap, paragraph, stacked
from app.shell.export.stills import Page
from solver.teaching.exam import Exam, dump_keys, keys_beside
from solver.teaching.exam_options import PAPERS
from solver.teaching.written.search import WrittenSearch
from solver.teaching.written.searches import written_search
from solver.text.files import atomic_write
from solver.text.translation import _
from solver.timeline.snapshot import Snapshot
from solver.timeline.walk import FOREVER

# It is given a snapshot, the base, the tries and whether to shade, as `Display.drawing_of` is.
Draw = Callable[[Snapshot, int, int, bool], Drawing]

# These lengths are in points.
_SQUARE_FIGURE: Final = 190
_LEAST_UNIT: Final = 15  # With less for a cell or a node, its number would be hard to read.
_LOWEST_ROW: Final = 16
_HIGHEST_ROW: Final = 34
_LEAST_TREE: Final = 170
_TREE_LEVEL: Final = 34
_GUTTER: Final = 14
_GAP: Final = 8
_INDENT: Final = 11
_NUMBER_COLUMN: Final = 20
_ANSWER_LINE: Final = 24

_PIXELS_A_UNIT: Final = 30  # A drawing chooses its detail and its type for this size.
_TREE_PIXELS_A_POINT: Final = 1.7
_SPARE_ROWS: Final = 2  # The length of the table must not tell where the search ends.
_SHORT_TABLES: Final = 3  # A table with one column is cut into so many, side by side.
_LETTER_COUNTRIES: Final = "US CA MX CL CO VE CR DO GT NI PA PH PR SV BZ"


def usual_paper() -> str:
    """Return the paper that is used in the system's country."""
    country = QLocale.territoryToCode(QLocale.system().territory())
    return "letter" if country in _LETTER_COUNTRIES.split() else "a4"


class ExamSheets:
    """It lays out the pages of an exam. Variants are numbered from 1."""

    def __init__(self, exam: Exam, paper_name: str, draw: Draw, most_visits: int) -> None:
        """Every empty table has room for `most_visits`, so its length gives nothing away."""
        self.exam = exam
        self._paper = QSize(*PAPERS[paper_name])
        self._draw = draw
        self._most_visits = most_visits
        self._numbers = range(1, len(exam.variants) + 1)

    def questions_pdf(self) -> bytes:
        """Return the questions of every variant, as one file."""
        return _pdf_of([page for number in self._numbers for page in self.question(number)])

    def write(self, path: Path) -> Iterator[Progress]:
        """Write the questions to a file, and the keys beside it. All are made first."""
        keys_pdf, keys_json = keys_beside(path)
        with (
            atomic_write(path) as for_students,
            atomic_write(keys_pdf) as to_read,
            atomic_write(keys_json) as to_mark_with,
        ):
            yield Progress(_("Writing the questions…"), 0.1)
            for_students.write(self.questions_pdf())
            yield Progress(_("Writing the keys…"), 0.5)
            to_read.write(_pdf_of([page for each in self._numbers for page in self.key(each)]))
            to_mark_with.write_text(dump_keys(self.exam))
            yield Progress(_("Writing the keys…"), 1.0)
        note = _("The keys are in {pdf}, and in {json} for marking.")
        yield Progress("", 1.0, note.format(pdf=keys_pdf.name, json=keys_json.name))

    # The question.

    def question(self, number: int) -> list[Page]:
        """Return the pages that one student gets."""
        search = written_search(self.exam.variants[number - 1])
        variant = _("Variant {number}").format(number=number)
        footer = _(
            "To hand in a file, write “{variant}” on its first line, then the nodes in order."
        )
        sheet = Sheet(self._paper, footer.format(variant=variant), variant)
        sheet.add(self._heading(variant), _line_to_fill(_("Name")), gap(10))
        sheet.add(paragraph(_task_of(search), 10, is_bold=True), gap(6))
        self._add_rules_and_figure(sheet, search)
        sheet.add(gap(_GAP))
        self._add_empty_table(sheet, search)
        sheet.add(_line_to_fill(_(search.result_label)))
        return sheet.pages()

    def _heading(self, variant: str) -> Block:
        width = 0.62 * WIDTH
        titles = [paragraph(self.exam.title or _("Exam"), 15, width, is_bold=True)]
        if self.exam.course:
            titles.append(paragraph(self.exam.course, 10, width))
        corner = paragraph(variant, 12, WIDTH - width, is_bold=True, is_right=True)
        return beside((0, stacked(titles)), (width, corner))

    def _add_rules_and_figure(self, sheet: Sheet, search: WrittenSearch[Any]) -> None:
        """Put a small figure beside the rules, and a wide or large one under them."""
        drawing = self._draw(search.snapshot_at(0), self.exam.base, 0, False).for_an_exam()
        picture, area = _picture_of(drawing)
        rules = search.rules(self.exam.base)
        legible = area.size() * (_LEAST_UNIT / _PIXELS_A_UNIT)
        side = max(_SQUARE_FIGURE, legible.width(), legible.height())
        if side <= WIDTH / 2:
            width = WIDTH - side - _GUTTER
            figure = paper.figure(picture, area, side, side)
            sheet.add(beside((0, _bullets(rules, width)), (width + _GUTTER, figure)))
            return
        half, column = math.ceil(len(rules) / 2), (WIDTH - _GUTTER) / 2
        left, right = _bullets(rules[:half], column), _bullets(rules[half:], column)
        sheet.add(beside((0, left), (column + _GUTTER, right)), gap(4))
        height = legible.height()
        if not self._has_room_for_the_table(sheet.room - height - _GAP, search):
            height = max(sheet.room - _GAP, _SQUARE_FIGURE)  # The table gets a page of its own.
        sheet.add(paper.figure(picture, area, WIDTH, height))

    def _add_empty_table(self, sheet: Sheet, search: WrittenSearch[Any]) -> None:
        """Share the rest of the page among the lines or, if that is too little, the next page."""
        if not self._has_room_for_the_table(sheet.room, search):
            sheet.turn_page()
        lines = self._lines_down(search)
        height = min((sheet.room - 2 * _ANSWER_LINE) / lines, _HIGHEST_ROW)
        count = lines * _SHORT_TABLES if _is_narrow(search) else lines
        _add_table(sheet, search.headings(), [[]] * count, height)

    def _has_room_for_the_table(self, room: float, search: WrittenSearch[Any]) -> bool:
        return room >= self._lines_down(search) * _LOWEST_ROW + 2 * _ANSWER_LINE

    def _lines_down(self, search: WrittenSearch[Any]) -> int:
        """Return how many lines the empty table has, one under another, in every variant."""
        count = self._most_visits + _SPARE_ROWS
        return math.ceil(count / _SHORT_TABLES) if _is_narrow(search) else count

    # The key.

    def key(self, number: int) -> list[Page]:
        """Return the pages that the teacher keeps."""
        search, base = written_search(self.exam.variants[number - 1]), self.exam.base
        title = _("Key to variant {number}").format(number=number)
        sheet = Sheet(self._paper, "", title)
        sheet.add(self._heading(title), gap(8), paragraph(_task_of(search), 10), gap(6))
        end = search.snapshot_at(FOREVER)
        for line in search.key_lines(base):
            # A name that broke across two lines could not be copied as an answer.
            line = _kept_together(line, search.notation.separator)
            sheet.add(paragraph(line, 9.5, is_bold=True), gap(3))
        sheet.add(paragraph(search.strategy.narrator.explain_ending(end), 9), gap(8))
        rows = [[node, *map(_kept_together, lists)] for node, *lists in search.rows(base)]
        _add_table(sheet, search.headings(), rows, 0)
        _add_tree(sheet, search, end, base)
        return sheet.pages()


def _pdf_of(pages: Sequence[Page]) -> bytes:
    first, *others = pages
    return stills.encode(first, "pdf", *others)


def _task_of(search: WrittenSearch[Any]) -> str:
    strategy = _("Strategy: {strategy}.").format(strategy=_(search.strategy.title))
    return f"{search.strategy.problem.question()} {strategy}"


def _line_to_fill(label: str) -> Block:
    text = stacked([gap(_ANSWER_LINE - 11), paragraph(f"{label}:", 9.5)])
    return beside((0, text), (0, paper.ruled(52, WIDTH, _ANSWER_LINE)))


def _bullets(rules: Sequence[tuple[str, str]], width: float) -> Block:
    blocks = []
    for marker, sentence in rules:
        text = paragraph(sentence, 8.5, width - _INDENT)
        blocks += [beside((0, paragraph(marker, 8.5)), (_INDENT, text)), gap(1.5)]
    return stacked(blocks)


def _picture_of(drawing: Drawing) -> tuple[Callable[[QPainter], None], QRectF]:
    """Return a drawing in grey, and the area that it covers with its margins."""
    board = QRectF(QPointF(), drawing.extent * _PIXELS_A_UNIT)
    area = board.marginsAdded(QMarginsF(drawing.margins(_PIXELS_A_UNIT)))
    projection = Projection(QPointF(), _PIXELS_A_UNIT, area)

    def draw(painter: QPainter) -> None:
        drawing.draw_ground(painter, projection, GREY)
        drawing.draw_marks(painter, projection, GREY)
        drawing.draw_margins(painter, projection, GREY, GREY.surface)

    return draw, area


def _is_narrow(search: WrittenSearch[Any]) -> bool:
    return len(search.headings()) == 1


def _add_table(sheet: Sheet, headings: list[str], rows: list[list[str]], height: float) -> None:
    """Add a table whose lines are numbered, and at least so high."""
    if len(headings) == 1:
        width = (WIDTH - (_SHORT_TABLES - 1) * _GUTTER) / _SHORT_TABLES
        widths = [_NUMBER_COLUMN, width - _NUMBER_COLUMN]
    else:
        rest = WIDTH - _NUMBER_COLUMN
        widths = [_NUMBER_COLUMN, 0.11 * rest, 0.51 * rest, 0.38 * rest]
    heading = paper.table_row(["#", *headings], widths, 8, is_heading=True)
    lines = [
        paper.table_row([str(number), *row], widths, 8, height)
        for number, row in enumerate(rows, 1)
    ]
    if len(headings) > 1:
        sheet.add(heading)
        sheet.add(*lines, heading=heading)
    else:
        sheet.add(_side_by_side(heading, lines, sum(widths)))


def _side_by_side(heading: Block, lines: list[Block], width: float) -> Block:
    """Return a narrow table that is cut into parts, each under its own heading."""
    length = math.ceil(len(lines) / _SHORT_TABLES)
    parts = []
    for index, first in enumerate(range(0, len(lines), length)):
        part = stacked([heading, *lines[first : first + length]])
        parts.append((index * (width + _GUTTER), part))
    return beside(*parts)


def _kept_together(text: str, separator: str = "; ") -> str:
    """Let a list break only between two of its entries."""
    entries = text.split(separator)
    return separator.join(entry.replace(" ", "\N{NO-BREAK SPACE}") for entry in entries)


def _add_tree(sheet: Sheet, search: WrittenSearch[Any], end: Snapshot, base: int) -> None:
    assert search.strategy.tree
    tree = search.strategy.tree(end)
    caption = stacked([gap(10), paragraph(search.tree_caption(), 9), gap(4)])
    if sheet.room - caption.height < max(_LEAST_TREE, 0.5 * _TREE_LEVEL * (tree.depth + 1)):
        sheet.turn_page()
    sheet.add(caption)
    height = min(sheet.room, max(_LEAST_TREE, 1.5 * _TREE_LEVEL * (tree.depth + 1)))
    area = QRectF(QPointF(), QSizeF(WIDTH, height) * _TREE_PIXELS_A_POINT)
    layout = TreeLayout.fitting(tree, area.adjusted(0, 14, 0, 0), 1, QPointF(0, 14))
    picture = partial(draw_tree, layout=layout, theme=GREY, base=base)
    sheet.add(paper.figure(picture, area, WIDTH, height))
