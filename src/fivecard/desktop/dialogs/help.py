"""The Help menu's pages."""

from collections.abc import Mapping

from PySide6.QtWidgets import QGridLayout, QLayout, QScrollArea, QWidget

from fivecard import __version__
from fivecard.desktop.art import app_icon
from fivecard.desktop.dialogs.base import Dialog
from fivecard.desktop.widgets.layouts import column, page, row
from fivecard.desktop.widgets.strip import Strip
from fivecard.desktop.widgets.text import headline, label
from fivecard.engine.entry import Entry
from fivecard.engine.events import View
from fivecard.ranking import Hand
from fivecard.ranking.classes import HANDS, category_counts
from fivecard.storage.settings import Settings

EXAMPLES = {
    "As Ks Qs Js Ts": "Ten to ace, all of one suit",
    "9h 8h 7h 6h 5h": "Five in a row, all of one suit",
    "Qs Qh Qd Qc 4d": "Four cards of one rank",
    "Ks Kd Kc 7h 7s": "Three of one rank and two of another",
    "Ad Jd 8d 6d 2d": "Five of one suit",
    "Tc 9d 8s 7h 6c": "Five in a row",
    "8s 8h 8c Kd 3s": "Three cards of one rank",
    "Jh Jc 4s 4d Ac": "Two of one rank and two of another",
    "Th Ts Kc 6d 2h": "Two cards of one rank",
    "Ah Qc 9s 5d 3c": "None of the above",
}


def _read(parent: QWidget, title: str, text: QLayout, across: float, down: float) -> None:
    dialog, scroll = Dialog(parent, title), QScrollArea()
    scroll.setAccessibleName(title)
    scroll.setWidgetResizable(True)
    scroll.setFrameShape(QScrollArea.Shape.NoFrame)
    text.setSpacing(10)
    scroll.setWidget(page(text))
    dialog.setLayout(column(scroll, row(None, dialog.closer())))
    dialog.size_in_lines(across, down)
    dialog.open()


def show_rules(parent: QWidget, entry: Entry[View]) -> None:
    paragraphs = map(label, entry.how_to_play)
    lines = 9 + 3 * len(entry.how_to_play)
    _read(parent, f"Rules of {entry.title}", column(headline(entry.title), *paragraphs, None), 38, lines)


def show_rankings(parent: QWidget, settings: Settings) -> None:
    grid, counts = QGridLayout(), category_counts()
    for place, (cards, meaning) in enumerate(EXAMPLES.items()):
        hand = Hand.parse(cards)
        name, odds = str(hand.category).capitalize(), HANDS / counts[hand.category]
        words = column(
            label(f"{place + 1}. {name}", "heading"),
            label(meaning),
            label(f"1 hand in {odds:,.{int(odds < 10)}f}", "soft"),
            None,
        )
        words.setSpacing(1)
        grid.addWidget(Strip(name, 2.9).hold(hand, settings), place % 5, 2 * (place // 5))
        grid.addLayout(words, place % 5, 2 * (place // 5) + 1)
    note = label(
        "Within a category the higher ranks win, and every kicker counts. Suits never break a tie. "
        "The ace plays low only in A-2-3-4-5, and straights do not wrap."
    )
    _read(parent, "Hand Rankings", column(grid, note, None), 66, 33)


def show_shortcuts(parent: QWidget, sections: Mapping[str, Mapping[str, str]]) -> None:
    grid = QGridLayout()
    grid.setColumnStretch(1, 1)
    for section, keys in sections.items():
        grid.addWidget(label(section, "heading"), grid.rowCount(), 0, 1, 2)
        for key, effect in keys.items():
            line = grid.rowCount()
            grid.addWidget(label(key, "soft", wrap=False), line, 0)
            grid.addWidget(label(effect), line, 1)
    _read(parent, "Keyboard Shortcuts", column(grid, None), 42, 38)


def show_about(parent: QWidget) -> None:
    icon = label()
    icon.setPixmap(app_icon().pixmap(96))
    words = column(
        headline(f"fivecard {__version__}"),
        label("A five-card poker room."),
        label(
            "The computer cannot cheat: its strategy is never shown a card. It says what it would do with "
            "every hand, and the dealer looks up the one that it holds."
        ),
        label("Free software under the MIT licence. Built with Qt for Python and NumPy.", "soft"),
        None,
    )
    _read(parent, "About fivecard", row(column(icon, None), words, stretch=words), 36, 16)
