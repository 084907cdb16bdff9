"""Two friends' matches that differ only in one player's unshown cards send the other the same bytes."""

import asyncio
import io
import re
import sqlite3
import zipfile
from contextlib import closing

import pytest
from serving import ok, routes_of, seat_friends, send_move, to_move

from fivecard import Deck
from fivecard.session.room import Room
from fivecard.web.server import Server
from fivecard.web.workers import Workers

ROUNDS = 12


def is_shown(round_number):
    return round_number % 3 == 0


def rigged_deck(game, hider, other_cards):
    """The same cards whatever the secret, but for those of the hider's that are never shown."""

    class Rigged:
        def __init__(self, secret, round_number=1):
            self.cards = list(Deck(7, round_number).draw(52))
            dealt, replacements = range(5 * hider, 5 * hider + 5), range(10 + 5 * hider, 15 + 5 * hider)
            unshown = [*dealt, *replacements]
            if is_shown(round_number):
                unshown = [*dealt[:2], *replacements[2:]] if game == "draw" else []
            for place in unshown if other_cards else []:
                self.cards[place], self.cards[place + 30] = self.cards[place + 30], self.cards[place]

        def draw(self, number):
            return tuple(self.cards[:number])

    return Rigged


def scripted_move(frame):
    """Each third round is shown down. In the others the last to act folds, in Draw after the draw."""
    spot = frame["spot"]
    if frame["game"] == "headsup":
        return 2 if not spot["wagers"] or is_shown(frame["round"]) else 0
    stage = spot["history"].count("/")
    if stage == 1:
        return "draw 0 1"
    if stage == 0:
        return "call" if spot["to_call"] else "check"
    return "bet" if not spot["to_call"] else "call" if is_shown(frame["round"]) else "fold"


def unpacked(data):
    files = zipfile.ZipFile(io.BytesIO(data))
    text = [files.read(name).decode() for name in files.namelist() if name.endswith(".json")]
    with closing(sqlite3.connect(":memory:")) as record:
        image = files.read("record.sqlite3")
        record.deserialize(image)
        return "\n".join([*text, *record.iterdump()])


def all_that_is_sent(folder, connect, join, game, hider):
    """To the other player, who is the server's owner. Also the hider's own hands, and the secret."""
    with Server(folder, port=0) as server:
        viewer, hiding = connect(server), join(server, name="Bo")
        viewer.post(server.owner_link)
        viewer.post("/account/name", data={"name": "Ana", "picture": "king"})
        clients = (viewer, hiding) if hider else (hiding, viewer)
        table, sent, hands = seat_friends(*clients, game), [], []

        def note(response):
            is_zip = response.headers.get("content-type") == "application/zip"
            body = unpacked(response.content) if is_zip else response.text
            sent.append(f"{response.request.url.path} {response.status_code} {body}")

        def look_everywhere(containing):
            version = ok(viewer.get(f"/api/tables/{table}"))["version"]
            asked = {"version": version, "before": 99, "at": 0, "text": "1", "command": "show_deal_number"}
            for method, path in routes_of(server, containing):
                if path.endswith(("verdict", "rematch")) or (method == "POST" and "/tables/" not in path):
                    continue
                path = re.sub(r"\{.*?\}", "1", path.replace("{id}", table).replace("{game}", game))
                note(viewer.request(method, path, params=asked, json=asked, headers={"Accept": "text/html"}))

        look_everywhere("{id}")
        while (frame := (turn := to_move(table, *clients))[1])["round"] <= ROUNDS:
            hands.append(ok(hiding.get(f"/api/tables/{table}"))["hand"])
            note(send_move(viewer, frame, "nonsense"))
            ok(send_move(*turn, scripted_move(frame)))
            note(viewer.get(f"/api/tables/{table}"))
            note(viewer.get(f"/api/tables/{table}/frames", params={"after": frame["version"]}))
        look_everywhere("{id}")
        ok(send_move(hiding, frame, "resign"))
        look_everywhere("")
        verdict = ok(viewer.get(f"/api/tables/{table}/verdict"))
        assert [row[0] for row in verdict["rows"]] == ["Chips", "Luck", "Accuracy"]
        sent.append(re.sub(r"The cards favoured.*", "", verdict["words"]))
        secret, port = server.site.tables.store.load(table)[0].secret, server.address.port
        player_id = server.site.players.with_token(hiding.token).id
    assert not any(form in "".join(sent) for form in (secret, str(int(secret, 16))))
    with closing(Room(folder)) as room:
        assert not room.history.ids()
    # Tokens, times, and whether the other is there, which goes by time.
    times = r'\d{10}\.\d+|[\d.]+e\+09|"started": ?".*?"|"status":\d+|"presence":"\w+","present":\w+'
    varying = f"{table}|{player_id}|:{port}|{times}"
    return [re.sub(varying, "", each) for each in sent], hands


@pytest.mark.parametrize(("game", "hider"), [("headsup", 0), ("headsup", 1), ("draw", 0), ("draw", 1)])
def test_unshown_cards_change_no_byte(tmp_path, connect, join, monkeypatch, game, hider):
    async def in_this_process(workers, folder, today, job, *arguments):
        """Where the decks are rigged."""

        def work():
            with closing(Room(folder, lambda: today)) as room:
                return job(room, *arguments)

        return await asyncio.to_thread(work)

    monkeypatch.setattr(Workers, "run", in_this_process)
    matches = []
    for other_cards in (False, True):
        monkeypatch.setattr(f"fivecard.games.{game}.rules.Deck", rigged_deck(game, hider, other_cards))
        matches.append(all_that_is_sent(tmp_path / str(other_cards), connect, join, game, hider))
    (sent, hands), (other_sent, other_hands) = matches
    assert sum(one != other for one, other in zip(hands, other_hands, strict=True)) > len(hands) / 2
    assert any('/review 200 {"game"' in each for each in sent)
    for one, other in zip(sent, other_sent, strict=True):
        assert one == other
