"""The course: its list of lessons, a lesson at the table, and what follows one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QGridLayout, QProgressBar, QPushButton, QSizePolicy

from fivecard.desktop.modes import Mode, ScreenMode, ShowTable
from fivecard.desktop.modes.home import ButtonPanel, CardScreen, Picture
from fivecard.desktop.tables.draw import DrawTable
from fivecard.desktop.tables.headsup import HeadsUpTable
from fivecard.desktop.tables.lessons import LessonTable
from fivecard.desktop.tables.match import MatchTable
from fivecard.desktop.widgets import (
    announce,
    button,
    column,
    ignore_clicks_briefly,
    label,
    named,
    restyle,
    row,
    tight,
    write,
)
from fivecard.desktop.widgets.explained import Explained
from fivecard.engine.rules import Move
from fivecard.presentation import labels
from fivecard.presentation.frame import Frame
from fivecard.presentation.learn.course import LessonLine, course, ending, first_step, note_step_done
from fivecard.presentation.learn.exercises import Lead, Lesson
from fivecard.presentation.learn.steps import AtTheTable, Question, Step, new_seed, step_of
from fivecard.presentation.night.frame import Scene
from fivecard.session.room import Room
from fivecard.storage.settings import Settings


class LearnCommands(Protocol):
    def home(self) -> None: ...
    def learn(self) -> None: ...
    def lesson(self, name: str) -> None: ...
    def follow(self, lead: Lead) -> None: ...
    def rankings(self) -> None: ...


class CourseScreen(ScreenMode):
    name = labels.LEARN

    def __init__(self, room: Room, do: LearnCommands) -> None:
        super().__init__(room.settings.current)
        shown, grid = course(room), QGridLayout()
        for across, part in enumerate(shown.parts):
            panels = [self._panel(line, do) for line in part.lessons]
            lessons = column(label(part.title, "gold"), *panels)
            for panel in panels:
                lessons.setStretchFactor(panel, 1)
            grid.addLayout(lessons, 0, across)
            grid.setColumnStretch(across, 1)
        go_on = partial(do.lesson, shown.next.name) if shown.next else partial(do.follow, shown.first_match)
        self._go_on = button(shown.go_on, go_on, leading=True)
        heading = tight(column(label(labels.LEARN_POKER, "headline"), label(shown.summary)), 2)
        back = self.bind(Qt.Key.Key_Escape, button(labels.HOME, do.home))
        self.fill(column(row(heading, self._go_on, back, stretch=heading), grid, stretch=grid))

    def begin(self, show_table: ShowTable) -> None:
        self._go_on.setFocus()

    def _panel(self, line: LessonLine, do: LearnCommands) -> ButtonPanel:
        start = button(
            "Done ✓" if line.state == "done" else line.badge or "Open", partial(do.lesson, line.name)
        )
        start.setAccessibleName(f"Lesson {line.number}: {line.title}. {line.badge}")
        start.setProperty("leading", line.state == "next")
        panel = ButtonPanel(start)
        panel.setProperty("chosen", line.state == "next")
        title = label(f"{line.number}. {line.title}", "title")
        words = tight(column(None, title, label(line.about, "soft"), None), 0)
        layout = row(Picture(line.title, [line.picture], self.settings), words, start)
        layout.setContentsMargins(2, 2, 8, 2)
        layout.setStretch(0, 1)
        layout.setStretch(1, 3)
        panel.setLayout(layout)
        return panel


class _Teacher(QFrame):
    """The panel beside the table that says what to do, and holds any answers to choose from."""

    def __init__(self, lesson: Lesson, go_on: Callable[[], None], do: LearnCommands) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._progress = named(QProgressBar(maximum=lesson.steps, textVisible=False), "Steps done")
        self._place, self.words, self._task = label(tone="soft"), Explained(), label(tone="task")
        self._answers = column()
        self._buttons: list[QPushButton] = []
        self.go_on = button(labels.CONTINUE, go_on, leading=True)
        ways = row(button(labels.HAND_RANKINGS, do.rankings), button(labels.ALL_LESSONS, do.learn))
        title = tight(column(label(lesson.title, "title"), self._progress, self._place), 4)
        layout = column(title, ways, None, self.words, self._task, self._answers, self.go_on)
        layout.setSpacing(10)
        self.setLayout(layout)

    def ask(self, step: Step, answer: Callable[[Move], None]) -> None:
        self._progress.setValue(step.number)
        self._place.setText(step.progress)
        self._say(step.say, "lesson", step.task)
        self.go_on.hide()
        self._buttons = [button(choice, partial(answer, choice)) for choice in step.choices]
        for each in self._buttons:
            self._answers.addWidget(each)

    def correct(self, reason: str, task: str) -> None:
        self._say(reason, "wrong", f"Try again. {task}")

    def praise(self, words: str) -> None:
        self._progress.setValue(self._progress.value() + 1)
        self._say(words, "right", "")
        self.go_on.show()
        self.go_on.setFocus()
        while self._buttons:
            (gone := self._buttons.pop()).hide()
            gone.deleteLater()

    def _say(self, words: str, tone: str, task: str) -> None:
        restyle(self.words, "tone", tone)
        self.words.setText(words)
        write(self._task, task)
        announce(self, f"{words} {task}")


class LessonMode(Mode):
    """Each hand has a table of its own, with the teacher in its sidebar."""

    hides_table = True
    question: Question
    teacher: _Teacher

    def __init__(self, room: Room, lesson: Lesson, do: LearnCommands, finish: Callable[[], None]) -> None:
        super().__init__()
        self.name, self._room, self._lesson, self._do, self._finish = lesson.title, room, lesson, do, finish
        self._seed, self._answered = new_seed(), False
        self.table: MatchTable | LessonTable | None = None
        self._coming: list[Frame | Scene] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._show_next)
        self._column = tight(column(), 0)
        self.setLayout(self._column)
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self).activated.connect(do.learn)

    def begin(self, show_table: ShowTable) -> None:
        self._ask(first_step(self._room, self._lesson))

    def _ask(self, number: int) -> None:
        self.question = step_of(self._lesson, number, self._seed, self._room.settings.current)
        step, self._answered = self.question.step, False
        shown = step.frame or step.scene
        assert shown
        if step.new_cards or not self.table:
            self._lay_table(shown)
        self.teacher.ask(step, self._answer)
        self._play([shown])
        # Not on a button, where a second Enter would press it.
        if isinstance(self.table, MatchTable):
            self.table.take_focus()
        elif self.table:
            self.table.setFocus()

    def _lay_table(self, shown: Frame | Scene) -> None:
        if self.table:
            self.table.hide()
            self.table.deleteLater()
        question, self.teacher = self.question, _Teacher(self._lesson, self._go_on, self._do)
        if isinstance(question, AtTheTable) and isinstance(shown, Frame):
            self.game = shown.game
            kind = HeadsUpTable if shown.game == "headsup" else DrawTable
            self.table = kind(shown, question.table_position, question.settings, self)
            self.table.went_on.connect(self._go_on)
            for panel in self.table.sidebar.findChildren(QFrame, "shaded"):
                panel.hide()
        else:
            self.table = LessonTable(shown, question.settings, self)
        self.table.moved.connect(self._answer)
        self.table.sidebar.column.insertWidget(0, self.teacher, 1)
        self._column.addWidget(self.table)
        self.table.resize(self.size())
        self.table.show()

    def _answer(self, move: Move) -> None:
        if self._answered:
            return
        reply = self.question.reply(move)
        if not reply.right:
            self.teacher.correct(reply.words, self.question.step.task)
            return
        self._answered = True
        note_step_done(self._room, self._lesson, self.question.step.number)
        self._play(reply.frames or reply.scenes)
        self.teacher.praise(reply.words)
        ignore_clicks_briefly()

    def _go_on(self) -> None:
        if not self._answered:
            return
        if (number := self.question.step.number + 1) < self._lesson.steps:
            self._ask(number)
        else:
            self._finish()

    def _play(self, shown: Sequence[Frame | Scene]) -> None:
        self._coming = list(shown)
        self._show_next()

    def _show_next(self) -> None:
        if not self._coming:
            return
        shown = self._coming.pop(0)
        if isinstance(self.table, LessonTable):
            self.table.present(shown)
        elif self.table and isinstance(shown, Frame) and isinstance(self.question, AtTheTable):
            self.table.show_frame(shown, self.question.table_position)
        self.sounded.emit(shown.cues)
        self._timer.start(round(1000 * (shown.pause or 0)))


def ending_screen(lesson: Lesson, settings: Settings, do: LearnCommands) -> CardScreen:
    shown = ending(lesson)
    ways = [button(lead.label, partial(do.follow, lead)) for lead in shown.leads]
    if shown.next:
        ways.insert(0, button(shown.next_label, partial(do.lesson, shown.next)))
    ways.append(button(labels.ALL_LESSONS, do.learn))
    return CardScreen(shown.headline, shown.learned, shown.picture, settings, *ways)
