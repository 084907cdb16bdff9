"""The blinds, the bets, the button and both players' winnings."""

from PySide6.QtGui import QColor

from fivecard.desktop.tables.match import layout
from fivecard.desktop.tables.match.rounds import signed
from fivecard.desktop.tables.scene import Pile, Scene
from fivecard.engine.rules import Seat
from fivecard.games.draw.betting import BIG_BLIND, SMALL_BLIND, Phase
from fivecard.games.draw.view import DrawView, position_of
from fivecard.text import capital

_INK = QColor("#1c2320")


def lay_bets(scene: Scene, view: DrawView, opponent: str, winnings: int, *, settled: bool) -> None:
    """`winnings` are the user's, and `settled` is whether this hand's pot has gone to them."""
    pot = 0 if settled else view.spot.pot
    stacks, bets = [], []
    for seat, name, won, plate, place in (
        (Seat.COMPUTER, capital(opponent), -winnings, layout.UNDER_OPPONENT, 0),
        (Seat.USER, "You", winnings, layout.UNDER_USER, 2),
    ):
        layout.write_plate(scene, plate, f"{name}  {signed(won)}")
        hand = scene.box(layout.EDGE, plate - 0.5, 0.95, 0.665)
        stacks.append(Pile(hand, won - (0 if settled else view.paid_by(seat)), hidden=True))
        bet, blind = _bet(view, seat), SMALL_BLIND if seat is view.button else BIG_BLIND
        title = "Small blind" if seat is view.button else "Big blind"
        if view.spot.drawn or bet != blind:
            title = ("Your bet" if seat is Seat.USER else "Their bet") * bool(bet)
        bets.append(layout.lay_chips(scene, place, title, str(bet or ""), bet))
    out = sum(pile.chips for pile in bets)
    middle = layout.lay_chips(scene, 1, "Total pot" if out else "Pot", str(pot), pot - out)
    # In this order, each player's chips pair off with their own bet.
    scene.piles += [stacks[0], bets[0], middle, bets[1], stacks[1]]

    x, y = (
        (layout.ACROSS - 0.52, layout.USER - 0.52)
        if view.button is Seat.USER
        else (1.08, layout.OPPONENT + 0.72)
    )
    disc = scene.box(x, y, 0.32, 0.32)
    scene.discs.append(disc)
    scene.write(disc, "D", 0.2, _INK, bold=True)


def _bet(view: DrawView, seat: Seat) -> int:
    """What lies before a player in this round of betting."""
    spot = view.spot
    if spot.over or spot.phase is Phase.DRAW:
        return 0
    return view.paid_by(seat) - (spot.line.paid[position_of(seat, view.round_number)] if spot.drawn else 0)
