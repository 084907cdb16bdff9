"""The ladder, home, the calendar and the line to share."""

import re
from datetime import date

import msgspec
import pytest
from playing import deal_won_by, play_on, session_of

from fivecard import Seat
from fivecard.engine.log import GameLog
from fivecard.games.catalogue import GAMES
from fivecard.presentation import home, records
from fivecard.presentation.frame import Command
from fivecard.presentation.playback import Playback
from fivecard.presentation.point_of_view import PointOfView
from fivecard.presentation.today import calendar, day_result
from fivecard.session.daily import todays_deal
from fivecard.storage.recorder import Recorder


@pytest.fixture
def room(open_room):
    return open_room()


def finish(room, opponent, outcome, *, assisted=False, game="headsup", **options):
    """An all-in match, on the first deal that is new to the record and ends that way."""
    entry = GAMES[game]
    for number in range(1, 500):
        if room.history.of_deal(number):
            continue
        log = GameLog(entry.new_log(options or entry.first_preset, opponent, number).setup, assisted=assisted)
        trial = PointOfView(room, session_of(log))
        if bet_it_all(trial).outcome == outcome:
            seat = PointOfView(room, room.seat(log, Recorder(room.database)))
            return bet_it_all(seat)
    raise AssertionError


def bet_it_all(seat):
    while not (frame := list(seat.play_on())[-1]).result:
        seat.play(frame.amounts.stops[-1] if frame.amounts else frame.buttons[1].move)
    return frame.result


def states(room):
    return {each.name: each.state for each in home.ladder(room, "headsup").opponents if each.state}


def test_a_first_win_earns_the_trophy_and_offers_the_next_opponent(room):
    assert states(room) == {"caller": "next"}
    result = finish(room, "caller", "won")
    assert result.trophy == "Your first win over the Caller. The trophy is yours!"
    assert [(offer.label, offer.leading) for offer in result.offers[:2]] == [
        ("Play the Folder", True),
        ("Rematch", False),
    ]
    assert states(room) == {"caller": "beaten", "folder": "next"}
    assert not finish(room, "caller", "won").trophy


def test_a_loss_offers_a_rematch_or_the_opponent_below(room):
    result = finish(room, "classic", "lost")
    assert [(offer.label, offer.leading) for offer in result.offers[:2]] == [
        ("Play the Bluffer", False),
        ("Rematch", True),
    ]
    assert [offer.label for offer in finish(room, "caller", "lost").offers] == ["Rematch", "Review", "Home"]
    assert states(room) == {"caller": "next"}


def test_a_short_match_or_an_assisted_one_beats_nobody(room):
    assert not finish(room, "shark", "won", balance=1, ante=1).trophy
    assert not finish(room, "caller", "won", assisted=True).trophy
    assert states(room) == {"caller": "next"}
    assert finish(room, "caller", "won").trophy


def test_home_shows_assisted_results_too(room):
    assert home.home(room)[0].progress == ("No result yet",)
    finish(room, "caller", "won", assisted=True)
    assert home.home(room)[0].progress == ("Won 1 of 1 assisted",)
    finish(room, "bluffer", "won")
    finish(room, "bluffer", "lost")
    assert home.home(room)[0].progress == ("Won 1 of 2, and 1 of 1 assisted", "Best win: the Bluffer")


def test_poker_shows_its_run(room):
    log = GameLog(GAMES["poker"].new_log(deal_number=deal_won_by(Seat.USER)).setup)
    seat = PointOfView(room, room.seat(log, Recorder(room.database)))
    assert seat.notes()().record == "Win without help to start a run."
    seat.play("find")
    assert seat.notes()().record == "Run: 1 win. Best run: 1."
    seat = seat.new_deal()
    assert seat.notes()().record == "Run: 1 win. A new deal would end it. Best run: 1."
    assert "ends a run" in seat.frame().warning
    assert seat.new_deal().notes()().record == "Run: 0 wins. Best run: 1."
    assert "Best run: 1" in home.home(room)[2].progress


def test_the_tick_and_the_calendar_go_by_the_players_date(room):
    room.today = lambda: date(2026, 2, 28)
    play_on(todays_deal(room, "poker"))
    assert [tile.today_done for tile in home.home(room)] == [False, False, True, False]
    room.today = lambda: date(2026, 3, 1)
    assert not any(tile.today_done for tile in home.home(room))
    march = calendar(room, "poker")
    assert (march.title, march.streak, march.later) == ("March 2026", "Your streak is 1 day.", None)
    assert [day and day.is_today for day in march.weeks[0]] == [*[None] * 6, True]
    february = calendar(room, "poker", march.earlier)
    assert [day.number for week in february.weeks for day in week if day and day.done] == [28]
    assert february.earlier is None
    assert calendar(room, "poker", date.min) == february


def test_the_line_to_share_has_the_margin_the_accuracy_and_a_mark_for_each_decision(room):
    room.today = lambda: date(2026, 2, 28)
    seat = PointOfView(room, todays_deal(room, "squares"))
    assert day_result(seat) is None
    score = play_on(seat.session).score
    day, review = day_result(seat)(), room.reviewer(seat.session).run()
    assert day.line == (
        f"fivecard Poker Squares 2026-02-28: scored {score} points. "
        f"Accuracy {review.accuracy:.0%}. Streak: 1 day."
    )
    assert [mark in "🟨🟧🟥" for mark in day.marks] == [each.verdict.mistaken for each in review.decisions]
    assert int(re.fullmatch(r"With the same cards, the coach scored (\d+) points\.", day.coach)[1]) > score
    seat.send(Command.UNDO)
    play_on(seat.session)
    assert "(assisted)" in day_result(seat)().line


def test_every_page_is_plain_data(room):
    finish(room, "caller", "won")
    line = records.HistoryLines(room)[0]
    assert (line.cells[1:3], line.tone, line.can_play_on) == (
        ("Heads-Up against the Caller", "Won"),
        "good",
        False,
    )
    pages = (
        *(home.home(room), home.ladder(room, "draw"), calendar(room, "draw"), home.rankings(), line),
        records.statistics(room, "headsup", "caller"),
    )
    assert all(map(msgspec.json.encode, pages))
    chips = [value for _, value in records.statistics(room, "headsup", "caller", line.id)[2].plot.lines[""]]
    assert (chips[0], chips[-1]) == (200, 400)


def test_a_past_game_is_stepped_through_with_no_move_on_offer(room):
    finish(room, "caller", "won")
    playback = Playback(room.load(room.history.ids()[0])[1], room.settings.current)
    frames = playback.go("first")
    while not playback.at_end:
        frames += playback.go("next")
    assert not any(frame.buttons or frame.prompt or frame.commands for frame in frames)
    assert frames[-1].board.near.chips == 400
    assert playback.go(0)[-1].board == frames[0].board
