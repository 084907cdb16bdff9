"""The faces of the cards."""

from PySide6.QtGui import QPixmap

from fivecard.cards import Card, Suit
from fivecard.desktop.art.card_parts import blank_card, card_painter, letter, pip, sign
from fivecard.desktop.art.drawing import ShapePainter, cached, gradient, paired, path, rosette, symmetric
from fivecard.desktop.art.palette import GILT, GILT_DARK, GILT_LIGHT, PAPER, SuitColours, suit_colours

_SIMPLE_BELOW = 80
"""Narrower cards, in logical pixels, have one very large index and no pip layout."""

_ACE, _COURTS = 14, (11, 12, 13)
_COLUMN, _TOP = 43, 117
_CORNERS = [(x, y) for x in (-_COLUMN, _COLUMN) for y in (-_TOP, _TOP)]
_SIX = [*_CORNERS, (-_COLUMN, 0), (_COLUMN, 0)]
_EIGHT = [*_CORNERS, *((x, y // 3) for x, y in _CORNERS)]
_LAYOUTS = {
    2: [(0, -_TOP), (0, _TOP)],
    3: [(0, -_TOP), (0, 0), (0, _TOP)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: _SIX,
    7: [*_SIX, (0, -_TOP // 2)],
    8: [*_SIX, (0, -_TOP // 2), (0, _TOP // 2)],
    9: [*_EIGHT, (0, 0)],
    10: [*_EIGHT, (0, -2 * _TOP // 3), (0, 2 * _TOP // 3)],
}
_PIP_HEIGHTS = {2: 66, 3: 66, 9: 51, 10: 51}


@cached
def card_face(card: Card, width: int, ratio: float, four_colour: bool = False) -> QPixmap:
    """The face of a card, of a logical width, for a device pixel ratio."""
    face = blank_card(width, ratio)
    design = _simple_face if width < _SIMPLE_BELOW else _full_face
    with card_painter(face) as art:
        design(art, card, suit_colours(card.suit, four_colour))
    return face


def _full_face(art: ShapePainter, card: Card, colours: SuitColours) -> None:
    # The window opens before the first card is turned up, and need not wait for these.
    from fivecard.desktop.art.courts import court

    if card.rank == _ACE:
        _ace(art, card.suit, colours)
    elif card.rank in _COURTS:
        court(art, card, colours)
    else:
        for x, y in _LAYOUTS[card.rank]:
            pip(art, card.suit, colours.ink, x, y, _PIP_HEIGHTS.get(card.rank, 55), turn=180 if y > 0 else 0)
    for _ in art.ends():
        letter(art, card.rank, colours.ink, -97, -139, 47)
        pip(art, card.suit, colours.ink, -97, -90, 33)


def _simple_face(art: ShapePainter, card: Card, colours: SuitColours) -> None:
    letter(art, card.rank, colours.ink, -42 if card.rank == 10 else -48, -86, 128)
    pip(art, card.suit, colours.ink, 68, -112, 72)
    pip(art, card.suit, colours.ink, 20, 74, 154)


_FINIAL = "M 0 -44 C 3 -34 9 -28 8 -20 C 7 -14 2 -10 1.5 -2 L 0 0"
_SCROLL = (
    "M 2 -3 C 6 -18 20 -24 27 -16 C 32 -9 24 -3 20 -8 C 25 -7 26 -12 23 -15 C 17 -19 8 -13 2 -1 Z"
    " M 22 2 C 34 -4 44 0 54 14 C 42 11 34 4 22 2 Z"
)
_FILIGREE = (
    "M 0 12 C 3 0 12 -8 22 -6 C 33 -3 36 11 30 19 C 25 25 15 23 14 15"
    " C 13.5 9 20 6 23.5 10 C 25.5 13 23 16 21 15"
    " M 3 2 C 4 -10 10 -18 17 -15 M 0 12 L 0 -14"
)
_FILIGREE_LEAVES = (
    "M 0 -38 Q 7 -24 0 -13 Z M 3 -10 Q 4 -21 10 -24 Q 11 -15 3 -10 Z M 2 12 Q 9 10 10 20 Q 3 19 2 12 Z"
    " O 21 14.2 1.7 O 17.5 -14.6 1.6"
)
_LAUREL = "M 0 0 C 2 -9 7 -15 15 -18 C 15 -9 9 -3 0 0 Z M 0 0 C -7 -6 -9 -13 -7 -21 C -1 -15 2 -8 0 0 Z"
_BOUGH = "M -14 116 C 8 92 74 84 87 14"
_CROWN = "M 0 -30 L 8 -11 17 -24 19 -8 31 -18 23 6 Q 12 3 0 3"
_CROWN_PEARLS = "O 0 -33 3.4 O 17.5 -27 2.8 O 33 -20.5 2.8 M 0 6 Q 12 6 22.5 9 L 21.5 13 Q 12 10 0 10 Z"


def _ace(art: ShapePainter, suit: Suit, colours: SuitColours) -> None:
    """One large sign in a gilt setting. The ace of spades has a crown and a wreath."""
    if suit is Suit.SPADES:
        _ace_of_spades(art, colours)
        return
    art.fill(rosette("M 0 -86 L 1.6 -78 -1.6 -78 Z", 60), GILT)
    art.line("O 0 0 77", GILT_DARK, 1.4)
    art.line("O 0 0 72.5", GILT, 0.8)
    for _ in art.ends():
        with art.at(0, -90):
            art.fill(symmetric(_FINIAL), GILT_DARK)
            art.fill(paired(_SCROLL), GILT_DARK)
    # A heart looks centred when it is a little low, and a club when it is a little high.
    with art.at(0, {Suit.HEARTS: 6, Suit.CLUBS: -4}.get(suit, 0)):
        pip(art, suit, colours.ink, 0, 0, 108)
        if suit is not Suit.CLUBS:
            with art.at(scale=0.92):
                art.line(sign(suit), GILT_LIGHT, 1.3)
    art.fill(rosette("M 0 -3 Q 7 -10 0 -20 Q -7 -10 0 -3 Z O 9.5 9.5 2", 4), GILT_LIGHT)


def _ace_of_spades(art: ShapePainter, colours: SuitColours) -> None:
    for _ in art.sides():
        art.line(_BOUGH, GILT_DARK, 1.5)
        bough = path(_BOUGH)
        for step in range(1, 9):
            point = bough.pointAtPercent(step / 8)
            with art.at(point.x(), point.y(), 0.85 - 0.025 * step, 80 - bough.angleAtPercent(step / 8)):
                art.fill(_LAUREL, GILT_DARK if step % 2 else GILT)
    with art.at(0, -108):
        gilding = gradient((0, -34), (0, 14), GILT, GILT_DARK)
        art.fill(symmetric(_CROWN), gilding)
        art.fill(paired(_CROWN_PEARLS), gilding)
    with art.at(0, -4, 1.56):
        art.line(sign(Suit.SPADES), GILT_DARK, 4.6)
        art.line(sign(Suit.SPADES), PAPER, 3)
        art.fill(sign(Suit.SPADES), colours.ink)
        art.line(paired(_FILIGREE), GILT_LIGHT, 1.2)
        art.fill(paired(_FILIGREE_LEAVES), GILT_LIGHT)
