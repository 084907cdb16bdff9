import contextlib
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fivecard import Card, CardError, Hand
from fivecard.cards.card import CARDS
from fivecard.cards.notation import read_cards

SEPARATORS = [
    "",
    " ",
    ",",
    ", ",
    ";",
    "\t",
    "\n",
    "-",
    " – ",
    "/",
    "|",
    ".",
    "_",
    "+",
    "\xa0",
    "\u200b",
    "、",
]


def spellings(card):
    """Ways to write a card, taken from Unicode's own names rather than from the parser's tables."""
    words = card.describe()
    letter, suit = str(card)
    ranks = {letter, letter.lower(), letter.replace("T", "10")}
    symbols = [unicodedata.lookup(f"{shade} {card.suit.name[:-1]} SUIT") for shade in ("BLACK", "WHITE")]
    suits = [suit, suit.upper(), *symbols, f"{symbols[0]}\ufe0f", f" {symbols[0]}", f" of {card.suit.name}"]
    return [
        *(rank + suit for rank in sorted(ranks) for suit in suits),
        *(words, words.upper(), words.title(), words.replace(" ", "_"), words.replace(" of ", " ")),
        unicodedata.lookup(f"PLAYING CARD {words.upper()}"),
    ]


def other_spellings(card):
    """With the suit first, a suit in the singular, or 0 for a ten."""
    rank, _, name = card.describe().split()
    letter, suit = str(card)
    symbol = unicodedata.lookup(f"BLACK {name[:-1]} SUIT")
    shorts = sorted({letter, letter.replace("T", "10"), letter.replace("T", "0")})
    firsts = [suit, suit.upper(), symbol, f"{symbol}\ufe0f", f"{symbol} ", f"{name[:-1].title()} "]
    return [
        *(first + short for first in firsts for short in shorts),
        *(short + last for last in (suit.upper(), f" {name[:-1]}") for short in shorts),
        *(f"{name} {rank}", f"{name[:-1]}_{rank}".upper(), f"{rank} {name[:-1]}", f"{symbol} {rank}"),
    ]


def test_every_spelling_of_every_card():
    for card in CARDS:
        for text in spellings(card) + other_spellings(card):
            assert Card.parse(text) == card, text


@settings(max_examples=300)
@given(st.lists(st.sampled_from(CARDS), min_size=5, max_size=5, unique=True), st.data())
def test_any_mix_of_spellings_and_separators_round_trips(cards, data):
    text = "".join(
        data.draw(st.sampled_from(spellings(card))) + data.draw(st.sampled_from(SEPARATORS)) for card in cards
    )
    hand = Hand.parse(text)
    assert hand.cards == Hand.parse(str(hand)).cards == tuple(cards)


@settings(max_examples=300)
@given(st.lists(st.sampled_from(CARDS), min_size=5, max_size=5, unique=True), st.data())
def test_a_mix_of_orders_is_never_read_as_other_cards(cards, data):
    words = [data.draw(st.sampled_from(spellings(card) + other_spellings(card))) for card in cards]
    assert Hand.parse(data.draw(st.sampled_from(SEPARATORS[1:])).join(words)).cards == tuple(cards)
    with contextlib.suppress(CardError):
        assert read_cards("".join(words)) == [card.index for card in cards]


@pytest.mark.parametrize(
    "text",
    [
        "HA DK C10 S3 S2",
        "HADKCTS3S2",
        "♥A♦K♣10♠3♠2",
        "A ♥K ♦10 ♣3 ♠2 ♠",
        "AH KD 0C 3S 2S",
        "Heart A, Diamond K, Club 10, Spade 3, Spade 2",
        "hearts ace diamonds king clubs ten spades three spades two",
        "Dealt to Hero [Ah Kd Tc 3s 2s]",
        "Dealt to DJ [Ah Kd Tc] [3s 2s]",
        "Seat 2: cats (big blind) showed [Ah Kd Tc 3s 2s] and won ($4.50) with high card Ace",
        "[10:30:05] [VIP]Ann shows [ Ah, Kd, Tc, 3s, 2s ] and wins [$5]",
        "Black: AH KD TC 3S 2S",
        "[10:30] Hand #2 as dealt: ace of hearts, K♦, TC3S2S",
        "[('Ace', 'Hearts'), ('King', 'Diamonds'), ('10', 'Clubs'), ('3', 'Spades'), ('Two', 'Spades')]",
        "[('H', 'A'), ('D', 'K'), ('C', 10), ('♠', 3), ['s', 2]]",
        "[Card(rank='A', suit='hearts'), {'suit': 'D', 'rank': 'K'}, (T, c), (3,s), Card('2', 'Spades')]",
        "AHKD10C3S2S",
        "['Ah', 'Kd', 'Tc', '3s', '2s']",
        "“Ah” (Kd) {Tc} 3s & 2s.",
        "\ufeff\u2066A❤️\u2069 K♦️\u202f10♣︎\u3000\u200e3♠️2♠️\r\n",
        "The ace of hearts, king of diamond, ten of ♣, trey of spades and the deuce of spades",
        "aceofheartskingofdiamonds10clubs3spades2spades",
    ],
)
def test_text_as_it_is_pasted(text):
    assert str(Hand.parse(text)) == "Ah Kd Tc 3s 2s"


@pytest.mark.parametrize(
    "word",
    [
        *(
            "1s",
            "11s",
            "100s",
            "010s",
            "20s",
            "s20",
            "s1",
            "1",
            "10",
            "A",
            "s",
            "♠",
            "Ax",
            "Dh",
            "Bs",
            "D♥",
            "AAs",
            "Ass",
            "As2",
        ),
        *("has", "ash", "aces", "kings", "tens", "spades", "ace", "ace of spoons", "one of spades", "As!"),
        *("Ａｓ", "Аs", "Aѕ", "Aſ", "\u212as", "٢s", "²s", "A\u0301s", "As\u0301", "\ud83c", "\0", "A?", "🂠"),
    ],
    ids=ascii,
)
def test_anything_else_is_refused_with_the_text_and_what_was_expected(word):
    with pytest.raises(CardError, match=r"Expected a rank .* and a suit") as refusal:
        read_cards(f"2c {word}, 3c")
    assert str(refusal.value).startswith(repr(word))


@pytest.mark.parametrize(
    "text",
    [
        "a spade",
        "A s",
        "1 0s",
        "1\u200b0s",
        "2.5s",
        "\u202eAs",
        "king of the hearts",
        "s A",
        "spade, ace",
        "4 ♣6 ♣Q",
    ],
)
def test_pieces_of_a_card_are_not_put_together(text):
    with pytest.raises(CardError):
        read_cards(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        *((joker, "is a joker") for joker in ("🃏", "🂿", "🃟", "Joker", "🂡🂮🃏")),
        *((knight, "playing card knight") for knight in "🂬🂼🃌🃜"),
        ("Аs", r"U\+0410 is cyrillic capital letter a"),
        ("1s", "write As or Ts"),
        ("♥1", "write A♥ or T♥"),
        *((foreign, "write Jh, Qh or Kh") for foreign in ("Bh", "Dh", "Vh", "Rh", "HD")),
        ("Dealt to Hero [Ah Kd 1c 3s 2s]", "^'1c' is not"),
        ("Dealt to Hero [AhKdTc3s2x]", "^'2x' is not"),
        ("Dealt to Hero [Ah Kd Tc 3s 2s] [9x]", "^'9x' is not"),
        ("Hero held 9c 9d on [Ah Kd Tc 3s 2s]", "^'Hero' is not"),
        ("Hero held JcJd on [Ah Kd Tc 3s 2s]", "^'Hero' is not"),
        ("Hero [folds]", "^'Hero' is not"),
        ("Black: Ah Kd 1c 3s 2s", "^'1c' is not"),
        ("[('Ace', 'Hearts'), (0, 'Clubs')]", "^'0' is not"),
        ("[('Ace', 'Hearts'), (14, 'Clubs')]", "^'14' is not"),
        ("AsKsQsJsXs", "^'Xs' is not"),
    ],
)
def test_the_message_names_the_cause(text, message):
    with pytest.raises(CardError, match=message):
        read_cards(text)


@pytest.mark.parametrize(
    "text",
    [None, 51, b"As", ["As"], "As" * 5_000_000, "A" + " " * 60_000 + "x", "x" * 60_000, "[" * 60_000 + "x"],
    ids=range(8),
)
def test_huge_input_and_other_types_get_a_short_message(text):
    with pytest.raises(CardError) as refusal:
        read_cards(text)
    assert len(str(refusal.value)) < 200


PIECES = st.sampled_from([*"As10Kdh[] ,-♠🂡🂬\ufe0f\ud800ſ", "ace", " of ", "spades", "and"])


@settings(max_examples=500)
@given(st.text() | st.lists(PIECES | st.characters()).map("".join))
def test_arbitrary_text_raises_only_our_own_error(text):
    with contextlib.suppress(CardError):
        assert set(read_cards(text)) <= set(range(52))
