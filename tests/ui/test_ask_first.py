import pytest
from PySide6.QtCore import QTimer

from tests import oracle
from tests.boards import answer, caption, pile


@pytest.mark.parametrize(
    ("answer", "feedback"),
    [
        ("50", "Right! The middle"),
        ("51", "Right! 51 is the other middle"),
        ("10", "could leave 90"),
    ],
)
def test_a_guess_is_held_back_until_it_is_predicted(app, answer, feedback):
    app.click("Tree", "Ask first", "Next")
    assert "Which number does the search try next?" in app.text("caption")
    assert "50" not in app.everything_readable()
    app.type("Your answer", answer)
    assert feedback in app.text("caption")
    assert "is 50, so that is the next guess" in app.text("caption")


def test_next_reveals_back_withdraws_and_a_click_answers(app):
    app.press("Ctrl+K", *["PgDown"] * 10)
    assert "63 to 74 are left" in app.text("caption")
    app.press("PgUp")
    assert "62 is too low" in app.text("caption")
    app.press("PgDown")
    app.click("Choose 68")
    assert app.text("caption").startswith("Right!")


def test_one_number_left_is_no_question(app):
    app.paste("n", "n = 2, pick = 2")
    app.press("Ctrl+K", *["PgDown"] * 4)
    assert app.text("caption").startswith("Only 2 is left")


def test_the_verdict_and_then_each_move_are_predicted(stones):
    stones.click("Ask first")
    stones.type("Stones", "1, 4, 2")
    stones.pick_up("Add stone 3", stones.centre("Stone pile"))
    assert "and Bob wins" not in stones.everything_readable()
    stones.press("Esc")
    stones.let_go(stones.centre("Stone pile"))
    stones.click("Next")
    assert "Alice wins" not in stones.everything_readable()
    assert stones.text("progress") == "Move 0"
    stones.click("Bob")
    assert stones.text("caption").startswith("Not Bob.")
    assert stones.text("verdict") == "Alice wins"
    assert "open with" not in stones.everything_readable()
    stones.click("Next")
    stones.type("Your answer", "8")
    assert "no stone 8" in stones.text("problem")
    stones.click("Choose stone 4")
    assert "Not 4: it is safe, but loses later" in stones.text("caption")


def test_every_winning_opening_is_accepted():
    for counts in oracle.piles(3):
        if oracle.solve(counts)[0] == "Alice":
            stones = oracle.stones_of(counts)
            asking = pile(stones).with_audience(ask_first=True).forward().forward().forward()
            for stone in stones:
                wins = oracle.results(counts)[stone % 3][0] == "Alice"
                assert caption(answer(asking, stone)).startswith("Right") == wins


def test_the_computer_waits_behind_its_question(stones, qtbot):
    stones.type("Stones", "3, 6, 1, 4, 7, 2, 5, 8, 11, 14")
    stones.click("Ask first", "Play", "Take stone 1")
    qtbot.waitUntil(lambda: "Which stone can Bob take" in stones.text("caption"))
    stones.click("Choose stone 3")
    assert (stones.text("progress"), stones.text("caption")[:6]) == ("Move 2", "Right!")
    stones.press("Ctrl+Z")
    assert stones.text("progress") == "Move 0"


def test_in_play_a_right_answer_is_the_move_and_its_feedback_stays(stones):
    stones.type("Stones", "1, 4, 2")
    stones.click("Ask first", "Play", "Next", "Choose stone 1")
    assert stones.text("caption").startswith("Right! Alice takes 1")
    assert not any(timer.isActive() for timer in stones.window.tab.session.findChildren(QTimer))


def test_back_hides_the_verdict_again(stones):
    stones.click("Ask first", "Next", "Alice", "Back")
    assert stones.text("verdict") == "Who will win?"


@pytest.mark.parametrize(("mode", "awaited"), [("Build", "your prediction"), ("Play", "Hints")])
def test_a_view_says_what_it_really_waits_for(stones, mode, awaited):
    stones.click(mode, "Ask first")
    assert f"waits for {awaited}" in stones.find("Why").toolTip()
