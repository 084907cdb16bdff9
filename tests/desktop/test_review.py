"""The Review window's tabs, and its way to the replay and back."""

from playing import play_on


def test_it_opens_on_three_decisions_and_each_leads_to_its_place_in_the_replay(sit):
    player = sit("draw", 101, "bluffer", hands=4)
    player.behind_the_table(play_on)
    player.choose("review")
    dialog = player.dialog
    assert dialog.page.summary in player.text(dialog) and not dialog.decisions.isVisible()
    _, second, _ = map(dialog.review.row, dialog.page.to_learn_from)
    player.click(f"{second.title}: {second.played}. {second.grade_label}, {second.cost}")
    assert second.question in player.text(dialog)
    player.click("Show in the replay")
    assert f"{second.title}, move {second.position} of" in player.text()
    player.click("Back to review")
    assert player.dialog.decisions.currentRow() == second.at
    player.dialog.tabs.setCurrentIndex(2)
    assert player.dialog.graph.isVisible() and "Luck accounts for" in player.text(player.dialog)
