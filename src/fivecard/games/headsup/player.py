"""A player's chips and cards."""

from fivecard.checks import in_range
from fivecard.errors import IllegalMoveError
from fivecard.games.headsup.betting import MAX_CHIPS
from fivecard.ranking import Hand


class Player:
    """A balance of whole chips and, once dealt, a five-card hand."""

    __slots__ = ("_balance", "_hand")

    def __init__(self, balance: int = 200) -> None:
        self._balance = in_range("A balance", balance, 1, MAX_CHIPS)
        self._hand: Hand | None = None

    @property
    def balance(self) -> int:
        return self._balance

    @property
    def hand(self) -> Hand | None:
        return self._hand

    def take(self, hand: Hand) -> None:
        """Pick up a new hand."""
        self._hand = hand

    def pay(self, chips: int) -> None:
        if not 0 <= chips <= self._balance:
            raise IllegalMoveError(f"A player with {self._balance:,} cannot pay {chips:,}.")
        self._balance -= chips

    def collect(self, chips: int) -> None:
        if chips < 0:
            raise IllegalMoveError(f"A player cannot collect {chips:,}.")
        self._balance += chips

    def __repr__(self) -> str:
        return f"<Player with {self._balance:,}>"
