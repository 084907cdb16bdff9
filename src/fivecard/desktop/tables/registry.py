"""The table for each game. Only the one that is wanted is loaded, so that the window opens sooner."""

from typing import cast

from fivecard.desktop.tables.base import BaseTable
from fivecard.engine.events import View


def table_class(game: str) -> type[BaseTable[View]]:
    found: object
    match game:
        case "headsup":
            from fivecard.desktop.tables.headsup import table as headsup

            found = headsup.Table
        case "draw":
            from fivecard.desktop.tables.draw import table as draw

            found = draw.Table
        case "poker":
            from fivecard.desktop.tables import poker

            found = poker.Table
        case "squares":
            from fivecard.desktop.tables import squares

            found = squares.Table
    return cast(type[BaseTable[View]], found)
