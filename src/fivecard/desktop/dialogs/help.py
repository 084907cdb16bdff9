"""The Help menu's pages."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from fivecard import __version__
from fivecard.desktop.art import app_icon
from fivecard.desktop.dialogs import Dialog
from fivecard.desktop.widgets import column, label, row, scrolling
from fivecard.desktop.widgets.cards import Strip
from fivecard.desktop.widgets.explained import Explained
from fivecard.engine.entry import Entry
from fivecard.engine.events import View
from fivecard.presentation.glossary import glossary
from fivecard.presentation.home import FAIR_PLAY, RANKINGS_NOTE, rankings
from fivecard.storage.settings import Settings

_LICENCES = (
    "Free software under the MIT licence. It uses Qt and Qt for Python, copyright The Qt Company Ltd. and "
    "others, under the GNU Lesser General Public License, version 3. In the packed app, NOTICE.txt lists "
    "every library, and the folder licences has their terms, with the LGPL and the GPL."
)


def _read(parent: QWidget, title: str, text: QLayout, across: float, down: float) -> None:
    dialog = Dialog(parent, title)
    text.setSpacing(10)
    dialog.setLayout(column(scrolling(title, text), row(None, dialog.closer())))
    dialog.size_in_lines(across, down)
    dialog.open()


def show_rules(parent: QWidget, entry: Entry[View]) -> None:
    text = column(label(entry.title, "headline"), *map(Explained, entry.how_to_play))
    if entry.points:
        grid = QGridLayout()
        for down, cells in enumerate(entry.points):
            for across, cell in enumerate(cells):
                align = Qt.AlignmentFlag.AlignRight if across else Qt.AlignmentFlag.AlignLeft
                grid.addWidget(label(cell, "" if down else "heading", wrap=False), down, across, align)
        text.addLayout(row(grid, None))
    text.addStretch(1)
    _read(
        parent, f"Rules of {entry.title}", text, 38, 9 + 3 * len(entry.how_to_play) + 1.6 * len(entry.points)
    )


def show_glossary(parent: QWidget) -> None:
    grid = QGridLayout()
    grid.setColumnStretch(1, 1)
    for line, term in enumerate(glossary()):
        grid.addWidget(label(term.word, "heading", wrap=False), line, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(label(term.meaning), line, 1)
    _read(parent, "Glossary", column(grid), 44, 34)


def show_rankings(parent: QWidget, settings: Settings) -> None:
    grid = QGridLayout()
    for place, each in enumerate(rankings()):
        words = column(
            label(f"{place + 1}. {each.name}", "heading"), label(each.meaning), label(each.odds, "soft"), None
        )
        words.setSpacing(1)
        grid.addWidget(Strip(each.name, 2.9).hold(each.cards, settings), place % 5, 2 * (place // 5))
        grid.addLayout(words, place % 5, 2 * (place // 5) + 1)
    _read(parent, "Hand Rankings", column(grid, Explained(RANKINGS_NOTE), None), 66, 33)


def show_shortcuts(
    parent: QWidget, game: str, of_table: Mapping[str, str], of_menus: Mapping[str, str]
) -> None:
    sections = {
        game: {**of_table, "Tab, Shift+Tab": "Move between the controls"},
        "Menus": of_menus,
        "Stepping through a past game": {"Left, Right, Home, End": "Step", "Esc": "Back to your game"},
        "A lesson": {"Enter": "Continue", "Esc": "All lessons"},
        "Practice": {"Enter": "The next spot", "Esc": "Stop"},
        "Trying a decision again": {"H": "Show the answer", "N": "Next mistake", "Esc": "Back to the review"},
    }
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
        label(f"fivecard {__version__}", "headline"),
        label("A five-card poker room."),
        label(FAIR_PLAY),
        label(_LICENCES, "soft"),
        None,
    )
    _read(parent, "About fivecard", row(column(icon, None), words, stretch=words), 36, 21)
