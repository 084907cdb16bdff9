"""A reason must support its number. `FIVECARD_SPOTS=2000 pytest` tries that many against each opponent."""

import os
import re
from random import Random

import pytest
from coaching import coach_against, facing, spots
from drawing import coach_against as draw_coach_against
from drawing import holding

from fivecard.engine import reasons as last
from fivecard.engine.agents import Opponent
from fivecard.games.draw.coach import reasons as early
from fivecard.games.draw.entry import FIVE_CARD_DRAW
from fivecard.games.headsup.entry import HEADS_UP

SPOTS = int(os.environ.get("FIVECARD_SPOTS", "60"))
BLUFFS = (last.BLUFF, last.BLUFF_RAISE, last.SECOND_BLUFF)


def check(reason, compared, opponent):
    """The figures favour the play, and agree with what a player could work out from the table."""
    values = {play.label: play for play in compared.ranked}
    best, rival, view = values[reason.best], values[reason.rival], compared.view
    assert reason.in_favour >= reason.against - 1e-6 and best.value >= rival.value - 1e-5 * view.pot
    assert all(sentence[-1] == "." and "nan" not in sentence for sentence in reason.sentences(opponent))
    gain, near = best.chips - rival.chips, {"abs": 0.06 + 0.01 * view.pot}
    if reason.argument in (last.WORTH_A_CALL, last.NOT_WORTH_A_CALL):
        assert (reason.in_favour - reason.against) * (view.pot + view.to_call) == pytest.approx(gain, **near)
    elif reason.argument in (last.CHARGED, last.CHARGED_GAIN):
        assert reason.in_favour == rival.charge > 0
    elif reason.argument.in_chips and reason.cause and reason.argument is not early.RAISE_PAYS_LATER:
        whole = reason.argument is not early.LATER_BETS_PAY_TOO
        assert not whole or reason.in_favour - reason.against == pytest.approx(gain, **near)
    if reason.argument in (*BLUFFS, last.TOO_FEW_FOLDS):
        assert compared.beats < 0.5
    if reason.argument in (last.BLUFF, last.BLUFF_RAISE, last.TOO_FEW_FOLDS) and compared.beats < 0.02:
        # With hardly a way to win but a fold, it is the textbook's figure: what is risked, over all at stake.
        pays = reason.argument is not last.TOO_FEW_FOLDS
        bluff, other, needed = (best, rival, reason.against) if pays else (rival, best, reason.in_favour)
        if isinstance(risk := bluff.move, int):
            assert needed == pytest.approx((risk + other.chips) / (view.pot + risk), abs=0.02)


@pytest.mark.parametrize("entry", [HEADS_UP, FIVE_CARD_DRAW], ids=lambda entry: entry.name)
@pytest.mark.parametrize("opponent", ["caller", "folder", "bluffer", "classic", "expert"])
def test_a_reasons_own_figures_favour_its_play(entry, opponent):
    coach, dice = entry.coach(Opponent(opponent)), Random(1)
    for view, _ in spots(entry, opponent, SPOTS):
        compared = coach.compare(view)
        advice = compared.advice()
        verdict = compared.verdict(dice.choice(advice.choices[1:]).move, opponent)
        assert advice.reasons[-1].best == verdict.reasons[-1].best == advice.best.label
        if not verdict.passes:
            assert verdict.played.label in {reason.rival for reason in verdict.reasons}
        if verdict.missed and opponent != "expert":
            assert re.match(rf"The Expert[^.]+\. But {compared.opponent}", verdict.reason)
        for reason in (*advice.reasons, *verdict.reasons):
            check(reason, compared, opponent)


def test_a_bluff_that_pays_only_by_raising_again_says_so():
    verdict = draw_coach_against("bluffer").judge(holding("Qh 8h 5h 2h 4c", "rrrc/11/r"), "fold")
    bluff = verdict.reasons[-1]
    at_once = int(bluff.blanks["at_once"].rstrip("%")) / 100
    assert bluff.argument is last.SECOND_BLUFF and at_once < bluff.against < bluff.in_favour
    assert "if the Bluffer raises, raise again" in verdict.reason


def test_a_strong_hand_bets_to_be_paid_and_is_never_called_a_bluff():
    kings = coach_against("caller").advise(facing("Kc Kd 9h 5s 2c"))
    assert re.fullmatch(
        r"Make worse hands pay: when the Caller stays in, you win [89]\d% of the time\.", kings.why
    )
    two_pair = draw_coach_against("classic").judge(holding("9c 9d 5h 5s 2c", "rrc/01/c"), "bet")
    assert not two_pair.passes and "bluff" not in two_pair.reason.lower()


def test_a_wrong_size_is_told_why_the_other_size_is_better():
    small = coach_against("caller").judge(facing("Kc Kd Kh 5s 2c", 0), 5)
    wild = coach_against("classic").judge(facing("Tc Td 9h 5s 2c"), 190)
    assert [each.reasons[0].cause for each in (small, wild)] == [last.BIGGER_IS_PAID, last.SMALLER_RISKS_LESS]


def test_a_poor_hand_that_is_played_for_a_later_bluff_says_so():
    advice = draw_coach_against("folder").advise(holding("Td 5c Qs 7c 6h", "r"))
    assert advice.why.startswith("The Folder folds so often after the draw that a bluff pays")


def test_two_figures_that_differ_are_never_shown_as_one():
    reason = last.Reason("Call 10", "Fold", last.WORTH_A_CALL, 0.2526, 0.25)
    assert re.findall(r"[\d.]+%", *reason.sentences("Classic")) == ["25.3%", "25.0%"]
