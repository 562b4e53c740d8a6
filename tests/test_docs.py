"""The docs' examples are run, and their lists are compared with the app's."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from PySide6.QtGui import QAction

from puzzles_gui.activities.lesson_keys.values import Table
from puzzles_gui.cli import main
from puzzles_gui.lessons.reader import read_lesson
from puzzles_gui.parsing import InputError, parse_number, parse_stones
from puzzles_gui.puzzles.guess.keys import SEARCH_KEYS
from puzzles_gui.puzzles.guess.page import VIEWS

ROOT = Path(__file__).parent.parent
PAGES = {
    path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}
REFERENCE = PAGES[ROOT / "docs" / "reference.md"]
ARCHITECTURE = PAGES[ROOT / "docs" / "architecture.md"]


def block(text, language):
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]


@pytest.mark.parametrize("page", ["mathematics.md", "reference.md"])
def test_the_python_examples(page):
    result = doctest.testfile(str(ROOT / "docs" / page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 2) == (0, True)


def test_the_typed_input_table():
    rows = re.findall(r"\| (number|stones) \| `(.*)` \| `?(.*?)`? \|", REFERENCE)
    assert len(rows) > 10
    for kind, text, expected in rows:
        try:
            reading = str((parse_number if kind == "number" else parse_stones)(text))
        except InputError:
            reading = "refused"
        assert reading == expected


def test_the_lesson_and_the_commands(qapp, tmp_path, monkeypatch):
    lesson = block(REFERENCE, "toml").encode()
    assert read_lesson(lesson).warnings == []
    monkeypatch.chdir(tmp_path)
    Path("lesson.toml").write_bytes(lesson)
    commands = block(REFERENCE, "sh")
    assert {main(shlex.split(command)[1:]) for command in commands.splitlines()} == {0}
    assert all(Path(name).stat().st_size for name in re.findall(r"\w+\.[a-z]{3,}", commands))


def test_the_recipes_add_a_view_and_a_key(launch, monkeypatch):
    names = {}
    for recipe in re.findall(r"```python\n(.*?)```", ARCHITECTURE, re.DOTALL):
        exec(recipe, names)
    monkeypatch.setitem(VIEWS, "tally", names["TALLY"])
    app = launch()
    app.click("Next", "Tally")
    assert "Guesses: 1" in app.drawn()
    keys = SEARCH_KEYS._replace(keys=[*SEARCH_KEYS.keys, names["SHOW_PICK"]])
    case = {"n": 100, "pick": 73, "view": "tally", "show_pick": True}
    assert keys.write(keys.read(Table(case))) == case


def test_every_option_is_documented(capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    options = set(re.findall(r"--[\w-]+", capsys.readouterr().out.partition("\n\n")[0]))
    assert len(options) > 15
    assert {option for option in options if f"`{option}" not in REFERENCE} == set()


def test_every_shortcut_is_documented_and_in_help(app):
    keys = {a.shortcut().toString() for a in app.window.findChildren(QAction)} - {""}
    keys = {key.replace("Pg", "Page ") for key in keys}
    assert len(keys) > 15
    app.press("F1")
    for text in (REFERENCE, app.find("Rules and keys").toPlainText()):
        assert {key for key in keys if key not in text} == set()


def test_every_link_leads_somewhere():
    links = [
        (page, to) for page, text in PAGES.items() for to in re.findall(r"\]\(([\w/.]+)", text)
    ]
    assert [to for page, to in links if not (page.parent / to).exists()] == []
