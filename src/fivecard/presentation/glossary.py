"""Poker's words, each explained once, and the way to find them in a sentence."""

import re
from functools import cache
from typing import NamedTuple

from fivecard.errors import OptionError
from fivecard.text import quoted


class Term(NamedTuple):
    word: str
    meaning: str


# Each key is the word, and then its other forms.
_MEANINGS = {
    "Accuracy": "How near your decisions came to the best ones, from 0 to 100%. The cards that you were "
    "dealt do not change it.",
    "All-in, all in": "To bet every chip that you have. You cannot be made to fold after that.",
    "Ante, antes": "Chips that must be paid before the cards are dealt, so that there is something to win.",
    "Bet, bets, betting": "To put chips in the pot when nobody else has yet. The others must match them, "
    "or give up.",
    "Big blind, big blinds": "The larger of the two forced bets, and the player who pays it.",
    "Blinds, blind": "Two forced bets, one small and one big, that are made before the cards are dealt. "
    "Players take turns to pay them.",
    "Bluff, bluffs, bluffing, bluffed": "To bet with a poor hand, in the hope that a better one will fold.",
    "Button": "The disc marked D, and the player who has it. That player acts last after the draw, which "
    "is an advantage. It moves on after every hand.",
    "Call, calls, calling": "To match a bet, and so stay in the hand.",
    "Charge, charged": "What the coach takes off the value of a play that good players all but never make.",
    "Check, checks, checking, checked": "To pass without betting. It is free, and you can do it only "
    "when there is no bet to match.",
    "Chips, chip": "The counters that poker is played for. Here they are worth nothing but the score.",
    "Discard, discards, discarded": "To throw a card away for a new one. It does not come back.",
    "Draw, draws, drawing, drew": "The turn at which you may swap any of your cards for new ones. A hand "
    "that is one card short of a straight or a flush is also called a draw.",
    "Exploit, exploits": "A play that wins extra chips because of one opponent's habit.",
    "Flush, flushes": "Five cards of one suit. It beats a straight.",
    "Fold, folds, folding, folded": "To give up your cards and the pot, and pay nothing more.",
    "Four of a kind": "Four cards of one rank. It beats a full house.",
    "Full house": "Three cards of one rank and two of another. It beats a flush.",
    "High card": "Five cards that make nothing else. The highest card counts, and any pair beats it.",
    "Kicker, kickers": "A card that is not part of your pair, two pair or three of a kind. When those are "
    "equal, the higher kicker wins.",
    "Knockout": "An evening with no rebuys, in which the blinds rise and the last player with chips wins.",
    "Limit, fixed limit, pot limit, no limit": "How much may be bet. Fixed limit has set amounts, pot limit "
    "allows up to the size of the pot, and no limit allows all your chips.",
    "Missed chance, missed chances": "A sound play, where a habit of this opponent's offered more.",
    "Pair, pairs": "Two cards of one rank, such as two nines. It beats a high card.",
    "Par": "The accuracy that the Expert would have had with your decisions to make.",
    "Pot, pots, main pot": "The chips that have been put in during this hand. The winner takes them.",
    "Pot odds, price": "What a call costs, as a share of the pot once you have called. To pay 10 for a pot "
    "that will be 40, you need to win one time in four.",
    "Raise, raises, raising, raised": "To match a bet and add more, which the others must then match.",
    "Rank, ranks": "A card's number or picture. From the lowest: 2 to 10, jack, queen, king, ace.",
    "Rebuy, rebuys": "To fill your stack up again with new chips.",
    "Ring game": "An evening at which players may come, go and rebuy as they like.",
    "Royal flush": "Ten, jack, queen, king and ace of one suit. It is the best hand of all.",
    "Showdown, showdowns": "The end of a hand, at which the players who have not folded show their cards.",
    "Side pot, side pots": "The chips that were bet beyond what an all-in player could match. That player "
    "cannot win them.",
    "Small blind": "The smaller of the two forced bets, and the player who pays it.",
    "Sound": "A sound play is one that the Expert would often make with the same hand.",
    "Stack, stacks": "All the chips that a player has.",
    "Stand pat, stands pat, stood pat, standing pat, pat": "To keep all five cards at the draw.",
    "Straight, straights": "Five ranks in a row, such as 5-6-7-8-9. It beats three of a kind.",
    "Straight flush": "Five ranks in a row, all of one suit. It beats four of a kind.",
    "Suit, suits": "Clubs, diamonds, hearts or spades. No suit is better than another.",
    "Three of a kind": "Three cards of one rank. It beats two pair.",
    "Two pair": "Two cards of one rank and two of another. It beats one pair.",
    "Value bet, value bets, for value": "A bet with a good hand, in the hope that a worse one will call.",
}

TERMS = {
    form: Term(forms.partition(",")[0], meaning)
    for forms, meaning in _MEANINGS.items()
    for form in forms.lower().split(", ")
}
"""By each of their forms, in lower case."""
PATTERN = rf"(?<![\w-])(?<!Five-Card )({'|'.join(sorted(TERMS, key=len, reverse=True))})(?![\w-])"
"""Matches any form, the longest first. Python and JavaScript read it alike, ignoring case."""


def glossary() -> list[Term]:
    """Every term once, in alphabetical order."""
    return sorted(set(TERMS.values()))


def look_up(word: str) -> Term:
    if term := TERMS.get(" ".join(word.lower().split())):
        return term
    known = ", ".join(each.word.lower() for each in glossary())
    raise OptionError(f"The glossary has no {quoted(word)}. It has: {known}.")


def split_at_terms(text: str) -> list[tuple[str, Term | None]]:
    """The text in pieces. A piece that is a term's first mention comes with that term."""
    pieces: list[tuple[str, Term | None]] = []
    for piece in _finder().split(text):
        term = TERMS.get(piece.lower())
        pieces.append((piece, None if any(term == seen for _, seen in pieces) else term))
    return pieces


@cache
def _finder() -> re.Pattern[str]:
    return re.compile(PATTERN, re.IGNORECASE)
