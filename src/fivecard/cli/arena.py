"""`fivecard arena`."""

import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from fivecard.cli.output import JsonFlag, print_json, progress
from fivecard.cli.stakes import (
    BOT_HELP,
    Ante,
    Balance,
    BotGame,
    GameFlag,
    headsup_stakes,
    refuse_in_draw,
    warn_if_slow,
)
from fivecard.errors import OptionError
from fivecard.text import count

if TYPE_CHECKING:
    from fivecard.games.headsup.exploit.matches import Series

_ROUNDS, _RUNS = 100, 20


def arena(
    first: Annotated[str, typer.Argument(metavar="BOT", help=BOT_HELP)],
    second: Annotated[str, typer.Argument(metavar="OPPONENT", help="Another bot, or the same.")],
    game: GameFlag = BotGame.HEADSUP,
    ante: Ante = None,
    balance: Balance = None,
    matches: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="Also play this many matches: each deal twice, with the seats swapped."
        ),
    ] = None,
    rounds: Annotated[
        int | None,
        typer.Option(
            metavar="N", help=f"Measure a bot that learns over its first N rounds.  [default: {_ROUNDS}]"
        ),
    ] = None,
    runs: Annotated[
        int | None,
        typer.Option(
            metavar="N", help=f"Play those rounds afresh N times, for less error.  [default: {_RUNS}]"
        ),
    ] = None,
    deal: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="The first deal number of the matches or the learning, to repeat them."
        ),
    ] = None,
    json: JsonFlag = False,
) -> None:
    """Work out what one bot wins from another: exactly, or with an error if either learns.

    Example: fivecard arena classic always-call --matches 200
    """
    if game is BotGame.DRAW:
        from fivecard.cli.draw_measures import draw_arena

        refuse_in_draw({"--ante": ante, "--balance": balance, "--matches": matches, "--deal": deal})
        refuse_in_draw({"--rounds": rounds, "--runs": runs})
        draw_arena(first, second, json)
    else:
        rounds, runs = _ROUNDS if rounds is None else rounds, _RUNS if runs is None else runs
        _headsup_arena(first, second, *headsup_stakes(balance, ante), matches, rounds, runs, deal, json)


def _headsup_arena(
    first: str,
    second: str,
    balance: int,
    ante: int,
    matches: int | None,
    rounds: int,
    runs: int,
    deal: int | None,
    json: bool,
) -> None:
    from fivecard.bots import strategy
    from fivecard.cards.shuffle import deal_number_or_new
    from fivecard.games.headsup.exploit import duration
    from fivecard.games.headsup.exploit.arena import Entrant, chips_per_round
    from fivecard.games.headsup.exploit.matches import learn, play_matches

    series = learning = None
    # What a bot prints must not end up in the JSON.
    with redirect_stdout(sys.stderr):
        bots = Entrant(strategy(first), first), Entrant(strategy(second), second)
        learns = any(bot.learns for bot in bots)
        if deal is not None and matches is None and not learns:
            raise OptionError(
                "--deal needs --matches, or a bot that learns. The exact figure covers every deal."
            )
        deal = deal_number_or_new(deal)
        seconds = duration.learning(bots, rounds, runs) * learns
        if matches is not None:
            seconds += duration.playing_matches(bots, matches, balance, ante)
        warn_if_slow(seconds, f"Fewer {'--rounds or --runs' if matches is None else '--matches'} take less.")

        if matches is not None:
            with progress("Playing matches") as report:
                series = play_matches(
                    *bots, matches, balance=balance, ante=ante, deal_number=deal, report=report
                )
        if learns:
            with progress("Learning") as report:
                learning = learn(
                    *bots, rounds, runs=runs, balance=balance, ante=ante, deal_number=deal, report=report
                )
            chips = learning.chips_per_round
        else:
            with progress("Counting every deal") as report:
                chips = chips_per_round(*bots, balance=balance, ante=ante, report=report)

    if json:
        details = (asdict(learning) if learning else {}) | (asdict(series) if series else {})
        if "deal" in details:
            details["deal_text"] = str(deal)
        print_json(
            {"chips_per_round": chips, "bots": [first, second], "balance": balance, "ante": ante, **details}
        )
        return
    result = (
        f"{'wins' if chips > 0 else 'loses'} {abs(chips):,.3f} chips a round"
        if round(chips, 3)
        else "breaks even"
    )
    print(
        f"With {balance:,} each and an ante of {ante:,}, {first} {result} against {second}, over both seats."
    )
    if learning:
        print(
            f"That is over the first {count(rounds, 'round')}, learning from nothing: the mean of "
            f"{runs:,} runs from deal {deal}, with a standard error of {learning.standard_error:,.3f}."
        )
    if series:
        _print_series(series)


def _print_series(series: "Series") -> None:
    from fivecard.games.headsup.exploit.matches import MAX_ROUNDS

    low, high = series.interval
    print(
        f"It won {series.won:,} of {series.matches:,} matches from deal {series.deal}: "
        f"a win rate of {series.win_rate:.1%} (95% interval {low:.1%} to {high:.1%})."
    )
    if series.unfinished:
        print(f"{series.unfinished:,} had not ended after {MAX_ROUNDS:,} rounds, and count as half a win.")
