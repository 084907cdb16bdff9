"""Saves the window's art and sounds as files for the browser. `make art` runs it."""

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from fivecard.cards.card import CARDS
from fivecard.desktop import art
from fivecard.desktop.art.drawing import blank
from fivecard.desktop.art.palette import suit_colours
from fivecard.desktop.art.pictures import PORTRAITS, STROKES
from fivecard.desktop.art.table import weave
from fivecard.desktop.sound.synthesis import RATE, Samples, synthesise
from fivecard.presentation.frame import Sound

FOLDER = Path(__file__).parents[1] / "src/fivecard/web/static/art"

PILES = (1, 2, 3, 5, 10, 15, 25, 50, 100, 250, 500, 1000, 5000)
# Pictures have three pixels to each of a page's, as a phone's screen has.
RATIO = 3
WEBP_QUALITY = 75


def pictures() -> Iterator[tuple[str, QPixmap]]:
    for folder, width in (("cards", 80), ("cards/small", 56)):
        for card in CARDS:
            yield f"{folder}/{card}.webp", art.card_face(card, width, RATIO)
            if suit_colours(card.suit, four_colour=True) != suit_colours(card.suit, four_colour=False):
                yield f"{folder}/four-colour/{card}.webp", art.card_face(card, width, RATIO, four_colour=True)
    for name in art.BACKS:
        yield f"backs/{name}.webp", art.card_back(name, 80, RATIO)
    for amount in PILES:
        yield f"chips/{amount}.webp", art.chip_stacks(amount, 70, RATIO)
    for name in PORTRAITS:
        yield f"portraits/{name}.webp", art.portrait(name, 72, RATIO)
    for name in art.PLAYER_PICTURES:
        yield f"players/{name}.webp", art.player_picture(name, 72, RATIO)
    yield "trophy.webp", art.trophy(120, RATIO)
    yield "weave.webp", weave().copy(0, 0, 96, 96)
    yield "app/icon-192.png", app_icon(192)
    yield "app/icon-512.png", app_icon(512)
    yield "app/icon-180.png", square_app_icon(180, 1)
    yield "app/maskable-512.png", square_app_icon(512, 0.84)


def app_icon(size: int) -> QPixmap:
    icon = blank(size, size, 1)
    with QPainter(icon) as painter:
        QSvgRenderer(str(art.ICON_FILE)).render(painter)
    return icon


def square_app_icon(size: int, scale: float) -> QPixmap:
    """The cards on felt with no frame, for phones that cut out a shape of their own."""
    icon, svg = blank(size, size, 1), QSvgRenderer(str(art.ICON_FILE))
    with QPainter(icon) as painter:
        svg.render(painter, "cloth", QRectF(icon.rect()).adjusted(-size / 8, -size / 8, size / 8, size / 8))
        painter.translate(size * (1 - scale) / 2, size * (1 - scale) / 2)
        painter.scale(scale * size / 256, scale * size / 256)
        svg.render(painter, "cards", svg.boundsOnElement("cards"))
    return icon


def texts() -> Iterator[tuple[str, str]]:
    yield "app/icon.svg", art.ICON_FILE.read_text(encoding="utf-8")
    symbols = "".join(icon_symbol(name, strokes) for name, strokes in STROKES.items())
    yield "icons.svg", f'<svg xmlns="http://www.w3.org/2000/svg">\n{symbols}</svg>\n'
    rules = [
        f'[data-felt="{name}"] {{\n  --felt-centre: {centre.name()};\n  --felt-edge: {edge.name()};\n}}\n'
        for name, (_, centre, edge) in art.FELTS.items()
    ]
    yield "felts.css", "\n".join(rules)


def icon_symbol(name: str, strokes: str) -> str:
    # SVG has no command for a circle, so each becomes an arc that all but closes.
    path = re.sub(r"O (\S+) (\S+) (\S+)", r"M \1 \2 m 0 -\3 a \3 \3 0 1 0 0.01 0 Z", strokes)
    pen = 'fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"'
    return f'  <symbol id="{name}" viewBox="0 0 24 24"><path {pen} d="{path}"/></symbol>\n'


def sounds() -> Iterator[tuple[str, Samples]]:
    for sound in Sound:
        yield f"sounds/{sound}.mp3", synthesise(sound, Random(1))


def place(name: str) -> Path:
    (FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
    return FOLDER / name


def main() -> None:
    import soundfile

    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application = QGuiApplication([])
    shutil.rmtree(FOLDER, ignore_errors=True)
    for name, picture in pictures():
        # For a PNG, 0 asks for the tightest packing.
        if not picture.save(str(place(name)), quality=WEBP_QUALITY if name.endswith(".webp") else 0):
            raise SystemExit(f"Qt could not save {name}.")
    for name, text in texts():
        place(name).write_text(text, encoding="utf-8", newline="\n")
    for name, samples in sounds():
        soundfile.write(place(name), samples, RATE)


if __name__ == "__main__":
    main()
