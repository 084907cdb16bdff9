"""What is said of matches between friends: invites, the table's side notes, the verdict and the score."""

import time
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from fivecard.engine.events import View
from fivecard.engine.log import GameLog
from fivecard.engine.rules import Outcome, Seat
from fivecard.games.catalogue import entry_of
from fivecard.presentation.frame import Command, Frame, MatchBoard, Tone
from fivecard.presentation.games import position_of
from fivecard.presentation.match import MatchPosition, MatchView
from fivecard.presentation.point_of_view import FRIENDS_OFFERS, PointOfView
from fivecard.presentation.position import Friend
from fivecard.session.friends import TIMEOUTS_TO_RESIGN, FriendMatch, MatchState, friends_session
from fivecard.session.reviewing import Reviewer
from fivecard.session.session import Session
from fivecard.storage.friends import MatchRow
from fivecard.storage.learning import PracticeRecord
from fivecard.storage.players import PlayerRow
from fivecard.storage.settings import Settings
from fivecard.text import capital, count, signed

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

# The benchmark of matches between friends measures how often gaps of these sizes point the right way.
CLEAR_GAP, SMALL_GAP = 10, 5
"""In points of accuracy."""
_ROUNDS_TO_BE_SURE = 20
"""About a quick match. In fewer, one misplayed hand can open a clear gap."""


def friend_of(player: PlayerRow | None) -> Friend:
    if not player:
        return Friend("Former player", "")
    return Friend(player.name or "Guest", player.picture)


def terms(row: MatchRow) -> tuple[str, ...]:
    """What is being played, for an invite."""
    entry, options = entry_of(row.game), row.setup.options
    length = f"{entry.length(options)}."
    if not row.clock:
        return length, "No clock: take as long as you like, even days."
    return length, f"A clock gives each decision {row.clock} seconds, from when both seats are taken."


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
    """The friend's latest, and when it was made."""
    muted: bool
    rematch: str
    """The label of its button."""
    rematch_note: str
    rematch_offered: bool
    """By this player."""
    next_table: str | None


def across_the_table(
    match: FriendMatch, state: MatchState, seat: Seat, friend: Friend, *, muted: bool
) -> AcrossTheTable:
    (row, _, deadline), name = state, capital(friend.name)
    present, own = seat.opponent in match.present, row.player_at(seat)
    rematch, note = "Offer a rematch", ""
    if row.rematch:
        rematch = "Go to the rematch"
    elif row.rematch_offered_by == own:
        rematch, note = "Rematch offered", f"Waiting for {friend.name} to accept."
    elif row.rematch_offered_by:
        rematch, note = "Accept the rematch", f"{name} offers a rematch."
    return AcrossTheTable(
        name=name,
        presence="Here" if present else "Away",
        present=present,
        your_turn=row.turn == own,
        seconds_left=deadline and round(max(deadline - time.monotonic(), 0), 2),
        timeouts="" if row.outcome else _timeouts(row, seat, name),
        remark=None if muted else match.remarks.get(seat.opponent),
        muted=muted,
        rematch=rematch,
        rematch_note=note,
        rematch_offered=row.rematch_offered_by == own,
        next_table=row.rematch,
    )


def call_to_table(row: MatchRow, seat: Seat) -> str:
    """For the title of a tab in the background. It is empty while there is nothing to come back for."""
    if row.rematch:
        return "● The rematch is on"
    if row.rematch_offered_by == row.player_at(seat.opponent):
        return "● Rematch?"
    return "Match over" if row.outcome else "● Your turn" if row.turn == row.player_at(seat) else ""


def _timeouts(row: MatchRow, seat: Seat, name: str) -> str:
    if (own := row.timeouts(seat)) == TIMEOUTS_TO_RESIGN - 1:
        return "Your time ran out again. Once more, and you resign."
    if own:
        return "Your time ran out, so the clock moved for you."
    if (theirs := row.timeouts(seat.opponent)) > 1:
        return f"{name} ran out of time again."
    return f"{name} ran out of time." if theirs else ""


def _resignation(row: MatchRow, seat: Seat, friend: Friend) -> str:
    won = row.outcome_for(seat) is Outcome.WON
    if row.timeouts(seat.opponent if won else seat) >= TIMEOUTS_TO_RESIGN:
        who = capital(friend.name) if won else "You"
        return f"{who} ran out of time {TIMEOUTS_TO_RESIGN} times in a row."
    return f"{capital(friend.name)} resigned." if won else "You resigned."


def resigned_frame(seat: PointOfView, row: MatchRow, friend: Friend, *, fresh: bool) -> Frame:
    """The table as it was left, with the result."""
    position = _position(seat.session, seat.room.settings.current, friend)
    frame, why = position.frame(), _resignation(row, seat.seat, friend)
    board = frame.board
    assert isinstance(board, MatchBoard)
    near, far = (replace(side, to_act=False) for side in (board.near, board.far))
    result = position.result(Outcome(row.outcome or ""), why)
    return replace(
        frame,
        board=replace(board, near=near, far=far, news=why),
        narration=f"{why} {result.headline}.",
        result=replace(result, offers=FRIENDS_OFFERS, fresh=fresh),
        commands=(Command.REVIEW,),
    )


def _position(session: Session[View], settings: Settings, friend: Friend | None) -> MatchPosition[MatchView]:
    position = position_of(session.setup, session.view(), settings, playable=False, friend=friend)
    assert isinstance(position, MatchPosition)
    return position


class PlayerTotals(NamedTuple):
    """One player's, over a match."""

    chips: int
    accuracy: float | None
    luck: float
    rounds: int


class MatchVerdict(Struct, frozen=True):
    words: str
    headings: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    note: str = ""


def totals_of(
    log: GameLog, seat: Seat, practice: PracticeRecord | None = None
) -> tuple[PlayerTotals, ...] | None:
    """That seat's and then the other's, unless the match is too short. Its mistakes go to `practice`."""
    own, other = friends_session(log, seat), friends_session(log, seat.opponent)
    accuracy = Reviewer(own, practice).run().accuracy
    if len(by_round := own.coach.card_luck(own.view(), other.view())) < ROUNDS_FOR_TOTALS:
        return None
    chips, luck = _position(own, Settings(), None).winnings, sum(by_round)
    others = PlayerTotals(-chips, Reviewer(other).run().accuracy, -luck, len(by_round))
    return PlayerTotals(chips, accuracy, luck, len(by_round)), others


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
    if abs(mine - theirs) >= CLEAR_GAP and own.rounds >= _ROUNDS_TO_BE_SURE:
        return f"{who} played the better game: {score}."
    if abs(mine - theirs) >= SMALL_GAP:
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


def friends_page(rows: Iterable[MatchRow], player_id: str, friends: Callable[[str], Friend]) -> FriendsPage:
    """Of a player's matches, the newest first."""
    lines, by_friend = [], dict[str, list[tuple[Outcome, MatchLine]]]()
    for row in rows:
        seat = Seat.USER if row.first == player_id else Seat.COMPUTER
        other = row.player_at(seat.opponent)
        lines.append(line := _line(row, seat, friends(other) if other else None))
        if other and (outcome := row.outcome_for(seat)):
            by_friend.setdefault(other, []).append((outcome, line))
    going_on = (line for line in lines if line.waits_for_you or not line.over)
    rivals = (
        FriendScore(*friends(other), _score([outcome for outcome, _ in played]), played[0][1])
        for other, played in by_friend.items()
    )
    return FriendsPage(
        tuple(sorted(going_on, key=lambda line: not line.waits_for_you)),
        tuple(line for line in lines if line.over),
        tuple(rivals),
    )


def _line(row: MatchRow, seat: Seat, friend: Friend | None) -> MatchLine:
    title, started = entry_of(row.game).title, f"{datetime.fromtimestamp(row.made):%Y-%m-%d}"
    if not friend:
        return MatchLine(row.id, f"Your invite to {title}", "", "Not yet accepted", "", started, False, False)
    own, outcome = row.player_at(seat), row.outcome_for(seat)
    offered = row.rematch_offered_by not in (None, own) and not row.rematch
    tone: Tone = "good" if outcome is Outcome.WON else "bad" if outcome is Outcome.LOST else ""
    if outcome:
        said = [{Outcome.WON: "You won.", Outcome.LOST: "You lost.", Outcome.TIED: "A tie."}[outcome]]
        said += [_resignation(row, seat, friend)] if row.resigned else []
        said += [f"{capital(friend.name)} offers a rematch."] if offered else []
        state = " ".join(said)
    else:
        state = "Your turn" if row.turn == own else f"Waiting for {friend.name}"
    title = f"{title} against {friend.name}"
    return MatchLine(
        row.id, title, friend.picture, state, tone, started, bool(outcome), offered or row.turn == own
    )


def _score(outcomes: list[Outcome]) -> str:
    won, lost, tied = map(outcomes.count, (Outcome.WON, Outcome.LOST, Outcome.TIED))
    score = f"You lead {won}–{lost}" if won > lost else f"You trail {won}–{lost}"
    score = f"Level at {won}–{lost}" if won == lost else score
    return f"{score}, with {count(tied, 'tie')}" if tied else score
