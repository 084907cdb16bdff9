"""What a player may be called."""

import unicodedata

# Unlike `re`, it knows where a character that a person sees ends, and the emoji that are newer than Python.
import regex

from fivecard.errors import OptionError

NAME_LENGTH = 24
_MOST_CODE_POINTS = 10
"""In one character. The longest emoji have so many, and a letter with more is a heap of accents."""
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]")
"""These break a line, or turn the text around the name backwards."""
_VISIBLE = regex.compile(r"(?![\p{Default_Ignorable_Code_Point}\u2800\U0001d159])[\p{L}\p{N}\p{P}\p{S}]")
"""The two exceptions are symbols that print as blanks."""


class BadNameError(OptionError):
    """A name that is refused. A form shows it beside the name's field."""


def checked_name(text: str) -> str:
    name = unicodedata.normalize("NFC", text.strip())
    if _CONTROL.search(name):
        raise BadNameError("A name cannot hold a line break or a control character.")
    if not _VISIBLE.search(name):
        raise BadNameError("A name needs at least one character that can be seen.")
    characters = regex.findall(r"\X", name)
    if len(characters) > NAME_LENGTH or max(map(len, characters)) > _MOST_CODE_POINTS:
        raise BadNameError(f"A name can have at most {NAME_LENGTH} characters.")
    return name
