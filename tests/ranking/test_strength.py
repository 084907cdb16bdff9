import subprocess
import sys
import tracemalloc
from itertools import combinations, pairwise, product

import numpy as np
import pytest
from hands import hands_from
from pokerkit import StandardHighHand

from fivecard import Card, CardError, Category, Hand, strength, strengths
from fivecard.cards.card import CARDS
from fivecard.ranking.classes import CLASSES, HANDS, category_counts, hands_below
from fivecard.ranking.vectorised import BLOCK

ROYAL = [51, 47, 43, 39, 35]
WORST = [0, 4, 8, 12, 21]
COUNTS = {
    Category.ROYAL_FLUSH: 4,
    Category.STRAIGHT_FLUSH: 36,
    Category.FOUR_OF_A_KIND: 624,
    Category.FULL_HOUSE: 3_744,
    Category.FLUSH: 5_108,
    Category.STRAIGHT: 10_200,
    Category.THREE_OF_A_KIND: 54_912,
    Category.TWO_PAIR: 123_552,
    Category.ONE_PAIR: 1_098_240,
    Category.HIGH_CARD: 1_302_540,
}


@pytest.fixture(scope="module")
def every_hand():
    return hands_from(range(52), np.uint8)


@pytest.fixture(scope="module")
def every_strength(every_hand):
    return strengths(every_hand)


def test_all_hands_give_the_category_counts(every_strength):
    categories = np.array([hand_class.category for hand_class in CLASSES])[every_strength - 1]
    assert dict(zip(Category, np.bincount(categories), strict=True)) == COUNTS == category_counts()


def test_each_class_knows_how_many_hands_it_has(every_strength):
    assert np.bincount(every_strength).tolist() == [0, *(hand_class.hands for hand_class in CLASSES)]
    assert np.bincount(every_strength).cumsum()[:-1].tolist() == list(map(hands_below, range(1, 7463)))


def test_the_two_evaluators_agree_on_all_hands(every_strength):
    assert np.array_equal(np.fromiter(map(strength, combinations(range(52), 5)), int), every_strength)


def test_the_order_of_the_cards_does_not_matter(every_hand, every_strength):
    shuffled = np.random.default_rng(1).permuted(every_hand, axis=1)
    assert np.array_equal(strengths(shuffled), every_strength)
    assert strengths(shuffled[::50].tolist()).tolist() == every_strength[::50].tolist()


def test_all_7462_strengths_are_in_pokerkits_order(every_hand, every_strength):
    # The hands come in a random order, so that the one taken for each strength has random suits.
    order = np.random.default_rng(2).permutation(HANDS)
    examples = np.empty(7462, int)
    examples[every_strength[order] - 1] = order
    ours = [Hand(CARDS[index] for index in row) for row in every_hand[examples]]
    theirs = [StandardHighHand(str(hand).replace(" ", "")) for hand in ours]
    assert all(weaker < stronger for weaker, stronger in pairwise(theirs))
    names = [str(hand.category).replace("royal", "straight") for hand in ours]
    assert names == [hand.entry.label.value.lower() for hand in theirs]


@pytest.mark.parametrize("kind", [list, tuple, bytes, np.array, np.uint8, iter])
def test_strength_takes_any_five_integers(kind):
    assert (strength(kind(ROYAL)), strength(kind(WORST))) == (7462, 1)
    assert type(strength(kind(ROYAL))) is int


@pytest.mark.parametrize("place", range(5))
@pytest.mark.parametrize(
    "bad", [-1, -52, 52, 257, 2**64 + 1, 1.0, True, np.True_, "1", None, [1], Card(2, 1)]
)
def test_what_is_not_an_index_is_refused_in_any_place(place, bad):
    hand = [*WORST[:place], bad, *WORST[place + 1 :]]
    with pytest.raises(CardError, match="0 to 51"):
        strength(hand)
    with pytest.raises(CardError, match=r"Row 1: .*0 to 51"):
        strengths([ROYAL, hand])


@pytest.mark.parametrize(("first", "second"), list(combinations(range(5), 2)))
def test_a_repeated_card_is_named_in_any_two_places(first, second):
    hand = list(WORST)
    hand[first] = hand[second] = 51
    with pytest.raises(CardError, match=r"ace of spades \(As\) is repeated"):
        strength(hand)
    with pytest.raises(CardError, match="Row 1: The ace of spades"):
        strengths(np.array([ROYAL, hand]))


@pytest.mark.parametrize("bad", [[], ROYAL[:4], [*ROYAL, 0], np.arange(6), 5, None, "As Ks Qs Js Ts"])
def test_strength_wants_five(bad):
    with pytest.raises(CardError, match="five"):
        strength(bad)


@pytest.mark.parametrize("dtype", ["".join(parts) for parts in product("<>", "iu", "1248")])
def test_every_integer_dtype_is_read_and_none_wraps(dtype):
    hands = np.array([ROYAL, WORST], dtype)
    assert strengths(hands).tolist() == [7462, 1]
    limits = np.iinfo(dtype)
    for bad in (52, -1, -255, 257, 256, 2**16 + 1, 2**32 + 1, 2**56, limits.max, limits.min or 52):
        if limits.min <= bad <= limits.max:
            hands[1, 0] = bad
            with pytest.raises(CardError, match=f"Row 1: .* not {bad}"):
                strengths(hands)


def test_any_layout_is_read_and_left_as_it_was():
    hands = np.array([ROYAL, WORST, WORST], np.uint8)
    hands.flags.writeable = False
    wide = np.repeat(hands.astype(int), 2, axis=1)
    for view in (hands, np.asfortranarray(hands), hands[:, ::-1], wide[:, ::2], hands.astype(object)):
        assert strengths(view).tolist() == [7462, 1, 1]
    assert strengths(np.broadcast_to(ROYAL, (3, 5))).tolist() == [7462] * 3


@pytest.mark.parametrize("hands", [np.empty((0, 5), int), [], [ROYAL], np.array([ROYAL])])
def test_the_result_is_signed_so_that_differences_work(hands):
    result = strengths(hands)
    assert (result.shape, result.dtype) == ((len(hands),), np.int16)


@pytest.mark.parametrize("row", [0, BLOCK - 1, BLOCK, 2 * BLOCK + 5])
def test_the_first_bad_row_is_named(every_hand, row):
    hands = every_hand[: 2 * BLOCK + 7].copy()
    hands[row] = 3
    hands[-1] = 99
    with pytest.raises(CardError, match=f"Row {row}: The two of spades"):
        strengths(hands)


@pytest.mark.parametrize("row", [0, BLOCK // 2, BLOCK - 1, BLOCK + 1])
def test_a_number_whose_low_byte_is_a_card_is_refused_in_any_row(every_hand, row):
    hands = every_hand[: BLOCK + 2].astype(np.int64)
    hands[row, 4] += 256
    with pytest.raises(CardError, match=f"Row {row}: A card index"):
        strengths(hands)


@pytest.mark.parametrize(
    "bad",
    [
        *(np.array([ROYAL], dtype) for dtype in (float, bool, complex, str, "m8[ns]")),
        *(np.zeros(shape, int) for shape in [(), (5,), (2, 4), (5, 6), (0, 4), (1, 5, 5)]),
        np.ma.masked_equal([ROYAL], 51),
        *(ROYAL, [ROYAL, WORST[:4]], [[ROYAL] * 5], None, "As Ks Qs Js Ts", iter([ROYAL])),
    ],
)
def test_other_types_and_shapes_are_refused(bad):
    with pytest.raises(CardError):
        strengths(bad)


def test_memory_beyond_the_result_is_small(every_hand, every_strength):
    tracemalloc.start()
    strengths(every_hand)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak - every_strength.nbytes < 2_000_000 < len(every_hand)


def test_one_hand_needs_neither_numpy_nor_qt():
    script = """
import atexit, sys, fivecard
atexit.register(lambda: print(sorted({"numpy", "PySide6", "rich"} & set(sys.modules))))
fivecard.Game.main(["eval", "As Ks Qs Js Ts"])
"""
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "Royal flush" in output
    assert output.endswith("[]\n")
