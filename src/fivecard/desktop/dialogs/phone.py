"""Opening the room to the home network from the window, for the user's phone or for a friend."""

from collections.abc import Callable

import segno
from PySide6.QtCore import QObject, Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication, QImage, QPixmap
from PySide6.QtWidgets import QLabel, QLineEdit, QStatusBar

from fivecard.desktop import Serve, Server
from fivecard.desktop.dialogs import Dialog, tell
from fivecard.desktop.table_area import TableArea
from fivecard.desktop.widgets import button, column, label, named, row
from fivecard.desktop.workers import Worker, message_of

_CATCH_UP_MS, _CODE_LINES = 700, 17


class Phone(QObject):
    """While its server runs, the status bar says so, and the table follows the moves that are made on it."""

    def __init__(self, area: TableArea, status_bar: QStatusBar, serve: Serve) -> None:
        super().__init__(area)
        self._area, self._status_bar, self._serve = area, status_bar, serve
        self._server: Server | None = None
        self._then: Callable[[Server], None] = self._show_code
        self._worker, self._timer = Worker(self), QTimer(self, interval=_CATCH_UP_MS)
        self._worker.failed.connect(self._fail)
        self._timer.timeout.connect(area.catch_up)
        self._badge = button("Server running…", self.show_code)
        self._badge.setStyleSheet("padding: 0 0.6em")
        status_bar.insertPermanentWidget(0, self._badge)
        self._badge.hide()
        area.closing.connect(self.stop)

    def show_code(self) -> None:
        self._with_server(self._show_code)

    def invite(self) -> None:
        self._with_server(self._open_browser)

    def stop(self) -> None:
        if self._server:
            self._server.stop()
        self._server = None
        self._timer.stop()
        self._badge.hide()

    def _with_server(self, then: Callable[[Server], None]) -> None:
        self._then = then
        if self._server:
            then(self._server)
        elif not self._worker.busy:
            self._status_bar.showMessage("Starting the server…")
            self._worker.start(self._serve, self._started)

    def _started(self, server: Server) -> None:
        self._server = server
        self._status_bar.clearMessage()
        self._timer.start()
        self._badge.show()
        self._then(server)

    def _fail(self, error: Exception) -> None:
        self._status_bar.clearMessage()
        tell(self._area, "Cannot Start the Server", message_of(error))

    def _open_browser(self, server: Server) -> None:
        if QDesktopServices.openUrl(QUrl(server.invite_link)):
            self._area.notices.add(
                f"Invite your friend in the browser. The server runs until this window closes. {server.reach}"
            )
        else:
            tell(
                self._area,
                "Play a Friend",
                f"No browser could be opened. Open this in one: {server.invite_link}",
            )

    def _show_code(self, server: Server) -> None:
        dialog = Dialog(self._area, "Play on Your Phone")
        code = named(QLabel(), "QR code of the link")
        code.setPixmap(qr_code(server.owner_link, _CODE_LINES * dialog.fontMetrics().height()))
        link = named(QLineEdit(server.owner_link, readOnly=True, cursorPosition=0), "The link")
        copy = button("Copy", lambda: QGuiApplication.clipboard().setText(server.owner_link))
        keep = dialog.leaver("Keep it running", lambda: None, leading=True)
        words = column(
            label("Scan this with your phone", "headline"),
            label("Your games, streaks and rating carry on there, for as long as this window is open."),
            label(f"{server.reach} This link opens your own games, so keep it to yourself."),
            row(link, copy),
            None,
            row(None, dialog.leaver("Stop the server", self.stop), keep),
        )
        words.setSpacing(12)
        words.setContentsMargins(8, 0, 0, 0)
        dialog.setLayout(row(code, words, stretch=words))
        dialog.size_in_lines(48, 0)
        keep.setFocus()
        dialog.open()


def qr_code(text: str, size: int) -> QPixmap:
    """Black on white, with its margin, at most `size` across and with whole pixels to each square."""
    rows = [
        bytes(0 if dark else 255 for dark in line) for line in segno.make(text, micro=False).matrix_iter()
    ]
    pixels, side = b"".join(rows), len(rows)
    image = QImage(pixels, side, side, side, QImage.Format.Format_Grayscale8)
    return QPixmap.fromImage(
        image.scaledToWidth(size // side * side, Qt.TransformationMode.FastTransformation)
    )
