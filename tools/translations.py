"""Brings each language's .po file up to date with the messages in the source.

python run.py translations [NEW_LANGUAGE...]
"""

import sys
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = ROOT / "resources" / "languages"
_MARKS = {
    "tr": None,
    "tr_format": None,
    "mark_for_translation": None,
    "tr_as": ((1, "c"), 2),
    "tr_format_count": (1, 2),
    "plural": (1, 2),
}


def english_messages() -> Catalog:
    catalog = Catalog()
    found = extract_from_dir(ROOT / "puzzles_gui", keywords=_MARKS)
    for file, _, message, _, context in found:
        catalog.add(message, locations=[(Path(file).as_posix(), 0)], context=context)
    return catalog


def update(language: str, english: Catalog) -> int:
    """Returns how many messages still want a translation."""
    path = LANGUAGES / f"{language}.po"
    catalog = read_po(BytesIO(path.read_bytes())) if path.exists() else _empty(language)
    catalog.update(english, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)
    return sum(not _is_done(each.string) or each.fuzzy for each in catalog if each.id)


def _empty(language: str) -> Catalog:
    """View > Language shows its Language-Team."""
    name = (Locale.parse(language).display_name or language).capitalize()
    return Catalog(
        language,
        header_comment="",
        project="Puzzles",
        version="",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=name,
        fuzzy=False,
    )


def _is_done(translation: object) -> bool:
    return all(translation) if isinstance(translation, tuple | list) else bool(translation)


def main(new_languages: list[str]) -> None:
    english = english_messages()
    for language in sorted({*new_languages, *(path.stem for path in LANGUAGES.glob("*.po"))}):
        print(f"{language}.po: {update(language, english)} of {len(english)} messages to do")


if __name__ == "__main__":
    main(sys.argv[1:])
