"""Whose a file is, from its path as each school system writes it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from puzzles_gui.checker.source import is_solution
from puzzles_gui.marking.download import File

_MOODLE = r"(?P<folder>(?P<name>[^/]+)_(?P<id>\d+)_assignsubmission_[a-z]+_?)/?(?P<rest>.*)"
_CANVAS = (
    r"(?P<name>[^\W_]+)_(?P<late>LATE_)?(?P<id>\d+)_"
    r"((?P<upload>\d{4,})_|(?=(text|link)\.html$))(?P<rest>.+)"
)
_BLACKBOARD = r"[^/]+_(?P<id>[^_/]+)_attempt_(?P<stamp>\d{4}(-\d\d){5})(_(?P<rest>.+)|\.txt)"
_BRIGHTSPACE = r"(?P<id>\d+)-\d+ - (?P<name>[^/]+?) - (?P<date>[^/]+?)(/| - )(?P<rest>.*)"
_TEAMS = r"Submitted files/(?P<name>[^/]+)/([^/]+/(Version (?P<version>\d+)/)?)?(?P<rest>.*)"
_LAYOUTS = {
    re.compile(f"(?:^|/){pattern}$", re.DOTALL): system
    for pattern, system in (
        *((_MOODLE, "Moodle"), (_BLACKBOARD, "Blackboard"), (_BRIGHTSPACE, "Brightspace")),
        *((_TEAMS, "Teams"), (_CANVAS, "Canvas")),
    )
}


class OwnedFile(NamedTuple):
    file: File
    name: str
    id: str = ""
    own_path: str = ""
    """What the student called the file."""
    attempt: float | None = None
    """A later one is larger. With None, the order is unknown."""
    series: str = ""
    """Only attempts in the same one replace each other."""
    late: bool = False
    is_receipt: bool = False
    folder: str = ""
    """Moodle takes feedback back in a folder of this name."""
    system: str = ""


def placed_by_a_system(file: File) -> OwnedFile | None:
    path = "/".join(file.parts)
    if not (found := next(filter(None, (layout.search(path) for layout in _LAYOUTS)), None)):
        return None
    fields = found.groupdict("")
    own_path, id = fields["rest"], fields.get("id", "")
    placed = OwnedFile(file, fields.get("name", id), id, own_path, late=bool(fields.get("late")))
    placed = placed._replace(folder=fields.get("folder", ""), system=_LAYOUTS[found.re])
    if upload := fields.get("upload"):  # Canvas numbers each file, and adds -1 to a name it has.
        series = re.sub(r"-\d+(?=\.\w+$)", "", own_path.partition("/")[0])
        return placed._replace(attempt=int(upload), series=series)
    if stamp := fields.get("stamp"):
        return placed._replace(attempt=int(stamp.replace("-", "")), is_receipt=not own_path)
    if version := fields.get("version"):
        return placed._replace(attempt=int(version))
    return placed._replace(attempt=_moment(fields.get("date", "")))


def placed_by_hand(files: Sequence[File]) -> list[OwnedFile | None]:
    """A student is the first folder in which the paths differ. A file beside those is loose."""
    telling = [file for file in files if file.parts[1:] or is_solution(Path(file.name))]
    folders = {file.parts[:-1] for file in telling if file.name}
    above = {
        file.parts[:end] for file in telling for end in range(len(file.parts) - (not file.name))
    }
    folders |= {file.parts[:-1] for file in telling} - above  # The empty ones.
    shared = zip(*folders, strict=False)
    depth = next((i for i, names in enumerate(shared) if len(set(names)) > 1), None)
    depth = min(map(len, folders), default=0) if depth is None else depth
    return [
        OwnedFile(
            file,
            re.sub(r"(?i)\.zip$", "", file.parts[depth]),
            "",
            "/".join(file.parts[depth + 1 :]),
        )
        if len(file.parts) > depth + 1
        else None
        for file in files
    ]


def _moment(date: str) -> float | None:
    """Brightspace writes 926 PM for 9:26, in the site's language."""
    with suppress(ValueError):
        clear = re.sub(r"(\d\d) ([AP]M)$", r":\1 \2", date)
        return datetime.strptime(clear, "%b %d, %Y %I:%M %p").timestamp()
    return None
