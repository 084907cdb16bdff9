"""A table for two: the opponent, both hands, what has just happened, and a sidebar."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QStackedLayout, QWidget

from fivecard.desktop.art import HINT
from fivecard.desktop.tables.scene import CENTRE, INK, LEFT, ROW_WIDTH, WHITE, Pile, Portrait, Scene
from fivecard.desktop.tables.table import SidePanel, Table
from fivecard.desktop.theme import DARK
from fivecard.desktop.widgets import column, ignore_clicks_briefly, label, page, row, scrolling, tight, write
from fivecard.desktop.widgets.explained import Explained, with_terms
from fivecard.engine.events import View
from fivecard.presentation import labels
from fivecard.presentation.frame import Frame, Hint, MatchBoard, RoundLine
from fivecard.presentation.position import Position

if TYPE_CHECKING:
    from fivecard.desktop.tables.results import MatchResult
    from fivecard.desktop.widgets.listing import Listing

# Where things lie, in card widths.
EDGE = 0.2
ACROSS = ROW_WIDTH + 2 * EDGE
FAR, UNDER_FAR, CHIPS, NEWS, NEAR, UNDER_NEAR = 0.2, 1.3, 1.66, 2.46, 3.0, 4.49
FAR_SCALE = 0.76
"""The size of the opponent's cards, which leaves room for its portrait."""
_FAR_LEFT, _FAR_WIDTH = EDGE + (1 - FAR_SCALE) * ROW_WIDTH, FAR_SCALE * ROW_WIDTH
_ODDS_HEIGHT, _REMARK_HEIGHT = 0.42, 0.26
_HINT_LINES = 19
_FIGURE_SPACE = "\u2007"


class MatchTable(Table):
    height_in_cards: ClassVar[float]

    @property
    def board(self) -> MatchBoard:
        assert isinstance(self.frame.board, MatchBoard)
        return self.frame.board

    def lay_game(self, scene: Scene) -> None:
        """Add the chips and whatever else is this game's own, and bring its controls up to date."""
        raise NotImplementedError

    def focus_controls(self) -> None:
        self.setFocus()

    def build(self) -> None:
        self.result: MatchResult | None = None
        self.sidebar = Sidebar(self)

    def take_focus(self) -> None:
        if self.result:
            self.result.setFocus()
        else:
            self.focus_controls()

    def show_frame(self, frame: Frame, position: Position[View]) -> None:
        if self.result and not (frame.result and frame.result.graph == self.result.result.graph):
            self.result.hide()
            self.result.deleteLater()
            self.result = None
            self.sidebar.show()
        super().show_frame(frame, position)

    def compose(self, area: QRectF) -> Scene:
        board, result, side = self.board, self.frame.result, self._side()
        odds = _ODDS_HEIGHT if self.settings.odds_line else 0
        headroom = _REMARK_HEIGHT if self.settings.remarks else 0
        scene = Scene(area.adjusted(0, 0, -side.width(), 0), ACROSS, self.height_in_cards + odds, headroom)
        scene.portraits.append(Portrait(scene.box(EDGE + 0.03, FAR - 0.06, 1.1, 1.1), board.far.portrait))
        scene.lay_hand(EDGE, NEAR, board.near.cards)
        scene.lay_hand(_FAR_LEFT, FAR, board.far.cards, FAR_SCALE)
        for top, text in ((UNDER_FAR, board.far.caption), (UNDER_NEAR, board.near.caption)):
            scene.write(scene.box(_FAR_LEFT, top, _FAR_WIDTH, 0.26), text, 0.16, WHITE, bold=True)
        scene.write(scene.box(_FAR_LEFT, UNDER_NEAR + 0.24, _FAR_WIDTH, 0.22), board.near.detail, 0.125)
        # A past game has no result screen to say who won.
        news = f"{board.news} {result.headline}." if result and not self.result else board.news
        box = scene.box(EDGE + 0.45, NEWS, ROW_WIDTH - 0.9, 0.38)
        scene.write(box, self.refusal or news, 0.14, WHITE, backing="dark")
        box = scene.box(1.3, -0.19, ROW_WIDTH - 1.2, 0.22)
        scene.write(box, board.remark, 0.135, INK, align=LEFT, backing="speech")
        box = scene.box(0.1, self.height_in_cards - 0.06, ROW_WIDTH + 0.2, odds)
        scene.write(box, self.notes.odds if odds else "", 0.13, HINT)
        self.lay_game(scene)
        return scene

    def _side(self) -> SidePanel:
        """The sidebar or the result screen, brought up to date."""
        if not (self.frame.result and self.frame.result.offers):
            self.sidebar.fit(self, 25)
            self.sidebar.show_board(self.board, self.position, self.hint)
            return self.sidebar
        if not self.result:
            from fivecard.desktop.tables.results import MatchResult

            self.result = MatchResult(self, self.frame.result, self.board)
            self.sidebar.hide()
            self.result.show()
            self.result.setFocus()
            ignore_clicks_briefly()
        self.result.show_notes(self.notes)
        self.result.fit(self, 29, 0.42)
        return self.result


def lay_chips(scene: Scene, place: int, name: str, figure: str, chips: int) -> Pile:
    """One of the three piles across the middle, with its name and its figure."""
    x = EDGE + 1.86 * place
    if place == 1:
        scene.trays.append(scene.box(x - 0.04, CHIPS, 1.76, 0.74))
    left, width, align = (x + 0.98, 0.8, LEFT) if chips else (x, 1.68, CENTRE)
    scene.write(scene.box(left, CHIPS + 0.12, width, 0.2), name, 0.125, align=align)
    scene.write(scene.box(left, CHIPS + 0.3, width, 0.32), figure, 0.24, WHITE, bold=True, align=align)
    return Pile(scene.box(x, CHIPS + 0.02, 0.95, 0.665), chips)


def write_name(scene: Scene, top: float, text: str) -> None:
    scene.write(scene.box(EDGE, top, 1.16, 0.26), text, 0.14, WHITE, bold=True, backing="dark")


class Sidebar(SidePanel):
    """Which round it is, and the log or a hint. For a quick start, each is built when first needed."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self._noun = ""
        self._logged: tuple[RoundLine, ...] = ()
        self._hint: Hint | None = None
        self._round, self._stakes = label(tone="title", wrap=False), label(wrap=False)
        self._outlook = label(tone="soft")
        self._heading = page(tight(column(row(self._round, None, self._stakes), self._outlook), 2))
        self._pages, self._blank = QStackedLayout(), QWidget()
        self.panel = page(column(self._heading, self._pages, stretch=self._pages), "shaded")
        self.panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.column.addWidget(self.panel, 1)
        # Not sooner, or it would be shown as a window of its own.
        self._pages.addWidget(self._blank)

    @cached_property
    def log(self) -> Listing:
        from fivecard.desktop.widgets.listing import Listing

        made = Listing("This match, the latest first", (self._noun, "Chips"), right=(1,), spacing=1.6)
        made.setSelectionMode(Listing.SelectionMode.NoSelection)
        self._pages.addWidget(made)
        return made

    @cached_property
    def _hint_page(self) -> QScrollArea:
        self._advice = Explained()
        self._pages.addWidget(made := scrolling(labels.HINT, tight(column(self._advice, None), 0)))
        return made

    def show_board(self, board: MatchBoard, position: Position[View], hint: Hint | None) -> None:
        """A hint takes the place of the log, and in a low window that of the heading too."""
        self._round.setText(board.title)
        self._stakes.setText(board.stakes)
        write(self._outlook, board.outlook)
        if board.log != self._logged:
            self._noun, self._logged = board.noun, board.log
            self._fill_log(board.rounds, position)
        if hint and hint is not self._hint:
            self._hint_page.verticalScrollBar().setValue(0)
            self._advice.set_markup(_as_markup(hint))
        self._hint = hint
        self._pages.setCurrentWidget(self._hint_page if hint else self.log if board.log else self._blank)
        low = self.panel.height() < _HINT_LINES * self.fontMetrics().height()
        self._heading.setHidden(low and hint is not None)

    def _fill_log(self, rounds: int, position: Position[View]) -> None:
        from fivecard.desktop.widgets.listing import Cells, Tinted

        def cells(place: int) -> Cells:
            line = position.round_line(rounds - place)
            number = str(line.number).rjust(len(str(rounds)), _FIGURE_SPACE)
            return f"{number}   {line.story}", Tinted(line.gain, getattr(DARK, line.tone or "soft"))

        self.log.fill(rounds, cells)


def _as_markup(hint: Hint) -> str:
    from html import escape

    rows, note = [], with_terms(hint.note).replace(" * ", "<br>* ")
    for place, cells in enumerate((hint.headings, *hint.rows)):
        colour = (DARK.soft, HINT.name(), DARK.text)[min(place, 2)]
        rows.append(
            "".join(
                f'<td align="{"right" if at else "left"}" style="color: {colour}">{escape(cell)}</td>'
                for at, cell in enumerate(cells)
            )
        )
    return (
        f'<b style="color: {HINT.name()}">{escape(hint.title)}</b>'
        f'<p style="margin: 4px 0">{with_terms(hint.why)}</p>'
        f'<table width="100%" cellspacing="2" style="margin-top: 8px">'
        f"<tr>{'</tr><tr>'.join(rows)}</tr></table>"
        f'<p style="margin: 8px 0 0; color: {DARK.soft}">{note}</p>'
    )
