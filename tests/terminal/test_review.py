"""A review as text."""

from playing import play_on


def test_it_gives_a_sentence_then_three_decisions_and_then_them_all(open_room, run):
    room = open_room()
    play_on(room.start("draw", {"hands": 4}, "bluffer", 101))
    opening, rest = run("review").out.split("To learn from")
    three, every = rest.split("Every decision")
    assert "went wrong in" in opening and "Accuracy: " in opening
    assert three.count("The best play is") == 3
    assert every.count("\nHand ") == len(room.reviewer(1).run().decisions)
    assert every.endswith("fivecard history --id 1\n")
