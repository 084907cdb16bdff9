"""Luminance and contrast, as WCAG defines them."""

import numpy as np
from PySide6.QtGui import QColor


def luminance(colours):
    rgb = np.asarray(colours)[..., :3]
    return np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4) @ [0.2126, 0.7152, 0.0722]


def lightness(colour):
    return luminance(QColor(colour).getRgbF())


def contrast(lighter, darker):
    return (lighter + 0.05) / (darker + 0.05)
