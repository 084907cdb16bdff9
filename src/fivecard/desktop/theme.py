"""How the window looks: the system's light or dark scheme, and the user's felt and cards."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QApplication, QWidget

from fivecard.cards import Card
from fivecard.desktop import art
from fivecard.storage.settings import Settings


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
#banner {{ background: {base}; border-bottom: 2px solid {accent}; }}
QToolBar {{ border: none; padding: 2px; spacing: 1px; }}
QToolTip {{ background: {base}; color: {text}; border: 1px solid {line}; padding: 6px; }}
QStatusBar::item {{ border: none; }}
QPushButton {{
    background: {button}; border: 1px solid {line}; border-radius: 6px; padding: 0.35em 0.8em; outline: none;
}}
QPushButton:hover {{ border-color: {accent}; }}
QPushButton:pressed {{ background: {line}; }}
QPushButton[leading="true"] {{ background: {accent}; color: {on_accent}; border-color: {accent}; }}
QPushButton:focus {{ border: 2px solid {text}; }}
QPushButton:disabled {{ background: {window}; color: {faded}; border-color: {line}; }}
QHeaderView::section {{
    background: {window}; color: {soft}; border: none; border-bottom: 1px solid {line}; padding: 2px 4px;
}}
QLabel[tone="heading"], QLabel[tone="title"] {{ font-weight: bold; }}
QLabel[tone="headline"] {{ font: bold 20px; }}
QLabel[tone="soft"] {{ color: {soft}; }}
QLabel[tone="good"] {{ color: {good}; }}
QLabel[tone="bad"] {{ color: {bad}; }}
"""
# The felt is dark in either scheme.
_ON_FELT = """
* {{ font-size: {size}px; color: {text}; }}
#shaded, #panel, #won {{ background: rgba(0, 0, 0, 90); border-radius: 10px; padding: {padding}px; }}
#panel, #won {{ background: {edge}; border: 1px solid rgba(240, 205, 114, 130); }}
#won {{ border: 2px solid {accent}; }}
#shaded[chosen="true"] {{ border: 2px solid {accent}; }}
QDialog {{ background: {edge}; }}
QLabel[tone="headline"] {{ font-size: {headline}px; }}
QLabel[tone="title"], QLabel[tone="large"] {{ font-size: {title}px; }}
QLabel[tone="lesson"], QLabel[tone="right"], QLabel[tone="wrong"] {{ font-size: {lesson}px; }}
QLabel[tone="task"] {{ font: bold {lesson}px; color: {accent}; }}
QLabel[tone="soft"] {{ color: {soft}; }}
QLabel[tone="good"], QLabel[tone="right"] {{ color: {good}; }}
QLabel[tone="bad"], QLabel[tone="wrong"] {{ color: {bad}; }}
QLabel[tone="gold"], #won QLabel[tone="headline"] {{ color: {accent}; }}
QPushButton {{ background: rgba(255, 255, 255, 18); border: 1px solid {faded}; padding: 0.4em 0.5em; }}
QPushButton[keyed="true"] {{ padding: 0.2em 0.2em 0.85em; }}
QPushButton:hover, QPushButton:checked {{ border-color: {accent}; }}
QPushButton:pressed, QPushButton:checked {{ background: rgba(240, 205, 114, 60); }}
QPushButton[leading="true"] {{ background: {accent}; color: {on_accent}; border-color: {accent}; }}
QPushButton[advised="true"] {{ background: {hint}; color: {on_accent}; }}
QPushButton:focus {{ border: 2px solid white; }}
QPushButton:disabled {{ background: transparent; color: {faded}; border-color: {line}; }}
QLineEdit {{ background: rgba(0, 0, 0, 90); border: 1px solid {faded}; border-radius: 6px; padding: 0.25em; }}
QLineEdit {{ placeholder-text-color: {soft}; selection-background-color: {hint}; selection-color: black; }}
QLineEdit:focus {{ border: 2px solid {accent}; }}
QProgressBar {{ background: rgba(0, 0, 0, 90); border: none; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}
QSlider::groove {{ background: {line}; height: 4px; border-radius: 2px; }}
QSlider::handle {{ background: {accent}; width: 16px; margin: -6px 0; border-radius: 8px; }}
QSlider::handle:focus {{ background: white; }}
QScrollArea, QScrollArea > QWidget > QFrame, QHeaderView {{ background: transparent; }}
QTableView {{ background: transparent; border: 1px solid transparent; }}
QTableView:focus {{ border-color: {soft}; }}
QHeaderView::section {{ background: transparent; color: {soft}; border-color: {faded}; }}
QScrollBar {{ background: transparent; width: 8px; }}
QScrollBar::handle {{ background: {faded}; border-radius: 4px; min-height: 24px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
QToolTip {{ background: {window}; border: 1px solid {accent}; }}
"""
_DEFAULTS = Settings()
LEAST_FONT = 12


def dress_for_felt(widget: QWidget, settings: Settings, size: int) -> None:
    """Make a widget, and all that it holds, look like part of the table. `size` is its font's."""
    sizes = {"title": round(1.15 * size), "headline": round(1.7 * size), "padding": (size - LEAST_FONT) // 2}
    sizes["lesson"] = round(1.3 * size)
    edge, hint = art.FELTS[_felt(settings)].edge.darker(115).name(), art.HINT.name()
    style = _ON_FELT.format(size=size, edge=edge, hint=hint, **sizes, **DARK._asdict())
    if style != widget.styleSheet():
        widget.setStyleSheet(style)


def paint_felt(painter: QPainter, widget: QWidget, settings: Settings) -> None:
    painter.drawPixmap(0, 0, art.felt(_felt(settings), widget.size(), widget.devicePixelRatioF()))


def card_picture(card: str | None, width: int, ratio: float, settings: Settings) -> QPixmap:
    """None gives a card's back."""
    if card:
        return art.card_face(Card.parse(card), width, ratio, settings.four_colour)
    return art.card_back(settings.back if settings.back in art.BACKS else _DEFAULTS.back, width, ratio)


def _felt(settings: Settings) -> str:
    return settings.felt if settings.felt in art.FELTS else _DEFAULTS.felt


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
    QApplication.setPalette(palette)
    window.setStyleSheet(_STYLE.format(**colours._asdict()))
