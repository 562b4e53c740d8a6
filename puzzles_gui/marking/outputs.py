"""Refuses an output that would replace an input."""

from collections.abc import Collection, Sequence
from pathlib import Path

from puzzles_gui.files.saving import same_file
from puzzles_gui.files.stored import check_kind
from puzzles_gui.formatting import say
from puzzles_gui.parsing import InputError


def check_output(path: Path, endings: Collection[str], inputs: Sequence[Path]) -> None:
    """Any zip in the class's folder is read as a hand-in."""
    is_handed_in = path.suffix.lower() == ".zip" and path.exists()
    places = [path, *(path.absolute().parents if is_handed_in else ())]
    if any(same_file(place, each) for place in places for each in inputs):
        raise InputError(say("{path} is one of the inputs. Choose another.", path=path))
    check_kind(path, endings)
