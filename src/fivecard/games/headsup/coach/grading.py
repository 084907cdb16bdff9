"""The grade of one decision in Heads-Up."""

from bisect import bisect_right
from collections.abc import Iterator

from fivecard.engine.commentary import told
from fivecard.engine.review import Grade, Verdict
from fivecard.games.headsup.coach.advice import reason_for
from fivecard.games.headsup.coach.comparison import AS_GOOD, BLUNDER, INACCURACY, MISTAKE, Comparison, Play
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.ranking.hand import short_name
from fivecard.text import percent

_GRADES = (Grade.GOOD, Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)
_EXPERTS_OWN = 0.01
"""A play that the Expert makes this often with the hand is one of its own."""
_UNEXCUSED = 0.1
"""The share of such a play's loss that counts."""
_ALL_WRONG = 0.25
"""The loss, as a share of the pot, at which a decision's accuracy reaches 0."""
_SHOWN = 0.05
"""Fewer chips than this round to none."""


def verdict(view: HeadsUpView, compared: Comparison, wager: int, name: str) -> Verdict:
    """`name` is the real opponent's, for whom the Expert may be standing in."""
    spot, hand, played = compared.spot, compared.prospects.hand, compared.play(wager)
    loss = compared.expert_worth - played.worth
    graded, fault = _fault(compared, played)
    grade = _grade(compared, played, graded)
    best = played if played.score > compared.best.score + AS_GOOD * spot.pot else compared.best
    # A large loss weighs for all that it is, so that easy folds cannot make up for a lost stack.
    at_stake = max(_ALL_WRONG * spot.pot, fault)
    return Verdict(
        number=view.round_number,
        cards=hand.cards,
        holding=short_name(hand),
        situation=told(view.events[-1], name) if spot.wagers else "You are first to bet.",
        played=compared.choice(played),
        best=compared.choice(best),
        loss=loss,
        cost=_cost(grade, loss, played, spot.pot),
        grade=grade,
        accuracy=1.0 if grade is Grade.BEST else 1 - fault / at_stake,
        reason=" ".join(_reasons(compared, played, best, grade)),
        weight=at_stake / spot.ante,
    )


def _fault(compared: Comparison, played: Play) -> tuple[float, float]:
    """The chips that are held against a play: in its grade, and in its accuracy."""
    # Nobody is marked down for following a hint, which may give up a little to use a round size.
    fault = max(0.0, min(compared.expert_worth, compared.best.score) - played.score)
    if compared.expert.chance_of_such(played.wager) < _EXPERTS_OWN:
        return fault, fault
    # It is sound poker, and only the worse side of the Expert's mix against this opponent.
    return max(min(fault, INACCURACY * compared.spot.pot), _UNEXCUSED * fault), _UNEXCUSED * fault


def _grade(compared: Comparison, played: Play, fault: float) -> Grade:
    spot, best = compared.spot, compared.best
    if played.score - compared.expert_worth >= AS_GOOD * spot.pot and not compared.opponent.is_expert:
        return Grade.EXPLOIT
    if played == best or played.worth == played.score > best.score - AS_GOOD * spot.pot:
        return Grade.BEST
    grade = bisect_right([share * spot.pot for share in (INACCURACY, MISTAKE, BLUNDER)], fault)
    sizes = [play.wager for play in compared.usual if play.wager > spot.to_call]
    if best.wager > spot.to_call and sizes[0] <= played.wager <= sizes[-1]:
        # It is the right play, at a size that a person would use.
        grade = max(grade - 1, 0)
    return _GRADES[grade]


def _cost(grade: Grade, loss: float, played: Play, pot: int) -> str:
    noticed = played.once_noticed or 0.0
    if grade is Grade.EXPLOIT:
        return f"gains {-loss:,.1f} chips" + (f", loses {noticed:,.0f} if noticed" if noticed > pot else "")
    if grade is Grade.BEST:
        return ""
    if played.worth - played.score > loss and noticed > max(loss, _SHOWN):
        return f"{noticed:,.1f} chips if noticed"
    return f"{loss:,.1f} chips" if loss >= _SHOWN else ""


def _reasons(compared: Comparison, played: Play, best: Play, grade: Grade) -> Iterator[str]:
    opponent, label = compared.opponent.title, compared.choice(best).label
    loss, missed = compared.expert_worth - played.worth, best.worth - played.worth
    notable = AS_GOOD * compared.spot.pot
    if grade is Grade.EXPLOIT:
        yield f"Against {opponent} this wins {-loss:,.1f} chips more than the Expert's play."
    if played == best:
        yield reason_for(compared, played)
    elif grade not in (Grade.EXPLOIT, Grade.BEST):
        yield f"Best: {label}. {reason_for(compared, best)}"
        yield _shortfall(compared, played, loss, missed)
    elif missed >= notable:
        yield f"{label} wins {missed:,.1f} more again. {reason_for(compared, best)}"
    else:
        safer = played.wager > 2 * best.wager + compared.spot.pot
        yield f"{label} is as good{', and risks less' if safer else ''}. {reason_for(compared, best)}"
    told_enough = loss >= INACCURACY * compared.spot.pot and not compared.opponent.may_notice
    if played.once_noticed and played.once_noticed >= max(loss, 0) + notable and not told_enough:
        yield _warning(compared, played.wager, played.once_noticed)
    elif played.score < played.worth:
        yield "The Expert all but never plays such a hand this way."


def _shortfall(compared: Comparison, played: Play, loss: float, missed: float) -> str:
    opponent, chance = compared.opponent.title, compared.expert.chance_of_such(played.wager)
    if max(loss, missed) < _SHOWN:
        return f"Your play {'gains' if loss < -1 else 'breaks even'} against {opponent}, this once."
    if chance >= _EXPERTS_OWN and played.once_noticed is None and missed >= _SHOWN:
        return (
            f"The Expert plays as you did {percent(chance)} of the time, "
            f"but against {opponent} the best play wins {missed:,.1f} chips more."
        )
    if loss < _SHOWN:
        return f"Against {opponent}, that wins {missed:,.1f} chips more than your play."
    return f"Against {opponent}, your play wins {loss:,.1f} chips less than the Expert's would."


def _warning(compared: Comparison, wager: int, cost: float) -> str:
    if wager > compared.spot.to_call:
        answer = "call more often"
    elif compared.spot.to_call:
        answer = "stop bluffing" if wager else "bluff you more"
    else:
        answer = "stop calling your bets"
    return (
        "The Expert all but never plays such a hand this way: "
        f"someone who noticed would {answer}, and it would cost {cost:,.1f} chips each time."
    )
