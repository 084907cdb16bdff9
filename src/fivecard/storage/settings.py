"""The user's settings, in `settings.json`."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from fivecard.cards import Card
from fivecard.ranking.hand import Hand, sorted_cards
from fivecard.storage.files import read_text, set_aside, write_atomically

VERSION = 1
SPEEDS = {"off": 0.0, "fast": 0.5, "normal": 1.0, "slow": 2.0}
"""How long animations take at each setting, against the normal."""


class Preference(NamedTuple):
    """What was last chosen in one game's options dialog."""

    options: Mapping[str, Any]
    opponent: str | None = None


class Settings(NamedTuple):
    docked: bool = False
    four_colour: bool = False
    sort_hand: bool = False
    odds_line: bool = False
    muted: bool = False
    welcomed: bool = False
    """Whether the player has been asked "New to poker?"."""
    introduced_games: tuple[str, ...] = ()
    """The games whose introductions have been dismissed."""
    remarks: bool = True
    """Whether opponents speak."""
    felt: str = "green"
    back: str = "crimson"
    animation: str = "normal"
    window_size: tuple[int, int] = (1180, 760)
    maximized: bool = False
    recent_files: tuple[str, ...] = ()
    games: Mapping[str, Preference] = {}

    def in_order(self, hand: Hand) -> tuple[Card, ...]:
        """A hand's cards as they are laid out."""
        return sorted_cards(hand) if self.sort_hand else hand.cards

    def paced(self, seconds: float) -> float:
        """How long something takes at the chosen animation speed."""
        return seconds * SPEEDS[self.animation]


def _checked(name: str, value: Any) -> Any:
    """A stored value, or its default if it makes no sense, so that one bad value does not cost the rest.

    Not msgspec, which would add a twentieth to the window's start-up.
    """
    default = Settings._field_defaults[name]
    match name, value:
        case "window_size", [int(), int()]:
            return tuple(value)
        case "recent_files" | "introduced_games", list():
            return tuple(path for path in value if isinstance(path, str))
        case "games", dict():
            return {game: liked for game, stored in value.items() if (liked := _preference(stored))}
        case "animation", str():
            return value if value in SPEEDS else default
    return value if type(value) is type(default) else default


def _preference(stored: object) -> Preference | None:
    match stored:
        case {"options": dict(options), "opponent": str() | None as opponent}:
            return Preference(options, opponent)
    return None


class SettingsFile:
    """Settings that are saved as they change. No fault in the file or the disk stops play."""

    def __init__(
        self, path: Path, notify: Callable[[str], None], failed: Callable[[Exception], None]
    ) -> None:
        self._path, self._notify, self._failed = path, notify, failed
        stored: dict[str, Any] = {}
        with suppress(OSError):
            stored = self._read()
        self.current = Settings(*(_checked(name, stored.get(name)) for name in Settings._fields))

    def change(self, **changes: Any) -> None:
        changed = self.current._replace(**changes)
        if changed == self.current:
            return
        if "games" in changes:
            changes["games"] = {game: liked._asdict() for game, liked in changed.games.items()}
        try:
            # Only these keys are written over: the others may be another copy's, or a newer release's.
            stored = {"version": VERSION, **self._read(), **changes}
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path, json.dumps(stored, indent=2).encode() + b"\n")
        except OSError as error:
            self._failed(error)
        self.current = changed

    def _read(self) -> dict[str, Any]:
        try:
            stored = json.loads(read_text(self._path, 1_000_000))
        except FileNotFoundError:
            return {}
        except (ValueError, RecursionError) as error:
            fault = str(error).removesuffix(".")
        else:
            if isinstance(stored, dict):
                return stored
            fault = "It is not a JSON object"
        self._notify(f"The settings file was damaged ({fault}). It is set aside as {set_aside(self._path)}")
        return {}
