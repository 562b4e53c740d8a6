"""A tab's code: a document for each problem, with its file and its check."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from puzzles_gui.activities.board import AnyBoard, document_of
from puzzles_gui.activities.code_document import CodeDocument, CodeFile, starter_document
from puzzles_gui.activities.ids import YOUR_CODE
from puzzles_gui.activities.puzzle import Puzzle
from puzzles_gui.app.undo import Edit, History
from puzzles_gui.checker.source import SourceFile, check_code_size, is_notebook, read_solution
from puzzles_gui.files.saving import same_file, save_bytes
from puzzles_gui.files.stored import StoredFile
from puzzles_gui.files.text import TextStyle
from puzzles_gui.formatting import format_message
from puzzles_gui.lessons.recovery import StoredCode
from puzzles_gui.parsing import InputError
from puzzles_gui.puzzles.registry import problems
from puzzles_gui.translation import tr

_RUNS_REMEMBERED = 100
_NO_CODE = StoredCode(starter_document(""))


def read_code(path: Path) -> SourceFile:
    try:
        return read_solution(path, problems())
    except InputError as error:
        raise InputError(
            format_message("{file}: {problem}", file=path.name, problem=error)
        ) from None


class OpenCode(QObject):
    changed = Signal()
    selected = Signal()
    """Another problem's code has come into the editor."""
    about_to_run = Signal()
    """This is the time to read its file again."""

    def __init__(self, puzzle: Puzzle, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self._puzzle, self._history = puzzle, history
        self.problem_id = puzzle.usual_problem_id
        """The one whose code is in the editor."""
        self.stored: dict[str, StoredCode] = {}
        """By problem. One that has not been on show has no code yet."""
        self._ran = deque[str](maxlen=_RUNS_REMEMBERED)

    @property
    def document(self) -> CodeDocument:
        return self.stored.get(self.problem_id, _NO_CODE).document

    @property
    def put_aside(self) -> CodeDocument | None:
        """The learner's own, while a case's code has its place."""
        return self.stored.get(self.problem_id, _NO_CODE).own

    @property
    def file(self) -> StoredFile | None:
        return self.document.file.stored if self.document.file else None

    @property
    def writable_file(self) -> StoredFile | None:
        """A notebook holds more than its code, so it is never written."""
        return None if not self.file or is_notebook(self.file.path) else self.file

    @property
    def edited(self) -> bool:
        return self.document.edited

    @property
    def unsaved(self) -> bool:
        return self.document.has_changes

    def has_run(self, code: str) -> bool:
        return code in self._ran

    def update(self, document: CodeDocument) -> None:
        if document.checked and document.report and document.report is not self.document.report:
            self._ran += [] if document.report.needs_trust else [document.checked]
        self._put(self.problem_id, document)
        self.changed.emit()

    def select(self, problem_id: str) -> None:
        """Brings that problem's code into the editor. A check of another's is called off."""
        if problem_id == self.problem_id and problem_id in self.stored:
            return
        if self.document.running:
            self._put(self.problem_id, self.document.unchecked())
        if problem_id not in self.stored:
            empty = document_of(self._puzzle.start_activity(YOUR_CODE, problem_id=problem_id))
            assert empty
            self.stored[problem_id] = StoredCode(empty)
        self.problem_id = problem_id
        self.selected.emit()

    def restore(self, stored: Mapping[str, StoredCode]) -> None:
        for id, (document, own) in stored.items():
            self.stored[id] = StoredCode(document, own if document.of_lesson else None)
        self.changed.emit()

    def switch_to_case(self, board: AnyBoard) -> None:
        """A case with code takes the editor, and any other gives it back."""
        arriving = document_of(board)
        arriving = arriving if arriving and arriving.of_lesson else None
        for id, code in [*self.stored.items()]:
            if code.own and not (arriving and id == board.problem_id):
                self._put(id, code.own)
        if board.problem_id:
            self.select(board.problem_id)
        if arriving and not (self.document.of_lesson and self.document.code == arriving.code):
            own = self.put_aside or self.document
            self.stored[self.problem_id] = StoredCode(
                replace(arriving, identity=object()), own.unchecked()
            )

    def take_names_out(self) -> None:
        if self.document.is_students:
            self.update(self.document.without_names(self._puzzle.problem(self.problem_id)))

    def replace_with(self, document: CodeDocument, label: str) -> None:
        """Over a case's code this is an edit of that, and the learner's own stays aside."""
        problem_id = self.problem_id

        def swap(wanted: CodeDocument) -> None:
            """Typing makes no edits, so what is being left is kept as it now stands."""
            left = self.stored[problem_id].document.unchecked()
            edit.before, edit.after = (wanted, left) if wanted is edit.before else (left, wanted)
            self._put(problem_id, wanted)
            self.changed.emit()

        if document is not self.put_aside:
            document = replace(document, of_lesson=self.document.of_lesson)
        edit = Edit(self._puzzle.id, label, self.document.unchecked(), document, swap)
        self._history.record(edit)
        swap(document)

    def run_or_stop(self, trusting: bool) -> None:
        """Raises InputError if the code is too long."""
        if self.document.running:
            self.update(self.document.unchecked())
            return
        self.about_to_run.emit()
        check_code_size(self.document.code)
        document = self.document.unchecked()
        self.update(replace(document, checked=document.code, trusted=trusting or document.trusted))

    def open(self, source: SourceFile) -> None:
        """If it is open already, its unsaved edits stay."""
        if not (self.file and self.edited and same_file(self.file.path, source.stored.path)):
            self.replace_with(_holding(starter_document(""), source), tr("Open a solution"))

    def save(self, path: Path) -> None:
        """Raises InputError, and leaves any old file as it was, if it cannot be written."""
        code, old = self.document.code, self.document.file
        style = old.style.holding(code) if old and self.writable_file else TextStyle()
        save_bytes(path, data := style.encode(code))
        file = CodeFile(StoredFile.holding(path, data), style)
        self.update(replace(self.document, original=code, file=file, file_is_lost=False))

    def mark_only_copy(self, only_copy: bool) -> None:
        if only_copy != self.document.file_is_lost:
            self.update(replace(self.document, file_is_lost=only_copy))

    def read_again(self) -> Callable[[], list[str]]:
        assert self.file
        source = read_code(self.file.path)

        def take() -> list[str]:
            self.update(_holding(self.document, source))
            return [source.style.notice] if source.style.notice else []

        return take

    def _put(self, problem_id: str, document: CodeDocument) -> None:
        before = self.stored[problem_id]
        own = before.own or before.document
        self.stored[problem_id] = StoredCode(document, own if document.of_lesson else None)


def _holding(document: CodeDocument, source: SourceFile) -> CodeDocument:
    file, code = CodeFile(source.stored, source.style), source.code
    return replace(
        document,
        code=code,
        original=code,
        from_file=True,
        file=file,
        file_is_lost=False,
        trusted=False,
    )
