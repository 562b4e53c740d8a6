"""No built-in lesson tells a general result before the answer that is meant to tell it."""

import re

import pytest

from puzzles_gui.assets import asset
from puzzles_gui.cli import main
from puzzles_gui.lessons.reader import load_lesson
from tests.render.test_exports import pages
from tests.render.test_web_page import screens

BUILT_IN = sorted(asset("lessons").glob("*.toml"))
RESULTS = {
    "1-halving": {
        r"at most \d|Worst case|log n|one more guess": "Counting up can take over 11 days",
    },
    "3-stone-rule": {
        # On paper the answers come last, and the next case builds on this one.
        r"[Rr]emainder": "10, 31 and 22|We add a 3",
        r"both other heaps|both 1s and 2s|c\[1\] > 0": "Whenever the pile has both",
        r"gap of 3|>= 3": "When the heaps of 1s and 2s have a gap",
    },
}
"""By lesson: the signs of each result, and the start of the answer that first tells it."""

pytestmark = pytest.mark.usefixtures("qapp")


def walk(app, path):
    """All that could be read on each screen, with Next alone."""
    app.window.preferences.set("reduced_motion", True)
    app.window.files.open(path)
    app.window.presentation.set_in_window(True)
    while True:
        yield " ".join(app.everything_readable().split())
        if not app.window.presentation.lesson_run.can_go_forward():
            return
        app.press("PgDown")


@pytest.fixture(params=["window", "handout", "worksheet", "page"])
def read(request, tmp_path):
    def texts_of(path):
        if request.param == "window":
            return list(walk(request.getfixturevalue("app"), path))
        option = "--worksheet" if request.param == "worksheet" else "--export"
        made = tmp_path / ("a.html" if request.param == "page" else "a.pdf")
        assert main([str(path), option, str(made)]) == 0
        return screens(made.read_text("utf-8")) if request.param == "page" else pages(made)

    return texts_of


@pytest.mark.parametrize("path", BUILT_IN, ids=lambda path: path.stem)
def test_no_answer_or_general_result_comes_early(read, path):
    texts = [" ".join(text.split()) for text in read(path)]
    whole = "\n".join(texts)
    for entry in load_lesson(path).lesson.entries:
        question, answer = (" ".join(each.split()) for each in (entry.question, entry.answer))
        if question and answer and question in whole:
            assert whole.index(question) < whole.index(answer)
    for signs, answer in RESULTS.get(path.stem, {}).items():
        told = next(index for index, text in enumerate(texts) if re.search(answer, text))
        assert not re.findall(signs, " ".join(texts[:told]))
        assert re.search(signs, " ".join(texts[told:]))
    assert not re.findall(r"\d\. \d+ is ", whole)  # "7. 7 is too high" reads as a decimal.


@pytest.mark.parametrize("path", BUILT_IN, ids=lambda path: path.stem)
def test_an_answer_comes_within_five_presses_of_its_question(app, path):
    texts = list(walk(app, path))
    for entry in load_lesson(path).lesson.entries:
        if entry.question and entry.answer:
            asked, told = (
                next(i for i, text in enumerate(texts) if " ".join(words.split()) in text)
                for words in (entry.question, entry.answer)
            )
            assert 0 < told - asked <= 5


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("", True),
        ("explain = false", False),
        ('question = "Most?"\nanswer = "Seven."', False),
        ('question = "Most?"\nanswer = "Seven."\nexplain = true', True),
    ],
)
def test_explain_overrules_the_question(app, tmp_path, keys, shown):
    (path := tmp_path / "a.toml").write_text(
        f'format = 2\n[[case]]\npuzzle = "guess"\nn = 100\npick = 73\n{keys}'
    )
    assert ("at most 7" in list(walk(app, path))[2]) == shown


def test_a_start_that_restores_a_lesson_shows_its_question(app, launch, tmp_path):
    (path := tmp_path / "a.toml").write_text(
        'format = 2\n[[case]]\npuzzle = "stones"\nstones = [1, 2]\nquestion = "Who wins?"'
    )
    app.window.preferences.remember_file(path)
    app.click("Lessons")
    [each for each in app.visible() if each.accessibleName() == "Start"][-1].click()
    app.window.close()
    readable = launch().everything_readable()
    assert ("Who wins?" in readable, "Alice wins" in readable) == (True, False)
