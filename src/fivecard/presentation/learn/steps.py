"""A lesson as a run of steps, each with a table to show, a question, and a reply to every answer."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import deepcopy
from typing import cast

from msgspec import Struct
from msgspec.structs import replace

from fivecard.cards.notation import RANK_NAMES
from fivecard.engine.events import View, Wagered
from fivecard.engine.rules import Move
from fivecard.errors import IllegalMoveError, OptionError
from fivecard.presentation.frame import Button, Frame, MatchBoard, PokerBoard, Side
from fivecard.presentation.learn.dealing import (
    PlayedDeal,
    PlayedTable,
    cards_to_keep,
    deal_number_for,
    fitting_deals,
)
from fivecard.presentation.learn.exercises import (
    DRAW,
    Comparison,
    Deal,
    Lesson,
    Play,
    Quiz,
    TableOfSix,
    questions_in,
)
from fivecard.presentation.match import MatchPosition, MatchView
from fivecard.presentation.night.frame import Scene
from fivecard.presentation.night.scenes import Sitter, scenes_of
from fivecard.presentation.position import Position, hands_beaten, slot_of, spoken
from fivecard.ranking import Category, Hand, words
from fivecard.ranking.hand import class_of, deciding_cards, short_name, sorted_cards, why_it_wins
from fivecard.storage.settings import Settings
from fivecard.text import capital, quoted

SEEDS = range(1, 10**9)
"""Each gives the fresh spots other cards."""
TOP, BOTTOM = "Top hand", "Bottom hand"
_DEALS_A_SEED, _DEALS_AN_EXERCISE = 10**9, 10**7
_BETWEEN_MOVES = 0.8
_SIX_SITTERS = (
    Sitter("You", "spade"),
    *(Sitter(capital(name), name, True) for name in ("folder", "caller", "classic", "bluffer", "expert")),
)


class Step(Struct, frozen=True):
    number: int
    """From 0."""
    progress: str
    say: str
    task: str
    choices: tuple[str, ...]
    """The answers, each of which is its own move. With none, the answer is a move at the table."""
    frame: Frame | None
    scene: Scene | None
    """At a table of six, in place of a frame."""
    new_cards: bool
    """False if the hand of the step before goes on."""


class Reply(Struct, frozen=True):
    right: bool
    words: str
    frames: tuple[Frame, ...] = ()
    scenes: tuple[Scene, ...] = ()
    """Either is what a right answer leads to, in order."""


def new_seed() -> int:
    return secrets.choice(SEEDS)


def step_of(lesson: Lesson, number: int, seed: int, settings: Settings) -> "Question":
    """It is worked out afresh each time, so a front end keeps nothing but these numbers."""
    exercises = (*lesson.prepared, *lesson.fresh)
    places = [(at, asked) for at, each in enumerate(exercises) for asked in range(questions_in(each))]
    if not 0 <= number < len(places):
        raise OptionError(f"This lesson has steps 1 to {len(places)}.")
    at, asked = places[number]
    fresh = at >= len(lesson.prepared)
    progress = f"Step {number + 1} of {len(places)}{', with new cards' if fresh else ''}"
    start = (seed if fresh else 0) * _DEALS_A_SEED + at * _DEALS_AN_EXERCISE + 1
    step = Step(number, progress, "", "", (), None, None, new_cards=not asked)
    settings = settings._replace(remarks=False, odds_line=False, docked=True)
    match exercises[at]:
        case Comparison() as comparison:
            return WhichWins(step, settings, comparison, start)
        case Deal() as deal:
            return AtTheTable(step, settings, deal, start, asked)
        case table:
            return AtATableOfSix(step, settings, table, start, asked)


class Question(ABC):
    """A step, and what is said to its answers. A wrong one changes nothing, and a right one ends it."""

    step: Step
    settings: Settings

    @abstractmethod
    def reply(self, move: Move) -> Reply: ...

    def _chosen(self, move: Move) -> str:
        if not isinstance(move, str) or move not in self.step.choices:
            raise IllegalMoveError(f"{quoted(move)} is not one of the answers.")
        return move


class WhichWins(Question):
    def __init__(self, step: Step, settings: Settings, comparison: Comparison, start: int) -> None:
        top, bottom = comparison.top, comparison.bottom
        if isinstance(top, str) or isinstance(bottom, str):
            hands = [Hand.parse(str(top)), Hand.parse(str(bottom))]
        else:
            deals = fitting_deals({0: top, 1: bottom}, start)
            hands = next(hands for _, hands in deals if hands[0].strength != hands[1].strength)
        self.settings, self._wrong = settings, comparison.wrong
        self.hands = dict(zip((TOP, BOTTOM), hands, strict=True))
        self.step = replace(
            step,
            say=comparison.say,
            task="Choose the better hand.",
            choices=(TOP, BOTTOM),
            frame=self._frame(),
        )

    def reply(self, move: Move) -> Reply:
        top, bottom = self.hands.values()
        why = capital(why_it_wins(top, bottom))
        if self.hands[self._chosen(move)] == max(top, bottom):
            return Reply(True, f"Yes. {why}.", (self._frame(judged=True),))
        return Reply(False, self._wrong.format(why=why))

    def _frame(self, *, judged: bool = False) -> Frame:
        worse, better = sorted(self.hands.values())
        deciding = set(map(str, deciding_cards(better, worse)))

        def side(name: str) -> Side:
            hand = self.hands[name]
            slots = [slot_of(f"{name},", at, card, str(card)) for at, card in enumerate(sorted_cards(hand))]
            if not judged:
                return Side(name, tuple(replace(slot, move=name) for slot in slots))
            if hand is worse:
                slots = [replace(slot, mark="beaten") for slot in slots]
            slots = [replace(slot, mark="winning") if slot.card in deciding else slot for slot in slots]
            return Side(name, tuple(slots), short_name(hand))

        narration = " ".join(f"{name}: {spoken(hand)}." for name, hand in self.hands.items())
        board = PokerBoard(side(BOTTOM), side(TOP), (), "", "")
        return Frame("poker", "Which hand wins", board, "" if judged else narration)


class AtTheTable(Question):
    def __init__(self, step: Step, settings: Settings, deal: Deal, start: int, asked: int) -> None:
        self.settings, self.played = settings, PlayedDeal(deal, deal_number_for(deal, start), settings)
        for _ in range(asked):
            self.played.answer()
        question = self.played.question
        assert question
        self.question = question
        self.position = self.played.position(playable=isinstance(question, Play))
        frame = _plain(self.position.frame(), self.position)
        if isinstance(question, Play) and frame.amounts and question.size != "chosen":
            size = self.played.bet_size(question)
            bet = Button(frame.amounts.label.format(size), size)
            frame = replace(frame, amounts=None, buttons=(*frame.buttons[:2], bet))
        choices = tuple(question.answers) if isinstance(question, Quiz) else ()
        say, task = self._filled(question.say), self._filled(question.task)
        self.step = replace(step, say=say, task=task, choices=choices, frame=frame)

    @property
    def table_position(self) -> Position[View]:
        """For a table that explains what is typed."""
        return cast("Position[View]", self.position)

    def reply(self, move: Move) -> Reply:
        question = self.question
        if isinstance(question, Quiz):
            right, said = self._chosen(move) == question.right, question.answers[str(move)]
        else:
            fault = self._fault(question, move)
            right, said = not fault, fault or question.right
        frames = self._frames(self.played.answer(move)) if right else ()
        return Reply(right, self._filled(said), frames)

    def _fault(self, play: Play, move: Move) -> str:
        """Why a legal move is wrong, or nothing if it is right."""
        trial = deepcopy(self.played.rules)
        trial.play(move)
        before, after = self.position.view, trial.view(self.played.seat)
        if play.move == DRAW:
            kept, wanted = (
                set(self.position.hand) & set(after.hand or ()),
                set(cards_to_keep(self.position.hand)),
            )
            return play.wrong["breaks"] if wanted - kept else play.wrong["keeps"] if kept - wanted else ""
        wager = after.events[len(before.events)]
        assert isinstance(wager, Wagered)
        if wager.action != play.move:
            return play.wrong[wager.action]
        size = self.played.bet_size(play) if wager.by else None
        if play.size == "chosen":
            return play.wrong["too small"] if wager.chips < int(size or 0) else ""
        return f"In this spot, the amount is {size}." if size and wager.chips != size else ""

    def _frames(self, positions: Sequence[MatchPosition[MatchView]]) -> tuple[Frame, ...]:
        frames, before, pause = [], self.position.view, self.settings.paced(_BETWEEN_MOVES)
        for position in positions:
            *stages, last = (_plain(frame, position) for frame in position.frames(before))
            frames += [*stages, last if position is positions[-1] else replace(last, pause=pause)]
            before = position.view
        return tuple(frames)

    def _filled(self, text: str) -> str:
        return text.format(hand=_in_words(self.position.hand))


class AtATableOfSix(Question):
    def __init__(self, step: Step, settings: Settings, table: TableOfSix, start: int, asked: int) -> None:
        self.settings, self.played = settings, PlayedTable(table, deal_number_for(table, start))
        for _ in range(asked):
            self.played.answer()
        quiz, hand = self.played.question, self.played.game.view(0).hand
        assert quiz and hand
        self.question, self._scene = quiz, self._scenes(None)[-1]
        say = quiz.say.format(hand=_in_words(hand))
        scene = replace(self._scene, cues=(), flights=())
        self.step = replace(step, say=say, task=quiz.task, choices=tuple(quiz.answers), scene=scene)

    def reply(self, move: Move) -> Reply:
        said = self.question.answers[self._chosen(move)]
        if move != self.question.right:
            return Reply(False, said)
        self.played.answer()
        return Reply(True, said, scenes=tuple(self._scenes(self._scene.step)))

    def _scenes(self, after: int | None) -> list[Scene]:
        return scenes_of(self.played.game.view(0), _SIX_SITTERS, self.settings, after)


def _plain(frame: Frame, position: MatchPosition[MatchView]) -> Frame:
    """Without the score, the match's standing or its result, none of which a lesson is about."""
    board = frame.board
    assert isinstance(board, MatchBoard)
    near = replace(board.near, detail=hands_beaten(position.hand))
    return replace(frame, board=replace(board, near=near, outlook="", log=()), told=(), result=None)


def _in_words(hand: Hand) -> str:
    """As in the middle of a sentence: "nine high", "a pair of kings", "a flush"."""
    if hand.category is Category.HIGH_CARD:
        return f"{RANK_NAMES[sorted_cards(hand)[0].rank - 2]} high"
    if hand.category is Category.ONE_PAIR:
        return words.name(class_of(hand)).replace("one pair,", "a pair of")
    return f"{words.article(hand.category)}{hand.category}"
