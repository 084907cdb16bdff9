"""The table for each game."""

from typing import cast

from fivecard.engine.events import View
from fivecard.engine.log import Setup
from fivecard.terminal.screen import Screen
from fivecard.terminal.tables import draw, headsup, poker, squares
from fivecard.terminal.tables.base import BaseTable

_TABLES = {"headsup": headsup.Table, "draw": draw.Table, "poker": poker.Table, "squares": squares.Table}


def table_for(setup: Setup, screen: Screen) -> BaseTable[View]:
    return cast(type[BaseTable[View]], _TABLES[setup.game])(screen, setup)
