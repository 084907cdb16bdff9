import numpy as np
import pytest

from fivecard import strengths
from fivecard.bots import draw_strategy
from fivecard.games.draw.completions import completions
from fivecard.games.draw.exploit.arena import Entrant, button_winnings
from fivecard.games.draw.kinds import KINDS, all_kinds
from fivecard.games.draw.opponents.expert import Expert
from fivecard.games.draw.solver.abstraction import CANDIDATE_COUNTS, Abstraction, abstraction
from fivecard.games.draw.solver.rebuild import Regrets, Solver, save
from fivecard.games.draw.solver.solution import SolvedTables
from fivecard.ranking.classes import CLASSES, HANDS


def test_regrets_find_the_equilibrium_of_lopsided_rock_paper_scissors():
    payoffs = np.array([[0, -1, 2], [1, 0, -1], [-2, 1, 0]], np.float32)
    players = Regrets(3, (1,)), Regrets(3, (1,))
    for iteration in range(1, 1000):
        for player, other in (players, players[::-1]):
            player.learn(payoffs @ other.split(np.ones(1, np.float32), iteration), iteration)
    assert players[0].average().ravel() == pytest.approx([0.25, 0.5, 0.25], abs=0.01)


def test_a_solved_game_without_a_draw_is_saved_played_and_worth_what_the_solver_says(tmp_path):
    size, dealt = 16, np.cumsum([hand_class.hands for hand_class in CLASSES])
    buckets = (dealt - 1) * size // HANDS
    groups = buckets[strengths(all_kinds().hands) - 1]
    shares = np.bincount(groups, all_kinds().counts / HANDS).astype(np.float32)
    chances = [np.eye(size, dtype=np.float32), *[np.zeros((0, size), np.float32)] * 5]
    solver = Solver(
        Abstraction(np.zeros((1, KINDS), np.uint8), groups, buckets, shares, chances, np.arange(size)[None])
    )
    value = [solver.iterate() for _ in range(160)][-1]
    save(solver, value, tmp_path / "pat.npz")

    solution = SolvedTables(tmp_path / "pat.npz")
    solved, raiser = Entrant(Expert(solution), "pat"), Entrant(draw_strategy("always-raise"), "raiser")
    assert button_winnings(solved, solved) == pytest.approx(solution["value"], abs=0.005)
    assert button_winnings(raiser, solved) < solution["value"] < button_winnings(solved, raiser)


def test_a_groups_draws_end_nearly_as_each_of_its_hands_do():
    game = abstraction()
    chances = np.vstack(game.chances)
    for kind in np.random.default_rng(3).integers(KINDS, size=25):
        for count, discard, row in zip(
            CANDIDATE_COUNTS, game.discards[:, kind], game.rows[:, game.groups[kind]], strict=True
        ):
            assert np.bitwise_count(discard) == count
            ways = np.bincount(game.buckets, completions(all_kinds().hands[kind])[discard])
            assert np.abs(ways / ways.sum() - chances[row]).sum() < 0.006
