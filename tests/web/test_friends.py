"""Matches between friends, through the routes."""

import io
import json
import random
import re
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from serving import (
    calling_move,
    from_manual,
    from_page,
    ok,
    on_loop,
    open_table,
    refused,
    run_out_the_clock,
    seat_friends,
    send_move,
    text_of,
    to_move,
    until,
    waiting,
)

from fivecard.presentation.friends import totals_of
from fivecard.session import shared_table
from fivecard.session.friends import FriendsTable
from fivecard.web import guards

SHORT = {"headsup": {"balance": 30, "double_every": 2}, "draw": {"hands": 4}}


@pytest.fixture
def ana(new_player):
    return new_player(name="Ana")


@pytest.fixture
def bo(new_player):
    return new_player(name="Bo")


def frame_of(client, table):
    return ok(client.get(f"/api/tables/{table}"))


def page_of(client, table, **query):
    return ok(client.get(f"/api/tables/{table}/frames", params=query))


def play_out(table, *clients, choose=calling_move):
    while (turn := to_move(table, *clients))[0]:
        ok(send_move(*turn, choose(turn[1])))
    return [frame_of(client, table) for client in clients]


def resign(client, table):
    return ok(send_move(client, frame_of(client, table), "resign"))


def time_out(server, table, client):
    return ok(client.get(f"/api/tables/{table}", params={"after": run_out_the_clock(server, table)}))


def test_an_invite_shows_no_hand_and_takes_no_move(ana):
    frame = open_table(ana, "draw", opponent="friend")
    assert len(frame["invite"]) >= 32 and frame == frame_of(ana, frame["id"])
    assert [frame[name] for name in ("hand", "spot", "last", "outcome")] == [None] * 4
    assert "other seat" in refused(send_move(ana, frame, "call"), 422)
    for route in ("frames", "review", "rounds?before=2", "verdict"):
        refused(ana.get(f"/api/tables/{frame['id']}/{route}"), 409)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"deal": "7"}, "no deal number"),
        ({"clock": 4}, "5 to 600"),
        ({"clock": 601}, "5 to 600"),
        ({"options": {"hands": 3}}, "even"),
        ({"options": {"deal_number": 7}}, "no option"),
        ({"game": "poker"}, "headsup, draw or night"),
    ],
)
def test_a_bad_invite_is_refused_with_its_cause(ana, body, cause):
    assert cause in refused(ana.post("/api/tables", json={"game": "draw", "opponent": "friend", **body}), 422)


def test_opening_the_link_takes_no_seat_and_stores_no_player(server, ana, bo, visitor):
    frame = open_table(ana, "draw", opponent="friend", clock=30)
    page = text_of(visitor, link := f"/invite/{frame['invite']}")
    assert "Ana invites you to Five-Card Draw" in page and "20 hands" in page and "30 seconds" in page
    assert visitor.head(link).status_code == bo.get(link).status_code == 200
    again = visitor.post(link, data={"name": " ", "picture": "king"})
    assert again.status_code == 422 and "name-error" in again.text and 'value="king" checked' in again.text
    assert not visitor.cookies and frame_of(ana, frame["id"]) == frame
    assert visitor.post(link, data={"name": "Cy"}).headers["location"] == f"/table/{frame['id']}"
    assert frame_of(ana, frame["id"])["hand"] != frame_of(visitor, frame["id"])["hand"]
    assert visitor.get(link).headers["location"] == f"/table/{frame['id']}"


def test_an_invite_seats_one_person(ana, new_player, visitor):
    frame, guests = open_table(ana, opponent="friend"), [new_player() for _ in range(6)]
    path = f"/api/invites/{frame['invite']}"
    refused(visitor.post(path), 401)
    assert "your own" in refused(ana.post(path), 422)
    with ThreadPoolExecutor() as threads:
        statuses = [answer.status_code for answer in threads.map(lambda guest: guest.post(path), guests)]
    assert sorted(statuses) == [200, *[409] * 5]
    seated, refused_guest = guests[statuses.index(200)], guests[statuses.index(409)]
    assert ok(seated.post(path)) == frame_of(seated, frame["id"])
    refused(refused_guest.get(f"/api/tables/{frame['id']}"), 404)
    refused(visitor.post(f"/invite/{frame['invite']}", data={"name": "Late"}), 409)
    assert not visitor.cookies


def test_an_invite_can_be_withdrawn_and_lapses_after_a_week(server, ana, bo, monkeypatch):
    by_form, by_move, old = (open_table(ana, opponent="friend") for _ in range(3))
    bo.post(f"/table/{by_form['id']}/withdraw")
    assert frame_of(ana, by_form["id"]) == by_form
    for _ in range(2):
        assert ana.post(f"/table/{by_form['id']}/withdraw").headers["location"] == "/"
    ok(send_move(ana, by_move, "resign"))
    begun, now = seat_friends(ana, bo), time.time()
    assert ana.post(f"/table/{begun}/withdraw").headers["location"] == f"/table/{begun}"
    monkeypatch.setattr(time, "time", lambda: now + 7 * 24 * 3600 - 60)
    assert bo.get(f"/invite/{old['invite']}").status_code == 200
    monkeypatch.setattr(time, "time", lambda: now + 7 * 24 * 3600 + 60)
    for frame in (by_form, by_move, old):
        assert "lapsed or been withdrawn" in refused(bo.post(f"/api/invites/{frame['invite']}"), 404)
    on_loop(server, server.site.tables.tidy())
    assert server.site.players.database.rows("SELECT id FROM tables") == [(begun,)]
    assert frame_of(bo, begun)["spot"]


@pytest.mark.parametrize(
    ("url", "warning"),
    [(None, "only on this computer"), ("http://192.168.1.5/", "same network"), ("http://example.org/", "")],
)
def test_it_is_said_where_a_link_can_work_before_it_is_sent(serve, connect, url, warning):
    host = connect(serve(url=url))
    form = {"game": "draw", "preset": "Long match", "name": "Ana", "picture": "king"}
    link = host.post("/friends/new", data=form).headers["location"]
    for page in (text_of(host, "/friends/new"), text_of(host, link)):
        assert warning in page and ("will work only" in page) == bool(warning)
    assert "60 hands" in page and "No clock" in page


def test_a_player_cannot_open_invites_without_end(ana, monkeypatch):
    monkeypatch.setattr(guards, "OPEN_TABLES", 2)
    for _ in range(2):
        open_table(ana, opponent="friend")
    refused(ana.post("/api/tables", json={"game": "draw", "opponent": "friend"}), 429)


@pytest.mark.parametrize("game", SHORT)
def test_a_whole_match_is_on_neither_record_and_each_reviews_their_own_side(server, ana, bo, game):
    table = seat_friends(ana, bo, game, options=SHORT[game])
    mover, frame = to_move(table, ana, bo)
    assert mover is (bo if game == "headsup" else ana)
    assert "not your turn" in refused(send_move(ana if mover is bo else bo, frame), 422)
    refused(mover.get(f"/api/tables/{table}/review"), 409)
    refused(mover.get(f"/table/{table}/review"), 409)
    for command in ("undo", "restart", "demo", "show_deal_number", "hint"):
        refused(mover.post(f"/api/tables/{table}/commands", json={**frame, "command": command}), 422)
    for route in ("hint", "chart", "again"):
        refused(mover.post(f"/api/tables/{table}/{route}", json=frame), 422)
    first_hands = [frame_of(client, table)["hand"] for client in (ana, bo)]

    ends = play_out(table, ana, bo)
    assert ends[0]["winnings"] == -ends[1]["winnings"]
    for client, end, hand in zip((ana, bo), ends, first_hands, strict=True):
        assert end["outcome"] == ("won" if end["winnings"] > 0 else "lost" if end["winnings"] else "tied")
        review = ok(client.get(f"/api/tables/{table}/review"))
        assert sorted(review["decisions"][0]["hand"]) == sorted(hand) and review["split"] is None
        assert server.site.players.with_token(client.token).room.history.ids() == []
    assert "over" in refused(send_move(ana, ends[0], "resign"), 422)


def test_a_move_ends_the_others_wait_with_the_frames_to_play(server, ana, bo):
    table = seat_friends(ana, bo)
    before = page_of(ana, table)
    assert before["frames"][-1]["waiting"] == "Waiting for Bo…" and not before["friend"]["your_turn"]
    with ThreadPoolExecutor() as threads:
        news = threads.submit(page_of, ana, table, after=before["version"])
        until(lambda: waiting(server))
        from_page(bo, before, "play", move=7)
        (frame,) = news.result(20)["frames"]
    assert frame["board"]["action"][-1] == "Bo bets 7." and frame["buttons"][1]["move"] == 7


def test_a_showdown_is_shown_to_whoever_was_away_even_after_a_restart(serve, join, connect):
    ana, bo = join(server := serve(), name="Ana"), join(server, name="Bo")
    table = seat_friends(ana, bo)
    for _ in range(2):
        ok(send_move(*to_move(table, ana, bo)))
    shown = frame_of(bo, table)["last"]["opponent_hand"]
    server.stop()
    bo = connect(serve(), bo.token)
    boards = [frame["board"] for frame in page_of(bo, table)["frames"]]
    assert sorted(slot["card"] for slot in boards[0]["far"]["cards"]) == sorted(shown)
    assert (
        boards[-1]["round"] == 2 and [each["board"] for each in page_of(bo, table)["frames"]] == boards[-1:]
    )


def test_either_may_resign_and_a_rematch_swaps_places(ana, bo):
    table = seat_friends(ana, bo, "draw", options={"hands": 6}, clock=60)
    assert "not over" in refused(ana.post(f"/api/tables/{table}/rematch"), 422)
    assert resign(bo, table)["outcome"] == "lost"
    end = frame_of(ana, table)
    assert (end["outcome"], end["spot"]) == ("won", None)
    result = page_of(ana, table)["frames"][-1]["result"]
    assert (result["headline"], result["summary"]) == ("You win the match", "Bo resigned.")
    assert page_of(bo, table)["frames"][-1]["result"]["summary"] == "You resigned."
    assert "only after 10 rounds" in ok(ana.get(f"/api/tables/{table}/verdict"))["words"]

    assert [ok(bo.post(f"/api/tables/{table}/rematch"))["next_table"] for _ in range(2)] == [None, None]
    assert "Bo offers a rematch" in text_of(ana, "/")
    rematch = ok(ana.post(f"/api/tables/{table}/rematch"))["next_table"]
    assert ok(bo.post(f"/api/tables/{table}/rematch"))["next_table"] == rematch
    assert to_move(rematch, ana, bo)[0] is bo and frame_of(ana, rematch)["hand"] != end["hand"]
    page = page_of(bo, rematch)
    assert page["frames"][-1]["board"]["title"] == "Hand 1 of 6" and page["friend"]["seconds_left"] > 0


def test_home_lists_the_matches_that_wait_and_keeps_the_score(ana, bo, new_player):
    for loser in (bo, bo, ana):
        resign(loser, seat_friends(ana, bo))
    seat_friends(ana, bo, "draw")
    seat_friends(ana, new_player(name="<b>Cy</b>"), "headsup")
    home = text_of(ana, "/")
    assert "Five-Card Draw against Bo Your turn Play Heads-Up against <b>Cy</b> Waiting for <b>Cy</b>" in home
    assert "Bo Last match: You lost. You resigned. You lead 2–1" in home
    assert "You trail 1–2" in text_of(bo, "/") and text_of(bo, "/friends").count("Heads-Up against Ana") == 3


@pytest.mark.parametrize(
    ("game", "moves", "last_action"),
    [
        ("headsup", [], "Bo checks."),
        ("headsup", [5], "You fold."),
        ("draw", ["call"], "Bo checks."),
        ("draw", ["call", "check"], "Bo stands pat."),
        ("draw", ["raise"], "Bo folds."),
    ],
)
def test_when_the_clock_runs_out_the_player_checks_folds_or_stands_pat(
    server, ana, bo, game, moves, last_action
):
    table = seat_friends(ana, bo, game, clock=600)
    for move in moves:
        ok(send_move(*to_move(table, ana, bo), move))
    before = page_of(ana, table)["version"]
    time_out(server, table, ana)
    assert page_of(ana, table, after=before)["frames"][0]["board"]["action"][-1] == last_action


def test_three_timeouts_in_a_row_resign(server, ana, bo):
    table, notices = seat_friends(ana, bo, "draw", clock=600), []
    for in_time in (False, False, True, False, False, False):
        while (turn := to_move(table, ana, bo))[0] is ana:
            ok(send_move(*turn))
        assert turn[0] is bo
        end = ok(send_move(*turn)) if in_time else time_out(server, table, bo)
        notices.append(page_of(bo, table)["friend"]["timeouts"])
    assert end["outcome"] == "lost" and "Once more" in notices[4] and notices[2] == ""
    assert page_of(ana, table)["frames"][-1]["result"]["summary"] == "Bo ran out of time 3 times in a row."


def test_the_clock_gives_a_little_more_after_a_showdown(ana, bo):
    table, left = seat_friends(ana, bo, clock=600), []
    for _ in range(2):
        left.append(from_page(*to_move(table, ana, bo), "play", move=0)["friend"]["seconds_left"])
    assert 500 < left[0] <= 600 and left[0] < left[1] <= 606


def test_time_does_not_run_while_the_server_is_down_and_runs_again_unasked(serve, join, connect, monkeypatch):
    monkeypatch.setattr(shared_table, "LEAST_CLOCK", 1)
    monkeypatch.setattr("fivecard.session.friends.SHOWDOWN_SECONDS", 0)
    ana, bo = join(server := serve()), join(server)
    slow, quick = (seat_friends(ana, bo, clock=seconds) for seconds in (600, 1))
    for table in (slow, quick):
        frame_of(ana, table)
    server.stop()
    later = time.time() + 3600
    monkeypatch.setattr(time, "time", lambda: later)
    database = (server := serve()).site.players.database
    until(lambda: database.rows("SELECT 1 FROM tables WHERE id = ? AND ended", quick))
    page = page_of(connect(server, bo.token), slow)
    assert page["friend"]["your_turn"] and page["friend"]["seconds_left"] > 500


def test_moves_that_race_each_other_and_the_clock_make_one_move(server, ana, bo, connect):
    table = seat_friends(ana, bo, "draw", options={"hands": 100}, clock=600)

    async def clock_runs_out(version):
        async with server.site.tables.turn(table) as match:
            if match.version == version:
                match.act()

    devices = {client: [connect(server, client.token) for _ in range(3)] for client in (ana, bo)}
    with ThreadPoolExecutor(4) as threads:
        for _ in range(10):
            (client, frame), together = to_move(table, ana, bo), threading.Barrier(4)

            def move(device, frame=frame, together=together):
                together.wait()
                if device:
                    return send_move(device, frame).status_code
                return on_loop(server, clock_runs_out(frame["version"]))

            statuses = sorted(filter(None, threads.map(move, [*devices[client], None])))
            assert statuses in ([200, 409, 409], [409, 409, 409])
            assert frame_of(ana, table)["version"] == frame["version"] + 1
            # So that nobody has three timeouts in a row.
            for _ in range(3):
                ok(send_move(*to_move(table, ana, bo)))


def test_a_move_that_cannot_be_stored_changes_nothing(server, ana, bo):
    table, writer = seat_friends(ana, bo), server.site.players.database._writer
    ok(send_move(*to_move(table, ana, bo), 5))
    before = [frame_of(client, table) for client in (ana, bo)]
    writer.execute("PRAGMA query_only = ON")
    for move in (5, "resign"):
        refused(send_move(ana, before[0], move), 503)
    assert [frame_of(client, table) for client in (ana, bo)] == before
    writer.execute("PRAGMA query_only = OFF")
    assert ok(send_move(ana, before[0], 0))["last"] == {
        "round": 1,
        "gain": -10,
        "hand": before[0]["hand"],
        "opponent_hand": None,
    }
    assert ok(send_move(ana, frame_of(ana, table), 3))["pot"] == 13


def test_only_the_fixed_remarks_are_sent_and_they_spoil_no_move(ana, bo, monkeypatch):
    table = seat_friends(ana, bo, "draw", clock=600)
    monkeypatch.setattr(guards, "REMARK_SECONDS", 600)

    def say(remark):
        return bo.post(f"/api/tables/{table}/remark", json={"remark": remark})

    before, frame = page_of(ana, table), frame_of(ana, table)
    refused(say("I have four aces"), 422)
    ok(say("Nice hand"))
    refused(say("Ouch"), 429)
    ana.post("/settings", data={"remarks": False})
    heard = page_of(ana, table, after=before["version"])
    assert heard["friend"]["remark"][1] == "Nice hand" and heard["friend"]["muted"] and not heard["frames"]
    assert heard["friend"]["seconds_left"] < before["friend"]["seconds_left"]
    ok(send_move(ana, frame))


def test_an_offer_of_a_rematch_can_be_declined_or_withdrawn_and_lapses(ana, bo, monkeypatch):
    resign(bo, table := seat_friends(ana, bo))

    def answer(client, wanted):
        ok(client.post(f"/api/tables/{table}/rematch", json={"wanted": wanted}))
        return "offers a rematch" in text_of(ana, "/")

    assert answer(bo, True) and not answer(ana, False)
    assert page_of(bo, table)["friend"]["rematch"]["note"] == "Ana wants no rematch for now."
    assert answer(bo, True) and not answer(bo, False) and answer(bo, True)
    later = time.time() + 7 * 24 * 3600 + 60
    monkeypatch.setattr(time, "time", lambda: later)
    assert "offers a rematch" not in text_of(ana, "/")
    assert ok(ana.post(f"/api/tables/{table}/rematch"))["next_table"] is None


def test_a_page_resigns_whatever_has_happened_meanwhile_and_twice_is_harmless(ana, bo):
    old = page_of(ana, table := seat_friends(ana, bo))
    ok(send_move(*to_move(table, bo)))
    refused(send_move(ana, old, "resign"), 409)
    for _ in range(2):
        assert (
            from_page(ana, old, "play", move="resign")["frames"][-1]["result"]["summary"] == "You resigned."
        )


def test_a_change_of_name_hides_no_showdown(ana, bo):
    table = seat_friends(ana, bo)
    seen = from_page(bo, page_of(bo, table), "play", move=0)
    ok(send_move(*to_move(table, ana)))
    ana.post("/account/name", data={"name": "Anna"})
    far = page_of(bo, table, after=seen["version"])["frames"][0]["board"]["far"]
    assert far["name"] == "Anna" and all(slot["card"] for slot in far["cards"])


def test_friends_of_one_name_are_told_apart_and_so_is_one_called_you(ana, bo, new_player):
    resign(bo, seat_friends(ana, bo))
    resign(ana, seat_friends(ana, new_player(name="bo")))
    home = text_of(ana, "/")
    assert "Bo Last match: You won." in home and "bo (2) Last match: You lost." in home
    table = seat_friends(new_player(name="You"), ana, "draw")
    assert page_of(ana, table)["frames"][-1]["board"]["action"][0] == "“You” pays the small blind of 5."
    table = seat_friends(ana, new_player(name=(name := "👩\u200d💻 Bo")))
    assert page_of(ana, table)["frames"][-1]["waiting"] == f"Waiting for {name}…"


def test_a_match_is_dated_by_the_readers_own_clock(ana, bo, monkeypatch):
    monkeypatch.setattr(time, "time", datetime(2030, 5, 4, 12, 30, tzinfo=UTC).timestamp)
    resign(bo, seat_friends(ana, bo))
    for offset, day in (("-720", "2030-05-04"), ("720", "2030-05-05")):
        ana.cookies["utc_offset"] = offset
        assert day in text_of(ana, "/friends")


@pytest.mark.parametrize(("rounds", "told"), [(9, False), (10, True)])
def test_totals_are_told_only_after_ten_rounds(rounds, told):
    match = FriendsTable.new("draw", {}, None)
    for player in "ab":
        match.sit(player)
    for _ in range(rounds):
        match.play(match.standing.turn, match.version, "fold")
    match.play("a", match.version, "resign")
    assert bool(totals_of(match.side_of("b"))) == told


def test_the_review_leaves_out_what_the_clock_did(server, ana, bo):
    table = seat_friends(ana, bo, "draw", clock=600)
    ok(send_move(*to_move(table, ana), "raise"))
    time_out(server, table, bo)
    ok(send_move(*to_move(table, bo), "fold"))
    resign(bo, table)
    assert len(ok(bo.get(f"/api/tables/{table}/review"))["decisions"]) == 1


def test_each_is_told_when_the_other_comes_and_goes(server, ana, bo, monkeypatch):
    monkeypatch.setattr("fivecard.web.shared_tables._AWAY_SECONDS", 0.2)
    table = seat_friends(ana, bo)
    seen = page_of(ana, table)
    assert seen["friend"]["presence"] == "Away"

    def until_told(presence, seen):
        while seen["friend"]["presence"] != presence:
            seen = page_of(ana, table, after=seen["version"], status=seen["status"])
        return seen

    with ThreadPoolExecutor() as threads:
        watching = threads.submit(page_of, bo, table, after=seen["version"])
        seen = threads.submit(until_told, "Here", seen).result(20)
        ok(send_move(*to_move(table, bo)))
        watching.result(20)
        threads.submit(until_told, "Away", seen).result(20)


def test_a_deleted_account_ends_its_matches_and_offers_and_leaves_no_name(server, ana, bo):
    resign(ana, earlier := seat_friends(ana, bo))
    ok(bo.post(f"/api/tables/{earlier}/rematch"))
    table, database = seat_friends(ana, bo), server.site.players.database
    open_table(bo, opponent="friend")
    assert bo.post("/account/delete", data={"tables": table}).status_code == 303
    page = page_of(ana, table)
    assert page["frames"][-1]["result"]["summary"] == "Your friend's account was deleted."
    assert page["friend"]["presence"] == "Gone"
    assert not page["friend"]["rematch"]["want"] and "rematch" not in text_of(ana, "/")
    assert "nobody" in refused(ana.post(f"/api/tables/{earlier}/rematch"), 422)
    assert sorted(database.rows("SELECT id FROM tables")) == sorted([(earlier,), (table,)])
    ana.post("/account/delete")
    assert database.rows("SELECT id FROM tables") == database.rows("SELECT 1 FROM entries") == []


def test_a_removal_that_the_server_did_not_finish_is_finished_at_its_next_start(serve, join, connect):
    ana, bo = join(server := serve()), join(server)
    version = frame_of(ana, table := seat_friends(ana, bo))["version"]
    server.site.players.database.remove(server.site.players.with_token(bo.token).id, "removed")
    server.stop()
    assert ok(connect(serve(), ana.token).get(f"/api/tables/{table}?after={version}"))["outcome"] == "won"


def test_the_download_has_each_round_as_that_player_saw_it(ana, bo):
    table, hands = seat_friends(bo, ana, "draw"), []
    for moves in (["raise", "fold"], ["call", "check", "draw", "draw", "check", "check"], []):
        hands.append([frame_of(client, table)["hand"] for client in (ana, bo)])
        for move in moves:
            ok(send_move(*to_move(table, ana, bo), move))
    archive = zipfile.ZipFile(io.BytesIO(ana.get("/account/download").content))
    (match,) = json.loads(archive.read("tables.json"))
    assert (match["against"], match["outcome"]) == ("Bo", None) and "You fold." in match["lines"]
    rounds = re.split(r"Hand \d of 20", " ".join(match["lines"]))[1:]
    for text, (own, other), shown in zip(rounds, hands, (False, True, False), strict=True):
        assert set(text.split()) & {*own, *other} == ({*own, *other} if shown else {*own})


def test_both_get_the_same_totals_and_mistakes_go_to_their_own_practice(server, ana, bo, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 2**200 + 19)
    table = seat_friends(ana, bo, "draw", options={"hands": 10})
    while (turn := to_move(table, ana, bo))[0]:
        wild = turn[0] is bo and turn[1]["spot"]["history"].count("/") == 1
        ok(send_move(*turn, "draw 0 1 2 3 4" if wild else None))
    verdicts = [ok(client.get(f"/api/tables/{table}/verdict")) for client in (ana, bo)]
    assert verdicts[0]["rows"] == [[label, theirs, own] for label, own, theirs in verdicts[1]["rows"]]
    assert verdicts[0]["headings"] == ["", "You", "Bo"]
    for client, (chips, _, accuracy) in zip((ana, bo), (each["rows"] for each in verdicts), strict=True):
        room = server.site.players.with_token(client.token).room
        assert room.database.rows("SELECT count(*) FROM mistakes")[0][0] > 0
        assert int(chips[1].replace("−", "-")) == frame_of(client, table)["winnings"]
        assert accuracy[1] == f"{ok(client.get(f'/api/tables/{table}/review'))['accuracy']:.0%}"


def test_the_manuals_client_takes_a_friends_seat(server, ana, monkeypatch, capsys):
    frame = open_table(ana, "draw", opponent="friend", options={"hands": 2})
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr("sys.argv", ["client.py", server.address.link(), frame["invite"]])
    with ThreadPoolExecutor() as threads:
        client = threads.submit(exec, from_manual("python3"), {})
        while not frame["outcome"] and not (client.done() and client.exception()):
            path = f"/api/tables/{frame['id']}?after={frame['version']}"
            frame = ok(send_move(ana, frame) if frame["spot"] else ana.get(path))
        client.result(20)
    assert int(capsys.readouterr().out.split()[1]) == -frame["winnings"]
    assert "Calling bot" in text_of(ana, "/")


def any_move(frame, chance):
    spot = frame["spot"]
    if frame["game"] == "headsup":
        return chance.choice(
            [0, spot["to_call"], spot["to_call"], min(spot["to_call"] + 4, spot["max_wager"])]
        )
    if spot["history"].count("/") == 1:
        return " ".join(["draw", *map(str, sorted(chance.sample(range(5), chance.randrange(6))))])
    return chance.choice(["fold", "call", "call", "raise"] if spot["to_call"] else ["check", "bet", "raise"])


@pytest.mark.parametrize("game", SHORT)
@pytest.mark.parametrize("seed", range(2))
def test_through_moves_repeats_reloads_clocks_and_restarts_both_sides_agree(
    serve, join, connect, monkeypatch, game, seed
):
    chance = random.Random(seed)
    monkeypatch.setattr("secrets.randbits", random.Random(seed).getrandbits)
    server, options = serve(), {"headsup": {"balance": 60, "double_every": 4}, "draw": {"hands": 10}}[game]
    tokens = [join(server).token for _ in range(2)]
    clients = [connect(server, token) for token in tokens]
    table = seat_friends(*clients, game, options=options, clock=600)
    version, gains, sent, pages = frame_of(clients[0], table)["version"], {}, [], [None, None]
    kinds = [*["move"] * 10, "repeat", "repeat", "reload", "reload", "clock", "restart"]
    happenings = (what for _ in range(100) for what in chance.sample(kinds, len(kinds)))
    while (turn := to_move(table, *clients))[0]:
        what = next(happenings)
        if what == "move":
            status = send_move(*turn, move := any_move(turn[1], chance)).status_code
            assert status in (200, 422)
            version += status == 200
            sent += [(clients.index(turn[0]), turn[1], move)] if status == 200 else []
        elif what == "repeat" and sent:
            place, old, move = chance.choice(sent[-3:])
            refused(send_move(clients[place], old, move), 409)
        elif what == "reload":
            pages[chance.randrange(2)] = None
        elif what == "clock":
            time_out(server, table, clients[0])
            version += 1
        elif what == "restart":
            server.stop()
            server = serve()
            clients = [connect(server, token) for token in tokens]

        first, second = frames = [frame_of(client, table) for client in clients]
        assert first["version"] == second["version"] == version
        assert (first["round"], first["pot"]) == (second["round"], second["pot"])
        assert bool(first["spot"]) + bool(second["spot"]) == (not first["outcome"])
        assert not set(first["hand"]) & set(second["hand"])
        if last := first["last"]:
            gains[last["round"]] = last["gain"]
            assert last["gain"] == -second["last"]["gain"]
            assert last["opponent_hand"] in (None, second["last"]["hand"])
        assert first["winnings"] == -second["winnings"]
        assert game == "headsup" or first["winnings"] == sum(gains.values())
        for place, (client, frame) in enumerate(zip(clients, frames, strict=True)):
            # A page may also fall behind, as on a sleeping phone.
            if not pages[place] or (pages[place] < version and chance.random() < 0.7):
                page = page_of(client, table, **({"after": pages[place]} if pages[place] else {}))
                pages[place], board = page["version"], page["frames"][-1]["board"]
                assert [slot["card"] for slot in board["near"]["cards"]] == frame["hand"]
                assert bool(page["frames"][-1]["question"]) == bool(frame["spot"])
                chips = board["near"]["chips"] + board["far"]["chips"]
                assert chips == (120 - frame["pot"] if game == "headsup" else 0)
    assert {first["outcome"], second["outcome"]} in ({"won", "lost"}, {"tied"}) and len(sent) > 5
