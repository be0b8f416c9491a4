"""The theme, language, text size and motion in force, and Qt dressed to match."""

from collections.abc import Container
from dataclasses import asdict, dataclass, replace
from functools import cache
from typing import Any

from PySide6.QtCore import QLibraryInfo, QLocale, QObject, Qt, QTranslator, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from gui.fonts import SYMBOL_FAMILY, TEXT_FAMILY, formula_fonts, text_fonts
from gui.i18n import LANGUAGES, set_language
from gui.palette import PALETTES, Palette
from gui.preferences import recall, remember
from gui.style_sheet import style_sheet

TEXT_SCALES = (0.9, 1.0, 1.15, 1.3, 1.5)
_TEXT_PIXELS = 13
_PRESENTING_SCALE = 1.35


@dataclass(frozen=True)
class Look:
    theme: str
    language: str
    text_scale: float = 1.0
    reduced_motion: bool = False


class Appearance(QObject):
    """Widgets that show words or colours redo them on `changed`."""

    changed = Signal()

    def __init__(self, parent: QObject, language: str | None = None) -> None:
        super().__init__(parent)
        self.presenting = False
        remembered = _remembered_look()
        self.look = replace(remembered, language=language or remembered.language)
        self._qt_words = QTranslator(self)
        load_fonts()
        self._apply()

    @property
    def palette(self) -> Palette:
        return PALETTES[self.look.theme]

    @property
    def scale(self) -> float:
        return self.look.text_scale * (_PRESENTING_SCALE if self.presenting else 1)

    @property
    def text_pixels(self) -> int:
        return round(_TEXT_PIXELS * self.scale)

    def change(self, **choices: Any) -> None:
        self.look = replace(self.look, **choices)
        for name, value in choices.items():
            remember(name, value)
        self._apply()

    def set_presenting(self, presenting: bool) -> None:
        self.presenting = presenting
        self._apply()

    def _apply(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        set_language(self.look.language)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        app.removeTranslator(self._qt_words)
        if self._qt_words.load(f"qtbase_{self.look.language}", folder):
            app.installTranslator(self._qt_words)
        font = text_font(self.text_pixels)
        font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
        if not app.styleSheet():
            app.setStyle("Fusion")  # the one style that follows our palettes everywhere
        app.setFont(font)
        app.setPalette(_qt_palette(self.palette))
        app.setStyleSheet(style_sheet(self.palette, self.text_pixels))
        self.changed.emit()


def text_font(pixels: int) -> QFont:
    font = QFont([TEXT_FAMILY, SYMBOL_FAMILY])
    font.setPixelSize(pixels)
    for ligatures in ("calt", "clig"):  # they would show the label "<=50K" as "⇐50K"
        font.setFeature(QFont.Tag(ligatures), 0)
    return font


@cache
def load_fonts() -> None:
    for path in (*text_fonts(bold=False), *text_fonts(bold=True), *formula_fonts()):
        QFontDatabase.addApplicationFont(str(path))


def _remembered_look() -> Look:
    is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    spoken = [name[:2] for name in QLocale.system().uiLanguages()]
    language = next((code for code in spoken if code in LANGUAGES), "en")
    look = Look("dark" if is_dark else "light", language)
    allowed: list[Container[object]] = [PALETTES, LANGUAGES, TEXT_SCALES, (False, True)]
    for (name, default), choices in zip(asdict(look).items(), allowed, strict=True):
        if (value := recall(name, default)) in choices:
            look = replace(look, **{name: value})
    return look


def _qt_palette(palette: Palette) -> QPalette:
    role = QPalette.ColorRole
    colours = QPalette(QColor(palette.paper), QColor(palette.window))
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for roles, colour in (
        (texts, palette.ink),
        ((role.Base, role.ToolTipBase, role.HighlightedText), palette.paper),
        ((role.AlternateBase,), palette.window),
        ((role.Highlight, role.Link, role.Accent), palette.blue),
        ((role.PlaceholderText,), palette.muted),
    ):
        for each in roles:
            colours.setColor(each, QColor(colour))
    for each in texts:
        colours.setColor(
            QPalette.ColorGroup.Disabled, each, QColor(palette.tint(palette.muted, 0.6))
        )
    return colours
