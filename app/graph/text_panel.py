"""The graph as text. Typing changes the drawing, and drawing changes the text."""

from typing import Final

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QFontDatabase, QKeyEvent, QTextCursor, QTextFormat
from PySide6.QtWidgets import QHBoxLayout, QPlainTextEdit, QPushButton, QTextEdit

from app.graph.editing import GraphEditing
from app.shell.panels.panel import Panel
from app.shell.state.timers import one_shot
from app.shell.widgets.keys import focus_board
from app.shell.widgets.parts import announce, column_in, label, set_tone, worded
from solver.graph import edits
from solver.graph.graph import Graph
from solver.graph.reading.lines import LineError
from solver.graph.reading.reader import Choices, GraphText, UnsureDirection
from solver.graph.text import graph_text
from solver.text.errors import InputError
from solver.text.translation import N_, _, language

PAUSE_MS: Final = 500  # The text is read once the typing has paused for so long.


class TextPanel(Panel):
    """A text with a mistake changes nothing. The mistake is named, and its line is marked."""

    def __init__(self, editing: GraphEditing) -> None:
        super().__init__(editing.bench)
        self._editing = editing
        self._shown: Graph | None = None  # The text, or its last form that could be read, is this.
        self._before_typing = editing.graph  # Its positions hold, even for a node that comes back.
        self._language = language()
        self._is_two_way: bool | None = None  # The user has said this of a plain table.
        self._pause = one_shot(self, PAUSE_MS, self._read)

        self._edit = worded(QPlainTextEdit(), "graphText", accessibleName=N_("The graph as text"))
        self._edit.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self._edit.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self._edit.setTabChangesFocus(True)
        self._edit.textChanged.connect(self._pause.start)
        self._edit.installEventFilter(self)
        self._note = label("graphTextNote", "muted", wrap=True)
        self._buttons = [
            self._direction_button("twoWay", N_("Two-way"), True),
            self._direction_button("oneWay", N_("One-way"), False),
        ]
        under = QHBoxLayout()
        under.setContentsMargins(4, 0, 4, 2)
        under.addWidget(self._note, 1)
        for button in self._buttons:
            under.addWidget(button)
        column = column_in(self, spacing=3)
        column.addWidget(self._edit, 1)
        column.addLayout(under)
        self.setFocusProxy(self._edit)

    def refresh(self) -> None:
        graph = self._editing.graph
        if graph is self._shown and language() == self._language:
            return
        is_the_same = self._shown is not None and _content(graph) == _content(self._shown)
        if not is_the_same or language() != self._language:
            self._write(graph)
        self._shown = self._before_typing = graph
        self._language = language()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self._finish_typing()
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            focus_board(self)
        return False

    def _finish_typing(self) -> None:
        """Read what is still unread. From now on, the new nodes too stay where they are."""
        if self._pause.isActive():
            self._read()
        self._before_typing = self._editing.graph

    def _write(self, graph: Graph) -> None:
        self._pause.stop()
        self._is_two_way = None
        scroll = self._edit.verticalScrollBar().value()
        with QSignalBlocker(self._edit):
            self._edit.setPlainText(graph_text(graph))
        self._edit.verticalScrollBar().setValue(scroll)
        self._tell([])

    def _read(self) -> None:
        self._pause.stop()
        try:
            reading = GraphText(self._edit.toPlainText())
            graph = reading.read(Choices(self._is_two_way))
        except InputError as error:
            self._tell([], error)
            return
        self._tell(reading.notes)
        if _content(graph) != _content(self._editing.graph):
            self._shown = edits.with_positions_of(self._before_typing, graph)
            self._editing.apply(self._shown)

    def _tell(self, notes: list[str], mistake: InputError | None = None) -> None:
        usual = _("“A - B 3” is a two-way edge, “A -> B 3” is one-way, and “h(A) = 4” gives h.")
        self._note.setText(str(mistake or " ".join(notes) or usual))
        set_tone(self._note, "role", "refusal" if mistake else "muted")
        for button in self._buttons:
            button.setVisible(isinstance(mistake, UnsureDirection))
        marked = [self._mark(mistake.line)] if isinstance(mistake, LineError) else []
        self._edit.setExtraSelections(marked)
        if mistake:
            announce(self._edit, str(mistake))

    def _mark(self, line: int) -> QTextEdit.ExtraSelection:
        mark = QTextEdit.ExtraSelection()
        mark.cursor = QTextCursor(self._edit.document().findBlockByNumber(line - 1))  # type: ignore[attr-defined, unused-ignore]
        style = mark.format  # type: ignore[attr-defined, unused-ignore]
        style.setBackground(QColor(self.bench.theme.bad_tint))
        style.setProperty(QTextFormat.Property.FullWidthSelection, True)
        return mark

    def _direction_button(self, name: str, text: str, is_two_way: bool) -> QPushButton:
        def choose() -> None:
            self._is_two_way = is_two_way
            self._edit.setFocus()
            self._read()

        button = worded(QPushButton(), name, text=text, accessibleName=text)
        button.clicked.connect(choose)
        return button


def _content(graph: Graph) -> tuple[object, ...]:
    """Return the parts of a graph that its text holds."""
    return graph.nodes, graph.edges, graph.start, graph.goals, graph.h
