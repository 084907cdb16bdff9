"""What a release stored must open, whole, in every later one. The fixtures are never edited."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path
from random import Random

import pytest
from playing import play_on, settled

from fivecard.session import daily
from fivecard.session.practice import ExerciseSet
from fivecard.session.statistics import accuracies_of, summary_of
from fivecard.storage import saves, schema, settings
from fivecard.storage.learning import PracticeRecord
from fivecard.storage.lessons import lesson_progress
from fivecard.storage.settings import Preference, Settings

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def stored_by(home, open_room):
    """Opens a copy of that version's data folder, which must raise no notice."""
    rooms = []

    def open_copy(version):
        shutil.copytree(FIXTURES / f"version-{version}", home)
        rooms.append(open_room())
        return rooms[-1]

    yield open_copy
    assert [room.heard for room in rooms] == [[]]


def test_every_format_version_has_its_fixtures():
    for name, latest in (
        ("headsup.fivecard", saves.VERSION),
        ("settings.json", settings.VERSION),
        ("record.sqlite3", len(schema.MIGRATIONS)),
    ):
        assert all((FIXTURES / f"version-{version}" / name).is_file() for version in range(1, latest + 1))


@pytest.mark.parametrize("source", ["saves", "record"])
def test_version_1_games(stored_by, home, source):
    room = stored_by(1)
    match, poker, squares = (
        settled(room.open(home / f"{game}.fivecard") if source == "saves" else room.reopen(game_id))
        for game_id, game in enumerate(("headsup", "poker", "squares"), 1)
    )
    view = match.view()
    assert (view.round_number, str(view.hand), view.balance, view.pot) == (8, "4c 2d 6d Qc Ts", 257, 10)
    match.redo()
    assert (match.view().wagers, match.assisted) == ((0, 10), True)
    assert (str(poker.view().hand), poker.outcome, poker.assisted) == ("8s 6h Jd 2s 9c", "lost", False)
    assert poker.setup.options == {"face_down": True, "ties": "category"}
    assert [str(card) for card in (*squares.view().grid[:4], squares.view().card)] == [
        "2h",
        "2d",
        "Th",
        "9h",
        "9d",
    ]
    assert squares.view().target == 70


def test_version_1_statistics(stored_by):
    room = stored_by(1)
    assert room.totals.balances(1) == [302, 307, 302, 302, 282, 272, 257]
    assert summary_of(room.totals, "headsup", "classic").hands == 7
    assert summary_of(room.totals, "poker", None).unassisted.lost == 1


def test_version_1_settings(stored_by):
    room = stored_by(1)
    assert room.settings.current == Settings(
        **dict.fromkeys(("docked", "four_colour", "sort_hand", "odds_line", "maximized"), True),
        felt="blue",
        back="navy",
        animation="slow",
        window_size=(900, 700),
        recent_files=("match.fivecard",),
        games={"headsup": Preference({"balance": 300, "ante": 5, "double_every": 4}, "expert")},
    )


@pytest.mark.parametrize("source", ["saves", "record"])
def test_version_2_games(stored_by, home, source):
    room = stored_by(2)
    match, draw = (
        settled(room.open(home / f"{game}.fivecard") if source == "saves" else room.resume(game))
        for game in ("headsup", "draw")
    )
    assert (match.view().round_number, str(match.view().hand), match.view().balance) == (
        5,
        "Qs 5d 4h 8h 8s",
        888,
    )
    assert match.setup.memory.count(";") == 10
    assert (draw.view().round_number, str(draw.view().hand), draw.view().winnings) == (
        3,
        "6s 3d 9h Qs Kc",
        -10,
    )


def test_version_2_statistics_memory_and_practice(stored_by):
    room = stored_by(2)
    assert summary_of(room.totals, "headsup", "shark").assisted.left == 1
    assert room.memories.of("headsup", "shark").count(";") == 14
    assert daily.streak(room, "squares", date(2026, 12, 25)) == 1
    for game, rating in (("headsup", 965), ("draw", 965), ("poker", 946)):
        practice = ExerciseSet(room, game, dice=Random(1), clock=lambda: 1.8e9)
        assert round(practice.rating) == rating and practice.spots[practice.next_place()].mistake


def test_version_2_games_get_ids_and_its_match_goes_on_teaching(stored_by):
    room = stored_by(2)
    assert len({past.key for past in room.history}) == len({past.origin for past in room.history})
    match = play_on(room.find(room.history.pending("headsup")[0].key), 3)
    assert room.memories.of("headsup", "shark").count(";") == 10 + len(match.view().rounds) > 14


def test_runs_and_days_start_from_what_version_2_shows(home, open_room):
    shutil.copytree(FIXTURES / "version-2", home)
    results = ["won", "won", "tied", "won", "left", "won", "helped", "won", "lost", "won", "won"]
    with closing(sqlite3.connect(home / "record.sqlite3")) as db, db:
        db.execute("DELETE FROM results WHERE game = 'poker'")
        # The clock ran backwards.
        for number, result in enumerate(results, 100):
            row = (number, result.replace("helped", "won"), result == "helped", number, -number)
            db.execute("INSERT INTO results VALUES (NULL, ?, 'poker', '', ?, ?, ?, ?)", row)
        # As Undo left a day's deal that was finished with help.
        db.execute("UPDATE games SET outcome = NULL WHERE day NOT NULL")
    room = open_room()
    assert (room.runs.of("poker"), room.history.days("squares")) == ((2, 3), {"2026-12-24"})


def test_version_3(stored_by):
    room = stored_by(3)
    match, branch = room.find("5cf4b2eea4f52a2e"), room.find("f79a4e9af0845123")
    assert (match.version, str(settled(match).view().hand)) == (13, "9d Qc 9h Jh 5d")
    assert (branch.version, branch.assisted, branch.outcome) == (3, True, None)
    assert (room.runs.of("poker"), room.history.days("squares")) == ((2, 3), {"2026-12-25"})
    assert room.resume("squares").log.moves == (0, 1, 2)
    assert room.memories.of("headsup", "shark").count(";") == 5
    assert [round(rating) for rating in PracticeRecord(room.database, "headsup").ratings()] == [1041, 1005]


def test_version_4(stored_by):
    room = stored_by(4)
    match = room.find(room.history.in_place_of("10e7552e845e4dfe").key)
    assert (match.id, str(match.view().hand)) == ("385ed8abc6b94bf6", "6s 5h Kd Ts Ks")
    practice = ExerciseSet(room, "headsup", "call-or-fold")
    assert ([each.mark for each in practice.attempts], round(practice.rating)) == (
        ["missed", "wrong", "wrong"],
        970,
    )
    assert practice.next_place() == 3
    assert room.history.find(1).outcome and room.history.find(1).setup.deal_number == 7
    assert lesson_progress(room.database) == {"hands": (7, True), "moves": (2, False)}


def test_an_accuracy_of_an_earlier_grading_is_corrected_by_the_next_review(stored_by):
    room = stored_by(1)
    (game_id,) = room.history.unreviewed("poker", None)
    assert room.history.unreviewed() == [game_id] and room.history.find(game_id).accuracy is None
    assert accuracies_of(room.totals, "poker", None) == ([], [])
    accuracy = room.reviewer(game_id).run().accuracy
    assert accuracies_of(room.totals, "poker", None).unassisted == [accuracy] != [0.5]
    assert room.history.unreviewed("poker", None) == []
