import hashlib
import itertools

import numpy as np
import pytest

from fivecard import CardError, Deck, OptionError
from fivecard.cards.card import CARDS
from fivecard.cards.shuffle import MAX_DEAL_NUMBER, deal_number_or_new, dice


def text(cards):
    return " ".join(map(str, cards))


def plain_fisher_yates(deal, round_number):
    keys = (f"fivecard/cards/{deal}/{round_number}/{counter}" for counter in itertools.count())
    stream = (byte for key in keys for byte in hashlib.sha256(key.encode()).digest())
    cards = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
    for top in range(52):
        choices = 52 - top
        pick = top + next(byte for byte in stream if byte < 256 // choices * choices) % choices
        cards[top], cards[pick] = cards[pick], cards[top]
    return " ".join(cards)


def assert_uniform(counts):
    """Chi-squared is within four standard deviations of its mean, either way."""
    chi_squared = ((counts - counts.mean()) ** 2 / counts.mean()).sum()
    freedom = counts.size - 1
    assert abs(chi_squared - freedom) < 4 * (2 * freedom) ** 0.5


@pytest.mark.parametrize(
    ("deal", "round_number", "cards"),
    [
        (1, 1, "Qs 5c Jd 3h 4s Ad 2h 2s 6h 3d"),
        (1, 2, "Ah 4d 5c 8d Ad Tc 7h 5d 8s Qh"),
        (7, 1, "2h 2d Th 9s Tc 2s 6d 3h 6h Ah"),
        (2**63 - 1, 10000, "Ad Js As Qd Ac 5c 9d Ks 4c 9c"),
    ],
)
def test_pinned_deals(deal, round_number, cards):
    assert text(Deck(deal, round_number).draw(10)) == cards


def test_a_pinned_shuffle_back():
    deck = Deck(7)
    deck.draw(3)
    deck.shuffle_back()
    assert text(deck.draw(5)) == "9d 9h Th 5c 3d"


def test_pinned_dice():
    rolls = [dice(1, 1, 0), dice(1, 1, 1), dice(1, 2, 0), dice(2, 1, 0)]
    assert rolls == [0.0771866660657542, 0.9966835695481259, 0.2604061879209596, 0.27726146625031345]
    digest = hashlib.sha256(b"fivecard/dice/1/1/0/0").hexdigest()
    assert rolls[0] == int(digest, 16) // 2**203 / 2**53


def test_the_shuffle_is_fisher_yates_over_sha_256():
    for deal, round_number in itertools.product([*range(1, 100), MAX_DEAL_NUMBER], (1, 2, 10_000)):
        assert text(Deck(deal, round_number).draw(52)) == plain_fisher_yates(deal, round_number)


def test_the_order_does_not_depend_on_how_the_cards_are_drawn():
    deck = Deck(7)
    drawn = deck.draw() + deck.draw(0) + deck.draw(np.uint8(30)) + deck.draw(21)
    assert drawn == Deck(7).draw(52)
    assert len(deck) == 0


@pytest.fixture(scope="module")
def decks():
    return np.array([[card.index for card in Deck(deal).draw(52)] for deal in range(1, 30_001)])


def test_every_card_is_as_likely_in_every_place(decks):
    assert_uniform(np.bincount((decks + 52 * np.arange(52)).ravel()))


def test_every_card_is_as_likely_after_every_other(decks):
    pairs = np.bincount((52 * decks[:, :-1] + decks[:, 1:]).ravel(), minlength=52 * 52).reshape(52, 52)
    assert_uniform(pairs[~np.eye(52, dtype=bool)])


def test_the_dice_are_uniform():
    assert_uniform(np.bincount([int(100 * dice(7, round_number, 0)) for round_number in range(1, 10_001)]))


def test_a_card_shuffled_back_is_as_likely_anywhere_in_the_stock():
    places = []
    for deal in range(1, 5001):
        deck = Deck(deal)
        kept, returned = deck.draw(2)
        deck.shuffle_back()
        stock = deck.draw(51)
        assert {kept, *stock} == set(CARDS)
        places.append(stock.index(returned))
    assert_uniform(np.bincount(places, minlength=51))


def test_without_a_number_each_deal_is_new():
    assert Deck().draw(52) != Deck().draw(52)
    assert 1 <= deal_number_or_new(None) <= MAX_DEAL_NUMBER


@pytest.mark.parametrize("deal", [0, -1, 2**63, 1.0, "7", True])
def test_a_bad_deal_number_is_refused(deal):
    with pytest.raises(OptionError, match="deal number"):
        Deck(deal)


@pytest.mark.parametrize("count", [-1, 53, 1.0, True, None])
def test_a_refused_draw_changes_nothing(count):
    deck = Deck(7)
    with pytest.raises(CardError, match="Cannot draw"):
        deck.draw(count)
    assert deck.draw(52) == Deck(7).draw(52)


def test_nothing_can_be_shuffled_back_into_a_full_deck():
    with pytest.raises(CardError, match="No card"):
        Deck(7).shuffle_back()
