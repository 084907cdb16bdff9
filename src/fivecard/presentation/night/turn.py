"""The moves that a seat is offered on its turn. Every one of them is legal."""

from fivecard.games.night.rules import draw_move
from fivecard.games.night.view import NightView
from fivecard.presentation.frame import Amounts, Button, Discarding
from fivecard.presentation.night.frame import Turn
from fivecard.storage.settings import Settings

_STOPS = 40


def turn_of(view: NightView, settings: Settings) -> Turn | None:
    """None unless it is the turn of the view's own seat."""
    if view.seat is None or view.turn != view.seat or not view.hand:
        return None
    if view.drawing:
        positions = [view.hand.cards.index(card) for card in settings.in_order(view.hand)]
        moves = (draw_move([positions[at] for at in range(5) if marks >> at & 1]) for marks in range(32))
        return Turn(
            "Your turn. Pick the cards to throw away, and then draw.",
            "Tap the cards that you want to swap for new ones.",
            discarding=Discarding(
                ("Keep all five", *(f"Draw {cards}" for cards in range(1, 6))), tuple(moves)
            ),
        )
    stack, to_call, least = view.stacks[view.seat], view.to_call, view.min_raise
    all_in = view.bets[view.seat] + stack
    label = "Raise to {}" if to_call or any(view.bets) else "Bet {}"
    price = f"It is {to_call:,} to call." if to_call else "You can check for nothing."
    return Turn(
        f"Your turn. {price} The pot is {view.pot:,}, and you have {stack:,}.",
        f"Your turn. {price}",
        buttons=(
            Button("Fold", "fold" if to_call else None),
            Button(f"Call {to_call:,}", "call") if to_call else Button("Check", "check"),
            Button(label.format(f"{least:,}"), least) if least else Button("Raise", None),
        ),
        amounts=_amounts(view, view.seat, label),
        all_in=("call",) if to_call == stack else (f"raise {all_in}",),
        all_in_question=f"This puts in your last {stack:,}. Go all in?",
    )


def _amounts(view: NightView, seat: int, label: str) -> Amounts | None:
    """Round amounts, closest together among the small ones, and the usual sizes that lie in the range."""
    least, most = view.min_raise, view.max_raise
    if not least or not most or least == most:
        return None
    called, pot = view.bets[seat] + view.to_call, view.pot + view.to_call
    shares = {"Half pot": called + pot // 2, "Pot": called + pot}
    sizes = {"Least": least, **{name: total for name, total in shares.items() if least < total <= most}}
    if most == view.bets[seat] + view.stacks[seat]:
        sizes["All in"] = most
    scale = (_rounded(least * (most / least) ** (stop / _STOPS), view.blinds[0]) for stop in range(_STOPS))
    stops = {most, *sizes.values(), *(total for total in scale if least < total < most)}
    return Amounts(tuple(sorted(stops)), label, tuple(Button(*size) for size in sizes.items()))


def _rounded(chips: float, unit: int) -> int:
    """To two figures, and to a whole number of the unit."""
    return unit * round(float(f"{chips:.2g}") / unit)
