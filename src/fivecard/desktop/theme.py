"""The colours of everything but the table, in the system's light or dark scheme."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from fivecard.desktop.art import HINT


class Scheme(NamedTuple):
    window: str
    base: str
    button: str
    line: str
    text: str
    soft: str
    faded: str
    accent: str
    on_accent: str
    good: str
    bad: str
    warning: str
    info: str


LIGHT = Scheme(
    *("#f5f2ea", "#fffefb", "#ffffff", "#c9c3b4", "#1c2320", "#535d57", "#8e948f"),
    *("#14663f", "#ffffff", "#14663f", "#b01e2d", "#7d5400", "#1b559b"),
)
DARK = Scheme(
    *("#1f2523", "#161a19", "#303835", "#48524d", "#eff2ef", "#b2bcb6", "#77817b"),
    *("#f0cd72", "#1c1a12", "#7ddba6", "#ff9f9f", "#f0cd72", "#94c2ff"),
)

_STYLE = """
#panel {{ background: {window}; border-radius: 10px; }}
#banner {{ background: {base}; border-bottom: 2px solid {accent}; }}
QToolBar {{ border: none; padding: 2px; spacing: 1px; }}
QStatusBar::item {{ border: none; }}
QPushButton {{
    background: {button}; border: 1px solid {line}; border-radius: 6px; padding: 0.35em 0.8em; outline: none;
}}
#panel QPushButton {{ padding: 0.4em 0.3em; }}
#panel QPushButton[keyed="true"] {{ padding: 0.2em 0.2em 0.85em; }}
QPushButton:hover {{ border-color: {accent}; }}
QPushButton:pressed {{ background: {line}; }}
QPushButton[leading="true"] {{ background: {accent}; color: {on_accent}; border-color: {accent}; }}
QPushButton:focus {{ border: 2px solid {text}; }}
QPushButton:disabled {{ background: {window}; color: {faded}; border-color: {line}; }}
#amount {{ background: {base}; border: 1px solid {line}; border-radius: 6px; padding: 0.25em; }}
#amount:focus {{ border: 2px solid {accent}; }}
QHeaderView::section {{
    background: {window}; color: {soft}; border: none; border-bottom: 1px solid {line}; padding: 2px 4px;
}}
QLabel[tone="heading"] {{ font-weight: bold; }}
QLabel[tone="soft"] {{ color: {soft}; }}
QLabel[tone="bad"] {{ color: {bad}; }}
"""
# The felt is dark in either scheme.
_ON_FELT = f"""
#shaded {{ background: rgba(0, 0, 0, 90); border-radius: 10px; }}
#shaded QLabel, #shaded QTableView {{ color: {DARK.text}; }}
#shaded QLabel[tone="soft"] {{ color: {DARK.soft}; }}
#shaded QScrollArea, #shaded QScrollArea > QWidget > QWidget {{ background: transparent; }}
#shaded QTableView {{ background: transparent; border: 1px solid transparent; }}
#shaded QTableView:focus {{ border-color: {DARK.soft}; }}
#shaded QHeaderView {{ background: transparent; }}
#shaded QHeaderView::section {{ background: transparent; color: {DARK.soft}; border-color: {DARK.faded}; }}
#shaded QScrollBar {{ background: transparent; width: 8px; }}
#shaded QScrollBar::handle {{ background: {DARK.faded}; border-radius: 4px; min-height: 24px; }}
#shaded QScrollBar::add-line, #shaded QScrollBar::sub-line {{ height: 0; }}
#shaded QScrollBar::add-page, #shaded QScrollBar::sub-page {{ background: transparent; }}
#moves QPushButton {{
    background: {LIGHT.window}; color: {LIGHT.text}; border: 3px solid transparent; padding: 0 0 0.55em;
}}
#moves #fold {{ background: rgba(0, 0, 0, 120); color: {DARK.text}; }}
#moves QPushButton:hover {{ background: {LIGHT.button}; }}
#moves #fold:hover {{ background: rgba(0, 0, 0, 170); }}
#moves QPushButton:pressed {{ background: {LIGHT.line}; }}
#moves QPushButton[advised="true"], #moves #fold[advised="true"] {{ border-color: {HINT.name()}; }}
#moves QPushButton[advised="true"] {{ background: {HINT.name()}; }}
#moves QPushButton:focus {{ border: 3px dotted {DARK.faded}; }}
"""


def scheme() -> Scheme:
    """The colours now in use."""
    return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT


def system_scheme() -> Scheme:
    wanted = QGuiApplication.styleHints().colorScheme()
    return {Qt.ColorScheme.Light: LIGHT, Qt.ColorScheme.Dark: DARK}.get(wanted, scheme())


def dress(window: QWidget, colours: Scheme) -> None:
    """Colour a window, and all that it opens."""
    role, palette = QPalette.ColorRole, QPalette(QColor(colours.window))
    for colour, roles in (
        (colours.window, (role.Window, role.AlternateBase)),
        (colours.base, (role.Base, role.ToolTipBase)),
        (colours.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (colours.soft, (role.PlaceholderText,)),
        (colours.accent, (role.Highlight, role.Accent)),
        (colours.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.faded))
    # The one style that honours a palette on every system.
    if QApplication.style().name() != "fusion":
        QApplication.setStyle("Fusion")
    QApplication.setPalette(palette)
    window.setStyleSheet(_STYLE.format(**colours._asdict()) + _ON_FELT)
