"""A page that is out of date never costs anything, be it reached by Back, by a reload or in a second tab."""

import re
from datetime import date, timedelta

import pytest
from playing import play_on
from playwright.sync_api import expect
from serving import on_loop

from fivecard.engine.log import GameLog
from fivecard.games.catalogue import GAMES
from fivecard.presentation.practice import SET_SIZE
from fivecard.session.daily import todays_deal
from fivecard.storage.files import set_aside
from fivecard.storage.recorder import Recorder
from fivecard.storage.recovery import recover

WINNING_DEAL = 4


@pytest.fixture
def room(server, tab, open_room):
    """The owner's record, to which `tab` is signed in."""
    room = open_room()
    room.settings.change(animation="off", introduced_games=tuple(GAMES))
    tab.page.goto(server.owner_link)
    tab.button("Open the games").click()
    tab.page.wait_for_url(tab.address)
    return room


@pytest.fixture
def old_pages(tab, new_tab):
    """Opens a path, lets something happen, and then yields that page as each of the three ways finds it."""

    def old_pages(path, meanwhile):
        other = new_tab(beside=tab).open(path)
        tab.open(path).open("rules/poker")
        meanwhile()
        yield other
        tab.page.go_back()
        yield tab
        tab.page.reload()
        yield tab
        for each in (tab, other):
            each.forgive("428")

    return old_pages


def decline(tab, words):
    expect(tab.page.get_by_role("dialog", name="Leave your game?")).to_contain_text(words)
    tab.button("Cancel").click()


def ends(room):
    return [past.outcome or ("left" if past.left else "live") for past in room.history if past.played]


def test_an_old_results_rematch_asks_before_it_leaves_the_live_match(room, tab, old_pages):
    first = play_on(room.start("draw", {"hands": 2}))
    for page in old_pages(f"table/{first.id}", lambda: play_on(room.start("draw"), 1)):
        page.page.locator("dialog.result").get_by_role("button", name="Rematch").click()
        decline(page, "Five-Card Draw against Classic will count as left")
        assert ends(room) == [first.outcome, "live"]
    tab.page.locator("dialog.result").get_by_role("button", name="Rematch").click()
    tab.button("Leave it").click()
    expect(tab.page).not_to_have_url(re.compile(first.id))
    assert ends(room) == [first.outcome, "left"]
    tab.forgive("428")


def test_an_old_ladder_asks_and_a_refusal_changes_nothing(room, old_pages, open_room):
    for page in old_pages("ladder/draw", lambda: play_on(room.start("draw"), 1)):
        page.button(re.compile("The Bluffer")).click()
        decline(page, "will count as left")
        assert (ends(room), open_room().settings.current.games) == (["live"], {})


def test_a_left_game_says_so_and_neither_a_move_in_it_nor_continue_leaves_the_newer(room, tab, old_pages):
    first = play_on(room.start("draw"), 1)
    other = next(pages := old_pages(f"table/{first.id}", lambda: play_on(room.start("draw"), 1)))
    for page in pages:
        expect(page.page.locator(".foot")).to_contain_text("You left this game for another.")
    other.step()
    tab.open().button("Continue Five-Card Draw").click()
    assert tab.ready().table == first.id and len(room.at_stake("draw")) == 2 and ends(room)[1] == "live"


def test_a_hint_names_cards_however_another_tab_has_sorted_them(room, tab, new_tab):
    draw = room.start("draw", opponent="caller", deal_number=7)
    draw.play("call")
    draw.play_on()
    tab.open(f"table/{draw.id}").ready()
    poker = new_tab(beside=tab).open(f"table/{room.start('poker', deal_number=142).id}").ready()

    def hinted(page, selector):
        """The cards, each with any figure that is written on it."""
        page.button("Hint").click()
        page.page.wait_for_selector(".slot.advised")
        return page.page.locator(f".near .slot{selector}").evaluate_all(
            "(slots) => slots.map((slot) => slot.querySelector('.card').dataset.text + slot.textContent)"
        )

    settings = new_tab(beside=tab).open("settings")
    settings.page.get_by_label("Sort the hand").check()
    expect(settings.page.locator(".toast")).to_have_text("Saved.")
    before = hinted(tab, ".marked"), hinted(poker, "")
    for page in (tab, poker):
        page.page.reload()
    after = hinted(tab.ready(), ".marked"), hinted(poker.ready(), "")
    assert after[1] != before[1] and list(map(sorted, after)) == list(map(sorted, before))


def test_new_options_ask_before_they_end_a_run_and_home_shows_the_deal_that_waits(room, tab, old_pages):
    def win_and_deal():
        room.seat(
            GameLog(GAMES["poker"].new_log(deal_number=WINNING_DEAL).setup), Recorder(room.database)
        ).play("find")
        room.start("poker")

    for page in old_pages("new/poker", win_and_deal):
        page.button("Start").click()
        decline(page, "ends your run of 1 win")
        assert room.runs.of("poker").current == 1
    expect(tab.open().button("Continue Poker")).to_be_visible()


def test_settings_pages_keep_each_others_changes(room, tab, old_pages, open_room):
    def choose(page, label):
        with page.page.expect_response(lambda response: response.request.method == "POST"):
            page.page.get_by_label(label).check()

    def in_a_third_tab():
        tab.page.evaluate("fetch('../settings', {method: 'POST', body: 'felt=blue&remarks=false'})")

    for page, label in zip(
        old_pages("settings", in_a_third_tab), ("Mute", "Navy", "Sort the hand"), strict=True
    ):
        choose(page, label)
    kept = open_room().settings.current
    assert (kept.felt, kept.remarks, kept.muted, kept.back, kept.sort_hand) == (
        "blue",
        False,
        True,
        "navy",
        True,
    )


def test_the_page_of_a_replaced_deal_leads_to_the_one_in_its_place(room, old_pages):
    started = []
    pages = old_pages(f"table/{room.start('squares').id}", lambda: started.append(room.start("squares").id))
    for page in pages:
        expect(page.page).to_have_url(re.compile(started[0]))
        page.ready().forgive("404")


def test_the_cards_picked_for_discard_outlast_a_reload_back_and_another_tabs_hint(room, tab, new_tab):
    (draw := room.start("draw", opponent="caller", deal_number=7)).play("call")
    draw.play_on()
    tab.open(f"table/{draw.id}")
    for place in (0, 3):
        tab.ready().page.locator(".near .pick").nth(place).click()
    picked = tab.page.locator(".marked .pick")
    names = picked.evaluate_all("(picks) => picks.map((pick) => pick.ariaLabel)")
    for disturb in (tab.page.reload, lambda: tab.open("rules/draw").page.go_back(), draw.show_deal_number):
        disturb()
        expect(tab.button("Draw 2")).to_be_enabled()
        assert picked.evaluate_all("(picks) => picks.map((pick) => pick.ariaLabel)") == names


def test_a_set_of_practice_outlasts_a_restart_another_theme_and_its_own_end(room, server, tab, new_tab):
    def answer(page, number):
        expect(page.page.locator(".marks")).to_have_attribute("aria-label", f"{number} of {SET_SIZE}")
        page.ready().button("Find winner").click()
        expect(page.page.locator(".hint, .advice").last).to_contain_text("Best: ")

    answer(tab.open("practice/poker?habit=pairs"), 1)
    address = tab.page.url
    answer(tab.open("practice/poker?habit=which-card"), 1)
    on_loop(server, server.site.players.get("owner").rest())
    tab.page.go_back()
    answer(tab, 2)
    answer(other := new_tab(beside=tab).open("practice/poker?habit=pairs"), 3)
    assert other.page.url == tab.page.url == address
    for number in range(4, SET_SIZE):
        other.api(
            "api/practice/poker/answer",
            {
                "set": other.api("api/practice/poker", {"habit": "pairs"})["set"],
                "number": number,
                "move": "find",
            },
        )
    tab.page.reload()
    answer(tab, SET_SIZE)
    tab.page.reload()
    expect(summary := tab.page.locator("main")).to_contain_text(f"of {SET_SIZE}.")
    tab.page.get_by_role("link", name="Another set").click()
    answer(tab, 1)
    tab.page.go_back()
    expect(summary).to_contain_text(re.compile(f"You solved [0-9]+ of {SET_SIZE}."))


def test_a_table_that_was_only_opened_is_in_neither_history_nor_statistics(room, tab, old_pages):
    play_on(room.start("poker"))
    for path in ("history", "statistics"):
        for page in old_pages(path, lambda: room.start("draw")):
            expect(page.page.locator("main")).to_contain_text("Poker")
            expect(page.page.locator("main")).not_to_contain_text("Draw")


def test_undo_after_a_finished_daily_deal_asks_first(room, tab, old_pages):
    today = todays_deal(room, "poker")
    for page in old_pages(f"table/{today.id}", lambda: today.play("find")):
        expect(page.page.locator("dialog.result")).to_be_visible()
        page.page.keyboard.press("Escape")
        page.button("Undo").click()
        expect(page.page.get_by_role("dialog", name="Undo")).to_contain_text("Your result stands.")
        page.button("Cancel").click()
        assert len(ends(room)) == 1


def test_today_offers_yesterdays_unfinished_deal_for_as_long_as_it_is_unfinished(room, tab, new_tab):
    yesterday = play_on(todays_deal(room, "poker", date.today() - timedelta(1)), 1)
    other = new_tab(beside=tab).open("calendar/poker")
    tab.open("calendar/poker").button("Finish yesterday's deal").click()
    assert tab.ready().table == yesterday.id
    tab.play_out()
    tab.page.go_back()
    expect(tab.page.locator("main")).to_contain_text("Your streak is 1 day.")
    expect(tab.button("Finish yesterday's deal")).to_have_count(0)
    other.button("Finish yesterday's deal").click()
    assert other.ready().table != yesterday.id and len(ends(room)) == 1


def test_a_recovered_unfinished_game_is_offered_as_continue(room, server, home, tab, old_pages):
    unfinished = play_on(room.start("draw"), 1)
    on_loop(server, server.site.players.get("owner").rest())
    room.close()
    set_aside(home / "record.sqlite3")
    room.start("draw")
    for page in old_pages("", lambda: recover(room.database)):
        page.button(re.compile("(Play|Continue) Five-Card Draw")).click()
        assert page.ready().table == unfinished.id
        expect(page.open().button("Continue Five-Card Draw")).to_be_visible()
