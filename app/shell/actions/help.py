"""The list of keys, and About."""

from collections.abc import Iterable
from html import escape

from PySide6.QtCore import qVersion
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QVBoxLayout, QWidget

from app import __version__
from app.shell.widgets import dialogs
from solver.text.translation import _

NOTICES = (
    ("Qt, PySide6", "The Qt Company Ltd. and others", "LGPL-3.0"),
    ("Python", "Python Software Foundation", "PSF-2.0"),
    ("Numba, llvmlite", "Anaconda, Inc. and others", "BSD-2-Clause"),
    ("LLVM", "the LLVM Project", "Apache-2.0 WITH LLVM-exception"),
    ("NumPy", "NumPy Developers", "BSD-3-Clause"),
    ("Pygments", "Georg Brandl and others", "BSD-2-Clause"),
    ("PyQtGraph", "Luke Campagnola and others", "MIT"),
    ("Pillow", "Secret Labs AB, Fredrik Lundh, Jeffrey A. Clark and others", "MIT-CMU"),
    ("psutil", "Giampaolo Rodola and others", "BSD-3-Clause"),
)


def show_keys(window: QWidget, actions: Iterable[QAction]) -> None:
    """List the key of each action that applies now, and those of the board and the tree."""

    def keys(action: QAction) -> str:
        return ", ".join(
            key.toString(QKeySequence.SequenceFormat.NativeText) for key in action.shortcuts()
        )

    rows = [
        (action.text().replace("…", ""), keys(action))
        for action in actions
        if action.shortcuts() and action.isVisible()
    ]
    rows += [
        (_("Next or previous control"), _("Tab, Shift+Tab")),
        (
            _("Show a cursor on the board, and move it"),
            _("Up or Down, then the arrows (Shift: by ten)"),
        ),
        (_("Click what is under the cursor"), _("Enter")),
        (_("Hide the cursor"), _("Esc")),
        (_("On the divider: move it, or put it back"), _("Left and Right, Home")),
        (_("In the tree: move, zoom, go to a node"), _("Arrows, + and -, Enter")),
    ]
    _show_page(window, "keys", _("Keys"), _table(rows))


def show_about(window: QWidget, credits: Iterable[str]) -> None:
    purpose = _("Watch search strategies at work, one step at a time.")
    credit = " ".join(_(each) for each in credits if each)
    qt = _("Qt {version} is linked dynamically, and can be replaced; its source is at qt.io.")
    heading = _("Third-party software")
    page = (
        f"<h2>Reinas {__version__}</h2><p>{escape(purpose)}</p><p>{escape(credit)}</p>"
        f"<h3>{escape(heading)}</h3>{_table(NOTICES)}"
        f"<p>{escape(qt.format(version=qVersion()))}</p>"
    )
    _show_page(window, "about", _("About Reinas"), page)


def _table(rows: Iterable[tuple[str, ...]]) -> str:
    lines = ("".join(f"<td>{escape(cell)}</td>" for cell in row) for row in rows)
    return f"<table cellpadding=4><tr>{'</tr><tr>'.join(lines)}</tr></table>"


def _show_page(window: QWidget, name: str, title: str, html: str) -> None:
    dialog = QDialog(window)
    page = QTextBrowser()
    page.setObjectName("page")
    page.setAccessibleName(title)
    page.setHtml(html)
    buttons = QDialogButtonBox(dialogs.Button.Close, dialog)
    buttons.rejected.connect(dialog.reject)
    column = QVBoxLayout(dialog)
    column.addWidget(page)
    column.addWidget(buttons)
    page.setFocus()
    dialog.resize(680, 470)
    dialogs.present(dialog, f"{name}Dialog", title)
