"""Nothing that is undisclosed changes a frame, a caption or the accessible text.

Each board is shown in the real window beside a twin from a world where the secrets differ.
"""

from contextlib import ExitStack, contextmanager
from dataclasses import replace
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from PySide6.QtWidgets import QSlider

from puzzles_gui.activities.board import inner_activity, with_mystery
from puzzles_gui.activities.display import Disclosed
from puzzles_gui.activities.your_code.activity import YourCode
from puzzles_gui.drawing.geometry import Rect, fitting_area
from puzzles_gui.drawing.shapes import Pointer, Spot
from puzzles_gui.puzzles.registry import PUZZLES
from puzzles_gui.puzzles.stones import disclosure
from puzzles_gui.render.screens.slide import Slide
from puzzles_gui.solver import Outcome, Position
from puzzles_gui.solver.bugs import Bug
from puzzles_gui.ui.widgets.drawn.canvas import Canvas
from tests.boards import (
    choose,
    disclosed,
    in_a_list,
    in_mode,
    pile,
    search,
    shown,
    stage,
    with_bug,
)

AREA = Rect(0, 0, 700, 400)

SEARCHES = st.builds(
    lambda n, pick, bug: with_bug(search(n, 1 + pick % n), bug),
    st.integers(2, 120) | st.sampled_from([2**31 - 1, 10**18]),
    st.integers(0, 10**18),
    st.none() | st.sampled_from(Bug),
)
PILES = st.lists(st.integers(1, 20), min_size=1, max_size=9).map(pile)


@st.composite
def boards(draw):
    """Wherever a few of the board's own choices and steps lead."""
    board = draw(SEARCHES | PILES).with_audience(ask_first=draw(st.booleans()))
    modes = [kind.id for kind in PUZZLES[board.puzzle_id].activities[:-1] if kind.id != "list"]
    board = in_mode(board, draw(st.sampled_from(modes)))
    for _ in range(draw(st.integers(0, 7))):
        switches = [] if board.page.code else board.page.switches  # Run would start the checker.
        choices = [*board.page.stage.views, *board.page.side.views]
        choices += [switch for switch in switches if not switch.unavailable]
        choice = draw(st.none() | st.sampled_from(choices))
        board = board.after(choice.action) if choice else board.forward() or board
    return board


def plain(frame):
    return [shape._replace(action=None) if isinstance(shape, Spot) else shape for shape in frame]


def appearance(app, board):
    board = replace(board, activity=replace(board.activity))  # A copy has worked nothing out yet.
    app.window.preferences.set("ask_first", board.audience.ask_first)
    app.window.workspace.open(board)
    readable = app.everything_readable()
    frames = [canvas.frame for canvas in app.visible(Canvas)]
    frames.append(stage(board, AREA, Pointer(AREA.cx, AREA.cy, held="tray3")))
    for side in (False, True):
        slide = Slide(board, side=side)
        frames.append(slide.frame(fitting_area(slide.least_size, (1920, 1080))))
    slider = app.find("Step", QSlider).maximum()
    return readable, list(map(plain, frames)), board.description, slider


def other_search(board):
    """The same search for another pick that every reply so far allows."""
    low, high = 1, board.case.n
    for step in shown(board).run.steps:
        low, high = (
            (max(low, step.mid + 1), high) if step.reply > 0 else (low, min(high, step.mid - 1))
        )
    pick = low if board.case.pick != low else high
    search = replace(inner_activity(board.activity), case=replace(board.case, pick=pick))
    is_code = isinstance(board.activity, YourCode)
    return replace(board, activity=replace(board.activity, replay=search) if is_code else search)


@contextmanager
def another_solver(hidden):
    """The stones are in sight, so their secrets are changed by making the solver lie."""
    rule, outcome, safe_moves = disclosure.counting_rule, Position.outcome, Position.safe_moves

    def other_outcome(position):
        truth = outcome(position) if position.remainder else Outcome(rule(position.counts), 1)
        return Outcome(truth.winner.other, truth.moves + 7)

    def other_safe_moves(position):
        return tuple(set(position.legal_moves()) - set(safe_moves(position)[1:]))

    lies = {
        Disclosed.VERDICT: patch.multiple(
            Position, outcome=other_outcome, best_moves=Position.legal_moves
        ),
        Disclosed.RULE: patch.object(disclosure, "counting_rule", lambda c: rule(c).other),
        Disclosed.MOVES: patch.object(Position, "safe_moves", other_safe_moves),
    }
    with ExitStack() as stack:
        for secret, lie in lies.items():
            if secret in hidden:
                stack.enter_context(lie)
        yield


def twin_appearance(app, board, hidden):
    if board.puzzle_id == "guess":
        return appearance(app, other_search(board) if Disclosed.PICK in hidden else board)
    with another_solver(hidden):
        return appearance(app, board)


def expected_secrets(board):
    """What the manual promises, worked out apart from the board's own disclosure."""
    if board.puzzle_id == "guess":
        known = (
            inner_activity(board.activity).revealed
            or shown(board).found
            or not board.case.mode.uses_pick
        )
        return Disclosed.NOTHING if known else Disclosed.PICK
    if not inner_activity(board.activity).position:
        return Disclosed.NOTHING
    asks = board.audience.ask_first and board.display.view == "pile" and not board.page.code
    blind = (
        not inner_activity(board.activity).hints
        if board.case.mode.id == "play"
        else asks and not inner_activity(board.activity).verdict_told
    )
    moves = Disclosed.MOVES if asks else Disclosed.NOTHING
    return moves | Disclosed.VERDICT | Disclosed.RULE if blind else moves


@settings(max_examples=150, suppress_health_check=list(HealthCheck))
@given(boards())
def test_nothing_undisclosed_changes_what_is_shown(app, board):
    hidden = expected_secrets(board)
    assume(hidden)
    assert not hidden & disclosed(board)
    appearance(app, board)  # The window settles into this puzzle's layout.
    assert twin_appearance(app, board, hidden) == appearance(app, board)


def test_each_secret_does_change_what_is_shown_once_it_is_disclosed(app):
    game = pile().at(3)
    for board, secret in [
        (choose(search(), "Show"), Disclosed.PICK),
        (game, Disclosed.VERDICT),
        (pile(mode="play", hints=True), Disclosed.MOVES),
        (game.with_display(side_view="code"), Disclosed.RULE),
    ]:
        appearance(app, board)
        assert twin_appearance(app, board, secret) != appearance(app, board)


def test_an_undisclosed_bug_is_neither_named_nor_marked(app):
    board = with_mystery(with_bug(search(10, 10), Bug.NEVER_ADVANCES), True)
    for step in range(board.last_step):
        readable = appearance(app, board.at(step))[0]
        assert not any(clue in readable for clue in ("Never advances", "✗", "fix", "marked"))


@pytest.mark.parametrize("ask_first", [False, True])
def test_a_card_that_is_face_down_changes_nothing_on_the_class_s_screen(qapp, ask_first):
    """Both lists have the same cards where the search and the scan have looked."""
    frames = []
    for items in ([1, 2, 3, 4, 50, 60, 70, 80, 90], [1, 5, 6, 7, 50, 51, 52, 53, 54]):
        slide = Slide(in_a_list(items, 90).at(1).with_audience(ask_first=ask_first))
        frames.append(plain(slide.frame(fitting_area(slide.least_size, (1920, 1080)))))
    assert frames[0] == frames[1]
