"""The one reader behind `verify`, `--board`, Open, Paste and drag and drop."""

from collections.abc import Iterable, Iterator

from solver.queens.answers.answer import MOST_ANSWERS, Answer, Contents, Form, KnownSize
from solver.queens.answers.blocks import put_together
from solver.queens.answers.choosing import meant_as_answers
from solver.queens.answers.csplib import is_param, read_param
from solver.queens.answers.json_objects import split_at_objects
from solver.queens.answers.lone_numbers import with_numbers_explained
from solver.queens.answers.named_entries import with_entries_joined
from solver.queens.answers.notations import without_repeats
from solver.queens.answers.pages import shown_text
from solver.queens.answers.pieces import Item, Piece, Prose, Size, Stopped
from solver.queens.answers.refusals import too_many, unreadable
from solver.queens.answers.scanning import scan
from solver.queens.answers.sizes import apply_sizes, require_size_as_named
from solver.queens.answers.statements import plain_text
from solver.text.errors import InputError
from solver.text.files import require_text
from solver.text.translation import _, number
from solver.timeline.problem import MAX_SIDE


def read(text: str, rows: int | None = None, columns: int | None = None) -> Contents:
    """Return the answers in a text, of which there is at least one, or refuse the text.

    The board's size, where it is known, settles some doubts: `12` is one entry on a single row,
    and `2 4 1 3 = 0` is a vector and its score on four.
    """
    require_text(text)
    text = plain_text(shown_text(text))
    if is_param(text):
        return Contents([read_param(text)])
    contents = _contents_of(text, KnownSize(rows, columns))
    if contents.answers:
        return contents
    if contents.passed_over:  # the line with most digits is the likeliest to be meant as one
        raise unreadable(max(contents.passed_over, key=_count_digits))
    raise InputError(_("There is no answer here: the input is empty."))


def _contents_of(text: str, size: KnownSize) -> Contents:
    """Account for all of a text: as answers, sizes, empty boards, counters or prose."""
    contents = Contents()
    pieces = _pieces_of(split_at_objects(text, size, _contents_of, contents), size.rows)
    if size.rows is not None:
        pieces = with_entries_joined(pieces, size.rows)
    items = list(_within_limits(put_together(pieces, size)))
    items = with_numbers_explained(items, size.rows)

    boards = without_repeats(_boards_among(items))
    contents.answers = meant_as_answers(boards)
    contents.passed_over = _lines_passed_over(items, boards, contents.answers)

    stated = apply_sizes(items, contents.answers)
    if stated.rows is not None and not contents.answers:
        contents.answers.append(Answer(Form.SIZE, "", givens=stated))
    elif contents.answers and stated.rows is None and size.rows is None:
        require_size_as_named(items, contents.answers[0])
    return contents


def _pieces_of(parts: list[str | Answer], rows: int | None) -> Iterator[Piece]:
    for part in parts:
        if isinstance(part, Answer):
            yield part
        else:
            yield from scan(part, rows)


def _within_limits(items: Iterable[Item]) -> Iterator[Item]:
    answers = 0
    for item in items:
        if isinstance(item, Answer):
            answers += 1
            if answers > MOST_ANSWERS:
                raise too_many()
            if item.count > MAX_SIDE:
                message = _(
                    "The answer has {count} entries, and no board takes more than 1000 queens."
                )
                raise InputError(message.format(count=number(item.count)))
        yield item


def _boards_among(items: list[Item]) -> list[Answer]:
    """Return the boards, each marked as stopped if a line after it says so."""
    boards = []
    for item in items:
        if isinstance(item, Answer):
            boards.append(item)
        elif isinstance(item, Stopped):
            if not boards:  # some formats write nothing at all for an empty board
                boards.append(Answer(Form.GRID, ""))
            boards[-1].is_stopped = True
    return boards


def _lines_passed_over(items: list[Item], boards: list[Answer], answers: list[Answer]) -> list[str]:
    lines = []
    for item in items:
        if isinstance(item, Prose) or (isinstance(item, Size) and item.is_in_passing):
            lines.append(item.source)
    chosen = {id(answer) for answer in answers}
    return lines + [board.source for board in boards if id(board) not in chosen]


def _count_digits(line: str) -> int:
    return sum(char.isdigit() for char in line[:200])
