import sys
import threading
from itertools import count
from types import SimpleNamespace

import pytest
from playing import deal_won_by, play_on
from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from fivecard import Seat
from fivecard.bots import strategy
from fivecard.desktop.tables.results import Confetti
from fivecard.desktop.widgets.cards import Strip
from fivecard.desktop.workers import wait_for_workers
from fivecard.engine.seated_strategy import SeatedStrategy
from fivecard.games.headsup.opponents import registry
from fivecard.presentation.frame import Notes, Offer
from fivecard.presentation.point_of_view import PointOfView

ENTER = Qt.Key.Key_Return
both_ways = pytest.mark.parametrize("docked", [False, True], ids=["pop-ups", "docked"])


def test_a_first_launch_goes_straight_to_heads_up(sit):
    player = sit()
    assert (player.session.setup.opponent, player.dialog) == ("classic", None)
    assert player.session.setup.options == {"balance": 200, "ante": 10, "double_every": 10}
    assert player.pop_ups == ["Your move"]


@both_ways
def test_a_round_goes_through_the_three_prompts(sit, docked):
    player = sit("headsup", 7, "always-min-raise", {"docked": docked})
    titles = []
    for clicks, words in (
        (["Call 1"], ["Always-min-raise bets 1.", "Pot 11", "You have 190"]),
        (
            ["Next round"],
            ["You win the pot of 12.", "Two pair beats one pair.", "Always-min-raise: one pair, sixes"],
        ),
        (["Pot", "Bet 10"], ["You open the betting."]),
        (["Fold"], ["raises by 1, to 11.", "Pot 31", "Enter 0 to fold or 1 to call."]),
        ([], ["Always-min-raise wins the pot of 31.", "no cards are shown"]),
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
    assert player.table.sidebar.log.rowCount() == 2


def finish(player):
    while not player.session.outcome:
        player.press(*(["all-in"] if player.session.turn else []), ENTER)


@both_ways
@pytest.mark.parametrize(("winner", "ending"), [(Seat.USER, "You win"), (Seat.COMPUTER, "Always-call wins")])
def test_a_match_ends_on_a_result_screen_that_enter_cannot_skip(sit, docked, winner, ending):
    player = sit("headsup", deal_won_by(winner), "always-call", {"docked": docked}, balance=20, ante=19)
    finish(player)
    player.press(ENTER, " ", ENTER)
    assert f"{ending} the match" in player.text(player.table.result)
    assert player.pop_ups == []
    assert player.table.result.graph.lines[""][-1][1] == (40 if winner is Seat.USER else 0)
    player.press(Qt.Key.Key_Tab, ENTER)
    assert (player.session.view().round_number, player.session.setup.options["ante"]) == (1, 19)


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)])
def test_a_report_leads_the_result_covers_no_card_and_opens_its_practice(sit, size):
    player = sit("headsup", 7, "expert", balance=10)
    player.window.resize(*size)
    finish(player)
    table, drill = player.table, Offer("Practise this habit", "practice", "folding", leading=True)
    table.show_notes(Notes(report="It noticed that you fold too often. " * 3, practice=drill))
    player.wait()
    leading = [each.text() for each in player.shown(QPushButton, table.result) if each.property("leading")]
    assert ("It noticed" in player.text(table.result), leading) == (True, [drill.label])
    cards = [on_screen(card) for card in table.buttons]
    assert not any(card.intersects(on_screen(table.result)) for card in cards)
    assert all(map(on_screen(table).contains, [*cards, on_screen(player.button("Rematch"))]))
    player.click("Practise")
    assert "Call or fold: 1 of 10" in player.text()


@pytest.mark.parametrize(
    ("winner", "animation", "confetti"),
    [(Seat.USER, "fast", 1), (Seat.USER, "off", 0), (Seat.COMPUTER, "fast", 0)],
)
def test_only_a_win_is_celebrated_and_the_result_leads_up_or_down(sit, winner, animation, confetti):
    opponent = "caller" if winner is Seat.USER else "bluffer"
    player = sit("headsup", 7, opponent, {"animation": animation}, balance=30)
    player.area.sit(PointOfView(player.room, about_to_end(player.room, opponent, winner)))
    player.behind_the_table(lambda session: session.redo())
    assert len(player.shown(Confetti)) == confetti
    assert bool(player.table.result.findChild(QWidget, "won")) == (winner is Seat.USER)
    player.wait(lambda: not player.shown(Confetti))
    player.click("Play the")
    assert player.session.setup.opponent == "folder"


def about_to_end(room, opponent, winner):
    """A short match that Redo ends in that seat's favour."""
    for deal in count(1):
        session = play_on(room.start("headsup", {"balance": 15}, opponent, deal))
        if session.can_undo and session.view().loser is winner.opponent:
            break
    session.undo()
    return session


def test_undo_takes_the_result_away(sit):
    player = sit("headsup", 7, "always-all-in")
    finish(player)
    player.choose("undo")
    assert (player.pop_ups, "the match" in player.text()) == (["Your move"], False)


def test_a_showdown_turns_the_cards_then_marks_the_winner_then_pays(sit, qtbot):
    player = sit("headsup", 7, "always-call", {"animation": "fast"})
    table, seen = player.table, []

    def look():
        marked = [str(place.card) for place in table.scene.places if place.marked]
        told = "You win" in player.text(table), table.sidebar.log.rowCount(), player.prompt is not None
        now = (marked, [pile.chips for pile in table.scene.piles], *told)
        if table.scene.places[5].card and now not in seen:
            seen.append(now)
        return bool(table.frame.next_round)

    table.moved.emit(30)
    qtbot.waitUntil(look)
    two_pair = ["2h", "2d", "Th", "Tc"]
    assert seen == [
        ([], [170, 70, 160], False, 0, False),
        (two_pair, [170, 70, 160], True, 0, False),
        (two_pair, [170, 0, 230], True, 1, True),
    ]


def test_enter_hurries_a_showdown_without_skipping_it(sit):
    player = sit("headsup", 7, "always-call", {"animation": "slow"})
    player.area.controller.play(0)
    assert player.prompt is None
    player.qtbot.keyClick(QApplication.focusWidget() or player.window, ENTER)
    assert (player.table.frame.prompt.title, player.session.between_rounds) == ("Showdown", True)


def test_only_a_fold_moves_on_by_itself_and_a_late_click_bets_nothing(sit, monkeypatch):
    monkeypatch.setattr("fivecard.desktop.widgets._REACTION_SECONDS", 60)
    monkeypatch.setattr("fivecard.desktop.widgets.OncePerPress.deaf_until", 0)
    player = sit("headsup", 7, "always-min-raise")
    player.click("Call")
    assert (player.pop_ups, player.area.controller.busy) == (["Showdown"], False)
    player.choose("undo")
    player.click("Fold")
    player.wait(lambda: player.board.round == 2 and player.pop_ups == ["Your move"])
    player.click("Bet", at_once=True)
    assert player.session.view().wagers == ()


@both_ways
def test_one_key_each_folds_calls_and_raises(sit, docked):
    player = sit("headsup", 7, "always-min-raise", {"docked": docked})
    player.press(Qt.Key.Key_F7, ENTER, Qt.Key.Key_F6, Qt.Key.Key_F8, Qt.Key.Key_F8, Qt.Key.Key_F6)
    assert player.session.log.moves == (1, 1, 5, 6, 0)


@both_ways
@pytest.mark.parametrize("focus", ["menu bar", "table", "button", "closed"])
def test_typing_reaches_the_amount_box_from_anywhere(sit, docked, focus):
    player = sit("headsup", None, "always-min-raise", {"docked": docked})
    if focus == "closed":
        player.press(Qt.Key.Key_Escape)
    else:
        widgets = {"menu bar": player.window.menuBar(), "table": player.table}
        widget = widgets.get(focus) or player.button("Raise")
        widget.activateWindow()
        widget.setFocus()
        player.wait(widget.hasFocus)
    player.press("half pot", ENTER)
    assert (player.session.log.moves[1], player.session.assisted) == (7, False)


@both_ways
def test_typing_reaches_the_amount_box_from_the_log(sit, docked):
    player = sit("headsup", 7, "always-call", {"docked": docked})
    player.press("0", ENTER, ENTER)
    log = player.table.sidebar.log
    log.activateWindow()
    log.setFocus()
    player.wait(log.hasFocus)
    player.press("half pot", ENTER)
    assert player.session.view().rounds[-1].wagers == (5, 5)


@both_ways
def test_the_second_half_of_a_double_click_leaves_no_focus_on_a_bet(sit, docked):
    player = sit("headsup", 7, "always-call", {"docked": docked})
    player.press("0", ENTER, ENTER)
    player.button("Bet").setFocus(Qt.FocusReason.MouseFocusReason)
    player.press(ENTER, " ", "0", ENTER)
    assert player.session.view().rounds[1].wagers == (0, 0)


def test_enter_presses_the_button_that_was_tabbed_to_whatever_was_typed(sit):
    player = sit("headsup", 7, "always-min-raise")
    player.press("50")
    player.button("Call").setFocus(Qt.FocusReason.TabFocusReason)
    player.press(ENTER)
    assert player.session.log.moves == (1, 1)


@pytest.mark.parametrize(("ending", "kept"), [([], "check m"), ([ENTER], "")])
def test_typing_ahead_starts_no_command_and_makes_no_move(sit, qtbot, ending, kept):
    player = sit("headsup", 7, "always-call", {"animation": "fast"})
    player.actions["new"].trigger()
    assert player.session.turn is Seat.COMPUTER
    for key in [*"check m", *ending]:
        qtbot.keyClick(QApplication.focusWidget() or player.window, key)
    player.wait()
    assert (player.prompt.amount.field.text(), player.session.position) == (kept, 1)
    assert (player.session.assisted, player.room.settings.current.muted) == (False, True)


def test_the_log_says_why_a_round_that_was_won_brought_no_chips(sit):
    player = sit("headsup", 7, "always-call")
    player.press("0", ENTER, ENTER, "0", ENTER)
    log = player.table.sidebar.log
    lines = [[log.item(row, column).text() for column in (0, 1)] for row in (0, 1)]
    assert lines == [["2   Won with two pair", "+10"], ["1   Won your ante back", "0"]]


def test_the_table_names_the_opponent_and_the_next_ante(sit):
    player = sit("headsup", 7, "caller", double_every=10)
    assert [each.opponent for each in player.table.scene.portraits] == ["caller"]
    assert all(words in player.text() for words in ("The Caller", "The ante rises to 20 in 10 rounds."))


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
        parts.append(table.sidebar.panel)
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


@both_ways
def test_a_hint_fills_in_its_amount_and_marks_its_button_until_another_is_typed(sit, docked):
    player = sit("headsup", 7, "always-call", {"docked": docked})
    player.press("h")
    amount = player.prompt.amount
    assert f"Hint: Bet {amount.field.text()}" in player.text()
    assert [each.property("advised") for each in amount.moves] == [False, False, True]
    player.press("3")
    assert (amount.field.text(), amount.moves[2].property("advised")) == ("3", False)


def test_a_pop_up_has_no_frame_and_a_plain_bet_is_not_called_a_raise(sit):
    player = sit("headsup", 7, "always-min-raise")
    player.press(Qt.Key.Key_F7, ENTER, "0", ENTER)
    assert player.pop_ups == ["The computer bets"]
    assert "The computer bets" in player.text(player.prompt)
    assert player.prompt.window().windowFlags() & Qt.WindowType.FramelessWindowHint


def test_an_opponent_speaks_unless_that_is_turned_off(sit):
    player = sit("headsup", 7, "caller")
    remark = player.board.remark
    assert [each.text for each in player.table.scene.captions if each.backing == "speech"] == [remark] != [""]
    player.choose("remarks")
    assert remark not in player.text()


def test_the_odds_line_asks_first_since_it_is_help(sit):
    player = sit("headsup", None, "always-min-raise")
    for answer, switched in ((Qt.Key.Key_Escape, False), (ENTER, True)):
        player.choose("odds_line")
        player.press(answer)
        assert (player.actions["odds_line"].isChecked(), player.session.assisted) == (switched, switched)
    assert player.table.notes.odds in player.text() and "8%" in player.table.notes.odds
    assert player.window.status.text().startswith("Assisted")


def against(player, monkeypatch, bot, deal=None):
    """Sits down against a bot of the user's own, in this process, so that the test can hold it up."""
    monkeypatch.setattr(registry, "SeatedStrategy", lambda load, _, name: SeatedStrategy(load, [name], name))
    monkeypatch.setitem(sys.modules, "own", SimpleNamespace(Bot=bot))
    player.room.admit("headsup", "own:Bot")
    player.sit(player.room.start("headsup", None, "own:Bot", deal))


def test_the_computer_thinks_off_the_ui_thread_and_a_stale_reply_is_dropped(sit, qtbot, monkeypatch):
    thinking, go_on = threading.Event(), threading.Event()

    class Slow:
        def policy(self, spot):
            if spot.wagers:
                thinking.set()
                go_on.wait(30)
            return strategy("always-call").policy(spot)

    player = sit()
    against(player, monkeypatch, Slow, 7)
    player.press("0", ENTER, ENTER)
    player.area.controller.play(5)
    qtbot.waitUntil(thinking.is_set)
    player.choose("undo")
    go_on.set()
    wait_for_workers(5)
    player.wait()
    assert (player.session.view().wagers, len(player.session.log.moves)) == ((), 3)


def test_a_bots_fault_is_shown_as_plain_text(sit, monkeypatch):
    class Broken:
        def policy(self, spot):
            raise ValueError("<b>oops</b>")

    player = sit()
    against(player, monkeypatch, Broken)
    (message,) = player.area.notices.messages
    assert all(part in message for part in ("own:Bot", "Spot(", "<b>oops</b>"))
