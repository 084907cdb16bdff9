"""The coach's figures, against hands dealt from a real deck."""

import numpy as np
import pytest
from drawing import coach_against, holding

from fivecard import Deck, Hand, strengths
from fivecard.bots import draw_strategy
from fivecard.games.draw.betting import BETTING_STEPS, Phase, spot_at, steps_to
from fivecard.games.draw.coach.coach import KnownOpponent
from fivecard.games.draw.coach.values import Drawing, as_seen
from fivecard.games.draw.discards import CARDS_DRAWN, THROWN
from fivecard.games.draw.opponents.policy import sample


def dealt_against(view, name, count=60_000):
    """Hands that the bot is dealt from the rest of the deck and plays this way, and its unseen next cards."""
    bot, rng = draw_strategy(name), np.random.default_rng(1)
    rest = np.setdiff1d(np.arange(52), [card.index for card in view.hand])
    cards = rng.permuted(np.tile(rest, (count, 1)), axis=1)
    for spot, step in steps_to(view.spot):
        if spot.actor is not view.role:
            columns = sample(bot.policy(spot.history, cards[:, :5]), rng.random(len(cards)))
            if spot.phase is Phase.DRAW:
                cards[:, :5] = np.where(THROWN[columns], cards[:, 5:10], cards[:, :5])
                cards = cards[CARDS_DRAWN[columns] == int(step)]
            else:
                cards = cards[columns == BETTING_STEPS.index(step)]
    return cards[:, :5], cards[:, 10:]


def share_beaten(ours, theirs):
    return (np.sign(ours - strengths(theirs).astype(int)).mean() + 1) / 2


@pytest.mark.parametrize("name", ["classic", "expert"])
@pytest.mark.parametrize(
    ("cards", "history"),
    [
        ("Ac Ad Kh 7s 2c", "r"),
        ("Kc Kd 4h 4s 9c", "rc/33/r"),
        ("Ac Ad Ah 7s 2c", "rc/13/"),
        ("8c 8d 7h 3s 2c", "rc/33/c"),
    ],
)
def test_the_odds_are_against_the_hands_that_play_this_way(name, cards, history):
    view = holding(cards, history)
    beats = KnownOpponent(name).prospects(view).beats(view.spot)
    assert beats == pytest.approx(share_beaten(view.hand.strength, dealt_against(view, name)[0]), abs=0.03)


def test_a_call_that_ends_the_hand_is_worth_its_share_of_the_pot():
    view = holding("Kc Kd 4h 4s 9c", "rc/33/r")
    share = share_beaten(view.hand.strength, dealt_against(view, "classic")[0])
    assert coach_against("classic").advise(view).choice("call").value == pytest.approx(80 * share - 20, abs=2)


def test_a_draw_is_worth_what_the_best_betting_after_it_wins():
    # Always-call stands pat and never bets, so the only choice left is whether to bet 20 into 40.
    view = holding("9c 9d Ah 5s 2c", "rc/0")
    theirs, stock = dealt_against(view, "always-call", 20_000)
    ours = strengths(
        np.hstack([np.tile([card.index for card in view.hand][:2], (len(stock), 1)), stock[:, :3]])
    )
    share = share_beaten(ours.astype(int), theirs)
    # Even the bare pair beats most hands as dealt, so it always bets.
    assert coach_against("always-call").judge(view, "draw 2 3 4").played.value == pytest.approx(
        80 * share - 20, abs=0.7
    )


def test_a_raise_before_the_draw_wins_the_blinds_from_a_bot_that_folds():
    values = {
        each.label: each.value
        for each in coach_against("always-fold").advise(holding("7c 5d 4h 3s 2c", "")).choices
    }
    # After a call it checks, and folds to a bet after the draw.
    assert values == pytest.approx({"Fold": 0, "Call 5": 15, "Raise to 20": 15}, abs=0.01)


@pytest.mark.parametrize("history", ["", "cr", "rc/", "rrc/2", "rc/31/", "cc/53/crr"])
def test_the_coach_reads_the_experts_tables_as_the_expert_does(history):
    spot = spot_at(history)
    for hand in (Hand(Deck(number).draw(5)) for number in range(1, 60)):
        read = Drawing(hand).expert(spot)
        (asked,) = draw_strategy("expert").policy(history, [[card.index for card in hand]])
        assert as_seen(spot, read) == pytest.approx(as_seen(spot, asked))
        assert (asked[read > 0] > 0).all()
