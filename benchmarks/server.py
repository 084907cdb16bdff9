"""`fivecard serve` under load on loopback, beside an empty Starlette route in the same run.

Each player does as the table page does: one connection makes a move every two seconds, and another waits for
news. At a table between friends, a move is timed until the other player has its frames.
`--players N` runs only the first load, with that many.
"""

import argparse
import asyncio
import gzip
import itertools
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import msgspec
import psutil

from fivecard.games.catalogue import GAMES
from fivecard.storage.players import SharedDatabase

PLAYERS, BETWEEN_MOVES, GOAL_MS = 200, 2.0, 150
LONG_MATCH, FRIEND_TABLES = 200, 100
CROWDS = (100, 150, 200, 250, 300, 350, 400, 500, 600, 800, 1000)
SEATS = [(game, each.name) for game in ("headsup", "draw") for each in GAMES[game].opponents.ladder]

# The public address makes it believe X-Forwarded-For, so that each player has an address of their own.
FIVECARD = "from fivecard import Game; Game.main(['serve', '--port', '0', '--url', 'http://localhost/'])"
EMPTY = """
import uvicorn
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route
from fivecard.web.address import listen

async def empty(request):
    return JSONResponse({})

listener = listen("127.0.0.1", 0)
listener.listen(2048)
print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
app = Starlette(routes=[Route("/", empty, methods=["POST"])])
uvicorn.Server(uvicorn.Config(app, log_level="critical", timeout_keep_alive=75)).run([listener])
"""


class Connection:
    """The least of HTTP, so that the clients take little from the server on a small machine."""

    def __init__(self, port, token=""):
        self.port, self.token, self.streams = port, token, None

    async def ask(self, path, body=None, *, source="127.0.0.1", read=True):
        self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        (reader, writer), data = self.streams, b"" if body is None else msgspec.json.encode(body)
        writer.write(
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Cookie: fivecard={self.token}\r\nX-Forwarded-For: {source}\r\nAccept-Encoding: gzip\r\n"
            f"X-Page: page\r\nContent-Length: {len(data)}\r\n\r\n".encode()
            + data
        )
        head = await reader.readuntil(b"\r\n\r\n")
        data = await reader.readexactly(int(head.partition(b"content-length: ")[2].partition(b"\r")[0]))
        data = gzip.decompress(data) if b"content-encoding: gzip" in head else data
        assert head[9:10] == b"2", (path, head, data)
        return msgspec.json.decode(data) if read else data

    def close(self):
        if self.streams:
            self.streams[1].close()
        self.streams = None


class Version(msgspec.Struct):
    version: int


class Page:
    """A player at the table page, against the computer."""

    def __init__(self, port, number):
        self.number, self.chance, self.moves, self.news = (
            number,
            random.Random(number),
            Connection(port),
            Connection(port),
        )
        self.update = self.watching = None

    async def join(self):
        source = f"10.0.{self.number // 250}.{self.number % 250}"
        self.moves.token = self.news.token = (await self.moves.ask("/api/players", {}, source=source))[
            "token"
        ]

    async def sit_down(self):
        game, opponent = SEATS[self.number % len(SEATS)]
        self.update = await self.moves.ask("/api/play", {"game": game, "opponent": opponent})
        self.watch()

    def watch(self):
        async def wait_for_news(table, version):
            while True:
                news = await self.news.ask(f"/api/tables/{table}/frames?after={version}", read=False)
                version = msgspec.json.decode(news, type=Version).version

        self.stop_watching()
        self.watching = asyncio.create_task(wait_for_news(self.update["id"], self.update["version"]))

    def stop_watching(self):
        if self.watching and not self.watching.cancel():
            self.watching.result()
        self.news.close()

    async def move(self):
        frame = self.update["frames"][-1]
        if frame["result"]:
            return await self.sit_down()
        body = {"version": self.update["version"], "move": self.choose(frame)}
        self.update = await self.moves.ask(f"/api/tables/{self.update['id']}/play", body)
        return None

    def choose(self, frame):
        if frame["discarding"]:
            return self.chance.choice(frame["discarding"]["moves"])
        fold, call, bet = (button["move"] for button in frame["buttons"])
        return self.chance.choice([move for move in (fold, call, call, call, bet, bet) if move is not None])

    def close(self):
        self.stop_watching()
        self.moves.close()


class FriendTable:
    """Two players at their table pages."""

    def __init__(self, port, number):
        self.number, self.pages, self.waits = (
            number,
            [Page(port, 6000 + 2 * number + at) for at in (0, 1)],
            {},
        )

    async def join(self):
        for page in self.pages:
            await page.join()

    async def sit_down(self):
        self.close()
        wanted = {"game": ("headsup", "draw")[self.number % 2], "opponent": "friend", "clock": 600}
        table = await self.pages[0].moves.ask("/api/tables", wanted)
        await self.pages[1].moves.ask(f"/api/invites/{table['invite']}", {})
        for page in self.pages:
            page.update = await page.moves.ask(f"/api/tables/{table['id']}/frames")
            self.wait(page)

    def wait(self, page):
        async def next_news():
            version = page.update["version"]
            while True:
                news = await page.news.ask(f"/api/tables/{page.update['id']}/frames?after={version}")
                if news["version"] > (version := page.update["version"]):
                    return news

        self.waits[page] = asyncio.create_task(next_news())

    async def move(self):
        mover, other = sorted(self.pages, key=lambda page: not page.update["frames"][-1]["question"])
        if mover.update["frames"][-1]["result"]:
            return await self.sit_down()
        await mover.move()
        other.update = await self.waits[other]
        return self.wait(other)

    def close(self):
        for page, wait in self.waits.items():
            wait.cancel()
            page.close()


@contextmanager
def running(program, home):
    """Gives the server's port and its process."""
    environment = {**os.environ, "FIVECARD_HOME": str(home)}
    with psutil.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, env=environment) as process:
        try:
            address = next(line for line in process.stdout if line.startswith(b"http"))
            yield urlsplit(address.strip()).port, process
        finally:
            process.terminate()
            process.communicate()


def megabytes(process):
    total = 0
    for each in (process, *process.children()):
        with suppress(psutil.NoSuchProcess):
            total += each.memory_info().rss
    return total / 1e6


async def load(label, process, moves, seconds):
    """Has each of `moves` made every two seconds, prints a line, and gives the 99th percentile."""
    times, memory, start, chance = [], [], time.perf_counter(), random.Random(0)
    cpu = sum(process.cpu_times()[:2])

    async def keep_moving(move, first):
        for turn in range(int(seconds / BETWEEN_MOVES)):
            # Timed from when it is due, so that a server that falls behind cannot slow the clients down.
            due = first + turn * BETWEEN_MOVES
            await asyncio.sleep(due - time.perf_counter())
            await move()
            times.append(1000 * (time.perf_counter() - due))

    playing = asyncio.gather(*(keep_moving(move, start + chance.uniform(0, BETWEEN_MOVES)) for move in moves))
    while not playing.done():
        memory.append(megabytes(process))
        await asyncio.wait([playing], timeout=1)
    await playing
    cpu, slowest = sum(process.cpu_times()[:2]) - cpu, statistics.quantiles(times, n=100)[98]
    figures = (
        f"{statistics.median(times):8.1f} {slowest:8.1f} {1000 * cpu / len(times):9.2f} {max(memory):8.0f}"
    )
    print(f"{label:48} {len(times):6,} {figures}", flush=True)
    return slowest


async def seated(port, numbers, kind=Page):
    pages = [kind(port, number) for number in numbers]
    for page in pages:
        await page.join()
        await page.sit_down()
    return pages


async def long_draw_match(port, number):
    """Plays it, and gives a connection and the path of its review."""
    await (page := Page(port, number)).join()
    wanted = {"game": "draw", "opponent": "expert", "options": {"hands": LONG_MATCH}}
    frame = await page.moves.ask("/api/tables", wanted)
    table = f"/api/tables/{frame['id']}"
    while spot := frame["spot"]:
        move = "draw 0 1" if spot["history"].count("/") == 1 else "call" if spot["to_call"] else "check"
        frame = await page.moves.ask(f"{table}/moves", {"version": frame["version"], "move": move})
    return page.moves, f"{table}/review"


async def while_reviewing(port, process, moves):
    reviews, seconds, over = [await long_draw_match(port, 5000 + number) for number in range(2)], [], False

    async def keep_reviewing(connection, path):
        with closing(connection):
            while not over:
                start = time.perf_counter()
                await connection.ask(path, read=False)
                seconds.append(time.perf_counter() - start)

    reviewing = asyncio.gather(*itertools.starmap(keep_reviewing, reviews))
    await load(f"the same, while two review {LONG_MATCH} hands of Draw", process, moves, 16)
    over = True
    await reviewing
    print(f"  {len(seconds)} reviews, of {statistics.median(seconds):.1f} s each")


def add_idle_records(home, number):
    """Copies of the players' records, each with a player and a token of its own."""
    records = list((home / "server" / "players").iterdir())
    with closing(SharedDatabase(home / "server" / "shared.sqlite3")) as database:
        for record in itertools.islice(itertools.cycle(records), number):
            shutil.copytree(record, record.with_name(database.holder_of(database.add_player(""))))


def disk_use(home):
    return sum(path.stat().st_size for path in home.rglob("*") if path.is_file()) / 1e6


async def main(home, players):
    print(f"{'':48} {'moves':>6} {'median':>8} {'99%, ms':>8} {'CPU, ms':>9} {'MB':>8}")
    with running(EMPTY, home) as (port, process):
        connections = [Connection(port) for _ in range(players or PLAYERS)]
        await asyncio.gather(*(each.ask("/", {}) for each in connections))
        moves = [lambda each=each: each.ask("/", {}) for each in connections]
        await load("an empty Starlette route", process, moves, 6)
        for each in connections:
            each.close()

    with running(FIVECARD, home) as (port, process):
        pages = await seated(port, range(players or PLAYERS))
        await load(f"{len(pages)} players", process, moves := [page.move for page in pages], 20)
        if not players:
            await while_reviewing(port, process, moves)
            pages += (tables := await seated(port, range(FRIEND_TABLES), FriendTable))
            between_friends = [table.move for table in tables]
            await load(f"{len(tables)} tables between friends", process, between_friends, 16)
            await load(f"those, and the {len(moves)} players", process, moves + between_friends, 16)
        for page in pages:
            page.close()
    if players:
        return

    before = disk_use(home)
    add_idle_records(home, idle := 10 * PLAYERS)
    print(f"  {idle:,} idle records take {disk_use(home) - before:.0f} MB of disk")
    with running(FIVECARD, home) as (port, process):
        pages, most = [], 0
        for number in CROWDS:
            pages += await seated(port, range(len(pages), number))
            label = f"{number} players, beside {idle:,} idle records"
            if await load(label, process, [page.move for page in pages], 8) > GOAL_MS:
                break
            most = number
        print(f"  The most players with 99% of moves within {GOAL_MS} ms: {most}")
        for page in pages:
            page.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int)
    if sys.platform != "win32":
        import resource

        most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder), parser.parse_args().players))
