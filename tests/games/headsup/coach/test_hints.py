import re
from dataclasses import replace
from random import Random

import pytest
from coaching import coach_against, facing

from fivecard import Game, Hand, Seat
from fivecard.bots import strategy
from fivecard.engine.agents import Opponent
from fivecard.engine.events import Action
from fivecard.games.headsup.betting import action_of
from fivecard.games.headsup.entry import HEADS_UP
from fivecard.games.headsup.opponents.policy import sample

ROYAL, RAGS, NINES, KINGS_FULL = "As Ks Qs Js Ts", "7c 5d 4h 3s 2c", "9c 9d Kh 5s 2c", "Kc Kd Kh 5s 5c"
TITLES = {"classic": "Classic", "expert": "the Expert", "random": "Random"}


def spots_against(opponent, count):
    """The user's views in random play, at all depths."""
    rolls, bots, views = Random(opponent), [strategy("random"), strategy(opponent)], []
    while len(views) < count:
        game = Game((rolls.randint(15, 600), rolls.randint(15, 600)), rolls.choice([1, 10]), len(views) + 1)
        while not game.loser and game.view().round_number < 2:
            game.deal()
            while seat := game.turn:
                view = game.view(seat)
                views += [view] * (seat is Seat.USER)
                game.wager(sample(bots[seat.value].policy(view.spot), view.hand.strength, rolls.random()))
    return views


@pytest.mark.parametrize("opponent", TITLES)
def test_the_odds_line_hint_chart_and_review_agree_and_say_whom_they_speak_of(opponent):
    coach = coach_against(opponent)
    for place, view in enumerate(spots_against(opponent, 90)):
        odds, advice = coach.odds(view), coach.advise(view)
        verdict = coach.judge(view, advice.best.move)
        assert (verdict.best, verdict.mistaken, verdict.accuracy) == (advice.best, False, 1)
        assert all(coach.judge(view, each.move).played == each for each in advice.choices[::3])
        assert all(TITLES[opponent] in text for text in (odds, advice.why, verdict.reason, coach.basis))
        assert len(advice.why) <= 220 and len(advice.rows) <= 5 and advice.best in advice.choices
        if view.to_call and advice.best.move <= view.to_call:
            beats, needs = map(float, re.findall(r"([\d.]+)%", odds))
            assert beats >= needs - 0.5 if advice.best.move else beats <= needs + 0.5
        if place % 30 == 0:
            chart = coach.chart(view)
            assert chart.with_hand == advice.best.label and TITLES[opponent] in chart.subject
            shares = zip(chart.plays, chart.groups[chart.yours].shares, strict=True)
            assert action_of(advice.best.move, view.to_call) in {
                play.action for play, share in shares if share
            }


def test_the_odds_are_against_the_hands_that_bet():
    coach = coach_against("classic")
    assert coach.odds(facing(RAGS)) == "You beat under 0.1% of the hands that Classic can hold."
    line = coach.odds(facing("Ac 9d 7h 4s 2c", 5))
    assert re.fullmatch(
        r"You beat 3\.\d% of the hands that Classic bets this way\. A call needs 25\.0%\.", line
    )


def test_a_hint_for_plain_cases():
    coach = coach_against("expert")
    assert coach.advise(facing(RAGS, 10, 60)).best.label == "Fold"
    best = coach.advise(facing(ROYAL, 10, 60)).best
    assert (best.label, best.worth) == ("Call 50", pytest.approx(80, abs=0.01))


def test_an_odd_size_comes_beside_usual_ones_with_the_difference():
    advice = coach_against("expert").advise(facing(KINGS_FULL, 0))
    *usual, odd = advice.choices
    assert [choice.label for choice in usual] == ["Check", "Bet 5", "Bet 10", "Bet 20"]
    assert odd.move > 100
    assert f"Bet 20, wins {float(odd.figure) - float(usual[-1].figure):.1f} chips less" in advice.why


def test_the_chart_groups_hands_as_players_do():
    chart = coach_against("classic").chart(facing(NINES, 0, 10))
    labels = [group.label for group in chart.groups]
    assert labels[3:7] == ["King high", "Ace high", "Twos", "Threes"]
    assert (labels[0], labels[chart.yours], labels[-1]) == ("Ten high or less", "Nines", "Straight or better")
    assert [play.action for play in chart.plays] == [Action.FOLD, Action.CALL]
    assert (chart.groups[0].shares, chart.groups[-1].shares) == ((1, 0), (0, 1))
    assert re.fullmatch(r"Call with \w+ or better\. Fold the rest\.", chart.rule)


def test_the_chart_of_a_player_gives_its_own_thresholds():
    # Classic's risk here is 34 × 0.08 less its score, so that it bets from a score of 22: a pair of eights.
    chart = coach_against("expert").chart(facing(NINES, balance=100), "classic")
    assert chart.subject == "What Classic would do in your place"
    assert chart.rule == "Bet with eights or better. Check the rest."
    assert chart.with_hand == "Bet 10 (50%), Bet 5 (50%)"


def test_the_expert_stands_in_for_an_unknown_opponent_and_says_so():
    coach, view = HEADS_UP.coach(None), facing(NINES, 13)
    assert "the Expert stands in" in coach.basis
    assert "the Expert bets this way" in coach.odds(view)
    assert coach.judge(view, 13).situation == "The computer bets 13."


def test_a_bot_is_asked_once_about_a_spot_and_not_again_after_it_fails(tmp_path):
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
    coach.odds(view), coach.judge(view, 10), coach.judge(replace(view, hand=Hand.parse(RAGS)), 5)
    assert "the Expert" in coach.judge(view, 77).reason and "failed" in coach.basis
    coach.judge(view, 78)
    spots = asked.read_text().splitlines()
    assert len(spots) == len(set(spots)) <= 12 and "(77,)" in spots[-1]
