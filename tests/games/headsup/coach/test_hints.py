import re

import pytest
from coaching import coach_against, facing

from fivecard.engine.agents import Opponent
from fivecard.engine.events import Action
from fivecard.games.headsup.entry import HEADS_UP

ROYAL, RAGS, NINES, KINGS_FULL = "As Ks Qs Js Ts", "7c 5d 4h 3s 2c", "9c 9d Kh 5s 2c", "Kc Kd Kh 5s 5c"


def test_the_odds_are_against_the_hands_that_bet():
    coach = coach_against("classic")
    assert coach.odds(facing(RAGS)) == "You beat under 1% of the hands that Classic could hold."
    assert re.fullmatch(
        r"You beat [34]% of the hands that Classic would play this way\. A call has to win 25% of the time\.",
        coach.odds(facing("Ac 9d 7h 4s 2c", 5)),
    )


def test_a_certainty_is_put_in_words():
    coach = coach_against("classic")
    assert coach.odds(facing(ROYAL, 0)) == "You beat all of the hands that Classic would play this way."


def test_a_hint_for_plain_cases():
    coach = coach_against("expert")
    assert coach.advise(facing(RAGS, 10, 60)).best.label == "Fold"
    best = coach.advise(facing(ROYAL, 10, 60)).best
    assert (best.label, best.value) == ("Call 50", pytest.approx(80, abs=0.01))


@pytest.mark.parametrize(
    ("wagers", "balance", "listed"),
    [((0,), 200, {0, 5, 10, 20}), ((7,), 200, {0, 7, 19, 31, 55}), ((7,), 35, {0, 7, 19, 25})],
)
def test_the_listed_bets_are_half_the_pot_the_pot_and_twice_it_as_far_as_the_chips_go(
    wagers, balance, listed
):
    advice = coach_against("expert").advise(facing(KINGS_FULL, *wagers, balance=balance))
    assert {choice.move for choice in advice.choices} == listed


def test_the_second_picture_is_what_the_opponent_holds_given_its_wager():
    coach = coach_against("classic")
    unseen, checked = (coach.chart(facing(NINES, *wagers)) for wagers in ((), (0,)))
    # Half of all hands have no pair, and Classic never checks two pair or better.
    assert sum(unseen.likelihoods[:5]) == pytest.approx(0.5, abs=0.01)
    assert (sum(checked.likelihoods), sum(checked.likelihoods[-3:])) == (pytest.approx(1), 0)
    assert checked.reading.startswith("From its play, Classic most likely has no pair (7")


def test_the_chart_groups_hands_as_players_do():
    chart = coach_against("classic").chart(facing(NINES, 0, 10))
    labels = [label for label, _ in chart.groups]
    assert labels[3:7] == ["King high", "Ace high", "Twos", "Threes"]
    assert (labels[0], labels[chart.yours], labels[-1]) == ("Ten high or less", "Nines", "Straight or better")
    assert [play.action for play in chart.plays] == [Action.FOLD, Action.CALL]
    assert (chart.groups[0][1], chart.groups[-1][1]) == ((1, 0), (0, 1))
    assert re.fullmatch(r"Call with \w+ or better\. Fold the rest\.", chart.rule)


def test_the_chart_of_a_player_gives_its_own_thresholds():
    # Classic's risk here is 34 × 0.08 less its score, so that it bets from a score of 22: a pair of eights.
    chart = coach_against("expert").chart(facing(NINES, balance=100), "classic")
    assert chart.subject == "What Classic would do in your place"
    assert chart.rule == "Bet with eights or better. Check the rest."
    assert chart.with_hand == "Bet 5 (50%), Bet 10 (50%)"


def test_the_expert_stands_in_for_an_unknown_opponent_and_says_so():
    coach, view = HEADS_UP.coach(None), facing(NINES, 13)
    assert "The Expert stands in" in coach.basis
    assert "the Expert would play this way" in coach.odds(view)
    assert coach.judge(view, 13).action[-1] == "Your opponent bets 13."


def test_a_bot_is_not_asked_again_after_it_fails(tmp_path):
    asked = tmp_path / "asked"
    (tmp_path / "bot.py").write_text(
        "from fivecard.bots import strategy\n"
        "class Bot:\n"
        "    def policy(self, spot):\n"
        f"        with open({str(asked)!r}, 'a') as file: print(spot, file=file)\n"
        "        assert spot.wagers != (77,)\n"
        "        return strategy('classic').policy(spot)\n"
    )
    coach, view = HEADS_UP.coach(Opponent(f"{tmp_path / 'bot.py'}:Bot")), facing(NINES)
    assert "Bot" in coach.advise(view).why
    assert "the Expert" in coach.judge(view, 77).reason and "failed" in coach.basis
    coach.judge(view, 78)
    assert "(77,)" in asked.read_text().splitlines()[-1]
