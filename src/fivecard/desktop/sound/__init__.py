"""Quiet sounds for cards, chips and a win. They are synthesised, so there are no sound files."""

from fivecard.desktop.sound.playback import Sounds

__all__ = ["Sounds"]
