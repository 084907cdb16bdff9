"""What every game's table does."""

import pkgutil
from typing import Any, ClassVar, Generic, TypeVar

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from fivecard.desktop.tables.cloth import Cloth
from fivecard.desktop.tables.scene import Scene
from fivecard.desktop.widgets.text import announce
from fivecard.engine.coach import Advice
from fivecard.engine.log import Setup
from fivecard.games.catalogue import entry_of
from fivecard.storage.settings import Settings

View = TypeVar("View")

_CARD_SECONDS = 0.3


class BaseTable(Cloth, Generic[View]):
    """Draws views and sends moves. One that is not `playable` is only for watching."""

    moved = Signal(object)
    asked = Signal(str)
    """For the next "round", or for the menu command with this name."""

    keys: ClassVar[dict[str, str]] = {}
    """This game's own keys, for Help."""

    def __init__(self, setup: Setup, view: View, settings: Settings, parent: QWidget, playable: bool) -> None:
        super().__init__(settings, parent)
        self.setup, self.view, self.playable = setup, view, playable
        self.advice: Advice | None = None
        self.refusal = ""
        self.setAccessibleName(f"{entry_of(setup.game).title} table")
        self.picked.connect(self.moved)
        self.build()

    def build(self) -> None:
        """Make any controls besides the cards."""

    def compose(self, area: QRectF) -> Scene:
        """The scene for the current view, advice and refusal."""
        raise NotImplementedError

    def narrate(self) -> str:
        """The current view, for a screen reader."""
        raise NotImplementedError

    def game_ended(self) -> None:
        """Called when the game ends before the user's eyes."""

    def take_focus(self) -> None:
        if not self.isAncestorOf(self.window().focusWidget() or self.window()):
            self.setFocus()

    def show_view(self, view: View) -> None:
        if view != self.view or not self.scene.places:
            self.view, self.advice, self.refusal = view, None, ""
            announce(self, self.narrate())
        self.redraw()

    def show_advice(self, advice: Advice | None) -> None:
        self.advice, self.refusal = advice, ""
        if advice:
            announce(self, f"Hint: {advice.best.label}. {advice.why}")
        self.redraw()

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        announce(self, reason)
        self.redraw()

    def adopt(self, settings: Settings) -> None:
        self.settings = settings
        self.redraw()

    def redraw(self, *, animate: bool = True) -> None:
        # Until the table is shown its size means nothing, and then the cards are dealt onto it.
        if self.isVisible():
            self.lay(self.compose(QRectF(self.rect())), self.settings.paced(_CARD_SECONDS) * animate)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.redraw(animate=not self.scene.places)

    def showEvent(self, event: QShowEvent) -> None:
        self.redraw()


def table_class(game: str) -> type[BaseTable[Any]]:
    found: type[BaseTable[Any]] = pkgutil.resolve_name(f"{__package__}.{game}:Table")
    return found
