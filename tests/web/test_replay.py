"""A review's links into the replay."""

from serving import ok, refused, seat_friends, send_move, to_move


def test_each_friend_replays_a_finished_match_from_their_own_seat(new_player):
    ana, bo = new_player(name="Ana"), new_player(name="Bo")
    table = seat_friends(ana, bo, "draw")
    hands = [sorted(ok(client.get(f"/api/tables/{table}"))["hand"]) for client in (ana, bo)]
    refused(ana.get(f"/api/tables/{table}/replay"), 409)
    ok(send_move(*to_move(table, ana, bo)))
    ok(send_move(*to_move(table, ana, bo), "resign"))
    for client, hand in zip((ana, bo), hands, strict=True):
        step = ok(client.get(f"/api/tables/{table}/replay?decision=0"))
        board = step["frames"][-1]["board"]
        assert step["place"] == "Hand 1, move 0 of 1"
        assert sorted(slot["card"] for slot in board["near"]["cards"]) == hand
        assert not any(slot.get("card") for slot in board["far"]["cards"])
