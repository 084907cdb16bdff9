"""What makes a painted card a control: focus, a role and a name."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from fivecard.desktop.tables.scene import Place
from fivecard.desktop.widgets.buttons import OncePerPress

ARROWS = {
    Qt.Key.Key_Left.value: (-1, 0),
    Qt.Key.Key_Right.value: (1, 0),
    Qt.Key.Key_Up.value: (0, -1),
    Qt.Key.Key_Down.value: (0, 1),
}


class CardButton(QAbstractButton):
    """Invisible, and already where its card is heading, so no animation holds up a click."""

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
        if event.key() in ARROWS:
            event.ignore()
        else:
            super().keyPressEvent(event)


def neighbour(buttons: list[CardButton], here: CardButton, direction: tuple[int, int]) -> CardButton:
    """The nearest button straight ahead in a direction, or the same one at the edge."""
    across, down = direction

    def distance(other: CardButton) -> float:
        step = other.place.rect.center() - here.place.rect.center()
        ahead, aside = step.x() * across + step.y() * down, abs(step.x() * down + step.y() * across)
        return ahead + aside if ahead > aside else float("inf")

    return min([here, *buttons], key=distance)
