"""Finding a bot by its name."""

import importlib
import sys
from hashlib import sha256
from pathlib import Path
from types import ModuleType

from fivecard.bots.contract import Strategy, fault
from fivecard.errors import BotError, quoted

OPPONENTS = {
    "classic": "Weighs its hand against the pot, and bluffs now and then.",
    "expert": "Plays an equilibrium, and is close to unbeatable.",
}
"""The bots that a new match offers, with a line about each."""

# Imported by name, so that the Expert and its solver load only when they are wanted.
_CLASSES = {
    "classic": "classic:Classic",
    "expert": "expert:Expert",
    "always-call": "baselines:AlwaysCall",
    "always-fold": "baselines:AlwaysFold",
    "always-all-in": "baselines:AlwaysAllIn",
    "always-min-raise": "baselines:AlwaysMinRaise",
    "random": "baselines:Random",
}
_SPELLINGS = {"always-minimum-raise": "always-min-raise"}

BUILT_IN = (*_CLASSES, *_SPELLINGS)
"""The names that import no code but ours."""


def strategy(name: str) -> Strategy:
    """The bot with this name: a built-in one, `path/to/bot.py:Name` or `package.module:Name`."""
    if name in BUILT_IN:
        module, _, attribute = _CLASSES[_SPELLINGS.get(name, name)].partition(":")
        built_in: Strategy = getattr(importlib.import_module(f"fivecard.bots.{module}"), attribute)()
        return built_in
    # The last colon, because a Windows path has one of its own.
    source, _, attribute = name.rpartition(":") if isinstance(name, str) else ("", "", "")
    if not source or not attribute.isidentifier():
        raise BotError(
            f"There is no bot called {quoted(name)}. "
            f"Name one of {', '.join(_CLASSES)}, or your own as path/to/bot.py:Name or package.module:Name."
        )
    try:
        return _custom(source, attribute)
    except (Exception, SystemExit) as error:
        raise BotError(f"Cannot load the bot {name}: {fault(error)}") from error


def title(name: str) -> str:
    """What to call the bot on the table. It imports nothing."""
    return name.capitalize() if name in BUILT_IN else name.rpartition(":")[2]


def _custom(source: str, attribute: str) -> Strategy:
    if source.lower().endswith(".py"):
        module = _run_file(Path(source).expanduser().resolve())
    else:
        # `python -m fivecard` finds modules in the current folder, so `fivecard` should too.
        _search(Path.cwd())
        module = importlib.import_module(source)
    if not hasattr(module, attribute):
        raise BotError(f"{source} defines no {attribute}.")
    found = getattr(module, attribute)
    bot: Strategy = found() if isinstance(found, type) else found
    if not callable(getattr(bot, "policy", None)):
        raise BotError(
            f"{attribute} has no policy(spot) method. "
            "For a function of a hand and a spot, put @fivecard.bots.from_function above it."
        )
    return bot


def _run_file(path: Path) -> ModuleType:
    if not path.is_file():
        raise BotError(f"there is no file {path}.")
    # A name of its own, so that a bot in random.py displaces nothing, nor one bot.py another.
    module = ModuleType(f"_fivecard_bot_{sha256(bytes(path)).hexdigest()[:16]}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    _search(path.parent)
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    return module


def _search(folder: Path) -> None:
    """Let imports find what is in this folder, after everything that is installed."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    importlib.invalidate_caches()
