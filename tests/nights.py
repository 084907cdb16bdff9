"""Playing Poker Night at random, and choosing its cards."""

from fivecard.cards import Deck
from fivecard.games.night import rules
from fivecard.games.night.rules import draw_move
from fivecard.ranking import Hand


def random_move(spot, dice, folding=0.25, raising=0.25):
    """A legal move, from anything that has a view's `drawing`, `to_call`, `min_raise` and `max_raise`."""
    if spot.drawing:
        return draw_move(dice.sample(range(5), dice.choice([0, 1, 3, 5, 5])))
    roll = dice.random()
    if spot.min_raise and roll < raising:
        least, most = spot.min_raise, spot.max_raise
        return f"raise {dice.choice([least, least, dice.randint(least, most), most])}"
    if spot.to_call:
        return "fold" if roll > 1 - folding else "call"
    return "check"


def calling_move(spot):
    return "draw" if spot.drawing else "call" if spot.to_call else "check"


def stack_the_deck(monkeypatch, *hands):
    """Every deal gives these hands to the seats that are dealt in, and then the other cards in order."""
    top = [card for hand in hands for card in Hand.parse(hand)]

    class Stacked:
        def __init__(self, *_):
            self.cards = top + [card for card in sorted(Deck(1).draw(52)) if card not in top]

        def draw(self, count):
            drawn, self.cards = self.cards[:count], self.cards[count:]
            return drawn

        def __len__(self):
            return len(self.cards)

    monkeypatch.setattr(rules, "Deck", Stacked)
