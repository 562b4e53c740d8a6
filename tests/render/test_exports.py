import xml.etree.ElementTree as ET
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from puzzles_gui.assets import asset
from puzzles_gui.cli import main
from puzzles_gui.lessons.reader import load_lesson
from tests.coder import STOPS_EARLY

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
    assert "68 is too low" in text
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
    assert "over 5 guesses" in pages(tmp_path / "a.pdf")[0]


def page_with(found, text):
    return next(index for index, page in enumerate(found) if text in page)


def test_a_handout_asks_first_and_has_its_answers_at_the_end(tmp_path):
    run(STAGED, "--export", tmp_path / "a.pdf")
    found = pages(tmp_path / "a.pdf")
    turn = page_with(found, "Answers and explanations")
    tasks, answers = " ".join(found[:turn]), " ".join(found[turn:])
    for text in ("Two puzzles", "Who wins this pile?", "endless loop", "guessNumber", "million"):
        assert text in tasks
    for text in ("Alice wins", "A small pile", "whichever", "Twenty are", "The fix is", "731 is"):
        assert (text in tasks, text in answers) == (False, True)
    assert "750 is too high. That" not in answers  # Its `steps` is 2.
    assert not any(note in tasks + answers for note in ("late ones", "Count the hands"))


@pytest.mark.parametrize("path", sorted(asset("lessons").glob("*.toml")), ids=lambda p: p.stem)
def test_a_handout_takes_about_a_page_for_each_case(tmp_path, path):
    run(path, "--export", tmp_path / "a.pdf")
    found = pages(tmp_path / "a.pdf")
    assert len(found) <= len(load_lesson(path).lesson.entries) + 2
    assert min(len(page.split()) for page in found) > 15


def test_the_teachers_copy_has_the_notes_and_the_answers(tmp_path):
    run(STAGED, "--teachers-copy", tmp_path / "a.pdf")
    text = " ".join(pages(tmp_path / "a.pdf"))
    assert all(each in text for each in ("late ones", "Count the hands", "Twenty are enough"))


def test_a_gif_plays_quickly_through_what_steps_leaves_out(tmp_path):
    case = 'puzzle = "stones"\nstones = [1, 4, 2, 5]\nsteps = 1'
    (tmp_path / "a.toml").write_text(f"format = 2\n[[case]]\n{case}")
    run(tmp_path / "a.toml", "--size", "480x270", "--export", tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as gif:
        durations = [gif.seek(i) or gif.info["duration"] for i in range(gif.n_frames)]
    assert sum(duration > 1000 for duration in durations) == 3


@pytest.mark.parametrize("runs", [False, True])
def test_code_has_results_only_if_it_is_run_and_then_on_a_case_that_it_fails(tmp_path, runs):
    case = f'puzzle = "guess"\nn = 9\npick = 5\nmode = "your code"\ncode = """{STOPS_EARLY}"""'
    (tmp_path / "a.toml").write_text(f"format = 2\n[[case]]\n{case}")
    run(tmp_path / "a.toml", "--export", tmp_path / "a.pdf", *["--run"] * runs)
    text = " ".join(pages(tmp_path / "a.pdf"))
    assert ("guessNumber" in text, "Wrong answer" in text, "What happens" in text) == (
        True,
        runs,
        runs,
    )
    assert "5 is correct" not in text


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
    for text in ("Who wins this pile?", "a million need?", "guessNumber"):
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


def test_a_key_answers_only_what_was_asked_and_names_a_slide_that_is_left_out(tmp_path, capsys):
    case = '[[case]]\npuzzle = "stones"\nstones = [1, 2]\n'
    slide = '[[case]]\npuzzle = "slide"\ntext = "Summary"\n'
    lesson = f'format = 2\n{case}question = "Why?"\n{slide}{case}answer = "Unasked."'
    (tmp_path / "a.toml").write_text(lesson)
    run(tmp_path / "a.toml", "--worksheet", tmp_path / "a.pdf", "--key", tmp_path / "key.pdf")
    sheet, key = (" ".join(pages(tmp_path / name)) for name in ("a.pdf", "key.pdf"))
    assert key.count("?") == sheet.count("?")
    assert "Unasked" not in key
    assert all("leaves out case 2 of" in each for each in (key, capsys.readouterr().err))
