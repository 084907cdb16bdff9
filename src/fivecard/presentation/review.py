"""What the coach shows beyond a hint, as plain data: a review, a decision to try again, and the chart."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from fivecard.checks import in_range, one_of
from fivecard.engine.advice import UNSEEN
from fivecard.engine.events import Action, View
from fivecard.engine.review import Grade, Review, Split, Verdict
from fivecard.engine.rules import Move
from fivecard.games.catalogue import game_title
from fivecard.presentation.frame import Command, Hint
from fivecard.presentation.games import kind_of_position, position_of
from fivecard.presentation.playback import Playback
from fivecard.presentation.point_of_view import PointOfView
from fivecard.presentation.position import Friend, texts
from fivecard.presentation.sections import Plot
from fivecard.ranking import Hand
from fivecard.session.reviewing import Report, Reviewer
from fivecard.session.session import Job
from fivecard.storage.settings import Settings
from fivecard.text import count, printable, signed

GradeTone = Literal["good", "info", "warning", "bad"]

# The marks are those of chess, and tell the grades apart without colour.
_GRADES: dict[Grade, tuple[str, GradeTone]] = {
    Grade.EXPLOIT: ("Exploit !", "good"),
    Grade.BEST: ("Best", "good"),
    Grade.GOOD: ("Good", "info"),
    Grade.MISSED: ("Missed chance", "info"),
    Grade.INACCURACY: ("Inaccuracy ?!", "warning"),
    Grade.MISTAKE: ("Mistake ?", "bad"),
    Grade.BLUNDER: ("Blunder ??", "bad"),
}
MOST_TO_LEARN_FROM = 3
_HOW_YOU_PLAYED = (
    (0.9, "You played very well, and went wrong in only {wrong} of {decisions}."),
    (0.75, "You played well, but went wrong in {wrong} of {decisions}."),
    (0.55, "Your play was uneven: you went wrong in {wrong} of {decisions}."),
    (0.0, "You gave a lot away, and went wrong in {wrong} of {decisions}."),
)
"""Each is said from that accuracy up."""
_MISSED_ONLY = "You made no mistake in {decisions}, but there was more to win from this opponent."
_FAULTLESS = "You played very well, with no mistake in {decisions}."

LEARN_FROM, EVERY_DECISION, LUCK_AND_COSTS = "To learn from", "Every decision", "Luck and costs"
SHOW_IN_REPLAY = "Show in the replay"


class ReviewRow(Struct, frozen=True):
    at: int
    """Its place among the decisions, from 0."""
    position: int
    """How many moves had been made, which is its place in the replay."""
    title: str
    """As in "Round 5"."""
    cards: tuple[str, ...]
    holding: str
    action: tuple[str, ...]
    """All that led to the decision. In Draw it has a line for each stage of the hand."""
    played: str
    grade: Grade
    grade_label: str
    tone: GradeTone
    cost: str
    question: str
    """For a play that does not pass, what to show until `answer` is asked for. Otherwise empty."""
    reason: str
    answer: str
    """The grade, the cost and the reason."""
    better: str
    """The best play, where it is better. Like `answer` and `best_cell`, it gives the question away."""
    grid: tuple[str | None, ...] = ()
    """In Poker Squares, every cell once the card was placed, by rows."""
    played_cell: int | None = None
    best_cell: int | None = None


class Score(Struct, frozen=True):
    """A figure to show large: "Accuracy", "84%"."""

    name: str
    figure: str


class ReviewPage(Struct, frozen=True):
    """A review but for its rows. Until it is `done`, it has only a title and a count of those judged."""

    title: str
    summary: str
    """One sentence on how the player did."""
    headings: tuple[str, ...]
    """The headings of a row's title, holding, played, grade_label and cost."""
    decisions: int
    """How many rows there are."""
    game_id: int | None
    """The game's number in the history, where its replay is."""
    done: bool = False
    scores: tuple[Score, ...] = ()
    to_learn_from: tuple[int, ...] = ()
    """The places of the few rows that matter most."""
    mistakes: tuple[int, ...] = ()
    """The places of all the inaccuracies, mistakes and blunders, the costliest first."""
    basis: str = ""
    luck: str = ""
    """Where the result came from, in words."""
    graph: Plot | None = None


class RetryAnswer(Struct, frozen=True):
    words: str
    right: bool
    hint: Hint | None
    """To lay over the position, once the answer is found or asked for."""


class GameReview:
    """One seat's review of a game. `run` is slow, and the rest may be read from another thread meanwhile."""

    def __init__(self, reviewer: Reviewer[View], settings: Settings, friend: Friend | None = None) -> None:
        self.reviewer, self.settings, self.friend = reviewer, settings, friend
        self.result: Review[View] | None = None
        self._noun = kind_of_position(reviewer.setup.game).noun

    def run(self, report: Report = lambda done, total: None) -> ReviewPage:
        self.result = self.result or self.reviewer.run(report)
        return self.page()

    def page(self) -> ReviewPage:
        review, setup = self.result, self.reviewer.setup
        title = game_title(setup.game, setup.opponent)
        if self.friend:
            title = f"{self.reviewer.entry.title} against {self.friend.name}"
        page = ReviewPage(
            printable(f"Review: {title}"),
            "Reviewing your decisions…",
            ("When", "Cards", "You played", "Grade", "Cost"),
            len(self.reviewer.decisions),
            self.reviewer.game_id,
        )
        if review is None:
            return page
        return replace(
            page,
            done=True,
            summary=_summary(review),
            scores=_scores(review),
            to_learn_from=tuple(review.to_learn_from()[:MOST_TO_LEARN_FROM]),
            mistakes=tuple(review.mistakes()),
            basis=review.basis,
            luck=_luck(review.split) if review.split else "",
            graph=_graph(review.split, self._noun) if review.split else None,
        )

    def rows(self, start: int = 0, stop: int | None = None) -> list[ReviewRow]:
        """The rows of the decisions judged so far."""
        return [self.row(at) for at in range(len(self.reviewer.decisions))[start:stop]]

    def row(self, at: int) -> ReviewRow:
        verdict = self.verdict(at)
        title, (label, tone) = f"{self._noun} {verdict.number:,}", _GRADES[verdict.grade]
        cards = self.settings.in_order(Hand(verdict.cards)) if len(verdict.cards) == 5 else verdict.cards
        row = ReviewRow(
            at=at,
            position=self.reviewer.positions[at],
            title=title,
            cards=texts(cards),
            holding=verdict.holding,
            action=verdict.action,
            played=verdict.played.label,
            grade=verdict.grade,
            grade_label=label,
            tone=tone,
            cost=verdict.amount,
            question=f"{verdict.remark} Can you find a better play?" if not verdict.passes else "",
            reason=verdict.reason,
            answer=f"{verdict.remark} {verdict.reason}",
            better="" if verdict.grade in (Grade.EXPLOIT, Grade.BEST) else verdict.best.label,
        )
        if not verdict.grid:
            return row
        grid = tuple(str(card) if card else None for card in verdict.grid)
        return replace(row, grid=grid, played_cell=int(verdict.played.move), best_cell=int(verdict.best.move))

    def verdict(self, at: int) -> Verdict:
        decisions = self.reviewer.decisions
        return decisions[in_range("A decision's place", at, 0, len(decisions) - 1)].verdict

    def replay(self, at: int | None = None) -> Playback:
        """The game from the player's seat: at that decision, or else at its start."""
        playback = Playback(self.reviewer.log, self.settings, self.reviewer.seat, self.friend)
        if at is not None:
            playback.go_to_decision(self.reviewer.positions[at])
        return playback

    def next_mistake(self, at: int | None, *, wrap: bool = False) -> int | None:
        """The next costliest after this row, or from any other row the costliest of all."""
        mistakes = self.result.mistakes() if self.result else []
        later = mistakes[mistakes.index(at) + 1 :] if at in mistakes else mistakes
        return next(iter(later or mistakes if wrap else later), None)


class TryAgain:
    """A reviewed decision, posed anew. It changes neither the game nor the record."""

    def __init__(self, review: GameReview, at: int) -> None:
        verdict, self._reviewer = review.verdict(at), review.reviewer
        self._view = self._reviewer.decisions[at].view
        settings = review.settings._replace(remarks=False)
        self.position = position_of(self._reviewer.setup, self._view, settings, friend=review.friend)
        self.prompt = f"You chose “{verdict.played.label}” here. Try again."
        self.at, self.next_mistake = at, review.next_mistake(at)

    def attempt(self, move: Move) -> RetryAnswer:
        """Grade another move, which may be slow. An illegal one is refused as at the table."""
        verdict = self._reviewer.judge_again(self.at, move)
        if verdict is None:
            return RetryAnswer(self.prompt, False, None)
        if not verdict.passes:
            return RetryAnswer(f"{verdict.remark} Try another play.", False, None)
        return RetryAnswer(f"Yes. {verdict.remark}", True, self.answer().hint)

    def answer(self) -> RetryAnswer:
        """Give the best play away, which may be slow."""
        advice = self._reviewer.advise(self._view)
        hint = replace(self.position.hint(advice), title=f"Best: {advice.best.label}")
        return RetryAnswer(f"The best play is “{advice.best.label}”.", True, hint)


def review_document(game: str, review: Review[View]) -> dict[str, object]:
    """What `fivecard review --json` prints, and the server sends."""
    decisions = [
        {
            "number": verdict.number,
            "hand": [str(card) for card in verdict.cards],
            "played": verdict.played.move,
            "best": verdict.best.move,
            "loss": max(0.0, verdict.cost),
            "gain": max(0.0, -verdict.cost),
            "pot": verdict.pot,
            "grade": verdict.grade.value,
            "reason": verdict.reason,
        }
        for verdict in (decision.verdict for decision in review.decisions)
    ]
    split = None
    if review.split:
        result, luck, best_play, costs, charges = (float(line[-1]) for line in review.split)
        split = {"result": result, "luck": luck, "decisions": 0.0 - costs, "opponent": best_play + charges}
        split["charges"] = charges
    return {
        "game": game,
        "accuracy": review.accuracy,
        "par": review.par,
        "missed": review.left_in_missed_chances,
        "decisions": decisions,
        "split": split,
    }


def _summary(review: Review[View]) -> str:
    if review.accuracy is None:
        return "You made no decision in this game."
    wrong, decisions = len(review.mistakes()), count(len(review.decisions), "decision")
    if not wrong:
        return (_MISSED_ONLY if review.left_in_missed_chances else _FAULTLESS).format(decisions=decisions)
    sentence = next(said for least, said in _HOW_YOU_PLAYED if round(review.accuracy, 2) >= least)
    return sentence.format(wrong=f"{wrong:,}", decisions=decisions)


def _scores(review: Review[View]) -> tuple[Score, ...]:
    shares = {"Accuracy": review.accuracy, "Par": review.par}
    scores = [Score(name, f"{share:.0%}") for name, share in shares.items() if share is not None]
    if left := round(review.left_in_missed_chances):
        scores.append(Score("Missed chances", count(left, "chip")))
    return tuple(scores)


def _luck(split: Split) -> str:
    result, luck, _, costs, charges = (round(line[-1]) for line in split)
    # It is worked out from the rounded figures, so that they add up.
    best_play = result - luck + costs - charges
    said = [
        f"You are {'up' if result > 0 else 'down'} {count(abs(result), 'chip')}."
        if result
        else "You are even.",
        f"Luck accounts for {signed(luck)}.",
        f"Luck aside, the best play would have {'lost' if best_play < 0 else 'won'} {abs(best_play):,}.",
        f"Your decisions cost {costs:,}." if costs >= 0 else f"Your exploits gained {-costs:,} on top.",
    ]
    if charges > 0:
        said.append(f"That includes {charges:,} in charges for unsound plays, which never left your stack.")
    return " ".join(said)


def _graph(split: Split, noun: str) -> Plot:
    lines = {
        "Result": split.result,
        "Luck": split.luck,
        "Best play": split.best_play,
        "Your costs": [-chips for chips in split.costs],
    }
    return Plot("Chips won", noun, {name: [*enumerate(line)] for name, line in lines.items()})


class ChartPlayer(Struct, frozen=True):
    name: str
    """The name that `chart_page` takes. It is empty for the best play."""
    label: str


class ChartColour(Struct, frozen=True):
    label: str
    action: Action | None
    """None for a draw. The colours run from the meekest play to the boldest."""


class ChartBar(Struct, frozen=True):
    """A group of hands, in both pictures."""

    label: str
    yours: bool
    shares: tuple[float, ...]
    """How often these hands make each colour's play. They add up to 1."""
    figures: tuple[str, ...]
    """The same as text, empty for next to nothing."""
    likelihood: float
    """The chance that the opponent holds such a hand, given what it has done."""
    likelihood_figure: str


class ChartPage(Struct, frozen=True):
    title: str
    players: tuple[ChartPlayer, ...]
    player: str
    subject: str
    """The first picture's heading."""
    rule: str
    colours: tuple[ChartColour, ...]
    bars: tuple[ChartBar, ...]
    """The strongest hands first."""
    with_hand: str
    likelihood_subject: str
    """The second picture's heading."""
    reading: str
    costs: Hint
    """What each play costs with the player's own hand, as a hint has it."""


def chart_players(seat: PointOfView) -> tuple[ChartPlayer, ...]:
    """Whose play the chart can show."""
    ladder = opponents.ladder if (opponents := seat.session.entry.opponents) else ()
    others = (ChartPlayer(each.name, f"What {each.title} would do") for each in ladder if not each.learns)
    return (ChartPlayer("", "The best play here"), *others)


def chart_page(seat: PointOfView, player: str = "") -> Job[ChartPage]:
    """A slow job that works out the chart. Asking counts as help, and is checked at once."""
    seat.check(Command.CHART)
    opponents = seat.session.entry.opponents
    assert opponents
    if player:
        one_of("The opponent", player, [each.name for each in opponents.ladder])
    position, players, work_out = seat.position, chart_players(seat), seat.session.chart(player or None)

    def page() -> ChartPage:
        chart = work_out()
        bars = [
            ChartBar(
                label, at == chart.yours, shares, tuple(map(_figure, shares)), likelihood, _figure(likelihood)
            )
            for at, ((label, shares), likelihood) in enumerate(
                zip(chart.groups, chart.likelihoods, strict=True)
            )
        ]
        return ChartPage(
            title="Strategy Chart",
            players=players,
            player=player,
            subject=chart.subject,
            rule=chart.rule,
            colours=tuple(ChartColour(*play) for play in chart.plays),
            bars=tuple(reversed(bars)),
            with_hand=f"With your hand: {chart.with_hand}.",
            likelihood_subject=f"What {position.opponent} holds",
            reading=chart.reading,
            costs=position.hint(chart.advice),
        )

    return page


def _figure(share: float) -> str:
    return f"{share:.0%}" if share >= UNSEEN else ""
