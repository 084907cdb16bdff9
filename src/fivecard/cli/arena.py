"""`fivecard arena` and `fivecard exploit`, and the flags that `fivecard tournament` shares with them."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from typing import Annotated

import typer

from fivecard.checks import in_range, one_of
from fivecard.cli.output import JsonFlag, print_json, stages
from fivecard.engine.entry import Measures
from fivecard.engine.measures import SAMPLED_HANDS, Finding, Flags, Progress
from fivecard.errors import OptionError
from fivecard.games.catalogue import FIRST_GAME, GAMES
from fivecard.text import printable

TIME_LIMIT = 10
_MEASURES = {name: entry.measures for name, entry in GAMES.items() if entry.measures}
_BOT_HELP = (
    "An opponent such as expert, a baseline such as always-call, path/to/bot.py:Name or package.module:Name."
)

GameFlag = Annotated[str, typer.Option(metavar="|".join(_MEASURES), help="The game that the bots play.")]
Balance = Annotated[
    int | None, typer.Option(metavar="N", help="Each player's chips, before the ante.  [default: 200]")
]
Ante = Annotated[int | None, typer.Option(metavar="N", help="The ante.  [default: 10]")]
Rounds = Annotated[
    int | None,
    typer.Option(metavar="N", help="Measure a bot that learns over its first N rounds.  [default: 100]"),
]
Runs = Annotated[
    int | None,
    typer.Option(metavar="N", help="Play those rounds afresh N times, for less error.  [default: 20]"),
]
Deal = Annotated[
    int | None, typer.Option(metavar="N", help="The first deal number of whatever is dealt, to repeat it.")
]
TimeLimit = Annotated[
    float, typer.Option(metavar="SECONDS", help="How long a bot may take to load, or over one spot.")
]


def arena(
    first: Annotated[str, typer.Argument(metavar="BOT", help=_BOT_HELP)],
    second: Annotated[str, typer.Argument(metavar="OPPONENT", help="Another bot, or the same.")],
    game: GameFlag = FIRST_GAME,
    ante: Ante = None,
    balance: Balance = None,
    matches: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="Also play this many matches: each deal twice, with the seats swapped."
        ),
    ] = None,
    samples: Annotated[
        int | None, typer.Option(metavar="N", help="Also play some hands, and show the N that went worst.")
    ] = None,
    rounds: Rounds = None,
    runs: Runs = None,
    deal: Deal = None,
    time_limit: TimeLimit = TIME_LIMIT,
    json: JsonFlag = False,
) -> None:
    """Work out what one bot wins from another: exactly, or with an error if either learns.

    Example: fivecard arena classic always-call --matches 200
    """
    flags = Flags(balance, ante, matches, rounds, runs, deal, samples)
    if samples is not None:
        in_range("The number of samples", samples, 1, SAMPLED_HANDS)
    work = partial(measures_of(game, flags, time_limit).arena, first, second, flags)
    _run(work, game, (first, second), time_limit, json)


def exploit(
    bot: Annotated[str, typer.Argument(metavar="BOT", help=_BOT_HELP)],
    game: GameFlag = FIRST_GAME,
    ante: Ante = None,
    balance: Balance = None,
    all_amounts: Annotated[
        bool, typer.Option("--all-amounts", help="Try every legal amount, not a grid. Slower, and exact.")
    ] = False,
    time_limit: TimeLimit = TIME_LIMIT,
    json: JsonFlag = False,
) -> None:
    """Work out what a perfect opponent wins from a bot, and where.

    Example: fivecard exploit classic --all-amounts
    """
    flags = Flags(balance, ante, all_amounts=all_amounts or None)
    _run(partial(measures_of(game, flags, time_limit).exploit, bot, flags), game, (bot,), time_limit, json)


def measures_of(game: str, flags: Flags, time_limit: float) -> Measures:
    """The game's, if it takes all these flags."""
    measures = _MEASURES[one_of("--game", game, list(_MEASURES))]()
    if not time_limit > 0:
        raise OptionError(f"--time-limit must be more than 0 seconds, not {time_limit:g}.")
    for flag, value in flags._asdict().items():
        if value is not None and flag not in measures.flags:
            titles = " and ".join(GAMES[name].title for name, of in _MEASURES.items() if flag in of().flags)
            raise OptionError(f"--{flag.replace('_', '-')} is only for {titles}.")
    return measures


def is_built_in(game: str, bot: str) -> bool:
    opponents = GAMES[game].opponents
    return opponents is not None and bot in opponents.built_in


def _run(
    work: Callable[[Progress], Finding], game: str, bots: Sequence[str], time_limit: float, json: bool
) -> None:
    with stages() as progress:
        if all(is_built_in(game, bot) for bot in bots):
            found = work(progress)
        else:
            from fivecard.engine.bot_process import BotProcess, send_progress

            with closing(BotProcess(time_limit, progress, confined=False)) as process:
                found = process.call(work, send_progress)
    if json:
        print_json(found.fields)
    else:
        print(*map(printable, found.lines), sep="\n")
