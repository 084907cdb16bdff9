"""The few lines above the table at a first launch."""

from fivecard.desktop.widgets.banner import Banner
from fivecard.desktop.widgets.buttons import button
from fivecard.desktop.widgets.layouts import row
from fivecard.desktop.widgets.text import label
from fivecard.engine.events import View
from fivecard.session.room import Room
from fivecard.session.session import Session


class Introduction(Banner):
    def __init__(self, room: Room) -> None:
        super().__init__()
        self._settings, self._text = room.settings, label()
        self.setLayout(row(self._text, button("Got it", self._dismiss, leading=True), stretch=self._text))

    def follow(self, session: Session[View] | None) -> None:
        lines = session.entry.introduction if session and not self._settings.current.introduced else ()
        self._text.setText("\n".join(lines))
        self.setVisible(bool(lines))

    def _dismiss(self) -> None:
        self._settings.change(introduced=True)
        self.hide()
