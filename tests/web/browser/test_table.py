"""Playing at the table, on a phone."""

import re

from browsing import DESKTOP, PHONE, SIDEWAYS, TABLET
from playwright.sync_api import expect


def board(tab):
    return tab.stored()["frames"][-1]["board"]


def assert_fits(tab):
    for width, height in (SIDEWAYS, (360, 560), TABLET, DESKTOP, PHONE):
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        assert tab.misfits() == [], (width, height)


def test_heads_up_is_played_to_its_end_through_its_three_pop_ups(tab):
    tab.sit("headsup", deal="1", options={"balance": 30, "ante": 10}, opponent="bluffer")
    assert not tab.page.evaluate("isSecureContext")
    assert_fits(tab)
    assert tab.accessibility_faults() == []
    titles = set()
    while not tab.over:
        titles.add(title := tab.page.locator(".pop-up h2").inner_text())
        if title == "Showdown":
            assert tab.misfits() == []
        tab.step()
    assert titles == {"Your move", "The computer bets", "Showdown"}
    result = tab.stored()["frames"][-1]["result"]
    expect(tab.page.locator("dialog.result")).to_contain_text(result["headline"])
    expect(tab.page.locator("dialog.result .graph")).to_be_visible()
    assert tab.accessibility_faults() == []

    finished = tab.table
    tab.button("Rematch").click()
    expect(tab.page.locator(".pop-up h2")).to_have_text("Your move")
    assert tab.table != finished
    assert board(tab)["round"] == 1


def test_a_bet_is_sized_without_a_keyboard(tab):
    tab.sit("headsup", deal="344", opponent="caller")
    bet, field = tab.page.locator(".move-2"), tab.page.get_by_label("Amount")
    tab.button("2 × pot").tap()
    expect(bet).to_have_text("Bet 20")
    tab.button("Less").tap()
    expect(field).to_have_value("19")
    tab.page.get_by_label("Size").tap()
    assert 80 < int(field.input_value()) < 110

    # Enter does not bet an amount other than the one typed.
    field.fill("5000")
    field.press("Enter")
    expect(field).to_have_value("190")
    field.fill("37")
    field.press("Enter")
    expect(tab.page.locator(".pop-up h2")).to_have_text("Showdown")
    assert board(tab)["log"][0]["gain"] == "−47"


def test_draw_is_played_to_its_end_behind_nginx(new_tab, behind_nginx):
    tab = new_tab(at=behind_nginx.server, color_scheme="dark")
    tab.sit("draw", {"sort_hand": True}, deal="7", options={"hands": 2}, opponent="caller").step()
    for card in ("two of hearts", "nine of spades", "two of diamonds", "two of diamonds"):
        tab.button(re.compile(f"Your card .: {card}", re.I)).tap()
    assert_fits(tab)
    assert tab.accessibility_faults() == []
    tab.button("Draw 2").tap()
    tab.ready()
    stored = board(tab)
    assert {slot["card"] for slot in stored["discards"]} - {None} == {"2h", "9s"}
    assert [line.strip() for line in tab.page.locator(".action li").all_inner_texts()] == stored["action"]
    expect(tab.play_out()).to_contain_text("after 2 hands")
    assert tab.accessibility_faults() == []


def test_poker_is_played_by_keyboard_and_its_dialog_names_both_hands(tab):
    tab.sit("poker", deal="5")
    assert_fits(tab)
    assert tab.accessibility_faults() == []
    for left in ("1 replacement left", "No replacements left"):
        tab.page.keyboard.press("2")
        expect(tab.page.locator(".dock h2")).to_have_text(left)
        tab.ready()
    tab.page.keyboard.press("3")
    expect(tab.page.locator(".toast")).to_contain_text("replacements")
    tab.forgive("422")
    tab.ready().page.keyboard.press("Enter")
    dialog = tab.page.get_by_role("dialog")
    expect(dialog).to_contain_text("start a run")
    for side in ("near", "far"):
        expect(dialog).to_contain_text(board(tab)[side]["caption"])


def test_squares_is_played_to_its_end(tab):
    tab.sit("squares", deal="3")
    tab.button("Hint").tap()
    expect(tab.page.locator(".squares .figure")).to_have_count(25)
    assert_fits(tab)
    assert tab.accessibility_faults() == []
    tab.button("Cell a1: empty").press("ArrowDown")
    tab.page.keyboard.press("Enter")
    expect(tab.button("Cell b2: empty")).to_be_focused()
    expect(tab.play_out()).to_contain_text(f"You scored {board(tab)['score']}")


def test_a_game_introduces_itself_once(tab):
    tab.sit("draw", {"introduced_games": ()})
    expect(tab.page.get_by_role("dialog")).to_contain_text("swap any of your cards")
    with tab.page.expect_response("**/commands"):
        tab.button("Got it").tap()
    tab.page.reload()
    expect(tab.ready().page.get_by_role("dialog")).to_have_count(0)


def test_the_first_help_warns_and_a_hint_sets_up_its_move(tab):
    tab.sit("headsup", opponent="folder")
    tab.button("Hint").tap()
    tab.button("Cancel").tap()
    assert "Assisted" not in tab.stored()["frames"][-1]["status"]
    tab.choose("Hint")
    tab.button("Go ahead").tap()
    title = tab.page.locator(".hint h2")
    expect(title).to_be_visible()
    expect(tab.page.locator(".moves .advised")).to_have_text(title.inner_text().removeprefix("Hint: "))
    expect(tab.page.locator("h1")).to_contain_text("Assisted")
    assert tab.accessibility_faults() == []
    tab.choose("Deal number")
    expect(tab.page.locator(".deal-number")).to_have_text(re.compile(r"Deal \d+"))


def test_undo_redo_restart_shuffle_and_demo(tab):
    tab.sit("squares", deal="3").step().step()
    placed = tab.page.locator(".squares .card")
    for command, count in (("Undo", 1), ("Redo", 2), ("Restart", 0)):
        tab.choose(command)
        expect(placed).to_have_count(count)
    tab.choose("Shuffle")
    expect(tab.page.get_by_role("img", name="Card to place")).not_to_have_accessible_name(
        re.compile("four of spades", re.I)
    )
    tab.choose("Demo")
    expect(placed.nth(1)).to_be_visible()
    tab.button("Stop demo").tap()
    tab.ready()
    expect(placed).to_have_count(sum(bool(cell["card"]) for cell in board(tab)["cells"]))


def test_a_new_deal_asks_before_a_game_is_left(tab):
    left = tab.sit("squares").step().table
    tab.choose("New deal")
    expect(tab.page.get_by_role("dialog")).to_contain_text("will count as left")
    tab.button("Leave it").tap()
    tab.forgive("428")
    expect(tab.page.locator(".squares .card")).to_have_count(0)
    assert tab.table != left


def test_the_players_settings_apply(tab):
    settings = {"four_colour": True, "back": "navy", "odds_line": True}
    tab.sit("headsup", settings, deal="344")
    expect(tab.page.locator(".note")).to_contain_text("You beat")
    expect(tab.page.locator(".near .card img").first).to_have_attribute("src", re.compile("four-colour/Jd"))
    expect(tab.page.locator(".far .card-back").first).to_have_css("background-image", re.compile("navy"))
    with tab.page.expect_response("**/settings"):
        tab.choose("Sound on")
    tab.page.reload()
    tab.ready().button("Menu").tap()
    expect(tab.button("Sound off")).to_be_visible()
    assert tab.accessibility_faults() == []


def test_todays_line_is_copied_over_plain_http(tab):
    tab.sit("poker", today=True).play_out()
    tab.button("Copy").tap()
    expect(tab.button("Copied")).to_be_visible()
    tab.page.evaluate(
        "document.querySelector('dialog').appendChild(document.createElement('textarea')).focus()"
    )
    tab.page.keyboard.press("ControlOrMeta+V")
    expect(tab.page.locator("textarea")).to_have_value(tab.api(f"api/tables/{tab.table}/day")["share"])


def test_a_showdown_keeps_its_order_and_no_card_turns_blank(new_tab):
    tab = new_tab(reduced_motion="no-preference")
    held = []
    tab.page.route("**/cards/small/Qd.webp", lambda route: held.append(route))
    tab.sit("headsup", {"animation": "normal"}, deal="344", opponent="caller")
    tab.page.evaluate(
        """() => {
          window.stages = [];
          new MutationObserver(() => stages.push({
            faces: [...document.querySelectorAll(".far .face-up img")].map((face) => face.naturalWidth > 0),
            marked: Boolean(document.querySelector(".far .winning")),
            pot: document.querySelector(".pot b").textContent,
            flying: Boolean(document.querySelector(".flying .pile")),
          })).observe(document.querySelector(".board"), {childList: true});
        }"""
    )
    with tab.page.expect_response("**/play"):
        tab.button("Check").tap()
    tab.page.unroute("**/cards/small/Qd.webp")
    expect(tab.button("Next round")).to_be_enabled()
    stages = tab.page.evaluate("stages")
    assert [(stage["marked"], stage["pot"]) for stage in stages] == [(False, "10"), (True, "10"), (True, "0")]
    assert all(stage["faces"] == [True] * 5 for stage in stages)
    assert stages[-1]["flying"]


def test_on_a_short_phone_nothing_covers_the_games_name_or_the_card_to_place(tab):
    tab.page.set_viewport_size({"width": 360, "height": 560})
    tab.sit("draw", deal="7")
    expect(tab.page.locator("h1")).to_contain_text(re.compile("Five-Card Draw.*Assisted"))
    tab.sit("squares", deal="7").choose("Demo")
    boxes = (
        "() => ['.stock', '.stop-demo'].map((each) => document.querySelector(each).getBoundingClientRect())"
    )
    expect(tab.button("Stop demo")).to_be_visible()
    card, stop = tab.page.evaluate(boxes)
    assert card["bottom"] <= stop["top"]
