"""Widths are given in terms of the text itself, so any installed font will do."""

import pytest

from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.text import LEADING, paragraph, shrink_to_fit

pytestmark = pytest.mark.usefixtures("qapp")

FONT = Font(24)
TALL = 10_000
PROSE = "Each guess rules out half of the numbers that are left, so few are needed."
NUMBER = "1,000,000,000,000,000,000"


def lines_of(text, width, height=TALL):
    return [line.text for line in paragraph("text", text, Rect(0, 0, width, height), FONT)]


@pytest.mark.parametrize("characters", range(3, 16))
def test_wrapped_chinese_never_starts_a_line_with_punctuation(characters):
    text = "每次猜中间的数。范围就减半，很快。你需要猜几次？先想一想。"
    lines = lines_of(text, text_width(text, FONT) * (characters + 0.5) / len(text))
    assert len(lines) > 1
    assert "".join(lines) == text
    assert not [line for line in lines if line[0] in "。，？"]


def test_text_with_room_keeps_its_size_and_breaks_between_words():
    width = text_width(PROSE, FONT) / 3
    font, lines = shrink_to_fit(PROSE, FONT, width, TALL)
    assert (font, " ".join(lines)) == (FONT, PROSE)
    assert max(text_width(line, font) for line in lines) <= width


def test_text_shrinks_no_more_than_it_must():
    width = text_width(PROSE, FONT) * 18.5 / FONT.size
    assert shrink_to_fit(PROSE, FONT, width, FONT.size * LEADING) == (FONT.sized(18), [PROSE])


def test_a_long_number_shrinks_and_stays_whole():
    width = text_width(NUMBER, FONT) * 0.7
    font, lines = shrink_to_fit(f"It is {NUMBER} at most", FONT, width, TALL)
    assert NUMBER in lines
    assert text_width(NUMBER, font) <= width


def test_a_paragraph_shrinks_only_the_line_with_the_long_number():
    room = Rect(0, 0, text_width(NUMBER, FONT) * 0.7, TALL)
    words, number = paragraph("text", f"to {NUMBER}", room, FONT)
    assert (words.font, number.text) == (FONT, NUMBER)
    assert number.rect.w <= room.w


@pytest.mark.parametrize("word", ["7" * 200, "ж" * 200, "a😀" * 100], ids=range(3))
def test_a_word_that_cannot_fit_is_split_and_nothing_is_lost(word):
    width = text_width(word, FONT) / 10
    font, lines = shrink_to_fit(word, FONT, width, TALL)
    assert "".join(lines) == word
    assert max(text_width(line, font) for line in lines) <= width


def test_what_does_not_fit_at_the_smallest_size_is_cut():
    (line,) = lines_of(PROSE * 20, text_width(PROSE, FONT) / 4, height=15)
    assert line.endswith("…")


def test_line_ends_are_kept_and_other_control_characters_are_not():
    assert lines_of("one\ttwo\n\nthree", 5000) == ["one two", "", "three"]


@pytest.mark.parametrize(
    "word", ["13\xa0542\xa0287\xa0357\xa0305", "−13,542,287,357", "búsqueda" * 2]
)
def test_a_wide_number_or_accented_word_shrinks_and_is_not_split(qapp, word):
    lines = paragraph("a", f"{word} posiciones", Rect(0, 0, 110, 90), Font(18))
    assert [line.text for line in lines] == [word, "posiciones"]
