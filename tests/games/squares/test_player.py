from dataclasses import replace
from functools import cache
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fivecard import Card, IllegalMoveError
from fivecard.cards.card import CARDS
from fivecard.games import Squares
from fivecard.games.squares.player.features import Lines, board_of, describe
from fivecard.games.squares.player.learn import gradients, learn, main
from fivecard.games.squares.player.network import Network, learned
from fivecard.games.squares.player.search import best_cell, expected_scores
from fivecard.games.squares.rules import LINES, SCORINGS, line_category


def played(number, moves=25, scoring="american"):
    squares = Squares(number, scoring=scoring)
    for _ in range(moves):
        squares.play(best_cell(squares.view()))
    return squares


@st.composite
def grids(draw):
    """Part-filled grids. A stripped deck makes the rare hands common."""
    deck = draw(st.sampled_from([CARDS, CARDS[24:], CARDS[::2]]))
    cards = draw(st.permutations(deck))[: draw(st.integers(0, 25))]
    return draw(st.permutations([*cards, *[None] * (25 - len(cards))]))


@given(grids())
def test_lines_are_ranked_as_the_rules_rank_them(grid):
    expected = [line_category([grid[cell] for cell in line if grid[cell]]) for line in LINES]
    assert Lines(board_of(grid)).categories().ravel().tolist() == expected


@pytest.mark.parametrize(
    "text",
    [
        *("As Ks Qs Js Ts", "Ad 2d 3d 4d 5d", "9c 9d 9h 9s 2c", "9c 9d 9h 2s 2c", "2h 4h 6h 8h Th"),
        *("Ah 2c 3d 4s 5h", "Ah Kc Qd Js Th", "Kh Qc 3d 2s Ah", "As Ks Qs Js", "9c 9d 9h 9s"),
    ],
)
def test_rare_lines_are_ranked_as_the_rules_rank_them(text):
    cards = [Card.parse(word) for word in text.split()]
    board = board_of([*cards, *[None] * (25 - len(cards))])
    assert Lines(board).categories()[0, 0, 0] == line_category(cards)


@given(grids(), st.permutations(range(5)), st.permutations(range(4)))
def test_a_value_ignores_the_order_of_lines_their_direction_and_the_names_of_suits(grid, rows, suits):
    turned = [grid[5 * row + column] for column in range(5) for row in rows]
    renamed = [card and Card(card.rank, suits[card.suit]) for card in turned]
    one, other = learned("american").values(np.concatenate([board_of(grid), board_of(renamed)], axis=2))
    assert one == pytest.approx(other, abs=1e-2)


@pytest.mark.parametrize(
    ("moves", "scoring"), [(24, "american"), (23, "english"), (22, "american"), (21, "english")]
)
def test_the_last_cards_are_solved_exactly(moves, scoring):
    view = played(5, moves, scoring).view()

    @cache
    def points(line):
        return SCORINGS[scoring].points[line_category([CARDS[card] for card in line])]

    def placings(grid, card):
        return {
            cell: value((*grid[:cell], card, *grid[cell + 1 :])) for cell in range(25) if grid[cell] is None
        }

    @cache
    def value(grid):
        if None not in grid:
            return sum(points(tuple(grid[cell] for cell in line)) for line in LINES)
        return fmean(max(placings(grid, card).values()) for card in range(52) if card not in grid)

    expected = placings(tuple(card and card.index for card in view.grid), view.card.index)
    assert expected_scores(view) == pytest.approx(expected)


@pytest.mark.parametrize("scoring", SCORINGS)
def test_every_empty_cell_has_a_figure_and_the_best_is_played(scoring):
    squares = Squares(11, scoring=scoring)
    while (view := squares.view()).card:
        scores, cell = expected_scores(view), best_cell(view)
        assert list(scores) == [cell for cell in range(25) if not view.grid[cell]]
        assert np.isfinite(list(scores.values())).all()
        assert scores[cell] == max(scores.values())
        squares.play(cell)
    assert scores[cell] == view.score
    with pytest.raises(IllegalMoveError, match="full"):
        best_cell(view)


def test_advice_ignores_the_order_of_the_stock():
    games = (Squares(number) for number in range(1, 1000))
    one, other = [game for game in games if game.view().card == Card.parse("7h")][:2]
    assert expected_scores(one.view()) == expected_scores(other.view())
    assert len(set(expected_scores(one.view()).values())) == 1
    one.play(0)
    other.play(0)
    assert one.view().card != other.view().card


@pytest.mark.parametrize("cells", [range(4), range(2, 22, 5)])
def test_a_royal_flush_is_finished_in_a_row_or_a_column(cells):
    placed = dict(zip(cells, map(Card.parse, ["As", "Ks", "Qs", "Js"]), strict=True))
    view = replace(Squares(1).view(), grid=tuple(map(placed.get, range(25))), card=Card.parse("Ts"))
    assert best_cell(view) == cells[-1] + cells.step


@pytest.mark.parametrize(("scoring", "floor"), [("american", 120), ("english", 50)])
def test_the_player_scores_well_and_knows_it(scoring, floor):
    scores = [played(number, scoring=scoring).view().score for number in range(1, 41)]
    assert fmean(scores) >= floor
    assert expected_scores(Squares(1, scoring=scoring).view())[0] == pytest.approx(fmean(scores), rel=0.08)


def test_gradients_match_finite_differences():
    random = np.random.default_rng(1)
    network = Network("american", [weights.astype(np.float64) for weights in learned("american").weights])
    boards = np.concatenate([board_of(played(2, moves).view().grid) for moves in (3, 9)], axis=2)
    features, to_come = describe(boards, Lines(boards)), np.array([80.0, 140.0])
    found = [gradient for _, gradient in gradients(network, features, to_come)][::-1]

    def loss():
        return np.mean((network.forward(features)[0] - to_come) ** 2) / 2

    for weights, gradient in zip(network.weights, found, strict=True):
        nudge, before = random.normal(0, 1e-9, weights.shape), loss()
        weights += nudge
        assert loss() - before == pytest.approx((gradient * nudge).sum(), rel=1e-2)


def test_learning_improves_play():
    (_, first), *_, (_, last) = learn("american", games=2560)
    assert first < 70 < 90 < last


def test_one_command_learns_and_saves_a_network_for_each_scoring(tmp_path):
    main(games=128, folder=tmp_path)
    for scoring in SCORINGS:
        [(network, _)] = learn(scoring, games=128)
        for saved, weights in zip(learned(scoring, tmp_path).weights, network.weights, strict=True):
            assert saved == pytest.approx(weights)
