"""Every game, played through frames alone, and both matches from both seats."""

import json
import re
from contextlib import nullcontext
from dataclasses import replace
from random import Random

import msgspec
import pytest
from playing import deal_won_by, hands_of

from fivecard import Deck, Hand, IllegalMoveError, Seat
from fivecard.engine.agents import Person
from fivecard.engine.log import GameLog
from fivecard.games.catalogue import GAMES
from fivecard.presentation.frame import HELP, Command, Sound
from fivecard.presentation.games import position_of
from fivecard.presentation.point_of_view import PointOfView
from fivecard.presentation.position import Friend
from fivecard.session.daily import todays_deal
from fivecard.session.session import Session

MATCHES = [name for name, entry in GAMES.items() if entry.opponents]
SHORT = {"headsup": {"balance": 60, "double_every": 4}, "draw": {"hands": 8}}
SEATS = [(game, Seat.USER) for game in GAMES] + [(game, Seat.COMPUTER) for game in MATCHES]


@pytest.fixture
def room(open_room):
    return open_room()


def unassisted(game, deal_number, opponent=None, **options):
    return GameLog(GAMES[game].new_log({**SHORT.get(game, {}), **options}, opponent, deal_number).setup)


def alone(room, game, deal_number=7, seat=Seat.USER, opponent=None, **options):
    log = unassisted(game, deal_number, opponent, **options)
    return PointOfView(room, Session(GAMES[game], log, seat=seat))


def friends(room, game, deal_number=7, **options):
    """A session for two people, and what gives both their frames."""
    setup = replace(unassisted(game, deal_number, **options).setup, opponent=None)
    session = Session(GAMES[game], GameLog(setup), agents={Seat.COMPUTER: Person()})
    return session, lambda: [
        position_of(setup, session.view(seat), room.settings.current, friend=Friend(name, "crown")).frame()
        for seat, name in zip(Seat, ("Bo", "Al"), strict=True)
    ]


def offered(frame):
    """Every move that a front end can send from this frame."""
    board = frame.board
    slots = board.cells if board.kind == "squares" else board.near.cards
    moves = [each.move for each in (*frame.buttons, *slots)]
    moves += frame.discarding.moves if frame.discarding else ()
    moves += [*frame.amounts.stops, *(each.move for each in frame.amounts.presets)] if frame.amounts else ()
    return {move for move in moves if move is not None}


def play_out(seat, dice):
    """All the frames of a game of random moves."""
    frames = list(seat.play_on())
    while not frames[-1].result:
        legal = set(seat.session.legal_moves())
        if "find" in legal and len(legal) > 1:
            legal.remove("find")
        seat.play(dice.choice(sorted(offered(frames[-1]) & legal, key=str)))
        frames += seat.play_on()
    return frames


def cards_in(frame):
    return set(re.findall(r"\b[2-9TJQKA][cdhs]\b", msgspec.json.encode(frame).decode()))


@pytest.mark.parametrize(("game", "place"), SEATS)
def test_a_game_is_played_to_its_end_through_frames_that_msgspec_encodes(room, game, place):
    for number in range(1, 5):
        seat = alone(room, game, number, place)
        frames = play_out(seat, Random(number))
        assert all(json.loads(msgspec.json.encode(frame))["game"] == game for frame in frames)
        assert [bool(frame.result) for frame in frames].count(True) == 1
        assert frames[-1].result.fresh
        assert not offered(frames[-1])
        assert frames[-1].result.outcome is seat.session.outcome
        assert frames[-1].deal == f"Deal {number}"
        assert not any(frame.deal == f"Deal {number}" for frame in frames[:-1])


@pytest.mark.parametrize(("game", "place"), [(game, seat) for game in MATCHES for seat in Seat])
def test_a_match_offers_exactly_the_legal_moves(room, game, place):
    seat, dice = alone(room, game, 3, place), Random(1)
    while not (frame := list(seat.play_on())[-1]).result:
        assert offered(frame) == set(seat.session.legal_moves())
        assert frame.question
        assert frame.pause is None
        seat.play(dice.choice(sorted(offered(frame), key=str)))


@pytest.mark.parametrize(("game", "place"), SEATS)
def test_a_hint_marks_what_makes_its_move(room, game, place):
    room.settings.change(sort_hand=True)
    seat = alone(room, game, 5, place)
    for _ in range(6):
        if (frame := list(seat.play_on())[-1]).result:
            break
        hint, board = seat.hint()(), frame.board
        slots = {slot.key: slot for slot in (board.cells if board.kind == "squares" else board.near.cards)}
        assert hint.figures.keys() <= slots.keys()
        if frame.discarding:
            assert frame.discarding.moves[sum(1 << [*slots].index(key) for key in hint.slots)] == hint.move
        elif hint.slots:
            assert slots[hint.slots[0]].move == hint.move
        elif hint.button == 2 and frame.amounts:
            assert hint.move == hint.amount in frame.amounts.stops
        else:
            assert frame.buttons[hint.button].move == hint.move
        seat.play(hint.move)
    assert "Assisted" in seat.frame().status


@pytest.mark.parametrize("game", MATCHES)
def test_two_people_see_the_same_match_from_opposite_sides(room, game):
    outcomes = set()
    for number in range(1, 7):
        (session, look), dice = friends(room, game, number), Random(number)
        while True:
            session.play_on()
            first, second = frames = look()
            for one, other in (frames, frames[::-1]):
                assert (one.board.near.chips, one.board.near.bet) == (
                    other.board.far.chips,
                    other.board.far.bet,
                )
                assert one.board.pot == other.board.pot
            if first.result:
                break
            assert bool(offered(first)) != bool(offered(second))
            session.play(dice.choice(sorted(offered(first) | offered(second), key=str)), session.turn)
        for frame, other in ((first, "Bo"), (second, "Al")):
            lead = frame.board.near.chips - frame.board.far.chips
            headline = "You win the match" if lead > 0 else f"{other} wins the match"
            assert frame.result.headline == (headline if lead else "The match is a tie")
            assert frame.result.outcome == ("won" if lead > 0 else "lost" if lead else "tied")
            assert frame.result.graph[-1][1] == frame.board.near.chips
            assert ("behind" in frame.result.summary or "You ran out" in frame.result.summary) == (lead < 0)
            assert ("ahead" in frame.result.summary or f"{other} ran out" in frame.result.summary) == (
                lead > 0
            )
        outcomes.add(second.result.outcome)
    assert outcomes >= {"won", "lost"}


@pytest.mark.parametrize("game", GAMES)
def test_a_frame_lists_just_the_commands_that_are_not_refused(room, game):
    seat = alone(room, game)
    for frame in play_out(seat, Random(1))[-1:] + list(alone(room, game).play_on())[-1:]:
        seat = seat if frame.result else alone(room, game)
        list(seat.play_on())
        for command in Command:
            with nullcontext() if command in frame.commands else pytest.raises(IllegalMoveError):
                seat.check(command)
        assert (Command.HINT in frame.commands) != bool(frame.result)
        assert frame.asks_first == ((Command.UNDO, Command.RESTART) if frame.result else HELP)


@pytest.mark.parametrize(("game", "place"), [(game, seat) for game in MATCHES for seat in Seat])
def test_no_frame_holds_a_card_of_the_opponents_before_a_showdown(room, game, place):
    for frame in play_out(alone(room, game, 11, place), Random(2)):
        cards = list(map(str, Deck(11, frame.board.round).draw(20)))
        own = {*cards[5 * place.value :][:5], *cards[10 + 5 * place.value :][:5]}
        shown = {slot.card for slot in frame.board.far.cards} - {None}
        assert cards_in(frame) <= own | shown
        assert not (shown and (frame.board.near.to_act or frame.board.far.to_act))


@pytest.mark.parametrize("game", MATCHES)
def test_undo_from_the_second_seat_takes_back_its_own_move(room, game):
    seat = alone(room, game, 3, Seat.COMPUTER, "always-call")
    before = list(seat.play_on())[-1]
    seat.play(before.buttons[1].move)
    list(seat.play_on())
    seat.send(Command.UNDO)
    assert seat.frame().board == before.board


@pytest.mark.parametrize(("game", "options"), [("headsup", {"balance": 100_000}), ("draw", {"hands": 300})])
def test_a_frame_does_not_grow_with_the_match(room, game, options):
    sizes = {}
    seat = PointOfView(room, Session(GAMES[game], GAMES[game].new_log(options, "always-call", 7)))
    while (frame := list(seat.play_on())[-1]).board.round < 300:
        sizes[frame.board.round] = max(sizes.get(frame.board.round, 0), len(msgspec.json.encode(frame)))
        seat.play(frame.discarding.moves[0] if frame.discarding else frame.buttons[1].move)
    assert max(sizes[number] for number in range(280, 300)) < 1.1 * max(
        sizes[number] for number in range(10, 30)
    )
    assert [line.number for line in frame.board.log] == [299, 298, 297, 296, 295, 294]
    assert seat.position.round_line(299) == frame.board.log[0]


def showdown(room, winner, **options):
    """The frames from the user's check to the end of the first round."""
    seat = alone(room, "headsup", deal_won_by(winner), opponent="always-call", **options)
    seat.session.take(seat.session.next_step()())
    seat.news()
    seat.play(0 if options.get("balance") != 20 else 10)
    while seat.session.turn:
        seat.news()
        seat.session.take(seat.session.next_step()())
    return seat.news()


def test_a_showdown_turns_the_cards_then_marks_the_winner_and_then_pays(room):
    turning, marked, paid = showdown(room, Seat.USER)
    theirs = list(map(str, hands_of(deal_won_by(Seat.USER))[1]))
    assert [slot.card for slot in turning.board.far.cards] == theirs
    assert not any(slot.mark for slot in turning.board.near.cards + turning.board.far.cards)
    assert "win" not in turning.board.news
    assert {slot.mark for slot in marked.board.far.cards} == {"beaten"}
    assert "winning" in {slot.mark for slot in marked.board.near.cards}
    assert [(frame.board.pot, frame.board.near.chips) for frame in (marked, paid)] == [(10, 50), (0, 60)]
    assert [len(frame.board.log) for frame in (marked, paid)] == [0, 1]
    assert [[cue.sound for cue in frame.cues] for frame in (turning, marked, paid)] == [
        [Sound.CHECK, Sound.TURN],
        [],
        [Sound.POT_WON],
    ]
    assert (turning.pause, marked.pause, paid.pause, paid.next_round) == (0.5, 0.55, None, "Next round")


def test_winning_back_only_the_ante_reads_as_a_win(room):
    frame = showdown(room, Seat.USER)[-1]
    (line,) = frame.board.log
    assert (line.story, line.gain, line.tone) == ("Won your ante back", "0", "good")
    assert frame.prompt.heading == "You win the pot of 10."


def test_nothing_gives_away_the_last_showdown_before_the_chips_move(room):
    *earlier, last = showdown(room, Seat.COMPUTER, balance=20)
    assert len(earlier) == 3
    assert all(frame.deal == "Deal number hidden until the end" and not frame.result for frame in earlier)
    assert (last.result.headline, last.result.summary) == (
        "Always-call wins the match",
        "You ran out of chips after 1 round.",
    )


def test_with_animation_off_a_showdown_is_one_frame(room):
    room.settings.change(animation="off")
    (frame,) = showdown(room, Seat.USER)
    assert [cue.sound for cue in frame.cues] == [Sound.CHECK, Sound.TURN, Sound.POT_WON]


@pytest.mark.parametrize(("opening", "title"), [(0, "The computer bets"), (5, "The computer raises")])
def test_the_second_pop_up_is_titled_for_what_the_computer_did(room, opening, title):
    seat = alone(room, "headsup", seat=Seat.COMPUTER, opponent="always-min-raise")
    assert list(seat.play_on())[-1].prompt.title == "Your move"
    seat.play(opening)
    assert list(seat.play_on())[-1].prompt.title == title


@pytest.mark.parametrize(
    ("text", "move", "button", "note"),
    [
        ("", None, None, "Enter 0 to fold, 1 to call, or 2 to 50 to raise."),
        ("0", 0, 0, "Press Enter to fold."),
        ("call", 1, 1, "Press Enter to call 1."),
        ("21", 21, 2, "Press Enter to raise by 20, to 21."),
        ("51", None, None, "You have only 50. Enter 0 to fold, 1 to call, or 2 to 50 to raise."),
    ],
)
def test_a_half_typed_amount_is_explained(room, text, move, button, note):
    seat = alone(room, "headsup", opponent="always-min-raise")
    list(seat.play_on())
    typed = seat.position.explain(text)
    assert (typed.move, typed.button, typed.note, typed.refused) == (move, button, note, text == "51")


def test_the_share_of_hands_beaten_stands_beside_the_score(room):
    aces = next(number for number in range(1, 999) if hands_of(number)[0].score == 28)
    assert re.fullmatch(
        r"Beats (89|9[012])% of dealt hands · Score 28",
        alone(room, "headsup", aces).frame().board.near.detail,
    )


def test_what_an_opponent_says_never_depends_on_its_cards(room):
    """The user bets everything, and is called: with the same chips won, the same is said."""
    said = {}
    for number in range(1, 25):
        seat = alone(room, "headsup", number, Seat.COMPUTER, "caller", balance=(400, 100))
        frames = list(seat.play_on())
        seat.play(100)
        settled = next(frame for frame in seat.play_on() if frame.board.log)
        said.setdefault(settled.board.log[0].gain, set()).add((frames[-1].board.remark, settled.board.remark))
    assert {len(remarks) for remarks in said.values()} == {1}
    assert len({remark for ((_, remark),) in said.values() if remark}) == 2
    room.settings.change(remarks=False)
    assert not any(
        frame.board.remark for frame in play_out(alone(room, "draw", opponent="caller"), Random(1))
    )


def test_the_first_help_is_warned_of_and_the_odds_line_is_help_but_not_in_todays_deal(room):
    room.settings.change(odds_line=True)
    today = PointOfView(room, todays_deal(room, "headsup"))
    assert list(today.play_on())[-1].warning.startswith("With help, this game will count as assisted")
    assert today.notes() is None
    assert "Assisted" not in today.frame().status
    own = PointOfView(room, room.start("headsup"))
    list(own.play_on())
    assert own.notes()().odds.endswith("so this game counts as assisted.")
    assert "assisted" not in own.notes()().odds
    assert (own.frame().warning, own.frame().status[0]) == ("", "Assisted")


def test_each_game_introduces_itself_until_it_is_dismissed(room):
    seat = PointOfView(room, room.start("draw"))
    assert seat.frame().introduction == GAMES["draw"].introduction
    seat.send(Command.DISMISS_INTRODUCTION)
    assert not seat.frame().introduction
    assert not seat.new_deal().frame().introduction
    assert PointOfView(room, room.start("poker")).frame().introduction


def test_a_demo_plays_so_many_moves_and_gives_the_seat_back(room):
    seat = alone(room, "squares")
    frames = list(seat.demo(3))
    assert all(frame.pause and "Demo" in frame.status for frame in frames)
    assert sum(bool(cell.card) for cell in seat.frame().board.cells) == 3
    assert seat.frame().pause is None


def test_a_third_replacement_does_nothing_but_say_why(room):
    seat = alone(room, "poker")
    for _ in range(2):
        seat.play(seat.frame().board.near.cards[0].move)
    with pytest.raises(IllegalMoveError, match="Both replacements are used"):
        seat.play(seat.frame().board.near.cards[0].move)
    assert Hand.parse(slot.card for slot in seat.frame().board.near.cards) == seat.session.view().hand
