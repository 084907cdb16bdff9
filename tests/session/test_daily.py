from datetime import date, timedelta

import pytest
from playing import play_on

from fivecard.errors import OptionError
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
    assert play_on(replay).assisted
    summary = summary_of(room.totals, game, again.setup.opponent)
    assert (summary.unassisted.played, summary.assisted.played) == (1, 0)
    assert not daily.todays_deal(room, game, DAY).assisted


def test_a_deal_that_was_looked_at_beforehand_is_assisted(open_room):
    room = open_room()
    play_on(room.start("poker", deal_number=daily.deal_of("poker", DAY)))
    assert daily.todays_deal(room, "poker", DAY).assisted


def on(room, days):
    room.today = lambda: DAY + timedelta(days)
    return room


def left(room):
    return [past.setup for past in room.history if past.left]


@pytest.mark.parametrize("moves", [0, 1, 1000])
@pytest.mark.parametrize("restarted", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_new_and_continue_give_the_users_own_game(open_room, game, restarted, moves):
    room = open_room()
    own = play_on(room.start(game), 1)
    play_on(daily.todays_deal(room, game), moves)
    assert play_on((open_room() if restarted else room).resume(game), 0).log == own.log
    today = daily.todays_deal(room, game)
    with pytest.raises(OptionError, match="own game is waiting"):
        room.redeal(today, 5)
    assert (play_on(room.redeal(today), 0).log, left(room)) == (own.log, [])


def test_new_in_the_terminal_forfeits_nothing(run, open_room):
    run("play", "squares", "--terminal", stdin="a1\ntoday\nnew\n")
    assert (left(open_room()), open_room().resume("squares").position) == ([], 1)


@pytest.mark.parametrize("moves", [0, 2])
def test_todays_deal_waits_for_the_users_own_games(open_room, moves):
    room = open_room()
    today = play_on(daily.todays_deal(room, "squares"), moves)
    play_on(room.start("squares"))
    again = daily.todays_deal(open_room(), "squares")
    assert (again.id, again.log, left(room), today.is_stale) == (today.id, today.log, [], False)


def test_a_days_deal_is_left_only_for_one_that_comes_too_late_for_it(open_room):
    room = open_room()
    first = play_on(daily.todays_deal(on(room, 0), "squares"), 1)
    daily.todays_deal(on(room, 1), "squares")
    assert left(room) == []
    daily.todays_deal(on(room, 2), "squares")
    assert left(room) == [first.setup]


def test_a_streak_lasts_through_today_and_ends_at_a_gap(open_room):
    room = open_room()
    for day in (-4, -2, -1):
        play_on(daily.todays_deal(on(room, day), "poker"))
    assert [daily.streak(on(room, day), "poker") for day in (-1, 0, 1)] == [2, 2, 0]
    play_on(daily.todays_deal(on(room, 0), "poker"))
    assert (daily.streak(room, "poker"), daily.streak(room, "squares")) == (3, 0)


@pytest.mark.parametrize(("finished", "counts"), [(0, True), (1, True), (2, False)])
def test_a_day_counts_if_it_is_finished_on_its_date_or_the_next(open_room, finished, counts):
    room = on(open_room(), 0)
    session = play_on(daily.todays_deal(room, "poker"), 1)
    on(room, finished)
    play_on(session)
    assert room.history.days("poker") == ({DAY.isoformat()} if counts else set())


@pytest.mark.parametrize("helped", [False, True])
def test_nothing_takes_a_day_away(open_room, helped):
    room = on(open_room(), 0)
    session = daily.todays_deal(room, "poker")
    if helped:
        session.hint()
    play_on(session).undo()
    assert daily.streak(room, "poker") == 1
    daily.todays_deal(on(room, 5), "poker")
    assert daily.streak(room, "poker", DAY) == 1


def test_the_odds_line_is_help_and_stays_off_in_todays_deal(open_room):
    room = open_room()
    today, own = play_on(daily.todays_deal(room, "headsup"), 0), play_on(room.start("headsup"), 0)
    assert [(bool(each.odds()()), each.assisted) for each in (today, own)] == [(False, False), (True, True)]
