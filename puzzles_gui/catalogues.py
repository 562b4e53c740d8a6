"""The languages that ship with the app. Each is a .po file and a folder of lessons."""

from pathlib import Path
from typing import TYPE_CHECKING

from puzzles_gui.assets import asset
from puzzles_gui.translation import ENGLISH, install_catalogue, language_in_use

if TYPE_CHECKING:
    from polib import POFile


def languages() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in asset("languages").glob("*.po"))]


def use_language(language: str) -> None:
    if language != ENGLISH:
        install_catalogue(language, compile_catalogue(asset("languages", f"{language}.po")))


def compile_catalogue(path: Path) -> bytes:
    """At each start, so that no compiled copy can fall behind its source."""
    return _parse(path.read_text(encoding="utf-8-sig")).to_binary()


def native_name_of(language: str) -> str:
    """Only the file's header is read."""
    if language == ENGLISH:
        return "English"
    text = asset("languages", f"{language}.po").read_text(encoding="utf-8-sig")
    return _parse(text.partition("\n\n")[0]).metadata.get("Language-Team", language)


def built_in_lessons() -> list[Path]:
    """One that has not been translated stays in English."""
    folder = asset("lessons", language_in_use())
    english = sorted(asset("lessons").glob("*.toml"))
    return [folder / path.name if (folder / path.name).exists() else path for path in english]


def _parse(text: str) -> "POFile":
    from polib import pofile  # noqa: PLC0415 - A start in English does without it.

    return pofile(text)
