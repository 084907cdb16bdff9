"""What a play that the Expert never makes would cost against someone who came to expect it."""

from fivecard.games.draw.betting import BETTING_STEPS, CALL, DRAW_STEPS, FOLD, RAISE, Phase, Spot, steps_to
from fivecard.games.draw.coach.move_value import Prospects, beaten
from fivecard.games.draw.coach.odds_line import price
from fivecard.games.draw.coach.sample import dealt_shares
from fivecard.games.draw.discards import CARDS_DRAWN

_NO_SHOWDOWN_VALUE = 0.25


def answer_once_noticed(spot: Spot, column: int) -> str:
    """What such a person would do about the play."""
    if spot.phase is Phase.DRAW:
        return "not be fooled by your draw"
    if BETTING_STEPS[column] == RAISE:
        return "call more often"
    if BETTING_STEPS[column] == FOLD:
        return "bluff you more"
    return "stop bluffing" if spot.to_call else "stop calling your bets"


def worth_once_noticed(prospects: Prospects, spot: Spot, column: int, worth: float, sound: float) -> float:
    """Roughly what is left of the play's worth then, where the Expert's play is worth `sound`."""
    if spot.phase is Phase.DRAW:
        # The number of cards then tells no lie, and all that is left is how often each hold wins.
        usual = int(prospects.expert(spot).argmax())
        drawn = spot.after(DRAW_STEPS[CARDS_DRAWN[usual]])
        if drawn.phase is Phase.DRAW:
            drawn = drawn.after(DRAW_STEPS[prospects.answers(drawn).argmax()])
        against = beaten(prospects.held(drawn))
        wins, usually = (float(prospects.finals(play) @ against) for play in (column, usual))
        return sound * wins / usually if wins < usually else worth
    step = BETTING_STEPS[column]
    if step == RAISE:
        return worth - _lost_to_calls(prospects, spot)
    if spot.phase is Phase.FIRST_BETTING:
        return worth
    if step == FOLD:
        # They bet with every hand that they had, so that a call would pay.
        before = steps_to(spot)[-1][0]
        return sound - max(0.0, prospects.beats(before) - price(spot)) * (spot.pot + spot.to_call)
    beats = prospects.beats(spot)
    if spot.to_call:
        # They stop bluffing, and a call that could beat nothing else is lost.
        return -spot.to_call if beats < 0.5 else worth
    # They stop calling, so that a bluff would take the pot.
    return sound - spot.pot * (1 - beats) if beats < _NO_SHOWDOWN_VALUE else worth


def _lost_to_calls(prospects: Prospects, spot: Spot) -> float:
    """What a bet or raise loses if the hands that fold to it call instead."""
    raised = spot.after(RAISE)
    called = raised.after(CALL)
    if spot.phase is Phase.SECOND_BETTING:
        wins = prospects.beats(raised.after(FOLD))
    else:
        # Hands that fold before the draw are poor, and draw to little more than a new deal.
        draws_at = called if called.actor is spot.actor else called.after("3")
        wins = float(prospects.finals(int(prospects.expert(draws_at).argmax())) @ beaten(dealt_shares()))
    return float(prospects.answers(raised)[0]) * max(0.0, raised.pot - wins * called.pot)
