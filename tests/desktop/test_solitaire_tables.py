import secrets

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from fivecard import Deck
from fivecard.desktop.art import GOLD, HINT
from fivecard.desktop.tables.scene_view import CardButton

ENTER, LEFT_BUTTON = Qt.Key.Key_Return, Qt.MouseButton.LeftButton
LONG_NAMES = 1152
"""A Poker deal in which both hands have names that wrap."""


def on_screen(widget):
    return QRect(widget.mapToGlobal(QPoint()), widget.size())


def has_colour(player, card, colour):
    """Just outside a card's lower edge, where any ring around it is."""
    image, rect = player.table.grab().toImage(), card.geometry()
    return any(image.pixelColor(rect.center().x(), rect.bottom() + step) == colour for step in range(6))


def finish(player):
    for move in ["find"] if player.session.setup.game == "poker" else range(25):
        player.table.moved.emit(move)
    player.wait(lambda: player.dialog)


def drag(player, to, on_the_way=lambda: None):
    """The turned-up card, to the button with a name."""
    window = player.window
    start, end = (
        window.mapFromGlobal(on_screen(player.button(name)).center()) for name in ("Card to place", to)
    )
    player.qtbot.mousePress(window.windowHandle(), LEFT_BUTTON, pos=start)
    for point in ((start + end) / 2, end):
        QTest.mouseMove(window.windowHandle(), point)
    on_the_way()
    player.qtbot.mouseRelease(window.windowHandle(), LEFT_BUTTON, pos=end)
    player.wait()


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


def test_a_poker_hint_outlines_the_best_card_not_in_gold_and_gives_every_figure(sit):
    player = sit("poker", 7, face_down=True)
    player.press("h")
    best = player.button("Your card 4: nine of spades")
    assert [has_colour(player, best, colour) for colour in (HINT, GOLD)] == [True, False]
    assert not has_colour(player, player.button("Your card 1"), HINT)
    assert len(player.table.hint.figures) == 5 and all(
        each in player.text() for each in player.table.hint.figures.values()
    )
    player.press("4")
    assert not has_colour(player, best, HINT)


def test_only_the_cards_that_win_are_gold(sit):
    player = sit("poker", LONG_NAMES)
    player.press("f")
    assert {str(place.card) for place in player.table.scene.places if place.marked} == {"Qs", "9h"}


@pytest.mark.parametrize("docked", [False, True])
@pytest.mark.parametrize("size", [(800, 600), (800, 1000), (1920, 1080)])
@pytest.mark.parametrize("game", ["poker", "squares"])
def test_a_result_covers_no_card_and_clips_nothing(sit, game, size, docked):
    player = sit(game, LONG_NAMES, settings={"docked": docked})
    player.window.resize(1600, 1000)
    finish(player)
    player.window.resize(*size)
    player.window.move(40, 30)
    player.wait()
    dialog, table = player.dialog, player.table
    cards = player.shown(CardButton)
    assert len(cards) == {"poker": 10, "squares": 25}[game]
    assert dialog.isWindow() != docked
    for each in (dialog, *cards):
        assert on_screen(table).contains(on_screen(each))
    assert not any(on_screen(dialog).intersects(on_screen(card)) for card in cards)
    for label in player.shown(QLabel, dialog):
        needed = label.heightForWidth(label.width()) if label.wordWrap() else label.sizeHint().height()
        assert label.height() >= needed and label.width() >= label.minimumSizeHint().width()
        assert on_screen(dialog).contains(on_screen(label))


@pytest.mark.parametrize("docked", [False, True])
def test_a_result_waits_for_the_cards_to_turn_and_goes_with_an_undo(sit, docked):
    player = sit("poker", 7, face_down=True, settings={"animation": "slow", "docked": docked})
    player.press("f")
    assert not player.dialog and "You win" not in player.text()
    player.wait(lambda: player.dialog)
    player.choose("undo")
    assert not player.dialog and player.button("Find winner")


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


def test_a_card_is_dragged_to_a_cell(sit):
    player = sit("squares", 7)
    drag(player, "Cell c2")
    drag(player, "Cell e5")
    assert player.session.log.moves == (7, 24)


def test_a_drag_that_misses_or_is_given_up_places_nothing(sit):
    player = sit("squares", 7)
    player.click("Cell a1")
    home = player.button("Card to place").geometry()
    drag(player, "The stock")
    drag(player, "Cell b1", lambda: player.press(Qt.Key.Key_Escape))
    drag(player, "Cell a1")
    assert "That cell holds the two of hearts" in player.text()
    assert player.session.log.moves == (0,)
    turned = player.button("Card to place")
    assert (turned.geometry(), turned.place.card) == (home, str(player.session.view().card))


def test_a_drag_ends_when_its_card_is_no_longer_the_one_to_place(sit):
    player = sit("squares", 7)
    drag(player, "Cell b1", lambda: player.choose("shuffle"))
    assert player.session.log.moves == ("shuffle",)


def test_the_cell_that_a_hint_names_is_labelled_and_outlined(sit):
    player = sit("squares", 7)
    for cell in range(22):
        player.table.moved.emit(cell)
    player.press("h")
    letter, number = name = player.table.hint.title.split()[-1]
    cell = player.button(f"Cell {name}")
    labels = {each.text: each.rect for each in player.table.scene.captions if each.colour == HINT}
    assert labels[letter].center().x() == pytest.approx(cell.geometry().center().x(), abs=2)
    assert labels[number].center().y() == pytest.approx(cell.geometry().center().y(), abs=2)
    assert has_colour(player, cell, HINT)


def test_squares_keeps_the_best_score_and_says_when_it_is_beaten(sit, monkeypatch):
    # Filled row by row, deals 1, 3 and 2 score 25, 10 and 33.
    deals = [4, 2, 3, 1]
    monkeypatch.setattr(secrets, "randbelow", lambda limit: deals[-1] - 1)
    player = sit("squares")
    assert "Best unassisted: none yet" in player.text()
    for words in ("Best unassisted: 25", "Best unassisted: 25", "A new best score!"):
        finish(player)
        player.wait(lambda words=words: words in player.text())
        deals.pop()
        player.click("New deal")
    player.wait(lambda: "Best unassisted: 33" in player.text())


def test_squares_offers_review_at_its_result(sit):
    player = sit("squares", 7)
    finish(player)
    asked = []
    player.area.chose.disconnect()
    player.area.chose.connect(lambda offer: asked.append(offer.action))
    player.click("Review")
    assert (asked, player.dialog) == (["review"], None)


def test_poker_shows_its_run_and_the_share_of_hands_beaten(sit, monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", lambda limit: 7 - 1)
    player = sit("poker")
    assert all(words in player.text() for words in ("start a run", "Beats 94% of dealt hands"))
    finish(player)
    assert "Run: 1 win. Best run: 1." in player.text(player.dialog)
