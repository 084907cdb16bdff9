"""Nothing that a player can do makes the statistics look better than the play was."""

import json
from dataclasses import replace

import pytest
from playing import play_on

from fivecard.cards.shuffle import deal_number_or_new
from fivecard.games.catalogue import GAMES
from fivecard.session.statistics import Results, accuracies_of, best_scores, summary_of
from fivecard.storage.recorder import Recorder


@pytest.fixture
def room(open_room):
    return open_room()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.fivecard"


def deal(room, game, number):
    """A known deal that counts as unassisted."""
    log = replace(GAMES[game].new_log(deal_number=number), assisted=False, deal_shown=False)
    return room.seat(log, Recorder(room.database))


def tally(room, game):
    summary = summary_of(room.totals, game, None)
    return [(each.won, each.lost, each.left) for each in (summary.unassisted, summary.assisted)]


def lose(session):
    """Deal 7 of Poker is two pair, which wins as it stands."""
    for move in (0, 2, "find"):
        session.play(move)
    assert session.outcome == "lost"


def test_an_unassisted_loss_stands_whatever_is_undone(room):
    lose(session := deal(room, "poker", 7))
    session.undo()
    assert tally(room, "poker") == [(0, 1, 0), (0, 0, 0)]
    session.restart()
    session.play("find")
    room.start("poker")
    assert (session.outcome, tally(room, "poker")) == ("won", [(0, 1, 0), (0, 0, 0)])
    assert [(past.outcome, past.assisted) for past in room.history][:2] == [("lost", False), ("won", True)]
    assert summary_of(room.totals, "poker", None).hands == 1


def test_an_earlier_save_cannot_wipe_out_a_result(room, path):
    session = deal(room, "poker", 7)
    room.save(session.log, path)
    lose(session)
    again = room.open(path)
    again.play("find")
    assert (again.outcome, tally(room, "poker")) == ("won", [(0, 1, 0), (0, 0, 0)])


def test_an_assisted_result_is_the_latest_one(room):
    lose(session := room.start("poker", deal_number=7))
    session.restart()
    session.play("find")
    assert tally(room, "poker") == [(0, 0, 0), (1, 0, 0)]


@pytest.mark.parametrize("seen", ["played on", "hint", "hint, then dropped", "other options", "other game"])
def test_a_save_behind_what_the_record_has_seen_is_assisted(room, open_room, path, seen):
    session = room.start("squares")
    room.save(session.log, path)
    if seen == "played on":
        play_on(session, 24)
    elif seen.startswith("hint"):
        session.hint()
        if seen != "hint":
            room.start("squares")
    else:
        changes = (
            {"options": {"scoring": "english"}}
            if seen == "other options"
            else {"game": "poker", "options": {}}
        )
        edited = path.with_name("edited.fivecard")
        edited.write_text(json.dumps(json.loads(path.read_text()) | changes))
        play_on(room.open(edited), 1)
    assert open_room().open(path).assisted


def test_looking_ahead_in_a_save_assists_the_game_that_it_came_from(room, path):
    session = room.start("squares")
    room.save(session.log, path)
    first = play_on(session, 1).recorder.row.id
    play_on(room.open(path), 20)
    assert room.reopen(first).assisted


def test_a_save_that_is_level_with_the_record_or_ahead_is_the_same_unassisted_game(room, path):
    session = play_on(room.start("squares"), 3)
    for moves in (3, 5):
        room.save(replace(session.log, moves=range(moves), position=moves), path)
        assert not room.open(path).assisted
    room.save(play_on(room.resume("squares")).log, path)
    assert not room.open(path).assisted
    assert (len(list(room.history)), tally(room, "squares")) == (1, [(0, 1, 0), (0, 0, 0)])


def test_a_game_left_counts_against_the_share_won_until_it_is_played_out(room, open_room):
    deal(room, "poker", 7).play("find")
    left = play_on(room.start("poker"), 1)
    room.resume("squares")
    assert tally(room, "poker")[0] == (1, 0, 0)
    open_room().start("poker")
    results = summary_of(room.totals, "poker", None).unassisted
    assert (results.left, results.current_streak, results.won, results.played) == (1, 0, 1, 2)
    assert [past.left for past in room.history if past.setup.game == "poker"] == [False, True, False]
    play_on(room.reopen(left.recorder.row.id))
    results = summary_of(room.totals, "poker", None).unassisted
    assert (results.played, results.left) == (2, 0)


@pytest.mark.parametrize("game", GAMES)
def test_untouched_deals_are_not_kept(room, game):
    for _ in range(4):
        session = play_on(room.start(game), 0)
    assert [past.setup for past in room.history] == [session.setup]
    assert summary_of(room.totals, game, session.setup.opponent).unassisted.played == 0


def test_one_game_is_one_point_on_the_accuracy_graph(room, path):
    session = deal(room, "poker", 7)
    room.save(session.log, path)
    lose(session)
    first = room.reviewer(session).run().accuracy
    for _ in range(2):
        room.reviewer(play_on(room.open(path))).run()
    assert accuracies_of(room.totals, "poker", None) == ([first], [])


def test_an_accuracy_is_dropped_when_the_game_goes_on_even_during_its_review(room):
    session = play_on(room.start("poker"), 1)
    room.reviewer(session).run()
    assert room.history.with_key(session.id).accuracy is not None
    assert accuracies_of(room.totals, "poker", None) == ([], []), "An unfinished game is not plotted."
    slow = room.reviewer(session)
    play_on(session)
    slow.run()
    assert accuracies_of(room.totals, "poker", None) == ([], [])
    assert room.history.unreviewed("poker", None) == [session.recorder.row.id]


def test_results_and_streaks():
    outcomes = ["won", "won", "won", "left", "won", "lost", "tied", "lost", "lost", "won", "won"]
    assert Results.of(outcomes) == Results(
        11, 6, 3, 1, 1, winning_streak=3, losing_streak=2, current_streak=2
    )


def test_the_best_score_is_unassisted_and_by_scoring(room):
    scores = [play_on(deal(room, "squares", number)).score for number in (1, 2, 3)]
    helped = room.start("squares")
    helped.start_demo()
    helped.play_on()
    assert helped.score > max(scores) == best_scores(room, helped.setup)[0]
    room.database.change("UPDATE games SET score = NULL")
    assert best_scores(room, helped.setup)[0] == max(scores)
    assert not best_scores(room, room.start("squares", {"scoring": "english"}).setup)


def test_a_new_deal_number_survives_a_spreadsheet():
    numbers = [deal_number_or_new(None) for _ in range(200)]
    assert 10**14 < max(numbers) < 10**15
