"""Write the JSDoc types of the structs that the pages' scripts are sent.

    python scripts/js_types.py

It rewrites each script whose first line names some structs, so a new file needs only that line:

    /** Made by scripts/js_types.py from fivecard.presentation.practice: Question, Answer. */

The structs that those hold come too, or are imported if `table/frame.js` has them.
It also writes `labels.js`, with those of `presentation/labels.py` that the scripts use.
"""

import json
import os
import re
import textwrap
from datetime import date
from enum import Enum
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from fivecard.presentation import labels

SCRIPTS = Path(__file__).parents[1] / "src" / "fivecard" / "web" / "static" / "js"
_FRAME = SCRIPTS / "table" / "frame.js"
_FIRST_LINE = re.compile(r"/\*\* Made by scripts/js_types\.py from ([\w.]+): ([\w, ]+)\. \*/")
_PLAIN = {str: "string", date: "string", bool: "boolean", int: "number", float: "number", NoneType: "null"}


class _Typedefs:
    """The types that some names of a module lead to. Those in `shared` are only named."""

    def __init__(self, path: Path, shared: dict[str, str]) -> None:
        self.first_line = path.read_text(encoding="utf-8").partition("\n")[0]
        module, names = _FIRST_LINE.findall(self.first_line)[0]
        self.defined: dict[str, str] = {}
        self.imported: set[str] = set()
        self._shared = shared
        for name in names.split(", "):
            if (written := self._write(getattr(import_module(module), name))) != name:
                self.defined[name] = written

    def _write(self, kind: Any) -> str:
        origin, arguments = get_origin(kind), get_args(kind)
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self._write, arguments)))
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin is dict:
            return f"Record<string, {self._write(arguments[1])}>"
        if origin is tuple and ... not in arguments:
            return f"[{', '.join(map(self._write, arguments))}]"
        if origin:
            item = self._write(arguments[0])
            return f"({item})[]" if "|" in item else f"{item}[]"
        return "any" if kind in (Any, object) else _PLAIN.get(kind) or self._name(kind)

    def _name(self, kind: type) -> str:
        name = kind.__name__
        if name in self._shared and kind.__module__ == "fivecard.presentation.frame":
            self.imported.add(name)
        elif name not in self.defined:
            # A struct may hold itself.
            self.defined[name] = ""
            self.defined[name] = self._define(kind)
        return name

    def _define(self, kind: type) -> str:
        if issubclass(kind, Enum):
            return " | ".join(json.dumps(member.value) for member in kind)
        fields = {name: self._write(hint) for name, hint in get_type_hints(kind).items() if name[0] != "_"}
        if issubclass(kind, tuple):
            return f"[{', '.join(fields.values())}]"
        return "{ " + ", ".join(f"{name}:\0{written}" for name, written in fields.items()) + " }"


def _text(path: Path, types: _Typedefs) -> str:
    source = Path(os.path.relpath(_FRAME, path.parent)).as_posix()
    source = source if source.startswith("..") else f"./{source}"
    tags = [f'@import {{ {", ".join(sorted(types.imported))} }} from "{source}"'] if types.imported else []
    tags += [f"@typedef {{{body}}}\0{name}" for name, body in types.defined.items()]
    wrapper = textwrap.TextWrapper(110, " * ", " *   ", break_on_hyphens=False)
    lines = [types.first_line, "/**", *map(wrapper.fill, tags), " */", "export {};", ""]
    return "\n".join(lines).replace("\0", " ")


def _labels(scripts: str) -> str:
    used = sorted(set(re.findall(r"\blabels\.([A-Z_]+)", scripts)))
    lines = "".join(f"  {name}: {json.dumps(getattr(labels, name))},\n" for name in used)
    return f"/** Made by scripts/js_types.py. */\nexport const labels = {{\n{lines}}};\n"


def wanted() -> dict[Path, str]:
    """What each of those scripts should hold."""
    frame, texts = (
        _Typedefs(_FRAME, {}),
        {path: path.read_text(encoding="utf-8") for path in SCRIPTS.rglob("*.js")},
    )
    made = {SCRIPTS / "labels.js": _labels("".join(texts.values()))}
    for path in (path for path, text in texts.items() if _FIRST_LINE.match(text)):
        made[path] = _text(path, frame if path == _FRAME else _Typedefs(path, frame.defined))
    return made


if __name__ == "__main__":
    for path, text in wanted().items():
        path.write_text(text, encoding="utf-8")
