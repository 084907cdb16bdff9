import threading

import pytest
from playing import deal_won_by
from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from fivecard import Seat
from fivecard.bots import strategy
from fivecard.desktop.widgets.strip import Strip

ENTER = Qt.Key.Key_Return
both_ways = pytest.mark.parametrize("docked", [False, True], ids=["pop-ups", "docked"])


def test_a_first_launch_goes_straight_to_heads_up(sit):
    player = sit()
    assert (player.session.setup.opponent, player.dialog) == ("classic", None)
    assert player.session.setup.options == {"balance": 200, "ante": 10, "double_every": 0}
    assert player.pop_ups == ["Your move"]


@both_ways
def test_a_round_goes_through_the_three_prompts(sit, docked):
    player = sit("headsup", 7, "always-min-raise", {"docked": docked})
    titles = []
    for clicks, words in (
        (["Call 1"], ["The computer bets 1.", "Pot 11", "Your balance 190", "Two pair"]),
        (["Next round"], ["You win the pot of 12.", "Two pair beats one pair.", "Computer: One pair, sixes"]),
        (["Pot", "Bet 10"], ["You open the betting."]),
        (["Fold"], ["The computer raises by 1, to 11.", "Pot 31", "Enter 0 to fold or 1 to call."]),
        ([], ["The computer wins the pot of 31.", "no cards are shown"]),
    ):
        assert [word for word in words if word not in player.text(player.prompt)] == []
        assert (player.prompt.window() is player.window) == docked
        titles += player.pop_ups
        for name in clicks:
            player.click(name)
    assert titles == (
        [] if docked else ["Your move", "Showdown", "Your move", "The computer raises", "Showdown"]
    )
    assert len(player.shown(Strip, player.prompt)) == 1
    assert [card.accessibleName() for card in player.table.buttons[5:]] == ["Face-down card"] * 5
    assert player.table.sidebar.log.rounds.model().rowCount() == 2


@both_ways
@pytest.mark.parametrize(("winner", "ending"), [(Seat.USER, "You win"), (Seat.COMPUTER, "The computer wins")])
def test_a_match_is_finished_by_keyboard_and_offers_a_rematch(sit, docked, winner, ending):
    player = sit("headsup", deal_won_by(winner), "always-call", {"docked": docked}, balance=20, ante=19)
    while not player.session.outcome:
        player.press(*(["all-in"] if player.session.turn else []), ENTER)
    assert player.prompt.heading.text() == f"{ending} the match"
    assert QApplication.focusWidget() is player.button("Rematch")
    player.press(ENTER)
    assert (player.session.view().round_number, player.session.setup.options["ante"]) == (1, 19)


def test_the_slider_presets_and_arrows_set_the_amount_and_the_button_says_it(sit):
    player = sit("headsup", 7, "always-min-raise")
    amount = player.prompt.amount
    for preset, chips in (("Half pot", 7), ("Pot", 13), ("All-in", 190)):
        player.click(preset)
        assert (amount.field.text(), player.button("Raise").text()) == (str(chips), f"Raise to {chips}")
    amount.slider.setValue(amount.slider.minimum())
    player.press(Qt.Key.Key_Up)
    player.click("Raise to 3")
    assert player.session.log.moves[:2] == (1, 3)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("", "Enter 0 to fold"), ("5", "less than the call"), ("999", "only 190"), ("check", "cannot check")],
)
def test_an_illegal_amount_is_explained_beside_the_field(sit, typed, cause):
    player = sit("headsup", 7, "always-all-in")
    player.press(typed, ENTER)
    assert cause in player.prompt.amount.note.text()
    assert (player.session.position, player.prompt.amount.field.text()) == (1, typed)


def press_and_release(button, when, place):
    left, none = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
        event = QMouseEvent(kind, QPointF(button.rect().center()), QPointF(*place), left, left, none)
        event.setTimestamp(when)
        QApplication.sendEvent(button, event)


@both_ways
def test_a_double_click_never_lands_on_the_next_prompt(sit, docked):
    player = sit("headsup", 7, "always-call", {"docked": docked})
    press_and_release(player.button("Check"), 50_000, (900, 700))
    player.wait()
    press_and_release(player.button("Next round"), 50_150, (901, 700))
    assert player.session.between_rounds
    press_and_release(player.button("Next round"), 51_000, (901, 700))
    assert player.session.view().round_number == 2


def test_a_held_enter_makes_one_move(sit):
    player = sit("headsup", 7, "always-call")
    player.press("0", ENTER)
    held = QKeyEvent(QEvent.Type.KeyPress, ENTER, Qt.KeyboardModifier.NoModifier, "", True)
    QApplication.sendEvent(QApplication.focusWidget(), held)
    assert player.session.between_rounds


def test_closing_a_pop_up_makes_no_move(sit):
    player = sit("headsup", 7, "always-all-in")
    player.press(Qt.Key.Key_Escape)
    assert (player.pop_ups, player.session.position) == ([], 1)
    player.click("Show")
    assert player.pop_ups == ["Your move"]


def on_screen(widget):
    return QRect(widget.mapToGlobal(QPoint()), widget.size())


@pytest.mark.parametrize("size", [(800, 600), (1180, 760), (1920, 1080), (3840, 2160)])
def test_a_pop_up_covers_nothing_and_all_of_the_table_fits(sit, size):
    player = sit("headsup", 7, "always-min-raise", {"odds_line": True}, balance=1_000_000, ante=5000)
    player.window.resize(*size)
    for step in (lambda: player.choose("hint"), lambda: player.click("Call")):
        step()
        player.wait()
        pop_up, table = on_screen(player.prompt), player.table
        parts = [
            each
            for each in player.shown(QWidget, table)
            if each.parent() is table and each is not table.sidebar
        ]
        parts += [each for each in (table.sidebar.log, table.sidebar.hint) if each.isVisible()]
        assert len(parts) > 15
        assert [part for part in parts if on_screen(part).intersects(pop_up)] == []
        assert all(on_screen(table).contains(rect) for rect in (pop_up, *map(on_screen, parts)))


def test_the_deciding_cards_are_lifted_at_showdown(sit):
    player = sit("headsup", 7, "always-call")
    player.click("Check")
    places = player.table.scene.places[:5]
    lifted = [str(place.card) for place in places if place.rect.top() < max(p.rect.top() for p in places)]
    assert lifted == ["2h", "2d", "Th", "Tc"]


def test_shortcuts_work_from_the_amount_field(sit):
    player = sit("headsup", 7, "always-call")
    player.press("0", ENTER, ENTER, "12")
    player.press("z", modifier=Qt.KeyboardModifier.ControlModifier)
    assert player.session.view().round_number == 1
    player.press("h")
    assert "Hint: Bet" in player.text()
    assert player.prompt.amount.field.text() == ""


def test_the_odds_line_does_not_assist(sit):
    player = sit("headsup", None, "always-min-raise")
    player.choose("odds_line")
    assert "A call must win 8.3% to pay." in player.text()
    assert not player.session.assisted


def test_the_computer_thinks_off_the_ui_thread_and_a_stale_reply_is_dropped(sit, qtbot):
    thinking, go_on = threading.Event(), threading.Event()

    class Slow:
        def policy(self, spot):
            if spot.wagers:
                thinking.set()
                go_on.wait(30)
            return strategy("always-call").policy(spot)

    player = sit()
    player.room.custom_bots["slow.py:Slow"] = Slow()
    player.area.sit(player.room.start("headsup", None, "slow.py:Slow", 7))
    player.wait()
    player.press("0", ENTER, ENTER)
    player.area.controller.play(5)
    qtbot.waitUntil(thinking.is_set)
    player.choose("undo")
    go_on.set()
    player.area.controller.close()
    player.wait()
    assert (player.session.view().wagers, player.session.length) == ((), 3)


def test_a_bots_fault_is_shown_as_plain_text(sit):
    class Broken:
        def policy(self, spot):
            raise ValueError("<b>oops</b>")

    player = sit()
    player.room.custom_bots["bad.py:Broken"] = Broken()
    player.area.sit(player.room.start("headsup", None, "bad.py:Broken"))
    player.wait()
    (message,) = player.area.notices.messages
    assert all(part in message for part in ("bad.py:Broken", "Spot(", "<b>oops</b>"))
