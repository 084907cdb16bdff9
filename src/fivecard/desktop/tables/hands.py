"""Five cards in a row on the table."""

from collections.abc import Collection, Hashable, Sequence

from fivecard.cards import Card
from fivecard.desktop.tables.scene import Place, Scene

PITCH = 1.1
ROW_WIDTH = 4 * PITCH + 1
LIFT = 0.12


def row_of(
    scene: Scene,
    corner: tuple[float, float],
    owner: str,
    cards: Sequence[Card | None],
    keys: Sequence[Hashable],
    lifted: Collection[Card | None] = (),
    marked: Collection[Card | None] = (),
    scale: float = 1,
) -> list[Place]:
    x, y = corner
    return [
        Place(
            scene.card_box(x + scale * PITCH * position, y - LIFT * (card in lifted), scale),
            f"{owner} card {position + 1}: {card.describe()}" if card else "Face-down card",
            card,
            key,
            marked=card in marked,
        )
        for position, (card, key) in enumerate(zip(cards, keys, strict=True))
    ]
