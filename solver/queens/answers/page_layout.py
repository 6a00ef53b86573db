"""Lay HTML out as lines of text, as a browser would."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import Final

from solver.text.errors import InputError
from solver.text.translation import _

MOST_DEPTH: Final = 200  # of elements within elements

_PARAGRAPHS: Final = {"p", "pre", "table", "ul", "ol", "dl", "blockquote", "hr"}
_PARAGRAPHS.update(f"h{level}" for level in range(1, 7))
_LINES: Final = {"div", "li", "dt", "dd", "tr", "caption", "figure", "figcaption", "center"}
_LINES.update(["section", "article", "header", "footer", "main", "aside", "nav", "form"])
_CELLS: Final = {"td", "th"}
_NEVER_SHOWN: Final = {"title", "script", "style", "template", "noscript", "xml", "annotation"}
_NEVER_CLOSED: Final = {"br", "hr", "img", "meta", "link", "input", "col", "wbr", "base", "source"}
# An element whose end tag was left out ends where one of these begins.
_ENDED_BY: Final = {
    "p": _PARAGRAPHS | _LINES | _CELLS,
    "li": {"li"},
    "td": {"td", "th", "tr"},
    "th": {"td", "th", "tr"},
    "tr": {"tr"},
}

_HIDING_STYLE = re.compile(r"(?i)display\s*:\s*none|visibility\s*:\s*hidden")
_VERBATIM_STYLE = re.compile(r"(?i)white-space\s*:\s*(?:pre|break-spaces)")
_SPACES = re.compile(r"[ \t\r\n\f]+")  # not a no-break space, which a browser keeps


@dataclass
class _Flow:
    """A flow is the lines of text of a page, or of one cell of a table."""

    lines: list[list[str]] = field(default_factory=lambda: [[]])  # each in parts
    owed_breaks: int = 0  # they are made only if more text follows, so that none is doubled

    def write(self, text: str, is_verbatim: bool) -> None:
        """Add text, with its spaces collapsed unless it is verbatim."""
        if not is_verbatim:
            text = _SPACES.sub(" ", text)
            line = self.lines[-1]
            if self.owed_breaks or not line or line[-1].endswith(" "):
                text = text.lstrip(" ")
        if text:
            self._make_owed_breaks()
            first, *others = text.split("\n")
            if first:
                self.lines[-1].append(first)
            self.lines += [[other] if other else [] for other in others]

    def break_line(self) -> None:
        self._make_owed_breaks()
        self.lines.append([])

    def owe_breaks(self, count: int) -> None:
        """Have the next text begin on a new line (1), or after a blank one (2)."""
        self.owed_breaks = max(self.owed_breaks, count)

    def text(self) -> str:
        return "\n".join("".join(parts).rstrip(" \xa0") for parts in self.lines)

    def _make_owed_breaks(self) -> None:
        has_just_broken = not self.lines[-1]
        count = self.owed_breaks - 1 if has_just_broken else self.owed_breaks
        self.lines += [[] for _break in range(count)]
        self.owed_breaks = 0


@dataclass
class _Element:
    """An element that is open says how the text inside it is shown, and where that goes."""

    tag: str
    flow: _Flow
    is_verbatim: bool
    is_hidden: bool = False
    cells: list[str] = field(default_factory=list)  # of a table's row


class PageParser(HTMLParser):
    """This parser lays a page out as lines of text, with tabs between the cells of a table."""

    def __init__(self, is_verbatim: bool, keeps_rows: bool) -> None:
        super().__init__()
        self._keeps_rows = keeps_rows
        self._open = [_Element("", _Flow(), is_verbatim)]

    def finish(self) -> str:
        """Close what is still open, and return the page's text."""
        while len(self._open) > 1:
            self._close()
        return self._open[0].flow.text()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        while tag in _ENDED_BY.get(self._open[-1].tag, ()):
            self._close()
        parent = self._open[-1]
        attributes = dict(attrs)
        style = attributes.get("style") or ""
        hides = tag in _NEVER_SHOWN or "hidden" in attributes or bool(_HIDING_STYLE.search(style))
        element = _Element(
            tag,
            flow=_Flow() if tag in _CELLS else parent.flow,
            is_verbatim=tag in ("pre", "textarea")
            or bool(_VERBATIM_STYLE.search(style))
            or (parent.is_verbatim and parent.tag != ""),
            is_hidden=parent.is_hidden or hides,
        )
        if tag == "br" and not element.is_hidden:
            element.flow.break_line()
        _set_off(element)
        if tag not in _NEVER_CLOSED:
            self._open.append(element)
        if len(self._open) > MOST_DEPTH:
            raise InputError(_("The page's elements are nested too deeply."))

    def handle_endtag(self, tag: str) -> None:
        open_tags = [element.tag for element in self._open]
        if tag in open_tags:  # a browser ignores any other
            while self._close() != tag:
                pass

    def handle_data(self, data: str) -> None:
        element = self._open[-1]
        if not element.is_hidden:
            element.flow.write(data.replace("\r\n", "\n"), element.is_verbatim)

    def _close(self) -> str:
        """Close the innermost element, and return its tag."""
        element = self._open.pop()
        parent = self._open[-1]
        if element.tag in _CELLS and not element.is_hidden:
            parent.cells.append(element.flow.text().strip())
        if self._keeps_rows and len(element.cells) > 1:
            cells = [" ".join(cell.split()) for cell in element.cells]
            element.flow.write("\t".join(cells), is_verbatim=True)
        elif element.cells:
            # A cell of several lines is a part of the page's layout, and no cell of a board.
            is_layout = any("\n" in cell for cell in element.cells)
            element.flow.write(("\n" if is_layout else "\t").join(element.cells), is_verbatim=True)
        _set_off(element)
        return element.tag


def _set_off(element: _Element) -> None:
    """Put a block, such as a paragraph, on lines of its own."""
    if element.is_hidden:
        return
    if element.tag in _PARAGRAPHS:
        element.flow.owe_breaks(2)
    elif element.tag in _LINES:
        element.flow.owe_breaks(1)
