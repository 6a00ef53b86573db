"""A scroll area settles, whatever its content does."""

from PySide6.QtWidgets import QWidget

from app.shell.widgets.parts import column_in, label
from app.shell.widgets.scrolling import scrolled
from tests.app.driver import spin


class ShorterWhenNarrow(QWidget):
    """It is like the vector, whose type shrinks beside a scroll bar."""

    def resizeEvent(self, event):
        self.setFixedHeight(400 if self.width() >= 300 else 100)


def test_content_that_fits_only_beside_the_scroll_bar_keeps_it(application, qtbot):
    content = QWidget()
    column = column_in(content)
    column.addWidget(label(text="A text that wraps.", wrap=True))
    column.addWidget(ShorterWhenNarrow())
    area = scrolled(content, "Content")
    qtbot.addWidget(area)
    area.resize(300, 600)
    area.show()
    spin(20)
    area.resize(300, 300)
    spin(20)
    assert area.verticalScrollBar().isVisible()
    assert content.size() == area.viewport().size()
    area.resize(300, 600)
    spin(20)
    assert not area.verticalScrollBar().isVisible()
    assert content.size() == area.size()
