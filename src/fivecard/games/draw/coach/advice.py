"""A hint in Five-Card Draw."""

from fivecard.engine.advice import Advice
from fivecard.games.draw.betting import BETTING_STEPS, CALL, FOLD, RAISE, Phase
from fivecard.games.draw.coach.comparison import AS_GOOD, Comparison, signed
from fivecard.games.draw.coach.holds import Hold, endings, hold_of, kept
from fivecard.games.draw.coach.odds_line import price, reading
from fivecard.games.draw.discards import CARDS_DRAWN
from fivecard.ranking import Category
from fivecard.text import capital, percent

_MOST_ROWS = 5
_STRONG = 0.8
_CLOSE = 0.02
"""With a chance this near the price, calling and folding are worth much the same."""

_WHY_HOLD = {
    Hold.MADE: "Stand pat: the hand is made.",
    Hold.DISGUISE: "Stand pat: a draw would seldom improve this hand, and now it can pass for a better one.",
    Hold.BLUFF: "Stand pat as a bluff: it passes for a straight or better, so a bet can take the pot.",
    Hold.MATCHED: "Keep only the cards that match, for the best chance of a big hand.",
    Hold.KICKER: "Keep a kicker: it makes any two pair better, and the draw can pass for a stronger hand.",
    Hold.FLUSH_DRAW: "Draw one to the flush.",
    Hold.STRAIGHT_DRAW: "Draw one to the straight.",
    Hold.PAIR_FOR_FLUSH: "Break the pair: here the chance of a flush is worth more.",
    Hold.PAIR_FOR_STRAIGHT: "Break the pair: here the chance of a straight is worth more.",
    Hold.HIGH_CARDS: "With nothing made, keep the cards that are likeliest to make a winner.",
    Hold.NOTHING: "None of these cards is worth keeping.",
    Hold.BROKEN: "Break up the hand: here the draw is worth more than what you give up.",
}
_WHY_HOLD_WITH = {
    (Hold.KICKER, Category.THREE_OF_A_KIND): "Keep a kicker: a draw of one can pass for two pair.",
    (Hold.BROKEN, Category.FULL_HOUSE): "Break up the full house: a draw hides it, and is paid off more.",
    (Hold.MATCHED, Category.FOUR_OF_A_KIND): "Draw one: it cannot hurt, and it hides your hand.",
}


def advice(compared: Comparison) -> Advice:
    plays = sensible_holds(compared) if compared.drawing else compared.plays
    choices = tuple(map(compared.choice, plays))
    if compared.drawing:
        headings = ("Keep", "Chips", "Ends as")
        rows = [
            (_keep(compared, play), choice.figure, endings(compared.prospects.finals(play)))
            for play, choice in zip(plays, choices, strict=True)
        ]
    else:
        headings = ("Play", "Chips", "Difference")
        rows = [
            (choice.label, choice.figure, _beside_best(compared, play))
            for play, choice in zip(plays, choices, strict=True)
        ]
    why = reason_for(compared, compared.best)
    if compared.spot.history:
        why += f" {reading(compared.prospects, compared.spot, compared.opponent.title, most=2)}"
    return Advice(compared.choice(compared.best), why, choices, headings, tuple(rows))


def sensible_holds(compared: Comparison) -> list[int]:
    """The advised discard, and then by worth the best of each other kind that a player would think of."""
    best: dict[tuple[Hold, int], int] = {}
    for play in (compared.best, *sorted(compared.plays, key=lambda play: -compared.worths[play])):
        best.setdefault((hold_of(compared.hand, play), CARDS_DRAWN[play]), play)
    first, *others = best.items()
    kinds, plays, spare = {first[0][0], Hold.BROKEN}, [first[1]], []
    for (kind, _), play in others:
        if kind not in kinds:
            plays.append(play)
        elif kind is not Hold.BROKEN:
            spare.append(play)
        kinds.add(kind)
    shown = [*plays, *spare][1:_MOST_ROWS]
    return [compared.best, *sorted(shown, key=lambda play: -compared.worths[play])]


def reason_for(compared: Comparison, play: int) -> str:
    """Why a play is right, if it is."""
    if compared.drawing:
        return _why_hold(compared, play)
    if BETTING_STEPS[play] == RAISE:
        return _why_raise(compared)
    spot, beats = compared.spot, compared.prospects.beats(compared.spot)
    places = 1 if spot.drawn and spot.to_call and abs(beats - price(spot)) < _CLOSE else 0
    standing = f"beat {percent(beats, places)} of {compared.opponent.title}'s hands"
    if (
        BETTING_STEPS[play] == CALL
        and beats >= _STRONG
        and RAISE in spot.steps
        and spot.after(CALL).phase is spot.phase
    ):
        return f"A trap: you {standing}, and a {spot.word(CALL)} invites it to put more in."
    if spot.phase is Phase.FIRST_BETTING and spot.to_call:
        call = compared.worths[1]
        if BETTING_STEPS[play] == FOLD:
            outlook = f"loses {-call:.1f} chips" if call <= -0.05 else "gains next to nothing"
        else:
            outlook = f"gains {call:.1f} chips" if call >= 0.05 else "about breaks even"
        return f"You {standing} now. With the draw to come, a call {outlook}."
    if spot.to_call:
        needs = f"a call needs {percent(price(spot), places)}"
        return f"It is close: you {standing}, and {needs}." if places else f"You {standing}, and {needs}."
    if spot.phase is Phase.FIRST_BETTING:
        return f"You {standing} now: take the free draw."
    if beats >= 0.25:
        return f"You {standing}: too good to bluff with, but a bet wins no more from worse hands."
    return f"You {standing}, and a bluff with this hand would gain nothing to speak of."


def _why_raise(compared: Comparison) -> str:
    prospects, spot, opponent = compared.prospects, compared.spot, compared.opponent.title
    kind, raised, beats = spot.word(RAISE), spot.after(RAISE), prospects.beats(spot)
    folds = float(prospects.answers(raised)[0])
    gives_up = f"{opponent} folds to this {kind} {percent(folds)} of the time"
    if spot.phase is Phase.FIRST_BETTING:
        if beats >= 0.5:
            return f"A raise to build the pot: you beat {percent(beats)} of {opponent}'s hands now."
        return f"You are probably behind, but {gives_up}, and otherwise you still have the draw."
    wins_if_met = (beats - folds * prospects.beats(raised.after(FOLD))) / max(1 - folds, 1e-9)
    if wins_if_met >= 0.5:
        met = percent(min(wins_if_met, 1))
        return f"A {kind} to be paid: when {opponent} stays in, you win {met} of the time."
    if beats < 0.5:
        return f"A bluff: you are probably behind, but {gives_up}."
    return f"You are probably ahead, and {gives_up}."


def _why_hold(compared: Comparison, play: int) -> str:
    """With what the best hold of another kind wins."""
    hand, kind = compared.hand, hold_of(compared.hand, play)
    why = _WHY_HOLD_WITH.get((kind, hand.category), _WHY_HOLD[kind])
    other = next((other for other in sensible_holds(compared) if hold_of(hand, other) is not kind), None)
    if other is None:
        return why
    gap, named = _gap(compared, play, other), capital(hold_of(hand, other).value)
    if gap >= AS_GOOD * compared.bet:
        return f"{why} {named} wins {gap:.1f} chips less."
    if compared.is_bad_habit(other):
        return f"{why} {named} does as well once, but is a bad habit."
    return f"{why} {named} is about as good." if gap > -compared.bet / 10 else why


def _keep(compared: Comparison, play: int) -> str:
    return " ".join(map(str, kept(compared.hand, play))) or "Nothing" if play else "All five"


def _beside_best(compared: Comparison, play: int) -> str:
    if play == compared.best:
        return "advised"
    difference = _gap(compared, play, compared.best)
    # Its chips alone would make it look as good as the advice.
    if difference > -AS_GOOD * compared.bet and compared.is_bad_habit(play):
        return "bad habit"
    return signed(difference)


def _gap(compared: Comparison, play: int, other: int) -> float:
    """Between the figures as they are shown."""
    return round(float(compared.worths[play]), 1) - round(float(compared.worths[other]), 1)
