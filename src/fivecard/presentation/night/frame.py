"""A Poker Night's frame: all that one seat, or a watcher, is shown.

It is plain data that msgspec can encode, it holds no hidden card, and it does not grow with the evening.
"""

from typing import Literal

from msgspec import Struct

from fivecard.presentation.frame import Amounts, Button, Cue, Discarding, Slot, Tone


class SeatFace(Struct, frozen=True):
    """One player as the table shows them."""

    seat: int
    name: str
    portrait: str
    chips: str
    """The stack, or that they are all in."""
    cards: tuple[Slot, ...] = ()
    bet: int = 0
    """What they have put in during this round of betting."""
    note: str = ""
    """Their last move, or the name of the hand that they show."""
    drew: str = ""
    status: str = ""
    """Why they are not playing, as in "Folded" or "Away"."""
    state: Literal["", "out", "all-in", "winner"] = ""
    has_button: bool = False
    to_act: bool = False


class PotFace(Struct, frozen=True):
    label: str
    chips: int
    marked: bool = False
    """Whether it is the one being won."""


class Flight(Struct, frozen=True):
    """Chips on their way from one place to another. A place is "pot", "stack 3" or "bet 3"."""

    chips: int
    source: str
    target: str


class Scene(Struct, frozen=True):
    """The felt at one step of a hand."""

    hand: int
    """Its number, which is 0 before the first deal."""
    step: int
    title: str
    stakes: str
    viewer: int | None
    """The seat to put at the bottom, or None for a watcher."""
    seats: tuple[SeatFace, ...]
    """Those that are taken."""
    news: str
    """What has just happened."""
    pot: PotFace | None = None
    side_pots: tuple[PotFace, ...] = ()
    """The parts of the pot, the main one first, once there are two or more."""
    caption: str = ""
    """The name of the viewer's hand."""
    action: tuple[str, ...] = ()
    """The last few things that have happened in this hand, a sentence for each."""
    narration: str = ""
    """What has just happened, for a screen reader."""
    flights: tuple[Flight, ...] = ()
    cues: tuple[Cue, ...] = ()
    pause: float = 0
    """Seconds for which it stays before the next one."""
    advance: Literal["", "check", "fold"] = ""
    """What check/fold, chosen in advance, would do."""
    betting: int = 0
    """Which round of betting it is. A choice made in advance lasts no longer."""
    can_skip: bool = False
    """Whether the viewer has no more say in this hand."""
    story: bool = False
    """Whether it tells how the hand ended."""
    settled: bool = False
    waiting: str = ""
    """Who is to act, in place of the moves."""
    lobby: bool = False


class Turn(Struct, frozen=True):
    """The moves open to the seat whose turn it is."""

    narration: str
    instruction: str
    """What to say above the buttons, if there is no amount to choose."""
    buttons: tuple[Button, ...] = ()
    """Fold, check or call, and bet or raise. The last one's move is a total, if it has `amounts`."""
    amounts: Amounts | None = None
    discarding: Discarding | None = None
    all_in: tuple[str, ...] = ()
    """The moves that put in every chip, which the player must confirm."""
    all_in_question: str = ""


class Choice(Struct, frozen=True):
    """Something to do that is no move in a hand, such as a rebuy."""

    label: str
    move: str = ""
    icon: str = ""
    """Or a computer player's portrait."""
    question: str = ""
    """What to ask first, if anything."""
    leading: bool = False
    path: str = ""
    """A page to go to, in place of a move."""
    about: str = ""


class Link(Struct, frozen=True):
    """An address to copy or scan."""

    about: str
    path: str
    """From the server's root. The QR code of its first URL is at `PATH/qr.svg?at=0`."""
    urls: tuple[str, ...]
    """At each of the server's addresses."""
    warning: str = ""
    choices: tuple[Choice, ...] = ()


class Person(Struct, frozen=True):
    """A line of the list of players, with what the host may do to that seat."""

    name: str
    portrait: str
    about: str
    choices: tuple[Choice, ...] = ()
    handover: Link | None = None


class Remark(Struct, frozen=True):
    number: int
    """The table's version once it was made."""
    seat: int
    name: str
    text: str


class Notice(Struct, frozen=True):
    """A coming or going, or anything else outside a hand that everybody is told."""

    number: int
    """The table's version once it had happened."""
    text: str


class NightFrame(Struct, frozen=True):
    version: int
    status: str
    """It changes with who is looking, which is no change of version."""
    phase: Literal["lobby", "playing", "ended"]
    scenes: tuple[Scene, ...]
    """Those that the page has yet to show, in order. The last is the table as it stands."""
    terms: str
    people: tuple[Person, ...]
    turn: Turn | None = None
    clock: int | None = None
    """The seconds that a decision is allowed."""
    seconds_left: float | None = None
    waiting: str = ""
    """What the table is waiting for, when it is not for this seat."""
    notices: tuple[Notice, ...] = ()
    """The last few."""
    host_notice: str = ""
    """Who the host is, to be said whenever it changes."""
    offers: tuple[Choice, ...] = ()
    """What lies under the thumb between turns."""
    menu: tuple[Choice, ...] = ()
    computers: tuple[Choice, ...] = ()
    """The computer players that the host can add."""
    invite: Link | None = None
    screen: Link | None = None
    """The table for a television, which the host can open."""
    free_seats: int = 0
    """How many a newcomer could take."""
    remarks: tuple[Remark, ...] = ()
    """Each seat's latest."""
    next_table: Link | None = None
    """Where the others have gone for "Same again"."""


class HandLine(Struct, frozen=True):
    """A settled hand in the list of earlier ones."""

    number: int
    story: str
    gain: str
    tone: Tone


class Standing(Struct, frozen=True):
    place: int
    name: str
    portrait: str
    about: str
    """The chips that they bought, and those that they hold."""
    net: str
    tone: Tone
    own: bool


class Highlight(Struct, frozen=True):
    title: str
    text: str
    cards: tuple[Slot, ...] = ()


class Summary(Struct, frozen=True):
    """The evening as of its last settled hand."""

    headline: str
    about: str
    won: bool
    standings: tuple[Standing, ...]
    handovers: tuple[str, ...]
    handover_note: str
    luck: tuple[tuple[str, str, str], ...]
    """Headings, and then each player's luck in the deal and in the draw. Empty until it may be shown."""
    luck_note: str
    highlights: tuple[Highlight, ...]
    text: str
    """All of it, for a group chat."""
    downloads: tuple[Choice, ...]


class Guide(Struct, frozen=True):
    """What a guest who has never played needs to know."""

    steps: tuple[str, ...]
    rankings: tuple[Highlight, ...]
    keys: str
