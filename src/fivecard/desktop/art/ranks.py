"""The rank letters, as strokes, so that they do not depend on any font."""

from fivecard.desktop.art.drawing import Brushwork

# Each is centred on the origin, and 40 units high along the middle of its stroke.
_STROKES = {
    2: "M -11 -10 C -11 -16 -6 -20 0 -20 C 7 -20 11 -16 11 -10 C 11 1 -10 5 -11 20 L 12 20",
    3: "M -10 -20 L 10 -20 -2 -4.5 C 7 -5 12 0 12 7.5 C 12 15 7 20 0 20 C -6 20 -10 17 -12 13",
    4: "M 6 20 L 6 -20 -13 9 13 9",
    5: "M 10 -20 L -8 -20 -10 -2 C -7 -5 -3 -6 0 -6 C 7 -6 12 -1 12 7 C 12 15 7 20 0 20 C -6 20 -10 17 -11.5 14",
    6: "M 8 -18.5 C -3 -24 -12 -14 -12 4 L -12 7.5 E 0 7.5 12 12.5",
    7: "M -12 -20 L 12 -20 C 4 -8 -2 4 -3 20",
    8: "E 0 -11 10 9 E 0 9 12 11",
    9: "M -8 18.5 C 3 24 12 14 12 -4 L 12 -7.5 E 0 -7.5 12 12.5",
    10: "M -18 -16 L -13 -20 -13 20 M -2 -9 C -2 -24 16 -24 16 -9 L 16 9 C 16 24 -2 24 -2 9 Z",
    11: "M 0 -20 L 12 -20 M 7 -20 L 7 10 C 7 23 -11 23 -11 10",
    12: "M -13 -6 C -13 -25 13 -25 13 -6 L 13 6 C 13 25 -13 25 -13 6 Z M 1 9 L 14 23",
    13: "M -11 -20 L -11 20 M 11 -20 L -11 6 M -2 -4 L 13 20",
    14: "M -14 20 L 0 -20 14 20 M -9.5 9 L 9.5 9",
}


def letter(art: Brushwork, rank: int, ink: str, x: float, y: float, height: float) -> None:
    with art.at(x, y, height / 46):
        art.line(_STROKES[rank], ink, 6.4)
