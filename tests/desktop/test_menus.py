"""Every menu item, in every game."""

import subprocess
import sys
import threading
from types import SimpleNamespace

import pytest
from playing import plain_move
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLabel, QLineEdit, QMenu, QTreeView

from fivecard import __version__
from fivecard.desktop.dialogs import tell
from fivecard.errors import FileError
from fivecard.games.catalogue import GAMES
from fivecard.presentation.frame import Command


def items(player):
    menus = player.window.menuBar().findChildren(QMenu)
    headings = [menu.menuAction() for menu in menus]
    return [each for menu in menus for each in menu.actions() if not (each.isSeparator() or each in headings)]


def pick_file(player, path):
    assert isinstance(player.dialog, QFileDialog)
    player.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    player.dialog.accept()
    player.wait()


def effect(player, name, folder):
    """Chooses the item, in a game with one move made, and says whether it did its job."""
    session, room = player.session, player.room
    game, picture, board = session.setup.game, player.table.grab().toImage(), player.board
    field, _, value = name.partition(" ")
    if name == "redo":
        player.help("undo")
    if name == "open":
        room.save(room.start("squares", deal_number=99).log, folder / "other.fivecard")
    if name == "demo":
        player.actions[name].trigger()
        player.dialog.leave(lambda: player.area.controller.send(Command.DEMO))
        position = session.position
        player.qtbot.waitUntil(lambda: session.position > position, timeout=60_000)
        if not session.outcome:
            player.choose(name)
        return session.assisted and not player.actions[name].isChecked()
    before = room.settings.current
    player.help(name)
    match name:
        case _ if name == game:
            return player.dialog.windowTitle().startswith("New")
        case _ if name in GAMES:
            return player.table.frame.game == player.session.setup.game == name
        case "new":
            return (
                player.session.setup.deal_number != session.setup.deal_number and not player.session.can_undo
            )
        case "options":
            player.click("Start")
            return player.session is not session and player.session.setup.options == session.setup.options
        case "numbered":
            player.press("12", Qt.Key.Key_Return)
            return "Assisted  ·  Deal 12" in player.window.status.text()
        case "restart" | "undo":
            return session.can_redo and session.assisted and player.board != board
        case "redo":
            return player.board == board
        case "shuffle":
            return session.log.moves[-1] == "shuffle" and session.assisted
        case "number":
            return player.window.status.text() == f"Assisted  ·  Deal {session.setup.deal_number}"
        case "open":
            pick_file(player, folder / "other.fivecard")
            return player.session.setup.deal_number == 99
        case "save":
            pick_file(player, folder / "mine")
            return room.open(folder / "mine.fivecard").log == session.log
        case "hint":
            return "Hint: " in player.text() and session.assisted
        case "chart":
            player.wait(lambda: player.dialog.plot.chart)
            return player.dialog.plot.chart.rule in player.text(player.dialog) and session.assisted
        case "review":
            return player.dialog.page.done and player.dialog.decisions.rowCount() == 1
        case "statistics":
            return player.dialog.pairing.currentText().startswith(GAMES[game].title)
        case "history":
            return player.dialog.games.model().rowCount() == len(room.history.ids())
        case "docked" | "remarks" | "odds_line" | "sort_hand" | "four_colour" | "muted":
            return getattr(player.table.settings, name) != getattr(before, name)
        case "ladder":
            return "opponents to beat" in player.text()
        case "calendar":
            return bool(player.button("Play today's deal"))
        case "home":
            return all(entry.summary in player.text() for entry in GAMES.values())
        case "learn":
            return "1. Which hand wins" in player.text()
        case "glossary":
            return "Kicker" in player.text(player.dialog)
        case "today":
            return "your first try counts" in player.text() and not player.session.assisted
        case "practice":
            player.click("Mixed")
            return "Find the best play" in player.text() and player.table.frame.game == game
        case "habits":
            return GAMES[game].title in player.dialog.game.currentText() or not GAMES[game].trainer
        case _ if field in ("felt", "back"):
            changed = player.table.grab().toImage() != picture
            return getattr(room.settings.current, field) == value and changed == (
                getattr(before, field) != value
            )
        case _ if field == "animation":
            done = player.table.settings.animation == value
            player.choose("animation off")
            return done
        case "entry":
            entry = (folder / "share/applications/fivecard.desktop").read_text()
            return "-P -m fivecard" in entry and bool(list(folder.glob("share/icons/**/fivecard.svg")))
        case "rules":
            return GAMES[game].how_to_play[1] in player.text(player.dialog)
        case "rankings":
            return "1. Royal flush" in player.text(player.dialog) and "10. High card" in player.text(
                player.dialog
            )
        case "shortcuts":
            return all(key in player.text(player.dialog) for key in ("F5", *player.table.keys))
        case "about":
            return __version__ in player.text(player.dialog)
        case "quit":
            return not player.window.isVisible()
    return False


UNAVAILABLE = {"poker": {"shuffle", "chart", "ladder"}, "squares": {"chart", "practice", "ladder"}}
NEED_A_SERVER = {"phone", "friend", "night"}


@pytest.mark.parametrize("game", GAMES)
def test_every_menu_item_does_its_job_or_is_disabled(sit, game, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    opponent = "always-call" if GAMES[game].opponents else None
    player = sit(game, None, opponent)
    names = {action: name for name, action in player.actions.items()}
    walk = sorted((names[action] for action in items(player)), key="quit".__eq__)
    assert len(walk) == len(names)
    for name in walk:
        while player.dialog:
            player.dialog.reject()
        player.room.settings.change(odds_line=False)
        player.sit(player.room.start(game, None, opponent))
        player.area.controller.play(plain_move(player.session.view()))
        player.wait()
        if player.session.between_rounds:
            player.table.went_on.emit()
            player.wait()
        if name in UNAVAILABLE.get(game, {"shuffle"}) | NEED_A_SERVER:
            assert not player.actions[name].isEnabled(), name
        else:
            assert effect(player, name, tmp_path), name


def test_in_poker_only_shuffle_is_greyed_out(sit):
    player = sit("poker", serve=object)
    player.press("12")
    player.help("undo")
    greyed = [action.text() for action in items(player) if action.isVisible() and not action.isEnabled()]
    assert greyed == ["Shu&ffle"]


def test_open_recent_and_a_file_that_is_refused(sit, tmp_path):
    player, path = sit("squares", 5), tmp_path / "<b>R&D.fivecard"
    player.room.save(player.session.log, path)
    player.choose("poker")
    (game_menu,) = [menu for menu in player.window.findChildren(QMenu) if menu.title() == "&Game"]
    game_menu.aboutToShow.emit()
    (recent,) = [action for action in items(player) if action.text().endswith("<b>R&&D.fivecard")]
    recent.trigger()
    player.wait()
    session = player.session
    assert session.setup.deal_number == 5
    path.write_text(path.read_text()[:60])
    recent.trigger()
    player.wait()
    assert f"{path}: It is cut short." in player.text(player.dialog)
    assert player.session is session


@pytest.mark.parametrize("name", ["record.sqlite3", "record.sqlite3-shm"])
def test_listing_and_picking_the_record_in_open_drops_none_of_its_locks(sit, home, name):
    def locked():
        """Asked from another process, since a process never conflicts with its own locks."""
        probe = "import fcntl, sys; fcntl.lockf(open(sys.argv[1], 'r+b'), fcntl.LOCK_EX | fcntl.LOCK_NB)"
        done = subprocess.run([sys.executable, "-c", probe, home / name], capture_output=True, check=False)
        return b"BlockingIOError" in done.stderr

    player = sit("poker")
    player.press("1")
    player.choose("open")
    player.dialog.selectNameFilter("All files (*)")
    player.dialog.setDirectory(str(home))
    files = player.dialog.findChild(QTreeView)
    player.wait(lambda: files.model().rowCount(files.rootIndex()) >= 4)
    assert not player.dialog.grab().isNull()
    pick_file(player, home / name)
    assert ("it is the record of games" in player.text(player.dialog), locked()) == (True, True)


@pytest.mark.parametrize("words", ["Brief.", "A message that runs over several lines. " * 8])
def test_a_message_has_room_for_all_its_words_and_its_buttons(sit, words):
    player = sit("poker")
    tell(player.area, "Title", words)
    player.wait()
    for part in player.shown(QLabel, player.dialog):
        assert part.height() >= part.heightForWidth(part.width())
    assert player.button("Close").height() >= player.button("Close").sizeHint().height()


@pytest.mark.parametrize("typed", ["match", "match.v2", "match.fivecard"])
def test_save_as_never_replaces_a_file_unasked(sit, tmp_path, typed):
    player, path = sit("poker", 7), tmp_path / f"{typed.removesuffix('.fivecard')}.fivecard"
    path.write_text("precious")
    for answer in ("Cancel", "Replace"):
        assert path.read_text() == "precious"
        player.choose("save")
        pick_file(player, tmp_path / typed)
        assert f"{path.name} already exists" in player.text(player.dialog)
        player.click(answer)
    assert player.room.open(path).setup.deal_number == 7


@pytest.mark.parametrize(("typed", "asks"), [("match.fivecard", False), ("match", True)])
def test_on_macos_save_as_asks_only_what_the_systems_dialog_has_not(sit, tmp_path, monkeypatch, typed, asks):
    player, path = sit("poker", 7), tmp_path / "match.fivecard"
    path.write_text("precious")
    monkeypatch.setattr("fivecard.desktop.dialogs.new_game.sys", SimpleNamespace(platform="darwin"))
    player.choose("save")
    pick_file(player, tmp_path / typed)
    assert (bool(player.dialog), path.read_text() == "precious") == (asks, asks)


def test_a_failed_save_is_reported_though_another_command_follows(sit, tmp_path, monkeypatch):
    player, may_fail = sit("poker", 7), threading.Event()

    def fail(log, path):
        may_fail.wait(30)
        raise FileError("The disk is full.")

    monkeypatch.setattr(player.room, "save", fail)
    player.choose("save")
    player.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "mine"))
    player.dialog.accept()
    player.actions["squares"].trigger()
    may_fail.set()
    player.wait()
    assert ("The disk is full." in player.text(player.dialog), player.table.frame.game) == (True, "squares")
