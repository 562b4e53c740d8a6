"""A lesson on the class's screen: question, demonstration, answer, and detours."""

import re

import pytest
from PySide6.QtCore import QPoint, QPointF, QTimer
from PySide6.QtTest import QTest

from puzzles_gui.assets import asset
from puzzles_gui.drawing.shapes import Disc, Label
from puzzles_gui.drawing.theme import Role, Theme
from puzzles_gui.lessons.reader import load_lesson
from tests.coder import STOPS_EARLY
from tests.driver import Driver

BUILT_IN = sorted(asset("lessons").glob("*.toml"))
PILE = 'puzzle = "stones"\nstones = [1, 2, 3]\n'
SEARCH = 'puzzle = "guess"\nn = 100\npick = 73\n'
MYSTERY = 'puzzle = "guess"\nn = 10\npick = 10\nbug = "never advances"\nmystery = true\n'


@pytest.fixture
def present(app, tmp_path):
    def start(*cases, path=None):
        if not path:
            path = tmp_path / "a.toml"
            path.write_text("format = 2\n" + "".join(f"[[case]]\n{case}\n" for case in cases))
        app.window.preferences.set("reduced_motion", True)
        app.window.files.open(path)
        app.press("F5")
        assert QTest.qWaitForWindowActive(app.window.presenter.window)
        return Driver(app.window.presenter.window)

    return start


def words(screen):
    return " ".join(screen.drawn())


def test_a_case_runs_question_demonstration_answer_and_back_again(present):
    slide = 'puzzle = "slide"\ntitle = "Goal"\ntext = "<b>One</b>\\nTwo"'
    screen = present(slide, PILE + 'title = "Threes"\nquestion = "Who wins?"\nanswer = "The pass!"')
    seen = [screen.drawn()]
    for _ in range(6):
        screen.press("PgDown")
        seen.append(screen.drawn())
    assert seen[0] == ["1 of 2", "Goal", "<b>One</b>", "Two"]
    assert [("Who wins?" in s, "Threes" in s, "The pass!" in s) for s in seen[1:]] == [
        (True, False, False),
        *[(False, True, False)] * 4,
        (True, False, True),
    ]
    for earlier in reversed(seen[:-1]):
        screen.press("PgUp")
        assert screen.drawn() == earlier


@pytest.mark.parametrize("path", BUILT_IN, ids=lambda path: path.stem)
def test_an_opening_question_holds_nothing_that_was_worked_out(app, present, path):
    """Whatever is readable must be the question, the givens or the tools."""
    screen, entries = present(path=path), load_lesson(path).lesson.entries
    tools = screen.everything_readable().splitlines()
    for index, entry in enumerate(entries):
        app.window.workspace.open_lesson.choose(index)
        if not entry.question or entry.staging.ask_at_end:
            continue
        board, frame = app.board, screen.find("Slide").frame
        if board.puzzle_id == "stones":
            given = {str(stone.value) for stone in board.activity.pile} | {"Alice", "Bob"}
        elif board.case.activity_id == "list":
            given = {"", "?", *map(str, range(len(board.case.items)))}
        else:
            given = {"1", f"{board.case.n:,}", *map(str, range(1, min(board.case.n, 20) + 1))}
        texts = [s for s in frame if isinstance(s, Label | Disc)]
        asked = " ".join(s.text for s in texts if s.id.startswith("question"))
        assert asked == entry.question
        others = [
            s for s in texts if not s.id.startswith(("question", "code.", "place", "given.rules"))
        ]
        assert {shape.text for shape in others} <= given
        assert not any(s.id.startswith(("code.lit", "code.changed")) for s in frame)
        tiles = {getattr(s, "fill", None) for s in frame if ".tile" in s.id}
        assert tiles <= {None, Role.ACCENT_SOFT}
        assert bool(entry.staging.side) == any(s.id.startswith("code.") for s in frame)
        rest = set(screen.everything_readable().splitlines()) - {*tools, *screen.drawn()}
        assert rest <= {words(screen), "Alice", "Bob", *(f"Take stone {each}" for each in given)}


@pytest.mark.parametrize("path", BUILT_IN, ids=lambda path: path.stem)
def test_a_built_in_lesson_is_whole_and_short_and_never_shows_its_notes(app, present, path):
    lesson = load_lesson(path).lesson
    assert (bool(lesson.goal), lesson.entries[0].board, lesson.entries[-1].board) == (
        True,
        None,
        None,
    )
    screen, presses, seen = present(path=path), 0, ""
    while app.window.presentation.lesson_run.can_go_forward():
        screen.press("PgDown")
        presses, seen = presses + 1, f"{seen} {words(screen)}"
    assert presses <= 2 * lesson.minutes
    for entry in lesson.entries:
        assert " ".join(entry.answer.split()) in seen
        assert entry.notes[:40] not in seen


@pytest.mark.parametrize("repeats", [1, 12])
@pytest.mark.parametrize("ask_at", ["start", "end"])
def test_a_long_question_is_whole_and_readable(present, ask_at, repeats):
    question = "a) Who wins this pile?\\nb) Why?\\nc) What if we add a 6?\\nd) And a 9? " * repeats
    screen = present(PILE + f'question = "{question}"\nask_at = "{ask_at}"')
    if ask_at == "end":
        screen.press("End", "PgDown")
    lines = [s for s in screen.find("Slide").frame if isinstance(s, Label) and "question" in s.id]
    lines = [line for line in lines if not line.id.endswith("sign")]
    assert " ".join(line.text for line in lines).split() == question.replace("\\n", " ").split()
    assert repeats > 1 or min(line.font.size for line in lines) >= 26
    assert "Bob wins" not in words(screen).replace("run out, Bob wins", "")


@pytest.mark.parametrize(("vote", "reply"), [("Bob", "✓ Right!"), ("Alice", "✗ Not this time")])
def test_a_vote_is_taken_once_and_comes_back_with_the_answer(app, present, vote, reply):
    screen = present(PILE + 'question = "Well?"\nask_first = true', SEARCH)
    screen.click(vote)
    assert not {"Well?", "Who wins this pile with best play?"} & set(screen.drawn())
    screen.press("PgDown")
    assert "Which stone" in words(screen)
    screen.press("End", "PgDown")
    assert ("Well?" in screen.drawn(), reply in words(screen)) == (True, True)
    screen.press("PgDown")
    assert (app.board.puzzle_id, app.board.audience.ask_first) == ("guess", False)


def test_with_the_ask_first_setting_the_question_never_comes_back(app, present):
    app.click("Ask first")
    screen = present(PILE + 'question = "Well?"')
    for _ in range(4):
        screen.press("PgDown")
        assert "Well?" not in screen.drawn()


def test_steps_skips_to_the_last_step_and_back(app, present):
    screen = present(SEARCH + "steps = 2")
    screen.press(*["PgDown"] * 3)
    assert "Found in 6 guesses" in screen.drawn()
    screen.press("PgUp")
    assert app.board.step == 2


@pytest.mark.parametrize("closing", ["", 'question = "Which line?"\nask_at = "end"'])
def test_a_mystery_is_solved_last(app, present, closing):
    screen, solved = present(MYSTERY + closing), []
    while True:
        solved.append(bool(re.search("Never advances|✗|The fix", screen.everything_readable())))
        if not app.window.presentation.lesson_run.can_go_forward():
            break
        screen.press("PgDown")
    assert solved == [False] * (13 if closing else 11) + [True]


@pytest.mark.parametrize("side", [True, False])
def test_a_caption_mentions_code_only_while_it_is_in_sight(present, side):
    screen = present(SEARCH + f"side = {str(side).lower()}")
    screen.press("PgDown", "PgDown")
    assert ("guess(50) returns" in words(screen), "def" in screen.drawn()) == (side, side)


def test_code_is_large_on_a_small_projector(present):
    screen = present(SEARCH + "side = true")
    screen.window.showNormal()
    screen.window.resize(1024, 768)
    canvas = screen.find("Slide")
    assert min(s.font.size for s in canvas.frame if s.id == "code.0.0") * canvas.scale >= 18


@pytest.mark.parametrize("way_back", ["button", "keys"])
def test_a_detour_on_one_screen_returns_to_the_exact_step(app, present, way_back):
    screen = present(SEARCH + 'title = "Hundred"', PILE)
    screen.press(*["PgDown"] * 3)
    before = screen.drawn()
    screen.click("What if…")
    screen.type("n", "1")
    assert ("Hundred" in screen.drawn(), app.board.case.n) == (False, 1)
    screen.click("Back to the lesson") if way_back == "button" else screen.press(*["PgDown"] * 3)
    assert (screen.drawn(), screen.has("n")) == (before, False)


def test_a_detour_from_a_question_or_a_slide_returns_to_it(present):
    screen = present('puzzle = "slide"\ntitle = "Goal"', PILE + 'question = "Well?"')
    for field, text in (("Stones", "7"), ("Stones", "5, 5")):
        before = screen.drawn()
        screen.click("What if…")
        screen.type(field, text)
        screen.press("PgDown")
        screen.click("Back to the lesson")
        assert screen.drawn() == before
        screen.press("PgDown")


def test_stones_can_be_typed_on_one_screen_with_no_lesson(stones):
    stones.press("F5")
    screen = Driver(stones.window.presenter.window)
    assert QTest.qWaitForWindowActive(screen.window)
    screen.click("What if…")
    screen.type("Stones", "one")
    assert "“one”" in screen.text("problem")
    screen.type("Stones", "[1, 2] * 50")
    assert "× 50" in screen.drawn()


def test_the_pen_draws_changes_nothing_and_clears_at_the_next_step(app, present):
    def red_at(point):
        return screen.window.grab().toImage().pixelColor(point).name().upper() == pen

    screen, pen = present(PILE), Theme.PROJECTOR.color(Role.PEN)
    screen.click("Pen")
    end = screen.centre("Add stone 1") + QPoint(90, -90)
    for clear in (lambda: screen.click("Erase"), lambda: screen.press("PgDown")):
        screen.drag("Add stone 1", end)
        assert (red_at(end), app.board.activity.pile.text()) == (True, "1, 2, 3")
        clear()
        assert not red_at(end)


def test_while_presenting_the_computer_moves_only_on_next(app, present):
    screen = present(PILE + 'mode = "play"')
    screen.click("Take stone 1")
    assert not any(timer.isActive() for timer in app.window.tab.session.findChildren(QTimer))
    screen.press("PgDown")
    assert app.board.step == 2


def test_control_page_keys_change_case(present):
    screen = present(SEARCH + 'question = "First?"', PILE + 'question = "Second?"')
    screen.press("PgDown", "Ctrl+PgDown")
    assert "Second?" in screen.drawn()
    screen.press("Ctrl+PgUp")
    assert "First?" in screen.drawn()


def test_in_the_editor_a_what_if_does_not_run_on_into_the_next_case(app, present):
    present(SEARCH, PILE).press("Esc")
    assert QTest.qWaitForWindowActive(app.window)
    app.click("Set up")
    app.type("n", "1")
    app.press(*["PgDown"] * 4)
    assert (app.window.workspace.open_lesson.current, app.board.case.n) == (0, 1)


def test_in_the_window_a_learner_gets_the_questions_and_the_computer_waits_for_them(app, tmp_path):
    case = PILE + 'mode = "play"\ncomputer = "alice"\nquestion = "Ready?"\nnotes = "Whisper"'
    (tmp_path / "a.toml").write_text(f"format = 2\n[[case]]\n{case}")
    app.window.files.open(tmp_path / "a.toml")
    app.window.presentation.set_in_window(True)
    timers = app.window.tab.session.findChildren(QTimer)
    assert ("Ready?" in app.drawn(), app.has("Notes")) == (True, False)
    assert not any(timer.isActive() for timer in timers)
    app.press("Space")
    assert any(timer.isActive() for timer in timers)


def test_a_stone_can_be_taken_from_the_question_and_the_others_keep_their_order(app, present):
    def stones(screen):
        discs = [s for s in screen.find("Slide").frame if isinstance(s, Disc) and s.text]
        return [s.text for s in sorted(discs, key=lambda disc: disc.rect.x)]

    game = 'puzzle = "stones"\nstones = [1, 4, 7, 2, 5]\nmode = "play"\nquestion = "Which first?"'
    screen = present(game)
    asked = stones(screen)
    screen.press("PgDown")
    assert stones(screen) == asked == ["1", "4", "7", "2", "5"]
    screen.press("PgUp")
    screen.click("Take stone 2")
    assert "Alice takes 2" in words(screen)


def test_touching_a_stone_in_the_question_keeps_a_recorded_game(present):
    screen = present(PILE + 'mode = "play"\nmoves = [1, 3]\nquestion = "What went wrong?"')
    assert not screen.has("Take stone 2")


def test_next_leads_where_a_recorded_game_skips_to_its_end(present):
    screen = present(PILE + 'mode = "play"\ncomputer = "nobody"\nmoves = [1, 3]\nsteps = 0')
    assert screen.find("Next").property("primary")


def test_the_caption_says_when_next_will_skip(present):
    screen = present(PILE + "steps = 1")
    said = []
    for _ in range(3):
        said.append("Press Next to play the rest." in words(screen))
        screen.press("PgDown")
    assert said == [False, True, False]
    assert "Move 3 of 3" in words(screen)


def test_only_the_last_screen_says_that_the_lesson_is_over(present):
    screen = present(PILE + "steps = 0", 'puzzle = "slide"\ntext = "Well?"\nanswer = "Yes."')
    over = []
    for _ in range(4):
        over.append("The end" in words(screen))
        screen.press("PgDown")
    assert over == [False, False, False, True]


def test_a_detour_keeps_a_mystery_until_its_answer(present):
    screen = present(MYSTERY + 'ask_at = "end"\nquestion = "Which line?"\nanswer = "That one."')
    screen.press("End", "PgDown")
    told = []
    for _ in range(2):
        screen.click("What if…")
        told.append("The fix" in words(screen))
        screen.click("Back to the lesson", "Next")
    assert told == [False, True]


def test_a_vote_is_acknowledged_at_once_and_no_other_winner_is_promised(present):
    screen = present(PILE + 'question = "Well?"\nask_first = true')
    screen.click("Alice")
    assert "You chose Alice." in words(screen)
    assert "Add a stone" not in words(screen)


def test_the_wheel_steps_and_shift_space_goes_back(app, present):
    screen = present(SEARCH)
    middle = QPointF(screen.centre("Slide"))
    QTest.wheelEvent(screen.window.windowHandle(), middle, QPoint(0, -120))
    assert app.board.step == 1
    screen.press("Shift+Space")
    assert app.board.step == 0


def test_what_if_opens_with_the_cases_values(present):
    screen = present(SEARCH)
    screen.click("What if…")
    assert screen.value("n") == "100"


def test_next_alone_runs_a_code_case(app, present, qtbot):
    screen = present(f'{SEARCH}mode = "your code"\ncode = """{STOPS_EARLY}"""')
    assert "Wrong answer" not in words(screen)
    screen.press("PgDown")
    qtbot.waitUntil(lambda: bool(app.board.activity.trace), timeout=30_000)
    assert "Wrong answer" not in words(screen)
    screen.press(*["PgDown"] * (app.board.last_step - app.board.step))
    assert "Wrong answer" in words(screen)


def test_the_steps_that_a_case_leaves_out_play_quickly(app, present, qtbot):
    screen, seen = present(PILE + "steps = 0"), set()
    app.window.preferences.set("reduced_motion", False)
    screen.press("PgDown")

    def has_ended():
        seen.update(re.findall(r"Move (\d) of", words(screen)))
        return "3" in seen

    qtbot.waitUntil(has_ended)
    assert seen & {"1", "2"}


def test_a_click_on_a_move_that_is_being_played_quickly_only_ends_the_quick_play(app, present):
    screen = present(
        'puzzle = "stones"\nstones = [1, 4, 7]\nmode = "play"\ncomputer = "nobody"\nsteps = 0'
    )
    screen.click("Take stone 1", "Take stone 4", "Take stone 7")
    played = app.board.case
    screen.press("PgUp")
    app.window.preferences.set("reduced_motion", False)
    screen.press("PgDown")
    screen.click("Take stone 7")
    assert app.board.case is played
    assert "Move 3" in words(screen)


def test_the_keyboard_leaves_a_switch_that_moves_and_goes_in_one_step(present):
    screen = present(SEARCH + 'question = "How many?"')
    screen.press("PgDown", "Ctrl+K")
    screen.find("Show").setFocus()
    screen.press("PgUp")
    assert not screen.has("Show")
    assert screen.window.focusWidget().isVisible()


def test_a_slide_has_its_code_and_its_question_with_its_text(present):
    slide = 'puzzle = "slide"\ntext = "Read."\ncode = "x = 1"\nquestion = "So?"\nanswer = "One."'
    screen = present(slide)
    assert [text in words(screen) for text in ("Read.", "x = 1", "So?", "One.")] == [1, 1, 1, 0]
