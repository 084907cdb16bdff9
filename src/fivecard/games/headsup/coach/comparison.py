"""The wagers open in one spot of Heads-Up, valued and explained."""

from functools import cache, partial

from fivecard.engine.agents import Profile
from fivecard.engine.commentary import told
from fivecard.engine.events import Wagered
from fivecard.engine.grading import Comparison, Holdings, Valued, Way
from fivecard.engine.reasons import Outcomes, Reason, with_no_cards_to_come
from fivecard.engine.rules import Move
from fivecard.games.headsup.betting import action_of, counted_in, pot_sized
from fivecard.games.headsup.coach.groups import GROUPS, ROWS, place_of
from fivecard.games.headsup.coach.values import ExpertPlay, Policies, Prospects
from fivecard.games.headsup.moves import wager_label
from fivecard.games.headsup.rules import HeadsUpView

_LISTED_SIZES = (0.5, 1, 2)
"""The bets and raises that a person would think of, as shares of the pot."""

# A rare play's charge is this share of what it would cost once noticed, and this share of the pot at least.
_CHARGE, _LEAST_CHARGE = 0.07, 0.02

_COUNTED = 0.005
"""A charge leaves out the Expert's rarer wagers, since each takes a question to the opponent."""
_NEVER = 0.0005
"""The solver leaves traces of wagers that the Expert has all but dropped."""


class HeadsUpComparison(Comparison[HeadsUpView]):
    def __init__(self, view: HeadsUpView, opponent: Profile, policies: Policies) -> None:
        self._prospects = Prospects(view, policies)
        self._spot = self._prospects.spot
        self._sound = cache(partial(ExpertPlay, self._prospects))
        self._prospect = cache(self._prospects.of)
        self._known: dict[int, Valued] = {}
        super().__init__(view, opponent, self._spot.ante, acted=bool(self._spot.wagers))

    def valued(self, move: Move) -> Valued:
        wager = counted_in(self._spot, move)
        if wager not in self._known:
            label = wager_label(self._spot, wager)
            self._known[wager] = Valued(wager, label, self._prospect(wager).chips, self._charge(wager))
        return self._known[wager]

    def candidates(self) -> list[Valued]:
        wagers = {0, self._spot.to_call, *(pot_sized(self._spot, size) for size in _LISTED_SIZES)}
        return [self.valued(wager) for wager in sorted(wagers)]

    def way(self, move: Move) -> Way:
        wager, call = int(move), self._spot.to_call
        return Way.FOLD if wager < call else Way.CHECK_OR_CALL if wager == call else Way.BET_OR_RAISE

    @property
    def expert(self) -> dict[Move, float]:
        return {wager: chance for wager, chance in self._sound().chances.items() if chance >= _NEVER}

    def argue(self, best: Valued, rival: Valued) -> list[Reason]:
        return [with_no_cards_to_come(self._outcomes(best), self._outcomes(rival), self.beats, self.pot)]

    @property
    def beats(self) -> float:
        return self._prospects.wins

    def action(self, name: str) -> tuple[str, ...]:
        wagers = (event for event in self.view.events if isinstance(event, Wagered))
        return (" ".join(told(event, name, self.view.seat) for event in wagers) or "You are first to act.",)

    def holdings(self) -> Holdings:
        shares = [float(self._prospects.range[rows].sum()) for rows in ROWS]
        return Holdings(GROUPS, shares, place_of(self.hand))

    def _outcomes(self, play: Valued) -> Outcomes:
        wager = int(play.move)
        chips, folds, *others = self._prospect(wager)
        action = action_of(wager, self._spot.to_call)
        return Outcomes(play.label, action, wager, chips, folds, folds, folds * self.pot, *others)

    def _charge(self, wager: int) -> float:
        if not self.charged or not self._sound().is_rare(wager, self._prospect(wager)):
            return 0.0
        # To call or fold as the odds line says is always sound.
        if (call := self._spot.to_call) and wager == (call if self._prospect(call).chips > 0 else 0):
            return 0.0
        noticed = self._sound().cost_once_noticed(wager, self._experts_chips())
        return max(_CHARGE * noticed, _LEAST_CHARGE * self.pot)

    def _experts_chips(self) -> float:
        """What the Expert's own play of the hand wins."""
        chances = self._sound().chances
        # Against itself all its wagers win much the same, so the commonest are enough.
        least = max(chances.values()) / 4 if self.against_expert else _COUNTED
        counted = {wager: chance for wager, chance in chances.items() if chance >= least}
        won = sum(chance * self._prospect(wager).chips for wager, chance in counted.items())
        return won / sum(counted.values())
