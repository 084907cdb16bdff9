"""People's names as others see them."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from fivecard.presentation.position import Friend
from fivecard.storage.players import PlayerRow


def friend_of(player: PlayerRow | None) -> Friend:
    if not player:
        return Friend("Former player", "")
    return Friend(distinct_names([player.name or "Guest"])[0], player.picture)


def distinct_names(names: Iterable[str]) -> list[str]:
    """A second Bo becomes "Bo (2)", and somebody called You is put in quotes, since "You" is the reader."""
    shown: dict[str, str] = {}
    for name in names:
        first = unique = f"“{name}”" if _folded(name) == "you" else name
        number = 1
        while _folded(unique) in shown:
            unique = f"{first} ({(number := number + 1)})"
        shown[_folded(unique)] = unique
    return list(shown.values())


@lru_cache(maxsize=4096)
def _folded(name: str) -> str:
    """The same for names that look alike but for case, width, spaces or invisible characters."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(each for each in letters if unicodedata.category(each) not in ("Cf", "Zs"))
