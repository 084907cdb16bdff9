import pytest

from fivecard.games.catalogue import entry_of
from fivecard.presentation.games import position_of
from fivecard.storage.settings import Settings


@pytest.mark.parametrize("options", [{}, {"ties": "category"}, {"face_down": True}])
def test_poker_says_that_you_are_ahead_just_when_the_open_cards_would_win(options):
    entry, said = entry_of("poker"), []
    for deal in range(1, 41):
        setup, game = entry.new_log(options, deal_number=deal).setup, entry.rules(deal_number=deal, **options)
        frame = position_of(setup, game.view(), Settings()).frame()
        game.play("find")
        said.append("already ahead" in frame.board.detail)
        assert said[-1] == ("already ahead" in frame.question)
        assert said[-1] == (game.outcome == "won" and "face_down" not in options)
    assert any(said) != ("face_down" in options)
