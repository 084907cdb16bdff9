"""What the routes need of a player's seat, at a table of any kind."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from starlette.exceptions import HTTPException

from fivecard.engine.events import View
from fivecard.engine.rules import Move
from fivecard.errors import OptionError
from fivecard.presentation.match import MatchPosition
from fivecard.presentation.position import Position
from fivecard.presentation.review import GameReview
from fivecard.session.room import Room

Json = dict[str, Any]


class WebTable(ABC):
    """One player's seat at one game. Its methods run within `Visit.at_table`."""

    id: str

    @property
    @abstractmethod
    def version(self) -> int: ...

    @property
    def status(self) -> int:
        """A number for what pages show that is not in the version: who is here, and whether a clock runs."""
        return 0

    @property
    def position(self) -> Position[View]:
        """For reading what the player types, and for the older lines of the log."""
        raise OptionError("That is not offered at this table.")

    @abstractmethod
    def play(self, version: int, move: Move, *, for_page: bool) -> None:
        """Store the move and all that follows it up to a person's turn. Only a page needs the frames."""

    @abstractmethod
    def update(self, after: int | None) -> Json:
        """For a page that has shown that version: the `id`, the `version` and the `frames` to play."""

    @abstractmethod
    def page(self) -> Json | str:
        """What `table.html` is given, or else the path of the page that shows this table."""

    def review(self) -> Callable[[Room], GameReview]:
        """What makes it, in the player's room, in any process."""
        raise OptionError("This game has no review: the coach's values hold for two players only.")

    def public_frame(self) -> Json:
        if not isinstance(position := self.position, MatchPosition):
            raise OptionError("The public routes cover no solitaire.")
        return {"id": self.id, "version": self.version, **position.public_frame()}

    def check_version(self, version: int) -> None:
        if version != self.version:
            raise HTTPException(409, f"The game has moved on. Its latest version is {self.version}.")


def no_such_table() -> HTTPException:
    return HTTPException(404, "There is no such table.")
