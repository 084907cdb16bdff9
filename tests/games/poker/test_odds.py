from fractions import Fraction
from functools import cache
from itertools import product
from math import comb

import numpy as np
import pytest
from hands import cards, hands_from
from hypothesis import given
from hypothesis import strategies as st

from fivecard import CardError, Deck, Hand, OptionError, strength, strengths
from fivecard.cards.card import CARDS
from fivecard.games import Poker
from fivecard.games.poker.odds import Chances, Odds, poker_odds
from fivecard.ranking.classes import CLASSES
from fivecard.ranking.counting import opponent_counts

LEVELS = {"strength": np.arange(7463), "category": np.array([0, *(hand.category for hand in CLASSES)])}


def played_out(hand, unseen, replacements, showdown):
    """The (win, tie, loss) of each move, by walking the whole game tree in exact fractions."""

    def moves(hand, drawn):
        found = [showdown(strength(hand), frozenset(drawn))]
        for position in range(5 if len(drawn) < replacements else 0):
            after = [
                max(moves([*hand[:position], card, *hand[position + 1 :]], [*drawn, card]), key=equity)
                for card in unseen
                if card not in drawn
            ]
            found.append([Fraction(sum(column), len(after)) for column in zip(*after, strict=True)])
        return found

    def equity(chances):
        return 2 * chances[0] + chances[1]

    return np.array(moves([card.index for card in hand], []), dtype=float)


def table(odds):
    return np.array([(move.win, move.tie, move.loss) for move in (odds.stand, *odds.replace)])


def test_with_no_card_dead_every_hand_is_counted():
    assert opponent_counts([]).tolist() == [hand.hands for hand in CLASSES]


@given(st.permutations(CARDS), st.integers(0, 20))
def test_counts_match_enumeration(deck, live):
    hands = hands_from([card.index for card in deck[:live]])
    expected = np.bincount(strengths(hands), minlength=7463)[1:]
    assert np.array_equal(opponent_counts(deck[live:]), expected)


def test_a_card_named_twice_is_dead_once():
    assert opponent_counts(cards("As As Kd")).sum() == comb(50, 5)


@pytest.mark.parametrize(
    ("hand", "against", "equities"),
    [
        ("Ah Kh 7h 2h 9c", "Qs Qd 8c 5d 3s", [0, 0.209059, 0.209059, 0.317073, 0.317073, 0.592334]),
        ("Ah Kh 7h 2h 9c", None, [0.467578, 0.520646, 0.577018, 0.641135, 0.655060, 0.755183]),
        ("Js Jd 9c 5h 2d", None, [0.799099, 0.399841, 0.399841, 0.851607, 0.852043, 0.852079]),
    ],
)
def test_reference_values(hand, against, equities):
    odds = poker_odds(Hand.parse(hand), against and Hand.parse(against))
    assert [move.equity for move in (odds.stand, *odds.replace)] == pytest.approx(equities, abs=5e-7)
    assert odds.best == 4


@pytest.mark.parametrize("ties", LEVELS)
@pytest.mark.parametrize("discards", ["", "Ac", "Ac Kc"])
@pytest.mark.parametrize(
    ("hand", "against"), [("Ah Kh 7h 2h 9c", "Qs Qd 8c 5d 3s"), ("9c 8c 7d 6s 6h", "Td 9d 8h 7s 6c")]
)
def test_face_up_odds_match_the_game_tree(hand, against, discards, ties):
    hand, against, discards = Hand.parse(hand), Hand.parse(against), cards(discards)
    levels = LEVELS[ties].tolist()

    def showdown(ours, drawn):
        ours, theirs = levels[ours], levels[against.strength]
        return ours > theirs, ours == theirs, ours < theirs

    unseen = [card.index for card in CARDS if card not in [*hand, *against, *discards]]
    expected = played_out(hand, unseen, 2 - len(discards), showdown)
    assert table(poker_odds(hand, against, discards, ties)) == pytest.approx(expected, abs=1e-12)


# The whole tree is slow to walk, and with ties by strength the reference values cover it.
@pytest.mark.parametrize(("discards", "ties"), [("", "category"), *product(["9h", "9h Jc"], LEVELS)])
def test_face_down_odds_match_the_game_tree_against_every_hidden_hand(discards, ties):
    hand, discards = Hand.parse("Jh Th 8h 7h Js"), cards(discards)
    unseen = [card.index for card in CARDS if card not in [*hand, *discards]]
    hidden = hands_from(unseen)
    theirs, held = LEVELS[ties][strengths(hidden)], (1 << hidden.astype(np.int64)).sum(axis=1)
    holding = {card: np.flatnonzero(held >> card & 1).astype(np.int32) for card in unseen}

    @cache
    def at_most(drawn):
        """How many hidden hands that hold no drawn card are at or below each level."""
        if not drawn:
            return np.bincount(theirs, minlength=7463).cumsum()
        last = max(drawn)
        rows = holding[last][held[holding[last]] & sum(1 << card for card in drawn - {last}) == 0]
        return at_most(drawn - {last}) - np.bincount(theirs[rows], minlength=7463).cumsum()

    def showdown(ours, drawn):
        level, counts = LEVELS[ties][ours], at_most(drawn)
        below, within, total = int(counts[level - 1]) if level else 0, int(counts[level]), int(counts[-1])
        return [Fraction(count, total) for count in (below, within - below, total - within)]

    expected = played_out(hand, unseen, 2 - len(discards), showdown)
    assert table(poker_odds(hand, None, discards, ties)) == pytest.approx(expected, abs=1e-12)


def test_the_odds_foretell_real_deals():
    surprises = []
    for number in range(1, 301):
        poker, foretold = Poker(number), None
        while not poker.outcome:
            view = poker.view()
            odds = poker_odds(view.hand, view.opponent_hand, view.discards)
            if foretold is None:
                foretold = max(move.equity for move in (odds.stand, *odds.replace))
            poker.play("find" if odds.best is None else odds.best)
        surprises.append({"won": 1, "tied": 0.5, "lost": 0}[poker.outcome] - foretold)
    assert abs(np.mean(surprises)) < 3 * np.std(surprises) / len(surprises) ** 0.5


def test_figures_follow_the_order_of_the_hand():
    deck = Deck(3)
    ours, theirs = deck.draw(5), Hand(deck.draw(5))
    assert poker_odds(Hand(ours[::-1]), theirs).replace == poker_odds(Hand(ours), theirs).replace[::-1]


def test_standing_is_best_when_a_replacement_is_only_as_good():
    odds = poker_odds(Hand.parse("As Ad Ah 7c 2d"), Hand.parse("Ks Qd 8c 5d 3s"))
    assert odds.stand == odds.replace[4] == Chances(1, 0, 0)
    assert odds.best is None
    assert Odds(Chances(0.3, 0, 0.7), (Chances(0.1, 0.4, 0.5),) * 5).best is None


@pytest.mark.parametrize(
    ("against", "discards", "message"),
    [
        ("Ah Qd 8c 5d 3s", "", "Ah is in both your hand and the other hand"),
        (None, "9c", "9c is in both your hand and the discards"),
        ("Qs Qd 8c 5d 3s", "3s", "3s is in both the other hand and the discards"),
        (None, "4d 4d", "4d is in the discards twice"),
        (None, "4d 5d 6d", "At most 2 cards"),
    ],
)
def test_impossible_deals_are_refused(against, discards, message):
    with pytest.raises(CardError, match=message):
        poker_odds(Hand.parse("Ah Kh 7h 2h 9c"), against and Hand.parse(against), cards(discards))


def test_an_unknown_tie_rule_is_refused():
    with pytest.raises(OptionError, match="strength or category"):
        poker_odds(Hand.parse("Ah Kh 7h 2h 9c"), ties="score")
