"""The coach for Heads-Up."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import groupby

from fivecard.engine.advice import UNSEEN, Legend, PlayByGroup
from fivecard.engine.agents import Opponent
from fivecard.engine.groups import DEALT
from fivecard.engine.match_coach import MatchCoach
from fivecard.engine.review import Decision
from fivecard.games.headsup.betting import Spot, action_of, pot_sized
from fivecard.games.headsup.coach.comparison import HeadsUpComparison
from fivecard.games.headsup.coach.groups import GROUPS, ROWS, examples, place_of
from fivecard.games.headsup.coach.luck import card_luck, result_and_luck
from fivecard.games.headsup.moves import wager_label
from fivecard.games.headsup.opponents.agent import HeadsUpBot
from fivecard.games.headsup.opponents.registry import LADDER
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.ranking import Hand

Chances = dict[int, float]
"""How often each wager is made."""


class HeadsUpCoach(MatchCoach[HeadsUpView, HeadsUpBot]):
    """The Heads-Up coach. It keeps no policy between questions, since each takes up to a megabyte."""

    ladder = LADDER

    def study(self, opponent: Opponent) -> HeadsUpBot:
        return HeadsUpBot(opponent)

    def compare(self, view: HeadsUpView) -> HeadsUpComparison:
        return HeadsUpComparison(view, self.profile, partial(self.known.policy, view))

    def strategy(self, view: HeadsUpView, player: str | None) -> PlayByGroup:
        assert view.spot
        *rows, own = _played_by(view, player) if player else self._advised(view)
        bands = _bands(view.spot, sorted({wager for row in (*rows, own) for wager in row}))
        *shares, with_hand = (
            [sum(row.get(wager, 0.0) for wager in band) for band in bands] for row in (*rows, own)
        )
        return PlayByGroup([_legend(view.spot, band) for band in bands], shares, with_hand)

    def luck(
        self, end: HeadsUpView, decisions: Mapping[int, list[Decision[HeadsUpView]]]
    ) -> Iterator[tuple[int, float]]:
        for settled in end.rounds:
            yield result_and_luck(settled, end.seat, decisions[settled.number], self.known)

    def card_luck(self, end: HeadsUpView, opponents_end: HeadsUpView) -> list[float]:
        rounds = zip(end.rounds, end.strengths, opponents_end.strengths, strict=True)
        return [card_luck(settled, end.seat, own, other) for settled, own, other in rounds]

    def _advised(self, view: HeadsUpView) -> Iterator[Chances]:
        """What hints say with each group's hands, and last with the player's own."""
        assert view.hand
        policies = cache(partial(self.known.policy, view))

        def advised(hands: Sequence[Hand]) -> Chances:
            spots = (HeadsUpComparison(replace(view, hand=hand), self.profile, policies) for hand in hands)
            wagers = Counter(int(compared.top.move) for compared in spots)
            return {wager: times / len(hands) for wager, times in wagers.items()}

        for place in range(len(GROUPS)):
            yield advised([*examples(place), view.hand] if place == place_of(view.hand) else examples(place))
        yield advised([view.hand])


def _played_by(view: HeadsUpView, player: str) -> Iterator[Chances]:
    """What a bot does with each group's hands, and last with the player's own."""
    assert view.spot and view.hand
    # What a bot that learns has made of the player is of no use in the player's place.
    policy = HeadsUpBot(Opponent(player)).policy(replace(view, rounds=()), view.spot)
    table = policy.probabilities
    means = [DEALT[rows] @ table[rows] / DEALT[rows].sum() for rows in ROWS]
    for row in (*means, table[view.hand.strength - 1]):
        chances = zip(policy.amounts, row.tolist(), strict=True)
        yield {wager: chance for wager, chance in chances if chance >= UNSEEN / 10}


def _bands(spot: Spot, wagers: Sequence[int]) -> list[list[int]]:
    """The wagers in order, with sizes joined: small, about the pot, large, and very large."""
    ends = [0, spot.to_call, *(pot_sized(spot, size) for size in (0.7, 1.5, 3))]
    return [list(band) for _, band in groupby(wagers, lambda wager: sum(wager > end for end in ends))]


def _legend(spot: Spot, band: list[int]) -> Legend:
    label = wager_label(spot, band[0])
    return Legend(f"{label}–{band[-1]:,}" if len(band) > 1 else label, action_of(band[0], spot.to_call))
