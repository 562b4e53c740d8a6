import xml.etree.ElementTree as ET
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from puzzles_gui.cli import main

LESSON = Path(__file__).parents[1] / "lessons" / "format-1.toml"
STAGED = LESSON.with_name("format-2.toml")

pytestmark = pytest.mark.usefixtures("qapp")


def pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def run(*arguments):
    assert main(list(map(str, arguments))) == 0


def test_an_svg_holds_the_finished_search_as_text(tmp_path):
    run("--n", 100, "--pick", 73, "--export", tmp_path / "a.svg")
    texts = [node.text for node in ET.parse(tmp_path / "a.svg").findall(".//{*}text")]
    assert {"73", "Found in 6 guesses"} <= set(texts)


def test_a_gif_rests_on_each_step(tmp_path):
    run("--stones", "1, 2", "--size", "480x270", "--export", tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as gif:
        durations = [gif.seek(i) or gif.info["duration"] for i in range(gif.n_frames)]
    assert sum(duration > 1000 for duration in durations) == 3
    assert len(durations) > 6


def test_a_lesson_exports_every_case_and_no_notes(tmp_path):
    run(LESSON, "--export", tmp_path / "a.pdf")
    text = " ".join(pages(tmp_path / "a.pdf"))
    assert "How many guesses could we need?" in text
    assert "guess(68) returns 1, so 68 is too low" in text
    assert "<b>&</b>" in text
    assert "Pile: 53 stones" in text
    assert "Take a few answers" not in text
    assert "Press Next" not in text


def test_a_long_run_is_shortened_with_a_note(tmp_path):
    run("--stones", "[1, 2] * 500000", "--export", tmp_path / "a.pdf")
    found = pages(tmp_path / "a.pdf")
    assert "steps 82 to 999,959 are left out" in found[0]
    assert "so Alice wins" in found[-1]


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_a_worksheet_keeps_its_answers_on_pages_of_their_own(tmp_path, paper, width):
    run(LESSON, "--worksheet", tmp_path / "a.pdf", "--paper", paper)
    found = pages(tmp_path / "a.pdf")
    key = next(index for index, page in enumerate(found) if "Answer key" in page)
    tasks, answers = " ".join(found[:key]), " ".join(found[key:])
    assert "looks for 73 among 1 to 100" in tasks
    assert "4 63 74 68 too low" in answers
    assert "so Alice wins" in answers
    assert not any(answer in tasks for answer in ("too low", "Alice wins"))
    assert "Name:" not in answers
    assert "Take a few answers" not in tasks + answers
    assert round(PdfReader(tmp_path / "a.pdf").pages[0].mediabox.width) == width


def test_a_handout_does_not_beat_the_adversary(tmp_path):
    case = '[[case]]\npuzzle = "guess"\nn = 30\npick = 15\nmode = "you guess"\nadversary = true'
    (tmp_path / "a.toml").write_text(case)
    run(tmp_path / "a.toml", "--export", tmp_path / "a.pdf")
    assert "in 5 guesses. There was no fixed pick" in pages(tmp_path / "a.pdf")[0]


def page_with(found, text):
    return next(index for index, page in enumerate(found) if text in page)


def test_a_handout_asks_then_shows_then_answers(tmp_path):
    run(STAGED, "--export", tmp_path / "a.pdf")
    found = pages(tmp_path / "a.pdf")
    assert "Two puzzles" in found[0]
    asked = page_with(found, "Who wins this pile?")
    assert not any(text in found[asked] for text in ("Alice wins", "A small pile", "whichever"))
    assert found[asked + 1].index("Alice takes") < found[asked + 1].index("whichever stone")
    assert page_with(found, "Twenty are enough") == page_with(found, "a million need?") + 1
    halving = found[page_with(found, "Halving a thousand")]
    assert "steps 3 to 19 are left out" in halving
    assert "731 is correct" in halving
    assert not any(code in halving for code in ("guessNumber", "guess(500)"))
    assert not any(note in " ".join(found) for note in ("late ones", "Count the hands"))


def test_a_handout_keeps_a_mystery_until_after_its_question(tmp_path):
    run(STAGED, "--export", tmp_path / "a.pdf")
    found = pages(tmp_path / "a.pdf")
    asked = page_with(found, "Which line would you change?")
    assert page_with(found, "endless loop") == asked - 1
    assert "guessNumber" in found[asked]
    assert page_with(found, "The fix is") == asked + 1
    assert "never advances" not in " ".join(found[: asked + 1]).lower()


def test_a_closing_question_follows_the_steps_and_its_answer_turns_the_page(tmp_path):
    case = 'puzzle = "guess"\nn = 3\npick = 2\nquestion = "Why?"\nanswer = "Luck."\nask_at = "end"'
    (tmp_path / "a.toml").write_text(f"format = 2\n[[case]]\n{case}")
    run(tmp_path / "a.toml", "--export", tmp_path / "a.pdf")
    first, second = pages(tmp_path / "a.pdf")
    assert first.index("What happens") < first.index("Why?")
    assert ("Luck." in first, "Luck." in second) == (False, True)


def test_a_worksheet_asks_the_lessons_questions_and_keeps_their_answers_for_the_key(tmp_path):
    run(STAGED, "--worksheet", tmp_path / "a.pdf")
    found = pages(tmp_path / "a.pdf")
    key = page_with(found, "Answer key")
    tasks, answers = " ".join(found[:key]), " ".join(found[key:])
    for text in ("To discuss: Who wins this pile?", "a million need?", "guessNumber"):
        assert text in tasks
    for answer in ("whichever stone", "Twenty are enough", "low = mid + 1"):
        assert (answer in tasks, answer in answers) == (False, True)
    for text in ("has a faulty line", "Two puzzles", "Count the hands"):
        assert text not in tasks + answers


def test_a_picture_shows_the_first_puzzle_or_else_the_slide(tmp_path, capsys):
    run(STAGED, "--export", tmp_path / "a.svg")
    assert "Halving a thousand" in (tmp_path / "a.svg").read_text(encoding="utf-8")
    lesson = tmp_path / "a.toml"
    lesson.write_text('format = 2\n[[case]]\npuzzle = "slide"\ntext = "Welcome"')
    for name in ("a.svg", "a.png", "a.gif", "a.pdf"):
        run(lesson, "--export", tmp_path / name, "--size", "480x270")
    assert "Welcome" in [n.text for n in ET.parse(tmp_path / "a.svg").findall(".//{*}text")]
    with pytest.raises(SystemExit, match="2"):
        run(lesson, "--worksheet", tmp_path / "w.pdf")
    assert "A worksheet needs a puzzle" in capsys.readouterr().err


def test_a_worksheet_keeps_a_number_to_guess_for_the_key_and_prints_a_bugs_program(tmp_path):
    lesson = tmp_path / "a.toml"
    case = '[[case]]\npuzzle = "guess"\nn = 900\n'
    lesson.write_text(
        f'{case}pick = 617\nmode = "you guess"\n{case}pick = 9\nbug = "never advances"'
    )
    run(lesson, "--worksheet", tmp_path / "a.pdf")
    found = pages(tmp_path / "a.pdf")
    key = page_with(found, "Answer key")
    tasks, answers = " ".join(found[:key]), " ".join(found[key:])
    assert ("617" in tasks, "617" in answers) == (False, True)
    assert "while low <= high:" in tasks


def test_a_worksheet_prints_a_cases_own_code(tmp_path):
    lesson = tmp_path / "a.toml"
    case = '[[case]]\npuzzle = "stones"\nstones = [1, 2]\nmode = "your code"\n'
    lesson.write_text(f'format = 2\n{case}code = "return mine < 3"')
    run(lesson, "--worksheet", tmp_path / "a.pdf")
    task, *_, key = pages(tmp_path / "a.pdf")
    assert "return mine < 3" in task
    assert ("True" in task, "True" in key) == (False, True)
