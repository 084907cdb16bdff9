"""The faces of the cards."""

from PySide6.QtGui import QPixmap

from fivecard.cards import Card
from fivecard.desktop.art.blank_card import blank_card, card_painter
from fivecard.desktop.art.cache import cached
from fivecard.desktop.art.drawing import ShapePainter
from fivecard.desktop.art.palette import SuitColours, suit_colours
from fivecard.desktop.art.ranks import letter
from fivecard.desktop.art.suits import pip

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
    from fivecard.desktop.art.aces import ace
    from fivecard.desktop.art.courts import court

    if card.rank == _ACE:
        ace(art, card.suit, colours)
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
