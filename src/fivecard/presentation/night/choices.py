"""What a person is offered at a Poker Night besides the moves of a hand. The table says which are open."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from fivecard.games.night.evening import Phase, Player
from fivecard.games.night.players.registry import CHARACTERS
from fivecard.presentation.night.frame import Choice
from fivecard.session.night import EveningView, NightTable
from fivecard.text import capital

SIT, FILL_AND_START, AGAIN = "sit", "fill and start", "again"
"""Requests that the pages' route turns into the table's own."""

_SIT_IN = Choice("I'm back", "sit in", "check", leading=True)
_RESUME = Choice("Resume", "resume", "demo", leading=True)
_SHOW = Choice("Show your hand", "show", "review")
_TAKE_OVER = Choice(
    "Become the host", "take over", "person", "The host is away. You will run the table in their place."
)
_NEW_LINK = Choice(
    "Replace the link",
    "new link",
    question="The old link stops working, for the room's screen too. The players keep their seats.",
)


class Choices(NamedTuple):
    table: NightTable
    view: EveningView
    person: str | None
    names: Sequence[str]
    present: Collection[str]

    def offers(self) -> tuple[Choice, ...]:
        """The one or two things that the viewer is most likely to want now."""
        view, you = self.view, self.view.you
        if view.phase is Phase.ENDED:
            reopen = self._open(
                Choice(
                    "Play on", "reopen", question="The table opens again, with everybody's chips as they are."
                )
            )
            if view.again and not self.person:
                return (Choice("Go to the new table", path=f"night/join/{view.again}", leading=True),)
            again = Choice("Join the new table" if view.again else "Same again", AGAIN, leading=True)
            return (*reopen, again) if you and view.invite else ()
        if not you or you.seat is None or you.leaving:
            return self._seat()
        if you.place:
            return self._open(_TAKE_OVER)
        if view.phase is Phase.LOBBY:
            fill = Choice("Play the computer now", FILL_AND_START)
            alone = you.row == view.host and view.seats.count(None) == len(view.seats) - 1
            deal = Choice("Deal", "start", leading=True)
            return (fill,) if alone else self._open(_SIT_IN, deal, _TAKE_OVER)
        broke = not you.chips and not view.stakes.knockout
        stalled = view.paused or not view.clock
        return self._open(
            *([self._rebuy()] if broke else []),
            _SIT_IN,
            _RESUME,
            _SHOW,
            *self._unstall(),
            *([_TAKE_OVER] if stalled else []),
        )

    def menu(self) -> tuple[Choice, ...]:
        view, you = self.view, self.view.you
        if not you or view.phase is Phase.ENDED:
            return ()
        knockout, playing = view.stakes.knockout and view.phase is Phase.PLAYING, view.phase is Phase.PLAYING
        sit_out = "You will still pay the blinds, and your hands will be folded." if knockout else ""
        leave = (
            "You will be out of the knockout for good."
            if knockout and not you.place
            else "Your chips stay in the ledger, and are yours again if you come back."
        )
        end = (
            "The evening ends for everybody, after the hand under way."
            if playing
            else "The table closes for everybody."
        )
        return self._open(
            *([self._rebuy()] if you.chips < view.stakes.stack else []),
            # By its number, since the screen may still be on an earlier hand.
            Choice(
                f"Show your cards from hand {view.last.view.round_number if view.last else 0}",
                "show",
                "review",
            ),
            *([Choice("Sit out", "sit out", "clock", sit_out)] if playing and not you.place else []),
            _SIT_IN,
            Choice("Pause", "pause", "stop"),
            _RESUME,
            _TAKE_OVER,
            Choice("Leave", "leave", "home", leave),
            Choice("End the evening", "end", "flag", end),
        )

    def about(self, player: Player) -> tuple[Choice, ...]:
        """What the host can do to another's seat."""
        if not self._hosting:
            return ()
        name, row = self.names[player.row], player.row
        handover = (
            f"If {name}'s phone has died, this makes a link that gives the seat and its chips to another."
        )
        return self._open(
            Choice("Sit out", f"sit out {row}"),
            Choice("New device", f"hand over {row}", question=handover),
            Choice(
                "Remove", f"remove {row}", question=f"{name} leaves the table. The chips stay in the ledger."
            ),
        )

    def computers(self) -> tuple[Choice, ...]:
        if not self._hosting:
            return ()
        return self._open(
            *(
                Choice(capital(each.title), f"add {name}", name, about=each.style)
                for name, each in CHARACTERS.items()
            )
        )

    def link(self) -> tuple[Choice, ...]:
        return self._open(_NEW_LINK)

    @property
    def _hosting(self) -> bool:
        return bool(self.view.you and self.view.you.row == self.view.host)

    def _open(self, *choices: Choice) -> tuple[Choice, ...]:
        view = self.view
        here = view.host is not None and view.players[view.host].person in self.present
        return tuple(each for each in choices if self.table.may(self.person, each.move, host_is_here=here))

    def _seat(self) -> tuple[Choice, ...]:
        view = self.view
        handed = self.person and any(player.handed_to == self.person for player in view.players)
        if handed or not view.invite or (view.free_seat is None and not (view.you and view.you.leaving)):
            return ()
        if self.person:
            return (Choice("Take a seat", SIT, leading=True),)
        return (Choice("Take the free seat", path=f"night/join/{view.invite}", leading=True),)

    def _rebuy(self) -> Choice:
        stack = f"{self.view.stakes.stack:,}"
        question = (
            f"Your stack goes back up to {stack} from the next hand. The ledger counts the chips as bought."
        )
        return Choice("Rebuy", "rebuy", "plus", question, leading=True)

    def _unstall(self) -> list[Choice]:
        """With no clock, only the host can get past somebody who is not there."""
        turn = self.view.hand.view.turn if self.view.hand else None
        player = None if turn is None else self.view.seats[turn]
        if not player or player.person in self.present:
            return []
        name = self.names[player.row]
        return [
            Choice(
                "Sit them out",
                f"sit out {player.row}",
                question=f"{name} is away, and will be folded until they are back.",
            )
        ]
