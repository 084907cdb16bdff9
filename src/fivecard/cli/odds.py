"""`fivecard odds`."""

from dataclasses import asdict
from typing import Annotated

import typer

from fivecard.cards import Card
from fivecard.cli.output import JsonFlag, print_json
from fivecard.games.poker.rules import TIE_RULES
from fivecard.ranking import Hand


def odds(
    hand: Annotated[
        list[str], typer.Argument(metavar="HAND", help="Your five cards, as one argument or several.")
    ],
    against: Annotated[
        str | None,
        typer.Option(metavar="HAND", help="The computer's five cards, in quotes. Without it, face down."),
    ] = None,
    ties: Annotated[
        str,
        typer.Option(
            metavar="|".join(TIE_RULES),
            help="By category, two hands in the same category tie.",
            autocompletion=lambda: TIE_RULES,
        ),
    ] = "strength",
    discarded: Annotated[
        list[str] | None,
        typer.Option(metavar="CARD", help="A card already discarded. Each uses one of the two replacements."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Give the exact odds of each move in Poker solitaire.

    The figures are for standing and for replacing each card, given the best second move. Equity is the
    chance of a win plus half that of a tie.

    Example: fivecard odds "Ah Kh 7h 2h 9c" --against "Qs Qd 8c 5d 3s"
    """
    from fivecard.games.poker.odds import poker_odds

    ours = Hand.parse(" ".join(hand))
    theirs = None if against is None else Hand.parse(against)
    found = poker_odds(ours, theirs, [Card.parse(card) for card in discarded or ()], ties)
    if as_json:
        print_json(
            {
                "stand": found.stand.equity,
                "replace": [chances.equity for chances in found.replace],
                "chances": asdict(found),
            }
        )
        return
    print(f"{ours} against {theirs or 'a face-down hand'}, ties by {ties}\n")
    print(f"{'':10}{'Win':>9}{'Tie':>9}{'Loss':>9}{'Equity':>9}")
    for position, chances in [(None, found.stand), *enumerate(found.replace)]:
        move = "Stand" if position is None else f"Replace {ours.cards[position]}"
        figures = "".join(
            f"{share:9.2%}" for share in (chances.win, chances.tie, chances.loss, chances.equity)
        )
        print(f"{move:10}{figures}{'  best' if found.replace and position == found.best else ''}")
    if not found.replace:
        print("\nBoth replacements are used.")
