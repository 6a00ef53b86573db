"""Apply the theme and the language to the whole application."""

from dataclasses import asdict
from string import Template

from PySide6.QtCore import QLibraryInfo, QLocale, QObject, Qt, QTranslator
from PySide6.QtGui import QColor, QFontDatabase, QFontInfo, QPalette
from PySide6.QtWidgets import QApplication

import resources
from app.look.theme import DARK, LIGHT, Theme
from solver.text import translation
from solver.text.languages import LANGUAGES, system_language

Role = QPalette.ColorRole

SMALLEST_TEXT = 14  # pixels

# Each size of type in the style sheet is this multiple of the application's own.
_USUAL_SCALES = {
    "small": 0.86,
    "rule": 1,
    "large": 1.15,
    "narration": 1.15,
    "huge": 1.3,
    "counters": 1,
}
_PRESENTATION_SCALES = {
    "small": 1.05,
    "rule": 1.25,
    "large": 1.4,
    "narration": 1.7,
    "huge": 1.7,
    "counters": 1.35,
}


def prepare(application: QApplication) -> None:
    """Set what stays the same under every theme: the name, the style and the least type."""
    application.setApplicationName("Reinas")
    application.setDesktopFileName("reinas")
    application.setStyle("Fusion")  # No other style obeys a palette on every system.
    # By default, Tab reaches only text boxes and lists on macOS.
    application.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    font = application.font()
    if 0 < QFontInfo(font).pixelSize() < SMALLEST_TEXT:
        font.setPointSizeF(font.pointSizeF() * SMALLEST_TEXT / QFontInfo(font).pixelSize())
        application.setFont(font)


def theme_named(name: str) -> Theme:
    system_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return {"light": LIGHT, "dark": DARK}.get(name, DARK if system_dark else LIGHT)


def palette_of(theme: Theme) -> QPalette:
    palette = QPalette(QColor(theme.surface), QColor(theme.window))
    for colour, roles in (
        (theme.text, (Role.WindowText, Role.Text, Role.ButtonText, Role.ToolTipText)),
        (theme.surface, (Role.Base, Role.ToolTipBase)),
        (theme.window, (Role.AlternateBase,)),
        (theme.accent, (Role.Highlight, Role.Accent, Role.Link)),
        (theme.on_accent, (Role.HighlightedText,)),
        (theme.muted, (Role.PlaceholderText,)),
    ):
        for role in roles:
            palette.setColor(role, QColor(colour))
    for role in (Role.WindowText, Role.Text, Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(theme.disabled))
    return palette


def style_sheet(theme: Theme, is_presenting: bool) -> str:
    """Return `style.qss`, filled in with the theme's colours and the sizes of type."""
    text = QFontInfo(QApplication.font()).pixelSize()
    scales = _PRESENTATION_SCALES if is_presenting else _USUAL_SCALES
    sizes = {name: round(text * scale) for name, scale in scales.items()}
    monospace = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
    template = Template((resources.FOLDER / "style.qss").read_text(encoding="utf-8"))
    return template.substitute(asdict(theme) | sizes, monospace=monospace)


class Language(QObject):
    """It switches our catalogue, and Qt's own for its dialogs and its names of keys."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._qt_texts = QTranslator(self)

    def switch(self, code: str) -> None:
        if code not in LANGUAGES:  # Qt knows the language even where no variable names it.
            code = system_language(QLocale.system().uiLanguages())
        translation.set_language(code)
        QLocale.setDefault(QLocale(code))
        QApplication.removeTranslator(self._qt_texts)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if code != "en" and self._qt_texts.load(f"qtbase_{code}", folder):
            QApplication.installTranslator(self._qt_texts)
