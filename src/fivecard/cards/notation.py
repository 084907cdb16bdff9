"""Cards as people write them."""

import re
import unicodedata
from functools import cache

from fivecard.errors import CardError
from fivecard.text import quoted

RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "cdhs"
SUIT_SYMBOLS = "♣♦♥♠"
RANK_NAMES = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
MAX_LENGTH = 64 * 1024

_RANKS = {word: rank for words in (RANK_LETTERS.lower(), RANK_NAMES) for rank, word in enumerate(words)}
_RANKS |= {"deuce": 0, "trey": 1, "10": 8}
# A suit's name is known by its first letter. Phones offer ❤ for the word "heart".
_SUITS = {sign: suit for signs in (SUIT_LETTERS, SUIT_SYMBOLS, "♧♢♡♤") for suit, sign in enumerate(signs)}
_SUITS["❤"] = _SUITS["h"]
# Unicode has a row of 16 for each suit, with the ace first and a knight between the jack and the queen.
_PICTURES = {
    chr(row + column): 4 * rank + suit
    for suit, row in enumerate((0x1F0D0, 0x1F0C0, 0x1F0B0, 0x1F0A0))
    for rank, column in enumerate((*range(2, 12), 13, 14, 1))
}
_PLAIN = {
    rank + suit: 4 * _RANKS[rank.lower()] + _SUITS[suit]
    for rank in (*RANK_LETTERS, "10")
    for suit in SUIT_LETTERS
}

# What pasting brings along unseen: variation selectors, zero-width spaces, direction marks and the BOM.
_UNSEEN = r"\ufe0e\ufe0f\u200b-\u200f\u202a-\u202c\u2060\u2066-\u2069\ufeff"
_MARKS = r""",;:./\\|+&_\-‐-―·•，；、"'`‘’“”()\[\]{}"""
_SPACE = rf"[\s{_UNSEEN}]*"
_JOINT = rf"[\s{_UNSEEN}_-]*"
_SYMBOL = f"[{''.join(sign for sign in _SUITS if not sign.isascii())}]"

# The patterns that notation is made of. Case is ignored in ASCII only, or "ſ" would pass for "s".
SEPARATOR = rf"[\s{_UNSEEN}{_MARKS}]"
WORD = rf"[^\s{_UNSEEN}{_MARKS}]+"
RANK = f"(?ai:{'|'.join(sorted(_RANKS, key=len, reverse=True))})"
SUIT_NAME = f"(?ai:{'|'.join(name + '?' for name in SUIT_NAMES)})"
OF = f"{_JOINT}(?ai:of){_JOINT}"
SHORT_RANK = f"(?ai:10|[{RANK_LETTERS}])"
CARD = "|".join(
    (
        f"({RANK}){OF}({SUIT_NAME}|{_SYMBOL})",
        f"({RANK}){_JOINT}((?ai:{'|'.join(SUIT_NAMES)}))",  # Plural only: "a spade" is not the ace.
        f"({RANK}){_SPACE}({_SYMBOL})",
        f"({SHORT_RANK})((?ai:[{SUIT_LETTERS}]))",  # Short ranks only: "kings" is not the king of spades.
        f"[{''.join(_PICTURES)}]",
    )
)

_EXPECTED = "a rank (2 to 10, T, J, Q, K, A) and a suit (c, d, h, s), as in Td, 10♦ or ten of diamonds"


def read_cards(text: str) -> list[int]:
    """The index of each card in the text, in order. The text may hold nothing else but separators."""
    if not isinstance(text, str):
        raise CardError(f"Expected cards as text, such as 'As Kd', not {quoted(text)}.")
    if len(text) > MAX_LENGTH:
        raise CardError(f"{quoted(text)} is far too long to be cards.")
    try:
        return [_PLAIN[word] for word in text.replace(",", " ").split()]
    except KeyError:
        return _read_any(text)


@cache
def _next_piece() -> re.Pattern[str]:
    return re.compile(rf"{SEPARATOR}+|\b(?ai:and|the)\b|{CARD}")


def _read_any(text: str) -> list[int]:
    indices, position, next_piece = [], 0, _next_piece().match
    while position < len(text):
        piece = next_piece(text, position)
        if piece is None:
            raise CardError(_fault(_unreadable(text, position)))
        if last := piece.lastindex:
            rank, suit = piece.group(last - 1, last)
            indices.append(4 * _RANKS[rank.lower()] + _SUITS[suit[0].lower()])
        elif piece[0] in _PICTURES:
            indices.append(_PICTURES[piece[0]])
        position = piece.end()
    return indices


def _unreadable(text: str, position: int) -> str:
    """The word or the "x of y" at this position, less any run of good cards that it starts with."""
    phrases = re.finditer(rf"{WORD}(?:\s+(?ai:of)\s+{WORD})?", text)
    phrase = next(phrase for phrase in phrases if phrase.end() > position)
    before = text[phrase.start() : position]
    # One good card in front is more likely an accident, as in "aces" or "10ss".
    return text[position : phrase.end()] if len(re.findall(CARD, before)) > 1 else phrase[0]


def _fault(word: str) -> str:
    if re.match("(?ai:jokers?$|jkr?$)|[🂿🃏🃟]", word):
        return f"{quoted(word)} is a joker, and the deck has none. Expected {_EXPECTED}."
    strange = next((c for c in word if not c.isascii() and c not in _SUITS and c not in _PICTURES), None)
    if strange is None:
        return f"{quoted(word)} is not a card. Expected {_EXPECTED}."
    # It may look just like a card, so say what it really is.
    name = unicodedata.name(strange, "not a readable character").lower()
    return f"{quoted(word)} is not a card (U+{ord(strange):04X} is {name}). Expected {_EXPECTED}."
