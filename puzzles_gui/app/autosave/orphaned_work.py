"""Work that closed windows left in files of their own, which this one offers too."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from puzzles_gui.app.autosave.drafts import save_draft
from puzzles_gui.app.autosave.work_files import WorkFile, stored_paths
from puzzles_gui.lessons.lesson import Lesson
from puzzles_gui.lessons.recovery import Work, holds_unsaved_work, is_in_an_older_format
from puzzles_gui.parsing import InputError


def unsaved_lessons(besides: Path) -> dict[Path, Work]:
    found: dict[Path, Work] = {}
    for path in filter(holds_unsaved_work, stored_paths()):
        if path != besides:
            with _unless_in_use(path) as (_, work):
                found |= {path: work} if work else {}
    return found


def take_lesson(path: Path, keep: Callable[[Work], None]) -> None:
    """It leaves its old file only once `keep` has returned."""
    with _unless_in_use(path) as (file, work):
        if work:
            keep(work)
            file.write(Work(work.tabs, Lesson()))


def draft_older_code(besides: Path) -> None:
    """Formats 1 and 2 kept a window's code nowhere else, and so out of other windows' reach."""
    for path in filter(is_in_an_older_format, stored_paths()):
        if path != besides:
            with suppress(InputError), _unless_in_use(path) as (file, work):
                if work:
                    draft_code_in(work)
                    file.write(work)


def draft_code_in(work: Work) -> None:
    for tab in work.tabs:
        for document in (tab.own_code, tab.code):
            if document and document.unsaved:
                save_draft(tab.board.puzzle_id, document)


@contextmanager
def _unless_in_use(path: Path) -> Iterator[tuple[WorkFile, Work | None]]:
    file, work = WorkFile(path), None
    with suppress(InputError):
        work = file.read() if file.claim() else None
    try:
        yield file, work
    finally:
        file.release()
