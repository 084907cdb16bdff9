"""The frame of a whole table: the scenes to show, who is here, and what the viewer may ask for."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from fivecard.games.night.evening import Phase, Player
from fivecard.games.night.events import Won
from fivecard.presentation.night import words
from fivecard.presentation.night.choices import Choices
from fivecard.presentation.night.frame import (
    Choice,
    HandLine,
    Link,
    NightFrame,
    Notice,
    Person,
    Remark,
    Scene,
    SeatFace,
)
from fivecard.presentation.night.scenes import Sitter, scenes_of
from fivecard.presentation.night.turn import turn_of
from fivecard.session import night
from fivecard.session.night import EveningView, NightTable, SeenHand
from fivecard.session.shared_table import REMARK
from fivecard.storage.settings import Settings
from fivecard.text import capital, count, signed

MOST_HANDS_BEHIND = 3
"""A page that is further behind than this goes straight to the table as it stands."""
_BETWEEN_HANDS = 10_000
"""The step of the scene that follows a hand while the table waits. No hand has so many."""
_HAND_LINES = 20


class Address(NamedTuple):
    """How others reach this server."""

    links: Callable[[str], Sequence[str]]
    """Gives a path's link at each of its addresses, the likeliest first."""
    warning: str


@dataclass
class Looking:
    """One person's look at a table, or a watcher's."""

    table: NightTable
    person: str | None
    names: Sequence[str]
    """By row of the ledger, like `pictures`."""
    pictures: Sequence[str]
    present: Collection[str]
    """The ids of those who have the table on their screens."""
    settings: Settings

    def __post_init__(self) -> None:
        self.view: EveningView = self.table.view(self.person)

    def frame(
        self, seen: tuple[int, int] | None, address: Address, status: int, seconds_left: float | None
    ) -> NightFrame:
        """`seen` is the hand and the step of the last scene that the page has."""
        view, choices = self.view, Choices(self.table, self.view, self.person, self.names, self.present)

        def link(kind: str, key: str | None, about: str, *more: Choice) -> Link | None:
            path = f"night/{kind}/{key}"
            return Link(about, path, tuple(address.links(path)), address.warning, more) if key else None

        def person(player: Player) -> Person:
            name, key = self.names[player.row], view.seat_keys.get(player.row)
            handover = link("seat", key and f"{view.invite}/{key}", words.HANDOVER.format(name=name))
            return Person(
                name, self.pictures[player.row], self._about(player), choices.about(player), handover
            )

        own = view.you.row if view.you else None
        invitation = words.INVITE if view.phase is Phase.LOBBY else words.LATE_INVITE
        return NightFrame(
            version=view.version,
            status=str(status),
            phase=view.phase.value,
            scenes=tuple(self._scenes(seen)),
            terms=words.terms(view.stakes, view.clock),
            people=tuple(person(player) for player in view.seats if player),
            turn=turn_of(view.hand.view, self.settings) if view.hand else None,
            clock=view.clock,
            seconds_left=None if seconds_left is None else round(seconds_left, 1),
            waiting=self._own_state(),
            notices=tuple(Notice(each.version, text) for each in view.notices if (text := self._told(each))),
            host_notice="" if view.host is None else words.Narrator(self.names, own).say("host", view.host),
            offers=choices.offers(),
            menu=choices.menu(),
            computers=choices.computers(),
            invite=link("join", view.invite, invitation, *choices.link()) if not self.table.ended else None,
            screen=link("screen", view.invite, words.SCREEN) if self.person else None,
            free_seats=0 if view.free_seat is None else view.seats.count(None),
            remarks=tuple(self._remarks()),
            next_table=link("join", view.again, words.AGAIN),
        )

    def replay(self, number: int) -> list[Scene]:
        """Every scene of a hand, with only those who were in it."""
        hand = self.table.hand(number, self.person)
        sitters = [None if row is None else Sitter(self.names[row], self.pictures[row]) for row in hand.rows]
        return scenes_of(hand.view, sitters, self.settings)

    def hand_lines(self, before: int) -> list[HandLine]:
        """Some settled hands, the latest first, from the one before that one. With 0, from the last."""
        last = self.view.last.view.round_number if self.view.last else 0
        first = min(before - 1, last) if before else last
        return [
            self._line(self.table.hand(n, self.person)) for n in range(first, max(first - _HAND_LINES, 0), -1)
        ]

    def _line(self, hand: SeenHand) -> HandLine:
        view = hand.view
        narrator = words.Narrator(["" if row is None else self.names[row] for row in hand.rows], view.seat)
        pots = [event for event in view.events if isinstance(event, Won)]
        if view.playing.count(True) > 1:
            story = " ".join(narrator.award(won, view.shown, len(pots))[0] for won in pots)
        else:
            story = narrator.say("win unopposed", view.playing.index(True), sum(won.chips for won in pots))
        gain = None if view.seat is None else view.gains[view.seat]
        return HandLine(
            view.round_number, story, "" if gain is None else signed(gain), words.tone_of(gain or 0)
        )

    def _scenes(self, seen: tuple[int, int] | None) -> Iterator[Scene]:
        latest = self.view.hand.view if self.view.hand else None
        hands, playing = latest.round_number if latest else 0, bool(latest and latest.turn is not None)
        if seen and hands - MOST_HANDS_BEHIND <= seen[0] <= hands:
            for number in range(max(seen[0], 1), hands + 1):
                scenes = self._hand_scenes(number, seen[1] if number == seen[0] else -1)
                unseen = [scene for scene in scenes if (scene.hand, scene.step) > seen]
                yield from unseen or (scenes if playing and number == hands else ())
        elif playing:
            yield from self._hand_scenes(hands, None)
        if not playing:
            yield self._between_hands(hands)

    def _hand_scenes(self, number: int, after: int | None) -> list[Scene]:
        view, (hand, rows), you = self.view, self.table.hand(number, self.person), self.view.you
        if you and you.seat is not None and hand.seat is None and rows[you.seat] is None:
            hand = hand._replace(seat=you.seat)
        players = [
            view.players[row] if row is not None else now for row, now in zip(rows, view.seats, strict=True)
        ]
        sitters = [
            self._sitter(player, dealt_in=row is not None) if player else None
            for player, row in zip(players, rows, strict=True)
        ]
        scenes = scenes_of(hand, sitters, self.settings, after)
        if you and you.away:
            scenes = [replace(scene, advance="") for scene in scenes]
        if hand.turn is not None and (view.ending or view.paused):
            title = f"Hand {number:,}, {'paused' if view.paused else 'the last'}"
            scenes = [replace(scene, title=title) for scene in scenes]
        if not view.stakes.knockout:
            return scenes
        narrator = words.Narrator([sitter.name if sitter else "" for sitter in sitters], hand.seat)
        out = [
            narrator.say("out", seat, place=words.ordinal(player.place))
            for seat, player in enumerate(players)
            if player and player.place and hand.starting_stacks[seat] and not hand.stacks[seat]
        ]
        stakes, rise = words.knockout_stakes(view.stakes, number)

        def told(scene: Scene) -> Scene:
            more = out if scene.settled else [rise] if rise and not scene.step else []
            news, narration = (" ".join([text, *more]) for text in (scene.news, scene.narration))
            return replace(scene, stakes=stakes, news=news, narration=narration)

        return list(map(told, scenes))

    def _between_hands(self, hands: int) -> Scene:
        view, you, lobby = self.view, self.view.you, self.view.phase is Phase.LOBBY

        def face(seat: int, player: Player) -> SeatFace:
            name, picture, _, status, chips = self._sitter(player, dealt_in=False, dealing=False)
            note = "Host" if lobby and player.row == view.host else ""
            return SeatFace(
                seat, "You" if player is you else name, picture, f"{chips:,}", note=note, status=status
            )

        news = self._why_no_hand()
        return Scene(
            hand=hands,
            step=_BETWEEN_HANDS,
            title="Poker Night",
            stakes=words.kind_of_evening(view.stakes),
            viewer=you.seat if you else None,
            seats=tuple(face(seat, player) for seat, player in enumerate(view.seats) if player),
            news=news,
            narration=news,
            action=(words.terms(view.stakes, view.clock),) if lobby else (),
            lobby=lobby,
        )

    def _why_no_hand(self) -> str:
        view = self.view
        host = "the host" if view.host is None else self.names[view.host]
        hosting = bool(view.you and view.you.row == view.host)
        if view.phase is Phase.ENDED:
            return "The evening is over."
        if view.phase is Phase.LOBBY and not hosting:
            return f"{capital(host)} will deal when everybody is here."
        if view.phase is Phase.LOBBY:
            alone = view.seats.count(None) == len(view.seats) - 1
            return "Your friends appear here as they sit down." if alone else "Deal when everybody is here."
        if view.paused:
            return "You have paused the game." if hosting else f"{capital(host)} has paused the game."
        if view.you and view.you.seat is not None and not (view.you.chips or view.you.place):
            return "You have no chips left. Rebuy to play on."
        if view.you and view.you.sitting_out:
            return "You are sitting out."
        if any(each and each.person and each.chips and not each.away for each in view.seats):
            return "The next hand needs a second player."
        return "The next hand waits for a person to play it."

    def _sitter(self, player: Player, *, dealt_in: bool, dealing: bool = True) -> Sitter:
        absent = player.person and player.person != self.person and player.person not in self.present
        statuses = (
            ("Left", player.leaving or player.seat is None),
            (words.ordinal(player.place or 0), player.place and not dealt_in),
            ("Sitting out", player.sitting_out),
            ("No chips", not (dealt_in or player.chips)),
            ("Away", absent),
            ("Next hand", dealing and not dealt_in),
        )
        status = next((label for label, holds in statuses if holds), "")
        return Sitter(
            self.names[player.row], self.pictures[player.row], bool(player.computer), status, player.chips
        )

    def _about(self, player: Player) -> str:
        status = self._sitter(player, dealt_in=False, dealing=False).status
        role = "Host" if player.row == self.view.host else "Computer" if player.computer else ""
        moving = "Moving to a new device" if player.handed_to else ""
        return " · ".join(filter(None, (role, count(player.chips, "chip"), status, moving)))

    def _own_state(self) -> str:
        """Why the viewer has no hand to play, if that needs saying."""
        view, you = self.view, self.view.you
        if view.phase is Phase.ENDED:
            return ""
        if self.person and any(player.handed_to == self.person for player in view.players):
            return "The seat is yours once this hand is over."
        if you and you.place:
            return f"You are out, in {words.ordinal(you.place)} place."
        if not view.invite:
            return "To sit down again, ask the host for the new link."
        if not you or you.seat is None:
            begun = view.stakes.knockout and view.phase is Phase.PLAYING
            return "You are watching. The knockout has begun." if begun else words.TABLE_FULL
        if view.phase is Phase.LOBBY:
            return "You have a seat."
        if view.hand and view.hand.view.turn is not None and view.hand.view.seat is None:
            return "You will be dealt into the next hand."
        return ""

    def _remarks(self) -> Iterator[Remark]:
        for notice in self.view.notices:
            player = None if notice.by is None else self.view.players[notice.by]
            heard = self.settings.remarks or player is self.view.you
            if notice.action == REMARK and player and player.seat is not None and heard:
                yield Remark(notice.version, player.seat, self.names[player.row], notice.text)

    def _told(self, notice: night.Notice) -> str:
        """A notice's sentence, or nothing if the viewer needs no telling."""
        own, sentences = self.view.you.row if self.view.you else -1, words.NOTICES.get(notice.action)
        if not sentences:
            return ""
        by, about = ("A player" if row is None else self.names[row] for row in (notice.by, notice.about))
        sentence = (
            sentences.own
            if notice.by == own
            else sentences.about_you
            if notice.about == own
            else sentences.other
        )
        last, cards = self.view.last, ""
        if notice.action == "show":
            hand = last.view.shown[last.rows.index(notice.by)] if last and notice.by in last.rows else None
            if not hand:
                return ""
            cards = words.cards_in_words(hand)
        return sentence.format(by=by, about=about, cards=cards)
