"""Heads-Up in the catalogue."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fivecard.engine.agents import Opponent, Opponents
from fivecard.engine.coach import Coach
from fivecard.engine.entry import Entry, Measures, Option
from fivecard.engine.log import Options
from fivecard.games.headsup.opponents import registry
from fivecard.games.headsup.opponents.agent import HeadsUpBot
from fivecard.games.headsup.rules import Game, HeadsUpView

if TYPE_CHECKING:
    from fivecard.engine.trainer import Trainer

_BALANCE, _ANTE = 200, 10
_QUICK = 10
"""The rounds between doublings in a quick match."""


def _coach(opponent: Opponent | None) -> Coach[HeadsUpView]:
    from fivecard.games.headsup.coach.coach import HeadsUpCoach

    return HeadsUpCoach(opponent)


def _measures() -> Measures:
    from fivecard.games.headsup.exploit.commands import MEASURES

    return MEASURES


def _trainer() -> Trainer[HeadsUpView]:
    from fivecard.games.headsup.trainer import HeadsUpTrainer

    return HeadsUpTrainer()


def _length(options: Options) -> str:
    balance, doubling = options["balance"], options["double_every"]
    chips = (
        f"{balance[0]:,} chips to {balance[1]:,}" if isinstance(balance, list) else f"{balance:,} chips each"
    )
    if not doubling:
        return f"{chips}, and an ante of {options['ante']:,}"
    return f"{chips}, and an ante of {options['ante']:,} that doubles every {doubling:,} rounds"


def _long_enough(options: Options) -> bool:
    """No fewer antes in a balance than a quick match has, and no quicker doubling."""
    match options:
        case {"balance": int(balance), "ante": int(ante), "double_every": int(doubling)}:
            return balance * _ANTE >= _BALANCE * ante and not 0 < doubling < _QUICK
    return False  # Uneven balances.


HEADS_UP = Entry(
    name="headsup",
    title="Heads-Up",
    summary="Five cards, one round of betting, and an opponent to outwit.",
    picture=("?? ?? ?? ?? ??", "9h Kc Ks Ad Ah"),
    how_to_play=(
        "You play the computer for chips, until one of you has none.",
        "Ante: only one player pays it each round: you in odd rounds, the computer in even ones.",
        "Deal: five hidden cards each, from a freshly shuffled deck. There is no draw.",
        "Open: the player who did not pay the ante checks, or bets any amount.",
        "Answer: the other player folds, calls or raises. After a check, they check or bet.",
        "Last word: after a raise, or a bet that follows a check, the opener folds or calls. "
        "Nobody raises again.",
        "Settle: a fold gives up the pot and shows no cards. Otherwise the stronger hand takes it. "
        "A tie splits it, and an odd chip goes to whoever paid the ante.",
        "Chips beyond what the opponent can match stay with the bettor, so you can always afford a call.",
    ),
    rules=Game,
    coach=_coach,
    trainer=_trainer,
    opponents=Opponents(registry.LADDER, "classic", registry.BUILT_IN, registry.seated, HeadsUpBot),
    measures=_measures,
    options=(
        Option("balance", "Balance", "Each player's chips at the start", _BALANCE),
        Option("ante", "Ante", "What one player pays at the start of each round", _ANTE),
        Option("double_every", "Doubling", "Rounds until the ante doubles (even, or 0 for never)", 0),
    ),
    presets={"Quick match": {"double_every": _QUICK}, "Fixed ante": {"double_every": 0}},
    length=_length,
    long_enough=_long_enough,
    introduction=(
        "You each get five hidden cards, and play for the chips in the middle. The better poker hand takes "
        "them.",
        "Like your cards? Add chips: that is a bet. Facing one, you can match it (call), add more (raise) "
        "or give up (fold).",
        "To pass without adding any is to check. Win all the other player's chips, and you win the match.",
    ),
)
