"""Finding and loading a user's own bot, and telling its faults."""

import ast
import builtins
import copy
import importlib
import inspect
import re
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import sha256
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NamedTuple, TypeVar

from fivecard.engine.bot_checks import checked_category_keys, guard_category_look_ups
from fivecard.errors import BotError, FivecardError
from fivecard.text import quoted

T = TypeVar("T")

_PACKAGE = "_fivecard_bots_"
_NEVER_NEIGHBOURS = {*sys.stdlib_module_names, "fivecard", "numpy"}
_IMPORTS = r"(?m)^\s*(?:from|import) +((?:[\w.]+(?: +as +\w+)? *, *)*[\w.]+)"

announce: Callable[[str], None] | None = None
"""In a bot's own process, it is told of each question as it begins, and given "" when it is answered."""


class Signature(NamedTuple):
    """What a game asks of a bot's method, and what to tell the writer of a bot that does not fit."""

    arguments: int
    if_missing: str
    if_different: str
    method: str = "policy"


def load_bot(name: str, built_in: Iterable[str], signature: Signature) -> object:
    """The bot at `path/to/bot.py:Name` or `package.module:Name`."""
    source, attribute = parts_of(name)
    if not source and str(name).lower().endswith(".py"):
        raise BotError(f"Add the name of the function or class after a colon, as in {name}:Name.")
    if not source:
        raise BotError(
            f"There is no bot called {quoted(name)}. "
            f"Name one of {', '.join(built_in)}, or your own as path/to/bot.py:Name or package.module:Name."
        )
    with asking(f"Cannot load the bot {name}:"), _loaded(source) as module:
        if not hasattr(module, attribute):
            others = ", ".join(_names_of_bots(module, signature.method))
            raise BotError(f"{source} defines no {attribute}." + (f" It has {others}." if others else ""))
        found = getattr(module, attribute)
        # One that learns is copied, so that each game, and each undo, finds it knowing nothing.
        bot = found() if isinstance(found, type) else copy.deepcopy(found) if learns(found) else found
        if not _plays(bot, signature.method):
            raise BotError(f"{attribute} {signature.if_missing}")
        if not _takes(getattr(bot, signature.method), signature.arguments):
            raise BotError(f"{attribute} {signature.if_different}")
    return bot


def loaded_again(load: Callable[[str], T], name: str) -> T:
    """A second copy of a bot, for which its file is run anew."""
    _run_file.cache_clear()
    return load(name)


def parts_of(name: object) -> tuple[str, str]:
    """The file or module in a bot's name, and the bot in that. Both are empty for any other name."""
    # The last colon, because a Windows path has one of its own.
    source, _, attribute = name.rpartition(":") if isinstance(name, str) else ("", "", "")
    return (source, attribute) if source and attribute.isidentifier() else ("", "")


def bots_in(file: str, imported_from: Path | None = None, method: str = "policy") -> list[str]:
    """The names of the bots that a file defines, without the classes that it builds them from.

    A module of a package may load only as a part of it, from the folder whose bots import it.
    """
    with asking(f"Cannot load {file}:"):
        try:
            with _loaded(file) as module:
                return [f"{file}:{name}" for name in _names_of_bots(module, method)]
        except ImportError:
            if imported_from is None:
                raise
        name = ".".join(Path(file).relative_to(imported_from).with_suffix("").parts)
        _neighbours(imported_from.resolve()).builtins["__import__"](name)
        return []


def helpers_among(files: Sequence[Path]) -> dict[Path, Path]:
    """The files that another imports, alone or in a package, each with the folder of its importer."""
    imported = set()
    for file in files:
        with suppress(OSError):
            for line in re.findall(_IMPORTS, file.read_text("utf-8-sig", "replace")):
                names = {each.strip().partition(" ")[0].partition(".")[0] for each in line.split(",")}
                imported |= {file.parent / name for name in names - _NEVER_NEIGHBOURS - {file.stem, ""}}
    return {
        file: path.parent
        for file in files
        for path in (file.with_suffix(""), *file.parents)
        if path in imported
    }


def learns(bot: object) -> bool:
    return callable(getattr(bot, "observe", None))


@contextmanager
def asking(lead: str) -> Iterator[None]:
    """Run a bot's code. Whatever it raises becomes a BotError that begins with `lead`."""
    if announce:
        announce(lead)
    try:
        yield
    except BaseException as error:
        raise blamed(lead, error) from error
    finally:
        if announce:
            announce("")


def blamed(lead: str, error: BaseException) -> BaseException:
    """What to raise for anything that a bot's code raised: one line that says where, and no traceback."""
    if isinstance(error, KeyboardInterrupt) and threading.current_thread() is threading.main_thread():
        return KeyboardInterrupt()
    text = "it ran out of memory" if isinstance(error, MemoryError) else ""
    with suppress(BaseException):  # Its `__str__` is the bot's code too.
        text = " ".join(str(error).split()) or text
    if not isinstance(error, FivecardError):
        text = f"{type(error).__name__}: {text}" if text else type(error).__name__
        text += line_of(error)
    return BotError(f"{lead} {text}")


def line_of(error: BaseException) -> str:
    """Where the bot raised it, as " (bot.py, line 3)", or nothing."""
    theirs = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if str(frame.f_globals.get("__name__")).partition(".")[0] not in _NEVER_NEIGHBOURS
        and not frame.f_code.co_filename.startswith("<")
    ]
    # The first file is the bot's own. Any after it are libraries that it called.
    own = [line for file, line in theirs if file == theirs[0][0]]
    return f" ({Path(theirs[0][0]).name}, line {own[-1]})" if own else ""


def _names_of_bots(module: ModuleType, method: str) -> list[str]:
    found = {name: each for name, each in vars(module).items() if name[0] != "_" and _plays(each, method)}
    homes = {name: getattr(each, "decide", each).__module__ for name, each in found.items()}
    own = {name: each for name, each in found.items() if homes[name] == module.__name__}
    bases = {
        base
        for each in own.values()
        for base in (each.__mro__[1:] if isinstance(each, type) else type(each).__mro__)
    }
    names = [name for name, each in own.items() if not (isinstance(each, type) and each in bases)]
    # A file with none of its own may only give a name to a built-in one.
    return names or [name for name, each in found.items() if _is_built_in(each, homes[name])]


def _plays(bot: object, method: str) -> bool:
    return callable(getattr(bot, method, None))


def _is_built_in(bot: object, home: str) -> bool:
    return home.startswith("fivecard.") and not isinstance(bot, type)


def _takes(function: Callable[..., object], arguments: int) -> bool:
    try:
        inspect.signature(function).bind(*range(arguments))
    except (TypeError, ValueError) as error:
        return isinstance(error, ValueError)  # Compiled code may have no signature.
    return True


@contextmanager
def _loaded(source: str) -> Iterator[ModuleType]:
    importlib.invalidate_caches()
    if not source.lower().endswith(".py"):
        # `python -m fivecard` finds modules in the current folder, so `fivecard` should too.
        if str(Path.cwd()) not in sys.path:
            sys.path.append(str(Path.cwd()))
        yield importlib.import_module(source)
        return
    path = Path(source).expanduser().resolve()
    if not path.is_file():
        raise BotError(f"there is no file {path}.")
    # While it loads, `import_module` and other libraries find its neighbours too, by their plain names.
    before = set(sys.modules)
    sys.path.append(str(path.parent))
    try:
        yield _run_file(path, path.read_bytes())
    finally:
        sys.path.remove(str(path.parent))
        for name in sys.modules.keys() - before:
            if _is_neighbour(path.parent, name.partition(".")[0]):
                del sys.modules[name]


@cache
def _run_file(path: Path, code: bytes) -> ModuleType:
    # A name of its own, so that a bot in random.py displaces nothing, nor one bot.py another.
    module = ModuleType(f"_fivecard_bot_{sha256(bytes(path)).hexdigest()[:16]}")
    vars(module).update(__file__=str(path), __builtins__=_neighbours(path.parent).builtins)
    sys.modules[module.__name__] = module
    exec(_compiled(code, path), vars(module))
    return module


def _compiled(code: bytes, path: Path) -> CodeType:
    return compile(guard_category_look_ups(ast.parse(code, path)), path, "exec")


def _is_neighbour(folder: Path, name: str) -> bool:
    if name in _NEVER_NEIGHBOURS:
        return False
    return (folder / f"{name}.py").is_file() or any((folder / name).glob("*.py"))


class _Neighbours:
    """The modules in a bot's folder, kept in a package of their own, so that each bot has its own helper.py.

    The bot and its neighbours are given an `__import__` that looks there first, inside a function too.
    """

    def __init__(self, folder: Path) -> None:
        self._package = _PACKAGE + sha256(bytes(folder)).hexdigest()[:16]
        self._has = cache(lambda name: _is_neighbour(folder, name))
        self.builtins: dict[str, Any] = vars(builtins) | {
            "__import__": self._import,
            checked_category_keys.__name__: checked_category_keys,
        }
        sys.modules[self._package] = ModuleType(self._package)
        sys.modules[self._package].__path__ = [str(folder)]
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: Any, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.startswith(self._package) else None
        if spec and spec.origin and isinstance(spec.loader, SourceFileLoader):
            spec.loader, spec.loader_state = _NeighbourLoader(name, spec.origin), self.builtins
        return spec

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        first = name.partition(".")[0]
        if level or not self._has(first):
            return builtins.__import__(name, globals, locals, fromlist, level)
        module = builtins.__import__(f"{self._package}.{name}", globals, locals, fromlist)
        if isinstance(fromlist, list):
            # Not a statement but compiled code, such as `pickle`, which will look for it by its plain name.
            sys.modules[name] = sys.modules[f"{self._package}.{name}"]
        return module if fromlist else sys.modules[f"{self._package}.{first}"]


class _NeighbourLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        vars(module)["__builtins__"] = module.__spec__.loader_state
        exec(_compiled(self.get_data(self.path), Path(self.path)), vars(module))


_neighbours = cache(_Neighbours)
