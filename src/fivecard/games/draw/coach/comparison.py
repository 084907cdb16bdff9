"""The plays open in one spot of Five-Card Draw, valued and explained."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from fivecard.engine.advice import Advice, joined, with_suits
from fivecard.engine.agents import Profile
from fivecard.engine.commentary import told
from fivecard.engine.events import Action, Drew, Wagered
from fivecard.engine.grading import (
    RARE_WITH_GROUP,
    RARE_WITH_HAND,
    Comparison,
    Holdings,
    Valued,
    Way,
)
from fivecard.engine.groups import DEALT
from fivecard.engine.reasons import SHOWDOWN_VALUE, Outcomes, Reason, with_no_cards_to_come
from fivecard.engine.rules import Move
from fivecard.games.draw.betting import (
    BETTING_STEPS,
    BIG_BLIND,
    CALL,
    DRAW_STEPS,
    FIRST_BET,
    FOLD,
    RAISE,
    Phase,
    steps_to,
)
from fivecard.games.draw.coach.groups import (
    Floats,
    Hold,
    buckets,
    categories,
    groups_at,
    hold_of,
    kept,
    places_by_strength,
    places_of_deals,
)
from fivecard.games.draw.coach.reasons import PURPOSES, HoldOutcomes, at_the_draw, before_the_draw
from fivecard.games.draw.coach.values import EXPERT, Prospects, after, as_seen, beaten, likely, ranges_of
from fivecard.games.draw.discards import CARDS_DRAWN, DISCARDS
from fivecard.games.draw.moves import column_of, move_at, move_label
from fivecard.games.draw.view import DrawView
from fivecard.ranking import Category
from fivecard.ranking.words import article
from fivecard.text import percent

# A rare play's charge is a share of what it would cost once noticed, and a share of a bet at least. A bet or
# a pat hand takes more: at these fixed stakes the Expert lets almost any bluff break even.
_CHARGE, _BLUFF_CHARGE, _LEAST_CHARGE = 0.07, 0.4, 0.02

_PAT, _RAISE = 0, BETTING_STEPS.index(RAISE)
_WAYS = (Way.FOLD, Way.CHECK_OR_CALL, Way.BET_OR_RAISE)
_MOST_HOLDS = 5
_WORTH_SAYING = 0.005
"""A draw's rarer endings are not named."""

_STAGES = {
    Phase.FIRST_BETTING: "Before the draw: {}",
    Phase.DRAW: "The draw: {}",
    Phase.SECOND_BETTING: "After the draw: {}",
}


class DrawComparison(Comparison[DrawView]):
    """The plays in a spot of Draw. A `column` is a policy's: a betting step, or at the draw a discard."""

    scale = 0.5
    """With fixed limits, no decision can lose as much of the pot as one in Heads-Up can."""

    def __init__(self, view: DrawView, opponent: Profile, prospects: Prospects) -> None:
        super().__init__(view, opponent, BIG_BLIND, acted=bool(view.history))
        self._prospects, self._spot, self._drawing = prospects, view.spot, view.spot.phase is Phase.DRAW
        self._opposition, self._chances = prospects.opposition, prospects.draws.expert(self._spot)
        self._values: Floats | None = None
        self._known: dict[int, Valued] = {}

    def valued(self, move: Move) -> Valued:
        return self._valued(column_of(self._spot, move))

    def candidates(self) -> list[Valued]:
        columns = self._holds() if self._drawing else map(BETTING_STEPS.index, self._spot.steps)
        return [self._valued(column) for column in columns]

    def way(self, move: Move) -> Way:
        return Way.DRAW if self._drawing else _WAYS[column_of(self._spot, move)]

    @property
    def expert(self) -> dict[Move, float]:
        return {move_at(self._spot, column): chance for column, chance in likely(self._chances)}

    def advice(self) -> Advice:
        advice = super().advice()
        if not self._drawing:
            return advice
        holds = [column_of(self._spot, choice.move) for choice in advice.choices]
        rows = tuple(
            (self._kept(hold) + (" *" if choice.charge else ""), *figures, self._improves(hold))
            for hold, choice, (_, *figures) in zip(holds, advice.choices, advice.rows, strict=True)
        )
        note = f"{self._outs(holds[0])} {advice.note}".strip()
        return replace(advice, headings=("Keep", *advice.headings[1:], "Improves"), rows=rows, note=note)

    def argue(self, best: Valued, rival: Valued) -> list[Reason]:
        if self._drawing:
            return [at_the_draw(self._hold_outcomes(best), self._hold_outcomes(rival))]
        if self._spot.phase is Phase.FIRST_BETTING:
            return before_the_draw(self._outcomes(best), self._outcomes(rival), self.pot)
        return [with_no_cards_to_come(self._outcomes(best), self._outcomes(rival), self.beats, self.pot)]

    def explained(self, reasons: Sequence[Reason]) -> str:
        said = [super().explained(reasons)]
        if self._drawing:
            said.insert(0, PURPOSES[hold_of(self.hand, column_of(self._spot, self.top.move))])
        if self.acted and len(reasons) == 1:
            said.append(self.reading(most=2))
        return " ".join(said)

    @property
    def beats(self) -> float:
        return self._prospects.beats(self._spot)

    def odds(self) -> str:
        if self._drawing:
            return self.reading()
        return f"{self.reading()} {self.standing()}"

    def standing(self) -> str:
        if self._spot.phase is Phase.SECOND_BETTING:
            return super().standing()
        return "" if self._drawing else f"So far you beat {self.hands_beaten()}."

    def action(self, name: str) -> tuple[str, ...]:
        moves = (event for event in self.view.events if isinstance(event, Drew | Wagered))
        stages = defaultdict(list)
        for (spot, _), event in zip(steps_to(self._spot), moves, strict=True):
            stages[spot.phase].append(told(event, name, self.view.seat))
        stages.setdefault(self._spot.phase, ["You are first to act."])
        return tuple(_STAGES[phase].format(" ".join(said)) for phase, said in stages.items())

    def holdings(self) -> Holdings:
        spot, groups = self._spot, groups_at(self._spot)
        if spot.phase is Phase.SECOND_BETTING:
            weights = np.bincount(
                places_by_strength(groups)[buckets().starts], self._opposition.by_bucket(spot)
            )
        else:
            weights = np.bincount(places_of_deals(), self._opposition.dealt(spot))
        holdings = Holdings(groups, (weights / weights.sum()).tolist(), self._prospects.draws.place(spot))
        return holdings._replace(verb="was most likely dealt") if self._drawing and spot.drawn else holdings

    def outlook(self) -> float:
        return self._prospects.winnings(self._spot) + self._spot.paid[self.view.role]

    @property
    def _chips(self) -> Floats:
        if self._values is None:
            self._values = self._prospects.values(self._spot)
        return self._values

    def _valued(self, column: int) -> Valued:
        if column not in self._known:
            move = move_at(self._spot, column)
            keeps = self._drawing and 0 < CARDS_DRAWN[column] < 5
            label = f"Keep {self._kept(column)}" if keeps else move_label(self._spot, move)
            self._known[column] = Valued(move, label, float(self._chips[column]), self._charge(column))
        return self._known[column]

    def _holds(self) -> list[int]:
        """The best hold of each sensible kind, and then the best with each other number of cards."""
        best: dict[tuple[Hold, int], int] = {}
        for column in sorted(range(DISCARDS), key=lambda column: -self._chips[column]):
            hold = hold_of(self.hand, column)
            # A player who is dealt a made hand wonders about drawing one or two, if only to hide it.
            tempting = self.hand.category >= Category.STRAIGHT and CARDS_DRAWN[column] <= 2
            if hold is not Hold.BROKEN or tempting or self._chances[column] >= RARE_WITH_HAND:
                best.setdefault((hold, CARDS_DRAWN[column]), column)
        by_value = sorted(best, key=lambda kind: -self._valued(best[kind]).value)
        firsts = {hold: (hold, count) for hold, count in reversed(by_value)}.values()
        return [best[kind] for kind in sorted(by_value, key=lambda kind: kind not in firsts)[:_MOST_HOLDS]]

    def _charge(self, column: int) -> float:
        if not (self.charged and self._is_rare(column)):
            return 0.0
        chips = float(self._chips[column])
        sound = sum(chance * float(self._chips[own]) for own, chance in likely(self._chances))
        share = _BLUFF_CHARGE if column == (_PAT if self._drawing else _RAISE) else _CHARGE
        bet = self._spot.bet_size if self._spot.phase is Phase.SECOND_BETTING else FIRST_BET
        # Against the Expert, an edge over its own play comes only of the cards that were seen.
        edge = max(chips - sound, 0.0)
        return edge + max(share * (sound - self._once_noticed(column, chips, sound)), _LEAST_CHARGE * bet)

    def _is_rare(self, column: int) -> bool:
        """Whether the Expert all but never plays such a hand so. A draw is seen only by its size."""
        spot = self._spot
        # To call or fold after the draw as the odds line says is always sound.
        if spot.phase is Phase.SECOND_BETTING and spot.to_call and column == self._chips[:_RAISE].argmax():
            return False
        step = CARDS_DRAWN[column] if self._drawing else column
        return bool(
            as_seen(spot, self._chances)[step] < RARE_WITH_HAND
            and ranges_of(EXPERT).by_group(spot)[self._prospects.draws.place(spot), step] < RARE_WITH_GROUP
        )

    def _once_noticed(self, column: int, chips: float, sound: float) -> float:
        """Roughly what a play would still win against someone who expected it. Sound play wins `sound`."""
        prospects, spot = self._prospects, self._spot
        if self._drawing:
            # The number of cards then tells no lie, and all that is left is how often each hold wins.
            usual = int(self._chances.argmax())
            drawn = spot.after(DRAW_STEPS[CARDS_DRAWN[usual]])
            if drawn.phase is Phase.DRAW:
                drawn = drawn.after(DRAW_STEPS[self._opposition.answers(drawn).argmax()])
            against = beaten(buckets().totals(self._opposition.held(drawn)))
            wins, usually = (prospects.draws.finals()[[column, usual]] @ against).tolist()
            return float(sound * wins / usually) if wins < usually else chips
        if column == _RAISE:
            return chips - self._lost_to_calls()
        if spot.phase is Phase.FIRST_BETTING:
            return chips
        if BETTING_STEPS[column] == FOLD:
            # They bet with every hand that they had, so that a call would pay.
            beats = prospects.beats(steps_to(spot)[-1][0])
            return sound - max(0.0, beats * (spot.pot + spot.to_call) - spot.to_call)
        if spot.to_call:
            # They stop bluffing, and a call that could beat nothing else is lost.
            return -spot.to_call if self.beats < 0.5 else chips
        # They stop calling, so that a bluff would take the pot.
        return sound - spot.pot * (1 - self.beats) if self.beats < SHOWDOWN_VALUE else chips

    def _lost_to_calls(self) -> float:
        """What a bet or raise loses if the hands that fold to it call instead."""
        prospects, raised = self._prospects, self._spot.after(RAISE)
        called = raised.after(CALL)
        if self._spot.phase is Phase.SECOND_BETTING:
            wins = prospects.beats(raised.after(FOLD))
        else:
            # Hands that fold before the draw are poor, and draw to little more than a new deal.
            hold = prospects.draws.expert(called if called.actor is self._spot.actor else called.after("3"))
            wins = float(prospects.draws.finals()[hold.argmax()] @ beaten(buckets().totals(DEALT)))
        return float(self._opposition.answers(raised)[0]) * max(0.0, raised.pot - wins * called.pot)

    def _outcomes(self, play: Valued) -> Outcomes:
        spot, prospects, own = self._spot, self._prospects, self.view.role
        step = BETTING_STEPS[column_of(spot, play.move)]
        outcomes = Outcomes(play.label, Action(spot.word(step)), spot.cost(step), play.chips)
        if step == FOLD:
            return outcomes
        played, last_betting = after(spot, step), spot.phase is Phase.SECOND_BETTING
        at_once = folds = from_folds = wins = from_worse = bluffed = 0.0
        for end, chance in prospects.ends(played, spot.phase):
            folded = end.phase is Phase.FOLDED
            if folded and end.actor is not own:
                folds += chance
                from_folds += chance * (end.winnings(own) + spot.paid[own])
            if immediate := end.history == played.history + FOLD:
                at_once = chance
            if last_betting:
                ahead = chance * prospects.beats(end)
                from_worse += ahead * (end.winnings(own, 1) + spot.paid[own])
                wins += 0.0 if immediate else ahead
                bluffed += ahead if folded and end.actor is own else 0.0
        outcomes = outcomes._replace(folds_at_once=at_once, folds=folds, from_folds=from_folds)
        if last_betting:
            wins /= max(1 - at_once, 1e-9)
            return outcomes._replace(wins_if_met=wins, from_worse=from_worse, bluffed=bluffed)
        wins, later_bluff = prospects.after_the_draw(played).tolist()
        return outcomes._replace(wins_if_met=wins, later_bluff=later_bluff)

    def _hold_outcomes(self, play: Valued) -> HoldOutcomes:
        column = column_of(self._spot, play.move)
        finals, drawn = (
            self._prospects.draws.finals()[column],
            after(self._spot, DRAW_STEPS[CARDS_DRAWN[column]]),
        )
        return HoldOutcomes(
            play.label,
            play.chips,
            wins=float(finals @ beaten(self._opposition.by_bucket(drawn))),
            finals=finals,
            values=self._opposition.final_values(drawn),
            at_least=self._by_category(column)[::-1].cumsum()[::-1],
        )

    def _kept(self, column: int) -> str:
        return "All five" if column == _PAT else with_suits(kept(self.hand, column)) or "Nothing"

    def _by_category(self, column: int) -> Floats:
        finals = self._prospects.draws.finals()[column]
        return np.bincount(categories()[buckets().starts], finals).astype(np.float64, copy=False)

    def _improvements(self, column: int) -> dict[Category, float]:
        """The chance that a discard ends in each category above the hand's own."""
        chances = self._by_category(column)
        return {category: float(chances[category]) for category in Category if category > self.hand.category}

    def _improves(self, column: int) -> str:
        return percent(sum(self._improvements(column).values()))

    def _outs(self, column: int) -> str:
        endings = [
            f"{article(category)}{category} ({percent(chance)})"
            for category, chance in self._improvements(column).items()
            if chance >= _WORTH_SAYING
        ]
        return f"The advised draw can make {joined(endings, 'or')}." if endings else ""
