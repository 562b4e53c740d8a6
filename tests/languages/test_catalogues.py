"""Each shipped language is complete, and fits the English that it stands for."""

import re
import tomllib
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from puzzles_gui.assets import asset
from puzzles_gui.catalogues import languages
from tests.languages.pseudo import pseudo
from tools import translations

ENGLISH = translations.english_messages()
EACH_LANGUAGE = pytest.mark.parametrize("language", languages()[1:])
WORDS = {"title", "goal", "text", "question", "answer", "notes", "items", "target"}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


def faults(catalog):
    for english in filter(lambda each: each.id, ENGLISH):
        message = catalog.get(english.id, english.context)
        if not message or message.fuzzy or not all(forms(message.string)):
            yield f"missing: {english.id}"
            continue
        # A form for one may leave the count out, and one for every count must have all fields.
        *few, last = map(fields, forms(message.string))
        wanted = fields(forms(english.id)[-1])
        if last != wanted or not all(each <= wanted for each in few):
            yield f"other fields: {english.id}"


def catalogue_of(language):
    with asset("languages", f"{language}.po").open("rb") as file:
        return read_po(file)


@EACH_LANGUAGE
def test_every_message_is_translated_with_the_same_fields(language):
    assert list(faults(catalogue_of(language))) == [], "See docs/translating.md."


@pytest.mark.parametrize(
    ("translation", "fault"), [("", "missing"), ("Nivel {nivel}", "other"), ("Nivel", "other")]
)
def test_a_bad_translation_is_noticed(translation, fault):
    catalog = catalogue_of("es")
    catalog["Level {level}"].string = translation
    assert [each.split()[0].rstrip(":") for each in faults(catalog)] == [fault]


@EACH_LANGUAGE
def test_a_lesson_differs_from_the_english_only_in_its_words(language):
    def outline(table):
        return {
            key: list(map(outline, value)) if key == "case" else key in WORDS or value
            for key, value in table.items()
        }

    for english in asset("lessons").glob("*.toml"):
        paths = english, asset("lessons", language, english.name)
        ours, theirs = (tomllib.loads(path.read_text(encoding="utf-8")) for path in paths)
        assert outline(theirs) == outline(ours)
        assert theirs["title"] != ours["title"]


def test_a_new_language_starts_as_a_file_with_every_message(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(translations, "LANGUAGES", tmp_path)
    translations.main(["fr"])
    assert re.fullmatch(r"fr.po: (\d+) of \1 messages to do\n", capsys.readouterr().out)
    assert "Language-Team: Français" in (tmp_path / "fr.po").read_text(encoding="utf-8")


def test_the_pseudo_language_is_longer_and_marked_and_keeps_its_fields():
    made = pseudo("Press Next to watch {player}")
    assert (made[0], made[-9:], len(made) - 8) == ("[", "{player}]", 28)
