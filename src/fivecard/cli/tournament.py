"""`fivecard tournament`."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fivecard.checks import one_of
from fivecard.cli import arena
from fivecard.cli.output import JsonFlag, print_csv, print_json, stages
from fivecard.engine.measures import TIME_LIMIT, Estimate, Flags
from fivecard.engine.user_bots import parts_of
from fivecard.errors import OptionError
from fivecard.games.catalogue import FIRST_GAME
from fivecard.text import count, printable, quoted

if TYPE_CHECKING:
    from fivecard.engine.tournament import Standing

_RANKED_BY = {
    "mean": "Ranked by the mean.",
    "wins": "Ranked by pairings won, and then by the mean.",
    "exploitability": "Ranked by exploitability, the lowest first.",
}
_COLUMNS = ("rank", "bot", "chips_per_round", "standard_error", "leak", "leak_cost", "forfeit")
_LATER_COLUMNS = ("pairings_won", "exploitability", "real_deck_lower_bound", "same_as", "warnings")
"""In CSV these follow the cross-table, so that a spreadsheet finds the others where they always were."""


def tournament(
    bots: Annotated[
        list[str],
        typer.Argument(metavar="BOT...", help="Bots as for arena, files of bots, or folders of such files."),
    ],
    game: arena.GameFlag = FIRST_GAME,
    against: Annotated[
        list[str] | None,
        typer.Option(metavar="BOT", help="Have the entries play only this panel. Repeat it for each member."),
    ] = None,
    rank_by: Annotated[
        str, typer.Option(metavar="|".join(_RANKED_BY), help="The figure that decides the ranks.")
    ] = "mean",
    ante: arena.Ante = None,
    balance: arena.Balance = None,
    rounds: arena.Rounds = None,
    runs: arena.Runs = None,
    deal: arena.Deal = None,
    time_limit: arena.TimeLimit = TIME_LIMIT,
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
    one_of("--rank-by", rank_by, list(_RANKED_BY))
    entries, panel = _names_and_files(game, bots), _names_and_files(game, against or [])
    with stages() as progress, closing(Tournament(time_limit, progress)) as played:
        played.panel, played.entered = played.find_bots(*panel), played.find_bots(*entries)
        if len(played.entered) + len(played.panel) < 2:
            raise OptionError(f"A tournament needs two bots or more, and found {len(played.entered)}.")
        method = measures.tournament(played, flags)
    standings = played.standings(rank_by)
    rows = list(map(_row, standings))
    if json:
        fields = {"game": game, "unit": measures.unit, "rank_by": rank_by, "panel": played.panel}
        print_json({"standings": rows, **fields, **method.fields})
    elif csv:
        opponents = played.panel or played.bots
        print_csv(
            [*_COLUMNS, *(f"against {bot}" for bot in opponents), *_LATER_COLUMNS],
            (
                [
                    *map(row.get, _COLUMNS),
                    *(each.against.get(bot, (None,))[0] for bot in opponents),
                    *(
                        "; ".join(cell) if isinstance(cell, list) else cell
                        for cell in map(row.get, _LATER_COLUMNS)
                    ),
                ]
                for row, each in zip(rows, standings, strict=True)
            ),
        )
    else:
        lines = _report(standings, played.panel, measures.unit, [*method.lines, _RANKED_BY[rank_by]])
        print(*map(printable, lines), sep="\n")


def _names_and_files(game: str, words: Sequence[str]) -> tuple[list[str], list[Path]]:
    names = [word for word in words if arena.is_built_in(game, word) or all(parts_of(word))]
    files = [file for word in words if word not in names for file in _files(Path(word).expanduser())]
    return names, list(dict.fromkeys(files))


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


def _row(standing: Standing) -> dict[str, object]:
    study = standing.study
    mean, error = standing.result or (None, None)
    cost, leak = (study and study.leak) or (None, None)
    values = (
        *(standing.rank, standing.bot, mean, error, leak, cost, standing.forfeit),
        study and standing.pairings_won,
        study and study.exploitability,
        study and study.real_deck and study.real_deck.mean,
        list(standing.same_as),
        standing.warnings,
    )
    return dict(zip(_COLUMNS + _LATER_COLUMNS, values, strict=True)) | {
        "against": {bot: result.mean for bot, result in standing.against.items()},
        "errors": {bot: result.error for bot, result in standing.against.items()},
    }


def _report(standings: Sequence[Standing], panel: list[str], unit: str, method: list[str]) -> Iterator[str]:
    # The folder that they all share says nothing.
    paths = [each.bot for each in standings if os.sep in each.bot]
    parents = [f"{parent}{os.sep}" for path in paths[:1] for parent in Path(path).parents]
    folder = next((each for each in parents if all(path.startswith(each) for path in paths)), "")

    def label(bot: str) -> str:
        return printable(bot.removeprefix(folder))

    width = max(len(label(each.bot)) for each in standings)

    def section(title: str, lines: list[tuple[str, str]]) -> list[str]:
        return (
            ["", title, "", *(f"     {label(bot):{width}}  {text}" for bot, text in lines)] if lines else []
        )

    ranked = [each for each in standings if each.result]
    if ranked:
        opponents = count(len(ranked[0].against), "opponent")
        yield from (f"Standings: the {unit} that each wins, on average over {opponents}.", *method, "")
        names = [f"{each.rank:3}  {label(each.bot):{width}}" for each in ranked]
        figures = [("mean", "pairings won", "exploitability"), *map(_figures, ranked)]
        yield from _aligned([" " * (width + 5), *names], figures)

        columns = panel or [each.bot for each in ranked]
        cells = [[_cell(each.against.get(other)) for other in columns] for each in ranked]
        sampled = any(each.result and each.result.error for each in ranked)
        yield from ("", "What each row wins from each column" + (" (~ is sampled):" if sampled else ":"), "")
        places = [f"{place:3}  {label(each.bot):{width}}" for place, each in enumerate(ranked, 1)]
        heads = [label(bot) if panel else str(place) for place, bot in enumerate(columns, 1)]
        yield from _aligned([" " * (width + 5), *places], [heads, *cells])

    leaks = [(each.bot, each.study.leak or (0, "None was found.")) for each in ranked if each.study]
    yield from section(
        "Each bot's largest leak, and what a perfect opponent wins there:",
        [(bot, f"{cost:8,.3f}  {words}") for bot, (cost, words) in leaks],
    )
    yield from section(
        "Bots that play identically:",
        [(each.bot, f"plays as {', '.join(map(label, each.same_as))}") for each in ranked if each.same_as],
    )
    yield from section("Warnings:", [(each.bot, text) for each in standings for text in each.warnings])
    yield from section(
        "Forfeits:" if ranked else "Every bot forfeited:",
        [(each.bot, each.forfeit) for each in standings if each.forfeit],
    )


def _figures(standing: Standing) -> tuple[str, str, str]:
    result, study = standing.result, standing.study
    assert result and study
    exploitability = f"{study.exploitability:z,.2%} of the ante"
    if real := study.real_deck:
        exploitability = (
            f"{study.exploitability:z.4f}; with the real deck, at least {real.mean:z.3f} ± {real.error:.3f}"
        )
    mean = f"{result.mean:+z,.3f}" + (f" ± {result.error:.3f}" if result.error else "")
    return mean, f"{standing.pairings_won} of {len(standing.against)}", exploitability


def _aligned(names: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)]
    for name, row in zip(names, rows, strict=True):
        yield name + "".join(map(str.rjust, row, widths))


def _cell(result: Estimate | None) -> str:
    return "·" if result is None else f"{'~' if result.error else ''}{result.mean:+z,.2f}"
