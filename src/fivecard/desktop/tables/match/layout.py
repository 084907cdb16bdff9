"""Where things lie on a match's table, in card widths."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF

from fivecard.cards import Card
from fivecard.desktop.tables.hands import LIFT, ROW_WIDTH, row_of
from fivecard.desktop.tables.scene import CENTRE, LEFT, WHITE, Pile, Place, Scene
from fivecard.ranking import Hand
from fivecard.ranking.hand import deciding_cards

EDGE = 0.2
ACROSS = ROW_WIDTH + 2 * EDGE
OPPONENT, CHIPS, NEWS, USER = 0.2, 1.66, 2.46, 3.0
UNDER_OPPONENT, UNDER_USER = 1.3, USER + 1.49
FAR_SCALE = 0.76
"""The size of the opponent's cards, which leaves room for its portrait."""
FAR_LEFT = EDGE + (1 - FAR_SCALE) * ROW_WIDTH
FAR_WIDTH = FAR_SCALE * ROW_WIDTH
PLATE_WIDTH = 1.16
_TOP_SCORE = 684


def lay_chips(scene: Scene, place: int, name: str, figure: str, chips: int) -> Pile:
    """One of the three piles across the middle, with its name and its figure."""
    x = EDGE + (0, 1.86, 3.72)[place]
    if place == 1:
        scene.trays.append(scene.box(x - 0.04, CHIPS, 1.76, 0.74))
    left, width, align = (x + 0.98, 0.72, LEFT) if chips else (x, 1.68, CENTRE)
    scene.write(scene.box(left, CHIPS + 0.12, width + 0.1 * bool(chips), 0.2), name, 0.125, align=align)
    scene.write(scene.box(left, CHIPS + 0.3, width, 0.32), figure, 0.24, WHITE, bold=True, align=align)
    return Pile(scene.box(x, CHIPS + 0.02, 0.95, 0.665), chips)


def write_plate(scene: Scene, top: float, text: str) -> None:
    """A player's name, at the left."""
    scene.write(scene.box(EDGE, top, PLATE_WIDTH, 0.26), text, 0.14, WHITE, bold=True, backed=True)


def portrait_box(scene: Scene) -> QRectF:
    return scene.box(EDGE + 0.03, OPPONENT - 0.06, 1.1, 1.1)


def near_row(scene: Scene, cards: Sequence[Card], round_number: int) -> list[Place]:
    return row_of(scene, (EDGE, USER), "Your", cards, [(round_number, card) for card in cards])


def far_row(scene: Scene, owner: str, cards: Sequence[Card | None], keys: Sequence[Hashable]) -> list[Place]:
    return row_of(scene, (FAR_LEFT, OPPONENT), owner, cards, keys, scale=FAR_SCALE)


def write_under_hands(scene: Scene, far: str, hand: Hand) -> None:
    for top, text in ((UNDER_OPPONENT, far), (UNDER_USER, hand.describe())):
        scene.write(scene.box(FAR_LEFT, top, FAR_WIDTH, 0.26), text, 0.16, WHITE, bold=True)
    score = f"Score {hand.score}: a rough rank, where a royal flush is {_TOP_SCORE}"
    scene.write(scene.box(FAR_LEFT, UNDER_USER + 0.24, FAR_WIDTH, 0.2), score, 0.11)


def dimmed(places: list[Place]) -> list[Place]:
    return [replace(place, dimmed=True) for place in places]


def judged(places: list[Place], hand: Hand, other: Hand) -> list[Place]:
    """The loser's cards are dimmed, and those that win are lifted and ringed."""
    if hand < other:
        return dimmed(places)
    deciding = deciding_cards(hand, other)
    return [replace(lifted(place), marked=True) if place.card in deciding else place for place in places]


def lifted(place: Place) -> Place:
    return replace(place, rect=place.rect.translated(0, -round(LIFT * place.rect.width())))
