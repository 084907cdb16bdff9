"""Poker Night's forms and links, as a browser uses them."""

import pytest
from serving import ok, refused


def host(client, **fields):
    """The address of the table's routes."""
    response = client.post("/night", data={"name": "Ana", **fields})
    assert response.status_code == 303, response.text
    return f"/api{response.headers['location'].partition('#')[0]}"


def frame(client, table):
    return ok(client.get(f"{table}/frame"))


def ask(client, table, move):
    return client.post(f"{table}/move", json={"version": frame(client, table)["version"], "move": move})


@pytest.fixture
def ana(server, connect):
    return connect(server)


@pytest.fixture
def bo(server, connect):
    return connect(server)


def test_playing_the_computer_takes_one_tap_and_no_name(ana):
    seen = frame(ana, host(ana, name="", computer="true", clock="30"))
    assert len({person["portrait"] for person in seen["people"]}) == 6
    assert seen["turn"] and seen["clock"] is None


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"stack": "lots"}, "lots"),
        ({"small_blind": "50"}, "blind"),
        ({"kind": "knockout", "double_every": "0"}, "from 1"),
        ({"name": " "}, "name"),
    ],
)
def test_a_refused_form_says_why_keeps_what_was_typed_and_stores_nobody(ana, fields, words):
    response = ana.post("/night", data={"name": "Ana", "big_blind": "40", **fields})
    assert response.status_code == 422 and not ana.cookies
    assert words in response.text.partition('role="alert"')[2].partition("</p>")[0]
    assert 'name="big_blind" value="40"' in response.text


def test_opening_a_link_takes_no_seat_and_a_full_table_is_watched(ana, bo):
    table = host(ana)
    link = f"/{frame(ana, table)['invite']['path']}"
    assert "Ana invites you" in bo.get(link).text and not bo.cookies
    assert bo.get(f"{link}/qr.svg").headers["content-type"] == "image/svg+xml"
    ok(ask(ana, table, "fill and start"))
    watching = bo.post(link, data={"name": "Bo"}).headers["location"]
    assert watching == bo.get(link).headers["location"] == link.replace("join", "watch")
    assert not frame(bo, f"/api{watching}")["offers"]
    refused(bo.get(f"{table}/frame"), 404)


def test_a_replaced_link_stops_working_for_watchers_and_for_whoever_had_left(ana, bo, visitor):
    table = host(ana)
    old = f"/{frame(ana, table)['invite']['path']}"
    bo.post(old, data={"name": "Bo"})
    ok(ask(bo, table, "leave"))
    new = ok(ask(ana, table, "new link"))["invite"]["path"].rpartition("/")[2]
    assert "replaced" in refused(visitor.get(f"/api{old.replace('join', 'watch')}/frame"), 404)
    assert new not in bo.get(f"{table}/frame").text
    assert "replaced" in refused(ask(bo, table, "sit"), 403)
    bo.post(f"/night/join/{new}", data={"name": "Bo"})
    assert len(frame(ana, table)["people"]) == 2


def test_a_seat_s_link_works_once_and_only_by_a_post(ana, bo, visitor, server, connect):
    table = host(ana)
    bo.post(f"/{frame(ana, table)['invite']['path']}", data={"name": "Bo", "picture": "jack"})
    link = f"/{ok(ask(ana, table, 'hand over 1'))['people'][1]['handover']['path']}"
    assert 'value="Bo"' in visitor.get(link).text and frame(bo, table)["scenes"][-1]["viewer"] == 1
    visitor.post(link, data={"name": "Bo"})
    assert frame(visitor, table)["scenes"][-1]["viewer"] == 1
    assert frame(bo, table)["scenes"][-1]["viewer"] is None
    late = connect(server)
    assert "used" in refused(late.post(link, data={"name": "Cy"}), 404) and not late.cookies
