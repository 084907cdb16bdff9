"""The shipped ladder must be what the code would build. `python -m fivecard.solver.rebuild` renews it."""

import numpy as np
import pytest

from fivecard.games.headsup.matchups import meetings
from fivecard.games.headsup.solver import ladder, rebuild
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


def test_the_file_is_small_and_holds_the_rungs_and_no_more():
    assert ladder.DATA.stat().st_size < 10_000_000
    with np.load(ladder.DATA) as arrays:
        assert {name.removesuffix("-largest") for name in arrays} == {rung.name for rung in ladder.rungs()}


def test_every_rung_is_an_equilibrium_of_its_own_tree(dealt):
    for rung in ladder.rungs():
        tree, profile = ladder.load(rung)
        least, most = value_bounds(tree, dealt, profile)
        assert abs(most - least) / 2 < 0.002 * rung.ante, rung


def test_a_rebuild_gives_the_shipped_rung_again(dealt, tmp_path, monkeypatch, capsys):
    rung = ladder.Rung(2, 3)
    _, shipped = ladder.load(rung)
    monkeypatch.setattr(ladder, "DATA", tmp_path / "ladder.npz")
    monkeypatch.setattr(ladder, "rungs", lambda: [rung])
    monkeypatch.setattr(rebuild, "matchups", lambda: dealt)
    rebuild.main()
    assert "1/1: ante 2, stack 3, within 0.0" in capsys.readouterr().out
    _, rebuilt = ladder.load.__wrapped__(rung)
    # Rounding differs between processors.
    assert np.abs(np.concatenate(rebuilt) - np.concatenate(shipped)).mean() < 0.005
