"""A download as its students, each with the work that counts, and what became of every file."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple

from puzzles_gui.checker.problem import Problem
from puzzles_gui.files.stored import LARGEST_FILE, is_download
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.marking.download import (
    MOST_BYTES_EACH,
    MOST_FILES_EACH,
    File,
    file_at,
    open_download,
)
from puzzles_gui.marking.layout import Layout
from puzzles_gui.marking.names import sort_key
from puzzles_gui.marking.owners import Owner, Upload, detect_layout, place_files
from puzzles_gui.marking.submissions import (
    Submission,
    find_code,
    find_code_in_receipt,
    may_hold_code,
    read_source,
    unread_submission,
)
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

MOST_STUDENTS = 2000
_ARCHIVE = re.compile(r"(?i)\.(zip|rar|7z|tar|t?gz|bz2|xz)$")
_DOCUMENT = re.compile(
    rf"{_ARCHIVE.pattern}|\.(pdf|docx?|odt|rtf|pages|pptx?|png|jpe?g|heic|jar|js|ts|cs)$"
)
"""A loose file of one of these kinds is taken for somebody's work."""


class Fate(StrEnum):
    CHECKED = auto()
    TO_READ = auto()
    REPLACED = auto()
    OTHER = auto()


class ListedFile(NamedTuple):
    path: str
    fate: Fate = Fate.OTHER
    replaced_by: str = ""


class Change(StrEnum):
    """What the latest update of the class found."""

    NONE = auto()
    NEW = auto()
    CHANGED = auto()
    ABSENT = auto()


class Student(NamedTuple):
    key: str
    """Marks are stored under it, so it never changes."""
    name: str
    work: Sequence[Submission]
    """With more than one, the teacher decides what they are worth."""
    id: str = ""
    layout: Layout = Layout.FILES
    """This says what kind of ID it is."""
    files: Sequence[ListedFile] = ()
    late: bool = False
    attempts: int = 1
    has_later_file: bool = False
    """Whether something that is no solution was uploaded after the code."""
    feedback_prefix: str = ""
    change: Change = Change.NONE
    earlier_work: Sequence[str] = ()
    """The fingerprints of what they had submitted before each change, with the latest last."""
    attempt: tuple[int, ...] = ()
    """Of the work that counts. A later one is larger, and it is empty if the order is unknown."""
    other_code: str = ""
    """The name of a file that was not checked, and may hold the solution that they meant."""

    @property
    def label(self) -> str:
        has_id = self.id not in ("", self.name)
        return format_message("{name} ({id})", name=self.name, id=self.id) if has_id else self.name

    @property
    def fingerprint(self) -> str:
        """Changes whenever their work does."""
        return "+".join(sorted(each.checksum for each in self.work))

    @property
    def is_a_document(self) -> bool:
        """Whether all that is known of them is a loose file that is not code."""
        return self.layout is Layout.FILES and not (self.work[0].solution or self.work[0].problem)


class Roster(NamedTuple):
    students: Sequence[Student]
    layout: Layout = Layout.FILES
    other_files: Sequence[ListedFile] = ()
    """Those that are nobody's."""

    @property
    def files(self) -> list[ListedFile]:
        return [*(file for each in self.students for file in each.files), *self.other_files]

    @property
    def may_be_sections(self) -> bool:
        """Whether what was taken for a student has solutions in several folders."""
        checked = ([f.path for f in each.files if f.fate is Fate.CHECKED] for each in self.students)
        folders = ({path.rpartition("/")[0] for path in paths} for paths in checked)
        return self.layout is Layout.FOLDERS and any(len(each) > 1 for each in folders)


def title_of(paths: Sequence[Path]) -> str:
    """The name of the task, as far as its download tells."""
    first = paths[0].resolve()
    name = first.name if len(paths) == 1 and is_download(first) else first.parent.name
    return re.sub(r"(?i)\.zip$", "", name)


def student_key(name: str, id: str) -> str:
    return f"{id}/{name}"


def sort_students(students: Sequence[Student]) -> list[Student]:
    return sorted(students, key=lambda each: (sort_key(Path(each.name).name), each.name, each.id))


def read_roster(
    paths: Sequence[Path], wanted: Problem | None, layout: Layout | None = None
) -> Roster:
    """Raises InputError. With no `layout`, each download's is worked out."""
    uploads: defaultdict[tuple[Layout, Owner], list[Upload]] = defaultdict(list)
    layouts, others = list[Layout](), list[ListedFile]()
    with ExitStack() as stack:
        for files, source in _open_all([*dict.fromkeys(paths)], stack):
            layouts.append(used := layout or detect_layout(files))
            placing = place_files(files, used)
            if layout and used is not Layout.FILES and not _fits(placing, used):
                raise InputError(
                    tr_format("No file here is laid out as {layout}.", layout=used.label)
                )
            for file, upload in zip(files, placing, strict=True):
                if upload := upload or _as_loose(file, used):
                    owner = _within(source, len(paths), upload.owner)
                    uploads[_layout_of(upload, used), owner].append(upload)
                elif file.name or file.is_ignored:
                    others.append(ListedFile(file.path))
        if len(uploads) > MOST_STUDENTS:
            raise InputError(
                tr_format("A class can have at most {most} students.", most=MOST_STUDENTS)
            )
        names = Counter(owner.name for _, owner in uploads)
        students = [
            _read_student(own, owner, kind, wanted, is_unique=names[owner.name] == 1)
            for (kind, owner), own in uploads.items()
        ]
    if len({each.key for each in students}) < len(students):
        raise InputError(tr("These downloads are from different systems. Open one at a time."))
    if all(each.is_a_document for each in students):
        raise InputError(tr("There is no file of Python, Java, C++ or C to check."))
    return Roster(sort_students(students), layouts[0], others)


def _open_all(paths: Sequence[Path], stack: ExitStack) -> Iterator[tuple[list[File], Path | None]]:
    """The files of each download, with its path. Files that were named one by one count as one."""
    for path in filter(is_download, paths):
        yield stack.enter_context(open_download(path)), path
    if named := [path for path in paths if not is_download(path)]:
        yield [file_at(path, (path.name,))._replace(source=path) for path in named], None


def _fits(placing: Sequence[Upload | None], layout: Layout) -> bool:
    by_hand = layout in (Layout.FOLDERS, Layout.SECTIONS)
    return any(each and (by_hand or not each.owner.place) for each in placing)


def _layout_of(upload: Upload, usual: Layout) -> Layout:
    """A stray folder or file has a layout of its own."""
    if upload.is_loose:
        return Layout.FILES
    return Layout.FOLDERS if upload.owner.place and usual is not Layout.SECTIONS else usual


def _within(source: Path | None, sources: int, owner: Owner) -> Owner:
    """Two downloads can each have a folder called Ann."""
    is_needed = source and sources > 1 and owner.place
    return owner._replace(place=f"{source}/{owner.place}") if is_needed else owner


def _as_loose(file: File, layout: Layout) -> Upload | None:
    is_by_hand = layout in (Layout.FILES, Layout.FOLDERS, Layout.SECTIONS)
    is_document = is_by_hand and not file.is_ignored and _DOCUMENT.search(file.name)
    if not (file.source or is_document or find_code(file, file.name)):
        return None
    owner = Owner(file.name, place=str(file.source or file.path))
    return Upload(file, owner, file.name, is_loose=True)


def _read_student(
    uploads: Sequence[Upload], owner: Owner, layout: Layout, wanted: Problem | None, is_unique: bool
) -> Student:
    own = [each for each in uploads if each.own_path and (each.file.name or each.file.is_ignored)]
    found = {} if (problem := _past_limits(own)) else _find_all_code(own)
    solutions = _find_solutions(found, wanted)
    replaced = _find_replaced(solutions, found)
    counted = [each for each in solutions if each not in replaced]
    counted += _find_rivals(counted, found, wanted)
    unread = [] if counted else [each for each in own if not each.is_receipt] or own
    different = {found[each].solution: found[each] for each in reversed(counted)}
    work = [*reversed(different.values())] or [_to_read(unread, problem)]
    fates = dict.fromkeys(unread, Fate.TO_READ) | dict.fromkeys(replaced, Fate.REPLACED)
    fates |= {each: Fate.CHECKED if found[each].solution else Fate.TO_READ for each in counted}
    files = [
        ListedFile(each.file.path, fates.get(each, Fate.OTHER), _path(replaced.get(each)))
        for each in own
    ]
    others = [each for each in own if each not in fates and not each.is_receipt]
    doubtful = (e for e in (*others, *unread) if _may_hide_a_solution(e, found.get(e), wanted))
    name = owner.name if is_unique or owner.id else owner.place or owner.name
    section = Path(owner.place).parent.name if layout is Layout.SECTIONS else ""
    return Student(
        student_key(name, owner.id or section),
        name,
        work,
        owner.id,
        layout,
        files,
        late=any(each.late for each in counted or own),
        attempts=len({each.attempt for each in replaced}) + 1,
        has_later_file=any(_is_later(each, counted) for each in others),
        feedback_prefix=(counted or uploads)[0].feedback_prefix,
        attempt=max((each.attempt for each in counted or own), default=()),
        other_code=next((each.own_path for each in doubtful), ""),
    )


def _may_hide_a_solution(upload: Upload, code: Submission | None, wanted: Problem | None) -> bool:
    if code:
        return bool(code.problem) or _may_solve(code, wanted)
    return not upload.file.is_ignored and bool(_ARCHIVE.search(upload.file.name))


def _path(upload: Upload | None) -> str:
    return upload.file.path if upload else ""


def _past_limits(own: Sequence[Upload]) -> str:
    """Says why one student's files are too many to look through, if they are."""
    size = sum(min(each.file.size, LARGEST_FILE) for each in own if may_hold_code(each.file))
    if len(own) <= MOST_FILES_EACH and size <= MOST_BYTES_EACH:
        return ""
    template = tr("One student's work can have at most {files} files, with {size} MB of code.")
    return format_message(template, files=MOST_FILES_EACH, size=MOST_BYTES_EACH // 10**6)


def _find_all_code(own: Sequence[Upload]) -> dict[Upload, Submission]:
    def find(upload: Upload) -> Submission | None:
        file, name = upload.file, upload.own_path
        found = (find_code_in_receipt if upload.is_receipt else find_code)(file, name)
        is_named = upload.is_loose and file.source
        return found or (read_source(file, name, Path(file.name)) if is_named else None)

    return {each: submission for each in own if (submission := find(each))}


def _find_solutions(found: Mapping[Upload, Submission], wanted: Problem | None) -> list[Upload]:
    """Those that define the solution, or failing that, whatever comes closest."""
    solved = {each: submission.solves for each, submission in found.items()}
    return (
        [each for each in found if wanted in solved[each]]
        or [each for each in found if wanted and _may_solve(found[each], wanted)]
        or [each for each in found if solved[each]]
        or [each for each in found if _may_solve(found[each], None)]
        or [*found][:1]
    )


def _may_solve(submission: Submission, wanted: Problem | None) -> bool:
    """Whether it looks like a solution under another name."""
    seems = submission.seems_to_solve
    fits = wanted in seems if wanted else bool(seems)
    return fits and not (submission.solves or submission.only_calls_a_solution)


def _find_replaced(
    solutions: Sequence[Upload], found: Mapping[Upload, Submission]
) -> dict[Upload, Upload]:
    """Each solution that a later one for the same problem replaces, with the latest of those."""
    latest: dict[object, Upload] = {}
    task = {each: (each.series, *found[each].seems_to_solve) for each in solutions if each.attempt}
    for each in sorted(task, key=lambda each: each.attempt):
        latest[task[each]] = each
    return {each: last for each in task if (last := latest[task[each]]).attempt > each.attempt}


def _find_rivals(
    counted: Sequence[Upload], found: Mapping[Upload, Submission], wanted: Problem | None
) -> list[Upload]:
    """Later uploads that may be meant to replace the solution. Only the teacher can tell."""
    series = {each.series for each in counted}
    later = (each for each in found if each.series in series and _is_later(each, counted))
    return [each for each in later if found[each].problem or _may_solve(found[each], wanted)]


def _is_later(upload: Upload, counted: Sequence[Upload]) -> bool:
    return bool(counted) and all(each.attempt and upload.attempt > each.attempt for each in counted)


def _to_read(unread: Sequence[Upload], problem: str) -> Submission:
    """Past the limits, not even a checksum reads them."""
    files = [(each.own_path, each.file) for each in unread]
    if problem:
        files = [(name, File(file.parts, file.size, crc=file.crc or 0)) for name, file in files]
    return unread_submission(files, problem)
