"""Random hands beside PokerKit, which has its own model of betting and pots."""

import random
import warnings

import pytest
from nights import random_move
from pokerkit import Automation, BettingStructure, Deck, Opening, StandardHighHand, State, Street

from fivecard.games import Night
from fivecard.games.night.events import Wagered, Won

STRUCTURES = {
    "no": BettingStructure.NO_LIMIT,
    "pot": BettingStructure.POT_LIMIT,
    "fixed": BettingStructure.FIXED_LIMIT,
}
BY_HAND = {Automation.HOLE_DEALING, Automation.CARD_BURNING}


def referee_for(stacks, limit):
    """Its players are numbered from the button's left, so ours is one more than its."""
    fixed = limit == "fixed"
    streets = (
        Street(False, (False,) * 5, 0, False, Opening.POSITION, 10, 3 if fixed else None),
        Street(False, (), 0, True, Opening.POSITION, 20 if fixed else 10, 4 if fixed else None),
    )
    automations = tuple(set(Automation) - BY_HAND)
    kind = (Deck.STANDARD, (StandardHighHand,), streets, STRUCTURES[limit])
    return State(automations, *kind, True, 0, (5, 10), 0, [*stacks[1:], stacks[0]], len(stacks))


def text(cards):
    return "".join(map(str, cards))


def compare_one_hand(dice, limit):
    """The settled view."""
    seats = dice.randint(2, 6)
    stacks = [dice.choice([dice.randint(1, 40), dice.randint(10, 150), 400]) for _ in range(seats)]
    # PokerKit lowers the call to a short big blind.
    stacks[min(2, seats - 1)] += 10
    game, referee = Night(stacks, limit=limit, deal_number=dice.randint(1, 10**9)), referee_for(stacks, limit)
    game.deal()
    for player in range(seats):
        referee.deal_hole(text(game.view((player + 1) % seats).hand), player)
    short_raise = False
    while (seat := game.turn) is not None:
        view, player = game.view(seat), (seat - 1) % seats
        move = random_move(view, dice, folding=0.15)
        if view.drawing:
            # It can ask the only player with chips for a check that means nothing.
            if referee.checking_or_calling_amount == 0:
                assert (
                    sum(stack > 0 for stack, plays in zip(view.stacks, view.playing, strict=True) if plays)
                    == 1
                )
                referee.check_or_call()
            assert referee.stand_patter_or_discarder_index == player
            game.play(move)
            referee.stand_pat_or_discard(text(set(view.hand) - set(game.view(seat).hand)))
            while referee.can_deal_hole():
                drawer = game.view((referee.hole_dealee_index + 1) % seats)
                referee.deal_hole(text(set(drawer.hand) - set(drawer.dealt)))
            short_raise = False
            continue
        assert (referee.actor_index, referee.checking_or_calling_amount) == (player, view.to_call)
        assert referee.total_pot_amount == view.pot
        least, most = (
            referee.min_completion_betting_or_raising_to_amount,
            referee.max_completion_betting_or_raising_to_amount,
        )
        # After an all-in for less than a full raise, it differs on who may raise.
        if not short_raise:
            assert (least, most) == (view.min_raise, view.max_raise)
        if move.startswith("raise") and referee.can_complete_bet_or_raise_to(total := int(move.split()[1])):
            referee.complete_bet_or_raise_to(total)
        elif move == "fold":
            referee.fold()
        else:
            move = "call"
            referee.check_or_call()
        game.play(move)
        wager = [event for event in game.view(seat).events if isinstance(event, Wagered)][-1]
        short_raise |= bool(wager.by) and wager.all_in and view.min_raise == view.max_raise
    view = game.view(0)
    assert not referee.status
    # It gives all odd chips to one winner.
    odd_chips = sum(event.chips % len(event.shares) for event in view.events if isinstance(event, Won))
    theirs = [referee.stacks[-1], *referee.stacks[:-1]]
    assert all(abs(one - other) <= odd_chips for one, other in zip(view.stacks, theirs, strict=True))
    return view


@pytest.mark.parametrize("limit", STRUCTURES)
def test_random_hands_go_as_they_do_in_pokerkit(limit):
    dice = random.Random(limit)
    with warnings.catch_warnings():
        # It warns of a card that comes from the discards.
        warnings.simplefilter("ignore")
        views = [compare_one_hand(dice, limit) for _ in range(80)]
    assert sum(len(view.pots) > 1 for view in views) > 15
