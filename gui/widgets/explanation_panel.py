""" "Why this step?": the pseudocode, the working, and links into the glossary."""

from html import escape

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTextBrowser

from gui.explain.explanation import Explanation
from gui.explain.html import explanation_html, style_sheet
from gui.i18n import tr
from gui.teaching.glossary import glossary
from gui.theme import Appearance

_MARGIN = 12


class ExplanationPanel(QTextBrowser):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self._explanation = Explanation("")
        self._open_term = ""
        self._html = ""
        self.setObjectName("explanation")
        self.setOpenLinks(False)
        self.setLineWrapMode(QTextBrowser.LineWrapMode.FixedPixelWidth)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.document().setDocumentMargin(_MARGIN)
        self.document().setUndoRedoEnabled(False)
        self.anchorClicked.connect(self._toggle_term)

    def show_explanation(self, explanation: Explanation) -> None:
        if explanation != self._explanation:
            self._explanation, self._open_term = explanation, ""
        self._render()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # The scroll bar's width is always left free, so that its coming and going rewraps nothing.
        width = self.width() - self.verticalScrollBar().sizeHint().width()
        if width != self.lineWrapColumnOrWidth():
            self.setLineWrapColumnOrWidth(width)
            self._render()

    def _toggle_term(self, link: QUrl) -> None:
        self._open_term = "" if link.path() == self._open_term else link.path()
        self._render()
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _render(self) -> None:
        palette, pixels = self._appearance.palette, self._appearance.text_pixels
        ems = (self.lineWrapColumnOrWidth() - 2 * _MARGIN) / pixels
        title = tr("Why this step?")
        html = (
            f"<style>{style_sheet(palette, pixels)}</style>"
            f'<p class="heading">{escape(title)}</p>'
            f"{explanation_html(self._explanation, palette, ems)}{self._terms_html()}"
        )
        if html != self._html:
            self._html = html
            self.setAccessibleName(title)
            self.setHtml(html)

    def _terms_html(self) -> str:
        terms = glossary()
        names = {key: escape(terms[key].name) for key in self._explanation.terms}
        links = [
            f'<a href="{key}">{name.replace(" ", "&nbsp;")}</a>' for key, name in names.items()
        ]
        if not links:
            return ""
        line = tr("Glossary: {terms}", terms=" · ".join(links))
        meaning = f"<p>{escape(terms[self._open_term].meaning)}</p>" if self._open_term else ""
        return f'<p class="muted">{line}</p>{meaning}'
