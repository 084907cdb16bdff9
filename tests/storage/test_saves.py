import json
import os
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from playing import play_on, session_for, session_of, settled

from fivecard.errors import FileError
from fivecard.games.catalogue import GAMES
from fivecard.storage.saves import read_save, write_save


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game.fivecard"
    write_save(path, play_on(session_for("headsup", 2**63 - 1), 3).log)
    return path


def edited(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))
    return path


@pytest.mark.parametrize("game", GAMES)
def test_a_save_keeps_the_place_and_what_there_is_to_redo(game, path):
    session = play_on(session_for(game), 3)
    session.undo()
    write_save(path, session.log)
    opened = settled(session_of(read_save(path)))
    assert (opened.view(), opened.assisted) == (session.view(), True)
    opened.redo()
    session.redo()
    assert opened.view() == session.view()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_opens_after_an_editor_has_saved_it(path, encoding):
    log = read_save(path)
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode(encoding))
    assert read_save(path) == log


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": 3, "novelty": 1}, "newer version"),
        ({"rules": 2}, "newer version"),
        ({"rules": 0}, "must be a version from 1"),
        ({"format": "other"}, "not a fivecard save"),
        ({"game": "bridge"}, "The game must be"),
        ({"moves": [0, -5], "position": 0}, "Move 2 is illegal"),
        ({"position": 99}, "place in the game"),
        ({"deal": "0"}, "deal number"),
        ({"options": {"ante": 0}}, "ante"),
        ({"options": {"wild": True}}, "no option 'wild'"),
        ({"assisted": "yes"}, "not a valid save"),
        ({"moves": [0] * 500_001}, "more than 500,000 moves"),
    ],
)
def test_a_bad_save_is_refused_with_its_name_and_the_cause(path, open_room, changes, cause):
    room = open_room()
    for read in (read_save, room.open):
        with pytest.raises(FileError, match=f"game.fivecard: .*{cause}"):
            read(edited(path, **changes))
    assert (list(room.history), room.settings.current.recent_files, room.heard) == ([], (), [])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b'{"format": "fivecard", "version": 1, "moves": [1, 2', "cut short"),
        # How deep a parser gets depends on the version of Python, and on the size of the stack.
        (b'{"x": ' + b"[" * 200_000, "(nested too deeply|cut short)"),
        (b" " * 16_000_001, "larger than 16 MB"),
        (b"\x80\x04pickle", "not UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_is_refused(path, data, cause):
    path.write_bytes(data)
    with pytest.raises(FileError, match=f"game.fivecard: .*{cause}"):
        read_save(path)


def test_a_failed_save_leaves_the_old_file_whole(path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    before = path.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="No space left"):
        write_save(path, session_for("poker").log)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["ante", "balance", "x"]), inner)
    ),
    max_leaves=6,
)
FIELDS = (
    "format",
    "version",
    "game",
    "rules",
    "options",
    "opponent",
    "deal",
    "assisted",
    "position",
    "moves",
)


@settings(max_examples=400, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.dictionaries(st.sampled_from(FIELDS), JSON, max_size=2), st.integers(0, 300), st.binary(max_size=3))
def test_any_file_opens_or_raises_our_own_error(path, changes, place, noise):
    data = json.dumps(json.loads(path.read_text()) | changes).encode()
    other = path.with_name("other.fivecard")
    other.write_bytes(data[:place] + noise + data[place:])
    with suppress(FileError):
        assert session_of(read_save(other)).view
