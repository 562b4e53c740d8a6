"""The few questions that do need a dialog."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QFileDialog,
    QMessageBox,
    QPlainTextEdit,
    QWidget,
)

from puzzles_gui.files.stored import StoredFile
from puzzles_gui.formatting import tr_format
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.controls import Button, plain_label
from puzzles_gui.ui.widgets.layouts import STRETCH, column, row

_Answer = TypeVar("_Answer")


class _Decision(Enum):
    GO_ON = auto()
    CANCEL = auto()


class Overwrite(Enum):
    SAVE_AS = auto()
    REPLACE = auto()
    CANCEL = auto()


def window_on_show(main: QWidget) -> QWidget:
    """The main window is put away while presenting on one screen."""
    return main if main.isVisible() else QApplication.activeWindow() or main


def temporary_dialog(parent: QWidget, title: str) -> QDialog:
    """An empty dialog, which is deleted when it closes."""
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


def ask(parent: QWidget, title: str, question: str, labels: Mapping[_Answer, str]) -> _Answer:
    """The answer that was chosen. The first is the default, and the last is what Esc gives."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, title, "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    buttons = {answer: Button(label) for answer, label in labels.items()}
    for button in buttons.values():
        box.addButton(button, QMessageBox.ButtonRole.ActionRole)
    answers = list(labels)
    box.setDefaultButton(buttons[answers[0]])
    box.setEscapeButton(buttons[answers[-1]])
    box.exec()
    chosen = next((each for each in answers if buttons[each] is box.clickedButton()), answers[-1])
    box.deleteLater()
    return chosen


def confirm(parent: QWidget, title: str, question: str, go_on: str) -> bool:
    labels = {_Decision.GO_ON: go_on, _Decision.CANCEL: tr("Cancel")}
    return ask(parent, title, question, labels) is _Decision.GO_ON


def ask_about_changed_file(parent: QWidget, file: StoredFile) -> Overwrite:
    """Before saving to it. A file that is as it was can be replaced with no question."""
    if not file.changed_on_disk():
        return Overwrite.REPLACE
    question = tr_format("{file} has changed on disk since it was opened.", file=file.path.name)
    labels = dict(zip(Overwrite, (tr("Save As"), tr("Replace it"), tr("Cancel")), strict=True))
    return ask(parent, tr("Save"), question, labels)


def ask_what_to_open(parent: QWidget, title: str, folder: Path, kind: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(
        parent, title, str(folder), ";;".join((kind, tr("All files") + " (*)"))
    )
    return Path(name) if name else None


def ask_where_to_save(parent: QWidget, title: str, suggested: Path, kind: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(suggested), kind)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # The dialog adds the ending itself, so that it asks before replacing the right file.
    dialog.setDefaultSuffix(suggested.suffix)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen


def show_lines(parent: QWidget, title: str, about: str, lines: Iterable[str]) -> None:
    dialog, text = temporary_dialog(parent, title), QPlainTextEdit(readOnly=True)
    text.setAccessibleName(title)
    text.setPlainText("\n".join(lines))
    (words := plain_label(about)).setWordWrap(True)
    close = row(STRETCH, Button(tr("Close"), dialog.close))
    dialog.setLayout(column(words, (text, 1), close, gap=8, margins=(12, 12)))
    dialog.resize(parent.window().size() * 0.7)
    dialog.open()
