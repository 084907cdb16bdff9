"""Where the chips of a match came from: luck, the user's play, and the opponent's.

Luck is a sum of terms that each have a mean of zero, whatever anybody has done before them:

- What the deal and the opponent's opening wager were worth, less their mean. Any measure of worth would keep
  that mean at zero. This one is what they are worth between two Experts.
- What came of the user's wager, less what it was worth.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import accumulate

import numpy as np

from fivecard.engine.review import Decision, Split
from fivecard.engine.rules import Seat
from fivecard.games.headsup.coach.groups import DEALT
from fivecard.games.headsup.coach.opponent import KnownOpponent, spot_before
from fivecard.games.headsup.opponents.fitted_stack import neighbours
from fivecard.games.headsup.rules import HeadsUpView, Round, opener_of
from fivecard.games.headsup.solver import solved_stacks
from fivecard.games.headsup.solver.buckets import bucket_sizes, buckets
from fivecard.games.headsup.solver.game import Matchups, Table
from fivecard.ranking.classes import HANDS
from fivecard.ranking.counting import opponent_counts

_ANTE = solved_stacks.ANTES[-1]


def split(end: HeadsUpView, decisions: Sequence[Decision[HeadsUpView]], opponent: KnownOpponent) -> Split:
    by_round = defaultdict(list)
    for decision in decisions:
        by_round[decision.view.round_number].append(decision)
    result = [float(settled.gain) for settled in end.rounds]
    luck = [_luck(settled, by_round[settled.number], opponent) for settled in end.rounds]
    play = [-sum(each.verdict.loss for each in by_round[settled.number]) for settled in end.rounds]
    rest = [chips - lucky - played for chips, lucky, played in zip(result, luck, play, strict=True)]
    return Split(*(list(accumulate(line, initial=0.0)) for line in (result, luck, play, rest)))


def _luck(settled: Round, decisions: list[Decision[HeadsUpView]], opponent: KnownOpponent) -> float:
    paid = 0 if opener_of(settled.number) is Seat.USER else settled.ante
    if not decisions:
        # The ante took somebody's last chip.
        return settled.gain + paid - settled.ante / 2
    first, *last_word = (decision.verdict for decision in decisions)
    # The worth of the first wager counts on the better answer to a raise.
    given_up = sum(verdict.best.worth - verdict.played.worth for verdict in last_word)
    return _deal_luck(decisions[0].view, opponent) + settled.gain + paid + given_up - first.played.worth


def _deal_luck(view: HeadsUpView, opponent: KnownOpponent) -> float:
    assert view.spot and view.hand
    spot, bucket, held = view.spot, buckets()[view.hand.strength - 1], bucket_sizes() / HANDS
    chip, stacks = spot.ante / _ANTE, solved_stacks.stacks(_ANTE)
    solved = [(share, *_worths(stacks[at])) for at, share in neighbours(stacks, spot.stack / chip, _ANTE)]
    if not spot.wagers:
        return chip * sum(share * float(opening[bucket] - opening @ held) for share, _, opening, _ in solved)

    policy, counts = opponent.policy(view, spot_before(spot)), opponent_counts(view.hand)
    usually, with_these_cards = DEALT @ policy.probabilities, counts / counts.sum() @ policy.probabilities
    made, sizes = np.equal(policy.amounts, spot.wagers[0]), np.divide(policy.amounts, chip)
    luck = 0.0
    for share, bets, _, answering in solved:
        mine, anyones = (
            np.interp(sizes, bets, worths) for worths in (answering[:, bucket], answering @ held)
        )
        luck += share * float(usually @ (mine - anyones) + (made - with_these_cards) @ mine)
    return chip * luck


@cache
def _worths(stack: int) -> tuple[list[int], Table, Table]:
    """A solved game's bets, and what each kind of hand is worth as opener, and in answer to each bet."""
    tree, (opens, answers, calls) = solved_stacks.load(solved_stacks.SolvedStack(_ANTE, stack))
    # Without card removal, which is slow to work out and matters little here.
    held, kinds = (bucket_sizes() / HANDS).astype(np.float32), np.arange(len(opens[0]), dtype=np.float32)
    meeting = Matchups(np.outer(held, np.ones_like(held)), held[:, None] * np.sign(kinds - kinds[:, None]))
    folding, calling = tree.last_word_values(meeting, answers)
    opening = (opens * tree.open_values(meeting, answers, folding + calls * (calling - folding))).sum(axis=0)
    answering = tree.answer_totals(answers * tree.answer_values(meeting, opens, calls))[: len(opens)]
    return tree.bets.tolist(), opening, answering / (opens @ held)[:, None]
