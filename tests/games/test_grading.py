"""The one cost, in both matches and from both seats."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random
from statistics import correlation, fmean, stdev

import pytest
from coaching import bot_player, played, review_of, spots

from fivecard import Seat
from fivecard.engine.agents import Opponent
from fivecard.engine.review import Decision, Grade
from fivecard.games.draw.entry import FIVE_CARD_DRAW
from fivecard.games.headsup.entry import HEADS_UP

both_matches = pytest.mark.parametrize("entry", [HEADS_UP, FIVE_CARD_DRAW], ids=lambda entry: entry.name)
SCALES = {"headsup": 1, "draw": 0.5}
LONG = {"headsup": {"balance": 2000}, "draw": {"hands": 50}}


def grade_by_the_rule(entry, cost, pot):
    share = cost / pot / SCALES[entry.name]
    limits = {"exploit": 0, "best": 0.02, "good": 0.1, "inaccuracy": 0.25, "mistake": 0.6}
    return next((grade for grade, limit in limits.items() if share < limit), "blunder")


def near_zero(samples):
    return abs(fmean(samples)) < 3.5 * stdev(samples) / len(samples) ** 0.5


@pytest.mark.parametrize(
    ("entry", "opponent", "count"),
    [
        (HEADS_UP, "classic", 300),
        (HEADS_UP, "bluffer", 150),
        (HEADS_UP, "expert", 200),
        (HEADS_UP, "shark", 30),
        (FIVE_CARD_DRAW, "classic", 200),
        (FIVE_CARD_DRAW, "expert", 200),
    ],
    ids=lambda each: getattr(each, "name", each),
)
def test_a_hint_and_a_verdict_give_one_cost_and_the_grade_follows_from_it(entry, opponent, count):
    coach, dice = entry.coach(Opponent(opponent)), Random(1)
    for view, move in spots(entry, opponent, count):
        advice = coach.advise(view)
        values = [choice.value for choice in advice.choices]
        assert advice.best == advice.choices[0] and advice.best.cost == 0
        assert values == pytest.approx(sorted(values, reverse=True), abs=1e-5 * view.pot)
        assert 2 <= len(advice.rows) == len(advice.choices) <= 5 and len(advice.why) <= 320
        assert any(choice.charge for choice in advice.choices) == ("charge" in advice.note)
        assert opponent in ("expert", "shark") or "charge" not in advice.note
        assert not re.search(r"\b[2-9TJQKA][cdhs]\b", repr((advice.why, advice.rows, advice.best.label)))

        listed, (_, figure, share, *_) = dice.choice(list(zip(advice.choices, advice.rows, strict=True)))
        verdict = coach.judge(view, dice.choice([move, listed.move]))
        assert (verdict.best, verdict.pot) == (advice.best, view.pot)
        assert verdict.cost == pytest.approx(values[0] - verdict.played.value, abs=0.005 * view.pot)
        by_cost = grade_by_the_rule(entry, verdict.cost, view.pot)
        assert verdict.grade == by_cost or (verdict.missed and Grade(by_cost).mistaken)
        if verdict.share and verdict.cost > 0:
            shown = float(verdict.share.replace(",", "").rstrip("%"))
            assert shown == pytest.approx(100 * verdict.cost / view.pot, abs=0.51)
            assert by_cost == grade_by_the_rule(entry, shown, 100)
        if verdict.played.move == listed.move:
            assert verdict.played == listed
            assert verdict.cost_in_words == (
                f"{figure} chips, {share} of the pot" if float(figure.replace(",", "")) else ""
            )


def way_of(view, move):
    if isinstance(move, int):
        return (move > view.to_call) - (move < view.to_call)
    return {"check": "call", "bet": "raise"}.get(move, move.split()[0])


@both_matches
@pytest.mark.parametrize("opponent", ["caller", "bluffer"])
def test_a_sound_play_is_a_missed_chance_and_costs_no_accuracy(entry, opponent):
    """The rule, worked out afresh from the Expert's own policy."""
    coach, grades, scale = entry.coach(Opponent(opponent)), set(), SCALES[entry.name]
    for view, _ in spots(entry, opponent, 30):
        compared = coach.compare(view)
        experts = entry.trainer().sound_play(Decision(view, None))
        blind = view.spot.ante if entry is HEADS_UP else 10
        for play in compared.listed:
            alike = {move: p for move, p in experts.items() if way_of(view, move) == way_of(view, play.move)}
            counted = [move for move, p in alike.items() if p >= min(0.02, max(alike.values()))]
            most = max(0, *(compared.choice(move).cost for move in counted)) + 0.02 * scale * view.pot
            sound = sum(alike.values()) >= 0.1 and play.cost < most
            assert play.missed == (sound and play.cost >= 0.1 * scale * view.pot)
            cost = 0 if sound else play.cost
            stake = max(cost, min(fmean(each.cost for each in compared.listed), 0.5 * scale * view.pot))
            assert coach.judge(view, play.move).mark == pytest.approx((cost / blind, stake / blind))
            grades.add(play.grade)
    assert {Grade.MISSED, Grade.BLUNDER} <= grades


@both_matches
def test_the_manuals_rules_score_above_a_maniac_and_leave_chips_in_missed_chances(entry):
    plain, maniac = (
        review_of(entry, player, "caller", 3, most_rounds=50, **LONG[entry.name])
        for player in ("manual", "maniac")
    )
    assert plain.accuracy > maniac.accuracy + 0.1
    missed = [each.verdict for each in plain.decisions if each.verdict.missed]
    assert plain.left_in_missed_chances == sum(verdict.cost for verdict in missed) > 0


@both_matches
def test_the_odds_line_never_argues_with_the_hint(entry):
    coach = entry.coach(Opponent("expert"))
    calls = [view for view, _ in spots(entry, "expert", 300) if "has to win" in coach.odds(view)]
    assert len(calls) > 15
    for view in calls:
        best = coach.advise(view).best.label
        odds = coach.odds(view).replace("beat none", "beat 0%").replace("beat all", "beat 100%")
        beats, needs = map(float, re.findall(r"([\d.]+)%", odds)[-2:])
        if best == "Fold" or (best.startswith("Call") and entry is HEADS_UP):
            assert beats <= needs + 0.5 if best == "Fold" else beats >= needs - 0.5


@both_matches
def test_the_chart_shows_the_hints_own_costs(entry):
    coach = entry.coach(Opponent("classic"))
    for view, _ in spots(entry, "classic", 5)[:5]:
        chart, advice = coach.chart(view), coach.advise(view)
        assert (chart.advice, chart.with_hand) == (advice, advice.best.label)
        assert sum(chart.likelihoods) == pytest.approx(1) and len(chart.likelihoods) == len(chart.groups)
        assert coach.chart(view, "expert").likelihoods == chart.likelihoods


@both_matches
@pytest.mark.parametrize("opponent", ["classic", "expert"])
def test_following_the_hints_costs_nothing(entry, opponent):
    review = review_of(entry, "hints", opponent, 2, most_rounds=12)
    assert {decision.verdict.grade for decision in review.decisions} == {Grade.BEST}
    assert (review.accuracy, review.split.costs[-1]) == (1, 0)
    assert review.par > 0.9 and review.left_in_missed_chances == 0


@both_matches
def test_a_result_is_luck_and_the_best_play_less_the_costs(entry):
    review = review_of(entry, "random", "expert", 5, most_rounds=16)
    result, luck, best_play, costs, charges = (line[-1] for line in review.split)
    assert costs == pytest.approx(sum(decision.verdict.cost for decision in review.decisions))
    assert result == pytest.approx(luck + best_play - costs + charges)
    assert 0 < charges < costs
    # However badly the player does, the best play gains next to nothing against the Expert.
    assert abs(best_play) < 2 * len(review.split.result)


def test_the_second_seat_is_judged_as_the_first_would_be_in_draw():
    coach = FIVE_CARD_DRAW.coach(None)
    for view, move in spots(FIVE_CARD_DRAW, "classic", 40):
        mirrored = replace(view, seat=view.seat.opponent, round_number=view.round_number + 1)
        assert replace(coach.judge(mirrored, move), number=view.round_number) == coach.judge(view, move)
        assert coach.odds(mirrored) == coach.odds(view) != ""


@both_matches
def test_the_second_seat_has_its_own_result_luck_and_words(entry):
    wild = "always-all-in" if entry is HEADS_UP else "always-raise"
    review = review_of(entry, "always-fold", wild, 1, most_rounds=6, seat=Seat.COMPUTER)
    # It gives up three antes, or three of each blind.
    assert review.split.result[-1] == (-30 if entry is HEADS_UP else -45)
    told = " ".join(each.verdict.action[-1] for each in review.decisions)
    assert re.search(r"Always-\S+ (bets|raises)", told) and not re.search("You (bet|raise)", told)


@pytest.mark.parametrize(("entry", "rounds"), [(HEADS_UP, 2), (FIVE_CARD_DRAW, 20)], ids=["headsup", "draw"])
def test_the_second_seats_luck_has_a_mean_of_zero(entry, rounds):
    reviews = [
        review_of(entry, "always-call", "bluffer", n, rounds, Seat.COMPUTER) for n in range(1, 300 // rounds)
    ]
    assert near_zero([review.split.luck[-1] for review in reviews])
    assert not near_zero([review.split.best_play[-1] for review in reviews])


def between_friends(entry, names, matches):
    """The first seat's luck and result in each of many rounds."""
    coach, luck, results = entry.coach(None), [], []
    for number in range(1, matches + 1):
        players = {
            seat: bot_player(entry, name, (number, seat)) for seat, name in zip(Seat, names, strict=True)
        }
        game, _ = played(entry, players, number, 2)
        first, second = map(game.view, Seat)
        luck += (own := coach.card_luck(first, second))
        assert coach.card_luck(second, first) == pytest.approx([-chips for chips in own])
        results += (settled.gain for settled in first.rounds)
    return luck, results


@both_matches
def test_card_luck_cancels_and_has_a_mean_of_zero_between_unequal_players(entry):
    luck, results = between_friends(entry, ("always-fold", "bluffer"), 100)
    assert near_zero(luck) and not near_zero(results)


@both_matches
def test_card_luck_explains_much_of_a_sound_players_results(entry):
    assert correlation(*between_friends(entry, ("classic", "classic"), 60)) > 0.6


def test_a_lucky_draw_is_luck_and_a_bad_discard_is_not():
    coach = FIVE_CARD_DRAW.coach(None)

    def throws_all(view):
        return "draw 0 1 2 3 4" if view.drawing else "call"

    players = {Seat.USER: throws_all, Seat.COMPUTER: bot_player(FIVE_CARD_DRAW, "always-call", 1)}
    game, _ = played(FIVE_CARD_DRAW, players, 1, hands=200)
    luck, rounds = coach.card_luck(*map(game.view, Seat)), game.view().rounds
    assert near_zero(luck)
    assert correlation(luck, [settled.hand.strength for settled in rounds]) > 0.3


@both_matches
def test_many_coaches_on_several_threads_give_the_hints_that_one_does(entry):
    views = [view for view, _ in spots(entry, "folder", 60)]

    def advise(view):
        return entry.coach(Opponent("folder")).advise(view)

    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(advise, views)) == list(map(advise, views))
