"""An evening of Poker Night: who sits where, with how many chips, hand after hand.

It deals whenever it can, and moves for whoever is away, so it stands at a decision or waits for people.
"""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from fivecard.checks import in_range, one_of
from fivecard.engine.rules import Outcome
from fivecard.errors import IllegalMoveError, OptionError
from fivecard.games.night.betting import LIMITS, next_positions
from fivecard.games.night.rules import DEFAULT_BLINDS, DEFAULT_STACK, MOST_CHIPS, SEATS, Deal, checked_blinds
from fivecard.text import quoted

MOST_PLAYERS = 60
"""Rows in the ledger."""
MOST_REBUYS = 1000
"""For each person."""
MOST_HANDS = 20_000
TIMEOUTS_TO_SIT_OUT = 2
_MOST_DOUBLINGS = 24
"""By then a big blind of 1 is more than all the chips that a table can have."""


class Stakes(NamedTuple):
    """The options of an evening."""

    stack: int = DEFAULT_STACK
    blinds: tuple[int, int] = DEFAULT_BLINDS
    limit: str = "no"
    double_every: int = 0
    """The hands after which a knockout's blinds double. 0 makes a ring game."""

    @property
    def knockout(self) -> bool:
        return self.double_every > 0

    def blinds_in(self, hand_number: int) -> tuple[int, int]:
        if not self.knockout:
            return self.blinds
        doublings = min((hand_number - 1) // self.double_every, _MOST_DOUBLINGS)
        return self.blinds[0] << doublings, self.blinds[1] << doublings


def checked_stakes(options: Mapping[str, object]) -> Stakes:
    for name in options:
        if name not in Stakes._fields:
            raise OptionError(
                f"Poker Night has no option {quoted(name)}. It has {', '.join(Stakes._fields)}."
            )
    given = {**Stakes()._asdict(), **options}
    return Stakes(
        in_range("The stack", given["stack"], 1, MOST_CHIPS),
        checked_blinds(given["blinds"]),
        one_of("The limit", given["limit"], LIMITS),
        in_range("The number of hands before the blinds double", given["double_every"], 0, 1000),
    )


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    ENDED = "ended"


class Request(StrEnum):
    """What a player can ask for, apart from a move in a hand."""

    REBUY = "rebuy"
    SIT_OUT = "sit out"
    SIT_IN = "sit in"
    LEAVE = "leave"
    SHOW = "show"
    START = "start"
    PAUSE = "pause"
    RESUME = "resume"
    END = "end"
    REOPEN = "reopen"


HOST_REQUESTS = frozenset({Request.START, Request.PAUSE, Request.RESUME, Request.END, Request.REOPEN})


class Player(Struct, eq=False):
    """Somebody who sits, or has sat, at the table: a row of the ledger."""

    row: int
    person: str | None
    """Whatever names the person who plays these chips. None for a computer player."""
    computer: str | None
    """Which of the computer players this is."""
    bought: int
    chips: int
    """Held or left with, as of the last settled hand."""
    seat: int | None = None
    sitting_out: bool = False
    place: int | None = None
    """In a knockout, from 1, once out or once it has ended."""
    rebuys: int = 0
    timeouts: int = 0
    """In a row."""
    # These three take effect when the hand under way is settled.
    leaving: bool = False
    rebuying: bool = False
    handed_to: str | None = None
    just_rebought: bool = False
    """No move has followed the last rebuy, so another request is the same one sent twice."""

    @property
    def away(self) -> bool:
        return self.sitting_out or self.leaving

    @property
    def net(self) -> int:
        return self.chips - self.bought


class DealtHand(NamedTuple):
    """A hand of the evening, and by seat who was dealt in."""

    deal: Deal
    players: tuple[Player | None, ...]
    persons: tuple[str | None, ...]
    """Who may see each seat's cards. This stays as it was when a seat is handed over."""

    def seat_of(self, person: str | None) -> int | None:
        return self.persons.index(person) if person and person in self.persons else None


class Evening:
    """A ring game or a knockout. A refused change raises `IllegalMoveError`, and changes nothing.

    It knows who the host is, and leaves it to its caller to keep the host's requests to them.
    """

    def __init__(self, stakes: Stakes, deal_number: int) -> None:
        self.stakes, self._deal_number = stakes, deal_number
        self.phase = Phase.LOBBY
        self.paused = self.ending = False
        self.players: list[Player] = []
        """The ledger."""
        self.seats: list[Player | None] = [None] * SEATS
        self.host: Player | None = None
        self.hands: list[DealtHand] = []
        self.deal: Deal | None = None
        """The hand under way."""
        self.to_move: Player | None = None
        self.steps = 0
        """How many deals and moves there have been."""
        self.endings: list[int] = []
        """How many hands had been played, each time that the evening ended."""
        self._seated: list[Player] = []
        """The longest-seated first."""
        self._by_person: dict[str, Player] = {}

    def player_of(self, person: str | None) -> Player | None:
        return self._by_person.get(person) if person else None

    @property
    def people_here(self) -> set[str]:
        """Those who have a seat and are not leaving it, or to whom one is being handed."""
        staying = [player for player in self._seated if not player.leaving]
        return {person for player in staying for person in (player.person, player.handed_to) if person}

    @property
    def last_settled(self) -> DealtHand | None:
        settled = len(self.hands) - (self.deal is not None)
        return self.hands[settled - 1] if settled else None

    @property
    def free_seat(self) -> int | None:
        """The seat that a newcomer would get."""
        closed = self.phase is Phase.ENDED or (self.stakes.knockout and self.phase is Phase.PLAYING)
        return None if closed or None not in self.seats else self.seats.index(None)

    def check_free_seat(self) -> int:
        if (seat := self.free_seat) is not None:
            return seat
        if self.phase is Phase.ENDED:
            raise IllegalMoveError("The evening is over.")
        late = self.stakes.knockout and self.phase is Phase.PLAYING
        raise IllegalMoveError("The knockout has begun." if late else "All six seats are taken.")

    def in_hand(self, player: Player) -> bool:
        """Whether they were dealt into the hand under way, though they may have folded."""
        return self.deal is not None and player.seat is not None and self.deal.dealt[player.seat] is not None

    def outcome(self, player: Player | None) -> Outcome | None:
        """A person whose seat was handed to another has no player, and so no chips and no place."""
        if self.phase is not Phase.ENDED:
            return None
        if not (self.stakes.knockout and self.hands):
            net = player.net if player else 0
            return Outcome.WON if net > 0 else Outcome.LOST if net else Outcome.TIED
        if not player or player.place != 1:
            return Outcome.LOST
        return Outcome.WON if [each.place for each in self.players].count(1) == 1 else Outcome.TIED

    def sit(self, person: str) -> Player:
        """Seat a person. One who has been here before has the chips that they left with."""
        player = self.player_of(person)
        if player and player.seat is not None:
            player.leaving = False
        elif any(each.handed_to == person for each in self._seated):
            raise IllegalMoveError("A seat is being handed to you. It is yours after this hand.")
        else:
            player = self._by_person[person] = self._seat(player, person, None)
        self.host = self.host or player
        self._go_on()
        return player

    def add_computer(self, name: str) -> Player:
        returning = next((each for each in self.players if each.computer == name and each.seat is None), None)
        player = self._seat(returning, None, name)
        self._go_on()
        return player

    def hand_over(self, player: Player, person: str) -> None:
        """Give a seat and its chips to another person, between hands."""
        own = self.player_of(person)
        if (own and own.seat is not None) or any(each.handed_to == person for each in self._seated):
            raise IllegalMoveError("You have a seat at this table already. Leave it first.")
        if player.seat is None or player.leaving or player.computer:
            raise IllegalMoveError("That player has left the table.")
        player.handed_to = person
        self._go_on()

    def withdraw(self, person: str) -> None:
        """The person is gone for good: they leave, and no seat is handed to them."""
        for player in self._seated:
            if player.handed_to == person:
                player.handed_to = None
        if own := self.player_of(person):
            self.request(own, Request.LEAVE)

    def play(self, move: str) -> None:
        """Make a move for the player whose turn it is."""
        player, deal = self.to_move, self.deal
        if player is None or deal is None:
            raise IllegalMoveError("No hand is being played.")
        deal.play(move)
        self.steps += 1
        player.timeouts, player.just_rebought = 0, False
        self._go_on()

    def time_out(self) -> None:
        """Check, fold or stand pat for the player whose turn it is."""
        if (player := self.to_move) is None or self.deal is None:
            raise IllegalMoveError("No hand is being played.")
        player.timeouts += 1
        player.sitting_out = player.timeouts >= TIMEOUTS_TO_SIT_OUT
        self.deal.play(self.deal.meekest_move)
        self.steps += 1
        self._go_on()

    def would_change(self, player: Player, request: Request) -> bool:
        """False for a request that has been met already. One that cannot be met is refused."""
        ended, here = self.phase is Phase.ENDED, player.seat is not None and not player.leaving
        match request:
            case Request.LEAVE:
                return here
            case Request.SHOW:
                return self._may_show(player)
            case Request.END:
                return not (ended or self.ending)
            case Request.REOPEN if ended and (self.stakes.knockout or len(self.hands) >= MOST_HANDS):
                raise IllegalMoveError(
                    f"Only a ring game of under {MOST_HANDS:,} hands can be taken up again."
                )
            case Request.REOPEN:
                return ended
            case Request.REBUY if self.stakes.knockout:
                raise IllegalMoveError("A knockout has no rebuys.")
            case Request.START if self.phase is Phase.LOBBY and len(self._seated) < 2:
                raise IllegalMoveError("It takes two to play. Wait for a friend, or add a computer player.")
            case Request.START:
                return self.phase is Phase.LOBBY
            case _ if ended:
                raise IllegalMoveError("The evening is over.")
            case Request.PAUSE:
                return self.phase is Phase.PLAYING and not self.paused
            case Request.RESUME:
                return self.paused
            case _ if not here:
                raise IllegalMoveError("You have left the table. Take a seat again first.")
            case Request.SIT_OUT:
                return not player.sitting_out
            case Request.SIT_IN:
                return player.sitting_out
        if player.rebuys >= MOST_REBUYS:
            raise IllegalMoveError(f"A player can rebuy at most {MOST_REBUYS:,} times in an evening.")
        short = player.chips < self.stakes.stack
        return not player.rebuying and (short or (self.in_hand(player) and not player.just_rebought))

    def request(self, player: Player, request: Request) -> None:
        if not self.would_change(player, request):
            return
        match request:
            case Request.REBUY:
                player.rebuying = True
            case Request.SIT_OUT | Request.SIT_IN:
                player.sitting_out, player.timeouts = request is Request.SIT_OUT, 0
            case Request.LEAVE:
                player.leaving, player.rebuying, player.handed_to = True, False, None
                if player is self.host:
                    self.host = next(
                        (each for each in self._seated if each.person and not each.leaving), None
                    )
            case Request.SHOW if last := self.last_settled:
                last.deal.show(last.players.index(player))
            case Request.START:
                self.phase = Phase.PLAYING
            case Request.PAUSE | Request.RESUME:
                self.paused = request is Request.PAUSE
            case Request.END:
                self.ending, self.paused = True, False
            case Request.REOPEN:
                self.phase = Phase.LOBBY
                for each in self._seated:
                    each.sitting_out = each is not player and not each.computer
        self._go_on()

    def _may_show(self, player: Player) -> bool:
        last = self.last_settled
        seat = last.seat_of(player.person) if last else None
        if (
            last is None
            or seat is None
            or last.players[seat] is not player
            or not last.deal.betting.playing[seat]
        ):
            raise IllegalMoveError("Only the player who won the last hand without a showdown can show it.")
        return last.deal.shown[seat] is None

    def _seat(self, player: Player | None, person: str | None, computer: str | None) -> Player:
        seat = self.check_free_seat()
        if player is None:
            if len(self.players) >= MOST_PLAYERS:
                raise IllegalMoveError(f"At most {MOST_PLAYERS} players can take part in an evening.")
            player = Player(len(self.players), person, computer, self.stakes.stack, self.stakes.stack)
            self.players.append(player)
        player.seat, self.seats[seat] = seat, player
        self._seated.append(player)
        return player

    def _go_on(self) -> None:
        """Move for those who are away, settle and deal, until somebody must decide or no hand can begin."""
        while True:
            if deal := self.deal:
                player = self.to_move = None if deal.turn is None else self.seats[deal.turn]
                if player:
                    if not (player.sitting_out or player.leaving):
                        break
                    deal.play(deal.meekest_move)
                    self.steps += 1
                    continue
                self._settle(deal)
            self._do_what_waited()
            if self.phase is not Phase.ENDED and self._is_over():
                self._end()
            if not self._deal():
                return
        if len(self._seated) > deal.dealt_in:
            self._do_what_waited()

    def _settle(self, deal: Deal) -> None:
        self.deal = None
        dealt_in = [(seat, player) for seat, player in enumerate(self.hands[-1].players) if player]
        for seat, player in dealt_in:
            player.chips = deal.betting.stacks[seat]
        if self.stakes.knockout:
            out = [(seat, player) for seat, player in dealt_in if player.leaving or not player.chips]
            self._place({player: deal.starting_stacks[seat] for seat, player in out})

    def _do_what_waited(self) -> None:
        """Meet the requests of those who are not in a hand."""
        for player in self._seated.copy():
            if self.deal and self.in_hand(player):
                continue
            if player.leaving:
                self._unseat(player)
            elif player.rebuying or (player.computer and not player.chips and not self.stakes.knockout):
                self._rebuy(player)
            if person := player.handed_to:
                del self._by_person[player.person or ""]
                self._by_person[person] = player
                player.person, player.handed_to, player.sitting_out, player.timeouts = person, None, False, 0

    def _unseat(self, player: Player) -> None:
        if self.stakes.knockout and self.phase is Phase.PLAYING and player.place is None:
            self._place({player: player.chips})
        self.seats[self.seats.index(player)] = player.seat = None
        self._seated.remove(player)
        player.leaving, player.sitting_out, player.timeouts = False, False, 0

    def _rebuy(self, player: Player) -> None:
        player.rebuying, player.just_rebought = False, True
        if (chips := self.stakes.stack - player.chips) > 0:
            player.bought += chips
            player.chips += chips
            player.rebuys += 1

    def _still_in(self) -> list[Player]:
        return [player for player in self._seated if player.place is None]

    def _place(self, chips: Mapping[Player, int]) -> None:
        """Put these players out of the knockout together, in the order of their chips."""
        ahead = len(self._still_in()) - len(chips)
        for player, own in chips.items():
            player.place = 1 + ahead + sum(other > own for other in chips.values())

    def _is_over(self) -> bool:
        if self.stakes.knockout and self.phase is Phase.PLAYING:
            still_in = self._still_in()
            if len(still_in) < 2 or not any(player.person for player in still_in):
                return True
        return self.ending or len(self.hands) >= MOST_HANDS

    def _end(self) -> None:
        if self.stakes.knockout and self.hands:
            self._place({player: player.chips for player in self._still_in()})
        self.phase, self.paused, self.ending = Phase.ENDED, False, False
        self.endings.append(len(self.hands))

    def _deal(self) -> bool:
        if self.phase is not Phase.PLAYING or self.paused:
            return False
        knockout = self.stakes.knockout
        players = tuple(
            [each if each and each.chips and (knockout or not each.away) else None for each in self.seats]
        )
        seats = [seat for seat, player in enumerate(players) if player]
        if len(seats) < 2 or not any(player and player.person and not player.away for player in players):
            return False
        number = len(self.hands) + 1
        self.deal = Deal(
            [player.chips if player else 0 for player in players],
            next_positions(seats, self._big_blind_moves_from(seats)),
            self.stakes.blinds_in(number),
            self.stakes.limit,
            self._deal_number,
            number,
        )
        persons = tuple([each.person if each else None for each in players])
        self.hands.append(DealtHand(self.deal, players, persons))
        self.steps += 1
        return True

    def _big_blind_moves_from(self, seats: list[int]) -> int | None:
        if not self.hands:
            return None
        last = self.hands[-1]
        seat = last.deal.positions.big_blind
        # Whoever paid it may have left and come back in just the seat that is next.
        following = next_positions(seats, seat).big_blind
        return following if self.seats[following] is last.players[seat] else seat
