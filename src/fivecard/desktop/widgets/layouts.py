"""Rows and columns in one line of code."""

from typing import TypeVar

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

Box = TypeVar("Box", bound=QBoxLayout)
Part = QWidget | QLayout | None
"""None stands for space that stretches."""


def row(*parts: Part, stretch: Part = None) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, stretch)


def column(*parts: Part, stretch: Part = None) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, stretch)


def page(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def _filled(box: Box, parts: tuple[Part, ...], stretch: Part) -> Box:
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part, int(part is stretch))
        else:
            box.addWidget(part, int(part is stretch))
    return box
