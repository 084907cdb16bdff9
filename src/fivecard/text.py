"""Values as messages show them."""

import reprlib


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


def never_a_formula(text: str) -> str:
    """Text for a cell of a CSV file. A spreadsheet would run a name that starts like a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(share: float, places: int = 0) -> str:
    """A share as a percentage, which never rounds a small doubt away to 0 or 100."""
    step = 10.0**-places
    if 1e-9 < share < step / 200:
        return f"under {step:g}%"
    if 1e-9 < 1 - share < step / 200:
        return f"over {100 - step:g}%"
    return f"{max(share, 0):.{places}%}"


def signed(chips: int) -> str:
    return f"{chips:+,}".replace("-", "\N{MINUS SIGN}") if chips else "0"
