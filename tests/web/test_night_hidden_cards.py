"""Two evenings that differ only in one player's unshown cards send everybody else the same bytes."""

import asyncio
import io
import re
import zipfile
from contextlib import closing
from itertools import cycle

import pytest
from serving import ok, open_table, routes_of

from fivecard import Deck
from fivecard.cards.shuffle import Secret
from fivecard.session.room import Room
from fivecard.web.server import Server
from fivecard.web.workers import Workers

LAST_WITH_THE_COMPUTER = 4
SECRET = Secret(0x5EC2E7 << 200)
SHOWS, FOLDS, WINS_UNSHOWN = range(3)


def plan(number):
    """What the hider does in that hand. Only people can be relied on to fold."""
    return number % (2 if number <= LAST_WITH_THE_COMPUTER else 3)


def scripted_move(frame, hiding):
    spot, aim = frame["spot"], plan(frame["round"])
    drawn = frame["seats"][frame["seat"]]["drawn"] is not None
    if spot["drawing"]:
        return "draw 0 1"
    if drawn and aim == (FOLDS if hiding else WINS_UNSHOWN):
        return "fold" if spot["to_call"] else "check"
    return "call" if spot["to_call"] else f"bet {spot['min_raise']}" if drawn else "check"


def rigged_deck(hider, other_cards):
    """With `other_cards`, the hider's that are never shown are swapped with the bottom of the deck."""

    class Rigged:
        hider_draws = False

        def __init__(self, secret, number):
            self.cards, self.shown = list(Deck(7, number).draw(52)), plan(number) == SHOWS
            self.swap(range(5 * hider, 5 * hider + (2 if self.shown else 5)), bottom=-5)

        def swap(self, places, bottom):
            for at, place in enumerate(places if other_cards else (), bottom):
                self.cards[place], self.cards[at] = self.cards[at], self.cards[place]

        def draw(self, count):
            if Rigged.hider_draws and not self.shown:
                self.swap(range(count), bottom=-7)
            Rigged.hider_draws = False
            drawn, self.cards = self.cards[:count], self.cards[count:]
            return drawn

        def __len__(self):
            return len(self.cards)

    return Rigged


def body_of(response):
    if response.headers.get("content-type") != "application/zip":
        return response.text
    files = zipfile.ZipFile(io.BytesIO(response.content))
    return "".join(files.read(name).decode() for name in files.namelist() if name.endswith(".json"))


def all_that_is_sent(folder, connect, join, hider, length, deck):
    """To everybody but the hider: players, the owner, the room's screen, and the hider's next device."""
    with Server(folder, port=0) as server:
        owner, screen, next_device, people = (
            connect(server),
            connect(server),
            join(server),
            [join(server), join(server)],
        )
        owner.post(server.owner_link)
        for client, name in zip([owner, *people, next_device], ["Ana", "Bo", "Cy", "Dee"], strict=True):
            client.post("/account/name", data={"name": name, "picture": "king"})
        people.insert(1 - hider, owner)  # Never the hider.
        host, others = people[0], [person for person in people if person is not people[hider]]
        opened = open_table(host, "night", options={"limit": "fixed"})
        table, invite, sent, hands = opened["id"], opened["invite"], [], []

        def note(response):
            sent.append(f"{response.request.url.path} {response.status_code} {body_of(response)}")
            return response

        def send(client, move):
            version = ok(client.get(f"/api/tables/{table}"))["version"]
            return ok(client.post(f"/api/tables/{table}/moves", json={"version": version, "move": move}))

        def look_everywhere(clients, number):
            names = {"id": table, "invite": invite, "number": number}
            paths = [
                re.sub(r"\{(\w+).*?\}", lambda name: str(names.get(name[1], 1)), path)
                for method, path in routes_of(server)
                if method == "GET" and re.search(r"night|/tables/|download|^/$", path)
            ]
            for client in clients:
                for path in paths:
                    note(client.get(path, params={"hand": 1, "step": 0}, headers={"Accept": "text/html"}))

        for guest in people[1:]:
            ok(guest.post(f"/api/invites/{invite}"))
        send(host, "add expert")
        frame = send(host, "start")
        lookers = cycle([(screen, f"watch/{invite}"), *((other, table) for other in others)])
        while not frame["outcome"]:
            number, mover = frame["round"], people[frame["turn"]]
            if number == LAST_WITH_THE_COMPUTER and frame["seats"][3]:
                send(host, "remove 3")
            if number == length and not any(seat and seat["drawn"] for seat in frame["seats"]):
                send(host, "end")
            hiding = mover is people[hider]
            read = ok if hiding else lambda response: ok(note(response))
            own = read(mover.get(f"/api/tables/{table}"))
            deck.hider_draws = own["spot"]["drawing"] and hiding
            hands += [own["hand"]] * hiding
            move = {"version": own["version"], "move": scripted_move(own, hiding)}
            frame = read(mover.post(f"/api/tables/{table}/moves", json=move))
            looker, source = next(lookers)
            ok(note(looker.get(f"/api/night/{source}/frame", params={"hand": number, "step": 0})))
            if frame["round"] == 3 > number:
                look_everywhere([owner, screen], 3)
        if hider:
            send(host, f"hand over {hider}")
            link = re.search(r'"(night/seat/\S+?)"', host.get(f"/api/night/{table}/frame").text)[1]
            assert next_device.post(f"/{link}", data={"name": "Dee"}).status_code == 303
            others.append(next_device)
        look_everywhere([*others, screen], length)
        for client in others:
            for number in range(1, length + 1):
                ok(note(client.get(f"/api/night/{table}/hands/{number}")))
        ids = [row.id for row in server.site.players.listed() if len(row.id) > 9]
        tokens = "|".join([table, invite, f":{server.address.port}", *ids, r"#?\b\d{9}(\d{5})?\b"])
    assert not any(form in "".join(sent) for form in (f"{SECRET:x}", str(SECRET)))
    times = r'\d{4}/\d\d/\d\d \d\d:\d\d:\d\d|"seconds_left":[\d.]+'
    totals = r'"luck":\[\[.*?\]\]|\w+ was dealt the best cards\.[^"]*'
    # A newcomer's form starts with a picture that is chosen at random.
    picture = r'name="picture" value="\w+"( checked)?'
    return [re.sub(f"{tokens}|{times}|{totals}|{picture}", "", each) for each in sent], hands


@pytest.mark.parametrize(("hider", "length"), [(1, 10), (0, 5)], ids=["a guest hides", "the host hides"])
def test_unshown_cards_change_no_byte(tmp_path, connect, join, monkeypatch, hider, length):
    async def in_this_process(workers, folder, today, job, *arguments):
        """Sooner than starting a worker."""

        def work():
            with closing(Room(folder, lambda: today)) as room:
                return job(room, *arguments)

        return await asyncio.to_thread(work)

    monkeypatch.setattr(Workers, "run", in_this_process)
    monkeypatch.setattr(Secret, "new", lambda: SECRET)
    evenings = []
    for other_cards in (False, True):
        monkeypatch.setattr("fivecard.games.night.rules.Deck", deck := rigged_deck(hider, other_cards))
        evenings.append(all_that_is_sent(tmp_path / str(other_cards), connect, join, hider, length, deck))
    (sent, hands), (other_sent, other_hands) = evenings
    assert sum(one != other for one, other in zip(hands, other_hands, strict=True)) > len(hands) / 2
    for reached in ("hands.txt 200", "summary 200", "download 200", "/night/screen/ 200"):
        assert any(reached in each for each in sent), reached
    for one, other in zip(sent, other_sent, strict=True):
        assert one == other
