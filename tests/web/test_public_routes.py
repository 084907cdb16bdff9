"""The routes that programs use, as the manual fixes them."""

import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from serving import calling_move, from_manual, ok, open_table, refused, send_move, until, waiting

from fivecard.games import Draw, Game, Seat
from fivecard.web import guards

FIELDS = {"id", "version", "game", "round", "hand", "pot", "winnings", "spot", "last", "outcome"}
HEADS_UP_SPOT = ("ante", "balance", "opponent_balance", "wagers", "to_call", "max_wager")


def texts(hand):
    return hand and [str(card) for card in hand]


def wait_for(client, frame):
    return client.get(f"/api/tables/{frame['id']}?after={frame['version']}")


@pytest.mark.parametrize(
    ("game", "rules", "options"),
    [("headsup", Game, {"balance": [60, 40], "ante": 10}), ("draw", Draw, {"hands": 6})],
)
def test_every_frame_agrees_with_the_library(owner, open_room, game, rules, options):
    frame = open_table(owner, game, opponent="bluffer", options=options, deal="11")
    record, twin, made, last = open_room(), rules(deal_number=11, **options), 0, None
    while True:
        while not twin.outcome and twin.turn is not Seat.USER:
            if twin.turn:
                twin.play(record.find(frame["id"]).log.moves[made])
                made += 1
            else:
                twin.deal()
            last = settled(twin, last)
        view, winnings = twin.view(), sum(each.gain for each in twin.view().rounds)
        assert frame.keys() == FIELDS and isinstance(frame["id"], str)
        assert (frame["round"], frame["hand"], frame["pot"]) == (
            view.round_number,
            texts(view.hand),
            view.pot,
        )
        assert (frame["last"], frame["winnings"], frame["outcome"]) == (last, winnings, twin.outcome)
        if twin.outcome:
            break
        names = ("history", "to_call") if game == "draw" else HEADS_UP_SPOT
        assert frame["spot"] == json.loads(json.dumps({name: getattr(view.spot, name) for name in names}))
        move = "fold" if game == "draw" and frame["spot"]["history"] == "" else calling_move(frame)
        before, frame = frame, ok(send_move(owner, frame, move))
        assert frame["version"] > before["version"] and frame == ok(owner.get(f"/api/tables/{frame['id']}"))
        twin.play(move)
        made, last = made + 1, settled(twin, last)
    assert frame["spot"] is None
    refused(send_move(owner, frame, 0), 422)


def settled(twin, otherwise):
    if twin.turn:
        return otherwise
    view = twin.view()
    hands = {"hand": texts(view.hand), "opponent_hand": texts(view.opponent_hand)}
    return {"round": view.round_number, "gain": view.rounds[-1].gain, **hands}


def test_a_folded_round_of_heads_up_keeps_the_players_own_hand(player):
    frame = open_table(player, opponent="folder", deal="3")
    last = ok(send_move(player, frame, 50))["last"]
    assert (last["round"], last["hand"], last["opponent_hand"]) == (1, frame["hand"], None)


def test_the_review_is_the_commands(server, owner, run):
    frame = open_table(owner, options={"balance": 30}, opponent="caller", deal="5")
    while not frame["outcome"]:
        frame = ok(send_move(owner, frame, frame["spot"]["max_wager"]))
    review = ok(owner.get(f"/api/tables/{frame['id']}/review"))
    assert review["decisions"] and review == json.loads(run("review", "--json").out)


def test_the_manuals_client_plays_a_match(server, monkeypatch, capsys):
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr("sys.argv", ["client.py", server.address.link()])
    exec(from_manual("python3"), {})
    assert re.fullmatch(r"won \d+|lost -\d+|tied 0", capsys.readouterr().out.strip())


def test_a_program_can_hold_several_tables_of_one_game(player):
    frames = [open_table(player, opponent="caller") for _ in range(15)]
    moved = [ok(send_move(player, frame)) for frame in frames]
    assert [ok(player.get(f"/api/tables/{frame['id']}")) for frame in frames] == moved
    assert {frame["round"] for frame in moved} == {2} and len({frame["id"] for frame in moved}) == 15


def test_a_move_sent_twice_is_made_once(player, server, connect):
    frame = open_table(player, opponent="caller")
    with ThreadPoolExecutor() as threads:
        answers = list(threads.map(send_move, [connect(server, player.token) for _ in range(6)], [frame] * 6))
    assert sorted(answer.status_code for answer in answers) == [200, *[409] * 5]
    assert ok(player.get(f"/api/tables/{frame['id']}"))["round"] == 2
    refused(send_move(player, {**frame, "version": 10**6}), 409)


@pytest.mark.parametrize("move", [-1, 10**30, 1.5, True, "fold", "resign", "shuffle", [0], ""])
def test_an_illegal_move_changes_nothing(player, move):
    frame = open_table(player)
    refused(send_move(player, frame, move), 422)
    assert ok(player.get(f"/api/tables/{frame['id']}")) == frame


def test_a_bad_table_is_refused_with_its_cause(player):
    causes = {
        "`game`": {},
        "headsup, draw or night": {"game": "squares"},
        "no option 'hands'": {"game": "headsup", "options": {"hands": 2}},
        "no option 'deal_number'": {"game": "headsup", "options": {"deal_number": 2}},
        "The ante": {"game": "headsup", "options": {"ante": "ten"}},
        "A deal number": {"game": "draw", "deal": "soon"},
        "`$.deal`": {"game": "draw", "deal": 7},
        "a friend": {"game": "draw", "clock": 30},
        "`oponent`": {"game": "draw", "oponent": "expert"},
    }
    for cause, body in causes.items():
        assert cause in refused(player.post("/api/tables", json=body), 422)
    refused(player.post("/api/tables", content=b"{"), 400)


def test_a_body_saved_by_a_windows_editor_is_read(player):
    assert ok(player.post("/api/tables", content='{"game": "draw"}\r\n'.encode("utf-8-sig")), 201)


def test_both_of_two_tabs_are_updated(server, player, connect):
    frame = open_table(player)
    with ThreadPoolExecutor() as threads:
        tabs = [threads.submit(wait_for, connect(server, player.token), frame) for _ in range(2)]
        until(lambda: waiting(server) == 2)
        moved = ok(send_move(player, frame))
    assert [ok(tab.result()) for tab in tabs] == [moved, moved]
    assert ok(wait_for(player, frame)) == moved


def test_a_wait_ends_with_the_same_frame_when_its_time_is_up(player, monkeypatch):
    monkeypatch.setattr(guards, "WAIT_SECONDS", 0.05)
    frame = open_table(player)
    assert ok(wait_for(player, frame)) == frame
    refused(player.get(f"/api/tables/{frame['id']}?after=soon"), 422)


def test_waits_are_limited_and_one_that_hangs_up_gives_its_place_back(
    server, player, new_player, monkeypatch
):
    monkeypatch.setattr(guards, "WAIT_SECONDS", 600)
    frame = open_table(player)
    request = f"GET /api/tables/{frame['id']}?after={frame['version']} HTTP/1.1\r\nHost: localhost\r\n"
    tabs = [socket.create_connection(("127.0.0.1", server.address.port)) for _ in range(guards.WAITS)]
    for tab in tabs:
        tab.sendall(f"{request}Authorization: Bearer {player.token}\r\n\r\n".encode())
    until(lambda: waiting(server) == guards.WAITS)
    answer = wait_for(player, frame)
    assert refused(answer, 429) and int(answer.headers["retry-after"]) > 0
    other = new_player()
    assert ok(wait_for(other, {**open_table(other), "version": 0}))
    for tab in tabs:
        tab.close()
    until(lambda: not waiting(server))


def test_a_restart_keeps_the_seat_and_the_version(serve, join, connect):
    player = join(first := serve())
    frame = open_table(player, "draw")
    for _ in range(5):
        frame = ok(send_move(player, frame))
    first.stop()
    player = connect(serve(), player.token)
    assert ok(player.get(f"/api/tables/{frame['id']}")) == frame
    assert ok(send_move(player, frame))["version"] > frame["version"]
