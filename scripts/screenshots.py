"""Takes the screenshots in docs/images from the real app, playing numbered deals. It needs no display."""

import os
import tempfile
from contextlib import closing
from pathlib import Path

from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fivecard.desktop.dialogs import Dialog
from fivecard.desktop.window import MainWindow
from fivecard.desktop.workers import Worker
from fivecard.engine.events import View
from fivecard.session.room import Room
from fivecard.session.session import Session

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def coached(session: Session[View], moves: int) -> Session[View]:
    """The coach makes that many of the user's moves."""
    for _ in range(moves):
        session.play_on()
        session.play(session.coach.advise(session.view()).best.move)
    return session


def at_a_draw(session: Session[View]) -> Session[View]:
    session.play_on()
    while session.view().history.count("/") != 1:
        coached(session, 1).play_on()
    return session


def calling(session: Session[View], rounds: int) -> Session[View]:
    """Checks or calls until that many rounds are settled."""
    while len(session.view().rounds) < rounds:
        if step := session.next_step():
            session.take(step.choose())
        else:
            session.play(session.view().to_call)
    return session


def save(name: str, window: MainWindow, command: str | None = None) -> None:
    """The window after a menu command, or the dialog that it opens."""
    wait_for(window)
    if command:
        window.menus.actions[command].trigger()
    dialog = window.findChild(Dialog) if command in ("review", "options") else None
    if command == "review":
        dialog.resize(960, 618)
    wait_for(window)
    picture = (dialog or window).grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
    # JPEG, because the felt's weave would make a PNG five times the size.
    picture.save(str(IMAGES / f"{name}.jpg"), quality=88)
    if dialog:
        dialog.reject()


def wait_for(window: MainWindow) -> None:
    QTest.qWait(200)
    while window.area.controller.busy or any(worker.busy for worker in window.findChildren(Worker)):
        QTest.qWait(50)
    QTest.qWait(200)


def take_all(room: Room) -> None:
    room.settings.change(docked=True, animation="off", odds_line=True, introduced=True, muted=True)
    window = MainWindow(room, calling(room.start("headsup", {"double_every": 10}, "bluffer", 344), 8))
    window.show()
    window.resize(1180, 760)
    save("headsup", window)
    window.area.sit(calling(window.area.session, 16))
    save("review", window, "review")
    save("opponents", window, "options")
    for name, felt, back, session in (
        (
            "draw",
            "green",
            "crimson",
            at_a_draw(coached(room.start("draw", opponent="expert", deal_number=5), 9)),
        ),
        ("poker", "blue", "navy", room.start("poker", deal_number=142)),
        ("squares", "burgundy", "onyx", coached(room.start("squares", deal_number=3), 18)),
    ):
        room.settings.change(felt=felt, back=back)
        window.area.sit(session)
        save(name, window, "hint")
    room.settings.change(felt="green", back="crimson")
    save("home", window, "home")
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
