"""Turn HTML into the text that a browser would show."""

import re
from typing import Final

from solver.text.errors import InputError
from solver.text.translation import _, number

MOST_TAGS: Final = 250_000

_TAG_OF_A_PAGE = re.compile(
    r"(?i)<(?:!doctype html|html|body|p|div|br|pre|table|span|code|strong|[ou]l|h[1-6])"
    r"(?:/?>|\s+/>|\s+[\w:-]{1,40}\s*=)|</(?:p|div|pre|table|span|html)>"
)
_LONG_TAG = re.compile(r"<[A-Za-z][^>]{999,}")
_START_OF_A_PAGE = re.compile(r"[\s\ufeff]*<[!?A-Za-z]")


def shown_text(text: str, keeps_rows: bool = False) -> str:
    """Return the text that a page shows. A text with no HTML in it is returned as it is.

    With `keeps_rows`, each row of a table is one line, even if a cell has several.
    """
    first_tag = _TAG_OF_A_PAGE.search(text) if "<" in text else None
    if not first_tag:
        return text
    from solver.queens.answers.page_layout import PageParser  # It is slow to load.

    _refuse_if_too_much(text)
    # Some platforms put a piece of HTML into a plain text, whose own lines must stay as they are.
    is_whole_page = bool(_START_OF_A_PAGE.match(text))
    start = 0 if is_whole_page else first_tag.start()
    parser = PageParser(is_verbatim=not is_whole_page, keeps_rows=keeps_rows)
    parser.handle_data(text[:start])
    try:
        parser.feed(text[start:] + "\n")  # without a line's end, it would wait for more text
    except AssertionError as error:  # which is how html.parser refuses a broken declaration
        raise InputError(_("The page's HTML is broken.")) from error
    shown = parser.finish()
    if not shown.strip():
        raise InputError(_("The page shows no text."))
    return shown


def _refuse_if_too_much(page: str) -> None:
    tags = page.count("<")
    if tags > MOST_TAGS:
        message = _("The page has {count} tags, and the limit is {most}.")
        raise InputError(message.format(count=number(tags), most=number(MOST_TAGS)))
    # The parser needs hundreds of bytes for each attribute of a tag. A picture in one is no harm.
    for tag in _LONG_TAG.finditer(page):
        if sum(map(tag.group().count, " \t\r\n\f\"'")) > MOST_TAGS:
            raise InputError(_("The page's HTML is broken."))
