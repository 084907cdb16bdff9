"""A bar above the table that only some games have."""

from PySide6.QtWidgets import QFrame

from fivecard.engine.events import View
from fivecard.session.session import Session


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")

    def follow(self, session: Session[View] | None) -> None:
        """Show or hide, for the game that is on the table, if any."""
        raise NotImplementedError
