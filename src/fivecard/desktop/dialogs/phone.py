"""Opening the room to the home network from the window, for the user's phone or for a friend."""

from collections.abc import Callable
from functools import partial
from urllib.parse import urlsplit

import segno
from PySide6.QtCore import QObject, Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication, QImage, QPixmap
from PySide6.QtWidgets import QComboBox, QLabel, QLineEdit, QStatusBar

from fivecard.desktop import OwnServer, Serve, Server
from fivecard.desktop.dialogs import Dialog, tell
from fivecard.desktop.table_area import TableArea
from fivecard.desktop.widgets import button, column, label, named, row
from fivecard.desktop.workers import Worker, message_of
from fivecard.presentation import labels

_CATCH_UP_MS, _CODE_LINES = 700, 20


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
        self.open_in_browser("friends/new")

    def open_in_browser(self, path: str) -> None:
        """Show one of the server's pages, signed in as its owner."""
        self._with_server(partial(self._open_browser, path))

    def stop(self) -> None:
        if isinstance(self._server, OwnServer):
            self._server.stop()
        self._server = None
        self._timer.stop()
        self._badge.hide()

    def _with_server(self, then: Callable[[Server], None]) -> None:
        self._then = then
        # Another program's server may have stopped since, so it is looked for again.
        if self._server and isinstance(self._server, OwnServer):
            then(self._server)
        elif not self._worker.busy:
            self._status_bar.showMessage("Starting the server…")
            self._worker.start(self._serve, self._started)

    def _started(self, server: Server) -> None:
        self._server = server
        self._status_bar.clearMessage()
        self._timer.start()
        self._badge.setVisible(isinstance(server, OwnServer))
        self._then(server)

    def _fail(self, error: Exception) -> None:
        self._status_bar.clearMessage()
        tell(self._area, "Cannot Start the Server", message_of(error))

    def _open_browser(self, path: str, server: Server) -> None:
        link = f"{server.owner_links[0]}?next={path}"
        if QDesktopServices.openUrl(QUrl(link)):
            self._area.notices.add(f"Carry on in the browser. {_how_long(server)} {server.reach}")
        else:
            tell(self._area, "No Browser", f"No browser could be opened. Open this in one: {link}")

    def _show_code(self, server: Server) -> None:
        dialog, links = Dialog(self._area, "Play on Your Phone"), server.owner_links
        code, link = named(QLabel(), "QR code of the link"), named(QLineEdit(readOnly=True), "The link")

        def show(place: int) -> None:
            code.setPixmap(qr_code(links[place], _CODE_LINES * dialog.fontMetrics().height()))
            link.setText(links[place])
            link.setCursorPosition(0)

        show(0)
        others = []
        if len(links) > 1:
            addresses = named(QComboBox(), "Address")
            addresses.addItems([urlsplit(each).netloc for each in links])
            addresses.currentIndexChanged.connect(show)
            others = [row(label("If the phone cannot connect, try another address:"), addresses)]
        is_own = isinstance(server, OwnServer)
        keep = dialog.leaver("Keep it running" if is_own else labels.CLOSE, lambda: None, leading=True)
        stop = [dialog.leaver("Stop the server", self.stop)] if is_own else []
        words = column(
            label("Scan this with your phone", "headline"),
            label(f"Your games, streaks and rating carry on there. {_how_long(server)}"),
            label(f"{server.reach} This link opens your own games, so keep it to yourself."),
            row(link, button(labels.COPY, lambda: QGuiApplication.clipboard().setText(link.text()))),
            *others,
            None,
            row(None, *stop, keep),
        )
        words.setSpacing(12)
        words.setContentsMargins(8, 0, 0, 0)
        dialog.setLayout(row(code, words, stretch=words))
        dialog.size_in_lines(52, 0)
        keep.setFocus()
        dialog.open()


def _how_long(server: Server) -> str:
    if isinstance(server, OwnServer):
        return "The server runs until this window closes."
    return "A server was already running, so this uses that one."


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
