"""The grade of one decision in Five-Card Draw."""

from collections.abc import Iterator

from fivecard.engine.commentary import told
from fivecard.engine.events import Drew, Wagered
from fivecard.engine.grading import EXPERTS_OWN, SHOWN, UNEXCUSED, Shortfall, grade_of, never_played, reasons
from fivecard.engine.review import Grade, Verdict
from fivecard.games.draw.betting import FIRST_BET, Phase
from fivecard.games.draw.coach.advice import reason_for
from fivecard.games.draw.coach.comparison import AS_GOOD, BLUNDER, INACCURACY, MISTAKE, Comparison
from fivecard.games.draw.coach.noticed import answer_once_noticed
from fivecard.games.draw.view import DrawView
from fivecard.ranking.hand import short_name

_ALL_WRONG = 0.25
"""The loss, as a share of a bet, at which a decision's accuracy reaches 0."""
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
    return _grade(compared, play, _fault(compared, play)) in (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)


def _situation(view: DrawView, name: str) -> str:
    """The opponent's last step, and after the draw how many cards it took."""
    theirs = [each for each in view.events if isinstance(each, Drew | Wagered) and each.seat is not view.seat]
    shown = [each for each in theirs[:-1] if isinstance(each, Drew)] + theirs[-1:]
    happened = " ".join(told(event, name) for event in shown) or "You are first to act."
    return f"{_PHASES[view.spot.phase]}, pot {view.pot}. {happened}"


def _fault(compared: Comparison, play: int) -> float:
    """The chips that are held against a play. Nobody is marked down for following a hint."""
    fault = max(0.0, min(compared.expert_worth, compared.score(compared.best)) - compared.score(play))
    if compared.chances[play] >= EXPERTS_OWN:
        # It is sound poker, and only the worse side of the Expert's mix against this opponent.
        return UNEXCUSED * fault
    return fault


def _grade(compared: Comparison, play: int, fault: float) -> Grade:
    score, notable = compared.score(play), AS_GOOD * compared.bet
    if score - compared.expert_worth >= notable and not compared.opponent.is_expert:
        return Grade.EXPLOIT
    if play == compared.best or compared.worths[play] == score > compared.score(compared.best) - notable:
        return Grade.BEST
    return grade_of(fault, (share * compared.bet for share in (INACCURACY, MISTAKE, BLUNDER)))


def _cost(compared: Comparison, play: int, grade: Grade, loss: float) -> str:
    if grade is Grade.EXPLOIT:
        return f"gains {-loss:,.1f} chips"
    if grade is Grade.BEST:
        return ""
    held = compared.worths[play] - compared.score(play)
    if held > max(loss, 0) and (noticed := compared.once_noticed(play)) > max(loss, SHOWN):
        return f"{noticed:,.1f} chips if noticed"
    return f"{loss:,.1f} chips" if loss >= SHOWN else ""


def _reasons(compared: Comparison, play: int, best: int, grade: Grade, loss: float) -> Iterator[str]:
    missed, notable = float(compared.worths[best] - compared.worths[play]), AS_GOOD * compared.bet
    short = Shortfall(compared.opponent.title, loss, missed, notable, float(compared.chances[play]))
    label = None if play == best else compared.choice(best).label
    yield from reasons(grade, short, label, reason_for(compared, best))
    if loss >= MISTAKE * compared.bet or not compared.is_rare(play):
        return
    if (noticed := compared.once_noticed(play)) >= max(loss, 0) + notable:
        yield never_played(answer_once_noticed(compared.spot, play), noticed)
    elif compared.opponent.is_expert:
        yield never_played()
