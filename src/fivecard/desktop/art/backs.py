"""The backs of the cards."""

from PySide6.QtGui import QPixmap

from fivecard.desktop.art.cache import cached
from fivecard.desktop.art.drawing import rounded
from fivecard.desktop.art.stock import blank_card, printing

BACKS = {"crimson": "Crimson", "navy": "Navy", "emerald": "Emerald"}
_GROUNDS = {"crimson": "#8e1626", "navy": "#16295a", "emerald": "#0c5540"}


@cached
def card_back(back: str, width: int, ratio: float) -> QPixmap:
    card = blank_card(width, ratio)
    with printing(card) as art:
        art.fill(rounded(113, 163, 8), _GROUNDS[back])
    return card
