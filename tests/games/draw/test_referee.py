"""Random hands of Draw, with PokerKit as the referee."""

import copy
from random import Random

import pokerkit
from pokerkit import Automation, BettingStructure, Mode, Opening, StandardHighHand, State, Street

from fivecard import Deck, IllegalMoveError, Seat
from fivecard.games import Draw

STACK = 1000
BY_THE_TEST = (Automation.HOLE_DEALING, Automation.BOARD_DEALING)


def referee():
    """Its player 0 is the big blind. Its cap on raises does not count the blind."""
    streets = (
        Street(False, (False,) * 5, 0, False, Opening.POSITION, 10, 3),
        Street(False, (), 0, True, Opening.POSITION, 20, 4),
    )
    return State(
        automations=tuple(each for each in Automation if each not in BY_THE_TEST),
        deck=pokerkit.Deck.STANDARD,
        hand_types=(StandardHighHand,),
        streets=streets,
        betting_structure=BettingStructure.FIXED_LIMIT,
        ante_trimming_status=True,
        raw_antes=0,
        raw_blinds_or_straddles=(5, 10),
        bring_in=0,
        raw_starting_stacks=STACK,
        player_count=2,
        mode=Mode.TOURNAMENT,
    )


def written(cards):
    return "".join(map(str, cards))


def accepts(game, move):
    try:
        copy.deepcopy(game).play(move)
    except IllegalMoveError:
        return False
    return True


def bet(game, state, dice):
    view = game.view(game.turn)
    assert (view.to_call, view.pot) == (state.checking_or_calling_amount, state.total_pot_amount)
    legal = [state.can_fold(), state.can_check_or_call(), state.can_complete_bet_or_raise_to(), False]
    moves = ("fold", "call" if view.to_call else "check", "raise" if any(state.bets) else "bet", "draw")
    assert [accepts(game, move) for move in moves] == [move in view.bets for move in moves] == legal
    (choice,) = dice.choices(range(3), [legal[0], 4, 4 * legal[2]])
    game.play(moves[choice])
    (state.fold, state.check_or_call, state.complete_bet_or_raise_to)[choice]()


def draw(game, state, dice):
    assert not accepts(game, "check")
    positions, cards = dice.sample(range(5), dice.randrange(6)), game.view(game.turn).hand.cards
    game.play(" ".join(["draw", *map(str, positions)]))
    state.stand_pat_or_discard(written(cards[position] for position in positions))


def test_turns_legal_moves_and_winnings_agree_with_pokerkit():
    dice, firsts, seconds = Random(1), set(), set()
    for deal_number in range(1, 21):
        game = Draw(deal_number=deal_number, hands=100)
        for number in range(1, 101):
            before, state, deck = game.view().winnings, referee(), Deck(deal_number, number).draw(20)
            seats = [Seat.COMPUTER, Seat.USER] if number % 2 else [Seat.USER, Seat.COMPUTER]
            for player, seat in enumerate(seats):
                state.deal_hole(written(deck[5 * seat.value :][:5]), player)
            game.deal()
            while state.status:
                if (player := state.hole_dealee_index) is not None and state.can_deal_hole():
                    owed = len(state.hole_dealing_statuses[player])
                    state.deal_hole(written(deck[10 + 5 * seats[player].value :][:owed]))
                else:
                    assert game.turn is seats[state.turn_index]
                    (draw if state.can_stand_pat_or_discard() else bet)(game, state, dice)
            assert game.turn is None
            assert game.view().winnings - before == state.stacks[seats.index(Seat.USER)] - STACK
            first, *rest = game.view().history.split("/")
            firsts.add(first)
            seconds.update(rest[1:])
    # Every way for either round of betting to end was met.
    assert (len(firsts), len(seconds)) == (14, 17)
