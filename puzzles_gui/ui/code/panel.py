"""The side panel in Your code: Run, Start from, the editor, the calls and the output."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QFrame, QLabel, QPlainTextEdit, QScrollArea, QSizePolicy

from puzzles_gui.activities.actions import RUN
from puzzles_gui.activities.code_document import CodeDocument
from puzzles_gui.activities.page import CodeMarks, Page
from puzzles_gui.activities.prompts import Verdict
from puzzles_gui.activities.your_code.activity import YourCode
from puzzles_gui.activities.your_code.page import run_choice, run_to_line_action
from puzzles_gui.activities.your_code.views import CALL_HEIGHT, calls_view
from puzzles_gui.app.checking import Checking
from puzzles_gui.app.preferences import CODE_SIZES, Preferences
from puzzles_gui.app.session import Session
from puzzles_gui.checker.results import Call
from puzzles_gui.formatting import tr_format
from puzzles_gui.translation import tr
from puzzles_gui.ui.code.editor import CodeEditor
from puzzles_gui.ui.code.find_bar import FindBar
from puzzles_gui.ui.code.start_menu import fill_starts
from puzzles_gui.ui.code.verdict import CodeVerdict
from puzzles_gui.ui.widgets.controls import Button, Card, MenuButton, plain_label, set_style_flag
from puzzles_gui.ui.widgets.drawn.canvas import Canvas
from puzzles_gui.ui.widgets.layouts import column, row
from puzzles_gui.ui.widgets.style import is_compact, zoom_of

_WIDTH = 400
_MOST_SPOKEN = 10


def _describe_call(call: Call) -> str:
    return f"{call.name}: {', '.join(f'{name} = {value}' for name, value in call.variables)}"


class CallStack(QScrollArea):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__(widgetResizable=True)
        self._preferences, self._canvas = preferences, Canvas(tr("Calls"), preferences)
        self.setObjectName("calls")
        self.setAccessibleName(tr("Calls"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(self._canvas)

    def show_marks(self, marks: CodeMarks) -> None:
        in_sight, row = 2 if is_compact(self) else 3, CALL_HEIGHT * zoom_of(self)
        rows = in_sight if len(marks.calls) < in_sight else len(marks.calls) + 1
        self.setVisible(bool(marks.calls))
        self.setAccessibleDescription("; ".join(map(_describe_call, marks.calls[:_MOST_SPOKEN])))
        self.setFixedHeight(round(in_sight * row))
        self._canvas.setFixedHeight(round(rows * row))
        self._canvas.show_view(
            lambda area, _: calls_view(marks, area),
            (_WIDTH, rows * CALL_HEIGHT),
            self._preferences.theme,
        )


class FileName(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self._whole = ""
        self.setObjectName("file")
        self.setProperty("plain", True)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_file(self, path: Path | None, unsaved: bool) -> None:
        name = " ".join(path.name.split()) if path else tr("Untitled")
        self._whole = f"{name} •" if unsaved else name
        self.setAccessibleName(tr_format("{name}, not saved", name=name) if unsaved else name)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        middle = Qt.TextElideMode.ElideMiddle
        self.setText(self.fontMetrics().elidedText(self._whole, middle, self.width()))


class CodePanel(Card):
    def __init__(
        self,
        session: Session,
        preferences: Preferences,
        open_file: Callable[[], None],
        save: Callable[[], None],
    ) -> None:
        self._session, self._preferences = session, preferences
        self._document: object = None
        self._name = FileName()
        saving = Button(tr("Save"), save)
        saving.setToolTip(tr("Save the code (Ctrl+S)"))
        self._run = Button(tr("Run"), self._run_or_stop)
        self._run.keep_room_for(tr("Stop"))
        self._run.setToolTip("Ctrl+Enter")
        self._language = plain_label()
        self._language.setObjectName("language")
        self._editor = CodeEditor(session.move_to_its_problem)
        self._editor.textChanged.connect(self._take_typing)
        self._editor.number_clicked.connect(self._run_to_line)
        self._editor.refused.connect(session.refused)
        self._calls = CallStack(preferences)
        self._output = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._output.setAccessibleName(tr("Output"))
        self._output.setObjectName("output")
        start = MenuButton(tr("Start from"), partial(fill_starts, session, open_file), arrow=True)
        head = row(self._run, saving, start, (self._name, 1), self._language, gap=9)
        self._find = FindBar(self._editor)
        parts = head, self._find, (self._editor, 1), self._output, self._calls
        super().__init__(column(*parts, gap=5, margins=(8, 7)))
        self._editor.zoomed.connect(self._zoom)
        self._on_keys(self._run_or_stop, "Ctrl+Return", "Ctrl+Enter")
        self._on_keys(self._find.open, "Ctrl+F")
        self._on_keys(self._editor.comment, "Ctrl+/")
        self._on_keys(partial(self._zoom, 1), "Ctrl++", "Ctrl+=")
        self._on_keys(partial(self._zoom, -1), "Ctrl+-")
        self._on_keys(partial(preferences.set, "code_size", 1.0), "Ctrl+0")
        self.verdict = CodeVerdict()
        """For the tab to put above its stage."""
        if not session.findChild(Checking):
            Checking(session)

    def show_page(self, page: Page) -> None:
        for part in (self, self.verdict):
            part.setVisible(page.code is not None)
        if page.code is not None and page.verdict:
            self._show_document(self._session.code.document, page.code, page.verdict)

    def _show_document(self, document: CodeDocument, marks: CodeMarks, verdict: Verdict) -> None:
        theme, zoom = self._preferences.theme, zoom_of(self)
        self._run.rename(run_choice(document).text)
        set_style_flag(self._run, "primary", document.awaits_run)
        self._language.setText(document.language.name)
        self._name.show_file(document.file and document.file.stored.path, document.has_changes)
        is_new, self._document = document.identity is not self._document, document.identity
        with QSignalBlocker(self._editor):
            (self._editor.start_with if is_new else self._editor.show_code)(document.code)
            self._editor.show_marks(marks, theme, document.language)
        self._editor.scale_text(self._preferences.settings.code_size)
        if marks.printed != self._output.toPlainText():
            self._output.setPlainText(marks.printed)
        self._output.setVisible(bool(marks.printed))
        self.verdict.show_verdict(verdict, theme)
        self._output.setFixedHeight(round(64 * zoom))
        self._calls.show_marks(marks)

    def _on_keys(self, act: Callable[[], object], *keys: str) -> None:
        shortcut = QShortcut(self)
        shortcut.setAutoRepeat(False)
        shortcut.setKeys([*map(QKeySequence, keys)])
        shortcut.activated.connect(act)

    def _zoom(self, by: int) -> None:
        place = CODE_SIZES.index(self._preferences.settings.code_size) + by
        if 0 <= place < len(CODE_SIZES):
            self._preferences.set("code_size", CODE_SIZES[place])

    def _take_typing(self) -> None:
        document = self._session.code.document
        if (code := self._editor.code()) != document.code:
            self._session.code.update(replace(document, code=code))

    def _run_to_line(self, line: int) -> None:
        if isinstance(activity := self._session.board.activity, YourCode) and activity.trace:
            self._session.perform(run_to_line_action(line, activity.replay.view))

    def _run_or_stop(self) -> None:
        self._session.perform(RUN)
