"""The grade of one decision in Five-Card Draw."""

from bisect import bisect_right
from collections.abc import Iterator

from fivecard.engine.commentary import told
from fivecard.engine.events import Drew, Wagered
from fivecard.engine.review import Grade, Verdict
from fivecard.games.draw.betting import FIRST_BET, Phase
from fivecard.games.draw.coach.advice import reason_for
from fivecard.games.draw.coach.comparison import AS_GOOD, BLUNDER, INACCURACY, MISTAKE, Comparison
from fivecard.games.draw.coach.noticed import answer_once_noticed
from fivecard.games.draw.view import DrawView
from fivecard.ranking.hand import short_name
from fivecard.text import percent

_GRADES = (Grade.GOOD, Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)
_EXPERTS_OWN = 0.01
"""A play that the Expert makes this often with the hand is one of its own."""
_UNEXCUSED = 0.1
"""The share of such a play's loss that counts."""
_ALL_WRONG = 0.25
"""The loss, as a share of a bet, at which a decision's accuracy reaches 0."""
_SHOWN = 0.05
"""Fewer chips than this round to none."""
_PHASES = {
    Phase.FIRST_BETTING: "Before the draw",
    Phase.DRAW: "At the draw",
    Phase.SECOND_BETTING: "After the draw",
}


def verdict(view: DrawView, compared: Comparison, play: int, name: str) -> Verdict:
    """`name` is the real opponent's, for whom the Expert may be standing in."""
    score, fault = compared.score(play), _fault(compared, play)
    loss, grade = compared.expert_worth - float(compared.worths[play]), _grade(compared, play, fault)
    best = play if score > compared.score(compared.best) + AS_GOOD * compared.bet else compared.best
    return Verdict(
        number=view.round_number,
        cards=compared.hand.cards,
        holding=short_name(compared.hand),
        situation=_situation(view, name),
        played=compared.choice(play),
        best=compared.choice(best),
        loss=loss,
        cost=_cost(compared, play, grade, loss),
        grade=grade,
        accuracy=1.0 if grade is Grade.BEST else max(0.0, 1 - fault / (_ALL_WRONG * compared.bet)),
        reason=" ".join(_reasons(compared, play, best, grade, loss)),
        # A large loss weighs for all that it is, so that easy plays cannot make up for it.
        weight=max(1.0, fault / (_ALL_WRONG * FIRST_BET)),
    )


def is_mistake(compared: Comparison, play: int) -> bool:
    """Whether its grade is worse than good."""
    return _grade(compared, play, _fault(compared, play)) in _GRADES[1:]


def _situation(view: DrawView, name: str) -> str:
    """The opponent's last step, and after the draw how many cards it took."""
    theirs = [each for each in view.events if isinstance(each, Drew | Wagered) and each.seat is not view.seat]
    shown = [each for each in theirs[:-1] if isinstance(each, Drew)] + theirs[-1:]
    happened = " ".join(told(event, name) for event in shown) or "You are first to act."
    return f"{_PHASES[view.spot.phase]}, pot {view.pot}. {happened}"


def _fault(compared: Comparison, play: int) -> float:
    """The chips that are held against a play. Nobody is marked down for following a hint."""
    fault = max(0.0, min(compared.expert_worth, compared.score(compared.best)) - compared.score(play))
    if compared.chances[play] >= _EXPERTS_OWN:
        # It is sound poker, and only the worse side of the Expert's mix against this opponent.
        return _UNEXCUSED * fault
    return fault


def _grade(compared: Comparison, play: int, fault: float) -> Grade:
    score, notable = compared.score(play), AS_GOOD * compared.bet
    if score - compared.expert_worth >= notable and not compared.opponent.is_expert:
        return Grade.EXPLOIT
    if play == compared.best or compared.worths[play] == score > compared.score(compared.best) - notable:
        return Grade.BEST
    return _GRADES[bisect_right([share * compared.bet for share in (INACCURACY, MISTAKE, BLUNDER)], fault)]


def _cost(compared: Comparison, play: int, grade: Grade, loss: float) -> str:
    if grade is Grade.EXPLOIT:
        return f"gains {-loss:,.1f} chips"
    if grade is Grade.BEST:
        return ""
    held = compared.worths[play] - compared.score(play)
    if held > max(loss, 0) and (noticed := compared.once_noticed(play)) > max(loss, _SHOWN):
        return f"{noticed:,.1f} chips if noticed"
    return f"{loss:,.1f} chips" if loss >= _SHOWN else ""


def _reasons(compared: Comparison, play: int, best: int, grade: Grade, loss: float) -> Iterator[str]:
    opponent, label = compared.opponent.title, compared.choice(best).label
    missed, notable = float(compared.worths[best] - compared.worths[play]), AS_GOOD * compared.bet
    if grade is Grade.EXPLOIT:
        yield f"Against {opponent} this wins {-loss:,.1f} chips more than the Expert's play."
    if play == best:
        yield reason_for(compared, play)
    elif grade not in (Grade.EXPLOIT, Grade.BEST):
        yield f"Best: {label}. {reason_for(compared, best)}"
        yield _shortfall(compared, play, loss, missed)
    elif missed >= notable:
        yield f"{label} wins {missed:,.1f} more again. {reason_for(compared, best)}"
    else:
        yield f"{label} is as good. {reason_for(compared, best)}"
    if loss >= MISTAKE * compared.bet or not compared.is_rare(play):
        return
    if (noticed := compared.once_noticed(play)) >= max(loss, 0) + notable:
        answer = answer_once_noticed(compared.spot, play)
        yield (
            "The Expert all but never plays such a hand this way: "
            f"someone who noticed would {answer}, and it would cost about {noticed:,.1f} chips each time."
        )
    elif compared.opponent.is_expert:
        yield "The Expert all but never plays such a hand this way."


def _shortfall(compared: Comparison, play: int, loss: float, missed: float) -> str:
    opponent, chance = compared.opponent.title, compared.chances[play]
    if max(loss, missed) < _SHOWN:
        return f"Your play does as well against {opponent}, this once."
    if chance >= _EXPERTS_OWN and missed >= _SHOWN:
        return (
            f"The Expert plays as you did {percent(chance)} of the time, "
            f"but against {opponent} the best play wins {missed:,.1f} chips more."
        )
    if loss < _SHOWN:
        return f"Against {opponent}, that wins {missed:,.1f} chips more than your play."
    return f"Against {opponent}, your play wins {loss:,.1f} chips less than the Expert's would."
