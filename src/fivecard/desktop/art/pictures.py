"""The opponents' portraits, the pictures that people choose, the trophy, and the icons."""

from pathlib import Path

from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from fivecard.cards import Card, Suit
from fivecard.desktop.art.card_parts import pip, sign
from fivecard.desktop.art.drawing import ShapePainter, blank, cached, gradient, paired, rosette, symmetric
from fivecard.desktop.art.palette import CREAM, GILT, GILT_DARK, GILT_LIGHT, OUTLINE, PAPER, suit_colours

_UNITS = 200
_RIM_SPOT = "M -9 -91 Q 0 -92 9 -91 L 9.7 -98.5 Q 0 -99.5 -9.7 -98.5 Z"


# The colours of each one's rim and background.
PORTRAITS = {
    "caller": ("#d9701f", "#fbd9a0"),
    "folder": ("#7d55b5", "#ddd0f0"),
    "bluffer": ("#c22a3a", "#f7c3b8"),
    "classic": ("#1f9d5b", "#f3e3b8"),
    "expert": ("#2a62c4", "#c9dcf5"),
    "shark": ("#23252e", "#5cc4cf"),
    "robot": ("#66728a", "#c5e8d8"),
}


@cached
def portrait(name: str, size: int, ratio: float) -> QPixmap:
    """An opponent in a frame edged like a chip, of a logical diameter. A user's own bot is a robot."""
    # A window that shows no portrait need not wait for these.
    from fivecard.desktop.art import busts

    name = name if name in PORTRAITS else "robot"
    rim, background = PORTRAITS[name]
    picture = blank(size, size, ratio)
    with ShapePainter(picture, _UNITS, _UNITS, min_outline_pixels=0.55) as art:
        art.fill("O 0 0 95", background)
        with art.inside("O 0 0 95"):
            art.rays("M 0 0 L -8 -100 8 -100 Z", 20, "#48ffffff")
            with art.at(0, -7, 0.86):
                getattr(busts, name)(art)
        art.line("O 0 0 95", rim, 9)
        art.fill(rosette(_RIM_SPOT, 8), PAPER)
        art.line("O 0 0 95", gradient((0, -100), (0, 100), "#30ffffff", "#00808080", "#38000000"), 9)
        art.line("O 0 0 90.6", OUTLINE, 1.2)
        art.line("O 0 0 99.2", "#70ffffff", 1)
    return picture


_GROUNDS = {
    "spade": "#2b3350",
    "heart": "#b01e32",
    "diamond": "#1d57b5",
    "club": "#14703f",
    "king": "#7c1526",
    "queen": "#0d6470",
    "jack": "#a8540f",
    "crown": "#56308f",
}
PLAYER_PICTURES = tuple(_GROUNDS)
_COURTS = {"king": "Ks", "queen": "Qh", "jack": "Jc"}

_CROWN = "M 0 -46 Q 6 -12 18 -8 Q 28 -12 31 -36 Q 36 -8 45 -8 Q 54 -10 62 -28 L 48 32 0 32"
_CIRCLET = "M 0 24 Q 28 24 50 28 Q 54 38 48 48 Q 26 43 0 43"

_BOWL = "M 0 -78 L 50 -78 C 52 -30 40 4 12 16 Q 6 20 6 30 L 0 30"
_HANDLE = "M 49 -62 C 92 -76 96 -14 30 2 L 35 -7 C 80 -22 78 -62 48 -52 Z"
_STEM = "M 0 22 L 13 22 Q 18 28 13 33 L 8 34 C 8 48 16 54 32 56 L 32 64 0 64"
_LIP = "M 0 -88 L 54 -88 Q 60 -82 54 -76 L 0 -76"
_PLINTH = "M 0 62 L 42 62 44 86 52 86 52 95 0 95"


@cached
def player_picture(name: str, size: int, ratio: float) -> QPixmap:
    """One of `PLAYER_PICTURES`. Its dark ground and gilt rim tell a person from the computer's opponents."""
    picture = blank(size, size, ratio)
    with ShapePainter(picture, _UNITS, _UNITS, min_outline_pixels=0.55) as art:
        art.fill("O 0 0 95", _GROUNDS[name])
        with art.inside("O 0 0 95"):
            art.rays("M 0 0 L -8 -100 8 -100 Z", 20, "#18ffffff")
            if name in _COURTS:
                _court_bust(art, Card.parse(_COURTS[name]))
            elif name == "crown":
                _crown(art)
            else:
                _suit(art, Suit[f"{name.upper()}S"])
        art.line("O 0 0 95", gradient((0, -100), (0, 100), GILT_LIGHT, GILT, GILT_DARK), 9)
        art.fill(rosette("O 0 -95 1.7", 40), GILT_DARK)
        art.line("O 0 0 90.6", OUTLINE, 1.2)
    return picture


def _court_bust(art: ShapePainter, card: Card) -> None:
    from fivecard.desktop.art.courts import bust

    with art.at(0, 128, 1.3):
        bust(art, card, suit_colours(card.suit, four_colour=False))


def _suit(art: ShapePainter, suit: Suit) -> None:
    with art.at(0, {Suit.HEARTS: 5, Suit.DIAMONDS: 0}.get(suit, -3), 1.12):
        art.line(sign(suit), GILT, 6)
        art.solid(sign(suit), gradient((0, -50), (0, 50), PAPER, CREAM))


def _crown(art: ShapePainter) -> None:
    art.solid(symmetric(_CROWN), gradient((0, -46), (0, 32), GILT_LIGHT, GILT))
    art.solid(paired("O 0 -51 7.5 O 31 -40 6 O 62 -31 6"), PAPER)
    art.solid(symmetric(_CIRCLET), GILT_LIGHT)
    art.fill(paired("M 0 26.5 L 9 33.5 0 40.5 Z O 21 34.5 3.6 O 38 36.5 3.6"), "#b92336")
    pip(art, Suit.DIAMONDS, "#b92336", 0, 6, 24)


@cached
def trophy(size: int, ratio: float) -> QPixmap:
    """A gilt cup on a plinth, in a square of a logical size."""
    picture = blank(size, size, ratio)
    gilding = gradient((-52, 0), (52, 0), GILT, GILT_LIGHT, GILT, GILT, GILT_DARK)
    with ShapePainter(picture, _UNITS, _UNITS, min_outline_pixels=0.55) as art:
        art.solid(paired(_HANDLE), GILT)
        for part in (_BOWL, _STEM, _LIP):
            art.solid(symmetric(part), gilding)
        art.line("M -39 -66 C -39 -44 -35 -24 -25 -10", "#b0ffffff", 4)
        pip(art, Suit.SPADES, "#7a4f10", 0, -38, 46)
        art.solid(symmetric(_PLINTH), gradient((0, 62), (0, 95), "#7a4530", "#46241a"))
        art.solid("M -24 69 L 24 69 24 82 -24 82 Z", GILT_LIGHT)
    return picture


ICON_FILE = Path(__file__).with_name("icon.svg")

# In device pixels. Qt reduces it to the size on screen.
_ICON_SIZE = 72

_SPEAKER = "M 4 9.5 L 7.5 9.5 12 5.5 12 18.5 7.5 14.5 4 14.5 Z"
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
    "menu": "M 4 7 L 20 7 M 4 12 L 20 12 M 4 17 L 20 17",
    "close": "M 6 6 L 18 18 M 18 6 L 6 18",
    "check": "M 5 12.5 L 10 17.5 19 7",
    "restart": "M 4 4 L 4 9 9 9 M 4.6 9 C 8 0.6 20 3 20 12 C 20 21.6 6.6 23 4.3 14",
    "stop": "M 7 7 L 17 7 17 17 7 17 Z",
    "chart": "M 5 20 L 5 12 M 12 20 L 12 5 M 19 20 L 19 9",
    "list": "M 9 6 L 20 6 M 9 12 L 20 12 M 9 18 L 20 18 M 4 6 L 4.5 6 M 4 12 L 4.5 12 M 4 18 L 4.5 18",
    "rules": "M 12 6 C 10 4.5 7 4 3 4.5 L 3 18.5 C 7 18 10 18.5 12 20 C 14 18.5 17 18 21 18.5 L 21 4.5"
    " C 17 4 14 4.5 12 6 L 12 20",
    "sound": _SPEAKER + " M 15.5 9 Q 17.5 12 15.5 15 M 18.5 6.5 Q 22.5 12 18.5 17.5",
    "muted": _SPEAKER + " M 16 9.5 L 21 14.5 M 21 9.5 L 16 14.5",
    "number": "M 10 4 L 8 20 M 16 4 L 14 20 M 5 9 L 20 9 M 4 15 L 19 15",
    "copy": "M 9 9 L 20 9 20 20 9 20 Z M 5 15 L 4 15 4 4 15 4 15 5",
    "calendar": "M 4 6 L 20 6 20 20 4 20 Z M 4 10.5 L 20 10.5 M 8 3.5 L 8 7 M 16 3.5 L 16 7",
    "person": "O 12 8 4 M 4.5 20.5 C 5.5 13.5 18.5 13.5 19.5 20.5",
    "chat": "M 4 5 L 20 5 20 16 11 16 7 20 7 16 4 16 Z",
    "flag": "M 5 21 L 5 4 19 4 16 8.5 19 13 5 13",
    "clock": "O 12 12 9 M 12 7.5 L 12 12 15 14",
    "target": "O 12 12 9 O 12 12 4",
    "plus": "M 12 5 L 12 19 M 5 12 L 19 12",
    "minus": "M 5 12 L 19 12",
}


def app_icon() -> QIcon:
    return QIcon(str(ICON_FILE))


def toolbar_icon(name: str, colour: QColor) -> QIcon:
    """A line icon in a colour, which fades when its action is disabled."""
    pixmap, faded = (blank(_ICON_SIZE, _ICON_SIZE, 1) for _ in range(2))
    with ShapePainter(pixmap, 24, 24) as art:
        art.translate(-12, -12)
        art.line(STROKES[name], colour, 2)
    with QPainter(faded) as painter:
        painter.setOpacity(0.35)
        painter.drawPixmap(0, 0, pixmap)
    icon = QIcon(pixmap)
    icon.addPixmap(faded, QIcon.Mode.Disabled)
    return icon
