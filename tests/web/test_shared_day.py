"""How the others on a server did in today's deal."""

import re
from contextlib import closing

from serving import from_page, ok, send_move, text_of

from fivecard.session.daily import todays_deal
from fivecard.session.room import Room


def finish(client, *, helped=False, other_way=False):
    update = ok(client.post("/api/play", json={"game": "squares", "today": True}))
    if helped:
        update = from_page(client, update, "hint")
    while not (frame := update["frames"][-1])["result"]:
        empty = [cell["move"] for cell in frame["board"]["cells"] if not cell["card"]]
        update = from_page(client, update, "play", move=empty[len(empty) // 2 if other_way else 0])
    return ok(client.get(f"/api/tables/{update['id']}/day"))


def listed_names(client, game="squares"):
    page = client.get(f"/calendar/{game}").text
    return re.findall(r'<strong class="grow">(.*?)</strong>', page)


def test_once_finished_a_player_sees_the_listed_unassisted_first_tries_of_their_own_date(new_player):
    names = ("Ana", "<Bo>", "Shy", "Helped", "Abroad")
    ana, bo, shy, helped, abroad = players = [new_player(name=name) for name in names]
    for player in players:
        # These two zones never share a date.
        player.cookies["utc_offset"] = "840" if player is abroad else "-720"
        player.post("/account/listed", data={"listed": player is not shy})
    results = {"&lt;Bo&gt;": finish(bo, other_way=True)}
    finish(shy), finish(helped, helped=True), finish(abroad)
    assert listed_names(ana) == []
    results["You"] = finish(ana)
    points = {name: int(re.search(r"\d+", result["margin"])[0]) for name, result in results.items()}
    assert [points[name] for name in listed_names(ana)] == sorted(points.values(), reverse=True)
    assert f"Accuracy {results['You']['accuracy']:.0%}" in (page := text_of(ana, "/calendar/squares"))
    assert "runs on trust" in page
    assert sorted(listed_names(helped)) == ["&lt;Bo&gt;", "Ana"] and listed_names(abroad) == ["You"]
    bo.post("/account/listed")
    assert listed_names(ana) == ["You"] and sorted(listed_names(shy)) == ["Ana", "You"]


def test_results_from_the_window_and_the_public_routes_are_listed(home, owner, new_player):
    owner.post("/account/name", data={"name": "Bo"})
    program, reader = new_player(name="Bo"), new_player(name="Ana")
    for player in (owner, program):
        player.post("/account/listed", data={"listed": True})
    with closing(Room(home)) as window:
        (session := todays_deal(window, "draw")).play_on()
        while not session.outcome:
            session.play(next(iter(session.legal_moves())))
            session.play_on()
    for player in (program, reader):
        table = ok(player.post("/api/play", json={"game": "draw", "today": True}))["id"]
        frame = ok(player.get(f"/api/tables/{table}"))
        while not frame["outcome"]:
            frame = ok(send_move(player, frame))
    assert sorted(listed_names(reader, "draw")) == ["Bo", "Bo (2)", "You"]


def test_a_player_needs_a_name_to_be_listed(player):
    assert player.post("/account/listed", data={"listed": "true"}).status_code == 422
    player.post("/account/name", data={"name": "Ana"})
    assert player.post("/account/listed", data={"listed": "true"}).status_code == 303
    assert "Stop listing me" in player.get("/account").text
