"""Writing on the felt."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPalette
from PySide6.QtWidgets import QLabel, QWidget

from fivecard.desktop.tables.scene import Caption

_SMALLEST = 10


class CaptionLabel(QLabel):
    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self.backing: QRectF | None = None
        """Where the view should paint a dark backing."""
        self._caption: Caption | None = None
        self._colour = QColor()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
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
        for size in range(max(round(caption.size), _SMALLEST), _SMALLEST - 1, -1):
            font.setPixelSize(size)
            needed = QFontMetrics(font).boundingRect(box, align | Qt.TextFlag.TextWordWrap, caption.text)
            if needed.width() <= box.width() and needed.height() <= box.height():
                break
        if caption.backed:
            across, down = 0.6 * font.pixelSize(), 0.2 * font.pixelSize()
            self.backing = QRectF(needed).adjusted(-across, -down, across, down)
        # Under a style sheet, setting either is slow even if nothing changes.
        if caption.colour != self._colour:
            self._colour, palette = caption.colour, self.palette()
            palette.setColor(QPalette.ColorRole.WindowText, caption.colour)
            self.setPalette(palette)
        if font != self.font():
            self.setFont(font)
        self.setWordWrap(needed.height() > QFontMetrics(font).lineSpacing() + 1)
        self.setAlignment(align)
        self.setText(caption.text)
        self.setGeometry(box.united(needed))
