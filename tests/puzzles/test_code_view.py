"""The code panel, against what Python really does with the text that the panel shows."""

import keyword
import sys
from collections import defaultdict
from contextlib import suppress

import pytest

from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.solver.bugs import Bug
from tests.boards import search, side, with_bug

AREA = Rect(0, 0, 400, 500)

pytestmark = pytest.mark.usefixtures("qapp")


def words_by_line(frame):
    lines = defaultdict(list)
    for shape in frame:
        if isinstance(shape, Label) and shape.id.startswith("code.") and shape.id[5].isdigit():
            lines[int(shape.id.split(".")[1]) + 1].append(shape)
    return lines


def source_on_screen(frame):
    source = []
    for words in words_by_line(frame).values():
        line = ""
        for word in words:
            line = line.ljust(int(word.id.split(".")[2])) + word.text
        source.append(line)
    return source


def lit_lines(frame):
    bands = [s.rect for s in frame if isinstance(s, Box) and s.id.startswith("code.lit")]
    return {
        number
        for number, (word, *_) in words_by_line(frame).items()
        if any(band.contains(word.rect.cx, word.rect.cy) for band in bands)
    }


def executed(source, n, pick):
    """Each line that runs, with the variables as it finds them. An endless loop is cut short."""
    names, trail = {"guess": lambda num: (num < pick) - (num > pick)}, []
    exec("\n".join(source), names)

    def trace(frame, event, _):
        if frame.f_code.co_filename != "<string>":
            return None
        if event != "call":
            trail.append((frame.f_lineno, dict(frame.f_locals)))
        if len(trail) > 200:
            raise TimeoutError
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    with suppress(TimeoutError):
        list(names.values())[-1](n)
    sys.settrace(before)
    return trail


@pytest.mark.parametrize("bug", [None, Bug.STOPS_EARLY, Bug.NEVER_ADVANCES, Bug.SWAPPED])
@pytest.mark.parametrize("pick", range(1, 11))
def test_the_lit_lines_and_the_variables_are_those_of_a_real_run(bug, pick):
    board = with_bug(search(10, pick), bug)
    source = source_on_screen(side(board, AREA))
    trail = executed(source, 10, pick)
    # A test that fails is passed over in silence, and Python reports no line for an else.
    acts = [n for n, line in enumerate(source, 1) if not line.strip().startswith(("if", "else"))]
    trail = [(number, variables) for number, variables in trail if number in acts]
    for step in range(board.last_step + 1):
        frame = side(board.at(step), AREA)
        lit = sorted(lit_lines(frame).intersection(acts))
        assert lit
        assert [number for number, _ in trail[: len(lit)]] == lit
        trail = trail[len(lit) :]
        shown = {s.id.split(".")[1]: s.text for s in frame if s.id.endswith(".value")}
        for name in ("low", "high"):
            assert shown[name] == str(trail[0][1][name])
        for number in lit_lines(frame).difference(acts):
            assert number + 1 in lit


def test_keywords_and_comments_have_their_colours():
    words = [word for line in words_by_line(side(search(), AREA)).values() for word in line]
    for word in words:
        plain = Role.MUTED if word.text.startswith("#") else Role.INK
        assert word.color is (Role.ACCENT if keyword.iskeyword(word.text) else plain)
    assert {word.color for word in words} == {Role.ACCENT, Role.MUTED, Role.INK}
