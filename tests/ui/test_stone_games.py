import pytest
from PySide6.QtCore import QTimer

from puzzles_gui.drawing.shapes import Disc


@pytest.fixture
def game(stones):
    stones.window.preferences.set("speed", 4.0)
    stones.type("Stones", "1, 4, 2, 5")
    stones.click("Play")
    return stones


def wait_for_move(app, qtbot, number):
    qtbot.waitUntil(lambda: app.text("progress") == f"Move {number}")


def test_a_person_beats_the_computer_by_click_and_drag(game, qtbot):
    assert "wins" not in game.text("verdict")
    game.click("Take stone 1")
    assert not game.has("Take stone 4")
    wait_for_move(game, qtbot, 2)
    game.drag("Take stone 2", game.centre("Next"))
    wait_for_move(game, qtbot, 4)
    assert game.text("verdict") == "Alice wins"
    assert "12, which is divisible by 3" in game.text("caption")
    game.click("Play again")
    assert game.has("Take stone 1")


def test_the_computer_opens_as_alice_and_wins(game, qtbot):
    game.type("Stones", "1, 1, 2")
    game.choose("Computer plays Bob", "Alice")
    wait_for_move(game, qtbot, 1)
    game.find("Take stone 1").setFocus()
    game.press("Space")
    assert game.text("verdict") == "Alice wins"


def test_undo_takes_back_a_move_with_its_reply(game, qtbot):
    game.click("Take stone 1")
    wait_for_move(game, qtbot, 2)
    game.press("Ctrl+Z")
    assert game.text("progress") == "Move 0"
    game.press("Ctrl+Shift+Z")
    assert game.text("progress") == "Move 2"


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda app: app.press("Ctrl+Z"),
        lambda app: app.type("Stones", "7, 8"),
        lambda app: app.click("Build"),
        lambda app: app.choose("Computer plays Bob", "Nobody"),
        lambda app: app.click("Back"),
    ],
)
def test_no_stale_move_gets_through_the_pause(game, interrupt):
    timers = game.window.tab.session.findChildren(QTimer)
    game.window.preferences.set("speed", 0.25)
    game.click("Take stone 1")
    assert any(timer.isActive() for timer in timers)
    interrupt(game)
    assert not any(timer.isActive() for timer in timers)
    assert len(getattr(game.board.case.mode, "moves", ())) <= 1


def test_play_starts_plain_and_groups_on_request(game):
    def pips():
        return {shape.pips for shape in game.find("Stone pile").frame if isinstance(shape, Disc)}

    assert pips() == {0}
    assert not any("emainder" in text for text in game.drawn())
    game.click("Group by remainder")
    assert pips() == {1, 2}


def test_hints_mark_a_lost_win_and_another_line_can_be_tried(game):
    game.type("Stones", "1, 4, 2")
    game.choose("Computer plays Bob", "Nobody")
    game.click("Hints")
    assert {"✓ Alice wins in 2", "✗ Bob wins in 3"} <= set(game.drawn())
    game.click("Take stone 1")
    assert "Lost the win" in game.drawn()
    game.click("Try move 1 again", "Take stone 2", "Next")
    assert game.text("verdict") == "Alice wins"
    game.click("Build")
    assert (game.value("Stones"), game.text("progress")) == ("1, 4, 2", "Move 0 of 2")


def test_why_has_its_own_steps_and_keeps_the_games_place(stones):
    stones.click("Next", "Next", "Why")
    stones.press(*["PgDown"] * 15)
    assert stones.text("progress") == "Step 15 of 16"
    assert "One pass: Alice needs a gap of 3 or more." in stones.drawn()
    stones.click("Pile")
    assert stones.text("progress") == "Move 2 of 4"
    stones.click("Why")
    assert stones.text("progress") == "Step 15 of 16"


@pytest.mark.parametrize(("vote", "reply"), [("Alice", "Right!"), ("Bob", "Not this time")])
def test_a_box_in_why_takes_a_vote_and_then_shows_the_game(stones, vote, reply):
    stones.click("Why")
    stones.press(*["PgDown"] * 5)
    assert not any(text.startswith("Opening") for text in stones.drawn())
    stones.click(vote)
    assert (reply in stones.text("caption"), "Opening wins" in stones.drawn()) == (True, True)


def test_the_game_tree_opens_and_closes(stones):
    stones.type("Stones", "3, 6, 1, 4, 7, 2, 5, 8, 11, 14")
    stones.click("Game tree", "Move 1, remainder 2: Bob wins")
    assert stones.has("Move 2, remainder 0: Bob wins")
    stones.click("Move 1, remainder 2: Bob wins")
    assert not stones.has("Move 2, remainder 0: Bob wins")
    stones.type("Stones", "[1, 2, 3] * 333333")
    assert "more than" in " ".join(stones.drawn())


def test_an_example_says_what_to_notice_until_the_pile_changes(stones):
    stones.choose("New pile", "Odd, with a gap of 3")
    assert "The 3 passes" in stones.text("caption")
    stones.click("Remove stone 3")
    assert "The 3 passes" not in stones.text("caption")
    assert stones.text("verdict") == "Bob wins"


def test_new_pile_offers_a_winner_in_build_and_names_none_in_play(stones):
    stones.choose("New pile", "By winner", "Bob wins")
    assert stones.text("verdict") == "Bob wins"
    stones.click("Play")
    before = stones.value("Stones")
    stones.choose("New pile", "Random")
    items = " ".join(action.text() for action in stones.find("New pile").menu().actions())
    assert (stones.value("Stones") != before, stones.text("verdict")) == (True, "Who will win?")
    assert "win" not in items
