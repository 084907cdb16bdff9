"""`python -m fivecard.games.headsup.solver.rebuild` solves every stack again, and replaces their file."""

from fivecard.games.headsup.solver import solved_stacks
from fivecard.games.headsup.solver.buckets import matchups
from fivecard.games.headsup.solver.equilibrium import solve
from fivecard.games.headsup.solver.game import value_bounds

_ITERATIONS = 800


def main() -> None:
    meetings, stacks, profiles = matchups(), solved_stacks.every_stack(), {}
    for done, solved in enumerate(stacks, 1):
        tree = solved.tree()
        profiles[solved] = solve(tree, meetings, _ITERATIONS)
        least, most = value_bounds(tree, meetings, profiles[solved])
        print(
            f"{done}/{len(stacks)}: ante {solved.ante}, stack {solved.stack:,}, "
            f"within {(most - least) / 2 / solved.ante:z.3%} of the ante",
            flush=True,
        )
    solved_stacks.save(profiles, solved_stacks.DATA)
    print(f"Wrote {solved_stacks.DATA.stat().st_size / 1e6:.1f} MB to {solved_stacks.DATA}.")


if __name__ == "__main__":
    main()
