"""`fivecard eval` and `fivecard compare`."""

import io
import json
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, cast

import typer

from fivecard.cards.card import CARDS
from fivecard.cli.output import JsonFlag, print_json, progress
from fivecard.errors import CardError, FileError, OptionError
from fivecard.ranking import Hand
from fivecard.ranking.classes import STRENGTHS
from fivecard.ranking.hand import why_it_wins

# A shorter file is over before anyone could read a progress bar.
_LONG_FILE_BYTES = 256 * 1024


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
            help="A text or CSV file with a hand in each row, or - for standard input.",
        ),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Name a hand, and give its strength and score.

    A card is written Td, 10♦ or "ten of diamonds", in either case, with any ordinary separator or none.

    Example: fivecard eval As Ks Qs Js Ts
    """
    if bool(hand) == (file is not None):
        raise OptionError("Give either a hand or --file FILE, as in: fivecard eval As Ks Qs Js Ts")
    show = _as_json if as_json else _as_text
    if hand and hand != ["-"]:
        print(show(Hand.parse(" ".join(hand))))
    else:
        _evaluate_file(file or Path("-"), show)


def _evaluate_file(path: Path, show: Callable[[Hand], str]) -> None:
    from fivecard.cli.hand_files.rows import open_hands, read_hands

    lines: list[str] = []
    bar = None

    def flush() -> None:
        # One write for many lines is far quicker, and nothing is held back while we wait for input.
        text = "".join(lines)
        lines.clear()
        print(text, end="", flush=True)

    def report(done: int, size: int | None) -> None:
        nonlocal bar
        flush()
        if (size or done) > _LONG_FILE_BYTES:
            bar = bar or stack.enter_context(progress("Evaluating"))
            if size:
                bar(done, size)

    with ExitStack() as stack:
        stack.callback(flush)
        if path != Path("-"):
            hands = read_hands(stack.enter_context(open_hands(path)), str(path), report)
        elif sys.stdin is not None:
            hands = read_hands(cast(io.BufferedIOBase, sys.stdin.buffer), "standard input", report)
        else:
            raise FileError("Cannot read standard input: it is closed.")
        for hand in hands:
            lines.append(show(hand) + "\n")


def compare(
    hands: Annotated[
        list[str],
        typer.Argument(metavar="HAND", help="Two hands or more, each in quotes.", show_default=False),
    ],
    as_json: JsonFlag = False,
) -> None:
    """Say which hand wins, and why.

    Example: fivecard compare "Ah Ad 2c 2s Kh" "As Ac 2d 2h Qs"
    """
    rivals = [_parse_rival(text, position) for position, text in enumerate(hands)]
    if len(rivals) < 2:
        raise OptionError("Give two hands or more to compare. For one hand, use fivecard eval.")
    _warn_of_shared_cards(rivals)
    best = max(hand.strength for hand in rivals)
    winners = [position for position, hand in enumerate(rivals) if hand.strength == best]
    if as_json:
        print_json({"winners": winners, "hands": [_facts(hand) for hand in rivals]})
        return
    for number, hand in enumerate(rivals, 1):
        print(f"{number}. {_as_text(hand)}")
    print(_verdict(rivals, winners))


def _parse_rival(text: str, position: int) -> Hand:
    try:
        return Hand.parse(text)
    except CardError as error:
        hint = " Put each hand in quotes." if 0 < len(text) <= 3 else ""
        raise CardError(f"Hand {position + 1}: {error}{hint}") from None


def _warn_of_shared_cards(rivals: Sequence[Hand]) -> None:
    for card in reversed(CARDS):
        holders = [position for position, hand in enumerate(rivals) if card in hand.cards]
        if len(holders) > 1:
            warning = f"the {card.describe()} ({card}) is in hands {_numbers(holders)}."
            print(f"fivecard: warning: {warning}", file=sys.stderr)


def _verdict(rivals: Sequence[Hand], winners: Sequence[int]) -> str:
    runner_up, best = sorted(range(len(rivals)), key=lambda position: rivals[position].strength)[-2:]
    why = why_it_wins(rivals[best], rivals[runner_up])
    if len(winners) > 1:
        return f"Hands {_numbers(winners)} tie: {why.replace('both', 'all') if len(winners) > 2 else why}."
    against = f", ahead of hand {runner_up + 1}" if len(rivals) > 2 else ""
    return f"Hand {best + 1} wins{against}: {why}."


def _numbers(positions: Iterable[int]) -> str:
    """Several positions as people count them: "1, 2 and 4"."""
    *others, last = (str(position + 1) for position in positions)
    return f"{', '.join(others)} and {last}"


def _as_text(hand: Hand) -> str:
    return f"{hand}  {hand.describe()} (strength {hand.strength} of {STRENGTHS}, score {hand.score})"


def _as_json(hand: Hand) -> str:
    return json.dumps(_facts(hand))


def _facts(hand: Hand) -> dict[str, object]:
    return {
        "cards": [str(card) for card in hand],
        "category": str(hand.category),
        "strength": hand.strength,
        "score": hand.score,
        "description": hand.describe(),
    }
