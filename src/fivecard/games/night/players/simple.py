"""The players that go by a few rules: Classic, the three with a leak, and the baselines."""

from dataclasses import dataclass

from fivecard.games.night.players.dice import rolls
from fivecard.games.night.players.hands import (
    ACE_HIGH,
    ACES,
    ACES_UP,
    EIGHTS,
    FULL_HOUSE,
    JACKS,
    JACKS_UP,
    KINGS,
    PAIR,
    SIXES,
    STRAIGHT,
    TRIPS,
    TWO_PAIR,
    Outs,
    best_outs,
    discards,
    natural_draw,
)
from fivecard.games.night.rules import draw_move
from fivecard.games.night.view import NightView

ANYTHING, NOTHING = 0, 10_000
"""Strengths that every hand reaches, and that none does."""


def call(view: NightView) -> str:
    return "call" if view.to_call else "check"


def give_up(view: NightView) -> str:
    return "fold" if view.to_call else "check"


def raise_to(view: NightView, total: float) -> str:
    """The nearest legal bet or raise, in whole small blinds where it can be. If there is none, a call."""
    if view.min_raise is None or view.max_raise is None:
        return call(view)
    if total < view.max_raise:
        total = round(total / view.blinds[0]) * view.blinds[0]
    return f"{'raise' if any(view.bets) else 'bet'} {int(min(max(total, view.min_raise), view.max_raise))}"


def raise_by(view: NightView, pots: float) -> str:
    """Raise by this share of the pot as it would stand after a call."""
    return raise_to(view, max(view.bets) + pots * (view.pot + view.to_call))


def price_of_call(view: NightView) -> float:
    """What a call costs, as a share of the rest of the pot that it could win."""
    assert view.seat is not None
    paid = view.put_in[view.seat] + view.to_call
    return view.to_call / max(sum([min(chips, paid) for chips in view.put_in]) - view.to_call, 1)


def raises_so_far(view: NightView) -> int:
    """The bets and raises in this round. The blinds are none."""
    raises = 0
    for _, move in view.history:
        raises = 0 if move.startswith("drew") else raises + move.startswith(("bet", "raise"))
    return raises


def yet_to_speak(view: NightView) -> int:
    """How many of the others have made no move in this hand."""
    spoken = {view.seat, *(seat for seat, _ in view.history)}
    return sum(plays and seat not in spoken for seat, plays in enumerate(view.playing))


@dataclass(frozen=True)
class Chart:
    """Bets good hands, calls with fair ones and with cheap draws, and makes the natural draw.

    It never looks at how many cards were drawn. A tuple has an entry for each degree of pressure, which is
    the number of bets and raises in the round, and one or two more if the price is far above the pot.
    """

    seed: int
    opens: tuple[int, ...] = (JACKS, SIXES, SIXES, EIGHTS, JACKS, KINGS)
    """The least strength that makes the first raise, by how many players are yet to speak."""
    first_calls: tuple[int, ...] = (PAIR, EIGHTS, ACES, JACKS_UP, TRIPS)
    first_raises: tuple[int, ...] = (ANYTHING, TWO_PAIR, TRIPS, STRAIGHT, FULL_HOUSE)
    second_calls: tuple[int, ...] = (ANYTHING, KINGS, ACES_UP, TRIPS, STRAIGHT)
    second_raises: tuple[int, ...] = (TWO_PAIR, TRIPS, STRAIGHT, FULL_HOUSE, FULL_HOUSE)
    """The least strengths that call, and that bet or raise."""
    first_bluffs: tuple[float, ...] = (0, 0, 0, 0, 0)
    second_bluffs: tuple[float, ...] = (0.05, 0, 0, 0, 0)
    """How often it bets or raises with less than a pair of eights."""
    size: float = 0.7
    """Its bets and raises, as a share of the pot."""

    def move(self, view: NightView) -> str:
        hand = view.hand
        assert hand
        if view.drawing:
            return draw_move(discards(hand, natural_draw(hand)))
        price = price_of_call(view)
        pressure = min(raises_so_far(view) + (price > 2.5) + (price > 8), 4)
        if any(count is not None for count in view.drawn):
            raises, bluffs = self.second_raises[pressure], self.second_bluffs
            stays = hand.strength >= self.second_calls[pressure] or (price < 0.15 and hand.strength >= PAIR)
        else:
            bluffs = self.first_bluffs
            raises = self.first_raises[pressure] if pressure else self.opens[yet_to_speak(view)]
            has_odds = price < 0.15 or (price < 0.5 and best_outs(hand)[0] >= Outs.OPEN_STRAIGHT)
            stays = hand.strength >= self.first_calls[pressure] or has_odds
        bluffing = hand.strength < EIGHTS and rolls(self.seed, view, len(view.history))[0] < bluffs[pressure]
        if hand.strength >= raises or (bluffing and view.min_raise):
            return raise_by(view, self.size)
        return call(view) if stays else give_up(view)


def caller(seed: int) -> Chart:
    return Chart(
        seed,
        opens=(ACES,) * 6,
        first_calls=(ANYTHING, ANYTHING, ACE_HIGH, PAIR, JACKS),
        first_raises=(ANYTHING, TRIPS, STRAIGHT, FULL_HOUSE, FULL_HOUSE),
        second_calls=(ANYTHING, ACE_HIGH, PAIR, EIGHTS, ACES),
        second_bluffs=(0, 0, 0, 0, 0),
        size=0.5,
    )


def folder(seed: int) -> Chart:
    return Chart(
        seed,
        opens=(ACES,) * 6,
        first_calls=(EIGHTS, ACES, TRIPS, STRAIGHT, FULL_HOUSE),
        first_raises=(ANYTHING, TRIPS, STRAIGHT, FULL_HOUSE, FULL_HOUSE),
        second_calls=(ANYTHING, TRIPS, STRAIGHT, FULL_HOUSE, FULL_HOUSE),
        second_raises=(ACES_UP, STRAIGHT, FULL_HOUSE, FULL_HOUSE, FULL_HOUSE),
        second_bluffs=(0, 0, 0, 0, 0),
        size=0.5,
    )


def bluffer(seed: int) -> Chart:
    return Chart(
        seed,
        opens=(EIGHTS,) * 6,
        first_bluffs=(0.7, 0.45, 0.2, 0, 0),
        second_bluffs=(0.95, 0.7, 0.3, 0, 0),
        size=0.9,
    )


@dataclass(frozen=True)
class Always:
    """Folds, calls, or raises the size of the pot, whatever it holds. It makes the natural draw."""

    action: str

    def move(self, view: NightView) -> str:
        assert view.hand
        if view.drawing:
            return draw_move(discards(view.hand, natural_draw(view.hand)))
        if self.action == "raise":
            return raise_by(view, 1)
        return call(view) if self.action == "call" else give_up(view)


@dataclass(frozen=True)
class Random:
    """Picks evenly among folding, calling and raising, among the legal amounts, and among the 32 discards."""

    seed: int

    def move(self, view: NightView) -> str:
        choice, amount, *_ = rolls(self.seed, view, len(view.history))
        if view.drawing:
            return draw_move(position for position in range(5) if int(32 * choice) >> position & 1)
        moves = ["fold", "call"] if view.to_call else ["check"]
        if view.min_raise and view.max_raise:
            moves.append(raise_to(view, view.min_raise + amount * (view.max_raise - view.min_raise)))
        return moves[int(choice * len(moves))]
