"""The pages around the table, on a phone."""

import re

import pytest
from browsing import DESKTOP, PHONE, SIDEWAYS
from playwright.sync_api import expect
from serving import ok, open_table, played_out

from fivecard.presentation.practice import SET_SIZE

SMALL_OR_WIDE = """() => {
  const small = [...document.querySelectorAll("a, button, summary, select, label:has(input)")]
    .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44);
  const wide = document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : [];
  return [...wide, ...small.map((each) => each.outerHTML.slice(0, 100))];
}"""


@pytest.fixture
def tab_of(new_tab):
    """Opens a phone that is signed in as a client's player."""

    def tab_of(client, **options):
        tab = new_tab(**options)
        tab.page.context.add_cookies([{"name": "fivecard", "value": client.token, "url": tab.address}])
        return tab

    return tab_of


def link(tab, name):
    return tab.page.get_by_role("link", name=name).first


def assert_sound(tab):
    """In light and dark, and at each size."""
    expect(tab.page.locator(".waiting")).to_have_count(0)
    expect(tab.page.get_by_role("alert")).to_have_count(0)
    for scheme in ("dark", "light"):
        tab.page.emulate_media(color_scheme=scheme)
        assert tab.accessibility_faults() == [], (tab.page.url, scheme)
    for width, height in (SIDEWAYS, DESKTOP, PHONE):
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        faults = tab.misfits() if tab.page.locator(".table").count() else tab.page.evaluate(SMALL_OR_WIDE)
        assert faults == [], (tab.page.url, width)


def test_a_newcomer_is_at_a_table_with_one_tap_even_if_it_is_double(server, tab):
    assert_sound(tab.open())
    tab.page.get_by_role("button", name="Play Heads-Up").evaluate("(play) => { play.click(); play.click(); }")
    expect(tab.button("Got it")).to_be_visible()
    assert len([row for row in server.site.players.database.players() if row.id != "owner"]) == 1


def test_a_newcomers_pages_are_sound(tab):
    for path in ("new/headsup", "new/poker", "rules/draw", "history", "habits/draw", "settings", "account"):
        assert_sound(tab.open(path))
    assert_sound(tab.open("table/absent"))
    tab.forgive("401")


def test_a_players_pages_are_sound(new_player, tab_of):
    player = new_player(name="W" * 24)
    played_out(player, "headsup", opponent="shark", options={"balance": 500, "ante": 10}, deal="1")
    played_out(player, "poker", today=True)
    played_out(player, "draw")
    tab = tab_of(player)
    for path in ("", "ladder/headsup", "calendar/poker", "statistics", "habits/headsup", "practice/draw"):
        assert_sound(tab.open(path))
    tab.open("statistics").page.wait_for_selector(".graph svg")
    edges = tab.page.locator("td").evaluate_all(
        "(cells) => cells.map((cell) => cell.getBoundingClientRect().right)"
    )
    assert max(edges) < PHONE[0]
    tab.open("history").page.locator("summary").first.click()
    assert_sound(tab)
    assert_sound(tab.open("account"))
    tab.button(re.compile("Add another device")).click()
    expect(tab.page.locator(".qr-code")).to_be_visible()
    assert_sound(tab)


def test_the_owner_is_asked_before_removing_a_player(server, new_player, tab_of):
    tab, ann = tab_of(new_player(name="Bo")), new_player(name="<b>Ann</b>")
    tab.page.goto(server.owner_link)
    assert_sound(tab)
    tab.button("Change player").click()
    link(tab, "Your name and devices").click()
    link(tab, "The players on this server").click()
    tab.page.locator("summary", has_text="<b>Ann</b>").click()
    tab.button("Remove").click()
    expect(tab.page.locator("dialog")).to_contain_text("All the games of <b>Ann</b>")
    assert_sound(tab)
    assert server.site.players.with_token(ann.token)
    tab.button("Remove").click()
    expect(tab.page.locator("main summary")).to_have_count(1)
    assert not server.site.players.with_token(ann.token)


def test_a_refused_option_is_named_beside_what_was_typed(tab):
    tab.open("new/draw").page.locator("[name=hands]").fill("7")
    tab.button("Start").click()
    expect(tab.page.get_by_role("alert")).to_contain_text("even")
    expect(tab.page.locator("[name=hands]")).to_have_value("7")
    tab.forgive("422")


@pytest.mark.parametrize("game", ["headsup", "draw"])
def test_a_set_of_practice_is_played_to_its_summary(tab, game):
    link(tab.open(f"practice/{game}"), "Mixed").click()
    for number in range(1, SET_SIZE + 1):
        expect(tab.page.locator(".marks")).to_have_attribute("aria-label", f"{number} of {SET_SIZE}")
        if number == 1:
            assert_sound(tab.ready())
        if number == 2:
            hand = tab.ready().page.locator(".near .caption").inner_text()
            tab.page.reload()
            assert tab.ready().page.locator(".near .caption").inner_text() == hand
        tab.page.locator(".moves :is(.move-1, .primary)").click()
        expect(tab.page.locator(".task")).to_have_text(re.compile("^(Right|Wrong)|missed chance"))
        expect(tab.page.locator(".hint")).to_contain_text("Best: ")
        if number == 1:
            assert_sound(tab)
        solved = tab.page.locator(".marks .good").count()
        tab.button("Next" if number < SET_SIZE else "See how you did").dblclick(delay=60)
    expect(tab.page.locator("main")).to_contain_text(f"You solved {solved} of {SET_SIZE}.")
    assert_sound(tab)
    link(tab, "Another set").click()
    expect(tab.page.locator(".marks")).to_have_attribute("aria-label", f"1 of {SET_SIZE}")


def test_a_review_leads_to_try_again_and_back(player, tab_of):
    tab = tab_of(player).open(f"table/{played_out(player, 'draw', deal='7')}").ready()
    tab.page.locator("dialog.result").get_by_role("button", name="Review").click()
    tab.page.locator("summary", has_text=re.compile("Mistake|Blunder")).first.click()
    assert_sound(tab)
    link(tab, "Try again").click()
    expect(tab.page.locator(".task")).to_contain_text("You chose")
    assert_sound(tab.ready())
    tab.step()
    expect(tab.page.locator(".task.bad")).to_contain_text("Try another play.")
    tab.button("Show the answer").click()
    expect(tab.page.locator(".task.good")).to_contain_text("The best play is")
    expect(link(tab, "Review")).to_be_visible()
    assert_sound(tab)
    link(tab, "Review").click()
    expect(tab.page.locator("details[data-shown]")).to_be_in_viewport()


def test_the_chart_is_opened_from_a_table_and_leads_back(tab):
    table = tab.sit("headsup", opponent="classic").table
    tab.choose("Chart")
    tab.button("Go ahead").click()
    expect(tab.page.locator(".bars .yours")).to_have_count(2)
    assert_sound(tab)
    tab.page.get_by_label("Whose play").select_option("caller")
    expect(tab.page.locator("h2").first).to_contain_text("Caller")
    link(tab, "Back").click()
    assert tab.ready().table == table
    expect(tab.page.locator(".top-bar")).to_contain_text("Assisted")


def test_settings_save_themselves_and_show_at_the_table(tab):
    table = tab.sit("poker").table
    tab.choose("Settings")
    tab.page.get_by_label("Burgundy").check()
    expect(tab.page.locator(".toast")).to_have_text("Saved.")
    link(tab, "Back").click()
    assert tab.ready().table == table
    expect(tab.page.locator("html")).to_have_attribute("data-felt", "burgundy")


def test_the_rules_lead_back_to_the_table_whichever_were_read(tab):
    table = tab.sit("poker").table
    tab.choose("Rules")
    link(tab, "Poker Squares").click()
    expect(tab.page.locator("h2").first).to_have_text("Poker Squares")
    link(tab, "Back").click()
    assert tab.ready().table == table


def test_a_past_game_is_stepped_through_by_keyboard_and_a_reload_keeps_the_place(player, tab_of):
    played_out(player, "squares")
    tab = tab_of(player).open("history/1")
    expect(place := tab.page.locator(".place")).to_have_text("Move 0 of 25")
    for key in ("End", "ArrowLeft", "ArrowLeft"):
        expect(tab.page.locator(f"[aria-keyshortcuts={key}]")).to_be_enabled()
        tab.page.keyboard.press(key)
    expect(place).to_have_text("Move 23 of 25")
    tab.page.reload()
    expect(place).to_have_text("Move 23 of 25")
    expect(tab.page.locator(".squares .card")).to_have_count(23)
    assert_sound(tab)


def test_a_slow_part_that_is_refused_says_why_and_can_be_tried_again(player, tab_of):
    frame, tab = open_table(player), tab_of(player)
    tab.page.route(
        "**/api/**/chart", lambda route: route.fulfill(status=429, json={"error": "Busy."}), times=1
    )
    tab.open(f"table/{frame['id']}/chart")
    expect(tab.page.get_by_role("alert")).to_have_text("Busy.")
    assert ok(player.get(f"/api/tables/{frame['id']}")) == frame
    tab.button("Try again").click()
    expect(tab.page.locator(".bars")).to_have_count(2)
