from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from fivecard import Deck

ENTER = Qt.Key.Key_Return


def test_poker_is_clicked_through(sit):
    player, deck = sit("poker", 7), Deck(7).draw(12)
    for left, card in (("2 replacements left", deck[10]), ("1 replacement left", deck[11])):
        assert left in player.text()
        player.click("Your card 4")
        assert player.button("Your card 4").accessibleName().endswith(card.describe())
    player.click("Your card 1")
    assert "Both replacements are used" in player.text()
    player.click("The computer's card 1")
    assert player.session.position == 2
    player.click("Find winner")
    view = player.session.view()
    for words in ("You win", view.hand.describe(), view.opponent_hand.describe()):
        assert words in player.text(player.dialog)
    player.click("New deal")
    assert (player.session.position, player.dialog) == (0, None)


def test_a_double_click_replaces_one_card(sit, qtbot):
    player = sit("poker", 7)
    place = player.button("Your card 2").mapTo(player.window, player.button("Your card 2").rect().center())
    qtbot.mouseDClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    assert player.session.log.moves == (1,)


def test_a_click_is_taken_while_the_cards_are_still_flying(sit):
    player = sit("poker", 7, settings={"animation": "slow"})
    player.click("Your card 1")
    player.click("Your card 1")
    assert player.session.log.moves == (0, 0)


def test_a_sorted_hand_replaces_the_card_that_was_clicked(sit):
    player = sit("poker", 7, settings={"sort_hand": True})
    player.click("Your card 5: nine of spades")
    assert str(player.session.view().discards[0]) == "9s"


def test_poker_by_keyboard_with_the_cards_face_down(sit):
    player = sit("poker", 7, face_down=True)
    assert sum(card.accessibleName() == "Face-down card" for card in player.table.buttons) == 5
    player.press("3", Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Space, "f")
    assert player.session.log.moves == (2, 1, "find")
    assert player.dialog


def test_a_poker_hint_marks_the_best_card_and_gives_every_figure(sit):
    player = sit("poker", 7, face_down=True)
    player.press("h")
    assert [str(place.card) for place in player.table.scene.places if place.marked] == ["9s"]
    assert all(choice.figure in player.text() for choice in player.table.advice.choices)
    player.press("4")
    assert not any(place.marked for place in player.table.scene.places)


def test_squares_is_finished_by_keyboard(sit):
    player = sit("squares", 3)
    player.press(Qt.Key.Key_Tab)
    assert QApplication.focusWidget().accessibleName() == "Cell a1: empty"
    for row in range(5):
        step = Qt.Key.Key_Left if row % 2 else Qt.Key.Key_Right
        player.press(*[ENTER, step] * 4, ENTER, *[Qt.Key.Key_Down] * (row < 4))
    assert player.session.log.moves[3:12] == (3, 4, 9, 8, 7, 6, 5, 10, 11)
    assert f"{player.session.view().score} points" in player.text(player.dialog)


def test_squares_shows_live_scores_and_refuses_a_full_cell(sit):
    player = sit("squares", 7)
    player.click("Cell a1")
    player.click("Cell b1")
    assert "One pair  ×1" in player.text()
    player.click("Cell a1")
    assert "That cell holds the two of hearts" in player.text()
