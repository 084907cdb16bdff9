"""Two people at two phones."""

import re

import pytest
from playwright.sync_api import expect
from serving import open_table, run_out_the_clock, send_move, to_move

HIDE = """hidden => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""
COUNT_SOUNDS = """{
  window.sounds = 0;
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...rest) { window.sounds++; start.apply(this, rest); };
}"""


@pytest.fixture
def ana(new_tab):
    return new_tab()


@pytest.fixture
def bo(new_tab):
    return new_tab(color_scheme="dark")


def sit_down(guest, link, name="<b>Bo"):
    guest.page.goto(link)
    guest.page.get_by_label("Your name").fill(name)
    guest.button("Sit down").click()
    guest.page.wait_for_selector(".table .match")


def seated(host, guest, game, **body):
    """At a match with any options, which the pages do not offer."""
    host.open("account").page.get_by_label("Your name").fill("Ana")
    host.button("Save").click()
    host.page.wait_for_load_state()
    frame = host.api("api/tables", {"game": game, "opponent": "friend", **body})
    host.open(f"table/{frame['id']}")
    sit_down(guest, f"{guest.address}invite/{frame['invite']}")
    host.page.wait_for_selector(".table .match")
    for tab in (host, guest):
        tab.change_settings(animation="off")


def play_out(*tabs):
    """Each makes the plainest move whenever they have one."""
    while playing := [tab for tab in tabs if not tab.over]:
        for tab in playing:
            tab.page.evaluate("document.querySelector(':is(.move-1, .primary)[data-control]')?.click()")
            tab.page.wait_for_timeout(20)


def test_from_home_to_a_table_with_remarks_resigning_and_a_rematch(ana, bo):
    ana.open().page.get_by_role("link", name="Play a Friend").click()
    ana.page.get_by_label("5 min").check()
    ana.page.get_by_label("Your name").fill("Ana")
    assert not ana.accessibility_faults()
    ana.button("Get the link").click()
    ana.button("Copy the link").click()
    expect(ana.page.locator(".toast")).to_have_text("Copied.")
    assert not ana.accessibility_faults()
    bo.page.goto(link := ana.page.get_by_label("The link", exact=True).input_value())
    expect(bo.page).to_have_title("Ana invites you to Heads-Up")
    assert not bo.accessibility_faults()
    sit_down(bo, link)

    expect(ana.page.locator(".their-turn")).to_have_text("Waiting for <b>Bo…")
    expect(ana.page.locator(".far .presence")).to_have_text("Here")
    for clock in (ana.page.locator(".far .clock"), bo.page.locator(".near .clock")):
        expect(clock).to_have_text(re.compile(r"[1-4]:\d\d"))
    for tab in (ana, bo.ready()):
        assert not tab.misfits() and not tab.accessibility_faults()
    ana.button("Say something").click()
    ana.button("Good luck").click()
    expect(bo.page.locator(".far .speech")).to_have_text("Good luck")
    bo.button("Say something").click()
    with bo.page.expect_response("**/settings"):
        bo.page.get_by_label("Mute Ana").check()
    bo.page.reload()
    bo.ready().button("Say something").click()
    expect(bo.page.get_by_label("Mute Ana")).to_be_checked()
    bo.page.keyboard.press("Escape")

    ana.choose("Resign")
    ana.button("Cancel").click()
    bo.button("Check").click()
    ana.ready().choose("Resign")
    ana.button("Resign").click()
    expect(bo.page.locator("dialog.result .summary")).to_have_text("Ana resigned.")
    first = ana.table
    ana.button("Offer a rematch").click()
    bo.button("Accept the rematch").click()
    expect(bo.page.locator(".their-turn")).to_have_text("Waiting for Ana…")
    expect(ana.button("Check")).to_be_visible()
    assert ana.table == bo.table != first
    expect(bo.open().page.locator(".friends .score")).to_have_text("You lead 1–0")
    assert not bo.accessibility_faults() and not bo.open("friends").accessibility_faults()


@pytest.mark.parametrize(
    ("game", "options", "verdict"),
    [
        ("headsup", {"balance": 20, "double_every": 2}, re.compile("only after|favoured")),
        ("draw", {"hands": 10}, "The cards favoured"),
    ],
)
def test_a_whole_match_to_its_verdict_and_review(ana, bo, game, options, verdict):
    seated(ana, bo, game, options=options)
    play_out(ana, bo)
    headlines = {tab.page.locator("dialog.result h2").inner_text() for tab in (ana, bo)}
    assert headlines in (
        {"You win the match", "Ana wins the match"},
        {"You win the match", "<b>Bo wins the match"},
        {"The match is a tie"},
    )
    for tab in (ana, bo):
        expect(tab.page.locator(".verdict p:not(.muted)")).to_contain_text(verdict, timeout=120_000)
    assert not ana.accessibility_faults()
    bo.button("Review").click()
    expect(bo.page.locator("main")).to_contain_text("against Ana", timeout=120_000)
    bo.open(f"table/{ana.table}/retry?at=0").ready()
    expect(bo.page.locator(".far .name")).to_have_text("Ana")


def test_a_hidden_tab_calls_its_player_and_then_shows_what_was_missed(server, ana, bo):
    ana.page.add_init_script(COUNT_SOUNDS)
    seated(ana, bo, "draw", clock=600)
    ana.ready().button("Call 5").click()
    expect(ana.page.locator(".their-turn")).to_be_visible()
    ana.page.evaluate(HIDE, True)
    expect(bo.page.locator(".far .presence")).to_have_text("Away")
    sounds = ana.page.evaluate("sounds")
    bo.ready().button("Check").click()
    expect(bo.button("Stand pat")).to_be_visible()
    run_out_the_clock(server, bo.table)
    expect(bo.page.locator(".toast")).to_contain_text("Your time ran out")
    expect(ana.page).to_have_title("● Your turn · Five-Card Draw against <b>Bo")
    assert ana.page.evaluate("sounds") == sounds + 1
    ana.page.evaluate(HIDE, False)
    expect(ana.page).to_have_title("Five-Card Draw against <b>Bo")
    expect(ana.button("Stand pat")).to_be_enabled()


def test_a_second_tab_a_reload_and_a_restarted_server_keep_the_seat(
    serve, server, join, connect, ana, new_tab
):
    bot = join(server, name="Bot")
    frame = open_table(bot, opponent="friend")
    sit_down(ana, f"{ana.address}invite/{frame['invite']}", "Ana")
    second = new_tab(beside=ana).open(f"table/{ana.table}").ready()
    ana.ready().button("Bet 5").click()
    expect(second.page.locator(".their-turn")).to_be_visible()
    server.stop()
    bot = connect(serve(server.address.port, server.address.url), bot.token)
    send_move(*to_move(frame["id"], bot), 25)
    second.page.reload()
    for tab in (ana, second):
        expect(tab.button("Call 20")).to_be_enabled()
        tab.forgive("ERR_")


def test_a_resignation_confirmed_while_offline_stands_though_the_friend_has_moved(server, join, ana):
    bot = join(server, name="Bot")
    frame = open_table(bot, "draw", opponent="friend")
    sit_down(ana, f"{ana.address}invite/{frame['invite']}", "Ana")
    ana.choose("Resign")
    ana.page.context.set_offline(True)
    ana.button("Resign").click()
    expect(ana.page.locator(".toast")).to_contain_text("connection is lost")
    send_move(*to_move(frame["id"], bot))
    ana.page.context.set_offline(False)
    expect(ana.page.locator("dialog.result .summary")).to_have_text("You resigned.")
    ana.forgive("ERR_")


def test_withdrawing_an_invite_ends_at_home_in_both_tabs_and_back_says_why(ana, new_tab):
    ana.open("friends/new").page.get_by_label("Your name").fill("Ana")
    ana.button("Get the link").click()
    expect(ana.button("Copy the link")).to_be_visible()
    (second := new_tab(beside=ana)).page.goto(ana.page.url)
    ana.page.reload()
    ana.button("Withdraw the invite").click()
    ana.button("Withdraw").click()
    for tab in (ana, second):
        expect(tab.page).to_have_url(ana.address)
        expect(tab.page.get_by_role("navigation", name="Friends")).not_to_contain_text("Your invite")
    ana.page.go_back()
    expect(ana.page.locator("main")).to_contain_text(re.compile("been withdrawn|Clock for each decision"))
    for tab in (ana, second):
        tab.forgive("404")


def test_a_rematch_can_be_declined_and_its_clock_waits_for_whoever_has_not_opened_it(ana, bo):
    seated(ana, bo, "draw", clock=600)
    ana.ready().choose("Resign")
    ana.button("Resign").click()
    ana.button("Offer a rematch").click()
    bo.button("Decline").click()
    expect(ana.page.locator("dialog.result")).to_contain_text("<b>Bo wants no rematch for now.")
    ana.button("Offer a rematch").click()
    expect(ana.button("Withdraw the offer")).to_be_visible()
    ana.open()
    bo.button("Accept the rematch").click()
    expect(bo.button("Call 5")).to_be_visible()
    expect(bo.page.locator(".clock")).to_have_count(0)
    ana.page.go_back()
    ana.button("Go to the rematch").click()
    expect(bo.page.locator(".near .clock")).to_be_visible()


COVERED = """() => [...document.querySelectorAll(".speech")].flatMap((bubble) => {
  const one = bubble.getBoundingClientRect();
  return [...document.querySelectorAll(".middle :is(.pot, .bet) > *, .news > *")].filter((each) => {
    const other = each.getBoundingClientRect();
    return Math.min(one.right, other.right) > Math.max(one.left, other.left)
      && Math.min(one.bottom, other.bottom) > Math.max(one.top, other.top);
  }).map((each) => each.outerHTML);
})"""


def test_on_a_short_phone_a_remark_covers_neither_the_pot_nor_the_news(ana, bo):
    seated(ana, bo, "draw")
    for tab, remark in ((ana, "One moment"), (bo, "Well played")):
        tab.page.set_viewport_size({"width": 360, "height": 560})
        tab.button("Say something").click()
        tab.button(remark).click()
    expect(ana.page.locator(".far .speech")).to_have_text("Well played")
    assert ana.page.evaluate(COVERED) == []
    ana.sit("headsup", {"odds_line": True}, opponent="shark", deal="7")
    expect(ana.page.locator(".far .speech")).to_contain_text("Show me how you play")
    expect(ana.page.locator(".news")).to_contain_text("You beat")
    assert ana.page.evaluate(COVERED) == []
