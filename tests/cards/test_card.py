import copy

import numpy as np
import pytest

from fivecard import Card, CardError
from fivecard.cards import Suit
from fivecard.cards.card import CARDS


def test_the_index_is_four_times_the_rank_plus_the_suit():
    assert [Card.parse(text).index for text in ("2c", "2d", "2h", "2s", "Td", "As")] == [0, 1, 2, 3, 33, 51]
    assert [4 * (card.rank - 2) + card.suit for card in CARDS] == list(range(52))


def test_a_card_as_text():
    card = Card(10, Suit.DIAMONDS)
    assert (str(card), repr(card), card.describe()) == ("Td", "Card.parse('Td')", "ten of diamonds")


def test_cards_are_immutable_values():
    card = Card(np.uint8(14), np.uint8(3))
    assert card == Card.parse("As") == copy.deepcopy(card)
    assert card not in (Card.parse("Ah"), 51, "As")
    assert len({card, *CARDS}) == 52
    with pytest.raises(AttributeError):
        card.rank = 2


@pytest.mark.parametrize(("rank", "suit"), [(1, 0), (15, 0), (2.0, 0), ("A", 0), (2, -1), (2, 4), (2, True)])
def test_a_card_outside_the_deck_is_refused(rank, suit):
    with pytest.raises(CardError):
        Card(rank, suit)


@pytest.mark.parametrize("text", ["", "As Ks"])
def test_parse_wants_exactly_one_card(text):
    with pytest.raises(CardError, match="one card"):
        Card.parse(text)
