import os
import subprocess
import sys
import threading
import time
from itertools import pairwise
from random import Random

import numpy as np
import pytest
from miniaudio import Backend, MiniaudioError, PlaybackDevice

from fivecard import Game, Seat
from fivecard.desktop.sound import Sounds, device
from fivecard.desktop.sound.device import Mixer
from fivecard.desktop.sound.synthesis import RATE, synthesise
from fivecard.engine.events import Drew, Ended, Won
from fivecard.engine.rules import Outcome
from fivecard.presentation.frame import Cue, Sound
from fivecard.presentation.position import cues_of

PLACED = Cue(0, Sound.PLACE)
MANY = [Cue(seconds / 5, Sound.PLACE) for seconds in range(40)]


def round_of(*wagers):
    game = Game(deal_number=7)
    game.deal()
    for chips in wagers:
        game.wager(chips)
    return game.view(Seat.USER).events


def sounds_of(*events):
    return [cue.sound for cue in cues_of(events, Seat.USER)]


def levels(data):
    return np.abs(np.frombuffer(data, np.int16) / 32767)


def wait(until):
    deadline = time.monotonic() + 20
    while not until():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def wait_for_the_device_to_stop(heard):
    def stopped():
        before = len(heard)
        time.sleep(0.25)
        return 0 < before == len(heard)

    wait(stopped)


@pytest.fixture
def heard(monkeypatch):
    """All that a null device is given to play."""
    played, read = bytearray(), Mixer.read

    def recorded(mixer, count):
        samples = read(mixer, count)
        played.extend(samples)
        return samples

    monkeypatch.setattr(device, "BACKENDS", [Backend.NULL])
    monkeypatch.setattr("fivecard.desktop.sound._RUN_ON_SECONDS", 0.2)
    monkeypatch.setattr(Mixer, "read", recorded)
    return played


@pytest.fixture
def sounds(heard):
    sounds = Sounds()
    yield sounds
    sounds.close()


def test_a_round_is_heard_in_order_with_the_pot_a_moment_after_the_cards_turn():
    *betting, turn, pot = found = cues_of(round_of(0, 10, 10), Seat.USER)
    assert [cue.sound for cue in betting] == [Sound.CHIPS, *5 * [Sound.DEAL], Sound.CHECK, *2 * [Sound.CHIPS]]
    assert turn.sound is Sound.TURN and pot.sound in (Sound.POT, Sound.POT_WON)
    assert all(first.seconds < second.seconds for first, second in pairwise(found))
    assert 0.3 < pot.seconds - turn.seconds < 1


def test_no_cards_turn_after_a_fold():
    assert sounds_of(*round_of(10, 0))[-3:] == [Sound.CHIPS, Sound.FOLD, Sound.POT]


def test_a_draw_sounds_once_for_each_card_and_standing_pat_is_a_knock():
    assert sounds_of(Drew(Seat.USER, 3), Drew(Seat.COMPUTER, 0)) == [*3 * [Sound.DEAL], Sound.CHECK]


def test_only_the_users_wins_chime():
    assert sounds_of(Won(Seat.USER, 20), Ended(Outcome.WON)) == [Sound.POT_WON, Sound.GAME_WON]
    assert sounds_of(Won(Seat.COMPUTER, 20), Ended(Outcome.LOST)) == [Sound.POT]
    assert sounds_of(Won(None, 20), Ended(Outcome.TIED)) == [Sound.POT]


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_quiet_and_short_with_no_click_at_either_end(sound):
    for seed in range(5):
        samples = synthesise(sound, Random(seed))
        assert 0.05 < np.abs(samples).max() < 0.25
        assert len(samples) < 2.5 * RATE
        assert np.abs(samples[[0, -1]]).max() < 0.001


def test_a_sound_starts_on_its_cue_and_is_followed_by_silence():
    mixer = Mixer()
    mixer.add([Cue(0.5, Sound.CHIPS)])
    loud = np.flatnonzero(levels(b"".join(mixer.read(RATE // 10) for _ in range(20))))
    assert loud[0] / RATE == pytest.approx(0.5, abs=0.001)
    assert loud[-1] < RATE and mixer.seconds_left == 0


def test_sounds_that_overlap_add_up_but_never_get_loud():
    def peak(count):
        mixer = Mixer()
        for _ in range(count):
            mixer.add([Cue(0, Sound.GAME_WON)])
        return levels(mixer.read(RATE)).max()

    assert 1.7 * peak(1) < peak(2) < peak(30) < 0.5


def test_the_device_plays_then_stops_and_starts_again_for_the_next_sound(sounds, heard):
    for _ in range(2):
        sounds.play_cues([PLACED])
        wait_for_the_device_to_stop(heard)
        assert levels(bytes(heard)).max() > 0.05
        heard.clear()


@pytest.mark.parametrize(
    ("owner", "name"), [(device, "open_device"), (PlaybackDevice, "start"), (PlaybackDevice, "stop")]
)
def test_the_next_sound_is_heard_after_an_error_from_the_device(sounds, heard, monkeypatch, owner, name):
    working, failed = getattr(owner, name), threading.Event()

    def fail_once(*_):
        setattr(owner, name, working)
        failed.set()
        raise MiniaudioError("unplugged")

    monkeypatch.setattr(owner, name, fail_once)
    sounds.play_cues([PLACED])
    assert failed.wait(20)
    heard.clear()
    sounds.play_cues([PLACED])
    wait(lambda: any(heard))


def test_muting_cuts_a_sound_short_and_plays_no_more(sounds, heard):
    sounds.play_cues(MANY)
    wait(lambda: heard)
    sounds.muted = True
    sounds.play_cues(MANY)
    wait_for_the_device_to_stop(heard)
    assert len(heard) / 2 < 4 * RATE


def test_closing_ends_the_thread_for_good(sounds, heard):
    before = set(threading.enumerate())
    sounds.play_cues([Cue(0, Sound.GAME_WON)])
    wait(lambda: heard)
    sounds.close()
    sounds.play_cues([PLACED])
    assert set(threading.enumerate()) <= before


@pytest.mark.parametrize("fault", ["pass", "sys.modules['miniaudio'] = None"])
def test_nothing_loads_before_the_first_sound_and_a_failure_prints_nothing(fault, tmp_path):
    program = f"""
import sys
from fivecard.desktop.sound import Sounds
from fivecard.presentation.frame import Cue, Sound

sounds = Sounds()
sounds.play_cues([])
assert not {{"miniaudio", "numpy"}} & set(sys.modules)
{fault}
sounds.play_cues([Cue(0, Sound.POT)])
sounds.close()
print("stderr still works", file=sys.stderr)
"""
    no_device = {"ALSA_CONFIG_PATH": str(tmp_path / "missing"), "PULSE_SERVER": f"unix:{tmp_path}/missing"}
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, env=os.environ | no_device
    )
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "stderr still works\n")
