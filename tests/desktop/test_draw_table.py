import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QPushButton

from fivecard import Seat
from fivecard.presentation.frame import Hint

ENTER, FOLD, CALL, RAISE = Qt.Key.Key_Return, Qt.Key.Key_F6, Qt.Key.Key_F7, Qt.Key.Key_F8


def offered(player):
    return [each.text() for each in player.shown(QPushButton, player.table.controls)]


def at_the_draw(sit, settings=None, **options):
    """The user holds 2h 2d Th 9s Tc, and Classic has drawn three."""
    player = sit("draw", 7, "classic", settings, **options)
    player.press(RAISE)
    assert player.session.view().history == "rc/3"
    return player


def test_the_blinds_the_button_and_the_amounts_are_on_the_table(sit):
    player = sit("draw", 7, "classic")
    scene = player.table.scene
    assert all(
        words in player.text()
        for words in ("Big blind\n10", "Small blind\n5", "Total pot\n15", "Hand 1 of 20")
    )
    assert (offered(player), player.pop_ups) == (["Fold", "Call 5", "Raise to 20"], [])
    player.press(FOLD, ENTER)
    assert player.table.scene.discs[0].top() < scene.piles[2].rect.top() < scene.discs[0].top()
    assert all(words in player.text() for words in ("You  \N{MINUS SIGN}5", "Classic  +5", "Hand 2 of 20"))


@pytest.mark.parametrize(("sort", "move"), [(False, "draw 0 3"), (True, "draw 0 2")])
def test_clicks_and_number_keys_mark_the_cards_as_they_lie(sit, sort, move):
    player = at_the_draw(sit, {"sort_hand": sort})
    assert offered(player) == ["Stand pat"]
    player.press("125")
    assert offered(player) == ["Draw 3"]
    player.press("25")
    player.click("Your card 3" if sort else "Your card 4")
    assert [card.isChecked() for card in player.table.buttons[:5]].count(True) == 2
    assert player.table.buttons[0].accessibleName().endswith("marked to discard")
    player.click("Draw 2")
    assert move in player.session.log.moves


def test_space_marks_a_card_and_enter_draws(sit):
    player = at_the_draw(sit)
    player.press(Qt.Key.Key_Right, Qt.Key.Key_Right, " ", ENTER)
    assert "draw 1" in player.session.log.moves


def test_tab_reaches_the_cards_under_the_default_of_macos(sit):
    hints = QApplication.styleHints()
    usual = hints.tabFocusBehavior()
    hints.setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    try:
        player, reached = at_the_draw(sit), set()
        for _ in range(12):
            player.press(Qt.Key.Key_Tab)
            reached.add(QApplication.focusWidget())
    finally:
        hints.setTabFocusBehavior(usual)
    assert reached >= set(player.table.buttons[:5])


def test_stray_keys_make_no_move(sit):
    player = sit("draw", 7, "classic")
    player.press(ENTER, " 1", ENTER)
    assert player.session.position == 0
    player.click("Raise")
    player.press(FOLD, CALL, RAISE, " ")
    assert player.session.view().history == "rc/3"


def test_the_computers_discards_leave_and_their_count_stays(sit):
    player = sit("draw", 7, "classic")
    dealt = {place.key for place in player.table.scene.places[5:]}
    player.press(RAISE)
    scene = player.table.scene
    gone = dealt - {place.key for place in scene.places}
    assert (len(gone), gone) == (3, {place.key for place in scene.leaving})
    assert [card.accessibleName() for card in player.table.buttons[5:]] == ["Face-down card"] * 5
    player.press(ENTER, CALL)
    assert "Drew 3 cards · One pair, sixes" in player.text()


def test_a_hint_marks_the_cards_to_keep_and_shows_any_rows_as_text(sit):
    player = at_the_draw(sit)
    player.table.show_hint(
        Hint("Hint: Draw 1", "Because.", "draw 3", ("Keep",), (("<b>",),), "Noted.", slots=("1 9s",))
    )
    kept = [place.rect for place in player.table.scene.places[:5] if str(place.card) != "9s"]
    assert ([rect for rect, _ in player.table.outlines()], offered(player)) == (kept, ["Draw 1"])
    assert all(words in player.text() for words in ("Hint: Draw 1", "Noted.", "&lt;b&gt;"))


def test_no_winnings_change_before_the_chips_move(sit):
    player = at_the_draw(sit)
    player.press(ENTER)
    player.choose("animation slow")
    player.table.moved.emit("check")
    player.qtbot.waitUntil(lambda: bool(player.board.far.cards[0].card))
    assert all(words in player.text() for words in ("You\n", "Pot\n40", "The match is level."))
    assert (offered(player), "You win" in player.text()) == ([], False)
    player.press(ENTER)
    assert (offered(player), "You  +20" in player.text()) == (["Next hand"], True)


def test_a_match_is_played_by_keyboard_to_its_result(sit):
    player = sit("draw", 7, "classic", hands=2)
    while not player.session.outcome:
        player.press(CALL if player.session.view().bets else ENTER)
    player.press(ENTER)
    view = player.session.view(Seat.USER)
    assert f"You finish {abs(view.winnings)} chips" in player.text(player.table.result)
    assert player.table.result.graph.lines[""] == (*enumerate([0, *(each.winnings for each in view.rounds)]),)
    assert offered(player) == []


def test_painting_only_what_changed_leaves_the_same_picture_as_painting_all(sit, qtbot):
    player = sit("draw", 7, "classic", {"animation": "fast"})
    player.press(RAISE, "14", ENTER, CALL)
    player.wait(lambda: player.table.frame.next_round)
    qtbot.waitUntil(lambda: not any(each.isActive() for each in player.table.findChildren(QTimer)))
    player.wait()

    def on_screen():
        return player.window.screen().grabWindow(player.window.winId()).toImage()

    piecemeal = on_screen()
    player.table.repaint()
    assert piecemeal.pixelColor(3, 300).green() > piecemeal.pixelColor(3, 300).red()
    assert piecemeal == on_screen()


def test_the_whole_hands_action_is_on_the_table_with_or_without_a_hint(sit):
    player = at_the_draw(sit)
    player.press(ENTER)
    assert len(player.board.action) > 6
    assert player.table.action.text().splitlines() == list(player.board.action)
    player.choose("hint")
    assert " ".join(player.board.action) in player.text()
