"""The table page's own routes."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, date, datetime, timedelta

import pytest
from serving import from_page, ok, page_move, refused, send_move, until, waiting

from fivecard.games.catalogue import GAMES
from fivecard.session.room import Room


def start(client, game="headsup", **body):
    return ok(client.post("/api/play", json={"game": game, **body}))


def frames_after(client, update):
    news = ok(client.get(f"/api/tables/{update['id']}/frames?after={update['version']}"))
    assert update["version"] <= news.pop("after") < news["version"]
    return news


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_plays_each_game_to_its_end_and_a_second_tab_sees_it_all(visitor, game):
    update = start(visitor, game, **({"options": {"hands": 2}} if game == "draw" else {}))
    while not update["frames"][-1]["result"]:
        before, update = update, from_page(visitor, update, "play", move=page_move(update))
        assert update["version"] > before["version"]
        assert frames_after(visitor, before) == update
    assert update["frames"][-1]["result"]["fresh"]
    assert not ok(visitor.get(f"/api/tables/{update['id']}/frames"))["frames"][-1]["result"]["fresh"]
    assert from_page(visitor, update, "again")["id"] != update["id"]


@pytest.mark.parametrize("game", GAMES)
def test_help_in_each_game(visitor, game):
    update = from_page(visitor, start(visitor, game), "hint")
    assert update["hint"]["why"] and "Assisted" in update["frames"][-1]["status"]
    update = from_page(visitor, from_page(visitor, update, "notes"), "commands", command="demo")
    assert "Demo" not in update["frames"][-1]["status"]
    update = from_page(visitor, update, "commands", command="undo")
    assert "redo" in update["frames"][-1]["commands"] and "undo" not in update["frames"][-1]["commands"]


def test_the_chart_is_help(visitor):
    before = start(visitor)
    assert "<rect" in from_page(visitor, before, "chart", player="expert")["html"]
    update = ok(visitor.get(f"/api/tables/{before['id']}/frames"))
    assert "Assisted" in update["frames"][-1]["status"]
    refused(visitor.post(f"/api/tables/{before['id']}/chart", json={"version": before["version"]}), 409)
    assert from_page(visitor, update, "play", move=page_move(update))["version"] > update["version"]


def test_a_form_resumes_the_unfinished_game_unless_it_chooses_something(visitor):
    update = start(visitor, "squares")
    from_page(visitor, update, "play", move=0)
    assert visitor.post("/play", data={"game": "squares"}).headers["location"] == f"/table/{update['id']}"
    asked = visitor.post("/play", data=(new := {"game": "squares", "new": "true"}))
    assert refused(asked, 428) == "Your unfinished game of Poker Squares will count as left."
    agreed = {"X-Gives-Up": asked.headers["X-Gives-Up"]}
    assert update["id"] not in visitor.post("/play", data=new, headers=agreed).headers["location"]
    visitor.post("/play", data={"game": "draw", "opponent": "folder", "preset": "Long match"})
    frame = start(visitor, "draw")["frames"][-1]
    assert frame["board"]["far"]["portrait"] == "folder" and frame["board"]["title"].endswith("of 60")


def test_a_pages_own_move_does_not_end_its_wait(server, player, connect):
    update, page = start(player, "squares"), connect(server, player.token)
    page.headers["X-Page"] = "one"
    with ThreadPoolExecutor() as threads:
        wait = threads.submit(frames_after, page, update)
        until(lambda: waiting(server) and not server.site.players.with_token(player.token)._turn.locked())
        elsewhere = from_page(player, from_page(page, update, "play", move=0), "play", move=1)
    assert wait.result() == elsewhere


def test_a_page_that_is_far_behind_gets_the_table_as_it_stands(visitor):
    first = update = start(visitor, "squares")
    for cell in range(6):
        update = from_page(visitor, update, "play", move=cell)
    (frame,) = frames_after(visitor, first)["frames"]
    assert frame["board"] == update["frames"][-1]["board"]


def test_a_page_follows_a_program_and_is_told_nothing_twice(player):
    update = start(player, opponent="caller", deal="7")
    frame = ok(send_move(player, ok(player.get(f"/api/tables/{update['id']}"))))
    update = frames_after(player, update)
    assert (update["version"], update["frames"][-1]["board"]["round"]) == (frame["version"], 2)
    frame = ok(send_move(player, frame))
    first = from_page(player, frame, "play", move=5)["frames"][0]
    assert first["board"]["round"] == 3 and len(first["told"]) == 1


def test_the_log_comes_in_pages_and_typing_is_explained(player):
    frame = ok(player.get(f"/api/tables/{start(player, opponent='caller')['id']}"))
    while frame["round"] < 4:
        frame = ok(send_move(player, frame))
    table = f"/api/tables/{frame['id']}"
    assert [line["number"] for line in ok(player.get(f"{table}/rounds?before=3"))] == [2, 1]
    assert [line["number"] for line in ok(player.get(f"{table}/rounds?before=99"))] == [3, 2, 1]


@pytest.mark.parametrize(
    ("claimed", "minutes"), [("840", 840), ("-720", -720), ("841", None), ("99999", None)]
)
def test_today_is_the_players_own_date_within_reason(visitor, claimed, minutes):
    def expected():
        return (datetime.now(UTC) + timedelta(minutes=minutes)).date() if minutes else date.today()

    visitor.cookies["utc_offset"], before = claimed, expected()
    said = start(visitor, "poker", today=True)["frames"][-1]["today"]
    assert str(before) in said or str(expected()) in said


def test_a_finished_daily_deal_has_a_result(visitor):
    update = start(visitor, "poker", today=True)
    assert ok(visitor.get(day := f"/api/tables/{update['id']}/day")) is None
    while not update["frames"][-1]["result"]:
        update = from_page(visitor, update, "play", move=page_move(update))
    assert "Streak: 1 day" in ok(visitor.get(day))["line"]


def test_the_owners_phone_and_window_play_one_game(owner, home):
    with closing(Room(home)) as room:
        window = room.start("squares")
        window.play(0)
        update = start(owner, "squares")
        assert update["id"] == window.id
        update = from_page(owner, update, "play", move=1)
        window = room.catch_up(window)
        window.play(2)
        cells = frames_after(owner, update)["frames"][-1]["board"]["cells"]
        assert [bool(cell["card"]) for cell in cells[:4]] == [True, True, True, False]
        assert len(room.history.recent(9)) == 1


def test_a_reply_that_the_window_left_unmade_is_made(owner, home):
    with closing(Room(home)) as room:
        window = room.start("headsup")
        assert window.next_step()
    assert ok(owner.get(f"/api/tables/{window.id}"))["spot"]
