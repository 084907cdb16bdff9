"""A strategy in a seat at the table."""

from __future__ import annotations

import threading
from typing import TYPE_CHECKING

from fivecard.engine.agents import Bot, Dice, Noticed, Opponent
from fivecard.engine.rules import Seat
from fivecard.engine.seated_strategy import SeatedStrategy
from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.opponents.played import Played, first_kept, played_by, remembered, written
from fivecard.games.headsup.opponents.registry import SHARK, seated
from fivecard.games.headsup.rules import HeadsUpView, Round

if TYPE_CHECKING:
    from fivecard.games.headsup.opponents.policy import Policy, Strategy


class HeadsUpBot(Bot[HeadsUpView]):
    """One that learns is told only what the view holds, so the same match gets the same play."""

    def __init__(self, opponent: Opponent) -> None:
        self._name = opponent.name
        self._is_shark = opponent.name == SHARK
        self._remembered = remembered(opponent.memory) if self._is_shark else []
        self._strategy: SeatedStrategy[Strategy] | None = None
        # The strategy knows the remembered rounds and then `_told`, but for the oldest `_first` of them.
        self._told: tuple[Round, ...] = ()
        self._first = 0
        # A move that an undo made stale may still be in the making on another thread.
        self._lock = threading.Lock()

    def choose(self, view: HeadsUpView, dice: Dice) -> int:
        from fivecard.games.headsup.opponents.policy import sample

        assert view.spot and view.hand
        # The strategy gets the public spot alone. Only here is the row of the real hand looked up.
        roll = dice(view.round_number, len(view.wagers))
        return sample(self._policy(view, view.seat, view.spot), view.hand.strength, roll)

    def policy(self, view: HeadsUpView, spot: Spot) -> Policy:
        """What it would do in any spot, knowing what it knew when the view's round began.

        The view is its opponent's, and may lie before or after the last one given.
        """
        return self._policy(view, view.seat.opponent, spot)

    def memory(self, view: HeadsUpView) -> str | None:
        return written(self._kept(view)) if self._is_shark else None

    def report(self, view: HeadsUpView) -> Noticed | None:
        if not self._is_shark:
            return None
        from fivecard.games.headsup.opponents.shark.noticed import noticed

        return noticed(self._kept(view))

    def _policy(self, view: HeadsUpView, seat: Seat, spot: Spot) -> Policy:
        from fivecard.games.headsup.opponents.policy import consult

        with self._lock:
            return self._knowing(view, seat).call(consult, spot)

    def _knowing(self, view: HeadsUpView, seat: Seat) -> SeatedStrategy[Strategy]:
        """The strategy, told of the rounds before the view's and no others."""
        from fivecard.games.headsup.opponents.policy import tell

        # It is put back only once it has been told all, in case a user's bot fails on the way.
        bot, self._strategy = self._strategy, None
        rounds = view.rounds[: max(view.round_number - 1, 0)]
        first = self._first_kept(rounds)
        # The Shark does without its own folded hands, so that the other view is enough to repeat its play.
        own = view.strengths if view.seat is seat and not self._is_shark else ()
        untold = len(self._remembered) + len(self._told)
        if bot is None or bot.was_stopped or (bot.learns and not self._leads_to(first, rounds)):
            bot, untold = seated(self._name), first
        if bot.learns:
            for played in self._played(seat, rounds, untold, own):
                bot.call(tell, played)
        self._strategy, self._told, self._first = bot, rounds, first
        return bot

    def _leads_to(self, first: int, rounds: tuple[Round, ...]) -> bool:
        """Whether what the strategy has been told is the beginning of these rounds."""
        return first == self._first and rounds[: len(self._told)] == self._told

    def _first_kept(self, rounds: tuple[Round, ...]) -> int:
        """The Shark need not be told what it would have forgotten."""
        return first_kept(len(self._remembered) + len(rounds)) if self._is_shark else 0

    def _kept(self, view: HeadsUpView) -> list[Played]:
        return self._played(view.seat, view.rounds, self._first_kept(view.rounds))

    def _played(
        self, seat: Seat, rounds: tuple[Round, ...], start: int, own: tuple[int, ...] = ()
    ) -> list[Played]:
        """The remembered rounds and then these, without the oldest `start` of them."""
        recent = rounds[max(start - len(self._remembered), 0) :]
        return [
            *self._remembered[start:],
            *(played_by(seat, each, own[each.number - 1] if own else None) for each in recent),
        ]
