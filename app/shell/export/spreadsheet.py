"""CSV that opens with a double click in the system's spreadsheet."""

import csv
import re
from collections.abc import Iterable, Iterator
from io import StringIO

from PySide6.QtCore import QLocale

from solver.text.translation import language

_DECIMAL = re.compile(r"^(-?\d+)\.(\d+(?:e-?\d+)?)$")


def suited(texts: Iterable[str]) -> Iterator[str]:
    """Yield CSV as the system's spreadsheet wants it.

    Excel splits on `;` where the decimal mark is a comma, and reads accents only after a BOM.
    """
    semicolons = QLocale.system().decimalPoint() == ","
    if semicolons or language() != "en":
        yield "\ufeff"
    for text in texts:
        yield _with_semicolons(text) if semicolons else text


def _with_semicolons(text: str) -> str:
    result = StringIO()
    writer = csv.writer(result, delimiter=";", lineterminator="\n")
    for line in text.splitlines():
        cells = [line] if line.startswith("# ") else next(csv.reader([line]))
        writer.writerow(_DECIMAL.sub(r"\1,\2", cell) for cell in cells)
    return result.getvalue()
