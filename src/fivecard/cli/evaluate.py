"""`fivecard eval`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from fivecard.cli.hand_lines import JSON, TEXT, Style, evaluate_plain
from fivecard.cli.output import JsonFlag
from fivecard.errors import OptionError
from fivecard.ranking import Hand


def evaluate(
    hand: Annotated[
        list[str] | None,
        typer.Argument(metavar="HAND", help="Five cards, as one argument or several.", show_default=False),
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option(
            "--file",
            metavar="FILE",
            readable=False,
            help="A text or CSV file with a hand in each row, a hand history, or - for standard input.",
        ),
    ] = None,
    uci: Annotated[
        bool, typer.Option("--uci", help="The file's rows are numbers, as in the UCI Poker Hand data.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Name a hand, and give its strength and score.

    A card is written Td, 10♦, ♦10 or "ten of diamonds", in either case, with any ordinary separator or none.

    Example: fivecard eval As Ks Qs Js Ts
    """
    if bool(hand) == (file is not None):
        raise OptionError("Give either a hand or --file FILE, as in: fivecard eval As Ks Qs Js Ts")
    style = JSON if as_json else TEXT
    if not hand or hand == ["-"]:
        _evaluate_file(file or Path("-"), style, uci)
    elif uci:
        raise OptionError("--uci is for a file, as in: fivecard eval --uci --file poker-hand.data")
    else:
        print(style.line(Hand.parse(" ".join(hand))))


def _evaluate_file(path: Path, style: Style, uci: bool) -> None:
    # One hand need not wait for the file reader to load.
    from fivecard.cli.hand_files import open_rows
    from fivecard.cli.hand_files.layouts import ONE_HAND, UCI

    with open_rows(path, UCI if uci else ONE_HAND, "Evaluating") as (rows, write):
        for hand in rows:
            write(style.line(hand) + "\n")
            if not uci and (lines := rows.convert_block(partial(evaluate_plain, style=style))):
                write(lines)
