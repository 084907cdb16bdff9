from itertools import repeat

import pytest
from hands import cards

from fivecard import CardError, Category, Hand
from fivecard.ranking import words
from fivecard.ranking.classes import CLASSES
from fivecard.ranking.hand import deciding_cards, short_name, sorted_cards, why_it_wins


def test_the_ends_of_the_scale():
    assert Hand.parse("7c 5d 4h 3s 2c").strength == 1
    assert Hand.parse("As Ks Qs Js Ts").strength == 7462


def test_the_ace_is_low_only_in_the_wheel():
    assert Hand.parse("Ah 2c 3d 4s 5h").category is Category.STRAIGHT
    assert Hand.parse("Kh Qc 3d 2s Ah").category is Category.HIGH_CARD
    assert Hand.parse("Qh Kc Ad 2s 3h").score == 14


@pytest.mark.parametrize(
    ("better", "worse", "why"),
    [
        ("2h 3c 4d 5s 6h", "Ah 2c 3d 4s 5h", "both have a straight; six high beats five high"),
        ("7h 7s 2h 2s Ac", "6s 6h 3s 3h As", "both have two pair; sevens and twos beat sixes and threes"),
        ("5h 5s Ks 9c 8h", "5d 5c Kd 9d 7s", "both have one pair, fives; the eight kicker decides"),
        ("Ks Kh Kd Kc 2s", "9s 9h 9d 9c Qs", "both have four of a kind; kings beat nines"),
        ("Ah Ad 2c 2s Kh", "As Ac 2d 2h Qs", "both have two pair, aces and twos; the king kicker decides"),
        ("Ah Qd 9c 5s 3h", "As Qc 9d 5h 2s", "both have ace high; the fifth card decides, three over two"),
        ("Ah 6d 4c 3s 2h", "Ks Qc Jd Th 8s", "ace high beats king high"),
        (
            "Ah Jh 9h 5h 3h",
            "As Ts 9s 5s 3s",
            "both have a flush, ace high; the second card decides, jack over ten",
        ),
        ("Ah Jh 9h 5h 3h", "Ks Qs 9s 5s 3s", "both have a flush; ace high beats king high"),
        (
            "3h 3d 3c 2s 2h",
            "2c 2d 2h As Ah",
            "both have a full house; threes full of twos beat twos full of aces",
        ),
        ("7h 5h 4h 3h 2h", "As Kd Qs Js Ts", "a flush beats a straight"),
        ("2h 2d 2c 4s 3h", "As Ad Ks Kd Qs", "three of a kind beats two pair"),
        ("As Ks Qs Js Ts", "Kh Qh Jh Th 9h", "a royal flush beats a straight flush"),
    ],
)
def test_which_hand_wins_and_why(better, worse, why):
    better, worse = Hand.parse(better), Hand.parse(worse)
    assert better.strength > worse.strength
    assert better > worse and better >= worse and worse < better and worse <= better
    assert why_it_wins(better, worse) == why_it_wins(worse, better) == why


@pytest.mark.parametrize(
    ("one", "other", "why"),
    [
        ("As Ks Qs Js Ts", "Ac Kc Qc Jc Tc", "both have a royal flush"),
        ("Ah Ad 2c 2s Kh", "As Ac 2d 2h Ks", "both have two pair, aces and twos, with the same kicker"),
        ("Ah Qd 9c 5s 3h", "As Qc 9d 5h 3s", "both have ace high, with the same five ranks"),
        ("Ah Qh 9h 5h 3h", "As Qs 9s 5s 3s", "both have a flush, ace high, with the same five ranks"),
        ("Ah Ad 9c 5s 3h", "As Ac 9d 5h 3s", "both have one pair, aces, with the same kickers"),
    ],
)
def test_suits_never_break_a_tie(one, other, why):
    one, other = Hand.parse(one), Hand.parse(other)
    assert one <= other <= one and one != other and not one < other
    assert why_it_wins(one, other) == why


@pytest.mark.parametrize(
    ("text", "score", "description"),
    [
        ("Th 8c 5d 3s 2h", 10, "High card, ten, then eight-five-three-two"),
        ("Kh Qc 3d 2s Ah", 14, "High card, ace, then king-queen-three-two"),
        ("2h 2c 5d 9s Kh", 16, "One pair, twos, king-nine-five kickers"),
        ("Qh Qc 5d 9s Kh", 26, "One pair, queens, king-nine-five kickers"),
        ("Ah Ac 5d 9s Kh", 28, "One pair, aces, king-nine-five kickers"),
        ("Kh Kc Qd Qs 6h", 300, "Two pair, kings and queens, six kicker"),
        ("2h 2c Ad As Kh", 310, "Two pair, aces and twos, king kicker"),
        ("Ah Ac Kd Ks 2h", 321, "Two pair, aces and kings, two kicker"),
        ("9h 9c 9d 2s Kh", 330, "Three of a kind, nines, king-two kickers"),
        ("Ah Ac Ad 2s Kh", 335, "Three of a kind, aces, king-two kickers"),
        ("Ah 2c 3d 4s 5h", 340, "Straight, five high"),
        ("Ah Kc Qd Js Th", 349, "Straight, ace high"),
        ("Ah Jh 9h 5h 3h", 363, "Flush, ace high, then jack-nine-five-three"),
        ("6h 6c 6d As Ah", 497, "Full house, sixes full of aces"),
        ("Ah Ac Ad Ks Kh", 656, "Full house, aces full of kings"),
        ("Ah Ac Ad As 2h", 670, "Four of a kind, aces, two kicker"),
        ("Ah 2h 3h 4h 5h", 675, "Straight flush, five high"),
        ("As Ks Qs Js Ts", 684, "Royal flush"),
    ],
)
def test_score_and_description(text, score, description):
    hand = Hand.parse(text)
    assert (hand.score, hand.describe()) == (score, description)
    assert description.lower().split(",")[0] == f"{hand.category}"


def test_the_score_never_falls_as_strength_rises():
    scores = [hand_class.score for hand_class in CLASSES]
    assert scores == sorted(scores)


def test_each_strength_has_its_own_description():
    assert len({words.describe(hand_class) for hand_class in CLASSES}) == 7462


def test_the_short_name_has_no_kickers():
    assert short_name(Hand.parse("2h 2c Ad As Kh")) == "Two pair, aces and twos"


@pytest.mark.parametrize(
    ("text", "order"), [("Kh 2c Ad 2h As", "As Ad 2h 2c Kh"), ("Ah 2c 3d 4s 5h", "5h 4s 3d 2c Ah")]
)
def test_cards_sort_as_a_showdown_compares_them(text, order):
    assert list(sorted_cards(Hand.parse(text))) == cards(order)


@pytest.mark.parametrize(
    ("text", "other", "deciding"),
    [
        ("5h 5s Ks 9c 8h", "4d 4c Kd 9d 7s", "5h 5s"),
        ("5h 5s Ks 9c 8h", "5d 5c Kd 9d 7s", "5h 5s 8h"),
        ("Ah 6d 4c 3s 2h", "Ks Qc Jd Th 8s", "Ah"),
        ("Ah Jh 9h 5h 3h", "As Ts 9s 5s 3s", "Ah Jh 9h 5h 3h"),
    ],
)
def test_the_deciding_cards(text, other, deciding):
    assert deciding_cards(Hand.parse(text), Hand.parse(other)) == set(cards(deciding))


@pytest.mark.parametrize("make", [list, tuple, iter])
def test_a_list_of_strings_is_parsed(make):
    assert str(Hand.parse(make(["As", "10♦", "H4", "two of clubs", "Spade J"]))) == "As Td 4h 2c Js"


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (["As", "Ks", "Qs", "Js"], "has 4"),
        (["As", "Ks", "Qs", "Js", "10", "♠"], "'10' is not a card"),
        (["As", "Ks", "Qs", "Js", 35], "as text.* not 35"),
        (b"As Ks Qs Js Ts", "as text.* not b'As"),
        (None, "as text.* not None"),
        (repeat("As"), "five cards"),
    ],
)
def test_a_list_that_is_not_five_cards_is_refused(bad, message):
    with pytest.raises(CardError, match=message):
        Hand.parse(bad)


def test_hands_keep_their_order_but_are_equal_in_any():
    hand, reverse = Hand(cards("2c Kd 9h 5s Ah")), Hand(reversed(cards("2c Kd 9h 5s Ah")))
    assert (repr(hand), len(hand)) == ("Hand.parse('2c Kd 9h 5s Ah')", 5)
    assert hand.cards == reverse.cards[::-1]
    assert hand == reverse and hash(hand) == hash(reverse)


@pytest.mark.parametrize("make", [Hand.parse, lambda text: Hand(cards(text))])
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("As as Kd 7c 2h", r"ace of spades \(As\) is repeated"),
        ("As Kd 7c 2h", "five cards, but 'As Kd 7c 2h' has 4"),
        ("As Kd 7c 2h 3h 4h", "five cards, but 'As Kd 7c 2h 3h 4h' has 6"),
        ("As Kd 7c 2h joker", "is a joker"),
        ("", "five cards.* none"),
    ],
)
def test_a_fault_is_named(make, text, message):
    with pytest.raises(CardError, match=message):
        make(text)


@pytest.mark.parametrize("bad", [None, 5, "As Ks Qs Js Ts", [0, 1, 2, 3, 4], [*cards("As Ks Qs Js"), "Ts"]])
def test_a_hand_is_made_only_of_cards(bad):
    with pytest.raises(CardError, match="Cards"):
        Hand(bad)


def test_a_hand_is_indexed_and_sorted_as_a_sequence_of_cards():
    hand = Hand.parse("Ah 2s Td 2c Kh")
    assert (len(hand), hand[0], hand[-1], hand[1:3]) == (5, hand.cards[0], hand.cards[4], hand.cards[1:3])
    assert " ".join(map(str, sorted(hand))) == "2c 2s Td Kh Ah"
    assert max(hand) >= hand[0] > hand[4]


@pytest.mark.parametrize("category", Category)
def test_a_category_equals_its_own_name_and_number_and_no_other(category):
    for other in Category:
        for form in (other, int(other), float(other), str(other), str(other).title(), other.name):
            assert (category == form) is (form == category) is (other is category)
            assert (category != form) is (form != category) is (other is not category)
    assert {str(category): "found"}[category] == {category: "found"}[str(category)] == "found"
    assert category in {str(category)} and category not in {
        str(each) for each in Category if each is not category
    }


def test_comparing_a_category_with_a_wrong_name_tells_the_writer():
    with pytest.warns(UserWarning, match="No category is called 'pair'.* one pair, ") as caught:
        assert Category.ONE_PAIR != "pair"
    assert caught[0].filename == __file__
