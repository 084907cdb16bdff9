"""The plays open to the user in one spot, valued and compared. Hint, the chart and Review all read this."""

from functools import cached_property, lru_cache

import numpy as np

from fivecard.engine.advice import Choice
from fivecard.games.draw.betting import BETTING_STEPS, FIRST_BET, RAISE, Phase, Spot
from fivecard.games.draw.coach.groups import groups_at, place_of, places
from fivecard.games.draw.coach.holds import kept
from fivecard.games.draw.coach.noticed import worth_once_noticed
from fivecard.games.draw.coach.opponent import KnownOpponent
from fivecard.games.draw.coach.ranges import EXPERT, Ranges, ranges_of
from fivecard.games.draw.coach.sample import Floats, hands_at
from fivecard.games.draw.commentary import move_label
from fivecard.games.draw.discards import CARDS_DRAWN
from fivecard.games.draw.moves import move_at
from fivecard.games.draw.view import DrawView

# As shares of a bet: where best ends, and where an inaccuracy, a mistake and a blunder begin.
AS_GOOD, INACCURACY, MISTAKE, BLUNDER = 0.02, 0.08, 0.2, 0.5

# A play is rare if the Expert makes it less often than these: with the very hand, and with its group.
_RARE_WITH_HAND, _RARE_WITH_GROUP = 0.02, 0.05
# How much of what a rare play would cost once noticed is held against it now. A bet or a pat hand gets the
# larger share: at these fixed stakes the Expert lets almost any bluff break even, and people soon notice.
_NOTICED, _NOTICED_BLUFF = 0.07, 0.4

_PAT, _RAISE = 0, BETTING_STEPS.index(RAISE)


def signed(chips: float) -> str:
    return f"{chips:+z,.1f}" if round(chips, 1) else "0.0"


class Comparison:
    """A play is a column of a policy: a betting step, or at the draw a discard."""

    def __init__(self, view: DrawView, opponent: KnownOpponent) -> None:
        prospects, spot = opponent.prospects(view), view.spot
        self.prospects, self.spot, self.opponent, self.hand = prospects, spot, opponent, prospects.hand
        self.drawing = spot.phase is Phase.DRAW
        self.bet = spot.bet_size if spot.phase is Phase.SECOND_BETTING else FIRST_BET
        self.worths, self.chances = prospects.worths(spot), prospects.expert(spot)
        self.plays: list[int] = np.flatnonzero(np.isfinite(self.worths)).tolist()
        self.expert_worth = float(self.chances[self.plays] @ self.worths[self.plays])
        """What the Expert's mix of plays with this hand wins against this opponent."""
        self._passive = int(self.worths[:2].argmax()) if spot.drawn and spot.to_call else None
        """After the draw, the better of folding and calling. The odds line gives the same answer."""
        sound = [play for play in self.plays if self._passive in (None, play) or play == _RAISE]
        sound = [play for play in sound if not (opponent.is_expert and self.is_rare(play))]
        # Against the Expert, a small edge comes of the cards seen, and is no reason to leave its usual play.
        slack = self.bet * (INACCURACY if opponent.is_expert else AS_GOOD / 2)
        self._enough = self.worths[sound].max() - slack
        self.best = max(
            (play for play in sound if self.worths[play] >= self._enough),
            key=lambda play: (round(float(self.chances[play]), 2), self.worths[play]),
        )
        """What the coach advises: of the plays that are worth about the most, the Expert's likeliest."""

    def choice(self, play: int) -> Choice:
        move, worth = move_at(self.spot, play), float(self.worths[play])
        label = move_label(self.spot, move)
        if self.drawing and 0 < CARDS_DRAWN[play] < 5:
            label += f" to {' '.join(map(str, kept(self.hand, play)))}"
        return Choice(move, label, worth, signed(worth))

    def is_rare(self, play: int) -> bool:
        """Whether the Expert all but never plays such a hand so. A draw is seen only by its size."""
        return play != self._passive and self._rare_steps[CARDS_DRAWN[play] if self.drawing else play]

    @cached_property
    def _rare_steps(self) -> list[bool]:
        with_hand, place = as_seen(self.spot, self.chances), place_of(groups_at(self.spot), self.hand)
        with_group = chances_by_group(ranges_of(EXPERT), self.spot)[place]
        return list(map(bool, (with_hand < _RARE_WITH_HAND) & (with_group < _RARE_WITH_GROUP)))

    def once_noticed(self, play: int) -> float:
        """What a rare play would cost against someone who noticed."""
        left = worth_once_noticed(
            self.prospects, self.spot, play, float(self.worths[play]), self.expert_worth
        )
        return max(0.0, self.expert_worth - left)

    def is_bad_habit(self, play: int) -> bool:
        """Whether it would cost much more against a person than its worth against the Expert shows."""
        return self.score(play) < self.worths[play] and self.once_noticed(play) > MISTAKE * self.bet

    def score(self, play: int) -> float:
        """Its worth, less something for a rare play against the Expert, who stands for people who notice."""
        worth = float(self.worths[play])
        if not (self.opponent.is_expert and self.is_rare(play)):
            return worth
        share = _NOTICED_BLUFF if play == (_PAT if self.drawing else _RAISE) else _NOTICED
        return min(worth, self.expert_worth) - max(share * self.once_noticed(play), AS_GOOD * self.bet)

    def sound_mix(self) -> Floats:
        """The advice as a policy. Where the Expert mixes plays that are as good against it, so does this."""
        mix = self.chances * (self.worths >= self._enough) * self.opponent.is_expert
        mix[self.best] += _RARE_WITH_HAND
        shares: Floats = mix / mix.sum()
        return shares


def as_seen(spot: Spot, policy: Floats) -> Floats:
    """A policy as the other player sees it: at the draw, by the number of cards."""
    return policy @ np.eye(6)[CARDS_DRAWN] if spot.phase is Phase.DRAW else policy


@lru_cache(maxsize=1024)
def chances_by_group(player: Ranges, spot: Spot) -> Floats:
    """How often a strategy takes each step, with a row for each group of hands."""
    groups, (hands, shares) = groups_at(spot), hands_at(spot)
    members = np.eye(len(groups))[places(groups, hands)].T * shares
    chances: Floats = members @ as_seen(spot, player.policy(spot, hands)) / members.sum(axis=1)[:, None]
    return chances
