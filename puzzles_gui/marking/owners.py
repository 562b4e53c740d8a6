"""Whose a file is, from its path. One layout applies to the whole of a download."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from puzzles_gui.checker.source import is_solution
from puzzles_gui.files.text import decode
from puzzles_gui.marking.download import File, is_zip
from puzzles_gui.marking.layout import Layout
from puzzles_gui.parsing import InputError

_MOODLE = re.compile(
    r"(?:^|/)(?P<folder>(?P<name>[^/]+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+_?)/?(?P<rest>.*)",
    re.S,
)
_CANVAS = re.compile(
    r"(?P<prefix>(?:(?P<early>LATE_)?anon_(?P<token>[A-Za-z0-9]{5})"
    r"|(?P<name>[^/]+?)_(?P<late>LATE_|late_)?(?P<id>\d+))"
    r"_(?:(?P<upload>\d+)_|(?=(?:text|link)\.html$)))(?P<rest>.+)",
    re.S,
)
_CANVAS_COPY = re.compile(r"-(\d{1,9})(?=\.\w+$)")
_BLACKBOARD = re.compile(
    r"(?:^|/)(?P<head>[^/]+?)_attempt_(?P<stamp>\d{4}(?:-\d\d){5})(?:_(?P<rest>.+)|\.txt$)", re.S
)
_BRIGHTSPACE = re.compile(
    r"(?:^|/)(?P<id>\d+)-\d+ - (?P<name>[^/]+?) - (?P<date>(?:(?! - )[^/])*?\d{4}[^/]*?)"
    r"(?:/| - )(?P<rest>.*)",
    re.S,
)
_TEAMS = re.compile(
    r"(?:^|/)Submitted files/(?P<name>[^/]+)/"
    r"(?:(?P<task>(?!Version \d+/)[^/]+)/)?(?:Version (?P<version>\d+)/)?(?P<rest>.*)",
    re.S,
)
_TEAMS_DRAFTS = "Working files"
_MONTHS = "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"
_DATE = re.compile(
    rf"(?i)(?:(?P<day>\d\d?) )?(?P<month>{'|'.join(_MONTHS)})\w*\.?(?: (?P<us_day>\d\d?))?,? "
    r"(?P<year>\d{4}) (?P<hour>\d\d?)\D?(?P<minute>\d\d)\s?(?P<half>[AP]M)?"
)


class Owner(NamedTuple):
    name: str
    id: str = ""
    place: str = ""
    """The path of their folder or file, which tells apart two who have one name and no ID."""


class Upload(NamedTuple):
    """A file, with what its path says about it."""

    file: File
    owner: Owner
    own_path: str = ""
    """What the student called it."""
    attempt: tuple[int, ...] = ()
    """A later one is larger. It is empty if the order is unknown."""
    series: str = ""
    """Only attempts in the same one replace each other."""
    late: bool = False
    is_receipt: bool = False
    is_loose: bool = False
    """Whether the file is all that is known of its student."""
    feedback_prefix: str = ""
    """How a file's path must start for the school's system to take it back as feedback."""


Placing = list[Upload | None]
"""For each file of a download. None is for one that has no place in the layout."""


def detect_layout(files: Sequence[File]) -> Layout:
    """A system's, if most of what lies at the top of the download is named its way."""
    depth = _wrapper_depth(files)
    for layout in _SYSTEMS:
        uploads = _SYSTEMS[layout](files, depth)
        fits: defaultdict[str, bool] = defaultdict(bool)
        for file, upload in zip(files, uploads, strict=True):
            if upload or (_is_telling(file, depth) and _TEAMS_DRAFTS not in file.parts):
                fits[file.parts[min(depth, len(file.parts) - 1)]] |= upload is not None
        is_sure = layout is not Layout.CANVAS or _is_a_canvas_class(uploads)
        if is_sure and 2 * sum(fits.values()) > len(fits):
            return layout
    return Layout.FOLDERS if any(_by_folder(files, depth)) else Layout.FILES


def place_files(files: Sequence[File], layout: Layout) -> Placing:
    """Beside a layout's own files, a folder is a student too, so that nobody is left out."""
    depth = _wrapper_depth(files)
    if layout is Layout.FILES:
        return [_by_file(file, depth) for file in files]
    if layout is Layout.SECTIONS:  # With only one section, that looks like a wrapper.
        nested = _by_folder(files, depth + 1)
        return [one or other for one, other in zip(nested, _by_folder(files, depth), strict=True)]
    if layout is Layout.FOLDERS:
        uploads = _by_folder(files, depth)
        return uploads if any(uploads) or not depth else _by_folder(files, depth - 1)
    uploads = _SYSTEMS[layout](files, depth)
    if layout is Layout.TEAMS:
        return uploads
    taken = {each.file.parts[: depth + 1] for each in uploads if each}
    return [
        own or (None if file.parts[: depth + 1] in taken else other)
        for file, own, other in zip(files, uploads, _by_folder(files, depth), strict=True)
    ]


def _is_telling(file: File, depth: int) -> bool:
    """A note or a hidden folder beside the students' work says nothing about the layout."""
    inside = len(file.parts) - depth - 1 - (file.is_ignored and not file.name)
    return inside > 0 or (inside == 0 and not file.is_ignored and is_solution(Path(file.name)))


def _wrapper_depth(files: Sequence[File]) -> int:
    """How many folders lie around the whole class."""
    telling = [file for file in files if _is_telling(file, 0)]
    folders = [file.parts[: -2 if file.is_ignored and not file.name else -1] for file in telling]
    depth = _count_shared(folders)
    if telling and (deeper := [file for file in telling if _is_telling(file, depth)]):
        return depth if len(deeper) == len(telling) else max(depth, _wrapper_depth(deeper))
    return depth


def _count_shared(paths: Sequence[Sequence[str]]) -> int:
    """How many parts they all start with."""
    return len([*takewhile(lambda parts: len(set(parts)) == 1, zip(*paths, strict=False))])


def _by_folder(files: Sequence[File], depth: int) -> Placing:
    def place(file: File) -> Upload | None:
        if len(file.parts) - (file.is_ignored and not file.name) <= depth + 1:
            is_unopened = len(file.parts) == depth + 1 and is_zip(file.name)
            if not is_unopened:
                return None
        name = re.sub(r"(?i)\.zip$", "", file.parts[depth])
        owner = Owner(name, place="/".join((*file.parts[:depth], name)))
        is_in_folder = len(file.parts) > depth + 1
        return Upload(file, owner, "/".join(file.parts[depth + is_in_folder :]))

    return [*map(place, files)]


def _by_file(file: File, depth: int) -> Upload | None:
    """A zip is one student's, whatever is in it."""
    end = next((i for i, part in enumerate(file.parts) if i >= depth and is_zip(part)), None)
    return None if end is None else _by_folder([file], end)[0]


def _moodle(files: Sequence[File], _depth: int) -> Placing:
    def place(file: File) -> Upload | None:
        if not (found := _MOODLE.search(file.path)):
            return None
        owner = Owner(found["name"], found["id"] or "")
        return Upload(file, owner, found["rest"], feedback_prefix=f"{found['folder']}/")

    return [*map(place, files)]


def _canvas(files: Sequence[File], depth: int) -> Placing:
    def place(file: File) -> Upload | None:
        # A download of one zip has that as its wrapper.
        start = min(depth, next((i for i, p in enumerate(file.parts) if _is_upload(p)), depth))
        top, *inner = file.parts[start:] or ("",)
        if (inner and not is_zip(top)) or not (found := _CANVAS.fullmatch(top)):
            return None
        return Upload(
            file,
            Owner(found["name"] or "anon", found["id"] or found["token"]),
            "/".join((found["rest"], *inner)),
            attempt=(int(found["upload"]),) if found["upload"] else (),
            series=found["rest"],
            late=bool(found["late"] or found["early"]),
            feedback_prefix=found["prefix"],
        )

    return _join_renumbered([*map(place, files)])


def _join_renumbered(uploads: Placing) -> Placing:
    """Canvas adds -1, -2 and so on to a name that it has. Numbers that go down are not its own."""

    def series_of(upload: Upload) -> tuple[Owner, str]:
        return upload.owner, _CANVAS_COPY.sub("", upload.series)

    numbers = defaultdict[tuple[Owner, str], list[int]](list)
    for each in sorted(filter(None, uploads), key=lambda each: each.attempt):
        found = _CANVAS_COPY.search(each.series)
        numbers[series_of(each)].append(int(found[1]) if found else 0)
    rising = {key for key, each in numbers.items() if each == sorted(each)}
    return [
        each._replace(series=series_of(each)[1]) if each and series_of(each) in rising else each
        for each in uploads
    ]


def _is_upload(name: str) -> bool:
    return is_zip(name) and bool(_CANVAS.fullmatch(name))


def _is_a_canvas_class(uploads: Placing) -> bool:
    """Names such as lab_3_2026_a.py fit its pattern too, but do not give each ID one name."""
    owners = {each.owner for each in uploads if each}
    names, ids = {each.name for each in owners}, {each.id for each in owners}
    return len(ids) == len(owners) > 1 and (len(names) > 1 or names == {"anon"})


def _blackboard(files: Sequence[File], _depth: int) -> Placing:
    """Both the task's name and a username may have _ in them, so only a receipt can part them."""
    matches = [_BLACKBOARD.search(file.path) for file in files]
    owners = {
        found["head"]: owner
        for file, found in zip(files, matches, strict=True)
        if found and not found["rest"] and (owner := _read_receipt(file, found["head"]))
    }
    heads = {found["head"] for found in matches if found}
    tasks = {head.removesuffix(owner.id) for head, owner in owners.items()}
    shared = _count_shared([head.split("_")[:-1] for head in heads])
    for head in heads - owners.keys():
        task = max(filter(head.startswith, tasks), key=len, default="")
        name = head.removeprefix(task) if task else "_".join(head.split("_")[shared:])
        owners[head] = Owner(name, name if task or shared == 1 else "")

    def place(file: File, found: re.Match[str]) -> Upload:
        attempt, rest = tuple(map(int, found["stamp"].split("-"))), found["rest"]
        return Upload(file, owners[found["head"]], rest or file.name, attempt, is_receipt=not rest)

    return [found and place(file, found) for file, found in zip(files, matches, strict=True)]


def _read_receipt(file: File, head: str) -> Owner | None:
    try:
        first_line = decode(file.read())[0].lstrip().partition("\n")[0][:500]
    except InputError:
        return None
    found = re.fullmatch(r"[^:：]+[:：] *(.+) \(([^()]+)\)\s*", first_line)
    return Owner(found[1], found[2]) if found and head.endswith(f"_{found[2]}") else None


def _brightspace(files: Sequence[File], _depth: int) -> Placing:
    def place(file: File) -> Upload | None:
        if not (found := _BRIGHTSPACE.search(file.path)):
            return None
        owner = Owner(found["name"], found["id"])
        return Upload(file, owner, found["rest"], _read_date(found["date"]))

    return [*map(place, files)]


def _read_date(text: str) -> tuple[int, ...]:
    """Brightspace writes 926 PM for 9:26. strptime would depend on the desktop's locale."""
    found = _DATE.fullmatch(text.strip())
    if not (found and (day := found["day"] or found["us_day"])):
        return ()
    hour, half = int(found["hour"]), (found["half"] or "").upper()
    hour = hour % 12 + 12 * (half == "PM") if half else hour
    month = _MONTHS.index(found["month"].lower())
    return int(found["year"]), month, int(day), hour, int(found["minute"])


def _teams(files: Sequence[File], _depth: int) -> Placing:
    def place(file: File) -> Upload | None:
        if not (found := _TEAMS.search(file.path)):
            return None
        attempt = (int(found["version"]),) if found["version"] else ()
        return Upload(file, Owner(found["name"]), found["rest"], attempt, found["task"] or "")

    return [*map(place, files)]


_SYSTEMS: dict[Layout, Callable[[Sequence[File], int], Placing]] = {
    Layout.MOODLE: _moodle,
    Layout.BLACKBOARD: _blackboard,
    Layout.BRIGHTSPACE: _brightspace,
    Layout.TEAMS: _teams,
    Layout.CANVAS: _canvas,
}
