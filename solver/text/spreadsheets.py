"""Lines of CSV that a spreadsheet shows as they were written."""

import csv
import re
from collections.abc import Iterable
from io import StringIO
from typing import Final

_NOT_TEXT: Final = re.compile(r"\s*[-=+@]|# |[-\d.,/: eE%]+$")


def csv_line(cells: Iterable[object]) -> str:
    line = StringIO()
    csv.writer(line, lineterminator="\n").writerow(cells)
    return line.getvalue()


def kept_as_text(text: str) -> str:
    """Put a quote before a user's text that would be taken for a formula, a number or a date."""
    return "'" + text if _NOT_TEXT.match(text) else text
