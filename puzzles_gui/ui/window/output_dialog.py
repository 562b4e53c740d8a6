"""Asks what to export or print, and how."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QSpinBox,
    QWidget,
)

from puzzles_gui.activities.board import document_of
from puzzles_gui.activities.exercise import MOST_COPIES
from puzzles_gui.activities.practice.case import LEVELS, MAX_ROUND, PracticeCase
from puzzles_gui.activities.practice.rounds import random_round_number
from puzzles_gui.app.preferences import PAPERS
from puzzles_gui.app.workspace import Workspace
from puzzles_gui.formatting import tr_format
from puzzles_gui.puzzles.registry import PUZZLES, practised_puzzles
from puzzles_gui.render.paper.class_set import class_set
from puzzles_gui.render.paper.worksheet import Worksheet
from puzzles_gui.translation import tr, tr_as
from puzzles_gui.ui.widgets.controls import Button
from puzzles_gui.ui.widgets.parts import wrapped_label

_Value = TypeVar("_Value")
_COLUMNS = 40
_USUAL_COPIES = 30


class Subject(Enum):
    CASE = auto()
    LESSON = auto()
    CLASS_SET = auto()


class OutputKind(Enum):
    HANDOUT = auto()
    WORKSHEET = auto()
    TEACHERS_COPY = auto()
    WEB_PAGE = auto()
    PNG = auto()
    SVG = auto()
    GIF = auto()


class KeyPlace(Enum):
    AFTER = auto()
    APART = auto()
    """In a file of its own, or printed alone."""
    NONE = auto()


_SUBJECTS = {
    Subject.CASE: tr("The case on screen"),
    Subject.LESSON: tr("The whole lesson"),
    Subject.CLASS_SET: tr("A class set of practice sheets"),
}
_FORMS = {
    OutputKind.HANDOUT: (
        tr("Handout"),
        tr("The questions first, and the answers with their steps at the end."),
    ),
    OutputKind.WORKSHEET: (tr("Worksheet"), tr("Exercises, with tables to fill in.")),
    OutputKind.TEACHERS_COPY: (
        tr("Teacher's copy"),
        tr("Each case with its answer and your notes."),
    ),
    OutputKind.WEB_PAGE: (tr("Web page"), tr("One file that works offline, on a phone too.")),
    OutputKind.PNG: (tr("PNG picture"), tr("The step on screen.")),
    OutputKind.SVG: (tr("SVG picture"), tr("The step on screen, for any size.")),
    OutputKind.GIF: (tr("Animated GIF"), tr("The whole run.")),
}
_ON_PAPER = OutputKind.HANDOUT, OutputKind.WORKSHEET, OutputKind.TEACHERS_COPY
_ABOUT_CLASS_SETS = tr("Each sheet has two sides, and a round of its own.")


class Order(NamedTuple):
    subject: Subject
    form: OutputKind
    key: KeyPlace
    paper: str
    runs_code: bool
    sheets: Worksheet
    """The class set, if that is the subject."""


class _Options(QComboBox, Generic[_Value]):
    def __init__(self, labels: Mapping[_Value, str], chosen: _Value | None = None) -> None:
        super().__init__()
        self._values: list[_Value] = []
        self.offer(labels, chosen)

    @property
    def value(self) -> _Value:
        return self._values[max(0, self.currentIndex())]

    def offer(self, labels: Mapping[_Value, str], chosen: _Value | None) -> None:
        self.clear()
        self._values = list(labels)
        self.addItems(list(labels.values()))
        self.setCurrentIndex(next((i for i, each in enumerate(labels) if each == chosen), 0))


def ask_for_order(
    parent: QWidget, workspace: Workspace, paper: str, printing: bool
) -> Order | None:
    dialog = _OutputDialog(parent, workspace, paper, printing)
    order = dialog.order() if dialog.exec() else None
    dialog.deleteLater()
    return order


class _OutputDialog(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, paper: str, printing: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Print") if printing else tr("Export"))
        self.setObjectName("output")
        self._workspace, self._printing = workspace, printing
        lesson, board = workspace.open_lesson, workspace.board
        subjects = {
            s: t for s, t in _SUBJECTS.items() if s is not Subject.LESSON or lesson.lesson.entries
        }
        self._subject = _Options(subjects, Subject.LESSON if lesson.entry else Subject.CASE)
        self._form, self._about = _Options({OutputKind.HANDOUT: ""}), wrapped_label()
        apart = tr("Only the key") if printing else tr("In a separate file")
        self._key = _Options(
            dict(
                zip(
                    KeyPlace,
                    (tr("After the sheets"), apart, tr_as("answer key", "None")),
                    strict=True,
                )
            )
        )
        self._paper = _Options({value: label for label, value in PAPERS.items()}, paper)
        self._run = QCheckBox(tr("&Run the code"))
        self._run.setAccessibleName(tr("Run the code"))
        self._run.setToolTip(tr("Code that has been run in this window shows its results anyway."))
        case = board.case if isinstance(board.case, PracticeCase) else PracticeCase()
        self._puzzle = _Options(
            {id: PUZZLES[id].title for id in practised_puzzles()}, board.puzzle_id
        )
        self._level = _Options({n: tr_format("Level {level}", level=n) for n in LEVELS}, case.level)
        self._copies = QSpinBox(minimum=1, maximum=MOST_COPIES, value=_USUAL_COPIES)
        # The class may have just seen the answers to the round on screen.
        first = case.number % MAX_ROUND + 1 if case.number else random_round_number()
        self._round = QSpinBox(minimum=1, maximum=MAX_ROUND, value=first)
        self._lay_out()
        self._subject.currentIndexChanged.connect(self._offer_forms)
        self._form.currentIndexChanged.connect(self._show_what_applies)
        self._offer_forms()

    def order(self) -> Order:
        puzzle, level = PUZZLES[self._puzzle.value], self._level.value
        sheets = class_set(puzzle, level, self._round.value(), self._copies.value())
        chosen = self._subject.value, self._form.value, self._key.value, self._paper.value
        return Order(*chosen, self._run.isChecked(), sheets)

    def _lay_out(self) -> None:
        self._rows = QFormLayout(self)
        self._rows.setSpacing(12)
        self._about.setMinimumWidth(_COLUMNS * self.fontMetrics().horizontalAdvance("0"))
        rows: dict[str, QWidget] = {
            **{tr("&What"): self._subject, tr("&As"): self._form, "": self._about},
            **{tr("P&uzzle"): self._puzzle, tr("&Level"): self._level},
            **{tr("&Number of sheets"): self._copies, tr("&First round"): self._round},
            **{tr("Answer &key"): self._key, tr("&Paper"): self._paper},
        }
        for label, control in rows.items():
            control.setAccessibleName(label.replace("&", ""))
            self._rows.addRow(label, control)
        self._rows.addRow("", self._run)
        self._rows.addRow(buttons := QDialogButtonBox())
        go_on = Button(tr("Print…") if self._printing else tr("Export…"))
        go_on.setProperty("primary", True)
        buttons.addButton(go_on, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.addButton(Button(tr("Cancel")), QDialogButtonBox.ButtonRole.RejectRole)
        go_on.setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)

    def _offer_forms(self) -> None:
        forms = {
            Subject.CASE: list(OutputKind),
            Subject.LESSON: [*_ON_PAPER, OutputKind.WEB_PAGE],
            Subject.CLASS_SET: [OutputKind.WORKSHEET],
        }[self._subject.value]
        offered = {
            form: _FORMS[form][0] for form in forms if form in _ON_PAPER or not self._printing
        }
        self._form.offer(offered, self._form.value)
        self._show_what_applies()

    def _show_what_applies(self) -> None:
        subject, form = self._subject.value, self._form.value
        is_set = subject is Subject.CLASS_SET
        boards = [entry.board for entry in self._workspace.open_lesson.lesson.entries]
        boards = boards if subject is Subject.LESSON else [self._workspace.board]
        self._about.setText(_ABOUT_CLASS_SETS if is_set else _FORMS[form][1])
        applies: dict[QWidget, bool] = {
            **dict.fromkeys((self._puzzle, self._level, self._copies, self._round), is_set),
            self._form: not is_set,
            self._key: form is OutputKind.WORKSHEET,
            self._paper: form in _ON_PAPER,
            self._run: not is_set and any(map(document_of, boards)),
        }
        for control, shown in applies.items():
            self._rows.setRowVisible(control, shown)
        self.adjustSize()
