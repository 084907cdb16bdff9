"""The app's icon and the toolbar's."""

from pathlib import Path

from PySide6.QtGui import QColor, QIcon

from fivecard.desktop.art.drawing import ShapePainter, blank

ICON_FILE = Path(__file__).with_name("icon.svg")

# In device pixels. Qt reduces it to the size on screen.
_SIZE = 72

# Strokes on a grid of 24, from its top left corner.
STROKES = {
    "home": "M 3 11.5 L 12 3.5 21 11.5 M 5.5 10 L 5.5 20 10 20 10 14.5 14 14.5 14 20 18.5 20 18.5 10",
    "new": "M 7 3 L 17 3 Q 19 3 19 5 L 19 19 Q 19 21 17 21 L 7 21 Q 5 21 5 19 L 5 5 Q 5 3 7 3"
    " M 12 9 L 12 15 M 9 12 L 15 12",
    "options": "M 4 7 L 6.5 7 M 11.5 7 L 20 7 O 9 7 2.5 M 4 17 L 12.5 17 M 17.5 17 L 20 17 O 15 17 2.5",
    "undo": "M 9 4 L 4 9 9 14 M 4 9 L 14.5 9 C 21.8 9 21.8 20 14.5 20 L 10 20",
    "redo": "M 15 4 L 20 9 15 14 M 20 9 L 9.5 9 C 2.2 9 2.2 20 9.5 20 L 14 20",
    "hint": "M 9 17 C 9 13.5 6 13 6 9 C 6 1 18 1 18 9 C 18 13 15 13.5 15 17 Z M 10 21 L 14 21",
    "demo": "O 12 12 9 M 10 8.5 L 15.5 12 10 15.5 Z",
    "shuffle": "M 3 17 C 12 17 9 7 18 7 L 21 7 M 18 4 L 21 7 18 10 M 3 7 Q 6 7 7.8 8.6"
    " M 13.2 15.4 Q 15 17 18 17 L 21 17 M 18 14 L 21 17 18 20",
    "review": "O 10.5 10.5 7.5 M 16 16 L 21 21 M 7.5 10.8 L 9.8 13 13.5 8.5",
    "first": "M 6 6 L 6 18 M 17 6 L 11 12 17 18",
    "previous": "M 15 6 L 9 12 15 18",
    "next": "M 9 6 L 15 12 9 18",
    "last": "M 18 6 L 18 18 M 7 6 L 13 12 7 18",
}


def app_icon() -> QIcon:
    return QIcon(str(ICON_FILE))


def toolbar_icon(name: str, colour: QColor) -> QIcon:
    """A line icon in a colour, which fades when its action is disabled."""
    faded = QColor(colour)
    faded.setAlphaF(0.35 * colour.alphaF())
    icon = QIcon()
    for mode, paint in ((QIcon.Mode.Normal, colour), (QIcon.Mode.Disabled, faded)):
        pixmap = blank(_SIZE, _SIZE, 1)
        with ShapePainter(pixmap, 24, 24) as art:
            art.translate(-12, -12)
            art.line(STROKES[name], paint, 2)
        icon.addPixmap(pixmap, mode)
    return icon
