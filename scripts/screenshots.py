"""Takes the screenshots in docs/images from the real app, playing numbered deals. It needs no display."""

import os
import tempfile
from contextlib import closing
from pathlib import Path

from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from fivecard.desktop.dialogs.review import ReviewDialog
from fivecard.desktop.window import MainWindow
from fivecard.games.catalogue import coach_for
from fivecard.session.session import Session
from fivecard.session.room import Room

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def coached(session: Dealer, moves: int) -> Dealer:
    for _ in range(moves):
        while session.step():
            pass
        session.play(coach_for(session.setup.game).best_move(session.view()))
    return session


def calling(session: Dealer, rounds: int) -> Dealer:
    """Checks or calls until that many rounds are settled."""
    while len(session.view().rounds) < rounds:
        if not session.step():
            session.play(session.view().to_call)
    return session


def save(name: str, window: MainWindow, widget: QWidget | None = None) -> None:
    QTest.qWait(200)
    while window.area.controller.busy:
        QTest.qWait(50)
    QTest.qWait(200)
    picture = (widget or window).grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
    # JPEG, because the felt's weave would make a PNG five times the size.
    picture.save(str(IMAGES / f"{name}.jpg"), quality=88)


def take_all(room: Room) -> None:
    room.settings.change(docked=True, animation="off", odds_line=True)
    window = MainWindow(room, calling(room.start("headsup", deal_number=344), 8))
    window.show()
    window.resize(1180, 760)
    save("headsup", window)

    match = calling(window.area.session, 16)
    window.area.sit(match)
    window.menus.actions["review"].trigger()
    dialog = window.findChild(ReviewDialog)
    assert dialog
    while not dialog.review:
        QTest.qWait(50)
    dialog.resize(885, 570)
    save("review", window, dialog)
    dialog.reject()

    for name, felt, back, session in (
        ("poker", "blue", "navy", room.start("poker", deal_number=142)),
        ("squares", "burgundy", "onyx", coached(room.start("squares", deal_number=3), 18)),
    ):
        room.settings.change(felt=felt, back=back)
        window.area.sit(session)
        window.menus.actions["hint"].trigger()
        save(name, window)
    window.close()


def main() -> None:
    app = QApplication(["fivecard", "-platform", "offscreen"])
    with tempfile.TemporaryDirectory() as home:
        os.environ["FIVECARD_HOME"] = home
        with closing(Room()) as room:
            take_all(room)
    app.quit()


if __name__ == "__main__":
    main()
