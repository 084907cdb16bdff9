"""The frames of Poker, the solitaire."""

from typing import ClassVar

from msgspec.structs import replace

from fivecard.checks import read_number
from fivecard.engine.advice import Advice
from fivecard.engine.rules import Move, Outcome
from fivecard.errors import IllegalMoveError
from fivecard.games.poker.rules import FIND, PokerView
from fivecard.presentation.frame import Button, Frame, Hint, PokerBoard, Result, Side, Slot
from fivecard.presentation.position import Position, hands_beaten, slot_of, spoken
from fivecard.ranking import Hand
from fivecard.ranking.hand import deciding_cards, why_it_wins
from fivecard.text import capital, count, quoted

_HEADLINES = {Outcome.WON: "You win", Outcome.LOST: "The computer wins", Outcome.TIED: "A tie"}


class PokerPosition(Position[PokerView]):
    typing: ClassVar = {
        "1 to 5": "replace the card in that position",
        "find": "Find winner: compare the hands, and end the deal",
    }

    def frame(self) -> Frame:
        view, result = self.view, self._result()
        left = view.replacements_left
        headline = f"{count(left, 'replacement')} left" if left else "No replacements left"
        headline, detail = (result.headline, result.summary) if result else (headline, self._instructions())
        discards = tuple(Slot(str(card), str(card), f"Discarded {card.describe()}") for card in view.discards)
        board = PokerBoard(*self._sides(), discards, headline, detail)
        theirs = view.opponent_hand.describe() if view.opponent_hand else "five cards face down"
        hands = f"You hold {spoken(view.hand)}: {view.hand.describe()}. The computer: {theirs}."
        narration = f"{hands} {headline}. {detail}".strip()
        frame = Frame(self.setup.game, self.title, board, narration, result=result)
        if result or not self.playable:
            return frame
        question = f"{headline}: 1 to 5, or find winner" if left else f"{headline}: find winner"
        if self._is_ahead():
            question = f"You are already ahead. {question}"
        return replace(frame, question=question, buttons=(Button("Find winner", FIND),))

    def margin(self) -> str:
        return str(self.view.outcome)

    def read(self, text: str) -> Move:
        if text.lower() in (FIND, "find winner"):
            return FIND
        place = read_number(text)
        if place is None or not 1 <= place <= 5:
            raise IllegalMoveError(
                f"{quoted(text)} is not a move. Enter a position from 1 to 5, or find winner."
            )
        return self._positions()[place - 1]

    def hint(self, advice: Advice) -> Hint:
        hint, positions = super().hint(advice), self._positions() if self.view.replacements_left else []
        typed: dict[Move, str] = {FIND: FIND, **{move: str(at + 1) for at, move in enumerate(positions)}}
        ranked = sorted(advice.choices, key=lambda each: (each.move != hint.move, each.cost))
        return replace(
            hint,
            headings=("Play", "Wins, with a tie as half"),
            rows=tuple((each.label, each.figure) for each in ranked),
            typed=tuple(typed[each.move] for each in ranked),
            button=0 if hint.move == FIND else None,
            slots=() if hint.move == FIND else (str(self.view.hand.cards[int(hint.move)]),),
            figures={str(self.view.hand.cards[move]): advice.choice(move).figure for move in positions},
        )

    def _positions(self) -> list[int]:
        """Where each card that is shown lies in the hand as it was dealt."""
        return [self.view.hand.cards.index(card) for card in self.settings.in_order(self.view.hand)]

    def _instructions(self) -> str:
        view, sentences = self.view, []
        if self.playable:
            choose = "Choose a card to replace, or Find winner."
            if self._is_ahead():
                sentences.append("You are already ahead. Choose Find winner.")
            else:
                sentences.append(choose if view.replacements_left else "Choose Find winner.")
        if view.ties == "category":
            sentences.append("Hands in the same category tie.")
        return " ".join(sentences)

    def _is_ahead(self) -> bool:
        """Whether the cards that can be seen would win as they lie."""
        hand, other = self.view.hand, self.view.opponent_hand
        if not other:
            return False
        return hand.category > other.category if self.view.ties == "category" else hand > other

    def _sides(self) -> tuple[Side, Side]:
        view, hand, other = self.view, self.view.hand, self.view.opponent_hand
        near = [slot_of("Your", at, card, str(card)) for at, card in enumerate(self.settings.in_order(hand))]
        theirs = self.settings.in_order(other) if other else [None] * 5
        far = [slot_of("The computer's", at, card, f"far {at}") for at, card in enumerate(theirs)]
        if view.outcome and other:
            near = _judged(near, hand, other, wins=view.outcome is Outcome.WON)
            far = _judged(far, other, hand, wins=view.outcome is Outcome.LOST)
        elif self.playable:
            # A third click is still sent, so that the rules can say why it does nothing.
            near = [replace(slot, move=move) for slot, move in zip(near, self._positions(), strict=True)]
        return (
            Side("You", tuple(near), hand.describe(), hands_beaten(hand)),
            Side("The computer", tuple(far), other.describe() if other else "Face down"),
        )

    def _result(self) -> Result | None:
        view = self.view
        if not (view.outcome and view.opponent_hand):
            return None
        reason = f"{capital(why_it_wins(view.hand, view.opponent_hand))}."
        if view.outcome is Outcome.TIED and view.ties == "category":
            reason = f"Both hands are in the same category: {view.hand.category}."
        return Result(view.outcome, _HEADLINES[view.outcome], reason)


def _judged(slots: list[Slot], hand: Hand, other: Hand, *, wins: bool) -> list[Slot]:
    deciding = set(map(str, deciding_cards(hand, other)))
    return [
        replace(slot, mark="winning" if wins else "deciding") if slot.card in deciding else slot
        for slot in slots
    ]
