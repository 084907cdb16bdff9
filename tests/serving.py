"""Playing through the server's routes."""

import asyncio
import re
import time
from html import unescape
from pathlib import Path


def from_manual(language):
    """The example in that language on the server's page, or on that of its routes."""
    docs = Path(__file__).parents[1] / "docs"
    pages = "".join((docs / name).read_text(encoding="utf-8") for name in ("routes.md", "server.md"))
    return re.search(rf"```{language}\n(.*?)```", pages, re.DOTALL)[1]


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refused(response, status):
    """The error's sentence."""
    (sentence,) = ok(response, status).values()
    assert response.json() == {"error": sentence} and sentence.endswith(".")
    return sentence


def open_table(client, game="headsup", **body):
    return ok(client.post("/api/tables", json={"game": game, **body}), 201)


def seat_friends(host, guest, game="headsup", **body):
    """The id of their table."""
    invite = open_table(host, game, opponent="friend", **body)["invite"]
    return ok(guest.post(f"/api/invites/{invite}"))["id"]


def to_move(table, *clients):
    """Whose turn it is, and their frame. Both are None once the match is over."""
    frames = ((client, ok(client.get(f"/api/tables/{table}"))) for client in clients)
    return next(((client, frame) for client, frame in frames if frame["spot"]), (None, None))


def on_loop(server, coroutine):
    return asyncio.run_coroutine_threadsafe(coroutine, server._loop).result(60)


def run_out_the_clock(server, table):
    """Have a shared table's timer go off now. Gives the version before it does."""

    async def hurry():
        live = await server.site.tables.find(table)
        async with live.turn() as shared:
            live._timer.cancel()
            live._timer = asyncio.create_task(live._act_after(0))
            return shared.version

    return on_loop(server, hurry())


def text_of(client, path):
    response = client.get(path, headers={"Accept": "text/html"}, follow_redirects=True)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


def calling_move(frame):
    """For a public frame: check, call or stand pat."""
    spot = frame["spot"]
    if frame["game"] == "headsup":
        return spot["to_call"]
    return "draw" if spot["history"].count("/") == 1 else "call" if spot["to_call"] else "check"


def send_move(client, frame, move=None):
    body = {"version": frame["version"], "move": calling_move(frame) if move is None else move}
    return client.post(f"/api/tables/{frame['id']}/moves", json=body)


def page_move(update):
    """A legal move in the last of a page's frames, the boldest."""
    frame = update["frames"][-1]
    if frame["discarding"]:
        return frame["discarding"]["moves"][3]
    board = frame["board"]
    slots = (
        board["near"]["cards"] if "near" in board else [cell for cell in board["cells"] if not cell["card"]]
    )
    return [each["move"] for each in (*slots, *frame["buttons"]) if each["move"] is not None][-1]


def from_page(client, update, route, **body):
    return ok(client.post(f"/api/tables/{update['id']}/{route}", json={"version": update["version"], **body}))


def played_out(client, game, **start):
    """The id of a short game that is over. In a match the player has called throughout."""
    short = {"headsup": {"balance": 60, "ante": 10}, "draw": {"hands": 4}}.get(game)
    update = ok(client.post("/api/play", json={"game": game, "new": True, "options": short, **start}))
    if short:
        frame = ok(client.get(f"/api/tables/{update['id']}"))
        while not frame["outcome"]:
            frame = ok(send_move(client, frame))
    else:
        while not update["frames"][-1]["result"]:
            update = from_page(client, update, "play", move=page_move(update))
    return update["id"]


def routes_of(server, containing=""):
    return [
        (method, route.path)
        for route in server.app.routes
        for method in sorted(getattr(route, "methods", {"GET"}) - {"HEAD"})
        if containing in route.path
    ]


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)


def waiting(server):
    """How many requests are waiting for a table to change."""
    return len({wait for waits in list(server.site.waits._waiting.values()) for wait in waits})


def held_up(room, path):
    """A slow job that says when it has begun, by making this file, and lasts until the file is gone."""
    path.touch()
    until(lambda: not path.exists())


def failing(room, words):
    raise KeyError(words)
