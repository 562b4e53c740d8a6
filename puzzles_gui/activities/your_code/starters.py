"""The code that Start from offers. No file is read until one is chosen."""

from collections.abc import Callable, Collection
from functools import cache, partial
from typing import NamedTuple

from puzzles_gui.activities.listings import load_listing
from puzzles_gui.assets import asset
from puzzles_gui.checker.languages.table import LANGUAGES, CodeLanguage
from puzzles_gui.translation import tr


class Starter(NamedTuple):
    label: str
    read: Callable[[CodeLanguage], str]
    languages: Collection[CodeLanguage] = LANGUAGES


def starter_reader(puzzle_id: str, name: str) -> Callable[[CodeLanguage], str]:
    return partial(_read_starter, f"{puzzle_id}-{name}")


def usual_starters(puzzle_id: str, working: Callable[[CodeLanguage], str]) -> list[Starter]:
    """The empty solution comes first, since a new editor holds that."""
    empty = starter_reader(puzzle_id, "empty")
    return [Starter(tr("An empty solution"), empty), Starter(tr("The working solution"), working)]


@cache
def _read_starter(name: str, language: CodeLanguage) -> str:
    return asset("solutions", f"{name}{language.endings[0]}.txt").read_text(encoding="utf-8")


def listing_as_code(name: str, language: CodeLanguage, variant: str = "") -> str:
    """A listing is indented by two spaces to fit its panel, and the editor indents by four."""
    lines = (line.code for line in load_listing(name, language, variant))
    return "".join(f"{' ' * (len(line) - len(line.lstrip()))}{line}\n" for line in lines)
