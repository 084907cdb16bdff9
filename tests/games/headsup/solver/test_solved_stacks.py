"""The shipped equilibria must be what `solver.rebuild` would build."""

import numpy as np
import pytest

from fivecard.games.headsup.matchups import meetings
from fivecard.games.headsup.solver import rebuild, solved_stacks
from fivecard.games.headsup.solver.buckets import buckets, matchups
from fivecard.games.headsup.solver.game import value_bounds


@pytest.fixture(scope="module")
def dealt():
    return matchups()


@pytest.mark.parametrize("bucket", [0, 300, 500, 600, 800])
def test_buckets_meet_as_the_exact_table_says(dealt, bucket):
    exact = meetings((buckets() == bucket).astype(float))
    chance, edge = (np.bincount(buckets(), column) for column in (exact.total, exact.wins - exact.losses))
    # The solver leaves suits out, which shifts a few chances a little.
    assert np.abs(dealt.chance[bucket] - chance).sum() < 0.005 * chance.sum()
    assert np.abs(dealt.edge[bucket] - edge).sum() < 0.005 * chance.sum()


def test_the_file_is_small_and_holds_the_solved_stacks_and_no_more():
    assert solved_stacks.DATA.stat().st_size < 10_000_000
    with np.load(solved_stacks.DATA) as arrays:
        assert {name.removesuffix("-largest") for name in arrays} == {
            solved.name for solved in solved_stacks.every_stack()
        }


def test_every_solved_stack_is_an_equilibrium_of_its_own_tree(dealt):
    for solved in solved_stacks.every_stack():
        tree, profile = solved_stacks.load(solved)
        least, most = value_bounds(tree, dealt, profile)
        assert abs(most - least) / 2 < 0.002 * solved.ante, solved


def test_a_rebuild_gives_the_shipped_stack_again(dealt, tmp_path, monkeypatch, capsys):
    solved = solved_stacks.SolvedStack(2, 3)
    _, shipped = solved_stacks.load(solved)
    monkeypatch.setattr(solved_stacks, "DATA", tmp_path / "solved_stacks.npz")
    monkeypatch.setattr(solved_stacks, "every_stack", lambda: [solved])
    monkeypatch.setattr(rebuild, "matchups", lambda: dealt)
    rebuild.main()
    assert "1/1: ante 2, stack 3, within 0.0" in capsys.readouterr().out
    _, rebuilt = solved_stacks.load.__wrapped__(solved)
    # Rounding differs between processors.
    assert np.abs(np.concatenate(rebuilt) - np.concatenate(shipped)).mean() < 0.005
