"""A table of plain texts, to read and to choose a row from."""

from collections.abc import Sequence

from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from app.shell.widgets.parts import worded


def text_table(
    name: str, title: str, headings: list[str], rows: Sequence[list[str]]
) -> QTreeWidget:
    """Return a table with these headings and rows."""
    table = worded(QTreeWidget(), name, accessibleName=title)
    table.setRootIsDecorated(False)
    table.setUniformRowHeights(True)
    table.setAllColumnsShowFocus(True)
    fill_table(table, headings, rows)
    return table


def fill_table(table: QTreeWidget, headings: list[str], rows: Sequence[list[str]]) -> None:
    table.clear()
    table.setColumnCount(len(headings))
    table.setHeaderLabels(headings)
    table.addTopLevelItems([QTreeWidgetItem(row) for row in rows])
    for column in range(len(headings)):
        table.resizeColumnToContents(column)
        table.setColumnWidth(column, table.columnWidth(column) + 8)
