"""The habits and lessons of Heads-Up."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from fivecard.engine.agents import Opponent
from fivecard.engine.events import Action
from fivecard.engine.grading import LIMITS
from fivecard.engine.groups import DEALT
from fivecard.engine.review import Decision
from fivecard.engine.rules import Move
from fivecard.engine.trainer import (
    BetFaced,
    Exercise,
    HabitKind,
    Theme,
    Trainer,
    difficulty,
    first_alike,
    solution_of,
    with_other_suits,
)
from fivecard.errors import OptionError
from fivecard.games.headsup.betting import Spot, action_of, pot_sized, round_wager
from fivecard.games.headsup.coach.coach import HeadsUpCoach
from fivecard.games.headsup.opponents.registry import BUILT_IN, LADDER, strategy
from fivecard.games.headsup.rules import Game, HeadsUpView
from fivecard.ranking import Category, Hand
from fivecard.ranking.hand import hand_of_strength, short_name, with_other_kickers
from fivecard.text import quoted

_CODE = "1"
"""The version of a stored spot: "1/classic/10/190/200/0 5/9c 9d Kh 5s 2c"."""
_EXPERT = "expert"
_LEARNERS = {profile.name for profile in LADDER if profile.learns}
_OPPONENTS = [profile.name for profile in LADDER if not profile.learns]
_KICKERS_TRIED = 8

_HUGE = 3
"""An overbet is of more than this many pots."""
_USUAL = 0.02
"""A player's usual sizes of bet are those that make up this share of its bets."""
_PLAINEST = 0.6
"""An exercise is at its easiest when any wrong play costs this share of the pot."""

# A beginner goes by how many hands theirs beats, whatever has been bet: these are the shares at
# which each play is plain to them.
_BEGINNER: dict[Hashable, tuple[float, float]] = {
    Action.CHECK: (0, 0.5),
    Action.BET: (0.8, 1),
    Action.FOLD: (0, 0.4),
    Action.CALL: (0.7, 0.88),
    Action.RAISE: (0.97, 1),
}
_FAR_OUT = 0.3

HABITS = {
    "folding": HabitKind(
        "call-or-fold",
        "You fold too much",
        "You folded {shown} of {of} hands that were worth playing on.",
        "A call does not have to win most of the time. Against a bet of the pot, one time in three is "
        "enough. If your opponent bluffs, call with more of your pairs.",
    ),
    "calling": HabitKind(
        "call-or-fold",
        "You call too much",
        "You called with {shown} of {of} hands that you should have folded.",
        "Ask which hands would bet like this, and fold if you beat too few of them. The bigger the bet, "
        "the better your hand must be.",
    ),
    "bluffing": HabitKind(
        "bet-or-check",
        "You bet too often",
        "You bet or raised with {shown} of {of} hands that were not worth it.",
        "Bet when worse hands will call, or better ones will fold. With a middling hand neither happens, "
        "so check or call. Never bluff someone who hates to fold.",
    ),
    "overbetting": HabitKind(
        "bet-size",
        "You bet too big",
        "You bet over three times the pot in {shown} of {of} spots where less would have done better.",
        "A huge bet drives out the hands that you beat, and is called by those that beat you. Bet between "
        "half the pot and the pot, unless your hand is nearly unbeatable.",
    ),
    "passive": HabitKind(
        "bet-or-check",
        "You don't bet your good hands",
        "You only checked or called with {shown} of {of} hands that were worth a bet or raise.",
        "Make worse hands pay. Once your opponent has checked, bet half the pot or more with a middle pair "
        "or better.",
    ),
    "never-bluffing": HabitKind(
        "bluffs",
        "You don't bluff enough",
        "You passed up {shown} of {of} good chances to bluff.",
        "If you bet only good hands, your opponent can simply fold. When they check and you have nothing, "
        "bet as you would with a good hand.",
    ),
}


class _Lesson(NamedTuple):
    answer: Action
    lines: tuple[str, ...]
    """The wagers so far, the opener's first: c for a check, and b for a bet or raise."""
    weakest: str
    strongest: str
    sizes: tuple[float, ...] = (1,)
    """Where the answer is a bet or raise: a size that must pass, and then any that must fail, in pots."""

    def deal(self, dice: Random) -> Exercise[HeadsUpView] | None:
        opponent, line = dice.choice(_OPPONENTS), dice.choice(self.lines)
        spot = Spot(dice.choice((10, 10, 20)), dice.randrange(100, 300, 5), dice.randrange(100, 300, 5))
        for step, letter in enumerate(line, 1):
            wager = 0 if letter == "c" else round_wager(spot, dice.choice((0.5, 1)))
            if letter == "b" and step == len(line):
                if not (usual := _usual_bets(opponent, spot)):
                    return None
                (wager,) = dice.choices(list(usual), list(usual.values()))
            spot = spot.after(wager) or spot
        strength = dice.randint(Hand.parse(self.weakest).strength, Hand.parse(self.strongest).strength)
        found = _exercise(spot, hand_of_strength(strength, dice), opponent)
        if found.solution.answer is not self.answer:
            return None
        if self.answer not in (Action.BET, Action.RAISE):
            return found
        right, *wrong = (pot_sized(spot, size) in found.solution.passing for size in self.sizes)
        return found if right and not any(wrong) else None


_NOTHING, _QUEEN_HIGH, _ACE_HIGH = "7c 5d 4h 3s 2c", "Qc Jd Th 9s 7c", "Ac Kd Qh Js 9c"
_TWOS, _ACES, _THREE_ACES = "2c 2d 5h 4s 3c", "Ac Ad Kh Qs Jc", "Ac Ad Ah Ks Qc"
_FACING, _FREE = ("b", "cb", "bb"), ("", "c", "c")

_FOLD = _Lesson(Action.FOLD, _FACING, _QUEEN_HIGH, _ACES)
_CALL = _Lesson(Action.CALL, _FACING, _QUEEN_HIGH, _ACES)
_BET = _Lesson(Action.BET, _FREE, _TWOS, _ACES)
_CHECK = _Lesson(Action.CHECK, _FREE, _QUEEN_HIGH, _ACES)
_BLUFF = _Lesson(Action.BET, _FREE, _NOTHING, _ACE_HIGH)
_GIVE_UP = _Lesson(Action.CHECK, _FREE, _NOTHING, _ACE_HIGH)
_RAISE = _Lesson(Action.RAISE, ("b",), _TWOS, _THREE_ACES)
_ONLY_CALL = _Lesson(Action.CALL, ("b",), _TWOS, _ACES)
_BET_SMALL = _Lesson(Action.BET, _FREE, _TWOS, _ACES, sizes=(0.5, 2))
_BET_BIG = _Lesson(Action.BET, _FREE, _ACES, _THREE_ACES, sizes=(2, 1, 0.5))


class HeadsUpTrainer(Trainer[HeadsUpView]):
    habit_kinds = HABITS
    themes: Mapping[str, Theme[HeadsUpView]] = {
        "call-or-fold": Theme("Call or fold", "You face a bet. Is your hand good enough?", (_CALL, _FOLD)),
        "bet-or-check": Theme("Bet or check", "Will a worse hand pay you off?", (_BET, _CHECK)),
        "raise-or-call": Theme("Raise or call", "You like your hand. But how much?", (_RAISE, _ONLY_CALL)),
        "bluffs": Theme("When to bluff", "You have nothing. Will this opponent fold?", (_BLUFF, _GIVE_UP)),
        "bet-size": Theme("How much to bet", "A bet is right. Small or big?", (_BET_SMALL, _BET_BIG)),
    }

    def sound_play(self, decision: Decision[HeadsUpView]) -> Mapping[Move, float]:
        spot, hand = decision.view.spot, decision.view.hand
        assert spot and hand
        policy = strategy(_EXPERT).policy(spot)
        experts: dict[Move, float] = dict(
            zip(policy.amounts, policy.probabilities[hand.strength - 1].tolist(), strict=True)
        )
        return {0: 0.0, spot.to_call: 0.0, pot_sized(spot, 1): 0.0, spot.max_wager: 0.0, **experts}

    def habit_shown(self, view: HeadsUpView, move: Move, best: Move) -> str | None:
        assert view.spot and view.hand
        wager, advised, call = int(move), int(best), view.to_call
        if wager > pot_sized(view.spot, _HUGE) >= advised:
            return "overbetting"
        if wager > call:
            return "bluffing" if advised <= call else None
        if wager < call:
            return "folding" if advised else None
        if advised > call and view.hand.category > Category.HIGH_CARD:
            return "passive"
        if call:
            return None if advised else "calling"
        return "never-bluffing" if advised else None

    def bet_faced(self, decision: Decision[HeadsUpView]) -> BetFaced | None:
        call, pot = decision.view.to_call, decision.view.pot
        if not call:
            return None
        pots = call / (pot - call)
        kind = "small bets" if pots < 0.7 else "pot-sized bets" if pots <= 1.4 else "bets well over the pot"
        # A raiser risks the call as well as the raise.
        return BetFaced(kind, decision.verdict.played.move == 0, decision.view.wagers[-1] / pot)

    def code(self, view: HeadsUpView, opponent: str | None, move: Move) -> str | None:
        assert view.spot and view.hand
        name = opponent if opponent and _is_steady(opponent) else _EXPERT
        spot = _as_played_by(name, view.spot)
        wager = min(int(move) - view.to_call + spot.to_call, spot.max_wager) if move else 0
        try:
            if not HeadsUpCoach(Opponent(name)).judge(_view_of(spot, view.hand), wager).mistaken:
                return None
        except OptionError:
            # No match can start with so many chips.
            return None
        stakes = spot.ante, spot.balance, spot.opponent_balance
        return "/".join(map(str, (_CODE, name, *stakes, " ".join(map(str, spot.wagers)), view.hand)))

    def vary(self, code: str, dice: Random) -> Exercise[HeadsUpView]:
        version, name, ante, balance, opponent_balance, wagers, cards = code.split("/")
        if version != _CODE or not _is_steady(name):
            raise ValueError(f"{quoted(code)} is not a spot that this version knows.")
        stored = Spot(int(ante), int(balance), int(opponent_balance), tuple(map(int, wagers.split())))
        spot, hand = _as_played_by(name, stored), Hand(with_other_suits(Hand.parse(cards), dice))
        varied = (_exercise(spot, with_other_kickers(hand, dice), name) for _ in range(_KICKERS_TRIED))
        return first_alike(_exercise(spot, hand, name), varied)


def _is_steady(opponent: str) -> bool:
    return opponent in BUILT_IN and opponent not in _LEARNERS


def _usual_bets(opponent: str, spot: Spot) -> dict[int, float]:
    """The bets or raises that it often makes in its spot, and how often.

    The Expert's tiniest are left out. It makes them with only a few weak pairs, which no person does.
    """
    policy, least = strategy(opponent).policy(spot), pot_sized(spot, 0.4)
    shares = zip(policy.amounts, (DEALT @ policy.probabilities).tolist(), strict=True)
    bets = {amount: share for amount, share in shares if amount >= least and amount > spot.to_call}
    return {amount: share for amount, share in bets.items() if share > _USUAL * sum(bets.values())}


def _as_played_by(opponent: str, spot: Spot) -> Spot:
    """The Expert stands in for friends and for the Shark, so their bet becomes the nearest of its own."""
    if opponent != _EXPERT or not spot.to_call:
        return spot
    *earlier, bet = spot.wagers
    usual = _usual_bets(opponent, Spot(spot.ante, spot.opponent_balance, spot.balance, tuple(earlier)))
    return replace(spot, wagers=(*earlier, min(usual, key=lambda amount: abs(amount - bet), default=bet)))


def _exercise(spot: Spot, hand: Hand, opponent: str) -> Exercise[HeadsUpView]:
    view = _view_of(spot, hand)
    listed = HeadsUpCoach(Opponent(opponent)).compare(view).listed
    solution = solution_of(listed, lambda move: action_of(int(move), spot.to_call))
    beats, (least, most) = float(DEALT[: hand.strength - 1].sum()), _BEGINNER[solution.answer]
    surprise = max(least - beats, beats - most) / _FAR_OUT
    rating = difficulty(solution.margin / spot.pot, LIMITS[1], _PLAINEST, surprise)
    key = opponent, tuple(map(bool, spot.wagers)), short_name(hand)
    return Exercise(view, solution, rating, key, opponent, {"ante": spot.ante})


def _view_of(spot: Spot, hand: Hand) -> HeadsUpView:
    """The first seat's view of the spot, from a real game."""
    game = Game((spot.balance + spot.ante, spot.opponent_balance), spot.ante, deal_number=1)
    game.deal()
    if len(spot.wagers) != 1:
        # The first seat opens only in even rounds, and so gives up the first.
        game.wager(1)
        game.wager(0)
        game.deal()
    for wager in spot.wagers:
        game.wager(wager)
    return replace(game.view(), hand=hand)
