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


def test_every_spelling_of_every_card():
    for card in CARDS:
        for text in spellings(card):
            assert Card.parse(text) == card, text


@settings(max_examples=300)
@given(st.lists(st.sampled_from(CARDS), min_size=5, max_size=5, unique=True), st.data())
def test_any_mix_of_spellings_and_separators_round_trips(cards, data):
    text = "".join(
        data.draw(st.sampled_from(spellings(card))) + data.draw(st.sampled_from(SEPARATORS)) for card in cards
    )
    hand = Hand.parse(text)
    assert hand.cards == Hand.parse(str(hand)).cards == tuple(cards)


@pytest.mark.parametrize(
    "text",
    [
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
        *("1s", "11s", "100s", "010s", "0s", "1", "10", "A", "s", "♠", "Ax", "sA", "♠A", "AAs", "Ass", "As2"),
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
    "text", ["a spade", "A s", "1 0s", "1\u200b0s", "2.5s", "\u202eAs", "king of the hearts"]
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
        ("AsKsQsJsXs", "^'Xs' is not"),
    ],
)
def test_the_message_names_the_cause(text, message):
    with pytest.raises(CardError, match=message):
        read_cards(text)


@pytest.mark.parametrize(
    "text",
    [None, 51, b"As", ["As"], "As" * 5_000_000, "A" + " " * 60_000 + "x", "x" * 60_000],
    ids=range(7),
)
def test_huge_input_and_other_types_get_a_short_message(text):
    with pytest.raises(CardError) as refusal:
        read_cards(text)
    assert len(str(refusal.value)) < 200


PIECES = st.sampled_from([*"As10Kdh ,-♠🂡🂬\ufe0f\ud800ſ", "ace", " of ", "spades", "and"])


@settings(max_examples=500)
@given(st.text() | st.lists(PIECES | st.characters()).map("".join))
def test_arbitrary_text_raises_only_our_own_error(text):
    with contextlib.suppress(CardError):
        assert set(read_cards(text)) <= set(range(52))
