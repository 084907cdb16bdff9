"""`python -m fivecard.games.draw.solver.rebuild` solves for the Expert again, and replaces its file."""

from pathlib import Path
from typing import Any

import numpy as np

from fivecard.games.draw.betting import BIG_BLIND
from fivecard.games.draw.solver.abstraction import abstraction
from fivecard.games.draw.solver.equilibrium import Solver
from fivecard.games.draw.solver.solution import DATA, table_name

_ITERATIONS = 1500
_FINE_STEPS = 4000
"""After the draw, a rare bluff is spread over many hands, and rounding it to a byte would lose it."""


def save(solver: Solver, value: float, path: Path) -> None:
    """Write the solver's average play, and the chips that the button wins with it."""
    game = solver.game
    tables: dict[str, Any] = {
        "discards": game.discards,
        "groups": game.groups.astype(np.uint16),
        "buckets": game.buckets.astype(np.uint16),
        "value": value / BIG_BLIND,
    }
    for decisions in (solver.first.decisions, *solver.draws.values()):
        for spot, decision in decisions.items():
            tables[table_name(spot.history)] = np.rint(255 * decision.average()).astype(np.uint8)
    for spot, decision in solver.second.decisions.items():
        tables[table_name(spot.history)] = np.rint(_FINE_STEPS * decision.average()).astype(np.uint16)
    np.savez_compressed(path, **tables)


def main() -> None:
    solver = Solver(abstraction())
    for done in range(1, _ITERATIONS + 1):
        value = solver.iterate()
        if done % 50 == 0:
            print(
                f"{done}/{_ITERATIONS}: the button wins {value / BIG_BLIND:.4f} big blinds a hand", flush=True
            )
    save(solver, value, DATA)
    print(f"Wrote {DATA.stat().st_size / 1e6:.1f} MB to {DATA}.")


if __name__ == "__main__":
    main()
