"""Hints, the odds line, the chart and Review in Five-Card Draw."""

import re
from dataclasses import replace

import pytest
from drawing import coach_against, holding, reviewed

from fivecard import Hand
from fivecard.engine.review import Grade
from fivecard.games.draw.coach.luck import BEFORE_THE_DEAL, before_the_deal
from fivecard.games.draw.coach.values import ranges_of
from fivecard.games.draw.entry import FIVE_CARD_DRAW
from fivecard.games.draw.opponents.registry import LADDER


def improvements(advice):
    return {row[0]: row[3] for row in advice.rows}


def test_holds_are_compared_with_their_exact_chances():
    advice = coach_against("classic").advise(holding("9c 5s 9d Ah 2c", "rc/3"))
    # Of the 16,215 draws to a pair: 2,592, 1,854, 165 and 45.
    assert (
        advice.note == "The advised draw can make two pair (16%), three of a kind (11%) or a full house (1%)."
    )
    assert improvements(advice).items() >= {"9♦ 9♣": "29%", "9♦ 9♣ A♥": "26%", "All five": "0%"}.items()


def test_a_pair_is_broken_for_a_flush_only_against_a_hand_that_it_cannot_catch():
    coach, cards = coach_against("classic"), "Jh 9h Jc 5h 2h"
    # Classic raises again and draws two only with three of a kind.
    advice = coach.advise(holding(cards, "rrc/2"))
    assert (advice.best.move, advice.why[:14]) == ("draw 2", "Break the pair")
    assert "three of a kind (over 99%)" in advice.why
    assert (advice.best.label, "a flush (19%)" in advice.note) == ("Keep J♥ 9♥ 5♥ 2♥", True)
    assert coach.advise(holding(cards, "rc/3")).best.move == "draw 1 3 4"


def test_standing_pat_is_advised_as_a_bluff_against_a_bot_that_fears_it(tmp_path):
    (tmp_path / "wary.py").write_text(
        "from fivecard.bots import from_draw_function\n"
        "@from_draw_function\n"
        "def Wary(hand, history):\n"
        "    return [] if history.count('/') == 1 else 'fold' if '/00/' in history else 'call'\n"
    )
    view = holding("9c 7d 5h 3s 2c", "rc/0")
    advice = coach_against(f"{tmp_path / 'wary.py'}:Wary").advise(view)
    assert (advice.best.move, advice.why[:15]) == ("draw", "This is a bluff")
    assert coach_against("always-call").advise(view).best.move != "draw"


def test_the_odds_line_reads_the_draw_and_agrees_with_the_hint():
    coach = coach_against("classic")
    assert re.match(
        r"From its play, Classic most likely has two pair \(9\d%\)",
        coach.odds(holding("9c 9d Ah 5s 2c", "rc/31/")),
    )
    for cards, move in (("9c 9d Ah 5s 2c", "fold"), ("Kc Kd 4h 4s 9c", "call")):
        view = holding(cards, "rc/33/r")
        beats, needs = map(float, re.findall(r"([\d.]+)%", coach.odds(view).replace("none", "0%"))[-2:])
        assert (needs, beats > needs, coach.advise(view).best.move) == (25, move == "call", move)
    assert coach.odds(replace(view, history="rc/33/")) == ""


def test_a_bluff_is_best_or_a_blunder_by_who_is_there():
    assert coach_against("always-fold").judge(holding("9c 8d 7h 3s 2c", "cc/03/c"), "bet").grade is Grade.BEST
    junk = coach_against("always-call").judge(holding("Jc 9d 7h 3s 2c", "rc/03/r"), "raise")
    assert (junk.grade, junk.best.move) == (Grade.BLUNDER, "fold")


def test_a_verdict_tells_the_whole_hand():
    verdict = coach_against("classic").judge(holding("9c 9d 7h 3s 2c", "rrc/13/r"), "fold")
    assert verdict.action == (
        "Before the draw: You raise by 10, to 20. Classic raises by 10, to 30. You call 10.",
        "The draw: Classic draws 1 card. You draw 3 cards.",
        "After the draw: Classic bets 20.",
    )


def test_a_play_that_the_expert_never_makes_is_not_best_for_breaking_even():
    coach, view = coach_against("expert"), holding("9c 7d 5h 3s 2c", "")
    verdict, advice = coach.judge(view, "raise"), coach.advise(view)
    assert verdict.mistaken and verdict.played.charge > verdict.cost / 2
    assert "Raise to 20 *" in [row[0] for row in advice.rows] and advice.note.startswith(
        "* Includes a charge"
    )


def test_the_expert_stands_in_for_an_opponent_that_is_not_to_be_had(tmp_path):
    view, unknown = holding("9c 9d Ah 5s 2c", "rc/33/r"), FIVE_CARD_DRAW.coach(None)
    assert unknown.advise(view) == coach_against("expert").advise(view)
    assert "The Expert stands in" in unknown.basis
    assert "Your opponent bets 20." in unknown.judge(view, "fold").action[-1]
    (tmp_path / "bad.py").write_text(
        "class Bad:\n    def policy(self, history, hands):\n        return 1 / 0\n"
    )
    failing = coach_against(f"{tmp_path / 'bad.py'}:Bad")
    assert failing.advise(view) == unknown.advise(view)
    assert "ZeroDivisionError" in failing.basis


def test_the_chart_gives_a_rule_of_thumb_and_agrees_with_the_hint():
    coach, view = coach_against("classic"), holding("Kc Kd 4h 4s 9c", "rc/33/r")
    chart = coach.chart(view)
    assert (chart.groups[chart.yours][0], chart.with_hand) == ("Jacks up", coach.advise(view).best.label)
    assert chart.subject == "The best play against Classic"
    assert all(sum(shares) == pytest.approx(1) for _, shares in chart.groups)
    # Classic's own rules, as its page gives them.
    assert coach.chart(view, "classic").rule == (
        "Raise with three of a kind or better. Call with jacks through aces up. Fold the rest."
    )


def test_the_chart_covers_the_draw():
    chart = coach_against("expert").chart(holding("Kh 9h 5h 3h 2c", "rc/"), "classic")
    assert (chart.groups[chart.yours][0], chart.with_hand) == ("Flush draw", "Draw 1")
    assert [play.label for play in chart.plays] == ["Stand pat", "Draw 1", "Draw 2", "Draw 3"]
    assert "Draw 2 with three of a kind." in chart.rule


@pytest.mark.parametrize("opponent", ["classic", "expert"])
def test_accuracy_tells_the_expert_from_terrible_play(opponent):
    expert = reviewed("expert", opponent, 60)
    assert expert.accuracy == pytest.approx(expert.par, abs=0.05)
    for bot in ("always-call", "always-raise", "random"):
        assert reviewed(bot, opponent, 40).accuracy < expert.accuracy - 0.1


@pytest.mark.parametrize("opponent", [profile.name for profile in LADDER])
def test_what_is_kept_of_a_hands_value_before_the_deal_is_up_to_date(opponent):
    assert BEFORE_THE_DEAL[opponent] == pytest.approx(before_the_deal(ranges_of(opponent)), abs=0.01)


def test_a_call_with_the_best_hand_says_why_it_is_no_raise():
    advice = coach_against("folder").advise(holding("Td 7c 8c 9h Js", "rc/30/r"))
    assert advice.best.move == "call" and "“Raise to 40” would be met mostly by better" in advice.why


def test_a_charge_that_turns_a_gain_into_a_cost_says_so():
    coach = coach_against("expert")
    gains = coach.judge(holding("8c Jd Ah 2s 6s", "rc/41/cr"), "raise")
    assert gains.played.charge > gains.cost > 0 and "more this once, but it is charged" in gains.reason
    assert "Your play is also charged" in coach.judge(holding("9c Js Ah 9d 2h", "crrr"), "fold").reason


def test_luck_is_only_the_cards_and_the_dice():
    def folds(view):
        return "fold" if view.to_call else None

    # Always-fold gives up to any raise and folds its button, so no card matters.
    split = reviewed("always-call", "always-fold", 10, quirk=folds).split
    assert split.result[-1] == 0
    assert split.luck == pytest.approx([0] * 11, abs=0.01)
    assert split.costs[-1] > 20
    assert split.best_play[-1] == pytest.approx(split.costs[-1], abs=0.01)


def test_a_hand_is_judged_alike_in_any_order_of_its_cards():
    coach, view = coach_against("classic"), holding("9c 9d Ah 5s 2c", "rc/3")
    turned = Hand(reversed(view.hand.cards))
    one, other = (
        coach.judge(view, "draw 2 3"),
        coach.judge(replace(view, dealt=turned, hand=turned), "draw 1 2"),
    )
    assert (one.played.label, one.cost) == (other.played.label, pytest.approx(other.cost))
