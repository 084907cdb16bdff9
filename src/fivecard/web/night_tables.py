"""A player's place at a Poker Night table, as the routes see it."""

from collections.abc import Callable
from functools import partial

from fivecard.engine.rules import Move
from fivecard.errors import IllegalMoveError
from fivecard.games.night.players.registry import CHARACTERS
from fivecard.games.night.rules import SEATS
from fivecard.presentation.friends import REMARKS
from fivecard.presentation.names import distinct_names, friend_of
from fivecard.presentation.night.summary import EveningLine, evening_lines
from fivecard.presentation.night_files import hand_histories
from fivecard.ranking import Hand
from fivecard.session.night import GAME, EveningView, NightTable
from fivecard.web.players import Players, WebPlayer
from fivecard.web.shared_tables import SharedSeat, SharedTables
from fivecard.web.tables import Json

MOST_WATCHERS = 50
"""At one table: the room's screens, and those who wait for a seat."""


def names_at(table: NightTable, players: Players) -> list[str]:
    """The name of each row of the ledger. No two are alike."""
    return distinct_names(
        CHARACTERS[player.computer].title.removeprefix("the ")
        if player.computer
        else friend_of(players.row(player.person or "")).name
        for player in table.evening.players
    )


def evenings_of(tables: SharedTables, player: WebPlayer | None) -> list[EveningLine]:
    """For templates. It reads the database, so it is not for the event loop."""
    return evening_lines(tables.store.of_player(player.id), player.id, player.utc_offset) if player else []


class NightSeat(SharedSeat[NightTable]):
    kind = NightTable

    @property
    def names(self) -> list[str]:
        return names_at(self.table, self.live.players)

    def may(self, request: str) -> bool:
        return self.table.may(self.player_id, request, host_is_here=self._host_is_here)

    def play(self, version: int, move: Move, *, for_page: bool) -> None:
        if isinstance(move, str) and move.startswith("say ") and move.removeprefix("say ") not in REMARKS:
            raise IllegalMoveError(f"The remarks are fixed: {', '.join(REMARKS)}.")
        self.table.play(self.player_id, version, move, host_is_here=self._host_is_here)

    def update(self, after: int | None) -> Json:
        return self.public_frame()

    def public_frame(self) -> Json:
        fields = _public_fields(self.table.view(self.player_id), self.names)
        return {"id": self.id, "version": self.version, "game": GAME, **fields}

    def hand_histories(self) -> Callable[[], str]:
        """A job for a thread."""
        return partial(hand_histories, self.table.own_hands(self.player_id), self.names)

    def page(self) -> str:
        return f"night/{self.id}"

    def for_download(self) -> Callable[[], object]:
        frame, hands = self.public_frame(), self.hand_histories()
        ending = {field: frame[field] for field in ("id", "game", "winnings", "outcome", "ledger")}
        options = self.table.evening.stakes._asdict()
        return lambda: {**ending, "options": options, "hands": hands()}

    @property
    def _host_is_here(self) -> bool:
        host = self.table.evening.host
        return bool(host and host.person in self.live.present)


def _public_fields(evening: EveningView, names: list[str]) -> Json:
    view, last = evening.hand and evening.hand.view, evening.last and evening.last.view
    under_way = view if view and view.turn is not None else None
    seats: list[Json | None] = [None] * SEATS
    for seat, player in enumerate(evening.seats):
        if player:
            state = {"stack": player.chips, "bet": 0, "playing": False, "drawn": None}
            if under_way and under_way.starting_stacks[seat]:
                columns = (under_way.stacks, under_way.bets, under_way.playing, under_way.drawn)
                state = {field: column[seat] for field, column in zip(state, columns, strict=True)}
            seats[seat] = {"name": names[player.row], **state}
    spot = None
    if under_way and under_way.turn == under_way.seat:
        spot = {
            field: getattr(under_way, field) for field in ("drawing", "to_call", "min_raise", "max_raise")
        }
    return {
        "round": view.round_number if view else 0,
        "hand": _cards(view.hand) if view else None,
        "pot": view.pot if view else 0,
        "winnings": evening.you.net if evening.you else 0,
        "seat": evening.you.seat if evening.you else None,
        "button": view.button if view else None,
        "turn": view.turn if view else None,
        "seats": seats,
        "spot": spot,
        "last": last
        and {"round": last.round_number, "gains": last.gains, "shown": [*map(_cards, last.shown)]},
        "ledger": [{"name": names[p.row], "bought": p.bought, "chips": p.chips} for p in evening.players],
        "outcome": evening.outcome,
        "invite": evening.invite,
    }


def _cards(hand: Hand | None) -> list[str] | None:
    return [str(card) for card in hand] if hand else None
