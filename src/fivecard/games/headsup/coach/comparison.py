"""The plays open to the user in one spot, valued and compared. Hint, the chart and Review all read this."""

from typing import NamedTuple

from fivecard.engine.advice import Choice
from fivecard.games.headsup.betting import pot_sized
from fivecard.games.headsup.coach.expert_play import ExpertPlay
from fivecard.games.headsup.coach.opponent import KnownOpponent
from fivecard.games.headsup.coach.wager_value import Prospect, Prospects
from fivecard.games.headsup.commentary import wager_label
from fivecard.games.headsup.opponents.sizes import round_wager
from fivecard.games.headsup.rules import HeadsUpView

USUAL_SIZES = (0.5, 1, 2)
"""The bets and raises that a person would use, as shares of the pot."""

# As shares of the pot: where best ends, and where an inaccuracy, a mistake and a blunder begin.
AS_GOOD, INACCURACY, MISTAKE, BLUNDER = 0.02, 0.08, 0.2, 0.5

_NOTICED = 0.07
"""How much of what a rare play would cost once noticed is held against it now."""
_COUNTED = 0.005
"""The Expert's rarer wagers are left out of its worth, since each costs a question to the opponent.

Against itself they are all worth much the same, and its commonest are enough.
"""


class Play(NamedTuple):
    wager: int
    prospect: Prospect
    once_noticed: float | None
    """What it would cost against someone who noticed, if the Expert all but never makes it."""
    score: float
    """Its worth in chips, less the share of that cost which is held against it."""

    @property
    def worth(self) -> float:
        return self.prospect.chips


def signed(chips: float) -> str:
    return f"{chips:+,.1f}" if round(chips, 1) else "0.0"


class Comparison:
    def __init__(self, view: HeadsUpView, opponent: KnownOpponent) -> None:
        self.opponent = opponent
        self.prospects = Prospects(view, opponent)
        self.spot = spot = self.prospects.spot
        self.expert = ExpertPlay(self.prospects)
        least = max(self.expert.chances.values()) / 4 if opponent.is_expert else _COUNTED
        chances = {wager: chance for wager, chance in self.expert.chances.items() if chance >= least}
        usual = {0, spot.to_call, *(round_wager(spot, size) for size in USUAL_SIZES)}
        # Nothing beats the Expert's own sizes against it. Another bot may have a weakness at the extremes.
        extremes = () if opponent.is_expert else (pot_sized(spot, 0), round_wager(spot, 5), spot.max_wager)
        self._valued = {wager: self.prospects.of(wager) for wager in {*usual, *chances, *extremes}}
        self.expert_worth = sum(chance * self._valued[wager].chips for wager, chance in chances.items())
        """What the Expert's mix of plays with this hand wins against this opponent."""
        self.expert_worth /= sum(chances.values())
        self.passive = spot.to_call if self._valued[spot.to_call].chips > 0 else 0
        """Of the wagers that are no bet or raise, the better. The odds line gives the same answer."""

        plays = [self.play(wager) for wager in sorted(self._valued)]
        self.usual = [play for play in plays if play.wager in usual]
        self.best_usual, self.best_of_all = self._best_of(self.usual), self._best_of(plays)
        self.best = self.best_usual if self._will_do(self.best_usual) else self.best_of_all
        """What the coach advises: a size that a person would use, unless that gives up too much."""

    def play(self, wager: int) -> Play:
        """Any wager, as it counts."""
        prospect = self._valued.get(wager) or self.prospects.of(wager)
        odds_favour_it = wager == self.passive and self.spot.to_call > 0
        if odds_favour_it or not self.expert.is_rare(wager, prospect):
            return Play(wager, prospect, None, prospect.chips)
        cost = self.expert.cost_once_noticed(wager, self.expert_worth)
        held = max(_NOTICED * cost, AS_GOOD * self.spot.pot) if self.opponent.may_notice else 0.0
        return Play(wager, prospect, cost, prospect.chips - held)

    def choice(self, play: Play) -> Choice:
        return Choice(play.wager, wager_label(self.spot, play.wager), play.worth, signed(play.worth))

    def _best_of(self, plays: list[Play]) -> Play:
        """Of those that are worth about the most, the likeliest from the Expert, and then the smallest."""
        plays = [play for play in plays if play.wager == self.passive or play.wager > self.spot.to_call]
        enough = max(play.score for play in plays) - AS_GOOD * self.spot.pot / 2
        close = (play for play in plays if play.score >= enough)
        return max(close, key=lambda play: round(self.expert.chance_of_such(play.wager), 1))

    def _will_do(self, play: Play) -> bool:
        pot = self.spot.pot
        least = max(self.expert_worth - INACCURACY * pot, self.best_of_all.score - BLUNDER * pot)
        return play.score == play.worth and play.score > least
