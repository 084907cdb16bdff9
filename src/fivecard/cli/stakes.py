"""What `arena` and `exploit` share."""

import sys
from enum import StrEnum
from typing import Annotated

import typer

from fivecard.errors import OptionError
from fivecard.text import count

BOT_HELP = (
    "An opponent such as expert, a baseline such as always-call, path/to/bot.py:Name or package.module:Name."
)
BALANCE, ANTE = 200, 10
_HOUR = 3600


class BotGame(StrEnum):
    HEADSUP = "headsup"
    DRAW = "draw"


GameFlag = Annotated[
    BotGame, typer.Option(help="Heads-Up, or Five-Card Draw, measured in big blinds a hand.")
]
Balance = Annotated[
    int | None, typer.Option(metavar="N", help=f"Each player's chips, before the ante.  [default: {BALANCE}]")
]
Ante = Annotated[int | None, typer.Option(metavar="N", help=f"The ante.  [default: {ANTE}]")]


def headsup_stakes(balance: int | None, ante: int | None) -> tuple[int, int]:
    return BALANCE if balance is None else balance, ANTE if ante is None else ante


def refuse_in_draw(flags: dict[str, object]) -> None:
    """Refuse the first of these Heads-Up flags that was given."""
    for flag, value in flags.items():
        if value is not None:
            raise OptionError(
                f"{flag} is only for Heads-Up. Five-Card Draw is measured by the hand, at its fixed limits."
            )


def warn_if_slow(seconds: float, advice: str) -> None:
    """Say on standard error that the work ahead may take an hour or more, and how to make it less."""
    hours = round(seconds / _HOUR)
    if hours:
        span = count(hours, "hour") if hours < 48 else count(round(hours / 24), "day")
        print(f"fivecard: This may take about {span}. {advice} Ctrl+C stops it.", file=sys.stderr, flush=True)
