"""Takes the screenshots in docs/images from the real app, playing numbered deals. It needs no display."""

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
from fivecard.engine.rules import Outcome
from fivecard.games.catalogue import GAMES
from fivecard.presentation.point_of_view import PointOfView
from fivecard.session.room import Room
from fivecard.session.session import Session

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def coached(session: Session[View], moves: int) -> Session[View]:
    """The coach makes that many of the user's moves, or fewer if the game ends."""
    for _ in range(moves):
        session.play_on()
        if session.outcome:
            break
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
            session.take(step())
        else:
            session.play(session.view().to_call)
    return session


def climbed(room: Room, *opponents: str) -> None:
    """The coach plays quick matches until it has beaten each of them."""
    for opponent in opponents:
        while (
            coached(room.start("headsup", {"double_every": 10}, opponent), 10_000).outcome is not Outcome.WON
        ):
            pass


def save(name: str, window: MainWindow, command: str | None = None) -> None:
    """The window after a menu command, or the dialog that it opens."""
    wait_for(window)
    if command:
        window.menus.actions[command].trigger()
    if dialog := window.findChild(Dialog) if command == "review" else None:
        dialog.resize(900, 580)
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
    room.settings.change(docked=True, animation="off", introduced_games=tuple(GAMES), muted=True)
    climbed(room, "caller", "folder")
    match = calling(room.start("headsup", {"double_every": 10}, "bluffer", 344), 8)
    window = MainWindow(PointOfView(room, match))
    window.show()
    window.resize(1180, 760)
    save("headsup", window)
    window.area.sit(PointOfView(room, calling(match, 16)))
    save("review", window, "review")
    save("opponents", window, "ladder")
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
        window.area.sit(PointOfView(room, session))
        save(name, window, "hint")
    room.settings.change(felt="green", back="crimson")
    save("home", window, "home")
    window.menus.commands.lesson("moves")
    save("learn", window)
    window.close()


def main() -> None:
    app = QApplication(["fivecard", "-platform", "offscreen"])
    with tempfile.TemporaryDirectory() as home, closing(Room(Path(home))) as room:
        take_all(room)
    app.quit()


if __name__ == "__main__":
    main()
