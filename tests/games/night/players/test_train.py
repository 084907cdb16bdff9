import json
import os
import subprocess
import sys

# Compiling would take far longer than these few passes do.
SCRIPT = """
import numpy as np
from fivecard.games.night.players import self_play, spots, train

learned = self_play.nothing_learned()
dealt, finals = np.full(48, 1 / 48, np.float32), np.tile(np.eye(48, dtype=np.float32), (4, 1, 1))
self_play.make_passes(learned, dealt, finals, np.tile([spots.NO_LIMIT, 2, 100, 100], (40, 1)))
train._LEAST_VISITS = 1
print([list(folds) for actions, folds in train.strategies_of(learned).values() if actions == 0b11])
"""


def test_training_finds_the_hands_that_have_the_odds_to_call():
    """Calling 50 for a pot of 200 needs a quarter of it, which group 12 of 48 is the first to have."""
    environment = os.environ | {"NUMBA_DISABLE_JIT": "1"}
    done = subprocess.run([sys.executable, "-c", SCRIPT], env=environment, capture_output=True, text=True)
    assert done.stderr == ""
    folds = json.loads(done.stdout)[-1]
    assert min(folds[:8]) > 45 and max(folds[20:]) < 15
