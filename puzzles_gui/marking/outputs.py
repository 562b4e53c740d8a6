"""What the window and the command line both check and say when they write marks."""

from collections.abc import Collection, Sequence
from pathlib import Path

from puzzles_gui.files.saving import same_file
from puzzles_gui.files.stored import check_kind
from puzzles_gui.formatting import tr_format
from puzzles_gui.marking.layout import Layout
from puzzles_gui.marking.marks import Row
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr


def check_output(path: Path, endings: Collection[str], inputs: Sequence[Path]) -> None:
    """Refuses one that would replace an input, which any zip in the class's folder is."""
    is_handed_in = path.suffix.lower() == ".zip" and path.exists()
    places = [path, *(path.absolute().parents if is_handed_in else ())]
    if any(same_file(place, each) for place in places for each in inputs):
        raise InputError(tr_format("{path} is one of the inputs. Choose another.", path=path))
    check_kind(path, endings)


def upload_advice(rows: Sequence[Row]) -> str:
    if not any(row.student.layout is Layout.MOODLE for row in rows):
        return ""
    return tr(
        "In Moodle, upload the marks first. "
        "Once feedback is uploaded, it refuses an older worksheet."
    )
