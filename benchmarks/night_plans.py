"""A family of simple plans for Poker Night, and a search for the one that does best against a player."""

from dataclasses import asdict, dataclass, replace
from math import log2
from statistics import fmean

from fivecard.games.night.players.dice import rolls
from fivecard.games.night.players.hands import (
    EIGHTS,
    PAIR,
    STRAIGHT,
    TRIPS,
    Outs,
    best_outs,
    discards,
    natural_draw,
    weakest,
)
from fivecard.games.night.players.simple import (
    call,
    give_up,
    price_of_call,
    raise_by,
    raises_so_far,
    yet_to_speak,
)
from fivecard.games.night.rules import draw_move

RUNGS = (
    "75432 K5432 A6432 22543 66432 99432 JJ432 KK432 AA432 33224 JJ223 AA223 22243 99932 5432A 75432s 22233"
)
LADDER = tuple(map(weakest, RUNGS.split()))
"""A plan's standards are places on this ladder of hands."""
ALL_IN = 1000
_OFTEN = (0, 0.1, 0.3, 0.6, 1)
_SIZES = (0, 0.25, 0.4, 0.7, 1, 1.5, 2, 4, 10, ALL_IN)
CHOICES = {
    **dict.fromkeys(
        ("steal", "limp", "reraise", "trap", "snow", "hide", "bluff", "stab", "bluff_raise"), _OFTEN
    ),
    **dict.fromkeys(("open_size", "reraise_size", "value_size", "bluff_size"), _SIZES),
    **dict.fromkeys(("opens", "defends"), range(12)),
    **dict.fromkeys(("reraises", "bets", "calls_down"), range(2, 14)),
    **dict.fromkeys(("caution", "position", "respect"), (0, 0.5, 1, 1.5, 2, 3)),
}


@dataclass(frozen=True)
class Plan:
    """Sizes are in pots, and 0 is the least that is legal."""

    opens: int = 3
    defends: int = 4
    reraises: int = 8
    bets: int = 8
    calls_down: int = 7
    """The rungs of the ladder from which it does each of these."""
    position: float = 1
    caution: float = 1.5
    respect: float = 1
    """How many rungs more it wants for each player yet to speak, for a raise or a doubled price, and for
    each card under three that another drew."""
    steal: float = 0
    limp: float = 0
    reraise: float = 0
    """How often it opens, calls the blind, and raises again, with a hand that it would fold."""
    trap: float = 0
    """How often it only calls the blind, or checks, with a hand that will raise."""
    snow: float = 0
    hide: float = 0
    """How often it stands pat with nothing and then bets, and draws one to three of a kind."""
    bluff: float = 0.1
    stab: float = 0.1
    bluff_raise: float = 0
    """How often it bets with nothing: first, when checked to, and over a bet."""
    open_size: float = 0.7
    reraise_size: float = 1
    value_size: float = 0.7
    bluff_size: float = 0.7

    def move(self, view):
        hand, roll = view.hand, rolls(0, view, len(view.history))[0]
        if view.drawing:
            count = natural_draw(hand)
            if hand.strength < EIGHTS and roll < self.snow:
                count = 0
            elif TRIPS <= hand.strength < STRAIGHT and roll < self.hide:
                count = 1
            return draw_move(discards(hand, count))
        raises = raises_so_far(view)
        price = price_of_call(view)
        pressure = self.caution * (max(raises - 1, 0) * 2 + log2(price / 0.6)) if raises else 0
        betting = self._first_betting if view.drawn[view.seat] is None else self._second_betting
        return betting(view, raises, pressure, roll)

    def _first_betting(self, view, raises, pressure, roll):
        late = self.position * max(yet_to_speak(view) - 1, 0)
        strong = _reaches(view, self.reraises + max(pressure, 0) + late / 2)
        if not raises:
            if strong and roll < self.trap and view.to_call:
                return call(view)
            if _reaches(view, self.opens + late) or roll < self.steal / (1 + late):
                return raise_by(view, self.open_size)
            return call(view) if 1 - roll < self.limp else give_up(view)
        if strong:
            return raise_by(view, self.reraise_size)
        drawing = view.hand.strength < PAIR and best_outs(view.hand)[0] >= Outs.OPEN_STRAIGHT
        if _reaches(view, self.defends + pressure + late) or (drawing and pressure <= 0):
            return call(view)
        return raise_by(view, self.reraise_size) if raises == 1 and roll < self.reraise else give_up(view)

    def _second_betting(self, view, raises, pressure, roll):
        others = [count for seat, count in enumerate(view.drawn) if view.playing[seat] and seat != view.seat]
        wary = self.respect * max(3 - min(others), 0) + len(others) - 1
        checked_to = view.history[-1][1] == "check"
        nothing = view.hand.strength < EIGHTS
        if raises:
            if _reaches(view, self.bets + 4 + wary + max(pressure, 0)):
                return raise_by(view, self.value_size)
            if _reaches(view, self.calls_down + wary + pressure):
                return call(view)
            bluffs = raises == 1 and view.min_raise and roll < self.bluff_raise
            return raise_by(view, self.bluff_size) if bluffs else give_up(view)
        if _reaches(view, self.bets + wary):
            traps = not checked_to and _reaches(view, self.bets + 4 + wary) and roll < self.trap
            return call(view) if traps else raise_by(view, self.value_size)
        snowed = nothing and view.drawn[view.seat] == 0
        if (
            snowed
            or (checked_to and self.stab == 1)
            or (nothing and roll < (self.stab if checked_to else self.bluff))
        ):
            return raise_by(view, self.bluff_size)
        return call(view)

    def __str__(self):
        usual = asdict(Plan())
        return " ".join(f"{name}={value}" for name, value in asdict(self).items() if value != usual[name])


def _reaches(view, rung):
    return view.hand.strength >= LADDER[min(max(round(rung), 0), len(LADDER) - 1)]


NAMED = {
    "sound": Plan(),
    "tight": Plan(opens=4, defends=8, reraises=10, bets=9, calls_down=8, position=0.5, open_size=0.4),
    "tight, but steals": Plan(steal=0.3, defends=7, reraises=9, bets=9, bluff=0.3, stab=0.3, open_size=0.4),
    "bets whenever nobody has": Plan(steal=1, bluff=1, stab=1, position=0),
    "bets the least, always": Plan(steal=1, bluff=1, stab=1, open_size=0, value_size=0, bluff_size=0),
    "raises the least, always": Plan(reraise=1, bluff_raise=1, reraise_size=0, bluff_size=0),
    "overbets everything": Plan(bluff=0.6, stab=0.6, open_size=4, reraise_size=4, value_size=4, bluff_size=4),
    "all in with good hands": Plan(opens=8, open_size=ALL_IN, reraise_size=ALL_IN, value_size=ALL_IN),
    "all in every hand": Plan(
        opens=0, reraises=2, reraise=1, position=0, open_size=ALL_IN, reraise_size=ALL_IN
    ),
    "all in as a bluff": Plan(bluff=1, stab=0.6, bluff_size=ALL_IN),
    "stands pat as a bluff": Plan(steal=0.3, snow=1, bluff_size=1),
    "stands pat and goes all in": Plan(steal=1, reraise=0.6, snow=1, bluff_size=ALL_IN, value_size=4),
    "limps and reraises": Plan(trap=1, limp=1, reraise=0.3),
    "reraises everything": Plan(reraise=1, bluff=0.6, stab=0.6),
    "never bluffs, bets big": Plan(bluff=0, stab=0, bets=10, value_size=2),
    "opens anything": Plan(opens=0, calls_down=6, caution=1, reraise=0.1, stab=0.6),
    "calls down": Plan(defends=3, calls_down=3, respect=0.5),
}
"""Where every search starts."""


def search(results, starts, dice, generations):
    """The best plan found by breeding. `results(plan, sample)` plays a numbered sample of deals.

    Each generation gets new deals, the same for all its plans. The better half of them play on, twice.
    """
    plans = [*starts, *(_changed(Plan(), dice, len(CHOICES)) for _ in range(8))]
    for generation in range(generations):
        scores = dict.fromkeys(plans, 0.0)
        for stage, samples in enumerate((range(1), range(1, 3), range(3, 7))):
            for plan in scores:
                scores[plan] += sum(fmean(results(plan, 7 * generation + sample)) for sample in samples)
            best = sorted(scores, key=scores.get, reverse=True)[: (8, 4, 3)[stage]]
            scores = {plan: scores[plan] for plan in best}
        plans = [
            *best,
            *(_changed(dice.choice([best[0], *best]), dice, dice.randint(1, 4)) for _ in range(15)),
        ]
    return best[0]


def _changed(plan, dice, count):
    """With some parameters changed, each to a neighbouring value or to any."""
    for name in dice.sample(list(CHOICES), count):
        values = CHOICES[name]
        place = values.index(getattr(plan, name))
        near = values[max(place - 1, 0) : place + 2]
        plan = replace(plan, **{name: dice.choice(near if dice.random() < 0.6 else values)})
    return plan
