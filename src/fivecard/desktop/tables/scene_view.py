"""The widget that shows a scene, and takes the clicks and keys on its cards."""

import time
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from fivecard.desktop.tables.captions import CaptionLabel
from fivecard.desktop.tables.card_button import ARROWS, CardButton, neighbour
from fivecard.desktop.tables.motion import Motion
from fivecard.desktop.tables.painting import paint_scene, ring
from fivecard.desktop.tables.scene import WHITE, Scene
from fivecard.storage.settings import Settings

_FRAME_MS = 16
_HOVER = QColor(255, 255, 255, 130)
_RING_EVENTS = (QEvent.Type.Enter, QEvent.Type.Leave, QEvent.Type.FocusIn, QEvent.Type.FocusOut)


class SceneView(QWidget):
    picked = Signal(object)
    """The move of a card that was clicked."""

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self.settings = settings
        self.buttons: list[CardButton] = []
        self._labels: list[CaptionLabel] = []
        self._motion = Motion(Scene(QRectF(), 1, 1))
        self._still: QPixmap | None = None
        self._frames = QTimer(self, interval=_FRAME_MS)
        self._frames.timeout.connect(self._next_frame)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    @property
    def scene(self) -> Scene:
        return self._motion.scene

    def lay(self, scene: Scene, seconds: float) -> None:
        """Show a scene. Each card that changes takes so many seconds to get there."""
        now = time.monotonic()
        self._motion.change(scene, now, seconds)
        self._still = None
        for place in scene.places[len(self.buttons) :]:
            button = CardButton(self, place)
            button.clicked.connect(partial(self._pick, button))
            button.installEventFilter(self)
            self.buttons.append(button)
        self._labels += [CaptionLabel(self) for _ in scene.captions[len(self._labels) :]]
        for button, place in zip(self.buttons, scene.places, strict=False):
            button.cover(place)
        for label, caption in zip(self._labels, scene.captions, strict=False):
            label.write(caption)
        for spare in (*self.buttons[len(scene.places) :], *self._labels[len(scene.captions) :]):
            spare.hide()
        if self._motion.ends > now:
            self._frames.start()
        self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A ring lies outside its button, which is all that Qt would repaint.
        if event.type() in _RING_EVENTS:
            self.update()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        playable = self._playable()
        if event.key() not in ARROWS or not playable:
            super().keyPressEvent(event)
            return
        here = next((button for button in playable if button.hasFocus()), None)
        target = neighbour(playable, here, ARROWS[event.key()]) if here else playable[0]
        target.setFocus(Qt.FocusReason.TabFocusReason)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._frames.isActive():
                self._paint_scene(painter)
            else:
                painter.drawPixmap(0, 0, self._at_rest())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for button in self._playable():
                if button.hasFocus():
                    ring(painter, button.place.rect, WHITE, 0.035, 0.04, Qt.PenStyle.DotLine)
                elif button.underMouse():
                    ring(painter, button.place.rect, _HOVER, 0.025, 0.025)

    def _at_rest(self) -> QPixmap:
        """The still scene, painted once however often the pointer or the focus moves over it."""
        ratio = self.devicePixelRatioF()
        size = self.size() * ratio
        if not self._still or (self._still.size(), self._still.devicePixelRatio()) != (size, ratio):
            self._still = QPixmap(size)
            self._still.setDevicePixelRatio(ratio)
            with QPainter(self._still) as painter:
                self._paint_scene(painter)
        return self._still

    def _paint_scene(self, painter: QPainter) -> None:
        backings = [label.backing for label in self._labels[: len(self.scene.captions)] if label.backing]
        paint_scene(painter, self.size(), self._motion, backings, self.settings)

    def _playable(self) -> list[CardButton]:
        return [each for each in self.buttons[: len(self.scene.places)] if each.place.move is not None]

    def _pick(self, button: CardButton) -> None:
        if button.place.move is not None:
            self.picked.emit(button.place.move)

    def _next_frame(self) -> None:
        if time.monotonic() > self._motion.ends:
            self._frames.stop()
        self.update()
