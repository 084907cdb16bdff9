import numpy as np
import pytest
from hypothesis import given, settings
from spots import spots

from fivecard import Hand
from fivecard.bots import Played, Spot, strategy
from fivecard.errors import FivecardError
from fivecard.games.headsup.exploit.arena import Entrant, chips_per_round
from fivecard.games.headsup.exploit.matches import learn, practise, seated
from fivecard.games.headsup.matchups import meetings
from fivecard.games.headsup.opponents.policy import consult
from fivecard.games.headsup.opponents.shark.beliefs import Beliefs
from fivecard.games.headsup.opponents.shark.habits import SHARES, against_bands, band_of
from fivecard.games.headsup.opponents.shark.noticed import noticed
from fivecard.games.headsup.opponents.shark.strategy import gain_from_trying
from fivecard.games.headsup.solver.buckets import buckets

TRASH, SIXES, TENS, TRIPS = (
    Hand.parse(hand).strength
    for hand in ("9c 7d 4h 3h 2h", "6c 6d 9h 4h 2h", "Tc Td 9h 4h 2h", "8c 8d 8h 4h 2h")
)
OPENING = Spot(10, 200, 190)


def opened(*wagers, shown=None):
    return Played(10, 200, 190, True, wagers, TENS, shown)


def posted(*wagers, shown=None):
    return Played(10, 190, 200, False, wagers, TENS, shown)


FOLDS, CALLS = opened(10, 0), opened(10, 10, shown=TRASH)
CALLS_ALL_IN = opened(190, 190, shown=TRASH)
SIZE_TELLS = [posted(5, 5, shown=TRASH), posted(20, 20, shown=TRIPS), posted(0, 0, shown=SIXES)]


def shark_after(rounds):
    shark = strategy("shark")
    for played in rounds:
        shark.observe(played)
    return shark


def goes_on(shark, spot, strength):
    """The chance that it neither checks nor folds."""
    policy = shark.policy(spot)
    return policy.probabilities[strength - 1] @ (np.array(policy.amounts) > 0)


@pytest.mark.parametrize(("rival", "least"), [("classic", 2.0), ("always-call", 40)])
def test_what_it_wins_from_no_knowledge(rival, least):
    # Three runs leave an error, so these are a little below what benchmarks/shark.py measures.
    bots = (Entrant(strategy(name), name) for name in ("shark", rival))
    assert learn(*bots, 100, runs=3, deal_number=1).chips_per_round > least


def test_against_the_expert_it_falls_back_on_the_experts_game():
    shark, expert = (Entrant(strategy(name), name) for name in ("shark", "expert"))
    list(practise([seated(shark), seated(expert)], 60, balance=200, ante=10, deal_number=1))
    assert chips_per_round(shark, expert) > -0.05


def test_it_bluffs_a_folder_and_not_a_caller():
    assert goes_on(shark_after([FOLDS] * 12), OPENING, TRASH) > 0.9
    assert goes_on(shark_after([CALLS_ALL_IN] * 12), OPENING, TRASH) < 0.1


def test_a_size_promises_less_once_it_has_been_tried():
    def promised(rounds):
        beliefs = Beliefs()
        for played in rounds:
            beliefs.learn(played)
        checking_looks_best = np.repeat([[1.0], [0.0]], buckets()[-1] + 1, axis=1)
        return gain_from_trying(beliefs, OPENING, [0, 30], checking_looks_best, np.ones_like(SHARES))

    untried, tried = promised([]), promised([opened(30, 0)] * 30)
    assert untried[0] == 0 < 3 * tried[1] < untried[1]


def test_it_notices_a_change_of_habit():
    assert goes_on(shark_after([FOLDS] * 100 + [CALLS_ALL_IN] * 6), OPENING, TRASH) < 0.1
    assert goes_on(shark_after([CALLS] * 100 + [FOLDS] * 12), OPENING, TRASH) > 0.9


def test_it_reads_a_bet_size():
    shark = shark_after(SIZE_TELLS * 6)
    assert goes_on(shark, Spot(10, 190, 200, (5,)), SIXES) > 0.9
    assert goes_on(shark, Spot(10, 190, 200, (20,)), TENS) < 0.1


def test_each_shark_is_new_and_asking_teaches_it_nothing():
    asked = strategy("shark")
    for played in SIZE_TELLS * 3:
        asked.policy(OPENING)
        asked.observe(played)
    table = asked.policy(OPENING).probabilities
    assert np.array_equal(table, shark_after(SIZE_TELLS * 3).policy(OPENING).probabilities)
    assert not np.array_equal(table, strategy("shark").policy(OPENING).probabilities)


SHARKS = [shark_after(rounds) for rounds in ([], [CALLS] * 20, [posted(190, 0)] * 20)]


@settings(max_examples=60, deadline=None)
@given(spots())
def test_it_plays_legally_at_any_stakes_and_never_folds_the_best_hand(spot):
    for shark in SHARKS:
        assert consult(shark, "shark", spot).amounts == shark.policy(spot).amounts
        assert not spot.to_call or goes_on(shark, spot, 7462) == pytest.approx(1)


def test_it_risks_a_deep_stack_only_by_steps():
    deep = Spot(10, 1_000_000, 1_000_000)
    assert max(shark_after([CALLS] * 20).policy(deep).amounts) == 200
    called = Played(10, 1_000_000, 1_000_000, True, (200, 200), TENS, TRASH)
    assert max(shark_after([called] * 20).policy(deep).amounts) == 800


@pytest.mark.parametrize("strength", [TRASH, TENS, TRIPS])
def test_its_card_removal_is_close_to_the_exact_table(strength):
    bucket = buckets()[strength - 1]
    exact = meetings((buckets() == bucket).astype(float))
    bands = [band_of(each) for each in range(1, 7463)]
    for table, column in zip(against_bands(), (exact.total, exact.losses - exact.wins), strict=True):
        assert np.abs(table[:, bucket] - np.bincount(bands, column) / exact.total.sum()).sum() < 0.06


@pytest.mark.parametrize(
    ("rounds", "words"),
    [
        ([], "not seen enough"),
        ([FOLDS] * 4 + [CALLS], "to be sure of any habit. You folded to 4 of its 5 bets and raises."),
        ([posted(0, 0, shown=SIXES)] * 3, "any habit. You bet 0 of the 3 times that you could have checked."),
        ([FOLDS, opened(10, 10, shown=TENS)] * 30, "no clear habit in your last 60 rounds"),
        ([FOLDS] * 19 + [CALLS], "fold too much: you gave up against 19 of its 20"),
        ([CALLS] * 20, "call too much: you stayed in against 20 of its 20"),
        ([posted(10, 10, shown=TRASH), posted(0, 0, shown=SIXES)] * 9, "bluff too much: 9 of the 9"),
        ([posted(0, 0, shown=SIXES)] * 30, "seldom bet: you bet 0 of the 30"),
        (SIZE_TELLS * 6, "bet size gives your hand away: the 6 largest bets that it called were better"),
    ],
)
def test_it_says_only_what_the_rounds_support(rounds, words):
    assert words in noticed(rounds).words


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"ante": 0}, "ante must be"),
        ({"opponent_strength": 7463}, "opponent_strength must be"),
        ({"wagers": (20,)}, "do not settle"),
        ({"wagers": (20, 20, 0)}, "go on after"),
        ({"wagers": (20, 5)}, "less than the call"),
    ],
)
def test_a_round_that_cannot_have_been_played_is_refused(change, complaint):
    fields = {"ante": 10, "balance": 190, "opponent_balance": 200, "wagers": (20, 20), "opponent_strength": 1}
    with pytest.raises(FivecardError, match=complaint):
        Played(opened=False, strength=1, **fields | change)
