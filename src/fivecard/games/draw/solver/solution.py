"""The Expert's tables, and the file that holds them."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

DATA = Path(__file__).parent / "data" / "expert.npz"


class SolvedTables:
    """Named tables, each read from the file when it is first wanted.

    `discards`, `groups` and `buckets` are those of the `Abstraction`, and `value` is the big blinds that the
    button wins. The others are named by `table_name`, and have the weights of the moves on their first axis.
    """

    def __init__(self, path: Path = DATA) -> None:
        self._path = path
        self._tables: dict[str, NDArray[Any]] = {}

    def __getitem__(self, name: str) -> NDArray[Any]:
        if name not in self._tables:
            with np.load(self._path) as file:
                self._tables[name] = file[name]
        return self._tables[name]


@cache
def shipped() -> SolvedTables:
    return SolvedTables()


def table_name(history: str) -> str:
    """All second rounds share a table for each betting, with axes for the line and the numbers drawn."""
    parts = history.split("/")
    return f"second-{parts[2]}" if len(parts) == 3 else "-".join(["first", *parts])
