import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from puzzles_gui.catalogues import built_in_lessons
from puzzles_gui.lessons.reader import load_lesson
from tests.lessons.test_format_2 import PRIVATE, SAMPLE, contents
from tests.needs import EACH_KIND_OF_LINK

SAVE = "Save a copy for students"
LESSONS = [SAMPLE, SAMPLE.with_name("format-1.toml"), *built_in_lessons()]


@pytest.mark.parametrize("original", LESSONS, ids=lambda path: path.stem)
def test_the_copy_is_the_same_lesson_without_its_notes(app, original, tmp_path, save_to):
    app.window.files.open(original)
    save_to(path := tmp_path / "copy.toml")
    app.menu(SAVE)
    lesson, copy = load_lesson(original).lesson, load_lesson(path)
    assert any(entry.notes for entry in lesson.entries)
    without_notes = tuple(replace(entry, notes="") for entry in lesson.entries)
    assert contents(copy.lesson) == contents(replace(lesson, entries=without_notes))
    assert copy.warnings == []
    assert app.window.workspace.open_lesson.lesson.entries[0].notes == lesson.entries[0].notes


def test_the_copy_has_no_comments_and_no_keys_of_the_teachers_own(app, tmp_path, save_to):
    original = tmp_path / "mine.toml"
    original.write_text(f"# a secret\n{PRIVATE}")
    app.window.files.open(original)
    save_to(path := tmp_path / "copy.toml")
    app.menu(SAVE)
    text = path.read_text()
    assert "never advances" in text
    assert [w for w in ("#", "my goal", "line one", "a few", "room", "window") if w in text] == []


@EACH_KIND_OF_LINK
def test_the_copy_never_replaces_the_lesson(app, tmp_path, save_to, make_link):
    original = Path(shutil.copy(SAMPLE, tmp_path))
    app.window.files.open(original)
    make_link(link := tmp_path / "link.toml", original)
    save_to(link)
    app.menu(SAVE)
    assert original.read_bytes() == SAMPLE.read_bytes()
    assert "own file" in app.everything_readable()
