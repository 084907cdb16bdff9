"""What the Shark believes of the other player, by Bayes' rule over its guesses."""

import numpy as np

from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.opponents.played import Played, opponent_moves
from fivecard.games.headsup.opponents.shark.bands import SHARES, band_of
from fivecard.games.headsup.opponents.shark.choices import (
    Choice,
    Kind,
    by_the_expert,
    evidence_in,
    guessed,
    place_of,
)
from fivecard.games.headsup.opponents.shark.habits import GUESSES
from fivecard.games.headsup.solver.game import Table

_SOUND = 0.04
"""The chance, before any play, that the player is the Expert's equal in everything."""
_SOUND_CHOICE = 0.02
"""The chance that any other player makes one choice as the Expert does."""
_ALIKE = 0.98
"""The chance that a habit in one place is the player's general habit of that kind."""
_DRIFT = 0.0005
"""The chance that one habit changes by itself, each time that it is seen."""
_CHANGE = 0.008
_CHANGE_EVERY = 5
"""Every so many rounds, it allows that chance of a wholly new style."""
_STYLES = 4
"""How many beginnings of the present style it weighs at once."""
_NEGLIGIBLE = 0.002

_PRIOR = np.append(np.full(GUESSES, (1 - _SOUND_CHOICE) / GUESSES), _SOUND_CHOICE).astype(np.float32)
"""For each guess, and last for the Expert's way."""
_NO_SUPPORT = np.ones((_STYLES, GUESSES + 1), dtype=np.float32)


class Beliefs:
    def __init__(self) -> None:
        self.rounds = 0
        self.sound = _SOUND
        """The chance that the player has no habit to punish."""
        # The chance of each style. Each is learned from the rounds since it is supposed to have begun.
        self._styles = np.array([1 - _SOUND] + [0.0] * (_STYLES - 1))
        # By style and guess: how many times likelier this choice's own evidence has made the guess.
        self._support: dict[Choice, Table] = {}
        self._overall: dict[Choice, Table] = {}

    def learn(self, played: Played) -> None:
        evidence = [each for move in opponent_moves(played) for each in evidence_in(*move)]
        if not evidence:
            return
        shown = played.opponent_strength
        bands = slice(None) if shown is None else slice(band_of(shown), band_of(shown) + 1)
        tables = [np.vstack([each.guesses[:, bands], each.expert[bands]]) for each in evidence]
        chances = [self._weights(each.choice) @ table for each, table in zip(evidence, tables, strict=True)]
        hands = SHARES[bands] * np.prod(chances, axis=0)
        for each, table, chance in zip(evidence, tables, chances, strict=True):
            # Each choice is judged on the hands that the round's other choices leave likely.
            support = self._support.get(each.choice, _NO_SUPPORT) * np.dot(hands / chance, table.T)
            self._support[each.choice] = support * ((1 - _DRIFT) / (support @ _PRIOR))[:, None] + _DRIFT

        styles = self._styles * hands.sum(axis=1)
        sound = self.sound * float(SHARES[bands] @ np.prod([table[-1] for table in tables], axis=0))
        total = sound + float(styles.sum())
        self._styles, self.sound = styles / total, sound / total
        self._overall.clear()
        self.rounds += 1
        if self.rounds % _CHANGE_EVERY == 0:
            self._allow_a_change()

    def expects(self, kind: Kind, spot: Spot) -> Table:
        """The chance that the player says yes to this choice, by band. For a size, a row for each."""
        weights = self._in_any_style(Choice(kind, place_of(spot)))
        by_habit: Table = weights[:-1] @ guessed(kind, spot)
        sound = self.sound + float(weights[-1])
        if sound < _NEGLIGIBLE:
            return by_habit / (1 - sound)
        return by_habit + sound * by_the_expert(spot)[kind]

    def guesses(self, kind: Kind, spot: Spot) -> Table:
        """The chance of each guess, supposing that the player does not choose as the Expert does."""
        weights = self._in_any_style(Choice(kind, place_of(spot)))[:-1]
        return weights / float(weights.sum())

    def _in_any_style(self, choice: Choice) -> Table:
        if choice not in self._overall:
            self._overall[choice] = self._styles.astype(np.float32) @ self._weights(choice)
        return self._overall[choice]

    def _weights(self, choice: Choice) -> Table:
        """The chance of each guess in each style, helped by the same kind of choice in other places."""
        general = _NO_SUPPORT
        for other, support in self._support.items():
            if other.kind is choice.kind and other != choice:
                general = general * (_ALIKE * support + (1 - _ALIKE))
        general = general * (_ALIKE / (general @ _PRIOR))[:, None] + (1 - _ALIKE)
        weights: Table = _PRIOR * general * self._support.get(choice, _NO_SUPPORT)
        weights /= weights.sum(axis=1, keepdims=True)
        return weights

    def _allow_a_change(self) -> None:
        """A style that begins now takes the place of the least likely."""
        least = int(self._styles.argmin())
        for support in self._support.values():
            support[least] = 1
        self._styles[least] = _CHANGE * (1 - _SOUND)
        sound = self.sound + _CHANGE * _SOUND
        total = sound + float(self._styles.sum())
        self._styles, self.sound = self._styles / total, sound / total
