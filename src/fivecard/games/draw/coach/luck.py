"""Where the chips of a match came from: luck, the user's play, and the opponent's.

Before the deal and after each of the user's moves, the hand has a worth. What it gains or loses from there
to the user's next turn, or to its end, comes of the cards and the dice. That is luck, and its mean is zero.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from fivecard.engine.review import Decision, Split
from fivecard.games.draw.betting import START, Position
from fivecard.games.draw.coach.groups import BEFORE_THE_DRAW, examples
from fivecard.games.draw.coach.move_value import Prospects
from fivecard.games.draw.coach.opponent import KnownOpponent
from fivecard.games.draw.coach.ranges import Ranges
from fivecard.games.draw.view import DrawView, position_of


def split(end: DrawView, decisions: Sequence[Decision[DrawView]], opponent: KnownOpponent) -> Split:
    by_round = defaultdict(list)
    for decision in decisions:
        by_round[decision.view.round_number].append(decision)
    before = [_before_the_deal(opponent.ranges, position) for position in Position]
    result, luck, play = [], [], []
    for settled in end.rounds:
        made = by_round[settled.number]
        given_up = sum(_worth(each.view, opponent) - each.verdict.played.worth for each in made)
        result.append(float(settled.gain))
        luck.append(settled.gain + given_up - before[position_of(end.seat, settled.number)])
        play.append(-sum(each.verdict.loss for each in made))
    rest = [chips - lucky - played for chips, lucky, played in zip(result, luck, play, strict=True)]
    return Split(*(list(accumulate(line, initial=0.0)) for line in (result, luck, play, rest)))


@lru_cache(maxsize=8)
def _before_the_deal(opponent: Ranges, position: Position) -> float:
    return sum(
        share * Prospects(opponent, position, hand).winnings(START)
        for group in examples(BEFORE_THE_DRAW)
        for hand, share in group
    )


def _worth(view: DrawView, opponent: KnownOpponent) -> float:
    return opponent.prospects(view).winnings(view.spot) + view.paid_by(view.seat)
