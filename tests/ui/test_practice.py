"""Rounds played through the real window."""

import re

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from puzzles_gui.lessons.reader import read_lesson
from puzzles_gui.lessons.writer import lesson_bytes
from puzzles_gui.parsing import InputError
from tests import oracle
from tests.author import add_case
from tests.boards import caption
from tests.driver import LEFT, NO_MODIFIER, Driver

ROUND = 'format = 2\n[[case]]\npuzzle = "stones"\nmode = "practice"\nlevel = 2\n'


def practise(app, level=1, number=4821):
    app.click("Practice", f"Level {level}")
    app.type("Round", str(number))
    return app


def numbers(text):
    return [int(each.replace(",", "")) for each in re.findall(r"\d+(?:,\d{3})*", text)]


def pile_in(app):
    return numbers(app.text("question").split("Stones:")[1].split(".")[0])


def winner(stones, total=0, mover="Alice"):
    return oracle.solve(oracle.counts_of(stones), total % 3, mover)[0]


def answer(app, rightly):
    """Works from the question's words, as a learner with a screen reader would."""
    text = app.text("question")
    first, second, *_ = (*numbers(text), 0, 0)
    if "What is mid" in text:
        app.type("Your answer", str((first + second) // 2 + (not rightly)))
    elif "is too" in text and "Which line" not in text:
        app.type("Your answer", str(first + rightly * (1 if "too low" in text else -1)))
    elif "How many" in text:
        app.type("Your answer", str(len(oracle.guesses(second, second)) + (not rightly)))
    elif "largest n" in text:
        app.type("Your answer", str(2**first - rightly))
    elif "Which line" in text:
        line = app.board.activity.attempt.question.solution() if rightly else 1
        app.click(f"Line {line}: {app.board.activity.attempt.question.lines[line - 1].strip()}")
    elif "Who wins" in text:
        app.click(winner(pile_in(app)) if rightly else oracle.other(winner(pile_in(app))))
    elif "Add or remove" in text:
        pile, spares = set(pile_in(app)), numbers(text.split("can add")[1])[:3]
        stone = next(s for s in (*pile, *spares) if (winner(pile ^ {s}) != winner(pile)) == rightly)
        app.click(f"{'Remove' if stone in pile else 'Add'} stone {stone}")
    else:
        pile, total = set(pile_in(app)), second if "the sum is" in text else 0
        wins = {
            s for s in pile if (total + s) % 3 and winner(pile - {s}, total + s, "Bob") == "Alice"
        }
        app.click(f"Take stone {min(wins if rightly else pile - wins)}")


def play(app, rightly):
    while not (app.has("Next question") or app.has("See the score")):
        answer(app, rightly)
    assert app.text("feedback").startswith("Right" if rightly else "Not")


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("tab", ["Ctrl+1", "Ctrl+2"])
def test_a_round_scores_first_attempts_only(app, tab, level):
    app.press(tab)
    practise(app, level)
    missed = set()
    for place in range(8):
        assert f"Question {place + 1} of 8" in " ".join(app.drawn())
        assert app.text("feedback") == ""
        if place in (0, 2, 4, 5):
            missed.add(app.board.activity.attempt.question.name)
        if place == 5:
            app.click("Skip")
            continue
        if place in (0, 2, 4):
            asked = app.text("question")
            play(app, rightly=False)
            app.click("Try a similar one")
            assert (app.text("question") != asked, app.text("feedback")) == (True, "")
        play(app, rightly=True)
        app.click("Next question" if place < 7 else "See the score")
    summary = app.text("question")
    assert summary.startswith("4 of 8 right")
    assert {q.name for q in app.board.activity.round.questions if q.name in summary} == missed
    app.click("Question 6, skipped")
    play(app, rightly=True)
    app.press("End")
    assert app.text("question").startswith("5 of 8 right")


@pytest.mark.parametrize("tab", ["Ctrl+1", "Ctrl+2"])
def test_show_me_plays_the_case_and_comes_back(app, tab):
    app.press(tab)
    practise(app)
    for way_back in ("Next", "Back to the question", "Next"):
        play(app, rightly=False)
        before = app.text("question"), app.text("feedback")
        app.click("Show me")
        assert [w for w in QApplication.topLevelWidgets() if w.isVisible()] == [app.window]
        assert (app.window.tab.session.playing, app.text("question")) == (True, "")
        app.press("End")
        assert re.search("wins|guesses|works once", app.text("caption"))
        app.click(way_back)
        assert (app.text("question"), app.text("feedback")) == before
        app.click("Next question")


def test_auto_play_stops_at_the_end_of_show_me_and_never_runs_through_a_round(stones, qtbot):
    stones.window.preferences.set("speed", 4)
    play(practise(stones), rightly=False)
    stones.click("Show me")
    qtbot.waitUntil(lambda: not stones.window.tab.session.playing, timeout=20_000)
    assert stones.board.step == stones.board.last_step
    stones.click("Back to the question", "Next question")
    stones.press("Ctrl+P")
    assert (stones.window.tab.session.playing, stones.text("feedback")) == (False, "")


def focus():
    QApplication.processEvents()
    return QApplication.focusWidget().accessibleName()


def test_the_keyboard_goes_from_each_answer_to_the_next_question(app):
    practise(app)
    for _ in range(2):
        while focus() == "Your answer":
            QTest.keyClicks(
                QApplication.focusWidget(), str(app.board.activity.attempt.question.solution())
            )
            app.press("Return")
        assert focus() == "Next question"
        app.press("Return")
    assert focus().startswith("Line 1:")
    app.press("Return")
    assert (app.text("feedback")[:3], focus()) == ("Not", "Try a similar one")
    app.press("Return")
    app.press(*["Down"] * (app.board.activity.attempt.question.solution() - 1), "Return")
    assert app.text("feedback").startswith("Right")


def test_a_typing_slip_costs_nothing_and_stays_with_its_question(app):
    practise(app).type("Your answer", "six")
    assert ("whole number" in app.text("problem"), app.text("feedback")) == (True, "")
    app.type("Your answer", "77", enter=False)
    app.click("Skip")
    assert app.value("Your answer") == ""
    app.type("Round", "0")
    assert "from 1 to 999,999" in app.text("problem")
    assert app.board.activity.place == 1


def test_the_round_and_the_case_behind_it_both_survive_a_change_of_mode(launch):
    app = launch()
    app.press("Ctrl+2")
    app.type("Stones", "7, 8, 9")
    play(practise(app, 2), rightly=True)
    app.click("Build")
    assert app.value("Stones") == "7, 8, 9"
    app.click("Practice")
    for loss in ("New round", "Level 3", "Play"):
        app.click(loss)
        assert app.text("feedback") == ""
        app.press("Ctrl+Z")
        assert app.text("feedback").startswith("Right")
    app.click("Level 1", "Level 3", "Level 2")
    assert app.text("feedback").startswith("Right")
    app.window.close()
    again = launch()
    assert (again.value("Round"), again.find("Level 2").isChecked()) == ("4821", True)
    again.click("Build")
    assert again.value("Stones") == "7, 8, 9"


def test_a_remote_alone_takes_a_class_through_a_round_and_on(app, tmp_path):
    slide = '[[case]]\npuzzle = "slide"\ntitle = "The end"'
    (tmp_path / "a.toml").write_text(f"{ROUND}round = 7\n{slide}")
    app.window.files.open(tmp_path / "a.toml")
    app.press("F5")
    assert QTest.qWaitForWindowActive(app.window.presenter.window)
    screen, told = Driver(app.window.presenter.window), set()
    while "The end" not in screen.drawn():
        if "The answer" in screen.drawn():
            told.add(app.board.activity.place)
        screen.press("PgDown")
    assert told == set(range(8))
    screen.press("PgUp")
    assert "That was all 8 questions" in screen.drawn()
    screen.click("Question 1, answer shown", "What if…")
    screen.type("Round", "8")
    assert app.board.activity.round[:3] == ("stones", 2, 8)
    screen.click("Back to the lesson")
    assert (app.board.activity.round.number, app.board.activity.place) == (7, 0)


def test_no_key_gives_a_learner_the_answer(stones):
    stones.click("Practice")
    stones.press("Right")
    assert (focus(), stones.text("feedback")) == ("Alice", "")
    stones.press("PgDown", "PgUp")
    assert (stones.board.activity.place, stones.text("feedback")) == (0, "")
    play(stones, rightly=True)
    assert stones.board.activity.score == 1


def test_a_double_click_on_next_question_skips_nothing(stones):
    play(practise(stones), rightly=True)
    place = stones.centre("Next question")
    QTest.mouseDClick(stones.window.windowHandle(), LEFT, NO_MODIFIER, place)
    assert stones.board.activity.place == 1


def test_a_class_can_take_back_a_reveal_and_keeps_its_answers_between_cases(app, tmp_path):
    (tmp_path / "a.toml").write_text(ROUND + ROUND.removeprefix("format = 2").replace("2", "1"))
    app.window.files.open(tmp_path / "a.toml")
    app.press("F5")
    assert QTest.qWaitForWindowActive(app.window.presenter.window)
    screen = Driver(app.window.presenter.window)
    screen.press("Ctrl+PgDown")
    asked = caption(app.board)
    screen.press("PgDown")
    told = caption(app.board)
    screen.press("PgUp")
    assert told != asked == caption(app.board)
    screen.press("PgDown", "Ctrl+PgUp", "Ctrl+PgDown")
    assert caption(app.board) == told
    screen.press("Ctrl+PgUp", "Esc")
    app.window.playback.turn_case(+1)
    assert not app.board.activity.made


def test_keys_cannot_answer_a_question_that_the_editor_covers(app, tmp_path):
    (tmp_path / "a.toml").write_text(ROUND + "round = 4821\n")
    app.window.files.open(tmp_path / "a.toml")
    app.press("Return", "Return")
    assert app.board.activity.made == ()
    app.click("Set up")
    app.press("Return", "Return")
    assert app.board.activity.made


def test_the_editor_stores_a_round_or_leaves_it_to_chance(app, tmp_path):
    (tmp_path / "a.toml").write_text(ROUND)
    app.window.files.open(tmp_path / "a.toml")

    def saved():
        return lesson_bytes(app.window.workspace.open_lesson.lesson).decode()

    app.click("Set up")
    play(app, rightly=True)
    assert not app.has("Update")
    app.click("Level 3", "Update")
    assert ("level = 3" in saved(), "round" in saved()) == (True, False)
    app.click("Round by chance")
    assert f"round = {app.board.case.number}\n" in saved()
    app.click("Round by chance")
    assert "round" not in saved()
    app.click("Set up")
    app.type("Round", "12")
    app.click("Update")
    assert read_lesson(saved().encode()).lesson.entries[0].board.activity.round[:3] == (
        "stones",
        3,
        12,
    )
    app.click("Set up", "Build", "Update")
    assert not re.search("practice|level|round", saved())


def test_adding_a_round_makes_the_lesson_format_2(app):
    practise(app, 2).press("Ctrl+N")
    add_case(app)
    text = lesson_bytes(app.window.workspace.open_lesson.lesson).decode()
    assert text == ROUND.replace("stones", "guess").replace("2\n[", "2\n\n[") + "round = 4821\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ROUND.replace("level = 2", "level = 4"), "level: The level must be 1, 2 or 3"),
        (ROUND + "round = 0", "round: A round's number is from 1"),
        (ROUND.replace("practice", "practise") + "stones = [1]", "or practice"),
    ],
)
def test_a_faulty_practice_case_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_lesson(text.encode())


def test_undo_takes_back_an_answer_and_not_the_mode(app):
    answer(practise(app), rightly=False)
    app.window.setFocus()
    app.press("Ctrl+Z")
    assert (app.has("Round"), app.text("feedback"), app.board.activity.made) == (True, "", ())
