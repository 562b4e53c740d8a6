"""The editor's pages of fields: a case's texts, its options, and the lesson's goal."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QSizePolicy, QWidget

from puzzles_gui.activities.activity import Chance
from puzzles_gui.activities.board import chance_of, chance_option_of, mystery_of
from puzzles_gui.activities.practice.activity import is_practice
from puzzles_gui.app.lesson.edits import LessonEdits
from puzzles_gui.lessons.lesson import Entry, Lesson
from puzzles_gui.ui.lessons.text_boxes import CountBox, TextBox
from puzzles_gui.ui.widgets.controls import Toggle, plain_label
from puzzles_gui.ui.widgets.layouts import STRETCH, column, holding, row
from puzzles_gui.ui.widgets.parts import Dropdown, wrapped_label


class _CaseText(NamedTuple):
    label: str
    hint: str
    stretch: int


_CASE_TEXTS = {
    "title": _CaseText("Title", "Shown to the class", 0),
    "text": _CaseText("Text", "A goal, a summary or a task", 4),
    "question": _CaseText("Question", "Gets a screen of its own", 2),
    "answer": _CaseText("Answer", "Shown last", 2),
    "notes": _CaseText("Notes", "Only you see these", 2),
}
_THREE_WAYS: dict[bool | None, str] = {None: "Default", True: "On", False: "Off"}


class TextsPage(QWidget):
    def __init__(self, edits: LessonEdits) -> None:
        super().__init__()
        self._boxes = {
            key: TextBox(text.label, text.hint, partial(edits.write, key))
            for key, text in _CASE_TEXTS.items()
        }
        self._fields = {key: _under_label(box) for key, box in self._boxes.items()}
        self.setLayout(
            column(*((self._fields[key], text.stretch) for key, text in _CASE_TEXTS.items()), gap=3)
        )

    def focus_title(self) -> None:
        self._boxes["title"].setFocus()

    def show_entry(self, entry: Entry) -> None:
        for key, box in self._boxes.items():
            box.show_text(getattr(entry, key))
        self._fields["text"].setVisible(entry.board is None)


class OptionsPage(QWidget):
    def __init__(self, edits: LessonEdits) -> None:
        super().__init__()
        self._ask_at = Dropdown(
            "Question comes", {False: "First", True: "Last"}, partial(edits.stage, "ask_at_end")
        )
        self._ask_first = Dropdown("Ask first here", _THREE_WAYS, partial(edits.stage, "ask_first"))
        self._side = Dropdown("Side panel", _THREE_WAYS, partial(edits.stage, "side"))
        self._steps = CountBox("Steps to show", "All", partial(edits.stage, "steps"))
        self._chance = Toggle("", edits.leave_to_chance)
        self._mystery = Toggle("Mystery", edits.set_mystery)
        tips: dict[QWidget, str] = {
            self._ask_at: "The question comes before the demonstration, or over its last step.",
            self._ask_first: "Default follows the Ask first button.",
            self._side: "By default it shows when the case makes its point there.",
            self._steps: "After this many steps, Next goes to the last one.",
            self._mystery: "The bug's name and line stay hidden until the last step.",
        }
        for control, tip in tips.items():
            control.setToolTip(tip)
        self._ask_at_row = _beside_label(self._ask_at)
        rows = map(_beside_label, (self._ask_first, self._side, self._steps))
        self._staging = holding(column(*rows, gap=4))
        switches = row(self._chance, self._mystery, STRETCH, gap=4)
        self._no_failure = wrapped_label()
        parts = self._ask_at_row, self._staging, switches, self._no_failure
        self.setLayout(column(*parts, STRETCH, gap=4))

    def show_entry(self, entry: Entry) -> None:
        staging, board = entry.staging, entry.board
        self._ask_at.show_choice(staging.ask_at_end)
        self._ask_at_row.setVisible(bool(entry.question))
        self._ask_first.show_choice(staging.ask_first)
        self._side.show_choice(staging.side)
        self._steps.show_count(staging.steps)
        self._staging.setVisible(not (board and is_practice(board)))
        option, mystery = chance_option_of(board), mystery_of(board)
        self._chance.setVisible(option is not None)
        if board and option:
            self._chance.rename(option.label)
            self._chance.keep_room_for(f"✓ {option.label}")
            self._chance.setToolTip(option.tip)
            self._chance.show_state(chance_of(board) is Chance.OPEN)
        self._mystery.setVisible(mystery is not None)
        self._mystery.show_state(bool(mystery and mystery.is_on))
        self._no_failure.setText(mystery.warning if mystery else "")
        self._no_failure.setVisible(bool(self._no_failure.text()))


class GoalPage(QWidget):
    def __init__(self, edits: LessonEdits) -> None:
        super().__init__()
        self._goal = TextBox("Goal", "What the whole lesson teaches", edits.set_goal)
        self._minutes = CountBox("Minutes", "Not set", edits.set_minutes)
        self.setLayout(column((_under_label(self._goal), 1), _beside_label(self._minutes), STRETCH))

    def show_lesson(self, lesson: Lesson) -> None:
        self._goal.show_text(lesson.goal)
        self._minutes.show_count(lesson.minutes)


def _under_label(box: TextBox) -> QWidget:
    return holding(column(plain_label(box.accessibleName(), box), (box, 1), gap=1))


def _beside_label(control: QWidget) -> QWidget:
    label = plain_label(control.accessibleName(), control)
    for part in (label, control):  # So that the controls line up, whatever they say.
        part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return holding(row((label, 1), (control, 1)))
