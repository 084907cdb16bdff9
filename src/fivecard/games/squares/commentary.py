"""Poker Squares in words."""


def cell_name(cell: int) -> str:
    """A cell of the grid by column and row, from a1 at the top left to e5."""
    return f"{'abcde'[cell % 5]}{cell // 5 + 1}"
