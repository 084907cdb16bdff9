"""`fivecard arena --game draw` and `fivecard exploit --game draw`."""

import sys
from contextlib import redirect_stdout

from fivecard.cli.output import print_json, progress
from fivecard.games.draw.exploit.arena import Entrant
from fivecard.games.draw.exploit.commands import Winnings, exploitability, ignores_suits, winnings
from fivecard.games.draw.exploit.real_deck import Estimate
from fivecard.games.draw.opponents.registry import draw_strategy
from fivecard.games.draw.solver.solution import shipped


def draw_arena(first: str, second: str, json: bool) -> None:
    # What a bot prints must not end up in the JSON.
    with redirect_stdout(sys.stderr), progress("Counting every deal") as report:
        bots = [Entrant(draw_strategy(name), name) for name in (first, second)]
        inexact = [bot.name for bot in bots if not ignores_suits(bot)]
        won = winnings(bots[0], bots[1], report)
    mean, real = won.separate_decks, won.real_deck
    if json:
        print_json(
            {
                # Heads-Up's name for the mean, so that one program can read either game.
                "chips_per_round": mean,
                "big_blinds_per_hand": mean,
                "real_deck": real.mean,
                **_shared_fields(won, inexact),
                "bots": [first, second],
            }
        )
        return
    result = (
        f"{'wins' if mean > 0 else 'loses'} {abs(mean):.4f} big blinds a hand"
        if round(mean, 4)
        else "breaks even"
    )
    print(f"With separate decks, {first} {result} against {second}, over both seats.")
    print(f"It makes {_by_seat(won)}.")
    print(f"With the real deck, a sample of deals gives it {_sampled(real)}.")
    _warn(inexact)


def draw_exploit(name: str, json: bool) -> None:
    with redirect_stdout(sys.stderr), progress("Finding the best response") as report:
        bot = Entrant(draw_strategy(name), name)
        inexact = [] if ignores_suits(bot) else [name]
        won = exploitability(bot, report)
    real, value = won.real_deck, float(shipped()["value"])
    if json:
        print_json(
            {
                "exploitability": won.separate_decks,
                "real_deck_lower_bound": real.mean,
                **_shared_fields(won, inexact),
                "game_value": value,
                "bot": name,
            }
        )
        return
    print(f"What a perfect opponent wins from {name}, in big blinds a hand over both seats:")
    print(f"  with separate decks  {won.separate_decks:z.4f} ({_by_seat(won)})")
    print(f"  with the real deck   at least {_sampled(real)}")
    print("Draw is played with the real deck, where your own cards hint at the other player's.")
    print(f"The game's value, with separate decks, is {value:.3f} to the button.")
    _warn(inexact)


def _shared_fields(won: Winnings, inexact: list[str]) -> dict[str, object]:
    return {
        "real_deck_error": won.real_deck.error,
        "as_button": won.as_button,
        "as_big_blind": won.as_big_blind,
        "exact": not inexact,
        "game": "draw",
        "unit": "big blinds a hand",
    }


def _by_seat(won: Winnings) -> str:
    return f"{won.as_button:+z.4f} as the button and {won.as_big_blind:+z.4f} as the big blind"


def _sampled(estimate: Estimate) -> str:
    return f"{estimate.mean:z.3f} ± {estimate.error:.3f} (one standard error)"


def _warn(inexact: list[str]) -> None:
    for name in dict.fromkeys(inexact):
        print(
            f"The counting is only approximate for {name}, which plays alike hands differently: "
            "it asks about one hand of each kind before the draw, and one of each strength after it."
        )
