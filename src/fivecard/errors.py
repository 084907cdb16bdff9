"""The errors that bad input raises. Each message is written to be shown to a person as it is."""


class FivecardError(ValueError):
    """The base of every error below."""


class CardError(FivecardError):
    """Something that is not a card, or cards that are not a hand."""


class IllegalMoveError(FivecardError):
    """A move that the rules refuse. Nothing has changed."""


class OptionError(FivecardError):
    """A stake, deal number or other option outside what the rules allow."""


class FileError(FivecardError):
    """A file that cannot be read or written."""


class BotError(FivecardError):
    """A bot that cannot be found, that raises, or that breaks the rules."""
