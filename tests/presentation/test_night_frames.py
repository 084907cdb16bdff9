"""What a seat and a watcher are shown of a Poker Night."""

import random

import msgspec
import pytest

from fivecard.cards.shuffle import Secret
from fivecard.games import Night
from fivecard.games.night.luck import luck_of
from fivecard.presentation.night import words
from fivecard.presentation.night.evening import Address, Looking
from fivecard.presentation.night.scenes import Sitter, scenes_of
from fivecard.presentation.night.summary import evening_lines, summary_of
from fivecard.presentation.night.turn import turn_of
from fivecard.session.night import NightTable
from fivecard.storage.settings import Settings

NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"]
SITTERS = [Sitter(name, "") for name in NAMES]
ADDRESS = Address(lambda path: [f"http://club.test/{path}"], "")


def offered_moves(turn):
    if turn.discarding:
        return list(turn.discarding.moves)
    fold, call, bet = (button.move for button in turn.buttons)
    totals = [*turn.amounts.stops, *(each.move for each in turn.amounts.presets)] if turn.amounts else [bet]
    return [move for move in (fold, call) if move] + [f"raise {total}" for total in totals if total]


def hand_after(moves, stacks, deal_number=1, **options):
    game = Night(stacks=stacks, deal_number=deal_number, **options)
    game.deal()
    for move in moves:
        game.play(move)
    return game


def random_hands(count):
    """Each hand as it stands at every decision, with a way to copy it."""
    dice = random.Random(25)
    for number in range(1, count + 1):
        stacks = [dice.choice([4, 50, 120, 300, 1000]) for _ in range(dice.randint(2, 6))]
        options = {"stacks": stacks, "deal_number": number, "limit": dice.choice(["no", "pot", "fixed"])}
        moves = []
        game = hand_after(moves, **options)
        while True:
            yield game, moves, options
            if game.turn is None:
                break
            offered = offered_moves(turn_of(game.view(game.turn), Settings()))
            moves.append(dice.choice([*offered[:2], *offered[:3], offered[-1]]))
            game.play(moves[-1])


def test_the_last_scene_is_the_table_as_it_stands_and_earlier_ones_never_change():
    before = []
    for game, moves, options in random_hands(60):
        view = game.view(0)
        scenes = scenes_of(view, SITTERS[: len(options["stacks"])], Settings())
        assert not moves or scenes[: len(before)] == before
        seats, before = scenes[-1].seats, scenes
        assert [face.seat for face in seats if face.to_act] == [game.turn][: game.turn is not None]
        assert tuple(face.bet for face in seats) == view.bets
        for scene in scenes:
            stacks = [
                0 if face.chips == "All in" else int(face.chips.replace(",", "")) for face in scene.seats
            ]
            assert sum(stacks) + (scene.pot.chips if scene.pot else 0) == sum(options["stacks"])
            others = [slot.card for face in scene.seats[1:] for slot in face.cards]
            assert scene.story or not any(others)
        assert tuple(stacks) == view.stacks


def test_every_move_on_offer_is_legal_and_exactly_the_all_ins_ask_first():
    all_ins = 0
    for game, moves, options in random_hands(15):
        if (seat := game.turn) is None or (view := game.view(seat)).drawing:
            continue
        turn = turn_of(view, Settings())
        for move in offered_moves(turn):
            wager = hand_after([*moves, move], **options).view(seat).events[len(view.events)]
            assert wager.all_in == (move in turn.all_in)
            all_ins += wager.all_in
        assert scenes_of(view, SITTERS[: len(view.stacks)], Settings())[-1].advance == (
            "fold" if view.to_call else "check"
        )
    assert all_ins > 10


def test_a_sorted_hand_throws_away_the_cards_that_were_picked():
    game, settings = hand_after(["call", "check"], [100, 100]), Settings(sort_hand=True)
    view = game.view(1)
    shown = [slot.card for slot in scenes_of(view, SITTERS[:2], settings)[-1].seats[1].cards]
    assert shown != list(map(str, view.hand))
    game.play(turn_of(view, settings).discarding.moves[0b11000])
    assert set(shown) & set(map(str, game.view(1).hand)) == set(shown[:3])


def test_a_showdown_tells_each_pot_then_what_went_back_and_then_moves_the_chips():
    moves = ["call", "call", "check", "draw", "draw", "draw", "check", "bet 290", "call", "call"]
    story = [
        s for s in scenes_of(hand_after(moves, [50, 120, 300]).view(0), SITTERS[:3], Settings()) if s.story
    ]
    assert [scene.news for scene in story] == [
        "Showdown.",
        "Cy wins the main pot of 150 with a pair of kings. Both have one pair; kings beat twos.",
        "Cy wins the side pot of 140 with a pair of kings. Both have one pair; kings beat twos.",
        "Nobody matched 180, so it goes back to Cy.",
        "Cy takes 290.",
    ]
    assert [[pot.chips for pot in scene.side_pots if pot.marked] for scene in story] == [
        [],
        [150],
        [140],
        [],
        [],
    ]
    assert [bool(scene.pot) for scene in story] == [True] * 4 + [False]


@pytest.fixture
def table(monkeypatch):
    monkeypatch.setattr(Secret, "new", lambda: Secret(7))
    return opened


def opened(people=3, clock=None, **options):
    table = NightTable.new("night", options, clock)
    for name in NAMES[:people]:
        table.sit(name)
    return table


def looking(table, person, present=NAMES):
    names = [player.person or player.computer for player in table.evening.players]
    return Looking(table, person, names, [""] * len(names), present, Settings())


def frame(table, person, seen=None, present=NAMES):
    return looking(table, person, present).frame(seen, ADDRESS, 0, None)


def ask(table, person, *moves):
    for move in moves:
        table.play(person, table.version, move)


def call_down(table, hands):
    last = len(table.evening.hands) + hands
    while table.evening.deal and len(table.evening.hands) < last:
        ask(table, table.evening.to_move.person, "draw 0" if table.evening.deal.drawing else "call")


def labels(choices):
    return [choice.label for choice in choices]


def test_a_page_is_sent_only_the_scenes_that_it_lacks_and_a_frame_does_not_grow(table):
    table = table()
    ask(table, "Ana", "start")
    [first] = frame(table, "Bo").scenes
    call_down(table, 1)
    places = [(scene.hand, scene.step) for scene in frame(table, "Bo", (first.hand, first.step)).scenes]
    assert places == [*((1, step) for step in range(1, len(places))), (2, 0)]
    assert len(frame(table, "Bo", places[-1]).scenes) == 1
    early = len(msgspec.json.encode(frame(table, "Bo")))
    call_down(table, 30)
    assert len(frame(table, "Bo", (1, 0)).scenes) == 1
    assert len(msgspec.json.encode(frame(table, "Bo"))) < 1.05 * early


def test_a_watcher_and_a_new_device_see_no_unshown_card(table):
    table = table()
    ask(table, "Ana", "start", "hand over 1")
    key = frame(table, "Ana").people[1].handover.path.rpartition("/")[2]
    assert key not in str(frame(table, "Bo")) + str(frame(table, None))
    table.take_seat("Di", key)
    assert frame(table, "Di").waiting == "The seat is yours once this hand is over."
    ask(table, "Ana", "fold")
    ask(table, "Bo", "fold")

    def cards(person):
        return {
            slot.card
            for scene in looking(table, person).replay(1)
            for face in scene.seats
            for slot in face.cards
        }

    assert cards(None) == cards("Di") == {None} != cards("Bo")
    assert frame(table, "Di").scenes[-1].viewer == 1 and not frame(table, "Bo").turn


def test_what_is_offered_follows_the_evening(table):
    table = table(people=1)
    assert labels(frame(table, "Ana").offers) == ["Play the computer now"]
    table.sit("Bo")
    assert labels(frame(table, "Ana").offers) == ["Deal"] and not frame(table, "Bo").offers
    assert labels(frame(table, None).offers) == ["Take the free seat"]
    ask(table, "Ana", "start", "call")
    assert labels(frame(table, "Ana", present=["Ana"]).offers) == ["Sit them out"]
    assert frame(table, "Ana", present=["Ana"]).scenes[-1].seats[1].status == "Away"
    assert labels(frame(table, "Bo").menu) == ["Sit out", "Leave"]
    assert not any(person.choices for person in frame(table, "Bo").people)
    ask(table, "Ana", "sit out 1")
    assert labels(frame(table, "Bo").offers) == ["I'm back"]
    assert frame(table, "Bo").notices[-1].text == "Ana has sat you out."
    ask(table, "Ana", "leave")
    assert frame(table, "Bo").host_notice == "You are now the host."
    assert "End the evening" in labels(frame(table, "Bo").menu)


def test_the_summary_adds_up_and_shows_luck_only_at_the_end_of_ten_hands(table):
    table = table()
    ask(table, "Ana", "start")
    call_down(table, 9)
    ask(table, "Ana", "end")
    call_down(table, 1)
    hands, players = table.evening.hands, table.evening.players
    summary = summary_of(looking(table, "Bo"), hands, luck_of(hands, table.evening.endings))
    assert [each.name.replace("You", "Bo") for each in summary.standings] == [
        p.person for p in sorted(players, key=lambda p: -p.net)
    ]
    assert sum(int(each.net.replace("−", "-")) for each in summary.standings) == 0
    assert len(summary.luck) == 4 and 0 < len(summary.handovers) < 3
    assert summary.text.count(" owes ") == len(summary.handovers) and "You" not in summary.text
    [line] = evening_lines([table.row_to_store()], "Bo", None)
    assert not line.running and line.state.startswith("Over after 10 hands")


@pytest.mark.parametrize(
    ("hand", "line", "rises"),
    [(1, "5/10 · Up in 2", False), (2, "5/10 · Up in 1", False), (3, "10/20 · Up in 2", True)],
)
def test_a_knockout_counts_down_to_its_blinds(table, hand, line, rises):
    stakes, rise = words.knockout_stakes(table(double_every=2).evening.stakes, hand)
    assert (stakes, bool(rise)) == (f"Blinds {line}", rises)


def test_a_knockout_tells_who_is_out_and_ends_with_its_winner(table):
    table = table(people=2, double_every=10)
    ask(table, "Ana", "start", "raise 1000")
    ask(table, "Bo", "call", "draw")
    ask(table, "Ana", "draw")
    winner, loser = (player.person for player in sorted(table.evening.players, key=lambda each: each.place))
    *_, paid, over = frame(table, winner, (1, 0)).scenes
    assert paid.news.endswith(f"{loser} is out, in 2nd place.") and over.news == "The evening is over."
    summaries = [summary_of(looking(table, each), table.evening.hands, {}) for each in (winner, loser, None)]
    assert [(each.headline, *each.handovers) for each in summaries] == [
        ("You win the knockout!", f"{loser} owes you 1,000 chips."),
        ("You finish 2nd", f"You owe {winner} 1,000 chips."),
        (f"{winner} wins the evening", f"{loser} owes {winner} 1,000 chips."),
    ]
    assert labels(frame(table, "Ana").offers) == ["Same again"]


def test_whoever_left_a_knockout_before_it_began_stands_below_those_who_played(table):
    table = table(people=3, double_every=10)
    ask(table, "Cy", "leave")
    ask(table, "Ana", "add caller", "remove 3", "start", "raise 1000")
    ask(table, "Bo", "call", "draw")
    ask(table, "Ana", "draw")
    winner, loser = (p.person for p in sorted(table.evening.players[:2], key=lambda each: each.place))
    own, watched = (summary_of(looking(table, each), table.evening.hands, {}) for each in (winner, None))
    assert own.won and watched.headline == f"{winner} wins the evening"
    standings = [(each.place, each.name) for each in watched.standings]
    assert standings == [(1, winner), (2, loser), (3, "Cy"), (3, "caller")]
