import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest
from playing import play_on, settled
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLineEdit

from fivecard.desktop.theme import scheme
from fivecard.desktop.widgets.graph import Graph
from fivecard.desktop.widgets.listing import Listing
from fivecard.games.catalogue import GAMES
from fivecard.presentation.sections import ticks
from fivecard.session.daily import todays_deal
from fivecard.session.statistics import summary_of
from fivecard.storage.learning import add_to_run


def cell(listing, row, column):
    return listing.model().index(row, column).data()


def cards(player):
    return [place.card for place in player.table.scene.places[: 25 if player.board.kind == "squares" else 10]]


def test_the_new_match_dialog_checks_its_fields_and_is_remembered(sit, open_room):
    player = sit()
    player.choose("options")
    for field, text in zip(player.shown(QLineEdit, player.dialog), ("1,500", "5", "3"), strict=True):
        field.setText(text)
    player.dialog.opponent.setCurrentIndex(4)
    player.click("Start")
    assert "even number" in player.dialog.fault.text()
    field.setText("4")
    player.click("Start")
    assert player.session.setup.options == {"balance": 1500, "ante": 5, "double_every": 4}
    assert player.window.windowTitle().startswith("Heads-Up against the Expert")
    assert open_room().settings.current.games["headsup"].opponent == "expert"


@pytest.mark.parametrize("typed", ["", "0", "9223372036854775808", "seven"])
def test_a_bad_deal_number_is_explained(sit, typed):
    player = sit("poker", 7)
    player.choose("numbered")
    player.press(typed, Qt.Key.Key_Return)
    assert "from 1 to 9,223,372,036,854,775,807" in player.dialog.fault.text()
    assert player.session.setup.deal_number == 7


def test_statistics_shows_results_balance_hands_and_accuracy(sit):
    player = sit("headsup", 7, balance=30)
    rounds = play_on(player.session).view().rounds
    player.choose("statistics")
    dialog = player.dialog
    player.wait(lambda: any("Assisted" in graph.lines for graph in dialog.findChildren(Graph)))
    (results, dealt), (chips, accuracy) = dialog.findChildren(Listing), dialog.findChildren(Graph)
    assert [cell(results, 0, column) for column in range(3)] == ["Played", "0", "1"]
    assert chips.lines == {"": [*enumerate([30, *(each.after[0] for each in rounds)])]}
    assert cell(dealt, 0, 0) == "High card" and cell(dealt, 0, 3).endswith("(50.1%)")
    assert list(accuracy.lines) == ["Assisted"]


@pytest.mark.parametrize("game", GAMES)
def test_history_steps_through_a_game_on_the_table(sit, game):
    player = sit(game, 7)
    first = cards(player)
    player.behind_the_table(lambda session: play_on(session, 3))
    last = cards(player)
    player.choose("new")
    current = player.session.log, cards(player)
    player.choose("history")
    player.press(Qt.Key.Key_Down, Qt.Key.Key_Return)
    assert not player.actions["undo"].isEnabled()
    assert not any(place.move is not None for place in player.table.scene.places)
    seen = [cards(player)]
    while player.button("Step forward").isEnabled():
        player.click("Step forward")
        seen.append(cards(player))
    assert first in seen
    assert seen[-1] == last
    player.click("To the start")
    assert cards(player) == seen[0]
    player.click("Back to my game")
    assert (player.session.log, cards(player)) == current


def test_history_plays_on_with_an_unfinished_game(sit):
    player = sit("squares", 7)
    log = play_on(player.session, 3).log
    player.choose("poker")
    player.choose("history")
    player.press(Qt.Key.Key_Down)
    player.click("Play on")
    assert player.session.log == log


def test_poker_is_reviewed_from_its_result_and_tried_again(sit):
    player = sit("poker", 7, face_down=True)
    player.press("1f")
    player.click("Review")
    player.click("Try again")
    assert not any(slot.card for slot in player.board.far.cards)
    player.click("Your card 4")
    player.wait(lambda: "Yes." in player.text())
    assert player.session.log.moves == (0, "find")


@pytest.mark.parametrize(
    ("least", "most", "expected"), [(0, 0, [0, 1]), (0, 230, [0, 100, 200, 300]), (-7, 3, [-10, -5, 0, 5])]
)
def test_an_axis_spans_its_values(least, most, expected):
    assert ticks(least, most) == expected


def fold_for(player, rounds):
    """Against a bot that always bets, so that every decision is a fold."""
    for _ in range(rounds):
        settled(player.session).play(0)
    player.behind_the_table(settled)


def test_try_again_hides_the_answer_and_touches_nothing(sit):
    player = sit("headsup", 7, "always-min-raise")
    fold_for(player, 1)
    player.choose("review")
    verdict = player.dialog.review.verdict(0)
    assert (cell(player.dialog.decisions, 0, 3), len(player.dialog.graph.lines)) == ("Blunder ??", 4)
    assert verdict.reason not in player.text(player.dialog)
    record = list(player.room.history), summary_of(player.room.totals, "headsup", "always-min-raise")
    player.click("Try again")
    assert (player.pop_ups, player.table.hint) == (["Your move"], None)
    player.click("Fold")
    assert "Try another play" in player.text()
    player.press(str(verdict.best.move), Qt.Key.Key_Return)
    assert "Yes. " in player.text()
    assert player.table.hint
    player.click("Back to review")
    player.click("Show the answer")
    assert verdict.reason in player.text(player.dialog)
    assert (
        list(player.room.history),
        summary_of(player.room.totals, "headsup", "always-min-raise"),
    ) == record


def test_review_scrolls_to_the_costliest_mistake_and_try_again_works_by_keyboard(sit):
    player = sit("headsup", 7, "always-min-raise", balance=5000)
    fold_for(player, 90)
    player.choose("review")
    player.dialog.tabs.setCurrentIndex(1)
    listing, (worst, second, *_) = player.dialog.decisions, player.dialog.page.mistakes
    assert listing.currentRow() == worst > 20
    assert listing.viewport().rect().contains(listing.visualRect(listing.currentIndex()))
    rounds = [player.dialog.review.verdict(place).number for place in (worst, second)]
    player.press(Qt.Key.Key_Return, "h")
    assert ("The best play is" in player.text(), player.board.round) == (True, rounds[0])
    player.press("n")
    assert (player.board.round, player.table.hint) == (rounds[1], None)
    player.press(Qt.Key.Key_Escape)
    assert player.dialog.decisions.currentRow() == second


def test_a_squares_review_shows_the_grid_of_each_placement_and_the_better_cell_on_request(sit):
    player = sit("squares", 5)
    for cell in range(14):
        player.session.play(cell)
    player.choose("review")
    grid, last = player.dialog.grid, player.dialog.decisions.currentRow()
    assert last == 13
    assert grid.isVisible()
    assert grid.accessibleName().endswith("queen of clubs, two of hearts" + ", empty" * 11)
    assert set(grid.rings) == {13}
    hidden = grid.grab().toImage()
    player.click("Show the answer")
    assert "best cell is e4" in player.text()
    assert (set(grid.rings), grid.grab().toImage() != hidden) == ({13, 19}, True)
    player.dialog.decisions.selectRow(0)
    assert grid.accessibleName().endswith("ten of clubs" + ", empty" * 24)


@pytest.mark.parametrize("game", ["headsup", "draw"])
def test_the_chart_shows_the_best_play_or_an_opponents(sit, game):
    player = sit(game, 7)
    player.choose("chart")
    picture, chart = player.dialog.plot.grab().toImage(), player.dialog.plot.chart
    held = picture.copy(picture.width() * 3 // 4, 0, picture.width() // 4, picture.height())
    assert QColor(scheme().info) in [held.pixelColor(0, y) for y in range(held.height())]
    assert chart.reading in player.text(player.dialog)
    player.dialog.player.setCurrentIndex(1)
    player.wait()
    assert player.dialog.plot.grab().toImage() != picture


def test_history_recovers_a_record_that_was_set_aside(sit, home):
    player = sit("poker")
    shutil.copy(
        Path(__file__).parents[1] / "fixtures/version-1/record.sqlite3", home / "record-damaged-1.sqlite3"
    )
    player.choose("history")
    player.click("Recover")
    assert ("Recovered 3 games" in player.text(player.dialog), player.dialog.games.rowCount()) == (True, 3)


def test_a_draw_review_shows_the_whole_action_of_the_chosen_decision(sit):
    player = sit("draw", 7, "always-call", hands=2)
    player.behind_the_table(play_on)
    player.choose("review")
    player.dialog.decisions.selectRow(2)
    action = player.dialog.review.row(2).action
    assert len(action) > 1 and "\n".join(action) in player.text(player.dialog)


def test_an_opponent_does_not_greet_a_decision_that_is_tried_again(sit):
    player = sit("draw", 7, "classic", hands=2)
    greeting = player.board.remark
    player.behind_the_table(play_on)
    player.choose("review")
    player.dialog.decisions.selectRow(0)
    player.click("Try again")
    assert (bool(greeting), player.board.round, player.board.remark) == (True, 1, "")


def test_a_new_deal_asks_before_it_ends_a_run(sit):
    player = sit("poker")
    room = player.room
    room.database.write(lambda db: add_to_run(db, "poker", "earlier", won=True), None)
    player.choose("new")
    assert "ends your run of 1 win" in player.text(player.dialog)
    player.click("Cancel")
    assert room.runs.of("poker").current == 1


def test_the_calendar_offers_yesterdays_unfinished_deal(sit):
    player = sit("poker")
    yesterday = play_on(todays_deal(player.room, "poker", date.today() - timedelta(1)), 1)
    player.choose("calendar")
    player.click("Finish yesterday's deal")
    assert player.session.id == yesterday.id
