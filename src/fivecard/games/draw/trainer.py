"""The habits and lessons of Five-Card Draw."""

from collections.abc import Mapping
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np

from fivecard.cards.card import CARDS, Card
from fivecard.engine.agents import Opponent
from fivecard.engine.grading import LIMITS
from fivecard.engine.review import Decision
from fivecard.engine.rules import Move, Seat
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
from fivecard.games.draw.betting import BETTING_STEPS, CALL, FOLD, RAISE, Phase, Spot, spot_at, steps_to
from fivecard.games.draw.coach.coach import DrawCoach
from fivecard.games.draw.coach.groups import Hold, deals, hold_of
from fivecard.games.draw.coach.values import EXPERT, ranges_of
from fivecard.games.draw.discards import CARDS_DRAWN, THROWN
from fivecard.games.draw.moves import column_of, move_at
from fivecard.games.draw.opponents.policy import legal_columns, sample
from fivecard.games.draw.opponents.registry import BUILT_IN, LADDER
from fivecard.games.draw.rules import DEFAULT_HANDS
from fivecard.games.draw.view import DrawView
from fivecard.ranking import Category, Hand
from fivecard.ranking.hand import short_name
from fivecard.text import quoted

_CODE = "1"
"""The version of a stored spot: "1;classic;rc/31/r;9c 9d Kh 5s 2c;9c 9d 4h Ts As"."""
_DRAWS_TRIED, _KICKERS_TRIED = 30, 4

_JACKS = Hand.parse("Jc Jd 4c 3c 2c")
"""After the draw, a bet with less is a bluff."""
_USUAL, _EVER = 0.005, 0.0002
"""How often an opponent must play this way: for a new exercise, and for a stored mistake."""
_PLAINEST = 0.6
"""An exercise is at its easiest when any wrong play costs this share of the pot."""
_NATURAL = 3
"""An answer that Classic's simple rules give is as easy as one with this many times its margin."""

HABITS = {
    "tight": HabitKind(
        "play-or-fold",
        "You fold too much before the draw",
        "You folded {shown} of {of} hands that were worth playing.",
        "It costs little to stay in, and the draw is still to come. Play any pair, an ace, or four to a "
        "flush or an open-ended straight.",
    ),
    "loose": HabitKind(
        "play-or-fold",
        "You play too many hands",
        "Before the draw, you played {shown} of {of} hands that you should have folded.",
        "With no pair, no high card and no draw to a straight or flush, fold. The more raises there have "
        "been, the better your hand must be.",
    ),
    "limping": HabitKind(
        "raise-or-call",
        "You don't raise enough before the draw",
        "You only checked or called with {shown} of {of} hands that were worth a raise.",
        "Raise when your hand is probably the best. You win the blinds at once, or you build the pot.",
    ),
    "raising": HabitKind(
        "raise-or-call",
        "You raise too much before the draw",
        "You raised with {shown} of {of} hands that were worth only a check or call.",
        "Once your opponent has raised, raise again only with a high pair or better. Call with the rest.",
    ),
    "kickers": HabitKind(
        "kickers",
        "You keep kickers",
        "You kept a kicker with {shown} of {of} hands that did better without one.",
        "With a pair, draw three. Keeping a kicker cuts your chance of three of a kind by a third.",
    ),
    "standing-pat": HabitKind(
        "draw-or-stand",
        "You stand pat too often",
        "You stood pat with {shown} of {of} hands that needed a draw.",
        "Stand pat with a straight or better. As a bluff, it works only if you do it rarely.",
    ),
    "discards": HabitKind(
        "what-to-keep",
        "You keep the wrong cards",
        "You kept the wrong cards with {shown} of {of} hands.",
        "Keep the cards that match. If none do, keep four to a flush or an open-ended straight, or else "
        "your one or two highest cards.",
    ),
    "folding": HabitKind(
        "call-or-fold",
        "You fold too much after the draw",
        "You folded {shown} of {of} hands that were worth playing on.",
        "A call does not have to win most of the time. To call 20 for a pot of 60, one time in four is "
        "enough. If your opponent bluffs, call with more of your pairs.",
    ),
    "calling": HabitKind(
        "call-or-fold",
        "You call too much after the draw",
        "You called with {shown} of {of} hands that you should have folded.",
        "Ask which hands would draw and bet like this, and fold if you beat too few of them.",
    ),
    "bluffing": HabitKind(
        "bet-or-check",
        "You bet too often after the draw",
        "You bet or raised with {shown} of {of} hands that were not worth it.",
        "Bet when worse hands will call, or better ones will fold. With a middling pair neither happens.",
    ),
    "passive": HabitKind(
        "bet-or-check",
        "You don't bet your good hands after the draw",
        "You only checked or called with {shown} of {of} hands that were worth a bet or raise.",
        "Make worse hands pay. If your opponent drew three, bet a high pair or better.",
    ),
    "never-bluffing": HabitKind(
        "bluffs",
        "You don't bluff enough",
        "After the draw, you passed up {shown} of {of} good chances to bluff.",
        "If you bet only good hands, your opponent can simply fold. Bet some of the hands that cannot win "
        "a showdown.",
    ),
}


def _between(weakest: str, strongest: str) -> range:
    return range(Hand.parse(weakest).strength, Hand.parse(strongest).strength + 1)


_ANY = _between("7c 5d 4h 3s 2c", "Ac Kc Qc Jc Tc")
_NO_PAIR = _between("7c 5d 4h 3s 2c", "Ac Kd Qh Js 9c")
_LOW_PAIR = _between("2c 2d 5h 4s 3c", "7c 7d Ah Ks Qc")
_ONE_OR_TWO_PAIR = _between("2c 2d 5h 4s 3c", "Ac Ad Kh Ks Qc")
_MADE = _between("5c 4d 3h 2s Ac", "Ac Kc Qc Jc 9c")


class _Lesson(NamedTuple):
    answers: tuple[str | Hold, ...]
    """Betting steps, or kinds of hold."""
    histories: tuple[str, ...]
    strengths: range = _ANY

    def deal(self, dice: Random) -> Exercise[DrawView] | None:
        opponent, spot = dice.choice(LADDER).name, spot_at(dice.choice(self.histories))
        hands = self._hands(spot, dice) if _reach(opponent, spot) >= _USUAL else None
        found = _exercise(spot, *hands, opponent) if hands else None
        return found if found and found.solution.answer in self.answers else None

    def _hands(self, spot: Spot, dice: Random) -> tuple[Hand, Hand] | None:
        """A hand that the Expert could have brought to the spot, as dealt and as it stands."""
        expert = ranges_of(EXPERT)
        if spot.phase is not Phase.SECOND_BETTING:
            dealt = self._dealt(spot, self.strengths, dice)
            return (dealt, dealt) if dealt else None
        own = [(earlier, step) for earlier, step in steps_to(spot) if earlier.actor is spot.actor]
        draws_at, count = next((earlier, step) for earlier, step in own if earlier.phase is Phase.DRAW)
        if not (dealt := self._dealt(spot, _ANY, dice)):
            return None
        thrown = THROWN[sample(expert.chances(draws_at, dealt) * (int(count) == CARDS_DRAWN), dice.random())]
        stock = [card for card in CARDS if card not in dealt.cards]
        for _ in range(_DRAWS_TRIED):
            new = dice.sample(stock, 5)
            hand = Hand(new.pop() if goes else card for card, goes in zip(dealt, thrown, strict=True))
            if hand.strength in self.strengths and all(
                dice.random() < expert.chances(earlier, hand)[BETTING_STEPS.index(step)]
                for earlier, step in own
                if earlier.phase is Phase.SECOND_BETTING
            ):
                return dealt, hand
        return None

    def _dealt(self, spot: Spot, wanted: range, dice: Random) -> Hand | None:
        weights = ranges_of(EXPERT).dealt(spot.actor, _up_to_the_draws(spot))
        strengths = deals().rows + 1
        weights = weights * (wanted.start <= strengths) * (strengths < wanted.stop)
        if weights.sum() < _USUAL / 5:
            return None
        cards = [CARDS[index] for index in deals().hands[sample(weights, dice.random())]]
        return Hand(dice.sample(with_other_suits(cards, dice), 5))


def _after_the_draw(*bettings: str) -> tuple[str, ...]:
    """Histories, the commoner ones more than once."""
    spots = product(("rc", "rc", "rrc"), "0123333", "0123333", bettings)
    return tuple(f"{line}/{first}{second}/{betting}" for line, first, second, betting in spots)


_DRAWS = ("rc/", "rc/1", "rc/3", "rrc/", "rrc/1", "rrc/2", "rrc/3")
_FACING, _FREE = _after_the_draw("r", "cr", "rr"), _after_the_draw("", "c")

_EARLY_FOLD = _Lesson((FOLD,), ("r", "r", "rr"), _NO_PAIR)
_EARLY_PLAY = _Lesson((CALL, RAISE), ("", "r", "r", "rr"))
_EARLY_CALL = _Lesson((CALL,), ("c", "r", "rr", "rrr"))
_EARLY_RAISE = _Lesson((RAISE,), ("", "c", "r", "rr"))
# Only with a low pair, and mostly against a small draw, does a kicker matter enough to fail anyone.
_NO_KICKER = _Lesson((Hold.MATCHED,), ("rc/", "rrc/1", "rrc/2"), _LOW_PAIR)
_KICKER = _Lesson((Hold.KICKER, Hold.PAIR_FOR_FLUSH, Hold.PAIR_FOR_STRAIGHT), ("rrc/1", "rrc/2"), _LOW_PAIR)
_HIGH_CARDS = _Lesson((Hold.HIGH_CARDS,), _DRAWS, _NO_PAIR)
_FOUR_CARDS = _Lesson((Hold.FLUSH_DRAW, Hold.STRAIGHT_DRAW), _DRAWS, _NO_PAIR)
_DRAW = _Lesson((Hold.MATCHED, Hold.HIGH_CARDS), _DRAWS)
_STAND_PAT = _Lesson((Hold.MADE,), _DRAWS, _MADE)
_FOLD = _Lesson((FOLD,), _FACING, _ONE_OR_TWO_PAIR)
_CALL = _Lesson((CALL,), _FACING, _ONE_OR_TWO_PAIR)
_BET = _Lesson((RAISE,), _FREE, _ONE_OR_TWO_PAIR)
_CHECK = _Lesson((CALL,), _FREE, _ONE_OR_TWO_PAIR)
_BLUFF = _Lesson((RAISE,), _FREE, _NO_PAIR)
_GIVE_UP = _Lesson((CALL,), _FREE, _NO_PAIR)


class DrawTrainer(Trainer[DrawView]):
    habit_kinds = HABITS
    themes: Mapping[str, Theme[DrawView]] = {
        "play-or-fold": Theme("Play or fold", "Is this hand worth a draw?", (_EARLY_PLAY, _EARLY_FOLD)),
        "raise-or-call": Theme(
            "Raise or call", "Are you ahead before the draw?", (_EARLY_RAISE, _EARLY_CALL)
        ),
        "what-to-keep": Theme("What to keep", "High cards, or a draw?", (_HIGH_CARDS, _FOUR_CARDS)),
        "kickers": Theme("Kickers", "You have a pair. Draw three?", (_NO_KICKER, _KICKER)),
        "draw-or-stand": Theme(
            "Draw or stand pat", "Can this hand get better?", (_DRAW, _STAND_PAT), mixed=False
        ),
        "call-or-fold": Theme("Call or fold", "You face a bet after the draw.", (_CALL, _FOLD)),
        "bet-or-check": Theme("Bet or check", "Will a worse hand pay you off?", (_BET, _CHECK)),
        "bluffs": Theme("When to bluff", "You missed. Will this opponent fold?", (_BLUFF, _GIVE_UP)),
    }

    def sound_play(self, decision: Decision[DrawView]) -> Mapping[Move, float]:
        spot, hand = decision.view.spot, decision.view.hand
        assert hand
        chances = ranges_of(EXPERT).chances(spot, hand)
        return {move_at(spot, play): chances[play] for play in np.flatnonzero(legal_columns(spot)).tolist()}

    def habit_shown(self, view: DrawView, move: Move, best: Move) -> str | None:
        assert view.hand
        made, advised = (_kind(view.spot, view.hand, each) for each in (move, best))
        if made == advised:
            return None
        if view.spot.phase is Phase.DRAW:
            if not column_of(view.spot, move):
                return "standing-pat"
            return "kickers" if (made, advised) == (Hold.KICKER, Hold.MATCHED) else "discards"
        if view.spot.phase is Phase.FIRST_BETTING:
            return (
                "loose" if advised == FOLD else {FOLD: "tight", CALL: "limping", RAISE: "raising"}[str(made)]
            )
        if made == RAISE:
            return "bluffing"
        if advised == RAISE and view.hand < _JACKS:
            return "never-bluffing"
        return "folding" if made == FOLD else "calling" if advised == FOLD else "passive"

    def bet_faced(self, decision: Decision[DrawView]) -> BetFaced | None:
        spot = decision.view.spot
        if not (spot.drawn and spot.to_call):
            return None
        # A raiser risks the call as well as the raise.
        risked = min(spot.bets, 2) * spot.to_call
        return BetFaced("bets after the draw", decision.verdict.played.move == "fold", risked / spot.pot)

    def code(self, view: DrawView, opponent: str | None, move: Move) -> str | None:
        assert view.dealt and view.hand
        name = opponent if opponent and opponent in BUILT_IN else EXPERT
        if _reach(name, view.spot) < _EVER or not DrawCoach(Opponent(name)).judge(view, move).mistaken:
            return None
        return ";".join(map(str, (_CODE, name, view.history, view.dealt, view.hand)))

    def vary(self, code: str, dice: Random) -> Exercise[DrawView]:
        version, name, history, dealt, hand = code.split(";")
        spot, cards = spot_at(history), with_other_suits([*Hand.parse(dealt), *Hand.parse(hand)], dice)
        if version != _CODE or name not in BUILT_IN or spot.over or _reach(name, spot) < _EVER:
            raise ValueError(f"{quoted(code)} is not a spot that this version knows.")
        others = _with_another_kicker(cards, dice)[:_KICKERS_TRIED]
        varied = (_exercise(spot, Hand(other[:5]), Hand(other[5:]), name) for other in others)
        return first_alike(_exercise(spot, Hand(cards[:5]), Hand(cards[5:]), name), varied)


def _kind(spot: Spot, hand: Hand, move: Move) -> str | Hold:
    column = column_of(spot, move)
    return hold_of(hand, column) if spot.phase is Phase.DRAW else BETTING_STEPS[column]


def _up_to_the_draws(spot: Spot) -> str:
    return spot.history[: spot.history.rindex("/") + 1] if len(spot.drawn) == 2 else spot.history


def _reach(opponent: str, spot: Spot) -> float:
    """How often the opponent plays this way. If hardly ever, its hand cannot sensibly be guessed."""
    ranges, role = ranges_of(opponent), spot.actor.other
    share = ranges.dealt(role, _up_to_the_draws(spot)).sum()
    if spot.phase is Phase.SECOND_BETTING:
        share *= ranges.finals(role, spot).sum()
    return float(share)


def _exercise(spot: Spot, dealt: Hand, hand: Hand, opponent: str) -> Exercise[DrawView]:
    view = DrawView(Seat.USER, 1 + spot.actor, DEFAULT_HANDS, spot.history, dealt, hand)
    compared = DrawCoach(Opponent(opponent)).compare(view)
    solution = solution_of(compared.listed, lambda move: _kind(spot, hand, move))
    classics = move_at(spot, int(ranges_of("classic").chances(spot, hand).argmax()))
    natural = _kind(spot, hand, classics) == solution.answer
    margin = solution.margin / spot.pot * (_NATURAL if natural else 1)
    rating = difficulty(margin, compared.scale * LIMITS[1], _PLAINEST, surprise=not natural)
    return Exercise(view, solution, rating, (opponent, spot.history, short_name(hand)), opponent)


def _with_another_kicker(cards: list[Card], dice: Random) -> list[list[Card]]:
    """The dealt and the present hand, in a row, in every way that changes one rank and neither's name."""
    ranks, found = {card.rank for card in cards}, []
    names = short_name(Hand(cards[:5])), short_name(Hand(cards[5:]))
    # With nothing matched, the draw was made for the ranks of the cards that were kept.
    drew_to_ranks = cards[:5] != cards[5:] and Hand(cards[:5]).category is Category.HIGH_CARD
    for old in (card for card in cards[5:] if not (drew_to_ranks and card in cards[:5])):
        for new in (card for card in CARDS if card.suit == old.suit and card.rank not in ranks):
            varied = [new if card == old else card for card in cards]
            if (short_name(Hand(varied[:5])), short_name(Hand(varied[5:]))) == names:
                found.append(varied)
    return dice.sample(found, len(found))
