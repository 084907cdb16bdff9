"""The randomness behind every deal.

A deal number must give the same cards in every release, and neither `random` nor NumPy promises that. So the
bytes come from SHA-256 in counter mode. Changing anything here changes every saved game.
"""

import secrets
from hashlib import sha256

from fivecard.checks import in_range, read_number

MAX_DEAL_NUMBER = 2**63 - 1
NEW_DEALS = 10**15 - 1
"""New numbers have 15 digits at most: JSON tools and spreadsheets round longer ones into another deal."""


class Secret(int):
    """Fixes the cards as a deal number does, but is too long to search for, and is never shown."""

    __str__ = int.__repr__

    @staticmethod
    def new() -> "Secret":
        return Secret(secrets.randbits(256))

    def __repr__(self) -> str:
        return "<secret>"


def deal_number_or_new(deal_number: int | None) -> int:
    """The given deal number, checked, or one that nobody can predict."""
    if deal_number is None:
        return secrets.randbelow(NEW_DEALS) + 1
    if isinstance(deal_number, Secret):
        return deal_number
    return in_range("A deal number", deal_number, 1, MAX_DEAL_NUMBER)


def read_deal_number(text: str) -> int:
    number = read_number(text)
    return in_range("A deal number", text if number is None else number, 1, MAX_DEAL_NUMBER)


def block(key: str, counter: int) -> bytes:
    """32 bytes of the endless stream that the key names."""
    return sha256(f"fivecard/{key}/{counter}".encode()).digest()


def dice(deal_number: int, round_number: int, step: int) -> float:
    """The computer's roll in [0, 1) for one decision, from a stream that shares nothing with the cards."""
    return (int.from_bytes(block(f"dice/{deal_number}/{round_number}/{step}", 0)[:8]) >> 11) / 2**53
