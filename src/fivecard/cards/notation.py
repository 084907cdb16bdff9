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
_RANKS |= {"deuce": 0, "trey": 1, "10": 8, "0": 8}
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
# U+FFFD is what a file's no-break space or curly quote becomes, if it was saved in a Windows code page.
_MARKS = r"""\ufffd,;:./\\|+&_\-‐-―·•，；、"'`‘’“”()\[\]{}"""
_SPACE = rf"[\s{_UNSEEN}]*"
_JOINT = rf"[\s{_UNSEEN}_-]*"
_SYMBOL = f"[{''.join(sign for sign in _SUITS if not sign.isascii())}]"

# The patterns that notation is made of. Case is ignored in ASCII only, or "ſ" would pass for "s".
SEPARATOR = rf"[\s{_UNSEEN}{_MARKS}]"
WORD = rf"[^\s{_UNSEEN}{_MARKS}]+"
RANK = f"(?ai:{'|'.join(sorted(_RANKS, key=len, reverse=True))})"
SUIT_NAME = f"(?ai:{'|'.join(name + '?' for name in SUIT_NAMES)})"
OF = f"{_JOINT}(?ai:of){_JOINT}"
SHORT_RANK = f"(?ai:10|[0{RANK_LETTERS}])"
_LETTER = f"(?ai:[{SUIT_LETTERS}])"
# Each rank takes the suit beside it, from the left, and nothing may be left over. So there is one reading.
CARD = "|".join(
    (
        f"({RANK}){OF}({SUIT_NAME}|{_SYMBOL})",
        rf"(?!a\s+{SUIT_NAME}\b(?<![sS]))({RANK}){_JOINT}({SUIT_NAME})",  # "a spade" is any spade.
        f"({RANK}){_SPACE}({_SYMBOL})",
        f"({SHORT_RANK})({_LETTER})",  # Short ranks only: "kings" is not the king of spades.
        rf"({SUIT_NAME}){_JOINT}({RANK})(?!\d)",
        rf"({_SYMBOL}){_SPACE}({RANK})(?!\d)",
        rf"({_LETTER})({SHORT_RANK})(?!\d)",
        f"[{''.join(_PICTURES)}]",
    )
)
LONE_CARD = rf"(?<!\w)(?:{CARD})(?!\w)"
_BRACKETS = r"\[([^\[\]]*)\]"
_NEARLY_A_CARD = rf"(?<!\w)(?:(?>{CARD})+|{SHORT_RANK}[a-z?])(?!\w)"
_SOME_CARDS = rf"{_NEARLY_A_CARD}|(?>{CARD}){{3}}"
# One card may be a player's initials, and two are in the word "cats" by chance.
_TWO_CARDS = rf"(?<!\w)(?:(?>{CARD}){SEPARATOR}+(?>{CARD})|(?!\w[a-z]{{3}}\b)(?>{CARD}){{2,}})(?!\w)"
FOUR_CARDS = rf"(?:(?>{CARD})\S{{0,3}}?){{4}}|(?:{_NEARLY_A_CARD}{SEPARATOR}*+){{4}}"
"""Most of a hand, though it may be mistyped."""
MEANT_AS_CARDS = f"{_TWO_CARDS}|{FOUR_CARDS}"
"""What no name, label or title holds."""
# As a program prints a card: ('Ace', 'Hearts'), Card(rank=10, suit='s') or {"suit": "♠", "rank": "K"}.
_FIELD = r"""\s*+(?:["']?\w++["']?\s*[:=]\s*)?["']?([\w♠-♧]++)["']?\s*+"""
_PAIR = rf"(?:\bCard)?[(\[{{]{_FIELD},{_FIELD}[)\]}}]"

_EXPECTED = "a rank (2 to 10, T, J, Q, K, A) and a suit (c, d, h, s), as in Td, 10♦ or ten of diamonds"


def read_cards(text: object) -> list[int]:
    """The index of each card in the text, in order.

    The text may hold nothing else but separators, unless its cards are in square brackets or after labels.
    """
    if not isinstance(text, str):
        raise CardError(f"Expected cards as text, such as 'As Kd', not {quoted(text)}.")
    if len(text) > MAX_LENGTH:
        raise CardError(f"{quoted(text)} is far too long to be cards.")
    try:
        return [_PLAIN[word] for word in text.replace(",", " ").split()]
    except KeyError:
        pass
    try:
        return _read_any(text)
    except CardError:
        if not (groups := card_groups(text)):
            raise
    return [index for group in groups for index in _read_any(group)]


def card_groups(text: str) -> list[str]:
    """The parts of the text that hold cards, where brackets or labels set them off from its words."""
    if "[" in text and not re.search(_TWO_CARDS, re.sub(_BRACKETS, "x", text)):
        groups = [group for group in re.findall(_BRACKETS, text) if re.search(_SOME_CARDS, group)]
        if groups:
            return groups
    # A label runs from the last card before a colon up to that colon.
    *labelled, last = re.sub(_PAIR, _join_pair, text).split(":")
    for place, part in enumerate(labelled):
        label = re.sub(rf"^(?:{SEPARATOR}|(?>{CARD})++(?!\w))*+", "", part)
        if not re.search(MEANT_AS_CARDS, label):
            labelled[place] = part.removesuffix(label)
    return [*labelled, last] if re.search(CARD, last) else []


def _join_pair(pair: re.Match[str]) -> str:
    for rank, suit in (pair.groups(), pair.groups()[::-1]):
        # A program that prints a rank of 0 counts from it, and means no ten.
        if rank != "0" and re.fullmatch(rf"{RANK} (?:{SUIT_NAME}|{_LETTER}|{_SYMBOL})", f"{rank} {suit}"):
            return f" {rank}{SUIT_SYMBOLS[_SUITS[suit[0].lower()]]}, "
    return pair[0]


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
            one, other = piece[last - 1].lower(), piece[last].lower()
            rank, suit = (one, other) if one in _RANKS else (other, one)
            indices.append(4 * _RANKS[rank] + _SUITS[suit[0]])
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
    if doubt := _doubt(word):
        return f"{quoted(word)} is not a card: {doubt}. Expected {_EXPECTED}."
    strange = next((c for c in word if not c.isascii() and c not in _SUITS and c not in _PICTURES), None)
    if strange is None:
        return f"{quoted(word)} is not a card. Expected {_EXPECTED}."
    # It may look just like a card, so say what it really is.
    name = unicodedata.name(strange, "not a readable character").lower()
    return f"{quoted(word)} is not a card (U+{ord(strange):04X} is {name}). Expected {_EXPECTED}."


def _doubt(word: str) -> str | None:
    """What to write instead of a card that means different things to different people."""
    for rank, suit in ((word[:-1], word[-1:].lower()), (word[1:], word[:1].lower())):
        if suit in _SUITS and rank == "1":
            return f"1 may be an ace or a ten, so write A{suit} or T{suit}"
        if suit in _SUITS and rank.upper() in ("B", "D", "R", "V"):
            return f"rank letters are English, so write J{suit}, Q{suit} or K{suit}"
    return None
