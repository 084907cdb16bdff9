"""`fivecard arena` and `fivecard exploit`, and the flags that `fivecard tournament` shares with them."""

from collections.abc import Callable, Collection
from contextlib import closing
from functools import partial
from typing import Annotated

import typer

from fivecard.checks import in_range, one_of
from fivecard.cli.output import JsonFlag, print_json, stages
from fivecard.engine.entry import Measures
from fivecard.engine.measures import SAMPLED_HANDS, TIME_LIMIT, Finding, Flags, Progress
from fivecard.errors import OptionError
from fivecard.games.catalogue import FIRST_GAME, GAMES
from fivecard.text import printable

_MEASURES = {name: entry.measures for name, entry in GAMES.items() if entry.measures}
_ARENA_GAMES = (*_MEASURES, "night")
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
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT BOT...", help=f"{_BOT_HELP} Poker Night takes two to six, and bare files."
        ),
    ],
    game: Annotated[
        str, typer.Option(metavar="|".join(_ARENA_GAMES), help="The game that the bots play.")
    ] = FIRST_GAME,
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
    limit: Annotated[
        str | None, typer.Option(metavar="no|pot|fixed", help="Poker Night's betting limit.  [default: no]")
    ] = None,
    hands: Annotated[
        int | None, typer.Option(metavar="N", help="Play N hands of Poker Night.  [default: 6000]")
    ] = None,
    deal: Deal = None,
    time_limit: TimeLimit = TIME_LIMIT,
    json: JsonFlag = False,
) -> None:
    """Work out what one bot wins from another: exactly, or with an error if either learns.

    At Poker Night, two to six play each deal from every seat, with 1,000 chips unless --balance is given.

    Example: fivecard arena classic always-call --matches 200
    """
    flags = Flags(balance, ante, matches, rounds, runs, deal, samples)
    if one_of("--game", game, _ARENA_GAMES) == "night":
        from fivecard.games.night import arena as night
        from fivecard.games.night.players.registry import BUILT_IN

        _check_flags(flags, ("balance", "deal"), time_limit)
        work = partial(night.arena, bots, limit, hands, balance, deal)
        _run(work, BUILT_IN.keys() >= set(bots), time_limit, json)
        return
    if limit is not None or hands is not None:
        raise OptionError(
            f"--{'hands' if limit is None else 'limit'} is only for Poker Night: add --game night."
        )
    if len(bots) != 2:
        raise OptionError(f"{GAMES[game].title} takes two bots, not {len(bots)}. See fivecard arena --help")
    if samples is not None:
        in_range("The number of samples", samples, 1, SAMPLED_HANDS)
    work = partial(measures_of(game, flags, time_limit).arena, bots[0], bots[1], flags)
    _run(work, all(is_built_in(game, bot) for bot in bots), time_limit, json)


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
    work = partial(measures_of(game, flags, time_limit).exploit, bot, flags)
    _run(work, is_built_in(game, bot), time_limit, json)


def measures_of(game: str, flags: Flags, time_limit: float) -> Measures:
    """The game's, if it takes all these flags."""
    measures = _MEASURES[one_of("--game", game, list(_MEASURES))]()
    _check_flags(flags, measures.flags, time_limit)
    return measures


def _check_flags(flags: Flags, taken: Collection[str], time_limit: float) -> None:
    if not time_limit > 0:
        raise OptionError(f"--time-limit must be more than 0 seconds, not {time_limit:g}.")
    for flag, value in flags._asdict().items():
        if value is not None and flag not in taken:
            titles = " and ".join(GAMES[name].title for name, of in _MEASURES.items() if flag in of().flags)
            raise OptionError(f"--{flag.replace('_', '-')} is only for {titles}.")


def is_built_in(game: str, bot: str) -> bool:
    opponents = GAMES[game].opponents
    return opponents is not None and bot in opponents.built_in


def _run(work: Callable[[Progress], Finding], built_in: bool, time_limit: float, json: bool) -> None:
    """Do the work and print it. With a user's bot, it runs in a process that can be stopped."""
    with stages() as progress:
        if built_in:
            found = work(progress)
        else:
            from fivecard.engine.bot_process import BotProcess, send_progress

            with closing(BotProcess(time_limit, progress, confined=False)) as process:
                found = process.call(work, send_progress)
    if json:
        print_json(found.fields)
    else:
        print(*map(printable, found.lines), sep="\n")
