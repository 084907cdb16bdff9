"""How the Expert follows a hand: the spot that it has come to, and what the moves say of the cards."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from fivecard.games.night.players import last_betting, spots
from fivecard.games.night.players.hands import GROUPS
from fivecard.games.night.players.spots import DRAW, MOST, NO_SIZES, STAGE, TURN, State
from fivecard.games.night.players.tables import Chances, Strategy, Tables

_SLIP = 0.01
"""How often any hand makes any move."""
_LEAST_DOUBT, _MOST_DOUBT, _POSING = 0.03, 0.4, 0.003
"""The other player may be posing as strong, or as weak. The doubt is greater in a rarer line of play: it is
the chance of a pose, over the chance of that line."""


class _Choice(NamedTuple):
    seat: int
    strategy: Strategy | None
    """How the Expert would have played that spot."""
    action: int
    is_draw: bool = False


@dataclass(frozen=True)
class Reading:
    """A hand so far, as followed from one seat. Seats are counted as in the state."""

    tables: Tables
    seat: int
    state: State
    choices: tuple[_Choice, ...] = ()
    reply: Strategy | None = None
    """In betting that is solved, the answer to the other player's last move."""

    def strategy(self) -> Strategy | None:
        """How the Expert would play here. None in a rare spot, and at the other's turn in solved betting."""
        if not spots.is_solved(self.state):
            return self._stored()
        return (self.reply or self._solved(None)[0]) if self.state[TURN] == self.seat else None

    def after(self, strategy: Strategy | None, action: int, total: int) -> "Reading":
        """One move later. `strategy` is this spot's, and only a bet or raise needs its total."""
        state, turn, reply = list(self.state), self.state[TURN], None
        spots.play(state, action, total)
        if spots.is_solved(self.state) and turn != self.seat and state[STAGE] != spots.OVER:
            reply, strategy = self._solved((action, total))
        choice = _Choice(turn, strategy, action, self.state[STAGE] == DRAW)
        return replace(self, state=state, choices=(*self.choices, choice), reply=reply)

    def _solved(self, theirs: last_betting.Move | None) -> tuple[Strategy, Strategy]:
        playing = tuple(choice for choice in self.choices if self.state[spots.LINE + choice.seat])
        return _solved(self.tables, self.seat, tuple(self.state), playing, theirs)

    def _stored(self) -> Strategy | None:
        state, last = self.state, self.choices[-1] if self.choices else _Choice(0, None, 0)
        key = spots.exact_key(state, last.strategy.key if last.strategy else 0, last.action)
        if exact := self.tables.get(key):
            return exact
        actions = spots.actions_of(state)
        if summary := self.tables.get(spots.summary_key(state, actions)):
            return summary
        if state[STAGE] == DRAW and not spots.at_stake(state):
            return None  # A rough spot might draw so as to bluff, and there is no betting left.
        # The same spot with fewer sizes to choose from is better than none.
        fewer = (actions, actions & NO_SIZES | 1 << MOST, actions & NO_SIZES)
        return next(filter(None, (self.tables.get(spots.rough_key(state, each)) for each in fewer)), None)


@lru_cache(4096)
def _solved(
    tables: Tables,
    seat: int,
    state: tuple[int, ...],
    choices: tuple[_Choice, ...],
    theirs: last_betting.Move | None,
) -> tuple[Strategy, Strategy]:
    own = _likely_hands(tables, [choice for choice in choices if choice.seat == seat])
    other = _likely_hands(tables, [choice for choice in choices if choice.seat != seat])
    doubt = min(_LEAST_DOUBT + _POSING / other.sum(), _MOST_DOUBT)
    # Five random cards are mostly poor. An even share for each group adds the great hands.
    anything = tables.cards.dealt @ tables.cards.finals[0] + 0.5 / GROUPS
    other = other / other.sum() + doubt * anything
    return last_betting.solve(list(state), seat, theirs, own / own.sum(), other / other.sum())


def _likely_hands(tables: Tables, choices: list[_Choice]) -> Chances:
    """The chance of making these choices and ending in each group, for one who plays as the Expert does."""
    chances = tables.cards.dealt.astype(float)
    for choice in choices:
        if choice.strategy:
            chances *= choice.strategy.by_action().get(choice.action, 0) + _SLIP
        if choice.is_draw:
            chances @= tables.cards.finals[choice.action]
    return chances
