"""The table page's own routes."""

import pytest

from fivecard.games.catalogue import GAMES


def some_move(frame):
    if frame["discarding"]:
        return frame["discarding"]["moves"][3]
    board = frame["board"]
    slots = (
        board["near"]["cards"] if "near" in board else [cell for cell in board["cells"] if not cell["card"]]
    )
    return [each["move"] for each in (*slots, *frame["buttons"]) if each["move"] is not None][-1]


def post(client, update, route, **body):
    response = client.post(f"/api/tables/{update['id']}/{route}", json={"version": update["version"], **body})
    assert response.status_code == 200, response.text
    return response.json()


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_plays_each_game_to_its_end(visitor, game):
    update = visitor.post("/api/play", json={"game": game}).json()
    while not update["frames"][-1]["result"]:
        before, update = update, post(visitor, update, "play", move=some_move(update["frames"][-1]))
        assert update["version"] > before["version"]
        other_tab = visitor.get(f"/api/tables/{update['id']}/frames?after={before['version']}")
        assert other_tab.json() == update
    assert update["frames"][-1]["result"]["fresh"]
    assert post(visitor, update, "again")["id"] != update["id"]


@pytest.mark.parametrize("game", GAMES)
def test_help_in_each_game(visitor, game):
    update = post(visitor, visitor.post("/api/play", json={"game": game}).json(), "hint")
    assert update["hint"]["why"] and "Assisted" in update["frames"][-1]["status"]
    update = post(visitor, post(visitor, update, "notes"), "commands", command="demo")
    assert "Demo" not in update["frames"][-1]["status"]
    update = post(visitor, update, "commands", command="undo")
    assert "redo" in update["frames"][-1]["commands"] and "undo" not in update["frames"][-1]["commands"]
