from datetime import date, timedelta

import pytest
from playing import play_on

from fivecard.games.catalogue import GAMES
from fivecard.session import daily
from fivecard.session.statistics import summary_of

DAY = date(2027, 3, 1)


def test_a_dates_deal_is_pinned_and_differs_by_game_and_day():
    assert daily.deal_of("poker", DAY) == 173593602573679
    assert len({daily.deal_of(game, DAY + timedelta(n)) for game in GAMES for n in range(9)}) == 9 * len(
        GAMES
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_first_try_is_unassisted_and_resumes_and_a_second_changes_nothing(open_room, game):
    first = play_on(daily.todays_deal(open_room(), game, DAY), 1)
    room = open_room()
    again = play_on(daily.todays_deal(room, game, DAY), 0)
    assert (again.log, again.assisted, again.deal_number) == (first.log, False, None)
    outcome = play_on(again).outcome
    assert (daily.todays_deal(room, game, DAY).outcome, len(list(room.history))) == (outcome, 1)
    (replay := daily.todays_deal(room, game, DAY)).restart()
    assert "(assisted)" in daily.result_line(room, play_on(replay))
    summary = summary_of(room.totals, game, again.setup.opponent)
    assert (summary.unassisted.played, summary.assisted.played) == (1, 0)
    assert not daily.todays_deal(room, game, DAY).assisted


def test_a_deal_that_was_looked_at_beforehand_is_assisted(open_room):
    room = open_room()
    play_on(room.start("poker", deal_number=daily.deal_of("poker", DAY)))
    assert daily.todays_deal(room, "poker", DAY).assisted


def test_the_users_own_game_waits(open_room):
    room = open_room()
    own = play_on(room.start("squares"), 3)
    assert room.redeal(play_on(daily.todays_deal(room, "squares", DAY))).log == own.log
    assert summary_of(room.totals, "squares", None).unassisted.left == 0


def test_a_streak_lasts_through_today_and_ends_at_a_gap(open_room):
    room = open_room()
    for back in (4, 2, 1):
        play_on(daily.todays_deal(room, "poker", DAY - timedelta(back)))
    assert [daily.streak(room, "poker", DAY + timedelta(n)) for n in (-1, 0, 1)] == [2, 2, 0]
    play_on(daily.todays_deal(room, "poker", DAY))
    assert (daily.streak(room, "poker", DAY), daily.streak(room, "squares", DAY)) == (3, 0)


def test_the_result_gives_nothing_away_and_the_coach_gets_the_same_cards(open_room, run):
    room = open_room()
    session = play_on(daily.todays_deal(room, "squares", DAY))
    line = daily.result_line(room, session)
    assert line.startswith(f"fivecard Poker Squares 2027-03-01: scored {session.score} points.")
    assert str(session.setup.deal_number) not in line
    points = run("demo", "squares", "--deal", session.setup.deal_number).out.split()[2]
    assert daily.coachs_result(session)() == f"With the same cards, the coach scored {points} points."
