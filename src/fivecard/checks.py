"""Checks on the values that callers pass in, and numbers as people type them."""

import operator
import re
from collections.abc import Sequence

from fivecard.errors import OptionError
from fivecard.text import quoted

# Commas count only between groups of three, so that "1,5" is never taken for 15.
_NUMBER = re.compile(r"[+-]?([0-9]{1,30}|[0-9]{1,3}(,[0-9]{3}){1,9})")


def whole_number(value: object) -> int | None:
    """The value as a plain int, or None for a fraction, a bool or anything else."""
    if type(value) is int:
        return value
    if isinstance(value, bool):
        return None
    try:
        return operator.index(value)  # type: ignore[arg-type]
    except TypeError:
        return None


def in_range(name: str, value: object, least: int, most: int) -> int:
    """The value of an option that must be a whole number within bounds."""
    number = whole_number(value)
    if number is None or not least <= number <= most:
        raise OptionError(f"{name} must be a whole number from {least:,} to {most:,}, not {quoted(value)}.")
    return number


def one_of(name: str, value: object, choices: Sequence[str]) -> str:
    """The value of an option that must be one of a few words."""
    if isinstance(value, str) and value in choices:
        return value
    raise OptionError(f"{name} must be {', '.join(choices[:-1])} or {choices[-1]}, not {quoted(value)}.")


def read_number(text: str) -> int | None:
    text = text.strip()
    return int(text.replace(",", "")) if _NUMBER.fullmatch(text) else None
