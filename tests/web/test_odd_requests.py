"""No request gets a 500. The routes and their fields come from the app, so that new ones are covered too."""

import json
import random
import re
from urllib.parse import quote, urlencode

import msgspec
from serving import ok, routes_of

from fivecard.games.catalogue import GAMES
from fivecard.presentation.frame import Command
from fivecard.web import guards
from fivecard.web.visits import Visit

WORDS = [*GAMES, *Command, "friend", "shark", "Quick match", "draw 0 9", "resign", "true", "owner"]
TEXTS = ["0", "1", "12", "-1", "9" * 30, "²", "2026-13", "0001-01-01", "9999-12-31", "../", "\0", "<b>%"]
NUMBERS = [0, 1, -1, 7, 10**9, 2**31, 2**63, -(2**63), 10**30]
ANYTHING = [
    None,
    True,
    1.5,
    float("inf"),
    "",
    [],
    [1, 2],
    [[], None],
    {},
    {"a": 1},
    *NUMBERS[::2],
    *TEXTS[::3],
]
OPTIONS = [{option.name: value} for entry in GAMES.values() for option in entry.options for value in ANYTHING]
OF_TYPE = {
    "str": [WORDS, TEXTS],
    "int": [NUMBERS],
    "bool": [[True]],
    "dict": [OPTIONS] * 4,
    "Command": [WORDS] * 3,
}
RAW = [b"[" * 5000, b'{"name": "\\ud800"}', b"1" * 5000, b"null", b"[]", b"\xff\xfe", b"a=%ff&=&&", b"{"]


def blanks(path):
    return re.findall(r"\{.*?\}", path)


def oddities(method, path, shapes, chance):
    """Each spoils one part of a sound request, mostly with a value of the right type, which gets further."""
    parts = [(blank, TEXTS) for blank in blanks(path)]
    if method == "POST":
        parts.append(("raw body", RAW))
    for field in (field for shape in shapes for field in msgspec.structs.fields(shape)):
        fitting = [values for name, kinds in OF_TYPE.items() if name in str(field.type) for values in kinds]
        parts += [(field.name, values) for values in (*(fitting or [TEXTS]), ANYTHING)]
    return [
        {name: value}
        for name, values in parts
        for value in (values if values in (TEXTS, NUMBERS) else chance.sample(values, min(3, len(values))))
    ]


def test_odd_requests_to_every_route_never_get_a_500(server, visitor, monkeypatch, caplog):
    monkeypatch.setattr(guards, "WAIT_SECONDS", 0)
    chance, shapes, tables = random.Random(18), {}, {}

    def noting_shapes(read):
        return lambda visit, shape: read(visit, shapes.setdefault(shape, shape))

    def ask(method, path, game, odd, known_shapes):
        if game not in tables:
            tables[game] = ok(visitor.post("/api/play", json={"game": game}))
        sound = {
            "game": game,
            "version": tables[game]["version"],
            "move": 0,
            "command": "restart",
            "before": 1,
        }
        names = [name for shape in known_shapes for name in shape.__struct_fields__]
        fields = {name: sound[name] for name in names if name in sound} | odd
        for blank in blanks(path):
            value = fields.pop(blank, {"{game}": game, "{id}": tables[game]["id"]}.get(blank, "0"))
            path = path.replace(blank, quote(value, safe=""))
        body, query = fields.pop("raw body", None), urlencode(fields)
        if body is None:
            body = json.dumps(fields) if path.startswith("/api/") else query
        shapes.clear()
        answer = visitor.request(method, f"{path}?{query}", content=body, headers={"Accept": "text/html"})
        assert answer.status_code < 500, f"{method} {path} {body}: {answer.text}\n{caplog.text}"
        if method == "POST" and answer.status_code < 400:
            tables.clear()

    monkeypatch.setattr(Visit, "body", noting_shapes(Visit.body))
    monkeypatch.setattr(Visit, "query", noting_shapes(Visit.query))
    for method, path in routes_of(server):
        ask(method, path, "draw", {}, [])
        read = list(shapes)
        for game in GAMES:
            ask(method, path, game, {}, read)
        for odd in oddities(method, path, read, chance):
            ask(method, path, chance.choice(list(GAMES)), odd, read)
