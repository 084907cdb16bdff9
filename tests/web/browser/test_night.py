"""Poker Night on several phones at once."""

import re

import pytest
from browsing import DESKTOP, PHONE, SIDEWAYS
from playwright.sync_api import expect

from fivecard.cards.shuffle import Secret

HIDE = """hidden => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""
TURN = ".table[data-ready]:not(.sending) .foot :is(.move-1, .primary[aria-keyshortcuts~='d'])"
_SKIP = "document.querySelector('[aria-keyshortcuts=s]:enabled')?.click()"
_NOTE_OFFERS_TO_SHOW = """() => {
  const foot = document.querySelector(".foot"), heading = document.querySelector("h1");
  window.offered = new Set();
  const note = () => foot.textContent.includes("Show your hand") && offered.add(heading.firstChild.data);
  new MutationObserver(note).observe(foot, {childList: true, subtree: true});
}"""
_OVERLAPS = """() => {
  const parts = [...document.querySelectorAll(".seat :is(.plate, .hand, .bet > *), .pots > *, .news")]
    .map((each) => [each.closest(".seat") ?? each.parentNode, each.textContent, each.getBoundingClientRect()])
    .filter(([, , box]) => box.width && box.height);
  const outside = parts.filter(([, , box]) => box.left < 0 || box.right > innerWidth);
  const cut = [...document.querySelectorAll(".stack-figure, .moves .button")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1);
  const crossing = parts.filter(([owner, , a]) => parts.some(([other, , b]) => other !== owner &&
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 3 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3));
  return [...outside, ...crossing].map(([, text]) => text).concat(cut.map((each) => each.textContent));
}"""


@pytest.fixture(autouse=True)
def same_cards(monkeypatch):
    monkeypatch.setattr(Secret, "new", lambda: Secret(3))


def at_table(tab):
    """With the pauses off, as a player can have them."""
    tab.page.wait_for_selector(".ring")
    tab.page.evaluate("document.documentElement.dataset.pace = 0")
    return tab


def host(tab, name="Ana", clock="None", **numbers):
    """Gives the link."""
    page = tab.open("night").page
    page.get_by_label("Your name").fill(name)
    page.get_by_text("Limit, chips and clock").click()
    page.get_by_label(clock, exact=True).check()
    for field, number in numbers.items():
        page.locator(f"[name={field}]").fill(number)
    tab.button("Open the table").click()
    return at_table(tab).page.locator(".own .address").inner_text()


def sit_down(tab, link, name):
    tab.page.goto(link)
    tab.page.get_by_label("Your name").fill(name)
    tab.button("Sit down").click()
    return at_table(tab)


def add_computer(tab, name):
    seats = tab.page.locator(".plate").count()
    tab.button(re.compile("Add computer")).click()
    tab.button(re.compile(name)).click()
    expect(tab.page.locator(".plate")).to_have_count(seats + 1)


def whose_turn(*tabs, unless=lambda: False):
    for _ in range(1500):
        if unless():
            return None
        for tab in tabs:
            if tab.page.locator(TURN).count():
                return tab
            tab.page.evaluate(_SKIP)
        tabs[0].page.wait_for_timeout(20)
    raise AssertionError("Nobody's turn came.")


def go_all_in(tab):
    """Or at the draw, keep all five."""
    page = tab.page
    if page.locator(".presets").count():
        tab.button("All in").click()
    page.locator(".foot .moves button").last.click()
    if page.get_by_text("Go all in?").count():
        tab.button("Yes, all in").click()


def chips_of(tab):
    frame = tab.api(f"api/tables/{tab.table}")
    return frame["seats"][frame["seat"]]["stack"]


def heard(tab):
    return tab.page.get_by_role("log").inner_text()


def test_an_evening_with_a_late_arrival_a_restart_a_side_pot_and_a_rebuy(new_tab, server, serve):
    ana, bo, cy = new_tab(), new_tab(color_scheme="dark"), new_tab()
    link = host(ana, stack="100")
    ana.button("Copy the link").click()
    expect(ana.button("Copied")).to_be_visible()
    sit_down(bo, link, "<b>Bo")
    add_computer(ana, "The Caller")
    add_computer(ana, "The Folder")
    assert not ana.accessibility_faults()
    ana.button("Deal").click()

    assert whose_turn(ana, bo) is ana
    assert ana.page.title().startswith("Your turn") and not bo.page.title().startswith("Your turn")
    sit_down(cy, link, "Cy")
    expect(cy.page.locator(".foot")).to_contain_text("You will be dealt into the next hand.")
    expect(bo.page.get_by_role("group", name="Cy")).to_contain_text("Next hand")
    bo.button(re.compile("Check.fold")).click()
    server.stop()
    ana.page.keyboard.press("c")
    serve(server.address.port, server.address.url)
    expect(cy.page.get_by_role("log")).to_contain_text("<b>Bo folds.")

    # Ana and the Caller have played for a pot, so the stacks differ when all go in.
    while (tab := whose_turn(ana, bo, cy)) and tab.page.locator("h1").inner_text().startswith("Hand 1"):
        tab.page.locator(TURN).click()
    ana.choose("Pause")
    while tab := whose_turn(ana, bo, cy, unless=lambda: ana.page.get_by_text("You have paused").count()):
        go_all_in(tab)

    ana.choose("Earlier hands")
    ana.button(re.compile("^2.*the main pot.*side pot")).click()
    ana.button("Last step").click()
    ana.page.keyboard.press("ArrowLeft")
    expect(ana.page.locator(".replay .pots li").first).to_contain_text("Main")
    assert not ana.accessibility_faults()
    ana.page.keyboard.press("Escape")
    ana.page.keyboard.press("Escape")

    broke = next(tab for tab in (ana, bo, cy) if not chips_of(tab))
    broke.button("Rebuy").click()
    broke.page.locator("dialog").get_by_role("button", name="Rebuy").click()
    expect(broke.page.get_by_role("group", name="You").locator(".stack-figure")).to_have_text("100")

    ana.choose("End the evening")
    ana.button("End the evening").click()
    for tab in (ana, bo, cy):
        expect(tab.page.locator(".standings li")).to_have_count(5)
        nets = tab.page.locator(".standings .net").all_inner_texts()
        assert sum(int(net.replace("−", "-")) for net in nets) == 0
    expect(broke.page.locator(".yours")).to_contain_text("Bought 200")
    assert not bo.accessibility_faults()
    with bo.page.expect_download() as saved:
        bo.page.get_by_role("link", name="Save the ledger").click()
    assert "<b>Bo," in saved.value.path().read_text(encoding="utf-8-sig")

    bo.button("Same again").click()
    cy.page.locator("dialog").get_by_role("button", name="Join the new table").click()
    for tab in (bo, cy):
        tab.page.wait_for_url(lambda url: "/join/" not in url and not url.endswith(ana.table))
    expect(bo.page.locator(".ring")).to_contain_text("Cy")
    expect(cy.open().page.get_by_role("navigation", name="Poker Night")).to_contain_text(
        re.compile("4 players in the lobby.*Over after 2 hands", re.DOTALL)
    )
    for tab in (ana, bo, cy):
        tab.forgive("net::ERR_")


def test_a_full_table_with_long_names_and_seven_figures_fits_and_an_all_in_takes_no_slip(new_tab):
    ana, bo = new_tab(), new_tab()
    link = host(ana, "W" * 24, "2 min", stack="1,000,000", small_blind="50,000", big_blind="100,000")
    sit_down(bo, link, "Maximiliana Wolfeschlege")
    for _ in range(4):
        add_computer(ana, "The Caller")
    ana.button("Deal").click()
    whose_turn(ana).button("All in").click()
    ana.page.locator(".move-2").dblclick()
    ana.page.keyboard.press("Enter")
    ana.button("No, go back").click()
    expect(ana.page.locator(".own .stack-figure")).to_have_text("1,000,000")
    bo.page.evaluate(HIDE, True)
    go_all_in(ana)
    expect(bo.page).to_have_title("Your turn · Poker Night")
    bo.page.evaluate(HIDE, False)
    whose_turn(bo)
    for size in (PHONE, (360, 560), SIDEWAYS, DESKTOP):
        bo.page.set_viewport_size({"width": size[0], "height": size[1]})
        assert not bo.misfits() + bo.page.evaluate(_OVERLAPS), size
    assert not bo.accessibility_faults()
    assert "is all in for 1,000,000." in heard(bo) and "Your turn. It is 950,000 to call." in heard(bo)

    watcher = new_tab()
    watcher.page.goto(link)
    expect(watcher.page.locator(".foot")).to_contain_text("offered the next free seat")
    assert not watcher.page.locator(".face-up").count() and not watcher.page.evaluate(_OVERLAPS)
    assert not [each for each in watcher.page.context.cookies() if each["name"].startswith("fivecard")]


def test_check_fold_is_dropped_by_a_bet_and_picked_cards_outlast_a_reload_in_either_tab(new_tab):
    ana, bo = new_tab(), new_tab()
    sit_down(bo, host(ana), "Bo")
    ana.button("Deal").click()
    bo.button(re.compile("Check.fold Will check")).click()
    whose_turn(ana).page.keyboard.press("r")
    whose_turn(bo).button("Call 10").click()

    whose_turn(bo).page.keyboard.press("2")
    bo.page.keyboard.press("5")
    bo.page.reload()
    other = new_tab(beside=bo).open(f"night/{bo.table}")
    expect(other.button("Keep all five")).to_be_visible()
    ana.button("How to play").click()
    bo.button("Draw 2").click()
    expect(other.page.locator(".own .tag")).to_have_text("Drew 2")

    ana.page.get_by_label("What beats what").check()
    expect(ana.page.locator(".rankings li")).to_have_count(10)
    ana.page.locator("dialog").get_by_role("button", name="Your turn").click()
    ana.page.go_back()
    ana.page.get_by_role("link", name=re.compile("Ring game of")).click()
    expect(ana.button("Keep all five")).to_be_visible()


def test_showing_is_offered_only_beside_the_hand_that_it_would_show(tab, monkeypatch):
    monkeypatch.setattr(Secret, "new", lambda: Secret(4))
    host(tab)
    add_computer(tab, "The Folder")
    tab.button("Deal").click()
    whose_turn(tab).page.evaluate(_NOTE_OFFERS_TO_SHOW)
    tab.api(f"api/tables/{tab.table}/moves", {"version": 3, "move": "raise 20"})
    expect(tab.page.locator("h1")).to_contain_text("Hand 3")
    # The Folder gave up the second hand before the screen had shown the end of the first.
    assert tab.page.evaluate("[...offered]") == ["Hand 2"]
