"""The course's routes, without a browser."""

import re

import pytest
from serving import ok, open_table, refused, text_of

from fivecard.presentation.learn.lessons import LESSONS


def answer(client, move, step=1, lesson="hands", cards=1):
    return client.post(f"/api/learn/{lesson}", json={"step": step, "cards": cards, "move": move})


def test_looking_and_answering_wrongly_store_nothing(visitor, home):
    before = sorted(home.rglob("*"))
    for path in (
        "/",
        "/learn",
        "/glossary",
        *(f"/learn/{name}{end}" for name in LESSONS for end in ("", "/done")),
    ):
        assert visitor.get(path).status_code == 200
    assert not ok(answer(visitor, "Top hand"))["right"]
    assert (sorted(home.rglob("*")), dict(visitor.cookies)) == (before, {})


def test_a_right_answer_is_stored_and_a_tab_that_is_behind_takes_nothing_away(visitor):
    assert ok(answer(visitor, "Top hand", step=3))["right"]
    assert ok(answer(visitor, "Bottom hand"))["right"]
    assert "Step 4 of 8" in visitor.get("/learn/hands").text
    assert "0 of 10 lessons done" in text_of(visitor, "/")


def test_only_a_browser_that_has_seen_no_page_and_has_no_player_is_asked(visitor, player):
    assert "Yes, teach me" in visitor.get("/").text
    assert "Yes, teach me" not in visitor.get("/", headers={"Cookie": "utc_offset=0"}).text
    open_table(player)
    assert "Yes, teach me" not in player.get("/").text


@pytest.mark.parametrize(
    ("given", "status"),
    [
        ({"move": "Top hand", "lesson": "nothing"}, 404),
        ({"move": "Top hand", "step": 99}, 422),
        ({"move": "Top hand", "cards": 10**30}, 422),
        ({"move": "fold"}, 422),
        ({"move": "draw 9", "lesson": "draw", "step": 2}, 422),
        ({"move": "Check", "lesson": "moves"}, 422),
        ({"move": -1, "lesson": "moves"}, 422),
    ],
)
def test_what_is_no_answer_is_refused(visitor, given, status):
    assert refused(answer(visitor, **given), status)


def test_the_links_at_the_end_of_each_lesson_lead_to_pages(player):
    pages = (player.get(f"/learn/{name}/done").text for name in LESSONS)
    links = {link for page in pages for link in re.findall(r'class="button[^"]*" href="(.*?)"', page)}
    assert {"/night", "/practice/headsup?habit=bet-size"} <= links
    assert {player.get(link, follow_redirects=True).status_code for link in links} == {200}


def test_the_rules_of_squares_give_the_points(visitor):
    assert '<th scope="row">Straight</th><td>15</td><td>12</td>' in visitor.get("/rules/squares").text
