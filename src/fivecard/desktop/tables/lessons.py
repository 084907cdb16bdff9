"""The two tables that only lessons have: two hands to compare, and a table of six."""

from typing import ClassVar

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from fivecard.desktop.art import GOLD
from fivecard.desktop.tables.scene import INK, LEFT, ROW_WIDTH, WHITE, Pile, Portrait, Scene
from fivecard.desktop.tables.scene_view import SceneView
from fivecard.desktop.tables.table import SidePanel
from fivecard.desktop.widgets import announce
from fivecard.engine.rules import Move
from fivecard.presentation.frame import Frame, PokerBoard
from fivecard.presentation.night import frame as night
from fivecard.storage.settings import Settings

_CARD_SECONDS = 0.3


class LessonTable(SceneView):
    """It shows a comparison's frame or a table of six's scene, and leaves its sidebar to the lesson."""

    moved = Signal(object)

    _SEATS: ClassVar = {1: (0.1, 2.3), 2: (0.1, 0.15), 3: (3.1, 0.15), 4: (6.1, 0.15), 5: (6.1, 2.3)}
    """The corner of each opponent's place, in card widths."""

    def __init__(self, shown: Frame | night.Scene, settings: Settings, parent: QWidget) -> None:
        super().__init__(settings, parent)
        self.sidebar, self.shown = SidePanel(self), shown

    def present(self, shown: Frame | night.Scene) -> None:
        self.shown = shown
        announce(self, shown.narration)
        self._redraw()

    def pick(self, move: Move) -> None:
        self.moved.emit(move)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._redraw(animate=not self.scene.places)

    def showEvent(self, event: QShowEvent) -> None:
        self._redraw()

    def _redraw(self, *, animate: bool = True) -> None:
        if not self.isVisible():
            return
        self.sidebar.fit(self, 25)
        area, shown = QRectF(self.rect()).adjusted(0, 0, -self.sidebar.width(), 0), self.shown
        scene = _two_hands(area, shown) if isinstance(shown, Frame) else self._six_seats(area, shown)
        self.lay(scene, self.settings.paced(_CARD_SECONDS) if animate else 0)

    def _six_seats(self, area: QRectF, shown: night.Scene) -> Scene:
        scene = Scene(area, 9, 7.6)
        own, *others = shown.seats
        scene.lay_hand(2.9, 5.45, own.cards)
        scene.write(scene.box(2.9, 6.95, ROW_WIDTH, 0.35), shown.caption, 0.21, WHITE, bold=True)
        _lay_player(scene, own, -0.8, 5.5)
        for face in others:
            x, y = self._SEATS[face.seat]
            scene.portraits.append(Portrait(scene.box(x, y, 0.9, 0.9), face.portrait))
            scene.lay_hand(x, y + 1.1, face.cards, 0.5)
            _lay_player(scene, face, x, y)
        scene.trays.append(scene.box(3.2, 2.4, 2.6, 1.75))
        scene.piles.append(Pile(scene.box(3.95, 2.45, 1.1, 0.77), shown.pot.chips if shown.pot else 0))
        pots = shown.side_pots or ((shown.pot,) if shown.pot else ())
        for at, pot in enumerate(pots):
            name = f"{pot.label} pot" if at == 0 and len(pots) > 1 else "Side pot" if at else pot.label
            box = scene.box(3.2, 3.3 + 0.36 * at, 2.6, 0.36)
            scene.write(box, f"{name}  {pot.chips:,}", 0.24, GOLD if pot.marked else WHITE, bold=True)
        scene.write(scene.box(0.6, 4.5, 7.8, 0.65), shown.news, 0.21, WHITE, backing="dark")
        return scene


def _lay_player(scene: Scene, face: night.SeatFace, x: float, y: float) -> None:
    """Their name and chips, and what they have just done, to the right of any portrait."""
    colour = GOLD if face.to_act or face.state == "winner" else WHITE
    did = f"{face.note} {face.bet or ''}".strip() or face.status or face.drew
    scene.write(scene.box(x + 1, y, 1.9, 0.3), face.name, 0.22, colour, bold=True, align=LEFT)
    scene.write(scene.box(x + 1, y + 0.3, 1.9, 0.3), face.chips, 0.2, GOLD, align=LEFT)
    scene.write(scene.box(x + 1, y + 0.6, 1.9, 0.3), did, 0.19, align=LEFT)
    if face.has_button:
        scene.discs.append(disc := scene.box(x + 2.9, y, 0.42, 0.42))
        scene.write(disc, "D", 0.26, INK, bold=True)


def _two_hands(area: QRectF, frame: Frame) -> Scene:
    assert isinstance(frame.board, PokerBoard)
    scene = Scene(area, ROW_WIDTH + 0.6, 4.7)
    for top, side in ((0.35, frame.board.far), (2.6, frame.board.near)):
        scene.lay_hand(0.3, top, side.cards)
        scene.write(scene.box(0.3, top + 1.5, ROW_WIDTH, 0.3), side.caption, 0.18, WHITE, bold=True)
    return scene
