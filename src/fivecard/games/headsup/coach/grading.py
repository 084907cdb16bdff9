"""The grade of one decision in Heads-Up."""

from collections.abc import Iterator

from fivecard.engine.commentary import told
from fivecard.engine.grading import EXPERTS_OWN, SHOWN, UNEXCUSED, Shortfall, grade_of, never_played, reasons
from fivecard.engine.review import Grade, Verdict
from fivecard.games.headsup.coach.advice import reason_for
from fivecard.games.headsup.coach.comparison import AS_GOOD, BLUNDER, INACCURACY, MISTAKE, Comparison, Play
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.ranking.hand import short_name

_ALL_WRONG = 0.25
"""The loss, as a share of the pot, at which a decision's accuracy reaches 0."""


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
    if compared.expert.chance_of_such(played.wager) < EXPERTS_OWN:
        return fault, fault
    # It is sound poker, and only the worse side of the Expert's mix against this opponent.
    return max(min(fault, INACCURACY * compared.spot.pot), UNEXCUSED * fault), UNEXCUSED * fault


def _grade(compared: Comparison, played: Play, fault: float) -> Grade:
    spot, best = compared.spot, compared.best
    if played.score - compared.expert_worth >= AS_GOOD * spot.pot and not compared.opponent.is_expert:
        return Grade.EXPLOIT
    if played == best or played.worth == played.score > best.score - AS_GOOD * spot.pot:
        return Grade.BEST
    sizes = [play.wager for play in compared.usual if play.wager > spot.to_call]
    # The right play, at a size that a person would use.
    sensible = best.wager > spot.to_call and sizes[0] <= played.wager <= sizes[-1]
    return grade_of(fault, (share * spot.pot for share in (INACCURACY, MISTAKE, BLUNDER)), let_off=sensible)


def _cost(grade: Grade, loss: float, played: Play, pot: int) -> str:
    noticed = played.once_noticed or 0.0
    if grade is Grade.EXPLOIT:
        return f"gains {-loss:,.1f} chips" + (f", loses {noticed:,.0f} if noticed" if noticed > pot else "")
    if grade is Grade.BEST:
        return ""
    if played.worth - played.score > loss and noticed > max(loss, SHOWN):
        return f"{noticed:,.1f} chips if noticed"
    return f"{loss:,.1f} chips" if loss >= SHOWN else ""


def _reasons(compared: Comparison, played: Play, best: Play, grade: Grade) -> Iterator[str]:
    loss, notable = compared.expert_worth - played.worth, AS_GOOD * compared.spot.pot
    chance = compared.expert.chance_of_such(played.wager) * (played.once_noticed is None)
    short = Shortfall(compared.opponent.title, loss, best.worth - played.worth, notable, chance)
    label = None if played == best else compared.choice(best).label
    safer = played.wager > 2 * best.wager + compared.spot.pot
    yield from reasons(grade, short, label, reason_for(compared, best), ", and risks less" * safer)
    told_enough = loss >= INACCURACY * compared.spot.pot and not compared.opponent.may_notice
    if played.once_noticed and played.once_noticed >= max(loss, 0) + notable and not told_enough:
        yield never_played(_answer(compared.spot.to_call, played.wager), played.once_noticed)
    elif played.score < played.worth:
        yield never_played()


def _answer(to_call: int, wager: int) -> str:
    """What someone who noticed the play would do."""
    if wager > to_call:
        return "call more often"
    if to_call:
        return "stop bluffing" if wager else "bluff you more"
    return "stop calling your bets"
