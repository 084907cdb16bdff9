"""Which matches count for the ladder."""

import pytest

from fivecard.games.catalogue import GAMES


@pytest.mark.parametrize("entry", GAMES.values(), ids=GAMES)
def test_every_preset_counts_and_every_game_introduces_itself(entry):
    assert all(map(entry.counts_for_ladder, entry.presets.values()))
    assert bool(entry.presets) == bool(entry.opponents) == entry.counts_for_ladder({})
    assert len(entry.introduction) == 3


@pytest.mark.parametrize(
    ("game", "options", "counts"),
    [
        ("headsup", {"balance": 1}, False),
        ("headsup", {"balance": 199}, False),
        ("headsup", {"ante": 11}, False),
        ("headsup", {"double_every": 8}, False),
        ("headsup", {"balance": (1000, 10)}, False),
        ("headsup", {"balance": 20, "ante": 1, "double_every": 12}, True),
        ("headsup", {"balance": 1000}, True),
        ("draw", {"hands": 18}, False),
        ("draw", {"hands": 22}, True),
    ],
)
def test_a_shorter_match_does_not_count(game, options, counts):
    assert GAMES[game].counts_for_ladder(options) is counts
