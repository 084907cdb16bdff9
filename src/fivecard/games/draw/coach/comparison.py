"""The plays open in one spot of Five-Card Draw, valued and explained."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from fivecard.engine.advice import Advice, how_often, joined, with_suits
from fivecard.engine.agents import Profile
from fivecard.engine.commentary import told
from fivecard.engine.events import Drew, Wagered
from fivecard.engine.grading import (
    RARE_WITH_GROUP,
    RARE_WITH_HAND,
    SHOWDOWN_VALUE,
    STRONG,
    Comparison,
    Holdings,
    Valued,
    Way,
)
from fivecard.engine.groups import DEALT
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
    place_of,
    places_by_strength,
    places_of_deals,
)
from fivecard.games.draw.coach.values import EXPERT, Prospects, as_seen, beaten, likely, ranges_of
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
_FOLDS_OFTEN = 0.1
_WORTH_SAYING = 0.005
"""A draw's rarer endings are not named."""

_STAGES = {
    Phase.FIRST_BETTING: "Before the draw: {}",
    Phase.DRAW: "The draw: {}",
    Phase.SECOND_BETTING: "After the draw: {}",
}
_WHY_HOLD = {
    Hold.MADE: "Your hand is made already.",
    Hold.DISGUISE: "A draw would seldom improve this hand, and standing pat makes it look like a better one.",
    Hold.BLUFF: "This is a bluff: a pat hand looks like a straight or better, so a bet can take the pot.",
    Hold.MATCHED: "Keep only the cards that match, for the best chance to improve.",
    Hold.KICKER: "A kicker can make a higher two pair, and drawing fewer cards looks stronger.",
    Hold.FLUSH_DRAW: "Go for the flush.",
    Hold.STRAIGHT_DRAW: "Go for the straight.",
    Hold.PAIR_FOR_FLUSH: "Break the pair: here the chance of a flush is worth more.",
    Hold.PAIR_FOR_STRAIGHT: "Break the pair: here the chance of a straight is worth more.",
    Hold.HIGH_CARDS: "You have no pair, so keep what is likeliest to make a winner.",
    Hold.NOTHING: "None of these cards is worth keeping.",
    Hold.BROKEN: "Break up the hand: drawing hides its strength, and here that is worth more.",
}
_WHY_HOLD_WITH = {
    (Hold.KICKER, Category.THREE_OF_A_KIND): "With a kicker you draw one card, which looks like two pair.",
    (Hold.MATCHED, Category.FOUR_OF_A_KIND): "Drawing one card cannot hurt, and it hides your hand.",
}


class DrawComparison(Comparison[DrawView]):
    """A column is one of a policy's: a betting step, or at the draw a discard."""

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

    def why(self) -> str:
        column = column_of(self._spot, self.top.move)
        if self._drawing:
            hold = hold_of(self.hand, column)
            why = _WHY_HOLD_WITH.get((hold, self.hand.category), _WHY_HOLD[hold])
        elif self._spot.phase is Phase.FIRST_BETTING:
            why = self._why_before_the_draw(BETTING_STEPS[column])
        else:
            why = self._why_after_the_draw(BETTING_STEPS[column])
        return f"{why} {self.reading(most=2)}" if self.acted else why

    @property
    def beats(self) -> float:
        return self._prospects.beats(self._spot)

    def odds(self) -> str:
        if self._drawing:
            return self.reading()
        return f"{self.reading()} {self.standing() if self._spot.drawn else self._so_far()}"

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
            weights = np.bincount(places_by_strength(groups), self._opposition.held(spot))
        else:
            weights = np.bincount(places_of_deals(), self._opposition.dealt(spot))
        held = Holdings(groups, (weights / weights.sum()).tolist(), place_of(groups, self.hand))
        return held._replace(verb="was most likely dealt") if self._drawing and spot.drawn else held

    def outlook(self) -> float:
        return self._prospects.winnings(self._spot) + self._spot.paid[self.view.position]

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
            and ranges_of(EXPERT).by_group(spot)[place_of(groups_at(spot), self.hand), step] < RARE_WITH_GROUP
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

    def _so_far(self) -> str:
        return f"So far you beat {self.hands_beaten()}."

    def _why_before_the_draw(self, step: str) -> str:
        spot, beats = self._spot, self.beats
        if step == RAISE and beats >= 0.5:
            advice = "Build the pot."
        elif step == RAISE and (folds := self._opposition.answers(spot.after(RAISE))[0]) >= _FOLDS_OFTEN:
            advice = f"Raise anyway: you win the pot at once {how_often(folds)}, and still have the draw."
        elif step == RAISE:
            advice = "Raise anyway: you still have the draw, and a raise makes your later bets look strong."
        elif step == FOLD:
            advice = "Your chances in the draw are not worth the price."
        elif beats >= STRONG and not spot.history:
            advice = "Set a trap: just call, and invite a raise."
        elif not spot.to_call:
            advice = "Take the free draw."
        elif RAISE in spot.steps:
            advice = "With the draw to come, your hand is worth a call, but not a raise."
        else:
            advice = "With the draw to come, your hand is worth a call."
        return f"{self._so_far()} {advice}"

    def _why_after_the_draw(self, step: str) -> str:
        if step != RAISE:
            return self.why_not_bet(traps=not self._spot.after(CALL).over)
        raised = self._spot.after(RAISE)
        folds = float(self._opposition.answers(raised)[0])
        wins_if_met = (self.beats - folds * self._prospects.beats(raised.after(FOLD))) / max(1 - folds, 1e-9)
        return self.why_bet(folds, min(wins_if_met, 1.0))

    def _kept(self, column: int) -> str:
        return "All five" if column == _PAT else with_suits(kept(self.hand, column)) or "Nothing"

    def _improvements(self, column: int) -> dict[Category, float]:
        """The chance that a discard ends in each category above the hand's own."""
        chances = np.bincount(categories()[buckets().starts], self._prospects.draws.finals()[column])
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
