"""Playing an exercise's script through the real rules, with cards that fit it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import count
from typing import cast

from fivecard.cards import Card, Deck
from fivecard.engine.log import Setup
from fivecard.engine.rules import Move, Rules, Seat
from fivecard.games import Night
from fivecard.games.catalogue import entry_of
from fivecard.presentation.games import position_of
from fivecard.presentation.learn.exercises import DRAW, Deal, Play, Quiz, TableOfSix, Wanted
from fivecard.presentation.match import MatchPosition, MatchView
from fivecard.ranking import Category, Hand
from fivecard.ranking.hand import sorted_cards
from fivecard.storage.settings import Settings

_SIZES = {"half pot": 0, "twice the pot": 2, "chosen": 2}
"""The place of each among a frame's preset amounts."""


def cards_to_keep(hand: Hand) -> list[Card]:
    """What is made, or else four to a flush, or else the two highest cards."""
    if hand.category >= Category.STRAIGHT:
        return list(hand)
    ranks, suits = Counter(card.rank for card in hand), Counter(card.suit for card in hand)
    matched = [card for card in hand if ranks[card.rank] > 1]
    return matched or [card for card in hand if suits[card.suit] == 4] or list(sorted_cards(hand)[:2])


def natural_draw(hand: Hand) -> str:
    kept = cards_to_keep(hand)
    return " ".join([DRAW, *(str(place) for place, card in enumerate(hand) if card not in kept)])


class PlayedDeal:
    """A `Deal` under way. Its script is played as far as the learner's first question."""

    def __init__(self, deal: Deal, deal_number: int, settings: Settings) -> None:
        entry = entry_of(deal.game)
        self._settings, self._script = settings, list(deal.script)
        self._setup = Setup(deal.game, entry.complete({}), deal_number, deal.opponent)
        self.rules = cast("Rules[MatchView]", entry.rules(deal_number=deal_number))
        self.rules.deal()
        self.moves: list[Move] = []
        assert self.rules.turn
        self.seat = self.rules.turn if deal.first == "you" else self.rules.turn.opponent
        self._go_on()

    @property
    def question(self) -> Play | Quiz | None:
        """None at the end of the script."""
        return cast("Play | Quiz", self._script[0]) if self._script else None

    def position(self, seat: Seat | None = None, *, playable: bool = True) -> MatchPosition[MatchView]:
        view = self.rules.view(seat or self.seat)
        position = position_of(self._setup, view, self._settings, playable=playable)
        return cast("MatchPosition[MatchView]", position)

    def bet_size(self, play: Play) -> Move | None:
        """The chips that the question's bet or raise adds, where the game leaves that open."""
        amounts = self.position().frame().amounts
        return amounts.presets[_SIZES[play.size]].move if amounts else None

    def right_move(self, play: Play) -> Move:
        size = self.bet_size(play) if play.move in ("bet", "raise") else None
        return size or self._read(play.move)

    def answer(self, move: Move | None = None) -> list[MatchPosition[MatchView]]:
        """Make the learner's move, by default the right one, and go on to the next question.

        It gives the learner's view after each move that this makes.
        """
        if not isinstance(play := self._script.pop(0), Play):
            return self._go_on()
        return [self._play(self.right_move(play) if move is None else move), *self._go_on()]

    def _go_on(self) -> list[MatchPosition[MatchView]]:
        positions = []
        while self._script and isinstance(text := self._script[0], str):
            del self._script[0]
            positions.append(self._play(self._read(text)))
        return positions

    def _play(self, move: Move) -> MatchPosition[MatchView]:
        self.rules.play(move)
        self.moves.append(move)
        return self.position(playable=False)

    def _read(self, text: str) -> Move:
        position = self.position(self.rules.turn)
        return natural_draw(position.hand) if text == DRAW else position.read(text)


class PlayedTable:
    """A `TableOfSix` under way. Its script is played as far as the learner's first question."""

    def __init__(self, table: TableOfSix, deal_number: int) -> None:
        self._script = list(table.script)
        self.game = Night(stacks=table.stacks, deal_number=deal_number)
        self.game.deal()
        self._go_on()

    @property
    def question(self) -> Quiz | None:
        """None at the end of the script."""
        return cast("Quiz", self._script[0]) if self._script else None

    def answer(self) -> None:
        del self._script[0]
        self._go_on()

    def _go_on(self) -> None:
        while self._script and isinstance(move := self._script[0], str):
            del self._script[0]
            hand = self.game.view(self.game.turn or 0).hand
            self.game.play(natural_draw(hand) if move == DRAW and hand else move)


@lru_cache(maxsize=256)
def deal_number_for(exercise: Deal | TableOfSix, start: int) -> int:
    """The first from `start` whose cards are those that the exercise needs, before the draw and after."""
    if isinstance(exercise, TableOfSix):
        numbers = fitting_deals(exercise.hands, start)
        return next(number for number, _ in numbers if _table_ends_as_wanted(exercise, number))
    seat = PlayedDeal(exercise, start, Settings()).seat
    numbers = fitting_deals({seat.value: exercise.you, seat.opponent.value: exercise.they}, start)
    return next(number for number, _ in numbers if _deal_ends_as_wanted(exercise, number))


def _deal_ends_as_wanted(deal: Deal, number: int) -> bool:
    played = PlayedDeal(deal, number, Settings())
    while played.question:
        played.answer()
    own, theirs = played.position().hand, played.position(played.seat.opponent).hand
    return (deal.becomes or deal.you)(own) and deal.they(theirs)


def _table_ends_as_wanted(table: TableOfSix, number: int) -> bool:
    played = PlayedTable(table, number)
    while played.question:
        played.answer()
    hands = ((played.game.view(seat).hand, wanted) for seat, wanted in table.hands.items())
    return all(hand and wanted(hand) for hand, wanted in hands)


def fitting_deals(wanted: Mapping[int, Wanted], start: int) -> Iterator[tuple[int, list[Hand]]]:
    """The deal numbers whose hands, by seat, are as wanted. Every game deals five at a time, in turn."""
    for number in count(start):
        deck, hands = Deck(number), []
        for seat in range(max(wanted) + 1):
            hands.append(Hand(deck.draw(5)))
            if seat in wanted and not wanted[seat](hands[seat]):
                break
        else:
            yield number, hands
