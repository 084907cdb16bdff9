"""Going over a game's decisions, and storing what comes of it."""

import time
from collections.abc import Callable, Container, Iterator
from functools import partial
from typing import Generic

from fivecard.engine.advice import Advice
from fivecard.engine.events import V
from fivecard.engine.review import Decision, Review, Verdict
from fivecard.engine.rules import Move
from fivecard.engine.timeline import Timeline
from fivecard.session.session import Session
from fivecard.storage.learning import PracticeRecord

Report = Callable[[float, float], None]
"""Hears how much of the work is done, and how much there is."""


class Reviewer(Generic[V]):
    """Judges a game as far as it was played when this was made. Any method may run on another thread."""

    def __init__(
        self, session: Session[V], practice: PracticeRecord | None = None, left_out: Container[int] = ()
    ) -> None:
        self._left_out = left_out
        """The places of moves that were made for the player, as by a clock."""
        self.entry, self.setup, self.seat = session.entry, session.setup, session.seat
        self._session, self.log, self._practice = session, session.log, practice
        self._row = session.recorder.row if session.recorder else None
        self.game_id = self._row.id if self._row else None
        """Its place in the history, if it has one."""
        self.decisions: list[Decision[V]] = []
        """The decisions judged so far by `run`, for showing before it is done."""
        self.positions: list[int] = []
        """Where each of those lies among the game's moves."""

    def judge(self, view: V, move: Move) -> Verdict | None:
        return self._session.alone(lambda: self._session.coach.judge(view, move))

    def judge_again(self, at: int, move: Move) -> Verdict | None:
        """Judge another move in one of `decisions`. The rules refuse an illegal one."""
        line = Timeline(self.entry, self.log.rewound(), self.seat)
        line.seek(self.positions[at])
        line.deal_on()
        line.rules.play(move)
        return self.judge(self.decisions[at].view, move)

    def judge_only(self, position: int) -> None:
        """Judge one decision, to try it again. It becomes the only one in `decisions`."""
        decision = self._decision(Timeline(self.entry, self.log.rewound(), self.seat), position)
        self.decisions, self.positions = [decision] if decision else [], [position]

    def advise(self, view: V) -> Advice:
        return self._session.alone(lambda: self._session.coach.advise(view))

    def latest(self, most: int) -> Iterator[Decision[V]]:
        """Judge only the last decisions. Nothing is stored."""
        line = Timeline(self.entry, self.log.rewound(), self.seat)
        return filter(None, map(partial(self._decision, line), line.decisions[-most:]))

    def run(self, report: Report = lambda done, total: None) -> Review[V]:
        """Judge every decision, store the accuracy, and keep the worst mistakes for practice."""
        session, line = self._session, Timeline(self.entry, self.log.rewound(), self.seat)
        self.decisions.clear()
        self.positions.clear()
        for done, position in enumerate(line.decisions):
            report(done, len(line.decisions))
            if decision := self._decision(line, position):
                self.positions.append(position)
                self.decisions.append(decision)
        line.seek(len(line.moves))
        line.deal_on()
        end, split = line.rules.view(self.seat), None
        # Luck against a strategy means nothing against a person. Their match has `Coach.card_luck`.
        if self.setup.opponent or not self.entry.opponents:
            split = session.alone(lambda: session.coach.split(end, self.decisions))
        review = Review(session.coach.basis, tuple(self.decisions), split)
        if session.recorder and self._row:
            session.recorder.store_accuracy(self._row, review.accuracy)
        if self._practice and self.entry.trainer and review.mistakes():
            worst = self.entry.trainer().worst_mistakes(review.decisions, self.setup.opponent)
            self._practice.add_mistakes(worst, due=time.time())
        return review

    def _decision(self, line: Timeline[V], position: int) -> Decision[V] | None:
        if position in self._left_out:
            return None
        line.seek(position)
        line.deal_on()
        view = line.rules.view(self.seat)
        verdict = self.judge(view, line.moves[position])
        return Decision(view, verdict) if verdict else None
