"""The widget that shows a scene, and takes the clicks and keys on its cards."""

import time
from collections.abc import Hashable, Iterator
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFocusEvent, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from fivecard.desktop.tables.painting import (
    Layer,
    ScenePainter,
    paint_backing,
    paint_bubble,
    paint_focus,
    paint_hover,
    paint_outline,
)
from fivecard.desktop.tables.scene import Caption, Motion, Place, Scene
from fivecard.desktop.theme import paint_felt
from fivecard.desktop.widgets import OncePerPress
from fivecard.engine.rules import Move
from fivecard.storage.settings import Settings

_ARROWS = {
    Qt.Key.Key_Left.value: (-1, 0),
    Qt.Key.Key_Right.value: (1, 0),
    Qt.Key.Key_Up.value: (0, -1),
    Qt.Key.Key_Down.value: (0, 1),
}


class CardButton(QAbstractButton):
    """Gives a painted card focus, a role and a name. It is already where the card is heading."""

    def __init__(self, view: QWidget, place: Place) -> None:
        super().__init__(view)
        self.place = place
        self.setUpdatesEnabled(False)
        self.hide()
        OncePerPress(self)

    def cover(self, place: Place) -> None:
        if place == self.place and not self.isHidden():
            return
        self.place = place
        playable = place.move is not None
        self.setGeometry(place.rect.toRect())
        self.setAccessibleName(place.name)
        self.setCheckable(place.chosen is not None)
        self.setChecked(bool(place.chosen))
        # By default macOS tabs only to controls that a click can focus too.
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if playable else Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor if playable else Qt.CursorShape.ArrowCursor)
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt insists on one, but the view paints the card and its ring."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        # The focus ring is for the keyboard, and would only distract after a click.
        if event.reason() == Qt.FocusReason.MouseFocusReason and (view := self.parentWidget()):
            view.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            event.ignore()
        else:
            super().keyPressEvent(event)


def _neighbour(buttons: list[CardButton], here: CardButton, direction: tuple[int, int]) -> CardButton:
    """The nearest button straight ahead in a direction, or the same one at the edge."""
    across, down = direction

    def distance(other: CardButton) -> float:
        step = other.place.rect.center() - here.place.rect.center()
        ahead, aside = step.x() * across + step.y() * down, abs(step.x() * down + step.y() * across)
        return ahead + aside if ahead > aside else float("inf")

    return min([here, *buttons], key=distance)


_SMALLEST_FONT = 10


class CaptionLabel(QLabel):
    """Writing on the felt."""

    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self.backing: Layer | None = None
        """For the view to paint."""
        self._caption: Caption | None = None
        self._colour = QColor()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.hide()

    def write(self, caption: Caption | None) -> None:
        if caption == self._caption:
            return
        self._caption, self.backing = caption, None
        self.setVisible(bool(caption and caption.text))
        if not (caption and caption.text):
            return
        box, align = caption.rect.toRect(), caption.align | Qt.AlignmentFlag.AlignVCenter
        font, needed = self.font(), QRect()
        font.setBold(caption.bold)
        for size in range(max(round(caption.size), _SMALLEST_FONT), _SMALLEST_FONT - 1, -1):
            font.setPixelSize(size)
            needed = QFontMetrics(font).boundingRect(box, align | Qt.TextFlag.TextWordWrap, caption.text)
            if needed.width() <= box.width() and needed.height() <= box.height():
                break
        if caption.backing:
            across, down = 0.6 * font.pixelSize(), 0.2 * font.pixelSize()
            paint = paint_bubble if caption.backing == "speech" else paint_backing
            self.backing = Layer(paint, QRectF(needed).adjusted(-across, -down, across, down), (size,))
        # Under a style sheet, setting either is slow even if nothing changes.
        if caption.colour != self._colour:
            self._colour, palette = caption.colour, self.palette()
            palette.setColor(QPalette.ColorRole.WindowText, caption.colour)
            self.setPalette(palette)
        if font != self.font():
            self.setFont(font)
        self.setWordWrap(needed.height() > QFontMetrics(font).lineSpacing() + 1)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not caption.tip)
        self.setToolTip(caption.tip)
        self.setAlignment(align)
        self.setText(caption.text)
        self.setGeometry(box.united(needed))


_FRAME_MS = 16
_PREPARING_SECONDS = 0.001
_LEAD_IN_SECONDS = 0.03
"""Panels and pop-ups change along with the scene, and are painted before anything moves."""
_RING_EVENTS = (QEvent.Type.Enter, QEvent.Type.Leave, QEvent.Type.FocusIn, QEvent.Type.FocusOut)


class SceneView(QWidget):
    """Only what differs from the last frame is painted again."""

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self.settings = settings
        self.scene = Scene(QRectF(), 1, 1)
        self.buttons: list[CardButton] = []
        self._labels: list[CaptionLabel] = []
        self._motion = Motion(self.scene)
        self._seconds = self._sets_off = 0.0
        self._painted = False
        self._painter = ScenePainter(settings, 1)
        self._layers: dict[Hashable, Layer] = {}
        self._pictures: Iterator[object] = iter(())
        self._frames = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._next_frame)
        self._preparing = QTimer(self, interval=2)
        self._preparing.timeout.connect(self._prepare)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    @property
    def moving(self) -> bool:
        return self._preparing.isActive() or time.monotonic() < self._motion.ends

    def pick(self, move: Move) -> None:
        """Called with the move of a card that was clicked."""

    def click_card(self, place: int) -> None:
        if place < len(self.buttons):
            self.buttons[place].click()

    def outlines(self) -> list[tuple[QRectF, QColor]]:
        """The cards and cells to point out, each in a colour."""
        return []

    def lay(self, scene: Scene, seconds: float) -> None:
        """Show a scene. Each card that changes takes so many seconds to get there."""
        self.scene, self._seconds = scene, seconds
        for place in scene.places[len(self.buttons) :]:
            button = CardButton(self, place)
            button.clicked.connect(partial(self._pick, button))
            button.installEventFilter(self)
            self.buttons.append(button)
        self._labels += [CaptionLabel(self) for _ in scene.captions[len(self._labels) :]]
        for button, place in zip(self.buttons, scene.places, strict=False):
            button.cover(place)
        for label, caption in zip_longest(self._labels, scene.captions):
            label.write(caption)
        for spare in self.buttons[len(scene.places) :]:
            spare.hide()
        self._follow_settings()
        if seconds:
            self._pictures = self._painter.pictures(self._motion.scene, scene)
            self._sets_off = time.monotonic() + _LEAD_IN_SECONDS
            # A new table shows its felt first, so that the window opens sooner.
            if self._painted:
                self._preparing.start()
            self._next_frame()
        else:
            self._set_off()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A ring lies outside its button, which is all that Qt would repaint.
        if event.type() in _RING_EVENTS:
            QTimer.singleShot(0, self, self._next_frame)
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        playable = self._playable()
        if event.key() not in _ARROWS or not playable:
            super().keyPressEvent(event)
            return
        here = next((button for button in playable if button.hasFocus()), None)
        target = _neighbour(playable, here, _ARROWS[event.key()]) if here else playable[0]
        target.setFocus(Qt.FocusReason.TabFocusReason)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._follow_settings()
        if not self._painted and self._motion.scene is not self.scene:
            self._preparing.start()
        self._painted, region = True, event.region()
        with QPainter(self) as painter:
            paint_felt(painter, self, self.settings)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for layer in self._layers.values():
                if region.intersects(layer.bounds):
                    layer.paint(painter, layer.rect, *layer.details)

    def _playable(self) -> list[CardButton]:
        return [each for each in self.buttons[: len(self.scene.places)] if each.place.move is not None]

    def _pick(self, button: CardButton) -> None:
        if button.place.move is not None:
            self.pick(button.place.move)

    def _follow_settings(self) -> None:
        if (painter := ScenePainter(self.settings, self.devicePixelRatioF())) != self._painter:
            self._painter = painter
            self._next_frame()
            self.update()

    def _prepare(self) -> None:
        """A court card or a pile takes half a frame to draw, so they are made one by one beforehand."""
        until = time.monotonic() + _PREPARING_SECONDS
        for _ in self._pictures:
            if time.monotonic() > until:
                return
        if until > self._sets_off:
            self._set_off()

    def _set_off(self) -> None:
        self._preparing.stop()
        self._motion.change(self.scene, time.monotonic(), self._seconds)
        self._frames.start()
        self._next_frame()

    def _next_frame(self) -> None:
        now = time.monotonic()
        if now > self._motion.ends:
            self._frames.stop()
        layers = dict(self._painter.layers(self._motion, now))
        for index, (rect, colour) in enumerate(self.outlines()):
            layers["outline", index] = Layer(paint_outline, rect, (colour,))
        for button in self._playable():
            if button.hasFocus() or button.underMouse():
                layers[button] = Layer(paint_focus if button.hasFocus() else paint_hover, button.place.rect)
        for label in self._labels:
            if label.backing:
                layers[label] = label.backing
        before, self._layers = self._layers, layers
        for one, other in ((before, layers), (layers, before)):
            for key, layer in one.items():
                if layer != other.get(key):
                    self.update(layer.bounds)
