"""How the others on a server did in today's deal."""

import re

from serving import from_page, ok


def finish(client, *, helped=False, other_way=False):
    update = ok(client.post("/api/play", json={"game": "squares", "today": True}))
    if helped:
        update = from_page(client, update, "hint")
    while not (frame := update["frames"][-1])["result"]:
        empty = [cell["move"] for cell in frame["board"]["cells"] if not cell["card"]]
        update = from_page(client, update, "play", move=empty[len(empty) // 2 if other_way else 0])
    return ok(client.get(f"/api/tables/{update['id']}/day"))


def listed_names(client):
    page = client.get("/calendar/squares").text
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
    best_first = sorted(results, key=lambda name: results[name]["entry"][3:], reverse=True)
    assert listed_names(ana) == best_first or results["You"]["entry"] == results["&lt;Bo&gt;"]["entry"]
    assert sorted(listed_names(helped)) == ["&lt;Bo&gt;", "Ana"] and listed_names(abroad) == ["You"]
    bo.post("/account/listed")
    assert listed_names(ana) == ["You"] and sorted(listed_names(shy)) == ["Ana", "You"]


def test_a_player_needs_a_name_to_be_listed(player):
    assert player.post("/account/listed", data={"listed": "true"}).status_code == 422
    player.post("/account/name", data={"name": "Ana"})
    assert player.post("/account/listed", data={"listed": "true"}).status_code == 303
    assert "Stop listing me" in player.get("/account").text
