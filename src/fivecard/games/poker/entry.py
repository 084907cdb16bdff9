"""Poker in the catalogue."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fivecard.engine.agents import Opponent
from fivecard.engine.coach import Coach
from fivecard.engine.entry import Entry, Option
from fivecard.games.poker.rules import TIE_RULES, Poker, PokerView

if TYPE_CHECKING:
    from fivecard.engine.trainer import Trainer


def _coach(opponent: Opponent | None) -> Coach[PokerView]:
    from fivecard.games.poker.coach import PokerCoach

    return PokerCoach()


def _trainer() -> Trainer[PokerView]:
    from fivecard.games.poker.trainer import PokerTrainer

    return PokerTrainer()


POKER = Entry(
    name="poker",
    title="Poker",
    summary="Replace up to two cards, and beat the computer's hand.",
    picture=("8c 8d Js 5h 3c", "4h 9h Jh Kh Ah"),
    how_to_play=(
        "You and the computer get five cards each. The computer's never change.",
        "Replace: choose one of your cards, and the next card of the deck takes its place. You have two "
        "replacements, and may spend the second on the card just drawn. A discarded card never returns.",
        "Find winner: after no, one or two replacements, the stronger hand wins.",
        "Options: the computer's cards can lie face down, and two hands in the same category can count "
        "as a tie.",
    ),
    rules=Poker,
    coach=_coach,
    trainer=_trainer,
    options=(
        Option("face_down", "Face down", "Hide the computer's cards", False),
        Option("ties", "Ties by", "What two hands must share to tie", "strength", words=TIE_RULES),
    ),
    introduction=(
        "Make a better poker hand than the computer's five cards. Matching cards are good, and more are "
        "better.",
        "Choose one of your cards to swap it for a new one. You may do that twice.",
        "Then choose Find winner. If you are ahead already, you need swap nothing.",
    ),
)
