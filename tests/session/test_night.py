import random
import time
from contextlib import suppress

import pytest
from msgspec.structs import astuple
from nights import calling_move, random_move

from fivecard.errors import FivecardError, IllegalMoveError
from fivecard.games.night import pace
from fivecard.session import night
from fivecard.session.night import NightTable
from fivecard.session.shared_table import REMOVED, NotAllowedError, TooLateError


@pytest.fixture
def now(monkeypatch):
    """The time, which stands still until a test adds to `now[0]`."""
    now = [1_800_000_000.0]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return now


def opened(*people, clock=30, secret=7, **options):
    table = NightTable(NightTable.new("night", options, clock).row._replace(secret=f"{secret:x}"))
    for person in people:
        table.sit(person)
    return table


def ask(table, person, *moves, **presence):
    for move in moves:
        table.play(person, table.version, move, **presence)


def started(*people, **settings):
    ask(table := opened(*people, **settings), people[0], "start")
    return table


@pytest.mark.parametrize(
    "move", ["start", "add expert", "end", "pause", "resume", "reopen", "new link", "remove 0", "hand over 0"]
)
def test_only_the_host_has_the_hosts_powers(move):
    table = opened("ann", "bo")
    with pytest.raises(NotAllowedError):
        ask(table, "bo", move)
    assert not table.may("bo", move) and not table.may(None, move)


@pytest.mark.parametrize(
    "move",
    ["add random", "add a.py", "remove 9", "remove -1", "remove x", "remove 0", "sit out 1", "again", 5],
)
def test_a_request_that_cannot_be_met_is_refused(move):
    table = started("ann", "bo")
    with pytest.raises(FivecardError):
        ask(table, "ann", move)
    assert table.version == 3


def test_only_a_move_or_a_deal_spoils_a_move():
    table = started("ann", "bo")
    seen = table.version
    table.sit("cy")
    ask(table, "bo", "rebuy", "say Ouch")
    with pytest.raises(TooLateError):
        table.play("ann", seen, "add expert")
    with pytest.raises(TooLateError):
        table.play("ann", table.version + 1, "call")
    table.play("ann", seen, "call")
    with pytest.raises(TooLateError):
        table.play("ann", seen, "call")
    with pytest.raises(IllegalMoveError, match="not your turn"):
        ask(table, "ann", "check")


def test_the_other_requests_take_any_version_and_are_harmless_twice():
    table = opened("ann", "bo", "cy")
    steps = (
        "ann start, cy rebuy, cy sit out, cy sit in, ann pause, ann resume, bo say Ouch, bo leave, ann end"
    )
    for person, move in (step.split(" ", 1) for step in steps.split(", ")):
        before = table.version
        table.play(person, 0, move)
        table.play(person, 0, move)
        assert table.version == before + 1, move


def test_the_computer_players_have_moved_before_anybody_looks_and_a_restart_asks_none(monkeypatch):
    table = opened("ann")
    ask(
        table,
        "ann",
        *(f"add {name}" for name in ("expert", "classic", "bluffer", "caller", "folder")),
        "start",
    )
    while len(table.evening.hands) < 5:
        assert table.evening.to_move.person == "ann"
        ask(table, "ann", "rebuy", calling_move(table.view("ann").hand.view))
    monkeypatch.delattr(night, "night_player")
    assert NightTable(table.row, table.log).view("ann").hand == table.view("ann").hand


def test_a_decisions_time_starts_when_the_screen_can_have_shown_what_led_to_it(now):
    table = started("ann", "bo")
    assert table.due().seconds == 30 + pace.DEAL
    due = table.due()
    now[0] += 10
    table.sit("cy")
    ask(table, "cy", "leave")
    assert table.due() == due
    for person, move in zip(
        ["ann", "bo", "bo", "ann", "bo"], ["call", "check", "draw", "draw", "check"], strict=True
    ):
        now[0] += 10
        ask(table, person, move)
    assert table.due().seconds == pytest.approx(30 + pace.PERSON)
    now[0] += 10
    ask(table, "ann", "check")
    showdown = pace.PERSON + pace.TURNING + pace.POT + pace.PAID + pace.DEAL
    assert table.due().seconds == pytest.approx(30 + showdown)
    # Bo skips ahead, but Ann's screen is still at the showdown.
    now[0] += 1
    ask(table, "bo", "call")
    assert table.due().seconds == pytest.approx(30 + showdown - 1 + pace.PERSON)


def test_the_clock_runs_after_a_restart_however_much_has_been_said_since_the_last_move(now):
    table = started("ann", "bo")
    for _ in range(250):
        now[0] += night.REMARK_SECONDS
        ask(table, "bo", "say Ouch")
    assert table.version > 250 and 30 <= NightTable(table.row, table.log).due().seconds < 33


def test_a_pause_stops_the_clock_and_the_next_deal():
    table = started("ann", "bo")
    ask(table, "ann", "pause")
    assert table.due() is None
    ask(table, "ann", "fold")
    assert len(table.evening.hands) == 1
    ask(table, "ann", "resume")
    assert table.due().seconds > 30 and len(table.evening.hands) == 2


def test_with_nobody_there_the_clocks_run_out_and_the_table_comes_to_rest():
    table = opened("ann", "bo")
    ask(table, "ann", "add caller", "start")
    for _ in range(4):
        table.act()
    assert table.due() is None and [p.sitting_out for p in table.evening.players] == [True, True, False]


def test_with_no_clock_the_host_sits_an_absent_player_out():
    table = started("ann", "bo", clock=None)
    ask(table, "ann", "raise 30", "sit out 1")
    assert table.due() is None and table.evening.players[0].chips == 1010


def test_somebody_can_take_over_from_a_host_who_has_gone_home(now):
    table = started("ann", "bo", clock=None)
    assert not table.may("bo", "take over", host_is_here=False)
    now[0] += night.HOST_SILENT_SECONDS
    assert not table.may("bo", "take over", host_is_here=True)
    ask(table, "bo", "take over", "sit out 0", host_is_here=False)
    assert table.evening.players[1].chips == 1005
    assert not table.may("ann", "end") and not table.may("ann", "take over", host_is_here=False)


def test_a_seat_goes_to_a_new_device_with_a_key_that_works_once():
    table = started("ann", "bo")
    ask(table, "ann", "hand over 1")
    key = table.view("ann").seat_keys[1]
    assert table.view("bo").seat_keys == table.view(None).seat_keys == {}
    with pytest.raises(TooLateError):
        table.take_seat("cy", "é")
    for _ in range(2):
        table.take_seat("laptop", key)
        table.sit("laptop")
    with pytest.raises(TooLateError):
        table.take_seat("cy", key)
    assert table.view(None).notices[-1].action == night.TAKE_SEAT
    ask(table, "ann", "fold")
    assert table.view("laptop").you.chips == 1005 and table.view("bo").you is None
    assert [bool(table.hand(number, "laptop").view.hand) for number in (1, 2)] == [False, True]
    assert [bool(table.hand(number, "bo").view.hand) for number in (1, 2)] == [True, False]


@pytest.mark.parametrize(("double_every", "outcome"), [(0, "tied"), (10, "lost")])
def test_whoever_was_playing_a_seat_that_was_handed_over_is_told_of_the_end(double_every, outcome):
    table = started("ann", "bo", double_every=double_every)
    ask(table, "ann", "hand over 1")
    table.take_seat("laptop", table.view("ann").seat_keys[1])
    ask(table, "ann", "end")
    assert table.view("bo").outcome is None
    ask(table, "ann", "fold")
    assert (table.view("bo").outcome, table.view("laptop").outcome) == (outcome, "won")


@pytest.mark.parametrize(("person", "move"), [("ann", "new link"), ("ann", "leave"), ("bo", "leave")])
def test_a_key_lapses_with_the_link_the_host_or_the_seat(person, move):
    table = started("ann", "bo", "cy")
    ask(table, "ann", "hand over 1")
    key = table.view("ann").seat_keys[1]
    ask(table, person, move)
    with pytest.raises(TooLateError):
        table.take_seat("laptop", key)


def test_a_new_link_shuts_out_those_whom_the_host_removed():
    table = opened("ann", "bo", "cy", "dee")
    invite = table.row.invite
    ask(table, "bo", "leave")
    ask(table, "ann", "remove 2", "remove 3")
    table.sit("dee")
    ask(table, "ann", "new link")
    assert table.row.invite != invite and table.members == ["ann", "bo", "dee"]
    assert [table.view(member).invite for member in table.members] == [
        table.row.invite,
        None,
        table.row.invite,
    ]
    table.sit("bo")
    assert table.view("bo").invite == table.row.invite


def test_same_again_opens_one_table_with_the_same_options_and_computer_players():
    table = opened("ann", "bo", limit="pot", clock=60)
    ask(table, "ann", "add bluffer", "end")
    ask(table, "bo", "again")
    sequel, table.sequel = table.sequel, None
    ask(table, "ann", "again")
    assert table.sequel is None and table.view("ann").again == sequel.row.invite != table.row.invite
    assert (sequel.row.options, sequel.row.clock) == (table.row.options, 60) and sequel.row.secret != "7"
    assert [player.person or player.computer for player in sequel.evening.players] == ["bo", "bluffer"]


def test_a_player_whose_account_is_gone_leaves_and_the_ledger_still_adds_up():
    table = started("ann", "bo")
    table.add("ann", REMOVED)
    assert table.members == ["bo"] and table.may("bo", "end")
    assert [player.net for player in table.evening.players] == [-5, 5]


PEOPLE = [f"person {number}" for number in range(8)]
REQUESTS = [
    *["rebuy", "sit in", "resume", "start", "reopen"] * 3,
    *("sit out", "leave", "show", "pause", "end", "new link", "take over", "again", "say Ouch", "add caller"),
    *(f"{verb} {row}" for verb in ("remove", "sit out", "hand over") for row in (1, 3)),
]


def all_that_is_shown(table):
    def plain(view):
        players = list(map(astuple, view.players))
        return view._replace(
            players=players, seats=[p and p.row for p in view.seats], you=view.you and view.you.row
        )

    return (
        [plain(table.view(person)) for person in (None, *table.members)],
        table.summary(),
        bool(table.due()),
    )


@pytest.mark.parametrize("seed", range(6))
def test_moves_repeats_clocks_arrivals_and_restarts_in_any_order(now, seed):
    dice = random.Random(seed)
    table = started(
        *PEOPLE[:4],
        clock=dice.choice([None, 30, 30]),
        secret=seed + 1,
        stack=200,
        double_every=20 * (seed == 0),
    )
    for _ in range(500):
        now[0] += dice.choice([0.1, 3, 100])
        roll, mover, before = dice.random(), table.evening.to_move, table.version
        if roll < 0.6 and mover:
            person, move = mover.person, random_move(table.view(mover.person).hand.view, dice)
            table.play(person, before, move)
            with pytest.raises(TooLateError):
                table.play(person, before, move)
        elif roll < 0.65 and table.due():
            table.act()
        elif roll < 0.66:
            shown, table = all_that_is_shown(table), NightTable(table.row, table.log)
            assert all_that_is_shown(table) == shown
        elif roll < 0.76:
            with suppress(FivecardError):
                keys = table.view(table.evening.host and table.evening.host.person).seat_keys
                table.take_seat(dice.choice(PEOPLE), keys.popitem()[1]) if keys else table.sit(
                    dice.choice(PEOPLE)
                )
        else:
            host = table.evening.host
            person = host.person if host and roll < 0.85 else dice.choice(table.members)
            move = dice.choice(REQUESTS)
            offered = table.may(person, move, host_is_here=False)
            with suppress(FivecardError):
                table.play(person, before, move, host_is_here=False)
            assert offered == (table.version > before)
            if move in ("rebuy", "start", "end", "sit in", "leave"):
                assert not table.may(person, move)
        evening = table.evening
        assert sum(player.net for player in evening.players) == 0
        mover = evening.to_move
        assert not mover or mover.person in table.members
        assert bool(table.due()) == bool(mover and table.row.clock and not evening.paused)
    assert len(table.evening.hands) > 1
