"""`fivecard tournament`."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fivecard.cli import arena
from fivecard.cli.output import JsonFlag, print_csv, print_json, stages
from fivecard.engine.measures import Estimate, Flags
from fivecard.engine.user_bots import parts_of
from fivecard.errors import OptionError
from fivecard.games.catalogue import FIRST_GAME
from fivecard.text import count, printable, quoted

if TYPE_CHECKING:
    from fivecard.engine.tournament import Standing

_COLUMNS = ("rank", "bot", "chips_per_round", "standard_error", "leak", "leak_cost", "forfeit")


def tournament(
    bots: Annotated[
        list[str],
        typer.Argument(metavar="BOT...", help="Bots as for arena, files of bots, or folders of such files."),
    ],
    game: arena.GameFlag = FIRST_GAME,
    ante: arena.Ante = None,
    balance: arena.Balance = None,
    rounds: arena.Rounds = None,
    runs: arena.Runs = None,
    deal: arena.Deal = None,
    time_limit: arena.TimeLimit = arena.TIME_LIMIT,
    json: JsonFlag = False,
    csv: Annotated[bool, typer.Option("--csv", help="Print CSV, for spreadsheets.")] = False,
) -> None:
    """Play every pair of bots, and rank them. Each runs in a process of its own, and a fault is a forfeit.

    Example: fivecard tournament submissions/ classic expert
    """
    if json and csv:
        raise OptionError("Choose --json or --csv, not both.")
    from fivecard.engine.tournament import Tournament

    flags = Flags(balance, ante, rounds=rounds, runs=runs, deal=deal)
    measures = arena.measures_of(game, flags, time_limit)
    names = [bot for bot in bots if arena.is_built_in(game, bot) or all(parts_of(bot))]
    files = [file for bot in bots if bot not in names for file in _files(Path(bot).expanduser())]
    with stages() as progress, closing(Tournament(time_limit, progress)) as played:
        played.enter(names, list(dict.fromkeys(files)))
        if len(played.entered) < 2:
            raise OptionError(f"A tournament needs two bots or more, and found {len(played.entered)}.")
        method = measures.tournament(played, flags)
    standings = played.standings()
    rows = [_row(each, standings) for each in standings]
    if json:
        print_json({"standings": rows, "game": game, "unit": measures.unit, **method.fields})
    elif csv:
        print_csv(
            [*_COLUMNS, *(f"against {bot}" for bot in played.bots)],
            (
                [*map(row.get, _COLUMNS), *(each.against.get(bot, (None,))[0] for bot in played.bots)]
                for row, each in zip(rows, standings, strict=True)
            ),
        )
    else:
        print(*map(printable, _report(standings, measures.unit, method.lines)), sep="\n")


def _files(path: Path) -> list[Path]:
    """The Python files in a folder and below it, but for what tools and archives leave there."""
    if path.suffix.lower() == ".py" and path.is_file():
        return [path]
    if not path.is_dir():
        raise OptionError(f"There is no bot, Python file or folder called {quoted(str(path), 200)}.")
    files: list[Path] = []
    for folder, folders, names in os.walk(path):
        folders[:] = [
            name for name in folders if name[0] not in "._" and not Path(folder, name, "pyvenv.cfg").exists()
        ]
        files += (
            Path(folder, name) for name in names if name.lower().endswith(".py") and name[0] not in "._"
        )
    if not files:
        raise OptionError(f"There is no Python file in {path}.")
    return sorted(files)


def _rank(standing: Standing, standings: Sequence[Standing]) -> int | None:
    """Bots that tie share a rank."""
    if not standing.result:
        return None
    return 1 + sum(each.result.mean > standing.result.mean + 1e-9 for each in standings if each.result)


def _row(standing: Standing, standings: Sequence[Standing]) -> dict[str, object]:
    mean, error = standing.result or (None, None)
    cost, leak = standing.leak or (None, None)
    values = _rank(standing, standings), standing.bot, mean, error, leak, cost, standing.forfeit
    return dict(zip(_COLUMNS, values, strict=True)) | {
        "against": {bot: result.mean for bot, result in standing.against.items()},
        "errors": {bot: result.error for bot, result in standing.against.items()},
    }


def _report(standings: Sequence[Standing], unit: str, method: list[str]) -> Iterator[str]:
    ranked = [each for each in standings if each.result]
    # The folder that they all share says nothing.
    paths = [each.bot for each in standings if os.sep in each.bot]
    parents = [f"{parent}{os.sep}" for path in paths[:1] for parent in Path(path).parents]
    folder = next((each for each in parents if all(path.startswith(each) for path in paths)), "")
    label = {each.bot: printable(each.bot.removeprefix(folder)) for each in standings}
    width = max(map(len, label.values()))
    if ranked:
        yield f"Standings: the {unit} that each wins, on average over {count(len(ranked) - 1, 'opponent')}."
        yield from method
        yield ""
        for each in ranked:
            assert each.result
            error = f" ± {each.result.error:.3f}" if each.result.error else ""
            yield f"{_rank(each, ranked):3}  {label[each.bot]:{width}}  {each.result.mean:+z8,.3f}{error}"

        cells = [[_cell(each.against.get(other.bot)) for other in ranked] for each in ranked]
        size = max(len(cell) for row in cells for cell in row) + 1
        sampled = any(each.result and each.result.error for each in ranked)
        yield from ("", "What each row wins from each column" + (" (~ is sampled):" if sampled else ":"), "")
        yield " " * (width + 5) + "".join(f"{place:{size}}" for place in range(1, len(ranked) + 1))
        for place, (each, row) in enumerate(zip(ranked, cells, strict=True), 1):
            yield f"{place:3}  {label[each.bot]:{width}}" + "".join(cell.rjust(size) for cell in row)

        yield from ("", "Each bot's largest leak, and what a perfect opponent wins there:", "")
        for each in ranked:
            cost, words = each.leak or (0, "None was found.")
            yield f"     {label[each.bot]:{width}}  {cost:8,.3f}  {words}"
    if len(ranked) < len(standings):
        yield from ("", "Forfeits:", "") if ranked else ("Every bot forfeited:", "")
        for each in standings[len(ranked) :]:
            yield f"     {label[each.bot]:{width}}  {each.forfeit}"


def _cell(result: Estimate | None) -> str:
    return "·" if result is None else f"{'~' if result.error else ''}{result.mean:+z,.2f}"
