"""Nothing that is undisclosed changes a frame, a caption or the accessible text.

Each scene is shown in the real window beside a twin from a world where the secrets differ.
"""

from contextlib import ExitStack, contextmanager
from dataclasses import replace
from unittest.mock import patch

from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from PySide6.QtWidgets import QSlider

from puzzles_gui.demos.disclosure import Disclosed
from puzzles_gui.demos.guess.modes.watch import with_bug
from puzzles_gui.demos.guess.scene import FIRST_SEARCH, GuessScene
from puzzles_gui.demos.stones.model import state as stone_state
from puzzles_gui.demos.stones.scene import FIRST_PILE
from puzzles_gui.drawing.geometry import Rect, fitting_area
from puzzles_gui.drawing.shapes import Pointer, Spot
from puzzles_gui.render.screens.slide import Slide
from puzzles_gui.solver import Outcome, Position
from puzzles_gui.solver.bugs import Bug
from puzzles_gui.ui.widgets.drawn.canvas import Canvas

AREA = Rect(0, 0, 700, 400)

SEARCHES = st.builds(
    lambda n, pick, bug: with_bug(FIRST_SEARCH, bug).with_numbers(n, 1 + pick % n),
    st.integers(2, 120) | st.sampled_from([2**31 - 1, 10**18]),
    st.integers(0, 10**18),
    st.none() | st.sampled_from(Bug),
)
PILES = st.lists(st.integers(1, 20), min_size=1, max_size=9).map(FIRST_PILE.with_stones)


@st.composite
def scenes(draw):
    """Wherever a few of the scene's own choices and steps lead."""
    scene = draw(SEARCHES | PILES).with_ask_first(draw(st.booleans()))
    scene = scene.in_mode(draw(st.sampled_from(list(scene.mode_labels()))))
    for _ in range(draw(st.integers(0, 7))):
        switches = [] if scene.in_code_mode else scene.switches()  # Run would start the checker.
        choices = scene.views() + [switch for switch in switches if not switch.unavailable]
        choice = draw(st.none() | st.sampled_from(choices))
        scene = choice.action.change(scene) if choice else scene.advanced() or scene
    return scene


def plain(frame):
    return [shape._replace(action=None) if isinstance(shape, Spot) else shape for shape in frame]


def appearance(app, scene):
    scene = replace(scene)  # A copy has worked nothing out yet.
    app.window.preferences.set("ask_first", scene.ask_first)
    app.window.workspace.open(scene)
    readable = app.everything_readable()
    frames = [canvas.frame for canvas in app.visible(Canvas)]
    frames.append(scene.stage(AREA, Pointer(AREA.cx, AREA.cy, held="tray3")))
    for side in (False, True):
        slide = Slide(scene, side=side)
        frames.append(slide.frame(fitting_area(slide.least_size, (1920, 1080))))
    slider = app.find("Step", QSlider).maximum()
    return readable, list(map(plain, frames)), scene.description(), slider


def other_search(scene):
    """The same search for another pick that every reply so far allows."""
    low, high = 1, scene.case.n
    for step in scene.shown.run.steps:
        low, high = (
            (max(low, step.mid + 1), high) if step.reply > 0 else (low, min(high, step.mid - 1))
        )
    pick = low if scene.case.pick != low else high
    return replace(scene, case=replace(scene.case, pick=pick))


@contextmanager
def another_solver(hidden):
    """The stones are in sight, so their secrets are changed by making the solver lie."""
    rule, outcome, safe_moves = stone_state.counting_rule, Position.outcome, Position.safe_moves

    def other_outcome(position):
        truth = outcome(position) if position.remainder else Outcome(rule(position.counts), 1)
        return Outcome(truth.winner.other, truth.moves + 7)

    def other_safe_moves(position):
        return tuple(set(position.legal_moves()) - set(safe_moves(position)[1:]))

    lies = {
        Disclosed.VERDICT: patch.multiple(
            Position, outcome=other_outcome, best_moves=Position.legal_moves
        ),
        Disclosed.RULE: patch.object(stone_state, "counting_rule", lambda c: rule(c).other),
        Disclosed.MOVES: patch.object(Position, "safe_moves", other_safe_moves),
    }
    with ExitStack() as stack:
        for secret, lie in lies.items():
            if secret in hidden:
                stack.enter_context(lie)
        yield


def twin_appearance(app, scene, hidden):
    if isinstance(scene, GuessScene):
        return appearance(app, other_search(scene) if Disclosed.PICK in hidden else scene)
    with another_solver(hidden):
        return appearance(app, scene)


def expected_secrets(scene):
    """What the manual promises, worked out apart from the scene's own disclosure."""
    if isinstance(scene, GuessScene):
        known = scene.revealed or scene.shown.found or not scene.case.mode.uses_pick
        return Disclosed.NOTHING if known else Disclosed.PICK
    if not scene.position:
        return Disclosed.NOTHING
    asks = scene.ask_first and scene.view == "pile"
    blind = not scene.hints if scene.case.mode.id == "play" else asks and not scene.verdict_told
    moves = Disclosed.MOVES if asks else Disclosed.NOTHING
    return moves | Disclosed.VERDICT | Disclosed.RULE if blind else moves


@settings(max_examples=150, suppress_health_check=list(HealthCheck))
@given(scenes())
def test_nothing_undisclosed_changes_what_is_shown(app, scene):
    hidden = expected_secrets(scene)
    assume(hidden)
    assert not hidden & scene.disclosed
    appearance(app, scene)  # The window settles into this puzzle's layout.
    assert twin_appearance(app, scene, hidden) == appearance(app, scene)


def test_each_secret_does_change_what_is_shown_once_it_is_disclosed(app):
    game = FIRST_PILE.at(3)
    for scene, secret in [
        (FIRST_SEARCH.revealing(True), Disclosed.PICK),
        (game, Disclosed.VERDICT),
        (FIRST_PILE.in_mode("play").with_hints(True), Disclosed.MOVES),
        (game.with_side_view("code"), Disclosed.RULE),
    ]:
        appearance(app, scene)
        assert twin_appearance(app, scene, secret) != appearance(app, scene)


def test_an_undisclosed_bug_is_neither_named_nor_marked(app):
    scene = with_bug(FIRST_SEARCH, Bug.NEVER_ADVANCES).with_numbers(10, 10)
    hiding = property(lambda state: ~(Disclosed.BUG | Disclosed.PICK))
    with patch.object(GuessScene, "disclosed", hiding):
        for step in range(scene.last_step + 1):
            readable = appearance(app, scene.at(step))[0]
            assert not any(clue in readable for clue in ("Never advances", "✗", "fix", "marked"))
