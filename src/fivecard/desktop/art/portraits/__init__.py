"""A portrait of each opponent."""

from fivecard.desktop.art.portraits.frame import portrait

__all__ = ["portrait"]
