"""`fivecard compare`."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from fivecard.cli.hand_lines import JSON, TEXT
from fivecard.cli.output import JsonFlag
from fivecard.errors import CardError, OptionError
from fivecard.ranking import Hand, words
from fivecard.ranking.hand import class_of, why_it_wins
from fivecard.text import count


def compare(
    hands: Annotated[
        list[str] | None,
        typer.Argument(metavar="HAND...", help="Two hands or more, each in quotes.", show_default=False),
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option(
            "--file",
            metavar="FILE",
            readable=False,
            help="A text or CSV file with two hands or more in each row, or - for standard input.",
        ),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Say which hand wins, and why. For a file, say so of each row, and then give the totals.

    Example: fivecard compare "Ah Ad 2c 2s Kh" "As Ac 2d 2h Qs"
    """
    if bool(hands) == (file is not None):
        raise OptionError("Give either two hands or more, each in quotes, or --file FILE.")
    if not hands or hands == ["-"]:
        _compare_file(file or Path("-"), as_json)
        return
    rivals = _in_one(hands) or [_parse_rival(text, position) for position, text in enumerate(hands)]
    if len(rivals) < 2:
        raise OptionError("Give two hands or more to compare. For one hand, use fivecard eval.")
    for warning in _shared_cards(rivals):
        print(f"fivecard: warning: {warning}", file=sys.stderr)
    if as_json:
        print(_as_json(rivals))
        return
    for number, hand in enumerate(rivals, 1):
        print(f"{number}. {TEXT.line(hand)}")
    print(_verdict(rivals))


def _compare_file(path: Path, as_json: bool) -> None:
    from fivecard.cli.hand_files import open_rows
    from fivecard.cli.hand_files.layouts import SEVERAL_HANDS

    wins: Counter[int] = Counter()
    ties = most_hands = 0
    with open_rows(path, SEVERAL_HANDS, "Comparing") as (rows, write):
        for rivals in rows:
            for warning in _shared_cards(rivals):
                rows.tell(f"warning: {rows.place}: {warning}")
            write(
                f"{_as_json(rivals)}\n"
                if as_json
                else f"{' | '.join(map(str, rivals))}  {_verdict(rivals)}\n"
            )
            most_hands = max(most_hands, len(rivals))
            winner, *others = _winners(rivals)
            if others:
                ties += 1
            else:
                wins[winner] += 1
    if most_hands:
        won = ", ".join(f"hand {position + 1} wins {wins[position]:,}" for position in range(most_hands))
        totals = f"Total of {count(wins.total() + ties, 'row')}: {won}, {count(ties, 'tie')}."
        print(totals, file=sys.stderr if as_json else sys.stdout)


def _in_one(texts: list[str]) -> list[Hand]:
    """The hands, if they were given as one row of a file."""
    if len(texts) == 1:
        from fivecard.cli.hand_files.layouts import SEVERAL_HANDS

        with suppress(CardError):
            return SEVERAL_HANDS.parse(texts[0])
    return []


def _parse_rival(text: str, position: int) -> Hand:
    try:
        return Hand.parse(text)
    except CardError as error:
        hint = " Put each hand in quotes." if 0 < len(text) <= 3 else ""
        raise CardError(f"Hand {position + 1}: {error}{hint}") from None


def _shared_cards(rivals: Sequence[Hand]) -> Iterator[str]:
    copies = Counter(card for hand in rivals for card in hand)
    for card in sorted((card for card in copies if copies[card] > 1), key=lambda card: -card.index):
        holders = [position for position, hand in enumerate(rivals) if card in hand.cards]
        yield f"the {card.describe()} ({card}) is in hands {_numbers(holders)}."


def _winners(rivals: Sequence[Hand]) -> list[int]:
    best = max(hand.strength for hand in rivals)
    return [position for position, hand in enumerate(rivals) if hand.strength == best]


def _as_json(rivals: Sequence[Hand]) -> str:
    return f'{{"winners": {_winners(rivals)}, "hands": [{", ".join(map(JSON.line, rivals))}]}}'


def _verdict(rivals: Sequence[Hand]) -> str:
    runner_up, best = sorted(range(len(rivals)), key=lambda position: rivals[position].strength)[-2:]
    if len(winners := _winners(rivals)) > 1:
        who = "all" if len(winners) > 2 else "both"
        return f"Hands {_numbers(winners)} tie: {who} have {words.tied(class_of(rivals[best]))}."
    against = f", ahead of hand {runner_up + 1}" if len(rivals) > 2 else ""
    return f"Hand {best + 1} wins{against}: {why_it_wins(rivals[best], rivals[runner_up])}."


def _numbers(positions: Iterable[int]) -> str:
    """Several positions as people count them: "1, 2 and 4"."""
    *others, last = (str(position + 1) for position in positions)
    return f"{', '.join(others)} and {last}"
