"""The user's settings, in `settings.json`."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

import msgspec

from fivecard.storage.files import read_text, set_aside, write_atomically

VERSION = 1


class Preference(msgspec.Struct, frozen=True):
    """What was last chosen in one game's options dialog."""

    options: dict[str, bool | int | str] = {}
    opponent: str | None = None


class Settings(msgspec.Struct, frozen=True):
    docked: bool = False
    four_colour: bool = False
    sort_hand: bool = False
    odds_line: bool = False
    felt: str = "green"
    back: str = "crimson"
    animation: Literal["off", "fast", "normal", "slow"] = "normal"
    window_size: tuple[int, int] = (1180, 760)
    maximized: bool = False
    recent_files: tuple[str, ...] = ()
    games: dict[str, Preference] = {}


class SettingsFile:
    """Settings that are saved as they change. No fault in the file or the disk stops play."""

    def __init__(
        self, path: Path, notify: Callable[[str], None], failed: Callable[[Exception], None]
    ) -> None:
        self._path, self._notify, self._failed = path, notify, failed
        self.current = Settings()
        stored: dict[str, Any] = {}
        with suppress(OSError):
            stored = self._read()
        # Field by field, so that one bad value does not cost the rest.
        for field in msgspec.structs.fields(Settings):
            with suppress(KeyError, msgspec.ValidationError, UnicodeError):
                value = msgspec.convert(stored[field.name], field.type)
                self.current = msgspec.structs.replace(self.current, **{field.name: value})

    def change(self, **changes: Any) -> None:
        before, self.current = self.current, msgspec.structs.replace(self.current, **changes)
        if self.current == before:
            return
        try:
            # Only these keys are written over: the others may be another copy's, or a newer release's.
            stored = {"version": VERSION, **self._read(), **msgspec.to_builtins(changes)}
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path, json.dumps(stored, indent=2).encode() + b"\n")
        except OSError as error:
            self._failed(error)

    def _read(self) -> dict[str, Any]:
        try:
            stored = json.loads(read_text(self._path, 1_000_000))
        except FileNotFoundError:
            return {}
        except (ValueError, RecursionError):
            stored = None
        if isinstance(stored, dict):
            return stored
        self._notify(f"The settings file was damaged. It is set aside as {set_aside(self._path)}")
        return {}
