import html
import json
import re

import pytest

from puzzles_gui.assets import asset
from puzzles_gui.cli import main
from puzzles_gui.formatting import tr_format
from puzzles_gui.lessons.reader import load_lesson
from tests.boards import numbered_round

BUILT_IN = sorted(asset("lessons").glob("*.toml"))

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def export(tmp_path):
    def page_of(*arguments):
        assert main([*map(str, arguments), "--export", str(tmp_path / "a.html")]) == 0
        return (tmp_path / "a.html").read_text(encoding="utf-8")

    return page_of


def screens(page):
    sections = re.findall(r"<section.*?</section>", page, re.DOTALL)
    return [html.unescape(re.sub(r"<[^>]*>", "", section)) for section in sections]


def first_with(text, texts):
    return next(index for index, each in enumerate(texts) if text in each)


@pytest.mark.parametrize("path", BUILT_IN, ids=lambda path: path.stem)
def test_a_built_in_lesson_is_one_small_file_with_questions_first_and_no_notes(
    export, capsys, path
):
    page = export(path)
    assert not capsys.readouterr().err
    assert len(page.encode()) < 5_000_000
    assert not re.search(r"\b(src=|href=\"[^#])|url\(|@import", page)
    texts = screens(page)
    for entry in load_lesson(path).lesson.entries:
        assert not any(line in html.unescape(page) for line in entry.notes.splitlines() if line)
        if entry.answer:
            assert first_with(entry.question or entry.text, texts) < first_with(entry.answer, texts)


def test_a_mystery_keeps_its_bug_until_the_answer(export, tmp_path):
    lesson = tmp_path / "a.toml"
    lesson.write_text(
        'format = 2\n[[case]]\npuzzle = "guess"\nn = 10\npick = 7\nbug = "stops too early"\n'
        'mystery = true\nask_at = "end"\nquestion = "Which line?"'
    )
    *steps, question, answer = screens(export(lesson))
    assert "Which line?" in question
    assert "low <= high" in answer
    assert not any("low <= high" in text for text in (*steps, question))


def test_a_long_run_is_shortened_with_a_note(export):
    texts = screens(export("--stones", "[1, 2] * 500000"))
    assert len(texts) == 123
    assert all("steps 82 to 999,959 are left out" in text for text in texts)
    assert "so Alice wins" in texts[-1]


def test_a_users_text_stays_text(export, tmp_path):
    text = "</title></script><img> &amp; $script"
    fields = "".join(f'{key} = "{text}"\n' for key in ("title", "question", "answer"))
    lesson = tmp_path / "a.toml"
    lesson.write_text(
        f'format = 2\ntitle = "{text}"\n[[case]]\npuzzle = "slide"\ntext = "{text}"\n{fields}'
        f'[[case]]\npuzzle = "guess"\nn = 3\nmode = "your code"\ncode = "# {text}"\n{fields}'
    )
    page = export(lesson)
    assert "<img" not in page
    assert (page.count("</script>"), page.count("</title>")) == (2, 1)
    assert all(text in screen for screen in screens(page))


def test_the_winner_waits_for_the_end_of_a_game_that_was_asked_about(export, tmp_path):
    (path := tmp_path / "a.toml").write_text(
        'format = 2\n[[case]]\npuzzle = "stones"\nstones = [1, 2]\nquestion = "Well?"\n'
    )
    assert ["Alice wins" in each for each in screens(export(path))] == [False, False, False, True]


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_pages_hints_are_the_apps_for_any_number(export, level):
    for number in range(1, 9):
        page = export("--practice", "guess", "--level", level, "--round", number)
        blocks = re.findall(r'<script type="application/json">(.*?)</script>', page)[:8]
        questions = numbered_round("guess", level, number).questions
        for question, parts in zip(questions, map(json.loads, blocks), strict=True):
            part = parts[0]
            while question.typed and not question.finished:
                right = question.solution()
                for answer in {*range(70), *range(max(0, right - 9), right + 9), 10**9} - {right}:
                    hint = [text for start, text in part["hints"] if start <= answer][-1]
                    assert tr_format(hint, answer=answer) == question.grade(answer).text
                question, part = question.grade(right)[0], parts[part["answers"][str(right)][2]]
