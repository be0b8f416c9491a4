"""Qt's style sheet. A widget picks a variant with its `role` property."""

from gui.palette import Palette
from resources import resource

_UNDER_TICK = "#9cc7f8"  # the tick is black in both themes


def style_sheet(palette: Palette, pixels: int) -> str:
    p = palette
    soft, faint = p.tint(p.blue, 0.16), p.tint(p.ink, 0.09)
    return f"""
        QWidget {{ font-size: {pixels}px; }}
        QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
        QMenuBar {{ background: {p.window}; }}
        QToolTip {{ background: {p.paper}; color: {p.ink}; border: 1px solid {p.line}; }}
        QTabWidget::pane {{ border: none; border-top: 1px solid {p.line}; }}
        QTabBar::tab {{
            background: transparent; color: {p.muted}; padding: 6px 16px; font-weight: 700;
            border: none; border-bottom: 2px solid transparent;
        }}
        QTabBar::tab:hover {{ color: {p.ink}; }}
        QTabBar::tab:selected {{ color: {p.blue}; border-bottom-color: {p.blue}; }}
        QTabBar::tab:selected:focus {{ background: {soft}; }}
        QTabBar[role="views"]::tab {{
            padding: 4px 11px; margin-right: 2px; border: 1px solid transparent; border-radius: 6px;
        }}
        QTabBar[role="views"]::tab:selected {{ background: {soft}; }}
        QTabBar[role="views"]::tab:selected:focus {{ border-color: {p.blue}; }}
        QPushButton {{
            background: {p.paper}; border: 1px solid {p.line}; border-radius: 5px; padding: 3px 9px;
        }}
        QPushButton:hover, QToolButton:hover {{ background: {faint}; }}
        QPushButton:pressed, QToolButton:pressed, QToolButton:checked {{ background: {soft}; }}
        QToolButton {{ border: 1px solid transparent; border-radius: 5px; padding: 3px; }}
        QToolButton::menu-indicator {{ image: none; }}
        QPushButton:focus, QToolButton:focus {{ border-color: {p.blue}; }}
        QPushButton[role="primary"] {{ background: {p.blue}; color: {p.paper}; font-weight: 700; }}
        QPushButton[role="primary"]:focus {{ border-color: {p.ink}; }}
        QPushButton[role="primary"]:disabled {{ background: {p.line}; }}
        QCheckBox::indicator:unchecked, QRadioButton::indicator:unchecked {{
            width: 12px; height: 12px; background: {p.paper}; border: 1px solid {p.muted};
        }}
        QRadioButton::indicator:unchecked {{ border-radius: 7px; }}
        QCheckBox::indicator:checked {{
            width: 12px; height: 12px; background: {_UNDER_TICK}; border: 1px solid {p.blue};
            image: url("{resource("icons", "check.svg").as_posix()}");
        }}
        QSlider::groove {{ height: 4px; background: {p.line}; border-radius: 2px; }}
        QSlider::sub-page {{ background: {p.blue}; border-radius: 2px; }}
        QSlider::handle {{
            width: 10px; margin: -5px 0; border-radius: 7px;
            background: {p.paper}; border: 2px solid {p.blue};
        }}
        QSlider::handle:focus, QSlider::handle:hover {{ background: {p.blue}; }}
        QSlider::handle:disabled {{ border-color: {p.line}; }}
        QScrollBar {{ background: {p.paper}; border: none; }}
        QScrollBar:vertical {{ width: 12px; }}
        QScrollBar:horizontal {{ height: 12px; }}
        QScrollBar::handle {{ background: {p.line}; border-radius: 4px; margin: 2px; }}
        QScrollBar::handle:vertical {{ min-height: 28px; }}
        QScrollBar::handle:horizontal {{ min-width: 28px; }}
        QScrollBar::handle:hover {{ background: {p.muted}; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
        QSplitter::handle {{ background: {p.line}; }}
        QScrollArea, QTextBrowser, QTableView {{ border: none; }}
        QTableView {{ gridline-color: {p.grid}; }}
        QHeaderView {{ background: {p.paper}; }}
        QHeaderView::section, QTableCornerButton::section {{
            background: {p.window}; color: {p.muted}; padding: 2px 5px;
            border: none; border-bottom: 1px solid {p.grid}; border-right: 1px solid {p.grid};
        }}
        QProgressBar {{ background: {p.line}; border: none; border-radius: 3px; max-height: 6px; }}
        QProgressBar::chunk {{ background: {p.blue}; border-radius: 3px; }}
        [role="paper"] {{ background: {p.paper}; }}
        [role="title"] {{ font-weight: 700; font-size: {pixels + 1}px; }}
        [role="guide"] {{ background: {p.paper}; border-bottom: 1px solid {p.line}; }}
        [role="accent"] {{ font-weight: 700; color: {p.blue}; }}
        [role="heading"] {{ font-weight: 700; }}
        [role="muted"] {{ color: {p.muted}; }}
        [role="caption"] {{ font-size: {pixels + 2}px; }}
        [role="right"] {{ color: {p.good}; font-weight: 700; }}
        [role="wrong"] {{ color: {p.bad}; }}
        [role="transport"] {{ border-top: 1px solid {p.line}; }}
        [role="notice"] {{ background: {p.tint(p.blue, 0.09)}; }}
        [role="problem"] {{ background: {p.tint(p.bad, 0.16)}; }}
    """
