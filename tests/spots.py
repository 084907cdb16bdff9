"""Every kind of spot, for property tests."""

from hypothesis import strategies as st

from fivecard.bots import Spot

_chips = st.integers(1, 12) | st.integers(1, 500) | st.integers(1, 1_000_000)


@st.composite
def spots(draw):
    spot = Spot(draw(_chips), draw(_chips), draw(_chips))
    moves = draw(st.integers(0, 2))
    if moves > 0:
        spot = spot.after(draw(st.just(0) | st.integers(0, spot.max_wager)))
    if moves > 1 and spot.max_wager > spot.to_call:
        spot = spot.after(draw(st.integers(spot.to_call + 1, spot.max_wager)))
    return spot
