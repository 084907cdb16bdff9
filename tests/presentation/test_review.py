"""The review, Try again and the chart, as front ends get them."""

import re

import msgspec
import pytest

from fivecard import Seat
from fivecard.engine.agents import Person
from fivecard.engine.log import GameLog, Setup
from fivecard.errors import IllegalMoveError, OptionError
from fivecard.games.catalogue import entry_of
from fivecard.presentation.point_of_view import PointOfView
from fivecard.presentation.position import Friend
from fivecard.presentation.practice import PracticeSet, habits_page
from fivecard.presentation.review import GameReview, TryAgain, chart_page, review_document
from fivecard.session.reviewing import Reviewer
from fivecard.session.session import Session
from fivecard.storage.settings import Settings

both_matches = pytest.mark.parametrize("game", ["headsup", "draw"])


def seated(room, game, **options):
    session = room.start(game, options, "classic" if entry_of(game).opponents else None, deal_number=7)
    session.play_on()
    return PointOfView(room, session)


def play_badly(seat, moves):
    """Gives each hint's row for the play that it ranks last."""
    rows = []
    while len(rows) < moves and not seat.session.outcome:
        hint, advice = seat.hint()(), seat.session.hint()()
        rows.append(hint.rows[-1] if hint.rows else ())
        seat.play(min(advice.choices, key=lambda choice: choice.value).move)
        seat.session.play_on()
    return rows


def reviewed(seat):
    review = GameReview(seat.room.reviewer(seat.session), Settings())
    return review, review.run()


@both_matches
def test_hint_chart_review_try_again_and_the_json_show_one_number(open_room, game):
    seat = seated(open_room(), game, **({"balance": 5000} if game == "headsup" else {}))
    assert chart_page(seat)().costs == seat.hint()()
    hinted = play_badly(seat, 20)
    review, page = reviewed(seat)
    document = review_document(game, review.result)
    assert len(page.mistakes) > 5
    for (_, figure, share, *_), row, stored in zip(hinted, review.rows(), document["decisions"], strict=True):
        assert figure == f"{stored['loss']:,.1f}"
        if row.at in page.mistakes:
            assert row.cost == f"{figure} chips"
            attempt = TryAgain(review, row.at).attempt(stored["played"])
            assert all(
                f"costs {figure} chips, {share} of the pot" in said for said in (attempt.words, row.answer)
            )
    split = document["split"]
    settled = [each for each in document["decisions"] if each["number"] <= len(seat.session.view().rounds)]
    assert split["decisions"] == pytest.approx(-sum(each["loss"] for each in settled))
    assert split["result"] == pytest.approx(split["luck"] + split["decisions"] + split["opponent"])
    assert [score.figure for score in page.scores[:2]] == [
        f"{document[key]:.0%}" for key in ("accuracy", "par")
    ]
    missed = sum(each["loss"] for each in document["decisions"] if each["grade"] == "missed")
    assert document["missed"] == pytest.approx(missed) and page.scores[2].figure == f"{missed:.0f} chips"


@pytest.mark.parametrize(("game", "noun"), [("headsup", "Round"), ("draw", "Hand")])
def test_the_luck_line_adds_up_in_a_players_words(open_room, game, noun):
    seat = seated(open_room(), game, **({"balance": 5000} if game == "headsup" else {}))
    play_badly(seat, 20)
    review, page = reviewed(seat)
    down, luck, aside, costs = (int(each.replace("−", "-")) for each in re.findall(r"−?\d+", page.luck))
    assert page.luck.startswith("You are down") and "-" not in page.luck
    assert -down == luck + (aside if "have won" in page.luck else -aside) - costs
    assert (review.row(0).title, page.graph.across) == (f"{noun} 1", noun)


@both_matches
def test_a_review_opens_on_one_sentence_and_the_three_that_matter_and_finds_each_in_the_replay(
    open_room, game
):
    seat = seated(open_room(), game, **({"balance": 5000} if game == "headsup" else {}))
    play_badly(seat, 20)
    review, page = reviewed(seat)
    assert page.summary == f"You gave a lot away, and went wrong in {len(page.mistakes)} of 20 decisions."
    assert page.to_learn_from == page.mistakes[:3] and page.game_id == seat.room.history.ids()[0]
    for row, decision in zip(review.rows(), review.result.decisions, strict=True):
        replay = review.replay(row.at)
        assert replay.position.view == decision.view
        assert replay.place == f"{row.title}, move {row.position} of {replay.length}"


def test_sound_play_is_not_told_off_but_is_shown_its_missed_chances(open_room):
    room = open_room()
    session = room.start("headsup", {"balance": 5000}, "folder", deal_number=7)
    for _ in range(12):
        session.play_on()
        advice = session.hint()()
        session.play(next((each for each in advice.choices if each.missed), advice.best).move)
    review, page = reviewed(PointOfView(room, session))
    assert (
        page.summary == "You made no mistake in 12 decisions, but there was more to win from this opponent."
    )
    assert (page.scores[0].figure, page.mistakes, len(page.to_learn_from)) == ("100%", (), 3)
    row = review.row(page.to_learn_from[0])
    assert row.grade_label == "Missed chance" and "But the Folder" in row.reason
    assert not TryAgain(review, row.at).attempt(review.verdict(row.at).played.move).right


def test_the_json_keeps_the_fields_of_the_second_release(open_room):
    play_badly(seat := seated(open_room(), "draw"), 6)
    document = review_document("draw", reviewed(seat)[0].result)
    assert set(document) == {"game", "accuracy", "decisions", "split", "par", "missed"}
    assert set(document["split"]) == {"result", "luck", "decisions", "opponent", "charges"}
    fields = "number hand played best loss gain grade reason pot"
    assert set(document["decisions"][0]) == set(fields.split())


def test_a_hint_in_poker_lists_the_plays_from_the_best_down(open_room):
    room = open_room()
    hint = PointOfView(room, room.start("poker", deal_number=142)).hint()()
    chances = [float(chance.rstrip("%")) for _, chance in hint.rows]
    assert chances == sorted(chances, reverse=True) and len(set(chances)) > 2


@both_matches
def test_practice_gives_the_cost_that_its_own_table_shows(open_room, game):
    drill = PracticeSet(open_room(), game, None)
    for _ in range(4):
        question = drill.ask()
        frame = question.frame
        answer = drill.answer(
            question.number, "draw 0 1 2 3 4" if frame.discarding else frame.buttons[1].move
        )
        if answer.mark == "wrong" and not frame.discarding:
            (row,) = (row for row in answer.hint.rows if row[0].removesuffix(" *") == frame.buttons[1].label)
            assert f"costs {row[1]} chips, {row[2]} of the pot" in answer.headline


def test_a_habit_costs_what_the_review_says_that_its_plays_cost(open_room):
    room = open_room()
    session = room.start("headsup", {"balance": 5000}, "classic")
    for _ in range(120):
        session.play_on()
        session.play(session.view().to_call)
    review = room.reviewer(session).run()
    calls = [each.verdict for each in review.decisions if each.view.to_call and each.verdict.best.move == 0]
    assert any(verdict.missed for verdict in calls)
    (habit,) = (each for each in habits_page(room, "headsup").sections if each.practice[1] == "calling")
    cost = sum(verdict.cost for verdict in calls if not verdict.missed)
    assert f" {cost:,.0f} chips" in habit.alert


@pytest.mark.parametrize("game", ["headsup", "draw", "poker", "squares"])
def test_a_review_is_plain_data_that_hides_its_answers_and_can_be_tried_again(open_room, game):
    seat = seated(open_room(), game)
    play_badly(seat, 6)
    review, seen = GameReview(seat.room.reviewer(seat.session), Settings()), []
    page = review.run(lambda done, total: seen.append((review.page().done, len(review.rows()))))
    assert seen[0] == (False, 0) and page.done and bool(page.graph) == (game in ("headsup", "draw"))
    assert msgspec.json.encode([page, review.rows()])
    row = review.row(page.mistakes[0])
    assert row.at in page.to_learn_from and row.better not in row.question and row.question
    assert bool(row.grid) == (game == "squares")

    retry = TryAgain(review, row.at)
    assert retry.position.frame().question and retry.next_mistake == next(iter(page.mistakes[1:]), None)
    answer = retry.answer()
    assert (retry.attempt(answer.hint.move).right, answer.hint.title) == (True, f"Best: {row.better}")
    assert retry.attempt(review.verdict(row.at).played.move).hint is None
    with pytest.raises(IllegalMoveError):
        retry.attempt(-5)
    with pytest.raises(OptionError):
        TryAgain(review, page.decisions)
    assert review.next_mistake(page.mistakes[-1], wrap=True) == page.mistakes[0]


@both_matches
def test_a_friend_in_the_second_seat_reviews_their_own_decisions_against_the_expert(game):
    entry = entry_of(game)
    log = GameLog(Setup(game, entry.complete({}), 3, None))
    session, own = Session(entry, log, agents={Seat.USER: Person()}, seat=Seat.COMPUTER), []
    while len(own) < 8:
        session.play_on()
        view = session.view(session.turn)
        own += [view.hand.cards] if session.turn is Seat.COMPUTER else []
        session.play(view.to_call if game == "headsup" else "draw" if view.drawing else "call", session.turn)
    review = GameReview(Reviewer(session), Settings(), Friend("Ana", "spade"))
    page = review.run()
    assert [decision.verdict.cards for decision in review.result.decisions] == own
    assert page.title.endswith("against Ana") and "The Expert stands in" in page.basis
    assert review.result.split is None


@both_matches
def test_the_chart_has_both_pictures_and_runs_only_a_ladders_player(open_room, game):
    seat = seated(open_room(), game)
    page = chart_page(seat, "caller")()
    assert msgspec.json.encode(page) and "caller" in [player.name for player in page.players]
    assert (page.subject, page.likelihood_subject) == (
        "What the Caller would do in your place",
        "What Classic holds",
    )
    assert page.bars[0].label.endswith("or better") and sum(bar.yours for bar in page.bars) == 1
    assert sum(bar.likelihood for bar in page.bars) == pytest.approx(1)
    with pytest.raises(OptionError):
        chart_page(seat, "bot.py:Bot")
