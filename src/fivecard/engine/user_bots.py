"""Loading a user's own bot by its name, and telling its faults."""

import copy
import importlib
import sys
import threading
import traceback
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import ModuleType

from fivecard.errors import BotError, FivecardError
from fivecard.text import quoted

_NOT_A_BOT = (str(Path(__file__).parents[1]), importlib.__file__)


def load_bot(name: str, built_in: Iterable[str], no_policy: str) -> object:
    """The bot at `path/to/bot.py:Name` or `package.module:Name`. `no_policy` says what it must have."""
    # The last colon, because a Windows path has one of its own.
    source, _, attribute = name.rpartition(":") if isinstance(name, str) else ("", "", "")
    if not source or not attribute.isidentifier():
        raise BotError(
            f"There is no bot called {quoted(name)}. "
            f"Name one of {', '.join(built_in)}, or your own as path/to/bot.py:Name or package.module:Name."
        )
    try:
        module = _module(source)
        if not hasattr(module, attribute):
            raise BotError(f"{source} defines no {attribute}.")
        found = getattr(module, attribute)
        # One that learns is copied, so that each game, and each undo, finds it knowing nothing.
        bot = found() if isinstance(found, type) else copy.deepcopy(found) if _learns(found) else found
        if not callable(getattr(bot, "policy", None)):
            raise BotError(f"{attribute} has no {no_policy}")
    except BaseException as error:
        raise blamed(f"Cannot load the bot {name}:", error) from error
    return bot


def blamed(lead: str, error: BaseException) -> BaseException:
    """What to raise for anything that a bot's code raised: one line that says where, and no traceback."""
    if isinstance(error, KeyboardInterrupt) and threading.current_thread() is threading.main_thread():
        return KeyboardInterrupt()
    text = " ".join(str(error).split())
    if not isinstance(error, FivecardError):
        text = f"{type(error).__name__}: {text}" if text else type(error).__name__
        frames = traceback.extract_tb(error.__traceback__)
        theirs = [frame for frame in frames if not frame.filename.startswith(("<", *_NOT_A_BOT))]
        # The first file is the bot's own. Any after it are libraries that it called.
        if own := [frame for frame in theirs if frame.filename == theirs[0].filename]:
            text += f" ({Path(own[-1].filename).name}, line {own[-1].lineno})"
    return BotError(f"{lead} {text}")


def _learns(bot: object) -> bool:
    return callable(getattr(bot, "observe", None))


def _module(source: str) -> ModuleType:
    if not source.lower().endswith(".py"):
        # `python -m fivecard` finds modules in the current folder, so `fivecard` should too.
        _search(Path.cwd())
        return importlib.import_module(source)
    path = Path(source).expanduser().resolve()
    if not path.is_file():
        raise BotError(f"there is no file {path}.")
    return _run_file(path, path.read_bytes())


@cache
def _run_file(path: Path, code: bytes) -> ModuleType:
    # A name of its own, so that a bot in random.py displaces nothing, nor one bot.py another.
    module = ModuleType(f"_fivecard_bot_{sha256(bytes(path)).hexdigest()[:16]}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    _search(path.parent)
    exec(compile(code, path, "exec"), vars(module))
    return module


def _search(folder: Path) -> None:
    """Let imports find what is in this folder, after everything that is installed."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    importlib.invalidate_caches()
