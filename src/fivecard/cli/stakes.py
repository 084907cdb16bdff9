"""What `arena` and `exploit` share."""

from typing import Annotated

import typer

BOT_HELP = "classic, expert, a baseline such as always-call, path/to/bot.py:Name or package.module:Name."

Balance = Annotated[int, typer.Option(metavar="N", help="Each player's chips, before the ante.")]
Ante = Annotated[int, typer.Option(metavar="N", help="The ante.")]
