import pytest

from fivecard import Card, Category, Deck, Hand, IllegalMoveError
from fivecard.games import Outcome, Squares
from fivecard.games.squares.rules import SCORINGS, line_category


def filled(number, **options):
    game = Squares(number, **options)
    for cell in range(25):
        game.play(cell)
    return game.view()


def test_the_tables_of_points():
    assert SCORINGS["american"] == (tuple(reversed((100, 75, 50, 25, 20, 15, 10, 5, 2, 0))), 100)
    assert SCORINGS["english"] == (tuple(reversed((30, 30, 16, 10, 5, 12, 6, 3, 1, 0))), 70)


@pytest.mark.parametrize("scoring", SCORINGS)
def test_every_row_and_column_scores_as_a_hand(scoring):
    cards, view = Deck(3).draw(25), filled(3, scoring=scoring)
    lines = [cards[start : start + 5] for start in range(0, 25, 5)] + [cards[start::5] for start in range(5)]
    assert view.grid == tuple(cards)
    assert view.points == tuple(SCORINGS[scoring].points[Hand(line).category] for line in lines)
    assert (view.score, view.card, view.outcome) == (sum(view.points), None, Outcome.LOST)


def test_a_grid_wins_from_the_target_up(monkeypatch):
    score = filled(3).score
    for target, outcome in ((score, Outcome.WON), (score + 1, Outcome.LOST)):
        monkeypatch.setitem(SCORINGS, "american", SCORINGS["american"]._replace(target=target))
        assert filled(3).outcome is outcome


@pytest.mark.parametrize(
    ("cards", "category"),
    [
        ("Ah Kh Qh Jh", Category.HIGH_CARD),
        ("Ah As", Category.ONE_PAIR),
        ("Ah As 2c 2d", Category.TWO_PAIR),
        ("Ah As Ac 2d", Category.THREE_OF_A_KIND),
        ("Ah As Ac Ad", Category.FOUR_OF_A_KIND),
    ],
)
def test_an_unfinished_line_counts_its_matched_ranks(cards, category):
    assert line_category([Card.parse(card) for card in cards.split()]) is category


def test_a_card_is_placed_for_good():
    game = Squares(1)
    game.play(12)
    with pytest.raises(IllegalMoveError, match="Choose an empty one"):
        game.play(12)


def test_shuffle_returns_the_card_to_the_stock_and_is_fixed_by_the_deal():
    games, turned = (Squares(5), Squares(5)), set()
    for game in games:
        game.play(0)
    for _ in range(600):
        for game in games:
            game.play("shuffle")
        assert games[0].view() == games[1].view()
        turned.add(games[0].view().card)
    assert len(turned) == 51
    assert games[0].view().grid[0] not in turned
