"""A review leads to the replay, and back."""

from playwright.sync_api import expect


def test_a_decision_opens_its_place_in_the_replay_and_comes_back(tab):
    tab.sit("draw", opponent="bluffer", deal="101", options={"hands": 2})
    tab.play_out()
    tab.page.locator("dialog.result").get_by_role("button", name="Review").click()
    decision = tab.page.locator("details[name=learn]").first
    decision.locator("summary.row").click()
    hand = decision.locator(".about").first.inner_text()
    decision.get_by_text("Show the answer").click()
    assert not tab.accessibility_faults()
    decision.get_by_role("link", name="Replay").click()
    expect(tab.page.locator(".place")).to_contain_text(f"{hand}, move")
    place = tab.page.locator(".place").inner_text()
    tab.page.reload()
    expect(tab.page.locator(".place")).to_have_text(place, use_inner_text=True)
    tab.page.get_by_role("link", name="Back").click()
    expect(tab.page.locator("details[name=learn][data-shown]")).to_contain_text(hand)
