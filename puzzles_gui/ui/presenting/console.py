"""The laptop during a lesson on two screens: the class's screen, the notes and the cases."""

from functools import partial
from time import monotonic

from PySide6.QtCore import QRect, QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPlainTextEdit, QWidget

from puzzles_gui.app.presenting.playback import Playback
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import tr_format
from puzzles_gui.translation import tr
from puzzles_gui.ui.presenting.options import ShowCommands, fill_options
from puzzles_gui.ui.presenting.peek_strip import BLANK_NOTE, peek_text
from puzzles_gui.ui.presenting.screen_view import ScreenView
from puzzles_gui.ui.presenting.tools import Tools
from puzzles_gui.ui.widgets.controls import Button, Card, FitLabel, MenuButton, plain_label
from puzzles_gui.ui.widgets.layouts import column, row
from puzzles_gui.ui.widgets.style import zoom_of

_CASE_SIZE = QSize(150, 72)


class _Preview(QWidget):
    """Keeps the proportions of the class's screen, so that a stroke lands in the same place."""

    def __init__(self, canvas: ScreenView) -> None:
        super().__init__()
        self._canvas, self._shape = canvas, QSize(16, 9)
        canvas.setParent(self)

    def follow(self, shape: QSize) -> None:
        self._shape = shape
        place = QRect(
            self.rect().topLeft(), shape.scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
        )
        place.moveCenter(self.rect().center())
        self._canvas.setGeometry(place)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.follow(self._shape)


class Console(QWidget):
    def __init__(self, presentation: Presentation, playback: Playback, show: ShowCommands) -> None:
        super().__init__()
        self._presentation = presentation
        self._lesson = self._presentation.workspace.open_lesson
        self._title = FitLabel(Font(22, bold=True))
        self._clock = FitLabel(Font(19), name="clock", width=230)
        self._clock.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._ticks = QTimer(self, interval=1000)
        self._ticks.timeout.connect(self._show_time)
        self._canvas = ScreenView(presentation, playback)
        self._preview = _Preview(self._canvas)
        self.tools = Tools(self._presentation, playback, for_a_class=True)
        self._notes, self._answer = _reading_box(tr("Notes")), _reading_box(tr("Answer"))
        self._cases = QListWidget()
        self._cases.setFlow(QListWidget.Flow.LeftToRight)
        self._cases.setWordWrap(True)
        self._cases.setAccessibleName(tr("Cases"))
        self._cases.setObjectName("strip")
        self._cases.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._cases.clicked.connect(lambda index: self._lesson.choose(index.row()))
        self._listed: object = None
        head = row(
            (self._title, 1),
            self._clock,
            MenuButton(tr("Options"), partial(fill_options, self._presentation, playback)),
            Button(tr("Swap screens"), show.swap_screens),
            Button(tr("Leave"), show.stop),
        )
        notes, answer = (
            Card(column(plain_label(box.accessibleName(), box), box, gap=0, margins=(12, 8)))
            for box in (self._notes, self._answer)
        )
        left, right = column((self._preview, 1), self.tools), column((notes, 3), (answer, 2), gap=8)
        body = row((left, 63), (right, 37), gap=12)
        self.setLayout(column(head, (body, 1), self._cases, gap=8, margins=(12, 8)))

    def refresh(self) -> None:
        presentation, entry = self._presentation, self._lesson.entry
        title = BLANK_NOTE if presentation.blank else presentation.workspace.lesson_file.name
        color = presentation.preferences.theme.color(Role.BAD if presentation.blank else Role.INK)
        self._title.show_text(" ".join(title.split()), color)
        self._show_time()
        board = presentation.lesson_run.board
        answers = (entry.answer if entry else "", peek_text(board) if board else "")
        for box, text in (
            (self._notes, entry.notes if entry else ""),
            (self._answer, "\n\n".join(filter(None, answers))),
        ):
            if box.property("shown") != text:
                box.setProperty("shown", text)
                box.setPlainText(text)
        self._show_cases()
        self._preview.follow(QSize(*presentation.shape))
        self.tools.refresh()
        self._canvas.refresh(speaks=True)

    def _show_cases(self) -> None:
        headings, size = self._lesson.lesson.headings(), _CASE_SIZE * zoom_of(self)
        with QSignalBlocker(self._cases):
            if (headings, size) != self._listed:
                self._listed = headings, size
                self._cases.clear()
                for heading in headings:
                    item = QListWidgetItem(heading, self._cases)
                    item.setSizeHint(size)
                self._cases.setFixedHeight(size.height() + 22)
            self._cases.setCurrentRow(self._lesson.current or 0)

    def _show_time(self) -> None:
        minutes, seconds = divmod(int(monotonic() - self._presentation.started), 60)
        clock = f"{minutes:02}:{seconds:02}"
        text = tr_format(
            "Case {place}  ·  {clock}", place=self._presentation.lesson_run.place, clock=clock
        )
        self._clock.show_text(text, self._presentation.preferences.theme.color(Role.MUTED))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_cases()

    def showEvent(self, event: QShowEvent) -> None:
        self._ticks.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._ticks.stop()


def _reading_box(name: str) -> QPlainTextEdit:
    box = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
    box.setAccessibleName(name)
    box.setObjectName("reading")
    return box
