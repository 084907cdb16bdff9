"""Poker Night's rules beside PokerKit, a long evening, and whether luck in the draw is fair to any player.

Name any of `rules`, `evening` and `luck` to print only those tables. Times are CPU times.
"""

import random
import statistics
import sys
import tempfile
import time
import warnings
from contextlib import closing
from pathlib import Path

from pokerkit import Automation, BettingStructure, Deck, Opening, StandardHighHand, State, Street

from fivecard.bots import night_player
from fivecard.games import Night
from fivecard.games.night.betting import next_positions
from fivecard.games.night.luck import draw_luck, luck_of
from fivecard.games.night.rules import Deal, draw_move
from fivecard.session.night import NightTable
from fivecard.storage.players import SharedDatabase
from fivecard.storage.tables import TableChange, TableStore

ROUNDS, LONG_EVENING, LUCK_HANDS = 15, 5000, 100_000
DRAWS = [draw_move(range(count)) for count in range(4)]
UNEQUAL_PLAYERS = ("expert", "classic", "bluffer", "caller", "always-raise", "random")


def choose(dice, to_call, least):
    """The same plan for both engines: a raise of the least, a fold, or else None for a check or call."""
    roll = dice.random()
    return least if least and roll < 0.2 else "fold" if to_call and roll > 0.7 else None


def our_move(view, dice):
    if view.drawing:
        return DRAWS[dice.randrange(4)]
    choice = choose(dice, view.to_call, view.min_raise)
    return f"raise {choice}" if isinstance(choice, int) else choice or "call"


def our_hand(dice):
    game, moves = Night(deal_number=dice.randint(1, 10**9)), 0
    game.deal()
    while game.turn is not None:
        game.play(our_move(game.view(game.turn), dice))
        moves += 1
    return moves


def pokerkit_hand(dice):
    streets = (
        Street(False, (False,) * 5, 0, False, Opening.POSITION, 10, None),
        Street(False, (), 0, True, Opening.POSITION, 10, None),
    )
    kind = (Deck.STANDARD, (StandardHighHand,), streets, BettingStructure.NO_LIMIT)
    state, moves = State(tuple(Automation), *kind, True, 0, (5, 10), 0, 1000, 6), 0
    while state.status:
        moves += 1
        if (drawer := state.stand_patter_or_discarder_index) is not None:
            state.stand_pat_or_discard(state.hole_cards[drawer][: dice.randrange(4)])
            continue
        least = state.min_completion_betting_or_raising_to_amount
        match choose(dice, state.checking_or_calling_amount, least):
            case None:
                state.check_or_call()
            case "fold":
                state.fold()
            case total:
                state.complete_bet_or_raise_to(total)
    return moves


def rules():
    print("Six-handed no limit, with a view or a query before each move")
    engines = {"fivecard": (our_hand, 600), "PokerKit": (pokerkit_hand, 50)}
    speeds, moves, dice = {name: [] for name in engines}, dict.fromkeys(engines, 0), random.Random(1)
    # They take turns, so that a busy machine slows both alike.
    for _ in range(ROUNDS):
        for name, (play, hands) in engines.items():
            start = time.process_time()
            with warnings.catch_warnings(action="ignore"):
                moves[name] += sum(play(dice) for _ in range(hands)) / hands / ROUNDS
            speeds[name].append(hands / (time.process_time() - start))
    ours, theirs = medians = [statistics.median(each) for each in speeds.values()]
    for name, speed in zip(engines, medians, strict=True):
        print(f"  {name:10} {speed:7,.0f} hands a second, of {moves[name]:.1f} moves")
    print(f"  {ours / theirs:.1f} times as fast")


def evening():
    table, dice, costs = NightTable.new("night", {}, 30), random.Random(1), []
    for seat in range(6):
        table.sit(f"person {seat}")
    table.play("person 0", 0, "start")
    while len(table.evening.hands) <= LONG_EVENING:
        for player in table.evening.players:
            if not player.chips:
                table.play(player.person, 0, "rebuy")
        person = table.evening.to_move.person
        move = our_move(table.view(person).hand.view, dice)
        # What the server does for a move, but for the disk and the network.
        start = time.process_time()
        table.play(person, table.version, move)
        table.row_to_store()
        table.view(person)
        costs.append(time.process_time() - start)
    print(f"An evening of {LONG_EVENING:,} hands among six, with {table.version:,} entries in its log")
    for label, part in (("first", costs[:2000]), ("last", costs[-2000:])):
        print(f"  a move, over the {label} 2,000: {1e6 * statistics.median(part):.0f} µs")
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(SharedDatabase(Path(folder) / "shared")) as database,
    ):
        store = TableStore(database)
        store.write([TableChange(table.row_to_store(), 0, table.log, dict.fromkeys(table.members, False))])
        start = time.process_time()
        resumed = NightTable(*store.load(table.row.id))
        print(f"  read from the database and resumed: {time.process_time() - start:.2f} s")
    assert resumed.summary() == table.summary()
    start = time.process_time()
    luck_of(table.evening.hands, [LONG_EVENING])
    print(f"  everybody's luck: {time.process_time() - start:.2f} s")


def luck():
    """The stacks are unequal and short, so that there are side pots."""
    players, dice = [night_player(name, seed=1) for name in UNEQUAL_PLAYERS], random.Random(1)
    lucks, gains = [], []
    for number in range(1, LUCK_HANDS + 1):
        stacks = [dice.randint(50, 300) for _ in players]
        deal = Deal(stacks, next_positions(range(6), number % 6), (5, 10), "no", 1, number)
        while deal.turn is not None:
            deal.play(players[deal.turn].move(deal.view(deal.turn)))
        lucks.append(draw_luck(deal))
        gains.append(deal.view(None).gains)
    print(f"Chips a hand over {LUCK_HANDS:,} hands, with standard errors")
    print(f"  {'':14}{'won':>16}{'luck in the draw':>20}")
    for seat, name in enumerate(UNEQUAL_PLAYERS):
        columns = ([hand[seat] for hand in each] for each in (gains, lucks))
        won, lucky = (
            f"{statistics.fmean(chips):+.2f} ± {statistics.stdev(chips) / LUCK_HANDS**0.5:.2f}"
            for chips in columns
        )
        print(f"  {name:14}{won:>16}{lucky:>20}")


if __name__ == "__main__":
    for part in (rules, evening, luck):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            part()
