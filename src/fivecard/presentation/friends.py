"""What is said of matches between friends: invites, the table's side notes, the verdict and the score."""

import time
from collections.abc import Callable, Container, Iterable
from datetime import datetime, tzinfo
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from fivecard.engine.events import View
from fivecard.engine.log import Setup
from fivecard.engine.rules import Outcome
from fivecard.games.catalogue import GAMES, entry_of
from fivecard.presentation.frame import Command, Frame, Offer, Tone
from fivecard.presentation.games import position_of
from fivecard.presentation.match import MatchPosition, MatchView
from fivecard.presentation.names import distinct_names
from fivecard.presentation.position import Friend
from fivecard.session.friends import DECLINE, TIMEOUTS_TO_RESIGN, Forfeit, FriendsTable, OwnSide, Standing
from fivecard.session.room import Room
from fivecard.session.shared_table import summaries
from fivecard.storage.settings import Settings
from fivecard.storage.tables import TableRow
from fivecard.text import capital, count, signed

MATCHES = [name for name, entry in GAMES.items() if entry.opponents]
REMARKS = ("Good luck", "Nice hand", "Well played", "Ouch", "So close", "Thanks", "One moment", "Good game")
CLOCKS = {"None": None, "15 s": 15, "30 s": 30, "1 min": 60, "5 min": 300}
ROUNDS_FOR_TOTALS = 10
"""With fewer, the totals would say too much of any one hidden hand."""
WHERE_LINKS_WORK = {
    "machine": "This link will work only on this computer. To play across a home network, start the server"
    " with “fivecard serve --lan”.",
    "network": "This link will work only for somebody on the same network as the server, such as its Wi-Fi.",
    "anyone": "",
}
RESIGN_QUESTION = "The match ends now, and you lose it."
WORKING = "The coach is going over the match…"
_OFFERS = Offer("Review", "review"), Offer("Home", "home")
# Each as it is said to the loser, and to the winner.
_FORFEITS = {
    Forfeit.RESIGNED: ("You resigned.", "{name} resigned."),
    Forfeit.TIMED_OUT: (
        "You ran out of time {times} times in a row.",
        "{name} ran out of time {times} times in a row.",
    ),
    Forfeit.REMOVED: ("", "Your friend's account was deleted."),
}

GAPS = {"headsup": (20, 35), "draw": (10, 20)}
"""The leads in points of accuracy that are a hint and a clear sign of better play. By benchmarks/friends.py,
equal players open the first in about one quick match in four, and the second in one in twenty."""
_ROUNDS_TO_BE_SURE = 20
"""About a quick match. In fewer, one misplayed hand can open a clear gap."""


def terms(row: TableRow) -> tuple[str, ...]:
    """What is being played, for an invite."""
    length = f"{entry_of(row.game).length(row.setup.options)}."
    if not row.clock:
        return length, "No clock: take as long as you like, even days."
    return length, f"A clock gives each decision {row.clock} seconds, once you are both at the table."


class Rematch(Struct, frozen=True):
    """What a finished match offers. A button with no label is left out."""

    want: str = ""
    refuse: str = ""
    note: str = ""
    offered: bool = False
    """By this player."""
    table: str | None = None


class AcrossTheTable(Struct, frozen=True):
    """What a table between friends shows besides its frames."""

    name: str
    presence: str
    present: bool
    your_turn: bool
    seconds_left: float | None
    """For whoever must move."""
    timeouts: str
    """Of whoever has let the clock run out, and not moved since."""
    remark: tuple[float, str] | None
    """When the friend's latest was made, and its words."""
    muted: bool
    rematch: Rematch


class FriendsView(NamedTuple):
    """A match between friends as one of them is shown it."""

    table: FriendsTable
    player: str
    friend: Friend
    settings: Settings

    def position(self, view: View | None = None) -> MatchPosition[MatchView]:
        view = view or self.table.rules.view(self.table.standing.seat_of(self.player))
        return _position(self.table.setup, view, self.settings, self.friend, playable=True)

    def frames(self, after: int, *, on_screen: bool) -> list[Frame]:
        """What follows that version. If it is not `on_screen`, there is always a frame."""
        table, standing = self.table, self.table.standing
        if on_screen and table.changed <= after <= table.version:
            return []
        views = table.views_since(after, standing.seat_of(self.player))
        frames = [frame for before, view in pairwise(views) for frame in self.position(view).frames(before)]
        if standing.forfeit and standing.outcome:
            why = _forfeit(standing, self.player, self.friend)
            frames.append(self.position().cut_short(standing.outcome, why, fresh=after < table.changed))
        *earlier, last = frames or self.position().frames(None)
        if last.result:
            last = replace(last, result=replace(last.result, offers=_OFFERS), commands=(Command.REVIEW,))
        return [*earlier, last]

    def across(self, seconds_left: float | None, present: Container[str]) -> AcrossTheTable:
        table, other = self.table, self.table.standing.other(self.player)
        remark, here = table.remarks.get(other), other in present and other in table.members
        return AcrossTheTable(
            name=capital(self.friend.name),
            presence="Here" if here else "Away" if other in table.members else "Gone",
            present=here,
            your_turn=table.standing.turn == self.player,
            seconds_left=seconds_left and round(seconds_left, 2),
            timeouts="" if table.ended else self._timeouts(other),
            remark=remark and (remark.at, str(remark.detail)),
            muted=not self.settings.remarks,
            rematch=self._rematch(other),
        )

    def _rematch(self, other: str) -> Rematch:
        standing, name, last = self.table.standing, self.friend.name, self.table.log[-1]
        if standing.rematch:
            return Rematch("Go to the rematch", table=standing.rematch)
        if other not in self.table.members:
            return Rematch()
        if (offered_by := standing.offered_by(time.time())) == other:
            return Rematch("Accept the rematch", "Decline", f"{capital(name)} offers a rematch.")
        if offered_by:
            return Rematch("", "Withdraw the offer", f"Waiting for {name} to accept a rematch.", offered=True)
        declined = (last.player, last.action) == (other, DECLINE)
        return Rematch(
            "Offer a rematch", note=f"{capital(name)} wants no rematch for now." if declined else ""
        )

    def _timeouts(self, other: str) -> str:
        own, theirs = self.table.timeouts[self.player], self.table.timeouts[other]
        if own == TIMEOUTS_TO_RESIGN - 1:
            return "Your time ran out again. Once more, and you resign."
        if own:
            return "Your time ran out, so the clock moved for you."
        if theirs > 1:
            return f"{capital(self.friend.name)} ran out of time again."
        return f"{capital(self.friend.name)} ran out of time." if theirs else ""


def call_to_table(standing: Standing, player: str) -> str:
    """For the title of a tab in the background. It is empty while there is nothing to come back for."""
    if standing.rematch:
        return "● The rematch is on"
    if standing.offered_by(time.time()) == standing.other(player):
        return "● Rematch?"
    return "Match over" if standing.outcome else "● Your turn" if standing.turn == player else ""


def _forfeit(standing: Standing, player: str, friend: Friend) -> str:
    if not standing.forfeit:
        return ""
    to_loser, to_winner = _FORFEITS[standing.forfeit]
    sentence = to_winner if standing.outcome_for(player) is Outcome.WON else to_loser
    return sentence.format(name=capital(friend.name), times=TIMEOUTS_TO_RESIGN)


def _position(
    setup: Setup, view: View, settings: Settings, friend: Friend | None, *, playable: bool = False
) -> MatchPosition[MatchView]:
    position = position_of(setup, view, settings, playable=playable, friend=friend)
    assert isinstance(position, MatchPosition)
    return position


class PlayerTotals(NamedTuple):
    """One player's, over a match."""

    chips: int
    accuracy: float | None
    luck: float
    rounds: int
    game: str


class MatchVerdict(Struct, frozen=True):
    words: str
    headings: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    note: str = ""


def totals_of(side: OwnSide, room: Room | None = None) -> tuple[PlayerTotals, ...] | None:
    """That side's and then the other's, unless the match is too short. Its mistakes go to that room."""
    own, far_side = side.session(), side._replace(seat=side.seat.opponent)
    accuracy = side.reviewer(room).run().accuracy
    if len(by_round := own.coach.card_luck(own.view(), own.view(far_side.seat))) < ROUNDS_FOR_TOTALS:
        return None
    chips, luck = _position(own.setup, own.view(), Settings(), None).winnings, sum(by_round)
    totals = PlayerTotals(chips, accuracy, luck, len(by_round), own.setup.game)
    return totals, totals._replace(chips=-chips, accuracy=far_side.reviewer().run().accuracy, luck=-luck)


def verdict(
    totals: tuple[PlayerTotals, ...] | None, friend: Friend, *, resigned: bool = False
) -> MatchVerdict:
    if not totals:
        return MatchVerdict(
            f"Who played better and who got lucky is told only after {ROUNDS_FOR_TOTALS} rounds or more."
            " You can still review your own decisions."
        )
    own, other = totals
    chips, luck = count(abs(own.chips), "chip"), round(own.luck)
    result = (
        f"You won {chips}." if own.chips > 0 else f"You lost {chips}." if own.chips else "You broke even."
    )
    if resigned and own.chips:
        result = f"You were {chips} ahead." if own.chips > 0 else f"You were {chips} behind."
    cards = "The cards favoured neither of you."
    if luck:
        cards = f"The cards favoured {'you' if luck > 0 else friend.name} by {abs(luck):,}."
    return MatchVerdict(
        f"{result} {cards} {_who_played_better(own, other, friend)}".strip(),
        ("", "You", capital(friend.name)),
        (
            ("Chips", signed(own.chips), signed(other.chips)),
            ("Luck", signed(luck), signed(-luck)),
            ("Accuracy", *("–" if each.accuracy is None else f"{each.accuracy:.0%}" for each in totals)),
        ),
        "Luck is what these cards are worth between two Experts, and accuracy is measured against the Expert."
        " One match says little of who is the stronger player.",
    )


def _who_played_better(own: PlayerTotals, other: PlayerTotals, friend: Friend) -> str:
    if own.accuracy is None or other.accuracy is None:
        return ""
    # From the rounded figures, so that the words agree with them.
    mine, theirs = (int(f"{accuracy:.0%}"[:-1]) for accuracy in (own.accuracy, other.accuracy))
    who = "You" if mine > theirs else capital(friend.name)
    score = f"{max(mine, theirs)}% to {min(mine, theirs)}%"
    small_gap, clear_gap = GAPS[own.game]
    if abs(mine - theirs) >= clear_gap and own.rounds >= _ROUNDS_TO_BE_SURE:
        return f"{who} played the better game: {score}."
    if abs(mine - theirs) >= small_gap:
        return f"{who} may have played better: {score}."
    return f"Your play was too close to call: you scored {mine}%, and {friend.name} {theirs}%."


class MatchLine(Struct, frozen=True):
    id: str
    title: str
    picture: str
    state: str
    tone: Tone
    started: str
    over: bool
    waits_for_you: bool


class FriendScore(Struct, frozen=True):
    """The score against one friend."""

    name: str
    picture: str
    score: str
    last: MatchLine


class FriendsPage(Struct, frozen=True):
    going_on: tuple[MatchLine, ...] = ()
    """Those that wait for the player come first."""
    finished: tuple[MatchLine, ...] = ()
    rivals: tuple[FriendScore, ...] = ()


def friends_page(
    rows: Iterable[TableRow], player: str, friend_of: Callable[[str], Friend], zone: tzinfo | None
) -> FriendsPage:
    """Of a player's tables, the newest first."""
    matches = list(summaries(rows, MATCHES, Standing))
    # Of two friends with one name, the one who was met first keeps it.
    known = {other: friend_of(other) for _, each in reversed(matches) if (other := each.other(player))}
    names = distinct_names(friend.name for friend in known.values())
    friends = {other: known[other]._replace(name=name) for other, name in zip(known, names, strict=True)}
    lines, by_friend = [], dict[str, list[tuple[Outcome, MatchLine]]]()
    for row, standing in matches:
        lines.append(line := _line(row, standing, player, friends.get(other := standing.other(player)), zone))
        if outcome := standing.outcome_for(player):
            by_friend.setdefault(other, []).append((outcome, line))
    going_on = (line for line in lines if line.waits_for_you or not line.over)
    rivals = (
        FriendScore(*friends[other], _score([outcome for outcome, _ in played]), played[0][1])
        for other, played in by_friend.items()
    )
    return FriendsPage(
        tuple(sorted(going_on, key=lambda line: not line.waits_for_you)),
        tuple(line for line in lines if line.over),
        tuple(rivals),
    )


def _line(
    row: TableRow, standing: Standing, player: str, friend: Friend | None, zone: tzinfo | None
) -> MatchLine:
    title, started = entry_of(row.game).title, f"{datetime.fromtimestamp(row.made, zone):%Y-%m-%d}"
    if not friend:
        return MatchLine(row.id, f"Your invite to {title}", "", "Not yet accepted", "", started, False, False)
    outcome, own_turn = standing.outcome_for(player), standing.turn == player
    offered = standing.offered_by(time.time()) not in (None, player)
    tone: Tone = "good" if outcome is Outcome.WON else "bad" if outcome is Outcome.LOST else ""
    if outcome:
        result = {Outcome.WON: "You won.", Outcome.LOST: "You lost.", Outcome.TIED: "A tie."}[outcome]
        offer = f"{capital(friend.name)} offers a rematch." if offered else ""
        state = " ".join(filter(None, (result, _forfeit(standing, player, friend), offer)))
    else:
        state = "Your turn" if own_turn else f"Waiting for {friend.name}"
    title = f"{title} against {friend.name}"
    return MatchLine(row.id, title, friend.picture, state, tone, started, bool(outcome), offered or own_turn)


def _score(outcomes: list[Outcome]) -> str:
    won, lost, tied = map(outcomes.count, (Outcome.WON, Outcome.LOST, Outcome.TIED))
    score = f"You lead {won}–{lost}" if won > lost else f"You trail {won}–{lost}"
    score = f"Level at {won}–{lost}" if won == lost else score
    return f"{score}, with {count(tied, 'tie')}" if tied else score
