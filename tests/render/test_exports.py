import xml.etree.ElementTree as ET
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from puzzles_gui.cli import main

LESSON = Path(__file__).parents[1] / "lessons" / "format-1.toml"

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
