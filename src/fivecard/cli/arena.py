"""`fivecard arena`."""

import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from typing import Annotated

import typer

from fivecard.cli.output import JsonFlag, print_json, progress
from fivecard.cli.stakes import BOT_HELP, Ante, Balance, BotGame, GameFlag, headsup_stakes, refuse_in_draw
from fivecard.errors import OptionError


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
    deal: Annotated[
        int | None,
        typer.Option(metavar="N", help="The first deal number of the matches, to repeat a series."),
    ] = None,
    json: JsonFlag = False,
) -> None:
    """Work out exactly what one bot wins from another.

    Example: fivecard arena classic always-call --matches 200
    """
    if game is BotGame.DRAW:
        from fivecard.cli.draw_measures import draw_arena

        refuse_in_draw({"--ante": ante, "--balance": balance, "--matches": matches, "--deal": deal})
        draw_arena(first, second, json)
    else:
        _headsup_arena(first, second, *headsup_stakes(balance, ante), matches, deal, json)


def _headsup_arena(
    first: str, second: str, balance: int, ante: int, matches: int | None, deal: int | None, json: bool
) -> None:
    from fivecard.bots import strategy
    from fivecard.games.headsup.exploit.arena import chips_per_round
    from fivecard.games.headsup.exploit.matches import MAX_ROUNDS, play_matches
    from fivecard.games.headsup.exploit.payoffs import Entrant

    if deal is not None and matches is None:
        raise OptionError("--deal needs --matches. The exact figure covers every deal.")
    series = None
    # What a bot prints must not end up in the JSON.
    with redirect_stdout(sys.stderr):
        bots = Entrant(strategy(first), first), Entrant(strategy(second), second)
        if matches is not None:
            with progress("Playing matches") as report:
                series = play_matches(
                    *bots, matches, balance=balance, ante=ante, deal_number=deal, report=report
                )
        with progress("Counting every deal") as report:
            chips = chips_per_round(*bots, balance=balance, ante=ante, report=report)

    if json:
        stakes = {"bots": [first, second], "balance": balance, "ante": ante}
        print_json({"chips_per_round": chips, **stakes, **(asdict(series) if series else {})})
        return
    result = (
        f"{'wins' if chips > 0 else 'loses'} {abs(chips):,.3f} chips a round"
        if round(chips, 3)
        else "breaks even"
    )
    print(
        f"With {balance:,} each and an ante of {ante:,}, {first} {result} against {second}, over both seats."
    )
    if series:
        low, high = series.interval
        print(
            f"It won {series.won:,} of {series.matches:,} matches from deal {series.deal}: "
            f"a win rate of {series.win_rate:.1%} (95% interval {low:.1%} to {high:.1%})."
        )
        if series.unfinished:
            print(
                f"{series.unfinished:,} had not ended after {MAX_ROUNDS:,} rounds, and count as half a win."
            )
