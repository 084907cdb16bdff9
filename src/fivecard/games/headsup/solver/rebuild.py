"""`python -m fivecard.solver.rebuild` solves every rung of the ladder again, and replaces its file."""

from fivecard.games.headsup.solver import ladder
from fivecard.games.headsup.solver.buckets import matchups
from fivecard.games.headsup.solver.equilibrium import solve
from fivecard.games.headsup.solver.game import value_bounds

_ITERATIONS = 800


def main() -> None:
    meetings, rungs, profiles = matchups(), ladder.rungs(), {}
    for done, rung in enumerate(rungs, 1):
        tree = rung.tree()
        profiles[rung] = solve(tree, meetings, _ITERATIONS)
        least, most = value_bounds(tree, meetings, profiles[rung])
        print(
            f"{done}/{len(rungs)}: ante {rung.ante}, stack {rung.stack:,}, "
            f"within {(most - least) / 2 / rung.ante:z.3%} of the ante",
            flush=True,
        )
    ladder.save(profiles, ladder.DATA)
    print(f"Wrote {ladder.DATA.stat().st_size / 1e6:.1f} MB to {ladder.DATA}.")


if __name__ == "__main__":
    main()
