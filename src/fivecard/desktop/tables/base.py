"""What every game's table does."""

from typing import ClassVar, Generic

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from fivecard.desktop.tables.scene import Scene
from fivecard.desktop.tables.scene_view import SceneView
from fivecard.desktop.widgets.text import announce
from fivecard.engine.advice import Advice
from fivecard.engine.events import V
from fivecard.engine.log import Setup
from fivecard.engine.rules import Move
from fivecard.games.catalogue import entry_of, opponent_title
from fivecard.storage.settings import Settings
from fivecard.text import printable

_CARD_SECONDS = 0.3


class BaseTable(SceneView, Generic[V]):
    """Draws views and sends moves. One that is not `playable` is only for watching."""

    moved = Signal(object)
    asked = Signal(str)
    """For the next "round", or for the command with this name: "new", "review", "next opponent", "home"."""

    revealed = Signal()
    """When `revealing` may have ended."""

    keys: ClassVar[dict[str, str]] = {}
    """This game's own keys, for Help."""

    def __init__(self, setup: Setup, view: V, settings: Settings, parent: QWidget, playable: bool) -> None:
        super().__init__(settings, parent)
        self.setup, self.view, self.playable = setup, view, playable
        self.advice: Advice | None = None
        self.refusal = self.odds = self.noticed = ""
        self.best: int | None = None
        self.opponent = printable(opponent_title(setup.game, setup.opponent or ""))
        """As in the middle of a sentence."""
        self.setAccessibleName(f"{entry_of(setup.game).title} table")
        self.build()

    @property
    def revealing(self) -> bool:
        """Whether a showdown is being played out, so that nothing else may give its result away."""
        return False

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

    def pick(self, move: Move) -> None:
        self.moved.emit(move)

    def take_focus(self) -> None:
        if not self.isAncestorOf(self.window().focusWidget() or self.window()):
            self.setFocus()

    def show_view(self, view: V) -> None:
        if view != self.view or not self.scene.places:
            self.view, self.advice = view, None
            self.refusal = self.odds = self.noticed = ""
            announce(self, self.narrate())
        self.redraw()

    def show_advice(self, advice: Advice | None) -> None:
        self.advice, self.refusal = advice, ""
        if advice:
            announce(self, f"Hint: {advice.best.label}. {advice.why}")
        self.redraw()

    def show_odds(self, line: str) -> None:
        """The odds line for the current view. It arrives a moment after it."""
        self.odds = line
        self.redraw()

    def show_noticed(self, words: str) -> None:
        """What the opponent made of the user in the match that has ended, if anything."""
        self.noticed = words
        self.redraw()

    def show_best(self, score: int | None) -> None:
        """The user's best, in a game that has a score."""
        if score != self.best:
            self.best = score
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
