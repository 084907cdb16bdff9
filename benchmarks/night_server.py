"""`fivecard serve` with many Poker Night tables on loopback, beside an empty Starlette route in the same run.

Each person does as the page does: one connection makes moves, and another waits for news. A person takes 1 to
3 seconds over a move. It is timed from when it is due, until it is answered and until all the others have it.
"""

import argparse
import asyncio
import resource
import statistics
import tempfile
import time
from pathlib import Path

import msgspec
from server import EMPTY, FIVECARD, Connection, Page, load, megabytes, running

TABLES, FULL_TABLES, SECONDS = 100, 5, 40


class Scene(msgspec.Struct):
    hand: int
    step: int


class Offer(msgspec.Struct):
    move: str


class Frame(msgspec.Struct):
    """What a page needs of a frame in order to go on."""

    version: int
    status: str
    scenes: list[Scene]
    turn: dict | None
    offers: list[Offer]


class Person(Page):
    def __init__(self, port, number):
        super().__init__(port, number)
        self.path, self.frame, self.changed = "", None, asyncio.Event()

    async def ask(self, connection, route, query="", body=None):
        if self.frame:
            query = f"hand={self.frame.scenes[-1].hand}&step={self.frame.scenes[-1].step}{query}"
        data = await connection.ask(f"{self.path}/{route}?{query}", body, read=False)
        frame = msgspec.json.decode(data, type=Frame)
        if not self.frame or frame.version >= self.frame.version:
            self.frame = frame
            self.changed.set()

    async def wait_for_news(self):
        while True:
            await self.ask(self.news, "frame", f"&after={self.frame.version}&status={self.frame.status}")

    async def send(self, move):
        await self.ask(self.moves, "move", body={"version": self.frame.version, "move": move})

    async def has(self, version):
        while self.frame.version < version:
            self.changed.clear()
            await self.changed.wait()

    def choose(self, turn):
        if turn["discarding"]:
            return self.chance.choice(turn["discarding"]["moves"])
        fold, call, bet = (button["move"] for button in turn["buttons"])
        bet = f"raise {bet}" if isinstance(bet, int) else bet
        return self.chance.choice([move for move in (fold, fold, call, call, call, bet) if move])


class Table:
    """With so many people. The Expert has the other seats."""

    def __init__(self, port, number, people):
        self.people = [Person(port, 6 * number + seat) for seat in range(people)]
        self.answered, self.reached = [], []

    async def sit_down(self):
        for person in self.people:
            await person.join()
        host, *guests = self.people
        opened = await host.moves.ask("/api/tables", {"game": "night"})
        for guest in guests:
            await guest.moves.ask(f"/api/invites/{opened['invite']}", {})
        for person in self.people:
            person.path = f"/api/night/{opened['id']}"
            await person.ask(person.moves, "frame")
            person.watching = asyncio.create_task(person.wait_for_news())
        for _ in range(6 - len(self.people)):
            await host.send("add expert")

    async def play(self, until):
        host, due = self.people[0], time.perf_counter()
        await self.move(host, "start", due := await self.think(host, due))
        self.answered, self.reached = [], []
        while time.perf_counter() < until:
            for person in self.people:
                if any(offer.move == "rebuy" for offer in person.frame.offers):
                    await self.move(person, "rebuy", time.perf_counter())
            mover = next(person for person in self.people if person.frame.turn)
            await self.move(mover, mover.choose(mover.frame.turn), due := await self.think(mover, due))

    async def think(self, person, since):
        due = since + person.chance.uniform(1, 3)
        await asyncio.sleep(due - time.perf_counter())
        return due

    async def move(self, mover, move, due):
        await mover.send(move)
        self.answered.append(1000 * (time.perf_counter() - due))
        for person in self.people:
            await person.has(mover.frame.version)
        self.reached.append(1000 * (time.perf_counter() - due))


def report(label, times):
    figures = (
        f"{statistics.median(times):8.1f} {statistics.quantiles(times, n=100, method='inclusive')[98]:8.1f}"
    )
    print(f"{label:48} {len(times):6,} {figures}", flush=True)


async def main(home, number, seconds):
    print(f"{'':48} {'moves':>6} {'median':>8} {'99%, ms':>8} {'CPU, ms':>9} {'MB':>8}")
    with running(EMPTY, home) as (port, process):
        connections = [Connection(port) for _ in range(number)]
        await asyncio.gather(*(each.ask("/", {}) for each in connections))
        await load("an empty Starlette route", process, [lambda c=c: c.ask("/", {}) for c in connections], 6)
        for each in connections:
            each.close()

    with running(FIVECARD, home) as (port, process):
        tables = [Table(port, at, 4 if at < number else 6) for at in range(number + FULL_TABLES)]
        for table in tables:
            await table.sit_down()
        cpu, until, memory = sum(process.cpu_times()[:2]), time.perf_counter() + seconds, []
        playing = asyncio.gather(*(table.play(until) for table in tables))
        while not playing.done():
            memory.append(megabytes(process))
            await asyncio.wait([playing], timeout=1)
        await playing
        cpu = sum(process.cpu_times()[:2]) - cpu
        usual, full = tables[:number], tables[number:]
        report(
            f"{number} tables of four and two Experts: answered", [t for each in usual for t in each.answered]
        )
        report("  and on the other three screens", [t for each in usual for t in each.reached])
        report(
            f"{FULL_TABLES} more of six people: on the other five", [t for each in full for t in each.reached]
        )
        moves = sum(len(table.answered) + 1 for table in tables)
        print(f"{'the server':48} {'':24} {1000 * cpu / moves:9.2f} {max(memory):8.0f}")
        for table in tables:
            for person in table.people:
                person.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=TABLES)
    parser.add_argument("--seconds", type=int, default=SECONDS)
    arguments, most_files = parser.parse_args(), resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder), arguments.tables, arguments.seconds))
