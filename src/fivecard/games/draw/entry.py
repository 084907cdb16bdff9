"""Five-Card Draw in the catalogue."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fivecard.engine.agents import Opponent, Opponents
from fivecard.engine.coach import Coach
from fivecard.engine.entry import Entry, Measures, Option
from fivecard.games.draw.opponents import registry
from fivecard.games.draw.opponents.agent import DrawBot
from fivecard.games.draw.rules import DEFAULT_HANDS, Draw
from fivecard.games.draw.view import DrawView

if TYPE_CHECKING:
    from fivecard.engine.trainer import Trainer


def _coach(opponent: Opponent | None) -> Coach[DrawView]:
    from fivecard.games.draw.coach.coach import DrawCoach

    return DrawCoach(opponent)


def _measures() -> Measures:
    from fivecard.games.draw.exploit.commands import MEASURES

    return MEASURES


def _trainer() -> Trainer[DrawView]:
    from fivecard.games.draw.trainer import DrawTrainer

    return DrawTrainer()


FIVE_CARD_DRAW = Entry(
    name="draw",
    title="Five-Card Draw",
    summary="Bet, swap the cards that you don't want, and bet again.",
    picture=("Qs Qh Qd ?? ??",),
    how_to_play=(
        "You play the computer for a set number of hands. Nobody runs out of chips, "
        "and whoever is ahead at the end wins.",
        "Blinds: the button pays 5 and the big blind 10. You have the button in odd hands.",
        "Deal: five hidden cards each, from a freshly shuffled deck.",
        "First betting: the button acts first. A bet or raise is 10, up to 40 each. "
        "The big blind may still raise after the button has called.",
        "Draw: the big blind replaces none to five cards, and then the button does. Each sees only how many.",
        "Second betting: the big blind acts first. A bet or raise is 20, up to 80 each.",
        "Settle: a fold gives up the pot and shows no cards. Otherwise the stronger hand takes it, "
        "and a tie splits it.",
    ),
    rules=Draw,
    coach=_coach,
    trainer=_trainer,
    opponents=Opponents(registry.LADDER, registry.DEFAULT, registry.BUILT_IN, registry.seated, DrawBot),
    measures=_measures,
    options=(Option("hands", "Hands", "How many hands the match has (an even number)", DEFAULT_HANDS),),
    presets={"Quick match": {"hands": DEFAULT_HANDS}, "Long match": {"hands": 60}},
    length=lambda options: f"{options['hands']:,} hands",
    long_enough=lambda options: isinstance(hands := options["hands"], int) and hands >= DEFAULT_HANDS,
    introduction=(
        "You each get five hidden cards and put in a few chips. The better poker hand takes all that is put"
        " in.",
        "At your turn, pass (check), add chips (bet or raise), match the other player's (call) or give up "
        "(fold).",
        "Halfway through, you may swap any of your cards for new ones. Be ahead after the last hand to win.",
    ),
)
