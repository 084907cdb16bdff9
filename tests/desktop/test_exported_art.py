"""The browser's art is made from the window's. If one of these fails after a change, run `make art`."""

import runpy
from pathlib import Path

import miniaudio
import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

pytestmark = pytest.mark.usefixtures("qapp")

export = runpy.run_path(str(Path(__file__).parents[2] / "scripts/export_art.py"))
FOLDER = export["FOLDER"]


def blurred(image):
    """Means of 6 by 6 pixels, which neither compression nor another machine's smoothing moves far."""
    image = image.convertToFormat(QImage.Format.Format_RGBA8888_Premultiplied)
    image = image.scaled(image.size() / 6, mode=Qt.TransformationMode.SmoothTransformation)
    return np.frombuffer(image.constBits(), np.uint8).astype(int)


def test_the_folder_holds_what_is_exported_and_nothing_else():
    names = {name for kind in ("pictures", "texts", "sounds") for name, _ in export[kind]()}
    assert {path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*.*")} == names


def test_no_picture_is_stale():
    for name, picture in export["pictures"]():
        saved = QImage(str(FOLDER / name))
        assert saved.size() == picture.size(), name
        difference = np.abs(blurred(saved) - blurred(picture.toImage()))
        assert difference.max() < 32, name
        assert difference.mean() < 3, name


def test_no_text_is_stale():
    for name, text in export["texts"]():
        assert (FOLDER / name).read_text(encoding="utf-8") == text, name


def test_no_sound_is_stale():
    for name, samples in export["sounds"]():
        saved = np.array(miniaudio.mp3_read_file_f32(str(FOLDER / name)).samples)
        assert len(saved) == len(samples), name
        assert np.linalg.norm(saved - samples) < 0.3 * np.linalg.norm(samples), name


def test_a_deck_is_light_enough_for_a_first_visit():
    assert sum(path.stat().st_size for path in FOLDER.glob("cards/*.webp")) < 450_000
