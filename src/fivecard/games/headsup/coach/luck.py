"""Luck in Heads-Up: against a known strategy, and between two people."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from fivecard.engine.groups import DEALT
from fivecard.engine.review import Decision
from fivecard.engine.rules import Seat
from fivecard.games.headsup.coach.values import spot_before
from fivecard.games.headsup.opponents.agent import HeadsUpBot
from fivecard.games.headsup.opponents.fitted_stack import neighbours
from fivecard.games.headsup.rules import HeadsUpView, Round, opener_of
from fivecard.games.headsup.solver import solved_stacks
from fivecard.games.headsup.solver.buckets import bucket_sizes, buckets
from fivecard.games.headsup.solver.game import Matchups, Table
from fivecard.ranking.classes import HANDS
from fivecard.ranking.counting import opponent_counts

_ANTE = solved_stacks.ANTES[-1]


def result_and_luck(
    settled: Round, seat: Seat, decisions: Sequence[Decision[HeadsUpView]], opponent: HeadsUpBot
) -> tuple[int, float]:
    """Luck has two terms, each with a mean of zero whatever anybody has done before it.

    One is the value of the deal and of the opponent's opening wager, less its mean. The other is what came of
    the player's wager, less what it wins on average.
    """
    result = settled.after[seat.value] - settled.before[seat.value]
    taken = result if opener_of(settled.number) is seat else result + settled.ante
    if not decisions:
        # The ante took somebody's last chip.
        return result, taken - settled.ante / 2
    first, *last_word = (decision.verdict for decision in decisions)
    given_up = sum(each.outlook - each.played.value - each.played.charge for each in last_word)
    expected = first.played.value + first.played.charge - given_up
    return result, _deal_luck(decisions[0].view, opponent) + taken - expected


def card_luck(settled: Round, seat: Seat, own: int, other: int) -> float:
    """Half of what the seat would lose, between two Experts, if the hands of these strengths changed places.

    Either way round is as likely, so the mean is exactly zero.
    """
    opener = opener_of(settled.number)
    stack = min(settled.before[opener.value], settled.before[opener.opponent.value] - settled.ante)
    if not stack:
        return settled.ante * float(np.sign(own - other)) / 2
    swings = (
        share * (_openers_value(solved, own, other) - _openers_value(solved, other, own)) / 2
        for share, solved in _solved_near(settled.ante, stack)
    )
    return settled.ante / _ANTE * sum(swings)


def _solved_near(ante: int, stack: int) -> list[tuple[float, solved_stacks.SolvedStack]]:
    """The solved games that stand for this one, each with its weight."""
    stacks = solved_stacks.stacks(_ANTE)
    near = neighbours(stacks, stack * _ANTE / ante, _ANTE)
    return [(share, solved_stacks.SolvedStack(_ANTE, stacks[at])) for at, share in near]


def _openers_value(solved: solved_stacks.SolvedStack, opener: int, poster: int) -> float:
    """With both strengths known, counted from an even split of the ante."""
    tree, (opens, answers, calls) = solved_stacks.load(solved)
    own, other = [buckets()[opener - 1]], [buckets()[poster - 1]]
    meeting = Matchups(np.ones((1, 1), np.float32), np.full((1, 1), np.sign(opener - poster), np.float32))
    folding, calling = tree.last_word_values(meeting, answers[:, other])
    last_words = folding + calls[:, own] * (calling - folding)
    return float((opens[:, own] * tree.open_values(meeting, answers[:, other], last_words)).sum())


def _deal_luck(view: HeadsUpView, opponent: HeadsUpBot) -> float:
    """Any measure of a hand would keep its mean at zero. This one is its value between two Experts."""
    assert view.spot and view.hand
    spot, bucket, held = view.spot, buckets()[view.hand.strength - 1], bucket_sizes() / HANDS
    chip = spot.ante / _ANTE
    solved = [(share, *_hand_values(each)) for share, each in _solved_near(spot.ante, spot.stack)]
    if not spot.wagers:
        return chip * sum(share * float(opening[bucket] - opening @ held) for share, _, opening, _ in solved)

    policy, counts = opponent.policy(view, spot_before(spot)), opponent_counts(view.hand)
    usually, with_these_cards = DEALT @ policy.probabilities, counts / counts.sum() @ policy.probabilities
    made, sizes = np.equal(policy.amounts, spot.wagers[0]), np.divide(policy.amounts, chip)
    luck = 0.0
    for share, bets, _, answering in solved:
        mine, anyones = (
            np.interp(sizes, bets, values) for values in (answering[:, bucket], answering @ held)
        )
        luck += share * float(usually @ (mine - anyones) + (made - with_these_cards) @ mine)
    return chip * luck


@lru_cache(maxsize=64)
def _hand_values(solved: solved_stacks.SolvedStack) -> tuple[list[int], Table, Table]:
    """A solved game's bets, and the value of each kind of hand as opener, and in answer to each bet."""
    tree, (opens, answers, calls) = solved_stacks.load(solved)
    # Without card removal, which is slow to work out and matters little here.
    held, kinds = (bucket_sizes() / HANDS).astype(np.float32), np.arange(len(opens[0]), dtype=np.float32)
    meeting = Matchups(np.outer(held, np.ones_like(held)), held[:, None] * np.sign(kinds - kinds[:, None]))
    folding, calling = tree.last_word_values(meeting, answers)
    opening = (opens * tree.open_values(meeting, answers, folding + calls * (calling - folding))).sum(axis=0)
    answering = tree.answer_totals(answers * tree.answer_values(meeting, opens, calls))[: len(opens)]
    return tree.bets.tolist(), opening, answering / (opens @ held)[:, None]
