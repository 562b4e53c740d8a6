"""Code that is in no file, which waits under My own code for any window."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from puzzles_gui.activities.code_document import CodeDocument
from puzzles_gui.app.error_log import log_error
from puzzles_gui.app.home import home
from puzzles_gui.checker.results import Result
from puzzles_gui.files.saving import save_bytes
from puzzles_gui.lessons.stored_code import code_from, code_record

MOST_DRAFTS = 20
"""For each problem."""


class Draft(NamedTuple):
    document: CodeDocument
    kept_at: datetime
    verdict: Result | None
    """Of this very text, if it was run."""


def drafts_of(problem_id: str) -> Iterator[Draft]:
    """The latest comes first."""
    for path, changed in _files(problem_id):
        try:
            if document := code_from(record := json.loads(path.read_bytes())):
                verdict = Result.__members__.get(record.get("verdict"))
                yield Draft(document, datetime.fromtimestamp(changed), verdict)
        except (OSError, ValueError, LookupError, TypeError) as error:
            log_error(error)


def save_draft(problem_id: str, document: CodeDocument) -> Path:
    """Raises InputError if it cannot be written."""
    path = _path_for(problem_id, document)
    with suppress(OSError):  # Saving says what is wrong.
        path.parent.mkdir(parents=True, exist_ok=True)
    alone = replace(document, of_lesson=False)
    save_bytes(path, json.dumps(code_record(alone) | {"verdict": _verdict_of(document)}).encode())
    return path


class DraftKeeper:
    """Follows the code for one problem. Only a later state of the same work replaces a draft."""

    def __init__(self, problem_id: str, document: CodeDocument) -> None:
        self._problem_id = problem_id
        self._left: list[tuple[CodeDocument, Path | None]] = []
        """Work that has gone from the editor and is yet to be written, with its earlier draft."""
        self._latest = document
        self._draft = self._existing_draft()
        self._written: object = None

    @property
    def holds_work(self) -> bool:
        return bool(self._left) or self._latest.unsaved

    def follow(self, document: CodeDocument) -> bool:
        """Whether work has just gone from the editor, and so should be written at once."""
        left = self._latest
        if document.continues(left):
            self._latest = document
            return False
        if left.unsaved or self._draft:
            self._left.append((left, self._draft))
        self._latest, self._written = document, None
        self._draft = self._existing_draft()
        return left.unsaved

    def write(self) -> None:
        """Raises InputError, and keeps what is unwritten for the next try."""
        while self._left:
            self._replace(*self._left[0])
            del self._left[0]
        if self._written != (
            state := (self._latest.code, self._latest.unsaved, _verdict_of(self._latest))
        ):
            self._draft, self._written = self._replace(self._latest, self._draft), state

    def _existing_draft(self) -> Path | None:
        return _path_for(self._problem_id, self._latest) if self._latest.unsaved else None

    def _replace(self, document: CodeDocument, earlier: Path | None) -> Path | None:
        draft = save_draft(self._problem_id, document) if document.unsaved else None
        with suppress(OSError):  # At worst an old draft stays in the list.
            if earlier and earlier != draft:
                earlier.unlink(missing_ok=True)
            for old, _ in _files(self._problem_id)[MOST_DRAFTS:]:
                old.unlink()
        return draft


def _verdict_of(document: CodeDocument) -> str | None:
    return document.report.result.name if document.report and not document.out_of_date else None


def _path_for(problem_id: str, document: CodeDocument) -> Path:
    """Named by its text, so that two windows can never write different code to one file."""
    digest = sha256(document.code.encode(errors="replace")).hexdigest()
    return home() / "code" / f"{problem_id}-{digest[:16]}.json"


def _files(problem_id: str) -> list[tuple[Path, float]]:
    found = []
    for path in (home() / "code").glob(f"{problem_id}-*.json"):
        with suppress(OSError):  # Another window may have just replaced it.
            found.append((path, path.stat().st_mtime))
    return sorted(found, key=lambda each: each[1], reverse=True)
