"""The faces of the cards."""

from PySide6.QtGui import QPixmap

from fivecard.cards import Card
from fivecard.desktop.art.cache import cached
from fivecard.desktop.art.ranks import letter
from fivecard.desktop.art.stock import blank_card, printing
from fivecard.desktop.art.suits import ink, pip


@cached
def card_face(card: Card, width: int, ratio: float, four_colour: bool = False) -> QPixmap:
    """The face of a card, of a logical width, for a device pixel ratio."""
    face = blank_card(width, ratio)
    colour = ink(card.suit, four_colour)
    with printing(face) as art:
        for turn in (0, 180):
            with art.at(turn=turn):
                letter(art, card.rank, colour, -97, -137, 48)
                pip(art, card.suit, colour, -97, -89, 34)
        pip(art, card.suit, colour, 0, 0, 110)
    return face
