import subprocess
import sys
import threading

import pytest
from colours import contrast, lightness
from playing import play_on
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollBar,
    QTableView,
)

from fivecard.bots import strategy
from fivecard.desktop import art, launch, theme, window
from fivecard.desktop.sound import Sounds
from fivecard.desktop.widgets.explained import Explained
from fivecard.games.catalogue import GAMES
from fivecard.presentation.frame import Cue, Sound

every_game = pytest.mark.parametrize("game", GAMES)


def test_switching_games_and_closing_lose_nothing(sit):
    player = sit("poker", 7)
    player.press("1")
    player.choose("squares")
    player.click("Cell c3")
    player.choose("poker")
    assert player.session.log.moves == (0,)
    player.choose("felt blue")
    player.window.resize(800, 640)
    player.window.close()
    later = sit()
    assert (later.session.log.moves, later.window.size().toTuple()) == ((0,), (800, 640))
    assert later.actions["felt blue"].isChecked()
    later.choose("squares")
    assert later.session.log.moves == (12,)


def test_the_status_bar_shows_the_deal_number_once_the_rules_allow(sit):
    player = sit("poker")
    number = str(player.session.setup.deal_number)
    assert number not in player.text()
    player.press("f")
    assert player.window.status.text() == f"Deal {number}"


def test_a_warning_from_the_record_is_shown_and_play_goes_on(sit, home):
    home.mkdir()
    (home / "record.sqlite3").write_bytes(b"rubbish" * 999)
    player = sit("poker")
    player.press("1")
    assert ("was damaged" in player.text(), player.session.position) == (True, 1)
    player.click("Dismiss")
    assert "was damaged" not in player.text()


def test_settings_from_elsewhere_do_no_harm(sit):
    odd = sit("poker", 7, settings={"felt": "plaid", "back": "", "window_size": (-5, 10**30)})
    assert odd.window.width() == 800
    assert not odd.table.grab().isNull()


@every_game
def test_the_demo_plays_to_the_end(sit, game, monkeypatch):
    monkeypatch.setattr("fivecard.presentation.point_of_view._QUICKEST_DEMO_SECONDS", 0)
    player = sit(game, 7, **{"headsup": {"balance": 15}, "draw": {"hands": 2}}.get(game, {}))
    player.press(Qt.Key.Key_F9)
    assert player.session.outcome
    assert not player.actions["demo"].isChecked()


@every_game
def test_an_idle_table_runs_no_timer(sit, game):
    player = sit(game, settings={"animation": "fast"})
    player.wait(lambda: not any(timer.isActive() for timer in player.window.findChildren(QTimer)))
    assert player.table.grab().toImage() == player.table.grab().toImage()


@every_game
@pytest.mark.parametrize(
    "opened",
    [None, "options", "numbered", "statistics", "history", "rankings", "home", "habits", "calendar", "learn"],
)
def test_every_control_has_a_name_and_no_label_reads_markup(sit, game, opened):
    player = sit(game)
    if opened:
        player.choose(opened)
    kinds = (QAbstractButton, QAbstractSlider, QComboBox, QLineEdit, QTableView)
    controls = [each for kind in kinds for each in player.shown(kind) if not isinstance(each, QScrollBar)]
    assert len(controls) > 15
    assert [
        c for c in controls if not QAccessible.queryAccessibleInterface(c).text(QAccessible.Text.Name)
    ] == []
    # An `Explained` escapes its text itself.
    labels = [each for each in player.shown(QLabel) if each.text() and not isinstance(each, Explained)]
    assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}


@pytest.mark.parametrize(
    ("game", "result"), [("headsup", "wins the match"), ("poker", "You win"), ("squares", "You lose")]
)
def test_results_are_announced(sit, monkeypatch, game, result):
    said = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: said.append(event.message()))
    player = sit(game, 7)
    player.behind_the_table(play_on)
    assert result in said[-1]


def contrast_of(*colours):
    return contrast(*sorted(map(lightness, colours), reverse=True))


@pytest.mark.parametrize("scheme", [theme.LIGHT, theme.DARK])
def test_text_has_enough_contrast(scheme):
    inks = (scheme.text, scheme.soft, scheme.good, scheme.bad, scheme.warning, scheme.info)
    pairs = [(ink, paper) for ink in inks for paper in (scheme.window, scheme.base, scheme.button)]
    assert min(contrast_of(*pair) for pair in [*pairs, (scheme.on_accent, scheme.accent)]) >= 4.5


def test_text_on_the_inlaid_panels_has_enough_contrast():
    papers = [
        QColor.fromRgbF(*(c * (1 - 90 / 255) for c in felt.centre.getRgbF()[:3]))
        for felt in art.FELTS.values()
    ]
    inks = (theme.DARK.text, theme.DARK.soft, theme.DARK.good, theme.DARK.bad, theme.DARK.accent)
    assert min(contrast_of(ink, paper) for ink in inks for paper in papers) >= 4.5


def test_the_window_follows_the_systems_scheme(sit, qapp, monkeypatch):
    player = sit("poker")
    for scheme in (theme.DARK, theme.LIGHT):
        monkeypatch.setattr(window, "system_scheme", lambda scheme=scheme: scheme)
        qapp.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Unknown)
        player.wait()
        assert player.window.statusBar().grab().toImage().pixelColor(40, 10) == QColor(scheme.window)


def test_missing_libraries_are_named_by_their_packages(monkeypatch):
    def load(library):
        if library in ("libxcb-cursor.so.0", "libEGL.so.1", "libxkbcommon-x11.so.0", "libglib-2.0.so.0"):
            raise OSError

    monkeypatch.setattr("ctypes.CDLL", load)
    monkeypatch.setattr("sys.platform", "linux")
    assert launch.missing_packages() == ["libegl1", "libglib2.0-0", "libxkbcommon-x11-0", "libxcb-cursor0"]


def test_a_round_that_was_only_dealt_is_resumed(sit):
    player = sit("headsup", 7, "always-call")
    player.click("Check")
    player.click("Next round")
    later = sit()
    assert (later.board, later.pop_ups) == (player.board, ["Your move"])
    player.click("Check")
    assert len(list(player.room.history)) == 1


def test_a_bots_fault_ends_the_demo_and_one_that_never_returns_can_be_left(sit, monkeypatch):
    player, classic, never = sit("headsup", 7), type(strategy("classic")), threading.Event()

    def fail(self, spot):
        raise KeyboardInterrupt

    monkeypatch.setattr(classic, "policy", fail)
    player.choose("demo")
    assert ("KeyboardInterrupt" in player.text(), player.actions["demo"].isChecked()) == (True, False)
    asked = []
    monkeypatch.setattr(classic, "policy", lambda self, spot: asked.append(spot) or never.wait(60))
    try:
        player.actions["new"].trigger()
        player.qtbot.waitUntil(lambda: bool(asked))
        player.choose("poker")
        player.press("f")
        assert player.session.outcome
        player.window.close()
    finally:
        never.set()


def test_what_happens_is_sounded_unless_muted(sit, monkeypatch):
    heard = []
    monkeypatch.setattr(Sounds, "play_cues", lambda self, cues: self.muted or heard.extend(cues))
    player = sit("poker", 7, settings={"muted": False})
    player.press("1m2")
    assert (heard, player.room.settings.current.muted) == ([Cue(0, Sound.DEAL)], True)


def test_the_window_starts_without_the_heavy_libraries_or_the_coach():
    modules = "fivecard.cli.launch, fivecard.desktop.window, fivecard.desktop.tables.headsup"
    loaded = subprocess.check_output(
        [sys.executable, "-c", f"import sys, {modules}; print(*sys.modules)"], text=True
    )
    assert not {"numpy", "typer", "miniaudio", "segno", "starlette"} & set(loaded.split())
    assert not {"fivecard.engine.review", "fivecard.engine.trainer"} & set(loaded.split())


def test_the_status_bar_does_not_give_away_the_last_showdown(sit):
    player = sit("headsup", None, "always-call", settings={"animation": "slow"}, balance=20)
    while not play_on(player.session, 0).outcome:
        player.session.play(player.session.view().spot.max_wager)
    player.area.controller.refresh()
    assert "hidden" in player.window.status.text()
    player.table.went_on.emit()
    assert player.window.status.text() == f"Deal {player.session.deal_number}"


@pytest.mark.parametrize("command", ["undo", "restart", "hint", "demo", "chart", "number"])
def test_only_the_first_help_asks_and_enter_agrees(sit, command):
    player = sit("draw", None, "always-call", hands=2)
    player.behind_the_table(lambda session: play_on(session, 1))
    player.choose(command)
    assert "will count as assisted" in player.text(player.dialog)
    player.press(Qt.Key.Key_Escape)
    assert (player.session.assisted, player.actions["demo"].isChecked()) == (False, False)
    player.choose(command)
    player.press(Qt.Key.Key_Return)
    assert (player.session.assisted, player.window.status.text()[:8]) == (True, "Assisted")
    if player.dialog:
        player.dialog.reject()
    player.choose("restart")
    assert not player.dialog
