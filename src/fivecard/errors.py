"""The errors that bad input raises. Each message is written to be shown to a person as it is."""

import operator
import reprlib


class FivecardError(ValueError):
    """The base of every error below."""


class CardError(FivecardError):
    """Something that is not a card, or cards that are not a hand."""


class IllegalMoveError(FivecardError):
    """A move that the rules refuse. Nothing has changed."""


class OptionError(FivecardError):
    """A stake, deal number or other option outside what the rules allow."""


class FileError(FivecardError):
    """A file that cannot be read or written."""


class BotError(FivecardError):
    """A bot that cannot be found, that raises, or that breaks the rules."""


def quoted(value: object, longest: int = 40) -> str:
    """A value as a message may show it: short, and with control characters escaped."""
    if isinstance(value, str):
        return repr(value if len(value) <= longest else value[: longest - 1] + "…")
    if isinstance(value, int) and value.bit_length() > 128:
        return "a number that long"
    return reprlib.repr(value)


def printable(text: str) -> str:
    """Text from a file or a person, with nothing left in it that could steer a terminal."""
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)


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
