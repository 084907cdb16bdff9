import json

from fivecard.storage.settings import Settings


def test_settings_are_remembered_and_two_copies_keep_each_others(open_room):
    first, second = open_room(), open_room()
    first.settings.change(felt="blue", window_size=(900, 700))
    second.settings.change(docked=True)
    assert open_room().settings.current == Settings(felt="blue", window_size=(900, 700), docked=True)


def test_one_bad_value_does_not_cost_the_rest_and_unknown_ones_are_kept(open_room, home):
    home.mkdir()
    (home / "settings.json").write_text(
        '\ufeff{"docked": true, "animation": 7, "sound": "on"}', encoding="utf-8"
    )
    settings = open_room().settings
    assert settings.current == Settings(docked=True)
    settings.change(sort_hand=True)
    assert json.loads((home / "settings.json").read_text())["sound"] == "on"


def test_a_damaged_file_is_set_aside(open_room, home):
    home.mkdir()
    (home / "settings.json").write_text('{"docked": tr')
    room = open_room()
    (aside,) = home.glob("settings-damaged-*")
    assert (room.settings.current, aside.read_text()) == (Settings(), '{"docked": tr')
    assert aside.name in room.heard[0] and "line 1 column 12" in room.heard[0]
