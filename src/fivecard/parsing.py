"""Numbers as people type them."""

import re

# Commas count only between groups of three, so that "1,5" is never taken for 15.
_NUMBER = re.compile(r"[+-]?([0-9]{1,30}|[0-9]{1,3}(,[0-9]{3}){1,9})")


def read_number(text: str) -> int | None:
    text = text.strip()
    return int(text.replace(",", "")) if _NUMBER.fullmatch(text) else None
