"""A frame: all that one seat is shown of a table at one moment.

It is plain data that msgspec can encode, it holds no hidden card, and it does not grow with the match. A card
is written `Td`. A front end lays a frame out, and animates the difference from the one before.
Its parts are msgspec's structs, which are many times quicker to make and copy than frozen dataclasses.
"""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from fivecard.engine.rules import Move, Outcome

Tone = Literal["", "good", "bad"]


class Command(StrEnum):
    """What a seat can ask for besides a move."""

    DEAL = "deal"
    UNDO = "undo"
    REDO = "redo"
    RESTART = "restart"
    SHUFFLE = "shuffle"
    DEMO = "demo"
    STOP_DEMO = "stop_demo"
    SHOW_DEAL_NUMBER = "show_deal_number"
    DISMISS_INTRODUCTION = "dismiss_introduction"
    HINT = "hint"
    CHART = "chart"
    REVIEW = "review"
    SAVE = "save"


class Sound(StrEnum):
    DEAL = "deal"
    PLACE = "place"
    TURN = "turn"
    FOLD = "fold"
    CHECK = "check"
    CHIPS = "chips"
    POT = "pot"
    POT_WON = "pot_won"
    GAME_WON = "game_won"


class Cue(Struct, frozen=True):
    seconds: float
    """From when the frame is shown."""
    sound: Sound


class Line(Struct, frozen=True):
    """A line of the dealer's commentary: its text, then any cards, then `after`."""

    text: str
    style: Literal["", "good", "bad", "heading", "hand"] = ""
    """The text of a "hand" line names the hand's owner."""
    cards: tuple[str, ...] = ()
    after: str = ""


class Slot(Struct, frozen=True):
    """A card on the table, or a place for one."""

    card: str | None
    """None for a card that is face down, or an empty cell."""
    key: str
    """The same in every frame that has this card, so that it can slide and turn."""
    name: str
    """For a screen reader."""
    mark: Literal["", "winning", "deciding", "beaten"] = ""
    """At a showdown: lifted and ringed, only lifted, or dimmed."""
    move: Move | None = None
    """What choosing it plays."""


class Side(Struct, frozen=True):
    """One player's side of the table."""

    name: str
    cards: tuple[Slot, ...]
    caption: str = ""
    """The hand's name, or how many cards were drawn."""
    detail: str = ""
    """The share of hands that it beats."""
    portrait: str = ""
    chips: int = 0
    """The balance, or in a game without balances, the winnings."""
    chips_label: str = ""
    chips_figure: str = ""
    bet: int = 0
    """What lies before the player in this round of betting. The pot includes it."""
    bet_label: str = ""
    has_button: bool = False
    to_act: bool = False


class RoundLine(Struct, frozen=True):
    number: int
    story: str
    gain: str
    tone: Tone


class MatchBoard(Struct, frozen=True):
    round: int
    title: str
    stakes: str
    outlook: str
    near: Side
    far: Side
    pot: int
    pot_label: str
    news: str
    """What has just happened."""
    action: tuple[str, ...]
    """All that both have done in this round, a sentence for each move."""
    noun: str
    """What the game calls a round."""
    rounds: int
    """How many are settled."""
    log: tuple[RoundLine, ...]
    """The last few of those, the latest first. `Position.round_line` gives any."""
    discards: tuple[Slot, ...] = ()
    """The cards that either has thrown away, with the keys that they had in the hand."""
    remark: str = ""
    """What the opponent says."""
    kind: Literal["match"] = "match"


class PokerBoard(Struct, frozen=True):
    near: Side
    far: Side
    discards: tuple[Slot, ...]
    headline: str
    detail: str
    kind: Literal["poker"] = "poker"


class ScoringLine(Struct, frozen=True):
    name: str
    points: int
    times: int
    """By how many rows and columns."""


class SquaresBoard(Struct, frozen=True):
    cells: tuple[Slot, ...]
    """By rows."""
    card: Slot
    """The one to place."""
    points: tuple[int, ...]
    """Of the rows, then of the columns."""
    score: str
    goal: str
    scoring_title: str
    scoring: tuple[ScoringLine, ...]
    headline: str
    detail: str
    kind: Literal["squares"] = "squares"


Board = MatchBoard | PokerBoard | SquaresBoard


class Button(Struct, frozen=True):
    label: str
    move: Move | None
    """None for one that only keeps its place, so that a second tap cannot land on another."""


class Amounts(Struct, frozen=True):
    """The sizes that the last button's bet or raise can take. Each is a move."""

    stops: tuple[int, ...]
    label: str
    """For that button, with `{}` for the amount."""
    presets: tuple[Button, ...]


class Discarding(Struct, frozen=True):
    """The player marks any of the near cards, and then draws."""

    labels: tuple[str, ...]
    """For the button that draws, by how many are marked."""
    moves: tuple[Move, ...]
    """By which are marked: bit i of the index is the card shown in place i."""


class Prompt(Struct, frozen=True):
    """One of Heads-Up's three pop-ups. Its cards are the board's."""

    kind: Literal["move", "raise", "showdown"]
    title: str
    heading: str
    facts: tuple[str, ...]
    note: str = ""
    """The legal amounts."""
    near: str = ""
    far: str = ""
    """At a showdown, each owner and the hand's name. `far` is empty after a fold."""


class Offer(Struct, frozen=True):
    """Something to do after a game."""

    label: str
    action: Literal["new", "opponent", "review", "home", "practice"]
    argument: str = ""
    """The opponent's name, which is also its portrait's, or the habit to practise."""
    leading: bool = False
    heading: str = ""
    note: str = ""


class Result(Struct, frozen=True):
    outcome: Outcome
    headline: str
    summary: str
    detail: str = ""
    graph_title: str = ""
    graph: tuple[tuple[int, int], ...] = ()
    """Some rounds' numbers, from 0, each with the chips after it."""
    trophy: str = ""
    """The words that go with a first win over an opponent."""
    offers: tuple[Offer, ...] = ()
    fresh: bool = False
    """Whether the game has ended just now, before the player's eyes."""


class Frame(Struct, frozen=True):
    game: str
    title: str
    board: Board
    narration: str
    """The table, for a screen reader."""
    told: tuple[Line, ...] = ()
    cues: tuple[Cue, ...] = ()
    """Both are of what has happened since the frame before."""
    pause: float | None = None
    """Seconds until the game goes on by itself, at the player's speed. None if it waits for a person."""
    next_round: str = ""
    """Once a round is settled, the label of the button that goes on to the next."""
    question: str = ""
    """At this seat's turn, what a terminal asks. Otherwise it is empty, and no move is offered."""
    waiting: str = ""
    """At another person's turn, what to say in place of the moves."""
    buttons: tuple[Button, ...] = ()
    """In a match they are fold, check or call, and bet or raise."""
    amounts: Amounts | None = None
    discarding: Discarding | None = None
    prompt: Prompt | None = None
    result: Result | None = None
    commands: tuple[Command, ...] = ()
    """Those that this seat may send now."""
    warning: str = ""
    asks_first: tuple[Command, ...] = ()
    """The commands that would cost something, and so wait until the player has agreed to the `warning`."""
    status: tuple[str, ...] = ()
    """Whether it is a demo, or assisted."""
    deal: str = ""
    """The deal number in words, or that it is still hidden."""
    introduction: tuple[str, ...] = ()
    today: str = ""
    """What to say above a today's deal."""


HELP = (
    Command.UNDO,
    Command.RESTART,
    Command.SHUFFLE,
    Command.DEMO,
    Command.SHOW_DEAL_NUMBER,
    Command.HINT,
    Command.CHART,
)
"""The commands that make a game assisted."""


class Hint(Struct, frozen=True):
    """The coach's advice, to lay over the frame that it was asked in."""

    title: str
    why: str
    move: Move
    headings: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    """The plays compared, the advised one first."""
    note: str = ""
    """To print under them."""
    button: int | None = None
    """The place of the button to mark."""
    amount: int | None = None
    """To fill in."""
    slots: tuple[str, ...] = ()
    """The keys of the near cards to discard or replace, or of the cell to fill."""
    figures: dict[str, str] = {}
    """In a solitaire, the value of choosing each near card or each empty cell, by its key."""
    typed: tuple[str, ...] = ()
    """What to type for each row, where its label does not say."""


class Typed(Struct, frozen=True):
    """What a half-typed amount would do."""

    move: Move | None
    """None while the field is empty or refused."""
    note: str
    refused: bool = False
    button: int | None = None
    """The place of the button that makes this move."""


class Notes(Struct, frozen=True):
    """The parts of a frame that take a moment to work out."""

    odds: str = ""
    report: str = ""
    """What a learning opponent has made of the player. It is the main thing on its result screen."""
    practice: Offer | None = None
    """The drill that the report leads to."""
    record: str = ""
    """A solitaire's run or best score."""
    new_record: bool = False
