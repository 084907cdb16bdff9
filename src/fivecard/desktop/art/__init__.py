"""Everything that is painted: cards, felt, chips, portraits and icons, as vectors that suit any size."""

from fivecard.desktop.art.backs import BACKS, card_back
from fivecard.desktop.art.card_parts import CARD_RATIO, CORNER, card_shadow, empty_place
from fivecard.desktop.art.faces import card_face
from fivecard.desktop.art.pictures import (
    ICON_FILE,
    PLAYER_PICTURES,
    app_icon,
    player_picture,
    portrait,
    toolbar_icon,
    trophy,
)
from fivecard.desktop.art.table import FELTS, GOLD, HINT, TEXT_SOFT, Felt, chip_stacks, felt

__all__ = [
    "BACKS",
    "CARD_RATIO",
    "CORNER",
    "FELTS",
    "GOLD",
    "HINT",
    "ICON_FILE",
    "PLAYER_PICTURES",
    "TEXT_SOFT",
    "Felt",
    "app_icon",
    "card_back",
    "card_face",
    "card_shadow",
    "chip_stacks",
    "empty_place",
    "felt",
    "player_picture",
    "portrait",
    "toolbar_icon",
    "trophy",
]
