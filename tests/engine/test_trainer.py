from random import Random

from fivecard import Hand
from fivecard.engine.trainer import Trial, is_habit, with_other_suits


def test_a_short_run_is_no_habit():
    assert not is_habit([Trial(True)] * 4)
    assert is_habit([Trial(True)] * 5)


def test_a_habit_is_measured_against_what_sound_play_would_do():
    def shown(times):
        return [Trial(place < times, 0.5) for place in range(100)]

    # With slips the chance is 0.515, so the count has a mean of 51.5 and a deviation of 5.
    assert not is_habit(shown(63))
    assert is_habit(shown(66))


def test_chance_alone_is_seldom_called_a_habit():
    dice = Random(1)

    def run():
        chances = [dice.random() for _ in range(40)]
        return [Trial(dice.random() < chance, chance) for chance in chances]

    assert sum(is_habit(run()) for _ in range(1000)) <= 8


def test_other_suits_change_every_card_and_no_strength():
    flush = Hand.parse("Ah 9h 7h 4h 2h")
    for seed in range(20):
        other = Hand(with_other_suits(flush, Random(seed)))
        assert other.strength == flush.strength and not set(other) & set(flush)
